"""What a `regression` stage stores beside its tables."""

from typing import Literal, NotRequired, TypedDict

from mvreport.document.plots import Curve, Interval
from mvreport.stages.scan import Points
from mvreport.stats.diagnostics import Checks

Verdict = Literal["sound", "care", "unreliable"]
INTERCEPT = "(Intercept)"


class FamilyFigures(Checks, total=False):
    """Each family stores some of these."""

    r_squared: float
    adj_r_squared: float
    residual_sd: float
    f: float
    f_p: float
    press: float
    loo_r_squared: float
    refinement_steps: int
    deviance: float
    null_deviance: float
    deviance_explained: float
    chi2: float
    chi2_p: float
    separated: bool
    event: str
    events: int
    auc: float
    calibration_p: float
    dispersion: float


class Summary(FamilyFigures):
    n: int
    df: int
    aic: float | None
    max_cooks_distance: float
    condition: float
    intervals: str  # classical, robust or clustered
    y: str
    family: str
    held_out: float | None
    verdict: Verdict | None
    remedy: dict[str, object] | None
    clusters: NotRequired[int]
    effective_n: NotRequired[float]  # with sampling weights


class Working(TypedDict):
    """How a simple regression's line is found."""

    x: str
    mean: list[float]
    sd: list[float]
    variance: float
    covariance: float
    slope: float
    intercept: float
    r: float


class Support(TypedDict):
    """How few rows some coefficients and levels rest on."""

    rows: int
    names: list[str]


class Basis(TypedDict):
    column: str  # of the outcome
    differences: bool


class DriverChart(TypedDict):
    """The predicted outcome at a variable's levels, or along it."""

    name: str
    levels: list[Interval]
    curve: Curve | None
    bands: list[list[float]]  # the mean of the variable in each, and the outcome there with other things equal


class View(TypedDict):
    intercept: bool  # coefficients.csv has a row for it
    weighted: bool
    is_chance: bool  # a prediction is one
    curve: Curve | None
    drivers: list[DriverChart]
    comparable: dict[str, list[str]]
    support: list[Support]
    working: NotRequired[Working | None]  # a copy without data may withhold this, and the basis
    basis: NotRequired[Basis]
    dates: list[str]


class People(TypedDict):
    sample: Points
    qq: Points | None
    classes: NotRequired[list[str]]  # each sampled row's group, where groups are what the model misses
