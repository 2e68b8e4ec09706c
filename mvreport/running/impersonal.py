"""A run's results without all that they say about individuals.

Only what is known to be an aggregate is copied, and of that, nothing that rests on just a few rows.
"""

import shutil
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from mvreport.core.message import Finding, Message, StoredFinding
from mvreport.prepare.account import without_people
from mvreport.stages import STAGES
from mvreport.store import tables
from mvreport.store.series import LEAST_ROWS
from mvreport.store.stored import CHANGES, CONTENTS, AnyStage, ChangeEntry, Stored
from mvreport.store.trends import TRENDS

Rare = set[tuple[str, ...]]  # (column, category) or (name,), as a stage's `too_few` gives them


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
    rare = STAGES[stage.type].too_few(stage, LEAST_ROWS)
    hidden = {names[-1] for names in rare}
    findings = _told(stage.findings, hidden)
    findings += [Finding("rows.withheld", "note", least=LEAST_ROWS).stored()] if rare else []
    summary, view = _without(stage.summary, rare), _without(stage.view, rare)
    tables.write_json(target / "summary.json", summary | {"findings": findings})
    tables.write_json(target / "view.json", view | {"sheets": stage.sheet_names}, compact=True)
    for name in stage.sheet_names:
        tables.write_sheet(target / f"{name}.csv", _sheet_without(stage.sheet(name), rare))
    if not rare and (stage.folder / "model.json").exists():
        shutil.copyfile(stage.folder / "model.json", target / "model.json")
    return hidden


def _told(findings: Iterable[Finding], hidden: set[str]) -> list[StoredFinding]:
    """A sentence need not say which column a name is from, so the name alone withholds it."""
    return [found.stored() for found in findings if not found.is_personal and hidden.isdisjoint(_texts(found))]


def _texts(value: object) -> list[str]:
    """All the text in a list or a message."""
    parts = list(value.values.values()) if isinstance(value, Message) else value
    if isinstance(parts, list | tuple):
        return [text for part in parts for text in _texts(part)]
    return [value] if isinstance(value, str) else []


def _is_rare(own: list[str], around: Sequence[str], rare: Rare) -> bool:
    """Whether something with this text of its own is about a rare name. Its column may be named `around` it."""
    return any(names[-1] in own and Counter(names) <= Counter([*own, *around]) for names in rare)


def _sheet_without(sheet: tables.Sheet, rare: Rare) -> tables.Sheet:
    rows = [row for row in sheet.rows if not _is_rare(_texts(row), [], rare)]
    is_square = [row[0] for row in sheet.rows] == list(sheet.columns[1:])  # a variable has a row and a column
    kept = [at for at, name in enumerate(sheet.columns) if not (is_square and at and (name,) in rare)]
    return tables.Sheet([sheet.columns[at] for at in kept], [tuple(row[at] for at in kept) for row in rows])


def _without(record: Mapping[str, object], rare: Rare, around: Sequence[str] = ()) -> dict[str, object]:
    """A stored record less the records, list items and entries within it that are about something rare."""
    around = [*around, *(field for field in record.values() if isinstance(field, str))]

    def is_kept(part: object) -> bool:
        if isinstance(part, dict):
            return _is_map(part) or not _is_rare(_texts(list(part.values())), around, rare)
        return not (isinstance(part, str) and _is_rare([part], around, rare))

    def cleared(part: object) -> object:
        if isinstance(part, list):
            return [cleared(item) for item in part if is_kept(item)]
        return _without(part, rare, around) if isinstance(part, dict) else part

    if _is_map(record):
        return {name: cleared(items) for name, items in record.items() if is_kept(name)}
    return {key: cleared(field) for key, field in record.items() if isinstance(field, str) or is_kept(field)}


def _is_map(record: Mapping[str, object]) -> bool:
    """Only a map of lists is keyed by the user's names. A record's "low" or "n" is no category of that name."""
    return all(isinstance(field, list) for field in record.values())
