"""Each column's mean, spread, histogram and quartiles, exactly and in flat memory.

One pass counts the values in fine bins. The next gathers only the bins that hold a quartile, or splits them again where
they are still too full. Typed data seldom need it: a bin is then narrower than their last decimal.
"""

import math
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import numpy as np

from mvreport.core.engine import Tally
from mvreport.prepare.table import Table
from mvreport.sources.source import SAMPLE_ROWS
from mvreport.stages.base import Steps
from mvreport.stages.scan import Scan

QUARTILES = np.array([0.25, 0.5, 0.75])
MOST_HISTOGRAMS = 24
_MOST_GATHERED = 1 << 22  # values in one pass, over all columns
_SPLIT = 1024


class Bins(NamedTuple):
    start: float
    width: float
    size: int
    whole: bool = False  # the values are whole numbers

    def count_in(self, values: np.ndarray, parts: int = 1) -> np.ndarray:
        """With each bin cut into `parts`, a power of two, so that the parts add up to the bin exactly."""
        places, size = values - (self.start - 1e-9 * self.width), self.size * parts
        places *= parts / self.width
        counts = np.bincount(places.astype(np.intp), minlength=size)
        counts[size - 1] += counts[size:].sum()  # the upper edge belongs to the last bin
        return counts[:size]

    def around(self, slot: int, parts: int = 1) -> tuple[float, float]:
        """A little more than one part, since rounding decides the values at its edges."""
        low, high = (self.start + self.width * (edge / parts) for edge in (slot, slot + 1))
        margin = 1e-8 * self.width + 4 * np.spacing(max(abs(low), abs(high)))
        return low - margin, high + margin


@dataclass
class Sums(Tally):
    deviations: np.ndarray
    squares: np.ndarray
    counts: dict[str, np.ndarray]
    quartiles: np.ndarray | None  # where one block is the whole table


@dataclass(frozen=True)
class Spread:
    """What the first pass needs to know of the columns, and what follows from its sums."""

    columns: list[str]
    count: np.ndarray
    low: np.ndarray
    high: np.ndarray
    rough: np.ndarray  # means, from which deviations lose no digits
    scales: dict[str, float]  # see `Profile.scale`
    bins: dict[str, Bins]
    parts: int  # of each bin; 1 where the quartiles need no counting

    @classmethod
    def of(cls, table: Table, columns: list[str]) -> "Spread":
        index, profile = [table.schema.numeric[name] for name in columns], table.profile
        count, low, high = profile.count[index], profile.low[index], profile.high[index]
        rough = np.where(low == high, low, profile.total[index] / np.where(count > 0, count, np.nan))
        parts = 1 if len(table.blocks) == 1 else 256 if len(columns) <= 200 else 8
        counted = columns[: MOST_HISTOGRAMS if parts == 1 else None]
        sample = np.nan_to_num(table.head(SAMPLE_ROWS).numbers(counted))
        ranges = zip(counted, sample, low, high, count, strict=False)
        bins = {
            name: _round_bins(*rest) for name, *rest in ranges if rest[3] and rest[2] - rest[1] > 1e-12 * abs(rest[2])
        }
        scales = dict(zip(columns, profile.scale[index].tolist(), strict=True))
        return cls(columns, count, low, high, rough, scales, bins, parts)

    def add_up(self, scan: Scan) -> Sums:
        sums = Sums(np.empty(len(self.columns)), np.empty(len(self.columns)), {}, None)
        for position, name in enumerate(self.columns):  # one column at a time stays in the cache
            values = known(scan, name)
            centred = values - self.rough[position]
            sums.deviations[position], sums.squares[position] = centred.sum(), np.dot(centred, centred)
            if name in self.bins:
                sums.counts[name] = self.bins[name].count_in(values, self.parts)
        if self.parts == 1:
            sums.quartiles = self._from_sorted(scan.rows.numbers(self.columns))
        return sums

    @property
    def _places(self) -> np.ndarray:
        """Where the quartiles lie among each column's sorted values: R's and Excel's usual rule."""
        return np.maximum(self.count - 1, 0)[:, None] * QUARTILES

    def _from_sorted(self, values: np.ndarray) -> np.ndarray:
        ranks = np.hstack([np.floor(self._places), np.ceil(self._places)]).astype(int)
        steps = (slice(start, start + 64) for start in range(0, len(values), 64))
        found = np.vstack(
            [ranks[:0], *(np.take_along_axis(np.sort(values[step]), ranks[step], axis=1) for step in steps)]
        )
        return self._between(*np.hsplit(found, 2))

    def _between(self, below: np.ndarray, above: np.ndarray) -> np.ndarray:
        return below + (above - below) * (self._places % 1)

    def mean_and_sd(self, sums: Sums) -> tuple[np.ndarray, np.ndarray]:
        n = np.where(self.count > 0, self.count, np.nan)
        shift = sums.deviations / n
        return self.rough + shift, np.sqrt(np.maximum(sums.squares - n * shift**2, 0) / np.where(n > 1, n - 1, np.nan))

    def histogram(self, name: str, sums: Sums) -> list[int]:
        return sums.counts[name].reshape(-1, self.parts).sum(axis=1).tolist()

    def quartiles(self, sums: Sums) -> Steps[np.ndarray]:
        if sums.quartiles is not None or not self.columns:
            return self._places if sums.quartiles is None else sums.quartiles
        sides = [side(self._places).astype(int).tolist() for side in (np.floor, np.ceil)]
        wanted = {
            (name, rank) for side in sides for name, ranks in zip(self.columns, side, strict=True) for rank in ranks
        }
        windows = {
            (name, rank): _window(name, self.bins[name], sums.counts[name], rank, self.parts)
            for name, rank in sorted(wanted)
            if name in self.bins
        }
        found = {key: value for key, own in windows.items() if (value := own.only_value(self.scales)) is not None}
        found |= yield from _select({key: own for key, own in windows.items() if key not in found})
        below, above = (
            np.array(
                [
                    [found.get((name, r), mean) for r in ranks]
                    for name, ranks, mean in zip(self.columns, side, self.rough, strict=True)
                ]
            )
            for side in sides
        )
        return self._between(below, above)


def known(scan: Scan, column: str) -> np.ndarray:
    index = scan.rows.schema.numeric[column]
    values = scan.rows.matrix[index]
    return values[~np.isnan(values)] if scan.block.gaps[index] else values


def _round_bins(sample: np.ndarray, low: float, high: float, n: int) -> Bins:
    """Whole numbers never get bins narrower than 1, which would leave gaps between the bars."""
    rough = (high - low) / np.clip(2 * np.cbrt(n), 5, 30)
    power = 10 ** np.floor(np.log10(rough))
    width = next(power * step for step in (1, 2, 5, 10) if power * step >= rough * 0.9)
    whole = bool(np.all(sample % 1 == 0) and low % 1 == high % 1 == 0)
    width = max(width, 1) if whole else width
    start = np.floor(low / width + 1e-9) * width
    return Bins(float(start), float(width), int((high - start) / width + 1e-9) + 1, whole)


class _Window(NamedTuple):
    """A range of a column's values, and about how many it holds."""

    column: str
    low: float
    high: float
    size: int

    @property
    def bins(self) -> Bins:
        return Bins(self.low, (self.high - self.low) / _SPLIT, _SPLIT)

    def only_value(self, scales: dict[str, float]) -> float | None:
        """Where the column's decimals leave room for no other."""
        if np.isinf(scale := scales[self.column]):
            return None
        first, last = math.ceil(self.low * scale - 0.01), math.floor(self.high * scale + 0.01)
        return first / scale if first == last else None


@dataclass
class _Seen(Tally):
    below: int
    ends: list[float] = field(default_factory=list)
    values: list[np.ndarray] = field(default_factory=list)  # where they are few enough to gather
    counts: np.ndarray | None = None


def _window(column: str, bins: Bins, counts: np.ndarray, rank: int, parts: int = 1) -> _Window:
    slot = int(np.cumsum(counts).searchsorted(rank, "right"))
    return _Window(column, *bins.around(slot, parts), int(counts[slot]))


def _select(windows: dict[tuple[str, int], _Window]) -> Steps[dict[tuple[str, int], float]]:
    """The value of each (column, rank from 0), given a window that holds it."""
    found = {}
    while windows:
        distinct = list(dict.fromkeys(windows.values()))
        seen: dict[_Window, _Seen] = yield partial(_look, distinct, _MOST_GATHERED // len(distinct))
        waiting, windows = windows, {}
        for (column, rank), window in waiting.items():
            own = seen[window]
            if (low := min(own.ends)) == (high := max(own.ends)):
                found[column, rank] = low
            elif own.counts is None:
                found[column, rank] = float(
                    np.partition(np.concatenate(own.values), rank - own.below)[rank - own.below]
                )
            elif (
                inner := _window(column, window.bins, own.counts, rank - own.below)
            ).low <= low and high <= inner.high:
                windows[column, rank] = inner._replace(
                    low=low, high=high, size=inner.size * (high - low > 1e-12 * abs(high))
                )
            else:
                windows[column, rank] = inner
    return found


def _look(windows: list[_Window], most: int, scan: Scan) -> dict[_Window, _Seen]:
    seen = {}
    for window in windows:
        values = scan.rows.matrix[scan.rows.schema.numeric[window.column]]  # a gap is neither below nor inside
        below = values < window.low
        inside = values[(values <= window.high) ^ below]
        seen[window] = own = _Seen(int(np.count_nonzero(below)), [inside.min(), inside.max()] if len(inside) else [])
        if window.size <= most:
            own.values.append(inside)
        else:
            own.counts = window.bins.count_in(inside)
    return seen
