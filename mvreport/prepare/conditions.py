"""`where` and the cell-by-cell `checks`. Both compare values; nothing is evaluated."""

import operator
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa

from mvreport.core.errors import DataError
from mvreport.core.names import fold
from mvreport.prepare.options import Checks, Condition
from mvreport.sources import cells

Values: TypeAlias = np.ndarray | pa.Array  # a column of numbers, or of text
_BOUNDS: dict[str, Callable[[Any, Any], Any]] = {
    "min": operator.ge,
    "max": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}


def is_missing(values: Values) -> np.ndarray:
    return np.isnan(values) if isinstance(values, np.ndarray) else values.is_null().to_numpy(zero_copy_only=False)


def matches(values: Values, condition: Condition, column: str) -> np.ndarray:
    """A missing cell equals nothing and is in no range, so only `not` and `missing: true` keep it."""
    keep = np.ones(len(values), bool)
    if condition.among is not None:
        keep &= _among(values, condition.among, column)
    if condition.outside is not None:
        keep &= ~_among(values, condition.outside, column)
    if condition.missing is not None:
        keep &= is_missing(values) == condition.missing
    for key, compare in _BOUNDS.items():
        if (bound := getattr(condition, key)) is not None:
            keep &= compare(*_on_one_scale(values, bound, column))
    return keep


def _number(text: str, column: str) -> float:
    if number := cells.read_number(text, "."):
        return number[0]
    raise DataError(f'The column "{column}" holds numbers, so it cannot be compared with "{text}".')


def _among(values: Values, choices: list[str], column: str) -> np.ndarray:
    if isinstance(values, np.ndarray):
        return np.isin(values, [_number(choice, column) for choice in choices])
    wanted = {cells.read_date(choice) or fold(choice) for choice in choices}
    texts, index = cells.distinct(values)
    return np.array([(cells.read_date(text) or fold(text)) in wanted for text in texts.to_pylist()], bool)[index]


def _on_one_scale(values: Values, bound: str, column: str) -> tuple[np.ndarray, float]:
    if isinstance(values, np.ndarray):
        return values, _number(bound, column)
    is_date = cells.read_date(bound) is not None

    def position(text: str) -> float:
        if is_date and (date := cells.read_date(text)):
            return date.toordinal()
        if not is_date and (number := cells.read_number(text, ".")):
            return number[0]
        raise DataError(
            f'`where` cannot put "{text}" in order for the column "{column}". '
            "Ranges need numbers, or dates written year first, as in 2026-04-01."
        )

    texts, index = cells.distinct(values)
    return np.array([position(text) if text else np.nan for text in texts.to_pylist()])[index], position(bound)


def offences(columns: dict[str, Values], checks: Checks) -> Iterator[tuple[str, np.ndarray, str]]:
    """(column, offending rows, what they fail) for each check on single cells."""
    for name, (low, high) in checks.range.items():
        values = columns[name]
        yield name, np.flatnonzero((values < low) | (values > high)), f"is outside the range {low:g} to {high:g}"
    for name, choices in checks.allowed.items():
        wrong = ~_among(columns[name], choices, name) & ~is_missing(columns[name])
        yield name, np.flatnonzero(wrong), f"is not among the allowed values ({', '.join(choices[:10])})"
