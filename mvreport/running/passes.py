"""Drives the stages through shared passes over the blocks, and stores what each gives."""

import dataclasses
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mvreport.core import engine
from mvreport.core.errors import DataError, StageError, listed
from mvreport.core.names import folder_names
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.table import Piece, Schema, Table
from mvreport.stages.base import Context, Result, Steps
from mvreport.stages.scan import Block, Scan
from mvreport.store import tables

Task = Callable[[Scan], Any]


@dataclass
class Report:
    """The stages of the whole run, or of one group."""

    group: str | None
    folder: Path
    tables: dict[str, Table]
    results: dict[str, Result] = field(default_factory=dict)
    errors: list[StageError] = field(default_factory=list)


@dataclass
class _Running:
    report: Report
    name: str
    folder: Path
    table: Table
    steps: Steps[Result]
    summary: Any = None


def run_stages(pipeline: Pipeline, reports: list[Report], stored: dict[str, Any], workers: engine.Engine) -> None:
    """A stage starts once those that it uses have finished. All running stages then share each pass."""
    folders = folder_names(pipeline.stages)
    waiting = [(report, name) for report in reports for name in pipeline.stages]
    running: list[_Running] = []
    while True:
        tasks: list[tuple[_Running, Task]] = []
        for job in running:
            try:
                tasks.append((job, job.steps.send(job.summary)))
            except StopIteration as done:
                job.report.results[job.name] = done.value
                _write_stage(done.value, job.folder)
            except StageError as error:
                job.report.errors.append(StageError(f'Stage "{job.name}": {error}', error.too_small))
        running = [job for job, _ in tasks]
        _one_pass(tasks, workers)
        for report, name in list(waiting):
            stage = pipeline.stages[name]
            if all(link.stage in report.results for link in stage.links()):
                waiting.remove((report, name))
                if (table := report.tables.get(str(stage.data))) is None:
                    report.errors.append(
                        StageError(f'Stage "{name}": "{stage.data}" has no such rows.', too_small=True)
                    )
                    continue
                context = Context(name, table, pipeline.stages, report.results, stored.get(name))
                running.append(_Running(report, name, report.folder / folders[name], table, stage.run(context)))
        if not running:
            break
    if all(report.errors for report in reports):
        problems = [f"{f'{r.group}: ' if r.group else ''}{error}" for r in reports for error in r.errors]
        raise DataError(
            problems[0] if len(problems) == 1 else f"The data cannot support the analysis:{listed(problems)}"
        )


def _one_pass(tasks: list[tuple[_Running, Task]], workers: engine.Engine) -> None:
    by_table: dict[int, list[tuple[_Running, Task]]] = {}
    for job, task in tasks:
        job.summary = None
        by_table.setdefault(id(job.table), []).append((job, task))
    items, owners = [], []
    for sharing in by_table.values():
        table, work = sharing[0][0].table, [(job.folder, task) for job, task in sharing]
        items += [(table.schema, pieces, index, work) for index, pieces in enumerate(table.blocks)]
        owners += [[job for job, _ in sharing]] * len(table.blocks)
    for summaries, jobs in zip(workers.map(_scan_block, items, "Analysing"), owners, strict=True):
        for job, summary in zip(jobs, summaries, strict=True):
            job.summary = engine.merge(job.summary, summary)


def _scan_block(item: tuple[Schema, tuple[Piece, ...], int, list[tuple[Path, Task]]]) -> list[Any]:
    schema, pieces, index, work = item
    block = Block(schema.rows(pieces), index)
    return [task(Scan(block, folder)) for folder, task in work]


def _write_stage(result: Result, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)

    def write_rows(name: str) -> None:
        if name in result.rows:
            tables.write_part(folder, name, 0, result.rows[name])
        tables.finish_rows(folder / f"{name}.parquet")

    with ThreadPoolExecutor(2) as pool:  # Arrow writes the row tables while Python writes the rest
        written = pool.map(write_rows, [*result.rows, *(path.stem for path in folder.glob("*.parquet"))])
        for name, sheet in result.sheets.items():
            tables.write_sheet(folder / f"{name}.csv", sheet)
        tables.write_json(folder / "summary.json", result.summary | {"findings": result.findings})
        tables.write_json(folder / "view.json", result.view | {"sheets": list(result.sheets)}, compact=True)
        tables.write_json(folder / "people.json", result.people, compact=True)
        list(written)
    if result.model:
        tables.write_json(folder / "model.json", dataclasses.asdict(result.model), compact=True)
