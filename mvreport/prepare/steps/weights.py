"""`weights`: the step that leaves every row with a positive sampling weight."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from mvreport.core.message import Message
from mvreport.prepare.steps.frame import Frame


@dataclass(frozen=True)
class Weighted:
    column: str
    keeps_everyone: bool  # a screening must lose nobody

    def __call__(self, frame: Frame) -> None:
        frame.report_unreadable([self.column])
        weights = frame.numbers[self.column]
        stands_for_nobody = np.isnan(weights) | (weights == 0)
        is_wrong = (weights < 0) | (stands_for_nobody & self.keeps_everyone)
        frame.flag("check", self.column, is_wrong, weights, partial(Message, "cells.no_weight"))
        if stands_for_nobody.any() and not self.keeps_everyone:
            frame.seen.counts["weightless", ""] += int(stands_for_nobody.sum())
            frame.keep(np.flatnonzero(~stands_for_nobody))
