"""Strong applicants who are lost to one blank, or to one narrowly missed minimum."""

import numpy as np

from mvreport.stages.screening.error import Exam
from mvreport.stages.screening.roles import Ranked

# A minimum is narrowly missed within this much of the SD, or of itself: about what marking again could change.
NARROW_SD, NARROW_SHARE = 1 / 3, 0.05


def near_misses(ranked: Ranked, exam: Exam, is_free: np.ndarray, cut: float) -> np.ndarray:
    """Those whose score would reach the cut, best first. A blank part and its blank total are one blank."""
    cohort, worth = ranked.cohort, exam.in_parts(ranked.scale.worth)
    people = np.flatnonzero(ranked.applied & np.isnan(ranked.rank) & ~cohort.withdrawn & is_free)
    marks, score = cohort.marks[:, people], ranked.score[people]
    blank = np.isnan(marks) & ((worth != 0) | (np.isfinite(ranked.minimum) & exam.is_own))[:, None]
    short = np.fmax(ranked.minimum[:, None] - marks, 0)
    narrow = np.fmax(NARROW_SD * cohort.sd, NARROW_SHARE * np.nan_to_num(ranked.minimum, neginf=0))
    is_near = (np.sum(blank | (short > 0), axis=0) == 1) & np.all(short <= narrow[:, None], axis=0)
    for subject in np.flatnonzero(blank[:, is_near].any(axis=1)).tolist():
        own = blank[subject] & is_near
        score[own] = _predicted(ranked, np.where(np.arange(len(worth)) == subject, 0, worth), people[own])
    reaches = is_near & (score >= cut - 1e-9 * ranked.spread)
    return people[reaches][np.lexsort((cohort.id_order[people[reaches]], -score[reaches]))]


def _predicted(ranked: Ranked, worth: np.ndarray, people: np.ndarray) -> np.ndarray:
    """The whole score from the part that is left, by a straight line. NaN where nothing is left."""
    rest = worth[worth != 0] @ ranked.cohort.marks[worth != 0]
    both = ~np.isnan(rest + ranked.score)
    if not both.any() or not np.ptp(rest[both]):
        return np.full(len(people), np.nan)
    return np.polynomial.Polynomial.fit(rest[both], ranked.score[both], 1)(rest[people])
