"""How well a model predicts rows that it has not seen: each fold of the sample, from the fit without that fold."""

from dataclasses import dataclass

import numpy as np

from mvreport.prepare.blocks import ids
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stages.scan import Scan
from mvreport.stats import folds, glm

FOLDS = 10
_LEAST_ROWS, _LEAST_CLUSTERS = 5, 3  # in each fold, for its rows to be ranked among themselves


@dataclass(frozen=True)
class Predicted:
    """Rows with a prediction that was made without them."""

    y: np.ndarray
    predictor: np.ndarray
    offset: np.ndarray
    weights: np.ndarray
    keys: np.ndarray  # which settle ties
    # Rows are ranked within these. Across folds, like rows would be ranked against their outcomes, since a fold whose
    # outcomes are high is predicted from rows whose outcomes are low.
    strata: np.ndarray

    @property
    def fifths(self) -> list[float]:
        """The mean outcome in the fifth that is rated lowest, and in the highest, each at the mean exposure."""
        order, places = np.lexsort((self.keys, np.round(self.predictor, 9))), np.zeros(len(self.y))
        for rows in (order[self.strata[order] == stratum] for stratum in np.unique(self.strata)):
            places[rows] = (np.arange(len(rows)) + 0.5) / len(rows)
        order, exposure = np.lexsort((self.keys, places)), np.exp(self.offset)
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
        return Accuracy(score, Predicted(block.y, block.y, block.offset, weights, keys, 0 * keys))
    scale = fitted.fit.n / len(keys) if fitted.spec.cluster_by else 1  # a cluster's sampled rows stand for all of it
    dealt = _folds(block, own, keys)
    predictor = own + folds.shifts(fitted.fit, block.x, block.working(fitted.fit), dealt, scale)
    is_few = len(keys) < _LEAST_ROWS * FOLDS or 0 < fitted.clusters < _LEAST_CLUSTERS * FOLDS
    rows = Predicted(block.y, predictor, block.offset, weights, keys, 0 * dealt if is_few else dealt)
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
