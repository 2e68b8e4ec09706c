"""Loads the whole file as a run would, since a sample shows neither every repeat nor every stray word."""

import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from mvreport.commands.init import sample
from mvreport.commands.init.columns import MOST_LEVELS, Study
from mvreport.commands.init.plan import Entry, Plan
from mvreport.core import engine
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import is_identifier
from mvreport.pipeline.models import Engine
from mvreport.prepare.load import Needs, load, open_dataset
from mvreport.prepare.options import Dataset

_MOST_TRIES = 6


@dataclass
class Loaded:
    """What a run will find."""

    rows: int
    numbers: list[str]  # the default selection: no totals, running numbers or identifiers
    electives: list[str] = field(default_factory=list)  # of which no row has more than one

    def complete_rows(self, names: list[str], study: Study) -> int:
        """An estimate from the sample."""
        columns = (study.columns[name] for name in names if name in study.columns)
        sampled = [column.numbers for column in columns if column.numbers is not None]
        if not sampled or study.is_combined:
            return self.rows
        return round(self.rows * np.mean(~np.isnan(sampled).any(axis=0)))


def try_out(plan: Plan, study: Study, found: sample.Sample, work: Path) -> Loaded:
    for _ in range(_MOST_TRIES):
        try:
            return _load(plan, study, found, Path(tempfile.mkdtemp(dir=work)))
        except DataError as error:
            failure = error
        if not sample.take_up(plan, failure) and not _gave_up_id(plan, failure):
            break
    plan.problem = failure.message
    if failure.message.key == "cells.unreadable" and "missing" not in plan.assumed:
        plan.dataset.append(Entry("missing", ["…"], comment=Message("starter.option_missing"), is_active=False))
    rows = len(next(iter(found.cells.values())))
    return Loaded(rows, [column.name for column in study.having("measure", "scale")])


def join_electives(plan: Plan, loaded: Loaded) -> None:
    """As they stand, nobody would have every mark of a role."""
    name = "/".join(loaded.electives)
    reason = Message("guess.electives", columns=loaded.electives)
    if not (columns := next((entry for entry in plan.dataset if entry.key == "columns"), None)):
        plan.dataset.append(columns := Entry("columns"))
    columns.entries.append(Entry(name, {"one_of": loaded.electives}, comment=reason))
    plan.guesses.append(reason)
    loaded.numbers = [*(column for column in loaded.numbers if column not in loaded.electives), name]


def _gave_up_id(plan: Plan, error: DataError) -> bool:
    """Names and dates were a guess at an id. A column that is called one and repeats is the user's to look into."""
    entry = next((entry for entry in plan.dataset if entry.key == "id" and entry.is_active), None)
    is_about_ids = error.message.key.startswith("checks.")
    if entry is None or not is_about_ids or is_identifier(str(entry.value)) or "combine" in plan.options():
        return False
    plan.guesses = [guess for guess in plan.guesses if guess is not entry.comment]
    entry.is_active, entry.comment = False, Message("starter.id_repeats")
    return True


def _load(plan: Plan, study: Study, found: sample.Sample, folder: Path) -> Loaded:
    options = Dataset.model_validate(plan.options())
    groups = [column for column in study.groups if len(column.counts) <= MOST_LEVELS]
    needs = Needs({column.name: {"label"} for column in groups}, default=True)
    with engine.start("threads", None, None, 0, engine.Progress(True)) as workers:
        opened = open_dataset(found.source, options, folder)
        loaded = load(opened, options, needs, workers, Engine().block_size, folder)
    return Loaded(loaded.table.rows, loaded.table.default, loaded.account.get("apart", []))
