"""The section of a `pca` stage."""

from dataclasses import replace

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import column_spec
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Paragraph, Row
from mvreport.document.sections import KeyFigure, Section
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.components import component_names
from mvreport.stages.pca import advice
from mvreport.stages.pca.details import details, loadings
from mvreport.stages.pca.findings import MOST_TOLD_COMPONENTS
from mvreport.stages.pca.planes import Planes, Stored
from mvreport.stages.pca.records import shares

MOST_IN_SCREE = 15
MOST_BIPLOT_ARROWS = 10  # on the first screen
MOST_LISTED_MEMBERS = 20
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
    leading, notes, folded = _by_place(stored.findings, len(view["names"]) <= MOST_TOLD_COMPONENTS)

    blocks: list[Block] = [*stored.sentences(leading), *advice.remedies(stored)]
    blocks.append(Row(list(charts.values())))
    if len(view["arrows"]) < summary["columns"]:
        blocks.append(Paragraph(t("pca.some_arrows", count=len(view["arrows"])), aside=True))
    if stored.people:
        blocks += stored.sampled(len(stored.people["sample"]["who"]), summary["n"])
    if groups and not summary["rotated"]:
        blocks += [groups, *advice.rotation(stored)]
    blocks += [components, Paragraph(_ratios_in_words(stored)), *_ends(stored)] if components else []
    blocks += [*stored.sentences(notes), Row([_variance(stored), loadings(stored, planes)]), *planes.scores()]
    blocks.append(details(stored, planes, folded))

    picture = "biplot" if "biplot" in charts and len(view["arrows"]) <= MOST_BIPLOT_ARROWS else "variables"
    return stored.section(
        blocks,
        rosters=stored.roster("scores", component_names(len(view["names"]))),
        figures=_figures(stored, is_noise),
        picture=charts["scree"] if is_noise else charts.get(picture, charts["scree"]),
        answer=groups or (components and _first_columns(components, 3)),
        answer_told="" if groups or is_noise else _largest(stored),
    )


def _largest(stored: Stored) -> str:
    first = stored.sheet("variance").first_records(1)[0]
    return stored.words("pca.largest", share=first.get("rotated_ratio") or first["ratio"])


def _by_place(findings: list[Finding], few: bool) -> tuple[list[Finding], list[Finding], list[Finding]]:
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
    t, rows = stored.words, list[list[Cell]]()
    meanings = {str(found.values["component"]): found.values for found in stored.findings if "positive" in found.values}
    sides = {"positive": t("pca.rises_with"), "negative": t("pca.falls_with")}
    sides = {key: heading for key, heading in sides.items() if any(own[key] for own in meanings.values())}
    for component, own in sorted(meanings.items()):
        rows.append(
            [component, t.format(own["name"]), stored.cell(own["ratio"]), *(t.format(own[key]) for key in sides)]
        )
    columns = [stored.column("component"), Column(t("pca.name"), "text"), stored.column("ratio", "pct")]
    return Table(t("pca.components"), [*columns, *(Column(heading, "prose") for heading in sides.values())], rows)


def _ends(stored: Stored) -> list[Table]:
    t, ends = stored.words, [found for found in stored.findings if "who_high" in found.values]
    rows: list[list[Cell]] = [
        [
            str(found.values["component"]),
            *(Person(t.format(found.values[key], "all")) for key in ("who_high", "who_low")),
        ]
        for found in ends
    ]
    columns = [stored.column("component"), Column(t("pca.highest"), "prose"), Column(t("pca.lowest"), "prose")]
    tied = [found.values["component"] for found in ends if found.key == "pca.ends_tied"]
    note = t("pca.tied", components=tied) if tied else ""
    return [Table(t("pca.ends"), columns, rows, note)] if rows and stored.people else []


def _first_columns(table: Table, count: int) -> Table:
    return replace(table, columns=table.columns[:count], rows=[row[:count] for row in table.rows])


def _column_groups(stored: Stored) -> Table | None:
    t, groups, rows = stored.words, stored.view["column_groups"], list[list[Cell]]()
    for group in groups:
        against = set(group["against"])
        sides = [name for name in group["members"] if name not in against], group["against"]
        listed = [t.format(side, "all" if 0 < len(side) <= MOST_LISTED_MEMBERS else None) for side in sides]
        rows.append([t.format(Message.load(group["name"])), *listed])
    columns = [stored.column("group"), Column(t("pca.members"), "prose"), Column(t("pca.against"), "prose")]
    table = Table(t("pca.column_groups"), columns, rows)
    return _first_columns(table, 3 if any(group["against"] for group in groups) else 2) if rows else None


def _scree(stored: Stored) -> Chart:
    rows = stored.sheet("variance").first_records(MOST_IN_SCREE)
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
    rows = sheet.first_records(min(max(10, summary["components"] + 2), 50))
    keys = ["component", "eigenvalue", "ratio", "cumulative", *(["rotated_ratio"] if summary["rotated"] else [])]
    formats = {"eigenvalue": column_spec(sheet.column("eigenvalue"), 4)}
    return stored.table(stored.words("table.variance"), keys, rows, note=note, source="variance", formats=formats)
