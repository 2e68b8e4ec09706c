"""What a `describe` stage stores beside its tables."""

from typing import NotRequired, TypedDict


class Summary(TypedDict):
    n: int
    effective_n: NotRequired[float]  # with sampling weights
    n_complete: int
    columns: int


class Histogram(TypedDict):
    name: str
    start: float
    width: float
    counts: list[int]


class View(TypedDict):
    histograms: list[Histogram]
    whole: list[str]  # the columns of whole numbers
    papers: dict[str, list[float]]  # each total of items that are right or wrong → the share who got each right


class People(TypedDict):
    pass
