"""`reverse`: the ends of a scale change places."""

from functools import partial

import numpy as np

from mvreport.core.message import Message
from mvreport.prepare.steps.column_step import ColumnStep
from mvreport.prepare.steps.formula import tidy
from mvreport.prepare.steps.frame import Frame


class Reverse(ColumnStep[tuple[float, float]]):
    option = "reverse"

    def change(self, values: np.ndarray) -> np.ndarray:
        return tidy(sum(self.setting) - values)

    def check(self, frame: Frame) -> None:
        values, (low, high) = frame.numbers[self.column], self.setting
        say = partial(Message, "cells.off_scale", low=f"{low:.15g}", high=f"{high:.15g}")
        frame.flag("check", self.column, (values < low) | (values > high), values, say)
