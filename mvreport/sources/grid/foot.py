"""The lines under a table that are no rows of it: notes, sources, a legend."""

import re
from itertools import pairwise

from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.core.vocabulary import vocabulary
from mvreport.sources import cells
from mvreport.sources.grid.layout import Layout
from mvreport.sources.grid.lines import Record, is_blank
from mvreport.sources.source import Place
from mvreport.sources.summaries.claims import claim_of

_MARKS = "※*＊#†(（[【"  # with which notes start, and some names too
_LONGEST_LEGEND = 40  # lines
_LONGEST_NAME = 15  # characters that need no explaining, however short the other names are
_WORDS_OF_A_NAME = 4  # at most. More make a sentence
_ROWS_COMPARED = 20  # the last ones


def find_notes(tail: list[Record], spoken_for: int, layout: Layout, place: Place) -> list[Record]:
    """`tail` holds the last lines of the file. Options say that the table goes on up to the line `spoken_for`."""
    lines = [line for line in tail if not is_blank(line.cells)]
    start = max(1, sum(line.number <= spoken_for for line in lines))
    end, is_certain = _start_of_notes(lines, start, layout)
    if not is_certain:
        raise unclear_end(place, lines[end].number, layout, lines[end - 1].last)
    return lines[end:]


def unclear_end(place: Place, line: int, layout: Layout, last: int) -> Unanswered:
    answers = [
        Answer(Message("rows.end"), {"rows": [layout.first_line, last]}),
        Answer(Message("layout.goes_on"), {"keep_rows": [line]}),
    ]
    return Unanswered(Question(Message("layout.unclear_end", place=place.at(line)), answers))


def _start_of_notes(lines: list[Record], start: int, layout: Layout) -> tuple[int, bool]:
    """The first line from `start` on that may be no row, and whether that is beyond doubt."""
    end, is_certain = _end_of_rows(lines, start, layout)
    for gap in range(max(start, end - _LONGEST_LEGEND), end):
        if lines[gap].follows(lines[gap - 1]):
            continue
        rows, block = lines[:gap], lines[gap:end]
        if _is_legend(block, rows, layout):
            # A lone line, or one as full as a row, might be someone who was added later.
            return gap, len(block) > 1 and not any(_is_full(line, rows, layout) for line in block)
        if _is_narrower_table(block, rows, layout):
            return gap, False
    if (stray := _start_of_stray_words(lines[:end], layout)) >= start:
        return stray, False
    is_like_rows = any(len(line.filled) > 2 for line in lines[end:]) or _has_ids(lines[end:], lines[:end], layout)
    return end, is_certain and not is_like_rows


def is_summary_label(line: Record) -> bool:
    claim = claim_of(line.filled[0])
    return claim is not None and claim.is_plain


def _end_of_rows(lines: list[Record], start: int, layout: Layout) -> tuple[int, bool]:
    """Where the notes start, and whether beyond doubt. Rows without numbers may be absentees, so it takes two signs."""
    end = len(lines)
    while end > start and not lines[end - 1].has_numbers(layout.numeric):
        end -= 1
    for index in range(end, len(lines)) if layout.numeric or len(layout.positions) > 1 else ():
        if signs := _signs_of_a_note(lines[index], lines[max(0, index - _ROWS_COMPARED) : index], layout):
            return index, signs > 1
    return len(lines), True


def _signs_of_a_note(line: Record, rows: list[Record], layout: Layout) -> int:
    """In how many ways a line is like a note and unlike all these rows above it."""
    text, previous = line.filled[0], rows[-1]
    if len(line.filled) > 2 or fold(text) in cells.MARKERS or _has_ids([line], rows, layout):
        return 0
    firsts, is_lone = [row.filled[0] for row in rows], len(line.filled) == 1 < len(layout.positions)
    if _is_announced(text) and not any(map(_is_announced, firsts)):
        return 2
    is_short = len(line.cells) < layout.width
    signs = [
        text[0] in _MARKS and all(first[0] != text[0] for first in firsts),
        is_lone and len(text) > max(_LONGEST_NAME, 2 * max(map(len, firsts))),
        is_lone and not line.follows(previous),
        is_lone and is_summary_label(previous) and (is_short or text.startswith("※")),
    ]
    # These would not raise a doubt by themselves.
    lacks_id = all(re.search(r"\d", first) for first in firsts)
    is_sentence = text.endswith("。") or len(text.split()) > _WORDS_OF_A_NAME
    return sum(signs) + (lacks_id or is_sentence or is_short) if any(signs) else 0


def _is_announced(text: str) -> bool:
    """Whether it starts as a note does: "Source: …", "（注1）…", or ※ in a cell of its own."""
    words = "|".join(vocabulary("rows.note"))
    return re.match(rf"(?i)[※*＊†]+\d*$|[※(（\[【]?({words}) ?\d*([:：.．)）\]】\u3000]|$)", text) is not None


def _is_like(text: str, an_id: str) -> bool:
    return bool(re.search(r"\d", an_id)) and re.sub(r"\d+", "0", text) == re.sub(r"\d+", "0", an_id)


def _is_legend(block: list[Record], rows: list[Record], layout: Layout) -> bool:
    """Lines that are mostly unlike the rows above, and have words where those have numbers."""
    if _has_ids(block, rows, layout):
        return False
    has_words = any(line.words(layout.numeric) for line in block if not is_summary_label(line))
    misfits = [line for line in block if not _is_full(line, rows, layout) or not line.has_numbers(layout.numeric)]
    return has_words and 2 * len(misfits) > len(block) and not any(map(is_summary_label, block[:1]))


def _is_narrower_table(block: list[Record], rows: list[Record], layout: Layout) -> bool:
    """Lines that all stop short at one column: grades with their lowest marks, or else people who sat one paper."""
    is_narrow = (
        len(block) > 1
        and len(set(map(_reach, block))) == 1
        and _reach(block[0]) < min(map(_reach, rows[-_ROWS_COMPARED:]))
    )
    return is_narrow and not _has_ids(block, rows, layout) and not any(map(is_summary_label, block))


def _has_ids(block: list[Record], rows: list[Record], layout: Layout) -> bool:
    first = layout.positions[0]
    return any(_is_like(line.at(first), row.at(first)) for line in block for row in rows[-_ROWS_COMPARED:])


def _is_full(line: Record, rows: list[Record], layout: Layout) -> bool:
    """Whether it reaches as far to the right as the rows do."""
    reach = sorted(_reach(row) for row in rows[-_ROWS_COMPARED:])
    return _reach(line) >= reach[len(reach) // 4] and (line.has_numbers(layout.numeric) or len(layout.positions) > 2)


def _reach(line: Record) -> int:
    return max(position for position, cell in enumerate(line.cells) if cell.strip())


def _start_of_stray_words(lines: list[Record], layout: Layout) -> int:
    """Where a key begins that no blank line sets apart: several short lines of different words. 0 if there is none."""
    start = len(lines)
    while start > 2 and _explains_a_code(lines[start - 1], lines, layout):
        start -= 1
    words = [lines[index].filled[-1] for index in range(start, len(lines))]
    return start if len(words) > 1 and all(one != other for one, other in pairwise(words)) else 0


def _explains_a_code(line: Record, rows: list[Record], layout: Layout) -> bool:
    is_short = len(line.filled) < min(3, len(rows[0].filled))
    return is_short and line.filled[-1] in line.words(layout.numeric)
