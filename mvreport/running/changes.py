"""What differs between two stored runs, as findings."""

from mvreport.core.message import Finding
from mvreport.stages import STAGES
from mvreport.stages.measures import came_and_went
from mvreport.store import tables
from mvreport.store.stored import CHANGES, ChangeEntry, Changes, Since, Stored

LARGE_ROW_CHANGE = 0.25  # a day's rows vary less, so more suggests a partial or a doubled load


def are_comparable(old: Stored, new: Stored) -> bool:
    """Names and pseudonyms cannot be matched, and setting them side by side would give them away."""
    return old.contents["anonymous"] == new.contents["anonymous"]


def compare(old: Stored, new: Stored) -> dict[str | None, list[Finding]]:
    """The changes in the data, under None, and in each stage that both runs have."""
    general: list[Finding] = []
    for name, rows in new.contents["rows"].items():
        if (before := old.contents["rows"].get(name)) is not None:
            is_large = abs(rows - before) > LARGE_ROW_CHANGE * before
            values = {"dataset": name, "old": before, "new": rows, "threshold": LARGE_ROW_CHANGE}
            key = "change.rows_same" if rows == before else "change.rows"
            general.append(Finding(key, "warning" if is_large else "info", **values))
    shared = [name for name, stage in new.stages.items() if name in old.stages and old.stages[name].type == stage.type]
    general += [*came_and_went("stages", old.stages, shared), *came_and_went("stages", shared, new.stages)]
    found: dict[str | None, list[Finding]] = {None: general + came_and_went("groups", old.groups, new.groups)}
    for name in shared:
        if changes := STAGES[new.stages[name].type].changes(old.stages[name], new.stages[name]):
            found[name] = changes
    return found


def write_changes(old: Stored, new: Stored, since: Since) -> None:
    for _, before, after in new.pairs_with(old) if are_comparable(old, new) else []:
        if before.stages.keys() & after.stages.keys() or (before.groups and after.groups):
            missing = [name for name in before.groups if name not in (*after.groups, *after.failed)]
            found = compare(before, after).items()
            entries = [ChangeEntry(stage=stage, findings=[f.stored() for f in own]) for stage, own in found]
            tables.write_json(after.folder / CHANGES, Changes(since=since, entries=entries, missing_groups=missing))
