"""A pipeline as it was typed: plain values that remember their lines, with parameters filled in."""

import datetime
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mvreport.core.errors import MvreportError, PipelineError
from mvreport.core.language import system_language
from mvreport.core.message import Message, listed
from mvreport.core.resources import own_files
from mvreport.pipeline import parameters, text
from mvreport.pipeline.parameters import Parameters
from mvreport.pipeline.text import Location


@dataclass
class Draft:
    data: dict[str, Any]
    home: Path  # relative paths start here
    name: str = "pipeline"
    file: Path | None = None
    lines: dict[Location, int] = field(default_factory=dict)
    mistakes: list[tuple[Location, Message]] = field(default_factory=list)
    filled: Parameters = field(default_factory=Parameters)
    language: str = field(default_factory=system_language)  # of errors, and of all that a command prints

    def note(self, location: Location, message: Message) -> None:
        if (location, message) not in self.mistakes[-1000:]:  # a part is parsed again once its columns are known
            self.mistakes.append((location, message))

    def _line_of(self, location: Location) -> int:
        """The line of an option, or of the nearest enclosing key that the file has."""
        prefixes = (location[:size] for size in range(len(location), 0, -1))
        return next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), 0)

    def _placed(self, location: Location, message: Message) -> Message:
        option = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
        placed = Message("pipeline.at_option", option=option, problem=message) if option else message
        return Message("pipeline.at_line", line=line, problem=placed) if (line := self._line_of(location)) else placed

    def raise_mistakes(self) -> None:
        in_order = sorted(self.mistakes, key=lambda mistake: self._line_of(mistake[0]))
        if found := [self._placed(*mistake) for mistake in in_order]:
            problems = listed(found, most=100)
            if len(found) == 1:
                raise PipelineError(Message("pipeline.mistake", file=self.name, problems=problems))
            raise PipelineError(Message("pipeline.mistakes", file=self.name, count=len(found), problems=problems))

    @contextmanager
    def speaking(self) -> Iterator[None]:
        """Errors that leave this block are worded in the pipeline's language."""
        try:
            yield
        except MvreportError as error:
            error.language = self.language
            raise

    @property
    def parameters(self) -> dict[str, str]:
        return self.filled.values

    @property
    def dated(self) -> set[str]:
        return self.filled.dated

    @property
    def public(self) -> dict[str, str]:
        """The parameters that may be stored: one that goes into the address of a notice is a secret."""
        secret = {name for location, names in self.filled.uses.items() if location[0] == "notify" for name in names}
        for name in reversed(self.parameters):
            secret |= self.filled.uses.get(("parameters", name), set()) if name in secret else set()
        return {name: value for name, value in self.parameters.items() if name not in secret - {"date"}}

    @property
    def choices(self) -> list[str]:
        """The parameters that make this another report than the pipeline's default, such as another course."""
        return sorted(self.filled.given.intersection(self.public) - self.filled.dated)

    def is_dated(self, dataset: str) -> bool:
        """Whether its path or query is meant to give other data on another date."""
        used = set(re.findall(r"(?<!:):(\w+)", self.data["datasets"][dataset].get("sql", "")))
        used.update(*(self.filled.uses.get(("datasets", dataset, key), ()) for key in ("path", "url")))
        return not used.isdisjoint(self.filled.dated | self.filled.given)

    @property
    def anonymize(self) -> bool:
        """Whether to anonymise, known before validation. To be safe, only pydantic's words for false say no."""
        return str(self.data.get("anonymize", False)).lower() not in ("false", "no", "off", "0", "f", "n")

    def section(self, key: str) -> dict[str, Any]:
        """A top-level mapping, or an empty one: a draft may have any shape."""
        section = self.data.get(key)
        return section if isinstance(section, dict) else {}

    @property
    def templates(self) -> Path | None:
        return self._report_path("templates")

    @property
    def logo(self) -> Path | None:
        return self._report_path("logo")

    def _report_path(self, key: str) -> Path | None:
        report = self.section("report")
        return self.home / str(report[key]) if key in report else None

    @property
    def own_files(self) -> dict[str, Path]:
        return own_files(self.templates, self.logo)

    @property
    def output(self) -> Path:
        return self.home / os.path.expanduser(str(self.data.get("output", "outputs")))


def load(
    source: str | os.PathLike[str] | Mapping[str, Any],
    settings: Mapping[str, object] | None = None,
    date: datetime.date | None = None,
) -> Draft:
    draft = Draft({}, Path.cwd())
    with draft.speaking():
        data = _plain(source) if isinstance(source, Mapping) else _read(Path(source), draft)
        if not isinstance(data, dict):
            raise PipelineError(Message("pipeline.empty", file=draft.name))
        draft.language = _first_language(data) or draft.language
        given = {name: str(value) for name, value in (settings or {}).items()}
        parameters.declare(draft.filled, data.pop("parameters", {}), given | ({"date": str(date)} if date else {}))
    draft.data = parameters.fill(data, (), draft.filled)
    for location, mistake in draft.filled.mistakes:
        draft.note(location, mistake)
    draft.language = _first_language(draft.data) or draft.language  # a parameter may name it
    return draft


def literal(resolved: Mapping[str, Any]) -> Draft:
    """A stored pipeline, in which nothing is left to fill in."""
    return Draft(_plain(resolved), Path())


def dump(data: Mapping[str, Any]) -> str:
    """YAML that loads back to the same resolved values."""
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, width=120).replace("${", "$${")


def _plain(value: object) -> Any:
    if isinstance(value, Mapping):
        return {str(key): _plain(item) for key, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return value if isinstance(value, bool) else str(value)


def _read(path: Path, draft: Draft) -> object:
    path = path / "pipeline.yaml" if path.is_dir() else path
    draft.file, draft.home, draft.name = path.absolute(), path.absolute().parent, str(path)
    content = text.read(path)
    draft.language = text.language_of(content) or draft.language
    parsed = text.parse(content, draft.name)
    draft.lines = parsed.lines
    for location, first in parsed.repeats:
        draft.note(location, Message("pipeline.key_twice", line=first))
    return parsed.data


def _first_language(data: dict[str, Any]) -> str | None:
    declared = data.get("language")
    first = declared[0] if declared and isinstance(declared, list) else declared
    return first if isinstance(first, str) and re.fullmatch(r"[\w-]+", first) else None
