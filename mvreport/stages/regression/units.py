"""Figures and units as parts of a sentence."""

import math
import unicodedata
from collections.abc import Mapping

from mvreport.core.message import Message
from mvreport.core.vocabulary import vocabulary
from mvreport.prepare.about import About

FLAGS = ("1", "True", "TRUE", "true")  # events that are told by their column's name alone
YEARS = range(1000, 2101)  # a whole number among them may be a year, and takes no separator
_MOST_DECIMALS = 4


def decimals_for(size: float, width: float = math.inf) -> int:
    """Two digits of a figure, three from 100, and one more where the ends of its interval would look the same."""
    if not 0 < size < math.inf:
        return 0
    decimals = 1 - math.floor(math.log10(size) + 1e-9)
    decimals += decimals < 0
    return min(max(-math.floor(math.log10(width)), decimals), decimals + 1) if 0 < width < math.inf else decimals


def fixed(value: float, decimals: int) -> Message:
    key = f"regression.decimals_{max(decimals, 0)}" if decimals <= _MOST_DECIMALS else "regression.digits"
    return Message(key, value=round(value, decimals))


def percent(share: float, decimals: int = 0) -> Message:
    """What is nearly none or nearly all gets a decimal, so that it is not told as none or all."""
    if 0 < round(100 * share, decimals) < 100 or abs(share - round(share)) < 1e-9:
        return Message("regression.in_percent", value=fixed(100 * share, decimals))
    return Message("regression.share", value=share)


def amount(about: Mapping[str, About], column: str, figure: object, sign: str = "") -> Message:
    """With its unit. The sign of a currency stands before it."""
    unit = about.get(column, {}).get("unit", "")
    is_currency = isinstance(unit, str) and len(unit) == 1 and unicodedata.category(unit) == "Sc"
    key = "currency" if is_currency else "with_unit" if unit else "number"
    return Message(f"regression.{key}", value=figure, unit=unit, sign=sign)


def comparative(about: Mapping[str, About], column: str, sign: float = 1, kind: str = "scaled") -> Message:
    """Japanese says "more" of what is counted, "higher" of what is on a scale, and "larger" of other measures.

    `kind` stands where the unit does not settle it.
    """
    unit = about.get(column, {}).get("unit", "")
    text = unit if isinstance(unit, str) else unit.get("ja", "")
    if text.endswith(tuple(vocabulary("outcomes.counted_units"))):
        kind = "counted"
    elif text and not text.endswith(tuple(vocabulary("outcomes.scale_units"))):
        kind = "measured"
    return Message(f"regression.{'more' if sign >= 0 else 'less'}_{kind}")
