"""Each variable's share of the explained variation, averaged over the orders in which the variables could enter."""

import math
from collections.abc import Sequence
from itertools import permutations

import numpy as np

_WORK = 3e7  # orders × features³, which takes a few hundredths of a second
_FEWEST_ORDERS, _MOST_ORDERS = 8, 240
_MULTIPLIER = 2654435761  # of Knuth's multiplicative hash


def explained(factor: np.ndarray, features: Sequence[int]) -> float:
    """R² of these columns of a factor of the moments, whose last is the outcome. They may depend on each other."""
    x, y = factor[:, list(features)], factor[:, -1]
    x = x / np.maximum(np.linalg.norm(x, axis=0), 1e-300)
    predicted = x @ np.linalg.lstsq(x, y, rcond=1e-10)[0]
    return float(predicted @ predicted / (y @ y))


def by_entry(factor: np.ndarray, variables: Sequence[Sequence[int]]) -> np.ndarray:
    """The shares of Lindeman, Merenda and Gold, which sum to 1.

    `variables` lists those that each feature is made of, counted from 0. It enters with the last of them.
    """
    k, count = len(variables), 1 + max(map(max, variables))
    turns = _turns(count, int(np.clip(_WORK / k**3, _FEWEST_ORDERS, _MOST_ORDERS)))
    widest = max(map(len, variables))
    made_of = np.array([[*own, *[own[0]] * (widest - len(own))] for own in variables])
    owners = made_of[np.arange(k), turns[:, made_of].argmax(axis=2)]
    orders = np.argsort(turns[:, made_of].max(axis=2), axis=1, kind="stable")
    scaled = (factor / np.linalg.norm(factor, axis=0)).T
    columns = np.column_stack([orders, np.full(len(orders), k)])
    gains = np.asarray(np.linalg.qr(scaled[columns].transpose(0, 2, 1), mode="r"))[:, :k, k] ** 2
    total = np.bincount(np.take_along_axis(owners, orders, axis=1).ravel(), gains.ravel(), count)
    return total / total.sum() if total.sum() > 1e-20 else np.full(count, 1 / count)


def _turns(count: int, orders: int) -> np.ndarray:
    """Each variable's turn in each order: all orders if they are few, and else fixed ones, each also reversed."""
    if count < 7 and math.factorial(count) <= 3 * orders:
        return np.array(list(permutations(range(count))))
    # A hash, since a random generator's stream may change with NumPy's release.
    keys = np.arange(1, orders // 2 * count + 1, dtype=np.uint32)
    for _ in range(3):
        keys = (keys ^ (keys >> 15)) * np.uint32(_MULTIPLIER)
    turns = np.argsort(keys.reshape(-1, count), axis=1)
    return np.vstack([turns, count - 1 - turns])
