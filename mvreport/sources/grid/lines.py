"""A line of cells, and what can be seen in it at a glance."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from mvreport.core.names import fold
from mvreport.sources import cells

_CELLS_JUDGED, _FEWEST_ROWS_JUDGED = 5000, 10  # so that a wide table opens as fast as a narrow one
_RULE = re.compile(r"[-=_:+ ]*[-=_]{3,}[-=_:+ ]*")


class Record(NamedTuple):
    """The cells of one line, or of several where a quoted cell has line breaks."""

    number: int
    cells: list[str]
    last: int  # the number of its last line
    starts_quoted: bool = False

    def at(self, position: int) -> str:
        return self.cells[position].strip() if position < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    def follows(self, previous: "Record") -> bool:
        """Whether it comes straight after the other, with no blank line between them."""
        return self.number == previous.last + 1

    def has_numbers(self, positions: Iterable[int]) -> bool:
        return any(cells.is_number(self.at(position)) for position in positions)

    def words(self, positions: Iterable[int]) -> list[str]:
        """The cells that are neither a number nor a mark for a missing one."""
        texts = map(self.at, positions)
        return [text for text in texts if not cells.is_number(text) and fold(text) not in cells.MARKERS]


def is_blank(row: list[str]) -> bool:
    """Whether a line is empty, or ruled with dashes. A dash in every cell is a row of missing values."""
    texts = [cell.strip() for cell in row]
    return all(not text or _RULE.fullmatch(text) or (text == "-" and "" in texts) for text in texts)


def numeric_positions(body: list[Record]) -> list[int]:
    width = max(len(line.cells) for line in body)
    body = body[: max(_FEWEST_ROWS_JUDGED, _CELLS_JUDGED // width)]
    return [position for position in range(width) if cells.holds_numbers(line.at(position) for line in body)]
