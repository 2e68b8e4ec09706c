"""A bounded sample of the rows, held in memory. Predictions are averaged over it, and accuracy is measured on it."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.engine import Tally
from mvreport.prepare.table import Rows, Schema
from mvreport.stages.scan import Block, Kept, Scan

MOST_ROWS = 10_000  # an average over so many is good to a hundredth of a standard deviation
_MOST_CELLS = 4_000_000


@dataclass
class Drawn(Tally):
    """The sampled rows of each block."""

    numbers: dict[str, list[np.ndarray]]
    labels: dict[str, list[pa.Array]]
    row_numbers: list[np.ndarray]

    def scan(self) -> Scan:
        """As one block."""
        numeric = {name: index for index, name in enumerate(self.numbers)}
        schema = Schema(numeric, {name: name for name in self.labels if name not in numeric}, "", ())
        return Scan(Block(_HeldRows(schema, self), 0), Path())


@dataclass(frozen=True)
class Draw:
    numbers: list[str]
    labels: list[str]
    share: float

    @classmethod
    def of(cls, numbers: list[str], labels: list[str], n: int, width: int) -> "Draw":
        return cls(numbers, labels, min(MOST_ROWS, _MOST_CELLS / width) / n)

    def __call__(self, scan: Scan, kept: Kept) -> Drawn:
        rows = kept.index[kept.of(scan.block.in_sample(self.share))]
        return Drawn(
            {name: [scan.rows.numbers([name])[0, rows]] for name in self.numbers},
            {name: [arrow.take(scan.rows.labels(name), rows)] for name in self.labels},
            [scan.rows.row_numbers[rows]],
        )


class _HeldRows(Rows):
    def __init__(self, schema: Schema, drawn: Drawn) -> None:
        super().__init__(schema, ())
        self.drawn = drawn

    def __len__(self) -> int:
        return len(self.row_numbers)

    @cached_property
    def matrix(self) -> np.ndarray:
        return np.array(list(map(np.concatenate, self.drawn.numbers.values()))).reshape(-1, len(self))

    @cached_property
    def row_numbers(self) -> np.ndarray:
        return np.concatenate(self.drawn.row_numbers)

    def labels(self, column: str) -> pa.Array:
        return pa.concat_arrays(self.drawn.labels[column])
