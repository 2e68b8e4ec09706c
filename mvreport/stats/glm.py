"""Maximum likelihood by iterated least squares: what one block of rows adds to a step of Newton's method.

A model may have thresholds beside its coefficients. They stand last among a fit's slopes, as the slopes of predictors
that are zero in every row.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from mvreport.core.engine import Tally
from mvreport.stats import ols
from mvreport.stats.moments import Moments, cached_slices

LEAST_WEIGHT = 1e-14  # it bounds a row's working residual, and cancels out of the gradient


@dataclass(frozen=True)
class Thresholds:
    """How a row's likelihood depends on the thresholds: through its linear predictor, and through one gap."""

    shifts: np.ndarray  # as predictors beside the row's own
    gap: np.ndarray  # 1 for the threshold above the row's level, and −1 for the one below
    weight: np.ndarray  # of that gap
    score: np.ndarray


@dataclass(frozen=True)
class Working:
    """Each row's likelihood at a linear predictor, as a problem of weighted least squares."""

    mean: np.ndarray
    weight: np.ndarray
    residual: np.ndarray  # on the scale of the linear predictor
    deviance: np.ndarray
    thresholds: Thresholds | None = None

    def weighted(self, weights: np.ndarray | None) -> "Working":
        if weights is None:
            return self
        own = self.thresholds
        own = own and replace(own, weight=own.weight * weights, score=own.score * weights)
        return Working(self.mean, self.weight * weights, self.residual, self.deviance * weights, own)

    def predictors(self, x: np.ndarray) -> np.ndarray:
        return np.vstack([x, self.thresholds.shifts]) if self.thresholds else x

    def scores(self, fit: ols.Fit, basis: np.ndarray) -> np.ndarray:
        """Each row's gradient in the fit's orthonormal basis, given its `predictors` in that basis."""
        scores = basis * (self.weight * self.residual)
        return scores + self.gaps(fit) * self.thresholds.score if self.thresholds else scores

    def gaps(self, fit: ols.Fit) -> np.ndarray:
        """Each row's gap in the fit's orthonormal basis."""
        assert self.thresholds
        return fit.root[-len(self.thresholds.gap) :].T @ self.thresholds.gap


Likelihood = Callable[[np.ndarray, np.ndarray, np.ndarray], Working]  # of the linear predictor, outcome and thresholds


@dataclass
class Step(Tally):
    moments: Moments  # of the predictors and the working residual, with the working weights
    deviance: float
    gap_information: np.ndarray | None = None
    gap_score: np.ndarray | None = None

    @classmethod
    def of(cls, working: Callable[[slice], Working], x: np.ndarray) -> "Step":
        """`working` gives the likelihood of a run of the rows."""
        first, *rest = (cls._of(working(rows), x[:, rows]) for rows in cached_slices(x) or [slice(0)])
        return sum(rest, first)

    @classmethod
    def _of(cls, working: Working, x: np.ndarray) -> "Step":
        moments = Moments.of(np.vstack([working.predictors(x), working.residual]), working.weight)
        step = cls(moments, float(working.deviance.sum()))
        if own := working.thresholds:
            step.gap_information, step.gap_score = (own.gap * own.weight) @ own.gap.T, own.gap @ own.score
        return step

    @property
    def least_squares(self) -> Moments:
        """Moments whose least squares fit is the step."""
        width = len(self.moments.origin)
        # The working residuals are all but constant once rows are separated, and must not pass for an exact fit.
        rows = [self.moments.factor, np.append(np.zeros(width - 1), 1e-4)]
        if self.gap_information is not None and self.gap_score is not None:
            root = np.linalg.cholesky(self.gap_information)
            zeros = np.zeros((len(root), width - len(root) - 1))
            rows.append(np.column_stack([zeros, root.T, np.linalg.solve(root, self.gap_score)]))
        return replace(self.moments, factor=np.vstack(rows))


def linear_predictor(fit: ols.Fit, x: np.ndarray) -> np.ndarray:
    k, center = len(x), fit.center[:-1]
    parts = [np.dot(fit.slopes[:k], x[:, rows] - center[:k, None]) for rows in cached_slices(x) or [slice(0)]]
    return np.concatenate(parts) + (fit.center[-1] - fit.slopes[k:] @ center[k:])


def padded(fit: ols.Fit, x: np.ndarray) -> np.ndarray:
    """The predictors, with a row of zeros for each threshold."""
    return x if len(x) == len(fit.slopes) else np.pad(x, [(0, len(fit.slopes) - len(x)), (0, 0)])


def with_coefficients(fit: ols.Fit, coefficients: np.ndarray) -> ols.Fit:
    """The fit with other coefficients. In place of the outcome's mean stands the linear predictor at the centre."""
    skip = int(fit.intercept)
    center = np.append(fit.center[:-1], np.zeros(len(coefficients) - len(fit.coefficients)))
    middle = coefficients[:skip].sum() + center @ coefficients[skip:]
    return replace(fit, coefficients=coefficients, center=np.append(center, middle))


def exp(logarithms: np.ndarray | float) -> np.ndarray:
    """The exponential, capped so that it cannot overflow."""
    return np.exp(np.minimum(logarithms, 300))
