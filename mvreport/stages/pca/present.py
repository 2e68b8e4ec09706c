"""The section of a `pca` stage."""

from dataclasses import replace

from mvreport.core.message import Message
from mvreport.core.numbers import column_spec
from mvreport.document import plots
from mvreport.document.blocks import (
    Block,
    Chart,
    Fold,
    Formula,
    Paragraph,
    Part,
    Row,
)
from mvreport.document.sections import Section
from mvreport.document.tables import Cell, Table
from mvreport.stages.components import NAMED_COMPONENTS, SALIENT, component_names
from mvreport.stages.pca.records import People, Summary, View
from mvreport.stages.scan import records_of
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_IN_SCREE, MOST_LISTED_ROWS = 15, 500
_MATRICES = ("loadings", "loadings_low", "loadings_high", "eigenvectors", "cos2", "varimax", "supplementary")
FORMATS = {
    "component": "text",
    **dict.fromkeys(("ratio", "cumulative", "ratio_low", "ratio_high"), "pct2"),
    **{f"{name}.*": "f2" for name in (*_MATRICES, "correlation")},
    "contributions.*": "f1",
    "covariance.*": "num",
}


def present(stored: Stored) -> Section:
    t, summary, view = stored.words, stored.summary, stored.view
    blocks: list[Block] = [*stored.sentences(), Row([_scree(stored), *_planes(stored)])]
    if len(view["arrows"]) < summary["columns"]:
        blocks.append(Paragraph(t("pca.some_arrows", count=len(view["arrows"])), aside=True))
    if stored.people:
        blocks += stored.sampled(len(stored.people["sample"]["who"]), summary["n"])
    blocks += [
        _variance(stored),
        Row([_by_variable(stored, "loadings", SALIENT), _by_variable(stored, "eigenvectors")]),
        _formulas(stored),
        *_scores(stored),
        _details(stored),
    ]
    return stored.section(blocks, rosters=stored.roster("scores", component_names(len(view["names"]))))


def _by_variable(stored: Stored, name: str, strong: float | None = None) -> Table:
    return stored.matrix(name, stored.view["shown"], NAMED_COMPONENTS, strong)


def _scree(stored: Stored) -> Chart:
    rows = stored.sheet("variance").records[:MOST_IN_SCREE]
    noise = [min(row["noise"] * row["ratio"] / row["eigenvalue"], 1) for row in rows]
    labels = list(map(stored.words, ("column.component", "column.ratio", "column.cumulative", "pca.noise_level")))
    ratios, cumulative = ([row[key] for row in rows] for key in ("ratio", "cumulative"))
    return stored.chart("scree", plots.Scree(ratios, cumulative, noise, stored.summary["components"], labels))


def _planes(stored: Stored) -> list[Chart]:
    t, view = stored.words, stored.view
    if len(view["plane"]) < 2:
        return []
    names = list(map(Message.load, view["names"]))
    axes = [
        t("pca.axis", component=f"PC{k + 1}", name=names[k], ratio=ratio)
        if k < len(names)
        else t("pca.axis_unnamed", component=f"PC{k + 1}", ratio=ratio)
        for k, ratio in enumerate(view["plane"])
    ]
    arrows, passive = (
        [plots.Arrow(**{**arrow, "name": t.name(arrow["name"])}) for arrow in own]
        for own in (view["arrows"], view["supplementary"][:10])
    )
    points = plots.Plane(axes)
    charts = [stored.chart("variables", replace(points, arrows=arrows, passive=passive))]
    if stored.people:
        sample = stored.people["sample"]
        points = plots.Plane(axes, sample["PC1"], sample["PC2"], sample["who"])
        charts += [stored.chart("scores", points), stored.chart("biplot", replace(points, arrows=arrows))]
    for position, grouping in enumerate(view["groups"][:6], 1):
        plot = replace(points, groups=grouping["levels"])
        charts.append(stored.chart(f"groups-{position}", plot, "groups", column=grouping["column"]))
    return charts


def _variance(stored: Stored) -> Table:
    summary, sheet = stored.summary, stored.sheet("variance")
    note = stored.words(
        "pca.how_many",
        parallel=summary["components_by_parallel_analysis"],
        cumulative=summary["components_by_cumulative_ratio"],
        kaiser=summary["components_by_kaiser"],
        kept=summary["components"],
        total=len(sheet.rows),
    )
    rows = sheet.records[: min(max(10, summary["components"] + 2), 50)]
    keys, formats = (
        ["component", "eigenvalue", "ratio", "cumulative"],
        {"eigenvalue": column_spec(sheet.column("eigenvalue"), 4)},
    )
    return stored.table(stored.words("table.variance"), keys, rows, note=note, source="variance", formats=formats)


def _formulas(stored: Stored) -> Part:
    t = stored.words
    formulas = [
        Formula.of(f"PC{k}", [(weight, t.name(name)) for weight, name in own["terms"]], "f2", own["whole"])
        for k, own in enumerate(stored.view["formulas"], 1)
    ]
    note = t("pca.formula_scaled" if stored.summary["scale"] else "pca.formula_centred")
    return Part(t("pca.formulas"), [*formulas, Paragraph(note, aside=True)])


def _scores(stored: Stored) -> list[Block]:
    if not stored.people:
        return []
    t, sample, names = stored.words, stored.people["sample"], component_names(len(stored.view["names"]))
    rows, note = records_of(sample), ""
    if stored.summary["n"] > MOST_LISTED_ROWS:
        rows.sort(key=lambda row: -row["PC1"])
        rows, note = rows[:10] + rows[-10:], t("pca.scores_cut", file=stored.file_of("scores"))
    formats, is_short = dict.fromkeys(names, column_spec(sample["PC1"], 2)), len(rows) <= 20
    table = stored.table(
        t("table.scores"), ["who", *names], rows, note=note, source="scores", titled=is_short, formats=formats
    )
    return [table if is_short else Fold(table.caption, [table])]


def _details(stored: Stored) -> Fold:
    t, summary, sheets = stored.words, stored.summary, stored.sheet_names
    key = "pca.method_scaled" if summary["scale"] else "pca.method_centred"
    method = [t(key, n=summary["n"], columns=summary["columns"])]
    method += [t("pca.adequacy", **summary)] if summary.get("kmo") else []
    blocks: list[Block] = [
        Paragraph(t.format(method, "sentences")),
        stored.matrix("correlation" if summary["scale"] else "covariance"),
        Row([_by_variable(stored, "contributions"), _by_variable(stored, "cos2")]),
    ]
    if "varimax" in sheets:
        blocks.append(_by_variable(stored, "varimax", SALIENT))
    if "loadings_low" in sheets:
        blocks.append(_intervals(stored))
    if "supplementary" in sheets:
        blocks.append(stored.matrix("supplementary", strong=SALIENT))
    if "groups" in sheets:
        blocks.append(stored.stored_table("groups", stored.sheet("groups").columns))
    return stored.details(blocks)


def _intervals(stored: Stored) -> Table:
    t, lows, highs = stored.words, _by_variable(stored, "loadings_low"), _by_variable(stored, "loadings_high")

    def span(low: Cell, high: Cell, spec: str) -> str:
        return t("page.range", low=t.format(low, spec), high=t.format(high, spec))

    ratios = stored.sheet("variance").records[: len(lows.columns) - 1]
    rows: list[list[Cell]] = [
        [t("column.ratio"), *(span(row["ratio_low"], row["ratio_high"], "pct") for row in ratios)]
    ]
    for low, high in zip(lows.rows, highs.rows, strict=True):
        rows.append([low[0], *(span(a, b, "f2") for a, b in zip(low[1:], high[1:], strict=True))])
    return Table(t("pca.intervals"), lows.columns, rows, t("pca.intervals_note"))
