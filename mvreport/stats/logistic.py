"""The first guess of a logistic regression, and what one block adds to its measures of fit."""

from dataclasses import dataclass

import numpy as np
import scipy

from mvreport.stats import ols

_LEAST_BIN = 10  # rows, on average


def first_guess(linear: ols.Fit, rate: float, span: float) -> np.ndarray:
    """Fisher's discriminant, from the least squares fit of an outcome whose two values lie `span` apart."""
    if not linear.intercept:
        return np.zeros(len(linear.coefficients))
    slopes = linear.slopes / span / (rate * (1 - rate) * max(1 - linear.r_squared, 0.1))
    center = linear.center[:-1]
    # The two groups' means lie this far apart in log odds, and the boundary is midway between them.
    apart = linear.r_squared / max(1 - linear.r_squared, 0.1) / (rate * (1 - rate))
    return np.append(scipy.special.logit(rate) + (rate - 0.5) * apart - center @ slopes, slopes)


def softplus(odds: np.ndarray) -> np.ndarray:
    """Minus the logarithm of the chance that an event with these log odds does not happen."""
    return np.maximum(odds, 0) + np.log1p(np.exp(-np.abs(odds)))


def concordance(odds: np.ndarray, ranks: np.ndarray, weights: np.ndarray, strata: np.ndarray) -> float:
    """How often, of two rows of one stratum and different rank, the higher has the higher odds. Ties count half."""
    right, pairs = 0.0, 0.0
    for rows in (strata == stratum for stratum in np.unique(strata)):
        values, index = np.unique(np.round(odds[rows], 9), return_inverse=True)
        lower = np.zeros(len(values))
        for rank in np.unique(ranks):
            own = np.bincount(index, weights[rows] * (ranks[rows] == rank))
            right, pairs = right + float(own @ (np.cumsum(lower) - lower / 2)), pairs + own.sum() * lower.sum()
            lower += own
    return float(right / pairs) if pairs else np.nan


@dataclass(frozen=True)
class Ranking:
    """The rows and the events at each of the log odds, rounded to a grid so that their number is bounded."""

    odds: np.ndarray
    rows: np.ndarray
    events: np.ndarray

    @classmethod
    def of(cls, odds: np.ndarray, y: np.ndarray, weights: np.ndarray, grid: float) -> "Ranking":
        return cls._merged(np.round(odds / grid) * grid, weights, weights * y)

    @classmethod
    def _merged(cls, odds: np.ndarray, rows: np.ndarray, events: np.ndarray) -> "Ranking":
        values, index = np.unique(odds, return_inverse=True)
        return cls(values, np.bincount(index, rows), np.bincount(index, events))

    def __add__(self, other: "Ranking") -> "Ranking":
        return self._merged(
            np.append(self.odds, other.odds), np.append(self.rows, other.rows), np.append(self.events, other.events)
        )

    @property
    def auc(self) -> float:
        """How often an event has higher odds than a row without one. Ties count half."""
        others = self.rows - self.events
        return float(self.events @ (np.cumsum(others) - others / 2) / (self.events.sum() * others.sum()))

    def calibration(self) -> "Calibration":
        """Up to ten groups of about one size, from the least likely rows to the most."""
        n = self.rows.sum()
        bins = (np.cumsum(self.rows) - self.rows / 2) * np.clip(n // _LEAST_BIN, 1, 10) // n
        index = np.unique(bins, return_inverse=True)[1]
        rows = np.bincount(index, self.rows)
        expected = np.bincount(index, self.rows * scipy.special.expit(self.odds))
        return Calibration(rows, expected / rows, np.bincount(index, self.events) / rows)


@dataclass(frozen=True)
class Calibration:
    rows: np.ndarray
    predicted: np.ndarray
    observed: np.ndarray

    @property
    def gaps(self) -> np.ndarray:
        return np.abs(self.observed - self.predicted)

    @property
    def p(self) -> float:
        """Hosmer and Lemeshow's test. One row is added to each variance, since a single surprise proves nothing."""
        variance = self.rows * self.predicted * (1 - self.predicted) + 1
        statistic = np.sum((self.rows * self.gaps) ** 2 / variance)
        return float(scipy.special.chdtrc(max(len(self.rows) - 2, 1), statistic))


def switched(slopes: np.ndarray, indicators: np.ndarray, odds: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """For the indicators of one category: the summed change in probability from the reference to each level."""
    base = odds - np.dot(slopes, indicators)
    return (
        np.array([scipy.special.expit(base + slope) @ weights for slope in slopes])
        - scipy.special.expit(base) @ weights
    )
