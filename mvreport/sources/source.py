"""What every format provides: a header, a sample, and parts that any worker can read on its own."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Protocol

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.engine import Tally
from mvreport.core.message import Message, verbatim
from mvreport.sources.account import FileAccount, LeftOut
from mvreport.sources.cells import Decimal
from mvreport.sources.header import Header

if TYPE_CHECKING:
    from mvreport.sources.summaries.outline import Outline

SAMPLE_ROWS = 1000  # that are looked at before the reading
MOST_CELL_LENGTH = 131_072  # also the limit of Python's csv module


@dataclass
class Evidence(Tally):
    """What reading showed about a file's rows. It is merged over the file's batches, for its `Source.settle`."""

    blank: int = 0  # lines
    parts: int = 0  # that were inspected
    left_out: list[LeftOut] = field(default_factory=list)  # repeated headers, and the rows that `skip_rows` names
    kept: list[int] = field(default_factory=list)  # the lines that `keep_rows` names
    outlines: "list[Outline]" = field(default_factory=list)  # of each batch


@dataclass
class Batch:
    columns: dict[str, pa.Array]  # numbers where the format could give them, else text
    lines: np.ndarray  # each row's line in its file
    evidence: Evidence = field(default_factory=Evidence)

    def take(self, rows: np.ndarray) -> "Batch":
        return Batch(
            {name: arrow.take(cells, rows) for name, cells in self.columns.items()}, self.lines[rows], self.evidence
        )


class Part(Protocol):
    def read(self, columns: dict[str, bool]) -> Iterator[Batch]:
        """`columns` maps each wanted name to whether it holds numbers."""


@dataclass(frozen=True)
class Place:
    """Words a position in a file the way its user would look for it."""

    file: str
    unit: str = "line"
    sheet: str | None = None
    positions: dict[str, int] = field(default_factory=dict)
    added_lines: int = 0  # lines that a converted copy has above the first of the original
    has_lines: bool = True  # laid out by a person, so that `header` and `rows` apply

    @property
    def named(self) -> Message:
        """The file itself, or its sheet."""
        return Message("place.sheet", file=self.file, sheet=self.sheet) if self.sheet else verbatim(self.file)

    def at(self, line: int, column: str | None = None) -> Message:
        if self.sheet and column in self.positions:
            cell = f"{_letters(self.positions[column])}{line}"
            return Message("place.cell", file=self.named, cell=cell, column=column)
        row = Message("place.row" if self.unit == "row" else "place.line", file=self.named, line=line)
        return Message("place.column", row=row, column=column) if column else row


def _letters(position: int) -> str:
    return (_letters(position // 26 - 1) if position >= 26 else "") + chr(ord("A") + position % 26)


class Source(Protocol):
    header: Header
    place: Place
    labels: dict[str, str]  # column → what the file says that it holds: a question, or a variable label
    weight: str | None  # the column that the file itself says to weight its rows by
    skipped: Counter[str]  # lines that are no data, by reason; known once it has settled

    def sample(self, column: str) -> list[str] | None:
        """The first cells of a column, or None where the format itself says that they are numbers."""

    def decimal(self, column: str) -> Decimal: ...

    def parts(self, block_size: int) -> list[Part]: ...

    def settle(self, evidence: Evidence | None) -> bool:
        """Judge the rows once all are read. False says that the parts have changed, and must be read again.

        Without the evidence of all parts, it reads them itself.
        """

    def account(self) -> FileAccount: ...
