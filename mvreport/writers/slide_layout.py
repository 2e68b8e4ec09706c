"""What fits on a slide. Text is measured before it is set, so that nothing runs off. Lengths are in points."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Self

from mvreport.document.blocks import Sentence
from mvreport.document.tables import Cell, Table
from mvreport.writers import paper
from mvreport.writers.fonts import text_width

MOST_SLIDES_OF_A_TABLE = 5  # nobody presents more, and a note says that the report has the rest
LINE, CELL_MARGIN = 1.25, 0.3  # in ems: the height of a line, and the room above and below it in a cell
_LEAST_SIZE = 10  # smaller text cannot be read on a screen, so it is cut instead
_TABLE_SIZES = range(20, _LEAST_SIZE + 1, -1)


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    def below(self, taken: float) -> Self:
        """What is left when so much is taken from its top."""
        return self._replace(top=self.top + taken, height=self.height - taken)


def height_of(texts: Sequence[str], width: float, size: float) -> float:
    lines = sum(max(1, math.ceil(text_width(text, size) / (0.97 * width))) for text in texts)
    return size * (LINE * lines + 0.5 * (len(texts) - 1))


def fit_text(texts: Sequence[Sentence | str], box: Box, size: float) -> tuple[list[tuple[str, str]], float]:
    """Each paragraph's flag and text, and the largest size up to this one that fits. What fits at none is cut."""
    paragraphs = [
        (text.flag and f"{text.flag} ", text.text) if isinstance(text, Sentence) else ("", text) for text in texts
    ]
    room = max(box.height, LINE * _LEAST_SIZE)
    while height_of([flag + text for flag, text in paragraphs], box.width, size) > room:
        if size > _LEAST_SIZE:
            size -= 1
        else:
            flag, text = paragraphs.pop()
            if len(text) > 10:
                paragraphs.append((flag, f"{text[: len(text) * 9 // 10 - 1]}…"))
    return paragraphs, size


class FittedRow(NamedTuple):
    cells: Sequence[Cell]
    texts: list[list[str]]  # each cell's lines
    height: float


class FittedTable(NamedTuple):
    size: float
    widths: list[float]
    heading: list[FittedRow]  # empty where no column has one
    pages: list[list[FittedRow]]  # the rows of each slide

    @property
    def shown(self) -> int:
        return sum(map(len, self.pages))


def fit_table(table: Table, box: Box) -> FittedTable:
    """Fits a table in the largest size that shows as many rows as any, on as few slides."""
    return max((_at_size(table, box, size) for size in _TABLE_SIZES), key=lambda own: (own.shown, -len(own.pages)))


def _at_size(table: Table, box: Box, size: float) -> FittedTable:
    widths = [ems * size for ems in paper.spread_over(table, box.width / size, fill=True)]
    columns = [(column, width - size) for column, width in zip(table.columns, widths, strict=True)]

    def fitted(cells: Sequence[Cell]) -> FittedRow:
        texts = [
            paper.lines(column.text(cell), room / size) for (column, room), cell in zip(columns, cells, strict=True)
        ]
        tallest = max(
            sum(height_of([line], room, size) for line in own) for (_, room), own in zip(columns, texts, strict=True)
        )
        return FittedRow(cells, texts, tallest + 2 * CELL_MARGIN * size)

    heading = [fitted(table.headings)] if any(table.headings) else []
    room = box.height - sum(row.height for row in heading)
    rows = [row for row in map(fitted, table.rows) if row.height <= room]
    pages = _pages(rows, room, len(rows))
    even = _pages(rows, room, math.ceil(len(rows) / len(pages)))  # so that none is left with one or two
    return FittedTable(size, widths, heading, (even if len(even) == len(pages) else pages)[:MOST_SLIDES_OF_A_TABLE])


def _pages(rows: list[FittedRow], height: float, most_rows: int) -> list[list[FittedRow]]:
    pages: list[list[FittedRow]] = [[]]
    for row in rows:
        if len(pages[-1]) == most_rows or sum(own.height for own in pages[-1]) + row.height > height:
            pages.append([])
        pages[-1].append(row)
    return pages
