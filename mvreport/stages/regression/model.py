"""A fitted regression: as later runs apply it, and as it is compared."""

from dataclasses import dataclass, replace
from typing import Annotated, Any, Self

import numpy as np
from pydantic import BeforeValidator

from mvreport.core.message import Finding
from mvreport.stages.application import Application, Array, Rename, Scored, beyond, finite, parsed, require
from mvreport.stages.measures import Measure
from mvreport.stages.regression.design import Design, Encoded
from mvreport.stages.regression.records import People, Summary, View
from mvreport.stages.scan import Scan
from mvreport.stats import ols
from mvreport.stats.moments import Moments
from mvreport.store.stored import StoredStage
from mvreport.store.tables import Sheet

INTERCEPT = "(Intercept)"


def _with_arrays(fit: Any) -> Any:
    require(isinstance(fit, dict))
    return {key: finite(value) if isinstance(value, list) else value for key, value in fit.items()}


@dataclass(frozen=True)
class RegressionModel(Application):
    y: str
    design: Design
    fit: Annotated[ols.Fit, BeforeValidator(_with_arrays)]
    low: Array  # of `design.numbers`, among the fitted rows
    high: Array
    most_leverage: float
    typical_weight: float
    uneven: bool
    row_table = "predictions"

    @classmethod
    def read(cls, stored: object, rename: Rename) -> Self:
        model = parsed(cls, stored)
        fit, features = model.fit, len(model.design.features)
        size = features + fit.intercept
        require(fit.coefficients.shape == (size,), fit.root.shape == (size, size), fit.center.shape == (features + 1,))
        require(model.low.shape == model.high.shape == (len(model.design.numbers),))
        require(fit.df > 0, fit.sse >= 0, model.typical_weight > 0, model.most_leverage >= 0, model.design.is_whole)
        return replace(model, design=model.design.renamed(rename))

    def score(self, scan: Scan) -> Scored:
        block, fit = Encoded(self.design, scan), self.fit
        basis, predicted = fit.project(block.x)
        predicted, leverage = predicted + fit.center[-1], np.einsum("ij,ij->j", basis, basis)
        margin = ols.t_critical(fit.df) * fit.residual_sd * np.sqrt(1 / self.typical_weight + leverage)
        # Each value may be in range while their combination is new.
        outside = beyond(block.kept.of(scan.rows.numbers(list(self.design.numbers))), self.low, self.high)
        outside |= leverage > self.most_leverage * (1 + 1e-6)
        columns = {"predicted": predicted, "pi_low": predicted - margin, "pi_high": predicted + margin}
        return Scored(block.kept, columns, outside, np.array([predicted, margin]))

    def sum_up(self, moments: Moments) -> tuple[Sheet, list[Finding]]:
        (mean, margin), sd = moments.mean, moments.sd[0] if moments.n > 1 else np.nan
        found = [
            Finding("apply.predictions", lead=True, n=moments.n, fitted=self.fit.n, y=self.y, mean=mean, margin=margin)
        ]
        found += [Finding("apply.uneven", "warning")] if self.uneven else []
        return Sheet.of(variable=[self.y], mean=[mean], sd=[sd], margin=[margin]), found


def estimates(stored: StoredStage[Summary, View, People]) -> list[Measure]:
    """The coefficients that other fits can share, with their stated errors."""
    summary, comparable = stored.summary, stored.view["comparable"]
    key, sd = "hc3_std_error" if summary["intervals"] == "robust" else "std_error", summary["residual_sd"]
    return [
        Measure(
            "estimate", term, row["estimate"], row[key], row[key] / sd if sd else 0, summary["df"], (*comparable[term],)
        )
        for row in stored.sheet("coefficients").records
        if (term := row["term"]) in comparable
    ]


def rare_terms(stored: StoredStage[Summary, View, People], least: int) -> set[str]:
    """The coefficients that set fewer than `least` rows apart from the rest, and the levels that they name."""
    if (support := stored.view.get("support")) is None:  # format 1 did not count them, so no category is vouched for
        rows = stored.sheet("coefficients").records
        levels = {
            level for found in stored.findings for key, level in found.values.items() if key in ("level", "reference")
        }
        return (
            {INTERCEPT, *map(str, levels), *rare} if (rare := [r["term"] for r in rows if "[" in r["term"]]) else set()
        )
    return {name for entry in support if entry["rows"] < least for name in entry["names"]}
