"""A fitted regression: as later runs apply it, and as it is compared."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

import numpy as np
from pydantic import BeforeValidator

from mvreport.core.message import Finding
from mvreport.stages.application import Application, Array, Rename, Scored, beyond, finite, parsed, require
from mvreport.stages.measures import CLEAR_Z, Measure, moved
from mvreport.stages.regression.families import FAMILIES, Family
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.encoding import Encoded, not_positive
from mvreport.stages.regression.known import Known
from mvreport.stages.regression.records import People, Summary, View
from mvreport.stages.regression.terms import FamilyName
from mvreport.stages.scan import Scan
from mvreport.stats import glm, ols
from mvreport.stats.moments import Moments
from mvreport.store.stored import StoredStage
from mvreport.store.tables import Sheet
from mvreport.store.upgrades.regression import upgraded_model

CLEAR_R_SQUARED = 0.1  # a change between runs

Stored = StoredStage[Summary, View, People]


def family_of(stored: Stored) -> Family:
    return FAMILIES[stored.summary["family"]]


def _with_arrays(fit: dict[str, object]) -> dict[str, object]:
    require(isinstance(fit, dict))
    return {key: finite(value) if isinstance(value, list) else value for key, value in fit.items()}


@dataclass(frozen=True)
class RegressionModel(Application):
    family: FamilyName
    y: str
    design: Design
    fit: Annotated[ols.Fit, BeforeValidator(_with_arrays)]
    low: Array  # of `design.numbers`, among the fitted rows
    high: Array
    most_leverage: float
    typical_weight: float
    uneven: bool
    logged: bool = False
    event: str | None = None  # a prediction is the chance of this level, or of a higher one
    levels: tuple[str, ...] = ()  # of the outcome, the lowest first
    exposure: str | None = None
    dispersion: float = 1.0
    separated: bool = False
    observed: str | None = None  # the new rows' column of the outcome, if they have one
    row_table = "predictions"

    @classmethod
    def read(cls, stored: object, rename: Rename) -> Self:
        model = parsed(cls, upgraded_model(stored))
        fit, features = model.fit, len(model.design.features)
        width = features + max(len(model.levels) - 2, 0)  # with the thresholds
        size = width + fit.intercept
        require(fit.coefficients.shape == (size,), fit.root.shape == (size, size), fit.center.shape == (width + 1,))
        require(not model.levels or model.event in model.levels)
        require(model.low.shape == model.high.shape == (len(model.design.numbers),))
        require(
            fit.df > 0,
            fit.sse >= 0,
            model.typical_weight > 0,
            model.most_leverage >= 0,
            model.dispersion > 0,
            model.design.is_whole,
        )
        return replace(
            model,
            observed=None,
            design=model.design.renamed(rename),
            exposure=model.exposure and rename(model.exposure, True),
        )

    def score(self, scan: Scan) -> Scored:
        exposure = [self.exposure] if self.exposure else []
        faults = [not_positive(scan, name) for name in exposure]
        block = Encoded(self.design, scan, list(dict.fromkeys([*self.design.numbers, *exposure])), faults)
        fit, family = self.fit, FAMILIES[self.family]
        basis, predicted = fit.project(glm.padded(fit, block.x))
        predicted, leverage = predicted + fit.center[-1], np.einsum("ij,ij->j", basis, basis)
        predicted += np.log(block.numbers(exposure)).sum(axis=0)
        # Each value may be in range while their combination is new.
        outside = beyond(block.numbers(self.design.numbers), self.low, self.high)
        outside |= leverage > self.most_leverage * (1 + 1e-6)
        margin = family.margin(self, leverage)
        columns = family.predictions(predicted, margin)
        columns = {key: glm.exp(values) for key, values in columns.items()} if self.logged else columns
        known = Known.of(self, block, predicted) if self.observed else None
        return Scored(block.kept, columns, outside, np.array([columns["predicted"], margin]), known)

    @property
    def outcome(self) -> str:
        return self.y

    def with_outcome(self, column: str) -> Self:
        return replace(self, observed=column)

    def compare(self, known: Known) -> Finding:
        return known.finding(self)

    def sum_up(self, moments: Moments) -> tuple[Sheet, list[Finding]]:
        (mean, margin), sd = moments.mean, moments.sd[0] if moments.n > 1 else np.nan
        values = {"lead": True, "n": moments.n, "fitted": self.fit.n, "y": self.y, "mean": mean}
        found = [FAMILIES[self.family].applied(self, moments, **values)]
        margins = {"margin": [margin]} if "margin" in found[0].values else {}
        sheet = Sheet.of(variable=[self.y], mean=[mean], sd=[sd], **margins)
        found += [Finding("apply.uneven", "warning")] if self.uneven else []
        found += [Finding("apply.separated", "warning", lead=True)] if self.separated else []
        return sheet, found


def stated(summary: Summary) -> str:
    """The prefix of the columns of coefficients.csv that the report states."""
    return {"robust": "hc3_", "clustered": "cluster_"}.get(summary["intervals"], "")


def estimates(stored: Stored) -> list[Measure]:
    """The coefficients that other fits can share, with their stated errors."""
    summary, comparable = stored.summary, stored.view["comparable"]
    sd, measures = summary.get("residual_sd", 1.0), []
    for row in stored.sheet("coefficients").records:
        term, error = row["term"], row[f"{stated(summary)}std_error"]
        if term in comparable and row["estimate"] is not None:
            size = error / sd if sd else 0
            basis = tuple(comparable[term])
            measures.append(Measure("estimate", term, row["estimate"], error, size, summary["df"], basis))
    return measures


def scale_of(stored: Stored) -> tuple[object, ...]:
    """The outcome's column, and then all else that two models must share for their figures to be compared."""
    summary, basis = stored.summary, stored.view.get("basis")
    column, differences = (basis["column"], basis["differences"]) if basis else (summary["y"], False)
    return column, summary["y"], summary["family"], summary.get("event"), differences


def changes(old: Stored, new: Stored) -> list[Finding]:
    if old.summary["y"] != new.summary["y"]:
        return [Finding("change.outcome", "note", old=old.summary["y"], new=new.summary["y"])]
    if scale_of(old)[1:] != scale_of(new)[1:]:
        return [Finding("change.family", "note")]
    found = moved(estimates(old), estimates(new))
    if not (family := family_of(new)).is_least_squares:
        before, after = (own.summary[family.measure] for own in (old, new))  # type: ignore[literal-required]
        return [*found, Finding(f"change.{family.measure}", old=before, new=after)]
    before, after = old.summary["r_squared"], new.summary["r_squared"]
    gap = np.ptp(np.arctanh(np.sqrt([before, after]) * (1 - 1e-12)))  # Fisher's z
    error = np.sqrt(1 / old.summary["df"] + 1 / new.summary["df"])
    is_clear = abs(after - before) > CLEAR_R_SQUARED and gap > CLEAR_Z * error
    values = {"old": before, "new": after, "least": CLEAR_R_SQUARED, "errors": CLEAR_Z}
    return [*found, Finding("change.r_squared", "warning" if is_clear else "info", **values)]


def rare_terms(stored: Stored, least: int) -> set[str]:
    """The coefficients that set fewer than `least` rows apart from the rest, and the levels that they name."""
    return {name for entry in stored.view["support"] if entry["rows"] < least for name in entry["names"]}
