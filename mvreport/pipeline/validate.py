"""Turns a draft into a `Pipeline`, and reports every mistake in it at once."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from mvreport.core.errors import message_of
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.core.options import Binder, as_list
from mvreport.core.resources import TEMPLATES
from mvreport.pipeline.datasets import HeaderOf, bind_datasets, parse_datasets
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.models import Settings
from mvreport.pipeline.parse import parse
from mvreport.pipeline.stages import parse_stages
from mvreport.prepare.columns.opened import Prepared
from mvreport.prepare.options import Dataset
from mvreport.stages.base import Stage

MOST_LOGO_BYTES = 2 << 20


@dataclass
class Pipeline:
    settings: Settings
    datasets: dict[str, Dataset]  # a joined dataset comes before the one that joins it
    stages: dict[str, Stage]  # as listed; each has its `data` filled in
    # These are empty until the pipeline is bound to its data.
    headers: dict[str, Prepared] = field(default_factory=dict)
    binders: dict[str, Binder] = field(default_factory=dict)  # which columns of each dataset are used, and how
    named: dict[str, set[str]] = field(default_factory=dict)  # those that stages name, for each dataset that they read

    @contextmanager
    def naming(self, dataset: str) -> Iterator[Binder]:
        """A binder for stages, whose columns are told from those that only a filter or a check uses."""
        binder = replace(self.binders[dataset], uses=defaultdict(set))
        yield binder
        self.named.setdefault(dataset, set()).update(binder.uses)
        for column, uses in binder.uses.items():
            self.binders[dataset].uses[column].update(uses)

    def resolved(self) -> dict[str, Any]:
        """Plain data with every default spelt out."""
        return self.settings.resolved() | {
            "datasets": {name: dataset.resolved() for name, dataset in self.datasets.items()},
            "stages": {name: stage.resolved() for name, stage in self.stages.items()},
        }


def validate(draft: Draft, frames: Collection[str] = (), header_of: HeaderOf | None = None) -> Pipeline:
    """Where there are mistakes, `header_of` lets the wrong column names be reported with them."""
    settings = parse(Settings, draft.data, (), draft)
    _check_report(draft)
    datasets = parse_datasets(draft.section("datasets"), frames, draft)
    stages = parse_stages(draft.section("stages"), draft.section("datasets"), {}, draft)
    pipeline = Pipeline(settings or Settings.model_construct(), datasets, stages)
    if draft.mistakes and header_of:
        bind(pipeline, draft, header_of)
    draft.raise_mistakes()
    return pipeline


def bind(valid: Pipeline, draft: Draft, header_of: HeaderOf) -> Pipeline:
    """The pipeline with each column name checked, and spelt as the data have it."""
    bound = Pipeline(valid.settings, dict(valid.datasets), {})
    bound.headers, bound.binders = bind_datasets(bound.datasets, header_of, draft)
    with ExitStack() as stack:
        binders = {name: stack.enter_context(bound.naming(name)) for name in bound.binders}
        bound.stages = parse_stages(draft.section("stages"), draft.section("datasets"), binders, draft)
        read = [name for name in binders if any(stage.data == name for stage in bound.stages.values())]
        for name in read if bound.settings.split_by else []:
            try:
                binders[name].use(str(bound.settings.split_by), "label")
            except ValueError as error:
                draft.note(("split_by",), message_of(error))
    bound.named = {name: bound.named[name] for name in read}
    draft.raise_mistakes()
    return bound


def _is_picture(path: Path) -> bool:
    from PIL import Image

    try:
        with Image.open(path, formats=["PNG", "JPEG"]) as image:
            return path.stat().st_size <= MOST_LOGO_BYTES and image.load() is not None
    except (OSError, Image.DecompressionBombError):
        return False


def _check_report(draft: Draft) -> None:
    folders = [TEMPLATES]
    if custom := draft.templates:
        folders.append(custom)
        if not custom.is_dir():
            draft.note(("report", "templates"), Message("pipeline.no_folder", name=custom.name))
    if (logo := draft.logo) and not _is_picture(logo):
        draft.note(("report", "logo"), Message("pipeline.logo", name=logo.name, megabytes=MOST_LOGO_BYTES >> 20))
    known = sorted({path.stem for folder in folders for path in folder.glob("locales/*.yaml")})
    for language in set(map(str, as_list(draft.data.get("language", [])))) - set(known):
        draft.note(("language",), Message("pipeline.no_language", name=language, hint=hint(language, known)))
