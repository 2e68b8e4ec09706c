"""The likelihood of the proportional odds model. The threshold under rank `cut` is zero, and the others are free."""

import numpy as np
import scipy

from mvreport.stats import glm, logistic


def working(cut: int, predictor: np.ndarray, y: np.ndarray, thresholds: np.ndarray) -> glm.Working:
    """A level's chance has three factors: for its lower threshold, for its upper one, and for their gap."""
    edges, rank = np.concatenate([[-np.inf], np.insert(thresholds, cut - 1, 0), [np.inf]]), y.astype(int)
    lower, upper = edges[rank] - predictor, edges[rank + 1] - predictor
    below, above = scipy.special.expit(lower), scipy.special.expit(-upper)
    at_lower, at_upper = below * (1 - below), above * (1 - above)
    weight = np.maximum(at_lower + at_upper, glm.LEAST_WEIGHT)
    residual = (below - above) / weight

    gaps = np.diff(edges)
    is_ordered = (gaps > 0).all()  # a step may overshoot
    odds = 1 / np.expm1(np.clip(gaps, 1e-100, 300))[rank]
    deviance = 2 * (logistic.softplus(lower) + logistic.softplus(-upper) + np.log1p(odds))
    free = np.delete(np.arange(1, len(edges) - 1), cut - 1)[:, None]
    is_lower, is_upper = 1.0 * (rank == free), 1.0 * (rank + 1 == free)
    is_inner = np.isfinite(gaps)[rank]
    own = glm.Thresholds(
        shifts=-(is_lower * at_lower + is_upper * at_upper) / weight,
        gap=(is_upper - is_lower) * is_inner,
        weight=np.maximum(at_lower * at_upper / weight + odds * (1 + odds), glm.LEAST_WEIGHT),
        score=above + odds + at_upper * residual,
    )
    return glm.Working(scipy.special.expit(predictor), weight, residual, deviance + (0 if is_ordered else np.inf), own)
