"""What each predictor goes with, in the outcome's own units, in percent, or in percentage points."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np
import scipy

from mvreport.core.message import Finding, Message
from mvreport.stages.regression import phrases
from mvreport.stages.regression.fitting.estimates import SIGNIFICANT, Slope, TermTest
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stats import ols
from mvreport.stats.glm import exp
from mvreport.stats.structure import Computed

NEGLIGIBLE_BETA = 0.05
MOST_EFFECTS = 3
_MOST_POINTS = 0.4  # a step that would move a probability further is too long for a slope to describe


def effects(fitted: Fitted, refuted: Collection[int | None] = ()) -> Iterator[Finding]:
    """`refuted` are the features whose slope a caution has shown to be false."""
    y = fitted.spec.y
    inconclusive, negligible, told, remarks = [], [], [], []
    for term in fitted.ranked:
        index = fitted.clearest(term)
        if not fitted.slopes[index].sd or np.isnan(term.p) or any(member in refuted for member in term.members):
            continue
        if made := next((own for own in fitted.computed if own.made == index), None):
            together = _computed(fitted, made)
            if together.key == "regression.computed":
                told.append((term.name, together))
            else:
                remarks.append(together)
        elif _is_part_of_others(fitted, term):
            continue
        elif _is_negligible(fitted, term):
            negligible.append(term.name)
        elif not term.is_clear and fitted.design.features[index].kind == "product":
            remarks.append(Finding("regression.product_unclear", term=term.name, p=term.p, alpha=SIGNIFICANT))
        elif not term.is_clear:
            inconclusive.append(term.name)
        elif found := effect(fitted, term):
            told.append((term.name, found))
    yield from (found for _, found in told[:MOST_EFFECTS])
    if rest := [name for name, _ in told[MOST_EFFECTS:]]:
        yield Finding("regression.more_effects", terms=rest, alpha=SIGNIFICANT)
    yield from remarks[:MOST_EFFECTS]
    if inconclusive and len(fitted.terms) > 1:
        yield Finding("regression.inconclusive", y=y, terms=inconclusive, alpha=SIGNIFICANT)
    if negligible:
        yield Finding("regression.negligible", y=y, terms=negligible, threshold=NEGLIGIBLE_BETA)


def _is_part_of_others(fitted: Fitted, term: TermTest) -> bool:
    """Its own test and slope then say nothing about its column."""
    feature = fitted.design.features[term.members[0]]
    if any(index in own.parts for own in fitted.computed for index in term.members):
        return True
    return feature.kind not in ("product", "score") and len(fitted.design.terms_with[feature.column]) > 1


def _computed(fitted: Fitted, found: Computed) -> Finding:
    names, p = fitted.design.names, fitted.joint_test([found.made, *found.parts])[1]
    key = "regression.computed" if p < SIGNIFICANT else "regression.computed_unclear"
    parts = [names[index] for index in found.parts]
    return Finding(key, y=fitted.spec.y, x=names[found.made], parts=parts, p=p, alpha=SIGNIFICANT)


def _is_negligible(fitted: Fitted, term: TermTest) -> bool:
    return (
        fitted.family.is_least_squares
        and not fitted.yes_no
        and max(_reach(fitted, index) for index in term.members) < NEGLIGIBLE_BETA
    )


def _reach(fitted: Fitted, index: int) -> float:
    """The most that a feature may matter, in SDs of the outcome. A rare flag has a small SD, and still counts."""
    feature, slope, span = fitted.design.features[index], fitted.slopes[index], 0.0
    if phrases.contrast(fitted, index):
        span = 1.0
    elif feature.kind == "plain" and not fitted.spec.differences:
        span = (fitted.high - fitted.low)[fitted.design.numbers.index(feature.name)] / 6
    return max(abs(slope.ci_low), abs(slope.ci_high)) * max(slope.sd, span) / (fitted.moments.sd[-1] or 1)


def effect(fitted: Fitted, term: TermTest) -> Finding | None:
    """The sentence for a term that is clear."""
    design, index = fitted.design, fitted.clearest(term)
    feature = design.features[index]
    values = {"y": fitted.spec.y, "x": term.name, "p": term.p, "alpha": SIGNIFICANT}
    if feature.kind == "power":
        return Finding("regression.curve", degree=len(term.members), **values)
    if feature.kind == "product":
        columns = [factor.columns[0] for factor in feature.factors]
        key = "interaction" if all(len(design.terms_with[name]) > 1 for name in columns) else "product"
        return Finding(f"regression.{key}", first=columns[0], rest=columns[1:], **values)
    if not fitted.stands_alone(index):
        return None
    if not phrases.contrast(fitted, index):
        slope = fitted.slopes[index]
        step, where = _step(fitted, index)
        return _change(fitted, slope, step, where, values | {"term": feature.name, "estimate": slope.estimate})
    gap = _clearest_gap(fitted, term)
    if not gap.slope.is_clear:
        return Finding("regression.levels_differ", **values)
    values |= {"term": design.names[gap.feature], "estimate": gap.slope.estimate}
    spec = fitted.spec
    is_ratio = spec.logged or spec.family.style == "ratio"
    if len(fitted.terms) == 1 and spec.intercept and not (is_ratio or spec.differences or spec.weights):
        return _two_means(fitted, gap, values)
    where = Message("regression.where_level", x=feature.column, level=gap.level, reference=gap.reference)
    return _change(fitted, gap.slope, 1.0, where, values)


@dataclass(frozen=True)
class _Gap:
    """Of one level over another, which need not be the model's own reference."""

    feature: int
    level: str
    reference: str
    base: float  # the coefficient of `reference`
    slope: Slope


def _clearest_gap(fitted: Fitted, term: TermTest) -> _Gap:
    """Among all pairs of levels, so that what is told does not hang on which of them sorts first."""
    slopes, fit = [fitted.slopes[index] for index in term.members], fitted.fit
    pairs = [pair for index in term.members if (pair := phrases.contrast(fitted, index))]
    # The model's reference comes first, with a coefficient of exactly zero.
    levels = [pairs[0][1], *(level for level, _ in pairs)]
    estimates = np.array([0, *(slope.estimate for slope in slopes)])
    marginals = np.array([0, *(slope.marginal for slope in slopes)])
    root = np.vstack([np.zeros(len(fit.root)), fit.root[np.array(term.members) + fit.intercept]])
    covariance = root @ fitted.stated @ root.T
    first, second = np.triu_indices(len(levels), 1)
    variances = covariance[first, first] + covariance[second, second] - 2 * covariance[first, second]
    gaps = estimates[second] - estimates[first]
    best = np.argmax(np.round(gaps**2 / np.where(variances > 0, variances, np.inf), 9))
    reference, level = first[best], second[best]
    figures = ols.inference(gaps[[best]], np.diag(variances[[best]]), fitted.df(fitted.errors))
    changed = {key: float(column[0]) for key, column in figures.items()}
    slope = replace(slopes[level - 1], estimate=gaps[best], marginal=marginals[level] - marginals[reference], **changed)
    return _Gap(term.members[level - 1], levels[level], levels[reference], estimates[reference], slope)


def _two_means(fitted: Fitted, gap: _Gap, values: dict[str, object]) -> Finding:
    """Where groups are all that the model has, it is a comparison of their means."""
    spec, slope, yes_no = fitted.spec, gap.slope, fitted.yes_no
    means = fitted.fit.coefficients[0] + gap.base + np.array([slope.estimate, 0])
    size, (low, high) = abs(slope.estimate), sorted([abs(slope.ci_low), abs(slope.ci_high)])
    if yes_no:
        means = scipy.special.expit(means) if not spec.family.is_least_squares else (means - yes_no.zero) / yes_no.span
    (lower, below), (upper, above) = sorted(zip(means.tolist(), (gap.level, gap.reference), strict=True))
    values = values | {"above": above, "below": below, "upper": upper, "lower": lower}
    if not yes_no:
        values |= {"size": size, "low": low, "high": high, "unit": phrases.unit(fitted, spec.y)}
        if fitted.limits[0] >= 0:
            return Finding("regression.gap_percent", share=size / upper, **values)
        return Finding("regression.gap", **values)
    values |= {"event": yes_no.event, "size": 100 * (upper - lower)}
    if not spec.family.is_least_squares:
        return Finding("regression.gap_odds", odds=exp(size), low=exp(low), high=exp(high), **values)
    points = 100 / abs(yes_no.span)
    return Finding("regression.gap_points", low=points * low, high=points * high, **values)


def _change(fitted: Fitted, slope: Slope, step: float, where: Message, values: dict[str, object]) -> Finding:
    """What goes with one step in a predictor."""
    spec, yes_no = fitted.spec, fitted.yes_no
    change = step * np.array([slope.estimate, slope.ci_low, slope.ci_high])
    values = values | {"step": step, "where": where, "others": _others(fitted), "beta": slope.beta}
    if yes_no and not spec.family.is_least_squares:
        more = phrases.comparative(fitted, "", slope.estimate)
        odds, low, high = exp(change)
        size = 100 * step * abs(slope.marginal)
        return Finding(
            "regression.effect_odds", event=yes_no.event, more=more, size=size, odds=odds, low=low, high=high, **values
        )
    if yes_no:
        key, change = "regression.effect_points", 100 * change / yes_no.span
        values |= {"event": yes_no.event}
    elif spec.family.style == "ratio":
        key, change = "regression.effect_rate", exp(change) - 1
    elif spec.logged:
        key, change = "regression.effect_percent", exp(change) - 1
    else:
        key = "regression.effect"
        values |= {"unit": phrases.unit(fitted, spec.y)}
    low, high = sorted(np.abs(change[1:]))
    more = phrases.comparative(fitted, "" if yes_no else spec.y, change[0])
    return Finding(key, more=more, size=abs(change[0]), low=low, high=high, **values)


def _others(fitted: Fitted) -> Message | str:
    is_adjusted = len(fitted.terms) > 1
    if fitted.spec.differences:
        return Message("regression.row_to_row_others_equal" if is_adjusted else "regression.row_to_row")
    return Message("regression.others_equal") if is_adjusted else ""


def _room(fitted: Fitted, direction: float) -> float:
    """How far a step may move the probability. Where 24% leave, nobody can be told of 30 points fewer."""
    if fitted.spec.family.is_least_squares:
        return _MOST_POINTS
    rate = float(fitted.ranking.events.sum() / fitted.fit.n)
    return min(_MOST_POINTS, rate if direction < 0 else 1 - rate)


def _step(fitted: Fitted, index: int) -> tuple[float, Message]:
    """A round difference in a predictor that rows really show, and the words for it."""
    feature, slope = fitted.design.features[index], fitted.slopes[index]
    longest = _room(fitted, slope.estimate) / abs(slope.marginal) if fitted.yes_no else np.inf
    if feature.kind == "log":
        if slope.sd > 0.5 and np.log(2) < longest:
            return float(np.log(2)), Message("regression.where_doubled", x=feature.column)
        share = 0.1 if slope.sd > 0.05 and np.log(1.1) < longest else 0.01
        return float(np.log1p(share)), Message("regression.where_larger", x=feature.column, share=share)
    if feature.kind == "date":
        days = max(days for days in (1, 7, 30, 365) if days == 1 or days <= min(2 * slope.sd, longest))
        return days, Message("regression.where_later", x=feature.name, days=days)
    step = 1.0 if phrases.SMALL_SD <= slope.sd < 50 else phrases.power_of_ten(slope.sd)
    step = phrases.power_of_ten(longest) if longest < step else step
    more, unit = phrases.comparative(fitted, feature.name), phrases.unit(fitted, feature.name)
    if step == 1 and unit:  # English cannot say "1 years"
        return step, Message("regression.where_one_higher", x=feature.name, unit=unit, more=more)
    return step, Message("regression.where_higher", x=feature.name, step=step, unit=unit, more=more)
