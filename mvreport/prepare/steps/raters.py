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
    table = _table(applicant, rater, marks, (applicants, raters))
    seen_by, saw = np.diff(table.indptr), np.bincount(table.indices, minlength=raters)
    has_mark = seen_by > 0
    plain = table.sum(axis=1) / np.maximum(seen_by, 1)
    deviations = table.data - np.repeat(plain, seen_by)
    shares = _like(table, np.repeat(1 / np.maximum(seen_by, 1), seen_by))  # of each rater in an applicant's mean

    # With the applicants eliminated, the raters' effects solve information @ effects = totals.
    by_rater = shares.T.tocsr()
    together = by_rater @ _like(table, np.ones(table.nnz, np.int8))
    information = np.diag(saw) - together.toarray()
    panels, panel = connected_components(together, directed=False)
    strengths, directions = np.linalg.eigh(information)
    strengths, directions = strengths[panels:], directions[:, panels:]  # a panel's own level cannot be known
    totals = directions.T @ _like(table, deviations).sum(axis=0)

    noise, between = _variances(deviations, totals, strengths, int(has_mark.sum()))
    gains = between / (between * strengths + noise) if between and noise is not None else np.zeros(len(strengths))
    effects = directions @ (gains * totals)
    # Each panel keeps its mean, and so the marks keep their scale.
    effects -= (np.bincount(panel, effects * saw) / np.maximum(np.bincount(panel, saw), 1))[panel]
    adjusted = plain - shares @ effects

    reliability = None
    if noise is not None and has_mark.sum() > 2 and (spread := adjusted[has_mark].var(ddof=1)) > 0:
        products = (by_rater @ shares).toarray() / has_mark.sum()
        reliability = max(0.0, 1 - noise * _error_share(products, directions, gains) / spread)
    adjusted[~has_mark] = plain[~has_mark] = np.nan
    return Fit(adjusted, plain, 0.0 - effects, saw, table.sum(axis=0) / np.maximum(saw, 1), panel, reliability)


def _table(applicant: np.ndarray, rater: np.ndarray, marks: np.ndarray, shape: tuple[int, int]) -> sparse.csr_array:
    """Applicants by raters. It stores every mark that was given, a zero too."""
    given = ~np.isnan(marks)
    cells = (applicant[given].astype(np.int32), rater[given].astype(np.int32))
    table = sparse.csr_array((marks[given], cells), shape)
    if table.nnz < given.sum():  # some cells hold the sum of several marks
        table.data /= sparse.csr_array((np.ones(given.sum()), cells), shape).data
    return table


def _like(table: sparse.csr_array, values: np.ndarray) -> sparse.csr_array:
    """Other values in the same cells."""
    return sparse.csr_array((values, table.indices, table.indptr), table.shape)


def _variances(
    deviations: np.ndarray, totals: np.ndarray, strengths: np.ndarray, applicants: int
) -> tuple[float | None, float]:
    """The variances of one mark's noise and of the raters' harshness. The first is None where they cannot be parted."""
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
