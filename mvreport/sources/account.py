"""How one file was read: the record that a run stores, and what is said of it."""

from typing import NotRequired, TypedDict

from mvreport.core.message import Message, Person

MOST_ROWS_TOLD = 30  # of each kind, in one file
_LONGEST_LABEL = 40


class LeftOut(TypedDict):
    line: int
    label: str
    is_header: NotRequired[bool]  # it repeats the column names


class FileAccount(TypedDict):
    path: str
    format: str
    totals: list[LeftOut]  # the first of the summary rows, and of those that `skip_rows` names
    more_totals: NotRequired[int]
    notes: NotRequired[list[LeftOut]]
    more_notes: NotRequired[int]
    sheet: NotRequired[str]
    encoding: NotRequired[str]
    separator: NotRequired[str]
    decimal: NotRequired[str]
    header: NotRequired[list[int]]
    described_on: NotRequired[list[int]]  # lines of questions or settings, under the header
    rows: NotRequired[list[int]]  # the first and the last line of data
    hidden_rows: NotRequired[list[int]]
    more_hidden_rows: NotRequired[int]
    hidden_columns: NotRequired[list[str]]
    non_answers: NotRequired[list[str]]  # columns in which a labelled code such as 9, "Don't know" counts as missing


def with_left_out(file: FileAccount, totals: list[LeftOut], notes: list[LeftOut]) -> FileAccount:
    def first(rows: list[LeftOut]) -> list[LeftOut]:
        return [{**row, "label": row["label"][:_LONGEST_LABEL]} for row in rows[:MOST_ROWS_TOLD]]

    record: FileAccount = {**file, "totals": first(totals)}
    if notes:
        record["notes"] = first(notes)
    if totals[MOST_ROWS_TOLD:]:
        record["more_totals"] = len(totals) - MOST_ROWS_TOLD
    if notes[MOST_ROWS_TOLD:]:
        record["more_notes"] = len(notes) - MOST_ROWS_TOLD
    return record


def how_it_was_read(file: FileAccount) -> Message:
    facts = [Message(f"format.{file['format']}")]
    if "sheet" in file:
        facts.append(Message("data.sheet", value=file["sheet"]))
    if "encoding" in file:
        facts.append(Message("data.encoding", value=file["encoding"]))
    if mark := file.get("separator"):
        is_named = mark in (",", ";", "\t", "|", " ", "spaces")
        facts.append(
            Message("data.separator", value=Message(f"mark.{mark.strip(' ') or 'spaces'}") if is_named else mark)
        )
    if file.get("decimal") == ",":
        facts.append(Message("data.decimal"))
    if "rows" in file and file["format"] != "jsonl":
        first, last = file["rows"]
        header = Message("data.header", value=file["header"]) if file["header"] else Message("data.no_header")
        facts += [header, Message("data.rows", first=first, last=last)]
    return Message("data.file", path=file["path"], facts=facts)


def notices(file: FileAccount) -> list[Message]:
    """What the reader decided, and its user should check."""
    told = [Message("data.described", lines=file["described_on"])] if "described_on" in file else []
    if headers := [row["line"] for row in file["totals"] if row.get("is_header")]:
        told.append(Message("data.headers", lines=headers))
    told += [_left_out(row, "data.total", "data.total_unnamed") for row in file["totals"] if not row.get("is_header")]
    if "more_totals" in file:
        told.append(Message("data.more_totals", count=file["more_totals"]))
    told += [_left_out(row, "data.note", "data.note_unnamed") for row in file.get("notes", [])]
    if "more_notes" in file:
        told.append(Message("data.more_notes", count=file["more_notes"]))
    if rows := file.get("hidden_rows"):
        more = [Message("list.rest", count=file["more_hidden_rows"])] if "more_hidden_rows" in file else []
        told.append(Message("data.hidden_rows", rows=[*map(str, rows), *more]))
    if "hidden_columns" in file:
        told.append(Message("data.hidden_columns", columns=file["hidden_columns"]))
    if "non_answers" in file:
        told.append(Message("data.non_answers", columns=file["non_answers"]))
    return told


def _left_out(row: LeftOut, key: str, key_without_label: str) -> Message:
    if row["label"]:
        return Message(key, line=row["line"], label=Person(row["label"]))
    return Message(key_without_label, line=row["line"])


def without_people(file: FileAccount) -> FileAccount:
    def blanked(rows: list[LeftOut]) -> list[LeftOut]:
        return [{**row, "label": ""} for row in rows]

    record: FileAccount = {**file, "totals": blanked(file["totals"])}
    if "notes" in file:
        record["notes"] = blanked(file["notes"])
    return record
