"""What is stored of the answer: drivers.csv, refits.csv, and the numbers behind each driver's chart."""

import numpy as np

from mvreport.document.plots import Curve, Interval
from mvreport.stages.regression.answer import phrases, refits
from mvreport.stages.regression.answer.readings import LEAST_ROWS, Reading
from mvreport.stages.regression.answer.study import Study
from mvreport.stages.regression.records import DriverChart
from mvreport.stats import glm
from mvreport.store.tables import Sheet

MOST_BANDS, MOST_LEVELS = 10, 12
_SMOOTH = 11  # points that draw a line with no sharp bend


def _compared(reading: Reading) -> dict[str, str | float]:
    """A copy without data withholds a row by the rare level that it names here."""
    fitted, contrast = reading.fitted, reading.compared.contrast
    ends = {"low": contrast.low, "high": contrast.high}
    return {key: phrases.shown(fitted, reading.variable, value) for key, value in ends.items()}


def drivers(study: Study) -> Sheet:
    rows = []
    for driver in study.drivers:
        reading = study.readings[driver.variable]
        effect = reading.compared
        blank = np.nan if np.isnan(effect.difference.margin) else 0  # what separation leaves without an estimate
        figures = {"predicted_low": effect.at_low, "predicted_high": effect.at_high}
        figures |= {"difference": effect.difference.value, "ci_low": effect.difference.low}
        figures |= {"ci_high": effect.difference.high}
        rows.append(
            {"driver": driver.name, "share": driver.share, **_compared(reading)}
            | {key: figure + blank for key, figure in figures.items()}
        )
    return Sheet.from_records(rows)


def refitted(study: Study) -> Sheet:
    """A row for each refit, with the effect that it moves most, and one for each check that saw no sign."""
    columns = [
        "check",
        "columns",
        "driver",
        "low",
        "high",
        "difference",
        "refitted",
        "ci_low",
        "ci_high",
        "held_out",
        "result",
    ]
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
    return Sheet.of(**{key: [row.get(key) for row in rows] for key in columns})


def charts(study: Study) -> list[DriverChart]:
    readings = (
        [study.bent.get(name, study.readings[name]) for name in study.watched] if not study.fitted.is_separated else []
    )
    return [_by_level(own) if own.levels or own.is_two_valued else _along(own) for own in readings]


def _by_level(reading: Reading) -> DriverChart:
    """The commonest levels, from the highest prediction to the lowest."""
    predictor, name, found = reading.predictor, reading.variable, []
    commonest = np.argsort(-reading.rows_by_level, kind="stable")[:MOST_LEVELS].tolist() if reading.levels else []
    for value in [reading.levels[index] for index in commonest] or reading.quartiles:
        at = predictor.at({name: value})
        estimate, shown = predictor.estimate(at.value, at.gradient), phrases.shown(predictor.fitted, name, value)
        text = shown if isinstance(shown, str) else f"{shown:.12g}"
        if not np.isnan(estimate.margin):
            found.append(Interval(name=text, value=at.value, low=estimate.low, high=estimate.high))
    found.sort(key=lambda level: -float(f"{level['value']:.9g}"))
    return DriverChart(name=name, levels=found, curve=None, bands=[])


def _along(reading: Reading) -> DriverChart:
    """The prediction, and the observed mean in bands of about equally many rows."""
    predictor, name, values = reading.predictor, reading.variable, reading.values
    grid = (
        np.linspace(reading.grid[0], reading.grid[-1], _SMOOTH).tolist()
        if reading.shape == "step"
        else reading.grid.tolist()
    )
    estimates = [predictor.estimate(at.value, at.gradient) for at in (predictor.at({name: value}) for value in grid)]
    y, low, high = np.array([(own.value, own.low, own.high) for own in estimates]).T.tolist()
    count = int(np.clip(len(values) // LEAST_ROWS, 1, MOST_BANDS))
    band = np.searchsorted(reading.quantiles(*np.arange(1, count) / count), values)
    rows, bands = predictor.rows, []
    for own in (band == index for index in np.flatnonzero(np.bincount(band) >= LEAST_ROWS)):
        x, mean = (np.average(figures[own], weights=rows.sampling[own]) for figures in (values, rows.observed))
        bands.append([float(x), float(glm.exp(mean) if predictor.fitted.spec.logged else mean)])
    curve = None if np.isnan(low).any() else Curve(name=name, x=grid, y=y, low=low, high=high)
    return DriverChart(name=name, levels=[], curve=curve, bands=bands)
