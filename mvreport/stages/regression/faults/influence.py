"""The fit without its most influential row, or its few most influential ones."""

from dataclasses import dataclass, replace

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import phrases
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.faults import checks, remedies
from mvreport.stages.regression.faults.flaw import SHAPE, Flaw
from mvreport.stages.regression.fitting.estimates import SIGNIFICANT
from mvreport.stages.regression.fitting.fitted import FEW_DF, Fitted
from mvreport.stats import diagnostics

SUSPECT = 0.5  # Cook's distance
MOVED, MOVED_R_SQUARED = 0.3, 0.2
MOST_TOGETHER = 5  # rows that are left out at once
MINOR = 0.1  # a standardised β so small that the model does not rest on it
MAJOR = 0.2  # a row that moves only a smaller one calls for care, and leaves the model standing


@dataclass(frozen=True)
class Without:
    flaw: Flaw  # only a note where the row turns out to be harmless
    rest: Fitted


def without_worst_row(fitted: Fitted, flaws: list[Flaw], context: Context) -> Steps[Without | None]:
    row = _suspect(fitted, flaws)
    if row is None or not (rest := (yield from _refit(fitted, [row], context))):
        return None
    [who] = fitted.sample.who([row])
    changed = _changed(fitted, rest)
    is_outlier = any(flaw.kind == "outliers" and flaw.rows == [who] for flaw in flaws)
    is_far = is_outlier or fitted.sample.columns["cooks_distance"][row] > checks.COOK
    flips_test = (fitted.f_test[1] < SIGNIFICANT) != (rest.f_test[1] < SIGNIFICANT)
    if _moves_fit(fitted, rest):
        decides = is_far or changed is not None or flips_test
    else:
        decides = is_far and changed is not None and _is_major(fitted, rest, changed)
    index = fitted.foremost if changed is None else changed
    values = {"who": who, **_with_and_without(fitted, rest, index)}
    if decides:
        finding = Finding("regression.row_decides", "warning", **values)
    elif "curved" in checks.cautions(fitted) - checks.cautions(rest):
        finding = Finding("regression.row_bends", "warning", **values)
    elif is_far or changed is not None:
        finding = Finding("regression.row_stands_out", "warning", **values)
    else:
        finding = Finding("regression.row_furthest", "note", **values)
    return Without(Flaw("row", finding, decides, index), rest)


def without_worst_few(fitted: Fitted, context: Context) -> Steps[Flaw | None]:
    """A few rows that pull the same way hide each other: the fit stays with them when only one is left out."""
    sample, fit, spec = fitted.sample, fitted.fit, fitted.spec
    if fitted.yes_no or not spec.family.is_least_squares or spec.weights or spec.differences:
        return None
    cooks, residual = sample.columns["cooks_distance"], sample.columns["residual"]
    pulling = [row for row in sample.top(cooks, min(MOST_TOGETHER, fit.df // 8)) if cooks[row] > 4 / fit.n]
    rows = [row for row in pulling if residual[row] * residual[pulling[0]] > 0]
    while len(rows) > 1 and (rest := (yield from _refit(fitted, rows, context))):
        outlying = _outliers_from(rest, fitted, rows)
        if outlying == rows:
            return _deciding_few(fitted, rest, rows)
        rows = outlying
    return None


def _outliers_from(rest: Fitted, fitted: Fitted, rows: list[int]) -> list[int]:
    """Those of the rows that the fit without them could not have given by chance."""
    if (x := fitted.sampled_x) is None:
        return []
    basis, predicted = rest.fit.project(x[:, rows])
    errors = np.abs(fitted.sample.columns["y"][rows] - rest.fit.center[-1] - predicted)
    spreads = rest.fit.residual_sd * np.sqrt(1 + np.sum(basis**2, axis=0))
    limit = diagnostics.outlier_limit(fitted.fit, ALPHA)
    return [row for row, error, spread in zip(rows, errors, spreads, strict=True) if error > limit * spread]


def _deciding_few(fitted: Fitted, rest: Fitted, rows: list[int]) -> Flaw | None:
    index = _changed(fitted, rest)
    if index is None or "curved" in checks.cautions(rest):
        return None
    values = {"who": fitted.sample.who(rows), "count": len(rows), **_with_and_without(fitted, rest, index)}
    return Flaw("few", Finding("regression.rows_decide", "warning", **values), True, index)


def _refit(fitted: Fitted, rows: list[int], context: Context) -> Steps[Fitted | None]:
    """Without these rows of the sample. None where the coefficients could not be compared."""
    without = tuple(fitted.sample.columns["lottery"][rows].tolist())
    rest = yield from remedies.attempt(replace(fitted.spec, without=without, check_by=()), context)
    return rest if rest and rest.design.names == fitted.design.names and not rest.solution.endless else None


def _moves_fit(fitted: Fitted, rest: Fitted) -> bool:
    return fitted.spec.family.is_least_squares and abs(rest.fit.r_squared - fitted.fit.r_squared) > MOVED_R_SQUARED


def _is_major(fitted: Fitted, rest: Fitted, index: int) -> bool:
    return any(not abs(own.slopes[index].beta) < MAJOR for own in (fitted, rest))


def _with_and_without(fitted: Fitted, rest: Fitted, index: int) -> dict[str, object]:
    values = {
        "term": fitted.design.names[index],
        "slope": fitted.slopes[index].estimate,
        "without": rest.slopes[index].estimate,
        "subject": phrases.subject(fitted, index),
        "before": phrases.figure(fitted, index),
        "after": phrases.figure(rest, index),
        "fit_before": phrases.fit_figure(fitted),
        "fit_after": phrases.fit_figure(rest),
        "moved": MOVED,
        "moved_fit": MOVED_R_SQUARED,
    }
    if not fitted.spec.family.is_least_squares:
        return values
    return values | {"r_squared": fitted.fit.r_squared, "r_squared_without": rest.fit.r_squared}


def _suspect(fitted: Fitted, flaws: list[Flaw]) -> int | None:
    """The most influential row, or else the one outlier, if either is far enough out to be worth a second fit."""
    sample, fit = fitted.sample, fitted.fit
    cooks, errors = sample.columns["cooks_distance"], np.abs(sample.columns["studentized"])
    pulling, outlying = sample.top(cooks, 1), sample.top(errors, 1)
    if fitted.spec.differences or not pulling or not outlying:  # a row is in two differences
        return None
    has_rows = fit.df >= FEW_DF
    keys = {flaw.finding.key for flaw in flaws}
    if cooks[pulling[0]] > checks.COOK and (has_rows or "regression.lever" in keys):
        return pulling[0]
    if "regression.outlier" in keys:
        return outlying[0]
    if has_rows and cooks[pulling[0]] > SUSPECT:
        return pulling[0]
    limit = max(diagnostics.outlier_limit(fit, SIGNIFICANT), np.sqrt(checks.OUTLIER_SHARE * fit.df))
    is_alone = fitted.family.is_least_squares and not fitted.yes_no and not any(flaw.kind in SHAPE for flaw in flaws)
    return outlying[0] if has_rows and is_alone and errors[outlying[0]] > limit else None


def _changed(fitted: Fitted, rest: Fitted) -> int | None:
    """A coefficient that matters with the rows or without them, and that they move by much and by over its error."""
    for index in rest.ranked_features:
        before, after = fitted.slopes[index], rest.slopes[index]
        matters = any(own.is_clear and not abs(own.beta) < MINOR for own in (before, after))
        if matters and before.is_far_from(after.estimate, min(before.std_error, after.std_error), MOVED):
            return index
    return None
