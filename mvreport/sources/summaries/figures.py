"""Whether a row's numbers are the sum, the mean or another statistic of rows that it could cover.

Agreement is measured in digits of surprise: 3 says that one ordinary row in a thousand would agree as well by chance.
"""

from collections.abc import Iterator
from functools import reduce
from typing import NamedTuple

import numpy as np

from mvreport.sources.summaries.runs import Runs, Usual, is_multiple, steps
from mvreport.sources.summaries.terms import Statistic

_ENOUGH_DESPITE_MISSES = 4.0
_ROWS_AT_ONCE = 4096
_TOP_OF_A_SCALE = 10
_ENOUGH_FOR_GROUPS = 8.0  # over all of a table's groups, since any row might close one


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
    is_one_number: bool  # the same whole one throughout, which is one coincidence however many columns it fills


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


def closing_rows(values: np.ndarray, usual: Usual) -> list[int]:
    """The rows that cut a table into groups from its top, each being the sum or the mean of the rows since the last."""
    found, evidence, start = [], 0.0, 0
    while len(values) - start > 3:
        surprise = _surprise_at_closing(values[start:], usual)
        row = int(np.argmax(surprise >= 1))
        if surprise[row] < 1:
            break
        found.append(start + row)
        evidence, start = evidence + surprise[row], start + row + 1
    return found if evidence >= _ENOUGH_FOR_GROUPS else []


def _surprise_at_closing(values: np.ndarray, usual: Usual) -> np.ndarray:
    """For each row, the surprise at its being the sum or the mean of all the rows above, if those are two or more."""
    rows = Runs.of(values, usual.centre, np.arange(len(values)))
    above, values = rows.each(lambda field, merge, _: merge.accumulate(field)[1:-1]), values[2:]
    within = (values >= above.low) & (values <= above.high)
    with np.errstate(all="ignore"):
        surprise = _surprise(values, _mean(above, usual), np.sqrt(_variance(above, 1)), within, usual)
        # On a short scale, or in a column that hardly varies, somebody is always average.
        scores = _scores(values, above, np.where(surprise > 1, surprise, 0), within, usual)
    tries = np.log10(above.rows[:, 0])
    return np.append([0, 0], np.nan_to_num(np.fmax(scores["sum"], scores["mean"])) - tries)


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
    """`values` has one row of numbers for each row in question. The first of the `covers` is all other rows."""
    everyone, present = covers[0], ~np.isnan(values)
    mean, deviation = _mean(everyone, usual), np.sqrt(_variance(everyone, 1))
    within = (values >= everyone.low) & (values <= everyone.high)
    surprise = _surprise(values, mean, np.nan_to_num(deviation), within, usual)

    best: dict[Statistic, np.ndarray] = {"ceiling": _round_ceilings(values, everyone)}
    summed_rows = np.zeros(len(values), int)
    near_sum, all_but_sum = np.zeros((2, len(values)), bool)
    for cover in covers:
        scores = _scores(values, cover, surprise, within, usual)
        best |= {statistic: np.fmax(best.get(statistic, score), score) for statistic, score in scores.items()}
        summed_rows = np.maximum(summed_rows, ~np.isnan(scores["sum"]) * cover.rows[:, 0].astype(int))
        may_be_sum = (values > 1.25 * cover.high) & (cover.filled > 1)
        off = np.where(may_be_sum, np.abs(values / _total(cover, usual) - 1), np.inf)
        near_sum |= _mostly(off < 0.2, present)
        all_but_sum |= np.any((off < 0.02) & ~within, axis=1) & np.all((off < 0.02) | within | ~present, axis=1)

    has_numbers = present.any(axis=1)
    is_large = _is_large(values, everyone, usual) & has_numbers
    is_central = np.all(~(np.abs(values - mean) > deviation + steps(values)), axis=1)
    is_one_number = np.all(within & (values == np.round(values[:, :1])), axis=1)
    is_within = _mostly(within, present)
    flags = np.transpose([has_numbers, is_large, near_sum, all_but_sum, is_within, is_central, is_one_number])
    by_row = np.transpose(list(best.values())).tolist()
    for row_scores, summed, row_flags in zip(by_row, summed_rows.tolist(), flags.tolist(), strict=True):
        agreed = {name: score for name, score in zip(best, row_scores, strict=True) if not np.isnan(score)}
        yield Agreement(agreed, summed, *row_flags)


def _scores(
    values: np.ndarray, cover: Runs, surprise: np.ndarray, within: np.ndarray, usual: Usual
) -> dict[Statistic, np.ndarray]:
    """For each statistic of one cover, each row's surprise at agreeing with it. NaN where the row does not."""
    scores: dict[Statistic, np.ndarray] = {}
    # On a short scale, somebody gives the top, the middle or the bottom answer throughout.
    is_scale = np.fmax(-cover.low, cover.high) <= _TOP_OF_A_SCALE
    is_answer = is_scale & within & (steps(values) == 1)
    for statistic, hits in _hits(values, cover, usual).items():
        misses = ~np.isnan(values) & ~hits & (cover.filled > 0)
        # Beside its sums a total often has rates and averages, which lie among those of the other rows.
        cost = np.where(within & (statistic == "sum"), 0.25, 1.0)
        telling = hits & ~is_answer
        score = (np.where(telling, surprise, 0) - misses * cost).sum(axis=1)
        agrees = hits.any(axis=1) & (~misses.any(axis=1) | (score >= _ENOUGH_DESPITE_MISSES))
        score = np.where(cover.rows[:, 0] > 1, score, np.minimum(score, 1))  # a row may just repeat the one above
        scores[statistic] = np.where(agrees, score, np.nan)
    return scores


def _round_ceilings(values: np.ndarray, everyone: Runs) -> np.ndarray:
    """For a row that nobody passes: how many numbers it has if all are round, or else 0. NaN for any other row."""
    present = ~np.isnan(values)
    is_ceiling = ~np.any(values < everyone.high, axis=1) & present.any(axis=1)
    is_round = np.all((values % 5 == 0) | ~present, axis=1)
    return np.where(is_ceiling, is_round * present.sum(axis=1), np.nan)


def _is_large(values: np.ndarray, everyone: Runs, usual: Usual) -> np.ndarray:
    present = ~np.isnan(values)
    times_highest = np.where((everyone.high > 0) & (values < 1.25 * _total(everyone, usual)), values / everyone.high, 0)
    return _mostly(times_highest > 1.5, present) | (3 * np.sum(times_highest > 3, axis=1) >= present.sum(axis=1))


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
        "half_sum": shows(total / 2, drift) & (values > cover.high) & (cover.rows >= 6),  # two groups of two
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
    # Among ordinary amounts, 3,000 is 1,000 + 2,000 as easily as 3 is 1 + 2.
    is_ordinary = values <= np.fmax.reduce(usual.values, initial=-np.inf)
    is_round = (usual.round_step > 1) & is_multiple(values, usual.round_step)
    step = np.where(is_ordinary & is_round, usual.round_step, step)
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
