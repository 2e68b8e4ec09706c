"""Fills in ${name}, ${date-7d} and their like, and notes where each parameter is used."""

import datetime
import itertools
import re
from typing import TYPE_CHECKING, Any

from mvreport.core.errors import Mistake, PipelineError
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.pipeline import dates
from mvreport.pipeline.text import Location

if TYPE_CHECKING:
    from mvreport.pipeline.draft import Draft

_REFERENCE = re.compile(r"\$(\$?)\{([^{}]*)\}")
_DATE_IN_QUERY = re.compile(
    r"'\$\{(?P<quoted>[^{}]*)\}'|(?<!\$)\$\{(?P<bare>[^{}]*)\}|(?<![:\w]):(?P<colon>date[-+]\d+[dwm])\b"
    r"|'[^']*'|\"[^\"]*\"|--[^\n]*|/\*.*?\*/",
    re.DOTALL,
)
_SECRET_KEYS = ("url", "path", "address")


def declare(draft: "Draft", declared: object, given: dict[str, str]) -> None:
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
            filled = fill(str(default), ("parameters", name), draft)
            draft.parameters[name] = given.get(name, filled)
            if draft.parameters[name] != filled:
                draft.given.add(name)
            if draft.dated & draft.uses.get(("parameters", name), set()):
                draft.dated.add(name)


def fill(value: object, location: Location, draft: "Draft") -> Any:
    if isinstance(value, dict):
        return {key: fill(item, (*location, key), draft) for key, item in value.items()}
    if isinstance(value, list):
        return [fill(item, (*location, index), draft) for index, item in enumerate(value)]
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


def _parameter(reference: str, location: Location, draft: "Draft") -> str:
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


def _value(name: str, location: Location, draft: "Draft") -> str:
    offset = None if name in draft.parameters else dates.MOVED.fullmatch(name)
    if (name := offset[1] if offset else name) not in draft.parameters:
        raise Mistake(Message("pipeline.no_parameter", name=name, hint=hint(name, draft.parameters)))
    draft.uses.setdefault(location, set()).add(name)
    return str(dates.moved(dates.read(draft.parameters[name]), offset)) if offset else draft.parameters[name]


def _is_date(name: str) -> bool:
    return name == "date" or bool((offset := dates.MOVED.fullmatch(name)) and offset[1] == "date")


def _bind_dates(query: str, location: Location, draft: "Draft") -> str:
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
