"""Tables: headings, formats and unformatted cells. A writer turns the cells into text last."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pyarrow as pa

from mvreport.core.numbers import BLANK, number


class Tag(NamedTuple):
    """A fixed word, such as a status, with the code that gives it its colour."""

    text: str
    code: str


class Link(NamedTuple):
    text: str
    target: str  # "#anchor", or a path from the report's folder


Cell = float | str | Tag | Link | None


@dataclass(frozen=True)
class Column:
    heading: str
    format: str = "num"  # "text", "prose" for sentences, or a spec of `core.numbers.number`

    @property
    def is_text(self) -> bool:
        return self.format in ("text", "prose")

    def text(self, cell: Cell) -> str:
        if isinstance(cell, Tag | Link):
            return cell.text
        if cell is None or isinstance(cell, str):
            return BLANK if cell is None else cell
        return number(cell, "num" if self.is_text else self.format)


@dataclass(frozen=True)
class Table:
    """A table to show. The first column names the rows. A row about an individual has a `Person` cell."""

    caption: str
    columns: Sequence[Column]
    rows: Sequence[Sequence[Cell]]
    note: str = ""
    file: str = ""  # that holds all of it, from the report's folder
    strong: float | None = None  # numbers of this size or more stand out
    titled: bool = True  # False where a fold or a heading has just said what it is

    @property
    def headings(self) -> list[str]:
        return [column.heading for column in self.columns]

    @property
    def formats(self) -> list[str]:
        return [column.format for column in self.columns]

    def is_strong(self, cell: Cell) -> bool:
        return self.strong is not None and isinstance(cell, int | float) and abs(cell) >= self.strong


@dataclass(frozen=True)
class FullTable:
    """Every row of a table, read block by block."""

    columns: Sequence[Column]
    count: int
    blocks: Iterable[pa.Table]  # at least one


@dataclass(frozen=True)
class Export:
    """A whole table, for a sheet of the workbook. It is read only when a writer asks for it."""

    title: str
    file: str
    read: Callable[[], FullTable]
