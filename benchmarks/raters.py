"""How well `combine: {rater: …}` recovers true ability, beside plain means and least squares. The marks are synthetic.

usage: raters.py [COHORTS]
"""

import sys
from typing import NamedTuple

import numpy as np

from mvreport.prepare.steps import raters

APPLICANTS, RATERS, SEEN_BY = 240, 14, 2
NOISE = 0.6  # the SD of one mark's error, where that of ability is 1


class Cohort(NamedTuple):
    ability: np.ndarray
    applicant: np.ndarray
    rater: np.ndarray
    marks: np.ndarray


class Correlations(NamedTuple):
    """With true ability."""

    plain: float
    least_squares: float
    adjusted: float
    stated: float  # the root of the reliability that mvreport states, which should equal `adjusted`


def cohort(seed: int, harshness: float) -> Cohort:
    random = np.random.default_rng(seed)
    ability, effects = random.normal(size=APPLICANTS), harshness * random.normal(size=RATERS)
    applicant = np.repeat(np.arange(APPLICANTS), SEEN_BY)
    rater = np.concatenate([random.choice(RATERS, SEEN_BY, replace=False) for _ in range(APPLICANTS)])
    return Cohort(
        ability, applicant, rater, ability[applicant] + effects[rater] + NOISE * random.normal(size=len(rater))
    )


def correlations(harshness: float, cohorts: int) -> Correlations:
    found = []
    for seed in range(cohorts):
        ability, applicant, rater, marks = cohort(seed, harshness)
        dummies = np.hstack([np.eye(APPLICANTS)[applicant], np.eye(RATERS)[rater]])
        fit = raters.fit(applicant, rater, marks, APPLICANTS, RATERS)
        estimates = (
            marks.reshape(-1, SEEN_BY).mean(axis=1),
            np.linalg.lstsq(dummies, marks)[0][:APPLICANTS],
            fit.adjusted,
        )
        found.append([*(np.corrcoef(ability, estimate)[0, 1] for estimate in estimates), (fit.reliability or 0) ** 0.5])
    return Correlations(*np.mean(found, axis=0))


def main() -> None:
    cohorts = int(sys.argv[1]) if len(sys.argv) > 1 else 200
    print(f"Correlation with true ability: {APPLICANTS} applicants, each seen by {SEEN_BY} of {RATERS} raters.\n")
    print("| SD of harshness | Plain means | Least squares | mvreport | √reliability |\n|---|---|---|---|---|")
    for harshness in (0, 0.25, 0.5, 1):
        print(f"| {harshness} | " + " | ".join(f"{r:.4f}" for r in correlations(harshness, cohorts)) + " |")


if __name__ == "__main__":
    main()
