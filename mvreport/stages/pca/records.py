"""What a `pca` stage stores beside its tables."""

from typing import NotRequired, TypedDict

from mvreport.core.message import StoredMessage
from mvreport.document.plots import Arrow, Ellipse
from mvreport.stages.scan import Points
from mvreport.store.stored import AnyStage


class Summary(TypedDict):
    n: int
    effective_n: NotRequired[float]  # with sampling weights
    components: int
    columns: int
    scale: bool
    cumulative: float
    components_by_parallel_analysis: int
    components_by_cumulative_ratio: int
    components_by_kaiser: int
    seed: int
    kmo: NotRequired[float]
    bartlett_chi2: NotRequired[float]
    bartlett_df: NotRequired[float]
    bartlett_p: NotRequired[float]
    outliers: int
    t2_limit: float
    distance_limit: float
    rotated: bool


class Weights(TypedDict):
    terms: list[tuple[float, str]]
    whole: bool  # no variable is left out


class Grouping(TypedDict):
    column: str
    levels: list[Ellipse]


class ColumnGroup(TypedDict):
    """Variables that a rotation puts together."""

    name: StoredMessage
    members: list[str]
    against: list[str]


class View(TypedDict):
    names: list[StoredMessage]
    formulas: list[Weights]
    shown: list[int]  # the variables that the tables list
    arrows: list[Arrow]
    plane: list[float]  # the contribution ratios of the plotted components
    supplementary: list[Arrow]
    groups: list[Grouping]
    column_groups: list[ColumnGroup]
    spare: list[Arrow]  # the listed variables on both axes, where the second is not kept
    identified: bool  # the rows have ids or names


class People(TypedDict):
    sample: Points


def shares(stored: AnyStage) -> list[float]:
    """The contribution ratio of each component that is kept."""
    key = "rotated_ratio" if stored.summary["rotated"] else "ratio"
    return stored.sheet("variance").column(key)[: stored.summary["components"]]
