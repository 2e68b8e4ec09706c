"""From inputs to stored results: loads the datasets, drives the stages through shared passes, writes what they give."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from mvreport.core import engine
from mvreport.core.names import folder_names
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.validate import Pipeline, validate
from mvreport.prepare import extract
from mvreport.prepare.load import Opened, open_dataset
from mvreport.prepare.options import Dataset
from mvreport.prepare.table import Loaded
from mvreport.running.contents import plan_reports, write_contents
from mvreport.running.loading import load_datasets
from mvreport.running.passes import run_stages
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
    progress: engine.Progress = field(default_factory=lambda: engine.Progress(False))


def bind(draft: Draft, inputs: Inputs, scratch: Path) -> tuple[Pipeline, dict[str, Opened]]:
    """Open the files, and validate the pipeline against their columns."""
    opened: dict[str, Opened] = {}

    def header_of(name: str, dataset: Dataset) -> Header | None:
        if name not in inputs.datasets:
            return None
        folder = scratch / f"open{len(opened)}"
        folder.mkdir(parents=True, exist_ok=True)
        opened[name] = open_dataset(inputs.datasets[name], dataset, folder)
        return opened[name].header

    return validate(draft, inputs.frames, header_of), opened


def analyse(draft: Draft, inputs: Inputs, space: Workspace) -> None:
    pipeline, opened = bind(draft, inputs, space.scratch)
    stored = {}
    for name, source in inputs.models.items():
        stage = pipeline.stages[name]
        stored[name] = stage.prepare(source.read_json(), pipeline.binders[str(stage.data)])
    with _engine(pipeline, space) as workers:
        loaded = load_datasets(pipeline, opened, workers, space.scratch, space.secret)
        reports = plan_reports(pipeline, loaded, space.results)
        run_stages(pipeline, reports, stored, workers)
    inputs.check_unchanged()
    write_contents(pipeline, loaded, reports, space.results)
    if space.private:
        _keep_private(pipeline, opened, loaded, space.private)


@contextmanager
def _engine(pipeline: Pipeline, space: Workspace) -> Iterator[engine.Engine]:
    options = pipeline.settings.engine
    with ExitStack() as stack:
        stack.callback(space.progress.clear)
        address = options.address and secrets.reveal(options.address)
        yield stack.enter_context(engine.start(options.type, options.workers, address, options.timeout, space.progress))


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
