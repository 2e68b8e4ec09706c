"""Other models that might be rid of a flaw. None is recommended before it has been fitted to all the rows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.sources import cells
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import checks, trial
from mvreport.stages.regression.analysis import Analysis
from mvreport.stages.regression.checks import BENDS, SHAPE, Flaw
from mvreport.stages.regression.fitting import fitted
from mvreport.stages.regression.spec import Spec
from mvreport.stages.regression.terms import Category, Log, Poly, Product, Term
from mvreport.stats import ols

MOST_FEATURES = 100  # beyond this, trying other forms costs more than the fit itself is worth
_FOR_A_LOG, _FOR_A_TERM, _FOR_A_FLAW = 2, 6, 6  # what a change must gain in AIC, so that the simplest of equals wins
_MOST_SQUARES, _MOST_IN_PRODUCT = 8, 10  # predictors whose squares are tried; coefficients that a product may add
_MOST_LOST = 0.05  # of R², by leaving out predictors that overlap


@dataclass(frozen=True)
class Candidate:
    spec: Spec
    change: Message  # in words
    cost: float = 0.0
    forms: tuple[Literal["scale", "square", "product"], ...] = ()


@dataclass(frozen=True)
class Remedy:
    candidate: Candidate
    analysis: Analysis

    @property
    def spec(self) -> Spec:
        return self.candidate.spec

    @property
    def is_rescaling(self) -> bool:
        return self.candidate.forms == ("scale",)


def attempt(candidate: Candidate | Spec, context: Context) -> Steps[Analysis | None]:
    """None where the rows cannot support the model."""
    try:
        return (yield from fitted(candidate.spec if isinstance(candidate, Candidate) else candidate, context))
    except StageError:
        return None


def tried(candidate: Candidate | None, context: Context) -> Steps[Remedy | None]:
    analysis = (yield from attempt(candidate, context)) if candidate else None
    return Remedy(candidate, analysis) if candidate and analysis else None


def with_group(analysis: Analysis, by: str) -> Candidate:
    is_words = not any(cells.is_number(level) or cells.read_date(level) for level in analysis.levels[by].values())
    term = by if is_words else Category(category=by)
    spec = replace(analysis.spec, terms=(*analysis.spec.terms, term))
    return Candidate(spec, Message("regression.change_group", by=by))


def clustered(analysis: Analysis, by: str) -> Candidate:
    return Candidate(replace(analysis.spec, cluster_by=by), Message("regression.change_cluster", by=by))


def logistic(analysis: Analysis) -> Candidate | None:
    spec = analysis.spec
    return None if spec.weights else Candidate(replace(spec, family="logistic"), Message("regression.change_logistic"))


def differenced(analysis: Analysis) -> Candidate:
    """The intercept then stands for a steady trend, so a date has nothing more to add."""
    terms = tuple(term for term in analysis.spec.terms if term not in analysis.design.dates)
    return Candidate(replace(analysis.spec, terms=terms, differences=True), Message("regression.change_differences"))


def thinned(analysis: Analysis) -> Candidate | None:
    """Without the predictors that overlap most and add least, one after another."""
    design, kept = analysis.design, list(range(len(analysis.design.features)))
    loose = [i for i in checks.overlapping(analysis) if _term_of(analysis, i) in analysis.spec.terms]
    if len(kept) > MOST_FEATURES:
        return None
    while True:
        moments = analysis.moments.select([*kept, len(design.features)])
        fit = ols.fit(moments, True)
        vif, t = ols.vif(fit, moments), np.abs(fit.slopes) / np.linalg.norm(fit.root[1:], axis=1)
        still = [position for position, i in enumerate(kept) if i in loose and vif[position] > checks.HIGH_VIF]
        if not still:
            break
        kept.pop(min(still, key=lambda position: t[position]))
    dropped = [i for i in loose if i not in kept]
    if not dropped or fit.adj_r_squared < analysis.linear.adj_r_squared - _MOST_LOST:
        return None
    gone = [*(_term_of(analysis, i) for i in dropped), *analysis.dependent]  # or those would take their place
    spec = replace(analysis.spec, terms=tuple(term for term in analysis.spec.terms if term not in gone))
    return Candidate(spec, Message("regression.change_fewer", terms=[design.names[i] for i in dropped]))


def _term_of(analysis: Analysis, index: int) -> Term:
    feature = analysis.design.features[index]
    return Log(log=feature.column) if feature.kind == "log" else feature.name


def reshaped(analysis: Analysis, flaws: list[Flaw], context: Context) -> Steps[tuple[Remedy | None, list[Message]]]:
    """The best other scale or form that is rid of the first of these flaws; or else the kinds that were tried."""
    curve = next((flaw for flaw in flaws if flaw.kind in BENDS), None)
    candidates = list(_forms(analysis, curve))
    if not candidates or analysis.spec.differences or len(analysis.design.features) > MOST_FEATURES:
        return None, []
    sample = yield from trial.draw(analysis)
    own = sample.run(attempt(replace(analysis.spec, check_by=()), context))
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
        if remedy and _mends(remedy.candidate, remedy.analysis, analysis, flaws[0].kind):
            return remedy, []
    forms = dict.fromkeys(form for candidate in candidates for form in candidate.forms)
    return None, [Message(f"regression.form_{form}") for form in forms]


def _mends(candidate: Candidate, other: Analysis, own: Analysis, kind: str) -> bool:
    """It must use the same rows, be rid of the flaw, and fit better: by far, if it has other flaws."""
    left = checks.cautions(other) & SHAPE
    is_still_bent = bool(left & BENDS) and candidate.forms != ("scale",)
    if other.fit.n != own.fit.n or other.solution.endless or kind in left or is_still_bent:
        return False
    return _aic(other) + candidate.cost + _FOR_A_FLAW * len(left) < _aic(own)


def _aic(analysis: Analysis) -> float:
    """On the outcome's own scale: the logarithm's Jacobian makes the likelihoods comparable."""
    if analysis.aic is None:
        return -np.inf
    return analysis.aic + (2 * analysis.examined.outcome_total if analysis.spec.logged else 0)


def _forms(analysis: Analysis, curve: Flaw | None) -> Iterator[Candidate]:
    measures = _measures(analysis)
    if curve and curve.feature is not None and (name := analysis.design.names[curve.feature]) in measures:
        bent = [name]
    else:  # a logistic model's check does not say which predictor bends
        bent = measures[: _MOST_SQUARES if analysis.spec.is_logistic else 1]
    yield from _logarithms(analysis, measures, bent)
    if curve:
        yield from _squares(analysis, bent)
        yield from _product(analysis)


def _measures(analysis: Analysis) -> list[str]:
    """The numbers that enter as they are, the foremost first."""
    design = analysis.design
    own = [i for i in analysis.ranked_features if analysis.stands_alone(i) and i not in analysis.flags]
    names = [design.names[i] for i in own if design.features[i].kind == "plain"]
    return [name for name in names if name in analysis.spec.terms]


def _can_log_outcome(analysis: Analysis) -> bool:
    return analysis.limits[0] > 0 and not (analysis.spec.logged or analysis.yes_no)


def _swapped(spec: Spec, new: dict[str, Term]) -> Spec:
    return replace(spec, terms=tuple(new.get(term, term) if isinstance(term, str) else term for term in spec.terms))


def _logarithms(analysis: Analysis, measures: list[str], bent: list[str]) -> Iterator[Candidate]:
    """Of the outcome or not; and of no predictor, of one that bends, or of all."""
    spec = analysis.spec
    ranges = zip(analysis.design.numbers, analysis.low, analysis.high, strict=True)
    # Over a narrow range a logarithm is a straight line.
    wide = {name for name, low, high in ranges if low > 0 and high > 1.1 * low}
    choices = [(), *((name,) for name in bent if name in wide), tuple(name for name in measures if name in wide)]
    for logs_outcome in (False, True) if _can_log_outcome(analysis) else (False,):
        for columns in dict.fromkeys(choices):
            if changed := [spec.y, *columns] if logs_outcome else list(columns):
                other = _swapped(spec, {name: Log(log=name) for name in columns})
                other = replace(other, logged=spec.logged or logs_outcome)
                cost = _FOR_A_LOG * (logs_outcome + bool(columns))
                yield Candidate(other, Message("regression.change_log", columns=changed), cost, ("scale",))
    if spec.logged:
        change = Message("regression.change_no_log", y=spec.y)
        yield Candidate(replace(spec, logged=False), change, _FOR_A_LOG, ("scale",))


def _squares(analysis: Analysis, bent: list[str]) -> Iterator[Candidate]:
    spec = analysis.spec
    for name in bent:
        squared = _swapped(spec, {name: Poly(poly=name)})
        yield Candidate(squared, Message("regression.change_square", x=name), _FOR_A_TERM, ("square",))
        if _can_log_outcome(analysis):
            change = Message("regression.change_log_square", y=spec.y, x=name)
            yield Candidate(replace(squared, logged=True), change, _FOR_A_TERM + _FOR_A_LOG, ("scale", "square"))


def _product(analysis: Analysis) -> Iterator[Candidate]:
    """Of the two foremost numbers or categories."""
    spec, features = analysis.spec, analysis.design.features
    terms = [term for term in analysis.ranked if features[term.members[0]].kind in ("plain", "level")]
    terms = [term for term in terms if analysis.stands_alone(term.members[0])][:2]
    if len(terms) == 2 and len(terms[0].members) * len(terms[1].members) <= _MOST_IN_PRODUCT:
        columns = [term.name for term in terms]
        product = replace(spec, terms=(*spec.terms, Product(product=columns)))
        yield Candidate(product, Message("regression.change_product", columns=columns), _FOR_A_TERM, ("product",))
