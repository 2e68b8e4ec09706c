"""A dataset after its one reading: typed blocks on disk, which every later pass maps over."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.message import Message, Person
from mvreport.prepare.about import About, Kind, Recipes
from mvreport.prepare.account import Account, Reason
from mvreport.prepare.blocks.packing import read_numbers
from mvreport.sources import cells
from mvreport.sources.numeric import Style
from mvreport.sources.source import Place

ROW_NUMBER = "row"  # the id column's name where the dataset declares none
WITHDRAWN = "(withdrawn)"  # every extract has this column: the rows that withdrew, in no mark in particular
ANY_MARK = ""
Withdrawals = Literal["ignored", "in_marks", "anywhere"]  # where a word such as 辞退 takes a person out
_MOST_LABEL_LENGTH = 60


def withdrawal_flag(mark: str) -> str:
    """The name of the stored column that tells which rows said 辞退 in this mark."""
    return f"{mark} {WITHDRAWN}".strip()


def is_withdrawal_flag(name: str) -> bool:
    return name.endswith(WITHDRAWN)


class Remark(NamedTuple):
    """A column that the pipeline says nothing about, so that a screening may have to ask."""

    dataset: str  # whose file has it
    column: str  # its name there
    is_measure: bool
    is_combined: bool
    kind: Kind  # what a pipeline can declare it to be, without changing any result


class Piece(NamedTuple):
    """Rows of one spool file: numbers in `<stem>.numbers`, one variable to a row, and the rest in `<stem>.arrow`."""

    stem: str
    start: int
    stop: int
    file: int
    rows_before: int = 0  # in the dataset, before the spool file's first


@dataclass(frozen=True)
class Schema:
    numeric: dict[str, int]  # name → row of the matrix
    text: dict[str, str]  # name → field of the Arrow file
    id_name: str
    places: tuple[Place, ...]
    anonymous: bool = False
    ordered: bool = True
    ranges: dict[str, tuple[float, float]] = field(default_factory=dict)  # by `checks.range` or `out_of`
    # Numeric columns that are also used as labels → the field that holds their cells as they were written.
    written: dict[str, str] = field(default_factory=dict)
    about: dict[str, About] = field(default_factory=dict)  # only the columns of which something is known
    weights: str | None = None  # the numeric column of sampling weights, which are all positive
    joined: dict[str, str] = field(default_factory=dict)  # each column that comes from another dataset → that one
    withdrawals: tuple[str, ...] = ()  # the marks in which anyone withdrew
    remarks: dict[str, Remark] = field(default_factory=dict)
    recipes: Recipes = field(default_factory=dict)
    loose_id: tuple[str, ...] = ()  # the id's columns, where a screening is to ask about two spellings of one id

    def rows(self, pieces: tuple[Piece, ...]) -> "Rows":
        return Rows(self, pieces)


@dataclass(frozen=True)
class Profile:
    """Each numeric column's count, sum and extremes. Profiles add."""

    count: np.ndarray
    total: np.ndarray
    low: np.ndarray
    high: np.ndarray
    scale: np.ndarray  # a power of ten that makes every value whole; infinite where none is known

    @classmethod
    def of(cls, values: np.ndarray) -> "Profile":
        total, count = values.sum(axis=1), np.full(len(values), values.shape[1])
        gaps = np.isnan(total)
        if gaps.any():
            total[gaps], count[gaps] = np.nansum(values[gaps], axis=1), np.sum(~np.isnan(values[gaps]), axis=1)
        low, high = np.fmin.reduce(values, axis=1, initial=np.inf), np.fmax.reduce(values, axis=1, initial=-np.inf)
        return cls(count, total, low, high, np.full(len(values), np.inf))

    @classmethod
    def stacked(cls, parts: list["Profile"]) -> "Profile":
        """Joins profiles of the same rows: the columns of one part, and then those of the next."""
        figures = (vars(part).values() for part in [cls.of(np.empty((0, 0))), *parts])
        return cls(*map(np.concatenate, zip(*figures, strict=True)))

    def __add__(self, other: "Profile") -> "Profile":
        low, high = np.fmin(self.low, other.low), np.fmax(self.high, other.high)
        scale = np.maximum(self.scale, other.scale)
        return Profile(self.count + other.count, self.total + other.total, low, high, scale)


@dataclass
class Table:
    schema: Schema
    blocks: list[tuple[Piece, ...]]
    profile: Profile
    default: list[str] = field(default_factory=list)  # the columns that a stage takes when it names none

    @property
    def rows(self) -> int:
        return sum(piece.stop - piece.start for block in self.blocks for piece in block)

    def head(self, rows: int) -> "Rows":
        pieces = []
        for piece in (piece for block in self.blocks for piece in block):
            if rows > 0:
                pieces.append(piece._replace(stop=min(piece.stop, piece.start + rows)))
                rows -= piece.stop - piece.start
        return self.schema.rows(tuple(pieces))


@dataclass
class Loaded:
    table: Table
    groups: dict[str, Table]  # under `split_by`
    account: Account  # how it was read and where every row went, for the report
    left_out: dict[str, Reason]  # numeric-looking columns that the default selection leaves out → why
    styles: dict[str, Style] = field(default_factory=dict)  # how each column's cells were read


class Rows:
    """The rows of one block, loaded as they are asked for."""

    def __init__(self, schema: Schema, pieces: tuple[Piece, ...]) -> None:
        self.schema, self.pieces = schema, pieces

    def __len__(self) -> int:
        return sum(piece.stop - piece.start for piece in self.pieces)

    @cached_property
    def matrix(self) -> np.ndarray:
        matrix, at = np.empty((len(self.schema.numeric), len(self))), 0
        for piece in self.pieces if matrix.size else ():
            read_numbers(f"{piece.stem}.numbers", piece.start, matrix[:, at : (at := at + piece.stop - piece.start)])
        matrix.setflags(write=False)
        return matrix

    @cached_property
    def rest(self) -> pa.Table:
        parts = []
        for piece in self.pieces:
            with pa.memory_map(f"{piece.stem}.arrow") as file:
                parts.append(pa.ipc.open_file(file).read_all()[piece.start : piece.stop])
        return pa.concat_tables(parts, promote_options="default")  # only some have withdrawals

    def field(self, name: str) -> pa.Array:
        column = self.rest[name]
        return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()

    def numbers(self, columns: list[str]) -> np.ndarray:
        """One variable to a row, NaN where missing. Not to be written to."""
        index = [self.schema.numeric[name] for name in columns]
        if index and index == list(range(index[0], index[0] + len(index))):
            return self.matrix[index[0] : index[0] + len(index)]
        return self.matrix[index]

    def labels(self, column: str) -> pa.Array:
        if stored := self.schema.text.get(column) or self.schema.written.get(column):
            return self.field(stored)
        return cells.to_text(arrow.array(self.matrix[self.schema.numeric[column]]))

    def _per_piece(self, values: list[int]) -> np.ndarray:
        return np.repeat(values, [piece.stop - piece.start for piece in self.pieces])

    @cached_property
    def row_numbers(self) -> np.ndarray:
        """The rows' numbers in the dataset, from 1 and counted before `where`."""
        return arrow.to_numpy(self.field("row")) + self._per_piece([piece.rows_before for piece in self.pieces])

    @property
    def real_ids(self) -> pa.Array:
        """Never for a result: in an anonymised run these are not the pseudonyms."""
        return self.field("secret id" if self.schema.anonymous else "id")

    @cached_property
    def ids(self) -> pa.Array:
        return self.field("id") if "id" in self.rest.column_names else arrow.array(self.row_numbers).cast(pa.string())

    def withdrew_in(self, marks: Iterable[str]) -> np.ndarray:
        flags = np.zeros(len(self), bool)
        for name in {WITHDRAWN, *map(withdrawal_flag, marks)}.intersection(self.rest.column_names):
            flags |= arrow.to_numpy(self.field(name))
        return flags

    def withdrawal_flags(self, marks: Collection[str]) -> dict[str, np.ndarray]:
        """The columns in which an extract keeps the withdrawals from these marks."""
        own = {withdrawal_flag(mark): self.withdrew_in([mark]) for mark in self.schema.withdrawals if mark in marks}
        return own | {WITHDRAWN: self.withdrew_in([])}

    def place(self, row: int, column: str | None = None) -> Message:
        file = self._per_piece([piece.file for piece in self.pieces])[row]
        place = self.schema.places[file]
        if column in self.schema.joined:
            row_id = Person(self.real_ids[row].as_py())
            return Message("cells.joined", dataset=self.schema.joined[column], id=row_id, column=column)
        return place.at(self.field("line")[row].as_py(), column)

    def who(self, rows: np.ndarray) -> pa.Array:
        names = arrow.take(self.field("name"), rows) if "name" in self.rest.column_names else None
        return who(arrow.take(self.ids, rows), names, self.schema.id_name)


def who(ids: pa.Array, names: pa.Array | None, id_name: str) -> pa.Array:
    """What a sentence or a chart calls people: No.4, #17, Alaska, 佐藤 (1042)."""
    ids = pc.utf8_slice_codeunits(ids, 0, _MOST_LABEL_LENGTH)
    if names is not None:
        return pc.coalesce(arrow.joined(pc.utf8_slice_codeunits(names, 0, _MOST_LABEL_LENGTH), " (", ids, ")"), ids)
    prefix = "No." if id_name.lower() in ("no", "no.") else "#"
    return pc.if_else(pc.utf8_is_decimal(ids), arrow.joined(prefix, ids), ids)
