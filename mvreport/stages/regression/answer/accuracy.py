"""How well a model predicts rows that it has not seen: each fold of the sample, from the fit without that fold."""

from dataclasses import dataclass

import numpy as np

from mvreport.prepare import ids
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stages.scan import Scan
from mvreport.stats import glm

FOLDS = 10
_NOTHING_LEFT = 1e-7  # of the information on some coefficient, as on a level that only this fold has


@dataclass(frozen=True)
class Predicted:
    """Rows with a prediction that was made without them."""

    y: np.ndarray
    predictor: np.ndarray
    offset: np.ndarray
    weights: np.ndarray
    keys: np.ndarray  # which settle ties

    @property
    def fifths(self) -> list[float]:
        """The mean outcome in the fifth that is rated lowest, and in the highest, each at the mean exposure."""
        order, exposure = np.lexsort((self.keys, np.round(self.predictor, 9))), np.exp(self.offset)
        count, usual = max(len(order) // 5, 1), np.average(exposure, weights=self.weights)
        ends = order[:count], order[-count:]
        return [
            float(usual * (self.weights[rows] @ self.y[rows]) / (self.weights[rows] @ exposure[rows])) for rows in ends
        ]


@dataclass(frozen=True)
class Accuracy:
    score: float  # NaN where it cannot be measured
    rows: Predicted


def held_out(fitted: Fitted, sample: Scan) -> Accuracy:
    block = Observed(fitted.reader, sample)
    weights = np.ones(len(block.y)) if block.weights is None else block.weights
    own = glm.linear_predictor(fitted.fit, block.x)
    keys = _hashed(block.offset, weights, own, block.y)
    if fitted.spec.differences or fitted.is_separated:  # a sample of the rows does not hold their changes
        score = fitted.loo_r_squared if fitted.spec.differences else np.nan
        return Accuracy(score, Predicted(block.y, block.y, block.offset, weights, keys))
    rows = Predicted(block.y, _predictor(fitted, block, _folds(block, own, keys)), block.offset, weights, keys)
    return Accuracy(fitted.family.score(rows) if np.ptp(block.y) else np.nan, rows)


def _hashed(*figures: np.ndarray) -> np.ndarray:
    """A hash of each row's place when sorted by these. It hangs on no name or unit, nor on the order of the rows."""
    rounded = [np.round((own - own.min()) / (np.ptp(own) or 1), 9) for own in figures]
    return ids.mix(np.argsort(np.lexsort(rounded)))


def _folds(block: Observed, predictor: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """Whole clusters; or single rows, so that each fold gets its part of each level of the outcome."""
    if column := block.reader.spec.cluster_by:
        cluster = np.unique(block.group(column), return_inverse=True)[1]
        keys = _hashed(np.bincount(cluster, predictor), np.bincount(cluster, block.y), np.bincount(cluster))
        return (np.argsort(np.argsort(keys)) % FOLDS)[cluster]
    return np.argsort(np.lexsort((keys, block.y) if block.reader.levels else (keys,))) % FOLDS


def _predictor(fitted: Fitted, block: Observed, folds: np.ndarray) -> np.ndarray:
    """A fold is taken out by one step of Newton's method, which is exact for least squares.

    In the fit's orthonormal basis, the information of all rows is the identity and their scores sum to zero.
    """
    fit, working = fitted.fit, block.working(fitted.fit)
    basis = fit.project(working.predictors(block.x))[0]
    scores, roots = working.scores(fit, basis), [basis * np.sqrt(working.weight)]
    if working.thresholds:
        roots.append(working.gaps(fit) * np.sqrt(working.thresholds.weight))
        basis = fit.project(glm.padded(fit, block.x))[0]
    # The sampled rows of a cluster stand for all its rows.
    scale = fit.n / len(folds) if fitted.spec.cluster_by else 1
    skip, predictor = int(fit.intercept), glm.linear_predictor(fit, block.x)
    slopes = np.append([0] * skip, np.linalg.solve(fit.root[skip:, skip:], fit.slopes))
    for fold in np.unique(folds):
        rows = folds == fold
        own = np.hstack([root[:, rows] for root in roots])
        left, directions = np.linalg.eigh(np.eye(len(basis)) - scale * own @ own.T)
        known, unknown = directions[:, left > _NOTHING_LEFT], directions[:, left <= _NOTHING_LEFT]
        step = known @ (known.T @ scores[:, rows].sum(axis=1) * -scale / left[left > _NOTHING_LEFT])
        if unknown.size:  # what the other rows say nothing about is taken to be average
            step -= unknown @ np.linalg.lstsq(unknown[skip:], (slopes + step)[skip:], rcond=1e-6)[0]
        predictor[rows] += step @ basis[:, rows]
    return predictor
