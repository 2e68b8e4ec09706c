"""Reads what release 0.1 stored as today's records. The files themselves are never changed."""

from typing import Any

from mvreport.core.message import verbatim


def contents(stored: Any) -> Any:
    """A group's error was a sentence in English."""
    groups = [group | {"error": group["error"] and verbatim(group["error"]).stored()} for group in stored["groups"]]
    return stored | {"format": 1, "groups": groups}


def message(stored: Any) -> Any:
    """The values that named individuals were those whose names started with "who"."""
    if isinstance(stored, list):
        return list(map(message, stored))
    if not isinstance(stored, dict):
        return stored
    values = {name: message(value) for name, value in stored["values"].items()}
    return stored | {"values": values, "people": [name for name in values if name.startswith("who")]}
