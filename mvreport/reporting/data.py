"""The section that says how the data were read, and where every row went."""

from collections.abc import Mapping, Sequence

from mvreport.core.message import Finding, Message, Person
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Fold, Items, Part, Sentence
from mvreport.document.sections import Section
from mvreport.document.tables import Cell, Column, Table
from mvreport.prepare.account import Account, paragraphs
from mvreport.store.series import LEAST_ROWS
from mvreport.store.stored import Stored

MOST_CAUSES = 20  # for each stage
_OF_COLUMNS = {"column", "columns"}  # other sentences name sheets and datasets, which may be called like a column
_COUNTS = ("used", "left_out", "count")


def data_section(stored: Stored, titles: Mapping[str, str], t: Words) -> Section:
    contents, blocks = stored.contents, list[Block]()
    labels = {name: _labels(account, t) for name, account in contents["datasets"].items()}
    every_label = {column: label for own in labels.values() for column, label in own.items()}
    for name, account in contents["datasets"].items():
        # This section ties the report to the file, so a labelled column goes by both of its names.
        known = (every_label | labels[name]).items()
        named = t.naming({own: t("data.labelled", label=label, name=own) for own, label in known if label != own})
        told = paragraphs(account)
        if contents["group"] and name in contents["rows"]:
            told.append([Message("data.in_group", count=contents["rows"][name], group=contents["group"])])
        if stored.stages and not account["id"] and not contents["anonymous"]:
            told.append([Message("data.row_numbers")])
        said = ([(named if _OF_COLUMNS & own.values.keys() else t).say(own) for own in each] for each in told)
        items = Items([t.format(sentences, "sentences") for sentences in said])
        has_no_path = account["files"][0]["format"] in ("sql", "frame")
        blocks.append(Part(name, [items]) if len(contents["datasets"]) > 1 or has_no_path else items)
    return Section("data", t("data.title"), [*blocks, *_left_out(stored, titles, t.naming(every_label))])


def _labels(account: Account, t: Words) -> dict[str, str]:
    return {name: t.own(about["label"]) for name, about in account.get("columns", {}).items() if "label" in about}


def withheld_section(titles: list[str], t: Words) -> Section:
    """Stands in a bundle without data for the stages that did not pass the gate."""
    said = Sentence.of(Finding("privacy.stages", "note", lead=True, titles=titles, least=LEAST_ROWS), t)
    return Section("withheld", t("privacy.withheld"), [said], conclusions=[said])


def _left_out(stored: Stored, titles: Mapping[str, str], t: Words) -> list[Block]:
    def table(caption: str, keys: Sequence[str], rows: Sequence[Sequence[Cell]], note: str = "") -> Table:
        return Table(caption, [Column(t(f"column.{k}"), "int" if k in _COUNTS else "text") for k in keys], rows, note)

    stages = [(titles[name], stage.rows_used) for name, stage in stored.stages.items()]
    causes: list[list[Cell]] = [
        [title, t.name(cause["column"]), t.label("value", cause["reason"]), cause["count"]]
        for title, rows in stages
        for cause in rows.causes[:MOST_CAUSES]
    ]
    examples = [
        [title, Person(row["who"]), t.name(row["column"]), t.label("value", row["reason"])]
        for title, rows in stages
        for row in rows.examples
    ]
    if not causes:
        return []
    details = [table(t("data.by_reason"), ["stage", "column", "reason", "count"], causes)]
    if examples:
        details.append(
            table(t("data.examples"), ["stage", "who", "column", "reason"], examples, t("data.examples_note"))
        )
    counts = [(title, rows.used, rows.left_out) for title, rows in stages]
    is_described = any(stage.type == "describe" and stage.rows_used.left_out for stage in stored.stages.values())
    note = t("data.described_rows") if is_described else ""
    return [table(t("data.by_stage"), ["stage", "used", "left_out"], counts, note), Fold(t("data.left_out"), details)]
