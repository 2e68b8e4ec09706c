"""Whether a row's numbers are a statistic of other rows, and how unlikely that is by chance.

Evidence is −log₁₀ of the chance that an ordinary row would agree as well, so 3 is one in a thousand. It is `NONE` where
the numbers do not agree.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb
from typing import NamedTuple, Self, TypeAlias

import numpy as np

from mvreport.sources.summaries.claims import Statistic

ByStatistic: TypeAlias = dict[Statistic, np.ndarray]  # each row's evidence

NONE = -np.inf
CLEAR = 3.0  # with less, over one ordinary table in a hundred would be asked about
_FEWEST_AVERAGED = 3  # rows. In any steady series, a row is the mean of two others
_LEAST_SUM = 10  # in units of the last digit. Smaller numbers add up by chance all the time
_SD_TO_RANGE = 2.5  # √2π: a normal distribution's height at its centre is 1 / (2.5 SD)
_SHORT_SCALE = 1 / 20  # the chance of each answer, on a scale of up to twenty points
_LEAST_CHANCE = 1e-4  # in one column, however many its digits: real columns have ties that no formula expects
_UNSTATED = 0.01  # of a total of two, such as men and women, which may also count those of whom it is unknown
_FLOAT_ERROR = 1e-12  # relative


def last_digits(values: np.ndarray, coarsest: int = 0) -> np.ndarray:
    """The unit of each number's last digit, such as 0.1 for 59.3; at most 10 to the power `coarsest`."""
    units = np.full(values.shape, 1e-7)
    for unit in 10.0 ** np.arange(-6, coarsest + 1):
        units[is_multiple(values, unit)] = unit
    return units


def is_multiple(values: np.ndarray, unit: np.ndarray | float) -> np.ndarray:
    scaled = values / unit
    return np.abs(scaled - np.rint(scaled)) <= _FLOAT_ERROR * np.abs(scaled)


@dataclass(frozen=True)
class Scale:
    """How each column's ordinary numbers are written."""

    centre: np.ndarray
    spread: np.ndarray  # the range that holds nearly all of them
    unit: np.ndarray  # of the last digit
    grain: np.ndarray  # the distance between possible values: 5 for marks in fives, 1,000 for round thousands
    is_amount: np.ndarray  # never negative, so that its sums grow
    own_share: np.ndarray  # of its spread, once the earlier column that it follows most closely is known

    @classmethod
    def of(cls, values: np.ndarray) -> Self:
        columns = [column[np.abs(column) > 0] for column in values.T]
        columns = [column if len(column) else np.ones(1) for column in columns]
        # At the lower third, since averages may be a quarter of the rows, and halves are whole half of the time.
        digits = np.array([np.quantile(last_digits(own, 9), 1 / 3, method="lower") for own in columns])
        gaps = np.array([np.diff(np.unique(np.append(own, 0))).min() for own in columns])
        lowest, low, centre, high = np.array([np.quantile(own, [0, 0.05, 0.5, 0.95]) for own in columns]).T
        return cls(
            centre, high - low, np.minimum(digits, 1), np.maximum(digits, gaps), lowest > 0, _own_shares(values, centre)
        )


def _own_shares(values: np.ndarray, centre: np.ndarray) -> np.ndarray:
    """√(1 − r²), by ranks, on which a few totals weigh little."""
    columns = np.where(np.isnan(values), centre, values).T
    ranks = np.array([np.sort(own).searchsorted(own) for own in columns], float)
    ranks -= ranks.mean(axis=1, keepdims=True)
    ranks /= np.maximum(np.linalg.norm(ranks, axis=1, keepdims=True), _FLOAT_ERROR)
    return np.sqrt(np.maximum(1 - np.triu(ranks @ ranks.T, 1).max(axis=0) ** 2, _FLOAT_ERROR))


class Totals(NamedTuple):
    """For each of some stretches of rows, and each column."""

    filled: np.ndarray
    total: np.ndarray
    squares: np.ndarray  # about the scale's centre, which keeps their digits

    @classmethod
    def of(cls, values: np.ndarray, scale: Scale, starts: np.ndarray) -> "Totals":
        """Each stretch goes from its start to the next."""
        sizes, columns = np.diff(starts, append=len(values)), []
        for column, centre in zip(values.T, scale.centre, strict=True):
            deviations, filled = column - centre, sizes
            if (is_blank := np.isnan(column)).any():
                deviations[is_blank], filled = 0, sizes - np.add.reduceat(is_blank, starts, dtype=int)
                column = np.where(is_blank, 0, column)
            squares = np.add.reduceat(np.square(deviations, out=deviations), starts)
            columns.append((filled, np.add.reduceat(column, starts), squares))
        return cls(*np.transpose(columns, (1, 2, 0)))

    def running(self, is_counted: np.ndarray) -> "Totals":
        """Entry i is of the counted stretches before the i-th."""
        return Totals(*(np.cumulative_sum(part * is_counted[:, None], axis=0, include_initial=True) for part in self))

    def between(self, near: np.ndarray, far: np.ndarray) -> "Totals":
        """From `running` totals."""
        return Totals(*(part[np.maximum(near, far)] - part[np.minimum(near, far)] for part in self))


class Numbers:
    """Those of some rows, to be held against statistics of other rows."""

    def __init__(self, values: np.ndarray, scale: Scale) -> None:
        self.values, self.scale, self.unit = values, scale, last_digits(values)
        self.grain = np.where(self.unit < scale.unit, self.unit, np.maximum(self.unit, scale.grain))
        self.filled = np.sum(~np.isnan(values), axis=1)
        sizes = range(values.shape[1] + 1)
        self._choices = np.log10([[max(comb(columns, chosen), 1) for chosen in sizes] for columns in sizes])

    def against(self, others: Totals, statistics: tuple[Statistic, ...]) -> ByStatistic:
        count = np.maximum(others.filled, 1)
        mean = others.total / count
        squares = np.maximum(others.squares - count * (mean - self.scale.centre) ** 2, 0)
        sd = np.sqrt(squares / np.maximum(count - 1, 1))
        expected = {"mean": (mean, _SD_TO_RANGE * sd), "sd": (sd, sd), "count": (count, _SD_TO_RANGE * sd)}
        found: ByStatistic = {"sum": self._as_sum(others.total, count, squares + count * mean**2)}
        for name in statistics[1:]:
            value, spread = expected[name]  # a whole unit of slack allows for digits that were cut off
            agrees, chances = self._near(value, spread * self.scale.own_share, slack=self.unit)
            agrees &= count >= _FEWEST_AVERAGED
            found[name] = np.where(self._in_most(agrees), self._evidence(agrees, chances, value), NONE)
        return found

    def _as_sum(self, total: np.ndarray, count: np.ndarray, squares: np.ndarray) -> np.ndarray:
        rounding = (self.unit + np.minimum(self.unit, self.scale.unit) * np.sqrt(count)) / 2
        # A total that is little more than its largest part may only repeat that.
        spread = np.abs(total) - np.sqrt(squares)
        # Columns that follow each other come near together, though they are seldom exact together.
        spread = np.where(np.abs(self.values - total) < rounding, spread, spread * self.scale.own_share)
        agrees, chances = self._near(total, spread, rounding + _UNSTATED * np.abs(total) * (count == 2))
        agrees &= count.max(axis=1, keepdims=True) > 1
        # A row is as large as k others together at most one time in k.
        addends = np.where(agrees & (chances < 1), total**2 / np.maximum(squares, self.grain**2), 1)
        evidence = self._evidence(agrees, chances, total) + np.log10(addends.max(axis=1, initial=1))
        # A year stays what it is. Rates do not add up either, so clear evidence in the other columns will do.
        is_repeated = np.isclose(self.values * count, total) & np.isclose(self.values * total, squares) & ~agrees
        is_in_most = 2 * agrees.sum(axis=1) > self.filled - is_repeated.sum(axis=1)
        return np.where(is_in_most | (evidence >= CLEAR), evidence, NONE)

    def by_rank(self, below: np.ndarray, equal: np.ndarray, above: np.ndarray) -> ByStatistic:
        """From how many other rows have a lower, the same and a higher number."""
        count = below + equal + above
        as_median = (equal + 1) / (count + 1)  # any rank is as likely as another
        # An extreme is somebody else's number too, which is as rare as ties are.
        as_tie = np.maximum((equal - 1) / (count + 1), self.grain / np.maximum(self.scale.spread, self.grain))
        statistics: dict[Statistic, tuple[np.ndarray, np.ndarray]] = {
            "median": (np.maximum(below, above) <= count / 2, as_median),
            "max": ((above == 0) & (equal > 0), as_tie),
            "min": ((below == 0) & (equal > 0), as_tie),
        }
        found: ByStatistic = {}
        for name, (agrees, chances) in statistics.items():
            agrees = agrees & (count >= _FEWEST_AVERAGED)
            evidence = self._evidence(agrees, chances, self.values + equal / (count + 1))
            found[name] = np.where(agrees.sum(axis=1) == np.maximum(self.filled, 1), evidence, NONE)
        # A sorted table ends in one of its extremes, but only summaries give both.
        most = max(0, min(found["max"].max(initial=0), found["min"].max(initial=0)))
        return found | {"max": np.minimum(found["max"], most), "min": np.minimum(found["min"], most)}

    def _near(self, expected: np.ndarray, spread: np.ndarray, slack: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Which numbers agree, and the chance of that for a number that falls anywhere within `spread`."""
        distance = np.abs(self.values - expected)
        width = np.maximum(2 * distance, self.grain)
        return distance < slack + _FLOAT_ERROR * np.abs(expected), width / np.maximum(spread, width)

    def _evidence(self, agrees: np.ndarray, chances: np.ndarray, expected: np.ndarray) -> np.ndarray:
        """Of the columns that agree, less what it is worth to have chosen them from all."""
        counts = agrees.copy()
        for column in range(1, agrees.shape[1]):
            # Copies of a column are one coincidence, and so is one answer throughout on a short scale.
            is_copy = expected[:, :column] == expected[:, [column]]
            is_same_answer = (self.values[:, :column] == self.values[:, [column]]) & (
                chances[:, [column]] > _SHORT_SCALE
            )
            counts[:, column] &= ~np.any(is_copy | is_same_answer, axis=1)
        evidence = -np.log10(np.where(counts, np.maximum(chances, _LEAST_CHANCE), 1)).sum(axis=1)
        return np.maximum(evidence - self._choices[self.filled, agrees.sum(axis=1)], 0)

    def _in_most(self, agrees: np.ndarray) -> np.ndarray:
        return 2 * agrees.sum(axis=1) > self.filled


def reach_of_sums(values: np.ndarray, running: Totals, near: np.ndarray, step: int, scale: Scale) -> np.ndarray:
    """For each row, where a stretch that starts `near` it must end if the row is to be its sum.

    `step` is −1 upwards and 1 downwards. The row's most precise amount decides.
    """
    next_two = running.between(near, np.clip(near + 2 * step, 0, len(running.total) - 1))
    is_large = scale.is_amount & (
        values * (1 + _UNSTATED) + scale.unit >= 2 * next_two.total / np.maximum(next_two.filled, 2)
    )
    deciding, far = np.where(is_large, values / scale.grain, 0).argmax(axis=1), near.copy()
    for column in np.flatnonzero(scale.is_amount):
        rows = np.flatnonzero((deciding == column) & is_large[:, column])
        own = np.maximum.accumulate(running.total[:, column])
        far[rows] = ((own[1:] + own[:-1]) / 2).searchsorted(own[near[rows]] + step * values[rows, column])
    return far


def sums_in(column: np.ndarray, unit: float, grain: float) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
    """Upwards and downwards: the rows that add up those next to them, with each stretch's near and far end.

    A row that is larger than all on that side reaches to the end. Every block is asked, so most rows must cost little.
    """
    own = np.fmax(column, 0)
    pairs = np.maximum(own[1:] + own[:-1] - unit, _LEAST_SUM * grain)
    upwards, downwards = np.flatnonzero(own[2:] >= pairs[:-1]) + 2, np.flatnonzero(own[:-2] >= pairs[1:])
    if not len(upwards) + len(downwards):
        return
    running = np.cumulative_sum(own, include_initial=True)
    halfway = (running[1:] + running[:-1]) / 2
    for rows, near, step in ((upwards, upwards, -1), (downwards, downwards + 1, 1)):
        far = halfway.searchsorted(target := running[near] + step * own[rows])
        is_sum = np.abs(running[far] - target) < unit * (1 + np.sqrt(np.abs(far - near))) / 2
        is_found = is_sum | (far == 0) | (far == len(own))
        yield rows[is_found], near[is_found], far[is_found]


def are_full_marks(row: np.ndarray, others: np.ndarray, scale: Scale) -> bool:
    """Round numbers that nobody passes and hardly anybody equals, and of which somebody has scored half."""
    highest = np.fmax.reduce(others)
    is_round = is_multiple(row, 5 * np.maximum(np.rint(scale.grain), 1)) | (row == 100)
    is_rare = np.sum(np.all(others == row, axis=1)) <= max(1, len(others) / 100)
    is_ceiling = is_round & (row >= highest) & (row <= 2 * highest) & (row >= _LEAST_SUM)
    return bool(is_rare and 2 * is_ceiling.sum() > max(np.sum(~np.isnan(row)), 2) and not np.any(row < highest))


def are_weights(row: np.ndarray, others: np.ndarray, scale: Scale) -> bool:
    """Numbers that are far below everybody's, or low, round and the only ones to be shares of a whole."""
    is_far_below = row < np.fmin.reduce(others) / 4
    are_shares = np.isin(np.round([row.sum(), *others.sum(axis=1)], 6), (1, 100))
    is_round = is_multiple(100 * row / max(row.sum(), 1), 5)
    is_alone = are_shares[0] and not are_shares[1:].any() and np.all(is_round & (row < scale.centre))
    return bool(len(row) > 1 and np.all(row > 0) and (is_far_below.all() or is_alone))
