"""What is stored of a fitted regression: its summary, its tables and its model."""

import numpy as np

from mvreport.stages.base import Result
from mvreport.stages.regression import views
from mvreport.stages.regression.analysis import Analysis
from mvreport.stages.regression.examining import group_key, predictor_key
from mvreport.stages.regression.model import INTERCEPT, RegressionModel, exp
from mvreport.stages.regression.records import Linear, Logistic, People, Summary, View
from mvreport.stats import ols
from mvreport.store.tables import Sheet

MOST_COLOURS = 8
LEAST_CALIBRATED = 5  # a smaller group's rate would tell of individuals


def result(analysis: Analysis, coloured_by: str | None) -> Result[Summary, View, People]:
    fit, spec, sample = analysis.fit, analysis.spec, analysis.sample
    summary: Summary = {
        "n": fit.n,
        "df": fit.df,
        "aic": analysis.aic,
        "max_cooks_distance": np.fmax.reduce(sample.columns["cooks_distance"]),
        "condition": analysis.linear.condition,
        "intervals": analysis.errors,
        "y": spec.outcome,
        "family": spec.family,
    }
    summary.update(_logistic(analysis) if spec.is_logistic else _linear(analysis))
    if spec.cluster_by:
        summary["clusters"] = analysis.clusters
    sheets = {"coefficients": _coefficients(analysis), "terms": _terms(analysis)}
    if effects := _effects(analysis):
        sheets["effects"] = effects
    if spec.is_logistic:
        sheets["calibration"] = _calibration(analysis)
    hidden = {*map(group_key, analysis.examined.groups), *map(predictor_key, range(len(fit.slopes)))}
    shown = {key: values for key, values in sample.shown().items() if key not in hidden}
    people = People(sample=shown, qq=None if spec.is_logistic else views.qq(sample, fit.n))
    if coloured_by and len(names := ["–", *analysis.levels[coloured_by].values()]) <= MOST_COLOURS + 1:
        people["classes"] = [names[code] for code in sample.columns[group_key(coloured_by)]]
    return Result(summary, views.view(analysis), people, sheets=sheets, model=_model(analysis))


def _linear(analysis: Analysis) -> Linear:
    fit, (f, f_p) = analysis.fit, analysis.f_test
    return {
        "r_squared": fit.r_squared,
        "adj_r_squared": fit.adj_r_squared,
        "residual_sd": fit.residual_sd,
        "f": f,
        "f_p": f_p,
        "press": np.nan if analysis.sums.pinned else analysis.sums.press,
        "loo_r_squared": analysis.loo_r_squared,
        "refinement_steps": analysis.solution.steps,
        **analysis.checks,
    }


def _logistic(analysis: Analysis) -> Logistic:
    assert analysis.yes_no
    solution, ranking = analysis.solution, analysis.ranking
    return {
        "event": analysis.yes_no.event,
        "events": int(ranking.events.sum()),
        "deviance": solution.deviance,
        "null_deviance": analysis.null_deviance,
        "chi2": analysis.null_deviance - solution.deviance,
        "chi2_p": analysis.f_test[1],
        "auc": ranking.auc,
        "calibration_p": ranking.calibration().p,
        "separated": bool(solution.endless),
    }


def _model(analysis: Analysis) -> RegressionModel | None:
    """A model of differences says nothing about a single new row."""
    spec, moments = analysis.spec, analysis.moments
    if spec.differences:
        return None
    reach, event = float(np.max(analysis.sample.columns["reach"])), analysis.yes_no.event if analysis.yes_no else None
    return RegressionModel(
        spec.y, analysis.design, analysis.fit, analysis.low, analysis.high, reach, moments.weight / moments.n,
        analysis.uneven, spec.logged, event if spec.is_logistic else None, bool(analysis.solution.endless),
    )  # fmt: skip


def _coefficients(analysis: Analysis) -> Sheet:
    def of_slopes(key: str) -> list[float | None]:
        return [None] * analysis.fit.intercept + [getattr(slope, key) for slope in analysis.slopes]

    names = [INTERCEPT] * analysis.fit.intercept + analysis.design.names
    columns: dict[str, object] = {"term": names, "estimate": analysis.estimates, **analysis.inference("classical")}
    if analysis.spec.is_logistic:
        columns |= {"odds_ratio": exp(analysis.estimates), "marginal_effect": of_slopes("marginal")}
    columns |= {"beta": of_slopes("beta"), "vif": of_slopes("vif")}
    columns |= {f"hc3_{key}": values for key, values in analysis.inference("robust").items()}
    if analysis.spec.cluster_by:
        columns |= {f"cluster_{key}": values for key, values in analysis.inference("clustered").items()}
    return Sheet.of(**columns)


def _terms(analysis: Analysis) -> Sheet:
    rows = []
    for term in analysis.terms:
        df = len(term.members)
        if analysis.spec.is_logistic:
            rows.append({"term": term.name, "df": df, "chi2": term.f * df, "p": term.p})
        else:
            rows.append({"term": term.name, "df": df, "f": term.f, "p": term.p, "share": term.share})
    return Sheet.from_records(rows)


def _calibration(analysis: Analysis) -> Sheet:
    found = analysis.ranking.calibration()
    kept = found.rows >= LEAST_CALIBRATED
    return Sheet.of(
        risk_band=np.arange(kept.sum()) + 1,
        n=found.rows[kept],
        predicted_rate=found.predicted[kept],
        observed_rate=found.observed[kept],
    )


def _effects(analysis: Analysis) -> Sheet | None:
    """A regression on component scores, told in the original variables."""
    fit, features = analysis.fit, analysis.design.features
    if analysis.solution.endless or not any(feature.kind == "score" for feature in features):
        return None
    rows: dict[str, np.ndarray] = {}
    for index, feature in enumerate(features):
        if feature.kind in ("score", "plain"):
            factor = feature.factors[0]
            for name, weight in zip(factor.columns, factor.weights or (1,), strict=True):
                rows.setdefault(name, np.zeros(len(fit.root)))[index + fit.intercept] = weight
    mapping = np.array(list(rows.values()))
    estimates, root = mapping @ fit.coefficients, mapping @ fit.root
    errors = np.sqrt(np.maximum(np.sum((root @ analysis.stated) * root, axis=1), 0))
    margin = ols.t_critical(analysis.df(analysis.errors)) * errors
    return Sheet.of(
        variable=list(rows), estimate=estimates, std_error=errors, ci_low=estimates - margin, ci_high=estimates + margin
    )
