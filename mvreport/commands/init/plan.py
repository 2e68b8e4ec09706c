"""The pipeline that `init` is about to write: each option with the reason for it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, TypeAlias

from mvreport.core.message import Message

Value: TypeAlias = "str | float | Message | Sequence[Value] | Mapping[str, Value]"
MOST_LISTED = 40  # columns that a stage names
MOST_LEVELS_USED = 8  # of a category, to be a predictor or the list of roles


class Wishes(NamedTuple):
    y: str | None = None
    is_for_screening: bool = False
    language: str | None = None
    focus: tuple[str, ...] = ()


@dataclass
class Entry:
    """One key of the file, with its value on the same line or its entries under it."""

    key: str | Message
    value: "Value | None" = None
    entries: list["Entry"] = field(default_factory=list)
    comment: Message | None = None
    is_active: bool = True  # or else it is written as a comment, to be taken up


def stage_entry(name: str, kind: str, *entries: Entry) -> Entry:
    return Entry(name, entries=[Entry("type", kind), Entry("title", Message(f"starter.title_{kind}")), *entries])


def suggested(stage: Entry, reason: str) -> Entry:
    """As a comment, under the text starter.<reason>."""
    return replace(stage, is_active=False, comment=Message(f"starter.{reason}"))


@dataclass
class Plan:
    title: str
    path: str
    dataset: list[Entry] = field(default_factory=list)
    joinable: list[Entry] = field(default_factory=list)  # further datasets
    stages: list[Entry] = field(default_factory=list)
    guesses: list[Message] = field(default_factory=list)
    problem: Message | None = None
    assumed: dict[str, object] = field(default_factory=dict)  # options that the user must confirm, to read on meanwhile

    def guess(self, key: str, value: Value, reason: Message, is_active: bool = True) -> None:
        """Set one of the dataset's options, and say why."""
        self.dataset.append(Entry(key, value, comment=reason, is_active=is_active))
        self.guesses.append(reason)

    def options(self) -> dict[str, object]:
        """The dataset's, as the file is read with them."""
        return {"path": self.path} | _values(self.dataset) | self.assumed


def _values(entries: list[Entry]) -> dict[str, object]:
    return {str(entry.key): _values(entry.entries) or entry.value for entry in entries if entry.is_active}
