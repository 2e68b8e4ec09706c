"""Reads the file as a run would, and takes up its questions."""

import tempfile
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from mvreport.commands.init.plan import MOST_LEVELS_USED, Plan
from mvreport.commands.init.study import Study, bound, study_of
from mvreport.core import engine
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import is_identifier
from mvreport.core.question import Unanswered
from mvreport.pipeline.models import Engine
from mvreport.prepare import load as loading
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.columns.opened import Opened, open_dataset
from mvreport.prepare.options import Dataset
from mvreport.prepare.table import Table
from mvreport.sources.inputs import Input, Inputs

_MOST_QUESTIONS = 12
T = TypeVar("T")


@dataclass
class Loaded:
    """What a run will find."""

    rows: int
    numbers: list[str]  # those that say something of their own: no totals, copies, running numbers or identifiers
    electives: list[str] = field(default_factory=list)  # of which no row has more than one
    is_default: bool = True  # a stage that names no columns takes the same numbers


def sample(plan: Plan, home: Path, work: Path) -> Study | None:
    """None if the file cannot be read yet. Only a file that is not there is an error."""
    source = _source(plan, home, work)

    def attempt() -> Study:
        opened = open_dataset(source, Dataset.model_validate(plan.options()), Path(tempfile.mkdtemp(dir=work)))
        return study_of(plan.options(), opened)

    return _answering(plan, attempt)


def load_whole(plan: Plan, study: Study, home: Path, work: Path) -> Loaded:
    """A sample shows neither every repeat nor every stray word."""
    source = _source(plan, home, work)

    def attempt() -> Loaded:
        folder = Path(tempfile.mkdtemp(dir=work))
        return load(plan, study, open_dataset(source, bound(plan.options(), study.opened)[0], folder), folder)

    return _answering(plan, attempt) or as_sampled(study)


def as_sampled(study: Study) -> Loaded:
    return Loaded(study.rows, [column.name for column in study.having("measure")])


def _source(plan: Plan, home: Path, work: Path) -> Input:
    return Inputs.find({"datasets": {"data": {"path": plan.path}}, "stages": {}}, {}, {}, home, work).datasets["data"]


def _answering(plan: Plan, read: Callable[[], T]) -> T | None:
    for _ in range(_MOST_QUESTIONS):
        try:
            return read()
        except DataError as error:
            if not _gave_up_id(plan, error) and not plan.take_up(error):
                break
    return None


def _gave_up_id(plan: Plan, error: DataError) -> bool:
    """Names and dates were a guess at an id. A column that is called one and repeats is the user's to look into."""
    entry = next((entry for entry in plan.dataset if entry.key == "id" and entry.is_active), None)
    doubt = error.question.doubt if isinstance(error, Unanswered) else error.message
    if entry is None or not doubt.key.startswith("checks.") or "combine" in plan.options():
        return False
    if isinstance(entry.value, str) and is_identifier(entry.value):
        return False
    plan.guesses = [guess for guess in plan.guesses if guess is not entry.comment]
    entry.is_active, entry.comment = False, Message("starter.id_repeats")
    return True


def load(plan: Plan, study: Study, opened: Opened, folder: Path) -> Loaded:
    options, binder = bound(plan.options(), study.opened)
    for column in study.having("category", "date"):
        if column.role == "category" and column.distinct <= MOST_LEVELS_USED:
            binder.uses[column.name].add("label")
        elif column.role == "date" and column.numbers is not None:
            binder.uses[column.name].add("either")
    with engine.start("threads", None, None, 0, engine.Progress(True)) as workers:
        needs = Needs(dict(binder.uses), default=True)
        loaded = loading.load(opened, options, needs, workers, Engine().block_size, folder)
    asked_for = [own.name for own in (study.y, *study.focus) if own]
    for reason in ("total", "copy"):
        if names := [name for name, why in loaded.left_out.items() if why == reason and name not in asked_for]:
            plan.guesses.append(Message(f"guess.{reason}_columns", columns=names))
    codes = [column.name for column in study.having("category")]  # the outcome may have shown more than a run sees
    numbers = [name for name in _telling(loaded.table) if name not in codes]
    return Loaded(loaded.table.rows, numbers, loaded.account.get("apart", []), numbers == loaded.table.default)


def _telling(table: Table) -> list[str]:
    """The default selection, without constants, and with a paper's mark in place of its questions."""
    sums = {name: own["parts"] for name, own in table.schema.about.items() if own.get("made") in ("sum", "mean")}
    parts = {part for own in sums.values() for part in own}
    names = [name for name in dict.fromkeys([*table.default, *sums]) if name not in parts]
    varies = table.profile.low < table.profile.high
    return [name for name in names if varies[table.schema.numeric[name]]] or names
