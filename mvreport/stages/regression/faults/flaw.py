"""One thing that is wrong with a fit."""

from collections.abc import Iterable
from dataclasses import dataclass

from mvreport.core.message import Finding, Message

# Among flaws that are equally grave, the order in which they are told and mended. Other kinds come last.
_ORDER = (
    *("separated", "few", "group", "trend", "run", "outside", "repeats", "scale", "floor", "ceiling"),
    *("curved", "miscalibrated", "row", "outliers", "explains", "overlap"),
)
# What another scale, a square or a product might mend.
BENDS = frozenset({"curved", "miscalibrated"})
SHAPE = BENDS | {"row", "outliers", "uneven", "not_normal", "negative"}


@dataclass
class Flaw:
    kind: str
    finding: Finding
    grave: bool = False  # the model's main figures cannot stand
    feature: int | None = None  # that it is about
    group: str | None = None

    @property
    def is_caution(self) -> bool:
        return self.finding.severity == "warning"

    @property
    def is_deciding_row(self) -> bool:
        return self.grave and self.kind == "row"

    @property
    def reason(self) -> Message:
        """In the words of a verdict."""
        return Message(f"regression.reason_{'decides' if self.is_deciding_row else self.kind}")

    @property
    def rows(self) -> list[object]:
        """Those that it names."""
        who = self.finding.values.get("who", [])
        return who if isinstance(who, list) else [who]


def worst_first(flaws: Iterable[Flaw]) -> list[Flaw]:
    """The cautions among them. Where one row decides the result, whatever else is seen may be its doing."""

    def rank(flaw: Flaw) -> tuple[bool, bool, int]:
        return not flaw.grave, not flaw.is_deciding_row, (*_ORDER, flaw.kind).index(flaw.kind)

    return sorted((flaw for flaw in flaws if flaw.is_caution), key=rank)
