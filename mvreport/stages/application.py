"""How a stored model applies to new rows. A stage type that has a model provides one of these."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, ClassVar, Self, TypeVar

import numpy as np
from pydantic import ConfigDict, PlainValidator, TypeAdapter

from mvreport.core.message import Finding
from mvreport.document.blocks import Block
from mvreport.stages.scan import Kept, Scan
from mvreport.stages.shown import Shown
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

T = TypeVar("T")
Rename = Callable[[str, bool], str]  # (a column of the model, whether it is numeric) → its name in the new data


@dataclass(frozen=True)
class Scored:
    kept: Kept
    columns: dict[str, np.ndarray]  # of the row table
    outside: np.ndarray  # the rows beyond what the model was fitted on
    summed: np.ndarray  # the variables whose moments `sum_up` is given
    known: Any = None  # what `compare` needs from the rows that have the outcome, in a form that adds


class Application:
    row_table: ClassVar[str]

    @classmethod
    def read(cls, stored: object, rename: Rename) -> Self:
        """From model.json, which anyone may have edited. Raises `ValueError` where it is not whole and sound."""
        raise NotImplementedError

    @property
    def outcome(self) -> str | None:
        """The column that it predicts."""
        return None

    def with_outcome(self, column: str) -> Self:
        """Told that the new rows have their outcome too, in this column."""
        raise NotImplementedError

    def compare(self, known: Any) -> Finding:
        """The predictions beside the outcomes. Its value `is_against` says that they clearly go opposite ways."""
        raise NotImplementedError

    def score(self, scan: Scan) -> Scored:
        raise NotImplementedError

    def sum_up(self, moments: Moments) -> tuple[Sheet, list[Finding]]:
        """The table `applied`: a name, a `mean` and an `sd` in each row, and whatever else is worth keeping."""
        raise NotImplementedError

    @staticmethod
    def present(stored: Shown[Any, Any, Any]) -> list[Block]:
        """What stands between the findings and the table of rows."""
        return []


def finite(values: Any) -> np.ndarray:
    try:
        array = np.array(values, float)
    except (TypeError, OverflowError) as error:
        raise ValueError("not an array of numbers") from error
    require(bool(array.ndim and np.isfinite(array).all()))
    return array


Array = Annotated[np.ndarray, PlainValidator(finite)]


def parsed(model: type[T], stored: object) -> T:
    """A dataclass from JSON, with the type of every field checked."""
    config = ConfigDict(allow_inf_nan=False, arbitrary_types_allowed=True)
    return TypeAdapter(list[model], config=config).validate_python([stored])[0]  # type: ignore[valid-type]


def require(*conditions: object) -> None:
    if not all(conditions):
        raise ValueError("its parts do not fit together")


def beyond(values: np.ndarray, low: np.ndarray, high: np.ndarray) -> np.ndarray:
    return np.any((values < low[:, None]) | (values > high[:, None]), axis=0)
