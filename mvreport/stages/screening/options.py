"""The `screening` stage's options, and the rules that keep protected columns out of a score."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.names import is_among, is_protected
from mvreport.core.options import LabelColumn, NumberColumn, Options, Several, Wording
from mvreport.stages.base import Link, Location, Stage
from mvreport.stages.components import ComponentModel, parse_component

Reliability = Annotated[float, Field(gt=0, le=1)]


class Role(Options):
    label: Wording | None = None
    """What the report calls the role. Default: its name."""
    seats: PositiveInt | None = None
    """How many people to propose. A role with neither seats nor a pass mark is a plain ranking."""
    reserves: NonNegativeInt = 0
    """How many of the next in rank to hold in reserve."""
    points: dict[NumberColumn, float] | None = None
    """What one mark in each subject adds to the total."""
    pass_mark: float | None = None
    """The lowest passing total of `points`. Without `seats`, everyone who reaches it passes."""
    tie_break: Several[NumberColumn] | None = None
    """Columns that order equal scores, tried in turn."""
    component: str | None = None
    """A component of a pca stage, as in abilities.PC1."""
    toward: NumberColumn | None = None
    """For a contrast: a subject at the end that the role wants."""
    weights: dict[NumberColumn, float] | None = None
    """Weights on standardised subjects."""
    minimum: dict[NumberColumn, float] = {}
    """The lowest passing mark in a subject."""

    @model_validator(mode="after")
    def _one_score(self) -> Self:
        if [self.points, self.weights, self.component].count(None) != 2:
            raise Mistake(Message("screening.one_score"))
        if self.component is not None and not parse_component(self.component):
            raise Mistake(Message("screening.bad_component", text=self.component))
        if self.component is None and self.toward:
            raise Mistake(Message("screening.stray_toward"))
        if self.weights is not None and not any(weight > 0 for weight in self.weights.values()):
            raise Mistake(Message("screening.no_positive_weight"))
        if self.points is not None and not any(self.points.values()):
            raise Mistake(Message("screening.no_points"))
        return self

    @model_validator(mode="after")
    def _a_cut(self) -> Self:
        if self.pass_mark is not None and self.points is None:
            raise Mistake(Message("screening.stray_pass_mark"))
        if self.seats is None and self.reserves:
            raise Mistake(Message("screening.stray_reserves"))
        return self

    @property
    def is_ranking(self) -> bool:
        return self.seats is None and self.pass_mark is None

    @property
    def subjects(self) -> list[str]:
        """Those that it names for its score and its minimums."""
        return [*(self.points or self.weights or {}), *self.minimum]

    @property
    def pca(self) -> tuple[str, int] | None:
        return parse_component(self.component or "")


class ScreeningOptions(Stage):
    type: Literal["screening"]
    roles: dict[str, Role] = Field(min_length=1, max_length=50)
    """Each post to fill or list to rank, by its name, with how it is scored."""
    earlier: str | None = Field(default=None, alias="from")
    """For a later round: the screening stage that people must have passed."""
    subjects: Several[NumberColumn] | None = None
    """Further exam subjects, beside those that the roles name. They help to estimate the exam's error."""
    lower_is_better: Several[NumberColumn] | None = None
    """Subjects, such as a time or a count of errors, in which a small number is good."""
    applied_for: LabelColumn | None = None
    """A column that lists the roles each person applied for. Default: everyone applies for all."""
    rank_within: LabelColumn | None = None
    """A column of groups, such as departments or classes. Each person also gets a rank within their own."""
    confidence: float = Field(default=0.9, gt=0.5, lt=1)
    """The probability from which someone is clear, or out."""
    errors: dict[NumberColumn, PositiveFloat] | None = None
    """Each subject's standard error of measurement, in marks."""
    reliability: Reliability | dict[NumberColumn, Reliability] | None = None
    """Each subject's reliability, or one figure for all, where `errors` gives none."""
    fairness: Several[LabelColumn] | None = None
    """Columns whose groups' selection rates are compared."""
    least_group: PositiveInt = 5
    """Smaller groups are withheld from the fairness tables."""
    performance: NumberColumn | None = None
    """A later rating, or 1 for stayed and 0 for left. The scores are checked against it, and better points sought."""
    allow_protected: Several[NumberColumn] | None = None
    """Columns that may enter a score although their names suggest a protected attribute."""
    cards: int = Field(default=0, ge=0, le=100)
    """How many people from the top of each role's list get a card, with a bar for every subject."""
    feedback: bool | Literal["with_decision"] = False
    """Write a one-page PDF for each applicant. Only `with_decision` tells them the outcome."""

    def heeds_withdrawals(self) -> bool:
        return True

    def links(self) -> list[Link]:
        components = [
            Link(role.pca[0], ("roles", name, "component"), ComponentModel)
            for name, role in self.roles.items()
            if role.pca
        ]
        return [*components, Link(self.earlier, ("from",))] if self.earlier else components

    @property
    def pca_stages(self) -> list[str]:
        return list(dict.fromkeys(role.pca[0] for role in self.roles.values() if role.pca))

    @property
    def columns(self) -> list[str]:
        """All that the options name, but for those behind a component."""
        in_roles = [name for role in self.roles.values() for name in (*role.subjects, *(role.tie_break or []))]
        others = [*(self.subjects or []), *(self.fairness or []), self.applied_for, self.rank_within, self.performance]
        return [*in_roles, *filter(None, others)]

    def is_unscorable(self, column: str) -> bool:
        declared = filter(None, [*(self.fairness or []), self.performance])
        return is_among(column, declared) or (is_protected(column) and not is_among(column, self.allow_protected or []))

    def excludes(self, stage: str, column: str) -> bool:
        return stage in self.pca_stages and self.is_unscorable(column)

    def why_unscorable(self, column: str) -> Message:
        is_own = is_among(column, filter(None, [*(self.fairness or []), self.performance]))
        return Message("screening.audited_scored" if is_own else "screening.protected_scored", column=column)

    def mistakes(self, stages: Mapping[str, Stage]) -> Iterator[tuple[Location, Message]]:
        if (earlier := stages.get(self.earlier or "")) and not isinstance(earlier, ScreeningOptions):
            yield ("from",), Message("screening.not_a_round", name=self.earlier)
        scored: list[tuple[Location, list[str]]] = [(("subjects",), self.subjects or [])]
        for name, role in self.roles.items():
            behind = stages[role.pca[0]].inputs() if role.pca and role.pca[0] in stages else []
            for subject in (subject for subject in role.minimum if is_among(subject, self.lower_is_better or [])):
                yield ("roles", name, "minimum"), Message("screening.reversed_minimum", subject=subject)
            scored.append((("roles", name), [*role.subjects, *(role.tie_break or []), *behind]))
        for location, columns in scored:
            for column in filter(self.is_unscorable, columns):
                yield location, self.why_unscorable(column)
