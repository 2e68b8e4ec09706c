"""From a fit's symptoms to their likeliest cause, and to a remedy that has been tried."""

from collections.abc import Set
from dataclasses import dataclass, field

from mvreport.core.message import Finding, Message
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression.faults import checks, forms, influence, remedies, row_order
from mvreport.stages.regression.faults.flaw import BENDS, SHAPE, Flaw, worst_first
from mvreport.stages.regression.faults.groups import group_flaws
from mvreport.stages.regression.faults.remedies import Remedy
from mvreport.stages.regression.fitting.estimates import SIGNIFICANT
from mvreport.stages.regression.fitting.fitted import Fitted


@dataclass
class Diagnosis:
    flaws: list[Flaw]
    mended: Flaw | None = None  # the flaw that the remedy is for
    remedy: Remedy | None = None
    left: list[Flaw] = field(default_factory=list)  # the cautions that the remedy still has, the worst first
    tried: dict[str, Remedy] = field(default_factory=dict)  # what mends each kind of flaw, where that is known
    in_vain: list[Message] = field(default_factory=list)  # other forms that were tried

    @property
    def cautions(self) -> list[Flaw]:
        return worst_first(self.flaws)

    @property
    def grouped_by(self) -> str | None:
        return next((flaw.group for flaw in self.cautions if flaw.group), None)

    def drop(self, kinds: Set[str]) -> None:
        self.flaws = [flaw for flaw in self.flaws if flaw.kind not in kinds]


def diagnose(fitted: Fitted, context: Context) -> Steps[Diagnosis]:
    found = Diagnosis(checks.flaws(fitted))
    if fitted.is_exact or fitted.solution.endless:
        return found
    yield from _shape(fitted, found, context)
    found.flaws += yield from _groups(fitted, found.tried.get("scale"), context)
    if any(flaw.group for flaw in found.flaws):  # rows that are listed group by group are alike for that reason
        found.drop({"serial"})
    else:
        yield from _row_order(fitted, found, context)
    yield from _choose_remedy(fitted, found, context)
    return found


def _choose_remedy(fitted: Fitted, found: Diagnosis, context: Context) -> Steps[None]:
    """One flaw is mended at a time: the worst that has a remedy."""
    for flaw in found.cautions:
        if remedy := found.tried.get(flaw.kind) or (yield from _remedy(fitted, flaw, context)):
            found.mended, found.remedy = flaw, remedy
            found.left = yield from _left_in(remedy.fitted, context)
            if flaw.kind in ("group", "scale", *BENDS):  # the signs that go away with it were only its symptoms
                found.drop((SHAPE | {"serial"}) - checks.kinds(remedy.fitted) - {flaw.kind})
            return
        if flaw.grave and not (flaw.kind == "row" and fitted.yes_no):  # no lesser remedy makes this a good model
            return


def _left_in(fitted: Fitted, context: Context) -> Steps[list[Flaw]]:
    flaws = checks.flaws(fitted)
    if not (fitted.is_exact or fitted.solution.endless):
        without = yield from influence.without_worst_row(fitted, flaws, context)
        flaws += [without.flaw] if without else []
    return worst_first(flaws)


def _groups(fitted: Fitted, rescaled: Remedy | None, context: Context) -> Steps[list[Flaw]]:
    """Groups that lie along a curve change a straight slope too. Such a change must also hold on the better scale."""
    flaws = yield from group_flaws(fitted, context)
    if not rescaled or not any(flaw.kind == "group" for flaw in flaws):
        return flaws
    there = yield from group_flaws(rescaled.fitted, context)
    confirmed = {flaw.group for flaw in there if flaw.kind == "group"}
    return [flaw for flaw in flaws if flaw.kind != "group" or flaw.group in confirmed]


def _row_order(fitted: Fitted, found: Diagnosis, context: Context) -> Steps[None]:
    """Residuals that drift or jump have every shape, so the cause takes the place of those signs."""
    # Along a sorted predictor, a curve also looks like a drift.
    explained_by = {
        kind
        for kind, remedy in found.tried.items()
        if abs(checks.serial_correlation(remedy.fitted.checks)) < checks.SERIAL
    }
    is_serial = any(flaw.kind == "serial" for flaw in found.flaws)
    if not explained_by and (trend := (yield from row_order.shared_trend(fitted, context))):
        cause, found.tried["trend"] = trend
    elif is_serial and "scale" not in explained_by and (run := (yield from row_order.run_apart(fitted))):
        cause = run
    else:
        return
    found.drop(SHAPE | {"scale", "serial"})
    found.flaws.append(cause)


def _shape(fitted: Fitted, found: Diagnosis, context: Context) -> Steps[None]:
    """Influence comes before shape, unless the far row is only the end of a scale that should be logarithmic."""
    signs = [flaw for flaw in found.cautions if flaw.kind in SHAPE]
    if without := (yield from influence.without_worst_row(fitted, found.flaws, context)):
        _blame_row(found, without)
        if without.flaw.is_caution and not checks.cautions(without.rest) & SHAPE:
            return
    flaws = [flaw for flaw in found.cautions if flaw.kind in SHAPE]
    if flaws and (not fitted.yes_no or flaws[0].kind == "miscalibrated"):
        yield from _reshape(fitted, found, flaws, signs, context)


def _blame_row(found: Diagnosis, without: influence.Without) -> None:
    """What the refit shows of the row replaces what was said of it, and the signs that go away with it."""
    found.flaws = [flaw for flaw in found.flaws if flaw.rows != without.flaw.rows]
    if without.flaw.is_caution:
        found.drop((SHAPE | {"overfit"}) - checks.kinds(without.rest))
    found.flaws.append(without.flaw)


def _reshape(fitted: Fitted, found: Diagnosis, flaws: list[Flaw], signs: list[Flaw], context: Context) -> Steps[None]:
    """`flaws` are those of shape that still stand, and `signs` those that were seen before any row was blamed."""
    first = flaws[0]
    remedy, in_vain = yield from forms.best(fitted, [*flaws, *signs], context)
    is_one_row = first.is_deciding_row
    if remedy and is_one_row and not _absorbs(remedy, first):
        return
    is_rescaled = remedy is not None and remedy.is_rescaling
    if not (is_one_row or is_rescaled) and (few := (yield from influence.without_worst_few(fitted, context))):
        found.drop(SHAPE | {"overfit"})
        found.flaws.append(few)
    elif not remedy:
        found.in_vain = [] if is_one_row or first.kind == "uneven" else in_vain
    elif remedy.is_rescaling:
        found.drop(SHAPE)
        found.flaws.append(_scale(fitted, flaws, remedy))
        found.tried["scale"] = remedy
    else:
        curve = next(flaw for flaw in (*flaws, *signs) if flaw.kind in BENDS)
        found.drop({first.kind, curve.kind})
        found.flaws.append(curve)
        found.tried[curve.kind] = remedy


def _absorbs(remedy: Remedy, row: Flaw) -> bool:
    """Whether the row that decided the result is an ordinary one on the other scale."""
    flaws = [flaw for flaw in checks.flaws(remedy.fitted) if flaw.is_caution]
    return remedy.is_rescaling and not any(row.rows[0] in flaw.rows for flaw in flaws)


def _scale(fitted: Fitted, symptoms: list[Flaw], remedy: Remedy) -> Flaw:
    signs = {
        flaw.kind: Message("regression.sign_row", who=flaw.rows[0])
        if flaw.kind == "row"
        else Message(f"regression.reason_{flaw.kind}")
        for flaw in symptoms
    }
    finding = Finding("regression.scale", "warning", y=fitted.spec.y, signs=list(signs.values()))
    feature = next((flaw.feature for flaw in symptoms if flaw.feature is not None), None)
    hides = fitted.f_test[1] >= SIGNIFICANT > remedy.fitted.f_test[1]
    return Flaw("scale", finding, hides or any(flaw.grave for flaw in symptoms), feature)


def _remedy(fitted: Fitted, flaw: Flaw, context: Context) -> Steps[Remedy | None]:
    match flaw.kind:
        case "group" | "explains":
            candidate: remedies.Candidate | None = remedies.with_group(fitted, str(flaw.group))
        case "repeats":
            candidate = remedies.clustered(fitted, str(flaw.group))
        case "outside":
            candidate = remedies.logistic(fitted)
        case "overlap":
            candidate = remedies.thinned(fitted)
        case _:
            return None
    remedy = yield from remedies.tried(candidate, context)
    return remedy if remedy and flaw.kind not in checks.cautions(remedy.fitted) else None
