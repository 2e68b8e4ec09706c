"""What differs between two stored runs, as findings."""

from typing import Any

from mvreport.stages import STAGES
from mvreport.stages.base import Finding, finding
from mvreport.store.stored import Stored

LARGE_ROW_CHANGE = 0.25


def compare(old: Stored, new: Stored) -> list[dict[str, Any]]:
    """One entry for the data, whose stage is None, and one for each stage that both runs have."""
    general: list[Finding] = []
    for name, rows in new.contents["rows"].items():
        if (before := old.contents["rows"].get(name)) is not None:
            severity = "warning" if abs(rows - before) > LARGE_ROW_CHANGE * before else "info"
            key = "change.rows_same" if rows == before else "change.rows"
            general.append(finding(key, severity, dataset=name, old=before, new=rows, threshold=LARGE_ROW_CHANGE))
    shared = [name for name, stage in new.stages.items() if name in old.stages and old.stages[name].type == stage.type]
    lists = {
        "stages_added": [name for name in new.stages if name not in shared],
        "stages_removed": [name for name in old.stages if name not in shared],
        "groups_added": [name for name in new.groups if name not in old.groups],
        "groups_removed": [name for name in old.groups if name not in new.groups],
    }
    general += [finding(f"change.{key}", "note", names=names) for key, names in lists.items() if names]
    entries: list[dict[str, Any]] = [{"stage": None, "findings": general}]
    for name in shared:
        if found := STAGES[new.stages[name].type].changes(old.stages[name], new.stages[name]):
            entries.append({"stage": name, "findings": found})
    return entries
