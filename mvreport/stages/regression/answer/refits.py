"""What each refit does to the answer. A fault counts only by that."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, get_args

import numpy as np

from mvreport.stages.base import Context, Steps
from mvreport.stages.regression.answer import accuracy
from mvreport.stages.regression.answer.checks import CHECKS, Change, Check
from mvreport.stages.regression.answer.predictions import Estimate, Predictor
from mvreport.stages.regression.answer.readings import Reading
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.solve import attempt
from mvreport.stages.scan import Scan
from mvreport.stats.logarithms import CLEAR_EVIDENCE

MOVED = 0.25  # of the larger figure. Among many rows, a change beyond the interval may still be too small to matter
SEVERAL = 3  # where one figure is so many times the other, the smaller has all but vanished
WIDER = 1.25  # an interval that should be so much wider misleads
PRECISE = 0.2  # unless even then its margin is under this share of the effect
# Another form is clearly better if it gains this share of what was left unexplained, or of what was explained.
OF_UNEXPLAINED, OF_EXPLAINED = 0.1, 1 / 3
LEAST_BETTER = 0.01  # of all the variation
ROWS_BETTER = 1 / 3  # of the error, beyond their own share of the rows: what rows that are left out must hold

# The gravest first. The first four mean that a figure cannot stand.
Result = Literal["lost", "reverses", "vanishes", "emerges", "moves", "widens", "better", "holds"]
RESULTS: tuple[Result, ...] = get_args(Result)
GRAVE = RESULTS[:4]


@dataclass(frozen=True)
class Comparison:
    """One variable's effect, in the model and under a refit."""

    reading: Reading
    before: Estimate
    after: Estimate
    result: Result
    is_told: bool

    @property
    def has_moved(self) -> bool:
        """Also under a model of another form, where that is no fault of the figure."""
        return self.is_told and _result(self.before, self.after) not in ("holds", "widens", "lost")


@dataclass(frozen=True)
class Refit:
    check: Check
    change: Change
    own: Fitted  # the model that was checked
    predictor: Predictor | None  # None where the other model could not be fitted
    comparisons: list[Comparison]  # the gravest first
    evidence: float = -np.inf  # the gain in AIC
    is_better: bool = False
    held_out: float = np.nan

    @property
    def result(self) -> Result:
        results: list[Result] = [own.result for own in self.comparisons]
        return min([*results, "better" if self.is_better else "holds"], key=RESULTS.index)

    @property
    def broken(self) -> list[str]:
        """The variables of the answer whose figures cannot stand."""
        grave = [own for own in self.comparisons if own.is_told and own.result in GRAVE]
        return [own.reading.variable for own in grave] if self.change.is_certain else []


@dataclass(frozen=True)
class Answer:
    """What the checks are run on."""

    readings: list[Reading]  # of one model, the foremost first
    watched: Sequence[str]  # the variables that are told
    held_out: float  # of the user's own model
    sample: Scan


def run_checks(answer: Answer, context: Context) -> Steps[list[Refit]]:
    refits = []
    for check in checks_for(answer.readings[0].fitted):
        for change in check.changes(answer.readings, check.threshold):
            predictor = change.predictor
            if change.spec and not predictor:
                other = yield from attempt(replace(change.spec, check_by=()), context)
                predictor = Predictor.of(other, answer.sample) if other and not other.is_separated else None
            if predictor or change.leaves_out_rows:
                refits.append(_judged(check, change, predictor, answer))
                if check.is_symptom and refits[-1].result != "holds":
                    break
    return refits


def checks_for(fitted: Fitted) -> list[Check]:
    if fitted.is_exact or fitted.is_separated:
        return []
    return [check for check in CHECKS if check.families is None or fitted.family.name in check.families]


def _judged(check: Check, change: Change, other: Predictor | None, answer: Answer) -> Refit:
    about = [*answer.watched, *([] if check.reshapes else change.columns)]
    readings = [own for own in answer.readings if own.variable in about and change.speaks_of(own.variable)]
    found = (_compared(check, change, other, reading, reading.variable in answer.watched) for reading in readings)
    comparisons = [own for own in found if not np.isnan(own.before.margin)]
    comparisons.sort(key=lambda own: (own.result == "holds", not own.is_told, RESULTS.index(own.result)))
    own = answer.readings[0].fitted
    if not other or change.predictor:
        return Refit(check, change, own, other, comparisons)
    evidence, is_better = _gain(own, other.fitted, change)
    is_better |= any(Reading(other, name).turns for name in change.curves if name in answer.watched)
    is_better |= bool(change.terms) and any(own.has_moved for own in comparisons)  # the terms are far beyond chance
    held_out = accuracy.held_out(other.fitted, answer.sample).score
    is_no_gain = other.fitted.family.is_least_squares and held_out < answer.held_out + LEAST_BETTER / 2
    return Refit(check, change, own, other, comparisons, evidence, is_better and not is_no_gain, held_out)


def _compared(check: Check, change: Change, other: Predictor | None, reading: Reading, is_told: bool) -> Comparison:
    contrast = reading.compared.contrast
    before = (change.against.effect(contrast) if change.against else reading.compared).difference
    after = other.effect(contrast).difference if other else Estimate(np.nan, np.nan, np.nan)
    result = _result(before, after)
    # Another form has other figures, and a fit to fewer rows is less precise. Only a slope should outlast a few rows.
    is_slope = not reading.levels and reading.fitted.family.is_least_squares
    is_expected = {"widens": not change.predictor, "lost": not (is_slope and change.leaves_out_rows)}
    return Comparison(reading, before, after, "holds" if check.reshapes or is_expected.get(result) else result, is_told)


def _result(before: Estimate, after: Estimate) -> Result:
    if np.isnan(after.margin):
        return "lost" if before.is_clear else "holds"
    smaller, larger = sorted([abs(before.value), abs(after.value)])
    if not before.is_clear and not after.is_clear:
        return "holds"
    if abs(after.value - before.value) <= max(after.margin, MOVED * larger):
        return "widens" if after.margin >= max(WIDER * before.margin, PRECISE * larger) else "holds"
    if before.value * after.value < 0:
        return "reverses" if after.is_clear else "vanishes"
    if abs(after.value) == larger:
        return "emerges" if larger > SEVERAL * smaller else "moves"
    return "vanishes" if larger > (SEVERAL if after.is_clear else 2) * smaller else "moves"


def _gain(own: Fitted, other: Fitted, change: Change) -> tuple[float, bool]:
    """The gain in AIC, and whether the other model predicts clearly better. A row left out counts as a coefficient."""
    if change.search is None:
        return -np.inf, False
    if other.family is not own.family:  # their likelihoods cannot be compared, but their errors can
        before, after = (np.sum(model.sample.columns["residual"][model.sample.random] ** 2) for model in (own, other))
        return np.inf, bool(after < before)
    n, left_out = own.fit.n, own.fit.n - other.fit.n
    unexplained, after = (1 - model.explained for model in (own, other))
    evidence = own.family.evidence(own, own.deviance, other.deviance, n)
    if other.spec.logged != own.spec.logged:
        evidence -= 2 * n * other.moments.mean[-1]  # the logarithm's Jacobian
    evidence = evidence / _design_effect(other) - 2 * (left_out + other.width - own.width)
    if left_out:
        is_sizeable = 1 - other.deviance / own.deviance >= ROWS_BETTER + left_out / n and after < unexplained
    else:
        is_sizeable = unexplained - after >= max(
            min(OF_UNEXPLAINED * unexplained, OF_EXPLAINED * (1 - unexplained)), LEAST_BETTER
        )
    return evidence, is_sizeable and evidence - change.search > CLEAR_EVIDENCE


def _design_effect(fitted: Fitted) -> float:
    """How many of its rows are worth one that is independent, with clusters, weights or errors that run on."""
    stated = np.trace(fitted.stated) / (np.trace(fitted.middle("classical")) * fitted.dispersion or np.inf)
    serial = min(max(fitted.serial_correlation, 0), 1 - 1 / fitted.fit.n)
    is_designed = fitted.spec.cluster_by or fitted.spec.sampling
    return max(float(stated) if is_designed else 1, (1 + serial) / (1 - serial))


def cautions(refits: list[Refit]) -> list[Refit]:
    """Those that matter, the gravest first. One misfit has many signs, so only its best explanation is told."""
    mattering = [refit for refit in refits if refit.result != "holds"]

    def strength(refit: Refit) -> float:
        """A form that merely chases a few rows does no better than leaving them out."""
        return round(refit.evidence + (0 if refit.check.reshapes else CLEAR_EVIDENCE), 6)

    def is_explained(refit: Refit, by: Refit) -> bool:
        if refit.result == "better" or (refit.check.is_symptom and refit.result == "widens"):
            return True
        distances = by.predictor.fitted.sample.columns["cooks_distance"] if by.predictor else [np.inf]
        return refit.check.is_symptom and by.check.reshapes and not np.fmax.reduce(distances) > 1

    best = max(
        mattering, key=lambda refit: (bool(refit.broken) and refit.change.is_remedy, strength(refit)), default=None
    )
    told = [refit for refit in mattering if refit is best or (best and not is_explained(refit, best))]
    told.sort(key=lambda refit: (not refit.broken, RESULTS.index(refit.result)))
    gravest = {(refit.check.name, refit.change.columns): refit for refit in reversed(told)}  # of each check
    return [refit for refit in told if gravest[refit.check.name, refit.change.columns] is refit]
