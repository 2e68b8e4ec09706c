"""What a `screening` stage stores beside its tables."""

from typing import Any, TypedDict

from mvreport.core.message import StoredMessage
from mvreport.document.plots import Interval

RankingRow = dict[str, Any]  # a row of ranking.parquet, with `who` in place of the id and the name


class Summary(TypedDict):
    n: int
    seats: int
    proposed: int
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


class View(TypedDict):
    subjects: list[str]
    roles: list[RoleView]
    declared_errors: bool
    least_group: int


class CloseCall(TypedDict):
    inside: str
    outside: str
    probability: float
    subjects: list[StoredMessage]


class RolePeople(TypedDict):
    rows: list[RankingRow]
    cards: list[RankingRow]  # with `marks` and `profile` too
    deserving: int  # of a card
    chart: list[Interval]
    cut: float | None
    calls: list[CloseCall]


class Wanted(TypedDict):
    """Someone inside the seats of several roles."""

    who: str
    roles: list[str]
    proposed: list[str]


class People(TypedDict):
    roles: list[RolePeople]
    shortlists: dict[str, dict[str, str]]  # for each role: id → who
    several: list[Wanted]
