"""The numbers behind a regression's charts."""

import numpy as np

from mvreport.document.plots import Curve, Interval
from mvreport.stages.regression.answer.study import Study
from mvreport.stages.regression.fitting import rare_levels
from mvreport.stages.regression.fitting.design import Design, Feature
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.records import Basis, Composite, Support, View, Working
from mvreport.stages.regression.storing import answer
from mvreport.stages.scan import EXTREME_ROWS, PLOTTED_ROWS, Points, Sample
from mvreport.stats import diagnostics, glm, ols

MOST_BARS = 20


def view(study: Study) -> View:
    fitted = study.fitted
    spec, design, examined = fitted.spec, fitted.design, fitted.examined
    assert examined.counts
    gaps, weights = sorted(examined.left_out.columns), spec.weights or spec.exposure
    is_trend = fitted.is_simple and design.dates and not spec.differences
    has_working = fitted.is_simple and spec.intercept and fitted.family.is_least_squares and not is_trend
    found = View(
        intercept=fitted.shows_intercept,
        weighted=bool(spec.weights or spec.sampling),
        is_chance=fitted.style == "chance",
        bars=_bars(study),
        curve=_curve(fitted),
        drivers=answer.charts(study),
        comparable=_comparable(design),
        support=_support(study),
        working=_working(fitted) if has_working else None,
        composites=_composites(fitted),
        dates=list(design.dates),
        basis=Basis(column=spec.y, logged=spec.logged, differences=spec.differences, weights=weights, gaps=gaps),
    )
    if is_trend:
        found["first_day"] = int(fitted.sample.columns["x"].min())
    return found


def _support(study: Study) -> list[Support]:
    """A group of near-duplicates rests on as few rows as the variable through which it is told."""
    fitted = study.fitted
    assert fitted.examined.counts
    found = rare_levels.support(fitted.design, fitted.examined.counts, fitted.fit.n)
    for entry in found:
        entry["names"] += [own.name for own in study.drivers if own.twins and own.variable in entry["names"]]
    return found


def _bars(study: Study) -> list[Interval]:
    """In the order of the drivers."""
    fitted = study.fitted
    columns, skip = fitted.inference(fitted.errors), int(fitted.fit.intercept)
    value, low, high = (columns[key][skip:] * fitted.scales for key in ("estimate", "ci_low", "ci_high"))
    order: list[int] = []
    for name in (name for driver in study.drivers for name in (driver.variable, *driver.twins)):
        known = [index for index in fitted.design.features_with.get(name, []) if np.isfinite(value[index])]
        order += sorted(known, key=lambda index: -round(abs(value[index]), 9))[: MOST_BARS // 2]
    names, shown = fitted.design.names, list(dict.fromkeys(order))[:MOST_BARS]
    return [Interval(name=names[i], value=value[i], low=low[i], high=high[i]) for i in shown]


def _composites(fitted: Fitted) -> list[Composite]:
    """The names that a column's label must be put into."""

    def pieces(feature: Feature, whole_term: bool) -> list[str]:
        if feature.kind == "log":
            return ["log(", feature.column, ")"]
        if feature.kind in ("power", "spline"):
            return ["", feature.column, feature.name.removeprefix(feature.column)]
        parts = [""]
        for factor in feature.factors:
            level = factor.level and not whole_term and fitted.plan.levels[factor.columns[0]][factor.level]
            parts += [factor.columns[0], f"[{level}]:" if level else ":"]
        return [*parts[:-1], parts[-1][:-1]]

    spec, built = (
        fitted.spec,
        [f for f in fitted.design.features if f.kind in ("log", "power", "spline", "level", "product")],
    )
    found = {feature.name: pieces(feature, False) for feature in built}
    found |= {feature.term: pieces(feature, True) for feature in built if feature.kind == "product"}
    found |= {spec.outcome: ["log(", spec.y, ")"]} if spec.logged else {}
    labelled = {name for name, about in fitted.schema.about.items() if "label" in about}
    return [Composite(name=name, pieces=parts) for name, parts in found.items() if labelled & set(parts[1::2])]


def _comparable(design: Design) -> dict[str, list[str]]:
    """The coefficients that mean the same in another fit with the same reference levels, each with those levels.

    A component's is not among them: its axis is fitted anew each time.
    """
    return {
        feature.name: [design.levels[factor.columns[0]][0] for factor in feature.factors if factor.kind == "level"]
        for feature in design.features
        if feature.kind != "score"
    }


def _curve(fitted: Fitted) -> Curve | None:
    """The fitted line and its band, where one column is all there is to draw it against."""
    fit, features, x = fitted.fit, fitted.design.features, fitted.sample.columns["x"]
    is_polynomial = len(fitted.design.members) == 1 and features[0].kind == "power" and len(features[0].factors) == 1
    if (
        fitted.solution.endless
        or fitted.spec.exposure
        or not (fitted.is_simple or (is_polynomial and not fitted.spec.differences))
    ):
        return None
    grid = np.linspace(x.min(), x.max(), 41)
    basis, predicted = fit.project(glm.padded(fit, np.array([grid ** len(feature.factors) for feature in features])))
    margin = ols.t_critical(fitted.df(fitted.errors)) * np.sqrt(
        np.maximum(np.sum(basis * (fitted.stated @ basis), axis=0), 0)
    )
    band = predicted + fit.center[-1] + np.outer([0, -1, 1], margin)
    y, low, high = fitted.family.mean(band).tolist()
    return Curve(name=features[0].name, x=grid.tolist(), y=y, low=low, high=high)


def _working(fitted: Fitted) -> Working:
    moments = fitted.moments
    return {
        "x": fitted.design.names[0],
        "mean": moments.mean.tolist(),
        "sd": moments.sd.tolist(),
        "variance": moments.covariance[0, 0],
        "covariance": moments.covariance[0, 1],
        "slope": fitted.fit.slopes[0],
        "intercept": fitted.fit.coefficients[0],
        "r": moments.correlation[0, 1],
    }


def qq(sample: Sample, n: int) -> Points | None:
    """The random rows give the middle of the plot. The ranks of the extremes are known exactly."""
    values = sample.columns["studentized"]
    order = np.array(sample.top(-values, len(values)), int)
    if len(order) < 3:
        return None
    ranks = np.arange(1.0, len(order) + 1)
    if n <= PLOTTED_ROWS:
        n = len(order)
    else:
        low, middle, high = np.split(order, [EXTREME_ROWS, -EXTREME_ROWS])
        middle, ends = middle[np.isin(middle, sample.random)], np.arange(1, EXTREME_ROWS + 1)
        inner = EXTREME_ROWS + 0.5 + (np.arange(len(middle)) + 0.5) * (n - 2 * EXTREME_ROWS) / len(middle)
        order, ranks = np.concatenate([low, middle, high]), np.concatenate([ends, inner, n - EXTREME_ROWS + ends])
    return {
        "x": diagnostics.normal_quantiles(ranks, n).tolist(),
        "y": values[order].tolist(),
        "who": sample.who(order.tolist()),
    }
