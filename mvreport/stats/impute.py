"""One step of the EM algorithm for normal data with gaps."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from mvreport.stats.moments import Moments, compress
from mvreport.stats.weighting import WeightedMoments

_MOST_CELLS = 1 << 22  # of the matrices that are inverted at once


@dataclass(frozen=True)
class Normal:
    """The current estimate of the columns' multivariate normal distribution."""

    mean: np.ndarray
    sd: np.ndarray
    correlation: np.ndarray

    @classmethod
    def of(cls, moments: Moments) -> "Normal":
        return cls(moments.mean, np.where(moments.constant, 0, moments.sd), np.nan_to_num(moments.correlation))

    def is_near(self, other: "Normal", tolerance: float) -> bool:
        moved = np.abs(self.mean - other.mean) + np.abs(self.sd - other.sd)
        return bool(
            np.all(moved <= tolerance * self.sd) and np.abs(self.correlation - other.correlation).max() < tolerance
        )

    def fill(self, values: np.ndarray, weights: np.ndarray | None = None) -> tuple[np.ndarray, np.ndarray]:
        """Each gap as its expected value given the rest of its row, and the summed covariance that this leaves out."""
        values, gaps = values.copy(), np.isnan(values)
        unexplained = np.zeros_like(self.correlation)
        # A slight ridge keeps the matrix invertible where columns are dependent.
        precision = np.linalg.inv(self.correlation + 1e-9 * np.eye(len(values)))
        for rows, holes in _batches(gaps):
            standard = np.nan_to_num((values[:, rows].T - self.mean) / np.where(self.sd > 0, self.sd, 1))
            # Given the rest of a row, its gaps have this covariance, and minus this times `pull` as their mean.
            covariance = np.linalg.inv(precision[holes[:, :, None], holes[:, None, :]])
            pull = np.take_along_axis(np.dot(standard, precision), holes, axis=1)
            expected = -np.einsum("rij,rj->ri", covariance, pull)
            values[holes, rows[:, None]] = self.mean[holes] + self.sd[holes] * expected
            covariance *= 1 if weights is None else weights[rows, None, None]
            np.add.at(unexplained, (holes[:, :, None], holes[:, None, :]), covariance)
        return values, unexplained

    def moments(self, values: np.ndarray, weights: np.ndarray | None) -> Moments:
        """Filled values alone would understate the variances, so what they leave out is added back."""
        filled, unexplained = self.fill(values, weights)
        moments = WeightedMoments.of(filled, weights)
        sizes, directions = np.linalg.eigh(unexplained)
        extra = (directions * np.sqrt(np.maximum(sizes, 0))).T * self.sd
        return replace(moments, factor=compress(np.vstack([moments.factor, extra])))


def _batches(gaps: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Rows with equally many gaps, which can be solved together, and for each row the columns that it lacks."""
    counts = gaps.sum(axis=0)
    for count in np.unique(counts[counts > 0]):
        alike = np.flatnonzero(counts == count)
        for rows in np.array_split(alike, 1 + len(alike) * count**2 // _MOST_CELLS):
            yield rows, np.nonzero(gaps[:, rows].T)[1].reshape(len(rows), count)
