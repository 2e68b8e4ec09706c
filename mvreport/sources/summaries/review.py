"""The search for summary rows in one file, of any format and size.

A clean file is read once: its two ends are looked at beforehand, and each block is asked in passing whether it holds a
suspect. Only a file that has one is gone through again, to add up the rows that a suspect might cover.
"""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources import cells
from mvreport.sources.account import LeftOut
from mvreport.sources.numeric import to_numbers
from mvreport.sources.options import Reading, labels_among, lines_among
from mvreport.sources.source import Batch, Evidence, Part, Place
from mvreport.sources.summaries.ends import End, odd_end
from mvreport.sources.summaries.figures import closing_rows
from mvreport.sources.summaries.matching import has_label, may_repeat_header, repeats_header
from mvreport.sources.summaries.questions import question, question_on_groups
from mvreport.sources.summaries.runs import Runs, Usual
from mvreport.sources.summaries.sieve import Sieve, Suspect
from mvreport.sources.summaries.verdicts import KEPT, SETTLED, Case, Verdict, judge

MOST_SUSPECTS = 200_000
_TRIAL_SUSPECTS = 500
_COMMON = 20  # so many suspects of one kind, none of them a summary, are just how this table's rows look


@dataclass(frozen=True)
class Sifted:
    """A part without its summary rows."""

    part: Part
    left_out: np.ndarray  # lines
    sieve: Sieve | None  # while the file's rows are not yet judged

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        for batch in self.part.read((self.sieve.watched if self.sieve else {}) | columns):
            evidence = batch.evidence + Evidence(suspected=self._has_suspects(batch))
            batch = Batch({name: batch.columns[name] for name in columns}, batch.lines, evidence)
            yield batch.take(np.flatnonzero(~np.isin(batch.lines, self.left_out))) if len(self.left_out) else batch

    def _has_suspects(self, batch: Batch) -> bool:
        if (sieve := self.sieve) is None:
            return False
        figures = [name for name in sieve.figures if name in batch.columns]
        return sieve.has_suspects(batch) or may_repeat_header(batch, [*sieve.watched][:2] + figures[:1])


class _Gathered(NamedTuple):
    case: Case | None
    certain: list[LeftOut]  # repeated headers, and the rows that `skip_rows` names


class Review:
    def __init__(
        self,
        head: Batch,
        numeric: Collection[str],
        decimal: Callable[[str], cells.Decimal],
        options: Reading,
        place: Place,
        is_all: bool,
    ) -> None:
        """`head` holds the first rows of the `columns_of_interest`, and `is_all` says that there are no more."""
        self.numeric, self.decimal, self.options, self.place = numeric, decimal, options, place
        self.left_out: list[LeftOut] | None = None  # until the rows are judged
        self._first_line = int(head.lines[0]) if len(head.lines) else 0
        self._parts: Sequence[Part] = ()
        self._ends = End()

        is_header = self._is_header(head)
        headers, head = head.lines[is_header].tolist(), head.take(np.flatnonzero(~is_header))
        sample = {name: cells.to_text(column).fill_null("").to_pylist() for name, column in head.columns.items()}
        self.sieve = Sieve.of(sample, numeric)
        values = self._values(head)
        if self.sieve.naming and self.sieve.naming not in self.sieve.categories:
            self.sieve = replace(self.sieve, recurring=_recurring(sample[self.sieve.naming], values))
        ordinary = values[~self.sieve.suspects(head)]
        self.usual = Usual.of(ordinary[1:-1] if len(ordinary) > 3 else ordinary)
        if not options.rows:
            self._narrow_sieve([head])
            for on_top in (True, False) if is_all else (True,):
                self._ends |= odd_end(self.sieve, head, values, on_top, is_whole_table=True)
        judged = self._judge(self._gather([head], MOST_SUSPECTS + 1).case)
        # These lines of the head should not decide what a column holds.
        self.unlike_the_rest = {*headers, *(row.line for row, verdict in judged if verdict not in KEPT)}
        is_plain = ~np.isin(head.lines, [*self.unlike_the_rest, *self._ends.extreme])
        self._plain_head, self._is_all = head.take(np.flatnonzero(is_plain)), is_all

    def sift(self, parts: Sequence[Part], tail: Batch, in_passing: bool = True) -> list[Part]:
        """`tail` holds the last rows. Without `in_passing`, only those and the first rows can start a search."""
        self._parts = parts
        if self.left_out is None:
            if not self.options.rows:
                tail = tail.take(np.flatnonzero(~self._is_header(tail)))
                self._ends |= odd_end(self.sieve, tail, self._values(tail), on_top=False, is_whole_table=False)
            if self._ends.lines or self.unlike_the_rest or self.options.skip_rows:
                self._judge_file()
            self._ask_about_groups()
        lines = np.array([row["line"] for row in self.left_out or []], int)
        sieve = self.sieve if in_passing and self.left_out is None and not self.options.rows else None
        return [Sifted(part, lines, sieve) for part in parts]

    def settle(self, evidence: Evidence) -> bool:
        """False says that rows were read which have now proved to be summaries."""
        if self.left_out is None and evidence.suspected:
            self._judge_file()
            return not self.left_out
        return True

    def _judge_file(self) -> None:
        while not self.options.rows and self._narrow_sieve(self._batches()):
            pass
        case, certain = self._gather(self._batches(), MOST_SUSPECTS + 1)
        judged = self._judge(case)
        if case and any(verdict not in SETTLED for _, verdict in judged):
            raise question(case, [verdict for _, verdict in judged], self._first_line, self.options, self.place)
        summaries = [LeftOut(line=row.line, label=row.label) for row, verdict in judged if verdict == "summary"]
        self.left_out = sorted([*certain, *summaries], key=lambda row: row["line"])

    def _ask_about_groups(self) -> None:
        """Subtotals and group averages under words of any language show only in their numbers."""
        head = self._plain_head
        if self.options.rows or not len(head.lines):
            return
        values = self._values(head)
        rows = closing_rows(values, self.usual)
        if not rows and self._is_all:  # they may head their groups
            rows = sorted(len(values) - 1 - row for row in closing_rows(values[::-1], self.usual))
        is_settled = self._is_named(head, self.options.skip_rows) | self._is_named(head, self.options.keep_rows)
        if not (rows := [row for row in rows if not is_settled[row]]):
            return
        if doubts := [row for row in self.sieve.describe(head, np.array(rows)) if not row.has_id]:
            labelled_so = head.lines[self._is_named(head, [row.label for row in doubts])]
            by_label = labelled_so.tolist() == [row.line for row in doubts]
            raise question_on_groups(doubts, by_label, self.options, self.place)

    def _narrow_sieve(self, batches: Iterable[Batch]) -> bool:
        """Judge the first suspects, and suspect no more of a kind that proves ordinary. True if there was one."""
        case = self._gather(batches, _TRIAL_SUSPECTS).case
        if case is None or len(case.suspects) < _COMMON:
            return False
        judged = self._judge(case)
        labels = Counter(row.label for row, verdict in judged if verdict == "category" and row.term)
        cleared = {label for label, count in labels.items() if count >= _COMMON}
        grounds = Counter(row.ground for row, verdict in judged if verdict == "data" and row.ground)
        telling = {row.ground for row, verdict in judged if verdict == "summary"} | {"term"}
        idle = {ground for ground, count in grounds.items() if count >= _COMMON} - telling
        before = self.sieve
        self.sieve = replace(before, cleared=before.cleared | cleared, grounds=before.grounds - idle)
        return self.sieve != before

    def _judge(self, case: Case | None) -> list[tuple[Suspect, Verdict]]:
        if case is None or not case.suspects:
            return []
        if len(case.suspects) > MOST_SUSPECTS:
            raise DataError(Message("rows.too_many", file=self.place.named, limit=MOST_SUSPECTS))
        return list(zip(case.suspects, judge(case, self.usual), strict=True))

    def _batches(self) -> Iterator[Batch]:
        columns = dict.fromkeys(self.sieve.figures, True) | dict.fromkeys(self.sieve.labels, False)
        return (batch for part in self._parts for batch in part.read(columns))

    def _gather(self, batches: Iterable[Batch], most: int) -> _Gathered:
        """Each suspect as a run of its own, between runs of ordinary rows. It stops at `most` suspects."""
        suspects: list[Suspect] = []
        certain: list[LeftOut] = []
        runs, at, count = [], [], 0
        for whole in batches:
            batch, left_out = self._without_certain(whole)
            certain += left_out
            if self.options.rows or not len(batch.lines):
                continue
            marked = self.sieve.suspects(batch) | np.isin(batch.lines, list(self._ends.lines))
            rows = np.flatnonzero(marked & ~self._is_named(batch, self.options.keep_rows))[: most - len(suspects)]
            starts = np.setdiff1d(np.concatenate([[0], rows, rows + 1]), [len(marked)])
            runs.append(Runs.of(self._values(batch), self.usual.centre, starts))
            at.append(count + starts.searchsorted(rows))
            suspects += self.sieve.describe(batch, rows) if len(rows) else []
            count += len(starts)
            if len(suspects) >= most:
                break
        suspects = [replace(row, is_extreme=True) if row.line in self._ends.extreme else row for row in suspects]
        return _Gathered(Case(suspects, Runs.joined(runs), np.concatenate(at)) if runs else None, certain)

    def _without_certain(self, batch: Batch) -> tuple[Batch, list[LeftOut]]:
        is_header, is_skipped = self._is_header(batch), self._is_named(batch, self.options.skip_rows)
        if not (is_out := is_header | is_skipped).any():
            return batch, []
        headers = [LeftOut(line=line, label="", is_header=True) for line in batch.lines[is_header].tolist()]
        skipped = self.sieve.describe(batch, np.flatnonzero(is_skipped & ~is_header))
        left_out = [*headers, *(LeftOut(line=row.line, label=row.label) for row in skipped)]
        return batch.take(np.flatnonzero(~is_out)), left_out

    def _is_header(self, batch: Batch) -> np.ndarray:
        is_kept = np.isin(batch.lines, lines_among(self.options.keep_rows))
        found = repeats_header(batch, self.numeric) & ~is_kept
        return np.zeros_like(found) if self.options.rows or found.all() else found

    def _is_named(self, batch: Batch, rows: list[int | str] | None) -> np.ndarray:
        return np.isin(batch.lines, lines_among(rows)) | has_label(batch, self.sieve.labels, labels_among(rows))

    def _values(self, batch: Batch) -> np.ndarray:
        columns = [
            to_numbers(batch.columns[name], self.decimal(name), cells.MARKERS).values for name in self.sieve.figures
        ]
        return np.transpose(columns or [np.full(len(batch.lines), np.nan)])


def _recurring(names: list[str], values: np.ndarray) -> frozenset[str]:
    """Subtotals in any language: a name that repeats, with numbers above nearly all others each time."""
    repeated = {name for name, count in Counter(names).items() if name and count > 1}
    is_repeated = np.isin(names, list(repeated))
    if is_repeated.all() or not repeated:
        return frozenset()
    is_large = np.any(values > 1.5 * np.quantile(np.nan_to_num(values[~is_repeated]), 0.8, axis=0), axis=1)
    return frozenset(repeated - set(np.array(names)[~is_large].tolist()))
