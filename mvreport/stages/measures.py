"""The figures that runs and groups are compared by, and what is said when they move between two runs."""

import math
from collections.abc import Collection
from dataclasses import dataclass
from typing import Self

from mvreport.core.message import Finding

CLEAR_Z = 3  # standard errors. With many figures, two are often exceeded by chance
VISIBLE_SHIFT = 0.1  # SDs by which a mean must also move, since with many rows any move is beyond chance
MOST_TOLD = 5  # figures that get a sentence each; the rest share one
_ROUNDING = 1e-9  # of a figure: the least error that it is taken to have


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
    """What came, went or clearly moved among the means, and then among the coefficients."""
    found = []
    for kind, names, plural in (("mean", "columns", "means"), ("estimate", "terms", "coefficients")):
        before, after = ({m.key: m for m in measures if m.kind == kind} for measures in (old, new))
        went = [m.name for key, m in before.items() if key not in after]
        found += _lists(names, went, [m.name for key, m in after.items() if key not in before])
        pairs = [(before[key], m) for key, m in after.items() if key in before]
        moves = sorted((pair for pair in pairs if _move(*pair)), key=lambda pair: -_move(*pair))
        found += [_moved(a, b) for a, b in moves[:MOST_TOLD]]
        if more := [a.name for a, _ in moves[MOST_TOLD:]]:
            found.append(Finding(f"change.more_{plural}", "warning", names=more))
        if pairs and not moves:
            found.append(Finding(f"change.{plural}_steady", errors=CLEAR_Z, least=VISIBLE_SHIFT))
    return found


def came_and_went(what: str, before: Collection[str], after: Collection[str]) -> list[Finding]:
    return _lists(what, [name for name in before if name not in after], [name for name in after if name not in before])


def _lists(what: str, went: list[str], came: list[str]) -> list[Finding]:
    lists = {"removed": went, "added": came}
    return [Finding(f"change.{what}_{key}", "note", names=names) for key, names in lists.items() if names]


def _move(a: Measure, b: Measure) -> float:
    """The size of a clear move, or 0: for a coefficient in standard errors, and for a mean in earlier SDs."""
    gap = abs(b.value - a.value)
    z = gap / max(math.hypot(a.error, b.error), _ROUNDING * abs(a.value), 1e-300)
    if z <= CLEAR_Z:
        return 0
    if a.kind == "estimate":
        return z
    shift = gap / (a.error / a.size or gap)
    return shift if a.df and b.df and shift > VISIBLE_SHIFT else 0


def _moved(a: Measure, b: Measure) -> Finding:
    values = {"name": a.name, "old": a.value, "new": b.value, "errors": CLEAR_Z}
    if a.kind == "mean":
        return Finding("change.mean", "warning", **values, least=VISIBLE_SHIFT)
    return Finding("change.coefficient", "warning", **values, z=_move(a, b))
