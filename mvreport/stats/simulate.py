"""Parallel analysis and intervals for a PCA, by seeded draws of covariance matrices: the cost ignores the rows."""

from copy import deepcopy
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

SEED = 20260401
NOISE_QUANTILE = 0.975
MOST_COLUMNS_WITH_INTERVALS = 100
_MOST_SIMULATED_CELLS = 20_000
_TRACY_WIDOM = 1.4538  # at that quantile


@lru_cache(maxsize=1)  # both simulations, of every group, start from the same draws
def _above_diagonal(*shape: int) -> tuple[np.ndarray, "np.random.Generator"]:
    random = np.random.default_rng(SEED)
    return np.triu(random.standard_normal(shape), 1), random


def _factors(n: int, p: int, draws: int) -> np.ndarray:
    """Factors R whose RᵀR are covariance matrices of n standard normal rows (Bartlett's decomposition)."""
    factors, random = deepcopy(_above_diagonal(draws, rows := min(n - 1, p), p))
    factors[:, np.arange(rows), np.arange(rows)] = np.sqrt(random.chisquare(n - 1 - np.arange(rows), (draws, rows)))
    return factors / np.sqrt(n - 1)


def _draws(n: int, p: int) -> int:
    return int(np.clip(200_000 // (min(n, p) * p), 100, 1000))


def noise_eigenvalues(n: int, variances: np.ndarray, scaled: bool) -> np.ndarray:
    """What each eigenvalue stays under, 39 times in 40, if the columns keep their variances and are unrelated."""
    p = len(variances)
    if min(n, p) * p > _MOST_SIMULATED_CELLS:
        return np.full(min(n - 1, p), _noise_edge(n, np.ones(p) if scaled else variances))
    factors = _factors(n, p, _draws(n, p))
    factors *= (1 if scaled else np.sqrt(variances)) / np.linalg.norm(factors, axis=1, keepdims=True)
    return np.quantile(np.linalg.eigvalsh(factors @ factors.transpose(0, 2, 1))[:, ::-1], NOISE_QUANTILE, axis=0)


def _noise_edge(n: int, variances: np.ndarray) -> float:
    """The largest noise eigenvalue of a large matrix, from its Tracy–Widom limit (El Karoui's centre and scale)."""
    relative, low, high = variances / variances.max(), 0.0, 1.0
    for _ in range(50):
        c = (low + high) / 2
        terms = relative * c / (1 - relative * c)
        low, high = (c, high) if np.sum(terms**2) < n - 1 else (low, c)
    center, spread = 1 + terms.sum() / (n - 1), np.cbrt(1 + np.sum(terms**3) / (n - 1))
    return float(variances.max() * (center + _TRACY_WIDOM * spread * (n - 1) ** (-2 / 3)) / c)


def above_noise(eigenvalues: np.ndarray, noise: np.ndarray) -> int:
    return int(np.cumprod(eigenvalues > noise[: len(eigenvalues)] * (1 + 1e-9)).sum())


@dataclass(frozen=True)
class Intervals:
    ratios: np.ndarray  # (low and high, component)
    loadings: np.ndarray  # (low and high, variable, component)


def intervals(correlation: np.ndarray, sd: np.ndarray | None, n: int, vectors: np.ndarray) -> Intervals:
    """95% percentile intervals from a parametric bootstrap. `sd` is None for a scaled PCA."""
    p, kept = vectors.shape
    values, directions = np.linalg.eigh(correlation)
    root = (directions * np.sqrt(np.where(values > 1e-12, values, 0))) @ directions.T
    factors = _factors(n, p, _draws(n, p)) @ root
    factors *= 1 / np.linalg.norm(factors, axis=1, keepdims=True) if sd is None else sd
    matrices = factors.transpose(0, 2, 1) @ factors
    variances = np.diagonal(matrices, axis1=1, axis2=2)
    values, drawn = np.linalg.eigh(matrices)
    values, drawn = np.maximum(values[:, ::-1][:, :kept], 0), drawn[:, :, ::-1][:, :, :kept]
    agreement = np.einsum("dvk,vk->dk", drawn, vectors)
    loadings = drawn * (np.sign(agreement) * np.sqrt(values))[:, None, :] / np.sqrt(variances)[:, :, None]
    return Intervals(
        np.quantile(values / variances.sum(axis=1, keepdims=True), (0.025, 0.975), axis=0),
        np.quantile(loadings, (0.025, 0.975), axis=0),
    )
