"""One seat for each person, over all roles at once."""

import numpy as np

PROPOSED, TIED, RESERVE = "proposed", "tied", "reserve"


def propose(merit: np.ndarray, ranks: np.ndarray, seats: list[int], reserves: list[int]) -> np.ndarray:
    """For each role (row) and person: proposed, tied for the last seats, reserve, or None.

    `merit` and `ranks` are NaN where a person cannot take the role. As many seats as possible are filled, with the
    largest total merit. Roles and people must come in an order that does not depend on how they were listed.
    """
    # A role never needs anyone below its first (all seats) people.
    roles, people = np.nonzero(ranks <= sum(seats))
    wanted = ranks <= np.array(seats)[:, None]
    seated = np.zeros(ranks.shape, bool)
    if wanted.sum(axis=0).max(initial=0) <= 1:  # the roles do not compete
        seated = wanted.copy()
    else:
        # The rank settles what merit leaves equal: someone placed just below a person who beats them everywhere.
        gain = merit[roles, people] - np.nanmin(merit) - 1e-5 * ranks[roles, people]
        chosen = _best(roles, people, gain + len(seats) * (np.ptp(gain) + 1) + 1, seats)
        seated[roles[chosen], people[chosen]] = True

    outcome = np.full(ranks.shape, None)
    outcome[seated] = PROPOSED
    # Someone who is only tied for one role is still in the running for another, so ties may spread.
    while True:
        before, free = outcome.copy(), ~np.any(outcome == PROPOSED, axis=0)
        for role, rank in enumerate(ranks):
            level = (rank == np.max(rank[seated[role]], initial=0)) & (seated[role] | free)
            if np.sum(seated[role] | level) > seats[role]:
                outcome[role, level] = TIED
        if np.array_equal(before == TIED, outcome == TIED):
            break
    for role, rank in enumerate(ranks):
        last = np.max(rank[seated[role]], initial=0)
        waiting = free & (rank > last)
        if reserves[role] and waiting.any():
            outcome[role, waiting & (rank <= np.sort(rank[waiting])[: reserves[role]][-1])] = RESERVE
    return outcome


def _best(roles: np.ndarray, people: np.ndarray, gain: np.ndarray, seats: list[int]) -> np.ndarray:
    """A transportation problem, whose linear programme has whole-number corners."""
    from scipy import optimize, sparse

    person = np.unique(people, return_inverse=True)[1]
    pairs = np.tile(np.arange(len(gain)), 2)
    limits = sparse.csr_array((np.ones(len(pairs)), (np.append(roles, person + len(seats)), pairs)))
    capacity = np.append(seats, np.ones(person.max() + 1))
    return (
        optimize.linprog(
            -gain, A_ub=limits, b_ub=capacity, bounds=(0, 1), method="highs-ds", options={"presolve": False}
        ).x
        > 0.5
    )
