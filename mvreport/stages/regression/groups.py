"""`check_by`: groups that reverse or erase a slope, within which rows repeat, or that explain the residuals."""

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import phrases
from mvreport.stages.regression.analysis import Analysis
from mvreport.stages.regression.checks import FEW_CLUSTERS, Flaw
from mvreport.stages.regression.examining import ALPHA
from mvreport.stages.regression.remedies import attempt, with_group
from mvreport.stats import grouped, ols

VISIBLE_SHIFT = 0.05  # of a standardised coefficient
EXPLAINS = 0.13  # of the residual variance
TOO_NARROW = 1.2  # the clustered error over the stated one


def group_flaws(analysis: Analysis, context: Context) -> Steps[list[Flaw]]:
    found: list[tuple[float, Flaw]] = []
    for by, sums in analysis.examined.groups.items():
        within = grouped.within(analysis.fit, sums, 1.0 if analysis.spec.is_logistic else None)
        if by not in analysis.spec.check_by or not within or within.p >= ALPHA:
            continue
        shift = yield from _shift(analysis, by, within, context)
        others = None if by == analysis.spec.cluster_by else _repeats(analysis, by, within)
        if not shift and not others and by != analysis.spec.cluster_by and within.share >= EXPLAINS:
            values = {"by": by, "y": analysis.spec.outcome, "share": within.share, "least": EXPLAINS, "alpha": ALPHA}
            others = Flaw("explains", Finding("regression.explains", "warning", **values), group=by)
        found += [(within.share, flaw) for flaw in (shift, others) if flaw]
    return [flaw for _, flaw in sorted(found, key=lambda pair: -round(pair[0], 9))]


def _how(before: float, was_clear: bool, after: float, is_clear: bool) -> str | None:
    if is_clear and before * after < 0:
        return "reverses"
    if was_clear and (abs(after) < abs(before) / 2 or before * after < 0):
        return "shrinks" if is_clear else "vanishes"
    return "emerges" if is_clear and abs(before) < abs(after) / 2 else None


def _shift(analysis: Analysis, by: str, within: grouped.Within, context: Context) -> Steps[Flaw | None]:
    """The most important coefficient that is another thing altogether among rows of the same group."""
    spec, design = analysis.spec, analysis.design
    variance = 1.0 if spec.is_logistic else analysis.fit.residual_sd**2 * (1 - within.share)
    plain = np.sum(analysis.fit.root[int(spec.intercept) :] ** 2, axis=1) * variance
    chance = ols.t_critical(within.df, 1 - ALPHA) * np.sqrt(np.maximum(within.errors**2 - plain, 0))
    moved = np.abs(within.slopes - analysis.fit.slopes)
    index = [
        i
        for i in analysis.ranked_features
        if analysis.stands_alone(i) and moved[i] > max(chance[i], VISIBLE_SHIFT / analysis.slopes[i].scale)
    ]
    # For a logistic model the sums give only a first step, so it is fitted again.
    refit = (yield from attempt(with_group(analysis, by), context)) if index and spec.is_logistic else None
    for i in index:
        slope, name = analysis.slopes[i], design.names[i]
        if not spec.is_logistic:
            before, after = slope.estimate, within.slopes[i]
            is_clear = abs(after) > ols.t_critical(within.df) * within.errors[i]
            figure = phrases.figure(analysis, i, after)
        elif refit and name in refit.design.names:
            other = refit.slopes[position := refit.design.names.index(name)]
            before, after, is_clear = slope.marginal, other.marginal, other.is_clear
            figure = phrases.figure(refit, position)
        else:
            continue
        if how := _how(before, slope.is_clear, after, is_clear):
            values = {"by": by, "term": name, "overall": before, "within": after, "alpha": ALPHA}
            values |= {"subject": phrases.subject(analysis, i), "before": phrases.figure(analysis, i), "after": figure}
            is_main = analysis.is_main(i, within.slopes[i])
            return Flaw("group", Finding(f"regression.within_{how}", "warning", **values), is_main, i, by)
    return None


def _repeats(analysis: Analysis, by: str, within: grouped.Within) -> Flaw | None:
    """Many groups, or groups that a predictor only differs between, are units that were measured again and again."""
    count = analysis.examined.groups[by].count
    if analysis.spec.cluster_by or count < (3 if np.isnan(within.slopes).any() else FEW_CLUSTERS):
        return None
    pairs = zip(analysis.clustered_by(by).slopes, analysis.slopes, strict=True)
    ratios = [wide.std_error / stated.std_error for wide, stated in pairs]
    widest = int(np.argmax(np.round(ratios, 9)))
    if ratios[widest] < TOO_NARROW:
        return None
    subject = phrases.subject(analysis, widest)
    values = {"by": by, "count": count, "subject": subject, "ratio": ratios[widest], "least": TOO_NARROW}
    return Flaw("repeats", Finding("regression.repeats", "warning", alpha=ALPHA, **values), False, widest, by)
