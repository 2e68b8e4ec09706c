"""The fit without its most influential row, or its few most influential ones."""

from dataclasses import dataclass, replace

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import checks, phrases, remedies
from mvreport.stages.regression.analysis import FEW_DF, SIGNIFICANT, Analysis
from mvreport.stages.regression.checks import Flaw
from mvreport.stages.regression.examining import ALPHA
from mvreport.stats import diagnostics

SUSPECT = 0.5  # Cook's distance
MOVED, MOVED_R_SQUARED = 0.3, 0.2
MOST_TOGETHER = 5  # rows that are left out at once
MINOR = 0.1  # a standardised β so small that the model does not rest on it


@dataclass(frozen=True)
class Without:
    flaw: Flaw  # only a note where the row turns out to be harmless
    rest: Analysis


def without_worst_row(analysis: Analysis, flaws: list[Flaw], context: Context) -> Steps[Without | None]:
    row = _suspect(analysis, flaws)
    if row is None or not (rest := (yield from _refit(analysis, [row], context))):
        return None
    [who] = analysis.sample.who([row])
    changed = _changed(analysis, rest)
    is_outlier = any(flaw.kind == "outliers" and flaw.rows == [who] for flaw in flaws)
    is_far = is_outlier or analysis.sample.columns["cooks_distance"][row] > checks.COOK
    flips_test = (analysis.f_test[1] < SIGNIFICANT) != (rest.f_test[1] < SIGNIFICANT)
    if _moves_fit(analysis, rest):
        decides = is_far or changed is not None or flips_test
    else:
        decides = is_far and changed is not None
    index = analysis.foremost if changed is None else changed
    values = {"who": who, **_with_and_without(analysis, rest, index)}
    if decides:
        finding = Finding("regression.row_decides", "warning", **values)
    elif "curved" in checks.cautions(analysis) - checks.cautions(rest):
        finding = Finding("regression.row_bends", "warning", **values)
    elif is_far or changed is not None:
        finding = Finding("regression.row_stands_out", "warning", **values)
    else:
        finding = Finding("regression.row_furthest", "note", **values)
    return Without(Flaw("row", finding, decides, index), rest)


def without_worst_few(analysis: Analysis, context: Context) -> Steps[Flaw | None]:
    """A few rows that pull the same way hide each other: the fit stays with them when only one is left out."""
    sample, fit, spec = analysis.sample, analysis.fit, analysis.spec
    if analysis.yes_no or spec.weights or spec.differences:
        return None
    cooks, residual = sample.columns["cooks_distance"], sample.columns["residual"]
    pulling = [row for row in sample.top(cooks, min(MOST_TOGETHER, fit.df // 8)) if cooks[row] > 4 / fit.n]
    rows = [row for row in pulling if residual[row] * residual[pulling[0]] > 0]
    while len(rows) > 1 and (rest := (yield from _refit(analysis, rows, context))):
        outlying = _outliers_from(rest, analysis, rows)
        if outlying == rows:
            return _deciding_few(analysis, rest, rows)
        rows = outlying
    return None


def _outliers_from(rest: Analysis, analysis: Analysis, rows: list[int]) -> list[int]:
    """Those of the rows that the fit without them could not have given by chance."""
    if (x := analysis.sampled_x) is None:
        return []
    basis, predicted = rest.fit.project(x[:, rows])
    errors = np.abs(analysis.sample.columns["y"][rows] - rest.fit.center[-1] - predicted)
    spreads = rest.fit.residual_sd * np.sqrt(1 + np.sum(basis**2, axis=0))
    limit = diagnostics.outlier_limit(analysis.fit, ALPHA)
    return [row for row, error, spread in zip(rows, errors, spreads, strict=True) if error > limit * spread]


def _deciding_few(analysis: Analysis, rest: Analysis, rows: list[int]) -> Flaw | None:
    index = _changed(analysis, rest)
    if index is None or "curved" in checks.cautions(rest):
        return None
    values = {"who": analysis.sample.who(rows), "count": len(rows), **_with_and_without(analysis, rest, index)}
    return Flaw("few", Finding("regression.rows_decide", "warning", **values), True, index)


def _refit(analysis: Analysis, rows: list[int], context: Context) -> Steps[Analysis | None]:
    """Without these rows of the sample. None where the coefficients could not be compared."""
    without = tuple(analysis.sample.columns["lottery"][rows].tolist())
    rest = yield from remedies.attempt(replace(analysis.spec, without=without, check_by=()), context)
    return rest if rest and rest.design.names == analysis.design.names and not rest.solution.endless else None


def _moves_fit(analysis: Analysis, rest: Analysis) -> bool:
    return not analysis.spec.is_logistic and abs(rest.fit.r_squared - analysis.fit.r_squared) > MOVED_R_SQUARED


def _with_and_without(analysis: Analysis, rest: Analysis, index: int) -> dict[str, object]:
    values = {
        "term": analysis.design.names[index],
        "slope": analysis.slopes[index].estimate,
        "without": rest.slopes[index].estimate,
        "subject": phrases.subject(analysis, index),
        "before": phrases.figure(analysis, index),
        "after": phrases.figure(rest, index),
        "fit_before": phrases.fit_figure(analysis),
        "fit_after": phrases.fit_figure(rest),
        "moved": MOVED,
        "moved_fit": MOVED_R_SQUARED,
    }
    if analysis.spec.is_logistic:
        return values
    return values | {"r_squared": analysis.fit.r_squared, "r_squared_without": rest.fit.r_squared}


def _suspect(analysis: Analysis, flaws: list[Flaw]) -> int | None:
    """The most influential row, or else the one outlier, if either is far enough out to be worth a second fit."""
    sample, fit = analysis.sample, analysis.fit
    cooks, errors = sample.columns["cooks_distance"], np.abs(sample.columns["studentized"])
    pulling, outlying = sample.top(cooks, 1), sample.top(errors, 1)
    if analysis.spec.differences or not pulling or not outlying:  # a row is in two differences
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
    is_alone = not analysis.yes_no and not any(flaw.kind in checks.SHAPE for flaw in flaws)
    return outlying[0] if has_rows and is_alone and errors[outlying[0]] > limit else None


def _changed(analysis: Analysis, rest: Analysis) -> int | None:
    """A coefficient that matters with the rows or without them, and that they move by much and by over its error."""
    for index in rest.ranked_features:
        before, after = analysis.slopes[index], rest.slopes[index]
        matters = any(own.is_clear and not abs(own.beta) < MINOR for own in (before, after))
        if matters and before.is_far_from(after.estimate, min(before.std_error, after.std_error), MOVED):
            return index
    return None
