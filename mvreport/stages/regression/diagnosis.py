"""From a fit's symptoms to their likeliest cause, and to a remedy that has been tried."""

from dataclasses import dataclass, field

from mvreport.core.message import Finding, Message
from mvreport.stages.base import Context, Steps
from mvreport.stages.regression import checks, influence, remedies
from mvreport.stages.regression.analysis import Analysis
from mvreport.stages.regression.checks import SHAPE, SINGLE_ROWS, Flaw
from mvreport.stages.regression.groups import group_flaws
from mvreport.stages.regression.remedies import Remedy

# Among flaws that are equally grave, the order in which they are told and mended.
_ORDER = "separated row group trend outside repeats scale curved outliers explains overlap".split()


@dataclass
class Diagnosis:
    flaws: list[Flaw]
    mended: Flaw | None = None  # the flaw that the remedy is for
    remedy: Remedy | None = None
    in_vain: list[Message] = field(default_factory=list)  # other forms that were tried

    @property
    def cautions(self) -> list[Flaw]:
        """The worst first."""
        found = [flaw for flaw in self.flaws if flaw.is_caution]
        return sorted(found, key=lambda flaw: (not flaw.grave, [*_ORDER, flaw.kind].index(flaw.kind)))

    @property
    def grouped_by(self) -> str | None:
        return next((flaw.group for flaw in self.cautions if flaw.group), None)

    def drop(self, kinds: set[str] | frozenset[str]) -> None:
        self.flaws = [flaw for flaw in self.flaws if flaw.kind not in kinds]


def diagnose(analysis: Analysis, context: Context) -> Steps[Diagnosis]:
    found = Diagnosis(checks.flaws(analysis))
    if analysis.is_exact or analysis.solution.endless:
        return found
    tried: dict[str, Remedy] = {}  # for each kind of flaw
    yield from _shape(analysis, found, tried, context)
    found.flaws += yield from group_flaws(analysis, context)
    if any(flaw.group for flaw in found.flaws):  # rows that are listed group by group are alike for that reason
        found.drop({"serial"})
    elif not _is_explained(tried) and (trend := (yield from influence.shared_trend(analysis, context))):
        found.drop(SHAPE | {"scale", "serial"})  # a drifting residual has every shape
        found.flaws.append(trend[0])
        tried["trend"] = trend[1]

    for flaw in found.cautions:
        if remedy := tried.get(flaw.kind) or (yield from _remedy(analysis, flaw, context)):
            found.mended, found.remedy = flaw, remedy
            break
        if flaw.grave and not (flaw.kind == "row" and analysis.yes_no):  # no lesser remedy makes this a good model
            break
    if found.remedy and found.mended and found.mended.kind in ("group", "scale", "curved"):
        gone = (SHAPE | {"serial"}) - {flaw.kind for flaw in checks.flaws(found.remedy.analysis)}
        found.drop(gone - {found.mended.kind})
    return found


def _is_explained(tried: dict[str, Remedy]) -> bool:
    """Along a sorted predictor, a curve also looks like a drift."""
    return any(abs(checks.serial_correlation(remedy.analysis)) < checks.SERIAL for remedy in tried.values())


def _shape(analysis: Analysis, found: Diagnosis, tried: dict[str, Remedy], context: Context) -> Steps[None]:
    """Influence comes before shape, unless the far row is only the end of a scale that should be logarithmic."""
    without = yield from influence.without_worst_row(analysis, found.flaws, context)
    signs = [flaw for flaw in found.cautions if flaw.kind in SHAPE]
    if without:
        left = {flaw.kind for flaw in checks.flaws(without.rest)}
        has_others = any(flaw.finding.key == "regression.outliers" for flaw in found.flaws)
        found.drop({"row"} if has_others else SINGLE_ROWS)
        if without.flaw:
            found.drop((SHAPE | {"overfit"}) - left)
            found.flaws.append(without.flaw)
            if not checks.cautions(without.rest) & SHAPE:
                return
    flaws = [flaw for flaw in found.cautions if flaw.kind in SHAPE]
    if not flaws or analysis.yes_no:
        return
    remedy, in_vain = yield from remedies.reshaped(analysis, [*flaws, *signs], context)
    is_row = flaws[0].kind == "row" and flaws[0].grave
    if not remedy or (is_row and not _absorbs(remedy, flaws[0])):
        found.in_vain = [] if is_row else in_vain
    elif remedy.is_rescaling:
        reasons = [Message(f"regression.reason_{kind}") for kind in dict.fromkeys(flaw.kind for flaw in flaws)]
        scale = Finding("regression.scale", "warning", y=analysis.spec.y, signs=reasons)
        grave, feature = (
            any(flaw.grave for flaw in flaws),
            next((f.feature for f in flaws if f.feature is not None), None),
        )
        found.drop(SHAPE)
        found.flaws.append(Flaw("scale", scale, grave, feature))
        tried["scale"] = remedy
    else:
        found.drop({flaws[0].kind} - {"curved"})
        found.flaws += [] if "curved" in {f.kind for f in found.flaws} else [f for f in signs if f.kind == "curved"]
        tried["curved"] = remedy


def _absorbs(remedy: Remedy, row: Flaw) -> bool:
    """Whether the row that decided the result is an ordinary one in the other model."""
    who = row.finding.values["who"]
    for flaw in checks.flaws(remedy.analysis):
        named = flaw.finding.values.get("who")
        if who in (named if isinstance(named, list) else [named]):
            return False
    return remedy.is_rescaling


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
