"""The `regression` stage's options, and its passes over the rows."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Literal

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import is_among
from mvreport.core.options import LabelColumn, NumberColumn, Several
from mvreport.document.sections import Section
from mvreport.prepare.table import Profile
from mvreport.sources import cells
from mvreport.stages.base import Context, Link, Location, Result, Stage, Steps, need_rows
from mvreport.stages.components import ComponentModel
from mvreport.stages.measures import Measure
from mvreport.stages.regression import findings, support, tables
from mvreport.stages.regression.design import (
    MOST_FEATURES,
    OVERFLOW,
    Design,
    Encoded,
    Feature,
    features_of,
    ordered_levels,
)
from mvreport.stages.regression.model import RegressionModel, estimates, rare_terms
from mvreport.stages.regression.present import FORMATS, present
from mvreport.stages.regression.records import People, Summary, View
from mvreport.stages.regression.terms import Category, Log, Poly, Term, columns_of, pca_of
from mvreport.stages.scan import Scan
from mvreport.stages.shown import Shown
from mvreport.stats import diagnostics, ols, refine
from mvreport.stats.moments import Moments
from mvreport.store.stored import AnyStage


class Regression(Stage):
    type: Literal["regression"]
    family: Literal["linear", "logistic"] = "linear"
    """`logistic` is for an outcome with two values."""
    y: NumberColumn
    """The outcome."""
    x: Several[Term] | None = None
    """Names, stage.PC1, or {poly}, {log}, {product}, {category}, {components}. Default: the other numeric columns."""
    intercept: bool = True
    weights: NumberColumn | None = None
    """A column of precision weights: a row of weight 2 has half the error variance."""
    check_by: Several[LabelColumn] | None = None
    """Groups that might reverse or erase a slope, or explain the residuals. They do not enter the model."""

    formats, application = FORMATS, RegressionModel

    def takes_default_columns(self) -> bool:
        return self.x is None

    def links(self) -> list[Link]:
        return [Link(stage, ("x", i), ComponentModel) for i, term in enumerate(self.x or []) if (stage := pca_of(term))]

    def bars(self, stage: str, column: str) -> bool:
        return column == self.y and any(link.stage == stage for link in self.links())

    def mistakes(self, stages: Mapping[str, Stage]) -> Iterator[tuple[Location, Message]]:
        for index, term in enumerate(self.x or []):
            behind = stages[source].inputs() if (source := pca_of(term) or "") in stages else []
            if is_among(self.y, [*columns_of(term), *behind]):
                yield ("x", index), Message("regression.outcome_as_predictor", y=self.y)

    def run(self, context: Context) -> Steps[Result[Summary, View, People]]:
        table = context.table
        design, single = yield from self._design(context)
        rows = _Rows(design, self.y, self.weights)
        moments: Moments = yield rows.moments
        rows, moments, dropped = self._prune(rows, moments, context)
        try:
            fit = ols.fit(moments, self.intercept)
        except FloatingPointError:
            raise StageError(Message("regression.ill_conditioned")) from None
        steps = 0
        while fit.condition > refine.ILL_CONDITIONED and steps < refine.MOST_STEPS:
            fit, settled = refine.improve(fit, (yield partial(rows.gradient, fit)))
            steps += 1
            if settled:
                break

        index = [table.schema.numeric[name] for name in design.numbers]
        ends = support.ends_of(
            rows.design, table.profile.low[index], table.profile.high[index], moments.sd**2 * moments.n
        )

        examined = yield partial(rows.examine, fit, moments.n < table.rows, ends)

        low, high = (
            (found.low, found.high)
            if (found := examined.get("range"))
            else (table.profile.low[index], table.profile.high[index])
        )
        analysis = tables.Analysis(
            self.y,
            rows.design,
            moments,
            fit,
            examined["sums"],
            examined["sample"],
            table.schema.ordered,
            dict(zip(design.numbers, high - low, strict=True)),
        )
        result = tables.result(analysis, weighted=self.weights is not None)
        result.summary["refinement_steps"] = steps
        result.view["support"] = support.support(rows.design, examined["support"], moments.n)
        if self.weights and (aic := result.summary["aic"]) is not None:
            result.summary["aic"] = aic - examined["log_weights"]
        result.findings = findings.interpret(analysis)
        if constant := [*single, *dropped["constant"]]:
            result.findings.append(Finding("regression.constant", "note", terms=constant))
        if dropped["dependent"]:
            result.findings.append(Finding("regression.dependent", "note", terms=dropped["dependent"]))
        reach = float(np.max(examined["sample"].columns["reach"]))
        result.model = RegressionModel(
            self.y, rows.design, fit, low, high, reach, moments.weight / moments.n, analysis.uneven
        )
        return result.leaving_out(examined["left_out"], moments.n)

    def _design(self, context: Context) -> Steps[tuple[Design, list[str]]]:
        """Also returns the categories that have one level only, and so no feature."""
        terms = self.x or [name for name in context.default_columns()[0] if name not in (self.y, self.weights)]
        curved = [term.poly for term in terms if isinstance(term, Poly)]
        terms = [term for term in terms if term not in curved]  # a polynomial brings its own first power
        models = {link.stage: context.results[link.stage].model for link in self.links()}
        named = [name for term in terms for name in columns_of(term)]
        references: dict[str, str | None] = {name: None for name in named if name in context.table.schema.text}
        references |= {term.category: term.reference for term in terms if isinstance(term, Category)}
        measured = [name for term in terms if isinstance(term, Poly | Log) for name in columns_of(term)]
        numbers = [name for name in named if name not in references] + measured
        numbers += [name for model in models.values() for name in model.columns]
        positive = tuple(term.log for term in terms if isinstance(term, Log))
        design = Design((), tuple(dict.fromkeys(numbers)), positive, {name: [] for name in references})

        levels = {}
        if references:  # only the levels of the rows that are used count
            counted = yield _Rows(design, self.y, self.weights).spellings
            need_rows(next(iter(counted.values())).total(), 3, Message("regression.purpose"), context.table)
            levels = {name: ordered_levels(name, counted[name], reference) for name, reference in references.items()}
        features: list[Feature] = []
        for term in terms:
            # Without an intercept, the first category needs a coefficient for its reference too.
            every_level = not self.intercept and not any(feature.kind == "level" for feature in features)
            for feature in features_of(term, levels, models, every_level):
                features.append(feature)
                if len(features) > MOST_FEATURES:
                    raise StageError(Message("regression.many_coefficients", limit=MOST_FEATURES))
        if not features:
            raise StageError(Message("regression.no_predictor"))
        design = replace(design, features=tuple(features), levels={name: list(keys) for name, keys in levels.items()})
        return design, [name for name, keys in levels.items() if len(keys) == 1 and self.intercept]

    def _prune(
        self, rows: "_Rows", moments: Moments, context: Context
    ) -> tuple["_Rows", Moments, dict[str, list[str]]]:
        """Drop constant and dependent features, or refuse where too little is left."""
        names = rows.design.names
        need_rows(moments.n, 2 + self.intercept, Message("regression.purpose"), context.table)
        if np.any(np.abs(moments.mean) * moments.n > OVERFLOW / 10) or np.any(moments.sd * moments.n > OVERFLOW / 10):
            raise StageError(Message("regression.overflow"))
        if moments.constant[-1] and (self.intercept or not moments.mean[-1]):
            raise StageError(Message("regression.constant_outcome", y=self.y))
        constant, dependent = ols.redundant(moments, self.intercept)
        kept = [index for index in range(len(names)) if index not in (*constant, *dependent)]
        if not kept:
            raise StageError(Message("regression.constant_predictors", names=names[:10]))
        if moments.n <= len(kept) + self.intercept:  # then the rows, not the columns, made the rest look dependent
            count = len(names) - len(constant) + self.intercept
            need_rows(moments.n, count + 1, Message("regression.purpose_sized", count=count), context.table)
        dropped = {"constant": [names[i] for i in constant], "dependent": [names[i] for i in dependent]}
        return replace(rows, design=rows.design.keep(kept)), moments.select([*kept, len(names)]), dropped

    @staticmethod
    def present(stored: Shown[Summary, View, People]) -> Section:
        return present(stored)

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        return [Measure("r_squared", "", stored.summary["r_squared"]), *estimates(stored)]

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        return findings.changes(old, new)

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[str]:
        return rare_terms(stored, least)


@dataclass(frozen=True)
class _Rows:
    """The stage's tasks."""

    design: Design
    y: str
    weights: str | None

    def _encode(self, scan: Scan) -> Encoded:
        return Encoded(self.design, scan, self.y, self.weights)

    def spellings(self, scan: Scan) -> dict[str, Any]:
        kept = self._encode(scan).kept
        return {name: cells.spellings(kept.of(scan.rows.labels(name))) for name in self.design.levels}

    def moments(self, scan: Scan) -> Moments:
        block = self._encode(scan)
        if self.design.is_plain and not self.weights:
            return scan.moments([*self.design.names, self.y], block.kept)
        return Moments.of(np.vstack([block.x, block.y]), block.weights)

    def gradient(self, fit: ols.Fit, scan: Scan) -> np.ndarray:
        block = self._encode(scan)
        return refine.gradient(fit, block.exact_x(), block.y, block.weights)

    def examine(self, fit: ols.Fit, some_left_out: bool, ends: np.ndarray, scan: Scan) -> dict[str, Any]:
        block = self._encode(scan)
        summary: dict[str, Any] = {"left_out": scan.report_left_out(block.kept)}
        if not len(block.kept):
            return summary
        limit = diagnostics.outlier_limit(fit, tables.ALPHA)
        rows, summary["sums"] = diagnostics.examine(
            fit, block.x, block.y, block.weights, tables.straight(self.design), limit
        )
        scan.write("residuals", block.kept, rows)
        summary["support"] = support.count(block, ends)
        if some_left_out:
            summary["range"] = Profile.of(block.kept.of(scan.rows.numbers(list(self.design.numbers))))
        if block.weights is not None:
            summary["log_weights"] = float(np.log(block.weights).sum())
        # Leverage without the weight says how far out a row's predictors lie.
        reach = rows["leverage"] if block.weights is None else rows["leverage"] / block.weights
        drawn = rows | {"y": block.y, "x": block.x[0], "reach": reach}
        high = ["studentized", "cooks_distance", "reach", *(["leverage"] if self.weights else [])]
        summary["sample"] = scan.sample(block.kept, drawn, high, ["studentized"])
        return summary
