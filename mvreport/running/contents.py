"""The reports of a run, one or one for each group, and the contents.json that lists them."""

import shutil
from pathlib import Path

from mvreport.core.message import Message
from mvreport.core.names import folder_names
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.table import Loaded
from mvreport.running.passes import Report
from mvreport.store import tables
from mvreport.store.manifest import FORMAT
from mvreport.store.stored import CONTENTS, Contents, GroupEntry, StageEntry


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
    def contents(
        group: str | None, rows: dict[str, int], stages: list[StageEntry], groups: list[GroupEntry]
    ) -> Contents:
        accounts, anonymous = {name: data.account for name, data in loaded.items()}, pipeline.settings.anonymize
        return Contents(
            format=FORMAT, group=group, rows=rows, stages=stages, groups=groups, anonymous=anonymous, datasets=accounts
        )

    folders = folder_names(pipeline.stages)
    stages = [StageEntry(name=name, type=stage.type, folder=folders[name]) for name, stage in pipeline.stages.items()]
    for report in reports:
        if report.errors:
            shutil.rmtree(report.folder, ignore_errors=True)
        else:
            rows = {name: table.rows for name, table in report.tables.items()}
            tables.write_json(report.folder / CONTENTS, contents(report.group, rows, stages, []))
    if groups := [_entry(report, folder) for report in reports if report.group is not None]:
        rows = {name: data.table.rows for name, data in loaded.items()}
        tables.write_json(folder / CONTENTS, contents(None, rows, [], groups))


def _entry(report: Report, run: Path) -> GroupEntry:
    problems = [error.message for error in report.errors]
    return GroupEntry(
        name=str(report.group),
        folder=report.folder.relative_to(run).as_posix(),
        rows=sum(table.rows for table in report.tables.values()),
        error=Message("list.sentences", sentences=problems).stored() if problems else None,
        too_small=bool(problems) and all(error.too_small for error in report.errors),
    )
