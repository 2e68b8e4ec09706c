"""The error for a row whose evidence conflicts, with the options that settle it either way."""

import json

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.sources.options import Reading
from mvreport.sources.source import Place
from mvreport.sources.summaries.sieve import Suspect
from mvreport.sources.summaries.verdicts import FEW_ROWS, Verdict


def question(
    row: Suspect, verdict: Verdict, first_line: int, rows_below: dict[int, int], options: Reading, place: Place
) -> DataError:
    """`rows_below` has, for the line of each suspect, how many ordinary rows are under it."""
    # A label goes on meaning the same row in next week's file, where a line would not.
    which = row.label if row.term or row.ground == "unlike" else row.line
    written = Person(which if str(which).replace(" ", "").isalnum() else json.dumps(which, ensure_ascii=False))
    where = place.at(row.line)
    if row.label:
        where = Message("rows.labelled", place=where, label=Person(row.label[:60]))

    last_line = row.line - 1
    while last_line in rows_below:
        last_line -= 1
    is_total = row.term is not None and row.term.statistic == "sum" and not row.has_id
    has_rows_after = verdict == "rows_follow" or (is_total and 0 < rows_below[row.line] <= FEW_ROWS)
    if has_rows_after and place.has_lines and last_line > first_line:
        advice = Message("rows.settle_end", rows=str([first_line, last_line]), row=written)
        return DataError(Message(f"rows.{verdict}", row=where, advice=advice), {"rows": [first_line, last_line]})
    is_likelier_data = row.has_id or verdict == "label_differs" or (row.term and row.term.strength == "mention")
    option, named = ("keep_rows", options.keep_rows) if is_likelier_data else ("skip_rows", options.skip_rows)
    advice = Message("rows.settle", row=written)
    return DataError(Message(f"rows.{verdict}", row=where, advice=advice), {option: [*(named or []), which]})
