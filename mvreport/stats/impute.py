"""One step of the EM algorithm for normal data with gaps."""

from dataclasses import dataclass, replace

import numpy as np

from mvreport.stats.moments import Moments, compress


@dataclass(frozen=True)
class Guess:
    mean: np.ndarray
    sd: np.ndarray
    correlation: np.ndarray

    @classmethod
    def of(cls, moments: Moments) -> "Guess":
        return cls(moments.mean, np.where(moments.constant, 0, moments.sd), np.nan_to_num(moments.correlation))

    def is_near(self, other: "Guess", tolerance: float) -> bool:
        moved = np.abs(self.mean - other.mean) + np.abs(self.sd - other.sd)
        return bool(
            np.all(moved <= tolerance * self.sd) and np.abs(self.correlation - other.correlation).max() < tolerance
        )

    def fill(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each gap as its expected value given the rest of its row, and the summed covariance that this leaves out."""
        values, gaps = values.copy(), np.isnan(values)
        unexplained = np.zeros_like(self.correlation)
        # A slight ridge keeps the matrix invertible where columns are dependent.
        precision = np.linalg.inv(self.correlation + 1e-9 * np.eye(len(values)))
        counts = gaps.sum(axis=0)
        for count in np.unique(counts[counts > 0]):  # rows with as many gaps are solved together
            for rows in np.array_split(
                np.flatnonzero(counts == count), 1 + int(np.sum(counts == count)) * count**2 // 2**22
            ):
                holes = np.nonzero(gaps[:, rows].T)[1].reshape(len(rows), count)
                known = np.nan_to_num((values[:, rows].T - self.mean) / np.where(self.sd > 0, self.sd, 1))
                spread = np.linalg.inv(precision[holes[:, :, None], holes[:, None, :]])
                pull = np.take_along_axis(np.dot(known, precision), holes, axis=1)
                values[holes, rows[:, None]] = self.mean[holes] - self.sd[holes] * np.einsum("rij,rj->ri", spread, pull)
                np.add.at(unexplained, (holes[:, :, None], holes[:, None, :]), spread)
        return values, unexplained

    def moments(self, values: np.ndarray) -> Moments:
        """Filled values alone would understate the variances, so what they leave out is added back."""
        filled, unexplained = self.fill(values)
        moments = Moments.of(filled)
        sizes, directions = np.linalg.eigh(unexplained)
        extra = (directions * np.sqrt(np.maximum(sizes, 0))).T * self.sd
        return replace(moments, factor=compress(np.vstack([moments.factor, extra])))
