"""Which variables hold nearly the same information. A category is given by the positions of its levels."""

from collections.abc import Collection, Iterator, Mapping

import numpy as np

_LEAST_ROWS = 20  # among fewer, one column may follow another by chance
_RELATED = 0.3  # two numbers that correlate by less hide little of each other, even if one is a function of the other
_FIRST_ROWS = 200  # on which most pairs already fail to be functions of each other
_PRODUCT_ROWS, _SAME = 400, 0.99999  # a product is tried on so many rows, and must correlate so closely
_SPARE_ROWS = 10  # beyond the variables, without which any of them follows from the rest
_LEAST_PART = 0.04  # in standard deviations of the sum


def groups(values: Mapping[str, np.ndarray], categories: Collection[str], least: float) -> dict[str, tuple[str, ...]]:
    """Each variable that has near-duplicates among the later ones, with those and with theirs that are close."""
    names, found = list(values), dict[str, tuple[str, ...]]()
    if len(names) < 2:
        return found
    is_category, is_left = np.array([name in categories for name in names]), np.ones(len(names), bool)
    x = np.array(list(values.values()))
    is_near = near(x, is_category, least)
    is_linked = is_near[:, ~is_category].astype(float) @ is_near[~is_category] > 0
    is_near |= is_linked & (np.abs(np.corrcoef(x)) > least**2)
    for index, name in enumerate(names):
        if is_left[index]:
            is_left[index] = False
            if len(twins := np.flatnonzero(is_left & is_near[index])):
                found[name], is_left[twins] = tuple(names[twin] for twin in twins), False
    return found


def products(values: Mapping[str, np.ndarray]) -> dict[str, list[str]]:
    """Each variable that is in proportion to the square of another, or to the product of two, with those."""
    names, found = list(values), dict[str, list[str]]()
    if len(names) < 2 or (x := np.array(list(values.values()))).shape[1] < _LEAST_ROWS:
        return found
    x = x[:, :: max(x.shape[1] // _PRODUCT_ROWS, 1)]
    x = x / np.maximum(np.abs(x).max(axis=1, keepdims=True), 1e-300)
    first, second = np.triu_indices(len(x))
    own, made = _standardised(x), _standardised(x[first] * x[second])
    is_product = np.abs(own @ made.T) > _SAME
    for index, pair in np.argwhere(is_product & (is_product.sum(axis=0) == 1)):
        factors, taken = [names[first[pair]], names[second[pair]]], [name for pair in found.values() for name in pair]
        if names[index] not in (*factors, *taken) and found.keys().isdisjoint(factors):
            found.setdefault(names[index], factors)
    return found


def restated(values: Mapping[str, np.ndarray], least: float) -> Iterator[tuple[str, list[str]]]:
    """The variables that several others give with this adjusted R², as a sum or in logarithms, each with those others.

    First comes the one that is best given, since the rest overlap least without it: a total rather than its part.
    """
    names = list(values)
    if len(names) < 3 or (x := np.array(list(values.values()))).shape[1] < len(names) + _SPARE_ROWS:
        return
    for scale in (x, np.array([np.log(own) if own.min() > 0 else own for own in x])):
        z = _standardised(scale)
        correlations = z @ z.T - np.eye(len(z))
        inverse = np.linalg.inv(correlations + (1 + 1e-9) * np.eye(len(z)))
        unexplained = (x.shape[1] - 1) / (x.shape[1] - len(x)) / np.diag(inverse)
        weights = np.eye(len(z)) - inverse / np.diag(inverse)[:, None]
        is_part = np.abs(weights) > np.sqrt(np.maximum(unexplained, _LEAST_PART**2))[:, None] / 2
        is_found = (unexplained < 1 - least) & (is_part.sum(axis=1) > 1) & ((correlations**2).max(axis=1) < least)
        for index in sorted(np.flatnonzero(is_found), key=lambda index: (float(f"{unexplained[index]:.3g}"), -index)):
            yield names[index], [names[part] for part in np.flatnonzero(is_part[index])]


def _standardised(x: np.ndarray) -> np.ndarray:
    centred = x - x.mean(axis=1, keepdims=True)
    return centred / np.maximum(np.linalg.norm(centred, axis=1, keepdims=True), 1e-300)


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
