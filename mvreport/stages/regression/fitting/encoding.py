"""A design applied to the rows of one block."""

import datetime
from collections.abc import Mapping, Sequence
from functools import cached_property, reduce

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.sources import cells, dates
from mvreport.stages.regression.fitting.design import Design, Factor, Feature
from mvreport.stages.scan import Fault, Kept, Scan
from mvreport.stats import refine

OVERFLOW = 1e140  # a power this large is clipped, and the stage then refuses it
EPOCH = datetime.date(1970, 1, 1)

Value = float | str  # of a variable: a number, days since 1970, or a folded level


def days(labels: pa.Array) -> np.ndarray:
    """Since 1970; NaN for what is no date."""
    texts, index = cells.distinct(labels)
    days = map(dates.read_date, texts.to_pylist())
    return np.array([(date - EPOCH).days if date else np.nan for date in days], float)[index]


def blanks(scan: Scan, column: str) -> Fault:
    return "missing", column, arrow.to_numpy(scan.rows.labels(column).is_null())


def not_positive(scan: Scan, column: str) -> Fault:
    return "not_positive", column, scan.rows.numbers([column])[0] <= 0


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
        faults += [not_positive(scan, name) for name in design.positive]
        faults += others
        faults += [("new_level", name, codes < 0) for name, codes in self.codes.items()]
        self.kept: Kept = scan.complete(list(design.numbers if numbers is None else numbers), faults)

    def numbers(self, columns: Sequence[str]) -> np.ndarray:
        return self.kept.of(self.rows.numbers(list(columns)))

    def values(self, variable: str) -> np.ndarray:
        """A number, a date in days, a score, or the position of a category's level."""
        if variable in self.codes:
            return self.kept.of(self.codes[variable])
        if variable in self._days:
            return self.kept.of(self._days[variable])
        if variable in self.design.numbers:
            return self.numbers([variable])[0]
        return self.x[self.design.names.index(variable)]

    def _factor(self, factor: Factor, value: Value | None = None) -> np.ndarray:
        """With a `value`, as one figure that stands for every row."""
        column = factor.columns[0]
        if factor.kind == "level":
            position = self.design.levels[column].index(factor.level)
            return np.asarray(self.values(column) == position if value is None else value == factor.level, float)
        if factor.kind == "score" and value is None:
            return np.dot(factor.weights, self.numbers(factor.columns) - np.array(factor.center)[:, None])
        values = self._number(factor) if value is None else np.asarray(value, float)
        if factor.kind == "hinge":
            return np.maximum(values - factor.center[0], 0)
        return np.log(values) if factor.kind == "log" else values

    def _number(self, factor: Factor) -> np.ndarray:
        return self.kept.of(self._days[factor.columns[0]]) if factor.kind == "date" else self.numbers(factor.columns)[0]

    def feature(self, feature: Feature, settings: Mapping[str, Value] | None = None) -> np.ndarray:
        """With the variables in `settings` at those values."""
        values = map((settings or {}).get, feature.variables)
        return reduce(np.multiply, map(self._factor, feature.factors, values))

    @cached_property
    def x(self) -> np.ndarray:
        if self.design.is_plain:
            return self.numbers([feature.column for feature in self.design.features])
        with np.errstate(over="ignore"):
            x = np.array(list(map(self.feature, self.design.features)))
        return np.clip(x, -OVERFLOW, OVERFLOW)

    def exact_x(self) -> list[refine.Pair]:
        """Powers and products without their rounding."""
        factors = (
            [refine.exact(self._factor(factor)) for factor in feature.factors] for feature in self.design.features
        )
        return [reduce(refine.times, pairs) for pairs in factors]
