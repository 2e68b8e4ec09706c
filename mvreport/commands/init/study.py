"""A file's columns as a run resolves them, each with its first rows, and what `init` has settled about them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np
import pyarrow as pa

from mvreport.commands.init import scales
from mvreport.commands.init.sample import Sample
from mvreport.core.errors import Mistake, PipelineError
from mvreport.prepare.columns.column import Role
from mvreport.prepare.columns.head import Head
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.columns.resolve import Resolver
from mvreport.sources import cells
from mvreport.sources.header import Header
from mvreport.sources.numeric import to_numbers


@dataclass(eq=False)
class Sampled(Head):
    role: Role = "other"
    points: Mapping[str, float] | None = None  # what its words stand for, where they are answers on a scale

    def counted_as(self, points: Mapping[str, float]) -> "Sampled":
        by_key = {cells.value_key(text, ".", False): number for text, number in points.items()}
        known = {text: by_key.get(cells.value_key(text, ".", False), np.nan) for text in set(self.cells)}
        return replace(self, numbers=np.array([known[text] for text in self.cells]), role="measure", points=points)


@dataclass
class Study:
    columns: dict[str, Sampled]
    header: Header
    questions: dict[str, str]  # the file's own labels
    y: Sampled | None = None
    focus: list[Sampled] = field(default_factory=list)
    consumed: set[str] = field(default_factory=set)  # by `id`, `name` and `combine`
    is_combined: bool = False

    def having(self, *roles: Role) -> list[Sampled]:
        free = (column for column in self.columns.values() if column.name not in self.consumed)
        return [column for column in free if column.role in roles and column.distinct]

    def find(self, typed: str) -> Sampled:
        try:
            return self.columns[self.header.find(typed)]
        except Mistake as mistake:
            raise PipelineError(mistake.message) from None


def study_of(sample: Sample) -> Study:
    opened, columns = sample.opened, {}
    for name, column in Resolver.of(opened, sample.options, Needs(default=True), opened.header).columns().items():
        numbers = None
        if column.kind in ("number", "answers", "blank"):
            texts, decimal = pa.array(sample.cells[name], pa.string()), opened.sources[0].decimal(name)
            numbers = to_numbers(texts, decimal, cells.MARKERS, column.style).values
        columns[name] = Sampled(name, sample.cells[name], numbers, column.role)
    worded = [own for own in columns.values() if own.numbers is None and own.role in ("category", "identifier")]
    columns |= {name: columns[name].counted_as(points) for name, points in scales.points_of(worded).items()}
    return Study(columns, opened.header, opened.sources[0].labels)
