"""`check_by`: groups that reverse or erase a slope, within which rows repeat, or that explain the residuals."""

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import phrases
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.faults.checks import FEW_CLUSTERS
from mvreport.stages.regression.faults.flaw import Flaw
from mvreport.stages.regression.faults.remedies import attempt, with_group
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stats import grouped, ols

VISIBLE_SHIFT = 0.05  # of a standardised coefficient
EXPLAINS = 0.13  # of the residual variance
TOO_NARROW = 1.2  # the clustered error over the stated one


def group_flaws(fitted: Fitted, context: Context) -> Steps[list[Flaw]]:
    found: list[tuple[float, Flaw]] = []
    for by, sums in fitted.examined.groups.items():
        within = grouped.within(fitted.fit, sums, 1.0 if not fitted.spec.family.is_least_squares else None)
        if by not in fitted.spec.check_by or not within or within.p >= ALPHA:
            continue
        shift = yield from _shift(fitted, by, within, context)
        other = None
        if by != fitted.spec.cluster_by:
            other = _repeats(fitted, by, within) or (None if shift else _explains(fitted, by, within))
        found += [(within.share, flaw) for flaw in (shift, other) if flaw]
    return [flaw for _, flaw in sorted(found, key=lambda pair: -round(pair[0], 9))]


def _explains(fitted: Fitted, by: str, within: grouped.Within) -> Flaw | None:
    if within.share < EXPLAINS:
        return None
    values = {"by": by, "y": fitted.spec.outcome, "share": within.share, "least": EXPLAINS, "alpha": ALPHA}
    return Flaw("explains", Finding("regression.explains", "warning", **values), group=by)


def _how(before: float, was_clear: bool, after: float, is_clear: bool) -> str | None:
    if is_clear and before * after < 0:
        return "reverses"
    if was_clear and (abs(after) < abs(before) / 2 or before * after < 0):
        return "shrinks" if is_clear else "vanishes"
    return "emerges" if is_clear and abs(before) < abs(after) / 2 else None


def _moved(fitted: Fitted, within: grouped.Within) -> list[int]:
    """The features whose slope within the groups differs from the model's, visibly and beyond chance (Hausman)."""
    fit = fitted.fit
    variance = 1.0 if not fitted.spec.family.is_least_squares else fit.residual_sd**2 * (1 - within.share)
    own_variances = np.sum(fit.root[int(fit.intercept) :] ** 2, axis=1) * variance
    chance = ols.t_critical(within.df, 1 - ALPHA) * np.sqrt(np.maximum(within.errors**2 - own_variances, 0))
    moved = np.abs(within.slopes - fit.slopes)
    alone = filter(fitted.stands_alone, fitted.ranked_features)
    return [i for i in alone if moved[i] > max(chance[i], VISIBLE_SHIFT / fitted.slopes[i].scale)]


def _shift(fitted: Fitted, by: str, within: grouped.Within, context: Context) -> Steps[Flaw | None]:
    """The most important coefficient that is another thing altogether among rows of the same group."""
    spec, design, index = fitted.spec, fitted.design, _moved(fitted, within)
    # Under maximum likelihood the sums give only a first step, so it is fitted again.
    refit = (
        (yield from attempt(with_group(fitted, by).spec, context))
        if index and not spec.family.is_least_squares
        else None
    )
    for i in index:
        slope, name = fitted.slopes[i], design.names[i]
        if spec.family.is_least_squares:
            before, after = slope.estimate, within.slopes[i]
            is_clear = abs(after) > ols.t_critical(within.df) * within.errors[i]
            figure = phrases.figure(fitted, i, after)
        elif refit and name in refit.design.names:
            other = refit.slopes[position := refit.design.names.index(name)]
            before, after = (own.marginal if fitted.yes_no else own.estimate for own in (slope, other))
            is_clear = other.is_clear
            figure = phrases.figure(refit, position)
        else:
            continue
        if how := _how(before, slope.is_clear, after, is_clear):
            values = {"by": by, "term": name, "overall": before, "within": after, "alpha": ALPHA}
            values |= {"subject": phrases.subject(fitted, i), "before": phrases.figure(fitted, i), "after": figure}
            is_main = fitted.is_main(i, within.slopes[i])
            return Flaw("group", Finding(f"regression.within_{how}", "warning", **values), is_main, i, by)
    return None


def _repeats(fitted: Fitted, by: str, within: grouped.Within) -> Flaw | None:
    """Many groups, or groups that a predictor only differs between, are units that were measured again and again."""
    count = fitted.examined.groups[by].count
    if fitted.spec.cluster_by or count < (3 if np.isnan(within.slopes).any() else FEW_CLUSTERS):
        return None
    pairs = zip(fitted.clustered_by(by).slopes, fitted.slopes, strict=True)
    ratios = [wide.std_error / stated.std_error for wide, stated in pairs]
    widest = int(np.argmax(np.round(ratios, 9)))
    if ratios[widest] < TOO_NARROW:
        return None
    subject = phrases.subject(fitted, widest)
    values = {"by": by, "count": count, "subject": subject, "ratio": ratios[widest], "least": TOO_NARROW}
    return Flaw("repeats", Finding("regression.repeats", "warning", alpha=ALPHA, **values), False, widest, by)
