"""The steps that look at one row at a time: making columns, filtering and checking."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import pyarrow as pa

from mvreport.core.message import Message
from mvreport.prepare.conditions import Compared, is_long_code, is_missing
from mvreport.prepare.formula import Formula, tidy
from mvreport.prepare.frame import Frame
from mvreport.prepare.options import Condition
from mvreport.sources import cells
from mvreport.sources.numeric import Style


def unadjusted(column: str) -> str:
    """The column that holds plain means, beside one that allows for raters."""
    return f"{column} (unadjusted)"


def subject_of(column: str) -> str:
    """The column that says which subject of a `one_of` each row sat."""
    return f"{column} (subject)"


@dataclass(frozen=True)
class Compute:
    column: str
    formula: Formula

    def __call__(self, frame: Frame) -> None:
        frame.numbers[self.column], frame.counted["undefined", self.column] = self.formula.evaluate(frame.numbers)


@dataclass(frozen=True)
class OneOf:
    column: str
    parts: tuple[str, ...]
    keeps_subject: bool = False

    def __call__(self, frame: Frame) -> None:
        marks = np.array([frame.numbers[part] for part in self.parts])
        sat = ~np.isnan(marks)
        subject, count = sat.argmax(axis=0), sat.sum(axis=0)
        frame.numbers[self.column] = marks[subject, np.arange(len(frame))]
        frame.flag("two_marks", self.column, count > 1, count, partial(Message, "cells.two_marks", parts=self.parts))
        if self.keeps_subject:
            frame.text[subject_of(self.column)] = pa.array(self.parts, cells.CASED).take(
                pa.array(subject, mask=count == 0)
            )


@dataclass(frozen=True)
class Reverse:
    column: str
    low: float
    high: float
    is_checked: bool = True

    def __call__(self, frame: Frame) -> None:
        values = frame.numbers[self.column]
        if self.is_checked:
            say = partial(Message, "cells.off_scale", low=_plain(self.low), high=_plain(self.high))
            frame.flag("check", self.column, (values < self.low) | (values > self.high), values, say)
        frame.numbers[self.column] = tidy(self.low + self.high - values)


@dataclass(frozen=True)
class AtMost:
    column: str
    full_marks: float

    def __call__(self, frame: Frame) -> None:
        values, say = frame.numbers[self.column], partial(Message, "cells.above_full", full=_plain(self.full_marks))
        frame.flag("check", self.column, values > self.full_marks, values, say)


@dataclass(frozen=True)
class InRange:
    column: str
    low: float
    high: float

    def __call__(self, frame: Frame) -> None:
        values = frame.numbers[self.column]
        say = partial(Message, "cells.out_of_range", low=_plain(self.low), high=_plain(self.high))
        frame.flag("check", self.column, (values < self.low) | (values > self.high), values, say)


@dataclass(frozen=True)
class Allowed:
    column: str
    choices: list[str]
    style: Style

    def __call__(self, frame: Frame) -> None:
        compared = _compared(frame, self.column, self.choices, self.style)
        is_wrong = ~compared.among(self.choices) & ~is_missing(compared.values)
        say = partial(Message, "cells.not_allowed", choices=self.choices[:10])
        frame.flag("check", self.column, is_wrong, compared.values, say)


@dataclass(frozen=True)
class Filled:
    """A column that each row needs a value in, or each row that has a mark in `beside`."""

    column: str
    beside: tuple[str, ...] = ()

    def __call__(self, frame: Frame) -> None:
        values = frame.values(self.column)
        is_wrong = is_missing(values)
        if self.beside:
            is_wrong = is_wrong & ~np.all([np.isnan(frame.numbers[name]) for name in self.beside], axis=0)
        say = partial(Message, "cells.no_group") if self.beside else partial(Message, "cells.no_id")
        frame.flag("check", self.column, is_wrong, values, say)


@dataclass(frozen=True)
class Where:
    conditions: dict[str, Condition]
    styles: dict[str, Style]
    reads: frozenset[str]  # the conditions' columns, and those that they are made from

    def __call__(self, frame: Frame) -> None:
        frame.report_unreadable(self.reads)
        keep = np.ones(len(frame), bool)
        for name, condition in self.conditions.items():
            literals = [*condition.choices, *condition.bounds.values()]
            keep &= _compared(frame, name, literals, self.styles[name]).matches(condition)
        frame.seen.counts["filtered", ""] += int(np.sum(~keep))
        if not keep.all():
            frame.keep(np.flatnonzero(keep))


def _compared(frame: Frame, column: str, literals: list[str], style: Style) -> Compared:
    by_digits = column in frame.text and any(map(is_long_code, literals))
    return Compared(column, frame.text[column] if by_digits else frame.values(column), style)


def _plain(number: float) -> str:
    return f"{number:.15g}"
