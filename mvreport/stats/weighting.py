"""Sampling weights: how many rows they are worth, and the spreads that they give."""

from dataclasses import dataclass

import numpy as np

from mvreport.stats.moments import Moments


@dataclass(frozen=True)
class Size:
    """The number of rows, the sum of their weights, and the sum of the squares of those. Each is an array over sets."""

    rows: np.ndarray
    weight: np.ndarray
    squares: np.ndarray

    @property
    def effective(self) -> np.ndarray:
        """Kish's number of rows: as many of equal weight would be as precise. Tests and intervals rest on it."""
        return self.weight**2 / np.where(self.rows > 0, self.squares, np.nan)

    @property
    def repeated(self) -> np.ndarray:
        """The number of rows, if each stood as often as its weight says. Weights that sum to less are scaled up."""
        return np.maximum(self.weight, self.rows)

    @property
    def divisor(self) -> np.ndarray:
        """What turns a weighted sum of squares into the variance of the repeated rows. NaN for a single row."""
        return self.weight * (self.repeated - 1) / np.where(self.rows > 1, self.repeated, np.nan)


class WeightedMoments(Moments):
    """Moments under sampling weights, whose covariance is that of the repeated rows."""

    @property
    def divisor(self) -> float:
        return float(Size(*np.array([self.n, self.weight, self.weight_squares])).divisor) if self.n > 1 else 1.0
