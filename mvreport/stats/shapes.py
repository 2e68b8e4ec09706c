"""Groups that are long, that touch, or that differ on a small component, none of which plain k-means finds.

Distances are taken in units of the spread within the groups (Mahalanobis distances), which are estimated in turn
with the groups themselves. That is Friedman and Rubin's criterion.
"""

from dataclasses import dataclass
from itertools import combinations

import numpy as np

from mvreport.stats import kmeans
from mvreport.stats.grouping import (
    MOST_TRIED,
    SEARCHED_ROWS,
    VALLEY,
    VALLEY_ALPHA,
    Grouping,
    Trial,
    distinct,
    is_ordinary,
)
from mvreport.stats.kmeans import Partition
from mvreport.stats.simulate import SEED

DIMENSIONS = 5  # components that are searched. More would let chance open gaps
ROWS_FOR_A_SHAPE = 20  # in each group. Fewer can be cut off any cloud
APART = np.sqrt(12)  # standard deviations between the halves of a flat cloud. Groups must be further apart
DECISIVE = 10  # a gain in the deviance that is very strong evidence, on Kass and Raftery's scale
_MOST_STEPS = 30
_RIDGE = 1e-6  # of the total variance, so that groups without any spread in some direction still have a metric


@dataclass(frozen=True)
class Shapes:
    metric: np.ndarray  # turns the points so that the groups are round
    partition: Partition  # of the turned points

    @property
    def cost(self) -> float:
        """The integrated completed likelihood (ICL) of normal groups with one covariance, as a deviance."""
        sizes, n = self.partition.sizes, len(self.partition.labels)
        deviance = -2 * n * np.linalg.slogdet(self.metric)[1] - 2 * np.dot(sizes, np.log(sizes.clip(1) / n))
        return float(deviance + len(sizes) * (len(self.metric) + 1) * np.log(n))


def search(points: np.ndarray, count: int | None) -> tuple[np.ndarray, Grouping] | None:
    """The metric and the groups, of this count or else the largest that is well apart and fits better than any fewer.

    The points must be uncorrelated, in random order, and free of the gaps that rounding leaves.
    """
    points = points.compress(is_ordinary(points), axis=1)
    few, trials, metrics = points[:, :SEARCHED_ROWS], dict[int, Trial](), dict[int, np.ndarray]()
    least = _settled(few, np.zeros(few.shape[1], int)).cost
    for k in range(2, min(MOST_TRIED, few.shape[1] // ROWS_FOR_A_SHAPE, distinct(few)) + 1):
        random = np.random.default_rng([SEED, k])
        starts = (kmeans.fit(own, k, random).labels for own in (few, few / few.std(axis=1)[:, None]))
        best = min((_settled(few, labels) for labels in starts), key=lambda shapes: shapes.cost)
        if best.partition.count == k and best.partition.sizes.min() >= ROWS_FOR_A_SHAPE:
            turned = best.metric @ few
            trials[k] = Trial.of(best.partition, turned, turned)
            if best.cost < least - DECISIVE and _are_apart(trials[k], turned):
                metrics[k] = best.metric
            least = min(least, best.cost)
    if (chosen := count or max(metrics, default=0)) not in metrics:
        return None
    partition = kmeans.refine(metrics[chosen] @ points, trials[chosen].partition.centres)
    return metrics[chosen], Grouping(partition, True, max(metrics), list(trials.values()))


def _are_apart(trial: Trial, points: np.ndarray) -> bool:
    """Every two, in their own spread along the line between them. Some may touch, if the borders together are gaps."""
    centres, labels = trial.partition.centres, trial.partition.labels
    for a, b in combinations(range(len(centres)), 2):
        line = centres[a] - centres[b]
        along = np.dot(line, points) / np.dot(line, line)
        if APART * np.sqrt((along[labels == a].var() + along[labels == b].var()) / 2) >= 1:
            return False
    return trial.pooled.depth < VALLEY and trial.pooled.p < VALLEY_ALPHA


def _settled(points: np.ndarray, labels: np.ndarray) -> Shapes:
    for _ in range(_MOST_STEPS):
        labels = np.unique(labels, return_inverse=True)[1]
        centres = np.array([points[:, labels == k].mean(axis=1) for k in range(labels.max() + 1)])
        within = np.cov(points - centres[labels].T, bias=True) + _RIDGE * np.diag(points.var(axis=1))
        metric = np.linalg.inv(np.linalg.cholesky(within))
        partition = kmeans.refine(metric @ points, centres @ metric.T)
        if np.array_equal(partition.labels, labels):
            break
        labels = partition.labels
    return Shapes(metric, partition)
