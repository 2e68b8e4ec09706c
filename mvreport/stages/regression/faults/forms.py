"""Logarithms, squares and products that might mend a model's shape. All are tried on a sample first."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from mvreport.core.message import Message
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression.faults import checks, trial_rows
from mvreport.stages.regression.faults.flaw import BENDS, SHAPE, Flaw
from mvreport.stages.regression.faults.remedies import MOST_FEATURES, Candidate, Remedy, attempt, tried
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.regression.terms import Log, Poly, Product, Term

_FOR_A_LOG, _FOR_A_TERM, _FOR_A_FLAW = 2, 6, 6  # what a change must gain in AIC, so that the simplest of equals wins
_MOST_SQUARES, _MOST_IN_PRODUCT = 8, 10  # predictors whose squares are tried; coefficients that a product may add


def best(fitted: Fitted, flaws: list[Flaw], context: Context) -> Steps[tuple[Remedy | None, list[Message]]]:
    """The best other scale or form that is rid of the first of these flaws; or else the kinds that were tried."""
    curve = next((flaw for flaw in flaws if flaw.kind in BENDS), None)
    candidates = list(_forms(fitted, curve))
    if not candidates or fitted.spec.differences or len(fitted.design.features) > MOST_FEATURES:
        return None, []
    sample = yield from trial_rows.draw(fitted)
    own = sample.run(attempt(replace(fitted.spec, check_by=()), context))
    if not own or own.is_exact:
        return None, []
    ranks: dict[int, tuple[int, float]] = {}
    for position, candidate in enumerate(candidates):
        other = sample.run(attempt(replace(candidate.spec, check_by=()), context))
        if other and _mends(candidate, other, own, flaws[0].kind):
            # Those with no fault left come first, and of those, one change before two.
            tier = 2 if checks.cautions(other) & SHAPE else int(len(candidate.forms) > 1)
            ranks[position] = tier, round(_aic(other) + candidate.cost, 6)
    for position in sorted(ranks, key=ranks.__getitem__)[:2]:
        remedy = yield from tried(candidates[position], context)
        if remedy and _mends(remedy.candidate, remedy.fitted, fitted, flaws[0].kind):
            return remedy, []
    forms = dict.fromkeys(form for candidate in candidates for form in candidate.forms)
    return None, [Message(f"regression.form_{form}") for form in forms]


def _mends(candidate: Candidate, other: Fitted, own: Fitted, kind: str) -> bool:
    """It must use the same rows, be rid of the flaw, and fit better: by far, if it has other flaws."""
    left = checks.cautions(other) & SHAPE
    is_still_bent = bool(left & BENDS) and candidate.forms != ("scale",)
    if other.fit.n != own.fit.n or other.solution.endless or kind in left or is_still_bent:
        return False
    return _aic(other) + candidate.cost + _FOR_A_FLAW * len(left) < _aic(own)


def _aic(fitted: Fitted) -> float:
    """On the outcome's own scale: the logarithm's Jacobian makes the likelihoods comparable."""
    if fitted.aic is None:
        return -np.inf
    return fitted.aic + (2 * fitted.examined.outcome_total if fitted.spec.logged else 0)


def _forms(fitted: Fitted, curve: Flaw | None) -> Iterator[Candidate]:
    measures = _measures(fitted)
    if curve and curve.feature is not None and (name := fitted.design.names[curve.feature]) in measures:
        bent = [name]
    else:  # a logistic model's check does not say which predictor bends
        bent = measures[: _MOST_SQUARES if not fitted.spec.family.is_least_squares else 1]
    yield from _logarithms(fitted, measures, bent)
    if curve:
        yield from _squares(fitted, bent)
        yield from _product(fitted)


def _measures(fitted: Fitted) -> list[str]:
    """The numbers that enter as they are, the foremost first."""
    design = fitted.design
    own = [i for i in fitted.ranked_features if fitted.stands_alone(i) and i not in fitted.flags]
    names = [design.names[i] for i in own if design.features[i].kind == "plain"]
    return [name for name in names if name in fitted.spec.terms]


def _can_log_outcome(fitted: Fitted) -> bool:
    return "y" in fitted.family.options and fitted.limits[0] > 0 and not (fitted.spec.logged or fitted.yes_no)


def _swapped(spec: Spec, new: dict[str, Term]) -> Spec:
    return replace(spec, terms=tuple(new.get(term, term) if isinstance(term, str) else term for term in spec.terms))


def _logarithms(fitted: Fitted, measures: list[str], bent: list[str]) -> Iterator[Candidate]:
    """Of the outcome or not; and of no predictor, of one that bends, or of all."""
    spec = fitted.spec
    ranges = zip(fitted.design.numbers, fitted.low, fitted.high, strict=True)
    # Over a narrow range a logarithm is a straight line.
    wide = {name for name, low, high in ranges if low > 0 and high > 1.1 * low}
    choices = [(), *((name,) for name in bent if name in wide), tuple(name for name in measures if name in wide)]
    for logs_outcome in (False, True) if _can_log_outcome(fitted) else (False,):
        for columns in dict.fromkeys(choices):
            if changed := [spec.y, *columns] if logs_outcome else list(columns):
                other = _swapped(spec, {name: Log(log=name) for name in columns})
                other = replace(other, logged=spec.logged or logs_outcome)
                cost = _FOR_A_LOG * (logs_outcome + bool(columns))
                yield Candidate(other, Message("regression.change_log", columns=changed), cost, ("scale",))
    if spec.logged:
        change = Message("regression.change_no_log", y=spec.y)
        yield Candidate(replace(spec, logged=False), change, _FOR_A_LOG, ("scale",))


def _squares(fitted: Fitted, bent: list[str]) -> Iterator[Candidate]:
    spec = fitted.spec
    for name in bent:
        squared = _swapped(spec, {name: Poly(poly=name)})
        yield Candidate(squared, Message("regression.change_square", x=name), _FOR_A_TERM, ("square",))
        if _can_log_outcome(fitted):
            change = Message("regression.change_log_square", y=spec.y, x=name)
            yield Candidate(replace(squared, logged=True), change, _FOR_A_TERM + _FOR_A_LOG, ("scale", "square"))


def _product(fitted: Fitted) -> Iterator[Candidate]:
    """Of the two foremost numbers or categories."""
    spec, features = fitted.spec, fitted.design.features
    terms = [term for term in fitted.ranked if features[term.members[0]].kind in ("plain", "level")]
    terms = [term for term in terms if fitted.stands_alone(term.members[0])][:2]
    if len(terms) == 2 and len(terms[0].members) * len(terms[1].members) <= _MOST_IN_PRODUCT:
        columns = [term.name for term in terms]
        product = replace(spec, terms=(*spec.terms, Product(product=columns)))
        yield Candidate(product, Message("regression.change_product", columns=columns), _FOR_A_TERM, ("product",))
