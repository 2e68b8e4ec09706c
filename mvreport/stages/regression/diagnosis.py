"""From a fit's symptoms to their likeliest cause, and to a remedy that has been tried."""

from dataclasses import dataclass, field

from mvreport.core.message import Finding, Message
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import checks, influence, remedies, row_order
from mvreport.stages.regression.analysis import SIGNIFICANT, Analysis
from mvreport.stages.regression.checks import BENDS, SHAPE, Flaw
from mvreport.stages.regression.groups import group_flaws
from mvreport.stages.regression.remedies import Remedy

# Among flaws that are equally grave, the order in which they are told and mended.
_ORDER = (
    *("separated", "few", "group", "trend", "run", "outside", "repeats", "scale", "floor", "ceiling"),
    *("curved", "miscalibrated", "row", "outliers", "explains", "overlap"),
)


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
        """The worst first."""

        def rank(flaw: Flaw) -> tuple[bool, int]:
            decides = flaw.grave and flaw.kind == "row"  # whatever else is seen may be its doing
            return not flaw.grave, -1 if decides else [*_ORDER, flaw.kind].index(flaw.kind)

        return sorted((flaw for flaw in self.flaws if flaw.is_caution), key=rank)

    @property
    def grouped_by(self) -> str | None:
        return next((flaw.group for flaw in self.cautions if flaw.group), None)

    def drop(self, kinds: set[str] | frozenset[str]) -> None:
        self.flaws = [flaw for flaw in self.flaws if flaw.kind not in kinds]


def diagnose(analysis: Analysis, context: Context) -> Steps[Diagnosis]:
    found = Diagnosis(checks.flaws(analysis))
    if analysis.is_exact or analysis.solution.endless:
        return found
    yield from _shape(analysis, found, context)
    found.flaws += yield from _groups(analysis, found.tried.get("scale"), context)
    if any(flaw.group for flaw in found.flaws):  # rows that are listed group by group are alike for that reason
        found.drop({"serial"})
    else:
        yield from _row_order(analysis, found, context)

    for flaw in found.cautions:
        if remedy := found.tried.get(flaw.kind) or (yield from _remedy(analysis, flaw, context)):
            found.mended, found.remedy = flaw, remedy
            found.left = yield from _left_in(remedy.analysis, context)
            break
        if flaw.grave and not (flaw.kind == "row" and analysis.yes_no):  # no lesser remedy makes this a good model
            break
    if found.remedy and found.mended and found.mended.kind in ("group", "scale", *BENDS):
        gone = (SHAPE | {"serial"}) - {flaw.kind for flaw in checks.flaws(found.remedy.analysis)}
        found.drop(gone - {found.mended.kind})
    return found


def _left_in(analysis: Analysis, context: Context) -> Steps[list[Flaw]]:
    flaws = checks.flaws(analysis)
    if not (analysis.is_exact or analysis.solution.endless):
        without = yield from influence.without_worst_row(analysis, flaws, context)
        flaws += [without.flaw] if without else []
    return Diagnosis(flaws).cautions


def _groups(analysis: Analysis, rescaled: Remedy | None, context: Context) -> Steps[list[Flaw]]:
    """Groups that lie along a curve change a straight slope too. Such a change must also hold on the better scale."""
    flaws = yield from group_flaws(analysis, context)
    if not rescaled or not any(flaw.kind == "group" for flaw in flaws):
        return flaws
    there = yield from group_flaws(rescaled.analysis, context)
    confirmed = {flaw.group for flaw in there if flaw.kind == "group"}
    return [flaw for flaw in flaws if flaw.kind != "group" or flaw.group in confirmed]


def _row_order(analysis: Analysis, found: Diagnosis, context: Context) -> Steps[None]:
    """Residuals that drift or jump have every shape, so the cause takes the place of those signs."""
    # Along a sorted predictor, a curve also looks like a drift.
    explained_by = {
        kind
        for kind, remedy in found.tried.items()
        if abs(checks.serial_correlation(remedy.analysis.checks)) < checks.SERIAL
    }
    is_serial = any(flaw.kind == "serial" for flaw in found.flaws)
    if not explained_by and (trend := (yield from row_order.shared_trend(analysis, context))):
        cause, found.tried["trend"] = trend
    elif is_serial and "scale" not in explained_by and (run := (yield from row_order.run_apart(analysis))):
        cause = run
    else:
        return
    found.drop(SHAPE | {"scale", "serial"})
    found.flaws.append(cause)


def _shape(analysis: Analysis, found: Diagnosis, context: Context) -> Steps[None]:
    """Influence comes before shape, unless the far row is only the end of a scale that should be logarithmic."""
    signs = [flaw for flaw in found.cautions if flaw.kind in SHAPE]
    if without := (yield from influence.without_worst_row(analysis, found.flaws, context)):
        found.flaws = [flaw for flaw in found.flaws if flaw.rows != without.flaw.rows]
        if without.flaw.is_caution:
            found.drop((SHAPE | {"overfit"}) - {flaw.kind for flaw in checks.flaws(without.rest)})
        found.flaws.append(without.flaw)
        if without.flaw.is_caution and not checks.cautions(without.rest) & SHAPE:
            return
    flaws = [flaw for flaw in found.cautions if flaw.kind in SHAPE]
    if not flaws or (analysis.yes_no and flaws[0].kind != "miscalibrated"):
        return
    first = flaws[0]
    remedy, in_vain = yield from remedies.reshaped(analysis, [*flaws, *signs], context)
    is_one_row = first.kind == "row" and first.grave
    if remedy and is_one_row and not _absorbs(remedy, first):
        return
    is_rescaled = remedy is not None and remedy.is_rescaling
    if not (is_one_row or is_rescaled) and (few := (yield from influence.without_worst_few(analysis, context))):
        found.drop(SHAPE | {"overfit"})
        found.flaws.append(few)
    elif not remedy:
        found.in_vain = [] if is_one_row or first.kind == "uneven" else in_vain
    elif remedy.is_rescaling:
        found.drop(SHAPE)
        found.flaws.append(_scale(analysis, flaws, remedy))
        found.tried["scale"] = remedy
    else:
        curve = next(flaw for flaw in (*flaws, *signs) if flaw.kind in BENDS)
        found.drop({first.kind, curve.kind})
        found.flaws.append(curve)
        found.tried[curve.kind] = remedy


def _absorbs(remedy: Remedy, row: Flaw) -> bool:
    """Whether the row that decided the result is an ordinary one on the other scale."""
    flaws = [flaw for flaw in checks.flaws(remedy.analysis) if flaw.is_caution]
    return remedy.is_rescaling and not any(row.rows[0] in flaw.rows for flaw in flaws)


def _scale(analysis: Analysis, symptoms: list[Flaw], remedy: Remedy) -> Flaw:
    signs = {
        flaw.kind: Message("regression.sign_row", who=flaw.rows[0])
        if flaw.kind == "row"
        else Message(f"regression.reason_{flaw.kind}")
        for flaw in symptoms
    }
    finding = Finding("regression.scale", "warning", y=analysis.spec.y, signs=list(signs.values()))
    feature = next((flaw.feature for flaw in symptoms if flaw.feature is not None), None)
    hides = analysis.f_test[1] >= SIGNIFICANT > remedy.analysis.f_test[1]
    return Flaw("scale", finding, hides or any(flaw.grave for flaw in symptoms), feature)


def _remedy(analysis: Analysis, flaw: Flaw, context: Context) -> Steps[Remedy | None]:
    match flaw.kind:
        case "group" | "explains":
            candidate: remedies.Candidate | None = remedies.with_group(analysis, str(flaw.group))
        case "repeats":
            candidate = remedies.clustered(analysis, str(flaw.group))
        case "outside":
            candidate = remedies.logistic(analysis)
        case "overlap":
            candidate = remedies.thinned(analysis)
        case _:
            return None
    remedy = yield from remedies.tried(candidate, context)
    return remedy if remedy and flaw.kind not in checks.cautions(remedy.analysis) else None
