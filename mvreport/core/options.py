"""What every part of a pipeline file is built from: frozen options, and the types that name a column.

Validating with a `Binder` as context turns each typed column name into the file's own spelling and notes how the
column is used. Without one, names pass through, so a pipeline can be validated without its data.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, ValidationInfo, model_validator

from mvreport.core.errors import Mistake
from mvreport.core.message import Message
from mvreport.core.names import fold, hint

# A key is a label that only says which rows belong together, and is never shown. The last two are a dataset's own.
Use = Literal["number", "label", "key", "either", "filter", "name"]
T = TypeVar("T")
RUN = ".."  # between the first and the last of a run of columns


@dataclass
class Binder:
    find: Callable[[str], str]  # raises ValueError for an unknown column
    names: Sequence[str] = ()  # in the order of the file
    uses: dict[str, set[Use]] = field(default_factory=lambda: defaultdict(set))
    # What only the header could tell: the columns of each run, and the one of each other name, such as a question's.
    runs: dict[str, list[str]] = field(default_factory=dict)

    def use(self, typed: str, use: Use) -> str:
        known = self.runs.get(typed, [])
        found = self.find(known[0] if len(known) == 1 else typed)
        if fold(found) != fold(typed):
            self.runs[typed] = [found]
        self.uses[found].add(use)
        return found

    def expand(self, typed: str) -> list[str]:
        """The columns of a run such as Q1..Q40. Any other text stands for itself, as does a column of that name."""
        if typed in self.runs or RUN not in typed or self._position(typed) is not None:
            return self.runs.get(typed, [typed])
        for dots in re.finditer(r"(?=\.\.)", typed):
            first, last = self._position(typed[: dots.start()]), self._position(typed[dots.start() + len(RUN) :])
            if first is not None and last is not None:
                return self.runs.setdefault(typed, list(self.names[min(first, last) : max(first, last) + 1]))
        return [typed]

    def _position(self, typed: str) -> int | None:
        try:
            return self.names.index(self.find(typed.strip())) if typed.strip(". ") else None
        except ValueError:
            return None

    @property
    def keys(self) -> list[str]:
        """The columns that the stages use only to tell which rows belong together."""
        return [column for column, uses in self.uses.items() if uses - {"filter", "name"} == {"key"}]


def bind(name: str, use: Use, info: ValidationInfo) -> str:
    return name if info.context is None else info.context.use(name, use)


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


def _with_runs_as_items(value: Any, info: ValidationInfo) -> Any:
    if info.context is None:
        return as_list(value)
    return [
        name for item in as_list(value) for name in (info.context.expand(item) if isinstance(item, str) else [item])
    ]


def with_runs_as_keys(mapping: dict[Any, Any], binder: Binder) -> dict[Any, Any]:
    """Gives each column of a run its own entry. One that was typed for the column adds to it, or replaces it."""
    runs = {key: names for key in mapping if (names := binder.expand(str(key))) != [str(key)]}
    entries = [(name, mapping[key]) for key, names in runs.items() for name in names]
    entries += [(key, value) for key, value in mapping.items() if key not in runs]
    expanded: dict[Any, Any] = {}
    for name, value in entries:
        are_mappings = isinstance(value, dict) and isinstance(expanded.get(name), dict)
        expanded[name] = expanded[name] | value if are_mappings else value
    return expanded


NumberColumn = Annotated[str, _column("number")]
LabelColumn = Annotated[str, _column("label")]
KeyColumn = Annotated[str, _column("key")]
Column = Annotated[str, _column("either")]
FilterColumn = Annotated[str, _column("filter")]
NameColumn = Annotated[str, _column("name")]
# Text for the report: the same in every language, or one for each, as in {ja: 営業, en: Sales}.
Wording = Annotated[str | dict[str, str], BeforeValidator(_not_empty)]
# One item may be written without brackets.
Several = Annotated[list[T], Field(min_length=1), BeforeValidator(_with_runs_as_items), AfterValidator(_distinct)]


class Options(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        coerce_numbers_to_str=True,
        allow_inf_nan=False,
        defer_build=True,
    )

    def resolved(self) -> dict[str, Any]:
        """Plain data with every default spelt out, as a run stores them."""
        return self.model_dump(mode="json", by_alias=True, exclude_none=True)

    @model_validator(mode="before")
    @classmethod
    def _expand_runs(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict) or info.context is None:
            return data
        return {
            key: with_runs_as_keys(own, info.context) if isinstance(own, dict) else own for key, own in data.items()
        }

    @model_validator(mode="before")
    @classmethod
    def _suggest_keys(cls, data: Any) -> Any:
        """Replace the value of each unknown key with a hint, which pydantic's error then carries as its input."""
        if not isinstance(data, dict):
            return data
        known = [spec.alias or name for name, spec in cls.model_fields.items()]
        return {key: value if key in known else hint(str(key), known) for key, value in data.items()}
