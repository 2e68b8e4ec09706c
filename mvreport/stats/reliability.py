"""An exam's error: how large it can be, and what it leaves certain about who is ahead."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import scipy

SPARE_ROWS = 10  # beyond the number of subjects, from which each subject gets an estimate of its own
_ROUNDS = 60


@dataclass(frozen=True)
class Noise:
    variance: float  # of the error in a role's score
    df: float
    reliability: float

    def probability(self, lead: np.ndarray | float) -> np.ndarray:
        """The probability that someone who leads by this much is truly above the other."""
        return self._chance(np.sqrt(self.reliability / (2 * self.variance)) * lead)

    def reaches(self, scores: np.ndarray, mark: float, mean: float) -> np.ndarray:
        """The probability that the true score is at or above a fixed mark.

        Kelley's estimate draws a score toward the mean, too far where the error is overstated. So it is used only
        where it casts doubt on the side of the mark that someone is on.
        """
        plain = (scores - mark) / np.sqrt(self.variance)
        reliability = max(self.reliability, 1e-9)
        drawn = (mean + reliability * (scores - mean) - mark) / np.sqrt(reliability * self.variance)
        return self._chance(np.where(scores >= mark, np.minimum(plain, drawn), np.maximum(plain, drawn)))

    def decisive_scores(self, mark: float, mean: float, confidence: float) -> tuple[float, float]:
        """The scores, below and above a fixed mark, from which `reaches` is this sure."""
        reliability = max(self.reliability, 1e-9)
        step = scipy.special.stdtrit(self.df, confidence) * np.sqrt(self.variance)
        low, high = (mean + (mark - mean + side * step * np.sqrt(reliability)) / reliability for side in (-1, 1))
        return min(mark - step, low), max(mark + step, high)

    def margin(self, confidence: float) -> float:
        """The lead that reaches this probability."""
        if not self.reliability:
            return np.inf
        return float(scipy.special.stdtrit(self.df, confidence) * np.sqrt(2 * self.variance / self.reliability))

    def _chance(self, t: np.ndarray | float) -> np.ndarray:
        # No exam proves anything, and no report should print 100%.
        return np.clip(scipy.special.stdtr(self.df, t), 1e-9, 1 - 1e-9)


class Uniquenesses(NamedTuple):
    """Each subject's variance that the others do not share: its error, and any ability that it alone measures."""

    variances: np.ndarray
    df: float


def unshared(covariance: np.ndarray, n: int, component: int = 0) -> Uniquenesses | None:
    """Each subject's uniqueness, where the rows tell of it. `component`, from 1, is one that a role takes as real."""
    p, sd = len(covariance), np.sqrt(np.diag(covariance))
    if n >= p + SPARE_ROWS and sd.all():
        correlation = covariance / np.outer(sd, sd)
        if np.linalg.eigvalsh(correlation)[0] > 1e-9:
            return Uniquenesses(_uniquenesses(correlation, n) * sd**2, n - p)
    # Too few rows for a figure each: all subjects share what the leading components leave over.
    eigenvalues = np.maximum(np.linalg.eigvalsh(covariance)[::-1], 0)
    k = max(2, component, int(np.sum(eigenvalues > eigenvalues.mean() * (1 + 1e-12))))
    if k > min(n - 2, p - 1) or eigenvalues[k:].sum() <= 1e-12 * eigenvalues.sum():
        return None
    df = (n - 1 - k) * (p - k)
    return Uniquenesses(np.full(p, (n - 1) * eigenvalues[k:].sum() / df), df)


def _uniquenesses(correlation: np.ndarray, n: int) -> np.ndarray:
    """Fits a maximum-likelihood factor analysis, within what regressing each subject on the others allows."""
    p = len(correlation)
    most = np.minimum(1, (n - 1) / (n - p) / np.diag(np.linalg.inv(correlation)))
    identified = int((2 * p + 1 - np.sqrt(8 * p + 1)) / 2 + 1e-9)  # Ledermann's bound
    evident = max(1, int(np.sum(np.linalg.eigvalsh(correlation) > 1 + np.sqrt(p / n))))
    counts = range(min(evident, identified), min(evident + 1, identified) + 1)
    return min((_factored(correlation, n, count, most) for count in counts), key=lambda fit: fit[0])[1]


def _factored(correlation: np.ndarray, n: int, factors: int, most: np.ndarray) -> tuple[float, np.ndarray]:
    """The BIC of this many factors, and the uniquenesses that they leave."""
    p, own, loadings = len(correlation), most, np.zeros((len(correlation), 0))
    least = np.maximum(most / 2, 2 * most - 1)  # a factor that settled on one subject would call it free of error
    for _ in range(_ROUNDS if factors else 0):
        strengths, directions = np.linalg.eigh(correlation / np.sqrt(np.outer(own, own)))
        loadings = np.sqrt(own)[:, None] * directions[:, -factors:] * np.sqrt(np.maximum(strengths[-factors:] - 1, 0))
        own = np.clip(1 - np.sum(loadings**2, axis=1), least, most)
    fitted = loadings @ loadings.T + np.diag(own)
    misfit = np.linalg.slogdet(fitted)[1] + np.trace(np.linalg.solve(fitted, correlation))
    return float(n * misfit + np.log(n) * factors * (p - (factors - 1) / 2)), own


def error_in_component(n: int, p: int, component: int) -> float:
    """How many times its share of the error a fitted component holds."""
    return float((np.sqrt(n - component) + np.sqrt(p - component + 1)) ** 2 / (n - 1))


def cronbach_alpha(covariance: np.ndarray) -> float:
    p, total = len(covariance), covariance.sum()
    return float(p / (p - 1) * (1 - np.trace(covariance) / total)) if p > 1 and total > 0 else np.nan
