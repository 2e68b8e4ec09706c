"""`formula` and `one_of`: the steps that make a column."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from mvreport.core import arrow
from mvreport.core.message import Message
from mvreport.prepare.steps.formula import Formula
from mvreport.prepare.steps.frame import Frame
from mvreport.sources import cells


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
        frame.inherit_withdrawals(self.column, self.formula.parts)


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
        frame.inherit_withdrawals(self.column, self.parts)
        frame.flag("two_marks", self.column, count > 1, count, partial(Message, "cells.two_marks", parts=self.parts))
        if self.keeps_subject:
            subjects = arrow.texts(self.parts, cells.CASED)
            frame.text[subject_of(self.column)] = subjects.take(arrow.array(subject, count == 0))
