"""One model to fit: the user's own, or a variation of it."""

from dataclasses import dataclass, field

from mvreport.stages.regression.families import Family
from mvreport.stages.regression.terms import Term, written


@dataclass(frozen=True)
class Spec:
    y: str
    terms: tuple[Term, ...]
    family: Family
    logged: bool = False
    event: str | None = None
    levels: tuple[str, ...] = ()
    exposure: str | None = None
    intercept: bool = True
    weights: str | None = None  # of precision
    sampling: str | None = None  # the dataset's weights
    check_by: tuple[str, ...] = ()
    cluster_by: str | None = None
    differences: bool = False
    # What no option can say.
    ignored: tuple[str, ...] = ()  # variables that get no coefficient, though a row must still have them
    without_rows: tuple[float, ...] = ()  # by their `Block.random_key`
    without_value: tuple[str, float] | None = None  # a column, and its value in the rows to leave out
    cut: int = 0  # the outcome's levels under this one count as one, and so do the rest
    references: dict[str, str] = field(default_factory=dict)  # in place of those that cannot be estimated

    @property
    def outcome(self) -> str:
        return f"log({self.y})" if self.logged else self.y

    def options_over(self, own: "Spec") -> dict[str, object]:
        """The options that turn the stage's own model into this one."""
        before = own._options()
        return {key: value for key, value in self._options().items() if value != before[key]}

    def _options(self) -> dict[str, object]:
        return {
            "family": self.family.name,
            "y": {"log": self.y} if self.logged else self.y,
            "x": list(map(written, self.terms)),
            "cluster_by": self.cluster_by,
            "differences": self.differences,
        }
