"""A design applied to the rows of one block."""

import datetime
from collections.abc import Sequence
from functools import cached_property, reduce

import numpy as np
import pyarrow as pa

from mvreport.sources import cells
from mvreport.stages.regression.fitting.design import Design, Factor
from mvreport.stages.scan import Fault, Kept, Scan
from mvreport.stats import refine

OVERFLOW = 1e140  # a power this large is clipped, and the stage then refuses it
EPOCH = datetime.date(1970, 1, 1)


def days(labels: pa.Array) -> np.ndarray:
    """Since 1970; NaN for what is no date."""
    texts, index = cells.distinct(labels)
    dates = map(cells.read_date, texts.to_pylist())
    return np.array([(date - EPOCH).days if date else np.nan for date in dates], float)[index]


def blanks(scan: Scan, column: str) -> Fault:
    return "missing", column, scan.rows.labels(column).is_null().to_numpy(zero_copy_only=False)


class Encoded:
    def __init__(
        self, design: Design, scan: Scan, numbers: Sequence[str] | None = None, others: Sequence[Fault] = ()
    ) -> None:
        """A row must have all the `numbers`, by default the design's, and none of the `others` faults."""
        self.design, self.rows = design, scan.rows
        self.codes = {
            name: cells.level_codes(self.rows.labels(name), keys) for name, keys in design.levels.items() if keys
        }
        self._days = {name: days(self.rows.labels(name)) for name in design.dates}
        faults = [blanks(scan, name) for name in (*design.levels, *design.dates)]
        faults += [("not_date", name, np.isnan(values)) for name, values in self._days.items()]
        faults += [("not_positive", name, self.rows.numbers([name])[0] <= 0) for name in design.positive]
        faults += others
        faults += [("new_level", name, codes < 0) for name, codes in self.codes.items()]
        self.kept: Kept = scan.complete(list(design.numbers if numbers is None else numbers), faults)

    def numbers(self, columns: Sequence[str]) -> np.ndarray:
        return self.kept.of(self.rows.numbers(list(columns)))

    def _factor(self, factor: Factor) -> np.ndarray:
        column = factor.columns[0]
        if factor.kind == "level":
            return (self.kept.of(self.codes[column]) == self.design.levels[column].index(factor.level)).astype(float)
        if factor.kind == "date":
            return self.kept.of(self._days[column])
        values = self.numbers(factor.columns)
        if factor.kind == "score":
            return np.dot(factor.weights, values - np.array(factor.center)[:, None])
        return np.log(values[0]) if factor.kind == "log" else values[0]

    @cached_property
    def x(self) -> np.ndarray:
        if self.design.is_plain:
            return self.numbers([feature.column for feature in self.design.features])
        with np.errstate(over="ignore"):
            x = np.array([reduce(np.multiply, map(self._factor, feature.factors)) for feature in self.design.features])
        return np.clip(x, -OVERFLOW, OVERFLOW)

    def exact_x(self) -> list[refine.Pair]:
        """Powers and products without their rounding."""
        factors = (
            [refine.exact(self._factor(factor)) for factor in feature.factors] for feature in self.design.features
        )
        return [reduce(refine.times, pairs) for pairs in factors]
