"""Rows among or under the data that are not data: totals, averages, full marks and notes."""

import re
from collections import Counter

from mvreport.core.errors import DataError
from mvreport.core.names import fold
from mvreport.sources import cells
from mvreport.sources.grid.layout import Layout, Line, has_values, is_blank


def _label(words: str) -> re.Pattern[str]:
    """Matches a folded label, with or without brackets around it or a remark after it."""
    return re.compile(rf"[【(\[]?(?:{words})(?:\(.*\))?[】)\]:]?")


_STATISTIC = "(?:平均|最高|最低|最大|最小)[点値]?|中央値|標準偏差"
_SUBTOTAL = _label("sub-?totals?|.*小計|.+合計|[男女][子性]?計")
_TOTAL = _label("(?:grand)?totals?|計|合計[点値]?|総合?計")
# These may also be the values of a category, such as a rating.
_SUMMARY = _label(
    f".*(?:{_STATISTIC})|(?:受験|応募)者数|人数|件数|満点|配点|(?:記入)?例|合格(?:基準|点|ライン)|fullmarks"
)
_AT_THE_FOOT = _label("total.+|.+total|sum|average|mean|median")
_AFTER_ANOTHER = _label("max(?:imum)?|min(?:imum)?|count|n|sd|stdev")  # Max and Min are also people
_ENDS_THE_TABLE = _label(f"total.*|grandtotal|計|合計[点値]?|総合?計|average|mean|(?:全体|総)?(?:{_STATISTIC})")
_NOTE = re.compile(r"(?i)[※*＊#†(（\[]|注|備考|出[典所]|資料|以上$|notes?\b|source\b")
# Every label that `is_summary` accepts has one of these, which spares it nearly all rows.
HINTS = ("計", "均", "最", "央", "差", "数", "点", "例", "合格", "otal", "OTAL", "marks")


def is_summary(label: str, layout: Layout) -> bool:
    """Whether a row with this label is no data, wherever it stands."""
    folded = fold(label)
    if _TOTAL.fullmatch(folded) or _SUBTOTAL.fullmatch(folded) or re.search(r"\s計$", label):
        return True
    return label not in layout.categories and _SUMMARY.fullmatch(folded) is not None


def find_foot(tail: list[Line], layout: Layout, shown: str) -> list[tuple[int, str, str]]:
    """The summaries and notes under the data, as (line, reason, label)."""
    lines = [line for line in tail if not is_blank(line.cells)]
    counts = Counter(line.filled[0] for line in lines)
    marked: list[bool] = []
    for line in lines:
        label = line.filled[0]
        patterns = [_AT_THE_FOOT, _AFTER_ANOTHER] if marked and marked[-1] else [_AT_THE_FOOT]
        is_closing = counts[label] == 1 and any(pattern.fullmatch(fold(label)) for pattern in patterns)
        marked.append(label in map(line.at, layout.label_positions) and (is_closing or is_summary(label, layout)))

    end = len(lines)
    while end > 1 and (marked[end - 1] or not has_values(lines[end - 1], layout.numeric)):
        end -= 1
    # Rows without numbers may be absentees. The foot starts at the first line that is clearly something else.
    while end < len(lines) and not marked[end] and not _is_note(lines[end], lines[end - 1], layout):
        end += 1
    if lines[0].number == layout.first_line and _sums_the_rest(lines[:end], layout):
        end -= 1
        marked[end] = True

    # An end of the table with a few rows after it, or a wordy row among the notes: only the user knows what those are.
    labels = {index: lines[index].filled[0] for index in range(max(2, end - 10), end) if marked[index]}
    doubts = [index for index, label in labels.items() if counts[label] == 1 and _ENDS_THE_TABLE.fullmatch(fold(label))]
    doubts += [end for index in range(end, len(lines)) if not marked[index] and len(lines[index].filled) > 2]
    if doubts:
        raise unclear_end(f"{shown}, line {lines[doubts[0]].number}", layout, lines[doubts[0] - 1].number)
    foot = zip(lines[end:], marked[end:], strict=True)
    return [(line.number, "total", _shown_label(line)) if mark else (line.number, "note", "") for line, mark in foot]


def unclear_end(where: str, layout: Layout, last: int) -> DataError:
    rows = [layout.first_line, last]
    return DataError(
        f"{where}: this looks like the end of the table, but more rows follow. "
        f"Set `rows: {rows}` to stop above it, or give the lines you mean.",
        {"rows": rows},
    )


def _shown_label(line: Line) -> str:
    return "" if cells.is_number(line.filled[0]) else line.filled[0]


def _is_note(line: Line, previous: Line, layout: Layout) -> bool:
    text = line.filled[0]
    if len(line.filled) > 2 or fold(text) in cells.MARKERS:
        return False
    if _NOTE.match(text):
        return True
    if len(line.filled) > 1 or len(layout.positions) == 1:
        return False
    return line.number > previous.number + 1 or len(text) > max(15, 3 * len(previous.filled[0]))


def _sums_the_rest(lines: list[Line], layout: Layout) -> bool:
    """Whether the last line holds the sum of every numeric column that it fills, whatever its label."""
    *body, last = lines
    summed = [position for position in layout.numeric if cells.is_number(last.at(position))]
    if len(body) < 3 or len(summed) < 2 or len(summed) == len(layout.positions):
        return False

    def value(line: Line, position: int) -> float:
        return (cells.read_number(line.at(position), ".") or cells.read_number(line.at(position), ",") or (0.0,))[0]

    return all(abs(sum(value(line, p) for line in body) - value(last, p)) < 1e-9 * abs(value(last, p)) for p in summed)
