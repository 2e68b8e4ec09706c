"""A block of rows while it is being prepared, and what is learnt from it on the way."""

import pickle
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, TypeAlias

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.engine import First, Tally
from mvreport.core.message import Message, Person
from mvreport.prepare.blocks.ids import Ascent
from mvreport.prepare.columns.labels import Spellings
from mvreport.prepare.extract import as_written
from mvreport.prepare.steps.conditions import Values
from mvreport.prepare.table import Piece, Profile
from mvreport.sources import cells
from mvreport.sources.dates import DateEvidence
from mvreport.sources.numeric import Span
from mvreport.sources.source import Evidence, Place

Problem = Literal["stray", "unmapped", "two_marks", "check"]
# What is counted, with its dataset or column.
Count: TypeAlias = tuple[Literal["matched", "respelt", "undefined", "filtered", "weightless", "ungrouped"], str]


@dataclass
class BadCells(Tally):
    """Cells that stop the run: how many, and the first few as (sentence, cell)."""

    count: int = 0
    cells: First = field(default_factory=First)


@dataclass(frozen=True)
class Frequencies:
    """How often each mark occurs in one group. Frequencies add."""

    values: np.ndarray
    counts: np.ndarray

    def __add__(self, other: "Frequencies") -> "Frequencies":
        values, index = np.unique(np.concatenate([self.values, other.values]), return_inverse=True)
        return Frequencies(values, np.bincount(index, np.concatenate([self.counts, other.counts])))


@dataclass
class Matches(Tally):
    """The rows of a joined dataset that some blocks' ids found, before any filter."""

    exact: list[np.ndarray]
    respelt: list[np.ndarray]  # found only as a spreadsheet would respell the id

    def claims(self, rows: int) -> np.ndarray:
        """How many ids found each of its rows."""
        return np.bincount(np.concatenate([*self.exact, *self.respelt]), minlength=rows)


@dataclass
class PassSummary(Tally):
    """The summary of one pass over some blocks."""

    evidence: dict[int, Evidence] = field(default_factory=dict)  # by file, for its `Source.settle`
    units: dict[str, dict[str, Span]] = field(default_factory=dict)
    spellings: dict[str, Spellings] = field(default_factory=dict)
    dates: dict[str, DateEvidence] = field(default_factory=dict)
    as_read: Profile | None = None  # of the file's numeric columns, where a filter or `combine` follows
    flaws: dict[tuple[Problem, str], BadCells] = field(default_factory=dict)
    counts: Counter[Count] = field(default_factory=Counter)
    marks: dict[str, dict[tuple[str, str], Frequencies]] = field(default_factory=dict)  # by column, subject and group
    shown: dict[str, Counter[str]] = field(default_factory=dict)  # spellings of those groups
    matches: dict[str, Matches] = field(default_factory=dict)  # by joined dataset
    parked: list[str] = field(default_factory=list)  # blocks that wait for the next pass
    # The rest is known once the blocks are spooled.
    spools: list[tuple[str, int]] = field(default_factory=list)  # each with its rows before any filter
    whole: list[Piece] = field(default_factory=list)
    groups: Counter[str] = field(default_factory=Counter)  # spellings of the split column
    pieces: dict[str, list[Piece]] = field(default_factory=dict)  # by group
    profiles: dict[str, Profile] = field(default_factory=dict)  # by group
    ascents: dict[str, Ascent | None] = field(default_factory=dict)
    missing: Counter[str] = field(default_factory=Counter)  # labels
    withdrawn: Counter[str] = field(default_factory=Counter)  # by mark


@dataclass(frozen=True)
class FlaggedCells:
    """Cells that will stop the run, unless a filter removes their rows first."""

    kind: Problem
    column: str
    is_wrong: np.ndarray
    cells: Values
    say: Callable[..., Message]  # given the `place` and the `text` of one


@dataclass
class Frame:
    file: int
    place: Place
    id_name: str | None
    size: int  # its rows before any filter
    lines: np.ndarray
    rows: np.ndarray  # from 1, among those rows
    spelt: dict[str, str] = field(default_factory=dict)  # the file's own spelling of a column's name
    numbers: dict[str, np.ndarray] = field(default_factory=dict)
    text: dict[str, pa.Array] = field(default_factory=dict)  # a column may be in both
    withdrawn: dict[str, np.ndarray] = field(default_factory=dict)  # for the marks in which anyone did: the rows
    flaws: list[FlaggedCells] = field(default_factory=list)
    counted: dict[Count, np.ndarray] = field(default_factory=dict)  # rows to count, if they stay
    is_combined: bool = False  # so a row's line is only the first of its id
    seen: PassSummary = field(default_factory=PassSummary)

    def __len__(self) -> int:
        return len(self.lines)

    def values(self, column: str) -> Values:
        return self.numbers[column] if column in self.numbers else self.text[column]

    def labels(self, column: str) -> pa.Array:
        column = as_written(column) if as_written(column) in self.text else column
        return self.text[column] if column in self.text else cells.to_text(arrow.array(self.numbers[column]))

    def keep(self, rows: np.ndarray) -> None:
        """Only the rows at these positions stay, in this order."""
        self.lines, self.rows = self.lines[rows], self.rows[rows]
        self.withdrawn = {name: has_withdrawn[rows] for name, has_withdrawn in self.withdrawn.items()}
        self.numbers = {name: values[rows] for name, values in self.numbers.items()}
        self.text = {name: arrow.take(values, rows) for name, values in self.text.items()}
        self.counted = {key: is_counted[rows] for key, is_counted in self.counted.items()}
        self.flaws = [replace(flaw, is_wrong=flaw.is_wrong[rows], cells=flaw.cells.take(rows)) for flaw in self.flaws]

    def inherit_withdrawals(self, column: str, parts: Collection[str]) -> None:
        """Whoever withdrew in a part of a made column withdrew in that too."""
        if found := [self.withdrawn[part] for part in parts if part in self.withdrawn]:
            self.withdrawn[column] = np.any(found, axis=0)

    def flag(
        self, kind: Problem, column: str, is_wrong: np.ndarray, shown: Values, say: Callable[..., Message]
    ) -> None:
        if is_wrong.any():
            self.flaws.append(FlaggedCells(kind, column, is_wrong, shown, say))

    def report_unreadable(self, columns: Collection[str]) -> None:
        """A filter must not hide a cell that it could not read itself."""
        is_due = [flaw.kind != "check" and flaw.column in columns for flaw in self.flaws]
        for flaw in (flaw for flaw, due in zip(self.flaws, is_due, strict=True) if due):
            self._report(flaw)
        self.flaws = [flaw for flaw, due in zip(self.flaws, is_due, strict=True) if not due]

    def close(self) -> PassSummary:
        """What this pass has learnt. The rows that are left now are those that count."""
        for flaw in self.flaws:
            self._report(flaw)
        self.seen.counts += Counter({key: int(is_counted.sum()) for key, is_counted in self.counted.items()})
        seen, self.seen, self.flaws, self.counted = self.seen, PassSummary(), [], {}
        return seen

    def _report(self, flaw: FlaggedCells) -> None:
        if not len(rows := np.flatnonzero(flaw.is_wrong)):
            return
        first = rows[: First.SIZE]
        texts = [Person((text or "")[:60]) for text in cells.to_text(pa.array(flaw.cells.take(first))).to_pylist()]
        said = (flaw.say(place=self.where(row, flaw.column), text=text) for row, text in zip(first, texts, strict=True))
        key, found = (flaw.kind, flaw.column), BadCells(len(rows), First(zip(said, texts, strict=True)))
        self.seen.flaws[key] = self.seen.flaws.get(key, BadCells()) + found

    def where(self, row: int, column: str) -> Message:
        """The rows of a query or a Parquet file have no line that an editor shows, so their id is told too."""
        if self.is_combined:
            row_id, first = Person(self.text[str(self.id_name)][row].as_py()), self.place.at(int(self.lines[row]))
            return Message("cells.of_id", id=row_id, first=first, column=column)
        place = self.place.at(int(self.lines[row]), self.spelt.get(column, column))
        if self.id_name and self.place.unit == "row" and not self.place.sheet:
            row_id = self.text[self.id_name][row].as_py()
            return Message("cells.with_id", place=place, id=Person(row_id)) if row_id else place
        return place

    def park(self, stem: str) -> PassSummary:
        """Leaves the block in the run's own scratch folder, for a step that must first see every block."""
        seen = self.close()
        with Path(f"{stem}.parked").open("wb") as file:
            pickle.dump(self, file, pickle.HIGHEST_PROTOCOL)
        seen.parked = [stem]
        return seen

    @staticmethod
    def resume(stem: str) -> "Frame":
        with Path(f"{stem}.parked").open("rb") as file:
            frame: Frame = pickle.load(file)
        return frame


Step: TypeAlias = Callable[[Frame], None]  # it changes the block in place, and must pickle
