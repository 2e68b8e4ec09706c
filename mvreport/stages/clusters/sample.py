"""The rows that the centres are fitted on. They are chosen by their values, so neither order nor blocks matter."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from mvreport.core.engine import Tally
from mvreport.prepare.blocks import ids
from mvreport.stages.base import Steps
from mvreport.stages.scan import Scan
from mvreport.stats.moments import Moments, cached_slices
from mvreport.stats.simulate import SEED

FITTED_ROWS = 20_000  # which fix a centre to about a hundredth of an SD
_MOST_CELLS = 2_000_000  # of the sample, which a very wide table would otherwise fill the memory with
_MOST_STEPS = 30  # a column with more values than this has no gaps worth closing
_BUCKETS, _CROWDED = 1 << 15, 0.005  # a bucket of hashes with this share of all rows has a much repeated one


@dataclass(frozen=True)
class BottomK:
    """A bottom-k sample: the distinct rows whose values have the smallest hashes, in any order and blocks."""

    hashes: np.ndarray  # ascending
    counts: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, hashes: np.ndarray, counts: np.ndarray, values: np.ndarray) -> "BottomK":
        size, rows = _size(values), np.arange(len(hashes))
        if len(hashes) > 2 * size:  # sorting just the lowest will do, unless they are mostly repeats
            lowest = np.flatnonzero(hashes <= np.partition(hashes, 2 * size)[2 * size])
            rows = lowest if np.count_nonzero(np.diff(np.sort(hashes[lowest]))) + 1 >= size else rows
        distinct, first, which = np.unique(hashes[rows], return_index=True, return_inverse=True)
        totals = np.bincount(which, counts[rows], len(distinct)).astype(int)
        return cls(distinct[:size], totals[:size], values[:, rows[first[:size]]])

    def __add__(self, other: "BottomK") -> "BottomK":
        values = np.hstack([self.values, other.values])
        return self.of(np.append(self.hashes, other.hashes), np.append(self.counts, other.counts), values)


@dataclass
class _Sketch(Tally):
    drawn: BottomK
    buckets: np.ndarray  # how many rows each has


def gather(columns: list[str]) -> Steps[np.ndarray]:
    """The values of a bounded sample of the complete rows, in a seeded order."""
    sketch: _Sketch = yield partial(_draw, columns, None)
    drawn, n = sketch.drawn, int(sketch.buckets.sum())
    values, weights = drawn.values, drawn.counts.astype(float)
    crowded = sketch.buckets > _CROWDED * n
    if drawn.counts.sum() < n and crowded.any():
        # A row that makes up much of the table, as all zeros may, would be missed or else swamp the others.
        repeated: BottomK = (yield partial(_draw, columns, crowded)).drawn
        rest, held = ~crowded[_bucket(drawn.hashes)], sketch.buckets[crowded].sum()
        values = np.hstack([repeated.values, values[:, rest]])
        weights = np.append(_summing_to(held, repeated.counts), _summing_to(n - held, weights[rest]))
    size = min(n, _size(values))
    rows = np.searchsorted(np.cumsum(weights), (np.arange(size) + 0.5) * weights.sum() / max(size, 1))
    return values[:, np.random.default_rng(SEED).permutation(rows)]


def _summing_to(total: float, weights: np.ndarray) -> np.ndarray:
    return weights * (total / max(weights.sum(), 1))


def _size(values: np.ndarray) -> int:
    return max(500, min(FITTED_ROWS, _MOST_CELLS // len(values)))


def _bucket(hashes: np.ndarray) -> np.ndarray:
    return (hashes & np.uint64(_BUCKETS - 1)).astype(np.intp)


def _draw(columns: list[str], wanted: np.ndarray | None, scan: Scan) -> _Sketch:
    values = scan.complete(columns).of(scan.rows.numbers(columns))
    hashes, factors = np.empty(values.shape[1], np.uint64), ids.mix(np.arange(1, len(values) + 1)) | np.uint64(1)
    for rows in cached_slices(values):
        bits = values[:, rows].view(np.uint64)
        # A whole number has all its bits in the upper half, where a product would lose them.
        hashes[rows] = ids.mix(np.einsum("i,ij->j", factors, bits ^ (bits >> np.uint64(32))))
    if wanted is not None:
        chosen = wanted[_bucket(hashes)]
        hashes, values = hashes[chosen], values[:, chosen]
    return _Sketch(BottomK.of(hashes, np.ones(len(hashes)), values), np.bincount(_bucket(hashes), minlength=_BUCKETS))


def unrounded(values: np.ndarray) -> np.ndarray:
    """Each value of a coarse column, such as a rating from 1 to 5, spread out towards the values beside it."""
    values, random = values.copy(), np.random.default_rng(SEED)
    for column in values:
        if 1 < len(levels := np.unique(column)) <= min(_MOST_STEPS, len(column) / 3):
            column += np.median(np.diff(levels)) * random.triangular(-1, 0, 1, len(column))
    return values


@dataclass(frozen=True)
class YesNoClouds:
    """Single clouds whose yes-or-no columns are cut as the sample's are.

    Related items pile up at "all yes" and "all no", which leaves a gap between without there being two groups.
    """

    values: np.ndarray
    is_cut: np.ndarray  # the columns with two values

    @classmethod
    def like(cls, values: np.ndarray) -> "YesNoClouds | None":
        """Clouds like this sample, or None unless most of its columns have two values."""
        low, high = values.min(axis=1, keepdims=True), values.max(axis=1, keepdims=True)
        is_cut = np.all((values == low) | (values == high), axis=1)
        return cls(values, is_cut) if is_cut.mean() > 0.5 else None

    @cached_property
    def _factor(self) -> np.ndarray:
        """A root of the correlations before the cut, which weakens r to (2/π)·arcsin r where it is at the median."""
        correlation = np.nan_to_num(Moments.of(self.values).correlation)
        uncut = np.where(self.is_cut | self.is_cut[:, None], np.sin(np.pi / 2 * correlation), correlation)
        sizes, directions = np.linalg.eigh(uncut)
        return directions * np.sqrt(np.maximum(sizes, 0))

    def draw(self, scores: Callable[[np.ndarray], np.ndarray], n: int, random: np.random.Generator) -> np.ndarray:
        """The scores of n rows, in which each column has the sample's own values in the order of a normal cloud's."""
        ranks = np.argsort(np.argsort(self._factor @ random.standard_normal((len(self.values), n)), axis=1), axis=1)
        own = self.values.take(np.arange(n), axis=1, mode="wrap")
        return scores(np.take_along_axis(np.sort(own, axis=1), ranks, axis=1))
