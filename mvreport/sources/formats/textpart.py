"""One block of delimited text, read by the fastest parser that can."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import is_among
from mvreport.sources import cells
from mvreport.sources.formats import records, spans
from mvreport.sources.grid import foot
from mvreport.sources.grid.layout import Layout
from mvreport.sources.grid.lines import Record, is_blank
from mvreport.sources.options import Reading, labels_among, lines_among
from mvreport.sources.source import Batch, Evidence, Place

_MARKERS = arrow.texts(cells.COMMON_MARKERS)
_CACHED_BYTES, _FEWEST_ROWS = 1 << 20, 4096  # in a piece


@dataclass(frozen=True)
class TextPart:
    path: Path
    span: spans.Span
    options: Reading
    separator: str
    layout: Layout
    place: Place
    typed: frozenset[str]  # columns that Arrow may parse as numbers

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        """Clean text is parsed by Arrow straight to numbers, typed text by Arrow to strings, ragged text by Python."""
        data, positions = self.span.read(self.path), self.place.positions
        wanted = sorted({self.layout.positions[0], *(positions[name] for name in columns)})
        numeric = set(self.layout.numeric) - {positions[name] for name, number in columns.items() if not number}
        numeric |= {positions[name] for name, number in columns.items() if number}
        numeric &= {positions[name] for name in self.typed}
        quotes = spans.quotes_in(data)
        parsed, lines, blank = None, spans.record_lines(data, quotes, self.span), 0
        if not spans.has_padded_quotes(data, quotes, self.separator):  # Arrow would keep those as part of the cell
            for typed in (numeric, set[int]()):
                parsed = parsed or self._with_arrow(data, wanted, typed, len(lines))
        if not parsed:
            rows, blank = self._with_python(data, self.span.line)
            parsed = {position: arrow.texts(row.at(position) for row in rows) for position in wanted}
            lines = np.array([row.number for row in rows], np.int64)
        elif (is_empty := empty_rows(parsed.values(), len(lines))).any():
            kept = self._not_blank(data, lines, is_empty)
            parsed = {position: arrow.take(column, kept) for position, column in parsed.items()}
            lines, blank = lines[kept], len(lines) - len(kept)
        # One word, such as 辞退, should slow its own column only.
        parsed |= {position: _typed(parsed[position]) for position in numeric & parsed.keys()}
        if len(lines) < self.span.lines:
            parsed = {position: _on_one_line(column) for position, column in parsed.items()}
        read = {name: parsed[positions[name]] for name in columns}
        yield Batch(read, lines - self.place.added_lines, Evidence(blank=blank))

    def _with_arrow(self, data: bytes, wanted: list[int], numeric: set[int], rows: int) -> dict[int, pa.Array] | None:
        unnamed = sorted(set(range(self.layout.positions[-1] + 1, self.layout.width)))
        # Arrow goes through a piece once for each column, so it should stay in the processor's cache.
        piece = max(_CACHED_BYTES, len(data) * _FEWEST_ROWS // max(rows, _FEWEST_ROWS) + 1)
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(data),
                pyarrow.csv.ReadOptions(
                    use_threads=False, block_size=piece, column_names=list(map(str, range(self.layout.width)))
                ),
                pyarrow.csv.ParseOptions(
                    delimiter=self.separator, newlines_in_values=rows < self.span.lines, ignore_empty_lines=False
                ),
                pyarrow.csv.ConvertOptions(
                    column_types={str(p): pa.float64() if p in numeric else pa.string() for p in wanted + unnamed},
                    include_columns=list(map(str, wanted + unnamed)),
                    null_values=cells.COMMON_MARKERS,
                ),
            )
        except pa.ArrowInvalid:
            return None
        if table.num_rows != rows:  # a quote inside a cell has upset the count of lines
            return None
        parsed = dict(zip(map(int, table.column_names), table.combine_chunks().to_batches()[0].columns, strict=True))
        return parsed if all(_is_empty(parsed.pop(position)).all() for position in unnamed) else None

    def _not_blank(self, data: bytes, lines: np.ndarray, is_empty: np.ndarray) -> np.ndarray:
        """The rows that are not blank. Any whose wanted cells are empty is read again whole, with its neighbours."""
        is_near = np.convolve(is_empty, [True] * 3)[1:-1]
        starts = np.append(np.append(0, spans.feeds_in(data) + 1)[lines - self.span.line], len(data))
        found = []
        for first, end in np.flatnonzero(np.diff(is_near, prepend=False, append=False)).reshape(-1, 2):
            rows, _ = self._with_python(data[starts[first] : starts[end]], int(lines[first]))
            found += [row.number for row in rows]
        return np.flatnonzero(~is_near | np.isin(lines, found))

    def _with_python(self, data: bytes, first_line: int) -> tuple[list[Record], int]:
        """The rows, and how many lines were blank."""
        rows: list[Record] = []
        blank, needed = 0, self.layout.positions[-1] + 1
        for line in records.in_bytes(data, first_line, self.separator, self.place):
            if is_blank(line.cells):
                blank += 1
                continue
            is_title = rows and not line.follows(rows[-1]) and self._is_title(line)
            is_ragged = len(line.cells) < needed or any(map(str.strip, line.cells[needed:]))
            if is_title and not self._is_spoken_for(line):
                raise foot.unclear_end(self.place, line.number, self.layout, rows[-1].last)
            if is_ragged and not self._is_spoken_for(line):
                where = self.place.at(line.number)
                raise DataError(Message("text.ragged", place=where, header=needed, row=len(line.cells)))
            rows.append(line)
        return rows, blank

    def _is_title(self, line: Record) -> bool:
        """A lone word after a blank line starts something else, such as a second table."""
        is_lone = len(line.filled) == 1 and len(self.layout.positions) > 2
        return is_lone and self.place.has_lines and not self.options.rows and not cells.is_number(line.filled[0])

    def _is_spoken_for(self, line: Record) -> bool:
        """A summary may stop short, and a line that an option names may be anything."""
        named = [*(self.options.skip_rows or []), *(self.options.keep_rows or [])]
        if line.number in lines_among(named) or is_among(line.filled[0], labels_among(named)):
            return True
        return len(line.cells) <= self.layout.width and not self.options.rows and foot.is_summary_label(line)


def empty_rows(columns: Iterable[pa.Array], rows: int) -> np.ndarray:
    empty = np.ones(rows, bool)
    for column in sorted(columns, key=lambda column: pa.types.is_string(column.type)):  # numbers are quicker to ask
        empty &= _is_empty(column)
        if not empty.any():
            break
    return empty


def _is_empty(column: pa.Array) -> np.ndarray:
    if pa.types.is_string(column.type):
        return ~arrow.to_numpy(pc.not_equal(pc.utf8_trim(column, " \t\u3000\xa0-=_:+"), arrow.constant("")))
    return arrow.to_numpy(column.is_null())


def _typed(column: pa.Array) -> pa.Array:
    """The column as numbers, if the parser would have taken every cell for one or for a gap."""
    if pa.types.is_string(column.type):
        with suppress(pa.ArrowInvalid):
            for tried in (column[:100], column):  # a few first, since each cell that fails is slow
                numbers = pc.if_else(pc.is_in(tried, _MARKERS), pa.NA, tried).cast(pa.float64())
            return numbers
    return column


def _on_one_line(text: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(text, r"\r\n|\r|\n", " ") if pa.types.is_string(text.type) else text
