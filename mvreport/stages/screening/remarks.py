"""Asks about a cell that may say that someone is out of the running, in a column that no round uses.

No list of words could tell `declined`, `no show` and 失格 from 辞退撤回 or last year's 辞退. What can be seen is that a
column says the same few things of nearly everyone, and something rare of a person who is about to get a seat.
Words that often mean it are further evidence, but only for asking.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.message import Message, Person
from mvreport.core.names import fold, is_protected, words_of
from mvreport.core.question import Answer, Question, Unanswered, Value, merged
from mvreport.core.vocabulary import mentions
from mvreport.prepare.about import lineage
from mvreport.prepare.table import Rows
from mvreport.sources import cells
from mvreport.stages.base import Context
from mvreport.stages.screening.options import ScreeningOptions

MOSTLY_BLANK = 1 / 2
MOSTLY_ONE_VALUE = 3 / 4  # of a status. An attribute, too, may be as lopsided as this
RARE = 1 / 10  # of the people; more make a group of their own
MOST_CODES = 5  # a column with more different numbers, or rare words, describes people and holds no status
_CELL = {True: "remarks.cell", False: "screening.withdrawn_at"}
_COMMONEST = 50  # texts; no rarer one can tip a share


@dataclass(frozen=True)
class _Doubt:
    column: str
    words: list[str]
    said: dict[int, str]  # by row; empty for a withdrawal among numbers, whose wording is not kept


def ask_about_remarks(chosen: pa.Array, subjects: Collection[str], context: Context) -> None:
    """`chosen` has the ids of those who would be proposed, or held in reserve."""
    schema, dataset = context.table.schema, str(context.stages[context.name].data)
    rounds = [own for own in context.stages.values() if isinstance(own, ScreeningOptions) and own.data == dataset]
    roles = [role for own in rounds for role in own.roles.values()]
    marks = lineage(schema.about, [*subjects, *(name for role in roles for name in role.subjects)])
    used = set(lineage(schema.about, (name for own in rounds for name in own.columns)))
    used |= {group for name in used for group in schema.about.get(name, {}).get("evened_by", [])}
    if not (others := [name for name in schema.remarks if name not in marks and not is_protected(name)]):
        return
    rows = context.table.head(context.table.rows)
    people = np.flatnonzero(arrow.to_numpy(pc.is_in(rows.ids, chosen)))
    sittings = [~np.isnan(rows.numbers([mark])[0]) for mark in marks if mark in schema.numeric]
    doubts = [_doubt(name, rows, people, sittings, is_used=name in used) for name in others]
    if doubts := [doubt for doubt in doubts if doubt.said]:
        raise Unanswered(_question(doubts, rows, dataset, has_rounds=len(rounds) > 1))


def _doubt(column: str, rows: Rows, people: np.ndarray, sittings: list[np.ndarray], is_used: bool) -> _Doubt:
    labels, schema = rows.labels(column), rows.schema
    texts = dict(zip(people.tolist(), arrow.take(labels, people).to_pylist(), strict=True))
    filled = {text for text in texts.values() if text and fold(text) not in cells.NO_LABEL}
    words = set()
    if not is_used:
        words = _unusual(filled, _where_due(labels, sittings), column, schema.remarks[column].is_measure)
    said = {row: text for row, text in texts.items() if text in words}
    if column in schema.withdrawals and len(withdrawn := people[rows.withdrew_in([column])[people]]):
        said |= dict.fromkeys(withdrawn.tolist(), "")
        words.add("withdrawn" if column.isascii() else "辞退")
    return _Doubt(column, sorted(words), said)


def _where_due(labels: pa.Array, sittings: list[np.ndarray]) -> pa.Array:
    """A column that is filled for all who have some mark, such as their interviewer, is judged among those."""
    is_filled = arrow.to_numpy(labels.is_valid())
    due = [sat for sat in sittings if sat.sum() > 1 and is_filled[sat].all()]
    return labels.drop_null() if due else labels


def _unusual(texts: set[str], labels: pa.Array, column: str, is_measure: bool) -> set[str]:
    """Those of the `texts` that stand out in their column."""
    tally = pc.value_counts(labels.drop_null())
    commonest = tally.take(pc.array_sort_indices(tally.field("counts"), "descending")[:_COMMONEST])
    counts = Counter[str]()
    for entry in commonest.to_pylist():
        counts[fold(entry["values"])] += entry["counts"]
    blanks = labels.null_count + sum(counts.pop(marker, 0) for marker in cells.NO_LABEL)
    usual = max(counts, key=counts.__getitem__, default="")

    is_varied, is_headed_so = len(counts) > MOST_CODES, _has_word(column, "cells.maybe_out")
    if is_measure and (is_varied or len(usual) > 1) and not is_headed_so:  # a code has one digit
        words = {text for text in texts if not all(map(cells.is_number, text.split(" / ")))}  # combined rows
        return {text for text in words if fold(text) not in cells.MARKERS - cells.WITHDRAWN}
    if blanks > MOSTLY_BLANK * len(labels):
        return texts
    others = {text for text in texts if fold(text) != usual}
    doubtful = set(map(fold, others)) if is_headed_so else _outstanding(counts, len(labels) - blanks, column)
    return {text for text in others if fold(text) in doubtful or _has_word(text, "cells.maybe_out")}


def _outstanding(counts: Counter[str], filled: int, column: str) -> set[str]:
    """The values beside the common ones.

    Counts alone cannot tell a status from a lopsided attribute, or from one with a small group. So unless one value has
    nearly everyone, the heading or a common value must read like a status.
    """
    common = {text for text, count in counts.items() if count > max(RARE * filled, 1)}
    if not common or len(counts) - len(common) >= MOST_CODES:
        return set()
    [(usual, count)] = counts.most_common(1)
    if not _has_word(" ".join([column, *common]), "cells.status"):
        return counts.keys() - common if count >= (1 - RARE) * filled or count == filled - 1 else set()
    return counts.keys() - ({usual} if count > MOSTLY_ONE_VALUE * filled else common)


def _has_word(text: str, words: str) -> bool:
    return mentions(words_of(text).replace("_", " "), words)


def _question(doubts: list[_Doubt], rows: Rows, dataset: str, has_rounds: bool) -> Question:
    found, answers, declared = [], [], dict[str, Value]()
    for doubt in doubts:
        remark, people = rows.schema.remarks[doubt.column], np.array(list(doubt.said))
        found += [
            Message(_CELL[bool(text)], who=Person(who), place=rows.place(row, doubt.column), text=Person(text))
            for who, (row, text) in zip(rows.who(people).to_pylist(), doubt.said.items(), strict=True)
        ]
        where = {doubt.column: {"not": doubt.words}}
        # That would take only some of a person's rows out of what is combined, and it needs the cell's own word.
        if remark.is_combined or "" in doubt.said.values():
            where = {rows.schema.id_name: {"not": rows.real_ids.take(people).to_pylist()}}
        meaning = Message("remarks.out", column=doubt.column, words=list(map(Person, doubt.words)))
        answers.append(Answer(meaning, {dataset: {"where": where}}))
        declared = merged(declared, {remark.dataset: {"columns": {remark.column: {"kind": remark.kind}}}})
    answers.append(Answer(Message("remarks.harmless", columns=[doubt.column for doubt in doubts]), declared))
    answers += [Answer(Message("remarks.later"), {})] if has_rounds else []
    return Question(Message("remarks.doubt"), answers, found, section=("datasets",))
