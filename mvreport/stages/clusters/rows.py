"""The passes over the rows: a sample to fit on, and then everyone's cluster."""

from dataclasses import dataclass, field

import numpy as np

from mvreport.core.engine import Tally
from mvreport.prepare import ids
from mvreport.stages.clusters.model import ClusterModel
from mvreport.stages.scan import LeftOut, Sample, Scan
from mvreport.stats import kmeans
from mvreport.stats.moments import Moments
from mvreport.stats.simulate import SEED

FITTED_ROWS = 20_000
_MOST_CELLS = 2_000_000  # of the sample, which a very wide table would otherwise fill the memory with
_MOST_STEPS = 30  # a column with more values than this has no gaps worth closing
TYPICAL = 3


@dataclass(frozen=True)
class Drawn:
    """The distinct rows whose values have the smallest hashes: the same ones in any order and any blocks."""

    hashes: np.ndarray  # ascending
    counts: np.ndarray
    values: np.ndarray

    @classmethod
    def of(cls, hashes: np.ndarray, counts: np.ndarray, values: np.ndarray) -> "Drawn":
        size, rows = _size(values), np.arange(len(hashes))
        if len(hashes) > 2 * size:  # sorting just the lowest will do, unless they are mostly repeats
            lowest = np.flatnonzero(hashes <= np.partition(hashes, 2 * size)[2 * size])
            rows = lowest if len(np.unique(hashes[lowest])) >= size else rows
        distinct, first, which = np.unique(hashes[rows], return_index=True, return_inverse=True)
        totals = np.bincount(which, counts[rows], len(distinct)).astype(int)
        return cls(distinct[:size], totals[:size], values[:, rows[first[:size]]])

    def __add__(self, other: "Drawn") -> "Drawn":
        values = np.hstack([self.values, other.values])
        return self.of(np.append(self.hashes, other.hashes), np.append(self.counts, other.counts), values)

    def rows(self) -> np.ndarray:
        """The values in a seeded order, each row repeated in proportion to its count."""
        ends = np.cumsum(self.counts)
        size = min(ends[-1], _size(self.values))
        rows = np.searchsorted(ends, (np.arange(size) + 0.5) * ends[-1] / size)
        return self.values[:, np.random.default_rng(SEED).permutation(rows)]


def _size(values: np.ndarray) -> int:
    return max(500, min(FITTED_ROWS, _MOST_CELLS // len(values)))


def draw(columns: list[str], scan: Scan) -> Drawn:
    values = scan.complete(columns).of(scan.rows.numbers(columns))
    hashes = np.zeros(values.shape[1], np.uint64)
    for column, factor in zip(values, ids.mix(np.arange(1, len(values) + 1)) | np.uint64(1), strict=True):
        bits = column.view(np.uint64)
        hashes += (bits ^ (bits >> np.uint64(32))) * factor  # a whole number has all its bits in the upper half
    return Drawn.of(ids.mix(hashes), np.ones(len(hashes)), values)


def unrounded(values: np.ndarray) -> np.ndarray:
    """Each value of a coarse column, such as a rating from 1 to 5, spread evenly over its usual step."""
    values, random = values.copy(), np.random.default_rng(SEED)
    for column in values:
        if 1 < len(levels := np.unique(column)) <= min(_MOST_STEPS, len(column) / 3):
            column += np.median(np.diff(levels)) * random.uniform(-0.5, 0.5, len(column))
    return values


@dataclass(frozen=True)
class Nearest:
    """The rows nearest to one centre. Equals go by name, never by their order."""

    rows: list[tuple[float, str, float, float]]  # the distance, who, and the plotted scores

    def __add__(self, other: "Nearest") -> "Nearest":
        return Nearest(sorted(self.rows + other.rows)[:TYPICAL])


@dataclass
class Members(Tally):
    left_out: LeftOut
    sizes: np.ndarray | None = None
    sums: np.ndarray | None = None  # (cluster, variable), less the components' means
    squares: np.ndarray | None = None  # of all rows, likewise
    scores: Moments | None = None
    sample: Sample | None = None
    typical: dict[int, Nearest] = field(default_factory=dict)


def assign(model: ClusterModel, identified: bool, scan: Scan) -> Members:
    components, count = model.components, len(model.centres)
    kept = scan.complete(components.columns)
    found = Members(scan.report_left_out(kept))
    if not len(kept):
        return found
    values = kept.of(scan.rows.numbers(components.columns))
    scores = components.plotted.unrotated.project(values)[0]
    labels, distance = kmeans.nearest(scores[: components.kept], model.centres)
    scan.write("members", kept, {"cluster": labels + 1, "from_centre": distance})

    centred, belongs = values - components.mean[:, None], labels == np.arange(count)[:, None]
    found.sizes, found.sums = belongs.sum(axis=1), np.dot(belongs.astype(float), centred.T)
    found.squares, found.scores = np.einsum("ij,ij->i", centred, centred), Moments.of(scores[: components.kept])
    plotted = components.turned(scores)[:2]
    x, y = plotted[0], plotted[1] if len(plotted) > 1 else np.zeros(len(kept))
    found.sample = scan.sample(kept, {"cluster": labels + 1, "PC1": x, "PC2": y}, [], [])
    distance = np.round(distance / np.sqrt(components.eigenvalues[0]), 9)
    for cluster in np.flatnonzero(found.sizes).tolist() if identified else []:
        rows = np.flatnonzero(belongs[cluster])
        last = min(TYPICAL, len(rows)) - 1
        rows = rows[distance[rows] <= np.partition(distance[rows], last)[last]]
        who = scan.rows.who(kept.index[rows]).to_pylist()
        near = zip(distance[rows].tolist(), who, x[rows].tolist(), y[rows].tolist(), strict=True)
        found.typical[cluster] = Nearest(sorted(near)[:TYPICAL])
    return found
