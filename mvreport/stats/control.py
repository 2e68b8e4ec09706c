"""A self-starting change-point control chart for one figure over its dates.

Every course that stays level, moves in a straight line between two dates, and then stays level is fitted, and the one
with the largest t is tested (the generalised likelihood ratio chart). A move within one date is a jump, and one into
the last date alone is Shewhart's test. The noise is what the fit leaves over, and never less than sampling error.
"""

from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
import scipy

ORDINARY = 0.1  # of a figure's `spread`: the least variation assumed between dates, and the least move worth telling
PRIOR_DATES = 3  # the weight of that assumption against the history
SETTLED = 4  # dates at a new level, after which it is the usual one
SEARCH = 4  # the courses overlap: trying them all raises false alarms as about this many separate tests would
USUAL_SIGMAS = 3  # Shewhart's limits
STRAY_SIGMAS = 5  # beyond any chance, so that leaving a date out does not narrow the usual range
MAD_TO_SD = 1.5  # for normal values
MEDIAN_RANGE = 0.954  # of two normal values, in SDs
RESCALED = 5  # a spread this many times larger or smaller than usual is in another unit, or holds a wild value


@dataclass(frozen=True)
class Move:
    kind: Literal["jump", "drift"]
    since: int  # the first date that was off
    origin: float  # the level that it left


@dataclass(frozen=True)
class Verdict:
    usual: float
    reach: float  # of the usual range, to each side
    move: Move | None
    strays: list[int]  # earlier dates that were far off, and were not judged against


@dataclass(frozen=True)
class _Course:
    """The best fit: `level` up to the date `start`, and `level + shift` from the date `end`."""

    start: int
    end: int
    level: float
    shift: float
    noise: float  # as a multiple of each date's assumed SD
    limit: float  # of t
    is_clear: bool


@dataclass(frozen=True)
class _Chart:
    values: np.ndarray
    assumed: np.ndarray  # each date's SD, before the history has had its say
    least_noise: float
    least_move: float
    risk: float

    def fit(self, dates: np.ndarray) -> _Course:
        starts, ends, shapes = _courses(len(dates))
        weights = self.assumed[dates] ** -2
        mean, centres = weights @ self.values[dates] / weights.sum(), shapes @ weights / weights.sum()
        gaps = self.values[dates] - mean
        products, squares = shapes @ (weights * gaps), shapes**2 @ weights - centres**2 * weights.sum()
        best = int(np.argmax(products**2 / squares))
        shift, df = products[best] / squares[best], len(dates) - 2 + PRIOR_DATES
        noise = self._noise(weights @ gaps**2 - shift * products[best], df)
        limit = -float(scipy.special.stdtrit(df, self.risk / SEARCH / 2))
        is_clear = abs(shift) * squares[best] ** 0.5 > limit * noise and abs(shift) > self.least_move
        return _Course(int(starts[best]), int(ends[best]), mean - shift * centres[best], shift, noise, limit, is_clear)

    def level(self, dates: np.ndarray) -> tuple[float, float]:
        """The level and the noise, where nothing has moved."""
        weights = self.assumed[dates] ** -2
        mean = weights @ self.values[dates] / weights.sum()
        return mean, self._noise(weights @ (self.values[dates] - mean) ** 2, len(dates) - 1 + PRIOR_DATES)

    def _noise(self, squares: float, df: int) -> float:
        return max(((max(squares, 0) + PRIOR_DATES) / df) ** 0.5, self.least_noise)

    def breaks_from(self, course: _Course, dates: int) -> bool:
        """Whether the last date is far from where a move under way stands, or would stand by now."""
        reached = course.level + course.shift
        ahead = reached + course.shift / (course.end - course.start) * (course.start + 1 < course.end == dates - 1)
        gap = max(min(reached, ahead) - self.values[-1], self.values[-1] - max(reached, ahead))
        return bool(gap > max(2**0.5 * course.limit * course.noise * self.assumed[-1], self.least_move))


def judge(values: np.ndarray, errors: np.ndarray, spread: float, risk: float, ordinary: float = ORDINARY) -> Verdict:
    """The last of two or more values against the others. `risk` is the chance of a false alarm.

    `errors` are their sampling errors, and `spread` is the figure's natural unit, such as the SD of single rows.
    """
    assumed = np.hypot(errors, ordinary * spread)
    chart = _Chart(values, assumed, _median(errors / assumed), ORDINARY * spread, risk)
    is_stray = _strays(values, assumed)
    dates, before = np.flatnonzero(~is_stray), None
    while len(dates) > 2 and (course := chart.fit(dates[:-1])).is_clear:
        if len(dates) - 1 - course.end < SETTLED:
            before = course
            break
        dates = dates[course.end :]
    (usual, noise), move = chart.level(dates[:-1]), None
    if before and chart.breaks_from(before, len(dates) - 1):
        usual, noise = before.level, before.noise
        is_back = abs(values[-1] - usual) <= USUAL_SIGMAS * noise * assumed[-1]
        move = None if is_back else Move("jump", len(values) - 1, before.level + before.shift)
    elif (now := chart.fit(dates)).is_clear:
        usual, noise = now.level, now.noise
        if len(dates) - now.end > SETTLED:
            usual += now.shift
        elif (values[-1] - usual) / now.shift > 0.5:  # and not on its way back
            move = Move("jump" if now.end == now.start + 1 else "drift", int(dates[now.start + 1]), usual)
    elif before:
        usual, noise = before.level, before.noise
    reach = max(USUAL_SIGMAS * noise * assumed[-1], chart.least_move)
    return Verdict(float(usual), float(reach), move, np.flatnonzero(is_stray).tolist())


def ordinary_variation(steps: np.ndarray, sizes: np.ndarray) -> float:
    """How much means vary between dates beyond sampling error, in SDs of single rows, from their moving ranges.

    A short history says little of one figure, so each starts from what all of them show together.
    """
    variance = (_median(np.abs(steps)) / MEDIAN_RANGE) ** 2 - _median(sizes) ** 2
    return float(np.clip(variance, ORDINARY**2, 1) ** 0.5)


def rescaled(spreads: np.ndarray, sizes: np.ndarray) -> tuple[float, np.ndarray]:
    """The usual spread, and the dates whose own is of another order. Each of `sizes` is 1 / sqrt(rows)."""
    earlier = np.log(spreads[:-1][spreads[:-1] > 0])
    if not len(earlier):
        return float(spreads[-1]), np.zeros(len(spreads), bool)
    recent = earlier[-(2 * SETTLED - 1) :]
    usual = recent[np.argmin(np.abs(recent - recent[:, None]).sum(axis=1).round(9))]  # of two camps, the older
    scatter = MAD_TO_SD * _median(np.abs(earlier - usual)) if len(earlier) >= SETTLED else 0
    by_chance = np.maximum(STRAY_SIGMAS * np.maximum(sizes, _median(sizes)), STRAY_SIGMAS * min(scatter, 1))
    gaps = np.abs(np.log(np.where(spreads > 0, spreads, np.exp(usual))) - usual)
    return float(np.exp(usual)), gaps > np.maximum(np.log(RESCALED), by_chance)


def _strays(values: np.ndarray, assumed: np.ndarray) -> np.ndarray:
    """Short excursions that have ended (a Hampel filter). Those that recur, as weekends do, are ordinary variation."""
    count, width = len(values), min(2 * SETTLED - 1, len(values) - 1 | 1)
    firsts = np.clip(np.arange(count) - width // 2, 0, count - width)
    medians = np.sort(values[firsts[:, None] + np.arange(width)], axis=1)[:, width // 2]
    gaps = (values - medians) / assumed
    noise = max(1.0, _median(np.abs(np.diff(values)) / assumed[1:]))
    is_stray = np.abs(gaps) > STRAY_SIGMAS * noise
    # An excursion that reaches the last date is the thing to be judged.
    is_ongoing = np.cumprod((gaps * np.sign(gaps[-1]) > USUAL_SIGMAS * noise)[::-1])[::-1] > 0
    is_stray &= ~is_ongoing
    is_stray[-1] = False
    episodes = int(is_stray[0] + np.sum(is_stray[1:] & ~is_stray[:-1]))
    recurs = episodes >= 3 or (episodes == 2 and is_stray.sum() >= 4)
    return is_stray & (not recurs and count - is_stray.sum() >= 2)


@cache
def _courses(count: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    starts, ends = np.triu_indices(count, 1)
    return starts, ends, np.clip((np.arange(count) - starts[:, None]) / (ends - starts)[:, None], 0, 1)


def _median(values: np.ndarray) -> float:
    """The lower median. np.median takes twenty times as long on so few values."""
    return float(np.sort(values)[(len(values) - 1) // 2])
