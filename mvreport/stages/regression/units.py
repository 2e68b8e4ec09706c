"""A column's unit, and the word for more of it, as parts of a sentence."""

from collections.abc import Mapping

from mvreport.core.message import Message
from mvreport.core.vocabulary import vocabulary
from mvreport.prepare.about import About


def unit_of(about: Mapping[str, About], column: str) -> Message | str:
    text = about.get(column, {}).get("unit")
    return Message("regression.unit", unit=text) if text else ""


def comparative(about: Mapping[str, About], column: str, sign: float = 1, kind: str = "scaled") -> Message:
    """Japanese says "more" of what is counted, "higher" of what is on a scale, and "larger" of other measures.

    `kind` stands where the unit does not settle it.
    """
    text = about.get(column, {}).get("unit", "")
    if text.endswith(tuple(vocabulary("outcomes.counted_units"))):
        kind = "counted"
    elif text and not text.endswith(tuple(vocabulary("outcomes.scale_units"))):
        kind = "measured"
    return Message(f"regression.{'more' if sign >= 0 else 'less'}_{kind}")
