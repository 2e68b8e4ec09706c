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


def propose(roles: list[Ranked]) -> list[Proposal]:
    """A role without seats stands apart: passing it takes nothing from anyone, and rules out no other role."""
    size = len(roles[0].cohort)
    proposed, tied, reserve = np.zeros((3, len(roles), size), bool)
    # Roles are put in order of name and people of id, so that neither's listed order can matter.
    seated = sorted((index for index, own in enumerate(roles) if own.role.seats), key=lambda i: fold(roles[i].name))
    if seated:
        people, outcome = _assign([roles[index] for index in seated])
        cells = np.ix_(np.array(seated), people)
        proposed[cells], tied[cells], reserve[cells] = (
            outcome == kind for kind in (assignment.PROPOSED, assignment.TIED, assignment.RESERVE)
        )
    seat, is_tied = np.where(proposed.any(axis=0), proposed.argmax(axis=0), -1).astype(np.int8), tied.any(axis=0)
    return [
        Proposal(proposed[i], tied[i], reserve[i], np.where(seat == i, -1, seat), is_tied & ~tied[i])
        if ranked.role.seats
        else Proposal(ranked.eligible, tied[i], reserve[i], np.full_like(seat, -1), tied[i])
        for i, ranked in enumerate(roles)
    ]


def _assign(roles: list[Ranked]) -> tuple[np.ndarray, np.ndarray]:
    """Only those near the top of some role can get a seat or be a reserve: these people, and what each gets."""
    seats, reserves = [ranked.role.seats or 0 for ranked in roles], [ranked.role.reserves for ranked in roles]
    people = np.argsort(roles[0].cohort.id_order)
    people = people[np.any([ranked.rank[people] <= sum(seats) + sum(reserves) for ranked in roles], axis=0)]
    eligible = np.array([ranked.eligible[people] for ranked in roles])
    merit = np.where(eligible, [ranked.hensachi(ranked.placed[people]) for ranked in roles], np.nan)
    ranks = np.where(eligible, [ranked.rank[people] for ranked in roles], np.nan)
    return people, assignment.propose(merit, ranks, seats, reserves)
