"""The points that would best predict a later outcome, learnt from the people who have one.

Those people were selected on their marks. That narrows every correlation, but leaves a regression on the marks
unbiased. So the weights come from a regression, and only the correlations are corrected.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np
import scipy

from mvreport.stats.selection import corrected_r

PRIOR_PEOPLE = 10  # the present points count for as much evidence as so many people with typical marks
FOLDS = 10
FAITHFUL = 0.995  # the correlation that rounded points must keep with the exact weights
MOST_POINTS = 1000  # enough to weigh a grade out of 5 beside a test out of 990
ALPHA = 0.025  # under the usual 5%, since the test is only approximate for an outcome of two values
LEAST_GAIN = 0.02  # in validity. For less, a published formula is not worth changing


class Verdict(NamedTuple):
    """The validities are correlations with the outcome among all applicants."""

    present_r: float
    held_out_r: float  # of the best other points
    p: float
    is_better: bool


@dataclass
class Evidence:
    """Marks have one subject to a row, each turned so that more is better."""

    applicants: np.ndarray  # everyone's marks
    marks: np.ndarray  # of those with an outcome
    outcomes: np.ndarray
    present: np.ndarray  # what a mark is worth today

    @cached_property
    def _covariance(self) -> np.ndarray:
        return np.cov(self.applicants)

    @cached_property
    def _sd(self) -> np.ndarray:
        sd = np.sqrt(np.diag(self._covariance))
        return np.where(sd > 0, sd, 1)

    @cached_property
    def _standard(self) -> np.ndarray:
        """A row for each person with an outcome, in standard deviations from the applicants' mean."""
        return (self.marks.T - self.applicants.mean(axis=1)) / self._sd

    def effects(self) -> tuple[np.ndarray, np.ndarray]:
        """What one SD more in each subject adds to the outcome, the others equal, and its 95% margin."""
        x = self._standard - self._standard.mean(axis=0)
        slopes, unexplained, df = _regress(x, self.outcomes)
        errors = np.sqrt(np.diag(np.linalg.pinv(x.T @ x, hermitian=True)) * unexplained / df)
        return slopes, errors * scipy.special.stdtrit(df, 0.975)

    def _p_present(self) -> float:
        """The F test that the subjects tell nothing of the outcome beyond the present total."""
        _, unexplained, df = _regress(self._standard, self.outcomes)
        _, by_total, df_total = _regress((self.present @ self.marks)[:, None], self.outcomes)
        if df_total <= df or by_total <= unexplained + 1e-12 * self.outcomes.var():
            return 1.0
        ratio = (by_total - unexplained) / (df_total - df) / max(unexplained / df, 1e-300)
        return float(scipy.special.fdtrc(df_total - df, df, ratio))

    def best_points(self, people: np.ndarray | slice = slice(None)) -> np.ndarray:
        """Least squares with no negative weight, shrunk towards some multiple of the present weights."""
        x, y, present = self._standard[people], self.outcomes[people], self.present * self._sd
        pull = np.sqrt(PRIOR_PEOPLE) * np.column_stack([np.eye(len(present)), -present / np.linalg.norm(present)])
        design = np.vstack([np.column_stack([x - x.mean(axis=0), np.zeros(len(x))]), pull])
        weights = scipy.optimize.nnls(design, np.append(y - y.mean(), np.zeros(len(pull))))[0][:-1] / self._sd
        return self.whole(weights if self._spread(weights) else self.present)

    def whole(self, weights: np.ndarray) -> np.ndarray:
        """The smallest whole numbers that rank the applicants all but as these weights do."""
        tried = np.round(np.outer(np.arange(1, MOST_POINTS + 1), weights / weights.max()))
        shared = tried @ self._covariance
        spreads = np.sqrt(np.sum(shared * tried, axis=1)) * self._spread(weights)
        is_faithful = (shared @ weights >= FAITHFUL * spreads) & (spreads > 0)
        return tried[is_faithful.argmax() if is_faithful.any() else -1]

    def judge(self, alpha: float) -> Verdict:
        """Whether other points would do better. Each person is scored by `best_points` fitted without them."""
        totals = self.present @ self.marks
        # Dealt out in order of total, the folds are alike, and depend on neither the rows' order nor the ids.
        folds = np.argsort(np.lexsort((*self.marks, self.outcomes, totals.round(9)))) % FOLDS
        scores = np.empty(len(totals))
        for fold in range(FOLDS):
            points = self.best_points(folds != fold)
            scores[folds == fold] = self._standard[folds == fold] @ (points * self._sd) / self._spread(points)
        ratio = self._spread(self.present) / totals.std(ddof=1)
        present, held_out = (corrected_r(own, self.outcomes, totals, ratio) for own in (totals, scores))
        p = self._p_present()
        return Verdict(present, held_out, p, p < alpha and held_out >= max(present, 0) + LEAST_GAIN)

    def _spread(self, weights: np.ndarray) -> float:
        """The applicants' SD of the total under these weights."""
        return float(np.sqrt(max(weights @ self._covariance @ weights, 0)))


def _regress(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, float, int]:
    """The slopes, the sum of squared residuals, and its degrees of freedom."""
    x, y = x - x.mean(axis=0), y - y.mean()
    slopes, _, rank, _ = np.linalg.lstsq(x, y)
    return slopes, float(np.sum((y - x @ slopes) ** 2)), len(y) - int(rank) - 1
