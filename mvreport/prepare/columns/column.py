"""One column of a file, resolved: what its cells look like, the part that it plays and why, and how it is read."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from mvreport.prepare.account import Reason
from mvreport.prepare.columns.kinds import Kind
from mvreport.sources.numeric import Style

# A stage that names no columns takes the measures. An identifier names a row or a person.
Role = Literal["measure", "category", "identifier", "date", "weight", "other"]


@dataclass(frozen=True)
class Column:
    name: str
    kind: Kind
    role: Role
    reason: Reason | None = None  # why it is no measure, where its cells look like numbers
    is_personal: bool = False  # its values tell who someone is

    # It may be read as numbers, as labels, as both, or not at all.
    as_numbers: bool = False
    as_labels: bool = False
    is_verbatim: bool = False  # nothing but a blank is missing: a person may be called NA
    is_remark: bool = False  # read only so that a screening can ask about unusual cells
    is_date: bool = False  # so 20260401 and a spreadsheet's serial numbers become dates
    is_compared: bool = False  # so a float32 0.2 must be the 0.2 that a pipeline writes
    style: Style = field(default_factory=Style)
    kept: frozenset[str] = frozenset()  # folded markers that are real values here
    filtered_words: frozenset[str] = frozenset()  # folded words that `where` names among its numbers
    renamed: Mapping[str, str | None] | None = None  # a category's `values`, by `value_key`

    @property
    def is_read(self) -> bool:
        return self.as_numbers or self.as_labels

    @property
    def is_typed(self) -> bool:
        """Whether the format may turn the cells into numbers by itself."""
        return self.as_numbers and not self.as_labels and self.style.values is None
