"""How far each column can be told from the others: hardly at all, or as their total."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import MOST_MATRIX_COLUMNS
from mvreport.stats.moments import Moments

SPARE_ROWS = 10  # beyond the columns. With fewer, any column is nearly a sum of the others
LITTLE = 0.2  # of a column's variance. Where the others give no column more, each says something of its own
TOTAL_FIT, TOTAL_LEAD = 0.995, 0.01  # a total's R², allowing for rounding; and its residual beside the best part's
LEAST_PART = 0.03  # a smaller standardised weight in a total is noise
MOST_PART = 1 / 3  # of the weights, where some count against. With more, the column is rather a difference


def overlap(columns: list[str], moments: Moments, direction: np.ndarray) -> Iterator[Finding]:
    """Regresses each column on all the others, and judges the one that they explain best."""
    n, p = moments.effective_n, len(columns)
    if p > MOST_MATRIX_COLUMNS or n < p + SPARE_ROWS:
        return
    correlation = moments.correlation
    precision = np.linalg.inv(correlation + 1e-10 * np.eye(p))
    # A total varies more than any of its parts, so the others leave the smallest share of it unexplained.
    column = int(np.argmax(np.diag(precision)))
    if (shared := 1 - 1 / precision[column, column]) < LITTLE:
        yield Finding("pca.separate", "note", lead=True, columns=p, shared=max(shared, 0), threshold=LITTLE)
    unexplained = (1 - shared) * (n - 1) / (n - p)
    nearest = np.max(np.delete(correlation[column], column) ** 2)
    weights = -precision[column] / precision[column, column] * direction * direction[column]
    parts = [index for index in range(p) if index != column and abs(weights[index]) >= LEAST_PART]
    if unexplained > min(1 - TOTAL_FIT, TOTAL_LEAD * (1 - nearest)) or len(parts) < 2:
        return
    if weights[parts].min() > 0 or np.abs(weights[parts]).max() < MOST_PART * np.abs(weights[parts]).sum():
        yield Finding(
            "pca.total", "warning", lead=True, column=columns[column], parts=[columns[index] for index in parts],
            fit=1 - unexplained, threshold=TOTAL_FIT,
        )  # fmt: skip
