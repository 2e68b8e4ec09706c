"""The pass that gives every row its cluster."""

from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from mvreport.core.engine import Tally
from mvreport.stages.clusters.categories import Crossed, cross
from mvreport.stages.clusters.model import ClusterModel
from mvreport.stages.scan import LeftOut, Sample, Scan
from mvreport.stages.weights import weights_of
from mvreport.stats import kmeans
from mvreport.stats.moments import Moments
from mvreport.stats.weighting import WeightedMoments

TYPICAL = 3


class NearRow(NamedTuple):
    distance: float
    who: str
    x: float  # as plotted
    y: float


@dataclass(frozen=True)
class Nearest:
    """The rows nearest to one centre. Equals go by name, never by their order."""

    rows: list[NearRow]

    def __add__(self, other: "Nearest") -> "Nearest":
        return Nearest(sorted(self.rows + other.rows)[:TYPICAL])


@dataclass
class Members(Tally):
    left_out: LeftOut
    sizes: np.ndarray | None = None
    weights: np.ndarray | None = None
    sums: np.ndarray | None = None  # (cluster, variable), less the components' means
    squares: np.ndarray | None = None  # of all rows, likewise
    points: Moments | None = None  # as `ClusterModel.place` gives them
    categories: dict[str, Crossed] = field(default_factory=dict)
    sample: Sample | None = None
    typical: dict[int, Nearest] = field(default_factory=dict)


def assign(model: ClusterModel, identified: bool, categories: list[str], scan: Scan) -> Members:
    components, count = model.components, len(model.centres)
    kept = scan.complete(components.columns)
    found = Members(scan.report_left_out(kept))
    if not len(kept):
        return found
    values = kept.of(scan.rows.numbers(components.columns))
    scores = components.plotted.unrotated.project(values)[0]
    points = scores[: components.kept] if model.axes is None else model.place(values)
    labels, distance = kmeans.nearest(points, model.centres)
    found.categories = {name: cross(labels + 1, kept.of(scan.rows.labels(name))) for name in categories}
    scan.write("members", kept, {"cluster": labels + 1, "from_centre": distance})

    centred, belongs = values - components.mean[:, None], labels == np.arange(count)[:, None]
    weights = weights_of(scan, kept.index)
    counted = belongs * (1.0 if weights is None else weights)
    found.sizes, found.weights, found.sums = belongs.sum(axis=1), counted.sum(axis=1), np.dot(counted, centred.T)
    found.squares = np.einsum("ij,ij->i", centred if weights is None else centred * weights, centred)
    found.points = WeightedMoments.of(points, weights)
    plotted = components.turned(scores)[:2]
    x, y = plotted[0], plotted[1] if len(plotted) > 1 else np.zeros(len(kept))
    found.sample = scan.sample(kept, {"cluster": labels + 1, "PC1": x, "PC2": y}, [], [])
    distance = np.round(distance / np.abs(model.centres).max(), 9)
    for cluster in np.flatnonzero(found.sizes).tolist() if identified else []:
        rows = np.flatnonzero(belongs[cluster])
        last = min(TYPICAL, len(rows)) - 1
        rows = rows[distance[rows] <= np.partition(distance[rows], last)[last]]
        who = scan.rows.who(kept.index[rows]).to_pylist()
        near = map(NearRow, distance[rows].tolist(), who, x[rows].tolist(), y[rows].tolist())
        found.typical[cluster] = Nearest(sorted(near)[:TYPICAL])
    return found
