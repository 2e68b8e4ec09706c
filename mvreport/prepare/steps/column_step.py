"""What a column option is, where it changes each of a column's numbers by itself."""

from dataclasses import dataclass
from typing import ClassVar, Generic, TypeVar

import numpy as np

from mvreport.prepare.entries import Treatment
from mvreport.prepare.steps.frame import Frame

Setting = TypeVar("Setting")


@dataclass(frozen=True)
class ColumnStep(Generic[Setting]):
    """A new option is a field of `ColumnOptions`, a subclass in `plan.COLUMN_STEPS`, and the sentence data.<option>."""

    option: ClassVar[str]
    column: str
    setting: Setting
    is_as_given: bool = True  # nothing has moved the values, so they must be valid for the option

    def change(self, values: np.ndarray) -> np.ndarray:
        raise NotImplementedError

    def check(self, frame: Frame) -> None:
        """Flags the cells that the option cannot take."""

    def __call__(self, frame: Frame) -> None:
        if self.is_as_given:
            self.check(frame)
        frame.numbers[self.column] = self.change(frame.numbers[self.column])

    @property
    def record(self) -> Treatment:
        parts = self.setting if isinstance(self.setting, tuple | list) else [self.setting]
        detail = [f"{part:g}" if isinstance(part, float) else str(part) for part in parts]
        return Treatment(column=self.column, what=self.option, detail=detail)
