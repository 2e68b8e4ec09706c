"""The parts of sentences: a variable's value, a contrast, a prediction, and a difference in the form that suits it."""

import datetime
from collections import defaultdict
from dataclasses import replace

from mvreport.core.message import Message
from mvreport.core.words import MOST_LISTED
from mvreport.stages.regression.answer.predictions import Contrast, Effect, Estimate
from mvreport.stages.regression.answer.readings import Reading
from mvreport.stages.regression.fitting.encoding import EPOCH, Value
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.units import YEARS, amount, comparative, decimals_for, fixed, percent

_MOST_NAMED = 3


def shown(fitted: Fitted, variable: str, value: Value) -> str | float:
    """As a table has it."""
    if isinstance(value, str):
        return fitted.plan.levels[variable][value]
    return (EPOCH + datetime.timedelta(round(value))).isoformat() if variable in fitted.design.dates else value


def _values(reading: Reading, *values: Value) -> list[Message]:
    """Values of one variable. Numbers get the fewest decimals that show how far apart they are."""
    texts = [shown(reading.fitted, reading.variable, value) for value in values]
    if not (numbers := [text for text in texts if not isinstance(text, str)]):
        return [Message("regression.level" if reading.levels else "regression.day", value=text) for text in texts]
    decimals = max(decimals_for(max(numbers) - min(numbers)), 0)
    while decimals > 0 and all(round(number, decimals) == round(number, decimals - 1) for number in numbers):
        decimals -= 1
    is_year = not decimals and all(number in YEARS for number in numbers)
    figures = [Message("regression.whole", value=round(own)) if is_year else fixed(own, decimals) for own in numbers]
    return [amount(reading.fitted.schema.about, reading.variable, figure) for figure in figures]


def _step(reading: Reading) -> Message:
    """Of a straight line: "10 more in x"."""
    about, x, (low, high) = reading.fitted.schema.about, reading.variable, reading.step
    if reading.forms == {"log"}:
        share = round(high / low - 1, 9)
        return Message("regression.step_doubled" if share == 1 else "regression.step_larger", x=x, share=percent(share))
    if x in reading.fitted.design.dates:
        return Message("regression.step_later", x=x, days=round(high - low))
    step = amount(about, x, size := float(f"{high - low:.1g}"))
    is_one = size == 1 and step.key == "regression.with_unit"  # English cannot say "1 years"
    key = "regression.step_one" if is_one else "regression.step"
    return Message(key, x=x, step=step, unit=step.values["unit"])


def where(reading: Reading) -> Message:
    """How the rows that are compared differ."""
    if reading.shape == "step":
        return Message("regression.if_step", step=_step(reading))
    low, high = _values(reading, reading.told.contrast.low, reading.told.contrast.high)
    return Message("regression.if_at", x=reading.variable, low=low, high=high)


def told(fitted: Fitted, effect: Effect) -> Estimate:
    """The figure that a sentence gives: relative for a model of ratios, and in percentage points for one of chances."""
    return (effect.relative if fitted.style == "ratio" else effect.difference).times(
        1 if fitted.style == "amount" else 100
    )


def _size(estimate: Estimate) -> float:
    return max(abs(estimate.value), estimate.margin)


def _decimals(fitted: Fitted, estimate: Estimate) -> int:
    """From five percentage points, whole ones are enough."""
    size = _size(estimate)
    return decimals_for(10 if fitted.style == "chance" and size >= 5 else size, 2 * estimate.margin)


def difference(fitted: Fitted, estimate: Estimate, signed: bool = True, like: Estimate | None = None) -> Message:
    """Of a figure as `told` gives it, with the decimals of its own interval or of the one that it is `like`."""
    decimals = _decimals(fitted, like or estimate)
    if not signed and not round(estimate.value, decimals):  # "0 higher" says nothing
        decimals = decimals_for(abs(estimate.value)) - 1
    size, rounded = fixed(abs(estimate.value), decimals), round(estimate.value, decimals)
    sign = "−" if rounded < 0 else "+" if signed and rounded else ""
    if fitted.style == "amount":
        return amount(fitted.schema.about, fitted.spec.y, size, sign)
    return Message(f"regression.by_{fitted.style}", sign=sign, value=size)


def differences(fitted: Fitted, *estimates: Estimate) -> list[Message]:
    return [difference(fitted, own, like=min(estimates, key=_size)) for own in estimates]


def interval(fitted: Fitted, estimate: Estimate, like: Estimate | None = None) -> Message:
    low, high = (fixed(end, _decimals(fitted, like or estimate)) for end in (estimate.low, estimate.high))
    return Message(f"regression.range_{fitted.style}", low=low, high=high)


def _prediction(reading: Reading, value: Value) -> Message:
    """With the decimals of the difference that is told. A ratio's lower prediction keeps two digits of its own."""
    fitted, gap = reading.fitted, reading.told.difference
    predicted = reading.predicted(value).value
    if fitted.style == "chance":
        return percent(predicted, _decimals(fitted, gap.times(100)))
    decimals, least = _decimals(fitted, gap), min(reading.told.at_low, reading.told.at_high)
    decimals = max(decimals, decimals_for(least)) if fitted.style == "ratio" else decimals
    return amount(fitted.schema.about, fitted.spec.y, fixed(predicted, decimals))


def _others(reading: Reading) -> Message | str:
    """What is held equal, by name where that is little."""
    others = [name for name in reading.fitted.design.features_with if name != reading.variable]
    if reading.fitted.spec.differences:
        return Message("regression.by_changes_others_equal" if others else "regression.by_changes")
    key = "regression.others_same" if len(others) > _MOST_NAMED else "regression.others_named"
    return Message(key, others=others[:_MOST_NAMED]) if others else ""


def says(reading: Reading, with_others: bool = True) -> Message:
    """A variable's effect, as a whole sentence. One that follows another need not say again what is held equal."""
    fitted, key, figure = reading.fitted, str(reading.shape), told(reading.fitted, reading.told)
    values: dict[str, object] = {"x": reading.variable, "subject": fitted.family.subject(fitted)}
    values["others"] = _others(reading) if with_others else ""
    points: dict[str, Value] = {"low": reading.told.contrast.low, "high": reading.told.contrast.high}
    if key == "step":
        values["step"] = _step(reading)
        if with_others and fitted.style == "ratio" and not fitted.spec.logged:
            values["rest"] = _at_quartiles(reading)
    else:
        points = dict(zip(("first", "middle", "last"), reading.points, strict=True)) if key == "curve" else points
        values |= dict(zip(points, _values(reading, *points.values()), strict=True))
        values |= {f"at_{name}": _prediction(reading, point) for name, point in points.items()}
    if reading.instead_of:
        values["low"] = Message("regression.level", value=reading.instead_of)
    key = "chances" if key == "pair" and fitted.style == "chance" else key
    if key != "curve":  # the words say which way it goes
        size = figure.times(-1 if figure.value < 0 else 1)
        values |= {"size": difference(fitted, size, signed=False), "interval": interval(fitted, size)}
        values |= {"more": comparative(fitted.schema.about, fitted.spec.y, figure.value, fitted.family.quantity)}
    if between := _other_levels(reading):
        values["rest"] = Message("regression.other_levels", levels=between)
    return Message(f"regression.says_{key}", claim=_claim(reading), **{"rest": ""} | values)


def _at_quartiles(reading: Reading) -> Message:
    """A percentage of a count says little until it is given as counts."""
    fitted, effect = reading.fitted, reading.compared
    decimals, ends = decimals_for(min(effect.at_low, effect.at_high)), (effect.at_low, effect.at_high)
    low, high = _values(reading, *reading.quartiles)
    at_low, at_high = (amount(fitted.schema.about, fitted.spec.y, fixed(end, decimals)) for end in ends)
    return Message("regression.at_quartiles", low=low, high=high, at_low=at_low, at_high=at_high)


def _claim(reading: Reading) -> str:
    """The kind of title that says the same in a few words."""
    if reading.levels or reading.is_two_valued:
        return "chances" if reading.fitted.style == "chance" else "pair"
    if reading.shape != "curve":
        return "step" if reading.shape == "step" else "range"
    first, middle, _ = (reading.predicted(point).value for point in reading.points)
    return "curve" if not reading.turns else "peaks" if middle > first else "dips"


def _other_levels(reading: Reading) -> list[Message]:
    """Of a category with few levels: the prediction at those that are not compared, the highest first."""
    compared = reading.told.contrast
    rest = [level for level in reading.common_levels if level not in (compared.low, compared.high)]
    if len(reading.levels) > MOST_LISTED:
        return []
    rest.sort(key=lambda level: -float(f"{reading.predicted(level).value:.9g}"))
    named = zip(rest, _values(reading, *rest), strict=True)
    return [Message("regression.at_level", level=name, at=_prediction(reading, level)) for level, name in named]


def directions(readings: list[Reading]) -> list[Message]:
    """Which way the outcome goes with each of several variables, without the sizes."""
    ways = defaultdict(list)
    for own in readings:
        way = "rises" if own.told.difference.value > 0 else "falls"
        ways["varies" if own.levels or own.is_bent else way].append(own.variable)
    return [Message(f"regression.{way}_with", x=names) for way, names in ways.items()]


def depends(reading: Reading, other: Reading) -> Message:
    """One variable's effect at two values of another."""
    fitted, pair = reading.fitted, other.compared.contrast if other.levels else Contrast("", *other.quartiles)
    low, high = _values(other, pair.low, pair.high)
    contrasts = [replace(reading.told.contrast, given={other.variable: end}) for end in (pair.low, pair.high)]
    figures = [told(fitted, reading.predictor.effect(contrast)) for contrast in contrasts]
    at_low, at_high = differences(fitted, *figures)
    return Message(
        "regression.says_depends", claim="depends", x=reading.variable, other=other.variable,
        subject=fitted.family.subject(fitted), where=where(reading), low=low, high=high,
        at_low=at_low, at_high=at_high,
    )  # fmt: skip
