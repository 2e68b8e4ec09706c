"""What is stored of a fitted regression: its summary, its tables and its model."""

from typing import cast

import numpy as np

from mvreport.stages.base import Result
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.residuals import group_key, predictor_key
from mvreport.stages.regression.model import INTERCEPT, RegressionModel
from mvreport.stages.regression.records import People, Summary, View
from mvreport.stages.regression.storing import chart_data
from mvreport.stats import ols
from mvreport.stats.glm import exp
from mvreport.store.tables import Sheet

MOST_COLOURS = 8


def result(fitted: Fitted, coloured_by: str | None) -> Result[Summary, View, People]:
    fit, spec, sample = fitted.fit, fitted.spec, fitted.sample
    summary: Summary = {
        "n": fit.n,
        "df": fit.df,
        "aic": fitted.aic,
        "max_cooks_distance": np.fmax.reduce(sample.columns["cooks_distance"]),
        "condition": fitted.linear.condition,
        "intervals": fitted.errors,
        "y": spec.outcome,
        "family": spec.family.name,
    }
    summary.update(cast(Summary, spec.family.summary(fitted)))
    if spec.cluster_by:
        summary["clusters"] = fitted.clusters
    sheets = {"coefficients": _coefficients(fitted), "terms": _terms(fitted)}
    if effects := _effects(fitted):
        sheets["effects"] = effects
    sheets |= spec.family.sheets(fitted)
    hidden = {*map(group_key, fitted.examined.groups), *map(predictor_key, range(len(fit.slopes)))}
    shown = {key: values for key, values in sample.shown().items() if key not in hidden}
    people = People(sample=shown, qq=None if not spec.family.is_least_squares else chart_data.qq(sample, fit.n))
    if coloured_by and len(names := ["–", *fitted.levels[coloured_by].values()]) <= MOST_COLOURS + 1:
        people["classes"] = [names[code] for code in sample.columns[group_key(coloured_by)]]
    return Result(summary, chart_data.view(fitted), people, sheets=sheets, model=_model(fitted))


def _model(fitted: Fitted) -> RegressionModel | None:
    """A model of differences says nothing about a single new row."""
    spec, moments = fitted.spec, fitted.moments
    if spec.differences:
        return None
    return RegressionModel(
        y=spec.y,
        family=spec.family.name,
        exposure=spec.exposure,
        design=fitted.design,
        fit=fitted.fit,
        low=fitted.low,
        high=fitted.high,
        most_leverage=float(np.max(fitted.sample.columns["reach"])),
        typical_weight=moments.weight / moments.n,
        uneven=fitted.uneven,
        logged=spec.logged,
        event=fitted.yes_no.event if fitted.yes_no and not spec.family.is_least_squares else None,
        separated=bool(fitted.solution.endless),
    )


def _coefficients(fitted: Fitted) -> Sheet:
    def of_slopes(key: str) -> list[float | None]:
        return [None] * fitted.fit.intercept + [getattr(slope, key) for slope in fitted.slopes]

    names = [INTERCEPT] * fitted.fit.intercept + fitted.design.names
    columns: dict[str, object] = {"term": names, "estimate": fitted.estimates, **fitted.inference("classical")}
    if ratio := fitted.family.ratio:
        columns[ratio] = exp(fitted.estimates)
    if fitted.family.style == "chance":
        columns["marginal_effect"] = of_slopes("marginal")
    columns |= {"beta": of_slopes("beta"), "vif": of_slopes("vif")}
    columns |= {f"hc3_{key}": values for key, values in fitted.inference("robust").items()}
    if fitted.spec.cluster_by:
        columns |= {f"cluster_{key}": values for key, values in fitted.inference("clustered").items()}
    return Sheet.of(**columns)


def _terms(fitted: Fitted) -> Sheet:
    rows = []
    for term in fitted.terms:
        df = len(term.members)
        if not fitted.spec.family.is_least_squares:
            rows.append({"term": term.name, "df": df, "chi2": term.f * df, "p": term.p})
        else:
            rows.append({"term": term.name, "df": df, "f": term.f, "p": term.p, "share": term.share})
    return Sheet.from_records(rows)


def _effects(fitted: Fitted) -> Sheet | None:
    """A regression on component scores, told in the original variables."""
    fit, features = fitted.fit, fitted.design.features
    if fitted.solution.endless or not any(feature.kind == "score" for feature in features):
        return None
    rows: dict[str, np.ndarray] = {}
    for index, feature in enumerate(features):
        if feature.kind in ("score", "plain"):
            factor = feature.factors[0]
            for name, weight in zip(factor.columns, factor.weights or (1,), strict=True):
                rows.setdefault(name, np.zeros(len(fit.root)))[index + fit.intercept] = weight
    mapping = np.array(list(rows.values()))
    estimates, root = mapping @ fit.coefficients, mapping @ fit.root
    errors = np.sqrt(np.maximum(np.sum((root @ fitted.stated) * root, axis=1), 0))
    margin = ols.t_critical(fitted.df(fitted.errors)) * errors
    return Sheet.of(
        variable=list(rows), estimate=estimates, std_error=errors, ci_low=estimates - margin, ci_high=estimates + margin
    )
