"""What differs between two stored runs, as findings."""

from typing import Any

from mvreport.stages import STAGES
from mvreport.stages.base import Finding, came_and_went, finding
from mvreport.store import tables
from mvreport.store.stored import CHANGES, Stored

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
    general += came_and_went(
        "stages", [n for n in old.stages if n not in shared], [n for n in new.stages if n not in shared]
    )
    general += came_and_went(
        "groups", [n for n in old.groups if n not in new.groups], [n for n in new.groups if n not in old.groups]
    )
    entries: list[dict[str, Any]] = [{"stage": None, "findings": general}]
    for name in shared:
        found = STAGES[new.stages[name].type].changes(old.stages[name], new.stages[name])
        # Ids and pseudonyms cannot be compared, and must not be shown side by side.
        if old.contents["anonymous"] != new.contents["anonymous"]:
            found = [change for change in found if not change["key"].startswith("change.shortlist")]
        if found:
            entries.append({"stage": name, "findings": found})
    return entries


def write_changes(old: Stored, new: Stored, since: Any) -> None:
    for _, before, after in new.pairs_with(old):
        if before.stages.keys() & after.stages.keys() or (before.groups and after.groups):
            missing = [name for name in before.groups if name not in (*after.groups, *after.failed)]
            changes = {"since": since, "entries": compare(before, after), "missing_groups": missing}
            tables.write_json(after.folder / CHANGES, changes)
