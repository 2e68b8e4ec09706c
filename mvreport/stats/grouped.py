"""A fit seen through groups of its rows: clustered errors, and the slopes within the groups. Both come from sums."""

from dataclasses import dataclass

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.stats.glm import Working
from mvreport.stats.ols import Fit

_NOTHING_LEFT = 1e-8  # of a direction's variance, once the groups' means are taken out


@dataclass
class GroupSums(Tally):
    """Weighted sums, with a column for each group. The predictors are in the fit's orthonormal basis."""

    weight: np.ndarray
    residual: np.ndarray
    basis: np.ndarray
    score: np.ndarray  # basis × residual

    @classmethod
    def of(cls, codes: np.ndarray, count: int, basis: np.ndarray, working: Working, scores: np.ndarray) -> "GroupSums":
        def total(values: np.ndarray) -> np.ndarray:
            return np.bincount(codes, values, count)

        weighted, summed = np.array([total(row * working.weight) for row in basis]), np.array(list(map(total, scores)))
        return cls(total(working.weight), total(working.weight * working.residual), weighted, summed)

    @property
    def count(self) -> int:
        return int(np.count_nonzero(self.weight))


@dataclass(frozen=True)
class Within:
    """The fit with a mean of its own for each group."""

    slopes: np.ndarray  # NaN for a predictor that does not vary within the groups
    middle: np.ndarray  # their covariance is root @ middle @ root.T
    df: int
    p: float  # that the groups explain none of the residuals


def clustered(fit: Fit, sums: GroupSums) -> np.ndarray:
    """The middle of the cluster-robust covariance root @ middle @ root.T, with the usual correction (HC1)."""
    return sums.score @ sums.score.T * (sums.count / (sums.count - 1) * (fit.n - 1) / fit.df)


def within(fit: Fit, sums: GroupSums, variance: float | None = None) -> Within | None:
    """Fits within groups. None where they add nothing or leave no row spare. `variance` is the errors', if known."""
    seen, skip = sums.weight > 0, int(fit.intercept)
    basis, residual = (values[..., seen] / np.sqrt(sums.weight[seen]) for values in (sums.basis, sums.residual))
    sizes, directions = np.linalg.eigh(np.eye(len(basis)) - basis @ basis.T)
    varies = sizes > _NOTHING_LEFT
    df = fit.n - sums.count - int(varies.sum())
    if not 0 < df < fit.df:
        return None
    whitened = directions[:, varies] / np.sqrt(sizes[varies])
    along = whitened.T @ (basis @ residual)
    explained, added = float(residual @ residual + along @ along), fit.df - df
    variance = variance or max(fit.sse - explained, 1e-20 * fit.sse) / df
    root = fit.root[skip:]
    is_known = np.linalg.norm(root @ directions[:, ~varies], axis=1) < 1e-5 * np.linalg.norm(root, axis=1)
    return Within(
        slopes=np.where(is_known, fit.slopes - root @ whitened @ along, np.nan),
        middle=whitened @ whitened.T * variance,
        df=df,
        p=float(scipy.special.fdtrc(added, df, explained / added / variance)),
    )
