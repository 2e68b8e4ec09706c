"""Fits mark = applicant + rater, so that nobody gains or loses by who happened to mark them.

Harshness is judged only from marks that different raters gave to the same person, so a panel that saw strong applicants
is not taken for a lenient one. It is shrunk towards zero, the more so the fewer people a rater saw and the less the
raters differ. The variances that decide this come from Henderson's method III.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components


@dataclass(frozen=True)
class Fit:
    adjusted: np.ndarray  # for each applicant; NaN without a mark
    plain: np.ndarray
    harshness: np.ndarray  # for each rater: how far below the others in their panel they mark the same person
    counts: np.ndarray  # of the applicants whom each rater marked
    means: np.ndarray  # of each rater's own marks
    panel: np.ndarray  # for each rater. Two panels share no applicant
    reliability: float | None  # of an adjusted mark; None where too few people were marked twice


def fit(applicant: np.ndarray, rater: np.ndarray, marks: np.ndarray, applicants: int, raters: int) -> Fit:
    """`applicant` and `rater` number the people of each mark from 0. A rater's marks of one person count as one."""
    given = ~np.isnan(marks)
    pairs, index = np.unique(applicant[given].astype(np.int64) * raters + rater[given], return_inverse=True)
    marks, (applicant, rater) = np.bincount(index, marks[given]) / np.bincount(index), np.divmod(pairs, raters)
    seen_by, saw = np.bincount(applicant, minlength=applicants), np.bincount(rater, minlength=raters)
    share = np.divide(1, seen_by, out=np.zeros(applicants), where=seen_by > 0)
    plain = np.bincount(applicant, marks, applicants) * share

    # With the applicants eliminated, the raters' effects solve information @ effects = totals.
    layout, shape = (rater, np.append(0, np.cumsum(seen_by))), (applicants, raters)  # the pairs are sorted
    met, weights = (sparse.csr_array((values, *layout), shape) for values in (np.ones(len(marks)), share[applicant]))
    by_rater = weights.T.tocsr()
    together = by_rater @ met
    information = np.diag(saw) - together.toarray()
    deviations = marks - plain[applicant]
    panels, panel = connected_components(together, directed=False)
    strengths, directions = np.linalg.eigh(information)
    strengths, directions = strengths[panels:], directions[:, panels:]  # a panel's own level cannot be known
    totals = directions.T @ np.bincount(rater, deviations, raters)

    noise, between = _variances(deviations, totals, strengths, int(np.count_nonzero(seen_by)))
    gains = between / (between * strengths + noise) if between and noise is not None else np.zeros(len(strengths))
    effects = directions @ (gains * totals)
    # Each panel keeps its mean, and so the marks keep their scale.
    effects -= (np.bincount(panel, effects * saw) / np.maximum(np.bincount(panel, saw), 1))[panel]

    adjusted, has_mark = plain - weights @ effects, seen_by > 0
    reliability = None
    if noise is not None and has_mark.sum() > 2 and (spread := adjusted[has_mark].var(ddof=1)) > 0:
        products = (by_rater @ weights).toarray() / has_mark.sum()
        reliability = max(0.0, 1 - noise * _error_share(products, directions, gains) / spread)
    means = np.bincount(rater, marks, raters) / np.maximum(saw, 1)
    adjusted, plain = (np.where(has_mark, values, np.nan) for values in (adjusted, plain))
    return Fit(adjusted, plain, 0.0 - effects, saw, means, panel, reliability)


def _variances(
    deviations: np.ndarray, totals: np.ndarray, strengths: np.ndarray, applicants: int
) -> tuple[float | None, float]:
    """Of one mark's noise, and of the raters' harshness. The first is None where the marks cannot tell them apart."""
    if (freedom := len(deviations) - applicants - len(strengths)) < 1:
        return None, 0.0
    by_raters = float(np.sum(totals**2 / strengths))
    noise = max(0.0, float(deviations @ deviations) - by_raters) / freedom
    return noise, max(0.0, by_raters - len(strengths) * noise) / float(strengths.sum())


def _error_share(products: np.ndarray, directions: np.ndarray, gains: np.ndarray) -> float:
    """An adjusted mark's error variance, in units of the noise: its own marks', and what is unknown of its raters.

    `products` are the mean products of two raters' shares in an applicant's marks.
    """
    mean = products.sum(axis=1)  # an applicant's shares add up to 1
    exposure = np.sum(directions * ((products - np.outer(mean, mean)) @ directions), axis=0)
    return float(np.trace(products) + exposure @ gains)
