"""What is known of a column besides its values. Stages and the report read it, and a run stores it as it is."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypedDict

Kind = Literal["number", "category", "date", "id", "ignore"]
Made = Literal["mean", "sum", "one_of", "formula"]


class About(TypedDict, total=False):
    label: str | dict[str, str]  # or one for each language
    unit: str | dict[str, str]
    better: Literal["higher", "lower"]
    out_of: float
    kind: Kind  # only where the pipeline declares it
    made: Made  # "sum" is any plain or weighted sum
    parts: list[str]  # the columns that a made one uses. Each is in `Schema.numeric`, after any `reverse`
    weights: dict[str, float]  # of the parts of a sum, unless they count alike
    # For a mark that allows for its raters, or is made from one: the column of `Schema.numeric` that holds what it
    # would be with plain means. No pipeline can name that column, and no default selection holds it.
    unadjusted: str
    reliability: float  # of a mark that combines several raters', from how well they agree
    personal: bool  # only ever true: its values identify people
    evened_by: list[str]  # for a screening: the columns within whose groups its marks were adjusted


# For each column whose numbers the pipeline changes, the options that do it.
Recipes = dict[str, dict[str, Any]]


def lineage(
    about: Mapping[str, About], names: Iterable[str], looks_behind: Callable[[About], bool] = bool
) -> list[str]:
    """These columns and all that they are made of, each once. `looks_behind` may stop at some made columns."""
    found: dict[str, None] = {}
    waiting = list(names)[::-1]
    while waiting:
        if (name := waiting.pop()) not in found:
            found[name] = None
            waiting += about[name].get("parts", [])[::-1] if name in about and looks_behind(about[name]) else []
    return list(found)
