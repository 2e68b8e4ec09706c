"""Asks about a cell that may say that someone is out of the running, in a column that no round uses.

No list of words could tell `declined`, `no show` and 失格 from 辞退撤回 or last year's 辞退. What can be seen is that a
column says the same of nearly everyone, and something else of a person who is about to get a seat.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.message import Message, Person
from mvreport.core.names import fold, is_protected
from mvreport.core.question import Answer, Question, Unanswered, Value, merged
from mvreport.prepare.about import lineage
from mvreport.prepare.table import Rows, Schema
from mvreport.sources import cells
from mvreport.stages.base import Context
from mvreport.stages.screening.options import ScreeningOptions

MOSTLY_BLANK = 1 / 2
MOSTLY_ONE_VALUE = 3 / 4  # the largest faculty or school of a cohort may well hold over half of it
MOST_CODES = 5  # a column with more different numbers measures something, and one number is then like any other
_COMMONEST = 50  # texts; no rarer one can tip a share


@dataclass(frozen=True)
class _Doubt:
    column: str
    words: list[str]
    cells: list[Message]


def ask_about_remarks(chosen: pa.Array, subjects: Collection[str], context: Context) -> None:
    """`chosen` has the ids of those who would be proposed, or held in reserve."""
    schema, dataset = context.table.schema, str(context.stages[context.name].data)
    rounds = [own for own in context.stages.values() if isinstance(own, ScreeningOptions) and own.data == dataset]
    used = set(lineage(schema.about, [*subjects, *(name for own in rounds for name in own.columns)]))
    used |= {group for name in used for group in schema.about.get(name, {}).get("evened_by", [])}
    if unused := [name for name in schema.remarks if name not in used and not is_protected(name)]:
        rows = context.table.head(context.table.rows)
        people = np.flatnonzero(pc.is_in(rows.ids, chosen).to_numpy(zero_copy_only=False))
        if doubts := [doubt for name in unused if (doubt := _doubt(name, rows, people))]:
            raise Unanswered(_question(doubts, schema, dataset))


def _doubt(column: str, rows: Rows, people: np.ndarray) -> _Doubt | None:
    labels = rows.labels(column)
    texts = labels.take(people).to_pylist()
    words = _unusual(set(texts) - {None}, labels, rows.schema.remarks[column].is_measure)
    said: dict[int, object] = {row: Person(text) for row, text in zip(people, texts, strict=True) if text in words}
    if column in rows.schema.withdrawals and len(withdrawn := people[rows.withdrew_in([column])[people]]):
        said |= dict.fromkeys(withdrawn, Person(" / ".join(rows.schema.withdrawal_words)))
        words |= set(rows.schema.withdrawal_words)
    names = map(Person, rows.who(np.array(list(said), int)).to_pylist())
    found = [
        Message("remarks.cell", who=who, place=rows.place(row), column=column, text=text)
        for who, (row, text) in zip(names, said.items(), strict=True)
    ]
    return _Doubt(column, sorted(words), found) if found else None


def _unusual(texts: set[str], labels: pa.Array, is_measure: bool) -> set[str]:
    """Those of the `texts` that stand out in their column."""
    tally = pc.value_counts(labels.drop_null())
    commonest = tally.take(pc.array_sort_indices(tally.field("counts"), "descending")[:_COMMONEST])
    counts = Counter[str]()
    for entry in commonest.to_pylist():
        counts[fold(entry["values"])] += entry["counts"]
    blanks = labels.null_count + sum(counts.pop(marker, 0) for marker in cells.NO_LABEL)
    usual, count = counts.most_common(1)[0] if counts else ("", 0)

    texts = {text for text in texts if fold(text) not in cells.NO_LABEL}
    withdrawals = set(filter(cells.is_withdrawal, texts))
    if is_measure and len(counts) > MOST_CODES:
        return withdrawals | {text for text in texts if not cells.is_number(text) and fold(text) not in cells.MARKERS}
    if blanks > MOSTLY_BLANK * len(labels):
        return texts
    if count > MOSTLY_ONE_VALUE * (len(labels) - blanks):
        return withdrawals | {text for text in texts if fold(text) != usual}
    return withdrawals


def _question(doubts: list[_Doubt], schema: Schema, dataset: str) -> Question:
    answers = [
        Answer(
            Message("remarks.out", column=doubt.column, words=list(map(Person, doubt.words))),
            {dataset: {"where": {doubt.column: {"not": doubt.words}}}},
        )
        for doubt in doubts
    ]
    declared: dict[str, Value] = {}
    for remark in (schema.remarks[doubt.column] for doubt in doubts):
        declared = merged(declared, {remark.dataset: {"columns": {remark.column: {"kind": remark.kind}}}})
    answers.append(Answer(Message("remarks.harmless", columns=[doubt.column for doubt in doubts]), declared))
    found = [cell for doubt in doubts for cell in doubt.cells]
    return Question(Message("remarks.doubt"), answers, found, section=("datasets",))
