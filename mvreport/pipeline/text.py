"""The text of a pipeline file → plain values, and the line of each.

Every scalar stays text until a model says what it is, so `No`, `010` and `1:30` keep their meaning as names.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mvreport.core.errors import PipelineError, reason_of
from mvreport.core.message import Message

MOST_BYTES = 2_000_000
MOST_DEPTH = 30
MOST_VALUES = 200_000  # with aliases expanded

Location = tuple[str | int, ...]
_QUOTED_PATH = re.compile(rb'(\b(?:path|output|model|templates|logo|url)"?: +")([^"\n]*)(?=" *[,}#\r\n]|" *$)')
_MEANT_ESCAPE = re.compile(rb"\\(\\|/|x[0-9A-F]{2}|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8})")  # as programs write them
_LANGUAGE = re.compile(rb"^language:[\s\[\"'-]*([a-z]+)", re.MULTILINE)


@dataclass
class Parsed:
    data: Any = None
    lines: dict[Location, int] = field(default_factory=dict)
    repeats: list[tuple[Location, int]] = field(default_factory=list)  # keys given twice, each with its first line


def read(path: Path) -> bytes:
    try:
        if path.stat().st_size > MOST_BYTES:
            raise PipelineError(Message("pipeline.too_large", file=str(path), most=MOST_BYTES))
        return path.read_bytes()
    except OSError as error:
        raise PipelineError(Message("pipeline.unreadable", file=str(path), reason=reason_of(error))) from error


def language_of(text: bytes) -> str | None:
    """The first language of a file that may not parse."""
    return match[1].decode() if (match := _LANGUAGE.search(text)) else None


def parse(text: bytes, file: str) -> Parsed:
    parsed = Parsed()
    try:
        events = yaml.parse(with_paths_escaped(text), Loader=getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        starts = (event for event in events if isinstance(event, yaml.DocumentStartEvent))
        documents = [_Builder(events, parsed, file).build(next(events), ()) for _ in starts]
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = (mark.line + 1, mark.column + 1) if mark else (1, 1)
        raise PipelineError(Message("pipeline.syntax", file=file, line=line, column=column)) from error
    except yaml.YAMLError as error:
        raise PipelineError(Message("pipeline.not_utf8", file=file)) from error
    documents = [document for document in documents if document is not None]
    if len(documents) > 1:
        raise PipelineError(Message("pipeline.documents", file=file))
    parsed.data = documents[0] if documents else None
    return parsed


def with_paths_escaped(text: bytes) -> bytes:
    """Between double quotes, YAML would take the backslashes of a Windows path for escapes."""
    return _QUOTED_PATH.sub(_as_typed, text)


def _as_typed(quoted: re.Match[bytes]) -> bytes:
    key, path = quoted.groups()
    return key + path.replace(b"\\", b"\\\\") if b"\\" in _MEANT_ESCAPE.sub(b"", path) else quoted[0]


class _Builder:
    """Builds values from parser events, so that the limits apply before anything large exists."""

    def __init__(self, events: Iterator[Any], parsed: Parsed, file: str) -> None:
        self.events, self.parsed, self.file = events, parsed, file
        self.anchors: dict[str, tuple[object, int]] = {}
        self.count = 0

    def build(self, event: Any, location: Location) -> Any:
        start, line = self.count, event.start_mark.line + 1
        self.parsed.lines.setdefault(location, line)
        value: object
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise PipelineError(Message("pipeline.no_anchor", file=self.file, line=line, name=event.anchor))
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
            limits = {"depth": MOST_DEPTH, "values": MOST_VALUES}
            raise PipelineError(Message("pipeline.too_deep", file=self.file, line=line, **limits))

    def _items(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _mapping(self, location: Location) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        for event in self._items():
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise PipelineError(Message("pipeline.bracket", file=self.file, line=line))
            key, here = event.value, (*location, event.value)
            if key in own:
                self.parsed.repeats.append((here, self.parsed.lines[here]))
            self.parsed.lines[here] = line
            value = next(self.events)
            own[key] = self.build(value, here)
            if isinstance(value, yaml.ScalarEvent) and not value.style and value.value in ("null", "~"):
                own[key] = None
            if key == "<<" and not event.style and isinstance(own[key], dict):
                merged |= own.pop(key)
        # A key without a value counts as absent, except where its name is all that matters.
        empty: object = {} if location in (("datasets",), ("stages",)) else "" if location == ("parameters",) else None
        values = {key: empty if value is None else value for key, value in (merged | own).items()}
        return {key: value for key, value in values.items() if value is not None}
