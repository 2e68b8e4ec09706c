"""Parquet, which is also how query results and DataFrames come in."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.core.errors import DataError
from mvreport.sources import cells
from mvreport.sources.account import FileAccount
from mvreport.sources.header import Header
from mvreport.sources.options import Reading
from mvreport.sources.source import SAMPLE_ROWS, Batch, Place


def block_rows(block_size: int, columns: int) -> int:
    """A wide table gets larger blocks, or the work for each column would outweigh that for its cells."""
    return max(1, block_size // (8 * min(max(columns, 8), 256)))


class Parquet:
    def __init__(self, path: Path, options: Reading, shown: str) -> None:
        self.path, self.options = path, options
        self.first_row = 1  # later in the further files of one query
        self.place = Place(shown, "row")
        self.skipped = Counter[str]()
        self.labels: dict[str, str] = {}
        try:
            with pq.ParquetFile(path) as file:
                self.metadata, schema = file.metadata, file.schema_arrow
        except (pa.ArrowException, OSError) as error:
            raise _damaged(self.place) from error
        fields = [field for field in schema if not pa.types.is_nested(field.type) and "binary" not in str(field.type)]
        self.header = Header.of([" ".join(field.name.split()) for field in fields])
        self.stored = {name: field.name for name, field in zip(self.header.names, fields, strict=True)}
        self.text = {name for name, f in zip(self.header.names, fields, strict=True) if not cells.is_numeric(f.type)}
        if len(set(self.stored.values())) < len(fields):
            raise DataError(f"{shown} has two columns of the same name. Rename one.")

    @cached_property
    def _head(self) -> dict[str, list[str]]:
        parts = self._parts(SAMPLE_ROWS)
        batch = next(parts[0].read(dict.fromkeys(self.text, False))) if parts else None
        return {
            name: [cell or "" for cell in cells.to_text(batch.columns[name]).to_pylist()] if batch else []
            for name in self.text
        }

    def sample(self, column: str) -> list[str] | None:
        return self._head[column] if column in self.text else None

    def decimal(self, column: str) -> cells.Decimal:
        return self.options.decimal or ("," if cells.decimal_votes(self.sample(column) or []) < 0 else ".")

    def parts(self, block_size: int) -> list["RowGroups"]:
        return self._parts(block_rows(block_size, len(self.stored)))

    def _parts(self, rows: int) -> list["RowGroups"]:
        parts, groups, start, end = [], [], self.first_row, self.first_row
        for group in range(self.metadata.num_row_groups):
            groups.append(group)
            end += self.metadata.row_group(group).num_rows
            if end - start >= rows or (end > start and group == self.metadata.num_row_groups - 1):
                parts.append(RowGroups(self.path, self.metadata, groups, start, rows, self.stored, self.place))
                groups, start = [], end
        return parts

    def settle(self, evidence: None) -> bool:
        return True

    def account(self) -> FileAccount:
        return {"path": self.place.file, "format": "parquet", "totals": []}


@dataclass(frozen=True)
class RowGroups:
    path: Path
    metadata: Any
    groups: list[int]
    first_row: int
    rows: int
    stored: dict[str, str]
    place: Place

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        row, names = self.first_row, [self.stored[name] for name in columns]
        try:
            with pq.ParquetFile(self.path, metadata=self.metadata, buffer_size=1 << 16, pre_buffer=False) as file:
                for batch in file.iter_batches(self.rows, self.groups, names, use_threads=False):
                    read = dict(zip(batch.schema.names, batch.columns, strict=True))
                    yield Batch({name: read[self.stored[name]] for name in columns}, row + np.arange(batch.num_rows))
                    row += batch.num_rows
        except (pa.ArrowException, OSError) as error:
            raise _damaged(self.place) from error


def _damaged(place: Place) -> DataError:
    return DataError(f"{place} is damaged, cut short or encrypted, and does not open as Parquet.")


def write_values(columns: list[tuple[str, Any]], path: Path) -> None:
    """Python values or pandas columns as Parquet. A column that mixes numbers and words is stored as text."""
    arrays = []
    for _, values in columns:
        try:
            arrays.append(pa.array(values, from_pandas=True))
        except (pa.ArrowException, OverflowError):
            arrays.append(pa.array([None if value is None else str(value) for value in values], pa.string()))
        if isinstance(arrays[-1].type, pa.BaseExtensionType):  # UUIDs, periods
            arrays[-1] = pa.array([None if value is None else str(value) for value in values], pa.string())
    table = pa.table(arrays, names=[name for name, _ in columns])
    pq.write_table(
        table, path, row_group_size=1 << 17, compression="none", use_dictionary=False, write_statistics=False
    )
