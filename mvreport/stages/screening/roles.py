"""The official order of one role: scores, minimums and ranks. The exam's error has no say in it.

A role is scored by points on raw marks, by weights on standardised ones, or by a component.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.core.question import Answer, Question
from mvreport.stages.asking import StageQuestion
from mvreport.stages.components import SALIENT, ComponentModel
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.options import Role
from mvreport.stats import ranking


@dataclass(frozen=True)
class Scale:
    """A score is the sum of weights × (marks − center) ÷ unit. Arrays run over the cohort's subjects."""

    weights: np.ndarray
    center: np.ndarray
    unit: np.ndarray  # negative where it turns a subject round, so that better is higher
    model: ComponentModel | None = None

    @property
    def used(self) -> np.ndarray:
        return self.weights != 0

    @property
    def worth(self) -> np.ndarray:
        """Of one mark in each subject."""
        return self.weights / self.unit

    def values(self, marks: np.ndarray) -> np.ndarray:
        """The subjects that are used, as they are weighted."""
        return (marks[self.used] - self.center[self.used, None]) / self.unit[self.used, None]


def scale_of(name: str, role: Role, cohort: Cohort, models: Mapping[str, ComponentModel]) -> Scale:
    if role.pca:
        return _component(name, role, cohort, models[role.pca[0]])
    weights = np.array([(role.points or role.weights or {}).get(subject, 0.0) for subject in cohort.subjects])
    if role.points:
        # Where lower is better, a mark costs points, whichever sign the formula is written with.
        signed = np.where(cohort.direction < 0, 0.0 - np.abs(weights), weights)
        return Scale(signed, np.zeros(len(weights)), np.ones(len(weights)))
    # A subject in which everyone has the same mark orders nobody.
    weights *= ~np.isnan(cohort.sd)
    if not weights.any():
        raise StageError(Message("screening.same_marks", role=name))
    return Scale(weights, np.nanmean(cohort.marks, axis=1), cohort.direction * np.nan_to_num(cohort.sd, nan=1))


def _component(name: str, role: Role, cohort: Cohort, model: ComponentModel) -> Scale:
    assert role.pca
    stage, component = role.pca
    vector = model.weights(component, stage)
    index = [cohort.subjects.index(column) for column in model.columns]
    loadings = dict(zip(model.columns, model.loadings[:, component - 1] * cohort.direction[index], strict=True))
    high = [column for column, r in loadings.items() if r >= SALIENT]
    low = [column for column, r in loadings.items() if r <= -SALIENT]
    described = Message("screening.runs_from", component=role.component, low=low, high=high)
    if role.toward and (r := abs(loadings.get(role.toward, 0))) < SALIENT:
        doubt = Message("screening.not_salient", role=name, ends=described, subject=role.toward, r=r, threshold=SALIENT)
        raise _which_end(name, doubt, high, low)
    if not role.toward and (low or not high):
        raise _which_end(name, Message("screening.needs_toward", role=name, ends=described), high, low)
    sign = np.sign(loadings[role.toward]) if role.toward else 1.0

    weights, center, unit = np.zeros(len(cohort.subjects)), np.zeros(len(cohort.subjects)), cohort.direction.copy()
    weights[index], center[index] = sign * vector * cohort.direction[index], model.mean
    unit[index] *= model.scale
    return Scale(weights, center, unit, model)


def _which_end(role: str, doubt: Message, *ends: list[str]) -> StageQuestion:
    answers = [
        Answer(Message("screening.this_end", subjects=end), {"roles": {role: {"toward": end[0]}}})
        for end in ends
        if end
    ]
    return StageQuestion(Question(doubt, [*answers, Answer(Message("screening.other_score"), {})]))


@dataclass
class Ranked:
    """Arrays run over the whole cohort, and hold NaN where a figure does not apply."""

    name: str
    role: Role
    cohort: Cohort
    scale: Scale
    applied: np.ndarray
    center: float
    spread: float  # of the score, with divisor n
    scored: int  # the people behind those two
    minimum: np.ndarray  # for each subject; −inf where it has none
    absent: np.ndarray
    score: np.ndarray
    placed: np.ndarray  # the score that sets the place; lower than one's own when held below a better all-rounder
    rank: np.ndarray

    def hensachi(self, score: np.ndarray) -> np.ndarray:
        return 50 + 10 * (score - self.center) / self.spread

    def shown(self, score: np.ndarray) -> np.ndarray:
        """As the report gives a score: a total of points as it is, and any other as 偏差値."""
        return score if self.role.points else self.hensachi(score)

    def among(self, people: np.ndarray) -> np.ndarray:
        """Those of these people who are ranked, best first."""
        ranked = np.flatnonzero(people & ~np.isnan(self.rank))
        return ranked[np.argsort(self.rank[ranked] * len(self.cohort) + self.cohort.id_order[ranked])]

    @cached_property
    def order(self) -> np.ndarray:
        return self.among(self.applied)

    @cached_property
    def stopped_by(self) -> np.ndarray:
        """The first subject that is missing, or else under its minimum; or −1."""
        blank = np.isnan(self.cohort.marks) & (self.scale.used | np.isfinite(self.minimum))[:, None]
        under = (self.cohort.marks < self.minimum[:, None]) & ~self.absent
        return np.select([blank.any(axis=0), under.any(axis=0)], [blank.argmax(axis=0), under.argmax(axis=0)], -1)

    @cached_property
    def eligible(self) -> np.ndarray:
        """Ranked, and at or above any pass mark."""
        return ~np.isnan(self.rank) & (self.score >= (-np.inf if self.role.pass_mark is None else self.role.pass_mark))

    @property
    def within_seats(self) -> np.ndarray:
        """By rank alone, as if there were no other role."""
        return self.eligible & (self.rank <= (self.role.seats or 0))

    @cached_property
    def decimals(self) -> int:
        """Enough to show a total exactly, or else never to show one under the pass mark as reaching it."""
        totals = self.score[self.order]
        for decimals in range(4):
            shown = np.round(totals, decimals)
            misleads = np.any(~self.eligible[self.order] & (shown >= (self.role.pass_mark or 0)))
            if np.array_equal(shown, totals) or (decimals >= 2 and not misleads):
                return decimals
        return 4


def rank_role(name: str, role: Role, applied: np.ndarray, cohort: Cohort, scale: Scale, depth: int = 0) -> Ranked:
    """With a `depth`, those who cannot be within so many places of the top may be left without a rank."""
    score, known = _scores(name, role, scale, cohort)

    minimum = np.array([role.minimum.get(subject, -np.inf) for subject in cohort.subjects])
    needed = np.flatnonzero(scale.used | np.isfinite(minimum))
    blank, under = np.isnan(cohort.marks[needed]), cohort.marks[needed] < minimum[needed, None]
    has_blank, is_under = blank.any(axis=0), under.any(axis=0)
    absent = has_blank | cohort.withdrawn
    score[absent] = np.nan

    pool = np.flatnonzero(applied & ~absent & ~is_under)
    # A contrast is a type, not merit. A published formula stands as it is.
    is_contrast = not role.points and np.any(scale.weights < 0)
    if 0 < depth < len(pool) and not is_contrast:
        pool = pool[score[pool] >= np.partition(score[pool], -depth)[-depth]]
    profiles = cohort.standard[np.ix_(scale.used, pool)] if is_contrast else None
    tie_breaks = [cohort.columns.direction(column) * cohort.column(column)[pool] for column in role.tie_break or []]
    ranks, anchors = ranking.standing(score[pool], profiles, tie_breaks)
    rank, placed = np.full((2, len(cohort)), np.nan)
    rank[pool], placed[pool] = ranks, score[pool][anchors]
    return Ranked(
        name=name,
        role=role,
        cohort=cohort,
        scale=scale,
        applied=applied,
        center=float(known.mean()),
        spread=float(known.std()) if np.ptp(known) else 1.0,
        scored=len(known),
        minimum=minimum,
        absent=absent,
        score=score,
        placed=placed,
        rank=rank,
    )


def _scores(name: str, role: Role, scale: Scale, cohort: Cohort) -> tuple[np.ndarray, np.ndarray]:
    """Everyone's, and the same without the blanks."""
    values = scale.values(cohort.marks)
    score = np.dot(scale.weights[scale.used], values)
    known = score[~np.isnan(score)]
    size = float(np.abs(scale.weights).max() * np.nanmax(np.abs(values)))  # of the largest term, for the rounding
    if len(known) < 2 or (not role.points and known.std() < 1e-9 * size):
        raise StageError(Message("screening.few_scores", role=name), too_small=True)
    if role.points:
        known = ranking.as_decimals(ranking.settle_ties(known, 0.01 * size), size)
    else:
        known = ranking.settle_ties(known, float(known.std()))
    score[~np.isnan(score)] = known
    return score, known
