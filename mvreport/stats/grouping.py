"""How many clusters there are, and whether they are natural groups or only cuts through one cloud."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import combinations
from typing import NamedTuple

import numpy as np
import scipy

from mvreport.stats import kmeans
from mvreport.stats.kmeans import Partition
from mvreport.stats.simulate import SEED

MOST_TRIED = 8  # clusters: nobody keeps more types in mind
SEARCHED_ROWS = 2000  # which show a gap, and are few enough to fit every count and cloud on
CLOUDS = 19  # beating them all happens by chance once in 20
VALLEY, VALLEY_ALPHA = 0.8, 0.05  # the density between two groups is under this share of either's, beyond chance
LEAST_GROUP = 5  # fewer rows are outliers, and no natural group
LEAST_SHARE = 0.05  # of the rows, for a segment to be convenient
ROWS_FOR_A_SEGMENT = 25  # on average. With fewer, the silhouette rewards every chance gap
NEARLY_AS_GOOD = 0.02  # of the silhouette, which is about its sampling error
WILD, BULK = 3, 0.98  # a point is wild this many times as far out as this quantile of the points

Cloud = Callable[[int, np.random.Generator], np.ndarray]  # draws that many points without groups


class Valley(NamedTuple):
    """Counts in two equal stretches of the line through two centres: between them, and around the thinner one.

    In one cloud, however skewed or flat, nowhere between two places is thinner than both.
    """

    between: int
    thinner: int

    @property
    def depth(self) -> float:
        return self.between / self.thinner if self.thinner else 1.0

    @property
    def p(self) -> float:
        return float(scipy.special.bdtr(self.between, self.between + self.thinner, 0.5))


@dataclass(frozen=True)
class Trial:
    partition: Partition
    silhouette: float
    valleys: list[Valley]  # between every two clusters, the least certain first

    @classmethod
    def of(cls, partition: Partition, points: np.ndarray, blurred: np.ndarray) -> "Trial":
        own, other = np.sort(np.linalg.norm(points.T[:, None] - partition.centres, axis=2), axis=1)[:, :2].T
        # The simplified silhouette, by centres. A point that is a cluster of its own counts as 0, as usual.
        silhouette = np.mean((1 - own / np.maximum(other, 1e-300)) * (partition.sizes[partition.labels] > 1))
        labels = kmeans.nearest(blurred, partition.centres)[0]
        valleys = [
            _valley(blurred[:, (labels == a) | (labels == b)], *partition.centres[[a, b]])
            for a, b in combinations(range(partition.count), 2)
        ]
        return cls(partition, float(silhouette), sorted(valleys, key=lambda valley: -valley.p))

    @property
    def depth(self) -> float:
        return max(valley.depth for valley in self.valleys)

    @property
    def pooled(self) -> Valley:
        """The least certain borders together, as many as it takes to link the clusters up."""
        return Valley(*map(sum, zip(*self.valleys[: self.partition.count - 1], strict=True)))

    def has_gaps(self, is_best: bool) -> bool:
        """Each border must be beyond chance; or for the count that the silhouette singles out, the borders together."""
        is_clear = self.valleys[0].p < VALLEY_ALPHA or (is_best and self.pooled.p < VALLEY_ALPHA)
        return is_clear and self.depth < VALLEY and self.partition.sizes.min() >= LEAST_GROUP


@dataclass(frozen=True)
class Grouping:
    chosen: Partition  # on all the points
    is_natural: bool
    natural_count: int  # the most natural groups that any count gave, or 0
    trials: list[Trial]


def search(points: np.ndarray, blurred: np.ndarray, count: int | None, cloud: Cloud | None = None) -> Grouping:
    """Chooses the number of clusters and fits them. The points must be in random order.

    `blurred` are the same with their rounding undone, since whole numbers have gaps between them that part no groups.
    Natural groups must beat a normal cloud, and also `cloud` where there is one.
    """
    ordinary = is_ordinary(points)
    if distinct(points[:, ordinary]) >= (count or 2):
        points, blurred = points[:, ordinary], blurred[:, ordinary]
    few, blurred = points[:, :SEARCHED_ROWS], blurred[:, :SEARCHED_ROWS]
    if distinct(few) < (count or 2):  # the rows that differ are rare
        few = blurred = np.hstack([few, np.unique(points, axis=1)[:, : count or 2]])
    most = min(MOST_TRIED, distinct(few), max(2, (few.shape[1] + 1) // 2))
    counts = sorted({*range(2, most + 1), count or 2})
    trials = {k: Trial.of(kmeans.fit(few, k, np.random.default_rng([SEED, k])), few, blurred) for k in counts}
    best = max(trials, key=lambda k: trials[k].silhouette)
    clouds: list[Cloud] = [partial(_normal_cloud, few), *([cloud] if cloud else [])]
    natural = [
        k
        for k, trial in trials.items()
        if trial.has_gaps(k == best) and all(_is_tighter(trial.partition, own) for own in clouds)
    ]
    chosen = count or max(natural, default=0) or _convenient(trials)
    partition = kmeans.refine(points, trials[chosen].partition.centres)
    return Grouping(partition, chosen in natural, max(natural, default=0), list(trials.values()))


def distinct(points: np.ndarray) -> int:
    """How many points differ, or at least how many differ in the first dimension where those are plenty."""
    first = len(np.unique(points[0]))
    return first if first > 100 else np.unique(points, axis=1).shape[1]


def is_ordinary(points: np.ndarray) -> np.ndarray:
    """All but the few wild points, each of which would take a cluster for itself."""
    radius = np.linalg.norm(points - np.median(points, axis=1, keepdims=True), axis=0)
    return radius <= (WILD * np.quantile(radius, BULK, method="lower") if len(radius) >= 20 else np.inf)


def _valley(points: np.ndarray, start: np.ndarray, end: np.ndarray) -> Valley:
    along = np.dot(end - start, points - start[:, None]) / max(np.sum((end - start) ** 2), 1e-300)

    def around(place: float) -> int:
        return int(np.sum(np.abs(along - place) < 1 / 6))

    # Beside a tight group, the gap is nearer to it than half-way.
    return Valley(min(map(around, (1 / 3, 1 / 2, 2 / 3))), min(around(0), around(1)))


def _normal_cloud(like: np.ndarray, n: int, random: np.random.Generator) -> np.ndarray:
    spreads = np.sqrt(np.maximum(np.linalg.eigvalsh(np.atleast_2d(np.cov(like))), 0))
    return spreads[:, None] * random.standard_normal((len(like), n))


def _is_tighter(partition: Partition, cloud: Cloud) -> bool:
    """Whether the clusters are tighter than k-means makes them in every draw of a cloud."""
    random, count = np.random.default_rng(SEED), partition.count
    draws = (cloud(len(partition.labels), random) for _ in range(CLOUDS))
    return all(
        distinct(points) > count and partition.within < kmeans.fit(points, count, random, starts=2).within
        for points in draws
    )


def _convenient(trials: dict[int, Trial]) -> int:
    """The fewest segments that are about as distinct as any, none of them tiny."""
    n = len(trials[2].partition.labels)
    few = {k: trial for k, trial in trials.items() if k <= max(3, n / ROWS_FOR_A_SEGMENT)}
    sized = {k: trial for k, trial in few.items() if trial.partition.sizes.min() >= max(LEAST_GROUP, LEAST_SHARE * n)}
    best = max(trial.silhouette for trial in (sized or few).values())
    return min(k for k, trial in (sized or few).items() if trial.silhouette >= best - NEARLY_AS_GOOD)
