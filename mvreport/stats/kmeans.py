"""Seeded k-means. Points are columns, as rows of data are everywhere else; centres are rows."""

from dataclasses import dataclass

import numpy as np

from mvreport.stats.moments import cached_slices

STARTS = 10
_MOST_STEPS = 100
_SETTLED = 1e-4  # of the points' variance: a squared step of the centres that is too small to go on for


@dataclass(frozen=True)
class Partition:
    centres: np.ndarray  # (cluster, dimension)
    labels: np.ndarray
    within: float  # the share of the variance that is left within the clusters

    @property
    def count(self) -> int:
        return len(self.centres)

    @property
    def sizes(self) -> np.ndarray:
        return np.bincount(self.labels, minlength=self.count)


def nearest(points: np.ndarray, centres: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each point's nearest centre, and its distance from it."""
    labels, squares = np.empty(points.shape[1], np.intp), np.empty(points.shape[1])
    for rows in cached_slices(points):
        part = points[:, rows]
        labels[rows] = np.argmin(np.sum(centres**2, axis=1) - 2 * np.dot(part.T, centres.T), axis=1)
        gaps = part - centres.T.take(labels[rows], axis=1)
        squares[rows] = np.einsum("ij,ij->j", gaps, gaps)
    return labels, np.sqrt(squares)


def fit(points: np.ndarray, count: int, random: np.random.Generator, starts: int = STARTS) -> Partition:
    """The best of several starts. There must be at least `count` distinct points."""
    points = np.ascontiguousarray(points)  # a selection of columns comes in the other order, which is far slower
    seeds = np.array([_seeds(points, count, random) for _ in range(starts)])
    ends = [_partition(points, centres) for centres in _settle(points, seeds, _SETTLED)]
    return refine(points, min(ends, key=lambda end: round(end.within, 10)).centres)


def refine(points: np.ndarray, centres: np.ndarray) -> Partition:
    """Go on from these centres until no point changes sides."""
    return _partition(points, _settle(points, centres[None], 0)[0])


def _partition(points: np.ndarray, centres: np.ndarray) -> Partition:
    labels, distances = nearest(points, centres)
    return Partition(centres, labels, float(np.mean(distances**2) / points.var(axis=1).sum()))


def _seeds(points: np.ndarray, count: int, random: np.random.Generator) -> np.ndarray:
    """Greedy k-means++: each next centre is the best of a few points, drawn by their distance from those so far."""
    chosen = [int(random.integers(points.shape[1]))]
    squares = np.sum((points - points[:, chosen]) ** 2, axis=0)
    for _ in range(count - 1):
        drawn = np.searchsorted(running := np.cumsum(squares), random.random(3) * running[-1])
        after = np.minimum(squares, np.sum((points[:, None, :] - points[:, drawn, None]) ** 2, axis=0))
        best = int(np.argmin(after.sum(axis=1)))
        chosen, squares = [*chosen, int(drawn[best])], after[best]
    return points[:, chosen].T


def _settle(points: np.ndarray, centres: np.ndarray, tolerance: float) -> np.ndarray:
    """Lloyd's steps for every start at once: `centres` is (start, cluster, dimension)."""
    centres, moving, least = centres.copy(), np.arange(len(centres)), tolerance * points.var(axis=1).sum()
    with_ones = np.vstack([points, np.ones(points.shape[1])])
    for _ in range(_MOST_STEPS):
        old = centres[moving]
        # The squared distance, less the point's own squared length, which is the same for every centre.
        far = np.concatenate([-2 * old, np.sum(old**2, axis=2, keepdims=True)], axis=2) @ with_ones
        sums = (far == far.min(axis=1, keepdims=True)).astype(float) @ with_ones.T
        sizes = sums[:, :, -1:]
        centres[moving] = np.where(sizes > 0, sums[:, :, :-1] / np.maximum(sizes, 1), old)
        moving = moving[np.sum((centres[moving] - old) ** 2, axis=(1, 2)) > least]
        if not len(moving):
            break
    return centres
