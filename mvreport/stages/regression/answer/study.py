"""The steps from a fitted model to its answer."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from mvreport.stages.base import Context, Steps
from mvreport.stages.regression.answer import accuracy, drivers, refits
from mvreport.stages.regression.answer.accuracy import Accuracy
from mvreport.stages.regression.answer.drivers import Driver
from mvreport.stages.regression.answer.predictions import Effect, Predictor
from mvreport.stages.regression.answer.readings import SIGNIFICANT, Reading
from mvreport.stages.regression.answer.refits import Refit
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stages.regression.fitting.solve import attempt
from mvreport.stages.regression.terms import Product, columns_of
from mvreport.stages.scan import Scan

MOST_TOLD = 3
OPPOSED = 0.3  # a correlation with the outcome from which an effect of the other sign needs explaining
DWARFED = 5  # times the effect
HIDDEN = 4  # times the variance, which doubles an interval
LEAST_SHARE = 0.03  # a driver with less is no part of the answer, however clear


@dataclass
class Study:
    fitted: Fitted  # the user's own model
    drivers: list[Driver]  # by falling share
    readings: dict[str, Reading]  # of each driver's variable
    focus: tuple[str, ...]
    raw: dict[str, Effect]  # with nothing held equal: of each focus, and of a driver that then goes the other way
    restated: dict[str, list[str]]
    accuracy: Accuracy
    refits: list[Refit]

    @cached_property
    def top(self) -> list[Driver]:
        """The foremost driver, and the next that are sizeable and clear.

        One whose effect is dwarfed by a later one's has its share from going with another driver, and is passed over.
        """
        rest = [own for own in self.drivers[1:] if own.share >= LEAST_SHARE and self.readings[own.variable].is_clear]
        sizes = [abs(self.readings[own.variable].compared.difference.value) for own in rest]
        told = [own for index, own in enumerate(rest) if DWARFED * sizes[index] >= max(sizes[index:])]
        return [*self.drivers[:1], *told[: MOST_TOLD - 1]]

    @property
    def has_answer(self) -> bool:
        """Where the model as a whole shows nothing, one driver in twenty still passes by chance."""
        fitted = self.fitted
        return fitted.overall_p < SIGNIFICANT and not fitted.is_exact and not fitted.is_separated

    @property
    def watched(self) -> list[str]:
        """The variables that the answer is about."""
        return list(dict.fromkeys([*self.focus, *(driver.variable for driver in self.top)]))

    @cached_property
    def cautions(self) -> list[Refit]:
        return refits.cautions(self.refits)

    @cached_property
    def bent(self) -> dict[str, Reading]:
        """The top drivers to which a better model gives a curve, as that model has them."""
        top, found = [own.variable for own in self.top if own.variable not in self.focus], {}
        for refit in self.cautions:
            for name in (columns_of(term)[0] for term in refit.change.terms if not isinstance(term, Product)):
                if refit.predictor and name in top and (reading := Reading(refit.predictor, name)).is_estimated:
                    found[name] = reading
        return found

    @property
    def remedy(self) -> Refit | None:
        return next((refit for refit in self.cautions if refit.change.is_remedy), None)

    @property
    def is_lacking(self) -> bool:
        """Whether separation takes a level or the whole effect from the focus or from one of the first drivers."""
        names = [*self.focus, *(driver.variable for driver in self.drivers[:MOST_TOLD])]
        is_blank = [np.isnan(self.readings[name].compared.difference.margin) for name in names]
        return any(is_blank) or not self.fitted.solution.separated.keys().isdisjoint(names)

    @property
    def unestimated(self) -> list[str]:
        """The variables that separation leaves without some coefficient."""
        endless = [self.fitted.design.features[index] for index in self.fitted.solution.endless]
        return list(dict.fromkeys(name for feature in endless for name in feature.variables))


def study(fitted: Fitted, focus: tuple[str, ...], context: Context) -> Steps[Study]:
    assert fitted.examined.drawn
    sample, spec = fitted.examined.drawn.scan(), fitted.spec
    own = Predictor.of(fitted, sample)
    focus = tuple(name for name in focus if name in fitted.design.features_with)

    planned = Observed(replace(fitted.plan.reader, before=None), sample)
    twins = drivers.near_duplicates(fitted, planned, focus)
    ignored = tuple(twin for group in twins.values() for twin in group)
    thinned = (yield from attempt(replace(spec, ignored=ignored), context)) if twins else None
    lean, twins = (Predictor.of(thinned, sample), twins) if thinned else (own, {})
    ranked = [driver for driver in drivers.ranked(lean.fitted, twins) if np.ptp(lean.rows.values(driver.variable))]
    hidden = [
        driver.variable for driver in ranked if driver.variable not in focus and _is_hidden(driver, fitted, lean.fitted)
    ]
    readings = {name: Reading(lean if name in hidden else own, name) for name in (driver.variable for driver in ranked)}

    restated = drivers.restated(fitted)
    for left_out, parts in restated.items():
        flags = [readings[name] for name in parts if name in readings and readings[name].is_two_valued]
        if len(flags) == len(parts) and np.all(sum(flag.values for flag in flags) + planned.values(left_out) == 1):
            readings |= {flag.variable: replace(flag, instead_of=left_out) for flag in flags}

    focus = tuple(name for name in focus if name in readings)
    found = Study(fitted, ranked, readings, focus, {}, restated, accuracy.held_out(fitted, sample), [])
    for name in (name for name in found.watched if name in focus or _is_opposed(readings[name])):
        if alone := (yield from _alone(readings[name], sample, context)):
            found.raw[name] = alone

    # The checks work on one model, which must have every variable of the answer.
    base = own if all(readings[name].predictor is own for name in found.watched) else lean
    names = [name for name in dict.fromkeys([*found.watched, *readings]) if name in base.fitted.design.features_with]
    checked = [readings[name] if readings[name].predictor is base else Reading(base, name) for name in names]
    if checked:
        found.refits = yield from refits.run_checks(checked, found.watched, sample, context)
    return found


def _is_hidden(driver: Driver, own: Fitted, lean: Fitted) -> bool:
    """By its own near-duplicates, or by those of others, as education is by age and experience together."""
    if driver.twins or driver.variable not in own.design.features_with:
        return True
    with_twins, without = (model.vif[model.design.features_with[driver.variable]].max() for model in (own, lean))
    return bool(with_twins > HIDDEN * without)


def _is_opposed(reading: Reading) -> bool:
    """Whether a slope and its plain correlation with the outcome have different signs."""
    fitted = reading.predictor.fitted
    [index, *rest] = fitted.design.features_with[reading.variable]
    return not rest and fitted.moments.correlation[index, -1] * np.sign(fitted.linear.slopes[index]) < -OPPOSED


def _alone(reading: Reading, sample: Scan, context: Context) -> Steps[Effect | None]:
    """The same contrast in the same rows, from a model of this variable alone. None where it is alone already."""
    fitted = reading.predictor.fitted
    others = tuple(name for name in fitted.plan.reader.design.features_with if name != reading.variable)
    alone = (yield from attempt(replace(fitted.spec, ignored=others, check_by=()), context)) if others else None
    return Predictor.of(alone, sample).effect(reading.told.contrast) if alone else None
