"""What older formats stored otherwise in every run, whatever its stages."""

from collections.abc import Iterable
from typing import Any, Literal, NotRequired, TypedDict, get_args

from mvreport.core.message import verbatim
from mvreport.core.records import misfit
from mvreport.store.tables import Sheet
from mvreport.store.upgrades.step import WHOLE_FILE, Places, Records, Step

# What a release took for granted, where today's asks or does otherwise. A replay of its runs must do as it did.
_UntilFormat1 = Literal[
    "markers_are_missing",  # NA and a dash were no value in any column, and case never mattered
    "dates_are_labels",
    "every_dataset_is_bundled",
    "extracts_hold_unused_columns",  # those of filters and checks
]
_UntilFormat2 = Literal[
    "ids_match_exactly",
    "any_column_withdraws",
    "any_group_adjusts",  # also a protected one
    "files_are_unweighted",
]
Assumption = Literal[_UntilFormat1, _UntilFormat2]


class _Row(TypedDict):
    line: int


class _File(TypedDict):
    format: str
    rows: NotRequired[list[int]]
    totals: list[_Row]
    more_totals: NotRequired[int]
    notes: NotRequired[list[_Row]]


class _Account(TypedDict):
    files: list[_File]
    skipped: dict[str, int]
    used: int


def assumptions(version: int) -> frozenset[Assumption]:
    return frozenset({1: get_args(Assumption), 2: get_args(_UntilFormat2)}.get(version, ()))


def files_as_read(account: Any) -> list[Any]:
    """The accounts of a dataset's files. Empty unless they account for every summary row that was left out."""
    if misfit(account, _Account) is not None:
        return []
    told = sum(len(file["totals"]) + file.get("more_totals", 0) for file in account["files"])
    return account["files"] if told >= account["skipped"].get("total", 0) else []


def was_read_otherwise(stored: Any, again: Any) -> bool:
    """Whether a dataset's whole files gave an older release other rows or cells than a replay can be told to find."""
    if misfit(stored, _Account) is not None:
        return False
    # Only a file's first rows that were left out are listed. And SPSS and Stata durations were wrapped at 24 hours.
    has_durations = any(done["what"] == "seconds" for done in again.get("treatments", []))
    is_unlisted = any("more_totals" in file for file in stored["files"]) and stored["used"] != again["used"]
    return is_unlisted or (has_durations and any(file["format"] in ("sav", "dta") for file in stored["files"]))


def table_options(file: Any) -> dict[str, object]:
    """The options that put a file's table where its account has it. None, unless that lists all that is no data."""
    if file["format"] == "jsonl" or len(file.get("rows", [])) != 2 or "more_totals" in file or "more_notes" in file:
        return {}
    first, last = file["rows"]
    skipped = [row["line"] for row in (*file["totals"], *file.get("notes", [])) if first <= row["line"] <= last]
    return {
        "sheet": file.get("sheet"),
        "header": file.get("header"),
        "rows": (first, last),
        "skip_rows": skipped or None,
    }


def contents(stored: Any) -> Any:
    """Format 1 did not give its number, worded a group's error in English, and had one join at most."""
    if "format" not in stored:
        groups = [own | {"error": own["error"] and verbatim(own["error"]).stored()} for own in stored["groups"]]
        stored |= {"format": 1, "groups": groups}
    for account in stored["datasets"].values() if stored["format"] == 1 else []:
        if "join" in account:
            account["joins"] = [account.pop("join")]
    return stored


def pins(stored: Any) -> Any:
    """Of the steps that change a column, format 2 knew only `reverse`."""
    for pin in stored.values() if isinstance(stored, dict) else ():
        if isinstance(pin, dict) and "reversals" in pin:
            pin["treatments"] = pin.pop("reversals")
    return stored


def unstored_pin(names: Iterable[str], tables: Iterable[tuple[Sheet, Iterable[object]]]) -> Any:
    """Format 1 had no pins. Its default selection is what its stages' tables name, and their options do not list."""
    named = set()
    for table, options in tables:
        listed = [name for value in options if isinstance(value, list) for name in value]
        if table.columns[:1] in (["variable"], ["term"]):
            named |= {row[0] for row in table.rows if row[0] not in listed}
    default = [name for name in names if name in named]
    return {"numeric": default, "default": default, "text": [], "written": [], "cased": [], "ranges": {}, "about": {}}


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
    """Tables have come and gone. Those that a run has are still compared. Columns with gaps had Q10 before Q2."""
    of_gaps = ("rows.left_out", "rows.many_left_out", "describe.gaps", "describe.gaps_many")
    return {"view.json": ["sheets"], "summary.json": [f"findings.{key}.values.columns" for key in of_gaps]}


STEPS = [Step(1, _mark_people, _outdated_in_format_1), Step(2, outdated=_outdated_in_format_2)]
