"""Searches of rows that are held in memory: for predictors computed from others, and for a run of rows set apart."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

_ROUNDING = 1e-4  # of a sum of squares: typed figures may be off by 1%
_LEAST_ROWS = 5  # in which a product is not zero; fewer may match another column by chance
_GRID = 400  # the edges of a run that are tried at first
SHORTEST_RUN = 3


@dataclass(frozen=True)
class Computed:
    """A predictor that is a square, a product or a logarithm of others. All are given by their positions."""

    made: int
    parts: tuple[int, ...]


def computed(x: np.ndarray, pairs: list[tuple[int, int]]) -> list[Computed]:
    """Finds computed predictors: with one, the predictors reproduce a product or logarithm that its parts cannot."""
    centred = x - x.mean(axis=1, keepdims=True)
    lengths = np.linalg.norm(centred, axis=1, keepdims=True)
    scaled = centred / np.where(lengths > 0, lengths, 1)
    inverse = np.linalg.pinv(scaled)
    found: dict[int, Computed] = {}
    for parts, values in _functions(x, scaled, pairs):
        values = values - values.mean()
        weights = values @ inverse
        left = np.sum((values - weights @ scaled) ** 2)
        if left >= _ROUNDING * (values @ values):
            continue
        own = scaled[list(parts)]
        left_by_parts = np.sum((values - values @ np.linalg.pinv(own) @ own) ** 2)
        if left_by_parts > max(left / _ROUNDING, 1e-12 * (values @ values)):
            weights[list(parts)] = 0
            made = int(np.argmax(np.abs(weights)))
            found.setdefault(made, Computed(made, parts))
    return list(found.values())


def _functions(
    x: np.ndarray, scaled: np.ndarray, pairs: list[tuple[int, int]]
) -> Iterator[tuple[tuple[int, ...], np.ndarray]]:
    for a, b in pairs:
        if np.count_nonzero(x[a] * x[b]) >= _LEAST_ROWS:
            yield tuple(sorted({a, b})), scaled[a] * scaled[b]
    # Over a narrow range, a logarithm cannot be told from a square. Squares are therefore tried first.
    for a, b in pairs:
        if a == b and x[a].min() > 0:
            yield (a,), np.log(x[a])


def best_run(basis: np.ndarray, residual: np.ndarray) -> slice:
    """The successive rows that would explain most of the residuals, if they had a level of their own.

    `basis` holds the predictors, made orthonormal.
    """
    n = len(residual)
    residual_sums = np.append(0, residual.cumsum())
    basis_sums = np.column_stack([np.zeros(len(basis)), basis.cumsum(axis=1)])

    def best(starts: np.ndarray, stops: np.ndarray) -> tuple[int, int]:
        rows = stops - starts[:, None]
        before, after = basis_sums[:, starts], basis_sums[:, stops]
        modelled = np.sum(before**2, axis=0)[:, None] + np.sum(after**2, axis=0) - 2 * before.T @ after
        free = rows - modelled  # what the model leaves of the run's indicator
        is_possible = (rows >= SHORTEST_RUN) & (rows <= n - SHORTEST_RUN) & (free > 1e-6)
        gain = (residual_sums[stops] - residual_sums[starts][:, None]) ** 2 / np.where(is_possible, free, np.inf)
        start, stop = np.unravel_index(np.argmax(gain), gain.shape)
        return int(starts[start]), int(stops[stop])

    step = n // _GRID + 1
    grid = np.append(np.arange(0, n, step), n)
    near = np.arange(-step, step + 1)
    start, stop = best(*(np.clip(edge + near, 0, n) for edge in best(grid, grid)))
    # The first rows against the rest is the same split as the rest against the first.
    return slice(stop, n) if start == 0 else slice(start, stop)
