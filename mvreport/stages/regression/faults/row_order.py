"""Faults that show in the order of the rows: a trend that two columns share, and a run of rows that lies apart."""

from dataclasses import dataclass
from functools import partial

import numpy as np

from mvreport.core.engine import Tally
from mvreport.core.message import Finding, Person
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import phrases
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.faults import checks, remedies
from mvreport.stages.regression.faults.checks import SMOOTH
from mvreport.stages.regression.faults.flaw import Flaw
from mvreport.stages.regression.faults.influence import MOVED
from mvreport.stages.regression.faults.remedies import Remedy
from mvreport.stages.regression.fitting.fitted import FEW_DF, Fitted
from mvreport.stages.regression.fitting.rows import Observed, Reader
from mvreport.stages.scan import Scan
from mvreport.stats import diagnostics, ols, structure
from mvreport.stats.moments import Moments

RUN_SHARE, PLAIN_RUN_SHARE = 0.25, 0.75  # of the residual variation
MOST_SEARCHED_ROWS = 10_000


def _has_order(fitted: Fitted) -> bool:
    spec = fitted.spec
    is_plain = spec.family.is_least_squares and not (spec.differences or spec.weights or fitted.yes_no)
    return is_plain and fitted.schema.ordered and fitted.fit.df >= FEW_DF


def shared_trend(fitted: Fitted, context: Context) -> Steps[tuple[Flaw, Remedy] | None]:
    """Two columns that both drift along the rows have a slope between them, whether or not they are related."""
    walk = fitted.examined.walk
    if not walk or not _has_order(fitted) or checks.is_outcome_rough(fitted, walk):
        return None
    # Sorting by the outcome makes a good predictor drift too, but then leaves little in the residuals.
    turns = fitted.examined.rises, fitted.examined.falls
    if min(turns) < 0.1 * sum(turns) and checks.serial_correlation(fitted.checks) < 0.5:
        return None
    remedy = yield from remedies.tried(remedies.differenced(fitted), context)
    if not remedy or remedy.fitted.is_exact:
        return None
    flaws = (_trend_in(fitted, remedy.fitted, index) for index in fitted.ranked_features)
    return next(((flaw, remedy) for flaw in flaws if flaw), None)


def _trend_in(fitted: Fitted, changes: Fitted, index: int) -> Flaw | None:
    name = fitted.design.names[index]
    if index not in fitted.design.straight or not fitted.stands_alone(index) or name not in changes.design.names:
        return None
    position = changes.design.names.index(name)
    before, after = fitted.slopes[index], changes.slopes[position]
    mean_squared_step = after.sd**2 + changes.moments.mean[position] ** 2
    if not before.is_clear or 1 - mean_squared_step / (2 * before.sd**2) < SMOOTH:
        return None
    chance = ols.t_critical(changes.fit.df, 1 - ALPHA) * after.std_error
    if after.estimate / before.estimate >= 0.5 or abs(after.estimate - before.estimate) <= chance:
        return None
    values = {"y": fitted.spec.outcome, "x": name, "slope": before.estimate, "changes": after.estimate}
    finding = Finding("regression.shared_trend", "warning", alpha=ALPHA, smooth=SMOOTH, **values)
    return Flaw("trend", finding, fitted.is_main(index, after.estimate), index)


@dataclass
class _Rows(Tally):
    values: list[np.ndarray]  # of each block: the predictors, and last the outcome
    who: list[str]


def _rows(reader: Reader, scan: Scan) -> _Rows:
    block = Observed(reader, scan)
    return _Rows([np.vstack([block.x, block.y])], scan.rows.who(block.kept.index).to_pylist())


def run_apart(fitted: Fitted) -> Steps[Flaw | None]:
    """A change of level, or a spell of odd values. Such rows hide each other from the check for outliers."""
    fit = fitted.fit
    is_sorted_by_outcome = not (fitted.examined.rises and fitted.examined.falls)
    if not _has_order(fitted) or not fit.intercept or is_sorted_by_outcome:
        return None
    if fit.n > MOST_SEARCHED_ROWS or len(fit.slopes) > remedies.MOST_FEATURES:
        return None
    rows: _Rows = yield partial(_rows, fitted.reader)
    values = np.hstack(rows.values)
    x, y = values[:-1], values[-1]
    basis, predicted = fit.project(x)
    run = structure.best_run(basis, y - fit.center[-1] - predicted)
    inside = np.zeros(fit.n)
    inside[run] = 1
    with_run = np.vstack([x, inside])
    try:
        refit = ols.fit(Moments.of(np.vstack([with_run, y])), True)
    except (FloatingPointError, np.linalg.LinAlgError):
        return None
    return _run_flaw(fitted, refit, run, rows.who) if _is_real(fitted, refit, run, with_run, y) else None


def _is_real(fitted: Fitted, refit: ols.Fit, run: slice, x: np.ndarray, y: np.ndarray) -> bool:
    """A curve or a slow drift also has a best run. But that starts gradually, and leaves a pattern behind."""
    n, shift, share = refit.n, refit.slopes[-1], 1 - refit.sse / fitted.fit.sse
    if share < max(RUN_SHARE, fitted.checks["curvature_r_squared"]):
        return False
    figures, sums = diagnostics.examine(refit, x, y, None, fitted.design.straight, np.inf)
    residual = figures["residual"]
    jumps = [shift + residual[run.start] - residual[run.start - 1]]
    if run.stop < n:
        jumps.append(shift + residual[run.stop - 1] - residual[run.stop])
    if min(jump / shift for jump in jumps) < 0.5:
        return False
    if share >= PLAIN_RUN_SHARE:
        return True
    left = diagnostics.checks(refit, sums, [fitted.design.names[i] for i in fitted.design.straight])
    if checks.is_curved(left) or checks.serial_correlation(left) > checks.SERIAL:
        return False
    runs_tried = n * n / 2
    return ols.inference(refit.coefficients, refit.covariance, refit.df)["p"][-1] * runs_tried < ALPHA


def _run_flaw(fitted: Fitted, refit: ols.Fit, run: slice, who: list[str]) -> Flaw:
    def is_moved(index: int) -> bool:
        before, after = fitted.slopes[index], refit.slopes[index]
        return before.is_clear and fitted.is_main(index, after) and before.is_far_from(after, before.std_error, MOVED)

    moved = next(filter(is_moved, fitted.ranked_features), None)
    index = fitted.foremost if moved is None else moved
    shift, unit = refit.slopes[-1], "" if fitted.spec.logged else phrases.unit(fitted, fitted.spec.y)
    finding = Finding(
        "regression.run_to_end" if run.stop == refit.n else "regression.run",
        "warning",
        y=fitted.spec.outcome,
        first=Person(who[run.start]),
        last=Person(who[run.stop - 1]),
        count=run.stop - run.start,
        size=abs(shift),
        unit=unit,
        more=phrases.comparative(fitted, fitted.spec.y, shift),
        share=1 - refit.sse / fitted.fit.sse,
        subject=phrases.subject(fitted, index),
        before=phrases.figure(fitted, index),
        after=phrases.figure(fitted, index, refit.slopes[index]),
        least=RUN_SHARE,
        plain=PLAIN_RUN_SHARE,
    )
    return Flaw("run", finding, moved is not None, moved)
