"""A pipeline as it was typed: plain values that remember their lines, with parameters filled in.

Every scalar stays text until a model says what it is, so `No`, `010` and `1:30` keep their meaning as names.
"""

import datetime
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mvreport.core.errors import PipelineError, listed
from mvreport.core.message import Message
from mvreport.core.names import hint

MOST_BYTES = 2_000_000
MOST_DEPTH = 30
MOST_VALUES = 200_000  # with aliases expanded

Location = tuple[str | int, ...]
_REFERENCE = re.compile(r"\$(\$?)\{([^{}]*)\}")
_SECRET_KEYS = ("url", "path", "address")


@dataclass
class Draft:
    data: dict[str, Any]
    home: Path  # relative paths start here
    name: str = "pipeline"
    lines: dict[Location, int] = field(default_factory=dict)
    mistakes: list[tuple[int, str]] = field(default_factory=list)
    parameters: dict[str, str] = field(default_factory=dict)

    def note(self, location: Location, message: Message | str) -> None:
        """Record a mistake, at the line of the nearest enclosing key that the file has."""
        prefixes = (location[:size] for size in range(len(location), 0, -1))
        line = next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), 0)
        path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
        self.mistakes.append((line, f"{f'line {line}: ' if line else ''}{f'{path}: ' if path else ''}{message}"))

    def raise_mistakes(self) -> None:
        if found := [message for _, message in sorted(set(self.mistakes))]:
            count = f"{len(found)} mistakes" if len(found) > 1 else "a mistake"
            raise PipelineError(f"{self.name} has {count}:{listed(found, most=100)}")

    @property
    def anonymize(self) -> bool:
        """Known before validation, and on the safe side: anything but pydantic's words for false."""
        return str(self.data.get("anonymize", False)).lower() not in ("false", "no", "off", "0", "f", "n")

    @property
    def templates(self) -> Path | None:
        report = self.data.get("report")
        return self.home / str(report["templates"]) if isinstance(report, dict) and "templates" in report else None

    @property
    def output(self) -> Path:
        return self.home / os.path.expanduser(str(self.data.get("output", "outputs")))


def load(
    source: str | os.PathLike[str] | Mapping[str, Any],
    settings: Mapping[str, object] | None = None,
    date: datetime.date | None = None,
) -> Draft:
    draft = Draft({}, Path.cwd())
    if isinstance(source, Mapping):
        data = _plain(source)
    else:
        path = Path(source) / "pipeline.yaml" if Path(source).is_dir() else Path(source)
        draft.home, draft.name = path.absolute().parent, str(path)
        data = _read(path, draft)
    if not isinstance(data, dict):
        raise PipelineError(f"{draft.name} must hold `datasets:` and `stages:`. `mvreport init` writes an example.")

    declared = data.pop("parameters", {})
    if not isinstance(declared, dict) or any(isinstance(value, dict | list) for value in declared.values()):
        draft.note(("parameters",), "Write one `name: default value` on each line.")
        declared = {}
    given = {name: str(value) for name, value in (settings or {}).items()}
    for name in given.keys() - declared.keys() - {"date"}:
        draft.note(("parameters",), f'--set names "{name}", which is not declared here. {hint(name, declared)}')
    draft.parameters["date"] = str(date or given.pop("date", declared.get("date") or datetime.date.today()))
    for name, default in declared.items():
        if name != "date":
            draft.parameters[name] = given.get(name, _fill(str(default), ("parameters", name), draft))
    draft.data = _fill(data, (), draft)
    return draft


def literal(resolved: Mapping[str, Any]) -> Draft:
    """A stored pipeline, in which nothing is left to fill in."""
    return Draft(_plain(resolved), Path())


def dump(data: Any) -> str:
    """YAML that loads back to the same resolved values."""
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120).replace("${", "$${")


def _plain(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, bool) else str(value)


def _read(path: Path, draft: Draft) -> Any:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise PipelineError(f"{path} is over {MOST_BYTES:,} bytes, the limit for a pipeline. Is it the data file?")
        events = yaml.parse(path.read_bytes(), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        values = [_Builder(events, draft).build(next(events), ()) for event in events if _starts_document(event)]
    except OSError as error:
        raise PipelineError(f"Cannot read {path}: {error.strerror}. `mvreport init` writes a pipeline.") from error
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        where = f", line {mark.line + 1}, column {mark.column + 1}" if mark else ""
        raise PipelineError(
            f"{path}{where}: {error.problem}. Indent with plain spaces, put a space after each colon, "
            "and quote text that contains any of : # [ ] { }"
        ) from error
    except yaml.YAMLError as error:
        raise PipelineError(f"{path} is not UTF-8 text. Save it again as UTF-8.") from error
    values = [value for value in values if value is not None]
    if len(values) > 1:
        raise PipelineError(f"{path} holds several documents. Remove the `---` between them.")
    return values[0] if values else None


def _starts_document(event: yaml.Event) -> bool:
    return isinstance(event, yaml.DocumentStartEvent)


class _Builder:
    """Builds values from parser events, so that the limits apply before anything large exists."""

    def __init__(self, events: Iterator[Any], draft: Draft) -> None:
        self.events, self.draft = events, draft
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.count = 0

    def build(self, event: Any, location: Location) -> Any:
        start, line = self.count, event.start_mark.line + 1
        self.draft.lines.setdefault(location, line)
        value: Any
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise PipelineError(f"{self.draft.name}, line {line}: *{event.anchor} has no anchor above it.")
            value, size = self.anchors[str(event.anchor)]
            self._spend(size, location, line)
            return value
        self._spend(1, location, line)
        if isinstance(event, yaml.ScalarEvent):
            value = event.value if event.value or event.style else None
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.build(item, (*location, index)) for index, item in enumerate(self._items())]
        else:
            value = self._mapping(location)
        if event.anchor:
            self.anchors[event.anchor] = (value, self.count - start)
        return value

    def _spend(self, size: int, location: Location, line: int) -> None:
        self.count += size
        if self.count > MOST_VALUES or len(location) > MOST_DEPTH:
            raise PipelineError(
                f"{self.draft.name}, line {line}: a pipeline may nest {MOST_DEPTH} levels deep and hold "
                f"{MOST_VALUES:,} values with its aliases expanded."
            )

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._items():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise PipelineError(f"{self.draft.name}, line {line}: put text that starts with {{ or [ in quotes.")
            key, here = event.value, (*location, event.value)
            earlier, self.draft.lines[here] = self.draft.lines.get(here), line
            if key in own:
                self.draft.note(here, f"This key is given twice, first on line {earlier}. Remove one.")
            value = next(self.events)
            own[key] = self.build(value, here)
            if isinstance(value, yaml.ScalarEvent) and not value.style and value.value in ("null", "~"):
                own[key] = None
        merged = own.pop("<<") if isinstance(own.get("<<"), dict) else {}
        # A key without a value counts as absent, except where its name is all that matters.
        empty: Any = {} if location in (("datasets",), ("stages",)) else "" if location == ("parameters",) else None
        values = {key: empty if value is None else value for key, value in (merged | own).items()}
        return {key: value for key, value in values.items() if value is not None}


def _fill(value: Any, location: Location, draft: Draft) -> Any:
    if isinstance(value, dict):
        return {key: _fill(item, (*location, key), draft) for key, item in value.items()}
    if isinstance(value, list):
        return [_fill(item, (*location, index), draft) for index, item in enumerate(value)]
    if not isinstance(value, str):
        return value

    def replace(match: re.Match[str]) -> str:
        if match[1]:
            return match[0][1:]
        try:
            return _parameter(match[2], str(location[-1]), draft.parameters)
        except ValueError as error:
            draft.note(location, str(error))
            return match[0]

    return _REFERENCE.sub(replace, value)


def _parameter(reference: str, key: str, parameters: dict[str, str]) -> str:
    name, _, detail = reference.partition(":")
    if key == "sql":
        raise ValueError(f"Write :{name} in a query. The value is then bound, never pasted in.")
    if name == "env":
        if key not in _SECRET_KEYS:
            raise ValueError(f"${{env:…}} is for secrets, and works only in {', '.join(_SECRET_KEYS)}.")
        return f"${{{reference}}}"  # filled at the moment of use, so that nothing stored holds the secret
    if name not in parameters:
        raise ValueError(f'There is no parameter "{name}". {hint(name, parameters)}')
    value = parameters[name]
    if key in ("path", "output", "model") and ".." in re.split(r"[/\\]", value):
        raise ValueError(f'The parameter "{name}" may not climb out of a folder with "..".')
    return datetime.date.fromisoformat(value).strftime(detail) if detail else value
