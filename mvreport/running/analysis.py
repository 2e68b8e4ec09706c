"""From inputs to stored results: loads the datasets, drives the stages through shared passes, writes what they give."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mvreport.core import engine
from mvreport.core.names import folder_names
from mvreport.core.options import as_list
from mvreport.core.pool import ProcessPool
from mvreport.core.progress import Progress
from mvreport.core.question import asking_about
from mvreport.pipeline.datasets import HeaderOf
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.validate import Pipeline, bind, validate
from mvreport.prepare.columns.opened import Opened, open_dataset
from mvreport.prepare.extract import Extract, pseudonym_key
from mvreport.prepare.options import Dataset
from mvreport.prepare.table import Loaded
from mvreport.running.contents import plan_reports, write_contents
from mvreport.running.loading import load_datasets
from mvreport.running.passes import run_stages
from mvreport.running.pins import PINS, StoredSchema, numbering_column, stored_schema, treatments, with_parts
from mvreport.running.replayed import ReplayedRun
from mvreport.sources import secrets
from mvreport.sources.header import Header
from mvreport.sources.inputs import Inputs
from mvreport.store import tables


@dataclass
class Workspace:
    results: Path  # becomes the run folder
    scratch: Path  # is removed after the run
    private: Path | None = None  # outlives the run but is never shared: extracts, and the key to the pseudonyms
    secret: bytes | None = None
    progress: Progress = field(default_factory=lambda: Progress(False))
    replayed: ReplayedRun | None = None  # in a replay
    pool: ProcessPool = field(default_factory=ProcessPool)


@dataclass
class _Ready:
    """A pipeline with its data loaded."""

    pipeline: Pipeline
    loaded: dict[str, Loaded]
    models: dict[str, Any]  # what each stage made of its stored model
    pins: dict[str, StoredSchema]
    workers: engine.Engine


def opener(inputs: Inputs, scratch: Path, opened: dict[str, Opened], replayed: ReplayedRun | None = None) -> HeaderOf:
    """Opens each dataset's files when its columns are asked for, and keeps them in `opened`."""

    def header_of(name: str, dataset: Dataset) -> Header | None:
        if name not in inputs.datasets:
            return None
        folder = scratch / f"open{len(opened)}"
        folder.mkdir(parents=True, exist_ok=True)
        dataset = replayed.reading(name, dataset, inputs.datasets[name]) if replayed else dataset
        with asking_about("datasets", name):
            opened[name] = open_dataset(inputs.datasets[name], dataset, folder)
        return opened[name].header

    return header_of


def analyse(draft: Draft, inputs: Inputs, space: Workspace, validated: Pipeline | None = None) -> Pipeline:
    """Returns the pipeline as it was bound to the data's columns."""
    with _ready(draft, validated or validate(draft), inputs, space) as ready:
        reports = plan_reports(ready.pipeline, ready.loaded, space.results)
        run_stages(ready.pipeline, reports, ready.models, ready.workers, space.pool)
    inputs.check_unchanged()
    write_contents(ready.pipeline, ready.loaded, reports, space.results)
    tables.write_json(space.results / PINS, ready.pins, compact=True)
    if space.private:
        _keep_private(ready, inputs, space.private)
    return ready.pipeline


def extract(draft: Draft, inputs: Inputs, space: Workspace) -> dict[str, tuple[Path, int]]:
    """In place of results, write the pins and an extract of each dataset that a stage reads: its file and its rows."""
    with _ready(draft, validate(draft), inputs, space) as ready:
        space.results.mkdir()
        tables.write_json(space.results / PINS, ready.pins, compact=True)
        found = {
            name: (_write_extract(ready, name, space.results), ready.loaded[name].table.rows) for name in ready.pins
        }
    inputs.check_unchanged()
    return found


@contextmanager
def _ready(draft: Draft, validated: Pipeline, inputs: Inputs, space: Workspace) -> Iterator[_Ready]:
    opened: dict[str, Opened] = {}
    pipeline, models = bind(validated, draft, opener(inputs, space.scratch, opened, space.replayed)), {}
    for name, source in inputs.models.items():
        stage = pipeline.stages[name]
        model = source.read_json()
        if not space.replayed and not stage.model_dump().get("prepared"):
            from mvreport.running.models import ask_about_preparation

            ask_about_preparation(name, model, source.files[0][0], pipeline)
        with pipeline.naming(str(stage.data)) as binder:
            models[name] = stage.prepare(model, binder, is_replay=bool(space.replayed))
    imposed = space.replayed.bind(pipeline) if space.replayed else {}
    options = pipeline.settings.engine
    with ExitStack() as stack:
        stack.callback(space.progress.clear)
        address = options.address and secrets.reveal(options.address)
        workers = stack.enter_context(
            engine.start(options.type, options.workers, address, options.timeout, space.progress)
        )
        same_data = space.replayed.datasets if space.replayed else ()
        withdraws_anywhere = space.replayed is not None and space.replayed.assumes("any_column_withdraws")
        loaded = load_datasets(pipeline, opened, workers, space.scratch, space.secret, same_data, withdraws_anywhere)
        for name, pin in imposed.items():
            assert space.replayed
            space.replayed.impose(name, pin, loaded[name])
        for stage in pipeline.stages.values():
            pipeline.named[str(stage.data)].update(stage.also_takes(loaded[str(stage.data)].table))
        if space.secret:
            from mvreport.running.anonymize import anonymize

            anonymize(pipeline, loaded, [source.read_json() for source in inputs.models.values()], space.secret)
        pins = {name: stored_schema(loaded[name].table, named) for name, named in pipeline.named.items()}
        for name, pin in pins.items():
            if done := [own for own in treatments(loaded, name) if own["column"] in pin["numeric"]]:
                pin["treatments"] = done
            if runs := loaded[name].account.get("runs"):
                pin["runs"] = runs
        yield _Ready(pipeline, loaded, models, pins, workers)


def _keep_private(ready: _Ready, inputs: Inputs, folder: Path) -> None:
    """What a bundle needs and cannot get again, and the key to the pseudonyms."""
    datasets, is_anonymous = ready.pipeline.datasets, ready.pipeline.settings.anonymize

    def is_on_disk(name: str) -> bool:
        return inputs.datasets[name].origin == "file" and all(map(is_on_disk, as_list(datasets[name].join or [])))

    for name, safe in folder_names(datasets).items():
        if name in ready.pins and (is_anonymous or not is_on_disk(name)):
            _write_extract(ready, name, folder)
        if is_anonymous:
            folder.mkdir(parents=True, exist_ok=True)
            tables.write_rows_csv(folder / f"{safe}.pseudonym-key.csv", pseudonym_key(ready.loaded[name].table))


def _write_extract(ready: _Ready, name: str, folder: Path) -> Path:
    pipeline, pin, table = ready.pipeline, ready.pins[name], ready.loaded[name].table
    dataset, stages = pipeline.datasets[name], pipeline.stages
    takers = [key for key, stage in stages.items() if stage.data == name and stage.takes_default_columns()]
    taken = [
        column
        for column in pin["default"]
        if not all(any(stage.excludes(taker, column) for stage in stages.values()) for taker in takers)
    ]
    read = with_parts(table.schema, [*pipeline.named[name], *taken], read_only=True)
    blank = [column for column in pin["numeric"] if column not in read]
    id_name = dataset.id or numbering_column(pin)
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{folder_names(pipeline.datasets)[name]}.parquet"
    Extract(id_name, dataset.name, pin["numeric"], pin["text"], pin["written"], blank).write(table, path)
    return path
