"""Compares stored results with recomputed ones: numbers within a tolerance, everything else exactly."""

import csv
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow as pa

from mvreport.core.errors import MvreportError
from mvreport.core.message import Message
from mvreport.stages import STAGES
from mvreport.store import tables
from mvreport.store.stored import Stored, StoredStage

TOLERANCE = 1e-8  # of a number's own size
FLOOR = 1e-11  # of the largest number in its column, or of 1 in JSON: what is left of a zero after rounding
_BATCH_ROWS = 1 << 16
Content = TypeVar("Content")


@dataclass
class Comparison:
    root: Path
    # Another release may word its findings otherwise, and add tables, columns or figures. Those that the stored run
    # has must still agree.
    same_code: bool
    problems: dict[Path, Message] = field(default_factory=dict)  # the first difference in each file
    numbers: int = 0
    outdated: dict[Path, list[str]] = field(default_factory=dict)  # the figures that today's method does not give

    def runs(self, stored: Stored, again: Stored) -> None:
        for what in ("stages", "groups"):
            if list(getattr(stored, what)) != list(getattr(again, what)):
                return self._note(stored.folder / "contents.json", f"differs.{what}")
        for name, rows in again.contents["rows"].items():  # a dataset that was only joined is not replayed
            self._json(stored.folder / "contents.json", f"rows.{name}", stored.contents["rows"].get(name), rows)
        for name, stage in again.stages.items():
            self._stage(stored.stages[name], stage)
        for name, group in again.groups.items():
            self.runs(stored.groups[name], group)

    def _note(self, path: Path, key: str, **values: object) -> None:
        self.problems.setdefault(path, Message(key, file=path.relative_to(self.root).as_posix(), **values))

    def _read(self, path: Path, read: Callable[[Path], Content]) -> Content | None:
        """A stored file may hold anything."""
        try:
            return read(path)
        except (MvreportError, OSError, ValueError, RecursionError, csv.Error, pa.ArrowException):
            self._note(path, "differs.unreadable")
            return None

    def _is_outdated(self, path: Path, name: str) -> bool:
        return name in self.outdated.get(path, [])

    def _fits(self, stored: list[str], again: list[str]) -> bool:
        return stored == again or (not self.same_code and set(stored) <= set(again))

    def _stage(self, stored: StoredStage, again: StoredStage) -> None:
        if not self.same_code:
            outdated = STAGES[again.type].outdated(stored, again).items()
            self.outdated |= {
                stored.folder / file: names for file, names in outdated if (stored.folder / file).exists()
            }
        for fresh in sorted(again.folder.iterdir()):
            path = stored.folder / fresh.name
            if not self.same_code and (not path.exists() or path.name in ("view.json", "people.json")):
                continue
            if not path.exists():
                self._note(path, "differs.missing")
            elif fresh.suffix == ".json":
                self._json(path, "", self._read(path, tables.read_json), tables.read_json(fresh))
            elif fresh.suffix == ".parquet":
                self._rows(path, fresh, STAGES[again.type].roots)
            elif fresh.stem in again.sheet_names:
                if sheet := self._read(path, tables.read_sheet):
                    self._sheet(path, sheet, tables.read_sheet(fresh))
            elif fresh.with_suffix(".parquet").exists():
                self._read(path.with_suffix(".parquet"), partial(self._copy, scratch=fresh))
            elif fresh.is_file() and self.same_code and fresh.read_bytes() != path.read_bytes():
                self._note(path, "differs.changed")

    def _copy(self, table: Path, scratch: Path) -> None:
        """The CSV copy of a row table."""
        tables.write_rows_csv(scratch, tables.read_rows(table))
        if scratch.read_bytes() != table.with_suffix(".csv").read_bytes():
            self._note(table.with_suffix(".csv"), "differs.copy")

    def _json(self, path: Path, key: str, stored: object, again: object) -> None:
        if self._is_outdated(path, key):
            return
        if isinstance(stored, dict) and isinstance(again, dict) and self._fits(list(stored), list(again)):
            for name in (name for name in stored if self.same_code or name != "findings"):
                self._json(path, f"{key}.{name}".lstrip("."), stored[name], again[name])
        elif isinstance(stored, list) and isinstance(again, list) and len(stored) == len(again):
            if stored and all(isinstance(value, float) or value is None for value in (*stored, *again)):
                self._column(path, key, np.array(stored, float), np.array(again, float), least=1.0)
            else:
                for index, pair in enumerate(zip(stored, again, strict=True)):
                    self._json(path, f"{key}[{index}]", *pair)
        elif isinstance(stored, float) and isinstance(again, float):
            self.numbers += 1
            if abs(stored - again) > TOLERANCE * abs(again) + FLOOR:
                self._note(path, "differs.value", name=key, stored=repr(stored), again=repr(again))
        elif stored != again:
            self._note(path, "differs.value", name=key or "–", stored=str(stored)[:80], again=str(again)[:80])

    def _sheet(self, path: Path, stored: tables.Sheet, again: tables.Sheet) -> None:
        if all(self._is_outdated(path, name) for name in stored.columns):
            return None
        is_ragged = any(len(row) != len(stored.columns) for row in stored.rows)
        if is_ragged or not self._fits(stored.columns, again.columns):
            return self._note(path, "differs.columns")
        if len(stored.rows) != len(again.rows):
            return self._note(path, "differs.rows")
        for index, name in enumerate(stored.columns):
            is_in_place = again.columns[index : index + 1] == [name]  # a name may occur twice
            other = index if is_in_place else again.columns.index(name)
            cells = [[row[index] for row in stored.rows], [row[other] for row in again.rows]]
            kind = object if any(isinstance(cell, str) for cell in (*cells[0], *cells[1])) else float
            self._column(path, name, np.array(cells[0], kind), np.array(cells[1], kind))

    def _rows(self, path: Path, fresh: Path, roots: tuple[str, ...]) -> None:
        if path in self.outdated and all(self._is_outdated(path, name) for name in tables.row_columns(fresh)):
            return None
        if self._read(path, tables.count_rows) != tables.count_rows(fresh):
            return self._note(path, "differs.rows")
        start, batches = 0, _batches(path)
        for again in _batches(fresh):
            if (stored := self._read(path, lambda _: next(batches, None))) is None:
                return self._note(path, "differs.rows")
            # An extract has other line numbers than the source that it was taken from.
            names = [name for name in stored.column_names if name != "line"]
            if not self._fits(names, [name for name in again.column_names if name != "line"]):
                return self._note(path, "differs.columns")
            self._batch(path, stored.select(names), again, start, roots)
            start += stored.num_rows

    def _batch(self, path: Path, stored: pa.Table, again: pa.Table, start: int, roots: tuple[str, ...]) -> None:
        """A square root magnifies the rounding around zero, so the `roots` are compared by their squares."""
        names = stored.column_names
        floats = [name for name in names if all(pa.types.is_floating(own[name].type) for own in (stored, again))]
        for name in names:
            if name in floats and name in roots:
                size = max(np.nanmax(np.abs(again[other].to_numpy()), initial=0) for other in floats)
                old, new = (table[name].to_numpy() * np.abs(table[name].to_numpy()) for table in (stored, again))
                self._column(path, f"{name}²", old, new, start, least=size**2)
            elif name in floats:
                self._column(path, name, stored[name].to_numpy(), again[name].to_numpy(), start)
            elif not stored[name].equals(again[name]):
                old, new = (np.array(table[name].to_pylist(), object) for table in (stored, again))
                self._column(path, name, old, new, start)

    def _column(
        self, path: Path, name: str, stored: np.ndarray, again: np.ndarray, start: int = 0, least: float = 0
    ) -> None:
        if self._is_outdated(path, name):
            return
        if again.dtype == object:
            differs = stored != again
        else:
            self.numbers += len(again)
            size = np.abs(again[np.isfinite(again)]).max(initial=least)
            differs = ~np.isclose(stored, again, TOLERANCE, FLOOR * size, equal_nan=True)
        if differs.any():
            row = int(np.argmax(differs))
            self._note(
                path, "differs.cell", name=name, row=start + row + 1, stored=str(stored[row]), again=str(again[row])
            )


def _batches(path: Path) -> Iterator[pa.Table]:
    """Rows in batches of one size, however the table was cut into parts."""
    held: list[pa.Table] = []
    for part in tables.read_rows(path):
        held = [pa.concat_tables([*held, part])]
        while held[0].num_rows >= _BATCH_ROWS:
            yield held[0][:_BATCH_ROWS]
            held = [held[0][_BATCH_ROWS:]]
    yield from held
