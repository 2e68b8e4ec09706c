"""Least squares in closed form, from the moments of the predictors and, last, the outcome."""

from dataclasses import dataclass

import numpy as np
import scipy

from mvreport.stats.moments import EPS, Moments, triangle_of

LEVEL = 0.95
_DEPENDENT = 1e-11  # the share of a column's length that the earlier columns must leave unexplained


@dataclass(frozen=True)
class Fit:
    """A least squares fit. Any intercept comes first in `coefficients` and `root`."""

    n: int
    intercept: bool
    coefficients: np.ndarray
    center: np.ndarray  # the means, outcome last; zeros without an intercept
    root: np.ndarray  # root @ root.T = (XᵀWX)⁻¹
    sse: float
    sst: float
    condition: float  # of the centred predictors, scaled to one length

    @property
    def slopes(self) -> np.ndarray:
        return self.coefficients[int(self.intercept) :]

    @property
    def df(self) -> int:
        return self.n - len(self.coefficients)

    @property
    def residual_sd(self) -> float:
        return float(np.sqrt(self.sse / self.df))

    @property
    def r_squared(self) -> float:
        return max(0.0, 1 - self.sse / self.sst)

    @property
    def adj_r_squared(self) -> float:
        return 1 - (1 - self.r_squared) * (self.n - self.intercept) / self.df

    @property
    def covariance(self) -> np.ndarray:
        return self.root @ self.root.T * self.residual_sd**2

    def project(self, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Rows in the basis where the predictors are orthonormal, and their predictions less the outcome's mean."""
        skip, centred = int(self.intercept), x - self.center[:-1, None]
        basis = np.empty((len(self.root), centred.shape[1]))
        basis[:skip] = self.root[0, 0]
        np.dot(self.root[skip:, skip:].T, centred, out=basis[skip:])
        return basis, np.dot(self.slopes, centred)


def factor_of(moments: Moments, intercept: bool) -> np.ndarray:
    """The factor of the centred columns or, without an intercept, of the columns as they are."""
    return moments.factor if intercept else np.vstack([moments.factor, np.sqrt(moments.weight) * moments.mean])


def redundant(moments: Moments, intercept: bool) -> tuple[list[int], list[int]]:
    """The predictors that are constant, and those that earlier ones determine. Units and offsets play no part."""
    factor = factor_of(moments, intercept)[:, :-1]
    lengths = np.linalg.norm(factor, axis=0)
    constant = moments.constant[:-1] if intercept else lengths == 0
    rounding = 8 * EPS * np.sqrt(moments.weight) * np.abs(moments.mean[:-1]) / np.where(constant, 1, lengths)
    kept, dependent = np.flatnonzero(~constant).tolist(), []
    while kept:
        triangle = triangle_of(factor[:, kept] / lengths[kept])
        left = np.append(np.abs(np.diag(triangle)), np.zeros(max(0, len(kept) - len(triangle))))
        # What is left of a column must exceed the rounding of the columns that explain it.
        for position in np.flatnonzero(left <= _DEPENDENT + rounding[kept].sum()):
            if position and position <= len(triangle):
                weights = np.linalg.solve(triangle[:position, :position], triangle[:position, position])
                limit = _DEPENDENT + rounding[kept[position]] + np.abs(weights) @ rounding[kept[:position]]
                if left[position] <= limit:
                    dependent.append(kept.pop(position))
                    break
        else:
            break
    return np.flatnonzero(constant).tolist(), dependent


def fit(moments: Moments, intercept: bool) -> Fit:
    """The predictors must be independent, and fewer than the rows."""
    factor = factor_of(moments, intercept)
    lengths = np.linalg.norm(factor, axis=0)
    k = len(lengths) - 1
    triangle = triangle_of(factor / lengths)
    triangle *= np.where(np.diag(triangle) < 0, -1, 1)[:, None]  # its signs would follow how the blocks were cut
    slopes = np.linalg.solve(triangle[:k, :k], triangle[:k, k]) * lengths[k] / lengths[:k]
    root = np.linalg.inv(triangle[:k, :k]) / lengths[:k, None]
    residual = abs(triangle[k, k]) * lengths[k]
    sizes = lengths + np.sqrt(moments.weight) * np.abs(moments.mean)
    rounding = float(8 * EPS * (np.abs(slopes) @ sizes[:k] + sizes[k]))
    if residual <= min(rounding, 1e-6 * lengths[k]):
        residual = 0.0  # an exact relation: what is left is rounding
    center, coefficients = moments.mean * intercept, slopes
    if intercept:
        coefficients = np.append(center[k] - center[:k] @ slopes, slopes)
        root = np.block([[moments.weight**-0.5, -center[:k] @ root], [np.zeros((k, 1)), root]])
    condition = float(np.linalg.cond(triangle[:k, :k]))
    if condition > 1e6 and 0 < residual < 1000 * rounding:
        raise FloatingPointError("The terms cancel so far that rounding shows in the residuals.")
    return Fit(moments.n, intercept, coefficients, center, root, float(residual**2), float(lengths[k] ** 2), condition)


def t_critical(df: float, level: float = LEVEL) -> float:
    return float(scipy.special.stdtrit(df, (1 + level) / 2))


def inference(estimates: np.ndarray, covariance: np.ndarray, df: float) -> dict[str, np.ndarray]:
    error = np.sqrt(np.maximum(np.diag(covariance), 0))
    t = estimates / np.where(error > 0, error, np.nan)
    margin = t_critical(df) * error
    p = 2 * scipy.special.stdtr(df, -np.abs(t))
    return {"std_error": error, "t": t, "p": p, "ci_low": estimates - margin, "ci_high": estimates + margin}


def f_test(f: float, df1: int, df2: float) -> tuple[float, float]:
    return f, float(scipy.special.chdtrc(df1, f * df1) if np.isinf(df2) else scipy.special.fdtrc(df1, df2, f))


def joint_test(fit: Fit, index: list[int], middle: np.ndarray, df: float) -> tuple[float, float]:
    """F and p that these coefficients are all zero, where their covariance is root @ middle @ root.T."""
    # In an orthonormal basis, or the powers of a polynomial would square an already poor condition.
    basis, triangle = np.linalg.qr(fit.root[index].T)
    effects = np.linalg.solve(triangle.T, fit.coefficients[index])
    wald = effects @ np.linalg.pinv(basis.T @ middle @ basis, hermitian=True) @ effects
    return f_test(float(wald) / len(index), len(index), df) if fit.sse else (np.nan, np.nan)


def vif(fit: Fit, moments: Moments) -> np.ndarray:
    lengths = np.linalg.norm(factor_of(moments, fit.intercept)[:, :-1], axis=0)
    return np.sum((fit.root[int(fit.intercept) :] * lengths[:, None]) ** 2, axis=1)


def shares(fit: Fit, moments: Moments) -> np.ndarray:
    """Johnson's relative weights: each predictor's part of R². They are never negative, and sum to R²."""
    factor = factor_of(moments, fit.intercept)
    scaled = factor / np.linalg.norm(factor, axis=0)
    left, singular, right = np.linalg.svd(scaled[:, :-1], full_matrices=False)
    return ((right.T * singular) @ right) ** 2 @ (right.T @ (left.T @ scaled[:, -1])) ** 2
