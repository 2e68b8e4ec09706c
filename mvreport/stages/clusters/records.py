"""What a `clusters` stage stores beside its tables."""

from typing import NotRequired, TypedDict

from mvreport.core.message import StoredMessage
from mvreport.stages.scan import Points


class Summary(TypedDict):
    n: int
    effective_n: NotRequired[float]  # with sampling weights
    count: int
    natural: bool
    natural_count: int  # the most natural groups that any count gave, or 0
    components: int
    explained: float  # the share of the scores' variance that lies between the clusters
    fitted_rows: int
    seed: int


class Type(TypedDict):
    key: str  # as in profiles.csv. A copy without data drops all that has the key of a small cluster
    cluster: int
    name: StoredMessage
    n: int
    means: list[float]  # of the variables that are shown
    profile: list[float]  # the same in standard deviations from the mean of all rows


class View(TypedDict):
    types: list[Type]
    variables: list[str]  # those that set the types apart most
    means: list[float]
    plane: list[float]  # the contribution ratios of the plotted components
    axes: list[StoredMessage]  # the names of those that have one
    has_spare: bool  # the second played no part
    is_shaped: bool  # distances are in units of the spread within the types


class People(TypedDict):
    sample: Points
    typical: list[list[str]]  # for each cluster; none where the rows have no names


def key_of(cluster: int) -> str:
    return f"cluster {cluster}"
