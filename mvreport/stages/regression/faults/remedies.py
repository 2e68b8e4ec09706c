"""Other models that might be rid of a flaw. None is recommended before it has been fitted to all the rows."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.sources import cells
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression.families import FAMILIES
from mvreport.stages.regression.faults import checks
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.solve import fit_model
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.regression.terms import Category, Log, Term
from mvreport.stats import ols

MOST_FEATURES = 100  # beyond this, trying other forms costs more than the fit itself is worth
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
    fitted: Fitted

    @property
    def spec(self) -> Spec:
        return self.candidate.spec

    @property
    def is_rescaling(self) -> bool:
        return self.candidate.forms == ("scale",)


def attempt(spec: Spec, context: Context) -> Steps[Fitted | None]:
    """None where the rows cannot support the model."""
    try:
        return (yield from fit_model(spec, context))
    except StageError:
        return None


def tried(candidate: Candidate | None, context: Context) -> Steps[Remedy | None]:
    fitted = (yield from attempt(candidate.spec, context)) if candidate else None
    return Remedy(candidate, fitted) if candidate and fitted else None


def with_group(fitted: Fitted, by: str) -> Candidate:
    is_words = not any(cells.is_number(level) or cells.read_date(level) for level in fitted.levels[by].values())
    term = by if is_words else Category(category=by)
    spec = replace(fitted.spec, terms=(*fitted.spec.terms, term))
    return Candidate(spec, Message("regression.change_group", by=by))


def clustered(fitted: Fitted, by: str) -> Candidate:
    return Candidate(replace(fitted.spec, cluster_by=by), Message("regression.change_cluster", by=by))


def logistic(fitted: Fitted) -> Candidate | None:
    spec = fitted.spec
    return (
        None
        if spec.weights
        else Candidate(replace(spec, family=FAMILIES["logistic"]), Message("regression.change_logistic"))
    )


def differenced(fitted: Fitted) -> Candidate:
    """The intercept then stands for a steady trend, so a date has nothing more to add."""
    terms = tuple(term for term in fitted.spec.terms if term not in fitted.design.dates)
    return Candidate(replace(fitted.spec, terms=terms, differences=True), Message("regression.change_differences"))


def thinned(fitted: Fitted) -> Candidate | None:
    """Without the predictors that overlap most and add least, one after another."""
    design, kept = fitted.design, list(range(len(fitted.design.features)))
    loose = [i for i in checks.overlapping(fitted) if _term_of(fitted, i) in fitted.spec.terms]
    if len(kept) > MOST_FEATURES:
        return None
    while True:
        moments = fitted.moments.select([*kept, len(design.features)])
        fit = ols.fit(moments, True)
        vif, t = ols.vif(fit, moments), np.abs(fit.slopes) / np.linalg.norm(fit.root[1:], axis=1)
        still = [position for position, i in enumerate(kept) if i in loose and vif[position] > checks.HIGH_VIF]
        if not still:
            break
        kept.pop(min(still, key=lambda position: t[position]))
    dropped = [i for i in loose if i not in kept]
    if not dropped or fit.adj_r_squared < fitted.linear.adj_r_squared - _MOST_LOST:
        return None
    gone = [*(_term_of(fitted, i) for i in dropped), *fitted.dependent]  # or those would take their place
    spec = replace(fitted.spec, terms=tuple(term for term in fitted.spec.terms if term not in gone))
    return Candidate(spec, Message("regression.change_fewer", terms=[design.names[i] for i in dropped]))


def _term_of(fitted: Fitted, index: int) -> Term:
    feature = fitted.design.features[index]
    return Log(log=feature.column) if feature.kind == "log" else feature.name
