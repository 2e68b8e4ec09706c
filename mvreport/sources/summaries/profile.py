"""What a table's ordinary rows look like, judged by its first ones, and how a row differs from them in form."""

import re
from collections import Counter
from collections.abc import Collection
from itertools import takewhile
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.names import is_identifier
from mvreport.sources import cells
from mvreport.sources.source import Batch
from mvreport.sources.summaries.claims import Claim, claim_of

_MOST_LABELS, _AT_EACH_END = 3, 4  # columns of labels and of figures. Every reading takes them along, so they are few
_LONGEST_SCALE = 11  # points, from 0 to 10
_NEARLY_ALL = 0.9  # of the rows: the rest may be summaries that nothing has given away yet
_MOST = 0.6  # of the rows, which leaves room for a subtotal after every two
_has_digit = re.compile(r"\d").search


class Row(NamedTuple):
    line: int
    label: str
    words: tuple[str, ...]  # all its labels
    claim: Claim | None
    is_named: bool  # it has a label of its own, and not only an id and values of categories
    has_id: bool
    is_odd: bool  # it lacks the id or a label that the others have
    is_nameless: bool  # it lacks the id, or every label


class Profile:
    def __init__(self, head: Batch, numeric: Collection[str]) -> None:
        sample = {name: texts(column).to_pylist() for name, column in head.columns.items()}
        first = next(iter(sample))
        numbered = {name for name in sample if is_identifier(name) or (name == first and _are_codes(sample[name]))}
        leading = list(takewhile(lambda name: name not in numeric or name in numbered, sample))
        worded = [name for name in sample if name not in numeric and any(sample[name])]
        figures = [name for name in sample if name in numeric and name not in leading]
        self.labels = list(dict.fromkeys(leading + worded))[:_MOST_LABELS]  # the columns that say who a row is
        self.figures = list(dict.fromkeys(figures[:_AT_EACH_END] + figures[-_AT_EACH_END:]))

        rows = range(len(head.lines))
        plain = [row for row in rows if not any(claim_of(sample[name][row]) for name in self.labels)] or rows
        self.id: str | None = None
        self.filled: list[str] = []  # the labels that ordinary rows do not leave blank
        self.categories: dict[str, set[str]] = {}  # the labels whose values repeat → those values
        for name in self.labels:
            values = [sample[name][row] for row in plain if sample[name][row]]
            if is_category := len(counts := Counter(values)) < _MOST * len(values):
                self.categories[name] = {text for text, count in counts.items() if count > 1}
            if len(values) >= (_NEARLY_ALL if is_category else _MOST) * len(plain):
                self.filled.append(name)
            if sum(1 for text in values if _has_digit(text)) >= _MOST * len(plain):
                self.id = self.id or (name if not is_category or is_identifier(name) else None)
        shapes = Counter(map(_shape, sample[self.id])) if self.id else Counter()
        self._id_shapes = {shape for shape, count in shapes.items() if count > (1 - _MOST) * len(rows)}
        self._telltales = _telltales({name: sample[name] for name in self.labels + self.figures}, numeric)

    def odd_rows(self, batch: Batch) -> np.ndarray:
        is_odd = np.zeros(len(batch.lines), bool)
        for name in self.filled:
            if cells.is_numeric((column := batch.columns[name]).type):
                is_odd |= arrow.to_numpy(column.is_null())
            elif name != self.id:
                is_odd |= _holds(strings(column), "")
            elif not pc.all(pc.ascii_is_decimal(strings(column))).as_py():  # which spares most ids the slower search
                is_odd |= ~arrow.to_numpy(pc.match_substring_regex(strings(column), r"\pN"))
        return is_odd

    def repeated_headers(self, batch: Batch) -> np.ndarray:
        """The rows that hold the columns' names again, as where files or pages were put together."""
        asked = [n for n in self._telltales if cells.is_number(n) or not cells.is_numeric(batch.columns[n].type)]
        is_told = np.sum([_holds(strings(batch.columns[name]), name) for name in asked], axis=0)
        if not np.any(is_told := is_told >= (len(asked) if asked and cells.is_number(asked[0]) else 1)):
            return np.zeros(len(batch.lines), bool)
        names = self.labels + self.figures
        return is_told & _is_mostly([_holds(texts(batch.columns[name]), name) for name in names])

    def describe(self, batch: Batch) -> list[Row]:
        columns = [texts(batch.columns[name]).to_pylist() for name in self.labels]
        rows = zip(batch.lines.tolist(), self.odd_rows(batch).tolist(), *columns, strict=True)
        return [self._row(line, is_odd, dict(zip(self.labels, own, strict=True))) for line, is_odd, *own in rows]

    def _row(self, line: int, is_odd: bool, own: dict[str, str]) -> Row:
        worded = [name for name in self.labels if own[name] and not cells.is_number(own[name])]
        names = [name for name in worded if name in self.filled and name not in (*self.categories, self.id)]
        # What follows a row's own name is said about it, as a remark of "full marks" is.
        before_remarks = worded[: worded.index(names[0]) + 1] if names else worded
        column = next(iter([name for name in before_remarks if claim_of(own[name])] or names or worded), "")
        label, an_id = own.get(column, ""), own[self.id] if self.id else ""
        is_nameless = not _has_digit(an_id) if self.id else not label
        is_named = bool(label) and column not in self.categories and _shape(label) not in self._id_shapes
        has_id = bool(_has_digit(an_id.replace("0", "") if is_named else an_id))  # 00 is often the code of the whole
        if label in self.categories.get(column, ()):  # beside an ordinary value, a blank one is an unanswered question
            is_odd &= any(not own[name] for name in self.filled if name not in self.categories)
        words = tuple(own[name] for name in worded)
        return Row(line, label, words, claim_of(label), is_named, has_id, is_odd, is_nameless)


def columns_of_interest(names: Collection[str], numeric: Collection[str]) -> list[str]:
    """All that a profile looks at, however wide the table."""
    numbers, words = [name for name in names if name in numeric], [name for name in names if name not in numeric]
    wanted = {*numbers[: _MOST_LABELS + _AT_EACH_END], *numbers[-_AT_EACH_END:], *words[: 2 * _MOST_LABELS]}
    return [name for name in names if name in wanted]


def texts(column: pa.Array) -> pa.Array:
    return cells.to_text(column).fill_null(arrow.constant(""))


def strings(column: pa.Array) -> pa.Array:
    """As `texts`, without the cost of trimming what is text already."""
    return column if pa.types.is_string(column.type) and not column.null_count else texts(column)


def _holds(column: pa.Array, text: str) -> np.ndarray:
    return arrow.to_numpy(pc.equal(column, arrow.constant(text)))


def _shape(text: str) -> str:
    return re.sub(r"\d+", "0", text)


def _are_codes(column: list[str]) -> bool:
    """Whether digits name the rows: they never repeat, and run on or are long and of one length."""
    digits = [text for text in column if text.isdecimal()]
    if len(set(digits)) < max(len(digits), 3):
        return False
    is_running = np.mean(np.diff(list(map(float, digits))) == 1) > _MOST
    length, alike = Counter(map(len, digits)).most_common(1)[0]
    return bool(is_running) or (length > 3 and alike > _NEARLY_ALL * len(digits) > 8)


def _is_mostly(is_name: list[np.ndarray]) -> np.ndarray:
    """Whether each row has the names of half of these columns, and of two if there are two."""
    return np.sum(is_name, axis=0) >= max(len(is_name) / 2, min(2, len(is_name)))


def _telltales(sample: dict[str, list[str]], numeric: Collection[str]) -> list[str]:
    """The columns that hold their own name in no ordinary row, as a ticked box would."""
    ordinary = np.flatnonzero(~_is_mostly([np.array(column, object) == name for name, column in sample.items()]))
    others = {name: {column[row] for row in ordinary.tolist()} for name, column in sample.items()}
    unused = [name for name in sample if name not in others[name]]
    # A box has one value beside its own name. A name that is a number may be anybody's answer, so it is a last resort.
    words = [name for name in unused if not cells.is_number(name) and (name in numeric or len(others[name] - {""}) > 1)]
    numbers = [name for name in unused if name.isdecimal() and len(others[name]) > _LONGEST_SCALE]
    return words or (numbers if len(numbers) > 1 else [])
