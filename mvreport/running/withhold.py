"""Takes out of stored results what does not pass the gate.

Only what is known to be an aggregate is copied, and of that, nothing that rests on just a few rows.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from mvreport.core.message import Finding, Message, StoredFinding, texts_in
from mvreport.prepare import recipes
from mvreport.prepare.account import without_people
from mvreport.reporting.gate import Gate, passes
from mvreport.stages import STAGES
from mvreport.store import tables
from mvreport.store.series import LEAST_ROWS
from mvreport.store.stored import CHANGES, CONTENTS, AnyStage, ChangeEntry, Contents, Stored
from mvreport.store.trends import TRENDS

Rare = set[tuple[str, ...]]  # (column, category) or (name,), as a stage's `too_few` gives them


def copy_without_people(gate: Gate, copy: Path) -> None:
    for part in gate.parts:
        (folder := copy / part.folder.relative_to(gate.run.folder)).mkdir(parents=True, exist_ok=True)
        tables.write_json(folder / CONTENTS, _contents(part, gate))
        closed, hidden = gate.withheld_stages(part), gate.hidden_names(part)
        for stage in gate.stages(part).values():
            _copy_stage(stage, folder / stage.folder.name)
        if trends := part.trends:
            tracks = [own for own in trends["tracks"] if own["name"] not in hidden and own["stage"] not in closed]
            alerts = _passing(trends["alerts"], hidden)
            tables.write_json(folder / TRENDS, {**trends, "tracks": tracks, "alerts": alerts}, compact=True)
        if changes := part.changes:
            entries = [
                ChangeEntry(stage=entry["stage"], findings=kept)
                for entry in changes["entries"]
                if entry["stage"] not in closed and (kept := _passing(entry["findings"], hidden))
            ]
            tables.write_json(folder / CHANGES, {**changes, "entries": entries, "missing_groups": []})


def withhold_small_groups(stage: AnyStage) -> None:
    """For an anonymised run, in place.

    A stage that lists its rows by pseudonym tells each one's values already, so it keeps its model whole and loses only
    the figures of a category's small groups.
    """
    lists_rows = any(name != "left_out" for name in stage.row_tables)
    if rare := {names for names in _rare(stage) if len(names) > 1 or not lists_rows}:
        hidden = {names[-1] for names in rare}
        _write(stage, stage.folder, rare, [found for found in stage.findings if hidden.isdisjoint(texts_in(found))])


def _contents(part: Stored, gate: Gate) -> Contents:
    contents = part.contents.copy()
    contents["datasets"] = {name: without_people(account) for name, account in contents["datasets"].items()}
    contents["stages"] = [entry for entry in contents["stages"] if entry["name"] in gate.stages(part)]
    contents["groups"] = [entry.copy() for entry in contents["groups"] if entry["name"] not in gate.withheld_groups]
    for entry in (entry for entry in contents["groups"] if entry["error"]):
        entry["error"] = Message("failure.data").stored()  # the error itself may quote a cell
    withheld = len(part.contents["groups"]) - len(contents["groups"])
    contents["withheld_groups"] = withheld + contents.get("withheld_groups", 0)
    return contents


def _rare(stage: AnyStage) -> Rare:
    return STAGES[stage.type].too_few(stage, LEAST_ROWS)


def _copy_stage(stage: AnyStage, target: Path) -> None:
    target.mkdir()
    rare = _rare(stage)
    hidden = {names[-1] for names in rare}
    _write(stage, target, rare, [found for found in stage.findings if passes(found, hidden)])
    if not rare and (stage.folder / "model.json").exists():
        model = tables.read_json(stage.folder / "model.json")
        model |= {"recipes": recipes.without_cells(model["recipes"])} if "recipes" in model else {}
        tables.write_json(target / "model.json", model, compact=True)


def _write(stage: AnyStage, target: Path, rare: Rare, findings: list[Finding]) -> None:
    """Write a stage's summary, view and tables without what is rare, and with these findings."""
    if rare:  # it takes the place of a conclusion that had to go
        is_silenced = any(found.lead for found in stage.findings) and not any(found.lead for found in findings)
        findings = [*findings, Finding("rows.withheld", "note", lead=is_silenced, least=LEAST_ROWS)]
    summary, view = _without(stage.summary, rare), _without(stage.view, rare)
    tables.write_json(target / "summary.json", summary | {"findings": findings})
    tables.write_json(target / "view.json", view | {"sheets": stage.sheet_names}, compact=True)
    for name in stage.sheet_names:
        tables.write_sheet(target / f"{name}.csv", _sheet_without(stage.sheet(name), rare))


def _passing(findings: Iterable[StoredFinding], hidden: set[str]) -> list[StoredFinding]:
    return [found for found in findings if passes(Finding.read(found), hidden)]


def _is_rare(own: list[str], around: Sequence[str], rare: Rare) -> bool:
    """Whether something with this text of its own is about a rare name. Its column may be named `around` it."""
    return any(names[-1] in own and Counter(names) <= Counter([*own, *around]) for names in rare)


def _sheet_without(sheet: tables.Sheet, rare: Rare) -> tables.Sheet:
    rows = [row for row in sheet.rows if not _is_rare(texts_in(row), [], rare)]
    is_square = [row[0] for row in sheet.rows] == list(sheet.columns[1:])  # a variable has a row and a column
    kept = [at for at, name in enumerate(sheet.columns) if not (is_square and at and (name,) in rare)]
    return tables.Sheet([sheet.columns[at] for at in kept], [tuple(row[at] for at in kept) for row in rows])


def _without(record: Mapping[str, object], rare: Rare, around: Sequence[str] = ()) -> dict[str, object]:
    """A stored record less the records, list items and entries within it that are about something rare."""
    around = [*around, *(field for field in record.values() if isinstance(field, str))]

    def is_kept(part: object) -> bool:
        if isinstance(part, dict):
            return _is_map(part) or not _is_rare(texts_in(list(part.values())), around, rare)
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
