"""The section of a `pca` stage."""

from dataclasses import replace

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import column_spec
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Fold, Formula, Paragraph, Part, Row
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.components import NAMED_COMPONENTS, SALIENT, component_names
from mvreport.stages.pca import pasted
from mvreport.stages.pca.planes import Planes, Stored
from mvreport.stages.pca.records import shares

MOST_IN_SCREE, MOST_TOLD_COMPONENTS, MOST_BIPLOT_ARROWS = 15, 3, 10
_MATRICES = ("loadings", "loadings_low", "loadings_high", "eigenvectors", "cos2", "varimax", "supplementary")
FORMATS = {
    "component": "text",
    **dict.fromkeys(("ratio", "cumulative", "ratio_low", "ratio_high", "rotated_ratio"), "pct2"),
    **{f"{name}.*": "f2" for name in (*_MATRICES, "correlation")},
    "contributions.*": "f1",
    "covariance.*": "num",
}


def present(stored: Stored) -> Section:
    t, summary, view, planes = stored.words, stored.summary, stored.view, Planes(stored)
    charts, groups = {"scree": _scree(stored), **planes.charts()}, _column_groups(stored)
    is_noise = stored.findings[0].key == "pca.noise"
    components = None if is_noise else _components(stored)
    leading, notes, folded = _sorted_out(stored.findings, len(view["names"]) <= MOST_TOLD_COMPONENTS)

    blocks: list[Block] = [*stored.sentences(leading), *pasted.remedies(stored)]
    if groups and not summary.get("rotated"):
        blocks += [groups, *pasted.rotation(stored)]
    blocks.append(Row(list(charts.values())))
    if len(view["arrows"]) < summary["columns"]:
        blocks.append(Paragraph(t("pca.some_arrows", count=len(view["arrows"])), aside=True))
    if stored.people:
        blocks += stored.sampled(len(stored.people["sample"]["who"]), summary["n"])
    blocks += [components, Paragraph(_ratios_in_words(stored))] if components else []
    blocks += [*stored.sentences(notes), Row([_variance(stored), _loadings(stored, planes)]), *planes.scores()]
    blocks.append(_details(stored, planes, folded))

    picture = "biplot" if "biplot" in charts and len(view["arrows"]) <= MOST_BIPLOT_ARROWS else "variables"
    return stored.section(
        blocks,
        rosters=stored.roster("scores", component_names(len(view["names"]))),
        figures=_figures(stored, is_noise),
        picture=charts["scree"] if is_noise else charts.get(picture, charts["scree"]),
        answer=groups or components,
    )


def _sorted_out(findings: list[Finding], few: bool) -> tuple[list[Finding], list[Finding], list[Finding]]:
    """The verdict, the notes under the table, and the sentences that the table says in its own way."""
    leading, notes, folded = list[Finding](), list[Finding](), list[Finding]()
    for found in findings:
        is_meaning = "kind" in found.values
        if found.lead or found.severity == "warning" or (is_meaning and few):
            leading.append(found)
        else:
            (folded if is_meaning or found.key.startswith(("pca.ends", "pca.summary")) else notes).append(found)
    return leading, notes, folded


def _figures(stored: Stored, is_noise: bool) -> list[KeyFigure]:
    t, summary = stored.words, stored.summary
    count = t.format(0 if is_noise else summary["components"])
    figures = [KeyFigure(t("column.components"), count, t("pca.from_columns", columns=summary["columns"]))]
    if not is_noise:
        figures.append(KeyFigure(t("pca.share_held"), t.format(summary["cumulative"], "pct")))
    return [*figures, KeyFigure(t("column.used"), t.format(summary["n"]))]


def _ratios_in_words(stored: Stored) -> str:
    summary = stored.summary
    values = {"first": shares(stored)[0], "kept": summary["components"], "columns": summary["columns"]}
    key = "pca.ratios_one" if summary["components"] == 1 else "pca.ratios"
    return stored.words(key, share=summary["cumulative"], lost=round(1 - summary["cumulative"], 12) + 0.0, **values)


def _components(stored: Stored) -> Table:
    """What each means, and who is at its ends."""
    t, findings = stored.words, stored.findings
    meanings = {str(found.values["component"]): found.values for found in findings if "positive" in found.values}
    ends = {found.values["component"]: found for found in findings if stored.people and "who_high" in found.values}
    rows: list[list[Cell]] = []
    for component, own in sorted(meanings.items()):
        ratio = own["ratio"] if isinstance(own["ratio"], float) else None
        rows.append([component, t.format(own["name"]), ratio, t.format(own["positive"]), t.format(own["negative"])])
        if ends:
            rows[-1] += [Person(t.format(ends[component].values[key], "all")) for key in ("who_high", "who_low")]
    columns = [stored.column("component"), Column(t("pca.name"), "text"), stored.column("ratio", "pct")]
    columns += [Column(t(key), "prose") for key in ("pca.rises_with", "pca.falls_with")]
    columns += [Column(t(key), "prose") for key in ("pca.highest", "pca.lowest")] if ends else []
    tied = [component for component, found in ends.items() if found.key == "pca.ends_tied"]
    return Table(t("pca.components"), columns, rows, t("pca.tied", components=tied) if tied else "")


def _column_groups(stored: Stored) -> Table | None:
    t, rows = stored.words, list[list[Cell]]()
    for group in stored.view.get("column_groups", []):
        along = [name for name in group["members"] if name not in group["against"]]
        rows.append([t.format(Message.load(group["name"])), t.format(along), t.format(group["against"])])
    columns = [stored.column("group"), Column(t("pca.members"), "prose"), Column(t("pca.against"), "prose")]
    return Table(t("pca.column_groups"), columns, rows) if rows else None


def _by_variable(stored: Stored, name: str, strong: float | None = None) -> Table:
    return stored.matrix(name, stored.view["shown"], NAMED_COMPONENTS, strong)


def _second(stored: Stored) -> list[plots.Arrow | None]:
    """Each listed variable's arrow."""
    arrows = {arrow["name"]: arrow for arrow in stored.view.get("spare") or stored.view["arrows"]}
    return [arrows.get(stored.sheet("loadings").rows[index][0]) for index in stored.view["shown"]]


def _loadings(stored: Stored, planes: Planes) -> Table:
    second = [arrow["loadings"][-1] if arrow else None for arrow in _second(stored)]
    return planes.widened(_by_variable(stored, "loadings", SALIENT), second)


def _weights(stored: Stored, planes: Planes) -> Table:
    table = _by_variable(stored, "eigenvectors")
    if stored.summary.get("rotated"):
        return replace(table, caption=stored.words("pca.score_weights"))
    return planes.widened(table, [arrow["vector"][-1] if arrow else None for arrow in _second(stored)])


def _scree(stored: Stored) -> Chart:
    rows = stored.sheet("variance").records[:MOST_IN_SCREE]
    noise = [min(row["noise"] * row["ratio"] / row["eigenvalue"], 1) for row in rows]
    labels = list(map(stored.words, ("column.component", "column.ratio", "column.cumulative", "pca.noise_level")))
    ratios, cumulative = ([row[key] for row in rows] for key in ("ratio", "cumulative"))
    plot = plots.Scree(ratios, cumulative, noise, stored.summary["components"], labels)
    return stored.chart("scree", plot, more=stored.words("pca.before_rotation") if "rotated_ratio" in rows[0] else "")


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
    keys = ["component", "eigenvalue", "ratio", "cumulative", *(["rotated_ratio"] if summary.get("rotated") else [])]
    formats = {"eigenvalue": column_spec(sheet.column("eigenvalue"), 4)}
    return stored.table(stored.words("table.variance"), keys, rows, note=note, source="variance", formats=formats)


def _formulas(stored: Stored) -> Part:
    t = stored.words
    formulas = [
        Formula.of(f"PC{k}", [(weight, t.name(name)) for weight, name in own["terms"]], "f2", own["whole"])
        for k, own in enumerate(stored.view["formulas"], 1)
    ]
    note = t("pca.formula_scaled" if stored.summary["scale"] else "pca.formula_centred")
    return Part(t("pca.formulas"), [*formulas, Paragraph(note, aside=True)])


def _details(stored: Stored, planes: Planes, folded: list[Finding]) -> Fold:
    t, summary, sheets = stored.words, stored.summary, stored.sheet_names
    key = "pca.method_scaled" if summary["scale"] else "pca.method_centred"
    method = [t(key, n=summary["n"], columns=summary["columns"])]
    method += [t("pca.method_better")] if any(own.get("better") == "lower" for own in stored.about.values()) else []
    method += [t("pca.method_rotated")] if summary.get("rotated") else []
    method += [t("pca.adequacy", **summary)] if summary.get("kmo") else []
    blocks: list[Block] = [
        *stored.sentences(folded),
        Paragraph(t.format(method, "sentences")),
        _formulas(stored),
        _weights(stored, planes),
        stored.matrix("correlation" if summary["scale"] else "covariance"),
        Row([_by_variable(stored, "contributions"), _by_variable(stored, "cos2")]),
    ]
    if "varimax" in sheets and not summary.get("rotated"):
        blocks.append(_by_variable(stored, "varimax", SALIENT))
    if "loadings_low" in sheets:
        blocks.append(_intervals(stored))
    if "supplementary" in sheets:
        table = stored.matrix("supplementary", strong=SALIENT)
        second = [arrow["loadings"][-1] for arrow in stored.view["supplementary"][: len(table.rows)]]
        blocks.append(planes.widened(table, second))
    if "groups" in sheets:
        table = stored.stored_table("groups", stored.sheet("groups").columns)
        centres = {(g["column"], own["name"]): own["center"][-1] for g in stored.view["groups"] for own in g["levels"]}
        listed = stored.sheet("groups").rows[: len(table.rows)]
        blocks.append(planes.widened(table, [centres.get((row[0], row[1])) for row in listed]))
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
