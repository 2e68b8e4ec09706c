"""A pipeline as it was typed: plain values that remember their lines, with parameters filled in."""

import datetime
import itertools
import os
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import yaml

from mvreport.core.errors import Mistake, MvreportError, PipelineError
from mvreport.core.language import system_language
from mvreport.core.message import Message, listed
from mvreport.core.names import hint
from mvreport.core.resources import own_files
from mvreport.pipeline import dates, text

Location = text.Location
_REFERENCE = re.compile(r"\$(\$?)\{([^{}]*)\}")
_DATE_IN_QUERY = re.compile(
    r"'\$\{(?P<quoted>[^{}]*)\}'|(?<!\$)\$\{(?P<bare>[^{}]*)\}|(?<![:\w]):(?P<colon>date[-+]\d+[dwm])\b"
    r"|'[^']*'|\"[^\"]*\"|--[^\n]*|/\*.*?\*/",
    re.DOTALL,
)
_SECRET_KEYS = ("url", "path", "address")


@dataclass
class Draft:
    data: dict[str, Any]
    home: Path  # relative paths start here
    name: str = "pipeline"
    file: Path | None = None
    lines: dict[Location, int] = field(default_factory=dict)
    mistakes: list[tuple[int, Message]] = field(default_factory=list)
    parameters: dict[str, str] = field(default_factory=dict)
    dated: set[str] = field(default_factory=lambda: {"date"})  # the parameters that follow from the date
    given: set[str] = field(default_factory=set)  # those that were set to something other than their default
    uses: dict[Location, set[str]] = field(default_factory=dict)  # the parameters in each option
    language: str = field(default_factory=system_language)  # of errors, and of all that a command prints

    def note(self, location: Location, message: Message) -> None:
        """Record a mistake, at the line of the nearest enclosing key that the file has."""
        prefixes = (location[:size] for size in range(len(location), 0, -1))
        line = next((self.lines[prefix] for prefix in prefixes if prefix in self.lines), 0)
        option = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in location).lstrip(".")
        placed = Message("pipeline.at_option", option=option, problem=message) if option else message
        placed = Message("pipeline.at_line", line=line, problem=placed) if line else placed
        if (line, placed) not in self.mistakes[-1000:]:  # a part is parsed again once its columns are known
            self.mistakes.append((line, placed))

    def raise_mistakes(self) -> None:
        if found := [message for _, message in sorted(self.mistakes, key=lambda mistake: mistake[0])]:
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
    def public(self) -> dict[str, str]:
        """The parameters that may be stored: one that goes into the address of a notice is a secret."""
        secret = {name for location, names in self.uses.items() if location[0] == "notify" for name in names}
        for name in reversed(self.parameters):
            secret |= self.uses.get(("parameters", name), set()) if name in secret else set()
        return {name: value for name, value in self.parameters.items() if name not in secret - {"date"}}

    @property
    def choices(self) -> list[str]:
        """The parameters that make this another report than the pipeline's default, such as another course."""
        return sorted(self.given.intersection(self.public) - self.dated)

    def is_dated(self, dataset: str) -> bool:
        """Whether its path or query is meant to give other data on another date."""
        used = set(re.findall(r"(?<!:):(\w+)", self.data["datasets"][dataset].get("sql", "")))
        used.update(*(self.uses.get(("datasets", dataset, key), ()) for key in ("path", "url")))
        return not used.isdisjoint(self.dated | self.given)

    @property
    def anonymize(self) -> bool:
        """Known before validation, and on the safe side: anything but pydantic's words for false."""
        return str(self.data.get("anonymize", False)).lower() not in ("false", "no", "off", "0", "f", "n")

    @property
    def templates(self) -> Path | None:
        report = self.data.get("report")
        return self.home / str(report["templates"]) if isinstance(report, dict) and "templates" in report else None

    @property
    def logo(self) -> Path | None:
        report = self.data.get("report")
        return self.home / str(report["logo"]) if isinstance(report, dict) and "logo" in report else None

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
        _set_parameters(draft, data.pop("parameters", {}), given | ({"date": str(date)} if date else {}))
    draft.data = _fill(data, (), draft)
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


def _set_parameters(draft: Draft, declared: object, given: dict[str, str]) -> None:
    if not isinstance(declared, dict) or any(isinstance(value, dict | list) for value in declared.values()):
        draft.note(("parameters",), Message("pipeline.parameters"))
        declared = {}
    for name in sorted(given.keys() - declared.keys() - {"date"}):
        draft.note(("parameters",), Message("pipeline.undeclared", name=name, hint=hint(name, declared)))
    day = given.get("date", str(declared.get("date") or datetime.date.today()))
    try:
        draft.parameters["date"] = str(dates.read(day))
    except Mistake as mistake:  # at once, since even a failed run is recorded under its date
        raise PipelineError(mistake.message) from None
    for name, default in declared.items():
        if name != "date":
            filled = _fill(str(default), ("parameters", name), draft)
            draft.parameters[name] = given.get(name, filled)
            if draft.parameters[name] != filled:
                draft.given.add(name)
            if draft.dated & draft.uses.get(("parameters", name), set()):
                draft.dated.add(name)


def _fill(value: object, location: Location, draft: Draft) -> Any:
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
            return _parameter(match[2], location, draft)
        except Mistake as mistake:
            draft.note(location, mistake.message)
            return match[0]

    return _REFERENCE.sub(replace, _bind_dates(value, location, draft) if location[-1] == "sql" else value)


def _parameter(reference: str, location: Location, draft: Draft) -> str:
    name, _, detail = reference.partition(":")
    key = "url" if location[0] == "notify" else str(location[-1])
    if key == "sql":
        raise Mistake(Message("dates.in_text") if _is_date(name) else Message("pipeline.bind", name=name))
    if name == "env":
        if key not in _SECRET_KEYS:
            raise Mistake(Message("pipeline.env_only", options=_SECRET_KEYS))
        return f"${{{reference}}}"  # filled at the moment of use, so that nothing stored holds the secret
    value = _value(name, location, draft)
    if key in ("path", "output", "model") and ".." in re.split(r"[/\\]", value):
        raise Mistake(Message("pipeline.climbs", name=name))
    return dates.formatted(dates.read(value), detail) if detail else value


def _value(name: str, location: Location, draft: Draft) -> str:
    offset = None if name in draft.parameters else dates.MOVED.fullmatch(name)
    if (name := offset[1] if offset else name) not in draft.parameters:
        raise Mistake(Message("pipeline.no_parameter", name=name, hint=hint(name, draft.parameters)))
    draft.uses.setdefault(location, set()).add(name)
    return str(dates.moved(dates.read(draft.parameters[name]), offset)) if offset else draft.parameters[name]


def _is_date(name: str) -> bool:
    return name == "date" or bool((offset := dates.MOVED.fullmatch(name)) and offset[1] == "date")


def _bind_dates(query: str, location: Location, draft: Draft) -> str:
    """${date-7d} in a query becomes a parameter of its own, so that it is bound like any other."""

    def bound(match: re.Match[str]) -> str:
        name, _, pattern = (match["quoted"] or match["bare"] or match["colon"] or "").partition(":")
        if not _is_date(name):
            return match[0]
        try:
            value = _value(name, location, draft)
            value = dates.formatted(dates.read(value), pattern) if pattern else value
        except Mistake as mistake:
            draft.note(location, mistake.message)
            return ":date"
        own = next(own for number in itertools.count(1) if (own := f"date_{number}") not in draft.parameters)
        draft.parameters[own] = value
        draft.dated.add(own)
        return f":{own}"

    return _DATE_IN_QUERY.sub(bound, query)
