"""Delimited text. Workbooks and JSON Lines are rewritten as this, so tables are found and read in one way."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path
from typing import Any, cast

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from mvreport.core.errors import DataError
from mvreport.sources import cells
from mvreport.sources.account import FileAccount
from mvreport.sources.formats import decode, spans
from mvreport.sources.grid import summaries
from mvreport.sources.grid.layout import MOST_TITLE_LINES, Layout, Line, find_layout, is_blank
from mvreport.sources.header import check_width
from mvreport.sources.options import Reading
from mvreport.sources.source import MOST_CELL_LENGTH, SAMPLE_ROWS, Batch, Place

_SAMPLE_CELLS = 30_000
_TAIL_BYTES = 16 << 10


class Delimited:
    def __init__(self, path: Path, options: Reading, place: Place, how: dict[str, Any], whole: bool = False) -> None:
        """`path` is UTF-8. `whole` says that every line under the header is data, as when `rows` is given."""
        self.path, self.options, self.whole = path, options, whole or bool(options.rows)
        self.separator = options.separator or _sniff(path, str(place))
        self.skipped = Counter[str]()
        self.labels: dict[str, str] = {}
        head = self._head(place)
        self.layout = find_layout(head, options, str(place))
        self.header = self.layout.header
        self.place = replace(place, positions=dict(zip(self.header.names, self.layout.positions, strict=True)))
        body = [line for line in head if line.number >= self.layout.first_line]
        if len(body) > 2:  # the last lines may be notes; in a longer file the sample ends before them anyway
            foot = [] if self.whole or not self._ended else summaries.find_foot(body, self.layout, str(place))
            body = [line for line in body if not foot or line.number < foot[0][0]]
        self._sample = {name: [line.at(p) for line in body] for name, p in self.place.positions.items()}
        self._decimals = self._find_decimals()
        self.how = how | {"header": self.layout.header_lines, "decimal": "," if "," in self._decimals.values() else "."}
        if "encoding" in how and how["format"] == "text":
            self.how["separator"] = self.separator

    def _head(self, place: Place) -> list[Line]:
        start = self.options.rows[0] if self.options.rows else max(self.options.header or [0])
        head: list[Line] = []
        rows = size = 0
        self._ended = False
        with self.path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
            for line in _records(_bounded_lines(file), 1, self.separator, place):
                if self.options.rows and line.number > self.options.rows[1]:
                    return head
                check_width(len(line.cells), str(place))
                if line.number >= start:
                    rows, size = rows + bool(line.filled), size + len(line.filled)
                if (
                    line.number >= start
                    or line.number <= MOST_TITLE_LINES
                    or line.number in (self.options.header or ())
                ):
                    head.append(line)
                if rows > SAMPLE_ROWS or (size > _SAMPLE_CELLS and rows > MOST_TITLE_LINES):
                    return head
        self._ended = True
        return head

    def _find_decimals(self) -> dict[str, cells.Decimal]:
        """A column's own cells decide, then the rest of the file, then what is usual for such a file."""
        if self.options.decimal:
            return dict.fromkeys(self._sample, self.options.decimal)
        numeric = set(self.layout.numeric)
        votes = {
            name: cells.decimal_votes(sample) if self.place.positions[name] in numeric else 0
            for name, sample in self._sample.items()
        }
        japanese = re.search("[\u3040-\u9fff]", "".join(self.header.names))
        usual: cells.Decimal = "." if self.separator == "," or (japanese and self.separator != ";") else "?"
        overall = sum(votes.values())
        return {name: usual if not (v := vote or overall) else "." if v > 0 else "," for name, vote in votes.items()}

    def sample(self, column: str) -> list[str]:
        return self._sample[column]

    def decimal(self, column: str) -> cells.Decimal:
        return self._decimals[column]

    def parts(self, block_size: int) -> list["TextPart"]:
        first, shown = self.layout.first_line, str(self.place)
        start = spans.line_offset(self.path, first)
        end = spans.line_offset(self.path, self.options.rows[1] + 1) if self.options.rows else self.path.stat().st_size
        cuts = list(spans.cut(self.path, start, end, first, block_size, self.separator, shown))
        foot = []
        if not self.whole:
            near = next((span for span in reversed(cuts) if span.start <= end - 2 * _TAIL_BYTES), cuts[0])
            tail = list(spans.cut(self.path, near.start, end, near.line, _TAIL_BYTES, self.separator, shown))[-3:][0]
            lines = _parse(tail._replace(end=end).read(self.path), tail.line, self.separator, self.place)
            if foot := summaries.find_foot(list(lines), self.layout, shown):
                end = spans.line_offset(self.path, foot[0][0], tail.start, tail.line)
                cuts = [span for span in cuts if span.start < end]
                cuts[-1] = cuts[-1]._replace(end=end, lines=foot[0][0] - cuts[-1].line)
        self.how |= {"rows": (first, cuts[-1].line + cuts[-1].lines - 1), "foot": foot}
        # Arrow would take 1.234 for a fraction whatever the file's decimal mark is.
        typed = frozenset(name for name, mark in self._decimals.items() if mark == ".")
        return [TextPart(self.path, span, self.separator, self.layout, self.place, typed, self.whole) for span in cuts]

    def settle(self, evidence: list[tuple[int, str, str]] | None) -> bool:
        left_out = [*(evidence or []), *self.how.pop("foot")]
        self.skipped = Counter(reason for _, reason, _ in left_out)
        self.how["totals"] = [{"line": n, "label": label[:40]} for n, reason, label in left_out if reason == "total"]
        return True

    def account(self) -> FileAccount:
        return cast(FileAccount, {"path": self.place.file} | self.how)


@dataclass(frozen=True)
class TextPart:
    path: Path
    span: spans.Span
    separator: str
    layout: Layout
    place: Place
    typed: frozenset[str]  # columns that Arrow may parse as numbers
    whole: bool

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        """Clean text is parsed by Arrow straight to numbers, typed text by Arrow to strings, ragged text by Python."""
        data, positions = self.span.read(self.path), self.place.positions
        wanted = sorted({*(positions[name] for name in columns), *self.layout.label_positions})
        numeric = set(self.layout.numeric) - {positions[name] for name, number in columns.items() if not number}
        numeric |= {positions[name] for name, number in columns.items() if number}
        numeric &= {positions[name] for name in self.typed}
        parsed, lines = None, spans.record_lines(data, self.span)
        for typed in (numeric, set[int]()):
            parsed = parsed or self._with_arrow(data, wanted, typed, len(lines))
        skipped: list[tuple[int, str, str]] = []
        if not parsed:
            parsed, lines, skipped = self._with_python(data, wanted)
        if len(lines) < self.span.lines:
            parsed = {position: _on_one_line(column) for position, column in parsed.items()}
        totals = {} if self.whole else _summaries(parsed, self.layout)
        if totals:
            skipped += [(int(lines[row]), "total", label) for row, label in totals.items()]
            keep = np.setdiff1d(np.arange(len(lines)), list(totals))
            parsed, lines = {position: column.take(keep) for position, column in parsed.items()}, lines[keep]
        shift = self.place.added_lines
        skipped = [(line - shift, reason, label) for line, reason, label in skipped]
        yield Batch({name: parsed[positions[name]] for name in columns}, lines - shift, skipped)

    def _with_arrow(self, data: bytes, wanted: list[int], numeric: set[int], rows: int) -> dict[int, pa.Array] | None:
        unnamed = sorted(set(range(self.layout.positions[-1] + 1, self.layout.width)))
        if b'"' in data and f'{self.separator} "'.encode() in data:
            return None
        try:
            table = pyarrow.csv.read_csv(
                pa.BufferReader(data),
                pyarrow.csv.ReadOptions(
                    use_threads=False, block_size=1 << 20, column_names=list(map(str, range(self.layout.width)))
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
        parsed = {
            int(name): column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
            for name, column in zip(table.column_names, table.columns, strict=True)
        }
        if any(not _is_empty(parsed.pop(position)).all() for position in unnamed):
            return None
        # Only the whole line can tell a blank row from one whose wanted cells are all missing.
        empty = np.ones(table.num_rows, bool)
        for position in sorted(wanted, key=lambda position: position not in numeric):
            empty &= _is_empty(parsed[position])
            if not empty.any():
                return parsed
        return None

    def _with_python(
        self, data: bytes, wanted: list[int]
    ) -> tuple[dict[int, pa.Array], np.ndarray, list[tuple[int, str, str]]]:
        rows: list[Line] = []
        skipped, needed = [], self.layout.positions[-1] + 1
        for line in _parse(data, self.span.line, self.separator, self.place):
            if is_blank(line.cells):
                skipped.append((line.number, "blank", ""))
            elif rows and self._is_title(line, after_gap=bool(skipped) and skipped[-1][0] == line.number - 1):
                raise summaries.unclear_end(str(self.place.at(line.number)), self.layout, rows[-1].number)
            elif len(line.cells) < needed or any(map(str.strip, line.cells[needed:])):
                raise DataError(
                    f"{self.place.at(line.number)}: the header has {needed} cells, but this row has {len(line.cells)}. "
                    "The file may be cut short, or a separator may be missing or need quotes. "
                    "If the row is not data, set `header` and `rows`; if the cells are split wrongly, `separator`."
                )
            else:
                rows.append(line)
        parsed = {position: pa.array([line.cells[position] for line in rows], pa.string()) for position in wanted}
        return parsed, np.array([line.number for line in rows], np.int64), skipped

    def _is_title(self, line: Line, after_gap: bool) -> bool:
        """A lone word after a blank line starts something else, such as a second table."""
        is_lone = after_gap and not self.whole and len(line.filled) == 1 and len(self.layout.positions) > 2
        return is_lone and not cells.is_number(line.filled[0])


def _is_empty(column: pa.Array) -> np.ndarray:
    if pa.types.is_string(column.type):
        return pc.equal(pc.utf8_trim(column, " \t\u3000\xa0-=_:+"), "").to_numpy(zero_copy_only=False)
    return column.is_null().to_numpy(zero_copy_only=False)


def _summaries(parsed: dict[int, pa.Array], layout: Layout) -> dict[int, str]:
    found: dict[int, str] = {}
    for column in (parsed[position] for position in layout.label_positions):
        if not pa.types.is_string(column.type) or not len(column):
            continue
        raw = (column.buffers()[2] or pa.py_buffer(b"")).to_pybytes()
        if hints := [hint for hint in summaries.HINTS if hint.encode() in raw]:
            hinted = pc.match_substring_regex(column, "|".join(hints)).to_numpy(zero_copy_only=False)
            first = parsed[layout.positions[0]]
            rows = np.flatnonzero(hinted if column is first else hinted & _is_empty(first))  # a label leads its row
            texts = zip(rows.tolist(), map(str.strip, column.take(rows).to_pylist()), strict=True)
            found |= {row: text for row, text in texts if summaries.is_summary(text, layout)}
    return found


def _on_one_line(text: pa.Array) -> pa.Array:
    return pc.replace_substring_regex(text, r"\r\n|\r|\n", " ") if pa.types.is_string(text.type) else text


def _parse(data: bytes, first: int, separator: str, place: Place) -> Iterator[Line]:
    return _records(io.StringIO(data.decode(errors="surrogateescape"), newline=""), first, separator, place)


def _records(text: Iterable[str], first: int, separator: str, place: Place) -> Iterator[Line]:
    number, ended = first, False

    def checked() -> Iterator[str]:
        nonlocal ended
        for line in text:
            if "\0" in line:
                raise DataError(f"{place.at(number)}: this is binary data, not text.")
            if not line.isascii() and re.search("[\udc80-\udcff]", line):
                raise decode.undecodable(str(place.at(number)), "UTF-8")
            yield line
        ended = True

    reader = csv.reader(checked(), delimiter=separator, skipinitialspace=separator != " ")
    try:
        for row in reader:
            if ended:  # the reader looks past the last line only while a quote is open
                raise DataError(f"{place.at(number)}: a quote opens here and never closes. Is the file cut short?")
            yield Line(number, row)
            number = first + reader.line_num
    except csv.Error as error:
        raise DataError(
            f"{place.at(number)}: a cell is longer than the limit of {MOST_CELL_LENGTH:,} characters. "
            "Is a closing quote missing?"
        ) from error


def _bounded_lines(file: io.TextIOWrapper) -> Iterator[str]:
    return iter(lambda: file.readline(spans.MOST_RECORD_BYTES), "")


def _sniff(path: Path, shown: str) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        sample = "".join(islice(io.StringIO(file.read(16 << 10)), 60))
    if declared := re.match(r'"?sep=([,;\t|])"?\n', sample):  # Excel's own hint
        return declared[1]
    present = [mark for mark, _ in Counter(re.findall(r"[,;\t|]", sample)).most_common()]
    if len(present) < 2:  # nothing to choose between, and the detector is slow to import
        return present[0] if present else ","
    import clevercsv

    dialect = clevercsv.Detector().detect(sample[: sample.rfind("\n") + 1] or sample, delimiters=present)
    if dialect is None:
        raise DataError(f"{shown}: the separator could be any of {present}. Set `separator`.")
    return str(dialect.delimiter or ",")
