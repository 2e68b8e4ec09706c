"""The rows at a table's top and foot that differ from the rest in label, form or numbers.

Summaries mostly stand there, so there even a row with an ordinary label is looked at.
"""

from collections.abc import Collection
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.sources.source import Batch
from mvreport.sources.summaries.matching import as_mask, as_text
from mvreport.sources.summaries.runs import Usual, steps
from mvreport.sources.summaries.sieve import Sieve, Suspect

_MOST_ROWS = 12  # at one end
_MOST_ROWS_UNDER_A_SUMMARY = 4  # that do not stand out themselves: a median, a target
_ROWS_THAT_SHOW_AN_ORDER = 7


class End(NamedTuple):
    lines: frozenset[int] = frozenset()
    extreme: frozenset[int] = frozenset()  # those whose numbers are like nobody's: full marks, or weights

    def __or__(self, other: "End") -> "End":
        return End(self.lines | other.lines, self.extreme | other.extreme)


def odd_end(sieve: Sieve, batch: Batch, values: np.ndarray, on_top: bool, is_whole_table: bool) -> End:
    """`values` are the figures of the `batch`, which holds the table's first or last rows."""
    inward = np.arange(len(batch.lines))[:: 1 if on_top else -1]
    is_ordinary = ~sieve.suspects(batch)
    rows = sieve.describe(batch, inward[: min(_MOST_ROWS, len(inward) - 1)])
    count, extreme = 0, set()
    for depth, row in enumerate(rows):
        is_next = depth == count
        if not is_next and (on_top or depth > count + _MOST_ROWS_UNDER_A_SUMMARY):
            break
        further = inward[depth + 1 :]
        numbers = _Beside.of(values[inward[depth]], values[further[is_ordinary[further]]])
        if is_next and (numbers.is_extreme(on_top) or _alone_in_percent(sieve, batch, inward[depth])):
            extreme.add(row.line)
        is_odd = not is_ordinary[inward[depth]] or _has_odd_labels(row, sieve.cleared) or row.line in extreme
        if numbers.is_computed() or (is_next and (is_odd or numbers.may_be_a_statistic(is_whole_table))):
            count = depth + 1
    return End(frozenset(row.line for row in rows[:count]), frozenset(extreme))


def _alone_in_percent(sieve: Sieve, batch: Batch, row: int) -> bool:
    """Weights such as 30%, 30% and 40%, over columns of plain marks."""
    texts = (batch.columns[name] for name in sieve.figures if pa.types.is_string(batch.columns[name].type))
    with_sign = [np.flatnonzero(as_mask(pc.match_substring_regex(as_text(text), "[%％]"))) for text in texts]
    return sum(rows.tolist() == [row] for rows in with_sign) > max(1, len(sieve.figures) / 2)


def _has_odd_labels(row: Suspect, cleared: Collection[str]) -> bool:
    return bool(row.term and row.label not in cleared) or (row.has_gap and row.ground != "blank")


class _Beside(NamedTuple):
    """One row's numbers beside those of the rows further in, the nearest first."""

    row: np.ndarray
    others: np.ndarray
    low: np.ndarray
    high: np.ndarray

    @classmethod
    def of(cls, row: np.ndarray, others: np.ndarray) -> "_Beside":
        filled = ~np.isnan(row) & (np.sum(~np.isnan(others), axis=0) > 1)
        others = others[:, filled]
        return cls(
            row[filled], others, np.nanmin(others, axis=0, initial=np.inf), np.nanmax(others, axis=0, initial=-np.inf)
        )

    def is_computed(self) -> bool:
        """It is as large as the others together, or has more decimals than any of them."""
        row, others, low, high = self
        is_sum = (low >= 0) & (row > high) & (row >= 0.98 * np.nansum(others, axis=0))
        return bool(np.any(is_sum) or np.any(steps(row) < Usual.of(others).step))

    def may_be_a_statistic(self, is_whole_table: bool) -> bool:
        row, others, low, high = self
        if not len(row):
            return False
        is_sum_of_signed = np.all(((row > high) | (row < low)) & (low < 0))
        is_half_sum = np.all((row > high) & (row >= 0.49 * np.nansum(others, axis=0)))
        is_large = is_half_sum or np.sum(row > 2 * np.abs(high)) > len(row) / 2
        slack = 0.2 * np.nanstd(others, axis=0) + 0.5 * steps(row) * is_whole_table
        is_mean = len(row) > 2 and np.all(np.abs(row - np.nanmean(others, axis=0)) <= slack)
        is_bound = len(row) > 2 and row.any() and (np.all(row >= high) or np.all(row <= low))
        return bool(is_sum_of_signed or is_large or is_mean or (is_bound and not self._ends_an_order()))

    def is_extreme(self, on_top: bool) -> bool:
        if len(self.row) < 2 or len(self.others) < 4:
            return False
        return (self._is_full_marks(on_top) or self._is_weights()) and not self._ends_an_order()

    def _is_full_marks(self, on_top: bool) -> bool:
        """Round numbers within everybody's reach, which nobody passes and hardly anybody equals."""
        row, others, _, high = self
        is_same = np.all(row == row[0]) and row[0] % 1 == 0
        is_round = np.all((row % 5 == 0) | ((row % 2 == 0) & (row > high) & (len(row) > 2)))
        is_rare = np.sum(np.all(others == row, axis=1)) <= max(1, 0.01 * len(others))
        is_ceiling = np.all(row >= high) and high.sum() >= 0.5 * row.sum()
        is_scale = row.max() < 10  # on which anybody may give the top answer throughout
        return bool((is_same or (is_round and on_top)) and is_ceiling and is_rare and not is_scale)

    def _is_weights(self) -> bool:
        """Small numbers, far below everybody's."""
        three_below = np.nanmean(self.others, axis=0) - 3 * np.nanstd(self.others, axis=0)
        return bool(np.all((self.row > 0) & (self.row < np.minimum(three_below, self.low / 4))))

    def _ends_an_order(self) -> bool:
        """Whether the table is sorted, by a column or by the total, so that its best or worst row belongs here."""
        nearest = np.nan_to_num(np.vstack([self.row, self.others[:_ROWS_THAT_SHOW_AN_ORDER]]))
        changes = np.diff(np.column_stack([nearest, nearest.sum(axis=1)]), axis=0)
        is_sorted = (np.all(changes >= 0, axis=0) | np.all(changes <= 0, axis=0)) & np.any(changes[1:], axis=0)
        is_near = abs(changes[0, -1]) <= 1.5 * np.nansum(self.others, axis=1).std()
        return bool(is_sorted.any() and is_near)
