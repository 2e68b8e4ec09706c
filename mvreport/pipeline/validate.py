"""Turns a document into a `Pipeline`, and reports every mistake in it at once."""

import re
from collections.abc import Callable, Collection
from dataclasses import dataclass
from graphlib import CycleError, TopologicalSorter
from typing import Any, TypeVar

from pydantic import ValidationError

from mvreport.errors import DataError
from mvreport.names import hint
from mvreport.options import Binder, Options, as_list
from mvreport.pipeline.document import Document, Location
from mvreport.pipeline.models import Settings
from mvreport.resources import TEMPLATES
from mvreport.sources.header import Header
from mvreport.sources.options import Dataset
from mvreport.stages import STAGES
from mvreport.stages.base import Stage

Model = TypeVar("Model", bound=Options)
HeaderOf = Callable[[str, Dataset], Header | None]


@dataclass
class Pipeline:
    settings: Settings
    datasets: dict[str, Dataset]  # a joined dataset comes before the one that joins it
    stages: dict[str, Stage]  # as listed; each has its `data` filled in
    # Both are empty unless the pipeline was validated against its data.
    headers: dict[str, Header]
    binders: dict[str, Binder]  # which columns of each dataset are used, and how

    def resolved(self) -> dict[str, Any]:
        """Plain data with every default spelt out."""

        def plain(options: Options) -> dict[str, Any]:
            return options.model_dump(mode="json", by_alias=True, exclude_none=True)

        return plain(self.settings) | {
            "datasets": {name: plain(dataset) for name, dataset in self.datasets.items()},
            "stages": {name: plain(stage) for name, stage in self.stages.items()},
        }


def validate(document: Document, frames: Collection[str] = (), header_of: HeaderOf | None = None) -> Pipeline:
    """With `header_of`, column names are checked too, and take the spelling that the data has."""
    settings = _parse(Settings, document.data, (), document)
    _check_report(document)
    raw_datasets, raw_stages = (_section(document, key) for key in ("datasets", "stages"))
    datasets = _datasets(raw_datasets, frames, document)
    headers, binders = _bind(datasets, header_of, document) if header_of else ({}, {})

    stages: dict[str, Stage] = {}
    for name, raw in raw_stages.items():
        here: Location = ("stages", name)
        kind = str(raw.get("type", "")) if isinstance(raw, dict) else ""
        if kind not in STAGES:
            problem = f'There is no stage type "{kind}".' if kind else "A stage needs a `type`."
            document.note((*here, "type"), f"{problem} {hint(kind, STAGES)}")
            continue
        data = str(raw.get("data", "")) or _only_dataset(raw_datasets)
        if data not in raw_datasets and raw_datasets:
            problem = f'There is no dataset "{data}".' if data else "Say which dataset this stage reads."
            document.note((*here, "data"), f"{problem} {hint(data, raw_datasets)}")
        if stage := _parse(STAGES[kind], raw | {"data": data}, here, document, binders.get(data)):
            stages[name] = stage
    _check_links(stages, raw_stages, document)
    if settings and settings.split_by:
        for name in {str(stage.data) for stage in stages.values()} & binders.keys():
            try:
                binders[name].uses[binders[name].find(settings.split_by)].add("label")
            except ValueError as error:
                document.note(("split_by",), str(error))
    document.raise_mistakes()
    assert settings
    return Pipeline(settings, datasets, stages, headers, binders)


def _section(document: Document, key: str) -> dict[str, Any]:
    section = document.data.get(key)
    return section if isinstance(section, dict) else {}


def _only_dataset(raw: dict[str, Any]) -> str:
    """The dataset that a stage reads by default: the only one that is not just joined to another."""
    joined = [spec.get("join") for spec in raw.values() if isinstance(spec, dict)]
    names = [name for name in raw if name not in joined]
    return names[0] if len(names) == 1 else ""


def _check_report(document: Document) -> None:
    folders = [TEMPLATES]
    if custom := document.templates:
        folders.append(custom)
        if not custom.is_dir():
            document.note(("report", "templates"), f'There is no folder "{custom.name}".')
    known = sorted({path.stem for folder in folders for path in folder.glob("locales/*.yaml")})
    for language in set(map(str, as_list(document.data.get("language", [])))) - set(known):
        document.note(("language",), f'There is no language "{language}". {hint(language, known)}')


def _datasets(raw: dict[str, Any], frames: Collection[str], document: Document) -> dict[str, Dataset]:
    for name in set(frames) - raw.keys():
        document.note(("datasets",), f'A DataFrame was given for "{name}", which is no dataset. {hint(name, raw)}')
    parsed = {name: _parse(Dataset, spec, ("datasets", name), document) for name, spec in raw.items()}
    datasets = {name: dataset for name, dataset in parsed.items() if dataset}
    for name, dataset in datasets.items():
        if name not in frames and not (dataset.path or dataset.sql):
            document.note(("datasets", name), "A dataset needs a `path`, or `sql` with `url`.")
        if dataset.join is None:
            continue
        if dataset.join not in raw:
            document.note(
                ("datasets", name, "join"), f'There is no dataset "{dataset.join}". {hint(dataset.join, raw)}'
            )
        elif not dataset.id or not datasets.get(dataset.join, dataset).id:
            document.note(("datasets", name, "join"), "Both datasets need an `id` to be joined on.")
    try:
        order = list(
            TopologicalSorter({name: [d.join] if d.join else [] for name, d in datasets.items()}).static_order()
        )
    except CycleError as error:
        circle = error.args[1]
        document.note(("datasets", circle[0], "join"), f"These join each other in a circle: {' → '.join(circle)}.")
        return {}
    return {name: datasets[name] for name in order if name in datasets}


def _bind(
    datasets: dict[str, Dataset], header_of: HeaderOf, document: Document
) -> tuple[dict[str, Header], dict[str, Binder]]:
    headers: dict[str, Header] = {}
    binders = {}
    for name, dataset in datasets.items():
        try:
            header = header_of(name, dataset)
        except DataError:
            if not document.mistakes:  # the pipeline's own mistakes come first
                raise
            continue
        if header is None or (dataset.join and dataset.join not in headers):
            continue
        if dataset.join:
            header = header.joined(headers[dataset.join], dataset.join, datasets[dataset.join].id)
        headers[name], binders[name] = header, Binder(header.find)
        raw = document.data["datasets"][name]
        datasets[name] = _parse(Dataset, raw, ("datasets", name), document, binders[name]) or dataset
    return headers, binders


def _check_links(stages: dict[str, Stage], raw: dict[str, Any], document: Document) -> None:
    pcas = [name for name, spec in raw.items() if isinstance(spec, dict) and spec.get("type") == "pca"]
    for name, stage in stages.items():
        for link in stage.links():
            if link.stage not in pcas:
                problem = f'There is no pca stage "{link.stage}". {hint(link.stage, pcas)}'
                document.note(("stages", name, *link.location), problem)
            elif link.stage in stages and stages[link.stage].data != stage.data:
                document.note(("stages", name, *link.location), f'"{link.stage}" reads another dataset.')
        for location, message in stage.mistakes(stages):
            document.note(("stages", name, *location), message)


def _parse(
    model: type[Model], raw: Any, here: Location, document: Document, binder: Binder | None = None
) -> Model | None:
    try:
        return model.model_validate(raw, context=binder)
    except ValidationError as failure:
        for error in failure.errors():
            document.note((*here, *_typed_location(error, raw)), _message(error))
        return None


def _typed_location(error: Any, raw: Any) -> Location:
    """Pydantic's location without the steps that are not in the file, such as union tags."""
    location: list[str | int] = []
    for step in error["loc"]:
        if (isinstance(raw, dict) and step in raw) or (isinstance(raw, list) and isinstance(step, int)):
            location.append(step)
            raw = raw[step] if not isinstance(raw, list) or step < len(raw) else None
    return (*location, error["loc"][-1]) if error["type"] == "missing" else tuple(location)


def _message(error: Any) -> str:
    given = error["input"]
    match error["type"]:
        case "extra_forbidden":
            wide = re.search("[\u3000：]", str(error["loc"][-1]))
            return "Use a plain space and colon here, not full-width ones." if wide else f"Unknown key. {given}"
        case "missing":
            return "This is required."
        case "value_error":
            return str(error["ctx"]["error"])
        case "literal_error":
            choices = re.findall("'(.*?)'", error["ctx"]["expected"])
            return f'"{given}" is not known here. {hint(str(given), choices)}'
        case "model_type" | "dict_type":
            return "Expected `key: value` lines here."
    return f"{error['msg']}{f', not {given!r}' if isinstance(given, str) else ''}."
