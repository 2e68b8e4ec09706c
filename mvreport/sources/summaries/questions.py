"""The error for a row whose evidence conflicts, with the options that settle it either way."""

import json

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.sources.options import Reading
from mvreport.sources.source import Place
from mvreport.sources.summaries.sieve import Suspect
from mvreport.sources.summaries.verdicts import FEW_ROWS, SETTLED, Case, Verdict


def question(case: Case, verdicts: list[Verdict], first_line: int, options: Reading, place: Place) -> DataError:
    """About the first suspect that is in doubt."""
    index = next(index for index, verdict in enumerate(verdicts) if verdict not in SETTLED)
    row, verdict = case.suspects[index], verdicts[index]
    # A label goes on meaning the same row in next week's file, where a line would not.
    which = row.label if row.term or row.ground == "unlike" or (row.is_extreme and row.label) else row.line
    written, where = _written([which]), _where(row, place)

    if verdict == "subtotals":  # leaving out this row alone would hide the others
        return DataError(Message("rows.subtotals", row=where, this=written))

    last_line = row.line - 1
    summaries = {other.line for other, its in zip(case.suspects, verdicts, strict=True) if its == "summary"}
    while last_line in summaries:
        last_line -= 1
    if (
        place.has_lines
        and last_line > first_line
        and (verdict == "rows_follow" or _may_start_a_foot(case, index, verdict))
    ):
        advice = Message("rows.settle_end", rows=str([first_line, last_line]), row=written)
        return DataError(Message(f"rows.{verdict}", row=where, advice=advice), {"rows": [first_line, last_line]})
    is_likelier_data = row.has_id or verdict == "label_differs" or (row.term and row.term.strength == "mention")
    option, named = ("keep_rows", options.keep_rows) if is_likelier_data else ("skip_rows", options.skip_rows)
    advice = Message("rows.settle", row=written)
    return DataError(Message(f"rows.{verdict}", row=where, advice=advice), {option: [*(named or []), which]})


def question_on_groups(rows: list[Suspect], by_label: bool, options: Reading, place: Place) -> DataError:
    """About rows that each sum up a group. `by_label` says that no other row has one of their labels."""
    which: list[int | str] = list(dict.fromkeys(row.label if by_label else row.line for row in rows))
    message = Message("rows.groups", row=_where(rows[0], place), these=_written(which))
    return DataError(message, {"skip_rows": [*(options.skip_rows or []), *which]})


def _written(rows: list[int | str]) -> Person:
    """Labels or lines, as they are typed in a list of pipeline.yaml."""
    texts = (str(row) if str(row).replace(" ", "").isalnum() else json.dumps(row, ensure_ascii=False) for row in rows)
    return Person(", ".join(texts))


def _where(row: Suspect, place: Place) -> Message:
    where = place.at(row.line)
    return Message("rows.labelled", place=where, label=Person(row.label[:60])) if row.label else where


def _may_start_a_foot(case: Case, index: int, verdict: Verdict) -> bool:
    """Whether it looks like a total, or has a summary's numbers, with a few more rows under it."""
    row = case.suspects[index]
    ordinary = case.ordinary_rows_around()[1][index]
    if verdict == "label_differs":
        return not row.has_id and 0 < ordinary + len(case.suspects[index + 1 :]) <= FEW_ROWS
    return row.term is not None and row.term.statistic == "sum" and not row.has_id and 0 < ordinary <= FEW_ROWS
