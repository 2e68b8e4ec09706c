"""Finds marks so far from everyone else's that they are likelier slips of the hand, such as 500 for 50.

A screening looks at its subjects. Preparing looks before it adjusts or averages marks, since either would hide a slip.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from mvreport.core.message import Message
from mvreport.core.question import Answer, Question, Unanswered, Value

MOST_STRAYS = 0.1  # of the marks; more than this are a second kind of applicant
RATIO = 2  # to the nearest sound mark, since a slip adds or drops a digit
_CODES = (99, 999, 9999, 99999)  # that exports write for "no mark"
DROPPED_DIGIT = 4  # a mark is this many times smaller than the next


def sound_range(marks: np.ndarray, higher_is_better: bool) -> tuple[float, float] | None:
    """The range of the others, where a few marks lie beyond it by more than it is wide."""
    is_code = np.isin(np.abs(marks), _CODES)  # however many hold one, it is one stray
    marks = np.sort(np.append(marks[~np.isnan(marks) & ~is_code], np.unique(marks[is_code])))
    if len(np.unique(marks)) < 3:
        return None
    most = max(1, int(MOST_STRAYS * len(marks)))
    widths = 1 + 10 / len(marks)  # few rows need a wider gap
    floor, ceiling = _ends_without_strays(marks, most)

    # Each of the highest marks, against its neighbour below.
    below, above = marks[-most - 1 : -1], marks[-most:]
    full_marks = 10 ** np.ceil(np.log10(np.maximum(np.abs(below), 1)))  # what the others are likely out of, at most
    is_implausible = np.abs(above) > np.minimum(RATIO * np.abs(below), full_marks)
    too_high = (above - below > widths * (below - floor)) & is_implausible & (below > floor)
    high = below[too_high][0] if too_high.any() else marks[-1]

    # Each of the lowest, against its neighbour above. People do score very low, so that takes twice the gap.
    below, above = marks[:most], marks[1 : most + 1]
    is_plausible = (below * RATIO > above) | ((below == 0) & higher_is_better)
    widths_below = np.where(below < 0, widths, 2 * widths)
    if not higher_is_better:  # a dropped digit then wins a seat, and is never far from a range that starts near zero
        widths_below = np.where((below > 0) & (below * DROPPED_DIGIT < above), widths / 3, widths_below)
    too_low = (above - below > widths_below * (ceiling - above)) & ~is_plausible & (ceiling > above)
    low = above[too_low][-1] if too_low.any() else marks[0]
    return (float(low), float(high)) if too_high.any() or too_low.any() else None


def _ends_without_strays(marks: np.ndarray, most: int) -> tuple[float, float]:
    """The lowest and highest of the sorted marks that are near the rest, so that strays cannot stretch the range."""
    low, high = (marks[most], marks[-1 - most]) if len(marks) >= 10 else (marks[0], marks[-1])
    near = marks[(marks >= low - (high - low)) & (marks <= high + (high - low))]
    return near[0], near[-1]


def stop(cells: Sequence[Message], marks: Mapping[str, np.ndarray]) -> Unanswered:
    """`marks` has all the marks of each column with a far one."""
    ranges: dict[str, Value] = {
        name: [min(0.0, float(np.nanmin(own))), float(np.nanmax(own))] for name, own in marks.items()
    }
    answers = [Answer(Message("far.correct"), {}), Answer(Message("far.right"), {"checks": {"range": ranges}})]
    return Unanswered(Question(Message("far.doubt"), answers, cells))


def cell(place: Message, mark: float, sound: tuple[float, float]) -> Message:
    return Message("far.cell", place=place, mark=mark, low=sound[0], high=sound[1])
