"""One seat for each person, over all roles at once."""

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message

_PER_RANK = 1e-5  # of merit: too little to outweigh a difference in marks, and a hundred times the solver's tolerance


def propose(merit: np.ndarray, ranks: np.ndarray, seats: list[int]) -> tuple[np.ndarray, np.ndarray]:
    """For each role (row) and person: whether they are proposed, and whether they are tied for the last seats.

    `merit` and `ranks` are NaN where a person cannot take the role. As many seats as possible are filled, with the
    largest total merit. Roles and people must come in an order that does not depend on how they were listed.
    """
    seated = _seat(merit, ranks, seats)
    last_rank = np.where(seated, ranks, 0).max(axis=1, keepdims=True, initial=0)
    tied = np.zeros(ranks.shape, bool)
    # Someone who is only tied for one role is still in the running for another, so ties may spread.
    while True:
        is_free = ~np.any(seated & ~tied, axis=0)
        level = (ranks == last_rank) & (seated | is_free)
        too_many = np.sum(seated | level, axis=1) > seats
        if np.array_equal(wider := tied | (level & too_many[:, None]), tied):
            return seated & ~tied, tied
        tied = wider


def _seat(merit: np.ndarray, ranks: np.ndarray, seats: list[int]) -> np.ndarray:
    within_seats = ranks <= np.array(seats)[:, None]
    if within_seats.sum(axis=0).max(initial=0) <= 1:  # the roles do not compete
        return within_seats
    roles, people = np.nonzero(ranks <= sum(seats))  # a role never needs anyone further down
    # The rank settles what merit leaves equal: someone placed just below a person who beats them everywhere.
    gain = merit[roles, people] - np.nanmin(merit) - _PER_RANK * ranks[roles, people]
    # One more seat filled outweighs any difference in merit.
    chosen = _best(roles, people, gain + len(seats) * (np.ptp(gain) + 1) + 1, seats)
    seated = np.zeros(ranks.shape, bool)
    seated[roles[chosen], people[chosen]] = True
    return seated


def _best(roles: np.ndarray, people: np.ndarray, gain: np.ndarray, seats: list[int]) -> np.ndarray:
    """A transportation problem, whose linear programme has whole-number corners."""
    from scipy import optimize, sparse

    person = np.unique(people, return_inverse=True)[1]
    pairs = np.tile(np.arange(len(gain)), 2)
    limits = sparse.csr_array((np.ones(len(pairs)), (np.append(roles, person + len(seats)), pairs)))
    capacity = np.append(seats, np.ones(person.max() + 1))
    # The simplex method now and then stalls among gains that are nearly equal. The interior-point method does not walk
    # the corners, and ends on one all the same. It is second, since it may choose otherwise among equally good ones.
    for method in ("highs-ds", "highs-ipm"):
        best = optimize.linprog(-gain, limits, capacity, bounds=(0, 1), method=method, options={"presolve": False})
        if best.success:
            return best.x > 0.5
    raise StageError(Message("screening.no_assignment", reason=best.message))
