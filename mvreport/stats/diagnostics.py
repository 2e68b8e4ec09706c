"""Residuals, and the checks of a regression as sums that blocks can add."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import reduce
from operator import add
from typing import TypedDict

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.stats import glm
from mvreport.stats.moments import cached_slices
from mvreport.stats.ols import Fit

FULL_LEVERAGE = 1 - 1e-9  # such a row fixes a coefficient by itself, and has no residual to judge


@dataclass(frozen=True)
class Chain:
    """The squared steps between successive values, across the seams of blocks."""

    first: float
    last: float
    steps: float

    @classmethod
    def of(cls, values: np.ndarray) -> "Chain":
        steps = np.diff(values)
        return cls(values[0], values[-1], float(np.dot(steps, steps)))

    def __add__(self, other: "Chain") -> "Chain":
        return Chain(self.first, other.last, self.steps + other.steps + (other.first - self.last) ** 2)


@dataclass
class Sums(Tally):
    """Residuals are in units of their standard deviation, and predictors in the fit's orthonormal basis."""

    chain: Chain
    powers: np.ndarray  # the first four of the residuals
    variance: np.ndarray  # the basis, and the basis × the squared residual
    press: float
    outliers: np.ndarray  # their count, and their squared residuals
    pinned: int  # rows of leverage 1
    hc3: np.ndarray


class Checks(TypedDict, total=False):
    """An exact fit leaves no residuals to check."""

    breusch_pagan: float
    breusch_pagan_p: float
    breusch_pagan_r_squared: float
    durbin_watson: float | None
    skewness: float
    excess_kurtosis: float
    jarque_bera: float
    jarque_bera_p: float
    outliers: int
    outlier_share: float


def outlier_limit(fit: Fit, alpha: float) -> float:
    """The studentised residual that the largest of n passes with probability alpha (Bonferroni)."""
    return float(-scipy.special.stdtrit(fit.df - 1, alpha / 2 / fit.n)) if fit.df > 1 else np.inf


def examine(
    fit: Fit, x: np.ndarray, y: np.ndarray, weights: np.ndarray | None, limit: float
) -> tuple[dict[str, np.ndarray], Sums]:
    """Figures for each row, and their sums."""
    slices = cached_slices(x)
    return _joined([_examine(fit, x[:, s], y[s], None if weights is None else weights[s], limit) for s in slices])


def examine_likelihood(
    fit: Fit, x: np.ndarray, working: Callable[[slice], glm.Working]
) -> tuple[dict[str, np.ndarray], Sums]:
    """`examine` for a fit by maximum likelihood, by its last least squares. `reach` is the leverage unweighted."""
    return _joined([_examine_working(fit, x[:, rows], working(rows)) for rows in cached_slices(x)])


def _examine_working(fit: Fit, x: np.ndarray, working: glm.Working) -> tuple[dict[str, np.ndarray], Sums]:
    wide, known = working.predictors(x), replace(fit, sse=fit.df)  # the working residuals have a variance of 1
    predictor = glm.linear_predictor(fit, wide)
    rows, sums = _examine(known, wide, predictor + working.residual, working.weight, np.inf)
    free, reach = np.maximum(1 - rows["leverage"], 1e-9), rows["leverage"] / working.weight
    if working.thresholds:
        deleted = working.scores(fit, fit.project(wide)[0]) / free
        sums.hc3, predictor = deleted @ deleted.T, glm.linear_predictor(fit, x)
        reach = np.sum(fit.project(glm.padded(fit, x))[0] ** 2, axis=0)
    studentized = working.residual * np.sqrt(working.weight / free)
    return rows | {"fitted": working.mean, "studentized": studentized, "reach": reach, "predictor": predictor}, sums


def _joined(parts: list[tuple[dict[str, np.ndarray], Sums]]) -> tuple[dict[str, np.ndarray], Sums]:
    rows = {key: np.concatenate([rows[key] for rows, _ in parts]) for key in parts[0][0]}
    return rows, reduce(add, (sums for _, sums in parts))


def _examine(
    fit: Fit, x: np.ndarray, y: np.ndarray, weights: np.ndarray | None, limit: float
) -> tuple[dict[str, np.ndarray], Sums]:
    basis, predicted = fit.project(x)
    residual = (y - fit.center[-1]) - predicted
    scaled = residual
    if weights is not None:
        basis *= np.sqrt(weights)
        scaled = residual * np.sqrt(weights)
    leverage = np.minimum(np.einsum("ij,ij->j", basis, basis), 1)
    free = np.where(leverage < FULL_LEVERAGE, 1 - leverage, np.nan)
    deleted = scaled / free  # the error in predicting the row from the others
    studentized = cooks = np.full(len(y), np.nan)
    if fit.sse:
        cooks = deleted**2 * leverage / (len(basis) * fit.residual_sd**2)
    if fit.sse and fit.df > 1:
        others = np.maximum(fit.sse - scaled * deleted, 1e-24 * fit.sse) / (fit.df - 1)
        studentized = scaled / np.sqrt(others * free)
    unit = scaled / (fit.residual_sd or 1)
    squared, outlying, deleted = unit**2, np.abs(studentized) > limit, np.where(np.isnan(free), 0, deleted)
    variance = np.dot(basis, np.array([np.ones(len(y)), squared]).T)
    basis *= deleted
    sums = Sums(
        chain=Chain.of(unit),
        powers=np.array([unit.sum(), squared.sum(), np.dot(squared, unit), np.dot(squared, squared)]),
        variance=variance,
        press=float(np.dot(deleted, deleted)),
        outliers=np.array([outlying.sum(), squared[outlying].sum()]),
        pinned=int(np.isnan(free).sum()),
        hc3=np.dot(basis, basis.T),
    )
    rows = {
        "fitted": predicted + fit.center[-1],
        "residual": residual,
        "leverage": leverage,
        "studentized": studentized,
        "cooks_distance": cooks,
    }
    return rows, sums


def checks(fit: Fit, sums: Sums) -> Checks:
    """The test statistics, each with a measure of size that does not grow with the rows."""
    n = fit.n
    m1, m2, m3, m4 = sums.powers / n
    variance = max(m2 - m1**2, 1e-6 * m2)  # without an intercept, the residuals may all be equal
    skewness = (m3 - 3 * m1 * m2 + 2 * m1**3) / variance**1.5
    kurtosis = (m4 - 4 * m1 * m3 + 6 * m1**2 * m2 - 3 * m1**4) / variance**2 - 3
    jarque_bera = n / 6 * (skewness**2 + kurtosis**2 / 4)

    # Koenker's Breusch–Pagan: n·R² of the squared residuals on the centred basis.
    ones, cross = sums.variance.T
    spreads, directions = np.linalg.eigh(np.eye(len(ones)) - np.outer(ones, ones) / n)
    free = spreads > 1e-8
    explained = np.sum((directions.T @ (cross - ones * m2))[free] ** 2 / spreads[free])
    uneven = float(explained / (n * (m4 - m2**2))) if m4 - m2**2 > 1e-12 * m4 else 0.0

    return {
        "breusch_pagan": n * uneven,
        "breusch_pagan_p": float(scipy.special.chdtrc(max(free.sum(), 1), n * uneven)),
        "breusch_pagan_r_squared": uneven,
        "durbin_watson": sums.chain.steps / (n * m2),
        "skewness": float(skewness),
        "excess_kurtosis": float(kurtosis),
        "jarque_bera": float(jarque_bera),
        "jarque_bera_p": float(scipy.special.chdtrc(2, jarque_bera)),
        "outliers": int(sums.outliers[0]),
        "outlier_share": float(sums.outliers[1] / (n * m2)),
    }


def normal_quantiles(ranks: np.ndarray, n: int) -> np.ndarray:
    """Blom's expected positions for ranks counted from 1."""
    return scipy.special.ndtri((ranks - 0.375) / (n + 0.25))
