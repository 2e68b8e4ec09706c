"""Tests of a selection: whether groups pass at the same rate and score alike, and whether the score predicts."""

import numpy as np
import scipy


def fisher_exact(passed: int, size: int, other_passed: int, other_size: int) -> float:
    """Two-sided. Written out, since importing scipy.stats would double the time of a small run."""
    total = passed + other_passed
    counts = np.arange(max(0, total - other_size), min(size, total) + 1)
    cells = (counts, size - counts, total - counts, other_size - total + counts)
    log_odds = -sum(scipy.special.gammaln(cell + 1) for cell in cells)
    chances = np.exp(log_odds - scipy.special.logsumexp(log_odds))
    return min(1.0, float(chances[chances <= chances[passed - counts[0]] * (1 + 1e-7)].sum()))


def ratio_above(ratio: float, passed: int, size: int, other_passed: int, other_size: int) -> float:
    """The one-sided p of the score test that a pass rate is more than `ratio`, which is under 1, times the other."""
    a, b = ratio * (size + other_size), ratio * (size + other_passed) + other_size + passed
    other = (b - np.sqrt(max(b**2 - 4 * a * (passed + other_passed), 0))) / (2 * a)  # the likeliest rate at that ratio
    variance = ratio * other * (1 - ratio * other) / size + ratio**2 * other * (1 - other) / other_size
    margin = passed / size - ratio * other_passed / other_size
    return float(scipy.special.ndtr(-margin / np.sqrt(variance))) if variance > 0 else 1.0


def welch(first: np.ndarray, second: np.ndarray) -> float:
    """The two-sided p of Welch's test that two groups, each of two or more, have the same mean."""
    a, b = (values.var(ddof=1) / len(values) for values in (first, second))
    gap = abs(first.mean() - second.mean())
    if a + b < 1e-20:
        return float(gap < 1e-9)
    df = (a + b) ** 2 / (a**2 / (len(first) - 1) + b**2 / (len(second) - 1))
    return float(2 * scipy.special.stdtr(df, -gap / np.sqrt(a + b)))


def validity(scores: np.ndarray, outcomes: np.ndarray, applicant_sd: float) -> dict[str, float]:
    """Pearson's r with its 95% interval, and Thorndike's correction for selection on the score."""
    r = float(np.clip(np.corrcoef(scores, outcomes)[0, 1], -1 + 1e-15, 1 - 1e-15))
    low, high = np.tanh(np.arctanh(r) + np.array([-1, 1]) * scipy.special.ndtri(0.975) / np.sqrt(len(scores) - 3))
    ratio = applicant_sd / scores.std(ddof=1)
    corrected = corrected_r(scores, outcomes, scores, ratio)
    return {"r": r, "ci_low": low, "ci_high": high, "sd_ratio": 1 / ratio, "corrected_r": corrected}


def corrected_r(x: np.ndarray, y: np.ndarray, selector: np.ndarray, ratio: float) -> float:
    """The correlation of x and y among all applicants, from those who were selected (Thorndike's case III).

    `ratio` is the selector's SD among all over its SD among these. Where x is the selector, this is his case II.
    """
    (_, xy, xs), (_, _, ys), _ = np.corrcoef([x, y, selector])
    lost = ratio**2 - 1
    return float((xy + xs * ys * lost) / np.sqrt((1 + xs**2 * lost) * (1 + ys**2 * lost)))
