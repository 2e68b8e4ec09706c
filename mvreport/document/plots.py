"""The kinds of chart, as values. They know nothing of stages or languages, and `writers.charts` lays them out."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NotRequired, TypedDict

Values = Sequence[float | None]


class Arrow(TypedDict):
    name: str
    loadings: list[float]
    vector: NotRequired[list[float]]  # drawn in place of the loadings where there are points


class Ellipse(TypedDict):
    name: str
    center: list[float]
    covariance: list[list[float]]


class Curve(TypedDict):
    """A fitted line, and the band around it."""

    name: str
    x: list[float]
    y: list[float]
    low: list[float]
    high: list[float]


class Scales(TypedDict):
    mean: list[float]
    sd: list[float]


class Interval(TypedDict):
    name: str
    value: float | None
    low: float | None
    high: float | None
    tone: NotRequired[str]  # clear, borderline or out; by default grey where it spans the mark


@dataclass(frozen=True)
class Histogram:
    name: str
    start: float
    width: float
    counts: list[int]
    whole: bool = False  # the values are whole numbers, so a bar stands over the numbers that it counts


@dataclass(frozen=True)
class Bars:
    """A bar for each category."""

    name: str
    categories: list[str]
    counts: list[float]


@dataclass(frozen=True)
class Heatmap:
    """Correlations, from −1 in orange to 1 in blue."""

    names: list[str]
    matrix: Sequence[Values]


@dataclass(frozen=True)
class Scree:
    ratios: list[float]
    cumulative: list[float]
    noise: list[float]
    kept: int
    labels: list[str]  # of the x axis, the bars, the cumulative line and the noise line


@dataclass(frozen=True)
class Plane:
    """Two components: rows as points, variables as arrows, groups as 95% ellipses."""

    labels: list[str]
    x: Values = ()
    y: Values = ()
    who: Sequence[str] = ()
    arrows: Sequence[Arrow] = ()
    groups: Sequence[Ellipse] = ()
    passive: Sequence[Arrow] = ()
    classes: Sequence[str] = ()  # the name of each point's group, which gives it that group's colour
    named: Sequence[int] = ()  # the points to label


@dataclass(frozen=True)
class Scatter:
    """Points, with a fitted `curve` or a line of this `slope` through the origin."""

    labels: list[str]
    x: Values = ()
    y: Values = ()
    who: Sequence[str] = ()
    curve: Curve | None = None
    slope: float | None = None
    standard: Scales | None = None  # to standardise by
    classes: Sequence[str] = ()  # the name of each point's group, told by colour
    notable: Values = ()  # the three points that are largest in size here are labelled, where none are named
    named: Sequence[int] = ()  # the points to label


@dataclass(frozen=True)
class Intervals:
    """One line for each row's value and interval, and perhaps a dashed mark across them."""

    rows: Sequence[Interval]
    label: str
    mark: float | None = None
    mark_label: str = ""


@dataclass(frozen=True)
class Series:
    name: str
    values: Values
    flagged: Sequence[int] = ()  # the points to draw in the colour of a caution


@dataclass(frozen=True)
class Lines:
    """Series over named steps, such as dates or variables. `band` shades a low and a high for each step."""

    label: str
    steps: list[str]
    series: Sequence[Series]
    band: tuple[Values, Values] | None = None
    mark: float | None = None
    is_time: bool = False  # so a few of the steps' names are enough


Plot = Histogram | Bars | Heatmap | Scree | Plane | Scatter | Intervals | Lines
