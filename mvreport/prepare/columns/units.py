"""Judges the units that a column's cells carry, once all its blocks and files have been seen."""

import math
from collections.abc import Mapping

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.sources import notation
from mvreport.sources.numeric import Span

# Units with a larger or smaller sibling, in which a bare number beside them may have been meant.
_MEASURES = frozenset({"mg", "g", "kg", "t", "mm", "cm", "m", "km", "ml", "l", "ms", "s", "min", "h", notation.CLOCK})
_FAR = 30  # times


def power_of(column: str, dataset: str, spans: Mapping[str, Span], declared: str | None) -> int:
    """The power of ten that the column counts in. A column in 万円 throughout stays in 万円.

    `spans` has the range of the numbers written with each unit, and under "" that of the bare ones.
    """
    powers = {unit: notation.split_unit(unit)[0] for unit in spans if unit}
    if not powers:
        return 0
    known = (notation.declared_unit(declared) if declared else None) or ""
    bases = _bases([*powers, known])
    may_be_millions = "m" in powers and any(powers.values())  # 1.2m beside 950k
    if len(bases) > 1 or may_be_millions:
        shown = {*powers, declared} if declared and known not in powers else set(powers)
        raise DataError(Message("units.mixed", column=column, dataset=dataset, units=sorted(shown)))
    if declared:
        return notation.split_unit(known)[0]

    bare = spans.get("")
    if bases == {"%"} and bare and bare.has_fractions:  # beside 12%, 0.15 may be 15% or 0.15%
        answers = [Answer(Message("units.rewrite"), {}), _declaring(column, "%")]
        raise Unanswered(Question(Message("units.fractions", column=column, dataset=dataset), answers))
    unit = min(powers, key=lambda unit: powers[unit] or math.inf)  # the smallest multiplier, if there is any
    has_one_power = len(set(powers.values())) == 1
    if bare is None or not _sizes(bare):  # a bare zero fits any unit
        return powers[unit] if has_one_power else 0
    power = _beside_bare(unit, spans[unit], bare, is_alone=has_one_power)
    if power is None:
        example = f"{spans[unit].high:,.15g}{unit}" if unit != notation.CLOCK else unit
        least, most = (f"{value:,.15g}" for value in (bare.low, bare.high))
        doubt = Message("units.unclear", column=column, dataset=dataset, cell=example, low=least, high=most)
        written = "s" if unit == notation.CLOCK else unit
        units = dict.fromkeys(filter(None, [written, notation.split_unit(written)[1]]))
        raise Unanswered(
            Question(doubt, [Answer(Message("units.rewrite"), {}), *(_declaring(column, own) for own in units)])
        )
    return power


def _declaring(column: str, unit: str) -> Answer:
    return Answer(Message("units.bare_are", unit=unit), {"columns": {column: {"unit": unit}}})


def _bases(units: list[str]) -> set[str]:
    """The units without their multipliers: 円 for 万円. A clock's reading is in seconds."""
    bases = (notation.split_unit(unit)[1] for unit in units)
    return {"s" if base == notation.CLOCK else base for base in bases if base}


def _sizes(span: Span) -> list[float]:
    return sorted(abs(end) for end in (span.low, span.high) if end)


def _beside_bare(unit: str, span: Span, bare: Span, is_alone: bool) -> int | None:
    """Sizes tell whether the cells without a unit left out its multiplier too. None where they do not."""
    (power, base), written, sizes = notation.split_unit(unit), _sizes(span) or [1.0], _sizes(bare)
    if not power:
        is_far = sizes[0] > _FAR * written[-1] or sizes[-1] * _FAR < written[0]
        return None if base in _MEASURES and is_far else 0
    halfway = math.sqrt(written[0] * written[-1] * 10**power)
    if unit[0].isascii():  # K and M shorten the large values only, so small ones are no sign
        return 0 if sizes[-1] > halfway else None
    return 0 if sizes[0] > halfway else power if sizes[-1] < halfway and is_alone else None


def shown_unit(spans: Mapping[str, Span], power: int) -> str | None:
    """The unit of the values, where a reader could not tell it from the figures."""
    return next((unit for unit in spans if power and notation.split_unit(unit)[0] == power), None)
