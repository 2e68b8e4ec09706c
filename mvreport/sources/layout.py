"""Finds the table in a grid of text: its header, its first row, and the totals and notes under it.

The rules are the same for delimited text and for workbooks, and are told in docs/input-files.md.
"""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from mvreport.errors import DataError
from mvreport.names import fold
from mvreport.sources import cells
from mvreport.sources.header import Header
from mvreport.sources.options import Dataset

MOST_TITLE_LINES = 50
MOST_HEADER_LINES = 4

# A total wherever it stands. The looser words below count only at the foot of the table: "Average" may be a rating.
TOTAL = re.compile(r"(?i)^[\s【(（\[]*(?:(?:grand |sub-? ?)?totals?|計|.*(?:[合小総]\s*計|\s計))[\s】)）\]:：]*$")
_CLOSING = re.compile(
    r"(?i)(?:total\b.*|.*\btotal|sum|average|mean|median|(?:全体|総)?平均[点値]?|中央値|標準偏差|最[高低大小][点値]?)[:：]?"
)
_NOTE = re.compile(r"(?i)[※*＊#†(（\[]|注|備考|出[典所]|資料|以上$|notes?\b|source\b")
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

    @property
    def label_positions(self) -> list[int]:
        """Where a totals row has its label: the first column, or the first column of text."""
        numeric = set(self.numeric)
        return sorted({self.positions[0], *[position for position in self.positions if position not in numeric][:1]})


def is_blank(row: list[str]) -> bool:
    """Empty, or ruled with dashes. A dash in every cell is a row of missing values."""
    texts = [cell.strip() for cell in row]
    return all(not text or _RULE.fullmatch(text) or (text == "-" and "" in texts) for text in texts)


def find_layout(head: list[Line], options: Dataset, shown: str) -> Layout:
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
    return Layout(
        Header.of(written, aliases),
        tuple(line.number for line in stack),
        tuple(positions),
        tuple(_numeric_positions(body)),
        first if options.rows else body[0].number,
        Counter(len(line.cells) for line in body if len(line.cells) > positions[-1]).most_common(1)[0][0]
        if any(len(line.cells) > positions[-1] for line in body)
        else spanned,
    )


def _numeric_positions(body: list[Line]) -> list[int]:
    width = max(len(line.cells) for line in body)
    body = body[: max(10, 5000 // width)]
    return [p for p in range(width) if cells.holds_numbers(line.at(p) for line in body)]


def _words(line: Line, positions: list[int]) -> list[str]:
    texts = (line.at(position) for position in positions)
    return [text for text in texts if not cells.is_number(text) and fold(text) not in cells.MARKERS]


def _has_values(line: Line, numeric: list[int] | tuple[int, ...]) -> bool:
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
        return bool(words or years) and not _has_values(line, [p for p in numeric if p not in years])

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
            f"Add a line of names, or set `header: {start.number}` if these are the names."
        )

    stack = [start]
    for line in above[above.index(start) + 1 :][: MOST_HEADER_LINES - 1]:
        words = _words(line, numeric)
        if line.number != stack[-1].number + 1 or not words or not names_only(line) or line is lines[-1]:
            break
        # One stray word in the first row of data must not pass for a second line of names.
        upper = [stack[-1].at(position) for position in numeric]
        grouped = "" in upper or len(set(upper)) < len(upper)
        if not (grouped or all(map(cells.is_unit, words)) or len(set(words)) == len(numeric) > 1):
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


def find_foot(tail: list[Line], layout: Layout, shown: str) -> list[tuple[int, str, str]]:
    """The totals and notes under the data, as (line, reason, label)."""
    lines = [line for line in tail if not is_blank(line.cells)]
    labels = Counter(line.filled[0] for line in lines)

    def is_total(line: Line) -> bool:
        label = line.filled[0]
        closing = labels[label] == 1 and _CLOSING.fullmatch(label) and label in map(line.at, layout.label_positions)
        return bool(TOTAL.match(label) or closing)

    end = len(lines)
    while end > 1 and (is_total(lines[end - 1]) or not _has_values(lines[end - 1], layout.numeric)):
        end -= 1
    # Rows without numbers may be absentees. The foot starts at the first line that is clearly something else.
    while end < len(lines) and not is_total(lines[end]) and not _is_note(lines[end], lines[end - 1], layout):
        end += 1
    foot = [
        (line.number, "total", line.filled[0]) if is_total(line) else (line.number, "note", "")
        for line in lines[end:]
        if is_total(line) or len(line.filled) <= 2
    ]
    if not foot and lines[0].number == layout.first_line and _is_unlabelled_total(lines, layout):
        return [(lines[-1].number, "total", "")]
    early = [line for line in lines[1:end] if re.match(r"(?i)total\s+\S", line.filled[0]) and is_total(line)]
    if len(foot) < len(lines) - end or (early and any(reason == "total" for _, reason, _ in foot)):
        stop = early[0] if early else lines[end]
        rows = [layout.first_line, lines[lines.index(stop) - 1].number]
        raise DataError(
            f"{shown}, line {stop.number}: this looks like the end of the table, but more rows follow. "
            f"Set `rows: {rows}` to stop above it, or give the lines you mean.",
            {"rows": rows},
        )
    return foot


def _is_note(line: Line, previous: Line, layout: Layout) -> bool:
    text = line.filled[0]
    if len(line.filled) > 2 or fold(text) in cells.MARKERS:
        return False
    if _NOTE.match(text):
        return True
    if len(line.filled) > 1 or len(layout.positions) == 1:
        return False
    return line.number > previous.number + 1 or len(text) > max(15, 3 * len(previous.filled[0]))


def _is_unlabelled_total(lines: list[Line], layout: Layout) -> bool:
    *body, last = lines
    summed = [position for position in layout.numeric if last.at(position)]
    if len(body) < 3 or len(summed) < 2 or len(last.filled) > len(summed) or len(summed) == len(layout.positions):
        return False

    def value(line: Line, position: int) -> float:
        return (cells.read_number(line.at(position), ".") or cells.read_number(line.at(position), ",") or (0.0,))[0]

    return all(abs(sum(value(line, p) for line in body) - value(last, p)) < 1e-9 * abs(value(last, p)) for p in summed)
