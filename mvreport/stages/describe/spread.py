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
from mvreport.stages.weights import weights_of
from mvreport.stats.weighting import Size

MOST_HISTOGRAMS = 24
_CACHED_CELLS = 1 << 16
_NUDGE = 1e-4  # of a rank, so that the rounding in a sum of weights never decides which value has it


@dataclass
class Sums(Tally):
    deviations: np.ndarray
    squares: np.ndarray
    weights: np.ndarray | None  # each column's sum of the weights, and of their squares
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
    parts: int  # of each bin; 1 where the table is one unweighted block, whose quartiles need no counting

    @classmethod
    def of(cls, table: Table, columns: list[str], drawn: list[str]) -> "Spread":
        """`drawn` are the columns that get a histogram."""
        index, profile = np.array([table.schema.numeric[name] for name in columns], int), table.profile
        count, low, high = profile.count[index], profile.low[index], profile.high[index]
        rough = np.where(low == high, low, profile.total[index] / np.where(count > 0, count, np.nan))
        parts = 1 if len(table.blocks) == 1 and not table.schema.weights else 256 if len(columns) <= 200 else 8
        counted = drawn if parts == 1 else columns
        sample = np.nan_to_num(table.head(SAMPLE_ROWS).numbers(counted))
        varies = (count > 0) & (high - low > 1e-12 * np.abs(high))
        places = {name: i for i, name in enumerate(columns)}
        pairs = zip(map(places.__getitem__, counted), sample, strict=True)
        bins = {columns[i]: _round_bins(own, low[i], high[i], count[i]) for i, own in pairs if varies[i]}
        return cls(columns, index, count, low, high, rough, profile.scale[index], bins, parts)

    def add_up(self, scan: Scan) -> Sums:
        width, ranks, weights = len(self.columns), quartiles.ranks_of(self.count), weights_of(scan)
        totals = None if weights is None else np.empty((2, width))
        sums = Sums(np.empty(width), np.empty(width), totals, {}, np.empty(ranks.shape) if self.parts == 1 else None)
        step = max(1, _CACHED_CELLS // max(1, len(scan.rows)))  # as many columns as stay in the processor's cache
        for part in (slice(start, start + step) for start in range(0, width, step)):
            values = scan.rows.numbers(self.columns[part])
            centred = values - self.rough[part, None]
            if scan.block.gaps[self.index[part]].any():
                centred[np.isnan(centred)] = 0
            weighted = centred if weights is None else centred * weights
            sums.deviations[part], sums.squares[part] = weighted.sum(axis=1), np.linalg.vecdot(weighted, centred)
            if weights is not None and totals is not None:
                totals[:, part] = np.dot([weights, weights**2], ~np.isnan(values.T))
            for name in (name for name in self.columns[part] if name in self.bins):
                sums.counts[name] = self.bins[name].count_in(*_known(scan, name), self.parts)
            if sums.at_ranks is not None:
                sums.at_ranks[part] = np.take_along_axis(np.sort(values), ranks[part], axis=1)
        return sums

    def size(self, sums: Sums) -> Size:
        count = self.count.astype(float)
        return Size(count, *((count, count) if sums.weights is None else sums.weights))

    def mean_and_sd(self, sums: Sums) -> tuple[np.ndarray, np.ndarray]:
        size = self.size(sums)
        shift = sums.deviations / np.where(self.count > 0, size.weight, np.nan)
        return self.rough + shift, np.sqrt(np.maximum(sums.squares - size.weight * shift**2, 0) / size.divisor)

    def histogram(self, name: str, sums: Sums) -> list[int]:
        """Weights are scaled so that the bars add up to the rows."""
        counts = sums.counts[name].reshape(-1, self.parts).sum(axis=1)
        return np.round(counts * (self.count[self.columns.index(name)] / counts.sum())).astype(int).tolist()

    def quartiles(self, sums: Sums) -> Steps[np.ndarray]:
        at_ranks = sums.at_ranks if sums.at_ranks is not None else (yield from self._find_in_bins(sums))
        return quartiles.interpolated(at_ranks, self.size(sums).repeated)

    def _find_in_bins(self, sums: Sums) -> Steps[np.ndarray]:
        """The values beside the quartiles. A column without bins is constant or empty, and takes its mean."""
        size = self.size(sums)
        ranks = (quartiles.ranks_of(size.repeated) + _NUDGE) * (size.weight / size.repeated.clip(1))[:, None]
        ranks = np.minimum(ranks, size.weight[:, None] * (1 - 1e-9))
        found, windows = dict[Place, float](), dict[Place, Window]()
        for name, own, scale in zip(self.columns, ranks.tolist(), self.scale.tolist(), strict=True):
            for rank in set(own) if name in self.bins else ():
                window = Window.holding(rank, name, self.bins[name], sums.counts[name], self.parts)
                if (value := window.only_value(scale)) is None:
                    windows[name, rank] = window
                else:
                    found[name, rank] = value
        found |= yield from quartiles.select(windows, size.weight.sum() / max(1, self.count.sum()))
        columns = zip(self.columns, ranks.tolist(), self.rough, strict=True)
        return np.reshape([found.get((name, rank), mean) for name, own, mean in columns for rank in own], ranks.shape)


def _known(scan: Scan, column: str) -> tuple[np.ndarray, np.ndarray | None]:
    """A column's values without the gaps, and their weights."""
    index = scan.rows.schema.numeric[column]
    values = scan.rows.matrix[index]
    rows = ~np.isnan(values) if scan.block.gaps[index] else slice(None)
    return values[rows], weights_of(scan, rows)


def _round_bins(sample: np.ndarray, low: float, high: float, n: int) -> Bins:
    """Bins of a round width. For whole numbers it is at least 1, or there would be gaps between the bars."""
    rough = (high - low) / np.clip(2 * np.cbrt(n), 5, 30)
    power = 10 ** np.floor(np.log10(rough))
    width = next(power * step for step in (1, 2, 5, 10) if power * step >= rough * 0.9)
    whole = bool(np.all(sample % 1 == 0) and low % 1 == high % 1 == 0)
    width = max(width, 1) if whole else width
    start = np.floor(low / width + 1e-9) * width
    return Bins(float(start), float(width), int((high - start) / width + 1e-9) + 1, whole)
