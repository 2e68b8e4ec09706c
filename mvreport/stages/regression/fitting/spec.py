"""One model to fit: the user's own, or a variation of it that is tried as a remedy."""

from dataclasses import dataclass

from mvreport.stages.regression.families import Family
from mvreport.stages.regression.terms import Term, written


@dataclass(frozen=True)
class Spec:
    y: str
    terms: tuple[Term, ...]
    family: Family
    logged: bool = False
    event: str | None = None
    exposure: str | None = None
    intercept: bool = True
    weights: str | None = None
    check_by: tuple[str, ...] = ()
    cluster_by: str | None = None
    differences: bool = False
    without: tuple[float, ...] = ()  # rows to leave out, by their numbers in the sampling lottery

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
