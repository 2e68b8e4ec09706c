"""Reads the first rows of a file as text, taking up the options that the reader proposes on the way."""

import tempfile
from dataclasses import dataclass
from functools import reduce
from pathlib import Path
from typing import cast

from mvreport.commands.init.plan import Entry, Plan, Value
from mvreport.core.engine import merge
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.prepare.columns.opened import Opened, open_dataset
from mvreport.prepare.options import Dataset
from mvreport.sources import cells
from mvreport.sources.formats.workbook import Sheet
from mvreport.sources.inputs import Input, Inputs
from mvreport.sources.source import Batch, Evidence, Source

_MOST_CELLS = 600_000
_BLOCK_SIZE = 1 << 20
_MOST_PROPOSALS = 12
_ROW_OPTIONS = ("skip_rows", "keep_rows")
_READING_OPTIONS: dict[str, Value] = {"encoding": "utf-8", "separator": ",", "header": 1, "rows": [2, 100]}


@dataclass
class Sample:
    source: Input
    opened: Opened
    cells: dict[str, list[str]]  # by column; "" where blank


def read(plan: Plan, home: Path, work: Path) -> Sample | None:
    """None if the file cannot be read yet. Only a file that is not there is an error."""
    source = Inputs.find({"datasets": {"data": {"path": plan.path}}, "stages": {}}, {}, {}, home, work).datasets["data"]
    for _ in range(_MOST_PROPOSALS):
        try:
            opened = open_dataset(source, Dataset.model_validate(plan.options()), Path(tempfile.mkdtemp(dir=work)))
            found = Sample(source, opened, _first_cells(opened))
            if isinstance(sheet := opened.sources[0], Sheet) and (others := list(sheet.passed_over)):
                plan.guesses.append(Message("guess.other_sheets", sheet=sheet.place.sheet, others=others))
            return found
        except DataError as error:
            failure = error
        if not take_up(plan, failure):
            break
    plan.problem = failure.message
    unset = [key for key in _READING_OPTIONS if key not in plan.options()]
    plan.dataset += [
        Entry(key, _READING_OPTIONS[key], comment=Message(f"starter.option_{key}"), is_active=False) for key in unset
    ]
    return None


def take_up(plan: Plan, error: DataError) -> bool:
    """Whether the error proposed anything new. Which rows are people stays the user's to say."""
    options = plan.options()
    new = {key: value for key, value in error.proposal.items() if key not in options or key in _ROW_OPTIONS}
    for key, value in cast(dict[str, Value], new).items():
        if key not in _ROW_OPTIONS:
            plan.guess(key, value, Message(f"guess.{key}", value=str(value)))
        elif value == options.get(key):
            return False
        else:
            plan.assumed[key], plan.problem = value, plan.problem or error.message
            plan.dataset = [entry for entry in plan.dataset if entry.key not in _ROW_OPTIONS]
            rows = [row for option in _ROW_OPTIONS for row in cast(list[Value], plan.assumed.get(option, []))]
            plan.dataset += [
                Entry(option, rows, comment=Message(f"starter.option_{option}"), is_active=False)
                for option in _ROW_OPTIONS
            ]
    return bool(new)


def _first_cells(opened: Opened) -> dict[str, list[str]]:
    most = max(200, _MOST_CELLS // len(opened.names))
    found: dict[str, list[str]] = {name: [] for name in opened.names}
    for source, spelling in zip(opened.sources, opened.spellings, strict=True):
        if (room := most - len(found[opened.names[0]])) <= 0:
            break
        batches = _first_batches(source, list(spelling.values()), room)
        for name, texts in found.items():
            columns = (cells.to_text(batch.columns[spelling[name]][:room]).fill_null("") for batch in batches)
            texts += [text for column in columns for text in column.to_pylist()][:room]
    return found


def _first_batches(source: Source, names: list[str], rows: int) -> list[Batch]:
    """Read again for as long as the rows show that the file is to be read in another way."""
    while True:
        batches: list[Batch] = []
        for part in source.parts(_BLOCK_SIZE):
            if sum(len(batch.lines) for batch in batches) < rows:
                batches += part.read(dict.fromkeys(names, False))
        if source.settle(reduce(merge, (batch.evidence for batch in batches), Evidence())):
            return batches
