"""From inputs to stored results: loads the datasets, drives the stages through shared passes, writes what they give."""

import dataclasses
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mvreport import engine
from mvreport.errors import DataError, StageError, listed
from mvreport.names import folder_names
from mvreport.pipeline.document import Document
from mvreport.pipeline.validate import Pipeline, validate
from mvreport.sources import extract, secrets
from mvreport.sources.header import Header
from mvreport.sources.inputs import Inputs
from mvreport.sources.load import Needs, Opened, load, open_dataset
from mvreport.sources.options import Dataset
from mvreport.sources.table import Loaded, Piece, Rows, Schema, Table
from mvreport.stages.base import Context, Result, Steps
from mvreport.stages.scan import Block, Scan
from mvreport.store import tables
from mvreport.store.stored import CONTENTS

Task = Callable[[Scan], Any]


@dataclass
class Workspace:
    results: Path  # becomes the run folder
    scratch: Path  # is removed after the run
    private: Path | None = None  # outlives the run but is never shared: extracts, and the key to the pseudonyms
    secret: bytes | None = None
    progress: engine.Progress = field(default_factory=lambda: engine.Progress(False))


def bind(document: Document, inputs: Inputs, scratch: Path) -> tuple[Pipeline, dict[str, Opened]]:
    """Open the files, and validate the pipeline against their columns."""
    opened: dict[str, Opened] = {}

    def header_of(name: str, dataset: Dataset) -> Header | None:
        if name not in inputs.datasets:
            return None
        folder = scratch / f"open{len(opened)}"
        folder.mkdir(parents=True, exist_ok=True)
        opened[name] = open_dataset(inputs.datasets[name], dataset, folder)
        return opened[name].header

    return validate(document, inputs.frames, header_of), opened


def analyse(document: Document, inputs: Inputs, space: Workspace) -> None:
    pipeline, opened = bind(document, inputs, space.scratch)
    stored = {}
    for name, source in inputs.models.items():
        stage = pipeline.stages[name]
        stored[name] = stage.prepare(source.read_json(), pipeline.binders[str(stage.data)])
    with _engine(pipeline, space) as workers:
        loaded = _load(pipeline, opened, workers, space)
        reports = _reports(pipeline, loaded, space.results)
        _run_stages(pipeline, reports, stored, workers)
    inputs.check_unchanged()
    _write_contents(pipeline, loaded, reports, space.results)
    if space.private:
        _keep_private(pipeline, opened, loaded, space.private)


@contextmanager
def _engine(pipeline: Pipeline, space: Workspace) -> Iterator[engine.Engine]:
    options = pipeline.settings.engine
    with ExitStack() as stack:
        stack.callback(space.progress.clear)
        address = options.address and secrets.reveal(options.address)
        yield stack.enter_context(engine.start(options.type, options.workers, address, options.timeout, space.progress))


def _load(pipeline: Pipeline, opened: dict[str, Opened], workers: engine.Engine, space: Workspace) -> dict[str, Loaded]:
    settings, needs = pipeline.settings, dict[str, Needs]()
    for name in reversed(pipeline.datasets):  # whoever joins a dataset passes its needs on to it
        stages = [stage for stage in pipeline.stages.values() if stage.data == name]
        need = needs.setdefault(name, Needs())
        for column, uses in pipeline.binders[name].uses.items():
            need.uses.setdefault(column, set()).update(uses)
        need.default |= any(stage.takes_default_columns() for stage in stages)
        need.secret, need.borrowed = space.secret, pipeline.headers[name].borrowed
        need.split_by = pipeline.headers[name].find(settings.split_by) if settings.split_by and stages else None
        if other := pipeline.datasets[name].join:
            theirs = needs.setdefault(other, Needs())
            theirs.default |= need.default
            for here, there in need.borrowed.items():
                if here in need.uses:
                    theirs.uses.setdefault(there, set()).update(need.uses[here])
    loaded: dict[str, Loaded] = {}
    for index, (name, dataset) in enumerate(pipeline.datasets.items()):
        needs[name].joined = loaded.get(dataset.join or "")
        (folder := space.scratch / f"spool{index}").mkdir()
        loaded[name] = load(opened[name], dataset, needs[name], workers, settings.engine.block_size, folder)
    return loaded


@dataclass
class Report:
    """The stages of the whole run, or of one group."""

    group: str | None
    folder: Path
    tables: dict[str, Table]
    results: dict[str, Result] = field(default_factory=dict)
    errors: list[StageError] = field(default_factory=list)


def _reports(pipeline: Pipeline, loaded: dict[str, Loaded], folder: Path) -> list[Report]:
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


@dataclass
class _Running:
    report: Report
    name: str
    folder: Path
    table: Table
    steps: Steps[Result]
    summary: Any = None


def _run_stages(pipeline: Pipeline, reports: list[Report], stored: dict[str, Any], workers: engine.Engine) -> None:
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
    block = Block(Rows(schema, pieces), index)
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


def _write_contents(pipeline: Pipeline, loaded: dict[str, Loaded], reports: list[Report], folder: Path) -> None:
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


def _keep_private(pipeline: Pipeline, opened: dict[str, Opened], loaded: dict[str, Loaded], folder: Path) -> None:
    """What a bundle needs and cannot get again, and the key to the pseudonyms."""
    anonymize = pipeline.settings.anonymize
    for name, safe in folder_names(pipeline.datasets).items():
        table, dataset = loaded[name].table, pipeline.datasets[name]
        if anonymize or opened[name].origin != "file":
            folder.mkdir(parents=True, exist_ok=True)
            extract.write_extract(table, loaded[name].used, dataset.name, folder / f"{safe}.parquet")
        if anonymize:
            tables.write_rows_csv(folder / f"{safe}.pseudonym-key.csv", extract.pseudonym_key(table))
