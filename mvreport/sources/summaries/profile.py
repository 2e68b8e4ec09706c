"""What a table's ordinary rows look like, judged by its first ones, and how a row differs from them in form."""

import re
from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.names import is_identifier
from mvreport.sources import cells
from mvreport.sources.account import LeftOut
from mvreport.sources.source import Batch
from mvreport.sources.summaries.claims import Claim, claim_of

# Every reading takes these columns along, so they are few.
_MOST_LABELS, _MOST_FIGURES = 3, 8
_LONGEST_SCALE = 11  # points, from 0 to 10
_NEARLY_ALL = 0.9  # of the rows: the rest may be summaries that nothing has given away yet
_MOST = 0.6  # of the rows, which leaves room for a subtotal after every two


class Row(NamedTuple):
    """A row's label and form."""

    line: int
    label: str
    words: list[str]  # all its labels
    claim: Claim | None
    in_category: bool  # the label stands in a column whose values repeat
    has_id: bool
    lacks_id: bool  # where the others have one
    is_odd: bool  # it lacks the id or a label that the others have

    @property
    def left_out(self) -> LeftOut:
        return LeftOut(line=self.line, label=self.label)


@dataclass(frozen=True)
class Profile:
    labels: list[str]  # the columns that say who a row is
    figures: list[str]
    ids: list[str]  # the labels that hold a digit in each ordinary row
    filled: list[str]  # the labels that ordinary rows do not leave blank
    categories: dict[str, set[str]]  # the labels whose values repeat → those values
    telltales: list[str]  # columns that hold their own name in no ordinary row, as a ticked box would

    @classmethod
    def of(cls, head: Batch, numeric: Collection[str]) -> Self:
        sample = {name: texts(column).to_pylist() for name, column in head.columns.items()}
        leading = list(takewhile(lambda name: name not in numeric or _numbers_rows(name, sample), sample))
        worded = (name for name in sample if name not in numeric and any(sample[name]))
        labels = list(dict.fromkeys([*leading, *worded]))[:_MOST_LABELS]
        figures = _both_ends([name for name in sample if name in numeric and name not in leading])

        rows = range(len(head.lines))
        plain = [row for row in rows if not any(claim_of(sample[name][row]) for name in labels)] or rows
        values = {name: [sample[name][row] for row in plain if sample[name][row]] for name in labels}
        counts = {name: Counter(values[name]) for name in labels}
        categories = {
            name: {text for text, count in own.items() if count > 1}
            for name, own in counts.items()
            if len(own) < _MOST * own.total()
        }
        numbered = {name: sum(map(_has_digit, values[name])) / len(plain) for name in labels}
        ids = [name for name in labels if numbered[name] >= _MOST and (name not in categories or is_identifier(name))]
        share_needed = {name: _NEARLY_ALL if name in categories else _MOST for name in labels}
        filled = [name for name in labels if len(values[name]) >= share_needed[name] * len(plain)]
        telltales = _telltales({name: sample[name] for name in (*labels, *figures)}, numeric)
        return cls(labels, figures, ids[:1], filled, categories, telltales)

    def odd_rows(self, batch: Batch) -> np.ndarray:
        is_odd = np.zeros(len(batch.lines), bool)
        for name in self.filled:
            if cells.is_numeric((column := batch.columns[name]).type):
                is_odd |= flags(column.is_null())
            else:
                is_odd |= _lacks_digits(strings(column)) if name in self.ids else flags(pc.equal(strings(column), ""))
        return is_odd

    def repeated_headers(self, batch: Batch) -> np.ndarray:
        """The rows that hold the columns' names again, as where files or pages were put together."""
        numbered = [name for name in self.telltales if cells.is_number(name)]
        asked = [name for name in self.telltales if name in numbered or pa.types.is_string(batch.columns[name].type)]
        if not (is_told := np.any([_holds(batch.columns[name], name) for name in asked], axis=0)).any():
            return np.zeros(len(batch.lines), bool)
        is_name = np.array(
            [flags(pc.equal(texts(batch.columns[name]), name)) for name in (*self.labels, *self.figures)]
        )
        return is_told & (is_name.all(axis=0) if numbered else _is_mostly(is_name))

    def describe(self, batch: Batch) -> list[Row]:
        columns = [texts(batch.columns[name]).to_pylist() for name in self.labels]
        rows = zip(batch.lines.tolist(), self.odd_rows(batch).tolist(), *columns, strict=True)
        return [self._row(line, is_odd, dict(zip(self.labels, own, strict=True))) for line, is_odd, *own in rows]

    def _row(self, line: int, is_odd: bool, own: dict[str, str]) -> Row:
        worded = [name for name in self.labels if own[name] and not cells.is_number(own[name])]
        names = [name for name in worded if name in self.filled and name not in (*self.categories, *self.ids)]
        # What follows a row's own name is said about it, as a remark of "full marks" is.
        before_remarks = worded[: worded.index(names[0]) + 1] if names else worded
        column = next(iter([name for name in before_remarks if claim_of(own[name])] or names or worded), "")
        label, has_id = own.get(column, ""), any(_has_digit(own[name]) for name in self.ids)
        if label in self.categories.get(column, ()):  # beside an ordinary value, a blank one is an unanswered question
            is_odd &= any(not own[name] for name in self.filled if name not in self.categories)
        words, lacks_id = [own[name] for name in worded], bool(self.ids) and not has_id
        return Row(line, label, words, claim_of(label), column in self.categories, has_id, lacks_id, is_odd)


def columns_of_interest(names: Collection[str], numeric: Collection[str]) -> list[str]:
    """All that a profile looks at, however wide the table."""
    numbers, words = [name for name in names if name in numeric], [name for name in names if name not in numeric]
    wanted = {*numbers[:_MOST_FIGURES], *numbers[-_MOST_FIGURES:], *words[: _MOST_LABELS + _MOST_FIGURES]}
    return [name for name in names if name in wanted]


def texts(column: pa.Array) -> pa.Array:
    return cells.to_text(column).fill_null("")


def strings(column: pa.Array) -> pa.Array:
    """As `texts`, without the cost of trimming what is text already."""
    return column if pa.types.is_string(column.type) and not column.null_count else texts(column)


def flags(column: pa.Array) -> np.ndarray:
    return column.to_numpy(zero_copy_only=False)


def _holds(column: pa.Array, name: str) -> np.ndarray:
    return flags(
        pc.equal(column, float(name)).fill_null(False)
        if cells.is_numeric(column.type)
        else pc.equal(strings(column), name)
    )


def _both_ends(names: list[str]) -> list[str]:
    return list(dict.fromkeys([*names[: _MOST_FIGURES // 2], *names[-_MOST_FIGURES // 2 :]]))


def _has_digit(text: str) -> bool:
    return re.search(r"\d", text) is not None


def _lacks_digits(column: pa.Array) -> np.ndarray:
    lacks = ~flags(pc.ascii_is_decimal(column))  # which spares most ids the slower search
    lacks[lacks] = ~flags(pc.match_substring_regex(column.filter(lacks), r"\pN"))
    return lacks


def _numbers_rows(name: str, sample: Mapping[str, list[str]]) -> bool:
    """Whether a column of digits names the rows: by its name, or as the first column, running on or in long codes."""
    digits = [text for text in sample[name] if text.isdecimal()]
    if is_identifier(name) or name != next(iter(sample)) or len(digits) < 3 or len(set(digits)) < len(digits):
        return is_identifier(name)
    is_running = np.mean(np.diff(list(map(float, digits))) == 1) > _MOST
    length, alike = Counter(map(len, digits)).most_common(1)[0]
    return bool(is_running) or (length > 3 and alike > _NEARLY_ALL * len(digits) > 8)


def _is_mostly(is_name: np.ndarray) -> np.ndarray:
    """For columns × rows: whether a row has the names of half of the columns, and of two if there are two."""
    return is_name.sum(axis=0) >= max(len(is_name) / 2, min(2, len(is_name)))


def _telltales(sample: Mapping[str, list[str]], numeric: Collection[str]) -> list[str]:
    is_like_header = _is_mostly(np.array([[text == name for text in column] for name, column in sample.items()]))
    others = {name: {column[row] for row in np.flatnonzero(~is_like_header)} for name, column in sample.items()}
    unused = [name for name in sample if name not in others[name]]
    # A box has one value beside its own name. A name that is a number may be anybody's answer, so it is a last resort.
    words = [name for name in unused if not cells.is_number(name) and (name in numeric or len(others[name] - {""}) > 1)]
    numbers = [name for name in unused if name.isdecimal() and len(others[name]) > _LONGEST_SCALE]
    return words or (numbers if len(numbers) > 1 else [])
