"""What older formats stored otherwise in every run, whatever its stages."""

from typing import Any

from mvreport.core.message import verbatim
from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step

# Each release tells in its own way how it read the files, and why a group failed.
OUTDATED_CONTENTS = ["datasets", "groups.error"]


def contents(stored: Any) -> Any:
    """Format 1 did not give its number, worded a group's error in English, and had one join at most."""
    if "format" not in stored:
        groups = [own | {"error": own["error"] and verbatim(own["error"]).stored()} for own in stored["groups"]]
        stored |= {"format": 1, "groups": groups}
    for account in stored["datasets"].values() if stored["format"] == 1 else []:
        if "join" in account:
            account["joins"] = [account.pop("join")]
    return stored


def changes(stored: Any, version: int) -> Any:
    for entry in stored["entries"] if version == 1 else []:
        entry["findings"] = _with_people(entry["findings"])
    return stored


def _with_people(stored: Any) -> Any:
    """In format 1, the values of a message that named individuals were those whose names started with "who"."""
    if isinstance(stored, list):
        return list(map(_with_people, stored))
    if not isinstance(stored, dict):
        return stored
    values = {name: _with_people(value) for name, value in stored["values"].items()}
    return stored | {"values": values, "people": [name for name in values if name.startswith("who")]}


def _mark_people(records: Records) -> None:
    records.summary["findings"] = _with_people(records.summary["findings"])


def _outdated_in_format_1(stored: Records, again: Records) -> Places:
    """Release 0.2 changed the rules for most of what is said and drawn."""
    return {"summary.json": ["findings"], "view.json": WHOLE_FILE}


def _outdated_in_format_2(stored: Records, again: Records) -> Places:
    """Tables have come and gone. Those that a run has are still compared."""
    return {"view.json": ["sheets"]}


STEPS = [Step(1, _mark_people, _outdated_in_format_1), Step(2, outdated=_outdated_in_format_2)]
