"""Holds the data that a stored model is applied to against how its own data were prepared."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mvreport.core.errors import MvreportError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.core.records import misfit
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.about import Recipes
from mvreport.prepare.options import COMPUTING, Dataset
from mvreport.prepare.recipes import recipe
from mvreport.prepare.steps.formula import Formula
from mvreport.stages.apply import columns_read
from mvreport.store import manifest

_MAKING = ("formula", "one_of")
_MOVING = {*COMPUTING, "within"} - {*_MAKING}


@dataclass(frozen=True)
class _Change:
    """The options that would prepare one column as the model's was."""

    column: str
    dataset: str  # whose file has it
    name: str  # there
    options: dict[str, Any]


def ask_about_preparation(stage: str, model: object, file: Path, pipeline: Pipeline) -> None:
    """The same numbers could be raw or prepared already, so a difference is never mended unasked."""
    dataset = str(pipeline.stages[stage].data)
    changes = [_change(*wanted, dataset, pipeline) for wanted in _applicable(_recipes(model, file), dataset, pipeline)]
    if changes := [change for change in changes if change.options]:
        cells = [Message("apply.prepared_with", column=own.column, options=list(own.options)) for own in changes]
        alike = Answer(Message("apply.prepare_alike"), _as_pipeline(changes))
        ready = Answer(Message("apply.are_prepared"), {"stages": {stage: {"prepared": True}}})
        raise Unanswered(Question(Message("apply.prepared_otherwise", stage=stage), [alike, ready], cells))


def _recipes(model: object, file: Path) -> Recipes:
    """The recipe of each column of a model. A model that keeps none may lie in a run whose pipeline has them."""
    with suppress(MvreportError, KeyError, ValueError):  # the stage refuses a damaged model
        if isinstance(model, dict) and misfit(model.get("recipes", {}), Recipes) is None:
            columns = columns_read(model)
            if "recipes" in model:
                return {name: {} for name in columns} | model["recipes"]
            datasets = map(Dataset.model_validate, manifest.read(file.parent.parent)["pipeline"]["datasets"].values())
            return {name: recipe(name, own) for own in datasets for name in own.columns or {} if name in columns}
    return {}


def _change(column: str, wanted: dict[str, Any], dataset: str, pipeline: Pipeline) -> _Change:
    owner, name, present = _declared(column, dataset, pipeline)
    options = {key: setting for key, setting in wanted.items() if not _agree(setting, present.get(key))}
    # Other options only bring numbers about, and new data may need them.
    return _Change(column, owner, name, options | {key: None for key in present if key in _MOVING - wanted.keys()})


def _as_pipeline(changes: list[_Change]) -> dict[str, Any]:
    """Nothing where a copy without data has lost the cells that some `values` name."""
    datasets: dict[str, Any] = {change.dataset: {} for change in changes}
    for change in changes:
        dataset, options = datasets[change.dataset], dict(change.options)
        if "missing" in options:
            dataset["missing"] = options.pop("missing")
        if options:
            dataset.setdefault("columns", {})[change.name] = options
    return {} if any(change.options.get("values") == {} for change in changes) else {"datasets": datasets}


def _applicable(wanted: Recipes, dataset: str, pipeline: Pipeline) -> Iterator[tuple[str, dict[str, Any]]]:
    """The columns that these data have or could make, by their names here. A made one that a file holds is ready."""
    here = {fold(name): name for name in pipeline.headers[dataset].names}
    available, expand = set(here), pipeline.binders[dataset].expand
    for name, options in wanted.items():
        is_made = any(key in options for key in _MAKING)
        if fold(name) in here:
            present = _declared(here[fold(name)], dataset, pipeline)[2]
            if not is_made or any(key in present for key in _MAKING):
                yield here[fold(name)], options
        elif is_made:
            parts = options.get("one_of") or Formula.parse(str(options["formula"]), expand).parts
            if all(fold(part) in available or wanted.get(part) for part in parts):
                yield name, options


def _declared(column: str, dataset: str, pipeline: Pipeline) -> tuple[str, str, dict[str, Any]]:
    """The dataset whose file has the column, its name there, and its recipe."""
    own = recipe(column, pipeline.datasets[dataset])
    for other, lent in pipeline.headers[dataset].lent.items():
        if column in lent:
            owner, name, theirs = _declared(lent[column], other, pipeline)
            return owner, name, own | theirs
    return dataset, column, own


def _agree(wanted: Any, present: Any) -> bool:
    if isinstance(wanted, dict) and isinstance(present, dict):  # other data may have other answers
        return all(present.get(text, number) == number for text, number in wanted.items())
    return present is not None and fold(str(wanted)) == fold(str(present))
