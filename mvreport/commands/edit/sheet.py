"""What the page shows of one dataset: its first rows, where the others went, and a line for each column."""

import tempfile
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

import numpy as np

from mvreport.commands.edit.file import Values
from mvreport.core.errors import MvreportError
from mvreport.core.message import Message
from mvreport.core.options import Binder, with_runs_as_keys
from mvreport.prepare import account
from mvreport.prepare.columns.column import Column
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.columns.opened import Opened, with_names
from mvreport.prepare.columns.resolve import Resolver
from mvreport.prepare.options import Dataset
from mvreport.prepare.steps.join import Joined, Lookup
from mvreport.prepare.table import Loaded
from mvreport.sources import cells
from mvreport.sources.header import Header
from mvreport.sources.source import Place

MOST_BARS = 16
_MOST_ROWS = 100_000  # whose numbers make a distribution
_MOST_IDS = 300  # listed of those that found no match


@dataclass
class Line:
    name: str
    role: str  # a `Column`'s, or "made"
    reason: str  # the key of its text, under `why`
    declared: Values  # its options as they are typed, with those of its runs
    cells: list[str] = field(default_factory=list)  # the first, as they are written
    numbers: np.ndarray | None = None  # as they were read; NaN where missing
    label: str | dict[str, str] | None = None  # the pipeline's, or the file's own
    is_part: bool = False  # of a made column
    is_spent: bool = False  # by `combine`, as the column of raters is

    @cached_property
    def counts(self) -> list[tuple[str, int]]:
        return Counter(filter(None, self.cells)).most_common()

    @cached_property
    def values(self) -> np.ndarray:
        return np.empty(0) if self.numbers is None else self.numbers[np.isfinite(self.numbers)]

    @property
    def blank_share(self) -> float:
        if self.numbers is not None:
            return 1 - len(self.values) / max(len(self.numbers), 1)
        return self.cells.count("") / max(len(self.cells), 1)

    @property
    def ends(self) -> list[float]:
        return [int(end) if end.is_integer() else end for end in map(float, (self.values.min(), self.values.max()))]

    @property
    def bars(self) -> list[int]:
        if not len(self.values):
            return [count for _, count in self.counts[:MOST_BARS]]
        levels, counts = np.unique(self.values, return_counts=True)
        return (counts if len(levels) <= MOST_BARS else np.histogram(self.values, MOST_BARS)[0]).tolist()

    @property
    def words(self) -> list[str]:
        """The cells that are no numbers, the commonest first. A blank one is last."""
        return [text for text, _ in self.counts if not cells.is_number(text)] + [""] * ("" in self.cells)


@dataclass
class Unmatched:
    dataset: str
    side: Literal["here", "there"]  # which of the two tables has them
    count: int
    first: list[str]


@dataclass
class Sheet:
    opened: Opened
    lines: dict[str, Line]
    runs: dict[str, list[str]]  # the keys of `columns` that stand for several
    rows: int | None = None  # None unless all were read
    told: list[list[Message]] = field(default_factory=list)  # paragraphs
    electives: list[str] = field(default_factory=list)
    unmatched: list[Unmatched] = field(default_factory=list)
    is_joined: bool = False

    @property
    def place(self) -> Place:
        return self.opened.sources[0].place


def expanded(typed: list[Any], names: Iterable[str]) -> list[Any]:
    """The list with each run, such as Q1..Q40, replaced by its columns."""
    header = Header(tuple(names))
    expand = Binder(header.find, header.names).expand
    return [name for item in typed for name in (expand(item) if isinstance(item, str) else [item])]


def sheet_of(opened: Opened, options: Dataset, typed: Values, loaded: dict[str, Loaded], scratch: Path) -> Sheet:
    entries = typed["columns"] if isinstance(typed.get("columns"), dict) else {}
    entries = {key: own for key, own in entries.items() if isinstance(own, dict)}
    made = [key for key, own in entries.items() if own.keys() & {"formula", "one_of"}]
    header = with_names(opened.header, made)
    binder = Binder(header.find, header.names)
    declared = {name: Values() for name in header.names} | with_runs_as_keys(entries, binder)
    lines = {name: Line(name, "made", "made", declared[name]) for name in header.names}
    for name, column in _resolved(opened, options).items():
        head = opened.head(name, options)
        numbers = head.numbers if column.role == "measure" else None
        lines[name] = Line(name, column.role, _reason(column, options), declared[name], head.cells, numbers)
    for name, line in lines.items():
        line.label = line.declared.get("label") or opened.labels.get(name)
    sheet = Sheet(opened, lines, binder.runs)
    if own := loaded.get(opened.name):
        _add_loaded(sheet, own)
        for other in options.join or []:
            sheet.unmatched += _unmatched(own, Joined(other, loaded[other], {}), options, scratch)
    return sheet


def _resolved(opened: Opened, options: Dataset) -> dict[str, Column]:
    try:
        return Resolver(opened, options, Needs(default=True), {}, {}).columns()
    except MvreportError:  # the preview's stop says why
        return Resolver(opened, Dataset(), Needs(default=True), {}, {}).columns()


def _reason(column: Column, options: Dataset) -> str:
    declared = options.column(column.name)
    if column.name in (*(options.id_columns or []), options.name):
        return "name" if column.name == options.name else "id"
    if declared.kind or declared.values:
        return "declared" if declared.kind else "values"
    return column.kind if column.role == "measure" else column.reason or f"{column.role}_words"


def _add_loaded(sheet: Sheet, loaded: Loaded) -> None:
    schema, rows = loaded.table.schema, loaded.table.head(_MOST_ROWS)
    parts = {part for about in schema.about.values() for part in about.get("parts", [])}
    spent = loaded.account["combine"]["by"] if "combine" in loaded.account else None
    for name, line in sheet.lines.items():
        line.is_part, line.is_spent = name in parts, name == spent
        if name in schema.numeric and line.role in ("measure", "made"):
            line.numbers = np.array(rows.numbers([name])[0])
            line.reason = loaded.left_out.get(name, line.reason)
    sheet.rows, apart = loaded.table.rows, loaded.account.get("apart", [])
    sheet.electives = apart if sheet.lines.keys() >= set(apart) else []  # or else they are a joined table's
    # What concerns single columns stands in their lines.
    of_rows = loaded.account.copy()
    of_rows.update({"left_out_columns": {}, "apart": [], "treatments": []})
    sheet.told = account.paragraphs(of_rows)


def _unmatched(own: Loaded, other: Joined, options: Dataset, scratch: Path) -> Iterator[Unmatched]:
    lookup = Lookup.build(other, Path(tempfile.mkdtemp(dir=scratch)) / "ids.arrow", options)
    rows = own.table.head(own.table.rows)
    found, theirs = lookup.find(rows.real_ids)[0], lookup.columns()[3]
    if len(lost := np.flatnonzero(found < 0)):
        yield Unmatched(other.dataset, "here", len(lost), rows.who(lost[:_MOST_IDS]).to_pylist())
    if len(unused := np.setdiff1d(np.arange(len(theirs)), found)):
        yield Unmatched(other.dataset, "there", len(unused), sorted(theirs.take(unused).to_pylist())[:_MOST_IDS])
