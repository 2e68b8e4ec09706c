"""The entries of a dataset's `Account`: what was done to it, as a run stores it."""

from typing import Literal, NotRequired, TypedDict

READINGS = ("values", "renamed", "answers", "seconds", "converted")  # what was done to cells as they were read


class Join(TypedDict):
    dataset: str
    matched: int
    unmatched: int
    unused: int
    respelt: NotRequired[int]  # of the matches, those whose ids differ only as spreadsheets make them differ


class Treatment(TypedDict):
    """Something that was done to a column's values, or that made it."""

    column: str
    what: str  # one of `READINGS`, "formula", "one_of", or the option of a `ColumnStep`
    detail: list[str]
    undefined: NotRequired[int]  # rows for which a formula has no answer
    struck_out: NotRequired[list[str]]  # the ignored columns that a formula passes over


class Merged(TypedDict):
    column: str
    count: int  # of the levels that have several spellings
    spellings: list[list[str]]  # of the first few, the commonest first. They may name people


class Marker(TypedDict):
    """NA or a dash in a category, and whether it was taken for a value."""

    column: str
    text: str
    count: int
    kept: bool


class Combination(TypedDict):
    how: Literal["mean", "sum", "rater", "spread"]
    by: str | None  # the column of raters, or of names
    values: str | None
    rows: int
    ids: int


class Rater(TypedDict):
    name: str
    count: int  # of the people whom they marked
    mean: float  # of their own marks
    harshness: float  # how much lower they mark the same person than their panel does. It is added to their marks
    panel: int  # from 1. Two panels share no applicant


class Rating(TypedDict):
    column: str
    by: str
    count: int  # of raters
    panels: int
    reliability: float | None  # of a combined mark. None where too few were marked twice, and nothing was adjusted
    raters: list[Rater]  # people


class AdjustedGroup(TypedDict):
    """A group's marks before they were adjusted."""

    subject: str
    level: str  # of `within`
    n: int
    mean: float
    sd: float
    median: float


class Adjustment(TypedDict):
    column: str
    method: Literal["median", "standard"]
    within: str | None
    groups: list[AdjustedGroup]  # one may be an interviewer, or hold one person
