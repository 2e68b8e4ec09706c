"""Evens out marks between electives or sittings. One pass counts each group's marks, and the next maps them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.prepare.entries import AdjustedGroup, Adjustment
from mvreport.prepare.formula import tidy
from mvreport.prepare.frame import Frame, Marks, Seen
from mvreport.prepare.steps import subject_of, unadjusted
from mvreport.sources import cells

MOST_GROUPS = 500
Group = tuple[str, str]  # the subject, and the level of `within`; "" for whichever is not used


@dataclass(frozen=True)
class Adjusting:
    """As a step, it counts."""

    column: str
    method: Literal["median", "standard"]
    subjects: dict[str, float | None]  # of a `one_of`, each with its own full marks
    within: str | None
    out_of: float | None

    def __call__(self, frame: Frame) -> None:
        marks = frame.numbers[self.column]
        counted = {group: Marks(*np.unique(marks[rows], return_counts=True)) for group, rows in self.groups(frame)}
        frame.seen.marks[self.column] = counted
        if self.within:
            frame.seen.shown[self.within] = cells.spellings(frame.labels(self.within))

    def groups(self, frame: Frame) -> Iterator[tuple[Group, np.ndarray]]:
        subjects, levels = list(self.subjects) or [""], [""]
        subject, level = np.zeros((2, len(frame)), int)
        if self.subjects:
            keys = [cells.level_key(name, cased=True) for name in subjects]
            subject = cells.level_codes(frame.text[subject_of(self.column)], keys)
        if self.within:
            levels = list(cells.levels(cells.spellings(frame.labels(self.within))))
            self._check_count(len(levels))
            level = cells.level_codes(frame.labels(self.within), levels)
        is_placed = (subject >= 0) & (level >= 0) & ~np.isnan(frame.numbers[self.column])
        codes = np.where(is_placed, subject * len(levels) + level, -1)
        for code in np.unique(codes[is_placed]).tolist():
            yield (subjects[code // len(levels)], levels[code % len(levels)]), np.flatnonzero(codes == code)

    def _check_count(self, groups: int) -> None:
        if groups > MOST_GROUPS:
            raise DataError(Message("adjust.too_many", column=self.within, most=MOST_GROUPS))

    def fit(self, seen: Seen) -> tuple["Adjust", Adjustment]:
        counted = seen.marks.get(self.column, {})
        shown = cells.levels(seen.shown[self.within]) if self.within else {"": ""}
        self._check_count(len(shown))
        groups = [
            (subject, level) for subject in self.subjects or [""] for level in shown if (subject, level) in counted
        ]
        told = {group: _describe(group[0], shown[group[1]], counted[group]) for group in groups}
        if self.method == "median":
            lines = {group: self._through_median(figures) for group, figures in told.items()}
        else:
            pooled = _pooled(list(told.values())) if told else (0.0, 0.0)
            lines = {group: self._to_pooled(figures, *pooled) for group, figures in told.items()}
        record = Adjustment(column=self.column, method=self.method, within=self.within, groups=list(told.values()))
        return Adjust(self, lines), record

    def _through_median(self, group: AdjustedGroup) -> "Line":
        target = float(self.out_of or 0)
        full, median = self.subjects.get(group["subject"]) or target, group["median"]
        if not 0 < median < full:
            raise DataError(Message("adjust.median_at_end", column=self.column, group=self._name(group), median=median))
        return Line(median, target / 2, target / 2 / median, target / 2 / (full - median))

    def _to_pooled(self, group: AdjustedGroup, mean: float, sd: float) -> "Line":
        if not group["sd"]:
            raise DataError(Message("adjust.no_spread", column=self.column, group=self._name(group), count=group["n"]))
        return Line(group["mean"], mean, sd / group["sd"], sd / group["sd"])

    def _name(self, group: AdjustedGroup) -> Person:
        return Person(" / ".join(filter(None, [group["subject"], group["level"]])) or self.column)


@dataclass(frozen=True)
class Line:
    """Takes `centre` to `target`, with one slope below it and another above."""

    centre: float
    target: float
    below: float
    above: float

    def __call__(self, marks: np.ndarray) -> np.ndarray:
        moved = self.target + (marks - self.centre) * np.where(marks < self.centre, self.below, self.above)
        return tidy(np.where(np.abs(moved) < 1e-13 * abs(self.target), 0, moved))


@dataclass(frozen=True)
class Adjust:
    adjusting: Adjusting
    lines: dict[Group, Line]

    def __call__(self, frame: Frame) -> None:
        groups, column = list(self.adjusting.groups(frame)), self.adjusting.column
        # The plain means move too, so that they differ from the marks by the raters' harshness alone.
        for name in {column, unadjusted(column)} & frame.numbers.keys():
            adjusted = np.full(len(frame), np.nan)
            for group, rows in groups:
                adjusted[rows] = self.lines[group](frame.numbers[name][rows])
            frame.numbers[name] = adjusted


def _describe(subject: str, level: str, marks: Marks) -> AdjustedGroup:
    n = int(marks.counts.sum())
    mean = float(marks.values @ marks.counts / n)
    squares = float((marks.values - mean) ** 2 @ marks.counts) if len(marks.values) > 1 else 0.0
    middle = marks.values[np.searchsorted(np.cumsum(marks.counts), [(n - 1) // 2, n // 2], side="right")]
    sd = (squares / max(n - 1, 1)) ** 0.5
    return AdjustedGroup(subject=subject, level=level, n=n, mean=mean, sd=sd, median=float(middle.mean()))


def _pooled(groups: list[AdjustedGroup]) -> tuple[float, float]:
    """The mean and the SD of all the groups' marks together."""
    n = sum(group["n"] for group in groups)
    mean = sum(group["n"] * group["mean"] for group in groups) / n
    squares = sum((g["n"] - 1) * g["sd"] ** 2 + g["n"] * (g["mean"] - mean) ** 2 for g in groups)
    return mean, (squares / max(n - 1, 1)) ** 0.5
