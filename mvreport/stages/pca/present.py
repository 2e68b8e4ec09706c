"""The section of a `pca` stage."""

from mvreport.core.message import Finding, Message, Person
from mvreport.core.numbers import column_spec
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Fold, Row
from mvreport.document.sections import KeyFigure, Section, Slide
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
    view, planes = stored.view, Planes(stored)
    charts, groups = {"scree": _scree(stored), **planes.charts()}, _column_groups(stored)
    is_noise = stored.findings[0].key == "pca.noise"
    components = None if is_noise else _components(stored)
    leading, notes = _by_place(stored.findings, len(view["names"]) <= MOST_TOLD_COMPONENTS)
    if len(view["names"]) > 2 and not is_noise:  # a plane would show only two of them
        charts = {"shares": _shares_chart(stored), **charts}
    wanted = ["shares", *(["biplot"] if len(view["arrows"]) <= MOST_BIPLOT_ARROWS else []), "variables", "scree"]
    picture = charts["scree"] if is_noise else next(charts[name] for name in wanted if name in charts)
    nameless = charts["variables"] if picture.name == "biplot" else picture  # a slide points at nobody
    spare = [charts.pop(name) for name in ("biplot", "variables", "scores") if name in charts and name != picture.name]

    blocks: list[Block] = [*stored.sentences(leading), *advice.remedies(stored), Row(list(charts.values()))]
    if groups:
        blocks += [groups, advice.rotation(stored)]
    blocks += [components, *_ends(stored)] if components else []
    blocks += [*stored.sentences(notes), _variance(stored), Fold.if_long(loadings(stored, planes)), *planes.scores()]
    blocks.append(details(stored, planes, spare))
    answer = groups or components
    headings = {key: Column(name, "f2") for key, name in _named(stored).items()}
    return stored.section(
        blocks,
        rosters=stored.roster("scores", list(headings), columns=headings),
        figures=_figures(stored, is_noise),
        picture=picture,
        answer=answer,
        slides=_slides(stored, nameless, answer),
    )


def _by_place(findings: list[Finding], few: bool) -> tuple[list[Finding], list[Finding]]:
    """The verdict, and the notes under the tables. What a table says in its own way gets no sentence."""
    leading, notes = list[Finding](), list[Finding]()
    for found in findings:
        is_meaning = "kind" in found.values
        if found.lead or found.severity == "warning" or (is_meaning and few):
            leading.append(found)
        elif not is_meaning and not found.key.startswith(("pca.ends", "pca.summary", "weights.")):
            notes.append(found)
    return leading, notes


def _slides(stored: Stored, picture: Chart, answer: Table | None) -> list[Slide]:
    t, first, names = stored.words, stored.findings[0], list(map(Message.load, stored.view["names"]))
    cautions = stored.sentences(found for found in stored.findings if found.severity == "warning")
    if first.key in ("pca.noise", "pca.separate"):
        return [Slide(t("pca.slide_separate", **first.values), picture, [*cautions, *stored.sentences([first])][:3])]
    if len(names) == 1:
        return [Slide(t("pca.slide_one", name=names[0], **stored.summary), _loadings_chart(stored), cautions[:3])]
    count = len(stored.view["column_groups"]) or stored.summary["components"]
    title = t("pca.slide_themes", columns=stored.summary["columns"], count=count)
    largest = t("pca.slide_largest", name=names[0], share=shares(stored)[0])
    return [Slide(title, answer, cautions[:3]), Slide(largest, picture)]


def _figures(stored: Stored, is_noise: bool) -> list[KeyFigure]:
    t, summary = stored.words, stored.summary
    count = t.format(0 if is_noise else summary["components"])
    figures = [KeyFigure(t("column.components"), count, t("pca.from_columns", columns=summary["columns"]))]
    if not is_noise:
        figures.append(KeyFigure(t("pca.share_held"), t.format(summary["cumulative"], "pct")))
    return [*figures, KeyFigure(t("column.used"), t.format(summary["n"]))]


def _ratios_in_words(stored: Stored) -> str:
    share = stored.summary["cumulative"]
    return stored.words("pca.ratios", share=share, lost=round(1 - share, 12) + 0.0, **stored.summary)


def _components(stored: Stored) -> Table:
    t, rows = stored.words, list[list[Cell]]()
    meanings = {str(found.values["component"]): found.values for found in stored.findings if "positive" in found.values}
    sides = {"positive": t("pca.rises_with"), "negative": t("pca.falls_with")}
    sides = {key: heading for key, heading in sides.items() if any(own[key] for own in meanings.values())}
    for component, own in sorted(meanings.items()):
        rows.append(
            [component, t.format(own["name"]), stored.cell(own["ratio"]), *(t.format(own[key]) for key in sides)]
        )
    columns = [stored.column("component"), Column(t("pca.name"), "text"), Column(t("pca.share"), "pct")]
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


def _column_groups(stored: Stored) -> Table | None:
    t, groups, rows = stored.words, stored.view["column_groups"], list[list[Cell]]()
    if not groups or stored.summary["rotated"]:  # rotated components are those groups
        return None
    in_order = stored.sheet("loadings").column("variable")
    for group in groups:
        against = set(group["against"])
        sides = [[name for name in in_order if name in side] for side in (set(group["members"]) - against, against)]
        listed = [t.format(side, "all" if 0 < len(side) <= MOST_LISTED_MEMBERS else None) for side in sides]
        rows.append([t.format(Message.load(group["name"])), *listed])
    columns = [stored.column("group"), Column(t("pca.members"), "prose"), Column(t("pca.against"), "prose")]
    width = 3 if any(group["against"] for group in groups) else 2
    return Table(t("pca.column_groups"), columns[:width], [row[:width] for row in rows])


def _named(stored: Stored) -> dict[str, str]:
    """PC1 and so on → the same with its name."""
    names = list(map(Message.load, stored.view["names"]))
    return {
        key: stored.words("pca.named", component=key, name=name)
        for key, name in zip(component_names(len(names)), names, strict=True)
    }


def _shares_chart(stored: Stored) -> Chart:
    names = list(_named(stored).values())
    percents = [round(100 * share, 1) for share in shares(stored)[: len(names)]]
    return stored.chart("shares", plots.Bars(stored.words("pca.percent"), names, percents), "component_shares")


def _loadings_chart(stored: Stored) -> Chart:
    rows = sorted((stored.sheet("loadings").rows[index] for index in stored.view["shown"]), key=lambda row: -row[1])
    marks = [plots.Interval(name=stored.words.name(row[0]), value=row[1], low=0, high=row[1]) for row in rows]
    return stored.chart("loadings", plots.Intervals(marks, stored.words("pca.with_score")), "first_loadings")


def _scree(stored: Stored) -> Chart:
    rows = stored.sheet("variance").first_records(MOST_IN_SCREE)
    noise = [min(row["noise"] * row["ratio"] / row["eigenvalue"], 1) for row in rows]
    labels = list(map(stored.words, ("column.component", "column.ratio", "column.cumulative", "pca.noise_level")))
    ratios, cumulative = ([row[key] for row in rows] for key in ("ratio", "cumulative"))
    plot = plots.Scree(ratios, cumulative, noise, stored.summary["components"], labels)
    return stored.chart("scree", plot, more=stored.words("pca.before_rotation") if "rotated_ratio" in rows[0] else "")


def _variance(stored: Stored) -> Table:
    summary, sheet = stored.summary, stored.sheet("variance")
    how_many = stored.words(
        "pca.how_many",
        parallel=summary["components_by_parallel_analysis"],
        cumulative=summary["components_by_cumulative_ratio"],
        kaiser=summary["components_by_kaiser"],
        kept=summary["components"],
        total=len(sheet.rows),
    )
    note = stored.words.format([_ratios_in_words(stored), how_many], "sentences")
    rows = sheet.first_records(min(max(6, summary["components"] + 2), 50))
    keys = ["component", "eigenvalue", "ratio", "cumulative", *(["rotated_ratio"] if summary["rotated"] else [])]
    formats = {"eigenvalue": column_spec(sheet.column("eigenvalue"), 4)}
    return stored.table(stored.words("table.variance"), keys, rows, note=note, source="variance", formats=formats)
