"""What a `describe` stage stores beside its tables."""

from typing import TypedDict


class Summary(TypedDict):
    n: int
    n_complete: int
    columns: int


class Bins(TypedDict):
    name: str
    start: float
    width: float
    counts: list[int]


class View(TypedDict):
    histograms: list[Bins]
    whole: list[str]  # the columns of whole numbers


class People(TypedDict):
    pass
