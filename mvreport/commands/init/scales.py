"""Ordered answers and grades, and their numbers. The wordings are data, under `scale:` in the locales.

A scale there is its points from the lowest up, with < between them and / between wordings of one point. A point with ?
counts only in a file that uses it. The point with = is the middle of a scale that has two sides.
"""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cache

from mvreport.core.words import built_in
from mvreport.sources import cells

LANGUAGES = ("en", "ja")
_SIGNS = {"+": 0.3, "-": -0.3}  # as in B+


def _key(text: str) -> str:
    return cells.value_key(text, ".", cased=False)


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


def is_no_answer(text: str) -> bool:
    return _key(text) in _answers("none")


def scale_of(answers: Collection[str]) -> Scale | None:
    answers = [answer for answer in answers if not is_no_answer(answer)]
    fitting = (scale for scale in _scales() if all(scale.position(answer) is not None for answer in answers))
    return next(fitting, None) if len(answers) > 1 else None


def yes_or_no(answers: Collection[str]) -> dict[str, float] | None:
    values = {answer: float(_key(answer) in _answers("yes")) for answer in answers}
    is_known = all(_key(answer) in _answers("yes") | _answers("no") for answer in answers)
    return values if is_known and len(set(values.values())) == 2 else None
