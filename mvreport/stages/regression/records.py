"""What a `regression` stage stores beside its tables."""

from typing import NotRequired, TypedDict

from mvreport.document.plots import Curve, Interval
from mvreport.stages.scan import Points


class Checks(TypedDict, total=False):
    """An exact fit leaves no residuals to check."""

    breusch_pagan: float
    breusch_pagan_p: float
    breusch_pagan_r_squared: float
    curvature_term: str | None
    curvature_r_squared: float
    curvature_p: float
    durbin_watson: float | None
    skewness: float
    excess_kurtosis: float
    jarque_bera: float
    jarque_bera_p: float
    outliers: int
    outlier_share: float


class Summary(Checks):
    n: int
    r_squared: float
    adj_r_squared: float
    residual_sd: float
    f: float
    f_p: float
    df: int
    aic: float | None
    press: float
    loo_r_squared: float
    max_cooks_distance: float
    condition: float
    intervals: str  # classical or robust
    y: str
    refinement_steps: NotRequired[int]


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


class View(TypedDict):
    intercept: bool
    weighted: bool
    bars: list[Interval]
    curve: Curve | None
    comparable: dict[str, list[str]]
    support: NotRequired[list[Support]]
    working: NotRequired[Working | None]


class People(TypedDict):
    sample: Points
    qq: Points | None
