"""Who is really ahead: ranks, and the measurement-error rule behind clear, borderline and out."""

from dataclasses import dataclass

import numpy as np
from scipy import special

from mvreport.stats.simulate import SEED

WEIGHT_CHANGE = 0.2
_DOMINATORS_AT_ONCE = 2048


@dataclass(frozen=True)
class Noise:
    variance: float  # of the error in a role's score
    df: float
    reliability: float

    def probability(self, lead: np.ndarray | float) -> np.ndarray:
        """That someone who leads by this much is truly above the other."""
        chance = special.stdtr(self.df, np.sqrt(self.reliability / (2 * self.variance)) * lead)
        return np.clip(chance, 1e-9, 1 - 1e-9)  # no exam proves anything, and no report should print 100%

    def margin(self, confidence: float) -> float:
        """The lead that reaches this probability."""
        if not self.reliability:
            return np.inf
        return float(special.stdtrit(self.df, confidence) * np.sqrt(2 * self.variance / self.reliability))


def noise(
    eigenvalues: np.ndarray, n: int, weights: np.ndarray, variance: float, component: int, errors: np.ndarray | None
) -> Noise | None:
    """`component` counts from 1, and is 0 for declared weights. `errors` are declared, on the scoring scale."""
    p = len(weights)
    if errors is not None:
        error, df = float(np.sum((weights * errors) ** 2)), np.inf
    else:
        k = max(2, component, int(np.sum(eigenvalues > eigenvalues.sum() / p * (1 + 1e-12))))
        if k > min(n - 2, p - 1):
            return None
        df = (n - 1 - k) * (p - k)
        error = float(weights @ weights * (n - 1) * eigenvalues[k:].sum() / df)
    if error <= 1e-12 * variance:
        return None
    # A fitted component has soaked up more than its share of the error.
    inflation = (np.sqrt(n - component) + np.sqrt(p - component + 1)) ** 2 / (n - 1) if component else 1
    return Noise(error, df, max(0.0, 1 - inflation * error / variance))


def settle_ties(scores: np.ndarray, spread: float) -> np.ndarray:
    """Scores that differ only by rounding become equal."""
    order = np.argsort(scores)
    starts = np.diff(scores[order], prepend=-np.inf) > 1e-10 * spread
    settled = np.empty_like(scores)
    settled[order] = scores[order][starts][np.cumsum(starts) - 1]
    return settled


def standing(scores: np.ndarray, marks: np.ndarray | None) -> tuple[np.ndarray, np.ndarray]:
    """Ranks, shared by equals; and for each person, whose score sets their place.

    That is their own, unless `marks` (one subject to a row) are given: then nobody may stand above a person who is at
    least as good in every subject and better in one, and they are placed just below the lowest such person.
    """
    anchors, below = np.arange(len(scores)), np.zeros(len(scores))
    if marks is not None and len(scores):
        # Whoever is at least as good everywhere and better somewhere has the larger sum of ranks.
        level = np.sum([np.unique(subject, return_inverse=True)[1] for subject in marks], axis=0) + 1
        order = np.lexsort((-level, scores))
        lowest = np.empty(len(order), int)
        lowest[order] = order[_first_dominators(marks.T[order])]
        moved = level[lowest] > level
        anchors, below = np.where(moved, lowest, anchors), np.where(moved, 1 / level, 0)
    order = np.lexsort((below, -scores[anchors]))
    keys = np.array([scores[anchors], below])[:, order]
    starts = np.append(True, np.any(keys[:, 1:] != keys[:, :-1], axis=0))[: len(order)]
    ranks = np.empty(len(order), int)
    ranks[order] = np.flatnonzero(starts)[np.cumsum(starts) - 1] + 1
    return ranks, anchors


def _first_dominators(profiles: np.ndarray) -> np.ndarray:
    """For each row, the first row that is at least as large in every column, which may be itself.

    Candidates are taken in batches as bit sets, so that one machine word compares 64 of them.
    """
    found = np.arange(len(profiles))
    waiting = found.copy()
    for start in range(0, len(profiles), _DOMINATORS_AT_ONCE):
        batch = profiles[start : start + _DOMINATORS_AT_ONCE]
        index = np.arange(len(batch))
        bits = np.zeros((len(batch), -(-len(batch) // 64)), np.uint64)
        bits[index, index // 64] = np.uint64(1) << (index % 64).astype(np.uint64)
        candidates = np.full((len(waiting), bits.shape[1]), ~np.uint64(0))
        for column in range(profiles.shape[1]):
            order = np.argsort(-batch[:, column])
            best = np.vstack([np.zeros_like(bits[:1]), np.bitwise_or.accumulate(bits[order])])
            candidates &= best[np.searchsorted(-batch[order, column], -profiles[waiting, column], "right")]
        hit = candidates.any(axis=1)
        word = np.argmax(candidates[hit] != 0, axis=1)
        value = candidates[hit, word]
        found[waiting[hit]] = start + word * 64 + np.bitwise_count((value ^ (value - np.uint64(1))) >> np.uint64(1))
        waiting = waiting[~hit]
    return found


def judge(
    scores: np.ndarray, ranks: np.ndarray, seats: int, error: Noise | None, confidence: float
) -> tuple[np.ndarray, np.ndarray]:
    """Each person's status, and the probability that they are truly above their nearest rival across the cut."""
    status, probability = np.full(len(scores), "borderline", object), np.full(len(scores), np.nan)
    if error is None:
        return status, probability
    if len(scores) <= seats:
        return np.full(len(scores), "clear", object), probability
    first_out, last_in = np.partition(scores, (-seats - 1, -seats))[[-seats - 1, -seats]]
    inside = ranks <= seats
    probability = error.probability(scores - np.where(inside, first_out, last_in))
    status[inside & (probability >= confidence)] = "clear"
    status[~inside & (probability <= 1 - confidence)] = "out"
    return status, probability


def seat_changes(marks: np.ndarray, weights: np.ndarray, seats: int, draws: int = 200) -> np.ndarray:
    """How many of the seats go to someone else, in each seeded draw of weights within ±20% of the given ones."""
    scores = np.dot(weights, marks)
    reach = WEIGHT_CHANGE * np.dot(np.abs(weights), np.abs(marks))
    contenders = scores + reach >= np.partition(scores - reach, -seats)[-seats]
    marks, inside = marks[:, contenders], scores[contenders] >= np.partition(scores, -seats)[-seats] - 1e-9
    factors = np.random.default_rng(SEED).uniform(1 - WEIGHT_CHANGE, 1 + WEIGHT_CHANGE, (draws, len(weights)))
    changed = (np.dot(weights * factor, marks) for factor in factors)
    return np.array([np.sum(~inside & (new >= np.partition(new, -seats)[-seats])) for new in changed])


def cronbach_alpha(covariance: np.ndarray) -> float:
    p, total = len(covariance), covariance.sum()
    return float(p / (p - 1) * (1 - np.trace(covariance) / total)) if p > 1 and total > 0 else np.nan
