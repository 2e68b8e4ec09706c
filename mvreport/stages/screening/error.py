"""The exam's error: what is known of each subject's, or else the most that it can be, and so the error in a score."""

from collections.abc import Collection, Hashable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, Self

import numpy as np

from mvreport.prepare.about import About
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.options import ScreeningOptions
from mvreport.stages.screening.records import Basis
from mvreport.stages.screening.roles import Ranked
from mvreport.stats import reliability
from mvreport.stats.moments import Moments
from mvreport.stats.reliability import Noise

SAT_BY = 0.9  # of the people; a subject that fewer sat is an elective
ROUNDED = 1e-3  # of its variance: what a total or an average, rounded in a spreadsheet, may leave unexplained

Source = Literal["errors", "reliability", "raters", "items", "unshared"]
LOW_RELIABILITY = 0.7  # the customary floor for a usable test (Nunnally)


class Error(NamedTuple):
    variance: float  # in marks
    source: Source


@dataclass(frozen=True)
class Exam:
    """Subjects go by their position in the cohort."""

    totals: dict[int, np.ndarray]  # a total → what one mark in each subject adds to it
    errors: dict[int, Error]
    is_own: np.ndarray  # the subjects that are no totals
    # By the subjects and the component that they were fitted for, since most roles need the same fit.
    unshared: dict[Hashable, reliability.Uniquenesses | None] = field(default_factory=dict)

    @classmethod
    def of(cls, cohort: Cohort, options: ScreeningOptions, about: Mapping[str, About]) -> Self:
        position = cohort.subjects.index
        totals = {
            position(name): _coefficients(cohort, position(name), list(map(position, parts)))
            for name, parts in cohort.columns.sums.items()
        }
        totals |= _typed_totals(cohort, totals)
        errors = {
            index: error
            for index, name in enumerate(cohort.subjects)
            if (error := _known_error(cohort, index, index in totals, options, about.get(name, {})))
        }
        return cls(totals, errors, ~np.isin(range(len(cohort.subjects)), list(totals)))

    def in_parts(self, worth: np.ndarray, kept: Collection[int] = ()) -> np.ndarray:
        """What a mark in each subject is worth once the totals, but for the `kept`, are taken apart."""
        worth = worth.copy()
        while totals := [index for index in self.totals if worth[index] and index not in kept]:
            for index in totals:
                worth += worth[index] * self.totals[index]
                worth[index] = 0
        return worth


def complete_moments(values: np.ndarray) -> Moments:
    return Moments.of(values[:, ~np.isnan(values).any(axis=0)])


def _coefficients(cohort: Cohort, total: int, parts: list[int]) -> np.ndarray:
    covariance = np.nan_to_num(complete_moments(cohort.marks[[total, *parts]]).covariance)
    found = np.zeros(len(cohort.subjects))
    found[parts] = np.linalg.lstsq(covariance[1:, 1:], covariance[0, 1:])[0]
    return np.round(found, 10)


def _typed_totals(cohort: Cohort, known: Collection[int]) -> Iterator[tuple[int, np.ndarray]]:
    """Totals that came with the file: columns that the others, with no negative share, all but determine."""
    is_common = ~np.isnan(cohort.sd) & (cohort.sat >= cohort.sat.max() / 2)
    rest = [index for index in np.flatnonzero(is_common).tolist() if index not in known]
    if len(rest) < 3:
        return
    moments = complete_moments(cohort.marks[rest] / cohort.sd[rest, None])
    if moments.n <= len(rest):  # so few rows fit any formula
        return
    slack = ROUNDED if moments.n >= len(rest) + reliability.SPARE_ROWS else 1e-10
    strengths, directions = np.linalg.eigh(moments.covariance)
    if strengths[0] > slack:
        return
    from scipy.optimize import nnls

    # Columns with the subjects' own covariance, and only as many rows as there are subjects.
    columns = dict(zip(rest, directions * np.sqrt(np.maximum(strengths, 0)), strict=True))
    for index in reversed(rest):  # a total usually follows its parts
        others = np.array([other for other in columns if other != index], int)
        if len(others) < 2:
            return
        shares, residual = nnls(np.array([columns[other] for other in others]).T, columns[index])
        if residual**2 < slack * (columns[index] @ columns[index]):
            shares[shares < np.sqrt(slack)] = 0
            found = np.zeros(len(cohort.subjects))
            found[others] = shares * cohort.sd[index] / cohort.sd[others]
            del columns[index]
            yield index, found


def _known_error(cohort: Cohort, index: int, is_total: bool, options: ScreeningOptions, about: About) -> Error | None:
    name, variance = cohort.subjects[index], float(np.nan_to_num(cohort.sd[index]) ** 2)
    if name in (options.errors or {}):
        return Error((options.errors or {})[name] ** 2, "errors")
    if isinstance(options.reliability, dict):
        stated = options.reliability.get(name)
    else:  # one figure for all is each subject's, and a total of several is more reliable than they are
        stated = None if is_total else options.reliability
    if stated:
        return Error((1 - stated) * variance, "reliability")
    if "reliability" in about:
        return Error((1 - about["reliability"]) * variance, "raters")
    if items := cohort.columns.items.get(name):
        moments = complete_moments(np.array([cohort.column(item) for item in items]))
        if moments.n >= reliability.SPARE_ROWS and (alpha := reliability.cronbach_alpha(moments.covariance)) > 0:
            return Error((1 - alpha) * variance, "items")
    return None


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
        variances, df = found
        errors |= {index: Error(variances[index], "unshared") for index in lacking}

    total = ranked.spread**2 * ranked.scored / (ranked.scored - 1)
    variance = max(sum(worth[index] ** 2 * own.variance for index, own in errors.items()), 1e-24 * total)
    share = reliability.error_in_component(model.n, len(model.columns), _component(ranked)) if model else 1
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
    if (key := (tuple(basis), ranked.role.pca)) not in exam.unshared:
        moments = complete_moments(cohort.marks[basis] / unit[basis, None])
        is_enough = moments.n >= 4
        exam.unshared[key] = (
            reliability.unshared(moments.covariance, moments.n, _component(ranked)) if is_enough else None
        )
    if not (found := exam.unshared[key]):
        return None
    return dict(zip(basis, found.variances * unit[basis] ** 2, strict=True)), found.df
