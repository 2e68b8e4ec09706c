"""Evens out marks between electives or sittings. One pass counts each group's marks, and the next maps them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare import far_marks
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.entries import AdjustedGroup, Adjustment
from mvreport.prepare.steps.formula import tidy
from mvreport.prepare.steps.frame import Frame, Frequencies, PassSummary
from mvreport.prepare.steps.made import subject_of, unadjusted
from mvreport.sources import cells

MOST_GROUPS = 500
LEAST_GROUP = 5  # the middle of fewer marks tells of the people who sat, and not of their paper
Group = tuple[str, str]  # the subject, and the level of `within`; "" for whichever is not used


@dataclass(frozen=True)
class MarkCounter:
    """The step that counts each group's marks. `fit` then gives the step that maps them."""

    column: str
    method: Literal["median", "standard"]
    subjects: dict[str, float | None]  # of a `one_of`, each with its own full marks
    within: str | None
    out_of: float | None
    least_group: int
    is_bounded: bool  # the marks were checked against a declared range
    higher_is_better: bool

    def __call__(self, frame: Frame) -> None:
        marks = frame.numbers[self.column]
        counted = {
            group: Frequencies(*np.unique(marks[rows], return_counts=True)) for group, rows in self.groups(frame)
        }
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

    def fit(self, seen: PassSummary, needs: Needs) -> tuple["Adjust", Adjustment]:
        counted = seen.marks.get(self.column, {})
        shown = cells.levels(seen.shown[self.within]) if self.within else {"": ""}
        self._check_count(len(shown))
        groups = [
            (subject, level) for subject in self.subjects or [""] for level in shown if (subject, level) in counted
        ]
        told = {group: _describe(group[0], shown[group[1]], counted[group]) for group in groups}
        if not needs.is_replay:
            self._refuse_small_groups(list(told.values()))
        if needs.asks_about_people and not self.is_bounded:
            self._refuse_far_marks(counted, seen.parked)
        if self.method == "median":
            rescalings = {group: self._through_median(figures) for group, figures in told.items()}
        else:
            pooled = _pooled(list(told.values())) if told else (0.0, 0.0)
            rescalings = {group: self._to_pooled(figures, *pooled) for group, figures in told.items()}
        record = Adjustment(column=self.column, method=self.method, within=self.within, groups=list(told.values()))
        return Adjust(self, rescalings), record

    def _refuse_small_groups(self, groups: list[AdjustedGroup]) -> None:
        if not (small := [group for group in groups if group["n"] < self.least_group]):
            return
        unadjusted = dict.fromkeys(["adjust", *(["within"] if self.within else [])])
        anyway = {"least_group": min(group["n"] for group in small)}
        answers = [Answer(Message("adjust.as_given"), {"columns": {self.column: unadjusted}})]
        if self.method == "median" or all(group["sd"] for group in small):
            answers.append(Answer(Message("adjust.anyway"), {"columns": {self.column: anyway}}))
        cells = [Message("adjust.group", group=self._name(group), count=group["n"]) for group in small]
        doubt = Message("adjust.small_groups", column=self.column, least=self.least_group)
        raise Unanswered(Question(doubt, answers, cells))

    def _refuse_far_marks(self, counted: dict[Group, Frequencies], parked: list[str]) -> None:
        """Each group is judged by itself, and with the others of its subject, beside which a slip stands out sooner."""
        marks = {group: np.repeat(own.values, own.counts.astype(int)) for group, own in counted.items()}
        subjects = [[group for group in marks if group[0] == subject] for subject in self.subjects or [""]]
        for groups in filter(None, [*subjects, *([group] for group in marks)]):
            pooled = np.concatenate([marks[group] for group in groups])
            if sound := far_marks.sound_range(pooled, self.higher_is_better):
                cells = [cell for stem in parked for cell in self._far_cells(Frame.resume(stem), groups, sound)]
                raise far_marks.stop(cells, {self.column: np.concatenate(list(marks.values()))})

    def _far_cells(self, frame: Frame, groups: list[Group], sound: tuple[float, float]) -> Iterator[Message]:
        marks = frame.numbers[self.column]
        for group, rows in self.groups(frame):
            for row in rows[(marks[rows] < sound[0]) | (marks[rows] > sound[1])] if group in groups else ():
                yield far_marks.cell(frame.where(row, group[0] or self.column), marks[row], sound)

    def _through_median(self, group: AdjustedGroup) -> "Rescaling":
        target = float(self.out_of or 0)
        full, median = self.subjects.get(group["subject"]) or target, group["median"]
        if not 0 < median < full:
            raise DataError(Message("adjust.median_at_end", column=self.column, group=self._name(group), median=median))
        return Rescaling(median, target / 2, target / 2 / median, target / 2 / (full - median))

    def _to_pooled(self, group: AdjustedGroup, mean: float, sd: float) -> "Rescaling":
        if not group["sd"]:
            raise DataError(Message("adjust.no_spread", column=self.column, group=self._name(group), count=group["n"]))
        return Rescaling(group["mean"], mean, sd / group["sd"], sd / group["sd"])

    def _name(self, group: AdjustedGroup) -> Person:
        return Person(" / ".join(filter(None, [group["subject"], group["level"]])) or self.column)


@dataclass(frozen=True)
class Rescaling:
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
    adjusting: MarkCounter
    rescalings: dict[Group, Rescaling]

    def __call__(self, frame: Frame) -> None:
        groups, column = list(self.adjusting.groups(frame)), self.adjusting.column
        # The plain means move too, so that they differ from the marks by the raters' harshness alone.
        for name in {column, unadjusted(column)} & frame.numbers.keys():
            adjusted = np.full(len(frame), np.nan)
            for group, rows in groups:
                adjusted[rows] = self.rescalings[group](frame.numbers[name][rows])
            frame.numbers[name] = adjusted


def _describe(subject: str, level: str, marks: Frequencies) -> AdjustedGroup:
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
