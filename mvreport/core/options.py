"""What every part of a pipeline file is built from: frozen options, and the types that name a column.

Validating with a `Binder` as context turns each typed column name into the file's own spelling and notes how the
column is used. Without one, names pass through, so a pipeline can be validated without its data.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.names import hint

# A key is a label that only says which rows belong together, and is never shown. The last two are a dataset's own.
Use = Literal["number", "label", "key", "either", "filter", "name"]
T = TypeVar("T")


@dataclass
class Binder:
    find: Callable[[str], str]  # raises ValueError for an unknown column
    uses: dict[str, set[Use]] = field(default_factory=lambda: defaultdict(set))

    @property
    def keys(self) -> list[str]:
        """The columns that the stages use only to tell which rows belong together."""
        return [column for column, uses in self.uses.items() if uses - {"filter", "name"} == {"key"}]


def bind(name: str, use: Use, info: ValidationInfo) -> str:
    if info.context is None:
        return name
    found = info.context.find(name)
    info.context.uses[found].add(use)
    return found


def _column(use: Use) -> AfterValidator:
    return AfterValidator(lambda name, info: bind(name, use, info))


def _distinct(items: list[T]) -> list[T]:
    seen: set[str] = set()
    for item in map(str, items):
        if item in seen:
            raise Mistake(Message("option.twice", item=item))
        seen.add(item)
    return items


def _not_empty(value: object) -> object:
    return "" if value == {} else value


def as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


NumberColumn = Annotated[str, _column("number")]
LabelColumn = Annotated[str, _column("label")]
KeyColumn = Annotated[str, _column("key")]
Column = Annotated[str, _column("either")]
FilterColumn = Annotated[str, _column("filter")]
NameColumn = Annotated[str, _column("name")]
# Text for the report: the same in every language, or one for each, as in {ja: 営業, en: Sales}.
Wording = Annotated[str | dict[str, str], BeforeValidator(_not_empty)]
# One item may be written without brackets.
Several = Annotated[list[T], Field(min_length=1), BeforeValidator(as_list), AfterValidator(_distinct)]


class Options(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _suggest_keys(cls, data: Any) -> Any:
        """Replace the value of each unknown key with a hint, which pydantic's error then carries as its input."""
        if not isinstance(data, dict):
            return data
        known = [spec.alias or name for name, spec in cls.model_fields.items()]
        return {key: value if key in known else hint(str(key), known) for key, value in data.items()}
