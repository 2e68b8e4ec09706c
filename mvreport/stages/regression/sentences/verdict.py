"""A regression's findings in the order of telling: one verdict, what is wrong, what was tried, and what it says."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.regression import phrases
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.faults import checks
from mvreport.stages.regression.faults.diagnose import Diagnosis
from mvreport.stages.regression.faults.flaw import BENDS, SHAPE, Flaw
from mvreport.stages.regression.faults.remedies import Remedy
from mvreport.stages.regression.fitting.estimates import SIGNIFICANT
from mvreport.stages.regression.fitting.fitted import FEW_DF, Fitted
from mvreport.stages.regression.records import Verdict
from mvreport.stages.regression.sentences.effects import effect, effects
from mvreport.stats.diagnostics import rank_correlation
from mvreport.stats.glm import exp

RANKS_DIFFER = 0.25
ABOUT_ONE_SLOPE = ("group", "repeats", "trend")  # kinds of flaw


def interpret(fitted: Fitted, diagnosis: Diagnosis, about_rows: list[Finding]) -> tuple[Verdict, list[Finding]]:
    """`about_rows` tells of the rows that were left out."""
    cautions = diagnosis.cautions
    verdict, head = _verdict(fitted, cautions, about_rows)
    fit, told = _fit(fitted, cautions), _effects(fitted, cautions)
    if verdict != "unreliable":
        fit.lead = True
        if told and "x" in told[0].values:
            told[0].lead = not any(_undermines(fitted, flaw, told[0].values["x"]) for flaw in cautions)
    notes = [flaw.finding for flaw in diagnosis.flaws if not flaw.is_caution] + [*_ranks(fitted)]
    if fitted.constant:
        notes.append(Finding("regression.constant", "note", terms=fitted.constant))
    if fitted.dependent:
        notes.append(Finding("regression.dependent", "note", terms=fitted.dependent))
    return verdict, [head, *_cautions_and_advice(fitted, diagnosis), fit, *told, *notes, *about_rows]


def _verdict(fitted: Fitted, cautions: list[Flaw], about_rows: list[Finding]) -> tuple[Verdict, Finding]:
    reasons = [flaw.reason for flaw in cautions]
    if fitted.is_exact:
        reasons.append(Message("regression.reason_exact"))
    if any(found.severity == "warning" for found in about_rows):
        reasons.append(Message("regression.reason_left_out"))
    values = {"lead": True, "y": fitted.spec.y, "alpha": ALPHA}
    if not reasons:
        return "sound", Finding("regression.verdict_sound", **values)
    verdict: Verdict = "unreliable" if any(flaw.grave for flaw in cautions) else "care"
    return verdict, Finding(f"regression.verdict_{verdict}", "note", reason=reasons[0], **values)


def _cautions_and_advice(fitted: Fitted, diagnosis: Diagnosis) -> Iterator[Finding]:
    cautions = diagnosis.cautions
    for flaw in cautions:
        flaw.finding.lead = flaw is cautions[0] or flaw is diagnosis.mended or flaw.kind == "overlap"
        yield flaw.finding
        if flaw is diagnosis.mended and diagnosis.remedy:
            yield from _remedy(fitted, flaw, diagnosis.remedy, diagnosis.left)
        elif other := diagnosis.tried.get(flaw.kind):
            fit = phrases.fit_figure(other.fitted)
            yield Finding("regression.also_tried", change=other.candidate.change, fit=fit)
    if diagnosis.in_vain and any(flaw.kind in SHAPE for flaw in cautions):
        yield Finding("regression.no_remedy", "note", tried=diagnosis.in_vain)


def _effects(fitted: Fitted, cautions: list[Flaw]) -> list[Finding]:
    # Where the model as a whole shows nothing, one term in twenty still passes by chance.
    if fitted.is_exact or _overall_p(fitted) >= SIGNIFICANT:
        return []
    refuted = {flaw.feature for flaw in cautions if flaw.kind in ("group", "trend") and not flaw.grave}
    return _allowing_for_repeats(fitted, cautions, list(effects(fitted, refuted)))


def _allowing_for_repeats(fitted: Fitted, cautions: list[Flaw], told: list[Finding]) -> list[Finding]:
    """A term that is clear only because its interval is too narrow is not told as a finding."""
    if not (by := next((flaw.group for flaw in cautions if flaw.kind == "repeats"), None)):
        return told
    pairs = zip(fitted.terms, fitted.clustered_by(by).terms, strict=True)
    if not (lost := [term.name for term, wider in pairs if term.is_clear and wider.p >= SIGNIFICANT]):
        return told
    kept = [found for found in told if found.values.get("x") not in lost and found.key != "regression.more_effects"]
    return [*kept, Finding("regression.repeats_unclear", terms=lost, by=by, y=fitted.spec.y, alpha=SIGNIFICANT)]


def _undermines(fitted: Fitted, flaw: Flaw, term: object) -> bool:
    """A slope that misses a curve, or that cannot be told from its neighbours', is no conclusion."""
    if flaw.kind == "overlap":
        return term in [fitted.design.names[index] for index in checks.overlapping(fitted)]
    is_own = flaw.feature is None or fitted.design.features[flaw.feature].term == term
    return flaw.kind in ("scale", "outside", "repeats") or (flaw.kind == "curved" and is_own)


def _overall_p(fitted: Fitted) -> float:
    """Of all the slopes, with the errors that the report states."""
    if fitted.errors == "classical" or fitted.solution.endless:
        return fitted.f_test[1]
    # Many coefficients at once can hide one that is plain to see, and few clusters cannot test them at all.
    count = len(fitted.slopes)
    singly = min(min(slope.p for slope in fitted.slopes) * count, 1)
    return np.fmin(fitted.joint_test(list(range(count)))[1], singly)


def _fit(fitted: Fitted, cautions: list[Flaw]) -> Finding:
    spec, fit, terms = fitted.spec, fitted.fit, fitted.ranked
    if fitted.is_exact:
        used = [term.name for term in terms if term.size > 1e-9] or [term.name for term in terms]
        return Finding("regression.fit_exact", "warning", lead=True, y=spec.outcome, x=used)
    classical, p = fitted.f_test[1], _overall_p(fitted)
    values = {"y": spec.y, "x": [term.name for term in terms], "p": p, "n": fit.n, "alpha": SIGNIFICANT}
    if p >= SIGNIFICANT:
        values |= {"fit": phrases.fit_figure(fitted)}
        is_fragile = classical < SIGNIFICANT and fitted.errors == "robust"
        if is_fragile or any(flaw.grave or flaw.kind in ("curved", "scale") for flaw in cautions):
            return Finding("regression.fit_undecided", **values)
        return Finding("regression.fit_unclear_changes" if spec.differences else "regression.fit_unclear", **values)
    if not spec.family.is_least_squares and fitted.yes_no:
        yes_no, auc = fitted.yes_no, fitted.ranking.auc
        return Finding("regression.fit_ranks", event=yes_no.event, other=yes_no.other, auc=auc, **values)
    if not spec.family.is_least_squares:
        return Finding("regression.fit_measure", fit=phrases.fit_figure(fitted), **values)
    typical = fit.residual_sd / np.sqrt(fitted.moments.weight / fit.n)  # for a row of average weight
    values |= {"r_squared": fit.r_squared, "residual_sd": typical, "unit": phrases.unit(fitted, spec.y)}
    if not spec.intercept:
        return Finding("regression.fit_origin", **values | {"y": spec.outcome})
    if spec.differences:
        return Finding("regression.fit_changes", **values | {"y": spec.outcome})
    if fitted.yes_no:
        return Finding("regression.fit_yes_no", **values)
    if spec.logged:
        return Finding("regression.fit_logged", factor=exp(typical), **values)
    return Finding("regression.fit_share", spread=fitted.moments.sd[-1], **values)


def _ranks(fitted: Fitted) -> Iterator[Finding]:
    if not fitted.is_simple or fitted.yes_no or fitted.spec.weights or fitted.fit.df < FEW_DF:
        return
    sample = fitted.sample
    by_rank = rank_correlation(*(sample.columns[key][sample.random] for key in ("x", "y")))
    linear = fitted.moments.correlation[0, 1]
    if abs(by_rank - linear) > RANKS_DIFFER:
        values = {"x": fitted.design.names[0], "y": fitted.spec.outcome, "rows": len(sample.random)}
        yield Finding("regression.ranks", "note", rank=by_rank, linear=linear, threshold=RANKS_DIFFER, **values)


def _remedy(own: Fitted, flaw: Flaw, remedy: Remedy, left: list[Flaw]) -> Iterator[Finding]:
    other, index = remedy.fitted, _quoted(own, flaw, remedy.fitted)
    rest = []
    # That a slope is gone is the point of some remedies. The others quote one only where its own report would.
    if flaw.kind not in ABOUT_ONE_SLOPE and _overall_p(other) >= SIGNIFICANT:
        index = None
        rest.append(Message("regression.shows_nothing"))
    if left or other.is_exact:
        reason = left[0].reason if left else Message("regression.reason_exact")
        rest.append(Message("regression.still", reason=reason))
    if other.fit.n != own.fit.n and not other.spec.differences:
        rest.append(Message("regression.other_rows", n=other.fit.n, own=own.fit.n))
    values = {"lead": True, "change": remedy.candidate.change, "fit": phrases.fit_figure(other), "rest": rest}
    values["n"] = other.fit.n
    values |= {other.family.measure: other.family.summary(other)[other.family.measure]}
    if index is None or other.solution.endless or other.is_exact:
        yield Finding("regression.remedy", **values)
        return
    slope = other.slopes[index]
    values |= {"term": other.design.names[index], "estimate": slope.estimate, "std_error": slope.std_error}
    values |= {"subject": phrases.subject(other, index), "figure": phrases.figure(other, index)}
    if flaw.kind == "repeats":
        low, high = (phrases.figure(other, index, end) for end in (slope.ci_low, slope.ci_high))
        if other.family.style == "chance":  # the scale is named once, after the interval
            low = Message("regression.amount", value=slope.ci_low, unit="")
        yield Finding("regression.remedy_interval", low=low, high=high, **values)
        return
    yield Finding("regression.remedy_slope", **values)
    term = next(term for term in other.terms if index in term.members)
    if flaw.kind in ("scale", "outside") and term.is_clear and (told := effect(other, term)):
        yield Finding("regression.remedy_says", says=Message(f"finding.{told.key}", **told.values))


def _quoted(own: Fitted, flaw: Flaw, other: Fitted) -> int | None:
    """The other model's coefficient that the flaw is about; or else its foremost."""
    design, about = other.design, None if flaw.feature is None else own.design.features[flaw.feature]
    if about and flaw.kind in ABOUT_ONE_SLOPE:
        return design.names.index(about.name) if about.name in design.names else None
    if flaw.kind in BENDS:
        return None
    clear = [index for index in map(other.clearest, other.ranked) if other.slopes[index].is_clear]
    # The user's own predictors only: a level of an added group might be one person.
    own_terms = [i for i in clear if design.features[i].term in own.design.members or design.features[i].kind == "log"]
    readable = list(filter(other.stands_alone, own_terms))
    same = [i for i in readable if about and design.features[i].column == about.column]
    return next(iter([*same, *readable]), None)
