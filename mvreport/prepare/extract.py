"""Copies of a loaded table that outlive the run: the extract that a handoff needs, and the key to the pseudonyms."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.prepare.ids import pseudonyms
from mvreport.prepare.table import Rows, Table
from mvreport.sources import cells

# Samples are drawn by row number, so a replay needs the run's, with the gaps that dropped rows left.
ROW_NUMBERS = "(row number)"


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
    secrets: Mapping[str, bytes]  # for labels that may name people, and that only say which rows belong together

    def write(self, table: Table, path: Path) -> None:
        with ExitStack() as stack:
            writer, is_numbered = None, _is_numbered_in_order(table)
            for block in table.blocks:
                part = self._part(rows := Rows(table.schema, block))
                part = part if is_numbered else part.append_column(ROW_NUMBERS, pa.array(rows.row_numbers))
                writer = writer or stack.enter_context(
                    pq.ParquetWriter(path, part.schema, use_dictionary=False, write_statistics=False)
                )
                writer.write_table(part)

    def _part(self, rows: Rows) -> pa.Table:
        values = {self.id: rows.ids}
        if self.name and not rows.schema.anonymous:
            values[self.name] = rows.field("name")
        values |= dict(zip(self.numeric, rows.numbers(self.numeric), strict=True))
        values |= {column: self._labels(rows, column) for column in self.text if column not in values}
        values |= {
            as_written(column): self._labels(rows, column) for column in self.written if column not in self.blank
        }
        values |= dict.fromkeys(self.blank, pa.nulls(len(rows), pa.float64()))
        return pa.table(values | rows.withdrawal_flags(set(self.numeric).difference(self.blank)))

    def _labels(self, rows: Rows, column: str) -> pa.Array:
        labels = rows.labels(column)
        if column not in self.secrets:
            return labels
        levels = list(cells.levels(cells.spellings(labels)))
        codes = cells.level_codes(labels, levels)
        return pseudonyms(levels, self.secrets[column]).take(pa.array(codes, mask=codes < 0))


def _is_numbered_in_order(table: Table) -> bool:
    start = 1
    for rows in map(table.schema.rows, table.blocks):
        if not np.array_equal(rows.row_numbers, start + np.arange(len(rows))):
            return False
        start += len(rows)
    return True


def renumber(table: Table) -> None:
    """Give a loaded extract its run's row numbers, and any other table numbers that hide the input's order."""
    start = 1
    for piece in (piece for block in table.blocks for piece in block):
        numbers = start + np.arange(piece.stop - piece.start)
        start += len(numbers)
        if ROW_NUMBERS in table.schema.numeric:
            numbers = table.schema.rows((piece,)).numbers([ROW_NUMBERS])[0].astype(np.int64)
        path = Path(f"{piece.stem}.arrow")
        rest = pa.ipc.open_file(path.read_bytes()).read_all()  # not mapped, since it is written again
        rest = rest.set_column(rest.column_names.index("row"), "row", pa.array(numbers - piece.rows_before))
        with pa.ipc.new_file(str(path), rest.schema) as file:
            file.write_table(rest)


def pseudonym_key(table: Table) -> Iterator[pa.Table]:
    for block in table.blocks:
        rows = Rows(table.schema, block)
        real = {key: rows.field(f"secret {key}") for key in ("id", "name") if f"secret {key}" in rows.rest.column_names}
        yield pa.table({"pseudonym": rows.ids, **real, "line": rows.field("line")})
