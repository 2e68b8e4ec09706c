"""A run's results without all that they say about individuals."""

import shutil
from pathlib import Path
from typing import Any

from mvreport.store import tables
from mvreport.store.stored import CHANGES, CONTENTS, Stored


def copy_without_people(run: Path, copy: Path) -> None:
    for part in Stored(run).with_groups():
        folder = copy / part.folder.relative_to(run)
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(part.folder / CONTENTS, folder / CONTENTS)
        if changes := part.changes:
            entries = [entry | {"findings": _impersonal(entry["findings"])} for entry in changes["entries"]]
            tables.write_json(
                folder / CHANGES, changes | {"entries": [entry for entry in entries if entry["findings"]]}
            )
        for stage in part.stages.values():
            (target := folder / stage.folder.name).mkdir()
            tables.write_json(
                target / "summary.json", stage.summary | {"findings": _impersonal(stage.summary["findings"])}
            )
            for name in ("view.json", "model.json", *(f"{sheet}.csv" for sheet in stage.sheet_names)):
                if (stage.folder / name).exists():
                    shutil.copyfile(stage.folder / name, target / name)


def _impersonal(findings: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [found for found in findings if not any(key.startswith("who") for key in found["values"])]
