"""Reads the first rows of a file as text, taking up the reader's questions on the way."""

import tempfile
from dataclasses import dataclass
from functools import reduce
from pathlib import Path

from mvreport.commands.init.plan import Plan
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
MOST_QUESTIONS = 12


@dataclass
class Sample:
    source: Input
    opened: Opened
    options: Dataset
    cells: dict[str, list[str]]  # by column; "" where blank


def read(plan: Plan, home: Path, work: Path) -> Sample | None:
    """None if the file cannot be read yet. Only a file that is not there is an error."""
    source = Inputs.find({"datasets": {"data": {"path": plan.path}}, "stages": {}}, {}, {}, home, work).datasets["data"]
    for _ in range(MOST_QUESTIONS):
        try:
            options = Dataset.model_validate(plan.options())
            opened = open_dataset(source, options, Path(tempfile.mkdtemp(dir=work)))
            found = Sample(source, opened, options, _first_cells(opened))
            if isinstance(sheet := opened.sources[0], Sheet) and (others := list(sheet.passed_over)):
                plan.guesses.append(Message("guess.other_sheets", sheet=sheet.place.sheet, others=others))
            return found
        except DataError as error:
            if not plan.take_up(error):
                break
    return None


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
