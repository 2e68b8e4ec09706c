"""The figures that runs and groups are compared by, and what is said when they move between two runs."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from mvreport.core.message import Finding

CLEAR_Z, VISIBLE_SHIFT = 3, 0.1  # a figure has moved by this many standard errors, and a mean by this many SDs
MOST_TOLD = 5


@dataclass(frozen=True)
class Measure:
    """A `mean` or an `estimate` has an error, and is tested. Any other kind is a plain figure, headed column.<kind>."""

    kind: str
    name: str
    value: float
    error: float = 0.0
    # The error is this size times the spread of single rows, which rests on `df` degrees of freedom.
    size: float = 0.0
    df: float = 0.0
    basis: tuple[str, ...] = ()  # what else two figures of one name must share, such as a reference level
    minor: bool = False  # worth watching over time, but not worth a column beside the other groups

    @classmethod
    def mean(cls, name: str, n: float, mean: float, sd: float | None) -> Self:
        return cls("mean", name, mean, (sd or 0) / math.sqrt(n), 1 / math.sqrt(n), n - 1)

    @property
    def key(self) -> tuple[str, ...]:
        return self.kind, self.name, *self.basis

    @property
    def is_tested(self) -> bool:
        return self.kind in ("mean", "estimate")


def moved(old: list[Measure], new: list[Measure]) -> list[Finding]:
    found = []
    for kind, compare in (("mean", _means), ("estimate", _estimates)):
        before, after = ({m.key: m for m in measures if m.kind == kind} for measures in (old, new))
        went = [m.name for key, m in before.items() if key not in after]
        came = [m.name for key, m in after.items() if key not in before]
        found += _lists("columns" if kind == "mean" else "terms", went, came)
        if pairs := [(before[key], m) for key, m in after.items() if key in before]:
            found += compare(pairs)
    return found


def came_and_went(what: str, before: Collection[str], after: Collection[str]) -> list[Finding]:
    return _lists(what, [name for name in before if name not in after], [name for name in after if name not in before])


def _lists(what: str, went: list[str], came: list[str]) -> list[Finding]:
    lists = {"removed": went, "added": came}
    return [Finding(f"change.{what}_{key}", "note", names=names) for key, names in lists.items() if names]


def _means(pairs: list[tuple[Measure, Measure]]) -> list[Finding]:
    sized, limits = [], {"errors": CLEAR_Z, "least": VISIBLE_SHIFT}
    for a, b in pairs:
        gap, sd = abs(b.value - a.value), a.error / a.size
        least = max(CLEAR_Z * math.hypot(a.error, b.error), VISIBLE_SHIFT * sd, 1e-12 * abs(a.value))
        if a.df and b.df and gap > least:
            change = Finding("change.mean", "warning", name=a.name, old=a.value, new=b.value, **limits)
            sized.append((gap / (sd or gap), change))
    return _largest(sized, "change.more_means") or [Finding("change.means_steady", **limits)]


def _estimates(pairs: list[tuple[Measure, Measure]]) -> list[Finding]:
    sized = []
    for a, b in pairs:
        z = abs(b.value - a.value) / max(math.hypot(a.error, b.error), 1e-9 * abs(a.value), 1e-300)
        if z > CLEAR_Z:
            values = {"name": a.name, "old": a.value, "new": b.value, "z": z, "errors": CLEAR_Z}
            sized.append((z, Finding("change.coefficient", "warning", **values)))
    return _largest(sized, "change.more_coefficients") or [Finding("change.coefficients_steady", errors=CLEAR_Z)]


def _largest(sized: list[tuple[float, Finding]], key_for_more: str) -> list[Finding]:
    """The largest get a sentence each, and the rest share one."""
    found = [change for _, change in sorted(sized, key=lambda pair: -pair[0])]
    more = [change.values["name"] for change in found[MOST_TOLD:]]
    return found[:MOST_TOLD] + ([Finding(key_for_more, "warning", names=more)] if more else [])
