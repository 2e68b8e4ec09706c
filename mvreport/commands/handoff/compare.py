"""Compares a stored file with the one that was made again: numbers within a tolerance, everything else exactly."""

import csv
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pyarrow as pa

from mvreport.commands.handoff.proof import Proof, enter
from mvreport.core.errors import MvreportError
from mvreport.store import tables

TOLERANCE = 1e-8  # of a number's own size
FLOOR = 1e-11  # of the largest number in its column, or of 1 in JSON: what is left of a zero after rounding
_BATCH_ROWS = 1 << 16
Content = TypeVar("Content")
Place = tuple[str | int, ...]  # a column, or the keys and positions that lead to a value


@dataclass
class Comparison:
    """Compares one file. A difference fails, unless one of the last three fields accounts for it. Then it is named."""

    proof: Proof
    file: str
    given: Sequence[Place] = ()  # no replay can tell these, so they are not compared
    outdated: Sequence[str] = ()  # another method made these
    is_older: bool = False  # an earlier format may have other keys, columns and kinds of finding

    def __post_init__(self) -> None:
        self.proof.compared.add(self.file)

    def read(self, path: Path, read: Callable[[Path], Content]) -> Content | None:
        """A stored file may hold anything."""
        try:
            return read(path)
        except (MvreportError, OSError, ValueError, RecursionError, csv.Error, pa.ArrowException):
            self.proof.fail(self.file, "differs.unreadable")
            return None

    def differs(self, place: Place, key: str, **values: object) -> None:
        keys = _keys(place)
        if causes := [cause for cause in self.outdated if not cause or f"{'.'.join(keys)}.".startswith(f"{cause}.")]:
            enter(self.proof.unproven, self.file, causes[0])
        else:
            self.proof.fail(self.file, key, **values)

    def _is_given(self, place: Place) -> bool:
        if is_given := _keys(place) in self.given:
            enter(self.proof.given, self.file, ".".join(_keys(place)))
        return is_given

    def _shared(self, place: Place, stored: Collection[str], again: Collection[str], key: str) -> list[str]:
        """The keys or columns that can be compared."""
        stored, again = ([name for name in own if not self._is_given((*place, name))] for own in (stored, again))
        known = set(again)
        if self.is_older:
            for name in (name for name in stored if name not in known):
                enter(self.proof.unproven, self.file, ".".join(_keys((*place, name))))
        elif stored != again:
            self.differs(place, key, name=_written(place))
        return [name for name in stored if name in known]

    def json(self, stored: object, again: object, place: Place = ()) -> None:
        if isinstance(stored, dict) and isinstance(again, dict):
            for name in self._shared(place, stored, again, "differs.entries"):
                self.json(stored[name], again[name], (*place, name))
        elif isinstance(stored, list) and isinstance(again, list):
            self._lists(stored, again, place)
        elif isinstance(stored, float) and isinstance(again, float):
            if abs(stored - again) <= TOLERANCE * abs(again) + FLOOR:
                self.proof.numbers += 1
            else:
                self.differs(place, "differs.value", name=_written(place), stored=repr(stored), again=repr(again))
        elif stored != again:
            self.differs(place, "differs.value", name=_written(place), stored=str(stored)[:80], again=str(again)[:80])

    def _lists(self, stored: list[Any], again: list[Any], place: Place) -> None:
        if self.is_older and place == ("findings",):
            self._findings(stored, again)
        elif len(stored) != len(again):
            self.differs(place, "differs.entries", name=_written(place))
        elif stored and all(isinstance(value, float | None) for value in (*stored, *again)):
            self._column(place, np.array(stored, float), np.array(again, float), least=1.0)
        else:
            for index, (old, new) in enumerate(zip(stored, again, strict=True)):
                self.json(old, new, (*place, index))

    def _findings(self, stored: list[Any], again: list[Any]) -> None:
        """Kinds of finding come and go between releases, so each is compared with today's of its own kind."""
        kinds: dict[str, tuple[list[object], list[object]]] = defaultdict(lambda: ([], []))
        for side, findings in enumerate((stored, again)):
            for found in findings:
                kinds[str(found.get("key") if isinstance(found, dict) else found)][side].append(found)
        for kind, (old, new) in kinds.items():
            if len(old) == len(new):
                self.json(old, new, ("findings", kind))
            else:  # also where only today's run has it: someone may have taken a warning out
                enter(self.proof.unproven, self.file, f"findings.{kind}")

    def sheet(self, path: Path, fresh: Path) -> None:
        if not (stored := self.read(path, tables.read_sheet)):
            return None
        again = tables.read_sheet(fresh)
        if any(len(row) != len(stored.columns) for row in stored.rows):
            return self.proof.fail(self.file, "differs.columns")
        if len(stored.rows) != len(again.rows):
            return self.differs((), "differs.rows")
        shared = set(self._shared((), stored.columns, again.columns, "differs.columns"))
        for index, name in enumerate(stored.columns):
            if name in shared:
                is_in_place = again.columns[index : index + 1] == [name]  # a name may occur twice
                other = index if is_in_place else again.columns.index(name)
                cells = [[row[index] for row in stored.rows], [row[other] for row in again.rows]]
                kind = object if any(isinstance(cell, str) for cell in (*cells[0], *cells[1])) else float
                self._column((name,), np.array(cells[0], kind), np.array(cells[1], kind))

    def rows(self, path: Path, fresh: Path, roots: tuple[str, ...]) -> None:
        if self.read(path, tables.count_rows) != tables.count_rows(fresh):
            return self.differs((), "differs.rows")
        start, batches = 0, _batches(path)
        for again in _batches(fresh):
            if (stored := self.read(path, lambda _: next(batches, None))) is None:
                return self.proof.fail(self.file, "differs.rows")
            names = self._shared((), stored.column_names, again.column_names, "differs.columns")
            if len(set(names)) < len(names):
                return self.proof.fail(self.file, "differs.columns")
            self._batch(stored.select(names), again, start, roots)
            start += stored.num_rows

    def _batch(self, stored: pa.Table, again: pa.Table, start: int, roots: tuple[str, ...]) -> None:
        """A square root magnifies the rounding around zero, so the `roots` are compared by their squares."""
        names = stored.column_names
        floats = [name for name in names if all(pa.types.is_floating(own[name].type) for own in (stored, again))]
        for name in names:
            if name in floats and name in roots:
                size = max(np.nanmax(np.abs(again[other].to_numpy()), initial=0) for other in floats)
                old, new = (table[name].to_numpy() * np.abs(table[name].to_numpy()) for table in (stored, again))
                self._column((f"{name}²",), old, new, start, least=size**2)
            elif name in floats:
                self._column((name,), stored[name].to_numpy(), again[name].to_numpy(), start)
            elif not stored[name].equals(again[name]):
                old, new = (np.array(table[name].to_pylist(), object) for table in (stored, again))
                self._column((name,), old, new, start)

    def _column(self, place: Place, stored: np.ndarray, again: np.ndarray, start: int = 0, least: float = 0) -> None:
        if again.dtype == object:
            differs = stored != again
        else:
            size = np.abs(again[np.isfinite(again)]).max(initial=least)
            differs = ~np.isclose(stored, again, TOLERANCE, FLOOR * size, equal_nan=True)
            self.proof.numbers += int(np.sum(~differs))
        if differs.any():
            row = int(np.argmax(differs))
            cells = {"row": start + row + 1, "stored": str(stored[row]), "again": str(again[row])}
            self.differs(place, "differs.cell", name=_written(place), **cells)


def _keys(place: Place) -> tuple[str, ...]:
    return tuple(step for step in place if isinstance(step, str))


def _written(place: Place) -> str:
    return "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in place).removeprefix(".") or "–"


def _batches(path: Path) -> Iterator[pa.Table]:
    """Rows in batches of one size, however the table was cut into parts."""
    held: list[pa.Table] = []
    for part in tables.read_rows(path):
        held = [pa.concat_tables([*held, part])]
        while held[0].num_rows >= _BATCH_ROWS:
            yield held[0][:_BATCH_ROWS]
            held = [held[0][_BATCH_ROWS:]]
    yield from held
