"""Fills in ${name}, ${date-7d} and their like, and notes where each parameter is used."""

import datetime
import itertools
import re
from dataclasses import dataclass, field
from typing import Any

from mvreport.core.errors import Mistake, PipelineError
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.pipeline import dates
from mvreport.pipeline.text import Location

_REFERENCE = re.compile(r"\$(\$?)\{([^{}]*)\}")
_DATE_IN_QUERY = re.compile(
    r"'\$\{(?P<quoted>[^{}]*)\}'|(?<!\$)\$\{(?P<bare>[^{}]*)\}|(?<![:\w]):(?P<colon>date[-+]\d+[dwm])\b"
    r"|'[^']*'|\"[^\"]*\"|--[^\n]*|/\*.*?\*/",
    re.DOTALL,
)
_SECRET_KEYS = ("url", "path", "address")


@dataclass
class Parameters:
    values: dict[str, str] = field(default_factory=dict)
    dated: set[str] = field(default_factory=lambda: {"date"})  # those that follow from the date
    given: set[str] = field(default_factory=set)  # those that were set to something other than their default
    uses: dict[Location, set[str]] = field(default_factory=dict)  # the parameters in each option
    mistakes: list[tuple[Location, Message]] = field(default_factory=list)

    def note(self, location: Location, message: Message) -> None:
        self.mistakes.append((location, message))


def declare(known: Parameters, declared: object, given: dict[str, str]) -> None:
    if not isinstance(declared, dict) or any(isinstance(value, dict | list) for value in declared.values()):
        known.note(("parameters",), Message("pipeline.parameters"))
        declared = {}
    for name in sorted(given.keys() - declared.keys() - {"date"}):
        known.note(("parameters",), Message("pipeline.undeclared", name=name, hint=hint(name, declared)))
    day = given.get("date", str(declared.get("date") or datetime.date.today()))
    try:
        known.values["date"] = str(dates.read(day))
    except Mistake as mistake:  # at once, since even a failed run is recorded under its date
        raise PipelineError(mistake.message) from None
    for name, default in declared.items():
        if name != "date":
            filled = fill(str(default), ("parameters", name), known)
            known.values[name] = given.get(name, filled)
            if known.values[name] != filled:
                known.given.add(name)
            if known.dated & known.uses.get(("parameters", name), set()):
                known.dated.add(name)


def fill(value: object, location: Location, known: Parameters) -> Any:
    if isinstance(value, dict):
        return {key: fill(item, (*location, key), known) for key, item in value.items()}
    if isinstance(value, list):
        return [fill(item, (*location, index), known) for index, item in enumerate(value)]
    if not isinstance(value, str):
        return value

    def replace(match: re.Match[str]) -> str:
        if match[1]:
            return match[0][1:]
        try:
            return _parameter(match[2], location, known)
        except Mistake as mistake:
            known.note(location, mistake.message)
            return match[0]

    return _REFERENCE.sub(replace, _bind_dates(value, location, known) if location[-1] == "sql" else value)


def _parameter(reference: str, location: Location, known: Parameters) -> str:
    name, _, detail = reference.partition(":")
    key = "url" if location[0] == "notify" else str(location[-1])
    if key == "sql":
        raise Mistake(Message("dates.in_text") if _is_date(name) else Message("pipeline.bind", name=name))
    if name == "env":
        if key not in _SECRET_KEYS:
            raise Mistake(Message("pipeline.env_only", options=_SECRET_KEYS))
        return f"${{{reference}}}"  # filled at the moment of use, so that nothing stored holds the secret
    value = _value(name, location, known)
    if key in ("path", "output", "model") and ".." in re.split(r"[/\\]", value):
        raise Mistake(Message("pipeline.climbs", name=name))
    return dates.formatted(dates.read(value), detail) if detail else value


def _value(name: str, location: Location, known: Parameters) -> str:
    offset = None if name in known.values else dates.MOVED.fullmatch(name)
    if (name := offset[1] if offset else name) not in known.values:
        raise Mistake(Message("pipeline.no_parameter", name=name, hint=hint(name, known.values)))
    known.uses.setdefault(location, set()).add(name)
    return str(dates.moved(dates.read(known.values[name]), offset)) if offset else known.values[name]


def _is_date(name: str) -> bool:
    return name == "date" or bool((offset := dates.MOVED.fullmatch(name)) and offset[1] == "date")


def _bind_dates(query: str, location: Location, known: Parameters) -> str:
    """${date-7d} in a query becomes a parameter of its own, so that it is bound like any other."""

    def bound(match: re.Match[str]) -> str:
        name, _, pattern = (match["quoted"] or match["bare"] or match["colon"] or "").partition(":")
        if not _is_date(name):
            return match[0]
        try:
            value = _value(name, location, known)
            value = dates.formatted(dates.read(value), pattern) if pattern else value
        except Mistake as mistake:
            known.note(location, mistake.message)
            return ":date"
        own = next(own for number in itertools.count(1) if (own := f"date_{number}") not in known.values)
        known.values[own] = value
        known.dated.add(own)
        return f":{own}"

    return _DATE_IN_QUERY.sub(bound, query)
