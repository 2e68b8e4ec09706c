"""Turns a document into a `Pipeline`, and reports every mistake in it at once."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from mvreport.core.errors import message_of
from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.core.options import Binder, Options, as_list
from mvreport.core.resources import TEMPLATES
from mvreport.pipeline.datasets import HeaderOf, bind_datasets, parse_datasets
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.models import Settings
from mvreport.pipeline.parse import parse
from mvreport.pipeline.stages import parse_stages
from mvreport.prepare.options import Dataset
from mvreport.sources.header import Header
from mvreport.stages.base import Stage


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


def validate(draft: Draft, frames: Collection[str] = (), header_of: HeaderOf | None = None) -> Pipeline:
    """With `header_of`, column names are checked too, and take the spelling that the data has."""
    settings = parse(Settings, draft.data, (), draft)
    _check_report(draft)
    raw_datasets, raw_stages = (_section(draft, key) for key in ("datasets", "stages"))
    datasets = parse_datasets(raw_datasets, frames, draft)
    headers, binders = bind_datasets(datasets, header_of, draft) if header_of else ({}, {})

    stages = parse_stages(raw_stages, raw_datasets, binders, draft)
    if settings and settings.split_by:
        for name in {str(stage.data) for stage in stages.values()} & binders.keys():
            try:
                binders[name].uses[binders[name].find(settings.split_by)].add("label")
            except ValueError as error:
                draft.note(("split_by",), message_of(error))
    draft.raise_mistakes()
    assert settings
    return Pipeline(settings, datasets, stages, headers, binders)


def _section(draft: Draft, key: str) -> dict[str, Any]:
    section = draft.data.get(key)
    return section if isinstance(section, dict) else {}


def _check_report(draft: Draft) -> None:
    folders = [TEMPLATES]
    if custom := draft.templates:
        folders.append(custom)
        if not custom.is_dir():
            draft.note(("report", "templates"), Message("pipeline.no_folder", name=custom.name))
    known = sorted({path.stem for folder in folders for path in folder.glob("locales/*.yaml")})
    for language in set(map(str, as_list(draft.data.get("language", [])))) - set(known):
        draft.note(("language",), Message("pipeline.no_language", name=language, hint=hint(language, known)))
