"""Adds another dataset's columns by id. That dataset is gathered once and then mapped from disk by every worker."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.message import Message, Person
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare.about import About
from mvreport.prepare.blocks import ids
from mvreport.prepare.options import Dataset
from mvreport.prepare.steps.frame import Frame, Matches, PassSummary
from mvreport.prepare.steps.made import unadjusted
from mvreport.prepare.table import ANY_MARK, Loaded, Table

T = TypeVar("T")
_EXAMPLES = 8  # ids of each side that a question shows


@dataclass(frozen=True)
class Joined:
    dataset: str
    loaded: Loaded
    borrowed: dict[str, str]  # each of its columns: the name in the joining dataset → its own

    @property
    def numeric(self) -> dict[str, str]:
        schema = self.loaded.table.schema
        named = {here: there for here, there in self.borrowed.items() if there in schema.numeric}
        plain = {unadjusted(here): unadjusted(there) for here, there in named.items()}
        return named | {here: there for here, there in plain.items() if there in schema.numeric}

    @property
    def labelled(self) -> dict[str, str]:
        schema = self.loaded.table.schema
        return {here: there for here, there in self.borrowed.items() if there in schema.text or there in schema.written}

    def by_names_here(self, theirs: Mapping[str, T]) -> dict[str, T]:
        return {here: theirs[there] for here, there in self.borrowed.items() if there in theirs}

    def about(self) -> dict[str, About]:
        here = {there: name for name, there in (self.numeric | self.labelled).items()}
        known = {here[name]: about.copy() for name, about in self.loaded.table.schema.about.items() if name in here}
        for name, about in known.items():
            if "parts" in about:
                about["parts"] = [here[part] for part in about["parts"] if part in here]
            if "weights" in about:
                about["weights"] = {here[part]: weight for part, weight in about["weights"].items() if part in here}
            if "evened_by" in about:
                about["evened_by"] = [here.get(group, group) for group in about["evened_by"]]
            if "unadjusted" in about:
                about["unadjusted"] = unadjusted(name)
        return known


@dataclass(frozen=True)
class Lookup:
    """The step that joins. An id finds the one that is written the same, or else the only one that could be it."""

    dataset: str
    path: Path
    numeric: tuple[str, ...]
    text: tuple[str, ...]
    withdrawals: tuple[str, ...]
    is_exact: bool
    is_compound: bool  # the ids are of several columns

    @classmethod
    def build(cls, joined: Joined, path: Path, options: Dataset) -> "Lookup":
        table, numeric, text = joined.loaded.table, joined.numeric, joined.labelled
        withdrawals = {
            here: there for here, there in (numeric | {ANY_MARK: ANY_MARK}).items() if there in table.schema.withdrawals
        }
        parts = []
        for rows in map(table.schema.rows, table.blocks):
            columns = [ids.hashes(rows.real_ids), ids.comparable(rows.real_ids)]
            columns += [*rows.numbers(list(numeric.values())), *map(rows.labels, text.values())]
            columns += [rows.withdrew_in([mark]) for mark in withdrawals.values()]
            parts.append(arrow.table({str(position): column for position, column in enumerate(columns)}))
        gathered = pa.concat_tables(parts).sort_by("0").combine_chunks()
        bare = ids.hashes(ids.bare(gathered["1"].chunk(0), bool(options.id_parts)))
        order = np.argsort(bare)
        gathered = gathered.add_column(0, "order", arrow.array(order)).add_column(0, "bare", arrow.array(bare[order]))
        with pa.ipc.new_file(str(path), gathered.schema) as file:
            file.write_table(gathered)
        names = tuple(numeric), tuple(text), tuple(withdrawals)
        return cls(joined.dataset, path, *names, options.has_exact_ids, bool(options.id_parts))

    def columns(self) -> list[pa.Array]:
        """The sorted hashes of the bare ids and their rows, the sorted hashes of the ids, the ids, and the rest."""
        with pa.memory_map(str(self.path)) as file:
            return pa.ipc.open_file(file).get_batch(0).columns

    def find(self, wanted: pa.Array) -> tuple[np.ndarray, np.ndarray]:
        """Each id's row, or -1; and the positions of the ids that found theirs under another spelling."""
        bare_hashes, bare_rows, hashes, known = self.columns()[:4]
        rows = np.minimum(arrow.to_numpy(hashes).searchsorted(ids.hashes(wanted)), len(hashes) - 1)
        rows = np.where(_equal(arrow.take(known, rows), ids.comparable(wanted)), rows, -1)
        if self.is_exact or not len(lost := np.flatnonzero(rows < 0)):
            return rows, np.empty(0, int)
        bare = ids.bare(arrow.take(wanted, lost), self.is_compound)
        first, last = (arrow.to_numpy(bare_hashes).searchsorted(ids.hashes(bare), side) for side in ("left", "right"))
        candidates = arrow.to_numpy(bare_rows)[np.minimum(first, len(hashes) - 1)]
        is_only = (last - first == 1) & _equal(ids.bare(arrow.take(known, candidates), self.is_compound), bare)
        rows[lost[is_only]] = candidates[is_only]
        return rows, lost[is_only]

    def __call__(self, frame: Frame) -> None:
        rows, respelt = self.find(frame.text[str(frame.id_name)])
        taken = (column.take(arrow.array(rows, rows < 0)) for column in self.columns()[4:])
        frame.numbers |= {name: arrow.to_numpy(next(taken)) for name in self.numeric}
        frame.text |= {name: next(taken) for name in self.text}
        for name in self.withdrawals:
            frame.withdrawn[name] = frame.withdrawn.get(name, False) | arrow.to_numpy(next(taken))
        is_respelt = np.isin(np.arange(len(frame)), respelt)
        frame.counted["matched", self.dataset], frame.counted["respelt", self.dataset] = rows >= 0, is_respelt
        frame.seen.matches[self.dataset] = Matches([rows[(rows >= 0) & ~is_respelt]], [rows[respelt]])


def _equal(one: pa.Array, other: pa.Array) -> np.ndarray:
    return arrow.to_numpy(pc.equal(one, other))


def check_matches(
    joined: Joined, lookup: Lookup, table: Table, seen: PassSummary, options: Dataset, is_screened: bool
) -> None:
    """Asks where two ids could be one, where nothing matched, and where an applicant may have lost their marks."""
    matches, known = seen.matches[joined.dataset], lookup.columns()[3]
    respelt, claims = np.concatenate(matches.respelt), matches.claims(len(known))
    if len(shared := np.unique(respelt[claims[respelt] > 1])):
        doubt = Message("join.ambiguous", dataset=joined.dataset)
        raise Unanswered(respelt_ids(doubt, _ids_finding(shared, lookup, table), options))

    matched, unused = seen.counts["matched", joined.dataset], np.flatnonzero(claims == 0)
    # Where a person has several rows there, one with a mistyped id leaves them matched, and short of a mark.
    may_lack_marks = matched < table.rows or "combine" in joined.loaded.account
    if options.unmatched == "keep" or (matched and not (is_screened and may_lack_marks and len(unused))):
        return
    counts = {"dataset": joined.dataset, "unmatched": table.rows - matched, "unused": len(unused)}
    theirs = [Person(text) for text in arrow.take(known, unused[:_EXAMPLES]).to_pylist()]
    cells = _ids_finding(np.array([-1]), lookup, table)
    cells += [Message("join.only_there", dataset=joined.dataset, id=text) for text in theirs]
    key = "nothing" if not matched else "both_sides" if matched < table.rows else "strays"
    answers = [Answer(Message("join.correct"), {}), Answer(Message("join.keep"), {"unmatched": "keep"})]
    raise Unanswered(Question(Message(f"join.{key}", **counts), answers, cells))


def respelt_ids(doubt: Message, cells: list[Message], options: Dataset) -> Question:
    exact = Answer(Message("join.exact"), {"columns": {name: {"case": "exact"} for name in options.id_columns or []}})
    return Question(doubt, [Answer(Message("join.correct"), {}), exact], cells)


def _ids_finding(their_rows: np.ndarray, lookup: Lookup, table: Table) -> list[Message]:
    """The first of the table's ids that find one of these rows, each with its place."""
    cells = (
        Message("join.id_at", place=rows.place(row), id=Person(rows.real_ids[row].as_py()))
        for rows in map(table.schema.rows, table.blocks)
        for row in np.flatnonzero(np.isin(lookup.find(rows.real_ids)[0], their_rows)).tolist()
    )
    return list(islice(cells, _EXAMPLES))
