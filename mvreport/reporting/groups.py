"""The sections of a split run's index: the list of groups, and each stage with the groups side by side."""

from collections.abc import Sequence
from typing import cast

from mvreport.core.message import Finding, Message
from mvreport.core.numbers import column_spec, number
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Sentence
from mvreport.document.plots import Intervals
from mvreport.document.sections import Section, Slide
from mvreport.document.tables import Cell, Column, Link, Table
from mvreport.reporting.comparison import Compared, Overview
from mvreport.reporting.tracks import StageWords
from mvreport.stages.shown import subtitle_of


def index(view: Overview, column: str, t: Words, suffix: str) -> Section:
    """The groups that changed come first."""
    rows: list[dict[str, Cell]] = []
    for row in sorted(view.rows, key=lambda row: not row["changes"]):
        if row["error"]:
            problem = [t("groups.too_small" if row["too_small"] else "groups.failed"), row["error"]]
            rows.append({"group": row["name"], "rows": row["rows"], "report": t.format(problem, "sentences")})
        else:
            link = Link(row["name"], f"{row['folder']}/report{suffix}.html")
            rows.append({"group": link, "rows": row["rows"], "warnings": row["warnings"], "changes": row["changes"]})
    formats = {"group": "text", "rows": "int", "warnings": "int", "changes": "int", "report": "prose"}
    keys = [key for key in formats if any(row.get(key) for row in rows)]
    columns = [Column(t(f"column.{key}"), formats[key]) for key in keys]
    table = Table(t("groups.list"), columns, [list(map(row.get, keys)) for row in rows])
    own = [found for found in view.findings if not any(found in section.findings for section in view.sections)]
    sentences = [Sentence.of(found, t) for found in own]
    return Section("groups", t("groups.title"), [table], t.name(column), priority=1, conclusions=sentences)


def side_by_side(compared: Compared, stage: StageWords, position: int, notes: Sequence[str]) -> Section:
    t = stage.words

    def heading(kind: str, name: str) -> str:
        return stage.with_unit(stage.name_of(kind, name), kind, name)

    def told(found: Finding) -> Sentence:
        values = {**found.values, "stage": stage.title}
        if unit := compared.chart and stage.unit_of(*compared.chart["head"][:2]):
            for end in ("lowest", "highest"):
                values[end] = Message("trends.amount", number=number(cast(float, values[end]), "num"), unit=unit)
        return Sentence.of(Finding(found.key, lead=True, **values), t)

    sentences = [*map(told, compared.findings)]
    blocks: list[Block] = [*sentences]
    picture, slides = None, []
    if chart := compared.chart:
        name = heading(*chart["head"][:2])
        shown, count = len(chart["bars"]), len(compared.rows)
        caption = t("groups.caption_ends", shown=shown, count=count) if shown < count else t("groups.caption")
        picture = Chart(f"groups-{position}", name, caption, Intervals(chart["bars"], name))
        blocks.append(picture)
        key = "groups.slide" if sentences[0].key.endswith("differs") else "groups.slide_alike"
        slides = [Slide(t(key, **sentences[0].values, figure=name), picture, sentences)]
    columns = [Column(t("column.group"), "text")]
    for (kind, name), values in zip(compared.heads, list(zip(*compared.rows, strict=True))[1:], strict=True):
        spec = column_spec(values) if kind in ("mean", "estimate") else stage.format_of(kind)
        columns.append(Column(heading(kind, name), spec))
    blocks.append(Table(t("groups.figures"), columns, compared.rows))
    return Section(
        f"stage-{compared.anchor}",
        stage.title,
        blocks,
        subtitle_of(stage.title, compared.type, t),
        notes=notes,
        name=compared.name,
        conclusions=sentences,
        picture=picture,
        slides=slides,
    )
