"""`out_of` and `checks`: the steps that flag cells."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from mvreport.core.message import Message
from mvreport.prepare.steps.conditions import is_missing
from mvreport.prepare.steps.frame import Frame
from mvreport.prepare.steps.where import compared_in
from mvreport.sources.numeric import Style


@dataclass(frozen=True)
class AtMost:
    column: str
    full_marks: float

    def __call__(self, frame: Frame) -> None:
        values, say = frame.numbers[self.column], partial(Message, "cells.above_full", full=f"{self.full_marks:.15g}")
        frame.flag("check", self.column, values > self.full_marks, values, say)


@dataclass(frozen=True)
class InRange:
    column: str
    low: float
    high: float

    def __call__(self, frame: Frame) -> None:
        values = frame.numbers[self.column]
        say = partial(Message, "cells.out_of_range", low=f"{self.low:.15g}", high=f"{self.high:.15g}")
        frame.flag("check", self.column, (values < self.low) | (values > self.high), values, say)


@dataclass(frozen=True)
class Allowed:
    column: str
    choices: list[str]
    style: Style

    def __call__(self, frame: Frame) -> None:
        compared = compared_in(frame, self.column, self.choices, self.style)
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
