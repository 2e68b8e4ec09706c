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
    """Between the proposal and what it would be otherwise. Being tied for a seat counts as being in."""

    alternative: Alternative
    only_now: np.ndarray
    only_then: np.ndarray
    rank: np.ndarray  # everyone's, in the alternative


def differences(outcomes: list[Outcome], models: Mapping[str, ComponentModel]) -> list[list[Difference]]:
    """For each role, the alternatives that bear on it."""
    found = [list(_by_raw_totals(outcome)) for outcome in outcomes]
    cohort = outcomes[0].ranked.cohort
    if cohort.columns.unadjusted:
        plain = cohort.unadjusted()
        try:
            roles = [rank_role(o.ranked.name, o.ranked.role, o.ranked.applied, plain, models) for o in outcomes]
        except StageError:  # the plain means order nobody, so there is no other proposal to compare with
            return found
        for own, outcome, ranked, proposal in zip(found, outcomes, roles, propose(roles), strict=True):
            own.append(_difference("unadjusted", outcome, proposal.chosen, ranked.rank))
    return found


def _by_raw_totals(outcome: Outcome) -> Iterator[Difference]:
    """The same weights as points on the raw marks, with the other roles' seats left as they are."""
    ranked, scale, order = outcome.ranked, outcome.ranked.scale, outcome.ranked.order
    if not ranked.role.weights or scale.used.sum() < 2 or np.any(scale.weights < 0) or outcome.rival is None:
        return
    totals = np.dot((scale.weights * ranked.cohort.direction)[scale.used], ranked.cohort.marks[scale.used])
    totals = ranking.as_decimals(totals, float(np.nanmax(np.abs(totals))))
    rank, chosen = np.full(len(totals), np.nan), np.zeros(len(totals), bool)
    rank[order] = ranking.standing(totals[order], None)[0]
    ranks = rank[outcome.contenders]
    chosen[outcome.contenders] = ranks <= np.sort(ranks)[: ranked.role.seats][-1]
    yield _difference("raw_totals", outcome, chosen, rank)


def _difference(alternative: Alternative, outcome: Outcome, then: np.ndarray, rank: np.ndarray) -> Difference:
    now, only_then = outcome.proposal.chosen, np.flatnonzero(then & ~outcome.proposal.chosen)
    only_then = only_then[np.lexsort((outcome.ranked.cohort.id_order[only_then], rank[only_then]))]
    return Difference(alternative, outcome.among(now & ~then), only_then, rank)


def seat_changes(outcome: Outcome) -> np.ndarray | None:
    """How many seats change hands in each trial of other weights. A published formula is not up for trial."""
    ranked, scale, people = outcome.ranked, outcome.ranked.scale, outcome.contenders
    if ranked.role.points or not ranked.role.seats or len(people) <= ranked.role.seats or scale.used.sum() < 2:
        return None
    values = scale.values(ranked.cohort.marks)[:, ranked.anchor[people]]
    return ranking.seat_changes(values, scale.weights[scale.used], ranked.role.seats)
