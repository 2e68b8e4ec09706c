"""What is stored of a regression: its summary, its tables and its model."""

from typing import cast

import numpy as np

from mvreport.stages.base import Result
from mvreport.stages.regression.answer import phrases, refits
from mvreport.stages.regression.answer.readings import Reading
from mvreport.stages.regression.answer.study import Study
from mvreport.stages.regression.fitting.fitted import Errors, Fitted
from mvreport.stages.regression.fitting.residuals import group_key
from mvreport.stages.regression.model import RegressionModel
from mvreport.stages.regression.records import INTERCEPT, People, Summary, View
from mvreport.stages.regression.storing.view import qq, view
from mvreport.stats import glm, ols
from mvreport.store.tables import Sheet

MOST_COLOURS = 8


def result(study: Study) -> Result[Summary, View, People]:
    """Without its findings and verdict."""
    fitted = study.fitted
    sheets = {"drivers": _drivers(study), "coefficients": _coefficients(fitted), "terms": _terms(fitted)}
    if effects := _effects(fitted):
        sheets["effects"] = effects
    sheets |= fitted.family.sheets(fitted) | {"refits": _refits(study)}
    return Result(_summary(study), view(study), _people(study), sheets=sheets, model=_model(fitted))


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
    people = People(sample=shown, qq=qq(sample, fitted.fit.n) if fitted.family.is_least_squares else None)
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


def _compared(reading: Reading) -> dict[str, str | float]:
    """A copy without data withholds a row by the rare level that it names here."""
    ends = {"low": reading.compared.contrast.low, "high": reading.compared.contrast.high}
    return {key: phrases.shown(reading.fitted, reading.variable, value) for key, value in ends.items()}


def _drivers(study: Study) -> Sheet:
    rows = []
    for driver in study.drivers:
        reading = study.readings[driver.variable]
        effect, gap = reading.compared, reading.compared.difference
        figures = {"predicted_low": effect.at_low, "predicted_high": effect.at_high}
        figures |= {"difference": gap.value, "ci_low": gap.low, "ci_high": gap.high}
        figures = dict.fromkeys(figures, np.nan) if np.isnan(gap.margin) else figures  # separation leaves none
        rows.append({"driver": driver.name, "share": driver.share, **_compared(reading), **figures})
    return Sheet.from_records(rows)


def _refits(study: Study) -> Sheet:
    """A row for each refit, with the effect that it moves most, and one for each check that saw no sign."""
    rows: list[dict[str, object]] = []
    for check in refits.checks_for(study.fitted):
        found = [refit for refit in study.refits if refit.check is check]
        rows += [] if found else [{"check": check.name, "result": "no_sign"}]
        for refit in found:
            row = {"check": check.name, "columns": ", ".join(refit.change.columns), "held_out": refit.held_out}
            for own in refit.comparisons[:1]:
                row |= {"driver": own.reading.variable, "difference": own.before.value, "refitted": own.after.value}
                row |= {"ci_low": own.after.low, "ci_high": own.after.high, **_compared(own.reading)}
            is_explained = refit.result != "holds" and not any(refit is own for own in study.cautions)
            rows.append(row | {"result": "explained" if is_explained else refit.result})
    keys = "check columns driver low high difference refitted ci_low ci_high held_out result".split()
    return Sheet.of(**{key: [row.get(key) for row in rows] for key in keys})
