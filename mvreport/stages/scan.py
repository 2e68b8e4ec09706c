"""One block as a stage's task sees it: its complete rows, their moments, and somewhere to write a row table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.engine import First, Tally
from mvreport.core.message import Person
from mvreport.prepare.blocks import ids
from mvreport.prepare.table import Rows
from mvreport.stats.moments import Moments
from mvreport.store.stored import Example
from mvreport.store.tables import write_part

PLOTTED_ROWS = 500
EXTREME_ROWS = 10
_MOST_SHARED_COLUMNS = 64

Points = dict[str, list[Any]]  # a stored `Sample`: `who`, and each figure of those rows
Fault = tuple[str, str, np.ndarray]  # a reason, a column, and the rows that have it


@dataclass
class Block:
    """What the stages of one pass share."""

    rows: Rows
    index: int
    may_have_gaps: bool = True

    @cached_property
    def gaps(self) -> np.ndarray:
        """Which numeric columns have a missing value here."""
        matrix = self.rows.matrix
        return np.isnan(matrix.min(axis=1, initial=0)) if self.may_have_gaps else np.zeros(len(matrix), bool)

    @cached_property
    def moments(self) -> Moments:
        return Moments.of(self.rows.matrix)

    @cached_property
    def random_key(self) -> np.ndarray:
        """A fixed random number for each row, so that a sample does not depend on how the blocks were cut."""
        return (ids.mix(self.rows.row_numbers) >> np.uint64(11)).astype(float)

    def in_sample(self, share: float) -> np.ndarray:
        """Marks this block's part of a random sample of about this share of all rows."""
        return self.random_key < share * 2.0**53


@dataclass(frozen=True)
class Kept:
    """The rows of a block that a stage can use."""

    index: np.ndarray
    faults: list[Fault]

    def __len__(self) -> int:
        return len(self.index)

    def of(self, values: Any) -> Any:
        if not self.faults:
            return values
        return values.take(self.index, axis=-1) if isinstance(values, np.ndarray) else arrow.take(values, self.index)


@dataclass
class LeftOut(Tally):
    causes: Counter[tuple[str, str]] = field(default_factory=Counter)  # by each row's first reason and column
    columns: Counter[str] = field(default_factory=Counter)  # by every column in which a row has a fault
    examples: First = field(default_factory=First)


@dataclass(frozen=True)
class Sample:
    """A bounded set of rows to draw and to name: a random part, and those at the ends of some columns."""

    columns: dict[str, np.ndarray]
    ends: tuple[tuple[str, int], ...]  # (column, 1 for its largest or −1 for its smallest)
    is_anonymous: bool = False

    def chosen(self) -> np.ndarray:
        ends = [_largest(self.columns[name], EXTREME_ROWS, sign) for name, sign in self.ends]
        return np.unique(np.concatenate([self.random, *ends]))

    def __add__(self, other: "Sample") -> "Sample":
        columns = {key: np.append(values, other.columns[key]) for key, values in self.columns.items()}
        both = replace(self, columns=columns)
        return both.only(both.chosen())

    def only(self, rows: np.ndarray) -> "Sample":
        """These rows, and by pseudonym where the input's order would give people away."""
        rows = rows[np.argsort(self.columns["who"][rows])] if self.is_anonymous else rows
        return replace(self, columns={key: values[rows] for key, values in self.columns.items()})

    def top(self, values: np.ndarray, count: int) -> list[int]:
        """The rows with the largest values; equals go by name, never by their order."""
        known = np.flatnonzero(~np.isnan(values))
        scale = np.abs(values[known]).max(initial=0) or 1
        keys = -np.round(values[known] / scale, 10)
        may_be = ~(keys > np.sort(keys)[:count].max(initial=-np.inf))  # names are slow to sort
        return known[may_be][np.lexsort((self.columns["who"][known[may_be]], keys[may_be]))][:count].tolist()

    @property
    def random(self) -> np.ndarray:
        return _largest(self.columns["random_key"], PLOTTED_ROWS)

    def who(self, rows: Sequence[int]) -> list[Person]:
        return [Person(self.columns["who"][row]) for row in rows]

    def shown(self) -> Points:
        return {key: values.tolist() for key, values in self.columns.items() if key != "random_key"}


def _largest(values: np.ndarray, count: int, sign: int = 1) -> np.ndarray:
    """Positions of the largest values, or with a sign of −1 the smallest. Among equals, the earlier rows."""
    # What a thinned-out copy reaches, the whole must reach too. That leaves few values to sort.
    thinned = values[:: max(1, int(np.sqrt(len(values) / count) / 3))] * -sign
    limit = -sign * np.partition(thinned, count - 1)[count - 1] if len(thinned) >= count else np.nan
    rows = np.flatnonzero(~np.isnan(values) if np.isnan(limit) else values >= limit if sign > 0 else values <= limit)
    return rows[np.argsort(values[rows] * -sign, kind="stable")[:count]]


@dataclass
class Scan:
    block: Block
    folder: Path  # the stage's
    rows: Rows = field(init=False)

    def __post_init__(self) -> None:
        self.rows = self.block.rows

    def complete(self, numbers: list[str], faults: Sequence[Fault] = ()) -> Kept:
        """The rows with a value in each of these columns and none of the other faults."""
        numeric, gaps = self.rows.schema.numeric, self.block.gaps
        found = [("missing", c, np.isnan(self.rows.matrix[numeric[c]])) for c in numbers if gaps[numeric[c]]]
        found += [fault for fault in faults if fault[2].any()]
        bad = np.zeros(len(self.rows), bool)
        for _, _, rows in found:
            bad |= rows
        return Kept(np.flatnonzero(~bad), found)

    def moments(self, columns: list[str], kept: Kept) -> Moments:
        numeric = self.rows.schema.numeric
        if kept.faults or len(numeric) > _MOST_SHARED_COLUMNS or self.block.gaps.any():
            return Moments.of(kept.of(self.rows.numbers(columns)))
        return self.block.moments.select([numeric[name] for name in columns])

    def write(self, name: str, kept: Kept, columns: Mapping[str, Any]) -> None:
        self._write(name, kept.of(self.rows.ids), columns)

    def _write(self, name: str, row_ids: pa.Array, columns: Mapping[str, Any]) -> None:
        table = row_table(self.rows.schema.id_name, row_ids, columns)
        write_part(self.folder, name, self.block.index, table, is_full=True)

    def report_left_out(self, kept: Kept) -> LeftOut:
        """List the other rows, each with the first of its faults."""
        if not kept.faults:
            return LeftOut()
        cause = np.full(len(self.rows), -1)
        for position, (_, _, rows) in reversed(list(enumerate(kept.faults))):
            cause[rows] = position
        rows = np.flatnonzero(cause >= 0)
        reasons = arrow.take(arrow.texts(reason for reason, _, _ in kept.faults), cause[rows])
        columns = arrow.take(arrow.texts(column for _, column, _ in kept.faults), cause[rows])
        lines = {} if self.rows.schema.anonymous else {"line": arrow.take(self.rows.field("line"), rows)}
        self._write("left_out", arrow.take(self.rows.ids, rows), {"reason": reasons, "column": columns} | lines)
        first = rows[: 0 if self.rows.schema.anonymous else First.SIZE]  # being first tells who they are
        examples = zip(self.rows.who(first).to_pylist(), cause[first].tolist(), strict=True)
        counts = np.bincount(cause[rows]).tolist()
        return LeftOut(
            Counter({kept.faults[i][:2]: count for i, count in enumerate(counts) if count}),
            Counter({column: int(rows.sum()) for _, column, rows in kept.faults}),
            First(Example(who=who, reason=kept.faults[i][0], column=kept.faults[i][1]) for who, i in examples),
        )

    def sample(self, kept: Kept, columns: dict[str, np.ndarray], high: list[str], low: list[str]) -> Sample:
        ends = (*((name, 1) for name in high), *((name, -1) for name in low))
        columns = columns | {"random_key": kept.of(self.block.random_key)}
        rows = Sample(columns, ends).chosen()
        who = np.array(self.rows.who(kept.index[rows]).to_pylist(), object)
        drawn = {key: values[rows] for key, values in columns.items()} | {"who": who}
        return Sample(drawn, ends, self.rows.schema.anonymous).only(np.arange(len(rows)))


def row_table(id_name: str, row_ids: pa.Array, columns: Mapping[str, Any]) -> pa.Table:
    """The id keeps its own name, unless one of the fixed columns has it."""
    return arrow.table({f"{id_name} (id)" if id_name in columns else id_name: row_ids, **columns})


def records_of(points: Points) -> list[dict[str, Any]]:
    return [dict(zip(points, row, strict=True)) for row in zip(*points.values(), strict=True)]
