"""How far each column can be told from the others: hardly at all, or as their total."""

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.base import MOST_MATRIX_COLUMNS
from mvreport.stats.moments import Moments

SPARE_ROWS = 10  # beyond the columns. With fewer, any column is nearly a sum of the others
LITTLE = 0.2  # of a column's variance. Where the others give no column more, each says something of its own
TOTAL_FIT = 0.99  # a total's R², which allows for rounding and for points that are not quite linear in the parts
TOTAL_LEAD = 0.01  # a total's residual beside that of the best single part. With more, it is rather that part's twin
STANDS_OUT = 4  # times the total's residual, in every other column. Then it is a total even if parts count against it
LEAST_PART = 0.03  # a smaller standardised weight in a total is noise


def overlap(columns: list[str], moments: Moments, direction: np.ndarray) -> Finding | None:
    """Regresses each column on all the others, and judges the one that they explain best."""
    n, p = moments.effective_n, len(columns)
    if p > MOST_MATRIX_COLUMNS or n < p + SPARE_ROWS:
        return None
    correlation = moments.correlation
    precision = np.linalg.inv(correlation + 1e-10 * np.eye(p))
    # A total varies more than any of its parts, so the others leave the smallest share of it unexplained.
    column = int(np.argmax(np.diag(precision)))
    if (shared := 1 - 1 / precision[column, column]) < LITTLE:
        return Finding("pca.separate", "note", lead=True, columns=p, shared=max(shared, 0), threshold=LITTLE)
    unexplained = (1 - shared) * (n - 1) / (n - p)
    nearest = np.max(np.delete(correlation[column], column) ** 2)
    weights = -precision[column] / precision[column, column] * direction * direction[column]
    parts = [index for index in range(p) if index != column and abs(weights[index]) >= LEAST_PART]
    is_sum = len(parts) > 1 and weights[parts].min() > 0 and unexplained <= TOTAL_LEAD * (1 - nearest)
    stands_out = precision[column, column] >= STANDS_OUT * np.sort(np.diag(precision))[-2]
    if unexplained <= 1 - TOTAL_FIT and (is_sum or stands_out):
        return Finding(
            "pca.total", "warning", lead=True, column=columns[column], parts=[columns[index] for index in parts],
            fit=1 - unexplained, threshold=TOTAL_FIT,
        )  # fmt: skip
    return None
