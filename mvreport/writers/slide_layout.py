"""What fits on a slide. Text is measured before it is set, so that nothing runs off. Lengths are in points."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Self

from mvreport.core.words import Words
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
    texts: list[str]
    tones: list[paper.Tone]
    height: float
    is_heading: bool


@dataclass(frozen=True)
class FittedTable:
    size: float
    widths: list[float]
    is_text: list[bool]
    pages: list[list[FittedRow]]  # for each slide, any headings and some rows
    is_cut: bool  # rows or columns are left out

    @property
    def cell_count(self) -> int:
        return len(self.widths) * sum(not row.is_heading for rows in self.pages for row in rows)


def fit_table(table: Table, box: Box, t: Words) -> FittedTable:
    """Fits a table in the largest size that shows as much of it as any, on as few slides."""
    figures, _ = paper.with_sentences_under(table)
    tries = (_at_size(figures, box, size, t) for size in _TABLE_SIZES)
    return max(tries, key=lambda fitted: (fitted.cell_count, -len(fitted.pages)))


def _at_size(table: Table, box: Box, size: float, t: Words) -> FittedTable:
    panel, *further = paper.panels(table, box.width / size, t)
    widths = [ems * size for ems in paper.spread_over(panel, box.width / size)]

    def fitted_row(texts: list[str], cells: Sequence[Cell], is_heading: bool = False) -> FittedRow:
        heights = (height_of([text], width - size, size) for text, width in zip(texts, widths, strict=True))
        tones = [paper.tone(panel, cell) for cell in cells]
        return FittedRow(texts, tones, max(heights) + 2 * CELL_MARGIN * size, is_heading)

    heading = [fitted_row(panel.headings, panel.headings, is_heading=True)] if any(panel.headings) else []
    room = box.height - sum(row.height for row in heading)
    rows = [row for row in map(fitted_row, paper.texts(panel), panel.rows) if row.height <= room]
    pages = _pages(rows, room, len(rows))
    even = _pages(rows, room, math.ceil(len(rows) / len(pages)))  # so that none is left with one or two
    shown = (even if len(even) == len(pages) else pages)[:MOST_SLIDES_OF_A_TABLE]
    is_cut = bool(further) or sum(map(len, shown)) < len(panel.rows)
    is_text = [column.is_text for column in panel.columns]
    return FittedTable(size, widths, is_text, [heading + page for page in shown if heading or page], is_cut)


def _pages(rows: list[FittedRow], height: float, most_rows: int) -> list[list[FittedRow]]:
    pages: list[list[FittedRow]] = [[]]
    for row in rows:
        if len(pages[-1]) == most_rows or sum(own.height for own in pages[-1]) + row.height > height:
            pages.append([])
        pages[-1].append(row)
    return pages
