"""What each predictor goes with, in the outcome's own units, in percent, or in percentage points."""

from collections.abc import Iterator

import numpy as np
from scipy import special

from mvreport.core.message import Finding, Message
from mvreport.stages.regression import phrases
from mvreport.stages.regression.analysis import SIGNIFICANT, Analysis, Tested
from mvreport.stages.regression.model import exp

NEGLIGIBLE_BETA = 0.05
MOST_EFFECTS = 3
_MOST_POINTS = 0.4  # a step that would move a probability further is too long for a slope to describe


def effects(analysis: Analysis) -> Iterator[Finding]:
    design, y = analysis.design, analysis.spec.y
    inconclusive, negligible, told = [], [], []
    for term in analysis.ranked:
        index = analysis.clearest(term)
        feature = design.features[index]
        is_entangled = feature.kind not in ("product", "score") and len(design.terms_with[feature.column]) > 1
        if not analysis.slopes[index].sd or is_entangled or np.isnan(term.p):
            continue
        if not analysis.yes_no and max(_reach(analysis, member) for member in term.members) < NEGLIGIBLE_BETA:
            negligible.append(term.name)
        elif not term.is_clear:
            inconclusive.append(term.name)
        elif found := effect(analysis, term):
            told.append((term.name, found))
    yield from (found for _, found in told[:MOST_EFFECTS])
    if rest := [name for name, _ in told[MOST_EFFECTS:]]:
        yield Finding("regression.more_effects", terms=rest, alpha=SIGNIFICANT)
    if inconclusive and len(analysis.terms) > 1:
        yield Finding("regression.inconclusive", y=y, terms=inconclusive, alpha=SIGNIFICANT)
    if negligible:
        yield Finding("regression.negligible", y=y, terms=negligible, threshold=NEGLIGIBLE_BETA)


def _reach(analysis: Analysis, index: int) -> float:
    """The most that a feature may matter, in SDs of the outcome. A rare flag has a small SD, and still counts."""
    feature, slope, span = analysis.design.features[index], analysis.slopes[index], 0.0
    if phrases.contrast(analysis, index):
        span = 1.0
    elif feature.kind == "plain" and not analysis.spec.differences:
        span = (analysis.high - analysis.low)[analysis.design.numbers.index(feature.name)] / 6
    return max(abs(slope.ci_low), abs(slope.ci_high)) * max(slope.sd, span) / (analysis.moments.sd[-1] or 1)


def effect(analysis: Analysis, term: Tested) -> Finding | None:
    """The sentence for a term that is clear."""
    design, index = analysis.design, analysis.clearest(term)
    feature = design.features[index]
    values = {"y": analysis.spec.y, "x": term.name, "p": term.p, "alpha": SIGNIFICANT}
    if feature.kind == "power":
        return Finding("regression.curve", degree=len(term.members), **values)
    if feature.kind == "product":
        columns = [factor.columns[0] for factor in feature.factors]
        key = "interaction" if all(len(design.terms_with[name]) > 1 for name in columns) else "product"
        return Finding(f"regression.{key}", first=columns[0], rest=columns[1:], **values)
    if not design.stands_alone(index):
        return None
    if not analysis.slopes[index].is_clear:
        return Finding("regression.levels_differ", **values)
    values |= {"term": feature.name, "estimate": analysis.slopes[index].estimate}
    return _gap(analysis, index, values) or _slope(analysis, index, values)


def _gap(analysis: Analysis, index: int, values: dict[str, object]) -> Finding | None:
    """Where groups are all that the model has, it is a comparison of their means."""
    spec, slope, pair = analysis.spec, analysis.slopes[index], phrases.contrast(analysis, index)
    if not pair or len(analysis.terms) > 1 or not spec.intercept or spec.logged or spec.differences or spec.weights:
        return None
    means = analysis.fit.coefficients[0] + np.array([slope.estimate, 0])
    ends = np.abs([slope.estimate, slope.ci_low, slope.ci_high])
    if yes_no := analysis.yes_no:
        span = yes_no.one - yes_no.zero
        means, ends = (
            (special.expit(means), ends) if spec.is_logistic else ((means - yes_no.zero) / span, ends / abs(span))
        )
    (lower, below), (upper, above) = sorted(zip(means.tolist(), pair, strict=True))
    values = values | {"above": above, "below": below, "upper": upper, "lower": lower}
    if not yes_no:
        values |= {"size": ends[0], "low": min(ends[1:]), "high": max(ends[1:]), "unit": phrases.unit(analysis, spec.y)}
        if analysis.lowest >= 0:
            return Finding("regression.gap_percent", share=ends[0] / upper, **values)
        return Finding("regression.gap", **values)
    values |= {"event": yes_no.event, "size": 100 * (upper - lower)}
    if spec.is_logistic:
        return Finding(
            "regression.gap_odds", odds=exp(ends[0]), low=exp(min(ends[1:])), high=exp(max(ends[1:])), **values
        )
    return Finding("regression.gap_points", low=100 * min(ends[1:]), high=100 * max(ends[1:]), **values)


def _slope(analysis: Analysis, index: int, values: dict[str, object]) -> Finding:
    spec, slope, yes_no = analysis.spec, analysis.slopes[index], analysis.yes_no
    step, where = _step(analysis, index)
    change = step * np.array([slope.estimate, slope.ci_low, slope.ci_high])
    values = values | {"step": step, "where": where, "others": _others(analysis), "beta": slope.beta}
    if yes_no and spec.is_logistic:
        more = phrases.comparative(analysis, "", slope.estimate)
        odds, low, high = exp(change)
        size = 100 * step * abs(slope.marginal)
        return Finding(
            "regression.effect_odds", event=yes_no.event, more=more, size=size, odds=odds, low=low, high=high, **values
        )
    if yes_no:
        key, change = "regression.effect_points", 100 * change / (yes_no.one - yes_no.zero)
        values |= {"event": yes_no.event}
    elif spec.logged:
        key, change = "regression.effect_percent", exp(change) - 1
    else:
        key = "regression.effect"
        values |= {"unit": phrases.unit(analysis, spec.y)}
    low, high = sorted(np.abs(change[1:]))
    more = phrases.comparative(analysis, "" if yes_no else spec.y, change[0])
    return Finding(key, more=more, size=abs(change[0]), low=low, high=high, **values)


def _others(analysis: Analysis) -> Message | str:
    is_adjusted = len(analysis.terms) > 1
    if analysis.spec.differences:
        return Message("regression.row_to_row_others_equal" if is_adjusted else "regression.row_to_row")
    return Message("regression.others_equal") if is_adjusted else ""


def _room(analysis: Analysis, direction: float) -> float:
    """How far a step may move the probability. Where 24% leave, nobody can be told of 30 points fewer."""
    if not analysis.spec.is_logistic:
        return _MOST_POINTS
    rate = float(analysis.ranking.events.sum() / analysis.fit.n)
    return min(_MOST_POINTS, rate if direction < 0 else 1 - rate)


def _step(analysis: Analysis, index: int) -> tuple[float, Message]:
    """A round difference in a predictor that rows really show, and the words for it."""
    feature, slope = analysis.design.features[index], analysis.slopes[index]
    if pair := phrases.contrast(analysis, index):
        return 1.0, Message("regression.where_level", x=feature.column, level=pair[0], reference=pair[1])
    longest = _room(analysis, slope.estimate) / abs(slope.marginal) if analysis.yes_no else np.inf
    if feature.kind == "log":
        if slope.sd > 0.5 and np.log(2) < longest:
            return float(np.log(2)), Message("regression.where_doubled", x=feature.column)
        share = 0.1 if slope.sd > 0.05 and np.log(1.1) < longest else 0.01
        return float(np.log1p(share)), Message("regression.where_larger", x=feature.column, share=share)
    if feature.kind == "date":
        days = max(days for days in (1, 7, 30, 365) if days == 1 or days <= min(2 * slope.sd, longest))
        return days, Message("regression.where_later", x=feature.name, days=days)
    step = 1.0 if 0.2 <= slope.sd < 50 else float(10 ** np.floor(np.log10(slope.sd)))
    step = min(step, float(10 ** np.floor(np.log10(longest)))) if analysis.yes_no else step
    more, unit = phrases.comparative(analysis, feature.name), phrases.unit(analysis, feature.name)
    return step, Message("regression.where_higher", x=feature.name, step=step, unit=unit, more=more)
