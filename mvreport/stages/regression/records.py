"""What a `regression` stage stores beside its tables. What is not required, format 1 may lack."""

from typing import Literal, NotRequired, TypedDict

from mvreport.document.plots import Curve, Interval
from mvreport.stages.scan import Points
from mvreport.stats.diagnostics import Checks

Verdict = Literal["sound", "care", "unreliable"]


class Linear(Checks, total=False):
    r_squared: float
    adj_r_squared: float
    residual_sd: float
    f: float
    f_p: float
    press: float
    loo_r_squared: float
    refinement_steps: int


class Logistic(TypedDict, total=False):
    event: str
    events: int
    deviance: float
    null_deviance: float
    chi2: float
    chi2_p: float
    auc: float
    calibration_p: float
    separated: bool


class Count(TypedDict, total=False):
    deviance_explained: float
    dispersion: float


class Summary(Linear, Logistic, Count):
    n: int
    df: int
    aic: float | None
    max_cooks_distance: float
    condition: float
    intervals: str  # classical, robust or clustered
    y: str
    family: str
    clusters: NotRequired[int]
    verdict: NotRequired[Verdict]
    remedy: NotRequired[dict[str, object] | None]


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


class Composite(TypedDict):
    """A name such as log(a) or g[east], in pieces, of which every second one is a column."""

    name: str
    pieces: list[str]


class Basis(TypedDict):
    """What two models must share for their fit to be compared."""

    column: str
    logged: bool
    differences: bool
    weights: str | None
    gaps: list[str]  # the columns for which it leaves rows out
    predictors: NotRequired[list[str]]  # the columns and scores that its terms are made from


class View(TypedDict):
    intercept: bool
    weighted: bool
    bars: list[Interval]
    curve: Curve | None
    comparable: dict[str, list[str]]
    support: NotRequired[list[Support]]
    working: NotRequired[Working | None]
    composites: NotRequired[list[Composite]]
    basis: NotRequired[Basis]
    dates: NotRequired[list[str]]
    first_day: NotRequired[int]  # since 1970, where the curve is a trend


class People(TypedDict):
    sample: Points
    qq: Points | None
    classes: NotRequired[list[str]]  # each sampled row's group, where groups are what the model misses
