"""Maximum likelihood by iterated least squares: what one block of rows adds to a step of Newton's method."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from mvreport.core.engine import Tally
from mvreport.stats import ols
from mvreport.stats.moments import Moments, cached_slices

LEAST_WEIGHT = 1e-14  # it bounds a row's working residual, and cancels out of the gradient


@dataclass(frozen=True)
class Working:
    """Each row's likelihood at a linear predictor, as a problem of weighted least squares."""

    mean: np.ndarray
    weight: np.ndarray
    residual: np.ndarray  # on the scale of the linear predictor
    deviance: np.ndarray


@dataclass
class Step(Tally):
    moments: Moments  # of the predictors and the working residual, with the working weights
    deviance: float


Likelihood = Callable[[np.ndarray, np.ndarray], Working]  # of the linear predictor and the outcome


def linear_predictor(fit: ols.Fit, x: np.ndarray) -> np.ndarray:
    return np.dot(fit.slopes, x - fit.center[:-1, None]) + fit.center[-1]


def step(likelihood: Likelihood, fit: ols.Fit, x: np.ndarray, y: np.ndarray, offset: np.ndarray) -> Step:
    def part(rows: slice) -> Step:
        working = likelihood(linear_predictor(fit, x[:, rows]) + offset[rows], y[rows])
        moments = Moments.of(np.vstack([x[:, rows], working.residual]), working.weight)
        return Step(moments, float(working.deviance.sum()))

    first, *rest = map(part, cached_slices(x) or [slice(0)])
    return sum(rest, first)


def with_coefficients(fit: ols.Fit, coefficients: np.ndarray) -> ols.Fit:
    """The same centre and covariance. In place of the outcome's mean stands the linear predictor at that centre."""
    skip, center = int(fit.intercept), fit.center[:-1]
    middle = coefficients[:skip].sum() + center @ coefficients[skip:]
    return replace(fit, coefficients=coefficients, center=np.append(center, middle))


def exp(logarithms: np.ndarray | float) -> np.ndarray:
    """Short of overflowing."""
    return np.exp(np.minimum(logarithms, 300))
