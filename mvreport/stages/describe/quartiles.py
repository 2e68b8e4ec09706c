"""Exact quartiles in flat memory.

One pass has counted the values in fine bins. The next gathers only the bins that hold a quartile, or splits them again
where they are still too full. Typed data seldom need it: a bin is then narrower than their last decimal.
"""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from mvreport.core.engine import Tally
from mvreport.stages.base import Steps
from mvreport.stages.scan import Scan
from mvreport.stages.weights import weights_of

_MOST_GATHERED = 1 << 22  # values in one pass, over all columns
_SPLIT = 1024

Place = tuple[str, float]  # a column, and the weight below one of its values: without weights, a rank from 0


def ranks_of(count: np.ndarray) -> np.ndarray:
    """For each column, the ranks just below its three quartiles, and then those just above."""
    return np.hstack([np.floor(_positions(count)), np.ceil(_positions(count))]).astype(int)


def interpolated(at_ranks: np.ndarray, count: np.ndarray) -> np.ndarray:
    """The quartiles, from the values at `ranks_of`."""
    below, above = np.hsplit(at_ranks, 2)
    return below + (above - below) * (_positions(count) % 1)


def _positions(count: np.ndarray) -> np.ndarray:
    """The quartiles' positions among the sorted values, by R's and Excel's usual rule."""
    return np.maximum(count - 1, 0)[:, None] * np.array([0.25, 0.5, 0.75])


class Bins(NamedTuple):
    start: float
    width: float
    size: int
    whole: bool = False  # the values are whole numbers

    def count_in(self, values: np.ndarray, weights: np.ndarray | None, parts: int = 1) -> np.ndarray:
        """Counts the values with each bin cut into `parts`: a power of two, so that they add up to it exactly."""
        places, size = values - (self.start - 1e-9 * self.width), self.size * parts
        places *= parts / self.width
        counts = np.bincount(places.astype(np.intp), weights, size)
        counts[size - 1] += counts[size:].sum()  # the upper edge belongs to the last bin
        return counts[:size]

    def around(self, slot: int, parts: int = 1) -> tuple[float, float]:
        """A little more than one part, since rounding decides the values at its edges."""
        low, high = (self.start + self.width * (edge / parts) for edge in (slot, slot + 1))
        margin = 1e-8 * self.width + 4 * np.spacing(max(abs(low), abs(high)))
        return low - margin, high + margin


class Window(NamedTuple):
    """A range of a column's values, and about how much weight it holds."""

    column: str
    low: float
    high: float
    size: float

    @classmethod
    def holding(cls, rank: float, column: str, bins: Bins, counts: np.ndarray, parts: int = 1) -> "Window":
        slot = _reaching(rank, counts)
        return cls(column, *bins.around(slot, parts), float(counts[slot]))

    @property
    def bins(self) -> Bins:
        return Bins(self.low, (self.high - self.low) / _SPLIT, _SPLIT)

    def only_value(self, scale: float) -> float | None:
        """The window's value, where the column's decimals leave room for no other. See `Profile.scale`."""
        if math.isinf(scale):
            return None
        first, last = math.ceil(self.low * scale - 0.01), math.floor(self.high * scale + 0.01)
        return first / scale if first == last else None


@dataclass
class _WindowCount(Tally):
    """What a pass finds of one window."""

    below: float
    ends: list[float] = field(default_factory=list)  # the least and the greatest value inside, in each block
    values: list[np.ndarray] = field(default_factory=list)  # where they are few enough to gather
    weights: list[np.ndarray] = field(default_factory=list)  # of those
    counts: np.ndarray | None = None  # otherwise


def select(windows: dict[Place, Window], mean_weight: float) -> Steps[dict[Place, float]]:
    """The value at each place, given a window that holds it."""
    found = {}
    while windows:
        distinct = list(dict.fromkeys(windows.values()))
        seen: dict[Window, _WindowCount] = yield partial(_look, distinct, mean_weight * _MOST_GATHERED / len(distinct))
        waiting, windows = windows, {}
        for place, window in waiting.items():
            own = seen[window]
            rank, low, high = place[1] - own.below, min(own.ends), max(own.ends)
            if low == high:
                found[place] = low
            elif own.counts is None:
                found[place] = _value_at(rank, own)
            else:
                windows[place] = _narrowed(Window.holding(rank, window.column, window.bins, own.counts), low, high)
    return found


def _reaching(rank: float, weights: np.ndarray) -> int:
    """The first position up to which the weights sum to more than `rank`."""
    return int(weights.cumsum().searchsorted(rank, "right"))


def _value_at(rank: float, gathered: _WindowCount) -> float:
    values = np.concatenate(gathered.values)
    if not gathered.weights:
        return float(np.partition(values, int(rank))[int(rank)])
    order = np.argsort(values)
    return float(values[order[_reaching(rank, np.concatenate(gathered.weights)[order])]])


def _narrowed(window: Window, low: float, high: float) -> Window:
    """Where one bin had all the values, their own range is next. If no split can part them, they are gathered."""
    if window.low > low or high > window.high:
        return window
    can_be_split = high - low > 1e-12 * abs(high)
    return Window(window.column, low, high, window.size if can_be_split else 0)


def _look(windows: list[Window], most: float, scan: Scan) -> dict[Window, _WindowCount]:
    seen, weights = {}, weights_of(scan)
    for window in windows:
        values = scan.rows.matrix[scan.rows.schema.numeric[window.column]]  # a gap is neither below nor inside
        is_below = values < window.low
        is_inside = (values <= window.high) ^ is_below
        inside, inside_weights = values[is_inside], weights_of(scan, is_inside)
        below = np.count_nonzero(is_below) if weights is None else weights[is_below].sum()
        seen[window] = own = _WindowCount(float(below), [inside.min(), inside.max()] if len(inside) else [])
        if window.size <= most:
            own.values, own.weights = [inside], [] if inside_weights is None else [inside_weights]
        else:
            own.counts = window.bins.count_in(inside, inside_weights)
    return seen
