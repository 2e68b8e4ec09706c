"""The error in one role's score: what is known of each subject, and else the most that it can be."""

from dataclasses import dataclass

import numpy as np

from mvreport.stages.screening.exam import SAT_BY, Error, Exam, complete_moments
from mvreport.stages.screening.records import Basis
from mvreport.stages.screening.roles import Ranked
from mvreport.stats import reliability
from mvreport.stats.reliability import Noise

LOW_RELIABILITY = 0.7


@dataclass(frozen=True)
class ScoreError:
    noise: Noise | None
    subjects: dict[int, Error]  # those in the score whose error is known or bounded
    undeclared: list[str]  # the subjects of which nothing was known

    @property
    def basis(self) -> Basis:
        return "unknown" if self.noise is None else "bound" if self.undeclared else "known"


def score_error(ranked: Ranked, exam: Exam) -> ScoreError:
    cohort, model = ranked.cohort, ranked.scale.model
    worth = exam.in_parts(ranked.scale.worth, kept=exam.errors)
    scored = np.flatnonzero((worth != 0) & ~np.isnan(cohort.sd)).tolist()
    errors, df = {index: exam.errors[index] for index in scored if index in exam.errors}, np.inf
    lacking = [index for index in scored if index not in errors]
    undeclared = [cohort.subjects[index] for index in lacking]
    if lacking:
        if not (found := _bounds(ranked, exam, lacking)):
            return ScoreError(None, errors, undeclared)
        errors, df = errors | {index: Error(found[0][index], "unshared") for index in lacking}, found[1]

    total = ranked.spread**2 * ranked.scored / (ranked.scored - 1)
    variance = max(sum(worth[index] ** 2 * own.variance for index, own in errors.items()), 1e-24 * total)
    share = reliability.soaked_up(model.n, len(model.columns), _component(ranked)) if model else 1
    return ScoreError(Noise(variance, df, max(0.0, 1 - share * variance / total)), errors, undeclared)


def _component(ranked: Ranked) -> int:
    return ranked.role.pca[1] if ranked.role.pca else 0


def _bounds(ranked: Ranked, exam: Exam, lacking: list[int]) -> tuple[dict[int, float], float] | None:
    """The subjects' unshared variances, in marks, and their degrees of freedom."""
    cohort, scale = ranked.cohort, ranked.scale
    if scale.model:
        helps, unit = np.isin(cohort.subjects, scale.model.columns), np.abs(scale.unit)
    else:  # other subjects help, unless they are electives that many of these people did not sit
        sat = ~np.isnan(cohort.marks)
        scored = sat[scale.used].all(axis=0)
        helps, unit = np.sum(sat & scored, axis=1) >= SAT_BY * scored.sum(), cohort.sd
    basis = np.union1d(np.flatnonzero(helps & exam.is_own & ~np.isnan(cohort.sd)), lacking).tolist()
    # What two subjects do not share may be all the one's or all the other's, unless one's error is known.
    if len(basis) < (2 if any(index in exam.errors for index in basis) else 3):
        return None
    moments = complete_moments(cohort.marks[basis] / unit[basis, None])
    if moments.n < 4 or not (found := reliability.unshared(moments.covariance, moments.n, _component(ranked))):
        return None
    return dict(zip(basis, found.variances * unit[basis] ** 2, strict=True)), found.df
