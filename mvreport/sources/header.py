"""A table's column names, and how a typed name finds its column."""

from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property

from mvreport.core.errors import DataError, Mistake
from mvreport.core.message import Message
from mvreport.core.names import fold, hint

MOST_COLUMNS = 16_384


@dataclass(frozen=True)
class Header:
    names: tuple[str, ...]  # distinct, as the user wrote them
    aliases: tuple[tuple[str, str], ...] = ()  # (another spelling, name), such as all lines of a stacked header
    borrowed: dict[str, str] = field(default_factory=dict)  # joined columns: name here → name in their own dataset

    @classmethod
    def of(cls, written: list[str], aliases: list[list[str]] | None = None) -> "Header":
        """Blank names become "column N" and repeated ones are numbered; a repeated name alone then finds nothing."""
        check_width(len(written), Message("layout.this"))
        totals, seen = Counter(written), Counter[str]()
        names, others = [], []
        for position, text in enumerate(written):
            seen[text] += 1
            name = f"{text} ({seen[text]})" if totals[text] > 1 else text
            name = name if text else f"column {position + 1}"
            while name != text and name in totals:
                name += "′"
            names.append(name)
            spellings = [text, *filter(None, aliases[position] if aliases else ())]  # a blank one marks it as unnamed
            others += [(alias, name) for alias in spellings if alias != name]
        return cls(tuple(names), tuple(others))

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: position for position, name in enumerate(self.names)}

    @cached_property
    def unnamed(self) -> set[str]:
        return {name for alias, name in self.aliases if not alias}

    @cached_property
    def _by_fold(self) -> dict[str, list[str]]:
        own: dict[str, list[str]] = {}
        other: dict[str, list[str]] = {}
        for name in self.names:
            own.setdefault(fold(name), []).append(name)
        for alias, name in dict.fromkeys(self.aliases):
            other.setdefault(fold(alias), []).append(name)
        return other | own

    def find(self, typed: str) -> str:
        if typed in self.positions:
            return typed
        matches = list(dict.fromkeys(self._by_fold.get(fold(typed), [])))
        if len(matches) == 1:
            return matches[0]
        if matches:
            raise Mistake(Message("layout.which_column", name=typed, matches=matches[:10]))
        raise Mistake(Message("layout.no_column", name=typed, hint=hint(typed, self.names)))

    def joined(self, other: "Header", dataset: str, other_id: str | None) -> "Header":
        taken = {fold(name) for name in self.names}
        borrowed = {
            f"{name} ({dataset})" if fold(name) in taken else name: name for name in other.names if name != other_id
        }
        return Header((*self.names, *borrowed), self.aliases, borrowed)


def check_width(columns: int, table: Message | str) -> None:
    if columns > MOST_COLUMNS:
        raise DataError(Message("layout.too_wide", table=table, columns=columns, limit=MOST_COLUMNS))
