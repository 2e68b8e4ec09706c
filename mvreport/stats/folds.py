"""Cross-validation without fitting again: a fold is taken out by one Newton step, which is exact for least squares."""

import numpy as np

from mvreport.stats import glm, ols

_NOTHING_LEFT = 1e-7  # of the information on some coefficient, as on a level that only this fold has


def shifts(fit: ols.Fit, x: np.ndarray, working: glm.Working, folds: np.ndarray, scale: float = 1) -> np.ndarray:
    """How far each row's linear predictor moves once its fold is left out. Each row counts as `scale` rows.

    In the fit's orthonormal basis, the information of all rows is the identity and their scores sum to zero.
    """
    basis = fit.project(working.predictors(x))[0]
    scores, roots = working.scores(fit, basis), [basis * np.sqrt(working.weight)]
    if working.thresholds:
        roots.append(working.gaps(fit) * np.sqrt(working.thresholds.weight))
        basis = fit.project(glm.padded(fit, x))[0]
    skip, found = int(fit.intercept), np.zeros(len(folds))
    slopes = np.append([0] * skip, np.linalg.solve(fit.root[skip:, skip:], fit.slopes))
    for fold in np.unique(folds):
        rows = folds == fold
        own = np.hstack([root[:, rows] for root in roots])
        left, directions = np.linalg.eigh(np.eye(len(basis)) - scale * own @ own.T)
        known, unknown = directions[:, left > _NOTHING_LEFT], directions[:, left <= _NOTHING_LEFT]
        step = known @ (known.T @ scores[:, rows].sum(axis=1) * -scale / left[left > _NOTHING_LEFT])
        if unknown.size:  # what the other rows say nothing about is taken to be average
            step -= unknown @ np.linalg.lstsq(unknown[skip:], (slopes + step)[skip:], rcond=1e-6)[0]
        found[rows] = step @ basis[:, rows]
    return found
