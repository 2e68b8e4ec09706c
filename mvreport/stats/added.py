"""What further predictors would add to a fit, by score tests on rows that are held in memory."""

from collections.abc import Iterator

import numpy as np

from mvreport.stats import glm, ols


def _orthonormal(rows: np.ndarray) -> np.ndarray:
    sizes, directions = np.linalg.eigh(rows @ rows.T)
    return (directions[:, sizes > 1e-9] / np.sqrt(sizes[sizes > 1e-9])).T @ rows


class Residuals:
    def __init__(self, fit: ols.Fit, x: np.ndarray, working: glm.Working) -> None:
        self.roots, self.deviance = np.sqrt(working.weight), float(working.deviance.sum())
        at_center = np.broadcast_to(fit.center[len(x) : -1, None], (len(fit.slopes) - len(x), x.shape[1]))
        basis = fit.project(np.vstack([x, at_center]))[0] * self.roots
        self.basis = _orthonormal(basis)
        residual = working.residual * self.roots
        self.residual = residual - self.basis @ residual @ self.basis

    def _weighted(self, columns: np.ndarray) -> np.ndarray:
        weighted = columns * self.roots
        return weighted / np.maximum(np.linalg.norm(weighted, axis=1, keepdims=True), 1e-300)

    def take_in(self, columns: np.ndarray) -> None:
        """Updates the residuals as if the model had these columns too."""
        weighted = self._weighted(columns)
        added = _orthonormal(weighted - weighted @ self.basis.T @ self.basis)
        self.basis, self.residual = np.vstack([self.basis, added]), self.residual - added @ self.residual @ added

    def gains(self, columns: np.ndarray, *choices: np.ndarray) -> Iterator[np.ndarray]:
        """By how much the deviance would fall, with each choice of these columns added: a score test."""
        weighted = self._weighted(columns)
        modelled, scores = weighted @ self.basis.T, weighted @ self.residual
        # The trace of ridge leaves nothing to a column that the model already has.
        products = weighted @ weighted.T - modelled @ modelled.T + 1e-10 * np.eye(len(columns))
        for chosen in choices:
            own = scores[chosen, None]
            yield np.sum(own * np.linalg.solve(products[chosen[:, :, None], chosen[:, None, :]], own), axis=(1, 2))
