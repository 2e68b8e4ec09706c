"""The parts that several of a regression's sentences share: units, and a coefficient by name and in figures."""

import math

from mvreport.core.message import Message
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stats.glm import exp

# Japanese says "more" of what is counted, "higher" of what is on a scale, and "larger" of other measures.
_COUNTED = tuple("人名円件個回台本枚冊社店日間分秒年月数")
_SCALED = ("点", "℃", "°C", "度", "%", "％", "歳")
SMALL_SD = 0.2  # under it, rows never differ by a whole unit


def power_of_ten(most: float) -> float:
    return float(10 ** math.floor(math.log10(most)))


def unit(fitted: Fitted, column: str) -> Message | str:
    text = fitted.schema.about.get(column, {}).get("unit")
    return Message("regression.unit", unit=text) if text else ""


def comparative(fitted: Fitted, column: str, sign: float = 1) -> Message:
    text = fitted.schema.about.get(column, {}).get("unit", "")
    kind = "counted" if text.endswith(_COUNTED) else "scaled" if not text or text.endswith(_SCALED) else "measured"
    return Message(f"regression.{'more' if sign >= 0 else 'less'}_{kind}")


def contrast(fitted: Fitted, index: int) -> tuple[str, str] | None:
    """The level and its reference, for a feature that is on or off."""
    feature = fitted.design.features[index]
    if index in fitted.flags:
        return "1", "0"
    return (feature.level, feature.reference) if feature.kind == "level" and feature.reference else None


def subject(fitted: Fitted, index: int) -> Message:
    feature = fitted.design.features[index]
    if not fitted.stands_alone(index):
        return Message("regression.coefficient_of", term=feature.name)
    if pair := contrast(fitted, index):
        return Message("regression.gap_of", x=feature.column, level=pair[0], reference=pair[1])
    return Message("regression.daily_slope_of" if feature.kind == "date" else "regression.slope_of", x=feature.name)


def figure(fitted: Fitted, index: int, estimate: float | None = None) -> Message:
    """The feature's coefficient, or another `estimate` of it, in the form that a reader can use."""
    slope, spec, alone = fitted.slopes[index], fitted.spec, fitted.stands_alone(index)
    value = slope.estimate if estimate is None else estimate
    is_gap = alone and contrast(fitted, index)
    if spec.family.style == "chance" and (estimate is not None or not alone):
        return Message("regression.log_odds", value=value)
    if (yes_no := fitted.yes_no) and alone:
        points = 100 * (slope.marginal if not spec.family.is_least_squares else value / yes_no.span)
        if is_gap or fitted.design.features[index].kind == "date":
            return Message("regression.points", value=points)
        if not 0 < slope.sd < SMALL_SD:
            return Message("regression.points_each", value=points)
        step = power_of_ten(slope.sd)  # a whole unit would be thousands of points
        return Message("regression.points_per", value=points * step, step=step)
    if (spec.logged or spec.family.style == "ratio") and is_gap:
        return Message("regression.percent", value=100 * (exp(value) - 1))
    return Message("regression.amount", value=value, unit=unit(fitted, spec.y) if is_gap else "")


def fit_figure(fitted: Fitted) -> Message:
    """Always with its scale, since an R² of logarithms or of changes is not the outcome's own."""
    if not (family := fitted.family).is_least_squares:
        return Message(f"regression.{family.measure}", value=family.summary(fitted)[family.measure])
    if fitted.spec.differences:
        return Message("regression.r_squared_of_changes", value=fitted.fit.r_squared)
    key = "regression.r_squared_of_logs" if fitted.spec.logged else "regression.r_squared"
    return Message(key, value=fitted.fit.r_squared)
