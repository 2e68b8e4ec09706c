"""The steps from a fitted model to its answer."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations

import numpy as np

from mvreport.stages.base import Context, Steps
from mvreport.stages.regression.answer import accuracy, drivers, refits
from mvreport.stages.regression.answer.accuracy import Accuracy
from mvreport.stages.regression.answer.drivers import Driver, Overlap
from mvreport.stages.regression.answer.predictions import Effect, Predictor
from mvreport.stages.regression.answer.readings import SIGNIFICANT, Reading
from mvreport.stages.regression.answer.refits import Answer, Refit
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stages.regression.fitting.solve import attempt
from mvreport.stages.scan import Scan

MOST_TOLD = 3
DWARFED = 2  # times the z of an effect
ALIKE = 2  # times the spread, within which two straight lines are told by the same step
HIDDEN = 4  # times the variance, which doubles an interval
LEAST_SHARE = 0.03  # a driver with less is no part of the answer, however clear


@dataclass
class Study:
    fitted: Fitted  # the user's own model
    drivers: list[Driver]  # by falling share
    readings: dict[str, Reading]  # of each driver's variable
    focus: tuple[str, ...]
    raw: dict[str, Effect]  # with nothing held equal: of each focus, and of a driver that needs explaining
    overlap: Overlap
    accuracy: Accuracy
    refits: list[Refit]

    @cached_property
    def top(self) -> list[Driver]:
        """The foremost driver, and the next that are sizeable and clear.

        One that is far less clear than an untold one has its share from going with another driver, and gives way.
        One that goes against its plain relation mostly corrects for others, and takes nobody's place.
        """
        later = [own for own in self.drivers[MOST_TOLD:] if not self.readings[own.variable].is_opposed]
        sizeable = [own for own in (*self.drivers[1:MOST_TOLD], *later) if own.share >= LEAST_SHARE]
        rest = [own for own in sizeable if self.readings[own.variable].is_clear]
        sizes = [self.readings[own.variable].z for own in rest]
        places = MOST_TOLD - 1
        gives_way = [DWARFED * z < max(sizes[max(index, places) :], default=0) for index, z in enumerate(sizes)]
        told = sorted(range(len(rest)), key=gives_way.__getitem__)[:places]
        return [*self.drivers[:1], *(rest[index] for index in sorted(told))]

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
        """The top drivers as a better model has them, where its added terms bend or move one of them."""
        top = [own.variable for own in self.top if own.variable not in self.focus]
        for refit in self.cautions:
            changed = {*refit.change.curves, *(own.reading.variable for own in refit.comparisons if own.has_moved)}
            if refit.predictor and refit.change.terms:
                readings = [replace(self.readings[name], predictor=refit.predictor) for name in top]
                if changed & (found := {own.variable: own for own in readings if own.is_credible}).keys():
                    return found
        return {}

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
    overlap = drivers.overlap_in(fitted, planned, focus)
    thinned = (yield from attempt(overlap.lean(spec), context)) if overlap != Overlap() else None
    lean, overlap = (Predictor.of(thinned, sample), overlap) if thinned else (own, Overlap())
    ranked = [driver for driver in drivers.ranked(lean.fitted, overlap) if np.ptp(lean.rows.values(driver.variable))]
    readings = {
        name: Reading(lean if _is_hidden(name, overlap, fitted, lean.fitted, focus) else own, name)
        for name in (driver.variable for driver in ranked)
    }
    for left_out, parts in overlap.restated.items():
        flags = [readings[name] for name in parts if name in readings and readings[name].is_two_valued]
        if len(flags) == len(parts) and np.all(sum(flag.values for flag in flags) + planned.values(left_out) == 1):
            readings |= {flag.variable: replace(flag, instead_of=left_out) for flag in flags}

    focus = tuple(name for name in focus if name in readings)
    found = Study(fitted, ranked, readings, focus, {}, overlap, accuracy.held_out(fitted, sample), [])
    for earlier, name in combinations(found.watched, 2):
        if not readings[name].like and _is_alike(readings[earlier], readings[name]):
            readings[name] = replace(readings[name], like=readings[earlier].like or readings[earlier])
    puzzling = [driver.variable for driver in found.top if driver.is_plain and _is_puzzling(readings[driver.variable])]
    for name in dict.fromkeys([*focus, *puzzling]):
        alone = yield from _alone(readings[name], sample, context)
        if alone and (name in focus or alone.difference.is_clear or readings[name].is_beyond):
            found.raw[name] = alone

    # The checks work on one model, which must have every variable of the answer.
    base = own if all(readings[name].predictor is own for name in found.watched) else lean
    names = dict.fromkeys([*found.watched, *readings])
    ordered = [readings[name] for name in names if name in base.fitted.design.features_with]
    checked = [one if one.predictor is base else replace(one, predictor=base) for one in ordered]
    if checked:
        found.refits = yield from refits.run_checks(
            Answer(checked, found.watched, found.accuracy.score, sample), context
        )
    return found


def _is_hidden(name: str, overlap: Overlap, own: Fitted, lean: Fitted, focus: tuple[str, ...]) -> bool:
    """By what restates it, or by the near-duplicates of others, as education is by age and experience together."""
    if name not in own.design.features_with or any(name in pair for pair in overlap.products.values()):
        return True
    with_all, without = (model.vif[model.design.features_with[name]].max() for model in (own, lean))
    is_repeated = name in overlap.twins or any(name in parts for parts in overlap.restated.values())
    return name not in focus and bool(is_repeated or with_all > HIDDEN * without)


def _is_alike(earlier: Reading, later: Reading) -> bool:
    """By steps of 1 and 10, two equal effects would look tenfold apart."""
    is_straight = earlier.shape == later.shape == "step" and earlier.forms == later.forms
    return is_straight and 1 / ALIKE < earlier.spread / later.spread < ALIKE


def _is_puzzling(reading: Reading) -> bool:
    """Whether an effect lies beyond the data, or a slope is unclear, or far from what it is alone."""
    is_single = len(reading.fitted.design.features_with[reading.variable]) == 1
    return reading.is_beyond or (is_single and (reading.is_shrunk or not reading.is_clear))


def _alone(reading: Reading, sample: Scan, context: Context) -> Steps[Effect | None]:
    """The same contrast in the same rows, from a model of this variable alone. None where it is alone already."""
    fitted = reading.fitted
    others = tuple(name for name in fitted.plan.reader.design.features_with if name != reading.variable)
    spec = replace(fitted.spec, ignored=(*fitted.spec.ignored, *others), check_by=())
    alone = (yield from attempt(spec, context)) if others else None
    return Predictor.of(alone, sample).effect(reading.told.contrast) if alone else None
