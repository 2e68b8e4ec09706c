"""Ranks: exact ties, tie-breaks, and ranks within groups."""

from collections.abc import Sequence

import numpy as np

_DOMINATORS_AT_ONCE = 1024
_ROWS_AT_ONCE = 4096


def settle_ties(scores: np.ndarray, spread: float) -> np.ndarray:
    """Scores that differ only by rounding become equal."""
    order = np.argsort(scores)
    starts = np.diff(scores[order], prepend=-np.inf) > 1e-10 * spread
    settled = np.empty_like(scores)
    settled[order] = scores[order][starts][np.cumsum(starts) - 1]
    return settled


def as_decimals(totals: np.ndarray, size: float) -> np.ndarray:
    """Sums of terms up to `size`, as they come out on paper: 0.1 + 0.7 is 0.8, and so reaches a pass mark of 0.8."""
    return np.round(totals, 11 - int(np.floor(np.log10(size or 1)))) + 0.0


def standing(
    scores: np.ndarray, marks: np.ndarray | None, tie_breaks: Sequence[np.ndarray] = ()
) -> tuple[np.ndarray, np.ndarray]:
    """Ranks, shared by those whom no tie-break parts; and for each person, whose score sets their place.

    That is their own, unless `marks` (one subject to a row) are given: then nobody may stand above a person who is at
    least as good in every subject and better in one, and they are placed just below the lowest such person.
    """
    anchors, below = np.arange(len(scores)), np.zeros(len(scores))
    if marks is not None and len(scores):
        # Whoever is at least as good everywhere and better somewhere has the larger sum of ranks.
        steps = np.array([np.unique(subject, return_inverse=True)[1] for subject in marks])
        level = steps.sum(axis=0) + 1
        order = np.lexsort((-level, scores))
        lowest = np.empty(len(order), int)
        lowest[order] = order[_first_dominators(steps.T[order])]
        moved = level[lowest] > level
        anchors, below = np.where(moved, lowest, anchors), np.where(moved, 1 / level, 0)
    # Smaller is better in each key, and a blank loses a tie-break.
    keys = np.array([-scores[anchors], below, *(np.where(np.isnan(key), np.inf, -key) for key in tie_breaks)])
    order = np.lexsort(keys[::-1])
    keys = keys[:, order]
    starts = np.append(True, np.any(keys[:, 1:] != keys[:, :-1], axis=0))[: len(order)]
    ranks = np.empty(len(order), int)
    ranks[order] = np.flatnonzero(starts)[np.cumsum(starts) - 1] + 1
    return ranks, anchors


def _first_dominators(profiles: np.ndarray) -> np.ndarray:
    """For each row, the first row that is at least as large in every column, which may be itself.

    The values are whole numbers from 0. Candidates are taken in batches as bit sets, so that one machine word compares
    64 of them. A row for which an earlier one was found is no candidate, since that one is at least as large.
    """
    found = np.arange(len(profiles))
    waiting, size = found.copy(), profiles.max() + 1
    while len(waiting):
        batch = profiles[waiting[:_DOMINATORS_AT_ONCE]]
        index = np.arange(len(batch))
        bits = np.zeros((len(batch), -(-len(batch) // 64)), np.uint64)
        bits[index, index // 64] = np.uint64(1) << (index % 64).astype(np.uint64)
        orders = np.argsort(-batch.T, axis=1)
        # For each column and each count, the set of that many best candidates.
        best = [np.vstack([np.zeros_like(bits[:1]), np.bitwise_or.accumulate(bits[order])]) for order in orders]
        # For each column and each value, how many candidates reach it.
        reaching = [np.bincount(column, minlength=size)[::-1].cumsum()[::-1] for column in batch.T]
        hit = np.zeros(len(waiting), bool)
        for first in range(0, len(waiting), _ROWS_AT_ONCE):
            rows = waiting[first : first + _ROWS_AT_ONCE]
            candidates = np.full((len(rows), bits.shape[1]), ~np.uint64(0))
            for sets, counts, values in zip(best, reaching, profiles[rows].T, strict=True):
                candidates &= sets.take(counts[values], axis=0)
            hit[first : first + _ROWS_AT_ONCE] = own = candidates.any(axis=1)
            found[rows[own]] = waiting[_lowest_bits(candidates[own])]
        waiting = waiting[~hit]
    return found


def _lowest_bits(sets: np.ndarray) -> np.ndarray:
    word = np.argmax(sets != 0, axis=1)
    value = sets[np.arange(len(sets)), word]
    return word * 64 + np.bitwise_count((value ^ (value - np.uint64(1))) >> np.uint64(1))


def ranks_within(ranks: np.ndarray, groups: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each person's rank in their group, and how many are ranked there. NaN without a rank, or for the group −1."""
    span = len(ranks) + 1  # more than any rank, so that the groups' keys do not overlap
    keys = np.where(groups < 0, np.nan, groups * float(span) + ranks)
    own, first, last = np.sort(keys).searchsorted([keys, groups * float(span), (groups + 1.0) * span])
    return np.where(np.isnan(keys), np.nan, own - first + 1), np.where(np.isnan(keys), np.nan, last - first)
