"""How one file was read: the record that a run stores, and what is said of it."""

from typing import NotRequired, TypedDict

from mvreport.core.message import Message, Person


class SummaryRow(TypedDict):
    line: int
    label: str


class FileAccount(TypedDict):
    path: str
    format: str
    totals: list[SummaryRow]
    sheet: NotRequired[str]
    encoding: NotRequired[str]
    separator: NotRequired[str]
    decimal: NotRequired[str]
    header: NotRequired[list[int]]
    rows: NotRequired[list[int]]  # the first and the last line of data


def how_it_was_read(file: FileAccount) -> Message:
    facts = [Message(f"format.{file['format']}")]
    if "sheet" in file:
        facts.append(Message("data.sheet", value=file["sheet"]))
    if "encoding" in file:
        facts.append(Message("data.encoding", value=file["encoding"]))
    if mark := file.get("separator"):
        facts.append(Message("data.separator", value=Message(f"mark.{mark}") if mark in ",;\t|" else mark))
    if file.get("decimal") == ",":
        facts.append(Message("data.decimal"))
    if "rows" in file and file["format"] != "jsonl":
        first, last = file["rows"]
        facts += [Message("data.header", value=file["header"]), Message("data.rows", first=first, last=last)]
    return Message("data.file", path=file["path"], facts=facts)


def notices(file: FileAccount) -> list[Message]:
    """What the reader decided, and its user should check."""
    return [
        Message("data.total", line=row["line"], label=Person(row["label"]))
        if row["label"]
        else Message("data.total_unnamed", line=row["line"])
        for row in file["totals"]
    ]


def without_people(file: FileAccount) -> FileAccount:
    return {**file, "totals": [{"line": row["line"], "label": ""} for row in file["totals"]]}
