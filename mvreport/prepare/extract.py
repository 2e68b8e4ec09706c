"""Copies of a loaded table that outlive the run: the extract that a handoff needs, and the key to the pseudonyms."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path

import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.prepare.table import WITHDRAWN, Rows, Table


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
        with ExitStack() as stack:
            writer = None
            for block in table.blocks:
                part = self._part(Rows(table.schema, block))
                writer = writer or stack.enter_context(
                    pq.ParquetWriter(path, part.schema, use_dictionary=False, write_statistics=False)
                )
                writer.write_table(part)

    def _part(self, rows: Rows) -> pa.Table:
        values = {self.id: rows.ids}
        if self.name and not rows.schema.anonymous:
            values[self.name] = rows.field("name")
        values |= dict(zip(self.numeric, rows.numbers(self.numeric), strict=True))
        values |= {column: rows.labels(column) for column in self.text if column not in values}
        values |= {as_written(column): rows.labels(column) for column in self.written if column not in self.blank}
        values |= dict.fromkeys(self.blank, pa.nulls(len(rows), pa.float64()))
        return pa.table(values | {WITHDRAWN: rows.withdrawn})


def pseudonym_key(table: Table) -> Iterator[pa.Table]:
    for block in table.blocks:
        rows = Rows(table.schema, block)
        real = {key: rows.field(f"secret {key}") for key in ("id", "name") if f"secret {key}" in rows.rest.column_names}
        yield pa.table({"pseudonym": rows.ids, **real, "line": rows.field("line")})
