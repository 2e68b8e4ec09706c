"""Copies of a loaded table that outlive the run: the extract that a handoff needs, and the key to the pseudonyms."""

import tempfile
from bisect import bisect_left
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain, pairwise
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.core import arrow
from mvreport.prepare.table import Piece, Rows, Table

# Samples are drawn by row number, so a replay needs the run's, with the gaps that dropped rows left.
ROW_NUMBERS = "(row number)"
_SORTED_AT_ONCE = 1 << 20  # rows, which bounds the memory
_BASE32 = "234567ABCDEFGHIJKLMNOPQRSTUVWXYZ"  # a pseudonym's digits, as text sorts


def as_written(column: str) -> str:
    """An extract's name for the labels of a column that is used as numbers too."""
    return f"{column} (as written)"


@dataclass(frozen=True)
class Extract:
    """The rows as the stages saw them, with these columns only. Ids are pseudonyms in an anonymised run."""

    id: str
    name: str | None
    numeric: list[str]
    text: list[str]
    written: list[str]
    blank: Collection[str]  # the results name these columns, but no stage reads their values

    def write(self, table: Table, path: Path) -> None:
        is_numbered = _is_numbered_in_order(table)
        _write((self._part(Rows(table.schema, block), is_numbered) for block in table.blocks), path)

    def _part(self, rows: Rows, is_numbered: bool) -> pa.Table:
        values = {self.id: rows.ids}
        if self.name and not rows.schema.anonymous:
            values[self.name] = rows.field("name")
        values |= dict(zip(self.numeric, rows.numbers(self.numeric), strict=True))
        values |= {column: rows.labels(column) for column in self.text if column not in values}
        values |= {as_written(column): rows.labels(column) for column in self.written if column not in self.blank}
        values |= dict.fromkeys(self.blank, pa.nulls(len(rows), pa.float64()))
        values |= rows.withdrawal_flags(set(self.numeric).difference(self.blank))
        return arrow.table(values if is_numbered else values | {ROW_NUMBERS: rows.row_numbers})


def _is_numbered_in_order(table: Table) -> bool:
    start = 1
    for rows in map(table.schema.rows, table.blocks):
        if not np.array_equal(rows.row_numbers, start + np.arange(len(rows))):
            return False
        start += len(rows)
    return True


def rewrite(table: Table, fields_of: Callable[[Piece], Mapping[str, pa.Array]]) -> None:
    """Replace some of the fields that each piece of a loaded table has on disk."""
    for piece in chain.from_iterable(table.blocks):
        fields, path = fields_of(piece), Path(f"{piece.stem}.arrow")
        rest = pa.ipc.open_file(path.read_bytes()).read_all()  # not mapped, since it is written again
        for name, values in fields.items():
            rest = rest.set_column(rest.column_names.index(name), name, values)
        with pa.ipc.new_file(str(path), rest.schema) as file:
            file.write_table(rest)


def renumber(table: Table) -> None:
    """Give a loaded extract the row numbers of its run."""

    def numbers(piece: Piece) -> dict[str, pa.Array]:
        stored = table.schema.rows((piece,)).numbers([ROW_NUMBERS])[0].astype(np.int64)
        return {"row": arrow.array(stored - piece.rows_before)}

    rewrite(table, numbers)


def write_unordered(extract: Path, path: Path) -> None:
    """Copy an anonymised extract without the input's order, which gives people away to whoever has the list of ids."""
    with pq.ParquetFile(extract) as file:
        columns = [name for name in file.schema_arrow.names if name != ROW_NUMBERS]
        parts = (file.read_row_group(index, columns) for index in range(file.num_row_groups))
        _write(in_pseudonym_order(parts, file.metadata.num_rows, path.parent), path)


def in_pseudonym_order(parts: Iterable[pa.Table], rows: int, scratch: Path) -> Iterator[pa.Table]:
    """Sort by the first column in flat memory. Pseudonyms are evenly spread, so their ranges are of like size."""
    prefixes = [f"P-{first}{second}" for first in _BASE32 for second in _BASE32]
    starts = prefixes[:: max(1, len(prefixes) * _SORTED_AT_ONCE // max(rows, 1))]
    first = next(parts := iter(parts))
    with tempfile.TemporaryFile(dir=scratch) as file:
        with pa.ipc.new_file(file, first.schema) as writer:
            for part in (part for part in chain([first], parts) if len(part)):
                [batch] = part.sort_by(first.column_names[0]).combine_chunks().to_batches()
                cuts = [bisect_left(batch[0], start, key=pa.StringScalar.as_py) for start in starts[1:]]
                for low, high in pairwise([0, *cuts, len(batch)]):
                    writer.write_batch(batch.slice(low, high - low))
        reader = pa.ipc.open_file(file)
        for position in range(len(starts)):
            batches = map(reader.get_batch, range(position, reader.num_record_batches, len(starts)))
            yield pa.Table.from_batches(batches, first.schema).sort_by(first.column_names[0])


def _write(parts: Iterator[pa.Table], path: Path) -> None:
    first = next(parts)
    with pq.ParquetWriter(path, first.schema, use_dictionary=False, write_statistics=False) as file:
        for part in chain([first], parts):
            file.write_table(part)


def pseudonym_key(table: Table) -> Iterator[pa.Table]:
    for block in table.blocks:
        rows = Rows(table.schema, block)
        real = {key: rows.field(f"secret {key}") for key in ("id", "name") if f"secret {key}" in rows.rest.column_names}
        yield pa.table({"pseudonym": rows.ids, **real, "line": rows.field("line")})
