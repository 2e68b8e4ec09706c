"""The official order of one role: scores, minimums and ranks. The exam's error has no say in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.account import propose_one_of
from mvreport.prepare.selection import never_together
from mvreport.prepare.table import Table
from mvreport.stages.components import ComponentModel
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.options import Role
from mvreport.stages.screening.scales import Scale, scale_of
from mvreport.stats import ranking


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
    culprit: np.ndarray  # the first subject that is missing or under its minimum, or −1
    score: np.ndarray
    placed: np.ndarray  # the score that sets the place; lower than one's own when held below a better all-rounder
    anchor: np.ndarray  # whose score that is
    rank: np.ndarray

    def hensachi(self, score: np.ndarray) -> np.ndarray:
        return 50 + 10 * (score - self.center) / self.spread

    @cached_property
    def order(self) -> np.ndarray:
        """The ranked people, best first."""
        ranked = np.flatnonzero(~np.isnan(self.rank))
        return ranked[np.lexsort((self.cohort.id_order[ranked], self.rank[ranked]))]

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


def refuse_electives(roles: Mapping[str, Role], table: Table) -> None:
    """Nobody has a score in a role that adds up subjects which nobody sat together."""
    for name, role in roles.items():
        subjects = [subject for subject in role.points or role.weights or {} if subject in table.schema.numeric]
        if apart := never_together(table, subjects):
            raise StageError(Message("screening.electives", role=name, advice=propose_one_of(apart)), too_small=True)


def rank_role(
    name: str, role: Role, applied: np.ndarray, cohort: Cohort, models: Mapping[str, ComponentModel]
) -> Ranked:
    scale = scale_of(name, role, cohort, models)
    score, known = _scores(name, role, scale, cohort)

    minimum = np.array([role.minimum.get(subject, -np.inf) for subject in cohort.subjects])
    missing = np.isnan(cohort.marks) & (scale.used | np.isfinite(minimum))[:, None]
    failing = cohort.marks < minimum[:, None]
    absent = missing.any(axis=0) | cohort.withdrawn
    culprit = np.where(absent, np.argmax(missing, axis=0), np.argmax(failing, axis=0)).astype(np.int8)
    pool = np.flatnonzero(applied & ~absent & ~failing.any(axis=0))
    culprit[pool] = culprit[~missing.any(axis=0) & cohort.withdrawn] = -1
    score[absent] = np.nan

    # A contrast is a type, not merit. A published formula stands as it is.
    is_contrast = not role.points and np.any(scale.weights < 0)
    profiles = cohort.standard[np.ix_(scale.used, pool)] if is_contrast else None
    tie_breaks = [cohort.columns.direction(column) * cohort.column(column)[pool] for column in role.tie_break or []]
    ranks, anchors = ranking.standing(score[pool], profiles, tie_breaks)
    rank, placed = np.full((2, len(cohort)), np.nan)
    anchor = np.arange(len(cohort), dtype=np.int32)
    rank[pool], placed[pool], anchor[pool] = ranks, score[pool][anchors], pool[anchors]
    center, spread = float(known.mean()), float(known.std()) if np.ptp(known) else 1.0
    return Ranked(
        name, role, cohort, scale, applied, center, spread, len(known), minimum, absent, culprit, score, placed, anchor,
        rank,
    )  # fmt: skip


def _scores(name: str, role: Role, scale: Scale, cohort: Cohort) -> tuple[np.ndarray, np.ndarray]:
    """Everyone's, and the same without the blanks."""
    values = scale.values(cohort.marks)
    score = np.dot(scale.weights[scale.used], values)
    known, size = score[~np.isnan(score)], float(np.abs(scale.weights).max() * np.nanmax(np.abs(values)))
    if len(known) < 2 or (not role.points and known.std() < 1e-9 * size):
        raise StageError(Message("screening.few_scores", role=name), too_small=True)
    if role.points:
        known = ranking.as_decimals(ranking.settle_ties(known, 0.01 * size), size)
    else:
        known = ranking.settle_ties(known, float(known.std()))
    score[~np.isnan(score)] = known
    return score, known
