"""Checks one part of a draft against its options, and words what pydantic finds."""

import re
from typing import Any, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from mvreport.core.errors import message_of
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.core.options import Binder, Options
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.text import Location

Model = TypeVar("Model", bound=Options)
# By the first word of pydantic's error type, as in int_parsing.
_KINDS = {
    "int": "whole",
    "float": "number",
    "finite": "number",
    "bool": "truth",
    "string": "text",
    "list": "list",
    "tuple": "list",
}


def parse(model: type[Model], raw: Any, here: Location, draft: Draft, binder: Binder | None = None) -> Model | None:
    try:
        return model.model_validate(raw, context=binder)
    except ValidationError as failure:
        for error in failure.errors():
            draft.note((*here, *_typed_location(error, raw)), _message(error))
        return None


def _typed_location(error: ErrorDetails, raw: Any) -> Location:
    """Pydantic's location without the steps that are not in the file, such as union tags."""
    location: list[str | int] = []
    for step in error["loc"]:
        steps = dict(enumerate(raw)) if isinstance(raw, list) else raw
        if isinstance(steps, dict) and step in steps:
            location.append(step)
            raw = steps[step]
    return (*location, error["loc"][-1]) if error["type"] == "missing" else tuple(location)


def _message(error: ErrorDetails) -> Message:
    given, limits = error["input"], error.get("ctx", {})
    match error["type"]:
        case "extra_forbidden" if re.search("[\u3000：]", str(error["loc"][-1])):
            return Message("option.full_width")
        case "extra_forbidden":
            return Message("option.unknown", hint=given)
        case "missing":
            return Message("option.missing")
        case "value_error":
            return message_of(limits["error"])
        case "literal_error":
            choices = re.findall("'(.*?)'", limits["expected"]) or re.findall(r"\w+", limits["expected"])
            return Message("option.choice", given=str(given), hint=hint(str(given), choices))
        case "too_short" | "string_too_short":
            return Message("option.too_few", least=limits["min_length"])
        case "too_long":
            return Message("option.too_many", most=limits["max_length"])
        case "model_type" | "dict_type" | "model_attributes_type":
            return Message("option.mapping")
        case key if "." in key:  # a `custom_error_type` may be a message's key
            return Message(key)
    if not (wanted := _wanted(error)):
        return Message("option.invalid")
    if isinstance(given, str):
        return Message("option.wanted_instead", wanted=wanted, given=given)
    return Message("option.wanted", wanted=wanted)


def _wanted(error: ErrorDetails) -> Message | None:
    """The kind of value that would have been right."""
    kind, limits = error["type"], error.get("ctx", {})
    if kind.startswith(("greater_than", "less_than")):
        [(relation, bound)] = limits.items()
        return Message(f"wanted.{relation}", bound=f"{bound:g}")
    noun = _KINDS.get(kind.partition("_")[0])
    return Message(f"wanted.{noun}") if noun else None
