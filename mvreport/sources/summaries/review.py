"""The search for summary rows in one file, of any format and length. A file without any is read once."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from operator import add

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.question import Unanswered
from mvreport.sources import cells
from mvreport.sources.account import FileAccount, LeftOut
from mvreport.sources.options import Reading
from mvreport.sources.source import Batch, Evidence, Part, Place
from mvreport.sources.summaries.inspector import Inspector
from mvreport.sources.summaries.judge import Judge, Probes
from mvreport.sources.summaries.outline import Outline
from mvreport.sources.summaries.profile import Row, texts
from mvreport.sources.summaries.question import question
from mvreport.sources.summaries.verdicts import SETTLED, Verdict

MOST_CANDIDATES = 200_000  # each takes a few kB while the file is judged
# Shares of the first 1,000 rows that lie on one side of the file's median, and beyond its extremes, at the very most.
_BESIDE_MEDIAN, _BEYOND_EXTREME = 0.6, 0.01


@dataclass(frozen=True)
class InspectedPart:
    """A part of a file whose rows are not yet judged."""

    part: Part
    inspector: Inspector

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        for index, batch in enumerate(self.part.read(self.inspector.columns | columns)):
            evidence = batch.evidence + self.inspector.inspect(batch) + Evidence(parts=int(index == 0))
            yield Batch({name: batch.columns[name] for name in columns}, batch.lines, evidence)


@dataclass(frozen=True)
class PartWithout:
    part: Part
    lines: np.ndarray

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        for batch in self.part.read(columns):
            yield batch.take(np.flatnonzero(~np.isin(batch.lines, self.lines))) if len(self.lines) else batch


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
        self.place, self._head, self._is_all, self._stored = place, head, is_all, options.stored(place.file)
        self.left_out: list[LeftOut] | None = None  # until the rows are judged
        self._parts: Sequence[Part] = ()
        self._inspector = Inspector.of(head, numeric, decimal, options)
        self._in_head = self._inspector.inspect(head)
        self._judged_head = self._judge(self._in_head, partial(self._ranks, [head]), has_foot=is_all)
        # These lines of the head should not decide what a column holds.
        self.unlike_the_rest = {row["line"] for row in self._in_head.left_out}
        self.unlike_the_rest |= {row.line for row, verdict in self._judged_head if verdict != "data"}

    def sift(self, parts: Sequence[Part]) -> list[Part]:
        """The parts without their summaries, or, until those are known, parts that look for them."""
        self._parts = parts
        if self._stored and "more_totals" not in self._stored:
            self.left_out = self._stored["totals"]
        elif self._is_all:
            self._conclude(self._in_head, self._judged_head)
        elif self.unlike_the_rest:  # now, so that the run need not read all its columns twice
            self.settle(None)
        if self.left_out is None:
            return [InspectedPart(part, self._inspector) for part in parts]
        return [PartWithout(part, np.array([row["line"] for row in self.left_out], int)) for part in parts]

    def settle(self, evidence: Evidence | None) -> bool:
        """False says that rows were read which have now proved to be no data."""
        if self.left_out is not None:
            return True
        if evidence is None or evidence.parts < len(self._parts):
            evidence = reduce(add, map(self._inspector.inspect, self._batches()), Evidence())
        self._conclude(evidence, self._judge(evidence, self._ranks_in_file, has_foot=True))
        return not self.left_out

    def _batches(self) -> Iterator[Batch]:
        return (batch for part in self._parts for batch in part.read(self._inspector.columns))

    def _judge(
        self, evidence: Evidence, ranks: Callable[[Probes], np.ndarray], has_foot: bool
    ) -> list[tuple[Row, Verdict]]:
        if not evidence.outlines:
            return []
        outline = Outline.joined(sorted(evidence.outlines, key=lambda block: block.first_lines[0]))
        if len(outline.rows) > MOST_CANDIDATES:
            raise DataError(Message("rows.too_many", file=self.place.named, limit=MOST_CANDIDATES))
        cuts = [row["line"] for row in evidence.left_out]
        judge = Judge(outline, self._inspector.scale, cuts, evidence.kept, has_foot)
        return list(zip(outline.rows, judge.verdicts(ranks), strict=True))

    def _ranks(self, batches: Iterable[Batch], probes: Probes) -> np.ndarray:
        """For each probe, how many other rows have a lower, the same and a higher number in each column."""
        counts = np.zeros((3, *probes.values.shape))
        for batch in batches:
            others, is_counted = self._inspector.values(batch), ~np.isin(batch.lines, probes.left_out)
            for index, (own, line) in enumerate(zip(probes.values, probes.lines, strict=True)):
                signs = np.sign(others[is_counted & (batch.lines < line)] - own)
                counts[:, index] += [np.sum(signs == sign, axis=0) for sign in (-1, 0, 1)]
        return counts

    def _ranks_in_file(self, probes: Probes) -> np.ndarray:
        """This takes another reading, so no row is counted unless the first rows make a median or an extreme likely."""
        below, equal, above = counts = self._ranks([self._head], probes)
        count = below + equal + above
        is_central = np.all(np.maximum(below, above) <= _BESIDE_MEDIAN * count, axis=1)
        is_outer = np.all(np.minimum(below, above) <= _BEYOND_EXTREME * count, axis=1)
        is_likely = np.any((is_central | is_outer) & count.any(axis=1))
        return self._ranks(self._batches(), probes) if is_likely else np.zeros_like(counts)

    def _conclude(self, evidence: Evidence, judged: list[tuple[Row, Verdict]]) -> None:
        found = [*evidence.left_out, *(row.left_out for row, verdict in judged if verdict == "summary")]
        doubts = [row.left_out for row, verdict in judged if verdict not in SETTLED]
        if self._stored:
            found = _as_stored(self._stored, found, doubts)
        elif doubts:
            in_head = Counter(text for column in self._head.columns.values() for text in texts(column).to_pylist())
            raise Unanswered(question(judged, self.place, in_head, self._is_all))
        self.left_out = sorted(found, key=lambda row: row["line"])


def _as_stored(stored: FileAccount, found: list[LeftOut], doubts: list[LeftOut]) -> list[LeftOut]:
    """A stored run lists its first rows, and counts the rest. The count tells whether it left out the doubtful ones."""
    last = stored["totals"][-1]["line"]
    found, doubts = ([row for row in rows if row["line"] > last] for rows in (found, doubts))
    return [*stored["totals"], *found, *(doubts if len(found) < stored["more_totals"] else [])]
