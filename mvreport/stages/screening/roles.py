"""Scores, ranks and judges everyone for one role."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.stages.components import SALIENT, ComponentModel
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.options import Role, ScreeningOptions
from mvreport.stats import ranking
from mvreport.stats.assignment import PROPOSED, TIED
from mvreport.stats.moments import Moments

SAT_BY = 0.9


@dataclass(frozen=True)
class Scale:
    """A role's score, and what its error is estimated from. Arrays run over the cohort's subjects."""

    weights: np.ndarray
    values: np.ndarray  # the marks on the scoring scale, with better always higher
    unit: np.ndarray  # marks in one unit of that scale
    basis: np.ndarray  # the subjects behind the eigenvalues
    eigenvalues: np.ndarray
    n: int
    component: int


@dataclass
class Ranked:
    """Arrays run over the whole cohort, and hold NaN or None where a figure does not apply."""

    name: str
    role: Role
    cohort: Cohort
    weights: np.ndarray
    applied: np.ndarray
    center: float
    spread: float  # of the score, with divisor n
    status: np.ndarray
    culprit: np.ndarray  # the subject that is missing or under its minimum, or −1
    noise: ranking.Noise | None
    seat_changes: np.ndarray | None
    score: np.ndarray
    placed: np.ndarray  # the score that sets the place; lower than one's own when held below a better all-rounder
    rank: np.ndarray
    probability: np.ndarray
    # Both are set once all roles are ranked.
    proposal: np.ndarray = field(init=False)
    elsewhere: np.ndarray = field(init=False)  # the other role for which a person is proposed

    def hensachi(self, score: np.ndarray) -> np.ndarray:
        return 50 + 10 * (score - self.center) / self.spread

    @cached_property
    def order(self) -> np.ndarray:
        """The ranked people, best first."""
        ranked = np.flatnonzero(~np.isnan(self.rank))
        return ranked[np.lexsort((self.cohort.id_order[ranked], self.rank[ranked]))]

    @cached_property
    def contenders(self) -> np.ndarray:
        """The same without those who are proposed for another role."""
        return self.order[~self.elsewhere[self.order].astype(bool)]

    @cached_property
    def chosen(self) -> np.ndarray:
        return (self.proposal == PROPOSED) | (self.proposal == TIED)

    def above(self, first: int, second: int) -> float:
        """The probability that the first person is truly above the second."""
        assert self.noise
        return float(self.noise.probability(self.placed[first] - self.placed[second]))

    def having(self, status: str) -> np.ndarray:
        return self.order[self.status[self.order] == status]


def rank_role(
    name: str, options: ScreeningOptions, cohort: Cohort, applied: np.ndarray, models: Mapping[str, ComponentModel]
) -> Ranked:
    role = options.roles[name]
    scale = _component_scale(name, role, cohort, models) if role.pca else _weighted_scale(name, role, cohort)
    weighted = scale.weights != 0
    score = np.dot(scale.weights[weighted], scale.values[weighted])
    known = score[~np.isnan(score)]
    if len(known) < 2 or known.std() < 1e-9 * np.abs(scale.weights).max() * np.nanmax(np.abs(scale.values[weighted])):
        raise StageError(Message("screening.few_scores", role=name), too_small=True)
    center, spread = float(known.mean()), float(known.std())
    score[~np.isnan(score)] = ranking.settle_ties(known, spread)

    minimum = np.array([role.minimum.get(subject, -np.inf) for subject in cohort.subjects])
    missing = np.isnan(cohort.marks) & (weighted | np.isfinite(minimum))[:, None]
    failing = cohort.marks < minimum[:, None]
    absent = missing.any(axis=0) | cohort.withdrawn
    culprit = np.where(absent, np.argmax(missing, axis=0), np.argmax(failing, axis=0))
    pool = np.flatnonzero(applied & ~absent & ~failing.any(axis=0))
    culprit[pool] = culprit[~missing.any(axis=0) & cohort.withdrawn] = -1
    score[absent] = np.nan

    # A contrast is a type, not merit.
    marks = cohort.standard[weighted][:, pool] if np.any(scale.weights < 0) and not role.points else None
    ranks, anchors = ranking.standing(score[pool], marks)
    noise = _noise(scale, options, cohort, float(known.var(ddof=1)))
    rank, placed, probability = np.full((3, len(cohort)), np.nan)
    rank[pool], placed[pool] = ranks, score[pool][anchors]
    status = np.where(absent, "absent", "below_minimum").astype(object)
    status[pool], probability[pool] = ranking.judge(placed[pool], ranks, role.seats, noise, options.confidence)
    changes = None
    if len(pool) > role.seats and weighted.sum() > 1:
        changes = ranking.seat_changes(scale.values[weighted][:, pool[anchors]], scale.weights[weighted], role.seats)
    figures = {"score": score, "placed": placed, "rank": rank, "probability": probability}
    return Ranked(
        name, role, cohort, scale.weights, applied, center, spread, status, culprit, noise, changes, **figures
    )


def _weighted_scale(name: str, role: Role, cohort: Cohort) -> Scale:
    weights = np.array([(role.points or role.weights or {}).get(subject, 0.0) for subject in cohort.subjects])
    # A subject in which everyone has the same mark orders nobody.
    varies = ~np.isnan(cohort.sd)
    weights *= varies | bool(role.points)
    if not weights.any():
        raise StageError(Message("screening.same_marks", role=name))
    # Other subjects help to estimate the error, unless they are electives that many of these people did not sit.
    sat = ~np.isnan(cohort.marks)
    scored = sat[weights != 0].all(axis=0)
    basis = varies & (np.sum(sat & scored, axis=1) >= SAT_BY * scored.sum())
    moments = Moments.of(cohort.standard[basis][:, sat[basis].all(axis=0)])
    eigenvalues = np.maximum(np.linalg.eigvalsh(moments.covariance)[::-1], 0)
    if role.points:
        return Scale(
            np.where(cohort.direction < 0, -np.abs(weights), weights),
            cohort.marks,
            np.ones(len(weights)),
            basis,
            eigenvalues * 0,
            moments.n,
            0,
        )
    return Scale(weights, cohort.standard, cohort.sd, basis, eigenvalues, moments.n, 0)


def _component_scale(name: str, role: Role, cohort: Cohort, models: Mapping[str, ComponentModel]) -> Scale:
    assert role.pca
    stage, component = role.pca
    model = models[stage]
    vector = model.weights(component, stage)
    index = [cohort.subjects.index(column) for column in model.columns]
    loadings = dict(zip(model.columns, model.loadings[:, component - 1] * cohort.direction[index], strict=True))
    ends = [[column for column, r in loadings.items() if sign * r >= SALIENT] for sign in (1, -1)]
    described = Message("screening.runs_from", component=role.component, low=ends[1], high=ends[0])
    sign = 1.0
    if role.toward:
        if abs(loadings.get(role.toward, 0)) < SALIENT:
            values = {"subject": role.toward, "r": abs(loadings.get(role.toward, 0)), "threshold": SALIENT}
            raise StageError(Message("screening.not_salient", role=name, ends=described, **values))
        sign = np.sign(loadings[role.toward])
    elif ends[1] or not ends[0]:
        raise StageError(Message("screening.needs_toward", role=name, ends=described))

    weights, center, unit = (
        np.zeros(len(cohort.subjects)),
        np.zeros(len(cohort.subjects)),
        np.ones(len(cohort.subjects)),
    )
    weights[index], center[index], unit[index] = sign * vector * cohort.direction[index], model.mean, model.scale
    values = (cohort.marks - center[:, None]) * (cohort.direction / unit)[:, None]
    return Scale(weights, values, unit, np.isin(cohort.subjects, model.columns), model.eigenvalues, model.n, component)


def _noise(scale: Scale, options: ScreeningOptions, cohort: Cohort, variance: float) -> ranking.Noise | None:
    errors = None
    if options.errors is not None:
        if lacking := [
            s for s, weight in zip(cohort.subjects, scale.weights, strict=True) if weight and s not in options.errors
        ]:
            raise StageError(Message("screening.errors_lack", subjects=lacking))
        errors = (np.array([options.errors.get(subject, 0) for subject in cohort.subjects]) / scale.unit)[scale.basis]
    return ranking.noise(scale.eigenvalues, scale.n, scale.weights[scale.basis], variance, scale.component, errors)
