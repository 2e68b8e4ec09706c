"""The file formats of a run: JSON, model tables as CSV, and row tables as Parquet."""

import csv
import json
import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport.core.message import Message

if TYPE_CHECKING:
    import pyarrow as pa

MOST_CSV_ROWS = 100_000
# A spreadsheet would run text that starts like this. An apostrophe in front keeps it text, and readers here remove it.
_FORMULA = tuple("=+-@\t\r'")


def _as_text(cell: Any) -> Any:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell


def plain(value: Any) -> Any:
    """Arrays as lists, messages as records, and numbers that are not finite as None."""
    if value is None or isinstance(value, (str, int)):
        return value
    if isinstance(value, float):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, Message):
        return plain(value.stored())
    if isinstance(value, dict):
        return dict(zip(value, plain(list(value.values())), strict=True))
    if isinstance(value, (list, tuple)):
        kinds = set(map(type, value))
        is_plain = kinds <= {str, int} or (kinds == {float} and math.isfinite(sum(value)))
        return list(value) if is_plain else [plain(item) for item in value]
    is_finite = value.dtype.kind == "f" and math.isfinite(value.sum())
    return value.tolist() if is_finite else plain(value.tolist())


def write_json(path: Path, value: Any, compact: bool = False) -> None:
    from pydantic_core import to_json  # ten times as fast as Python's encoder; an unchanged re-run does without it

    path.write_bytes(to_json(plain(value), indent=None if compact else 1) + b"\n")


def read_json(path: Path) -> Any:
    return json.loads(path.read_bytes())


@dataclass(frozen=True)
class Sheet:
    """A model table. Its columns are a list, since a variable may have any name, "variable" included."""

    columns: list[str]
    rows: list[Sequence[Any]]

    @classmethod
    def of(cls, **columns: Any) -> "Sheet":
        return cls(list(columns), list(zip(*map(plain, columns.values()), strict=True)))

    @classmethod
    def matrix(cls, names: list[str], columns: list[str], values: Any) -> "Sheet":
        return cls(["variable", *columns], [[name, *row] for name, row in zip(names, plain(values), strict=True)])

    @classmethod
    def from_records(cls, records: Sequence[Mapping[str, object]]) -> "Sheet":
        columns = list(dict.fromkeys(key for record in records for key in record))
        return cls(columns, [plain([record.get(key) for key in columns]) for record in records])

    @property
    def records(self) -> list[dict[str, Any]]:
        return [dict(zip(self.columns, row, strict=True)) for row in self.rows]

    def first_records(self, count: int) -> list[dict[str, Any]]:
        """The first records, without building the others, of which a wide table has thousands."""
        return Sheet(self.columns, self.rows[:count]).records

    def column(self, name: str) -> list[Any]:
        index = self.columns.index(name)
        return [row[index] for row in self.rows]


def write_sheet(path: Path, sheet: Sheet) -> None:
    """Text is quoted and numbers are not, which is how the types come back."""
    with path.open("w", encoding="utf-8", newline="") as file:
        file.write("\ufeff")  # as "utf-8-sig" would, which calls Python for each row
        csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
            [cell if type(cell) is float else _as_text(cell) for cell in row] for row in (sheet.columns, *sheet.rows)
        )


def read_sheet(path: Path) -> Sheet:
    with path.open(encoding="utf-8-sig", newline="") as file:
        columns, *rows = (
            [cell.removeprefix("'") or None if type(cell) is str else cell for cell in row]
            for row in csv.reader(file, quoting=csv.QUOTE_NONNUMERIC)
        )
    return Sheet(list(map(str, columns)), list(rows))


def write_part(folder: Path, name: str, index: int, table: "pa.Table", is_full: bool = False) -> None:
    """One block's share of a row table. Scores are noise to a compressor, so none is spent on them."""
    import pyarrow as pa
    import pyarrow.parquet as pq

    path = folder / f"{name}.parquet" / f"part-{index:06}.parquet"
    path.parent.mkdir(parents=True, exist_ok=True)
    # After the id, text is mostly a few words over and over.
    repeated = [field.name for field in list(table.schema)[1:] if pa.types.is_string(field.type)]
    if is_full:  # Arrow writes three times faster where it need not look for nulls
        table = pa.table(table.columns, schema=pa.schema([field.with_nullable(False) for field in table.schema]))
    options = {"use_dictionary": repeated, "write_statistics": False, "write_batch_size": 1 << 16}
    pq.write_table(table, path, compression="none", **options)


def row_parts(path: Path) -> list[Path]:
    return sorted(path.glob("*.parquet")) if path.is_dir() else [path]


def count_rows(path: Path) -> int:
    import pyarrow.parquet as pq

    return sum(pq.read_metadata(part).num_rows for part in row_parts(path))


def read_rows(path: Path) -> Iterator["pa.Table"]:
    import pyarrow.parquet as pq

    for part in row_parts(path):
        with pq.ParquetFile(part) as file:
            yield file.read(use_threads=False)


def finish_rows(path: Path) -> None:
    """A row table of one part becomes a plain file, and a short one gets a CSV copy."""
    if len(parts := row_parts(path)) == 1:
        single = parts[0].replace(path.with_suffix(".part"))
        path.rmdir()
        single.replace(path)
    if count_rows(path) <= MOST_CSV_ROWS:
        write_rows_csv(path.with_suffix(".csv"), read_rows(path))


def write_rows_csv(path: Path, parts: Iterable["pa.Table"]) -> None:
    import pyarrow as pa
    import pyarrow.compute as pc
    import pyarrow.csv

    from mvreport.core import arrow

    def safe(column: Any) -> Any:
        if pa.types.is_string(column.type):
            risky = pc.is_in(pc.utf8_slice_codeunits(column, 0, 1), arrow.texts(_FORMULA))
            return pc.if_else(risky, arrow.joined("'", column), column) if pc.any(risky).as_py() else column
        return pc.if_else(pc.is_finite(column), column, pa.NA) if pa.types.is_floating(column.type) else column

    with path.open("wb") as file:
        file.write("\ufeff".encode())
        for index, part in enumerate(parts):
            names = list(map(_as_text, part.column_names))
            table = pa.table([safe(column) for column in part.columns], names=names)
            pyarrow.csv.write_csv(table, file, pyarrow.csv.WriteOptions(include_header=index == 0))
