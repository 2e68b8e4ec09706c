"""A bounded sample of the rows, held in memory, on which several models can be tried without a pass for each."""

from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

import numpy as np
import pyarrow as pa

from mvreport.core.engine import Tally
from mvreport.prepare.table import Rows, Schema
from mvreport.stages.base import Steps
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.scan import Block, Scan

MOST_ROWS = 10_000
T = TypeVar("T")


@dataclass
class _Drawn(Tally):
    numbers: list[np.ndarray]
    labels: dict[str, list[pa.Array]]
    row_numbers: list[np.ndarray]


class _HeldRows(Rows):
    def __init__(self, schema: Schema, drawn: _Drawn) -> None:
        super().__init__(schema, ())
        self.drawn = drawn

    def __len__(self) -> int:
        return len(self.row_numbers)

    @cached_property
    def matrix(self) -> np.ndarray:
        return np.hstack(self.drawn.numbers)

    @cached_property
    def row_numbers(self) -> np.ndarray:
        return np.concatenate(self.drawn.row_numbers)

    def labels(self, column: str) -> pa.Array:
        return pa.concat_arrays(self.drawn.labels[column])

    def who(self, rows: np.ndarray) -> pa.Array:
        return pa.array(self.row_numbers[rows]).cast(pa.string())


@dataclass(frozen=True)
class Trial:
    scan: Scan

    def run(self, steps: Steps[T]) -> T:
        """As the passes would, with the sample as the only block."""
        try:
            task = next(steps)
            while True:
                task = steps.send(task(self.scan))
        except StopIteration as done:
            return done.value


def draw(fitted: Fitted) -> Steps[Trial]:
    spec, design = fitted.spec, fitted.design
    in_words = spec.y in fitted.schema.text
    numbers = list(
        dict.fromkeys(filter(None, [None if in_words else spec.y, *design.numbers, spec.weights, spec.exposure]))
    )
    labels = [*design.levels, *design.dates, *filter(None, [spec.y if in_words else None, spec.cluster_by])]
    drawn = yield partial(_draw, numbers, labels, MOST_ROWS / fitted.fit.n)
    numeric = {name: index for index, name in enumerate(numbers)}
    schema = Schema(numeric, {name: name for name in labels if name not in numeric}, "", ())
    return Trial(Scan(Block(_HeldRows(schema, drawn), 0), Path()))


def _draw(numbers: list[str], labels: list[str], share: float, scan: Scan) -> _Drawn:
    rows = np.flatnonzero(scan.block.lottery < share * 2**53)
    texts = {name: [scan.rows.labels(name).take(rows)] for name in labels}
    return _Drawn([scan.rows.numbers(numbers)[:, rows]], texts, [scan.rows.row_numbers[rows]])
