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
from mvreport.sources.options import Reading, labels_among, lines_among
from mvreport.sources.source import Batch, Evidence, Part, Place
from mvreport.sources.summaries.figures import Runs, Usual, steps
from mvreport.sources.summaries.questions import question
from mvreport.sources.summaries.sieve import Sieve, Suspect, has_label
from mvreport.sources.summaries.verdicts import KEPT, Case, Verdict, judge

MOST_SUSPECTS = 200_000
_TRIAL_SUSPECTS = 500
_COMMON = 20  # so many suspects of one kind, none of them a summary, are just how this table's rows look
_END_ROWS = 12


@dataclass(frozen=True)
class Sifted:
    """A part without its summary rows."""

    part: Part
    left_out: np.ndarray  # lines
    sieve: Sieve | None  # while the file's rows are not yet judged

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        for batch in self.part.read((self.sieve.watched if self.sieve else {}) | columns):
            evidence = batch.evidence + Evidence(suspected=bool(self.sieve and self.sieve.has_suspects(batch)))
            batch = Batch({name: batch.columns[name] for name in columns}, batch.lines, evidence)
            yield batch.take(np.flatnonzero(~np.isin(batch.lines, self.left_out))) if len(self.left_out) else batch


class Hearing(NamedTuple):
    named: list[Suspect]  # by `skip_rows`
    judged: list[tuple[Suspect, Verdict]]
    rows_below: dict[int, int]  # a suspect's line → the ordinary rows under it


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
        self.head, self.decimal, self.options, self.place = head, decimal, options, place
        sample = {name: cells.to_text(column).fill_null("").to_pylist() for name, column in head.columns.items()}
        self.sieve = Sieve.of(sample, numeric)
        if self.sieve.naming and self.sieve.naming not in self.sieve.categories:
            self.sieve = replace(self.sieve, recurring=_recurring(sample[self.sieve.naming], self._values(head)))
        self.left_out: list[LeftOut] | None = None  # until the rows are judged
        self.unlike_the_rest: set[int] = set()  # lines of the head that should not decide what a column holds
        self._parts: Sequence[Part] = ()
        self._ordinary = self._values(head)[~self.sieve.suspects(head)]
        self._ends: set[int] = set()
        self.usual = Usual.of(self._ordinary[1:-1] if len(self._ordinary) > 3 else self._ordinary)
        if not options.rows:
            self._try([head])
            self._ends = self._odd_end(head, on_top=True) | (self._odd_end(head, on_top=False) if is_all else set())
        self.unlike_the_rest = {row.line for row, verdict in self._hear([head]).judged if verdict not in KEPT}

    def sift(self, parts: Sequence[Part], tail: Batch, in_passing: bool = True) -> list[Part]:
        """`tail` holds the last rows. Without `in_passing`, only those and the first rows can start a search."""
        self._parts = parts
        if self.left_out is None:
            self._ends |= set() if self.options.rows else self._odd_end(tail, on_top=False)
            if self._ends or self.unlike_the_rest or self.options.skip_rows:
                self._judge_file()
        lines = np.array([row["line"] for row in self.left_out or []], int)
        sieve = self.sieve if in_passing and self.left_out is None and not self.options.rows else None
        return [Sifted(part, lines, sieve) for part in parts]

    def settle(self, evidence: Evidence) -> bool:
        """False says that rows were read which have now proved to be summaries."""
        if self.left_out is None and evidence.suspected:
            self._judge_file()
            return not self.left_out
        return True

    def _batches(self) -> Iterator[Batch]:
        columns = dict.fromkeys(self.sieve.figures, True) | dict.fromkeys(self.sieve.labels, False)
        return (batch for part in self._parts for batch in part.read(columns))

    def _judge_file(self) -> None:
        while not self.options.rows and self._try(self._batches()):
            pass
        named, judged, rows_below = self._hear(self._batches())
        if doubts := [(row, verdict) for row, verdict in judged if verdict not in (*KEPT, "summary")]:
            raise question(*doubts[0], int(self.head.lines[0]), rows_below, self.options, self.place)
        rows = sorted([*named, *(row for row, verdict in judged if verdict == "summary")], key=lambda row: row.line)
        self.left_out = [LeftOut(line=row.line, label=row.label) for row in rows]

    def _try(self, batches: Iterable[Batch]) -> bool:
        """Judge the first suspects, and suspect no more of a kind that proves ordinary. True if there was one."""
        case, _ = self._gather(batches, _TRIAL_SUSPECTS)
        if case is None or len(case.suspects) < _COMMON:
            return False
        judged = list(zip(case.suspects, judge(case, self.usual), strict=True))
        labels = Counter(row.label for row, verdict in judged if verdict == "category" and row.term)
        cleared = {label for label, count in labels.items() if count >= _COMMON} - self.sieve.cleared
        grounds = Counter(row.ground for row, verdict in judged if verdict == "data" and row.ground)
        telling = {row.ground for row, verdict in judged if verdict == "summary"} | {"term"}
        idle = {ground for ground, count in grounds.items() if count >= _COMMON} - telling
        before = self.sieve
        self.sieve = replace(before, cleared=before.cleared | cleared, grounds=before.grounds - idle)
        return self.sieve != before

    def _hear(self, batches: Iterable[Batch]) -> Hearing:
        case, named = self._gather(batches, MOST_SUSPECTS + 1)
        if case is None or not case.suspects:
            return Hearing(named, [], {})
        if len(case.suspects) > MOST_SUSPECTS:
            raise DataError(Message("rows.too_many", file=self.place.named, limit=MOST_SUSPECTS))
        rows_below = {row.line: rows for row, rows in zip(case.suspects, case.ordinary_rows_around()[1], strict=True)}
        return Hearing(named, list(zip(case.suspects, judge(case, self.usual), strict=True)), rows_below)

    def _gather(self, batches: Iterable[Batch], most: int) -> tuple[Case | None, list[Suspect]]:
        """Each suspect as a run of its own, between runs of ordinary rows. It stops at `most` suspects."""
        suspects: list[Suspect] = []
        named: list[Suspect] = []
        runs, at, count = [], [], 0
        for batch in batches:
            if (is_named := self._named(batch, self.options.skip_rows)).any():
                named += self.sieve.describe(batch, np.flatnonzero(is_named))
                batch = batch.take(np.flatnonzero(~is_named))
            if self.options.rows or not len(batch.lines):
                continue
            marked = self.sieve.suspects(batch) | np.isin(batch.lines, list(self._ends))
            rows = np.flatnonzero(marked & ~self._named(batch, self.options.keep_rows))[: most - len(suspects)]
            starts = np.setdiff1d(np.concatenate([[0], rows, rows + 1]), [len(marked)])
            runs.append(Runs.of(self._values(batch), self.usual.centre, starts))
            at.append(count + starts.searchsorted(rows))
            suspects += self.sieve.describe(batch, rows) if len(rows) else []
            count += len(starts)
            if len(suspects) >= most:
                break
        return Case(suspects, Runs.joined(runs), np.concatenate(at)) if runs else None, named

    def _named(self, batch: Batch, rows: list[int | str] | None) -> np.ndarray:
        return np.isin(batch.lines, lines_among(rows)) | has_label(batch, self.sieve.labels, labels_among(rows))

    def _values(self, batch: Batch) -> np.ndarray:
        columns = [
            cells.to_numbers(batch.columns[name], self.decimal(name), cells.MARKERS).values
            for name in self.sieve.figures
        ]
        return np.transpose(columns or [np.full(len(batch.lines), np.nan)])

    def _odd_end(self, batch: Batch, on_top: bool) -> set[int]:
        """The lines at one end of the table, as far as they differ from the rest in label, form or numbers."""
        inward = np.arange(len(batch.lines))[:: 1 if on_top else -1]
        marked, values = self.sieve.suspects(batch), self._values(batch)
        end = inward[: min(_END_ROWS, len(inward) - 1)]
        found = set()
        for depth, row in enumerate(self.sieve.describe(batch, end)):
            further = inward[depth + 1 :]
            others = values[further[~marked[further]]]
            is_termed = row.term and row.label not in self.sieve.cleared
            is_odd = marked[end[depth]] or is_termed or (row.has_gap and row.ground != "blank")
            if not is_odd and not _stands_out(values[end[depth]], others, is_whole_table=batch is self.head):
                break
            found.add(row.line)
        return found


def _recurring(names: list[str], values: np.ndarray) -> frozenset[str]:
    """Subtotals in any language: a name that repeats, with numbers above nearly all others each time."""
    repeated = {name for name, count in Counter(names).items() if name and count > 1}
    is_repeated = np.isin(names, list(repeated))
    if is_repeated.all() or not repeated:
        return frozenset()
    is_large = np.any(values > 1.5 * np.quantile(np.nan_to_num(values[~is_repeated]), 0.8, axis=0), axis=1)
    return frozenset(repeated - set(np.array(names)[~is_large].tolist()))


def _stands_out(row: np.ndarray, others: np.ndarray, is_whole_table: bool) -> bool:
    """Whether a row's numbers could be the sums or the means of a table that has these other rows."""
    filled = ~np.isnan(row) & (np.sum(~np.isnan(others), axis=0) > 1)
    row, others = row[filled], others[:, filled]
    if not len(row):
        return False
    low, high = np.nanmin(others, axis=0), np.nanmax(others, axis=0)
    is_sum = np.any((low >= 0) & (row > high) & (row >= 0.98 * np.nansum(others, axis=0)))
    is_outside = np.all(((row > high) | (row < low)) & (low < 0)) or np.sum(row > 2 * np.abs(high)) > len(row) / 2
    distance = np.abs(row - np.nanmean(others, axis=0))
    is_finer = np.any(steps(row) < Usual.of(others).step) and np.all((row >= low) & (row <= high))
    is_mean = len(row) > 2 and np.all(distance <= 0.2 * np.nanstd(others, axis=0) + 0.5 * steps(row) * is_whole_table)
    return bool(is_sum or is_outside or is_finer or is_mean)
