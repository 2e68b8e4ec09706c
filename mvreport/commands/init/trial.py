"""Loads the whole file as a run would, since a sample shows neither every repeat nor every stray word."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from mvreport.commands.init import sample
from mvreport.commands.init.plan import MOST_LEVELS_USED, Plan
from mvreport.commands.init.study import Study
from mvreport.core import engine
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import is_identifier
from mvreport.core.options import Binder
from mvreport.core.question import Unanswered
from mvreport.pipeline.models import Engine
from mvreport.prepare.load import Needs, load, open_dataset
from mvreport.prepare.options import Dataset


@dataclass
class Loaded:
    """What a run will find."""

    rows: int
    numbers: list[str]  # the default selection: no totals, copies, running numbers or identifiers
    electives: list[str] = field(default_factory=list)  # of which no row has more than one


def try_out(plan: Plan, study: Study, found: sample.Sample, work: Path) -> Loaded:
    for _ in range(sample.MOST_QUESTIONS):
        try:
            return _load(plan, study, found, Path(tempfile.mkdtemp(dir=work)))
        except DataError as error:
            if not _gave_up_id(plan, error) and not plan.take_up(error):
                break
    rows = len(next(iter(found.cells.values())))
    return Loaded(rows, [column.name for column in study.having("measure")])


def join_electives(plan: Plan, loaded: Loaded) -> None:
    """As they stand, nobody would have every mark of a role."""
    name = "/".join(loaded.electives)
    plan.set(["columns", name, "one_of"], loaded.electives)
    plan.guesses.append(Message("guess.electives", columns=loaded.electives))
    loaded.numbers = [*(column for column in loaded.numbers if column not in loaded.electives), name]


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


def _load(plan: Plan, study: Study, found: sample.Sample, folder: Path) -> Loaded:
    binder = Binder(study.header.find, study.header.names)
    options = Dataset.model_validate(plan.options(), context=binder)
    for column in study.having("category", "date"):
        if column.role == "category" and column.distinct <= MOST_LEVELS_USED:
            binder.uses[column.name].add("label")
        elif column.role == "date" and column.numbers is not None:
            binder.uses[column.name].add("either")
    with engine.start("threads", None, None, 0, engine.Progress(True)) as workers:
        opened = open_dataset(found.source, options, folder)
        loaded = load(opened, options, Needs(dict(binder.uses), default=True), workers, Engine().block_size, folder)
    asked_for = [own.name for own in (study.y, *study.focus) if own]
    for reason in ("total", "copy"):
        if names := [name for name, why in loaded.left_out.items() if why == reason and name not in asked_for]:
            plan.guesses.append(Message(f"guess.{reason}_columns", columns=names))
    return Loaded(loaded.table.rows, loaded.table.default, loaded.account.get("apart", []))
