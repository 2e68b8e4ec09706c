"""Who is proposed for which role. It follows from the ranks alone."""

from dataclasses import dataclass

import numpy as np

from mvreport.core.names import fold
from mvreport.stages.screening.roles import Ranked
from mvreport.stats import assignment


@dataclass
class Proposal:
    """For one role, over the whole cohort."""

    proposed: np.ndarray
    tied: np.ndarray  # for the last seats
    reserve: np.ndarray
    other_role: np.ndarray  # the position of another role that gives them a seat, or −1
    tied_elsewhere: np.ndarray

    @property
    def chosen(self) -> np.ndarray:
        return self.proposed | self.tied


def seat(roles: list[Ranked]) -> tuple[np.ndarray, np.ndarray]:
    """For each role and person: who is proposed, and who is tied for a seat.

    A role without seats stands apart: passing it takes nothing from anyone, and rules out no other role.
    """
    proposed, tied = np.zeros((2, len(roles), len(roles[0].cohort)), bool)
    # Roles are put in order of name and people of id, so that neither's listed order can matter.
    seated = sorted((index for index, own in enumerate(roles) if own.role.seats), key=lambda i: fold(roles[i].name))
    if seated:
        people = _near_the_top([roles[index] for index in seated])
        cells = np.ix_(np.array(seated), people)
        proposed[cells], tied[cells] = _assign([roles[index] for index in seated], people)
    for index, ranked in enumerate(roles):
        if not ranked.role.seats and not ranked.role.is_ranking:
            proposed[index] = ranked.eligible
    return proposed, tied


def propose(roles: list[Ranked]) -> list[Proposal]:
    proposed, tied = seat(roles)
    has_seat = proposed & np.array([[bool(ranked.role.seats)] for ranked in roles])
    seat_in = np.where(has_seat.any(axis=0), has_seat.argmax(axis=0), -1).astype(np.int8)
    is_tied, nobody = tied.any(axis=0), np.zeros(len(seat_in), bool)

    def proposal(index: int, ranked: Ranked) -> Proposal:
        if not ranked.role.seats:
            return Proposal(proposed[index], nobody, nobody, np.full_like(seat_in, -1), nobody)
        reserve = _reserves(ranked, proposed[index] | tied[index], is_free=seat_in < 0)
        other_role = np.where(seat_in == index, -1, seat_in)
        return Proposal(proposed[index], tied[index], reserve, other_role, is_tied & ~tied[index])

    return [proposal(index, ranked) for index, ranked in enumerate(roles)]


def over_all_roles(proposals: list[Proposal]) -> tuple[np.ndarray, np.ndarray]:
    """Who is proposed for some role; and who else is tied for a seat."""
    proposed = np.any([proposal.proposed for proposal in proposals], axis=0)
    return proposed, np.any([proposal.tied for proposal in proposals], axis=0) & ~proposed


def _near_the_top(roles: list[Ranked]) -> np.ndarray:
    """The only people who can get a seat, in order of id."""
    depth = sum((ranked.role.seats or 0) + ranked.role.reserves for ranked in roles)
    people = np.flatnonzero(np.any([ranked.rank <= depth for ranked in roles], axis=0))
    return people[np.argsort(roles[0].cohort.id_order[people])]


def _assign(roles: list[Ranked], people: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    eligible = np.array([ranked.eligible[people] for ranked in roles])
    merit = np.where(eligible, [ranked.hensachi(ranked.placed[people]) for ranked in roles], np.nan)
    ranks = np.where(eligible, [ranked.rank[people] for ranked in roles], np.nan)
    return assignment.propose(merit, ranks, [ranked.role.seats or 0 for ranked in roles])


def _reserves(ranked: Ranked, chosen: np.ndarray, is_free: np.ndarray) -> np.ndarray:
    """The next in rank who have no seat, with all who share the last one's rank."""
    waiting = ranked.eligible & is_free & (ranked.rank > ranked.rank[chosen].max(initial=0))
    last_rank = np.sort(ranked.rank[waiting])[: ranked.role.reserves].max(initial=0)
    return waiting & (ranked.rank <= last_rank)
