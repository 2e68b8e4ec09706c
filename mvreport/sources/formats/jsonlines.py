"""JSON Lines. Keys may come in any order and be absent from some lines.

The columns are known only at the end of the file, so all of it is parsed on opening, and kept in Arrow files. Its first
lines are also rewritten as CSV, so that the table is recognised as any other is.
"""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources import cells
from mvreport.sources.account import FileAccount
from mvreport.sources.formats import jsoncells
from mvreport.sources.formats.delimited import Delimited
from mvreport.sources.formats.spans import Span
from mvreport.sources.header import check_width
from mvreport.sources.options import Reading
from mvreport.sources.source import SAMPLE_ROWS, Batch, Evidence, Part, Place

_MOST_BYTES, _MOST_CELLS = 8 << 20, 1 << 20  # of a chunk


@dataclass(frozen=True)
class Chunk:
    """Some lines of the file, and where their cells are kept."""

    path: Path
    span: Span
    place: Place
    parsed: Path
    lines: np.ndarray | None  # of its rows, unless every line is one

    def table(self, as_written: bool) -> pa.Table:
        if as_written:
            return jsoncells.as_written(self.span.read(self.path), self.span.line, self.place)[0]
        with pa.OSFile(str(self.parsed)) as file:
            return pa.ipc.open_file(file).read_all()


@dataclass(frozen=True)
class JsonPart:
    chunk: Chunk
    keys: dict[str, str]  # by column
    typed: frozenset[str]  # columns that may be given as numbers

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        table, span = self.chunk.table(as_written=False), self.chunk.span
        fractions = {field.name for field in table.schema if pa.types.is_floating(field.type)}
        numbers = {name for name, is_number in columns.items() if is_number and name in self.typed}
        if any(self.keys[name] in fractions for name in columns.keys() - numbers):  # as a label, 1.10 is not 1.1
            table = self.chunk.table(as_written=True)
        lines = span.line + np.arange(span.lines) if self.chunk.lines is None else self.chunk.lines
        found, read = dict(zip(table.column_names, table.columns, strict=True)), {}
        for name in columns:
            column = found[self.keys[name]].combine_chunks() if self.keys[name] in found else pa.nulls(len(lines))
            is_typed = name in numbers and cells.is_numeric(column.type)
            read[name] = column if is_typed else column.cast(pa.string()).fill_null(arrow.constant(""))
        yield Batch(read, lines, Evidence(blank=span.lines - len(lines)))


class JsonLines(Delimited):
    def __init__(self, path: Path, encoding: str, options: Reading, scratch: Path, shown: str) -> None:
        self._chunks, keys = _parse(path, scratch, Place(shown))
        if not keys:
            raise DataError(Message("file.empty", file=shown))
        _write_head(path, keys, copy := scratch.with_suffix(".csv"), Place(shown))
        origin = FileAccount(path=shown, format="jsonl", totals=[], encoding=encoding)
        place = Place(shown, added_lines=1, has_lines=False)
        super().__init__(copy, ",", options.model_copy(update={"header": [1], "rows": None}), place, origin)
        self._keys = {name: keys[position] for name, position in self.place.positions.items()}
        self._last_line = sum(chunk.span.lines for chunk in self._chunks) + place.added_lines

    def parts(self, block_size: int) -> list[Part]:
        return self._review.sift([JsonPart(chunk, self._keys, self._typed) for chunk in self._chunks])


def _parse(path: Path, scratch: Path, place: Place) -> tuple[list[Chunk], list[str]]:
    """The chunks, and every key in the order in which they first come."""
    chunks: list[Chunk] = []
    keys: dict[str, None] = {}
    start, line = 0, 1
    with path.open("rb") as file:
        for waiting in iter(lambda: file.readlines(_MOST_BYTES), []):
            while waiting:
                count = _MOST_CELLS // len(keys) if keys else SAMPLE_ROWS
                own, waiting = waiting[:count], waiting[count:]
                data, lines = b"".join(own), None
                if (table := jsoncells.typed(data, own)) is None:
                    table, lines = jsoncells.as_written(data, line, place)
                keys |= dict.fromkeys(table.column_names)
                check_width(len(keys), place.named)
                parsed = scratch.with_suffix(f".{len(chunks)}.arrow")
                with pa.ipc.new_file(str(parsed), table.schema) as target:
                    target.write_table(table)
                chunks.append(Chunk(path, Span(start, start + len(data), line, len(own)), place, parsed, lines))
                start, line = start + len(data), line + len(own)
    return chunks, list(keys)


def _write_head(path: Path, keys: list[str], copy: Path, place: Place) -> None:
    """More rows than a sample takes, so that it does not pass for the whole file."""
    with path.open("rb") as source, copy.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer, rows = csv.writer(file, lineterminator="\n"), 0
        writer.writerow(map(jsoncells.text, keys))
        for record in jsoncells.records(source, 1, place):
            writer.writerow(row := [record.get(key, "") for key in keys])
            if (rows := rows + any(map(str.strip, row))) > SAMPLE_ROWS:
                break
