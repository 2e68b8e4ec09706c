"""What each column of a file is, from its values and its name together."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Literal

import numpy as np
import pyarrow as pa

from mvreport.commands.init import clues, scales
from mvreport.commands.init.plan import Wishes
from mvreport.commands.init.sample import Sample
from mvreport.core.errors import Mistake, PipelineError
from mvreport.core.message import Message
from mvreport.core.names import fold, is_identifier
from mvreport.prepare.options import Dataset
from mvreport.sources import cells
from mvreport.sources.numeric import Style, to_numbers

# key: names a row or a person. calendar: a day or a month, as a number. code: a category written as numbers.
Role = Literal["measure", "scale", "yes_no", "category", "code", "key", "date", "calendar", "rank", "text", "empty"]
MOST_LEVELS = 20


@dataclass
class Column:
    name: str
    cells: list[str]
    role: Role
    numbers: np.ndarray | None = None  # NaN where missing
    values: dict[str, float] | None = None  # what its words stand for
    strays: list[str] = field(default_factory=list)  # words among its numbers

    @cached_property
    def counts(self) -> Counter[str]:
        """Of its values, without the marks for a missing one."""
        counts = Counter(self.cells)
        markers = cells.NO_LABEL if self.numbers is None and len(counts) > 12 else cells.MARKERS - {"none", "なし"}
        return Counter({text: count for text, count in counts.items() if fold(text) not in markers})

    @cached_property
    def levels(self) -> np.ndarray:
        return np.empty(0) if self.numbers is None else np.unique(self.numbers[~np.isnan(self.numbers)])

    @property
    def is_unique(self) -> bool:
        return len(self.counts) == len(self.cells)

    @property
    def is_in_blocks(self) -> bool:
        """Whether the rows of each value stand together."""
        return sum(1 for _ in groupby(self.cells)) == len(self.counts)

    @property
    def is_whole(self) -> bool:
        return len(self.levels) > 0 and not np.any(self.levels % 1)

    @property
    def has_clock_times(self) -> bool:
        return any(re.search("[1-9]", text.partition(" ")[2] or text.partition("T")[2]) for text in self.cells[:50])

    def read_by(self, values: dict[str, float]) -> None:
        by_key = {cells.value_key(text, ".", False): number for text, number in values.items()}
        known = {text: by_key.get(cells.value_key(text, ".", False), np.nan) for text in set(self.cells)}
        self.values, self.numbers = values, np.array([known[text] for text in self.cells])


@dataclass
class Study:
    columns: dict[str, Column]
    questions: dict[str, str]  # the file's own labels
    y: Column | None  # as the user named it
    consumed: set[str] = field(default_factory=set)  # by `id`, `name` and `combine`
    repeated: Column | None = None  # whose rows are followed over time, and stay apart
    over: Column | None = None  # that time
    is_combined: bool = False

    @property
    def event(self) -> str | None:
        """For an outcome of two words, the one that counts as 1. The report can then speak of it by name."""
        if not self.y or self.y.role != "yes_no" or len(values := self.y.values or {}) != 2:
            return None
        return None if any(map(cells.is_number, values)) else max(values, key=values.__getitem__)

    @property
    def groups(self) -> list[Column]:
        """The categories, with the yes/no columns that stay words."""
        return [
            column
            for column in self.having("category", "code", "yes_no")
            if column.role != "yes_no" or (column.values and column is not self.y)
        ]

    def having(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns.values() if column.role in roles and column.name not in self.consumed]


def study(sample: Sample, wishes: Wishes) -> Study:
    columns = {name: _first_look(name, sample) for name in sample.cells}
    _find_scales([column for column in columns.values() if column.role in ("category", "text")])
    _find_codes([column for column in columns.values() if column.role == "measure" and not column.strays])
    try:
        y = columns[sample.opened.header.find(wishes.y)] if wishes.y else None
    except Mistake as mistake:
        raise PipelineError(mistake.message) from None
    if y:
        _make_outcome(y)
    return Study(columns, sample.opened.sources[0].labels, y)


def _first_look(name: str, sample: Sample) -> Column:
    column = Column(name, sample.cells[name], "text")
    kind = sample.opened.kind(name, Dataset())
    distinct = list(column.counts)
    if kind == "blank" and distinct and cells.holds_numbers(distinct):
        kind = "number"
    if not distinct:
        column.role = "empty"
    elif kind == "date" or all(cells.read_date(text) or _is_other_date(text) for text in distinct[:50]):
        column.role = "date"
    elif kind == "code" or (is_identifier(name) and not any("." in text for text in distinct)):
        column.role = "key"
    elif name in sample.opened.header.unnamed and kind == "number":
        column.role = "key" if column.is_unique and all(map(str.isdecimal, distinct)) else "empty"
    elif kind in ("number", "answers"):
        _read_numbers(column, sample.opened.sources[0].decimal(name), is_answers=kind == "answers")
    elif 1 < len(distinct) <= MOST_LEVELS and len(distinct) <= 0.7 * column.counts.total():
        column.role = "category"
    return column


def _is_other_date(text: str) -> bool:
    parts = text.split(" ")[0].split("/")
    return len(parts) == 3 and all(map(str.isdecimal, parts))


def _read_numbers(column: Column, decimal: cells.Decimal, is_answers: bool) -> None:
    read = to_numbers(pa.array(column.cells, pa.string()), decimal, cells.MARKERS, Style(answers=is_answers))
    column.numbers, column.role = read.values, "measure"
    strays = Counter(column.cells[row] for row in read.strays)
    column.strays = [text for text, _ in strays.most_common() if not cells.is_number(text)]
    if column.is_whole and clues.is_calendar(column.name):
        column.role = "calendar"
    elif column.is_whole and clues.is_rank(column.name):
        column.role = "rank"
    elif column.levels.tolist() == [0, 1] and len(column.cells) > 5 and not column.strays:
        column.role = "yes_no"


def _find_scales(worded: list[Column]) -> None:
    by_scale: dict[scales.Scale, list[Column]] = {}
    for column in (column for column in worded if len(column.counts) <= MOST_LEVELS):
        if values := scales.yes_or_no(column.counts):
            column.role = "yes_no"
            column.read_by(values)
        elif scale := scales.scale_of(column.counts):
            by_scale.setdefault(scale, []).append(column)
    for scale, members in by_scale.items():
        members = _graded(members) if scale.is_letters else members
        if scale.name == "level" and len(members) == 1 and not clues.is_graded(members[0].name):
            continue  # a lone low, middle, high sorts people into groups
        # Columns of one questionnaire share a scale, though not every point is chosen in each.
        values = scale.values({answer for column in members for answer in column.counts})
        for column in members:
            column.role = "scale"
            column.read_by(values | dict.fromkeys(filter(scales.is_no_answer, column.counts), np.nan))


def _graded(lettered: list[Column]) -> list[Column]:
    """A, B and C also name classes, departments and blood groups."""
    free = [column for column in lettered if not clues.is_category(column.name) and not clues.is_rater(column.name)]
    is_battery = sum(len(column.counts) > 2 for column in free) > 2
    return [
        column
        for column in free
        if is_battery or clues.is_graded(column.name) or any(len(text) > 1 or text == "S" for text in column.counts)
    ]


def _find_codes(measures: list[Column]) -> None:
    """Small whole numbers are a count or a rating, unless they show otherwise."""
    small = [column for column in measures if column.is_whole and 1 < len(column.levels) <= MOST_LEVELS]
    ranges = Counter((column.levels[0] > 0, column.levels[-1]) for column in small if len(column.levels) > 2)
    for column in (column for column in small if not clues.is_quantity(column.name)):
        count, first, last = len(column.levels), column.levels[0], column.levels[-1]
        if len(column.cells) < 3 * count or last - first >= 2 * count + 8:
            continue
        # Several columns on one range are items of a questionnaire.
        is_alone = count == 2 or ranges[first > 0, last] == 1
        is_numbered = last - first + 1 == count and first in (0, 1) and len(column.cells) >= 8 * count
        frequencies = [np.sum(column.numbers == level) for level in column.levels]
        is_even = first == 1 or column.is_in_blocks or frequencies != sorted(frequencies, reverse=True)
        is_class = clues.is_called_outcome(column.name) and column.is_in_blocks
        is_named_so = clues.is_category(column.name) and (last - first < count + 2 or count < 6)
        if is_named_so or (is_numbered and (is_class or (is_alone and count <= 4 and is_even))):
            column.role = "code"


def _make_outcome(y: Column) -> None:
    if y.numbers is None and len(y.counts) == 2:  # the rarer value is the event
        y.role = "yes_no"
        y.read_by({text: float(place) for place, (text, _) in enumerate(y.counts.most_common())})
    elif y.numbers is None and not (y.counts and cells.holds_numbers(y.cells)):
        raise PipelineError(Message("init.y_is_text", column=y.name))
    elif len(y.levels) == 2 and y.role != "yes_no":
        y.role = "yes_no"
        y.read_by({f"{level:.15g}": float(place) for place, level in enumerate(y.levels)} if not y.values else y.values)
    elif y.role not in ("yes_no", "scale"):
        y.role = "measure"


def evident_outcome(study: Study) -> Column | None:
    """The one column whose name says that it is the result. Where several do, none is evident."""
    candidates = [] if study.is_combined else study.having("measure", "scale", "yes_no")
    for clue in (clues.is_called_outcome, clues.is_usual_outcome):
        if named := [column for column in candidates if clue(column.name)]:
            return named[0] if len(named) == 1 else None
    return None
