"""Who would fare otherwise: by raw totals, with the raters' marks as they were given, or with other weights."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple

import numpy as np

from mvreport.core.errors import StageError
from mvreport.stages.components import ComponentModel
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.proposal import propose
from mvreport.stages.screening.records import Alternative
from mvreport.stages.screening.roles import rank_role
from mvreport.stats import ranking


class Difference(NamedTuple):
    """Who fares otherwise in an alternative."""

    alternative: Alternative
    only_now: np.ndarray  # they fare better as things are
    only_then: np.ndarray
    tied: np.ndarray  # the change leaves them tied for a seat; they are in neither list above
    rank: np.ndarray  # everyone's, in the alternative


def differences(outcomes: list[Outcome], models: Mapping[str, ComponentModel]) -> list[list[Difference]]:
    """For each role, the alternatives that bear on it."""
    found = [list(_by_raw_totals(outcome)) for outcome in outcomes]
    cohort = outcomes[0].cohort
    twins = cohort.columns.unadjusted.items()
    if not all(np.array_equal(cohort.column(name), cohort.column(twin), equal_nan=True) for name, twin in twins):
        plain = cohort.unadjusted()
        try:
            roles = [rank_role(o.name, o.role, o.ranked.applied, plain, models) for o in outcomes]
        except StageError:  # the plain means order nobody, so there is no other proposal to compare with
            return found
        for own, outcome, ranked, proposal in zip(found, outcomes, roles, propose(roles), strict=True):
            own.append(_difference("unadjusted", outcome, proposal.proposed, proposal.tied, ranked.rank))
    return found


def _by_raw_totals(outcome: Outcome) -> Iterator[Difference]:
    """The same weights as points on the raw marks, with the other roles' seats left as they are."""
    ranked, scale, order = outcome.ranked, outcome.ranked.scale, outcome.ranked.order
    if not ranked.role.weights or scale.used.sum() < 2 or np.any(scale.weights < 0) or outcome.rival is None:
        return
    totals = np.dot((scale.weights * ranked.cohort.direction)[scale.used], ranked.cohort.marks[scale.used])
    totals = ranking.as_decimals(totals, float(np.nanmax(np.abs(totals))))
    rank = np.full(len(totals), np.nan)
    rank[order] = ranking.standing(totals[order], None)[0]
    free, seats = np.where(outcome.proposal.other_role < 0, rank, np.nan), ranked.role.seats or 0
    last = np.sort(free[outcome.contenders])[:seats][-1]
    tied = (free == last) & (np.sum(free <= last) > seats)
    yield _difference("raw_totals", outcome, (free <= last) & ~tied, tied, rank)


def _difference(
    alternative: Alternative, outcome: Outcome, proposed: np.ndarray, tied: np.ndarray, rank: np.ndarray
) -> Difference:
    def by_rank_then(people: np.ndarray) -> np.ndarray:
        found = np.flatnonzero(people)
        return found[np.lexsort((outcome.cohort.id_order[found], rank[found]))]

    # A seat is better than a tie for one, and that is better than neither.
    now, then = 2 * outcome.proposal.proposed + outcome.proposal.tied, 2 * proposed + tied
    # Raw totals are a change that could be made, and the raters' adjustment is one that was made.
    ends_tied = (now != then) & (tied if alternative == "raw_totals" else outcome.proposal.tied)
    only_now, only_then = (now > then) & ~ends_tied, (now < then) & ~ends_tied
    return Difference(alternative, outcome.among(only_now), by_rank_then(only_then), by_rank_then(ends_tied), rank)


def seat_changes(outcome: Outcome) -> np.ndarray | None:
    """How many seats change hands in each trial of other weights. A published formula is not up for trial."""
    ranked, scale, people = outcome.ranked, outcome.ranked.scale, outcome.contenders
    if ranked.role.points or not ranked.role.seats or len(people) <= ranked.role.seats or scale.used.sum() < 2:
        return None
    values = scale.values(ranked.cohort.marks)[:, ranked.anchor[people]]
    return ranking.seat_changes(values, scale.weights[scale.used], ranked.role.seats)
