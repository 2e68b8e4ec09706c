"""Checks stored JSON against its typed record. Pydantic could, but an unchanged re-run has no time to import it."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

_fields = cache(get_type_hints)


def misfit(value: object, kind: Any, where: str = "") -> str | None:
    """The path of the first part of `value` that is not of its type, as in `.run.id`. Unknown keys may stay."""
    origin, arguments = get_origin(kind), get_args(kind)
    if is_typeddict(kind) and isinstance(value, dict):
        if absent := sorted(kind.__required_keys__ - value.keys()):
            return f"{where}.{absent[0]}"
        parts = [(value[name], field, f"{where}.{name}") for name, field in _fields(kind).items() if name in value]
    elif origin is dict and isinstance(value, dict):
        parts = [(item, arguments[1], f"{where}.{name}") for name, item in value.items()]
    elif origin is list and isinstance(value, list):
        parts = [(item, arguments[0], f"{where}[{index}]") for index, item in enumerate(value)]
    elif origin in (Union, UnionType):
        return None if any(misfit(value, choice) is None for choice in arguments) else where
    else:
        is_whole_number = kind is float and type(value) is int
        fits = value in arguments if origin is Literal else kind is Any or type(value) is kind or is_whole_number
        return None if fits else where
    return next((found for part in parts if (found := misfit(*part)) is not None), None)


def strings_in(value: object) -> Iterator[str]:
    """All the text among the values of JSON, without its keys."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list | tuple):
        for part in value.values() if isinstance(value, dict) else value:
            yield from strings_in(part)
