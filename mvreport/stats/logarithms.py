"""Whether a linear model fits clearly better with the logarithms of its outcome or of some predictors."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from mvreport.stats.moments import Moments

CLEAR_EVIDENCE = 2 * np.log(1000)  # a gain in AIC that makes the data a thousand times as likely
_COST = 4  # in AIC, for each logarithm, so that the plainer of two equal forms wins
_WIDE = 1.1  # the largest value over the smallest. Over a narrower range a logarithm is a straight line


@dataclass(frozen=True)
class Logs:
    outcome: bool
    columns: tuple[int, ...]  # rows of `x`
    evidence: float  # the gain in AIC on the outcome's own scale


def better_logs(x: np.ndarray, y: np.ndarray, candidates: Sequence[int], keep_outcome: bool = False) -> Logs | None:
    """The logarithms that fit best, or None unless they fit clearly better than none.

    `x` has one predictor to a row, categories as indicators, and no gaps. `candidates` are the rows that may be
    logged; those that are not all positive are passed over, and so is such an outcome.
    """
    n, k = len(y), len(x)
    if n < k + 3 or not np.ptp(y):
        return None
    wide = [index for index in candidates if _can_log(x[index])]
    outcomes = [y, np.log(y)] if _can_log(y) and not keep_outcome else [y]
    factor = Moments.of(np.vstack([x, np.log(x[wide]), *outcomes])).factor
    lengths = np.linalg.norm(factor, axis=0)
    factor = factor / np.where(lengths > 0, lengths, 1)

    def aic(logs_outcome: bool, logged: tuple[int, ...]) -> float:
        target = k + len(wide) + logs_outcome
        predictors = factor[:, [k + wide.index(index) if index in logged else index for index in range(k)]]
        residual = factor[:, target] - predictors @ np.linalg.lstsq(predictors, factor[:, target], rcond=1e-10)[0]
        squares = max(residual @ residual, 1e-18) * lengths[target] ** 2
        jacobian = 2 * outcomes[-1].sum() if logs_outcome else 0  # makes the two scales' likelihoods comparable
        return n * np.log(squares) + jacobian + _COST * (logs_outcome + len(logged))

    def best(logs_outcome: bool) -> tuple[float, bool, tuple[int, ...]]:
        """Logs one more column at a time, while that gains."""
        least, logged = aic(logs_outcome, ()), tuple[int, ...]()
        while tried := [(aic(logs_outcome, (*logged, i)), (*logged, i)) for i in wide if i not in logged]:
            if min(tried)[0] >= least:
                break
            least, logged = min(tried)
        return least, logs_outcome, logged

    least, logs_outcome, logged = min(map(best, [False, True][: len(outcomes)]))
    evidence = float(aic(False, ()) - least)
    return Logs(logs_outcome, tuple(sorted(logged)), evidence) if evidence > CLEAR_EVIDENCE else None


def _can_log(values: np.ndarray) -> bool:
    return bool(0 < _WIDE * values.min() < values.max())
