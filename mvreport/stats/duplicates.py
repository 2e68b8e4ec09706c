"""Which variables hold nearly the same information. A category is given by the positions of its levels."""

import numpy as np

_LEAST_ROWS = 20  # among fewer, one column may follow another by chance
_RELATED = 0.3  # two numbers that correlate by less hide little of each other, even if one is a function of the other
_FIRST_ROWS = 200  # on which most pairs already fail to be functions of each other


def near(values: np.ndarray, is_category: np.ndarray, correlation: float) -> np.ndarray:
    """For each pair, whether they correlate by more than this, or one determines the other."""
    is_ordered = ~is_category | (np.ptp(values, axis=1) == 1)  # two levels correlate as noughts and ones do
    sizes = np.where(np.outer(is_ordered, is_ordered), np.abs(np.corrcoef(values)), np.nan)
    found, is_worth_a_try = sizes > correlation, ~(sizes < _RELATED) & ~np.eye(len(values), dtype=bool)
    if values.shape[1] < _LEAST_ROWS:
        return found
    follows = np.array([_functions_of(index, own, values, is_category) for index, own in enumerate(is_worth_a_try)])
    return found | follows | follows.T


def _functions_of(index: int, among: np.ndarray, values: np.ndarray, is_category: np.ndarray) -> np.ndarray:
    """Which variables this one determines: a category its dummies, or a number its logarithm or its bands."""

    def follow(which: np.ndarray, rows: slice) -> np.ndarray:
        order = np.argsort(values[index, rows], kind="stable")
        steps, is_tied = np.diff(values[which, rows][:, order]), np.diff(values[index, rows][order]) == 0
        is_fixed = ~steps[:, is_tied].any(axis=1)
        if is_category[index]:
            return is_fixed & (2 * is_tied.sum() >= len(order))  # levels of one row each determine anything
        is_banded = is_category[which] & (np.count_nonzero(steps, axis=1) <= np.ptp(values[which], axis=1))
        return is_fixed & (is_banded | (steps >= 0).all(axis=1) | (steps <= 0).all(axis=1))

    found = among.copy()
    found[found] = follow(found, slice(_FIRST_ROWS))
    if found.any():
        # A flag on a few rows lies at the end of some column by chance.
        is_varied = np.minimum(
            *((end(values[found], axis=1) != values[found].T).sum(axis=0) for end in (np.min, np.max))
        )
        found[found] = follow(found, slice(None)) & (is_varied >= 5)
    return found
