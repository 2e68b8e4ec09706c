"""One stage's section in a split run's index: the groups side by side, and the figure in which they differ most."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np

from mvreport.core.message import Finding
from mvreport.core.numbers import column_spec, number_among
from mvreport.document.blocks import Chart, Row, Sentence
from mvreport.document.plots import Interval, Intervals
from mvreport.document.sections import Section, Slide
from mvreport.document.tables import Cell, Column, Table
from mvreport.reporting.tracks import FigureKey, StageWords
from mvreport.stages import STAGES
from mvreport.stages.measures import CLEAR_Z, Measure
from mvreport.stages.shown import subtitle_of
from mvreport.store.stored import AnyStage

MOST_FIGURES = 4  # columns that fit the page
MOST_AT_EACH_END = 25  # groups in the chart, which then still fits the page
DOUBTFUL_Z = 2  # the reach of the chart's bars. Once they stand apart, a sentence may not call it chance


def side_by_side(
    groups: Mapping[str, AnyStage], stage: StageWords, alerted: set[FigureKey], notes: Sequence[str], position: int
) -> Section:
    """The table has the figures under an alert, whichever group's, and those in which the groups differ most."""
    t, first = stage.words, next(iter(groups.values()))
    measures = [{m.key: m for m in STAGES[first.type].measures(own)} for own in groups.values()]
    shared = {key: [own[key] for own in measures] for key in measures[0] if all(key in own for own in measures)}
    spread = {key: _spread(figures) for key, figures in shared.items() if not figures[0].minor}
    main = sorted(spread, key=lambda key: (shared[key][0].is_tested, -spread[key]))[:MOST_FIGURES]
    keys = dict.fromkeys([*(key for key in shared if (first.name, *key[:2]) in alerted), *main])
    columns = [Column(t("column.group"), "text"), Column(t("column.rows"), "int")]
    rows: list[list[Cell]] = [
        [name, group.summary["n"], *(own[key].value for key in keys)]
        for (name, group), own in zip(groups.items(), measures, strict=True)
    ]
    table = Table(t("groups.figures"), [*columns, *(_column(shared[key], stage) for key in keys)], rows)
    subtitle = subtitle_of(stage.title, first.type, t)
    section = Section(f"stage-{first.folder.name}", stage.title, [table], subtitle, notes, first.name)
    if len(groups) < 2 or not (widest := next((key for key in main if shared[key][0].is_tested), None)):
        return section

    bars, heading = _bars(list(groups), shared[widest]), _column(shared[widest], stage).heading
    said = _difference(shared[widest][0], bars[-1], bars[0], spread[widest], stage)
    caption = t("groups.caption" if len(bars) == len(rows) else "groups.caption_ends", shown=len(bars), count=len(rows))
    chart = Chart(f"groups-{position}", heading, caption, Intervals(bars, heading))
    title = t("groups.slide" if spread[widest] > CLEAR_Z else "groups.slide_alike", **said.values, figure=heading)
    slides = [Slide(title, chart, [said])]
    return replace(section, blocks=[said, Row([chart]), table], conclusions=[said], picture=chart, slides=slides)


def _column(figures: list[Measure], stage: StageWords) -> Column:
    kind, name = figures[0].kind, figures[0].name
    spec = column_spec([own.value for own in figures]) if figures[0].is_tested else stage.format_of(kind)
    return Column(stage.with_unit(stage.name_of(kind, name), kind, name), spec)


def _bars(groups: list[str], figures: list[Measure]) -> list[Interval]:
    """Each group's interval, from the highest down. Of very many groups, the two ends."""
    bars = [
        Interval(name=group, value=figure.value, low=figure.value - reach, high=figure.value + reach)
        for group, figure, reach in zip(groups, figures, (DOUBTFUL_Z * _errors(figures)).tolist(), strict=True)
    ]
    bars.sort(key=lambda bar: -(bar["value"] or 0))
    del bars[MOST_AT_EACH_END:-MOST_AT_EACH_END]
    return bars


def _difference(figure: Measure, low: Interval, high: Interval, z: float, stage: StageWords) -> Sentence:
    ends = [low["value"] or 0, high["value"] or 0]
    lowest, highest = (stage.amount(number_among(end, ends), figure.kind, figure.name) for end in ends)
    verdict = "differs" if z > CLEAR_Z else "unclear" if z > DOUBTFUL_Z else "alike"
    found = Finding(
        f"groups.{figure.kind}_{verdict}", lead=True, stage=stage.title, column=figure.name, z=z, threshold=CLEAR_Z,
        low=low["name"], lowest=lowest, high=high["name"], highest=highest,
    )  # fmt: skip
    return Sentence.of(found, stage.words)


def _errors(figures: list[Measure]) -> np.ndarray:
    """The groups' standard errors, none under what the pooled spread gives: a small group's is often far too small."""
    errors, sizes, df = np.array([(m.error, m.size, m.df) for m in figures], float).T
    pooled = np.sqrt(np.average((errors / sizes) ** 2, weights=df)) if sizes.all() and df.any() else 0
    return np.maximum(np.nan_to_num(errors), pooled * sizes)


def _spread(figures: list[Measure]) -> float:
    """How far the groups differ beyond their errors: Cochran's Q as a normal deviate (Wilson–Hilferty)."""
    values = np.array([figure.value for figure in figures], float)
    if len(values) < 2 or not np.ptp(values) or not figures[0].size:
        return 0.0
    errors = np.maximum(_errors(figures), 1e-6 * np.ptp(values))
    df, q = len(values) - 1, np.sum(((values - np.average(values, weights=errors**-2)) / errors) ** 2)
    return float((np.cbrt(q / df) - 1 + 2 / (9 * df)) / np.sqrt(2 / (9 * df)))
