"""The search for summary rows in one file, of any format and length. A file without any is read once."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from operator import add

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.sources import cells
from mvreport.sources.account import LeftOut
from mvreport.sources.numeric import to_numbers
from mvreport.sources.options import Reading, labels_among, lines_among
from mvreport.sources.source import Batch, Evidence, Part, Place
from mvreport.sources.summaries.matches import Scale
from mvreport.sources.summaries.outline import END_ROWS, joined, outline
from mvreport.sources.summaries.profile import Profile, Row, strings, texts
from mvreport.sources.summaries.rule import Judge, Verdict

MOST_CANDIDATES = 200_000  # each takes a few kB while the file is judged
_LONGEST_LABEL = 60


class Inspector:
    """Goes through each block as it is read, in any worker: finds the rows that are no data, and outlines the rest."""

    def __init__(
        self, head: Batch, numeric: Collection[str], decimal: Callable[[str], cells.Decimal], options: Reading
    ):
        self.profile, self.options, self.head = Profile(head, numeric), options, head.lines[-1]
        self.decimals = {name: decimal(name) for name in self.profile.figures}
        self.scale = Scale(self._values(head))
        read = self.profile.labels + self.profile.figures
        if labels_among(options.skip_rows) or labels_among(options.keep_rows):
            read += [name for name in head.columns if name not in numeric]
        self.columns = {name: name in numeric for name in read}

    def inspect(self, batch: Batch) -> Evidence:
        batch = Batch({name: batch.columns[name] for name in self.columns}, batch.lines)  # of what may be thousands
        is_kept, is_skipped = (self._is_named(batch, rows) for rows in (self.options.keep_rows, self.options.skip_rows))
        is_header = self.profile.repeated_headers(batch) & ~is_kept & (self.options.rows is None)
        cuts = batch.lines[is_header | is_skipped]
        left_out = [LeftOut(line=line, label="", is_header=True) for line in batch.lines[is_header].tolist()]
        if len(cuts):
            left_out += map(_left_out, self.profile.describe(batch.take(np.flatnonzero(is_skipped & ~is_header))))
        evidence = Evidence(left_out=left_out, kept=batch.lines[is_kept].tolist())
        rest = batch.take(np.flatnonzero(~is_header & ~is_skipped)) if len(cuts) else batch
        if len(rest.lines) and not self.options.rows:
            evidence.outlines = [outline(rest, self._values(rest), self.profile, self.scale, self.head, cuts)]
        return evidence

    def _values(self, batch: Batch) -> np.ndarray:
        """Rows × figures. A table without figures has one blank column."""
        columns = [to_numbers(batch.columns[name], mark, cells.MARKERS).values for name, mark in self.decimals.items()]
        return np.transpose(columns or [np.full(len(batch.lines), np.nan)])

    def _is_named(self, batch: Batch, rows: list[int | str] | None) -> np.ndarray:
        is_named, wanted = np.isin(batch.lines, lines_among(rows)), set(map(fold, labels_among(rows)))
        for column in batch.columns.values() if wanted else ():
            if not cells.is_numeric(column.type):
                distinct, index = cells.distinct(strings(column))
                is_named |= np.array([fold(text) in wanted for text in distinct.to_pylist()], bool)[index]
        return is_named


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
    lines: list[int]

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        for batch in self.part.read(columns):
            yield batch.take(np.flatnonzero(~np.isin(batch.lines, self.lines))) if self.lines else batch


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
        self._inspector = Inspector(head, numeric, decimal, options)
        self._in_head = self._inspector.inspect(head)
        self._judged_head = self._judge(self._in_head, has_foot=is_all)
        # These lines of the head should not decide what a column holds.
        self.unlike_the_rest = {row["line"] for row in self._in_head.left_out}
        self.unlike_the_rest |= {row.line for row, verdict in self._judged_head.items() if verdict != "data"}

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
        return [PartWithout(part, [row["line"] for row in self.left_out]) for part in parts]

    def settle(self, evidence: Evidence | None) -> bool:
        """Judges the rows. Returns False where some were read that have now proved to be no data."""
        if self.left_out is not None:
            return True
        if evidence is None or evidence.parts < len(self._parts):
            batches = (batch for part in self._parts for batch in part.read(self._inspector.columns))
            evidence = reduce(add, map(self._inspector.inspect, batches), Evidence())
        self._conclude(evidence, self._judge(evidence, has_foot=True))
        return not self.left_out

    def _judge(self, evidence: Evidence, has_foot: bool) -> dict[Row, Verdict]:
        if not evidence.outlines:
            return {}
        if len((whole := joined(evidence.outlines)).rows) > MOST_CANDIDATES:
            raise DataError(Message("rows.too_many", file=self.place.named, limit=MOST_CANDIDATES))
        cuts = [row["line"] for row in evidence.left_out]
        judge = Judge(whole, self._inspector.scale, cuts, evidence.kept, has_foot)
        return dict(zip(whole.rows, judge.verdicts(), strict=True))

    def _conclude(self, evidence: Evidence, judged: dict[Row, Verdict]) -> None:
        found = [*evidence.left_out, *(_left_out(row) for row, verdict in judged.items() if verdict == "summary")]
        doubts = [row for row, verdict in judged.items() if verdict not in ("data", "summary")]
        if stored := self._stored:
            # A stored run lists its first rows, and counts the rest. The count tells whether it left out the doubts.
            last = stored["totals"][-1]["line"]
            found = [row for row in found if row["line"] > last]
            found += [_left_out(row) for row in doubts if row.line > last and len(found) < stored["more_totals"]]
            found += stored["totals"]
        elif doubts:
            raise Unanswered(self._question(doubts[0], judged))
        self.left_out = sorted(found, key=lambda row: row["line"])

    def _question(self, first: Row, judged: dict[Row, Verdict]) -> Question:
        """Asks about one doubtful row and the others like it."""
        rows = [row for row, verdict in judged.items() if verdict == judged[first] and row.is_odd == first.is_odd]
        which = self._labels_or_lines(rows, judged)
        answers = [Answer(Message(f"rows.{how}", count=len(rows)), {f"{how}_rows": which}) for how in ("skip", "keep")]
        # `rows` makes every line above data, so it is no answer if a summary stands among them.
        above = [row for row in judged if row.line < first.line]
        is_clean = self.place.has_lines and all(judged[row] == "data" for row in above)
        if is_clean and 1 < len(judged) - len(above) <= min(END_ROWS, len(above)):
            answers.insert(0, Answer(Message("rows.end"), {"rows": [above[0].line, above[-1].line]}))
        places = [
            Message("rows.labelled", place=self.place.at(row.line), label=Person(row.label[:_LONGEST_LABEL]))
            if row.label
            else self.place.at(row.line)
            for row in rows
        ]
        return Question(Message(f"rows.{judged[first]}", count=len(rows)), answers, places)

    def _labels_or_lines(self, rows: list[Row], judged: dict[Row, Verdict]) -> list[str | int]:
        """A label goes on meaning the same rows in next week's file, but it must not take real rows along."""
        seen = Counter(text for column in self._head.columns.values() for text in texts(column).to_pylist())
        seen |= Counter(row.label for row in judged)
        seen -= Counter(row.label for row, verdict in judged.items() if verdict == "summary")
        doubted = Counter(word for row in rows for word in row.words)

        def name(row: Row) -> str | int:
            # A lone name in a long file may be shared with a row that was not looked at.
            known = (word for word in (row.label, *row.words) if row.claim or doubted[word] > 1 or self._is_all)
            return next((Person(word) for word in known if 2 * doubted[word] > seen[word]), row.line)

        return list(dict.fromkeys(map(name, rows)))


def _left_out(row: Row) -> LeftOut:
    return LeftOut(line=row.line, label=row.label)
