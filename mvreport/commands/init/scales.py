"""Ordered answers and grades, and their numbers. The wordings are data, under `scale:` in the locales.

A scale there is its points from the lowest up, with < between them and / between wordings of one point. A point with ?
counts only in a file that uses it. The point with = is the middle of a scale that has two sides.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np

from mvreport.core.names import ends_in
from mvreport.core.words import built_in
from mvreport.prepare.columns.head import Head
from mvreport.sources import cells

LANGUAGES = ("en", "ja")
_SIGNS = {"+": 0.3, "-": -0.3}  # as in B+
_MOST_ANSWERS = 20
_SORTING = ("level", "position", "size", "severity")  # alone, low, middle and high sort the rows into groups


def _key(text: str) -> str:
    return cells.value_key(text.replace("_", " "), ".", cased=False)


@dataclass(frozen=True)
class Point:
    wordings: tuple[str, ...]
    mark: str  # "?", "=" or nothing

    def has(self, text: str) -> bool:
        return _key(text) in map(_key, self.wordings)


@dataclass(frozen=True)
class Scale:
    name: str
    points: tuple[Point, ...]

    @property
    def is_letters(self) -> bool:
        return self.name == "letters"

    def position(self, answer: str) -> int | None:
        bare = _key(answer).rstrip("+-") if self.is_letters else answer
        return next((index for index, point in enumerate(self.points) if point.has(bare)), None)

    def values(self, answers: Collection[str]) -> dict[str, float]:
        """For the `answers` of all the columns on this scale, and for the points between that nobody chose."""
        used = self._in_use({position for answer in answers if (position := self.position(answer)) is not None})
        values: dict[str, float] = {}
        for number, position in enumerate(used, 1):
            given = {_key(answer): answer for answer in answers if self.position(answer) == position}
            for answer in sorted(given.values()) or self.points[position].wordings[:1]:
                values[answer] = round(number + _SIGNS.get(_key(answer)[-1], 0), 1)
        return values

    def _in_use(self, chosen: set[int]) -> list[int]:
        marks = [point.mark for point in self.points]
        if "=" not in marks:
            return [position for position, mark in enumerate(marks) if position in chosen or mark != "?"]
        # Both sides have as many points, whether or not anyone chose them all.
        middle = marks.index("=")
        shorter, longer = sorted(([p for p in chosen if p < middle], [p for p in chosen if p > middle]), key=len)
        mirrored = [2 * middle - p for p in sorted(longer, key=lambda p: -abs(p - middle))]
        return sorted(chosen | {*[p for p in mirrored if p not in chosen][: len(longer) - len(shorter)]})


def _section(name: str) -> Iterator[tuple[str, str]]:
    for part in (part for language in LANGUAGES for part in built_in(language)):
        yield from ((key.partition(".")[2], text) for key, text in part.items() if key.startswith(f"{name}."))


@cache
def _scales() -> list[Scale]:
    def point(text: str) -> Point:
        return Point(tuple(text.lstrip("?=").split(" / ")), text[0] if text[0] in "?=" else "")

    return [Scale(name, tuple(map(point, text.split(" < ")))) for name, text in _section("scale")]


@cache
def _answers(kind: str) -> frozenset[str]:
    return frozenset(_key(word) for name, text in _section("answer") if name == kind for word in text.split(" / "))


def is_answer(text: str, kind: str) -> bool:
    """Whether it is a way to say "yes", "no", "right", "wrong" or "none", which is to give no answer."""
    return _key(text) in _answers(kind)


def scale_of(answers: Collection[str]) -> Scale | None:
    given = [answer for answer in answers if not is_answer(answer, "none")]
    fitting = (scale for scale in _scales() if all(scale.position(answer) is not None for answer in given))
    return next(fitting, None) if 1 < len(given) <= _MOST_ANSWERS else None


def in_order(answers: Collection[str]) -> list[str] | None:
    """From the lowest up, where a scale says so, or the numbers in bands such as "under 5" and "5 to 9"."""
    if (scale := scale_of(answers)) and not any(is_answer(answer, "none") for answer in answers):
        return sorted(answers, key=scale.values(answers).__getitem__)
    limits = {answer: [*map(float, re.findall(r"\d+(?:\.\d+)?", answer.replace(",", "")))] for answer in answers}
    is_evident = all(limits.values()) and len({tuple(own) for own in limits.values()}) == len(limits)
    return sorted(answers, key=limits.__getitem__) if is_evident else None


def points_of(worded: Sequence[Head]) -> dict[str, dict[str, float]]:
    """For each column that holds answers on a scale, what they count as."""
    by_scale: dict[Scale, list[Head]] = {}
    for column in (column for column in worded if column.distinct <= _MOST_ANSWERS):
        is_yes_or_no = all(is_answer(text, "yes") or is_answer(text, "no") for text in column.counts)
        if not is_yes_or_no and (scale := scale_of(column.counts)):
            by_scale.setdefault(scale, []).append(column)
    found = {}
    for scale, members in by_scale.items():
        members = _graded(members) if scale.is_letters else members
        # Columns of one questionnaire share a scale, though not every point is chosen in each.
        values = scale.values({answer for column in members for answer in column.counts})
        is_graded = all(own.distinct > 2 and ends_in(own.name, "graded") for own in members)
        if len(members) == 1 and not (scale.is_letters or is_graded):
            steps = np.diff(sorted(values[text] for text in members[0].counts if text in values))
            members = [] if scale.name in _SORTING or steps.max() > 1 else members  # it may be a scale of its own
        for column in members:
            found[column.name] = values | {text: np.nan for text in column.counts if is_answer(text, "none")}
    return found


def _graded(lettered: list[Head]) -> list[Head]:
    """A, B and C also name classes, departments and blood groups."""
    free = [column for column in lettered if not ends_in(column.name, "group") and not ends_in(column.name, "rater")]
    is_battery = sum(column.distinct > 2 for column in free) > 2
    return [
        column
        for column in free
        if is_battery or ends_in(column.name, "graded") or any(len(text) > 1 or text == "S" for text in column.counts)
    ]
