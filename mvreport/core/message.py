"""What the program says, before any language words it: findings, names and errors are all a `Message`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NotRequired, Self, TypedDict

Severity = Literal["info", "note", "warning"]


class Person(str):
    """Text that may point to one individual: a name, an id, or a cell of their row."""


class StoredMessage(TypedDict):
    key: str
    values: dict[str, object]
    people: NotRequired[list[str]]  # the values that hold a `Person`, which JSON has no type for


class StoredFinding(StoredMessage):
    severity: Severity
    lead: bool


@dataclass(init=False)
class Message:
    """The key of a text in the locales, and the values for its placeholders.

    A value is text, the user's text for each language, a number, a message, or a list of them.
    """

    key: str
    values: dict[str, object]

    def __init__(self, key: str, /, **values: object) -> None:
        self.key, self.values = key, {name: _plain(value) for name, value in values.items()}

    @property
    def is_personal(self) -> bool:
        return _is_personal(self)

    def stored(self) -> StoredMessage:
        stored = StoredMessage(key=self.key, values={name: _stored(value) for name, value in self.values.items()})
        if people := [name for name, value in self.values.items() if _is_personal(value)]:
            stored["people"] = people
        return stored

    @classmethod
    def load(cls, stored: StoredMessage) -> Self:
        return cls(stored["key"], **_values(stored))


@dataclass(init=False)
class Finding(Message):
    """A statement about the results. Each language has its sentence under `finding:` and its rule under `rule:`."""

    severity: Severity
    lead: bool  # it stands among the conclusions

    def __init__(self, key: str, severity: Severity = "info", /, **values: object) -> None:
        self.severity, self.lead = severity, bool(values.pop("lead", False))
        super().__init__(key, **values)

    def stored(self) -> StoredFinding:
        return {**super().stored(), "severity": self.severity, "lead": self.lead}

    @classmethod
    def read(cls, stored: StoredFinding) -> Self:
        return cls(stored["key"], stored["severity"], lead=stored["lead"], **_values(stored))


def verbatim(text: str) -> Message:
    """Text that no language words, such as a library's own message."""
    return Message("list.verbatim", text=text)


def listed(problems: Sequence[Message | str], total: int | None = None, most: int = 20) -> list[Message | str]:
    """For a `{problems:lines}` placeholder: a list that stays readable however many there are."""
    rest = (total or len(problems)) - len(problems[:most])
    return [*problems[:most], *([Message("list.rest", count=rest)] if rest > 0 else [])]


def texts_in(value: object) -> list[str]:
    """All the text in a value, a list or a message, however deeply it is nested."""
    parts = list(value.values.values()) if isinstance(value, Message) else value
    if isinstance(parts, list | tuple):
        return [text for part in parts for text in texts_in(part)]
    return [value] if isinstance(value, str) else []


def _plain(value: object) -> object:
    value = value.tolist() if hasattr(value, "tolist") else value  # NumPy's arrays and scalars
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value


def _is_personal(value: object) -> bool:
    return any(isinstance(text, Person) for text in texts_in(value))


def _stored(value: object) -> object:
    if isinstance(value, list):
        return [_stored(item) for item in value]
    return value.stored() if isinstance(value, Message) else value


def _values(stored: StoredMessage) -> dict[str, object]:
    people = stored.get("people", [])
    return {name: _loaded(value, name in people) for name, value in stored["values"].items()}


def _loaded(value: object, is_personal: bool) -> object:
    if isinstance(value, list):
        return [_loaded(item, is_personal) for item in value]
    if isinstance(value, dict) and "key" in value:
        return Message.load(StoredMessage(key=value["key"], values=value["values"], people=value.get("people", [])))
    return Person(value) if is_personal and isinstance(value, str) else value
