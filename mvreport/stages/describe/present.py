"""The section of a `describe` stage."""

import numpy as np

from mvreport.core.message import Message
from mvreport.document import plots
from mvreport.document.blocks import (
    Block,
    Chart,
    Fold,
    Multiples,
)
from mvreport.document.sections import Section
from mvreport.stages.describe.records import People, Summary, View
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_MAPPED = 24
FORMATS = {"missing": "int", "correlation.*": "f2", "covariance.*": "num"}


def present(stored: Stored) -> Section:
    table = stored.stored_table("columns", ["variable", "n", "missing", "mean", "sd", "min", "max"])
    return stored.section([*stored.sentences(), *_histograms(stored), table, *_correlations(stored)])


def _histograms(stored: Stored) -> list[Block]:
    t, charts = stored.words, []
    for position, bins in enumerate(stored.view["histograms"], 1):
        name, whole = t.name(bins["name"]), bins["name"] in stored.view.get("whole", [])
        plot = plots.Histogram(name, bins["start"], bins["width"], bins["counts"], whole)
        charts.append(Chart(f"histogram-{position}", name, "", plot))
    caption = [Message("chart.histograms_caption")]
    caption += [Message("chart.some_columns", count=len(charts))] * (len(charts) < stored.summary["columns"])
    return [Multiples(t("chart.histograms"), t.format(caption, "sentences"), charts)] if charts else []


def _correlations(stored: Stored) -> list[Block]:
    t, sheet = stored.words, stored.sheet("correlation")
    if len(sheet.rows) < 2 or stored.summary["n_complete"] < 3:
        return []
    matrix = np.array([row[1 : MOST_MAPPED + 1] for row in sheet.rows[:MOST_MAPPED]], float)
    order = _in_blocks(matrix)
    plot = plots.Heatmap([t.name(sheet.columns[index + 1]) for index in order], matrix[np.ix_(order, order)].tolist())
    more = t("chart.some_columns", count=MOST_MAPPED) if len(sheet.rows) > MOST_MAPPED else ""
    matrices = [stored.matrix("correlation", strong=0.7), stored.matrix("covariance")]
    return [stored.chart("correlation", plot, more=more), Fold(t("describe.matrices"), matrices)]


def _in_blocks(correlation: np.ndarray) -> list[int]:
    """An order in which related columns are neighbours: the closest two runs are joined, again and again."""
    closeness = np.round(np.abs(np.nan_to_num(correlation)), 9)
    runs = [[index] for index in range(len(closeness))]
    while len(runs) > 1:
        members = np.array([np.bincount(run, minlength=len(closeness)) / len(run) for run in runs])
        between = np.triu(members @ closeness @ members.T + 1, 1)
        first, second = np.unravel_index(np.argmax(between), between.shape)
        runs[first] += runs.pop(second)
    return runs[0]
