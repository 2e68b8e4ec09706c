"""What is stored of a regression: its summary, its tables and its model."""

from typing import cast

import numpy as np

from mvreport.stages.base import Result
from mvreport.stages.regression.answer.study import Study
from mvreport.stages.regression.fitting.fitted import Errors, Fitted
from mvreport.stages.regression.fitting.residuals import group_key
from mvreport.stages.regression.model import RegressionModel
from mvreport.stages.regression.records import INTERCEPT, People, Summary, View
from mvreport.stages.regression.storing import answer, chart_data
from mvreport.stats import glm, ols
from mvreport.store.tables import Sheet

MOST_COLOURS = 8


def result(study: Study) -> Result[Summary, View, People]:
    """Without its findings and verdict."""
    fitted = study.fitted
    sheets = {"drivers": answer.drivers(study), "coefficients": _coefficients(fitted), "terms": _terms(fitted)}
    if effects := _effects(fitted):
        sheets["effects"] = effects
    sheets |= fitted.family.sheets(fitted) | {"refits": answer.refitted(study)}
    return Result(_summary(study), chart_data.view(study), _people(study), sheets=sheets, model=_model(fitted))


def _summary(study: Study) -> Summary:
    fitted, remedy = study.fitted, study.remedy
    spec, better = fitted.spec, remedy and remedy.change.spec
    summary: Summary = {
        "n": fitted.fit.n,
        "df": fitted.fit.df,
        "aic": fitted.family.aic(fitted),
        "max_cooks_distance": np.fmax.reduce(fitted.sample.columns["cooks_distance"]),
        "condition": fitted.linear.condition,
        "intervals": fitted.errors,
        "y": spec.outcome,
        "family": spec.family.name,
        "held_out": study.accuracy.score,
        "verdict": None,
        "remedy": better.options_over(spec) if better else None,
    }
    summary.update(cast(Summary, spec.family.summary(fitted)))
    if spec.cluster_by:
        summary["clusters"] = fitted.clusters
    if spec.sampling:
        summary["effective_n"] = fitted.effective_n
    return summary


def _people(study: Study) -> People:
    """The points are coloured by the first group that a caution is about."""
    fitted, sample = study.fitted, study.fitted.sample
    groups = fitted.examined.groups
    shown = {key: values for key, values in sample.shown().items() if key not in map(group_key, groups)}
    people = People(sample=shown, qq=chart_data.qq(sample, fitted.fit.n) if fitted.family.is_least_squares else None)
    by = next((column for refit in study.cautions for column in refit.change.columns if column in groups), None)
    if by and len(names := ["–", *fitted.plan.levels[by].values()]) <= MOST_COLOURS + 1:
        people["classes"] = [names[code] for code in sample.columns[group_key(by)]]
    return people


def _model(fitted: Fitted) -> RegressionModel | None:
    """A model of differences says nothing about a single new row."""
    spec, moments, levels = fitted.spec, fitted.moments, fitted.reader.levels
    if spec.differences:
        return None
    return RegressionModel(
        family=spec.family.name,
        y=spec.y,
        design=fitted.design,
        fit=fitted.fit,
        low=fitted.low,
        high=fitted.high,
        most_leverage=float(np.max(fitted.sample.columns["reach"])),
        typical_weight=moments.weight / moments.n,
        uneven=fitted.family.is_least_squares and fitted.family.is_uneven(fitted),
        logged=spec.logged,
        event=levels.shown[levels.cut] if levels else None,
        levels=tuple(levels.shown) if levels else (),
        exposure=spec.exposure,
        dispersion=fitted.dispersion if fitted.errors == "robust" else 1.0,
        separated=bool(fitted.solution.endless),
    )


def _coefficients(fitted: Fitted) -> Sheet:
    skip, shown = int(fitted.fit.intercept), int(fitted.shows_intercept)

    def inference(errors: Errors, prefix: str) -> dict[str, np.ndarray]:
        figures = fitted.inference(errors).items()
        return {prefix + key: own[skip - shown :] for key, own in figures if key != "estimate" or not prefix}

    columns = inference("classical", "")
    if ratio := fitted.family.ratio:
        columns[ratio] = glm.exp(columns["estimate"])
    of_features = fitted.family.columns(fitted) | {
        "beta": columns["estimate"][shown:] * fitted.scales,
        "vif": fitted.vif,
    }
    columns |= {key: np.append([np.nan] * shown, own) for key, own in of_features.items()}
    columns |= inference("robust", "hc3_") | (inference("clustered", "cluster_") if fitted.spec.cluster_by else {})
    return Sheet.of(term=[INTERCEPT] * shown + fitted.design.names, **columns)


def _terms(fitted: Fitted) -> Sheet:
    rows, is_least_squares = [], fitted.family.is_least_squares
    shares = ols.shares(fitted.linear, fitted.moments) if is_least_squares else np.zeros(fitted.width)
    for term, members in fitted.design.members.items():
        df, (f, p) = len(members), fitted.joint_test(members)
        figures = {"f": f, "p": p, "share": shares[members].sum()} if is_least_squares else {"chi2": f * df, "p": p}
        rows.append({"term": term, "df": df, **figures})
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
    return Sheet.of(variable=list(rows), **fitted.combined(np.array(list(rows.values()))))
