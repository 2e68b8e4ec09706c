"""What a run stores of its place among the dates: trends.json in each report's folder, and brief.json."""

from typing import Literal, NotRequired, TypedDict

from mvreport.core.message import StoredFinding

TRENDS, BRIEF = "trends.json", "brief.json"
LEAST_DATES = 3  # earlier ones, before anything is called usual


class Signal(TypedDict):
    kind: Literal["unit", "spread", "jump", "drift"]
    since: int  # a position among the dates
    origin: float  # the level that the figure left
    factor: float  # by which the spread of single rows differs from the usual


class Track(TypedDict):
    """One figure over the dates."""

    stage: str
    kind: str
    name: str
    values: list[float | None]
    usual: float | None
    low: float | None
    high: float | None
    strays: list[int]  # earlier dates that were far off
    signal: Signal | None


class Trends(TypedDict):
    dates: list[str]  # the run's own is the last
    tracks: list[Track]
    count: int  # of all the figures that were compared
    alerts: list[StoredFinding]  # beside the tracks' signals


class Brief(TypedDict):
    """A report's first screen in one language, without individuals: for messages and the landing page."""

    title: str
    report: str  # its file, without the ending
    accent: str
    alerts: list[str]
    alert_links: NotRequired[dict[str, str]]  # an alert → the report of its group
    conclusions: list[str]
    withheld: int  # conclusions that only the report has
    comparisons: list[str]  # the conclusions that speak of the run before
    figures: list[list[str]]  # each a label, a value and a note
    charts: list[list[str]]  # each a title, a caption and the SVG


def rank(track: Track) -> int:
    """The order in which the kinds of figure are shown."""
    return {"mean": 0, "rows": 1, "estimate": 2, "missing": 4}.get(track["kind"], 3)


def has_usual(trends: Trends | None) -> bool:
    return bool(trends and len(trends["dates"]) > LEAST_DATES)


def count_alerts(trends: Trends | None) -> int:
    return len(trends["alerts"]) + sum(bool(track["signal"]) for track in trends["tracks"]) if trends else 0
