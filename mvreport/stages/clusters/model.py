"""The fitted clusters, and how they sort new rows."""

from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.message import Finding
from mvreport.document.blocks import Block
from mvreport.prepare.table import Rows
from mvreport.stages.application import Application, Array, Rename, Scored, beyond, parsed, require
from mvreport.stages.components import ComponentModel
from mvreport.stages.scan import Scan
from mvreport.stages.shown import Shown
from mvreport.stats import kmeans
from mvreport.stats.moments import Moments, cached_slices
from mvreport.store.tables import Sheet


@dataclass(frozen=True)
class ClusterModel:
    components: ComponentModel
    centres: Array  # (cluster, component), before any rotation, which must not change who is near whom
    shares: Array  # of the fitted rows
    axes: Array | None = None  # (dimension, variable): where the centres lie, if not among the components' scores

    def place(self, values: np.ndarray) -> np.ndarray:
        """The rows as points among the centres."""
        if self.axes is None:
            return self.components.unrotated.project(values)[0]
        points = np.empty((len(self.axes), values.shape[1]))
        for rows in cached_slices(values):
            points[:, rows] = np.dot(self.axes, values[:, rows] - self.components.mean[:, None])
        return points

    def assign(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each row's cluster, counted from 0, and its distance from that centre."""
        return kmeans.nearest(self.place(values), self.centres)

    def labels(self, rows: Rows) -> pa.Array:
        """The column that later stages use. A row with a gap has no cluster."""
        values = rows.numbers(self.components.columns)
        numbers = arrow.array(self.assign(values)[0], np.isnan(values).any(axis=0))
        return arrow.texts(str(number + 1) for number in range(len(self.centres))).take(numbers)


@dataclass(frozen=True)
class AppliedClusters(Application):
    model: ClusterModel
    row_table = "members"

    @classmethod
    def read(cls, stored: object, rename: Rename) -> Self:
        model = parsed(ClusterModel, stored)
        assert isinstance(stored, dict)
        components = ComponentModel.read(stored["components"], rename)
        require(model.axes is None or model.axes.shape[1:] == (len(components.columns),))
        dimensions = components.kept if model.axes is None else len(model.axes)
        require(model.shares.ndim == 1, model.centres.shape == (len(model.shares), dimensions))
        require(len(model.shares) > 1, np.all(model.shares >= 0), np.isclose(model.shares.sum(), 1))
        return cls(replace(model, components=components))

    def score(self, scan: Scan) -> Scored:
        components = self.model.components
        kept = scan.complete(components.columns)
        values = kept.of(scan.rows.numbers(components.columns))
        labels, distance = self.model.assign(values)
        belongs = (labels == np.arange(len(self.model.centres))[:, None]).astype(float)
        outside = beyond(values, components.low, components.high)
        return Scored(kept, {"cluster": labels + 1, "from_centre": distance}, outside, belongs)

    def sum_up(self, moments: Moments) -> tuple[Sheet, list[Finding]]:
        before, sizes = self.model.shares, np.round(moments.mean * moments.n).astype(int)
        now, sd = sizes / moments.n, moments.sd * (1 if moments.n > 1 else np.nan)
        moved = int(np.argmax(np.round(np.abs(now - before), 12)))
        key = "clusters.applied_same" if abs(now[moved] - before[moved]) < 0.001 else "clusters.applied"
        values = {"n": moments.n, "count": len(now), "cluster": moved + 1, "old": before[moved], "new": now[moved]}
        names = [str(number + 1) for number in range(len(now))]
        sheet = Sheet.of(cluster=names, n=sizes, mean=now, sd=sd, fitted_share=before)
        return sheet, [Finding(key, lead=True, **values)]

    @staticmethod
    def present(stored: Shown[Any, Any, Any]) -> list[Block]:
        records = [row | {"row_share": row["mean"]} for row in stored.sheet("applied").records]
        keys, formats = ["cluster", "n", "row_share", "fitted_share"], {"row_share": "pct", "fitted_share": "pct"}
        return [stored.table(stored.words("table.applied"), keys, records, source="applied", formats=formats)]
