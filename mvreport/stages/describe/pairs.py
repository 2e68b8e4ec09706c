"""How the columns move together: linear and rank correlations."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.components import WEAK
from mvreport.stages.scan import Kept, Scan
from mvreport.stages.weights import weights_of
from mvreport.stats.moments import Moments

STRONG = 0.7  # |r| at which two columns share half their variance
APART, OVERSTATED = 0.2, 0.3  # Pearson's r is this far under Spearman's, or over it, only for a curve or wild rows
LEAST_RANKED, MOST_RANKED = 10, 5000  # rows: ranks of fewer are chance, and more add no precision that is printed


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


def pair_findings(
    columns: list[str], items: set[str], moments: Moments, sample: np.ndarray, lead: bool
) -> Iterator[Finding]:
    """`items` are those of each total, which speaks for them."""
    linear, n = moments.correlation, moments.n
    is_own = ~np.isin(columns, list(items))
    is_pair = np.triu(~np.isnan(linear), 1) & np.outer(is_own, is_own)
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
        yield Finding("describe.strong_pairs", count=strong, pairs=int(is_pair.sum()), threshold=STRONG)
