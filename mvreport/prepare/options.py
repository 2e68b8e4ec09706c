"""A dataset's options in pipeline.yaml."""

import math
import zoneinfo
from typing import Annotated, Literal, Self

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    ValidationInfo,
    field_serializer,
    model_validator,
)

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.options import RUN, FilterColumn, NameColumn, Options, Several, Wording, bind
from mvreport.prepare.about import Kind
from mvreport.prepare.steps.formula import Formula
from mvreport.sources import cells, notation
from mvreport.sources.dates import Order
from mvreport.sources.options import Reading

Share = Annotated[float, Field(ge=0, le=1)]
UNWEIGHTED = "none"
ID_JOINER = "-"
COMPUTING = ("reverse", "formula", "one_of", "adjust")  # the column options that make or change numbers


class Condition(Options):
    """What a cell must be for its row to stay. A bare value or list means `in`."""

    among: Several[str] | None = Field(default=None, alias="in")
    """The values that stay."""
    outside: Several[str] | None = Field(default=None, alias="not")
    """The values that go. A missing cell stays."""
    min: str | None = None
    """The lowest number, date or time that stays."""
    max: str | None = None
    """The highest that stays. A date takes in its whole day."""
    above: str | None = None
    """Like `min`, without the bound itself."""
    below: str | None = None
    """Like `max`, without the bound itself."""
    missing: bool | None = None
    """`true` keeps only the rows without a value, and `false` only those with one."""

    @property
    def bounds(self) -> dict[str, str]:
        return {key: bound for key in ("min", "max", "above", "below") if (bound := getattr(self, key)) is not None}

    @property
    def choices(self) -> list[str]:
        return [*(self.among or []), *(self.outside or [])]


def _short_form(value: object) -> object:
    return value if isinstance(value, dict) else {"in": value}


class Checks(Options):
    range: dict[FilterColumn, tuple[float, float]] = {}
    """`[lowest, highest]` for each column."""
    allowed: dict[FilterColumn, Several[str]] = {}
    """The values that each column may hold."""
    unique: Several[FilterColumn] | None = None
    """Columns in which no value may stand twice."""
    min_rows: NonNegativeInt | None = None
    """The fewest rows that the dataset may have."""
    max_missing: Share | None = None
    """The largest share of missing cells in any column that is read."""


def _found(name: str, info: ValidationInfo) -> str:
    return info.context.find(name) if info.context else name


# A column that is spelt as the data spell it, and does not count as used by the pipeline's results.
Known = Annotated[str, AfterValidator(_found)]


def _checked_formula(text: str, info: ValidationInfo) -> str:
    for name in Formula.parse(text, info.context and info.context.expand).parts:
        _found(name, info)
    return text


class ColumnOptions(Options):
    """Describes a column of the file or, with `formula` or `one_of`, makes a new one."""

    label: Wording | None = None
    """What sentences, charts and tables call the column. Files keep its own name."""
    unit: Wording | None = None
    """Shown with its figures. Cells with a multiplier, such as 520万円 or 1.2M, are converted to it."""
    kind: Kind | None = None
    """Settles what the column is, in place of a guess from its name and values."""
    out_of: PositiveFloat | None = None
    """Full marks. A higher mark is an error."""
    better: Literal["higher", "lower"] | None = None
    """Which end of the column is the good one. A screening and a PCA turn their scores accordingly."""
    values: dict[str, str] | None = Field(default=None, min_length=1)
    """What each answer or grade stands for: a number, `missing`, or for a category another name. The key `""` stands
    for a blank cell. Any other word is an error."""
    reverse: tuple[float, float] | None = None
    """`[lowest, highest]` of a scale, which change places. A value off the scale is an error."""
    formula: Annotated[str, AfterValidator(_checked_formula)] | None = None
    """Makes the column from others in the same row, as in `"sum(Q1..Q40)"`."""
    one_of: Several[Known] | None = None
    """Makes the column from electives, of which each row has one mark at most."""
    adjust: Literal["median", "standard"] | None = None
    """Evens out the subjects of `one_of`, or the groups of `within`."""
    within: Known | None = None
    """The column, such as the exam day, whose groups `adjust` evens out."""
    least_group: PositiveInt | None = None
    """The fewest marks from which a group is adjusted without a question. Default: 5."""
    order: Order | None = None
    """How dates such as 03/04/2026 are written. Needed only where no value settles it."""
    case: Literal["exact", "ignore"] | None = None
    """Whether values that differ only in case, such as AA and Aa, are different."""
    keep: Several[str] | None = None
    """Words such as NA and - that are real values in this column."""

    @property
    def unit_of_cells(self) -> str | None:
        """Of a unit that is given for each language, the first wording that a cell could carry."""
        texts = list(self.unit.values()) if isinstance(self.unit, dict) else [self.unit]
        return next((text for text in texts if text and notation.declared_unit(text)), texts[0])

    @property
    def is_made(self) -> bool:
        return self.formula is not None or self.one_of is not None

    @property
    def is_computed_with(self) -> bool:
        return self.out_of is not None or any(getattr(self, option) is not None for option in COMPUTING)

    @property
    def is_label(self) -> bool:
        """Whether it is declared to hold no measurements."""
        return self.kind in ("category", "date", "id") or self.order is not None or self.new_names() is not None

    @property
    def is_cased(self) -> bool:
        """Listing both A and a under `values` says so too."""
        listed = self.values or {}
        return self.case == "exact" or len({*map(fold, listed)}) < len({cells.level_key(t, True) for t in listed})

    def _targets(self) -> dict[str, str | None]:
        """The entries of `values`, by `cells.value_key`. None stands for a missing value."""
        keys = {text: cells.value_key(text, ".", self.is_cased) for text in self.values or {}}
        return {keys[text]: None if fold(to) in ("", "missing") else to for text, to in (self.values or {}).items()}

    def _renames(self) -> bool:
        targets = [target for target in self._targets().values() if target is not None]
        return self.kind in ("category", "date", "id") or not all(cells.read_number(to, ".") for to in targets)

    def numbers(self) -> dict[str, float] | None:
        """`values`, where they are numbers."""
        if not self.values or self._renames():
            return None
        read = {key: target and cells.read_number(target, ".") for key, target in self._targets().items()}
        return {key: number[0] if number else math.nan for key, number in read.items()}

    def new_names(self) -> dict[str, str | None] | None:
        """`values`, where they rename a category's levels."""
        return self._targets() if self.values and self._renames() else None

    @model_validator(mode="after")
    def _consistent(self) -> Self:
        if self.one_of and len(self.one_of) == 1 and RUN not in self.one_of[0]:
            raise Mistake(Message("columns.one_elective"))
        if self.formula is not None and self.one_of:
            raise Mistake(Message("columns.either", one="formula", other="one_of"))
        if self.is_made and self.values:
            raise Mistake(Message("columns.either", one="values", other="one_of" if self.one_of else "formula"))
        words = [to for to in self._targets().values() if to and not cells.read_number(to, ".")]
        has_numbers = any(map(cells.is_number, (self.values or {}).values()))
        is_numeric = self.kind == "number" or self.is_computed_with or has_numbers
        if words and is_numeric and self.kind != "category":
            raise Mistake(Message("columns.values_mixed", text=words[0]))
        if self.reverse and self.reverse[0] >= self.reverse[1]:
            raise Mistake(Message("columns.reverse_order"))
        if self.within and not self.adjust:
            raise Mistake(Message("columns.within_alone"))
        if self.adjust == "standard" and not (self.within or self.one_of):
            raise Mistake(Message("columns.no_groups"))
        if self.adjust == "median" and self.out_of is None:
            raise Mistake(Message("columns.median_needs_out_of"))
        if self.kind in ("date", "id") and self.is_computed_with:
            raise Mistake(Message("columns.no_number", kind=self.kind))
        return self


class Combine(Options):
    """How the rows of one id become one row. A bare `mean` or `sum` means `how`."""

    how: Literal["mean", "sum"] | None = None
    """Averages or adds up each numeric column, skipping blanks."""
    blanks: Literal["skip", "missing"] | None = None
    """With `how`: skip a blank beside an id's other marks, or leave that id without a value. A screened sum asks."""
    rater: Known | None = None
    """The column that says who gave each mark. The mean then allows for harsh and lenient raters."""
    names: Known | None = None
    """With `values`, spreads a long table: each value of this column becomes a column."""
    values: Known | None = None
    """With `names`, the column whose cells fill the new columns."""

    @model_validator(mode="after")
    def _one_way(self) -> Self:
        ways = [self.how, self.rater, self.names]
        if sum(way is not None for way in ways) != 1 or bool(self.names) != bool(self.values):
            raise Mistake(Message("combine.ways"))
        return self


def _combine_short_form(value: object) -> object:
    return value if isinstance(value, dict) else {"how": value}


_ShortCondition = Annotated[Condition, BeforeValidator(_short_form, json_schema_input_type=Condition | list[str])]
_ShortCombine = Annotated[
    Combine, BeforeValidator(_combine_short_form, json_schema_input_type=Combine | Literal["mean", "sum"])
]


def _known_zone(name: str) -> str:
    try:
        zoneinfo.ZoneInfo(name)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, OSError):
        raise Mistake(Message("where.unknown_zone", name=name)) from None
    return name


def _weights_column(name: str, info: ValidationInfo) -> str:
    return name if name == UNWEIGHTED else bind(name, "number", info)


class Dataset(Reading):
    id_columns: Several[NameColumn] | None = Field(default=None, alias="id")
    """The column that identifies a row, or several that do so together. Default: the row number."""
    name: NameColumn | None = None
    """A column shown beside the id, such as a person's name."""
    weights: Annotated[str, AfterValidator(_weights_column)] | None = None
    """The column of sampling weights, or `none`. Default: an SPSS file's own weight."""
    missing: Several[str] | None = None
    """More words, or codes such as 999, that mean "no value"."""
    ordered: bool = True
    """`false` says that the order of the rows means nothing. A regression then does not check for a shared trend, or
    for errors that run on from row to row."""
    where: dict[FilterColumn, _ShortCondition] = {}
    """The rows to keep, as a condition for each column. All must hold."""
    timezone: Annotated[str, AfterValidator(_known_zone)] | None = None
    """A zone such as `Asia/Tokyo`. `where` compares times that carry a zone by its clocks."""
    columns: dict[Known, ColumnOptions] | None = None
    """Describes columns of the file, and makes new ones."""
    combine: _ShortCombine | None = None
    """Makes one row of all that share an id: `mean`, `sum`, `{rater: column}`, or `{names: column, values: column}`."""
    join: Several[str] | None = None
    """Other datasets, whose columns are added by id."""
    unmatched: Literal["keep"] | None = None
    """`keep` says that ids without a match in a joined dataset are as expected, so that the run does not ask."""
    checks: Checks = Field(default_factory=Checks)
    """What the data must meet. A failure lists the cells, exits 3 and publishes nothing."""

    @property
    def id(self) -> str | None:
        """The name of the id. One of several columns has their names, and their values, joined by a hyphen."""
        return ID_JOINER.join(self.id_columns) if self.id_columns else None

    @property
    def weights_column(self) -> str | None:
        return None if self.weights == UNWEIGHTED else self.weights

    @property
    def has_exact_ids(self) -> bool:
        return any(self.column(name).case == "exact" for name in self.id_columns or [])

    @property
    def id_parts(self) -> list[str]:
        return self.id_columns if self.id_columns and len(self.id_columns) > 1 else []

    def column(self, name: str) -> ColumnOptions:
        declared = (self.columns or {}).get(name) or _UNDECLARED
        return declared.model_copy(update={"kind": declared.kind or "category"}) if name in self.id_parts else declared

    def has_range(self, name: str) -> bool:
        return name in self.checks.range or self.column(name).out_of is not None

    def declared_numbers(self) -> list[str]:
        return [name for name, column in (self.columns or {}).items() if column.kind == "number"]

    @property
    def made(self) -> list[str]:
        return [name for name, column in (self.columns or {}).items() if column.is_made]

    @field_serializer("id_columns", "join")
    def _as_typed(self, names: list[str] | None) -> list[str] | str | None:
        """So that runs compare equal, whichever release stored them."""
        return names[0] if names and len(names) == 1 else names


_UNDECLARED = ColumnOptions.model_construct()
