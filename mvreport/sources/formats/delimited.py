"""Delimited text. Workbooks, and the start of JSON Lines, are rewritten as this, so tables are found in one way."""

import re
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np

from mvreport.core import arrow
from mvreport.core.names import is_among
from mvreport.sources import account, cells
from mvreport.sources.account import FileAccount, LeftOut
from mvreport.sources.formats import records, spans
from mvreport.sources.formats.textpart import TextPart
from mvreport.sources.grid.foot import find_notes
from mvreport.sources.grid.heading import MOST_TITLE_LINES
from mvreport.sources.grid.layout import find_layout
from mvreport.sources.grid.lines import Record, is_blank
from mvreport.sources.header import check_width
from mvreport.sources.options import Reading, labels_among, lines_among
from mvreport.sources.source import SAMPLE_ROWS, Batch, Evidence, Part, Place
from mvreport.sources.summaries.profile import columns_of_interest
from mvreport.sources.summaries.review import Review

_SAMPLE_CELLS = 30_000
_TAIL_BYTES = 16 << 10


class Delimited:
    def __init__(self, path: Path, separator: str, options: Reading, place: Place, origin: FileAccount) -> None:
        """`path` is UTF-8, and `origin` says what it was made from."""
        self.path, self.separator, self.origin = path, separator, origin
        self.options = options.model_copy(update={"separator": separator})
        self.skipped = Counter[str]()
        head, is_all = self._head(place)
        self.layout = find_layout(head, self.options, place)
        self.header, self.labels = self.layout.header, self.layout.labels
        self.place = replace(place, positions=dict(zip(self.header.names, self.layout.positions, strict=True)))
        self._numeric = {name for name, position in self.place.positions.items() if position in self.layout.numeric}
        self.weight: str | None = None
        self._notes: list[Record] = []
        self._last_line = 0

        body = [line for line in head if line.number >= self.layout.first_line]
        rows = self._rows(body, self._find_notes(body) if is_all else [])
        self._decimals = self._find_decimals(rows)
        # Arrow would take 1.234 for a fraction whatever the file's decimal mark is.
        self._typed = frozenset(name for name, mark in self._decimals.items() if mark == ".")
        self._review = Review(self._batch(rows), self._numeric, self.decimal, options, self.place, is_all)
        self._sample = [row for row in rows if row.number - place.added_lines not in self._review.unlike_the_rest]
        self._samples: dict[str, list[str]] = {}  # by column, as they are asked for

    def _head(self, place: Place) -> tuple[list[Record], bool]:
        """The titles, the header and the first rows; and whether the data end there."""
        first, last = self.options.rows or (max(self.options.header or [0]), None)
        head: list[Record] = []
        rows = size = 0
        for line in records.in_file(self.path, self.separator, place):
            if last and line.number > last:
                break
            check_width(len(line.cells), place.named)
            if line.number >= first:
                rows, size = rows + bool(line.filled), size + len(line.filled)
            if line.number >= first or line.number <= MOST_TITLE_LINES or line.number in (self.options.header or ()):
                head.append(line)
            if rows > SAMPLE_ROWS or (size > _SAMPLE_CELLS and rows > MOST_TITLE_LINES):
                return head, False
        return head, True

    def _find_notes(self, tail: list[Record]) -> list[Record]:
        if self.options.rows or not self.place.has_lines:
            return []
        if stored := self.options.stored(self.place.file):
            return [line for line in tail if line.number > stored["rows"][1] and not is_blank(line.cells)]
        named = [*(self.options.keep_rows or []), *(self.options.skip_rows or [])]
        lines, labels = lines_among(named), labels_among(named)
        spoken_for = [row.number for row in tail if row.number in lines or is_among(row.at(0), labels)]
        return find_notes(tail, max(spoken_for, default=0), self.layout, self.place)

    @staticmethod
    def _rows(lines: list[Record], notes: list[Record]) -> list[Record]:
        return [line for line in lines if not is_blank(line.cells) and not (notes and line.number >= notes[0].number)]

    def _batch(self, rows: list[Record]) -> Batch:
        positions = {name: self.place.positions[name] for name in columns_of_interest(self.header.names, self._numeric)}
        columns = {name: arrow.texts(row.at(at) for row in rows) for name, at in positions.items()}
        return Batch(columns, np.array([row.number - self.place.added_lines for row in rows], int))

    def _find_decimals(self, rows: list[Record]) -> dict[str, cells.Decimal]:
        """A column's own cells decide, then the rest of the file, then what is usual for such a file."""
        if self.options.decimal:
            return dict.fromkeys(self.header.names, self.options.decimal)
        votes = {
            name: cells.decimal_votes([row.at(position) for row in rows]) if name in self._numeric else 0
            for name, position in self.place.positions.items()
        }
        is_japanese = re.search("[\u3040-\u9fff]", "".join(self.header.names)) and self.separator != ";"
        usual: cells.Decimal = "." if self.separator == "," or is_japanese else "?"
        overall = sum(votes.values())
        votes = {name: vote or overall for name, vote in votes.items()}
        return {name: "." if vote > 0 else "," if vote < 0 else usual for name, vote in votes.items()}

    @property
    def has_summaries(self) -> bool:
        """Whether any of its first rows may be no data."""
        return bool(self._review.unlike_the_rest)

    def sample(self, column: str) -> list[str]:
        if column not in self._samples:
            self._samples[column] = [row.at(self.place.positions[column]) for row in self._sample]
        return self._samples[column]

    def decimal(self, column: str) -> cells.Decimal:
        return self._decimals[column]

    def parts(self, block_size: int) -> list[Part]:
        first = self.layout.first_line
        start = spans.line_offset(self.path, first)
        end = spans.line_offset(self.path, self.options.rows[1] + 1) if self.options.rows else self.path.stat().st_size
        cuts = list(spans.cut(self.path, start, end, first, block_size, self.separator, self.place))
        tail = self._tail(cuts)
        lines = list(records.in_bytes(tail.read(self.path), tail.line, self.separator, self.place))
        self._notes = self._find_notes(lines)
        if self._notes:
            end = spans.line_offset(self.path, self._notes[0].number, tail.start, tail.line)
            cuts = [span for span in cuts if span.start < end]
            cuts[-1] = cuts[-1]._replace(end=end, lines=self._notes[0].number - cuts[-1].line)
        self._last_line = cuts[-1].line + cuts[-1].lines - 1
        parts = [
            TextPart(self.path, cut, self.options, self.separator, self.layout, self.place, self._typed) for cut in cuts
        ]
        return self._review.sift(parts)

    def _tail(self, cuts: list[spans.Span]) -> spans.Span:
        end = cuts[-1].end
        near = next((span for span in reversed(cuts) if span.start <= end - 2 * _TAIL_BYTES), cuts[0])
        last = list(spans.cut(self.path, near.start, end, near.line, _TAIL_BYTES, self.separator, self.place))[-3:]
        return last[0]._replace(end=end)

    def settle(self, evidence: Evidence | None) -> bool:
        is_settled = self._review.settle(evidence)
        blank = evidence.blank if evidence else 0
        self.skipped = +Counter(blank=blank, note=len(self._notes), total=len(self._review.left_out or []))
        return is_settled

    def account(self) -> FileAccount:
        record = account.with_left_out(
            self.origin,
            self._review.left_out or [],
            [LeftOut(line=line.number, label=line.filled[0]) for line in self._notes],
        )
        record["header"] = list(self.layout.header_lines)
        record["decimal"] = "," if "," in self._decimals.values() else "."
        record["rows"] = [self.layout.first_line, self._last_line]
        if self.layout.described_on:
            record["described_on"] = list(self.layout.described_on)
        return record
