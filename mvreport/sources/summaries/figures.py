"""Whether a row's numbers are the sum, the mean or another statistic of rows that it could cover.

Agreement is measured in digits of surprise: 3 says that one ordinary row in a thousand would agree as well by chance.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import NamedTuple, Self

import numpy as np

from mvreport.sources.summaries.terms import Statistic

_ENOUGH_DESPITE_MISSES = 4.0
_ROWS_AT_ONCE = 4096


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

    def share_of(self, values: np.ndarray) -> np.ndarray:
        """How often ordinary rows hold each of these very numbers, one such row aside."""
        counts = [
            usual.searchsorted(column, "right") - usual.searchsorted(column)
            for usual, column in zip(self.values.T, values.T, strict=True)
        ]
        return np.maximum(np.transpose(counts) - 1, 0) / max(len(self.values), 1)


class Agreement(NamedTuple):
    """What one row's numbers say."""

    surprise: dict[Statistic, float]  # for each statistic that they agree with
    summed_rows: int  # how many rows they are the sum of
    has_numbers: bool
    is_large: bool  # far above every other row, yet not above their sum
    is_near_sum: bool
    is_all_but_sum: bool  # as a published total may be, which counts a few that no row shows
    is_within: bool  # the other rows' range
    is_central: bool  # as a median must be: no further from the mean than one standard deviation


def agreements(runs: Runs, at: np.ndarray, left_out: np.ndarray, usual: Usual) -> list[Agreement]:
    """`at` says which runs are the single rows in question. Those that are `left_out` count in no statistic."""
    values = runs.low[at]
    is_out = np.zeros(len(runs.rows), bool)
    is_out[at[left_out]] = True
    # An empty run at each end gives every row a neighbour on both sides.
    data = runs.emptied(is_out).each(lambda field, _, none: np.pad(field, ((1, 1), (0, 0)), constant_values=none))
    at = at + 1
    above = data.each(lambda field, merge, _: merge.accumulate(field)[at - 1])
    below = data.each(lambda field, merge, _: merge.accumulate(field[::-1])[::-1][at + 1])
    groups = list(_groups(at, left_out, above.rows[:, 0], len(data.rows) - 1))
    found: list[Agreement] = []
    for start in range(0, len(at), _ROWS_AT_ONCE):
        some = slice(start, start + _ROWS_AT_ONCE)
        everyone = above.take(some).plus(below.take(some))
        covers = [everyone, above.take(some), *(data.between(first[some], last[some]) for first, last in groups)]
        with np.errstate(all="ignore"):  # a cover may hold no number
            found += _compare(values[some], covers, usual)
    return found


def _groups(
    at: np.ndarray, left_out: np.ndarray, rows_above: np.ndarray, end: int
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The ranges of runs that each row might be a subtotal of, as (starts, stops)."""
    yield np.append(0, at[:-1] + 1), at  # since the last suspect, whatever that turns out to be
    # Summaries in a row form a block. The second of a block may close a larger group than the first does.
    starts, block = np.zeros((2, len(at)), int), 0
    block_end = 0
    closed: list[int] = []  # for each depth, where the last block of at least that many rows ended
    for index in range(len(at)):
        if block and rows_above[index] > rows_above[block_end]:
            closed[:block], block = [at[block_end] + 1] * block, 0
        starts[:, index] = [closed[depth] if depth < len(closed) else 0 for depth in (0, block)]
        if left_out[index]:
            block, block_end = block + 1, index
    yield starts[0], at
    yield starts[1], at
    outs = np.append(at[left_out], end)
    following = np.append(rows_above[left_out], np.inf).searchsorted(rows_above, "right")
    yield at + 1, outs[following]  # a subtotal that heads its group


def _compare(values: np.ndarray, covers: list[Runs], usual: Usual) -> Iterator[Agreement]:
    everyone, present = covers[0], ~np.isnan(values)
    mean, deviation = _mean(everyone, usual), np.sqrt(_variance(everyone, 1))
    within = (values >= everyone.low) & (values <= everyone.high)
    surprise = _surprise(values, mean, np.nan_to_num(deviation), within, usual)

    best: dict[Statistic, np.ndarray] = {}
    summed_rows = np.zeros(len(values), int)
    near_sum, all_but_sum = np.zeros((2, len(values)), bool)
    for cover in covers:
        rows = cover.rows[:, 0]
        for statistic, hits in _hits(values, cover, usual).items():
            misses = present & ~hits & (cover.filled > 0)
            # Beside its sums a total often has rates and averages, which lie among those of the other rows.
            cost = np.where(within & (statistic == "sum"), 0.25, 1.0)
            score = (np.where(hits, surprise, 0) - misses * cost).sum(axis=1)
            agrees = hits.any(axis=1) & (~misses.any(axis=1) | (score >= _ENOUGH_DESPITE_MISSES))
            score = np.where(agrees, np.where(rows > 1, score, np.minimum(score, 1)), np.nan)  # a row may just repeat
            best[statistic] = np.fmax(best.get(statistic, score), score)
            if statistic == "sum":
                summed_rows = np.maximum(summed_rows, agrees * rows.astype(int))
        total = _total(cover, usual)
        off = np.where((values > 1.25 * cover.high) & (cover.filled > 1), np.abs(values / total - 1), np.inf)
        near_sum |= _mostly(off < 0.2, present)
        all_but_sum |= np.any((off < 0.02) & ~within, axis=1) & np.all((off < 0.02) | within | ~present, axis=1)
    is_ceiling = np.all(~(values < everyone.high), axis=1) & present.any(axis=1)
    best["ceiling"] = np.where(is_ceiling, np.all((values % 5 == 0) | ~present, axis=1) * present.sum(axis=1), np.nan)

    times_highest = np.where((everyone.high > 0) & (values < 1.25 * _total(everyone, usual)), values / everyone.high, 0)
    is_large = _mostly(times_highest > 1.5, present) | (3 * np.sum(times_highest > 3, axis=1) >= present.sum(axis=1))
    is_central = np.all(~(np.abs(values - mean) > deviation + steps(values)), axis=1)
    has_numbers, is_within = present.any(axis=1), _mostly(within, present)
    flags = np.transpose([has_numbers, is_large & has_numbers, near_sum, all_but_sum, is_within, is_central]).tolist()
    by_row = np.transpose(list(best.values())).tolist()
    for scores, summed, row_flags in zip(by_row, summed_rows.tolist(), flags, strict=True):
        agreed = {name: score for name, score in zip(best, scores, strict=True) if not np.isnan(score)}
        yield Agreement(agreed, summed, *row_flags)


def _hits(values: np.ndarray, cover: Runs, usual: Usual) -> dict[Statistic, np.ndarray]:
    step = steps(values)

    def shows(exact: np.ndarray, slack: np.ndarray | float = 0.0) -> np.ndarray:
        """Whether the cell is this figure, rounded or cut off."""
        error, noise = exact - values, slack + 1e-9 * np.abs(exact)
        return (cover.filled > 0) & (error >= -0.5 * step - noise) & (error < step * (1 - 1e-6) + noise)

    total = _total(cover, usual)
    # Figures that were rounded after they were added need not add up, if only by a little.
    drift = np.minimum(0.6 * usual.step * np.sqrt(cover.filled), 0.005 * np.abs(total))
    is_mean = shows(_mean(cover, usual), 0.5 * usual.step * (usual.step < 1)) | shows(total / cover.rows)  # blank as 0
    spreads = [_variance(cover, lost) ** power for lost in (0, 1) for power in (0.5, 1)]
    return {
        "sum": shows(total, drift),
        "mean": is_mean,
        "max": values == cover.high,
        "min": values == cover.low,
        "count": (values >= cover.filled) & (values <= cover.rows) & (step == 1) & (cover.rows > 0),
        "spread": reduce(np.logical_or, map(shows, spreads)),
    }


def _surprise(
    values: np.ndarray, mean: np.ndarray, deviation: np.ndarray, within: np.ndarray, usual: Usual
) -> np.ndarray:
    """For each cell, how unlikely an ordinary row is to hold just that number."""
    step, distance = np.maximum(steps(values), usual.step), np.abs(values - mean)
    chance = 1.5 * step / (2.5 * deviation + step)
    chance *= np.where(within, 1, np.minimum(1, ((deviation + step) / distance) ** 2))
    chance *= np.where(steps(values) < usual.step, 0.02, 1)  # more decimals than any ordinary row has
    return np.nan_to_num(-np.log10(np.clip(np.maximum(chance, usual.share_of(values)), 1e-8, 1)))


def _total(cover: Runs, usual: Usual) -> np.ndarray:
    return cover.total + cover.filled * usual.centre


def _mean(cover: Runs, usual: Usual) -> np.ndarray:
    return cover.total / cover.filled + usual.centre


def _variance(cover: Runs, lost: int) -> np.ndarray:
    return np.maximum(cover.squares - cover.total**2 / cover.filled, 0) / (cover.filled - lost)


def _mostly(flags: np.ndarray, present: np.ndarray) -> np.ndarray:
    return 2 * np.sum(flags & present, axis=1) > present.sum(axis=1)
