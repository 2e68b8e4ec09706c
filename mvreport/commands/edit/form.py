"""Fields that each stand for one option of the pipeline: showing them with their mistakes, and taking them back.

A field is sent with the value that it showed, so only what the user changed is written.
"""

import json
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from werkzeug.datastructures import MultiDict

from mvreport.commands.edit.file import Values
from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.options import as_list
from mvreport.pipeline.text import Location

Path = Sequence[str]
# `one`, `set` and `list` are chosen among JSON values. `name` is the option's own key, and `pairs` a column's `values`.
Kind = Literal["text", "number", "one", "set", "list", "name", "pairs"]


@dataclass
class Field:
    id: str
    path: Path
    kind: Kind
    shown: Any
    also: Sequence[Path] = ()  # options that a change removes, since they would win. Of a name: the others that have it

    @property
    def record(self) -> str:
        return json.dumps(asdict(self))

    def sent(self, form: MultiDict[str, str]) -> Any:
        """Its value in a submitted form, or None."""
        typed = [text for text in form.getlist(self.id) if text.strip()]
        match self.kind:
            case "pairs":
                return self._pairs(form) or None
            case _ if not typed:
                return None
            case "one":
                return json.loads(typed[0])
            case "list":
                return [json.loads(text) for text in typed]
            case "set":  # what stays keeps its order
                chosen, shown = [json.loads(text) for text in typed], self.shown or []
                return [item for item in shown if item in chosen] + [item for item in chosen if item not in shown]
            case _ if typed[0] == _on_one_line(self.shown):
                return self.shown
        return _narrow(typed[0]) if self.kind == "number" else typed[0].strip()

    def _pairs(self, form: MultiDict[str, str]) -> dict[str, str]:
        missing = form.getlist(f"{self.id}-missing")
        targets = ["missing" if str(row) in missing else _narrow(to) for row, to in enumerate(form.getlist(self.id))]
        pairs = list(zip(form.getlist(f"{self.id}-word"), targets, strict=True))
        if not pairs[-1][0]:  # the row for another word, which does not stand for a blank cell
            pairs.pop()
        return {word: to for word, to in pairs if to}


def _on_one_line(value: object) -> str:
    """The value as a browser's text field holds it."""
    return str(value).replace("\n", "")


def _narrow(text: str) -> str:
    """A Japanese keyboard types １０ for 10."""
    narrow = unicodedata.normalize("NFKC", text).strip()
    return narrow if narrow.isascii() else text.strip()


@dataclass
class Form:
    values: Values
    mistakes: list[tuple[Location, Message]]  # those that no field has shown yet
    fields: list[Field] = field(default_factory=list)

    def get(self, path: Path) -> Any:
        return get(self.values, path)

    def mapping(self, path: Path) -> Values:
        """The mapping at a path, or an empty one: the file may have any shape."""
        return value if isinstance(value := self.get(path), dict) else {}

    def add(self, path: Path, kind: Kind, shown: Any = None, default: Any = None, also: Sequence[Path] = ()) -> Field:
        shown = path[-1] if kind == "name" else shown or self.get(path) or default
        also = [own for own in also if self.get(own) is not None]
        shown = as_list(shown) if shown and kind in ("set", "list") else shown
        self.fields.append(Field(f"f{len(self.fields)}", path, kind, shown, also))
        return self.fields[-1]

    def take_mistakes(self, path: Path) -> list[tuple[Location, Message]]:
        """Takes out the mistakes at this option or within it, each with the rest of its location."""
        size = len(path)
        taken = [(location[size:], problem) for location, problem in self.mistakes if location[:size] == tuple(path)]
        self.mistakes = [mistake for mistake in self.mistakes if mistake[0][:size] != tuple(path)]
        return taken


def apply(form: MultiDict[str, str], values: Values) -> None:
    """Writes the fields that were changed. Names come last, since the other fields' paths have the old ones."""
    fields = [Field(**json.loads(record)) for record in form.getlist("field")]
    for own in sorted(fields, key=lambda own: own.kind == "name"):
        if (sent := own.sent(form)) == own.shown:
            continue
        if own.kind != "name":
            for path in own.also:
                put(values, path, None)
            put(values, own.path, sent)
        elif sent:
            for path in (own.path, *own.also):
                _rename(values, path, sent)


def _rename(values: Values, path: Path, name: str) -> None:
    if path[-1] in (siblings := get(values, path[:-1]) or {}):
        if name in siblings:
            raise PipelineError(Message("edit.name_taken", name=name))
        put(values, path[:-1], {name if key == path[-1] else key: item for key, item in siblings.items()})


def get(values: Any, path: Path) -> Any:
    for key in path:
        values = values.get(key) if isinstance(values, dict) else None
    return values


def put(values: Values, path: Path, value: Any) -> None:
    """Sets the option at a path. None removes it, and any mapping that it leaves empty."""
    key, *rest = path
    if rest:
        inner = values[key] if isinstance(values.get(key), dict) else {}
        put(inner, rest, value)
        value = inner or None
    if value is None:
        values.pop(key, None)
    else:
        values[key] = value
