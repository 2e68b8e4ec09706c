"""What a `screening` stage stores."""

from typing import Literal, TypedDict

from mvreport.core.message import StoredMessage
from mvreport.stages.shown import Shown
from mvreport.store.stored import AnyStage

PROPOSED, TIED, RESERVE = "proposed", "tied", "reserve"  # the values of the column `proposal`
MOST_NAMED = 5  # names that a sentence can hold and still be read
Basis = Literal["known", "bound", "unknown"]  # what a role's statuses rest on: its error, the most it can be, or none


class Summary(TypedDict):
    n: int
    seats: int
    proposed: int  # summed over the roles
    people_proposed: int | None  # fewer, where someone passes a role without seats beside another
    people_tied: int | None  # for a seat, and proposed for no role
    wanted_by_several: int
    applied_for_none: int
    cronbach_alpha: float
    confidence: float
    seed: int


class Component(TypedDict):
    component: str
    name: StoredMessage | str


class RoleView(TypedDict):
    name: str
    component: Component | None
    minimum: dict[str, float]
    decimals: int | None  # of its totals; None where it is not scored by points
    tie_break: list[str]
    undeclared: list[str]  # its subjects with no known error
    shows_statuses: bool  # in its chart and on the first screen


class View(TypedDict):
    subjects: list[str]
    roles: list[RoleView]
    error_method: StoredMessage
    least_group: int
    totals: list[str]  # the subjects that add up others
    rated: list[str]  # the columns that raters marked


class Some(TypedDict):
    count: int
    who: list[str]  # the first few of them


class Trial(TypedDict):
    """One row of a role's what-if table."""

    subject: str | None  # whose points change; None where the seats do
    amount: float  # the factor on those points, or the seats added
    came: Some
    went: Some
    tied: Some


class RolePeople(TypedDict):
    """What the report shows of a role's people beyond ranking.parquet. Scores are as the report gives them."""

    cut: float | None
    band: list[float] | None  # how far the exam's error reaches below and above a score
    what_if: list[Trial]


class People(TypedDict):
    roles: list[RolePeople]
    shortlists: dict[str, dict[str, str]]  # for each role: id → who


Stored = Shown[Summary, View, People]


def is_results(stored: AnyStage) -> bool:
    """Whether every role is a plain ranking, so that nobody is being hired."""
    return not any(row["seats"] or row.get("pass_mark") is not None for row in stored.sheet("roles").records)
