"""The fit without its most influential row, and the fit to the changes between rows: two ways to find a false slope."""

from dataclasses import dataclass, replace

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import checks, phrases, remedies
from mvreport.stages.regression.analysis import SIGNIFICANT, Analysis
from mvreport.stages.regression.checks import Flaw
from mvreport.stages.regression.examining import ALPHA
from mvreport.stages.regression.remedies import Remedy
from mvreport.stats import diagnostics, ols

SUSPECT = 0.5  # Cook's distance
MOVED, MOVED_R_SQUARED = 0.3, 0.2
MINOR = 0.1  # a standardised β so small that the model does not rest on it
SMOOTH = 0.75  # the correlation of a column with its own value one row before


@dataclass(frozen=True)
class Without:
    who: str
    flaw: Flaw  # only a note where the row turns out to be harmless
    rest: Analysis


def without_worst_row(analysis: Analysis, flaws: list[Flaw], context: Context) -> Steps[Without | None]:
    if (row := _suspect(analysis, flaws)) is None:
        return None
    rows = analysis.sample.columns
    spec = replace(analysis.spec, without=float(rows["lottery"][row]), check_by=())
    rest = yield from remedies.attempt(spec, context)
    if not rest or rest.design.names != analysis.design.names or rest.solution.endless:
        return None
    changed = _changed_by_row(analysis, rest)
    index = analysis.clearest(analysis.ranked[0]) if changed is None else changed
    is_outlier = any(flaw.kind == "outliers" and flaw.rows == analysis.sample.who([row]) for flaw in flaws)
    moves_fit = not analysis.spec.is_logistic and abs(rest.fit.r_squared - analysis.fit.r_squared) > MOVED_R_SQUARED
    bends = "curved" in checks.cautions(analysis) - checks.cautions(rest)
    is_far = is_outlier or rows["cooks_distance"][row] > checks.COOK
    flips = (analysis.f_test[1] < SIGNIFICANT) != (rest.f_test[1] < SIGNIFICANT)
    decides = (changed is not None and (is_far or moves_fit)) or (moves_fit and (is_far or flips))
    who = analysis.sample.who([row])[0]
    values: dict[str, object] = {"who": who, "term": analysis.design.names[index]}
    values |= {"slope": analysis.slopes[index].estimate, "without": rest.slopes[index].estimate}
    values |= {"subject": phrases.subject(analysis, index), "moved": MOVED, "moved_fit": MOVED_R_SQUARED}
    values |= {"before": phrases.figure(analysis, index), "after": phrases.figure(rest, index)}
    values |= {"fit_before": phrases.fit_figure(analysis), "fit_after": phrases.fit_figure(rest)}
    if not analysis.spec.is_logistic:
        values |= {"r_squared": analysis.fit.r_squared, "r_squared_without": rest.fit.r_squared}
    key = "decides" if decides else "bends" if bends else "stands_out" if is_far else "furthest"
    finding = Finding(f"regression.row_{key}", "note" if key == "furthest" else "warning", **values)
    return Without(who, Flaw("row", finding, decides, index), rest)


def _suspect(analysis: Analysis, flaws: list[Flaw]) -> int | None:
    """The most influential row, or else the one outlier, if either is far enough out to be worth a second fit."""
    sample, fit = analysis.sample, analysis.fit
    cooks, errors = sample.columns["cooks_distance"], np.abs(sample.columns["studentized"])
    pulling, outlying = sample.top(cooks, 1), sample.top(errors, 1)
    if analysis.spec.differences or not pulling or not outlying:  # a row is in two differences
        return None
    has_rows = fit.df >= checks.FEW_DF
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


def _changed_by_row(analysis: Analysis, rest: Analysis) -> int | None:
    """A coefficient that matters with the row or without it, and that the row moves by much and by over its error."""
    for index in (index for term in rest.ranked for index in term.members):
        before, after = analysis.slopes[index], rest.slopes[index]
        moved, size = abs(before.estimate - after.estimate), max(abs(before.estimate), abs(after.estimate))
        matters = any(own.is_clear and not abs(own.beta) < MINOR for own in (before, after))
        if matters and moved > max(MOVED * size, min(before.std_error, after.std_error)):
            return index
    return None


def shared_trend(analysis: Analysis, context: Context) -> Steps[tuple[Flaw, Remedy] | None]:
    """Two columns that both drift along the rows have a slope between them, whether or not they are related."""
    spec, design, walk = analysis.spec, analysis.design, analysis.examined.walk
    if not walk or not analysis.schema.ordered or spec.differences or spec.weights or analysis.yes_no:
        return None
    variances, turns = analysis.moments.sd**2, (analysis.examined.rises, analysis.examined.falls)
    if analysis.fit.df < checks.FEW_DF or checks.smoothness(walk, variances[-1], analysis.fit.n) < SMOOTH:
        return None
    # Sorting by the outcome makes a good predictor drift too, but then leaves little in the residuals.
    if min(turns) < 0.1 * sum(turns) and checks.serial_correlation(analysis) < 0.5:
        return None
    remedy = yield from remedies.tried(remedies.differenced(analysis), context)
    if not remedy or (changes := remedy.analysis).is_exact:
        return None
    for index in (index for term in analysis.ranked for index in term.members):
        name = design.names[index]
        if index not in design.straight or not design.stands_alone(index) or name not in changes.design.names:
            continue
        position = changes.design.names.index(name)
        before, after, step = analysis.slopes[index], changes.slopes[position], changes.moments.mean[position]
        is_smooth = 1 - (after.sd**2 + step**2) / (2 * variances[index]) >= SMOOTH
        chance = ols.t_critical(changes.fit.df, 1 - ALPHA) * after.std_error
        if (
            is_smooth
            and before.is_clear
            and after.estimate / before.estimate < 0.5
            and abs(after.estimate - before.estimate) > chance
        ):
            values = {"y": spec.y, "x": name, "slope": before.estimate, "changes": after.estimate, "smooth": SMOOTH}
            return Flaw(
                "trend", Finding("regression.shared_trend", "warning", alpha=ALPHA, **values), True, index
            ), remedy
    return None
