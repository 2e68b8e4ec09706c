"""A whole column of cells → numbers, with the cells that are none and the units that they carry."""

import decimal as exact
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.names import fold
from mvreport.sources import notation
from mvreport.sources.cells import (
    MARKERS,
    Decimal,
    distinct,
    is_numeric,
    is_withdrawal,
    read_number,
    to_text,
    value_key,
)
from mvreport.sources.dates import Order

LARGEST = 1e100  # squares and products of anything larger overflow
_PLAIN = {
    ".": r"^-?([0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.[0-9]+)?([eE][-+]?[0-9]+)?$",
    ",": r"^-?([0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+)(,[0-9]+)?([eE][-+]?[0-9]+)?$",
    "?": r"^-?[0-9]+$",
}


@dataclass(frozen=True)
class Span:
    """The least and the greatest of some numbers. Spans add."""

    low: float
    high: float
    has_fractions: bool = False  # some are known to lie between −1 and 1, and not to be 0

    @classmethod
    def of(cls, values: np.ndarray) -> "Span":
        return cls(float(values.min()), float(values.max()), bool(np.any((np.abs(values) < 1) & (values != 0))))

    def __add__(self, other: "Span") -> "Span":
        return Span(min(self.low, other.low), max(self.high, other.high), self.has_fractions or other.has_fractions)


@dataclass(frozen=True)
class Style:
    """How one column's cells are to be read, beyond what holds for every cell."""

    power: int = 0  # the column counts in 10 to this power: 4 for 万円. Cells with a multiplier are brought to it
    answers: bool = False  # "4 - Good" is 4
    clock: Literal["seconds", "minutes", "hours"] | None = None  # the declared unit, which says what 1:30 is
    values: Mapping[str, float] | None = None  # by `value_key`; NaN for a missing value
    only_values: bool = False  # a number that `values` lacks is a stray
    cased: bool = False
    order: Order | None = None  # of the day, the month and the year
    zone: str | None = None  # whose clocks a time is compared by


@dataclass
class Numbers:
    values: np.ndarray  # NaN where missing or unreadable
    strays: np.ndarray  # positions of the cells that are neither a number nor a missing marker
    withdrawn: np.ndarray | None = None
    units: dict[str, Span] = field(default_factory=dict)  # of the numbers as written; "" for those without a unit


def to_numbers(column: pa.Array, decimal: Decimal, markers: frozenset[str], style: Style | None = None) -> Numbers:
    """A number among the `markers`, such as 999, is a code for a missing value."""
    style = style or Style()
    codes = [number[0] for marker in markers - MARKERS if (number := read_number(marker, decimal))]
    if style.values is not None and is_numeric(column.type):
        column, decimal = to_text(column), "."
    if is_numeric(column.type):
        return _read_typed(column, codes)
    return _read_text(column.cast(pa.string()), decimal, markers, codes, style)


def _read_typed(column: pa.Array, codes: list[float]) -> Numbers:
    # Arrow's direct cast of a decimal is not correctly rounded.
    column = column.cast(pa.string()) if pa.types.is_decimal(column.type) else column
    column = column if pa.types.is_float64(column.type) else column.cast(pa.float64(), safe=False)
    values = arrow.to_numpy(column)
    values = np.where(np.isin(values, codes), np.nan, values) if codes else values
    low, high = float(np.fmin.reduce(values, initial=np.inf)), float(np.fmax.reduce(values, initial=-np.inf))
    if max(high, -low) > LARGEST:
        too_large = np.abs(values) > LARGEST
        return Numbers(np.where(too_large, np.nan, values), np.flatnonzero(too_large))
    # Looking at every value for a fraction would slow the fast path, so the ends speak for them.
    span = Span(low, high, 0 < abs(low) < 1 or 0 < abs(high) < 1)
    return Numbers(values, np.empty(0, int), None, {"": span} if low <= high else {})


def _read_text(
    column: pa.Array, decimal: Decimal, markers: frozenset[str], codes: list[float], style: Style
) -> Numbers:
    """Each distinct cell is read once: by Arrow if it is a plain number, and else by Python."""
    texts, index = distinct(column)
    values = _plain_numbers(texts, decimal) if style.values is None else np.full(len(texts), np.nan)
    stray, withdrawn = np.zeros((2, len(texts)), bool)
    by_unit = {"": np.flatnonzero(~np.isnan(values)).tolist()}  # the numbers' positions
    others = np.flatnonzero(np.isnan(values))
    for position, text in zip(others.tolist(), arrow.take(texts, others).to_pylist(), strict=True):
        withdrawn[position] = is_withdrawal(text)
        if style.values is not None and (key := value_key(text, decimal, style.cased)) in style.values:
            values[position] = style.values[key]
        elif fold(text) not in markers and not withdrawn[position]:
            number = _read_styled(text, decimal, style)
            if number and (number[0] in codes or not style.only_values):
                values[position] = number[0]
                by_unit.setdefault(number[1], []).append(position)
            else:
                stray[position] = True
    stray |= np.abs(values) > LARGEST

    spans = {}
    for unit, positions in by_unit.items():
        at = np.array(positions, int)
        is_no_value = stray[at] | np.isin(values[at], codes) | np.isnan(values[at])
        values[at[is_no_value]] = np.nan
        if len(at := at[~is_no_value]):
            spans[unit] = Span.of(values[at])
        if unit and (shift := notation.split_unit(unit)[0] - style.power):
            values[at] = [shifted(value, shift) for value in values[at].tolist()]
    return Numbers(values[index], np.flatnonzero(stray[index]), withdrawn[index], spans)


def _plain_numbers(cells: pa.Array, decimal: Decimal) -> np.ndarray:
    """Arrow reads the cells that hold digits and marks alone. The others are NaN."""
    plain = pc.if_else(pc.match_substring_regex(cells, _PLAIN[decimal]), cells, pa.NA)
    digits = pc.replace_substring(plain, "." if decimal == "," else ",", "")
    return arrow.to_numpy(pc.replace_substring(digits, ",", ".").cast(pa.float64())).copy()


def _read_styled(text: str, decimal: Decimal, style: Style) -> tuple[float, str] | None:
    if style.clock and (time := notation.read_time_in(text, style.clock)) is not None:
        return time, ""
    if number := read_number(text, decimal):
        return number
    answer = notation.read_answer(text) if style.answers else None
    return (answer[0], "") if answer else None


def shifted(value: float, power: int) -> float:
    """1.1 × 10⁴ as 11000, which multiplying floats misses."""
    return float(exact.Decimal(repr(value)).scaleb(power))
