"""Each column's mean, spread, histogram and quartiles."""

from dataclasses import dataclass

import numpy as np

from mvreport.core.engine import Tally
from mvreport.prepare.table import Table
from mvreport.sources.source import SAMPLE_ROWS
from mvreport.stages.base import Steps
from mvreport.stages.describe import quartiles
from mvreport.stages.describe.quartiles import Bins, Place, Window
from mvreport.stages.scan import Scan

MOST_HISTOGRAMS = 24
_CACHED_CELLS = 1 << 16


@dataclass
class Sums(Tally):
    deviations: np.ndarray
    squares: np.ndarray
    counts: dict[str, np.ndarray]
    at_ranks: np.ndarray | None  # the values beside the quartiles, where one block is the whole table


@dataclass(frozen=True)
class Spread:
    """What the first pass needs to know of the columns, and what follows from its sums."""

    columns: list[str]
    index: np.ndarray  # their rows in a block's matrix
    count: np.ndarray
    low: np.ndarray
    high: np.ndarray
    rough: np.ndarray  # means, from which deviations lose no digits
    scale: np.ndarray  # see `Profile.scale`
    bins: dict[str, Bins]
    parts: int  # of each bin; 1 where the table is one block, whose quartiles need no counting

    @classmethod
    def of(cls, table: Table, columns: list[str]) -> "Spread":
        index, profile = np.array([table.schema.numeric[name] for name in columns], int), table.profile
        count, low, high = profile.count[index], profile.low[index], profile.high[index]
        rough = np.where(low == high, low, profile.total[index] / np.where(count > 0, count, np.nan))
        parts = 1 if len(table.blocks) == 1 else 256 if len(columns) <= 200 else 8
        counted = columns[:MOST_HISTOGRAMS] if parts == 1 else columns
        sample = np.nan_to_num(table.head(SAMPLE_ROWS).numbers(counted))
        varies = (count > 0) & (high - low > 1e-12 * np.abs(high))
        bins = {name: _round_bins(sample[i], low[i], high[i], count[i]) for i, name in enumerate(counted) if varies[i]}
        return cls(columns, index, count, low, high, rough, profile.scale[index], bins, parts)

    def add_up(self, scan: Scan) -> Sums:
        width, ranks = len(self.columns), quartiles.ranks_of(self.count)
        sums = Sums(np.empty(width), np.empty(width), {}, np.empty(ranks.shape) if self.parts == 1 else None)
        step = max(1, _CACHED_CELLS // max(1, len(scan.rows)))  # as many columns as stay in the processor's cache
        for part in (slice(start, start + step) for start in range(0, width, step)):
            values = scan.rows.numbers(self.columns[part])
            centred = values - self.rough[part, None]
            if scan.block.gaps[self.index[part]].any():
                centred[np.isnan(centred)] = 0
            sums.deviations[part], sums.squares[part] = centred.sum(axis=1), np.linalg.vecdot(centred, centred)
            for name in (name for name in self.columns[part] if name in self.bins):
                sums.counts[name] = self.bins[name].count_in(_known(scan, name), self.parts)
            if sums.at_ranks is not None:
                sums.at_ranks[part] = np.take_along_axis(np.sort(values), ranks[part], axis=1)
        return sums

    def mean_and_sd(self, sums: Sums) -> tuple[np.ndarray, np.ndarray]:
        n = np.where(self.count > 0, self.count, np.nan)
        shift = sums.deviations / n
        return self.rough + shift, np.sqrt(np.maximum(sums.squares - n * shift**2, 0) / np.where(n > 1, n - 1, np.nan))

    def histogram(self, name: str, sums: Sums) -> list[int]:
        return sums.counts[name].reshape(-1, self.parts).sum(axis=1).tolist()

    def quartiles(self, sums: Sums) -> Steps[np.ndarray]:
        at_ranks = sums.at_ranks if sums.at_ranks is not None else (yield from self._find_in_bins(sums))
        return quartiles.interpolated(at_ranks, self.count)

    def _find_in_bins(self, sums: Sums) -> Steps[np.ndarray]:
        """The values beside the quartiles. A column without bins is constant or empty, and takes its mean."""
        ranks = quartiles.ranks_of(self.count)
        found, windows = dict[Place, float](), dict[Place, Window]()
        for name, own, scale in zip(self.columns, ranks.tolist(), self.scale.tolist(), strict=True):
            for rank in set(own) if name in self.bins else ():
                window = Window.holding(rank, name, self.bins[name], sums.counts[name], self.parts)
                if (value := window.only_value(scale)) is None:
                    windows[name, rank] = window
                else:
                    found[name, rank] = value
        found |= yield from quartiles.select(windows)
        columns = zip(self.columns, ranks.tolist(), self.rough, strict=True)
        return np.reshape([found.get((name, rank), mean) for name, own, mean in columns for rank in own], ranks.shape)


def _known(scan: Scan, column: str) -> np.ndarray:
    index = scan.rows.schema.numeric[column]
    values = scan.rows.matrix[index]
    return values[~np.isnan(values)] if scan.block.gaps[index] else values


def _round_bins(sample: np.ndarray, low: float, high: float, n: int) -> Bins:
    """Bins of a round width. For whole numbers it is at least 1, or there would be gaps between the bars."""
    rough = (high - low) / np.clip(2 * np.cbrt(n), 5, 30)
    power = 10 ** np.floor(np.log10(rough))
    width = next(power * step for step in (1, 2, 5, 10) if power * step >= rough * 0.9)
    whole = bool(np.all(sample % 1 == 0) and low % 1 == high % 1 == 0)
    width = max(width, 1) if whole else width
    start = np.floor(low / width + 1e-9) * width
    return Bins(float(start), float(width), int((high - start) / width + 1e-9) + 1, whole)
