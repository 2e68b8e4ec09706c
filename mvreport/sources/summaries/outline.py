"""Rows, reduced to the few that may be summaries and the totals of the stretches between them."""

from typing import NamedTuple

import numpy as np

from mvreport.sources import cells
from mvreport.sources.source import Batch
from mvreport.sources.summaries.claims import claiming_rows
from mvreport.sources.summaries.matches import Scale, totals
from mvreport.sources.summaries.profile import Profile, Row, strings

END_ROWS = 8  # so many summaries may stand together at a table's top or foot
_TRIED = 20  # rows of one look. If hardly any of so many sums up its neighbours, that is how this table's data look


class Outline(NamedTuple):
    rows: list[Row]  # the candidates
    values: np.ndarray  # their numbers
    lines: np.ndarray  # the first of each stretch. A candidate is a stretch by itself
    sizes: np.ndarray
    totals: np.ndarray


def outline(batch: Batch, values: np.ndarray, profile: Profile, scale: Scale, head: int, cuts: np.ndarray) -> Outline:
    """Every row up to the line `head` is a candidate. A stretch ends at each line of `cuts`."""
    count, is_candidate = len(values), batch.lines <= head
    is_candidate[:END_ROWS] = is_candidate[-END_ROWS:] = True
    worded = [strings(batch.columns[name]) for name in profile.labels if not cells.is_numeric(batch.columns[name].type)]
    for look in (profile.odd_rows(batch), *(look for column in worded for look in claiming_rows(column))):
        tried = np.flatnonzero(look)[: _TRIED + 1]
        is_candidate[look if len(tried) <= _TRIED or _close_their_groups(tried, values, scale) else tried] = True

    needed = np.log10(count / _TRIED)  # which keeps about so many sums by chance
    rows, far = scale.sums(values, values, least=max(needed - 1, 0))
    found = scale.against_totals(values[rows], _between(values, rows + (far > rows), far))["sum"]
    is_kept = (found >= needed) | (far % count == 0)
    is_candidate[rows[is_kept]] = True

    rows = np.flatnonzero(is_candidate)
    beside = np.add.outer(rows, range(-2, 4)).ravel()  # a sum is first held against the two rows next to it
    starts = np.unique(np.concatenate([beside, far[is_kept], batch.lines.searchsorted(cuts)]).clip(0, count - 1))
    described, sizes = profile.describe(batch.take(rows)), np.diff(starts, append=count)
    return Outline(described, values[rows], batch.lines[starts], sizes, totals(values, starts))


def joined(blocks: list[Outline]) -> Outline:
    rows, values, lines, sizes, own = zip(*sorted(blocks, key=lambda block: block.lines[0]), strict=True)
    return Outline(
        [row for some in rows for row in some], np.vstack(values), np.hstack(lines), np.hstack(sizes), np.hstack(own)
    )


def _between(values: np.ndarray, near: np.ndarray, far: np.ndarray) -> np.ndarray:
    edges = np.unique(np.concatenate([near, far, [0]]))
    running = np.cumulative_sum(totals(values[: edges[-1]], edges[:-1]), axis=1, include_initial=True)
    return running[:, edges.searchsorted(np.maximum(near, far))] - running[:, edges.searchsorted(np.minimum(near, far))]


def _close_their_groups(rows: np.ndarray, values: np.ndarray, scale: Scale) -> bool:
    groups = _between(values, rows[:-1] + 1, rows[1:])
    found = [own for ends in (rows[1:], rows[:-1]) for own in scale.against_totals(values[ends], groups).values()]
    return bool(np.max(np.mean(np.array(found) > 0, axis=1)) > 1 / 3)
