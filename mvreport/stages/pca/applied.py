"""Stored components on new rows."""

from dataclasses import dataclass
from typing import Any, Self

import numpy as np

from mvreport.core.message import Finding
from mvreport.document.blocks import Block, Row
from mvreport.document.plots import Plane
from mvreport.stages.application import Application, Rename, Scored, beyond
from mvreport.stages.components import ComponentModel, component_names
from mvreport.stages.scan import Scan
from mvreport.stages.shown import Shown
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet


@dataclass(frozen=True)
class AppliedPca(Application):
    model: ComponentModel
    row_table = "scores"

    @classmethod
    def read(cls, stored: object, rename: Rename) -> Self:
        return cls(ComponentModel.read(stored, rename))

    def score(self, scan: Scan) -> Scored:
        model, kept = self.model, scan.complete(self.model.columns)
        values = kept.of(scan.rows.numbers(model.columns))
        scores = model.project(values)[0]
        columns = dict(zip(component_names(model.kept), scores, strict=True))
        return Scored(kept, columns, beyond(values, model.low, model.high), scores)

    def sum_up(self, moments: Moments) -> tuple[Sheet, list[Finding]]:
        model, sd = self.model, moments.sd * (1 if moments.n > 1 else np.nan)
        names, fitted_sd = component_names(model.kept), np.sqrt(model.variances)
        shift = moments.mean / fitted_sd
        best = int(np.argmax(np.abs(shift)))
        found = Finding(
            "apply.scores", lead=True, n=moments.n, fitted=model.n, component=names[best], shift=shift[best]
        )
        return Sheet.of(component=names, mean=moments.mean, sd=sd, fitted_sd=fitted_sd, shift=shift), [found]

    @staticmethod
    def present(stored: Shown[Any, Any, Any]) -> list[Block]:
        table = stored.stored_table("applied", ["component", "mean", "sd", "fitted_sd", "shift"], most=20)
        if not stored.people or "PC2" not in (sample := stored.people["sample"]):
            return [table]
        plot = Plane(["PC1", "PC2"], sample["PC1"], sample["PC2"], sample["who"])
        return [Row([stored.chart("scores", plot)]), table]
