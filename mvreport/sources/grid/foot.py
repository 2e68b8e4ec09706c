"""The lines under a table that are no rows of it: notes, sources, a legend."""

import re
from itertools import pairwise

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.sources import cells
from mvreport.sources.grid.layout import Layout
from mvreport.sources.grid.lines import Line, is_blank
from mvreport.sources.source import Place
from mvreport.sources.summaries.terms import term_in

_NOTE = re.compile(r"(?i)[※*＊#†(（\[【]|注|備考|凡例|出[典所]|資料|以上$|(notes?|source|legend|key)\b")
_LONGEST_LEGEND = 40


def find_notes(tail: list[Line], layout: Layout, place: Place) -> list[Line]:
    """`tail` holds the last lines of the file."""
    lines = [line for line in tail if not is_blank(line.cells)]
    end = _end_of_rows(lines, layout)
    gaps = [index for index in range(max(1, end - _LONGEST_LEGEND), end) if not lines[index].follows(lines[index - 1])]
    for gap in gaps:
        block = lines[gap:end]
        if _is_legend(block, lines[:gap], layout):
            # A lone line, or one as full as a row, might be someone who was added later.
            if len(block) == 1 or any(_is_full(line, lines[:gap], layout) for line in block):
                raise unclear_end(place, lines[gap].number, layout, lines[gap - 1].last)
            return lines[gap:]
        if _is_narrower_table(block, lines[:gap], layout):
            raise unclear_end(place, lines[gap].number, layout, lines[gap - 1].last)
    if start := _start_of_stray_words(lines[:end], layout):
        raise unclear_end(place, lines[start].number, layout, lines[start - 1].last)
    if any(len(line.filled) > 2 for line in lines[end:]):
        raise unclear_end(place, lines[end].number, layout, lines[end - 1].last)
    return lines[end:]


def unclear_end(place: Place, line: int, layout: Layout, last: int) -> DataError:
    rows = [layout.first_line, last]
    return DataError(Message("layout.unclear_end", place=place.at(line), rows=str(rows)), {"rows": rows})


def is_summary_label(line: Line) -> bool:
    term = term_in(line.filled[0])
    return term is not None and term.strength != "mention"


def _end_of_rows(lines: list[Line], layout: Layout) -> int:
    end = len(lines)
    while end > 1 and not lines[end - 1].has_numbers(layout.numeric):
        end -= 1
    # Rows without numbers may be absentees. The notes start at the first line that is clearly something else.
    while end < len(lines) and not _is_note(lines[end], lines[end - 1], layout):
        end += 1
    return end


def _is_note(line: Line, previous: Line, layout: Layout) -> bool:
    text = line.filled[0]
    if len(line.filled) > 2 or fold(text) in cells.MARKERS:
        return False
    if _NOTE.match(text):
        return True
    if len(line.filled) > 1 or len(layout.positions) == 1 or _is_like(text, previous.filled[0]):
        return False
    is_long = len(text) > max(15, 3 * len(previous.filled[0]))
    is_under_summary = is_summary_label(previous) and previous.has_numbers(layout.numeric)
    return not line.follows(previous) or is_long or (is_under_summary and len(line.cells) < layout.width)


def _is_like(text: str, an_id: str) -> bool:
    return bool(re.search(r"\d", an_id)) and re.sub(r"\d+", "0", text) == re.sub(r"\d+", "0", an_id)


def _is_legend(block: list[Line], rows: list[Line], layout: Layout) -> bool:
    """Lines that are mostly unlike the rows above, and have words where those have numbers."""
    if _has_ids(block, rows, layout):
        return False
    has_words = any(line.words(layout.numeric) for line in block if not is_summary_label(line))
    misfits = [line for line in block if not _is_full(line, rows, layout) or not line.has_numbers(layout.numeric)]
    return has_words and 2 * len(misfits) > len(block) and not any(map(is_summary_label, block[:1]))


def _is_narrower_table(block: list[Line], rows: list[Line], layout: Layout) -> bool:
    """Lines that all stop short at one column: grades with their lowest marks, or else people who sat one paper."""
    is_narrow = len(block) > 1 and len(set(map(_reach, block))) == 1 and _reach(block[0]) < min(map(_reach, rows[-20:]))
    return is_narrow and not _has_ids(block, rows, layout) and not any(map(is_summary_label, block))


def _has_ids(block: list[Line], rows: list[Line], layout: Layout) -> bool:
    return any(_is_like(line.at(layout.positions[0]), rows[-1].at(layout.positions[0])) for line in block)


def _is_full(line: Line, rows: list[Line], layout: Layout) -> bool:
    """Whether it reaches as far to the right as the rows do."""
    reach = sorted(_reach(row) for row in rows[-20:])
    return _reach(line) >= reach[len(reach) // 4] and (line.has_numbers(layout.numeric) or len(layout.positions) > 2)


def _reach(line: Line) -> int:
    return max(position for position, cell in enumerate(line.cells) if cell.strip())


def _start_of_stray_words(lines: list[Line], layout: Layout) -> int:
    """Where a key begins that no blank line sets apart: several short lines of different words. 0 if there is none."""
    start = len(lines)
    while start > 2 and _explains_a_code(lines[start - 1], lines, layout):
        start -= 1
    words = [lines[index].filled[-1] for index in range(start, len(lines))]
    return start if len(words) > 1 and all(one != other for one, other in pairwise(words)) else 0


def _explains_a_code(line: Line, rows: list[Line], layout: Layout) -> bool:
    is_short = len(line.filled) < min(3, len(rows[0].filled))
    return is_short and line.filled[-1] in line.words(layout.numeric)
