"""The conditions of `where` and `checks.allowed`. They compare values; nothing is evaluated."""

import decimal
import operator
import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare.options import Condition
from mvreport.prepare.steps import times
from mvreport.sources import cells, notation
from mvreport.sources.numeric import Style, shifted, to_numbers

Values: TypeAlias = np.ndarray | pa.Array  # a column of numbers, or of text
Position: TypeAlias = float | decimal.Decimal
Compare: TypeAlias = Callable[[Any, Any], Any]
_ZONES_OFFERED = ("UTC", "Asia/Tokyo")
_BOUNDS: dict[str, Compare] = {
    "min": operator.ge,
    "max": operator.le,
    "above": operator.gt,
    "below": operator.lt,
}


def is_missing(values: Values) -> np.ndarray:
    return np.isnan(values) if isinstance(values, np.ndarray) else arrow.to_numpy(values.is_null())


def is_long_code(text: str) -> bool:
    """Whether it has more digits than a float can tell apart."""
    return re.fullmatch(r"-?\d{16,}", text.strip()) is not None


@dataclass(frozen=True)
class Compared:
    """A column's values, to be compared with what a pipeline says."""

    name: str
    values: Values
    style: Style

    def matches(self, condition: Condition) -> np.ndarray:
        """A missing cell equals nothing and is in no range, so only `not` and `missing: true` keep it."""
        keep = np.ones(len(self.values), bool)
        if condition.among is not None:
            keep &= self.among(condition.among)
        if condition.outside is not None:
            keep &= ~self.among(condition.outside)
        if condition.missing is not None:
            keep &= is_missing(self.values) == condition.missing
        for key, bound in condition.bounds.items():
            keep &= self._within(_BOUNDS[key], bound)
        return keep

    def among(self, choices: list[str]) -> np.ndarray:
        if isinstance(self.values, np.ndarray):
            return np.isin(self.values, [self._number(choice) for choice in choices])
        cased = self.values.type == cells.CASED
        wanted = {cells.level_key(choice, cased) for choice in choices}
        found = self._each(lambda text: cells.level_key(text, cased) in wanted)
        for choice in choices:
            if _time(choice):
                found |= self._compare(operator.eq, choice, is_range=False)
        return found

    def _within(self, compare: Compare, bound: str) -> np.ndarray:
        if isinstance(self.values, np.ndarray):
            return compare(self.values, self._number(bound))
        return self._compare(compare, bound, is_range=True)

    def _compare(self, compare: Compare, bound: str, is_range: bool) -> np.ndarray:
        """Text, on the scale that the bound is written in: a date, a time of day, or a number."""
        time = _time(bound)
        figure = None if time else _exact(bound)
        if not time and figure is None:
            raise DataError(Message("where.no_order", text=Person(bound), column=self.name))

        def holds(text: str) -> bool:
            if time:
                result = self._compare_time(compare, text, time)
            else:
                result = None if (at := _exact(text)) is None else compare(at, figure)
            if result is None and is_range:
                raise DataError(Message("where.no_order", text=Person(text[:60]), column=self.name))
            return bool(result)

        return self._each(holds)

    def _each(self, holds: Callable[[str], bool]) -> np.ndarray:
        texts, index = cells.distinct(self.values)
        return np.array([bool(text) and holds(text) for text in texts.to_pylist()], bool)[index]

    def _number(self, text: str) -> float:
        """Reads a value as the column's cells are read, so that a grade, an answer or 500万円 means the same."""
        plain = cells.read_number(text, ".")
        if plain and not plain[1]:
            return plain[0]
        number = to_numbers(arrow.texts([text]), ".", frozenset(), self.style).values[0]
        if not np.isnan(number):
            return float(number)
        if clock := times.read_clock(text):
            return clock.seconds
        raise DataError(Message("where.no_number", column=self.name, text=Person(text)))

    def _compare_time(self, compare: Compare, text: str, bound: times.Moment | times.Clock) -> bool | None:
        """Without a zone, a bound means the clock that the cell shows. None where the cell is no time."""
        is_day = isinstance(bound, times.Moment) and bound.clock is None
        if not (moment := times.read_moment(text, needs_time=not is_day)):
            clock = times.read_clock(text)
            return compare(clock.seconds, bound.seconds) if clock and isinstance(bound, times.Clock) else None
        if self.style.zone:
            return _holds(compare, moment.in_zone(self.style.zone), bound)
        if isinstance(bound, times.Moment) and bound.has_zone:
            if not moment.has_zone:
                raise DataError(Message("where.no_zone", column=self.name, text=Person(text[:60])))
            return _holds(compare, moment, bound)
        # Databases store any time in UTC, so that zone says nothing of whose day is meant.
        result = _holds(compare, moment, bound)
        if moment.clock and moment.clock.offset == 0 and result != _holds(compare, moment.in_zone(None), bound):
            answers = [Answer(Message("where.by_zone", zone=zone), {"timezone": zone}) for zone in _ZONES_OFFERED]
            raise Unanswered(Question(Message("where.whose_day", column=self.name, text=Person(text[:60])), answers))
        return result


def _time(text: str) -> times.Moment | times.Clock | None:
    return times.read_moment(text) or (times.read_clock(text) if ":" in text else None)


def _holds(compare: Compare, moment: times.Moment, bound: times.Moment | times.Clock) -> bool | None:
    if isinstance(bound, times.Clock):
        return compare(moment.clock.seconds, bound.seconds) if moment.clock else None
    if bound.clock is None:  # a day takes in all its hours
        return compare(moment.day, bound.day)
    return compare(moment.microseconds(bound.has_zone), bound.microseconds(bound.has_zone))


def _exact(text: str) -> Position | None:
    if is_long_code(text):
        return decimal.Decimal(unicodedata.normalize("NFKC", text))
    number = cells.read_number(text, ".")
    return shifted(number[0], notation.split_unit(number[1])[0]) if number else None
