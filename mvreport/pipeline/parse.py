"""Checks one part of a draft against its options, and words what pydantic finds."""

import re
from typing import Any, TypeVar

from pydantic import ValidationError

from mvreport.core.names import hint
from mvreport.core.options import Binder, Options
from mvreport.pipeline.draft import Draft, Location

Model = TypeVar("Model", bound=Options)


def parse(model: type[Model], raw: Any, here: Location, draft: Draft, binder: Binder | None = None) -> Model | None:
    try:
        return model.model_validate(raw, context=binder)
    except ValidationError as failure:
        for error in failure.errors():
            draft.note((*here, *_typed_location(error, raw)), _message(error))
        return None


def _typed_location(error: Any, raw: Any) -> Location:
    """Pydantic's location without the steps that are not in the file, such as union tags."""
    location: list[str | int] = []
    for step in error["loc"]:
        if (isinstance(raw, dict) and step in raw) or (isinstance(raw, list) and isinstance(step, int)):
            location.append(step)
            raw = raw[step] if not isinstance(raw, list) or step < len(raw) else None
    return (*location, error["loc"][-1]) if error["type"] == "missing" else tuple(location)


def _message(error: Any) -> str:
    given = error["input"]
    match error["type"]:
        case "extra_forbidden":
            wide = re.search("[\u3000：]", str(error["loc"][-1]))
            return "Use a plain space and colon here, not full-width ones." if wide else f"Unknown key. {given}"
        case "missing":
            return "This is required."
        case "value_error":
            return str(error["ctx"]["error"])
        case "literal_error":
            choices = re.findall("'(.*?)'", error["ctx"]["expected"])
            return f'"{given}" is not known here. {hint(str(given), choices)}'
        case "model_type" | "dict_type":
            return "Expected `key: value` lines here."
    return f"{error['msg']}{f', not {given!r}' if isinstance(given, str) else ''}."
