"""What a table's ordinary rows look like, and which rows differ enough to deserve a second look."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import Literal, Self, TypeVar

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.names import is_identifier
from mvreport.sources import cells
from mvreport.sources.source import Batch
from mvreport.sources.summaries.matching import as_mask, as_text, lacks_digits, may_have_terms
from mvreport.sources.summaries.terms import ANY_TERM, Term, term_in

Ground = Literal["term", "mention", "blank", "unlike"]  # why a row is suspected
Row = TypeVar("Row")
MOST_LABEL_COLUMNS = 8
MOST_FIGURE_COLUMNS = 16
_CHARACTERS = [re.compile(kind) for kind in (r"\d", "[A-Za-z]", r"[^\W\dA-Za-z_]", r"\s", r"[^\w\s]|_")]


@dataclass(frozen=True)
class Suspect:
    """A row's label and form."""

    line: int
    label: str  # the cell that has a term, or else the first words of the row
    term: Term | None
    ground: Ground | None
    has_id: bool  # like the other rows'
    lacks_id: bool  # where the other rows have one
    has_gap: bool  # it leaves blank a label that the other rows fill
    in_category: bool  # its label stands in a column of categories
    is_usual: bool  # ordinary rows have the same label
    is_extreme: bool = False  # it stands at an end, with numbers like nobody's

    @property
    def is_odd(self) -> bool:
        return self.lacks_id or self.has_gap


@dataclass(frozen=True)
class Sieve:
    labels: tuple[str, ...]  # the columns that say who a row is
    watched: dict[str, bool]  # the few of them that every reading looks at → whether they hold numbers
    figures: tuple[str, ...]
    naming: str | None  # the column that best tells the rows apart
    id_characters: frozenset[int] | None  # where `naming` holds ids: the kinds of character in them
    filled: frozenset[str]  # the labels that no ordinary row leaves blank
    categories: dict[str, frozenset[str]]  # column → its values
    grounds: frozenset[Ground] = frozenset({"term", "mention", "blank", "unlike"})
    cleared: frozenset[str] = frozenset()  # labels that have proved to be a category's values
    recurring: frozenset[str] = frozenset()  # labels that recur among names, each time with large numbers

    @classmethod
    def of(cls, sample: Mapping[str, list[str]], numeric: Collection[str]) -> Self:
        """`sample` holds the first cells of at least the `columns_of_interest`."""
        watched, labels, figures = _columns_by_role(sample, numeric)
        count = len(sample[watched[0]])
        plain = [row for row in range(count) if not any(term_in(sample[name][row]) for name in watched)]
        rows = plain if len(plain) > 1 else range(count)
        values = {name: [sample[name][row] for row in rows if sample[name][row]] for name in labels}
        values = {name: found for name, found in values.items() if found and name not in figures}
        most_distinct = 0.75 if len(plain) > 1 else 1
        categories = {
            name: frozenset(found) for name, found in values.items() if len(set(found)) < most_distinct * len(found)
        }

        candidates = [name for name in watched if name in values and 3 * len(values[name]) >= len(rows)]
        ids = [name for name in candidates if _holds_ids(name, _inner(values[name]))]
        names = [name for name in candidates if name not in categories]
        naming = next(iter(ids + names + candidates), None)
        inner = _inner([row for row in rows if naming is None or sample[naming][row]])
        return cls(
            labels=tuple(labels),
            watched={name: name in numeric for name in watched},
            figures=tuple(figures),
            naming=naming,
            id_characters=_usual_characters(values[ids[0]]) if ids else None,
            filled=frozenset(name for name in values if all(sample[name][row] for row in inner)),
            categories=categories,
        )

    def has_suspects(self, batch: Batch) -> bool:
        """Asked of every block, so a clean one must cost next to nothing."""
        columns = [batch.columns[name] for name in self.watched]
        if self.recurring or any(may_have_terms(column) for column in columns if not cells.is_numeric(column.type)):
            return bool(self.suspects(batch).any())
        return bool(self._by_form(batch).any())

    def suspects(self, batch: Batch) -> np.ndarray:
        marked = self._by_form(batch)
        for name in self.watched:
            if cells.is_numeric(batch.columns[name].type):
                continue
            column = as_text(batch.columns[name])
            distinct = pc.unique(column) if name in self.categories else column
            hits = pc.unique(distinct.filter(pc.match_substring_regex(distinct, ANY_TERM))).to_pylist()
            if hits := [label for label in (*hits, *self.recurring) if self._ground_of(label.strip()) in self.grounds]:
                marked |= as_mask(pc.is_in(column, pa.array(hits)))
        return marked

    def _ground_of(self, label: str) -> Ground | None:
        term = None if label in self.cleared else term_in(label)
        if label in self.recurring:
            return "term"
        return term and ("mention" if term.strength == "mention" else "term")

    def _by_form(self, batch: Batch) -> np.ndarray:
        marked = np.zeros(len(batch.lines), bool)
        if self.naming is None or not len(marked):
            return marked
        column = batch.columns[self.naming]
        if cells.is_numeric(column.type):
            return as_mask(column.is_null()) if column.null_count and "blank" in self.grounds else marked
        column = as_text(column)
        if "blank" in self.grounds:
            marked |= pc.binary_length(column).to_numpy() == 0
        if self.id_characters and "unlike" in self.grounds:
            marked |= lacks_digits(column)
        return marked

    def describe(self, batch: Batch, rows: np.ndarray) -> list[Suspect]:
        texts = [cells.to_text(batch.columns[name].take(rows)).fill_null("").to_pylist() for name in self.labels]
        lines = batch.lines[rows].tolist()
        return [
            self._suspect(line, dict(zip(self.labels, row, strict=True)))
            for line, *row in zip(lines, *texts, strict=True)
        ]

    def _suspect(self, line: int, row: dict[str, str]) -> Suspect:
        naming = row[self.naming] if self.naming else None
        has_id = bool(naming) and self._is_id(str(naming))
        worded = [name for name in self.labels if row[name] and not cells.is_number(row[name])]
        column = next(iter(worded), "")
        for name in worded:
            if term_in(row[name]):
                column = name
                break
            if name == self.naming and name not in self.categories and not has_id:
                break  # it has a name of its own, and whatever follows is said about it
        label = row.get(column, "")
        lacks_id = self.id_characters is not None and not has_id
        by_form: Ground | None = "blank" if naming == "" else "unlike" if lacks_id else None
        return Suspect(
            line,
            label,
            term_in(label),
            self._ground_of(label) or by_form,
            has_id,
            lacks_id,
            has_gap=any(not row[name] for name in self.filled),
            in_category=column in self.categories,
            is_usual=label in self.cleared or label in self.categories.get(column, ()),
        )

    def _is_id(self, text: str) -> bool:
        return bool(self.id_characters and _characters(text) <= self.id_characters and re.search(r"\d", text))


def columns_of_interest(names: Collection[str], numeric: Collection[str]) -> list[str]:
    """All that a sieve may look at, however wide the table."""
    numbers, text = [name for name in names if name in numeric], [name for name in names if name not in numeric]
    wanted = {*numbers[:MOST_FIGURE_COLUMNS], *numbers[-MOST_FIGURE_COLUMNS:], *text[:MOST_LABEL_COLUMNS]}
    return [name for name in names if name in wanted]


def _columns_by_role(sample: Mapping[str, list[str]], numeric: Collection[str]) -> tuple[list[str], ...]:
    """A sieve's `watched`, `labels` and `figures`."""
    names = list(sample)
    leading = list(takewhile(lambda name: name not in numeric or _numbers_rows(name, sample), names))
    text = [name for name in names if name not in numeric and any(sample[name])]
    watched = list(dict.fromkeys([names[0], *leading[:3], *text[:1]]))
    labels = list(dict.fromkeys([*watched, *text]))[:MOST_LABEL_COLUMNS]
    figures, half = [name for name in names if name in numeric and name not in leading], MOST_FIGURE_COLUMNS // 2
    return watched, labels, list(dict.fromkeys([*figures[:half], *figures[-half:]]))


def _numbers_rows(name: str, sample: Mapping[str, list[str]]) -> bool:
    """Whether a column of digits names the rows: by its name, or as the first column, running on or in long codes."""
    digits = [text for text in sample[name] if text.isdecimal()]
    if is_identifier(name) or name != next(iter(sample)) or len(digits) < 3 or len(set(digits)) < len(digits):
        return is_identifier(name)
    steps = np.diff(list(map(float, digits)))
    length, alike = Counter(map(len, digits)).most_common(1)[0]
    return bool(np.mean(steps == 1) > 0.6) or (length > 3 and alike > 0.9 * len(digits) > 8)


def _holds_ids(name: str, values: list[str]) -> bool:
    distinct = set(values)
    numbered = sum(re.search(r"\d", text) is not None for text in distinct)
    is_key = is_identifier(name)
    return numbered >= (0.7 if is_key else 0.9) * len(distinct) and (is_key or len(distinct) > 0.5 * len(values))


def _characters(text: str) -> frozenset[int]:
    return frozenset(kind for kind, pattern in enumerate(_CHARACTERS) if pattern.search(text))


def _usual_characters(ids: list[str]) -> frozenset[int]:
    ids = ids[:200]
    counts = Counter(kind for text in ids for kind in _characters(text))
    return frozenset(kind for kind, count in counts.items() if count > min(2, 0.4 * len(ids)))


def _inner(rows: list[Row]) -> list[Row]:
    """Without the ends, where a summary under an unknown label would stand."""
    return rows[2:-4] if len(rows) > 10 else rows[1:-1] if len(rows) > 3 else rows[:-1] or rows
