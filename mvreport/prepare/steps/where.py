"""`where`: the step that keeps some rows."""

from dataclasses import dataclass

import numpy as np

from mvreport.prepare.options import Condition
from mvreport.prepare.steps.conditions import Compared, is_long_code
from mvreport.prepare.steps.frame import Frame
from mvreport.sources import cells
from mvreport.sources.numeric import Style


@dataclass(frozen=True)
class Where:
    conditions: dict[str, Condition]
    styles: dict[str, Style]
    reads: frozenset[str]  # the conditions' columns, and those that they are made from

    def __call__(self, frame: Frame) -> None:
        frame.report_unreadable(self.reads)
        keep = np.ones(len(frame), bool)
        for name, condition in self.conditions.items():
            keep &= _matches(frame, name, condition, self.styles[name])
        frame.seen.counts["filtered", ""] += int(np.sum(~keep))
        if not keep.all():
            frame.keep(np.flatnonzero(keep))


def _matches(frame: Frame, column: str, condition: Condition, style: Style) -> np.ndarray:
    has_word = np.zeros(len(frame), bool)
    words = list(filter(cells.is_word, condition.outside or []))
    if words and column in frame.numbers and style.values is None and not style.answers:  # such as 辞退 among marks
        others = [text for text in condition.outside or [] if text not in words]
        condition = condition.model_copy(update={"outside": others or None})
        if column in frame.text:
            has_word = Compared(column, frame.text[column], style).among(words)
        elif any(map(cells.is_withdrawal, words)):
            has_word = frame.withdrawn.get(column, has_word)
    literals = [*condition.choices, *condition.bounds.values()]
    return compared_in(frame, column, literals, style).matches(condition) & ~has_word


def compared_in(frame: Frame, column: str, literals: list[str], style: Style) -> Compared:
    by_digits = column in frame.text and any(map(is_long_code, literals))
    return Compared(column, frame.text[column] if by_digits else frame.values(column), style)
