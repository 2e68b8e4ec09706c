"""A dataset's files with their headers read, and the names that a pipeline may use for its columns."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message, listed
from mvreport.core.names import ends_in, fold, is_identifier, speaks_of
from mvreport.prepare.columns import kinds
from mvreport.prepare.columns.head import Head
from mvreport.prepare.options import ColumnOptions, Dataset
from mvreport.prepare.table import WITHDRAWN
from mvreport.sources import cells, notation
from mvreport.sources.formats.detect import open_source
from mvreport.sources.formats.parquet import Parquet
from mvreport.sources.header import Header
from mvreport.sources.inputs import Input
from mvreport.sources.labels import short_labels
from mvreport.sources.numeric import Style, to_numbers
from mvreport.sources.source import SAMPLE_ROWS, Source

MOST_SPREAD = 2000
_WIDE = 100  # columns. Beyond it only long numbers and names are looked into, since each column is held against all
_BLOCK_SIZE = 8 << 20
_KEY_DIGITS = 5  # the fewest that a key or a date has
_FRACTION = re.compile(r"-?[0-9]*\.[0-9]*[1-9]")
_QUESTIONS_OF_A_SCALE = 3  # two columns with the same labels may be a former and a present department


@dataclass
class Opened:
    name: str
    origin: str
    sources: list[Source]
    spellings: list[dict[str, str]]  # for each file: the first file's column names → its own
    spread: dict[str, str] = field(default_factory=dict)  # each level of `combine.names` → the column that it becomes
    _heads: dict[str, Head] = field(default_factory=dict, init=False)
    _kinds: dict[str, kinds.Kind] = field(default_factory=dict, init=False)

    @property
    def names(self) -> tuple[str, ...]:
        """Of the columns that the files have."""
        return self.sources[0].header.names

    @cached_property
    def header(self) -> Header:
        return with_names(self.sources[0].header, list(self.spread.values()))

    @cached_property
    def labels(self) -> dict[str, str]:
        """Those that the file gives its columns, without the words that many of its questions share."""
        return self.sources[0].labels | short_labels(self.sources[0].labels)

    @property
    def is_extract(self) -> bool:
        """Whether it is the table of an earlier run, prepared already."""
        return WITHDRAWN in self.sources[0].header.positions

    def sample(self, column: str) -> list[str] | None:
        """The first cells that are not blank, or None where a format says that they are numbers."""
        sample: list[str] = []
        for source, names in zip(self.sources, self.spellings, strict=True):
            if (found := source.sample(names[column])) is None:
                return None
            sample += filter(None, found)
            if len(sample) >= SAMPLE_ROWS:
                break
        return sample

    def kind(self, column: str, options: Dataset) -> kinds.Kind:
        if column not in self._kinds:
            kind = self._kind_alone(column, options)
            self._kinds[column] = "text" if kind == "answers" and not self._is_scale(column) else kind
        return self._kinds[column]

    def is_plain_number(self, column: str, options: Dataset) -> bool:
        """Whether a glance shows a measurement. A table may have thousands, which are then looked at no further."""
        return self.kind(column, options) == "number" and column in self._plain_numbers

    def head(self, column: str, options: Dataset) -> Head:
        if column not in self._heads:
            source, kind = self.sources[0], self.kind(column, options)
            texts = source.sample(column)
            first = self._first_numbers.get(column, pa.nulls(0, pa.float64())) if texts is None else arrow.texts(texts)
            markers, style = cells.MARKERS | own_markers(options), Style(answers=kind == "answers")
            read = to_numbers(first, source.decimal(column), markers, style) if kind in ("number", "answers") else None
            self._heads[column] = Head(
                column, cells.to_text(first).fill_null(arrow.constant("")).to_pylist(), read.values if read else None
            )
        return self._heads[column]

    def heads_like(self, column: str, options: Dataset) -> Iterator[Head]:
        """Of all columns whose samples have the same rows."""
        others = (self.head(name, options) for name in self.names if not self._is_wide)
        return (other for other in others if len(other.cells) == len(self.head(column, options).cells))

    @cached_property
    def _sampled_rows(self) -> int:
        return max(len(self.sources[0].sample(name) or []) for name in self.names[:_WIDE])

    @property
    def _is_wide(self) -> bool:
        return len(self.names) > _WIDE

    def has_numbered_labels(self, column: str, options: Dataset) -> bool:
        """As in "4 - Good" or "2 HR", whether or not they are the points of a scale."""
        return self._kind_alone(column, options) == "answers"

    def _is_scale(self, column: str) -> bool:
        """The points of a scale are worded by degree, or only in part, or alike in several questions."""
        texts = set(self.sample(column) or [])
        answers = {text: answer for text in texts if (answer := notation.read_answer(text))}
        wordings = [words for point, words in answers.values() if not np.isnan(point)]
        if any(map(cells.is_number, texts)) or notation.are_degrees(wordings):
            return True
        alike = (name for name in self.names if not answers.keys().isdisjoint(self.sample(name) or []))
        return len(list(islice(alike, _QUESTIONS_OF_A_SCALE))) == _QUESTIONS_OF_A_SCALE

    def _kind_alone(self, column: str, options: Dataset) -> kinds.Kind:
        if (sample := self.sample(column)) is not None:
            if self._is_plain(column, any(map(_FRACTION.fullmatch, sample[:20])), map(len, sample)):
                self._plain_numbers.add(column)
            markers = cells.MARKERS | own_markers(options)
            return "text" if self.is_extract else kinds.kind(column, sample, markers, self._sampled_rows)
        if (first := None if column in self._plain_numbers else self._first_numbers.get(column)) is None:
            return "number"
        values = to_numbers(first, ".", own_markers(options)).values
        is_whole = not pa.types.is_floating(first.type) and not np.any(values % 1 > 0)
        is_too_long = is_whole and np.any(values >= 1e15) and not np.any(values < 1e15)
        return "code" if is_too_long else kinds.kind_of_numbers(column, values)

    @cached_property
    def _plain_numbers(self) -> set[str]:
        """A Parquet file states each column's largest value, which spares decoding it. Text is added as it is seen."""
        largest = source.largest() if isinstance(source := self.sources[0], Parquet) else {}
        small = {name: value for name, value in largest.items() if value < 10 ** (_KEY_DIGITS - 1)}
        return {name for name, value in small.items() if self._is_plain(name, value % 1 > 0, [])}

    def _is_plain(self, column: str, has_fractions: bool, lengths: Iterable[int]) -> bool:
        if has_fractions:
            return not speaks_of(column, "weight")
        is_small = self._is_wide and max(lengths, default=0) < _KEY_DIGITS
        return is_small and not is_identifier(column) and not ends_in(column, "group")

    @cached_property
    def _first_numbers(self) -> dict[str, pa.Array]:
        source = self.sources[0]
        typed = [name for name in self.names if source.sample(name) is None and name not in self._plain_numbers]
        parts = source.parts(8 * SAMPLE_ROWS * min(max(len(self.names), 8), 256))
        batch = next(parts[0].read(dict.fromkeys(typed, True)), None) if parts and typed else None
        return {name: column[:SAMPLE_ROWS] for name, column in batch.columns.items()} if batch else {}

    def writes_for_no_number(self, marker: str, options: Dataset) -> bool:
        """Whether any numeric column shows this marker, which is then the file's way to say "no value"."""
        marked = (name for name in self.names if marker in map(str.strip, self.sample(name) or []))
        return any(self.kind(name, options) in ("number", "answers") for name in marked)


def own_markers(options: Dataset) -> frozenset[str]:
    return frozenset(map(fold, options.missing or []))


def open_dataset(source: Input, options: Dataset, folder: Path) -> Opened:
    sources = [
        open_source(path, options, folder / f"file{index}", shown) for index, (path, shown) in enumerate(source.files)
    ]
    if source.origin == "sql":  # one result in several files, whose rows are numbered through
        first_row = 1
        for batch in (batch for batch in sources if isinstance(batch, Parquet)):
            batch.first_row = first_row
            first_row += batch.metadata.num_rows
    opened = Opened(source.name, source.origin, sources, [_spellings(sources[0], other) for other in sources])
    if options.combine and options.combine.names:
        opened.spread = _spread(opened, options.combine.names, options)
    return opened


def _spellings(first: Source, other: Source) -> dict[str, str]:
    if first.header.names == other.header.names:
        return {name: name for name in first.header.names}
    ours, theirs = ({fold(name): name for name in source.header.names} for source in (first, other))
    problems = [Message("files.lacks", column=name) for key, name in ours.items() if key not in theirs]
    problems += [Message("files.also_has", column=name) for key, name in theirs.items() if key not in ours]
    if problems or len(ours) < len(first.header.names):
        places = {"file": other.place.named, "first": first.place.named}
        raise DataError(Message("files.other_columns", **places, problems=listed(problems)))
    return {name: theirs[key] for key, name in ours.items()}


def _spread(opened: Opened, typed: str, options: Dataset) -> dict[str, str]:
    """The new columns' names are in the data, and a pipeline cannot be checked without them. So they are read first."""
    try:
        column = opened.sources[0].header.find(typed)
    except ValueError:
        return {}  # validation says so, with its line
    declared = next((spec for name, spec in (options.columns or {}).items() if fold(name) == fold(column)), None)
    counts = Counter[str]()
    for source, names in zip(opened.sources, opened.spellings, strict=True):
        source.parts(_BLOCK_SIZE)
        source.settle(None)  # so that a total at the foot becomes no column
        for batch in (batch for part in source.parts(_BLOCK_SIZE) for batch in part.read({names[column]: False})):
            counts += cells.spellings(cells.to_text(batch.columns[names[column]]))
            if len(counts) > MOST_SPREAD:
                raise DataError(Message("combine.too_many_names", column=column, most=MOST_SPREAD))
    shown = _named_levels(counts, declared or options.column(column), own_markers(options))
    taken = set(map(fold, opened.names))
    return {key: f"{name} ({column})" if fold(name) in taken else name for key, name in shown.items()}


def _named_levels(counts: Counter[str], declared: ColumnOptions, missing: frozenset[str]) -> dict[str, str]:
    """Each level's key → its commonest spelling, in the order of the file."""
    cased = declared.is_cased
    if (renamed := declared.new_names()) is not None:
        counts = Counter(filter(None, (renamed.get(cells.value_key(text, ".", cased)) for text in counts)))
    shown = dict.fromkeys((cells.level_key(text, cased) for text in counts if fold(text) not in missing), "")
    for text, _ in counts.most_common():
        if shown.get(key := cells.level_key(text, cased)) == "":
            shown[key] = text
    return shown


def with_names(header: Header, more: list[str]) -> Header:
    return Header((*header.names, *more), header.aliases) if more else header


@dataclass(frozen=True)
class Prepared(Header):
    """All that a pipeline may name: the file's columns, the made ones, and those of joined datasets."""

    lent: dict[str, dict[str, str]] = field(default_factory=dict)  # by joined dataset: name here → name there

    @classmethod
    def build(cls, header: Header, options: Dataset, joined: Mapping[str, tuple[Header, str | None]]) -> "Prepared":
        """`joined` has each other dataset's header and id."""
        header, lent = with_names(header, options.made), {}
        for dataset, (other, other_id) in joined.items():
            header = header.joined(other, dataset, other_id)
            lent[dataset] = header.borrowed
        return cls(header.names, header.aliases, lent=lent)
