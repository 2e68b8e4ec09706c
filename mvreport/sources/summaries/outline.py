"""A block of rows, reduced to the few that may be summaries and the totals of the stretches between them."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.sources import cells
from mvreport.sources.source import SAMPLE_ROWS, Batch
from mvreport.sources.summaries.claims import claims_in
from mvreport.sources.summaries.matches import Numbers, Scale, Totals, is_multiple, sums_in
from mvreport.sources.summaries.profile import Profile, Row, flags, strings

END_ROWS = 8  # so many summaries may stand together at a table's top or foot
_TRIED = 20  # rows of one look. If hardly any of so many sums up its neighbours, that is how this table's data look
_CHANCE_SUMS = 30  # in one block, about so many rows that add up by chance may be kept for a second look


@dataclass(frozen=True)
class Outline:
    first_lines: np.ndarray  # of each stretch. A candidate is a stretch by itself
    sizes: np.ndarray
    totals: Totals
    rows: list[Row]  # the candidates
    values: np.ndarray  # their numbers

    @classmethod
    def of(
        cls, batch: Batch, values: np.ndarray, profile: Profile, scale: Scale, is_first: bool, cuts: np.ndarray
    ) -> "Outline":
        """`cuts` are lines at which a stretch must end."""
        count = len(values)
        sums, reaches = _sums(values, scale)
        is_candidate = _suspects(_looks(batch, values, profile, scale), sums, values, scale)
        is_candidate[: SAMPLE_ROWS if is_first else END_ROWS] = is_candidate[-END_ROWS:] = True
        rows = np.flatnonzero(is_candidate)
        starts = np.setdiff1d(np.concatenate([rows, rows + 1, reaches, batch.lines.searchsorted(cuts)]), [count])
        sizes, totals = np.diff(starts, append=count), Totals.of(values, scale, starts)
        return cls(batch.lines[starts], sizes, totals, profile.describe(batch.take(rows)), values[rows])

    @classmethod
    def joined(cls, blocks: Sequence["Outline"]) -> "Outline":
        return cls(
            np.concatenate([block.first_lines for block in blocks]),
            np.concatenate([block.sizes for block in blocks]),
            Totals(*map(np.concatenate, zip(*(block.totals for block in blocks), strict=True))),
            [row for block in blocks for row in block.rows],
            np.concatenate([block.values for block in blocks]),
        )


def _totals(values: np.ndarray, scale: Scale, near: np.ndarray, far: np.ndarray) -> Totals:
    edges = np.unique(np.concatenate([[0, len(values)], near, far]))
    running = Totals.of(values, scale, edges[:-1]).running(np.ones(len(edges) - 1, bool))
    return running.between(edges.searchsorted(near), edges.searchsorted(far))


def _sums(values: np.ndarray, scale: Scale) -> tuple[np.ndarray, np.ndarray]:
    """The rows that add up those next to them, or may add up rows beyond the block; and where those stretches end."""
    count, found = len(values), [np.empty((4, 0), int)]
    for column in np.flatnonzero(scale.is_amount):
        for rows, near, far in sums_in(values[:, column], scale.unit[column], scale.grain[column]):
            found.append(np.array([rows, near, far, np.full_like(rows, column)]))
    rows, near, far, columns = np.concatenate(found, axis=1)
    digits = np.log10(values[rows, columns] / scale.grain[columns])
    # The digits that agree, in all columns together, are what `Numbers` would count at most.
    _, first, same = np.unique(rows * (count + 1) + far, return_index=True, return_inverse=True)
    rows, near, far = rows[first], near[first], far[first]
    at_most = np.bincount(same, digits) + np.log10(np.abs(far - near).clip(1))
    needed = np.log10(count / _CHANCE_SUMS)
    is_kept, likely = np.isin(far, (0, count)), np.flatnonzero(at_most >= needed)
    if len(likely):
        stretches = _totals(values, scale, near[likely], far[likely])
        is_kept[likely] |= Numbers(values[rows[likely]], scale).against(stretches, ("sum",))["sum"] >= needed
    return rows[is_kept], far[is_kept]


def _looks(batch: Batch, values: np.ndarray, profile: Profile, scale: Scale) -> list[np.ndarray]:
    """For each way to look like a summary, the rows that do: a gap, more decimals than usual, and each claim."""
    # An average is whole in one column now and then, but seldom in two.
    is_finer = np.any(
        [~is_multiple(own, unit) & ~np.isnan(own) for own, unit in zip(values.T[:2], scale.unit, strict=False)], axis=0
    )
    looks = [profile.odd_rows(batch), is_finer]
    for column in (strings(batch.columns[n]) for n in profile.labels if not cells.is_numeric(batch.columns[n].type)):
        labels = defaultdict(list)
        for label, claim in claims_in(column).items():
            labels[claim].append(label)
        looks += [flags(pc.is_in(column, pa.array(alike))) for alike in labels.values()]
    return looks


def _suspects(looks: list[np.ndarray], sums: np.ndarray, values: np.ndarray, scale: Scale) -> np.ndarray:
    """The `sums`, and the rows that look like summaries unless that look proves ordinary in this block."""
    is_marked, is_suspect = np.any(looks, axis=0), np.zeros(len(values), bool)
    is_suspect[sums] = True
    for look in looks:
        rows = np.flatnonzero(look)[: _TRIED + 1]
        if len(rows) <= _TRIED or _sum_up_their_groups(rows, values, scale, look, is_marked):
            is_suspect |= look
    if not np.any(is_suspect & is_marked):
        return is_suspect
    # A group's highest and lowest stand beside its total.
    cluster = np.cumsum(~is_marked)
    return is_suspect | (is_marked & np.isin(cluster, cluster[is_suspect & is_marked]))


def _sum_up_their_groups(rows: np.ndarray, values: np.ndarray, scale: Scale, *looks: np.ndarray) -> bool:
    """Whether these rows are the sums or means of those between them, without the rows of one of these `looks`."""
    end = rows[-1]
    for look in looks:
        groups = _totals(np.where(look[:end, None], np.nan, values[:end]), scale, rows[:-1], rows[1:])
        for summaries in (rows[1:], rows[:-1]):
            found = Numbers(values[summaries], scale).against(groups, ("sum", "mean"))
            if np.mean(np.maximum(found["sum"], found["mean"]) > 0) > 1 / 3:
                return True
    return False
