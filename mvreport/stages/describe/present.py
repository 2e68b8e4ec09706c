"""The section of a `describe` stage."""

from typing import Any

import numpy as np

from mvreport.core.message import Finding, Message, texts_in
from mvreport.core.numbers import column_spec, number
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Fold, Multiples, Row, Sentence
from mvreport.document.sections import KeyFigure, Section, Slide, walk
from mvreport.document.tables import Column, Table
from mvreport.stages.components import largest_first
from mvreport.stages.describe.groups import LEAST_COMPARED
from mvreport.stages.describe.items import GOOD_ALPHA
from mvreport.stages.describe.pairs import STRONG
from mvreport.stages.describe.records import People, Summary, View
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_MAPPED, MOST_OPEN_COLUMNS = 24, 30
MOST_CHARTED_GROUPS = 30
MOST_TABLED = 8  # variables whose means fit side by side on a page or a slide
_SUMMARY_KEYS = ("variable", "n", "effective_n", "missing", "mean", "sd", "min", "q1", "median", "q3", "max")
_SIZES = ("describe.size", "describe.rows")
_COUNT_KEYS = ("level", "count", "proportion")
FORMATS = {
    **dict.fromkeys(("missing", "count", "items", "effective_n"), "int"),
    **dict.fromkeys(("level", "highest", "lowest"), "text"),
    **dict.fromkeys(("effect_size", "cronbach_alpha", "item_rest", "alpha_without", "correlation.*"), "f2"),
    **dict.fromkeys(("proportion", "explained"), "pct"),
    **dict.fromkeys(("scale", "item"), "text"),
    "p": "p",
    "covariance.*": "num",
}


def present(stored: Stored) -> Section:
    compared, papers, related = _group_charts(stored), _paper_charts(stored), _correlations(stored)
    means, summed_up = _means(stored), _summed_up(stored)
    blocks: list[Block] = [*_sentences(stored), *_groups(stored, compared, means), *papers, *_scales(stored)]
    blocks += [*_histograms(stored), *_columns(stored, summed_up), *_categories(stored), *related]
    charts = [block for block in walk([*compared, *papers, *related, *blocks]) if isinstance(block, Chart)]
    is_single = len(stored.sheet("correlation").rows) == 1
    sheets = [name for name in stored.sheet_names if not (is_single and name in ("correlation", "covariance"))]
    return stored.section(
        blocks,
        exports=[*map(stored.export, sheets), *map(stored.export_rows, stored.row_tables)],
        figures=_key_figures(stored, summed_up),
        picture=next(iter(charts), None),
        priority=0 if compared or papers else -1,
        slides=[*_group_slides(stored, compared, means), *_paper_slides(stored, papers)],
    )


def _sentences(stored: Stored) -> list[Sentence]:
    """Conclusions come first. The tables have the size, and each α, so sound scales share one sentence."""
    told = [found for found in stored.findings if found.lead or found.key not in _SIZES]
    told.sort(key=lambda found: (found.key in _SIZES, not found.lead))
    if len(sound := [found for found in told if found.key == "describe.scale"]) > 1:
        scales = [found.values["column"] for found in sound]
        first = next(index for index, found in enumerate(told) if found.key.startswith("describe.scale"))
        told.insert(first, Finding("describe.scale_several", columns=scales, threshold=GOOD_ALPHA))
        told = [found for found in told if found not in sound]
    return stored.sentences(told)


def _group_slides(stored: Stored, charts: list[Chart], means: Table | None) -> list[Slide]:
    """The column in which the groups differ most, and all the means. The last says what is withheld or weighted."""
    told = [found for found in stored.findings if found.key.startswith("describe.differs")]
    notes = stored.sentences(found for found in stored.findings if found.key in ("rows.withheld", "weights.effective"))
    slides = [Slide(means.caption, means, notes)] if means else []
    if not charts or not told:
        return slides
    key = "describe.slide_differs" if "highest" in told[0].values else "describe.slide_alike"
    points = stored.sentences(told[:3]) if means else [*stored.sentences(told[: 3 - len(notes)]), *notes]
    return [Slide(stored.words(key, **told[0].values), charts[0], points), *slides]


def _paper_slides(stored: Stored, charts: list[Chart]) -> list[Slide]:
    slides = []
    for paper, chart in zip(stored.view["papers"], charts, strict=True):
        told = [found for found in stored.findings if found.values.get("column") == paper and "alpha" in found.values]
        is_keyed_wrongly = any(found.severity == "warning" for found in told)
        key = "key" if is_keyed_wrongly else "sound" if "describe.paper" in [found.key for found in told] else "loose"
        slides.append(Slide(stored.words(f"describe.slide_{key}", column=paper), chart, stored.sentences(told[:3])))
    return slides


def _questions(stored: Stored) -> set[str]:
    """The items of exam papers. They are right or wrong, so the table of items says all that there is to say."""
    return {row["item"] for row in stored.sheet("items").records if row["scale"] in stored.view["papers"]}


def _summed_up(stored: Stored) -> list[dict[str, Any]]:
    questions = _questions(stored)
    return [row for row in stored.sheet("columns").records if row["variable"] not in questions]


def _key_figures(stored: Stored, summed_up: list[dict[str, Any]]) -> list[KeyFigure]:
    t, figures = stored.words, []
    for row in (row for row in summed_up[:3] if row["n"]):
        unit = t.own(stored.about.get(row["variable"], {}).get("unit"))
        value = number(row["mean"]) + (t("describe.unit", unit=unit) if unit else "")
        note = t("describe.median", value=row["median"]) if "median" in row else ""
        figures.append(KeyFigure(t("groups.mean", name=row["variable"]), value, note))
    return [KeyFigure(t("column.rows"), number(stored.summary["n"], "int")), *figures]


def _columns(stored: Stored, summed_up: list[dict[str, Any]]) -> list[Block]:
    keys = [key for key in _SUMMARY_KEYS if key in stored.sheet("columns").columns]
    table = stored.table(stored.words("table.columns"), keys, summed_up, source="columns", most=200)
    return [Fold.if_long(table, MOST_OPEN_COLUMNS)] if table.rows else []


def _scales(stored: Stored) -> list[Block]:
    t, tables = stored.words, []
    for name, sheet in ((name, stored.sheet(name)) for name in ("scales", "items")):
        caption, note = t(f"table.{name}"), t(f"definition.{name}")
        table = stored.table(caption, sheet.columns, sheet.records, note=note, source=name, formats={"mean": "f2"})
        tables += [table] if table.rows else []
    return [Fold(t("describe.items"), tables, open=bool(stored.view["papers"]))] if tables else []


def _paper_charts(stored: Stored) -> list[Chart]:
    """Each question's difficulty and discrimination, with labels on those that the text names."""
    t, charts = stored.words, []
    for position, (paper, shares) in enumerate(stored.view["papers"].items(), 1):
        rows = [row for row in stored.sheet("items").records if row["scale"] == paper]
        told = set(texts_in(stored.findings))
        plot = plots.Scatter(
            [t("describe.share_right"), t("column.item_rest")],
            [100 * share for share in shares],
            [row["item_rest"] or 0 for row in rows],  # a question with one mark for all tells nobody apart
            [t.name(row["item"]) for row in rows],
            slope=0,
            named=[index for index, row in enumerate(rows) if row["item"] in told],
        )
        charts.append(stored.chart(f"items-{position}", plot, "items", column=paper))
    return charts


def _told_apart(stored: Stored) -> list[object]:
    """The variables whose difference between the groups has a sentence."""
    return [found.values["variable"] for found in stored.findings if "explained" in found.values]


def _group_charts(stored: Stored) -> list[Chart]:
    """A chart for each column whose difference is told, or else for the one in which the groups differ most.

    The first that the pipeline names is, as a rule, what the reader cares about, so it has a chart too.
    """
    t, records, charts = stored.words, stored.sheet("group_means").records, []
    differences = sorted(stored.sheet("differences").records, key=lambda row: -row["explained"])
    told = _told_apart(stored)
    first = [row["variable"] for row in records[:1] if differences and stored.options.get("columns")]
    charted = dict.fromkeys([*(told or [row["variable"] for row in differences[:1]]), *first])
    for position, column in enumerate(charted, 1):
        every = sorted((row for row in records if row["variable"] == column), key=lambda row: -row["mean"])
        rows = [row for row in every if row["n"] >= LEAST_COMPARED]  # the others' intervals would fill the chart
        rows = rows if len(rows) > 1 else every
        if len(rows) > MOST_CHARTED_GROUPS:
            rows = rows[: MOST_CHARTED_GROUPS // 2] + rows[-MOST_CHARTED_GROUPS // 2 :]
        bars = [
            plots.Interval(name=t.name(row["group"]), value=row["mean"], low=row["ci_low"], high=row["ci_high"])
            for row in rows
        ]
        plot = plots.Intervals(bars, t("groups.mean", name=column))
        more = t("describe.some_groups", shown=len(rows), count=len(every)) if len(rows) < len(every) else ""
        charts.append(stored.chart(f"by-{position}", plot, "by", more, column=column, by=stored.options["by"]))
    return charts


def _means(stored: Stored) -> Table | None:
    """A line for each group and a column for each variable, where there are several. Of many, the told ones stay."""
    t, records = stored.words, stored.sheet("group_means").records
    told = _told_apart(stored)
    sizes = {row["group"]: row["n"] for row in sorted(records, key=lambda row: row["n"])}
    variables = list(dict.fromkeys(row["variable"] for row in records))
    if len(variables) < 2 or len(sizes) > MOST_CHARTED_GROUPS:
        return None
    shown = sorted(sorted(variables, key=lambda name: name not in told)[:MOST_TABLED], key=variables.index)
    groups = dict.fromkeys(row["group"] for row in records)
    means = {(row["group"], row["variable"]): row["mean"] for row in records}
    columns = [stored.column("group"), stored.column("n")]
    columns += [Column(t.name(name), column_spec([means.get((own, name)) for own in groups])) for name in shown]
    rows = [[t.name(group), sizes[group], *(means.get((group, name)) for name in shown)] for group in groups]
    file = stored.file_of("group_means")
    note = stored.noted("", file if len(shown) < len(variables) else "")
    return Table(t("describe.means_by", by=stored.options["by"]), columns, rows, note, file)


def _groups(stored: Stored, charts: list[Chart], means: Table | None) -> list[Block]:
    if not (records := stored.sheet("group_means").records):
        return []
    t, keys = stored.words, stored.sheet("group_means").columns
    whole = stored.table(t("describe.by_group", by=stored.options["by"]), keys, records, source="group_means", most=400)
    blocks: list[Block] = [Row(charts)]
    blocks += [means, Fold.if_long(whole, most=0)] if means else [Fold.if_long(whole, MOST_CHARTED_GROUPS)]
    if "differences" in stored.sheet_names:
        tests = stored.stored_table("differences", stored.sheet("differences").columns, t("definition.differences"))
        blocks.append(Fold.if_long(tests, most=0))
    return blocks


def _categories(stored: Stored) -> list[Block]:
    if not (records := stored.sheet("categories").records):
        return []
    t, charts, is_weighted = stored.words, [], "effective_n" in stored.summary
    for position, column in enumerate(dict.fromkeys(row["variable"] for row in records), 1):
        rows = sorted((row for row in records if row["variable"] == column), key=lambda row: -row["proportion"])[:15]
        lengths = [100 * row["proportion"] if is_weighted else row["count"] for row in rows]
        levels = [t.name(row["level"]) for row in rows]
        plot = plots.Bars(t("describe.percent" if is_weighted else "column.count"), levels, lengths)
        charts.append(stored.chart(f"counts-{position}", plot, "counts", column=column))
    counts = stored.stored_table("categories", ["variable", *_COUNT_KEYS])
    blocks: list[Block] = [Row(charts[:8]), Fold.if_long(counts)]
    if crossed := stored.sheet("group_counts").records:
        caption, keys = t("describe.counts_by", by=stored.options["by"]), ["variable", "group", *_COUNT_KEYS]
        table = stored.table(caption, keys, crossed, source="group_counts", most=400, titled=False)
        blocks.append(Fold(caption, [table]))
    return blocks


def _histograms(stored: Stored) -> list[Block]:
    t, charts = stored.words, []
    for position, bins in enumerate(stored.view["histograms"], 1):
        name, whole = t.name(bins["name"]), bins["name"] in stored.view["whole"]
        plot = plots.Histogram(name, bins["start"], bins["width"], bins["counts"], whole)
        charts.append(Chart(f"histogram-{position}", name, "", plot))
    caption = [Message("chart.histograms_caption")]
    if len(charts) < stored.summary["columns"]:
        caption.append(Message("chart.some_columns", count=len(charts)))
    return [Multiples(t("chart.histograms"), t.format(caption, "sentences"), charts)] if charts else []


def _correlations(stored: Stored) -> list[Block]:
    t, sheet = stored.words, stored.sheet("correlation")
    if len(sheet.rows) < 2 or stored.summary["n_complete"] < 3:
        return []
    matrix = np.array([row[1:] for row in sheet.rows], float)
    details = Fold(t("describe.matrices"), [stored.matrix("correlation", strong=STRONG), stored.matrix("covariance")])
    if len(own := np.flatnonzero(~np.isin(sheet.columns[1:], list(_questions(stored))))) < 2:
        return [details]
    closest = np.abs(np.nan_to_num(matrix - np.eye(len(matrix))))[np.ix_(own, own)].max(axis=1)
    shown = own[np.sort(largest_first(closest)[:MOST_MAPPED])]  # so that it has the pair that the text names
    order = shown[_in_blocks(matrix[np.ix_(shown, shown)])]
    plot = plots.Heatmap([t.name(sheet.columns[index + 1]) for index in order], matrix[np.ix_(order, order)].tolist())
    more = t("chart.some_columns", count=MOST_MAPPED) if len(own) > MOST_MAPPED else ""
    return [stored.chart("correlation", plot, more=more), details]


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
