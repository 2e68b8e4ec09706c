"""A file's columns as a run resolves them, each with its first rows, and what `init` has settled about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import reduce

import numpy as np
import pyarrow as pa

from mvreport.commands.init import scales
from mvreport.core import question
from mvreport.core.engine import merge
from mvreport.core.errors import Mistake, PipelineError
from mvreport.core.options import Binder
from mvreport.prepare.columns.column import Column, Role
from mvreport.prepare.columns.head import Head
from mvreport.prepare.columns.needs import Needs, formulas, parts
from mvreport.prepare.columns.opened import Opened, own_markers, with_names
from mvreport.prepare.columns.resolve import Resolver
from mvreport.prepare.options import Dataset
from mvreport.sources import cells
from mvreport.sources.numeric import to_numbers
from mvreport.sources.source import Batch, Evidence, Source

_MOST_CELLS = 600_000
_BLOCK_SIZE = 1 << 20


@dataclass(eq=False)
class Sampled(Head):
    role: Role = "other"
    points: Mapping[str, float] | None = None  # what its words stand for, where they are answers on a scale
    is_declared: bool = False  # the user has given its `kind`

    def counted_as(self, points: Mapping[str, float]) -> "Sampled":
        by_key = {cells.value_key(text, ".", False): number for text, number in points.items()}
        known = {text: by_key.get(cells.value_key(text, ".", False), np.nan) for text in set(self.cells)}
        return replace(self, numbers=np.array([known[text] for text in self.cells]), role="measure", points=points)


@dataclass
class Study:
    opened: Opened
    columns: dict[str, Sampled]
    y: Sampled | None = None
    focus: list[Sampled] = field(default_factory=list)
    consumed: set[str] = field(default_factory=set)  # by `id`, `name` and `combine`

    @property
    def rows(self) -> int:
        return len(next(iter(self.columns.values())).cells)

    def having(self, *roles: Role) -> list[Sampled]:
        free = (column for column in self.columns.values() if column.name not in self.consumed)
        return [column for column in free if column.role in roles and column.distinct]

    def find(self, typed: str) -> Sampled:
        try:
            return self.columns.get(typed) or self.columns[self.opened.sources[0].header.find(typed)]
        except Mistake as mistake:
            raise PipelineError(mistake.message) from None

    def wording(self, column: Sampled) -> str:
        """The file's own label for it, or else its name."""
        return self.opened.sources[0].labels.get(column.name, column.name)

    def count_answers(self) -> None:
        """Words that are the points of a scale become measures."""
        worded = [own for own in self.having("category", "identifier") if own.numbers is None]
        self.columns |= {name: self.columns[name].counted_as(own) for name, own in scales.points_of(worded).items()}


def study_of(dataset: Mapping[str, question.Value], opened: Opened) -> Study:
    options, first = bound(dataset, opened)[0], _first_cells(opened)
    resolved = Resolver.of(opened, options, Needs(default=True), with_names(opened.header, options.made)).columns()
    columns = {name: _sampled(column, first[name], opened, options) for name, column in resolved.items()}
    _add_made(columns, options, opened)
    return Study(opened, columns, consumed={name for name in columns if name in (options.id, options.name)})


def bound(dataset: Mapping[str, question.Value], opened: Opened) -> tuple[Dataset, Binder]:
    """The options, with each column's name as the file has it."""
    header = with_names(opened.header, Dataset.model_validate(dataset).made)
    binder = Binder(header.find, header.names)
    return Dataset.model_validate(dataset, context=binder), binder


def _sampled(column: Column, texts: list[str], opened: Opened, options: Dataset) -> Sampled:
    if not column.as_numbers and column.kind not in ("number", "answers", "blank"):
        return Sampled(column.name, texts, None, column.role)
    decimal, markers = opened.sources[0].decimal(column.name), cells.MARKERS | own_markers(options)
    read = to_numbers(pa.array(texts, pa.string()), decimal, markers, column.style)
    return Sampled(column.name, texts, read.values, column.role, is_declared=bool(options.column(column.name).kind))


def _add_made(columns: dict[str, Sampled], options: Dataset, opened: Opened) -> None:
    header = with_names(opened.header, options.made)
    computed = formulas(options, header)
    for name, used in parts(options, header).items():
        known = {part: numbers for part in used if part in columns and (numbers := columns[part].numbers) is not None}
        if known and known.keys() == set(used):
            made = computed[name].evaluate(known)[0] if name in computed else np.fmax.reduce([*known.values()])
            columns[name] = Sampled(name, list(map(str, made)), made, "measure")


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
