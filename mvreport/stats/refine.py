"""Iterative refinement for an ill-conditioned fit, in portable double-double arithmetic.

A number is a pair of doubles whose sum it is. One pass gives the gradient Xᵀ(y − Xβ) to about 32 digits, and the
factor that is already at hand turns it into a correction of β.
"""

from dataclasses import replace
from fractions import Fraction

import numpy as np

from mvreport.stats.ols import Fit

ILL_CONDITIONED = 300  # below this, the plain fit keeps 11 digits or more
MOST_STEPS = 4

Pair = tuple[np.ndarray, np.ndarray]


def _halves(a: np.ndarray) -> Pair:
    scaled = a * 134217729.0  # 2²⁷ + 1
    high = scaled - (scaled - a)
    return high, a - high


def times(a: Pair, b: Pair) -> Pair:
    """Dekker's product."""
    product, (a1, a2), (b1, b2) = a[0] * b[0], _halves(a[0]), _halves(b[0])
    return product, (((a1 * b1 - product) + a1 * b2 + a2 * b1) + a2 * b2) + (a[0] * b[1] + a[1] * b[0])


def _plus(a: Pair, b: Pair) -> Pair:
    """Knuth's sum."""
    total = a[0] + b[0]
    part = total - a[0]
    return total, ((a[0] - (total - part)) + (b[0] - part)) + (a[1] + b[1])


def exact(values: np.ndarray | float) -> Pair:
    return np.asarray(values), np.zeros(())


def _sum(a: Pair) -> Fraction:
    # Rounded to a coarse enough grid, the leading parts add without any error.
    grid = 2.0 ** np.frexp(2 * len(a[0]) * np.abs(a[0]).max(initial=0))[1]
    leading = (a[0] + grid) - grid
    return Fraction(leading.sum()) + Fraction(np.sum((a[0] - leading) + a[1]))


def gradient(fit: Fit, x: list[Pair], y: np.ndarray, weights: np.ndarray | None) -> np.ndarray:
    """An array of Fractions, which blocks can add without loss."""
    columns = [exact(np.ones(len(y)))] * fit.intercept + x
    residual = exact(y)
    for column, coefficient in zip(columns, fit.coefficients, strict=True):
        residual = _plus(residual, times(column, exact(-coefficient)))
    residual = _plus(exact(residual[0]), exact(residual[1]))
    if weights is not None:
        residual = times(residual, exact(weights))
    return np.array([_sum(times(column, residual)) for column in columns], dtype=object)


def improve(fit: Fit, total: np.ndarray) -> tuple[Fit, bool]:
    """The corrected fit, and whether another step is needless."""
    skip = int(fit.intercept)
    centred = np.array([float(g - total[0] * Fraction(c)) for g, c in zip(total[skip:], fit.center, strict=False)])
    inverse = fit.root[skip:, skip:]
    step = inverse @ (inverse.T @ centred)
    if fit.intercept:
        step = np.append(float(total[0]) * fit.root[0, 0] ** 2 - fit.center[:-1] @ step, step)
    # Each step shrinks the error by about the condition number times the rounding unit.
    settled = np.all(np.abs(step) * fit.condition * 1e-13 <= 1e-14 * np.abs(fit.coefficients))
    return replace(fit, coefficients=fit.coefficients + step), bool(settled)
