"""Parquet, which is also how query results, DataFrames, and SPSS and Stata files come in."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources import account, cells
from mvreport.sources.account import FileAccount
from mvreport.sources.folders import partitions
from mvreport.sources.formats import arrays
from mvreport.sources.header import Header
from mvreport.sources.options import Reading
from mvreport.sources.source import SAMPLE_ROWS, Batch, Evidence, Part, Place
from mvreport.sources.summaries.profile import columns_of_interest
from mvreport.sources.summaries.review import Review

_MARK_OF_AN_EXTRACT = "(withdrawn)"  # a column that only a run's own copy of its rows has, and those are all data
_PANDAS_INDEX = re.compile(r"__index_level_\d+__")
_BUFFER = 1 << 16


def block_rows(block_size: int, columns: int) -> int:
    """A wide table gets larger blocks, or the work for each column would outweigh that for its cells."""
    return max(1, block_size // (8 * min(max(columns, 8), 256)))


class Parquet:
    def __init__(self, path: Path, options: Reading, shown: str) -> None:
        self.path, self.options = path, options.model_copy(update={"rows": None})
        self.first_row = 1  # later in the further files of one query
        self.place = Place(shown, "row", has_lines=False)
        self.origin = FileAccount(path=shown, format="parquet", totals=[])
        self.skipped = Counter[str]()
        self.labels: dict[str, str] = {}
        self.weight: str | None = None
        try:
            with pq.ParquetFile(path) as file:
                self.metadata, schema = file.metadata, file.schema_arrow
        except (pa.ArrowException, OSError) as error:
            raise _damaged(self.place) from error
        fields = [field for field in schema if arrays.holds_cells(field)]
        if len({field.name for field in fields}) < len(fields):
            raise DataError(Message("file.same_names", file=shown))
        self._constants = {k: v for k, v in partitions(shown, options.path or "").items() if k not in schema.names}
        stored = [*(field.name for field in fields), *self._constants]
        self.header = Header.of([" ".join(name.split()) for name in stored])
        # pandas stores an index without a name under one of its own.
        indexes = tuple(("", name) for name in self.header.names if _PANDAS_INDEX.fullmatch(name))
        self.header = replace(self.header, aliases=self.header.aliases + indexes)
        self._stored = dict(zip(self.header.names, stored, strict=True))
        numeric = {field.name for field in fields if cells.is_numeric(field.type) or pa.types.is_duration(field.type)}
        self._text = [name for name in self.header.names if self._stored[name] not in numeric]

    def _first_rows(self, columns: Sequence[str]) -> Batch | None:
        parts = self._parts(SAMPLE_ROWS)
        return next(parts[0].read(dict.fromkeys(columns, False))) if parts else None

    @cached_property
    def _head(self) -> dict[str, list[str]]:
        batch = self._first_rows(self._text) if self._text else None
        return {
            name: [text or "" for text in cells.to_text(batch.columns[name]).to_pylist()] if batch else []
            for name in self._text
        }

    @cached_property
    def _review(self) -> Review | None:
        own = [name for name in self.header.names if self._stored[name] not in self._constants]
        numeric = {name for name in own if name not in self._head or cells.holds_numbers(self._head[name])}
        own = [name for name in own if not (name in numeric and name in self.header.unnamed)]
        columns = columns_of_interest(sorted(own, key=lambda name: name not in self.header.unnamed), numeric)
        head = None if _MARK_OF_AN_EXTRACT in own or not own else self._first_rows(columns)
        if head is None:
            return None
        return Review(head, numeric, self.decimal, self.options, self.place, len(head.lines) == self.metadata.num_rows)

    def largest(self) -> dict[str, float]:
        """Each numeric column's maximum in the first row group, from the file's statistics. Nothing is decoded."""
        if not self.metadata.num_row_groups:
            return {}
        group, names = self.metadata.row_group(0), {stored: name for name, stored in self._stored.items()}
        found = {}
        for column in map(group.column, range(group.num_columns)):
            name, statistics = names.get(column.path_in_schema), column.statistics
            if name and name not in self._head and statistics and isinstance(statistics.max, int | float):
                found[name] = statistics.max
        return found

    def sample(self, column: str) -> list[str] | None:
        return self._head.get(column)

    def decimal(self, column: str) -> cells.Decimal:
        return self.options.decimal or ("," if cells.decimal_votes(self.sample(column) or []) < 0 else ".")

    def parts(self, block_size: int) -> list[Part]:
        parts = self._parts(block_rows(block_size, len(self._stored)))
        return self._review.sift(parts) if self._review else list(parts)

    def _parts(self, rows: int) -> list["RowGroups"]:
        parts, groups, start, end = [], [], self.first_row, self.first_row
        for group in range(self.metadata.num_row_groups):
            groups.append(group)
            end += self.metadata.row_group(group).num_rows
            if end - start >= rows or (end > start and group == self.metadata.num_row_groups - 1):
                parts.append(
                    RowGroups(self.path, self.metadata, groups, start, rows, self._stored, self._constants, self.place)
                )
                groups, start = [], end
        return parts

    def settle(self, evidence: Evidence | None) -> bool:
        if self._review is None:
            return True
        is_settled = self._review.settle(evidence)
        self.skipped = +Counter(total=len(self._review.left_out or []))
        return is_settled

    def account(self) -> FileAccount:
        return account.with_left_out(self.origin, (self._review and self._review.left_out) or [], [])


@dataclass(frozen=True)
class RowGroups:
    path: Path
    metadata: pq.FileMetaData
    groups: list[int]
    first_row: int
    rows: int
    stored: dict[str, str]
    constants: dict[str, str | None]
    place: Place

    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        row, names = self.first_row, [self.stored[name] for name in columns]
        own = [name for name in names if name not in self.constants]
        # A buffer for each column keeps memory flat, and is wasted on columns that are smaller than it.
        largest = max(self.metadata.row_group(group).total_byte_size for group in self.groups)
        buffer = _BUFFER if largest > _BUFFER * self.metadata.num_columns else 0
        try:
            with pq.ParquetFile(self.path, metadata=self.metadata, buffer_size=buffer, pre_buffer=False) as file:
                for batch in self._batches(file, own):
                    read = dict(zip(batch.schema.names, map(arrays.plain, batch.columns), strict=True))
                    for name in self.constants.keys() & names:
                        read[name] = pa.repeat(pa.scalar(self.constants[name], pa.string()), batch.num_rows)
                    yield Batch({name: read[self.stored[name]] for name in columns}, row + np.arange(batch.num_rows))
                    row += batch.num_rows
        except (pa.ArrowException, OSError) as error:
            raise _damaged(self.place) from error

    def _batches(self, file: pq.ParquetFile, columns: list[str]) -> Iterable[pa.RecordBatch]:
        is_only_part = len(self.groups) == self.metadata.num_row_groups  # so the other cores have nothing to read
        first, *others = self.groups
        if columns and not others and self.metadata.row_group(first).num_rows <= self.rows:
            # One batch. A stream would hold a decoder for every column at once, which is slow in a wide table.
            return file.read_row_group(first, columns, use_threads=is_only_part).to_batches()
        return file.iter_batches(self.rows, self.groups, columns, use_threads=is_only_part)


def _damaged(place: Place) -> DataError:
    return DataError(Message("file.not_parquet", file=place.named))


def table_of(columns: Sequence[tuple[str, Sequence[object]]]) -> pa.Table:
    """A table of named columns, each of Python values or from pandas."""
    return pa.table([arrays.from_values(values) for _, values in columns], names=[name for name, _ in columns])


def write_tables(tables: Iterable[pa.Table], schema: pa.Schema, path: Path) -> None:
    with pq.ParquetWriter(path, schema, compression="none", use_dictionary=False, write_statistics=False) as file:
        for table in tables:
            file.write_table(table, row_group_size=1 << 17)


def write_values(columns: Sequence[tuple[str, Sequence[object]]], path: Path) -> None:
    table = table_of(columns)
    write_tables([table], table.schema, path)
