"""The numbers of a file's rows, added up so that any stretch of them can be told without reading them again."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np


class Runs(NamedTuple):
    """For each run of rows, and each column: what is needed to tell any statistic of several runs together."""

    rows: np.ndarray
    filled: np.ndarray
    total: np.ndarray  # this and the squares are taken about a centre, which keeps their digits
    squares: np.ndarray
    low: np.ndarray
    high: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray, centre: np.ndarray, starts: np.ndarray) -> "Runs":
        present = ~np.isnan(values)
        shifted = np.where(present, values - centre, 0)
        single = cls(np.ones((len(values), 1)), present.astype(float), shifted, shifted**2, values, values)
        return single.each(lambda field, merge, _: merge.reduceat(field, starts))

    @classmethod
    def joined(cls, parts: Sequence["Runs"]) -> "Runs":
        return cls(*map(np.concatenate, zip(*parts, strict=True)))

    def each(self, change: Callable[[np.ndarray, np.ufunc, float], np.ndarray]) -> "Runs":
        """`change` gets each field, the function that merges it, and its value for no rows."""
        return Runs(*(change(field, *rule) for field, rule in zip(self, _MERGING, strict=True)))

    def take(self, index: np.ndarray | slice) -> "Runs":
        return Runs(*(field[index] for field in self))

    def plus(self, other: "Runs") -> "Runs":
        return Runs(*(merge(a, b) for a, b, (merge, _) in zip(self, other, _MERGING, strict=True)))

    def emptied(self, where: np.ndarray) -> "Runs":
        return self.each(lambda field, _, nothing: np.where(where[:, None], nothing, field))

    def between(self, starts: np.ndarray, stops: np.ndarray) -> "Runs":
        """The runs from each start up to its stop, merged. A stop must be the index of a run."""
        bounds = np.column_stack([starts, stops]).ravel()
        return self.each(lambda field, merge, _: merge.reduceat(field, bounds)[::2]).emptied(starts >= stops)


_MERGING: list[tuple[np.ufunc, float]] = [*[(np.add, 0.0)] * 4, (np.fmin, np.nan), (np.fmax, np.nan)]


def steps(values: np.ndarray) -> np.ndarray:
    """The unit of each number's last digit, 1 at most."""
    found = np.full(values.shape, 1e-7)
    for digits in range(6, -1, -1):
        scaled = values * 10.0**digits
        found = np.where(np.abs(scaled - np.round(scaled)) < 1e-7, 10.0**-digits, found)
    return found


def is_multiple(values: np.ndarray, step: np.ndarray) -> np.ndarray:
    return np.isclose(values / step, np.round(values / step), rtol=1e-12, atol=0) & np.isfinite(values)


@dataclass(frozen=True)
class Usual:
    """The numbers of some ordinary rows."""

    values: np.ndarray  # rows × columns, each column sorted
    centre: np.ndarray
    step: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray) -> Self:
        present = ~np.isnan(values)
        centre = np.nansum(values, axis=0) / np.maximum(present.sum(axis=0), 1)
        return cls(np.sort(values, axis=0), centre, np.where(present, steps(values), 1).min(axis=0, initial=1))

    @cached_property
    def round_step(self) -> np.ndarray:
        """For each column, the largest power of ten that divides most of its numbers: 1,000 for round thousands."""
        found, counted = np.ones(self.values.shape[1]), np.abs(self.values) > 0
        while np.any(goes_on := 2 * np.sum(is_multiple(self.values, 10 * found) & counted, 0) > counted.sum(0)):
            found[goes_on] *= 10
        return found

    def share_of(self, values: np.ndarray) -> np.ndarray:
        """How often ordinary rows hold each of these very numbers, one such row aside."""
        counts = [
            usual.searchsorted(column, "right") - usual.searchsorted(column)
            for usual, column in zip(self.values.T, values.T, strict=True)
        ]
        return np.maximum(np.transpose(counts) - 1, 0) / max(len(self.values), 1)
