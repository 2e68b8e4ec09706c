"""Drives the stages through shared passes over the blocks."""

import shutil
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack
from copy import copy
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any

from mvreport.core import engine
from mvreport.core.errors import DataError, StageError
from mvreport.core.message import Message, listed
from mvreport.core.names import folder_names
from mvreport.core.pool import ProcessPool
from mvreport.core.question import Unanswered
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.table import Table
from mvreport.running.results import write_result
from mvreport.stages import made
from mvreport.stages.asking import StageQuestion
from mvreport.stages.base import AnyResult, Context, Maker, Stage, Steps
from mvreport.stages.scan import Block, Scan

Task = Callable[[Scan], Any]
SMALL_GROUP = 500_000  # cells
MOST_KEPT = 12_000_000  # cells that stay in memory from pass to pass


@dataclass
class Report:
    """The stages of the whole run, or of one group."""

    group: str | None
    folder: Path
    tables: dict[str, Table]
    results: dict[str, AnyResult] = field(default_factory=dict)
    errors: list[StageError] = field(default_factory=list)

    def fail(self, stage: str, error: StageError) -> None:
        self.errors.append(StageError(Message("stages.failed", stage=stage, problem=error.message), error.too_small))


@dataclass
class _Running:
    report: Report
    name: str
    folder: Path
    context: Context
    steps: Steps[AnyResult]
    summary: Any = None


def run_stages(
    pipeline: Pipeline, reports: list[Report], stored: dict[str, object], workers: engine.Engine, pool: ProcessPool
) -> None:
    """Small groups take their time in Python, so each goes whole to a process. Others share the workers' passes."""
    cells = max(_cells(table) for report in reports for table in report.tables.values())
    if len(reports) > 1 and cells <= SMALL_GROUP and pipeline.settings.engine.type == "threads":
        for report, errors in zip(reports, pool.map(partial(_alone, pipeline.stages, stored), reports), strict=True):
            report.errors = errors
    else:
        _drive(pipeline.stages, reports, stored, workers)
    if all(report.errors for report in reports):
        problems = [
            Message("stages.in_group", group=report.group, problem=error.message) if report.group else error.message
            for report in reports
            for error in report.errors
        ]
        raise DataError(problems[0] if len(problems) == 1 else Message("stages.unsupported", problems=listed(problems)))


def _alone(stages: Mapping[str, Stage], stored: dict[str, object], report: Report) -> list[StageError]:
    shutil.rmtree(report.folder, ignore_errors=True)  # what a lost process may have left
    _drive(stages, [own := Report(report.group, report.folder, report.tables)], stored, engine.inline())
    return own.errors


def _drive(
    stages: Mapping[str, Stage], reports: list[Report], stored: dict[str, object], workers: engine.Engine
) -> None:
    """A stage starts once those that it uses have finished. All running stages then share each pass."""
    waiting = [(report, name) for report in reports for name in stages]
    running: list[_Running] = []
    written: list[Future[None]] = []
    tables = [table for report in reports for table in report.tables.values()]
    kept = {id(table): _blocks(table) for table in tables} if sum(map(_cells, tables)) <= MOST_KEPT else {}
    # Arrow writes the row tables while Python goes on.
    with ThreadPoolExecutor(2) if workers.workers > 1 else engine.Inline() as writer, ExitStack() as stack:
        stack.callback(kept.clear)  # also after an error, since Windows removes no file that is still mapped
        while running := running + _start_ready(waiting, stages, stored):
            tasks = []
            for job in running:
                try:
                    tasks.append((job, job.steps.send(job.summary)))
                except StopIteration as done:
                    job.report.results[job.name] = done.value
                    written += write_result(done.value, stages[job.name].type, job.context.table, job.folder, writer)
                except StageError as error:
                    if isinstance(error, StageQuestion) and job.report.group is None:
                        raise Unanswered(replace(error.question, section=("stages", job.name))) from None
                    job.report.fail(job.name, error)
            running = [job for job, _ in tasks]
            _one_pass(tasks, workers, kept)
    for future in written:
        future.result()


def _start_ready(
    waiting: list[tuple[Report, str]], stages: Mapping[str, Stage], stored: dict[str, object]
) -> list[_Running]:
    """Takes those out of `waiting` whose sources have finished."""
    folders, started = folder_names(stages), []
    for report, name in list(waiting):
        stage = stages[name]
        if not stage.sources <= report.results.keys():
            continue
        waiting.remove((report, name))
        if (table := report.tables.get(str(stage.data))) is None:
            report.fail(name, StageError(Message("stages.no_such_rows", dataset=stage.data), too_small=True))
            continue
        context = Context(name, table, stages, report.results, stored.get(name))
        started.append(_Running(report, name, report.folder / folders[name], context, _steps(stage, context)))
    return started


def _steps(stage: Stage, context: Context) -> Steps[AnyResult]:
    """The stage's own, on a table that has the columns which it takes from earlier stages."""
    numbers, labels = dict[str, Maker](), dict[str, Maker]()
    for name, column in stage.made_columns.items():
        source = context.stages[column.stage]
        (numbers if source.makes(column.column) == "number" else labels)[name] = source.maker(
            column, context.results[column.stage]
        )
    if stage.made_columns:
        context.table = made.extended(context.table, numbers, labels)
    if numbers:
        context.table.profile = yield made.profile_of
    return (yield from stage.run(context))


def _one_pass(tasks: list[tuple[_Running, Task]], workers: engine.Engine, kept: dict[int, list[Block]]) -> None:
    by_table: dict[int, list[tuple[_Running, Task]]] = {}
    for job, task in tasks:
        job.summary = None
        by_table.setdefault(id(job.context.table), []).append((job, task))
    items, owners = [], []
    for sharing in by_table.values():
        table, work = sharing[0][0].context.table, [(job.folder, task) for job, task in sharing]
        items += [(block, id(table) in kept, work) for block in kept.get(id(table)) or _blocks(table)]
        owners += [[job for job, _ in sharing]] * len(table.blocks)
    for summaries, jobs in zip(workers.map(_scan_block, items, Message("run.analysing")), owners, strict=True):
        for job, summary in zip(jobs, summaries, strict=True):
            job.summary = engine.merge(job.summary, summary)


def _cells(table: Table) -> int:
    """The table's size in cells, with five more in each row for its id, its numbering and its random key."""
    return table.rows * (len(table.schema.numeric) + len(table.schema.text) + 5)


def _blocks(table: Table) -> list[Block]:
    has_gaps = bool(table.profile.count.sum() < table.rows * len(table.schema.numeric))
    return [Block(table.schema.rows(pieces), index, has_gaps) for index, pieces in enumerate(table.blocks)]


def _scan_block(item: tuple[Block, bool, list[tuple[Path, Task]]]) -> list[Any]:
    block, is_kept, work = item
    block = block if is_kept else replace(block, rows=copy(block.rows))  # what a copy loads goes with it
    return [task(Scan(block, folder)) for folder, task in work]
