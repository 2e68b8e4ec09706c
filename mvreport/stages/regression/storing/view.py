"""The numbers behind a regression's charts, and what else its section needs."""

import numpy as np

from mvreport.document.plots import Curve, Interval
from mvreport.stages.regression.answer import phrases
from mvreport.stages.regression.answer.readings import LEAST_ROWS, Reading
from mvreport.stages.regression.answer.study import Study
from mvreport.stages.regression.fitting import rare_levels
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.records import Basis, DriverChart, Support, View, Working
from mvreport.stages.scan import EXTREME_ROWS, PLOTTED_ROWS, Points, Sample
from mvreport.stats import diagnostics, glm, ols

MOST_BANDS, MOST_LEVELS = 10, 12
_SMOOTH = 11  # points that draw a line with no sharp bend


def view(study: Study) -> View:
    fitted = study.fitted
    spec, design = fitted.spec, fitted.design
    is_trend = design.dates and not spec.differences
    has_working = fitted.is_simple and spec.intercept and fitted.family.is_least_squares and not is_trend
    return View(
        intercept=fitted.shows_intercept,
        weighted=bool(spec.weights or spec.sampling),
        is_chance=fitted.style == "chance",
        curve=_curve(fitted),
        drivers=_charts(study),
        comparable=_comparable(design),
        support=_support(study),
        working=_working(fitted) if has_working else None,
        dates=list(design.dates),
        basis=Basis(column=spec.y, differences=spec.differences),
    )


def _support(study: Study) -> list[Support]:
    """A group of near-duplicates rests on as few rows as the variable through which it is told."""
    fitted = study.fitted
    assert fitted.examined.counts
    found = rare_levels.support(fitted.design, fitted.examined.counts, fitted.fit.n)
    for entry in found:
        entry["names"] += [own.name for own in study.drivers if own.twins and own.variable in entry["names"]]
    return found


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
    """The fitted line and its band, where one number is the only predictor."""
    if fitted.solution.endless or fitted.spec.exposure or not fitted.is_simple:
        return None
    fit, x = fitted.fit, fitted.sample.columns["x"]
    grid = np.linspace(x.min(), x.max(), 41)
    basis, predicted = fit.project(glm.padded(fit, grid[None]))
    error = np.sqrt(np.maximum(np.sum(basis * (fitted.stated @ basis), axis=0), 0))
    band = predicted + fit.center[-1] + np.outer([0, -1, 1], ols.t_critical(fitted.df(fitted.errors)) * error)
    y, low, high = fitted.family.mean(band).tolist()
    return Curve(name=fitted.design.names[0], x=grid.tolist(), y=y, low=low, high=high)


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


def _charts(study: Study) -> list[DriverChart]:
    readings = (
        [study.bent.get(name, study.readings[name]) for name in study.watched] if not study.fitted.is_separated else []
    )
    return [_by_level(own) if own.levels or own.is_two_valued else _along(own) for own in readings]


def _by_level(reading: Reading) -> DriverChart:
    """The commonest levels, from the highest prediction to the lowest."""
    name, found = reading.variable, []
    commonest = np.argsort(-reading.rows_by_level, kind="stable")[:MOST_LEVELS].tolist() if reading.levels else []
    for value in [reading.levels[index] for index in commonest] or reading.quartiles:
        estimate, shown = reading.predicted(value), phrases.shown(reading.fitted, name, value)
        text = shown if isinstance(shown, str) else f"{shown:.12g}"
        if not np.isnan(estimate.margin):
            found.append(Interval(name=text, value=estimate.value, low=estimate.low, high=estimate.high))
    found.sort(key=lambda level: -float(f"{level['value']:.9g}"))
    return DriverChart(name=name, levels=found, curve=None, bands=[])


def _along(reading: Reading) -> DriverChart:
    """The prediction. In bands of about equally many rows, a point lies as far off it as those rows lie off theirs."""
    predictor, name, values, ends = reading.predictor, reading.variable, reading.values, reading.grid[[0, -1]]
    grid = (np.linspace(ends[0], ends[1], _SMOOTH) if reading.shape == "step" else reading.grid).tolist()
    y, low, high = np.array([(own.value, own.low, own.high) for own in map(reading.predicted, grid)]).T.tolist()
    count = int(np.clip(len(values) // LEAST_ROWS, 1, MOST_BANDS))
    band = np.searchsorted(reading.quantiles(*np.arange(1, count) / count), values)
    residuals, bands = predictor.residuals, []
    for own in (band == index for index in np.flatnonzero(np.bincount(band) >= LEAST_ROWS)):
        x, off = (float(np.average(each[own], weights=predictor.rows.sampling[own])) for each in (values, residuals))
        at = reading.predicted(x).value
        bands.append([x, at * float(glm.exp(off)) if reading.fitted.spec.logged else at + off])
    curve = None if np.isnan(low).any() else Curve(name=name, x=grid, y=y, low=low, high=high)
    return DriverChart(name=name, levels=[], curve=curve, bands=bands)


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
