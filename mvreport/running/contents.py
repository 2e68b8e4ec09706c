"""The reports of a run, one or one for each group, and the contents.json that lists them."""

import shutil
from pathlib import Path

from mvreport.core.names import folder_names
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.table import Loaded
from mvreport.running.passes import Report
from mvreport.store import tables
from mvreport.store.stored import CONTENTS


def plan_reports(pipeline: Pipeline, loaded: dict[str, Loaded], folder: Path) -> list[Report]:
    if not pipeline.settings.split_by:
        return [Report(None, folder, {name: data.table for name, data in loaded.items()})]
    groups = folder_names(dict.fromkeys(group for data in loaded.values() for group in data.groups))
    return [
        Report(
            group,
            folder / "groups" / safe,
            {name: data.groups[group] for name, data in loaded.items() if group in data.groups},
        )
        for group, safe in groups.items()
    ]


def write_contents(pipeline: Pipeline, loaded: dict[str, Loaded], reports: list[Report], folder: Path) -> None:
    stages = [
        {"name": name, "type": pipeline.stages[name].type, "folder": safe}
        for name, safe in folder_names(pipeline.stages).items()
    ]
    datasets, groups = {name: data.account for name, data in loaded.items()}, []
    common = {"anonymous": pipeline.settings.anonymize, "datasets": datasets}
    for report in reports:
        rows = {name: table.rows for name, table in report.tables.items()}
        if report.errors:
            shutil.rmtree(report.folder, ignore_errors=True)
        else:
            contents = {"group": report.group, "rows": rows, "stages": stages, "groups": []}
            tables.write_json(report.folder / CONTENTS, contents | common)
        if report.group is not None:
            group = {"name": report.group, "folder": report.folder.relative_to(folder).as_posix()}
            error = " ".join(map(str, report.errors)) or None
            too_small = bool(error) and all(error.too_small for error in report.errors)
            groups.append(group | {"rows": sum(rows.values()), "error": error, "too_small": too_small})
    if groups:
        rows = {name: data.table.rows for name, data in loaded.items()}
        tables.write_json(folder / CONTENTS, {"group": None, "rows": rows, "stages": [], "groups": groups} | common)
