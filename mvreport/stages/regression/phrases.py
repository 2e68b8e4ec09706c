"""The parts that several of a regression's sentences share: units, and a coefficient by name and in figures."""

import math

from mvreport.core.message import Message
from mvreport.stages.regression.analysis import Analysis
from mvreport.stages.regression.model import exp

# Japanese says "more" of what is counted, "higher" of what is on a scale, and "larger" of other measures.
_COUNTED = tuple("人名円件個回台本枚冊社店日間分秒年月数")
_SCALED = ("点", "℃", "°C", "度", "%", "％", "歳")
SMALL_SD = 0.2  # under it, rows never differ by a whole unit


def power_of_ten(most: float) -> float:
    return float(10 ** math.floor(math.log10(most)))


def unit(analysis: Analysis, column: str) -> Message | str:
    text = analysis.schema.about.get(column, {}).get("unit")
    return Message("regression.unit", unit=text) if text else ""


def comparative(analysis: Analysis, column: str, sign: float = 1) -> Message:
    text = analysis.schema.about.get(column, {}).get("unit", "")
    kind = "counted" if text.endswith(_COUNTED) else "scaled" if not text or text.endswith(_SCALED) else "measured"
    return Message(f"regression.{'more' if sign >= 0 else 'less'}_{kind}")


def contrast(analysis: Analysis, index: int) -> tuple[str, str] | None:
    """The level and its reference, for a feature that is on or off."""
    feature = analysis.design.features[index]
    if index in analysis.flags:
        return "1", "0"
    return (feature.level, feature.reference) if feature.kind == "level" and feature.reference else None


def subject(analysis: Analysis, index: int) -> Message:
    feature = analysis.design.features[index]
    if not analysis.stands_alone(index):
        return Message("regression.coefficient_of", term=feature.name)
    if pair := contrast(analysis, index):
        return Message("regression.gap_of", x=feature.column, level=pair[0], reference=pair[1])
    return Message("regression.daily_slope_of" if feature.kind == "date" else "regression.slope_of", x=feature.name)


def figure(analysis: Analysis, index: int, estimate: float | None = None) -> Message:
    """The feature's coefficient, or another `estimate` of it, in the form that a reader can use."""
    slope, spec, alone = analysis.slopes[index], analysis.spec, analysis.stands_alone(index)
    value = slope.estimate if estimate is None else estimate
    is_gap = alone and contrast(analysis, index)
    if spec.is_logistic and (estimate is not None or not alone):
        return Message("regression.log_odds", value=value)
    if (yes_no := analysis.yes_no) and alone:
        points = 100 * (slope.marginal if spec.is_logistic else value / yes_no.span)
        if is_gap or analysis.design.features[index].kind == "date":
            return Message("regression.points", value=points)
        if not 0 < slope.sd < SMALL_SD:
            return Message("regression.points_each", value=points)
        step = power_of_ten(slope.sd)  # a whole unit would be thousands of points
        return Message("regression.points_per", value=points * step, step=step)
    if spec.logged and is_gap:
        return Message("regression.percent", value=100 * (exp(value) - 1))
    return Message("regression.amount", value=value, unit=unit(analysis, spec.y) if is_gap else "")


def fit_figure(analysis: Analysis) -> Message:
    """Always with its scale, since an R² of logarithms or of changes is not the outcome's own."""
    if analysis.spec.is_logistic:
        return Message("regression.auc", value=analysis.ranking.auc)
    if analysis.spec.differences:
        return Message("regression.r_squared_of_changes", value=analysis.fit.r_squared)
    key = "regression.r_squared_of_logs" if analysis.spec.logged else "regression.r_squared"
    return Message(key, value=analysis.fit.r_squared)
