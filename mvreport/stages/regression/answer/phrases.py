"""The parts of sentences: a variable's value, a contrast, a prediction, and a difference in the form that suits it."""

import datetime
import math

from mvreport.core.message import Message
from mvreport.stages.regression.answer.predictions import Contrast, Effect, Estimate
from mvreport.stages.regression.answer.readings import Reading
from mvreport.stages.regression.fitting.encoding import EPOCH, Value
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.units import comparative, unit_of

_MOST_YEARS = 10_000  # a whole number under it may be a year, and takes no separator


def shown(fitted: Fitted, variable: str, value: Value) -> str | float:
    """As a table has it."""
    if isinstance(value, str):
        return fitted.plan.levels[variable][value]
    return (EPOCH + datetime.timedelta(round(value))).isoformat() if variable in fitted.design.dates else value


def value(fitted: Fitted, variable: str, value: Value) -> Message:
    text, unit = shown(fitted, variable, value), unit_of(fitted.schema.about, variable)
    if isinstance(text, str):
        return Message("regression.level" if isinstance(value, str) else "regression.day", value=text)
    if text % 1 == 0 and 0 <= text < _MOST_YEARS:
        return Message("regression.whole", value=int(text), unit=unit)
    return Message("regression.amount", value=text, unit=unit)


def where(reading: Reading, contrast: Contrast) -> Message:
    """How the rows that are compared differ."""
    fitted, x, (low, high) = reading.predictor.fitted, contrast.variable, (contrast.low, contrast.high)
    if reading.shape != "step" or isinstance(low, str) or isinstance(high, str):
        return Message("regression.if_at", x=x, low=value(fitted, x, low), high=value(fitted, x, high))
    if reading.forms == {"log"}:
        share = round(high / low - 1, 9)
        return (
            Message("regression.if_doubled", x=x) if share == 1 else Message("regression.if_larger", x=x, share=share)
        )
    step, unit, more = float(f"{high - low:.1g}"), unit_of(fitted.schema.about, x), comparative(fitted.schema.about, x)
    if x in fitted.design.dates:
        return Message("regression.if_later", x=x, days=round(high - low))
    if step == 1 and unit:  # English cannot say "1 years"
        return Message("regression.if_one_higher", x=x, unit=unit, more=more)
    return Message("regression.if_higher", x=x, step=step, unit=unit, more=more)


def prediction(fitted: Fitted, predicted: float) -> Message:
    if fitted.family.style(fitted) == "chance":
        return Message("regression.share", value=predicted)
    return Message("regression.amount", value=predicted, unit=unit_of(fitted.schema.about, fitted.spec.y))


def told(fitted: Fitted, effect: Effect) -> Estimate:
    """The figure that a sentence gives: relative for a model of ratios, and in percentage points for one of chances."""
    style = fitted.family.style(fitted)
    own, scale = effect.relative if style == "ratio" else effect.difference, 1 if style == "amount" else 100
    return Estimate(scale * own.value, scale * own.low, scale * own.high)


def _rounded(figure: float, estimate: Estimate) -> float:
    """To two digits of the margin, but to no more than three of the estimate, or than whole numbers."""
    size = max(abs(estimate.low), abs(estimate.high))
    if not 0 < estimate.margin <= size < math.inf:
        return figure
    return round(figure, min(1 - math.floor(math.log10(estimate.margin)), max(2 - math.floor(math.log10(size)), 0)))


def difference(fitted: Fitted, estimate: Estimate, signed: bool = False) -> Message:
    """Of a figure as `told` gives it. Without its sign, a sentence must say which way it goes."""
    figure = _rounded(estimate.value, estimate) or float(f"{estimate.value:.1g}")
    sign, unit = "+" if signed and figure > 0 else "", unit_of(fitted.schema.about, fitted.spec.y)
    return Message(
        f"regression.by_{fitted.family.style(fitted)}", sign=sign, value=figure if signed else abs(figure), unit=unit
    )


def interval(fitted: Fitted, estimate: Estimate, sign: float = 1) -> Message:
    """With a `sign` of −1, of how much less it is."""
    low, high = sorted(_rounded(sign * end, estimate) for end in (estimate.low, estimate.high))
    return Message(f"regression.range_{fitted.family.style(fitted)}", low=low, high=high)


def others(fitted: Fitted) -> Message | str:
    is_adjusted = len(fitted.design.features_with) > 1
    if fitted.spec.differences:
        return Message("regression.by_changes_others_equal" if is_adjusted else "regression.by_changes")
    return Message("regression.others_same") if is_adjusted else ""


def _ends(fitted: Fitted, effect: Effect) -> dict[str, Message]:
    """The two values that are compared, and the prediction at each."""
    x, low, high = effect.contrast.variable, effect.contrast.low, effect.contrast.high
    at = {"at_low": prediction(fitted, effect.at_low), "at_high": prediction(fitted, effect.at_high)}
    return {"low": value(fitted, x, low), "high": value(fitted, x, high), **at}


def says(reading: Reading, with_others: bool = True) -> Message:
    """A variable's effect, as a whole sentence. One that follows another need not say again what is held equal."""
    fitted, effect, x = reading.predictor.fitted, reading.told, reading.variable
    held = others(fitted) if with_others else ""
    values: dict[str, object] = {"x": x, "subject": fitted.family.subject(fitted), "others": held}
    if reading.shape == "curve":
        for key, point in zip(("first", "middle", "last"), reading.points, strict=True):
            at = reading.predictor.at({x: point}).value
            values |= {key: value(fitted, x, point), f"at_{key}": prediction(fitted, at)}
        return Message("regression.says_curve", **values)
    figure = told(fitted, effect)
    if reading.shape == "jump" or fitted.family.style(fitted) == "chance":  # the two predictions say which way
        values |= {"size": difference(fitted, figure, signed=True), "interval": interval(fitted, figure)}
        key = "jump" if reading.shape == "jump" else "chances"
    else:
        sign, key = 1 if figure.value >= 0 else -1, reading.shape
        values |= {"size": difference(fitted, figure), "interval": interval(fitted, figure, sign)}
        values |= {"more": comparative(fitted.schema.about, fitted.spec.y, sign, fitted.family.quantity)}
    values |= {"where": where(reading, effect.contrast)} if key == "step" else _ends(fitted, effect)
    if reading.instead_of:
        values["low"] = Message("regression.level", value=reading.instead_of)
    return Message(f"regression.says_{key}", **values)


def each_level(reading: Reading) -> list[Message]:
    predictor, x = reading.predictor, reading.variable
    at = {level: predictor.at({x: level}).value for level in reading.levels if predictor.can_set(x, level)}
    return [
        Message(
            "regression.at_level", level=value(predictor.fitted, x, level), at=prediction(predictor.fitted, at[level])
        )
        for level in sorted(at, key=lambda level: -at[level])
    ]


def depends(reading: Reading, other: Reading) -> Message:
    """One variable's effect at two values of another."""
    fitted, contrast = reading.predictor.fitted, reading.told.contrast
    pair = other.compared.contrast if other.levels else Contrast(other.variable, *other.quartiles)
    values: dict[str, object] = {}
    for key, end in (("low", pair.low), ("high", pair.high)):
        effect = reading.predictor.effect(
            Contrast(contrast.variable, contrast.low, contrast.high, {other.variable: end})
        )
        at = difference(fitted, told(fitted, effect), signed=True)
        values |= {key: value(fitted, other.variable, end), f"at_{key}": at}
    subject = fitted.family.subject(fitted)
    return Message(
        "regression.says_depends", x=reading.variable, other=other.variable, subject=subject,
        where=where(reading, contrast), **values,
    )  # fmt: skip
