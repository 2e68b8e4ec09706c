"""How the columns move together: linear and rank correlations, and the agreement of a scale's items."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.components import KEYED, WEAK, keying
from mvreport.stages.scan import Kept, Scan
from mvreport.stages.weights import weights_of
from mvreport.stats.moments import Moments
from mvreport.stats.reliability import cronbach_alpha

STRONG = 0.7  # |r| at which two columns share half their variance
APART, OVERSTATED = 0.2, 0.3  # Pearson's r is this far under Spearman's, or over it, only for a curve or wild rows
LEAST_RANKED, MOST_RANKED = 10, 5000  # rows: ranks of fewer are chance, and more add no precision that is printed
GOOD_ALPHA = 0.7  # the customary least for a scale


class Scale(NamedTuple):
    """A column that averages items."""

    alpha: float
    backward: list[str]  # items that run against the others
    alpha_reversed: float  # with those turned round


def drawn(columns: list[str], kept: Kept, rows: int, scan: Scan) -> list[np.ndarray]:
    """This block's part of a bounded random sample of the complete rows: their values, and then their weights."""
    chosen = kept.index[kept.of(scan.block.in_sample(MOST_RANKED / rows))]
    values = scan.rows.matrix[np.ix_([scan.rows.schema.numeric[name] for name in columns], chosen)]
    weights = weights_of(scan, chosen)
    return [np.vstack([values, np.ones(len(chosen)) if weights is None else weights])]


def _spearman(values: np.ndarray, weights: np.ndarray) -> np.ndarray:
    def ranks(column: np.ndarray) -> np.ndarray:
        inverse = np.unique(column, return_inverse=True)[1]
        ties = np.bincount(inverse, weights)
        return (np.cumsum(ties) - ties / 2)[inverse]

    return Moments.of(np.array(list(map(ranks, values))), weights).correlation


def pair_findings(columns: list[str], moments: Moments, sample: np.ndarray, lead: bool) -> Iterator[Finding]:
    linear, n = moments.correlation, moments.n
    is_pair = np.triu(~np.isnan(linear), 1)
    if n < 3 or not is_pair.any():
        return
    ranked = _spearman(sample[:-1], sample[-1]) if sample.shape[1] >= LEAST_RANKED else linear
    ranked = np.where(np.isnan(ranked), linear, ranked)
    limits = {"weak": WEAK, "strong": STRONG, "apart": APART, "most": MOST_RANKED, "n": n}

    def top(strength: np.ndarray) -> tuple[int, int]:
        return divmod(int(np.argmax(np.where(is_pair, np.round(strength, 10), -np.inf))), len(columns))

    def about(pair: tuple[int, int]) -> dict[str, object]:
        return {"a": columns[pair[0]], "b": columns[pair[1]], "r": linear[pair], "rho": ranked[pair], **limits}

    # How much Pearson's correlation falls short of a strong one by rank.
    shortfall = np.where(np.abs(ranked) >= STRONG, np.abs(ranked) - linear * np.sign(ranked), -1)
    understated, closest = top(shortfall), top(np.abs(linear))
    if is_understated := shortfall[understated] >= APART:
        key = "describe.rank_up" if ranked[understated] > 0 else "describe.rank_down"
        yield Finding(key, "note", lead=lead, **about(understated))
    r = linear[closest]
    if abs(r) >= WEAK and abs(r) - ranked[closest] * np.sign(r) >= OVERSTATED:
        yield Finding("describe.rank_low", "note", lead=lead, gap=OVERSTATED, **about(closest))
    elif not is_understated or (abs(r) >= STRONG and closest != understated):
        key = "weak" if abs(r) < WEAK else "together" if r > 0 else "opposite"
        yield Finding(f"describe.{key}", lead=lead, **about(closest))
    if (strong := int(np.sum(is_pair & (np.round(np.abs(linear), 10) >= STRONG)))) > 1:
        yield Finding(
            "describe.strong_pairs", count=strong, pairs=len(columns) * (len(columns) - 1) // 2, threshold=STRONG
        )


def scale_of(items: list[str], moments: Moments) -> Scale:
    """Finds the reversed items by their first component, since several would hide each other in a plain sum."""
    values, vectors = np.linalg.eigh(np.nan_to_num(moments.correlation))
    # Among unrelated items, chance alone makes a first component, and turns some of them round.
    is_shared = values[-1] > (1 + np.sqrt(len(items) / moments.effective_n)) ** 2
    turn = keying(vectors[:, -1] * np.sqrt(values[-1])) if is_shared else np.ones(len(items))
    backward = [name for name, sign in zip(items, turn, strict=True) if sign < 0]
    return Scale(
        cronbach_alpha(moments.covariance), backward, cronbach_alpha(moments.covariance * np.outer(turn, turn))
    )


def scale_finding(column: str, items: list[str], scale: Scale) -> Finding:
    values = {"column": column, "items": len(items), "alpha": scale.alpha, "threshold": GOOD_ALPHA, "keyed": KEYED}
    if scale.backward:
        return Finding(
            "describe.backward", "warning", lead=True, names=scale.backward, better=scale.alpha_reversed, **values
        )
    is_good = round(scale.alpha, 2) >= GOOD_ALPHA
    return Finding("describe.scale" if is_good else "describe.scale_loose", "info" if is_good else "note", **values)
