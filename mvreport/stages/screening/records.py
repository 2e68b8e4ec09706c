"""What a `screening` stage stores."""

from typing import Literal, TypedDict

from mvreport.core.message import StoredMessage
from mvreport.document.plots import Interval
from mvreport.stages.shown import Shown

PROPOSED, TIED, RESERVE = "proposed", "tied", "reserve"  # the values of the column `proposal`
Basis = Literal["known", "bound", "unknown"]  # what a role's statuses rest on: its error, the most it can be, or none
Alternative = Literal["raw_totals", "unadjusted"]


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


class Listed(TypedDict):
    """A row of ranking.parquet, with `who` in place of the id and the name. Its reason uses the further columns."""

    who: str
    score: float | None
    rank: int | None
    status: str
    hensachi: float | None
    p_above_cut: float | None
    proposal: str | None
    weakness: str | None
    remark: str | None


class Carded(Listed):
    marks: list[float | None]
    profile: list[float | None]


class SecondLook(TypedDict):
    """One of the listed people. A near miss is compared with nobody."""

    who: str
    across: str | None  # the nearest person on the other side of the cut line
    p_ahead: float | None  # of being truly above that person
    differences: list[StoredMessage]


class Changed(TypedDict):
    """Someone who fares otherwise in an alternative."""

    who: str
    alternative: Alternative
    is_in: bool  # they fare better as things are
    is_tied: bool  # for a seat, once the change is made
    rank: float | None
    other_rank: float | None


class RolePeople(TypedDict):
    rows: list[Listed]
    cards: list[Carded]
    deserving: int  # of a card
    chart: list[Interval]
    cut: float | None
    second_look: list[SecondLook]
    changed: list[Changed]


class People(TypedDict):
    roles: list[RolePeople]
    shortlists: dict[str, dict[str, str]]  # for each role: id → who


Stored = Shown[Summary, View, People]
