"""Holds the data that a stored model is applied to against how its own data were prepared."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from mvreport.core.errors import MvreportError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.core.records import misfit, strings_in
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.about import Recipes
from mvreport.prepare.columns.opened import Prepared
from mvreport.prepare.options import COMPUTING, Dataset
from mvreport.prepare.recipes import recipe
from mvreport.prepare.steps.formula import Formula
from mvreport.store import manifest

_MAKING = ("formula", "one_of")
_MOVING = {*COMPUTING, "within"} - {*_MAKING}


def ask_about_preparation(stage: str, model: object, file: Path, pipeline: Pipeline) -> None:
    """The same numbers could be raw or prepared already, so a difference is never mended unasked."""
    dataset = str(pipeline.stages[stage].data)
    if not isinstance(model, dict) or misfit(model.get("recipes", {}), Recipes) is not None:
        return  # the stage refuses a damaged model
    wanted = {name: {} for name in strings_in(model)} | model["recipes"] if "recipes" in model else _from_its_run(file)
    changes: dict[str, Any] = {}
    cells, is_whole = [], True
    for column, options in _applicable(wanted, dataset, pipeline):
        owner, name, present = _declared(column, dataset, pipeline)
        change = {key: setting for key, setting in options.items() if not _agree(setting, present.get(key))}
        # Other options only bring numbers about, and new data may need them.
        change |= {key: None for key in present if key in _MOVING and key not in options}
        if change:
            cells.append(Message("apply.prepared_with", column=column, options=list(change)))
            is_whole &= change.get("values") != {}
            own = changes.setdefault(owner, {})
            own |= {"missing": change.pop("missing")} if "missing" in change else {}
            own |= {"columns": own.get("columns", {}) | {name: change}} if change else {}
    if cells:
        alike = Answer(Message("apply.prepare_alike"), {"datasets": changes} if is_whole else {})
        ready = Answer(Message("apply.are_prepared"), {"stages": {stage: {"prepared": True}}})
        raise Unanswered(Question(Message("apply.prepared_otherwise", stage=stage), [alike, ready], cells))


def _from_its_run(file: Path) -> Recipes:
    """A model that keeps no recipes may still lie in the run whose pipeline has them."""
    with suppress(MvreportError, KeyError, ValueError):
        stored, text = manifest.read(file.parent.parent)["pipeline"]["datasets"], file.read_text(encoding="utf-8")
        datasets = [Dataset.model_validate(spec) for spec in stored.values()]
        declared = ((name, own) for own in datasets for name in own.columns or {} if f'"{name}"' in text)
        return {name: recipe(name, own) for name, own in declared}
    return {}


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
    own, header = recipe(column, pipeline.datasets[dataset]), pipeline.headers[dataset]
    for other, lent in header.lent.items() if isinstance(header, Prepared) else ():
        if column in lent:
            owner, name, theirs = _declared(lent[column], other, pipeline)
            return owner, name, own | theirs
    return dataset, column, own


def _agree(wanted: Any, present: Any) -> bool:
    if isinstance(wanted, dict) and isinstance(present, dict):  # other data may have other answers
        return all(present.get(text, number) == number for text, number in wanted.items())
    return present is not None and fold(str(wanted)) == fold(str(present))
