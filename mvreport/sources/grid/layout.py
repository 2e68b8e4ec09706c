"""Finds the table in a grid of text: its header and its first row.

The rules are the same for delimited text and for workbooks, and are told in docs/input-files.md.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from mvreport.core.errors import DataError
from mvreport.core.names import fold
from mvreport.sources import cells
from mvreport.sources.header import Header
from mvreport.sources.options import Reading

MOST_TITLE_LINES = 50
MOST_HEADER_LINES = 4

_RULE = re.compile(r"[-=_:+ ]*[-=_]{3,}[-=_:+ ]*")
_YEAR = re.compile(r"(19|20)\d\d(年度?)?")


class NoTable(DataError):
    """Nothing here looks like a table, as on a workbook's cover sheet."""


class Line(NamedTuple):
    number: int
    cells: list[str]

    def at(self, position: int) -> str:
        return self.cells[position].strip() if position < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


@dataclass(frozen=True)
class Layout:
    header: Header
    header_lines: tuple[int, ...]
    positions: tuple[int, ...]  # of each named column among a line's cells
    numeric: tuple[int, ...]
    first_line: int
    width: int  # cells in a line of data
    categories: frozenset[str]  # labels that many rows share, and that therefore name no summary

    @property
    def label_positions(self) -> list[int]:
        """Where a totals row has its label: the first column, or the first column of text."""
        numeric = set(self.numeric)
        return sorted({self.positions[0], *[position for position in self.positions if position not in numeric][:1]})


def is_blank(row: list[str]) -> bool:
    """Empty, or ruled with dashes. A dash in every cell is a row of missing values."""
    texts = [cell.strip() for cell in row]
    return all(not text or _RULE.fullmatch(text) or (text == "-" and "" in texts) for text in texts)


def find_layout(head: list[Line], options: Reading, shown: str) -> Layout:
    lines = [line for line in head if not is_blank(line.cells) and (not options.rows or line.number <= options.rows[1])]
    if not lines:
        raise NoTable(f"{shown} is empty.")
    if options.header:
        stack = [line for line in head if line.number in options.header]
        if len(stack) < len(options.header) or not any(line.filled for line in stack):
            raise DataError(f"{shown} has no column names on line {max(options.header)}. Check `header`.")
    else:
        stack = _find_header(lines, options.rows[0] if options.rows else None, shown)
    first = options.rows[0] if options.rows else stack[-1].number + 1
    body = [line for line in lines if line.number >= first][:200]
    if not body:
        raise NoTable(f"{shown} has column names but no rows of data.")
    spanned = max(len(line.cells) for line in stack)
    positions = [p for p in range(spanned) if stack[-1].at(p) or any(line.at(p) for line in body)]
    if not options.header:
        stack = _with_group_lines(stack, lines, positions)
    written, aliases = _names(stack, positions)
    widths = Counter(len(line.cells) for line in body if len(line.cells) > positions[-1]) or Counter([spanned])
    labels = Counter(line.filled[0] for line in body)
    return Layout(
        Header.of(written, aliases),
        tuple(line.number for line in stack),
        tuple(positions),
        tuple(_numeric_positions(body)),
        first if options.rows else body[0].number,
        widths.most_common(1)[0][0],
        frozenset(labels if len(labels) < 0.75 * len(body) else ()),
    )


def _numeric_positions(body: list[Line]) -> list[int]:
    width = max(len(line.cells) for line in body)
    body = body[: max(10, 5000 // width)]
    return [p for p in range(width) if cells.holds_numbers(line.at(p) for line in body)]


def _words(line: Line, positions: list[int]) -> list[str]:
    texts = (line.at(position) for position in positions)
    return [text for text in texts if not cells.is_number(text) and fold(text) not in cells.MARKERS]


def has_values(line: Line, numeric: list[int] | tuple[int, ...]) -> bool:
    return any(cells.is_number(line.at(position)) for position in numeric)


def _find_header(lines: list[Line], first_row: int | None, shown: str) -> list[Line]:
    fills = sorted(len(line.filled) for line in lines[:200])
    usual = fills[len(fills) * 4 // 5]
    above = [line for line in lines[:MOST_TITLE_LINES] if first_row is None or line.number < first_row]
    wide = [line for line in above if len(line.filled) >= max(min(2, usual), 0.6 * usual) and line.at(0)[:2] != "# "]
    if not wide:
        raise NoTable(f"{shown}: no line of column names was found. Give its number as `header`.")
    # Judged on the later lines, which are surely data.
    numeric = _numeric_positions(lines[max(lines.index(wide[0]) + 1, min(len(lines) // 2, 20)) :] or lines)

    def names_only(line: Line) -> bool:
        words = _words(line, numeric)
        years = [p for p in numeric if _YEAR.fullmatch(line.at(p))]
        return bool(words or years) and not has_values(line, [p for p in numeric if p not in years])

    # "Date,2026-04-01" above a narrow table is as wide as a header. The real one is wider still, or follows a gap.
    start = wide[0]
    for previous, line in pairwise(above[above.index(start) :]):
        if len(previous.filled) > 2:
            break
        apart = len(line.filled) > 2 or line.number > previous.number + 1
        if apart and line in wide and _words(line, numeric) and names_only(line) and line is not lines[-1]:
            start = line
    if numeric and not _words(start, numeric) and not _numbered_names(start, numeric):
        raise DataError(
            f"{shown}, line {start.number}: the table starts with numbers where column names should be. "
            + (
                f"Line {lines[0].number} has fewer cells: if it holds the names, the cells are split wrongly. "
                "Set `separator`, and for decimal commas `decimal`."
                if start is not lines[0]
                else f"Add a line of names, or set `header: {start.number}` if these are the names."
            )
        )

    stack = [start]
    for line in above[above.index(start) + 1 :][: MOST_HEADER_LINES - 1]:
        words = _words(line, numeric)
        if line.number != stack[-1].number + 1 or not words or not names_only(line) or line is lines[-1]:
            break
        # Stray words in the first row of data must not pass for a second line of names.
        upper = [stack[-1].at(position) for position in numeric]
        grouped = "" in upper or len(set(upper)) < len(upper)
        coded = len(set(words)) == len(numeric) and (
            len(numeric) > 3 or all(re.search("[0-9]", text) for text in upper)
        )
        if not (grouped or (coded and len(numeric) > 1) or all(map(cells.is_unit, words))):
            break
        stack.append(line)
    return stack


def _numbered_names(line: Line, numeric: list[int]) -> bool:
    """Years, or question numbers 1, 2, 3, as column names."""
    texts = [text for position in numeric if (text := line.at(position))]
    counting = len(texts) > 2 and texts == [str(count + 1) for count in range(len(texts))]
    return all(map(_YEAR.fullmatch, texts)) or (counting and len(line.filled) > len(texts))


def _with_group_lines(stack: list[Line], lines: list[Line], positions: list[int]) -> list[Line]:
    """Add the sparse lines of merged cells above the names, as far as blank or repeated names need them."""
    for line in reversed(lines[: lines.index(stack[0])][-2:]):
        names = _names(stack, positions)[0]
        repeated = len(set(filter(None, names))) < len(list(filter(None, names)))
        fills_gap = (
            len(line.filled) > 1
            and line.number == stack[0].number - 1
            and any(line.at(position) and not name for position, name in zip(positions, names, strict=True))
        )
        if not (repeated and len(line.filled) > 1) and not fills_gap:
            break
        stack = [line, *stack]
    return stack


def _names(stack: list[Line], positions: list[int]) -> tuple[list[str], list[list[str]]]:
    """Each column is named by its lowest header cell; cells above it are put in front only to tell repeats apart."""
    rows = [[" ".join(line.at(position).split()) for position in positions] for line in stack]
    units = [""] * len(positions)
    if len(rows) > 1 and all(cells.is_unit(text) for text in rows[-1] if text):
        units = rows.pop()
    for depth, row in enumerate(rows[:-1]):  # a merged cell holds its text in its first column only
        for column in range(1, len(row)):
            if not row[column] and any(lower[column] for lower in rows[depth + 1 :]):
                row[column] = row[column - 1]
    parts = [list(dict.fromkeys(filter(None, column))) for column in zip(*rows, strict=True)]
    names = [" ".join(column[-1:]) for column in parts]
    for depth in range(2, len(rows) + 1):
        counts = Counter(names)
        names = [" ".join(c[-depth:]) if counts[name] > 1 else name for name, c in zip(names, parts, strict=True)]
    aliases = [
        [" ".join(c), " ".join([*c, unit]), *c] if len(stack) > 1 else [] for c, unit in zip(parts, units, strict=True)
    ]
    return names, aliases
