"""A run's results without all that they say about individuals.

Only what is known to be an aggregate is copied, and of that, nothing that rests on just a few rows.
"""

import shutil
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from mvreport.core.message import Finding, StoredFinding
from mvreport.prepare.account import without_people
from mvreport.stages import STAGES
from mvreport.store import tables
from mvreport.store.series import LEAST_ROWS
from mvreport.store.stored import CHANGES, CONTENTS, AnyStage, ChangeEntry, Stored
from mvreport.store.trends import TRENDS


def copy_without_people(run: Path, copy: Path) -> None:
    whole = Stored(run)
    tiny = {entry["name"] for entry in whole.contents["groups"] if entry["rows"] < LEAST_ROWS}
    for part in [whole, *(group for name, group in whole.groups.items() if name not in tiny)]:
        (folder := copy / part.folder.relative_to(run)).mkdir(parents=True, exist_ok=True)
        accounts = {name: without_people(account) for name, account in part.contents["datasets"].items()}
        groups = [entry for entry in part.contents["groups"] if entry["name"] not in tiny]
        withheld = len(part.contents["groups"]) - len(groups) + part.contents.get("withheld_groups", 0)
        contents = {**part.contents, "datasets": accounts, "groups": groups, "withheld_groups": withheld}
        tables.write_json(folder / CONTENTS, contents)
        hidden = set(tiny)
        for stage in part.stages.values():
            hidden |= _copy_stage(stage, folder / stage.folder.name)
        if trends := part.trends:  # its figures are of the series, which holds none that rests on a few rows
            tracks = [track for track in trends["tracks"] if track["name"] not in hidden]
            alerts = _told(map(Finding.read, trends["alerts"]), hidden)
            tables.write_json(folder / TRENDS, {**trends, "tracks": tracks, "alerts": alerts}, compact=True)
        if changes := part.changes:
            # What the run before had, and this one lacks, may have rested on one row there.
            entries = [
                ChangeEntry(stage=entry["stage"], findings=kept)
                for entry in changes["entries"]
                if (kept := _told((Finding.read(f) for f in entry["findings"] if "_removed" not in f["key"]), hidden))
            ]
            tables.write_json(folder / CHANGES, {**changes, "entries": entries, "missing_groups": []})


def _copy_stage(stage: AnyStage, target: Path) -> set[str]:
    """Returns the names that it left out."""
    target.mkdir()
    hidden = STAGES[stage.type].too_few(stage, LEAST_ROWS)
    findings = _told(stage.findings, hidden)
    findings += [Finding("rows.withheld", "note", least=LEAST_ROWS).stored()] if hidden else []
    tables.write_json(target / "summary.json", _without(stage.summary, hidden) | {"findings": findings})
    tables.write_json(target / "view.json", _without(stage.view, hidden) | {"sheets": stage.sheet_names}, compact=True)
    for name in stage.sheet_names:
        sheet = stage.sheet(name)
        rows = [row for row in sheet.rows if hidden.isdisjoint(row)]
        tables.write_sheet(target / f"{name}.csv", tables.Sheet(sheet.columns, rows))
    if not hidden and (stage.folder / "model.json").exists():
        shutil.copyfile(stage.folder / "model.json", target / "model.json")
    return hidden


def _told(findings: Iterable[Finding], hidden: set[str]) -> list[StoredFinding]:
    stored = (found.stored() for found in findings if not found.is_personal)
    return [found for found in stored if _without(found, hidden) == found and not _names(found, hidden)]


def _names(value: object, hidden: set[str]) -> bool:
    """Whether this is a hidden name, or a record with one in a field or a list of its own."""
    if isinstance(value, dict):
        fields = _entries(value, hidden).values()
        own = [item for field in fields for item in (field if isinstance(field, list) else [field])]
        return any(isinstance(item, str) and item in hidden for item in own)
    return isinstance(value, str) and value in hidden


def _entries(record: dict[str, Any], hidden: set[str]) -> dict[str, Any]:
    """Only a map of lists is keyed by the user's names. A record's "low" or "n" is no category of that name."""
    is_map = all(isinstance(field, list) for field in record.values())
    return {key: field for key, field in record.items() if not (is_map and key in hidden)}


def _without(value: Any, hidden: set[str]) -> Any:
    if isinstance(value, dict):
        return {
            k: _without(v, hidden)
            for k, v in _entries(value, hidden).items()
            if isinstance(v, str) or not _names(v, hidden)
        }
    return [_without(item, hidden) for item in value if not _names(item, hidden)] if isinstance(value, list) else value
