"""A dataset's options in pipeline.yaml."""

from typing import Annotated, Any

from pydantic import BeforeValidator, Field, NonNegativeInt

from mvreport.core.options import FilterColumn, NameColumn, NumberColumn, Options, Several
from mvreport.sources.options import Reading

Share = Annotated[float, Field(ge=0, le=1)]


class Condition(Options):
    """What a cell must be for its row to stay. A bare value or list means `in`."""

    among: Several[str] | None = Field(default=None, alias="in")
    outside: Several[str] | None = Field(default=None, alias="not")
    min: str | None = None
    max: str | None = None
    above: str | None = None
    below: str | None = None
    missing: bool | None = None


def _short_form(value: Any) -> Any:
    return value if isinstance(value, dict) else {"in": value}


class Checks(Options):
    range: dict[NumberColumn, tuple[float, float]] = {}
    """[lowest, highest] for each column."""
    allowed: dict[FilterColumn, Several[str]] = {}
    unique: Several[FilterColumn] | None = None
    min_rows: NonNegativeInt | None = None
    max_missing: Share | None = None
    """The largest share of missing cells in any column that is read."""


class Dataset(Reading):
    id: NameColumn | None = None
    """The column that identifies a row. Default: the row number."""
    name: NameColumn | None = None
    """A column shown beside the id, such as a person's name."""
    missing: Several[str] | None = None
    """More words that mean "no value"."""
    ordered: bool = True
    """False says that row order means nothing, which turns off the Durbin–Watson check."""
    where: dict[
        FilterColumn,
        Annotated[Condition, BeforeValidator(_short_form, json_schema_input_type=Condition | list[str])],
    ] = {}
    join: str | None = None
    """Another dataset, whose columns are added by id."""
    checks: Checks = Field(default_factory=Checks)
