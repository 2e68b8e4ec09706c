"""One seat for each person, over all roles at once."""

import numpy as np

_PER_RANK = 1e-5  # of merit: too little to outweigh a difference in marks
_PER_ROLE = 1e-4  # of that again
_SWEEPS = 8  # more of them save less time than they take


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
    is_candidate = ranks <= sum(seats)  # a role never needs anyone further down
    people = np.flatnonzero(is_candidate.any(axis=0))
    # The rank settles what merit leaves equal, such as someone placed just below a person who beats them everywhere.
    # Between roles that rank alike, the first gets the better people.
    per_rank = _PER_RANK * (1 + _PER_ROLE * np.linspace(1, 0, len(seats))[:, None])
    gain = np.where(is_candidate, merit - np.nanmin(merit) - per_rank * ranks, -np.inf)[:, people]
    # Stand-ins take the seats that nobody can fill, at a loss that outweighs any difference in merit.
    candidates = is_candidate.sum(axis=1)
    places = np.minimum(seats, candidates)
    vacancies = 1 + np.clip(places.sum() - candidates, 0, places).sum()
    loss = len(seats) * (np.ptp(gain[np.isfinite(gain)]) + 1) + np.abs(gain[np.isfinite(gain)]).max() + 1
    gain = np.hstack([gain, np.tile(-loss - np.linspace(0, 1, vacancies), (len(seats), 1))])
    # One more place, of no gain, holds everyone who gets no seat.
    at = _transport(np.vstack([gain, np.zeros(gain.shape[1])]), np.append(places, gain.shape[1] - places.sum()))
    seated = np.zeros(ranks.shape, bool)
    seated[:, people] = at[: len(people)] == np.arange(len(seats))[:, None]
    return seated


def _transport(gain: np.ndarray, room: np.ndarray) -> np.ndarray:
    """The place (row) of each person (column) that fills every place exactly, for the largest total gain.

    The places have prices, and everyone is always where gain less price is best, which proves the result the best.
    Successive shortest paths then move the surplus. With few places and good first prices, that
    is many times faster than a general linear programme, and what-if solves it dozens of times.
    """
    prices = _first_prices(gain, room)
    at = np.argmax(gain - prices[:, None], axis=0)
    surplus = np.bincount(at, minlength=len(room)) - room
    loss = np.empty((len(room), len(room)))  # from each place to each other: the least that anyone would lose by moving
    path = list(range(len(room)))
    while surplus.any():
        for place in path:
            here = np.flatnonzero(at == place)
            loss[place] = (gain[place, here] - gain[:, here]).min(axis=1, initial=np.inf)
        distance, previous = _shortest_paths(np.maximum(loss - prices[:, None] + prices, 0), surplus > 0)
        path = [int(np.where(surplus < 0, distance, np.inf).argmin())]
        prices -= np.minimum(distance, distance[path[0]])
        movers = {}
        while (source := previous[target := path[-1]]) >= 0:
            here = np.flatnonzero(at == source)
            movers[target] = here[gain[source, here] - gain[target, here] == loss[source, target]]
            path.append(source)
        count = min(-surplus[path[0]], surplus[path[-1]], *map(len, movers.values()))  # equals move together
        for target, people in movers.items():
            at[people[:count]] = target
        surplus[[path[0], path[-1]]] += [count, -count]
    return at


def _first_prices(gain: np.ndarray, room: np.ndarray) -> np.ndarray:
    """Each place in turn takes the price at which just as many people prefer it as it has room for."""
    prices, net = np.zeros(len(room)), gain.copy()
    for place in np.flatnonzero(room).tolist() * _SWEEPS:
        net[place] = -np.inf
        prices[place] = np.partition(gain[place] - net.max(axis=0), -room[place])[-room[place]]
        net[place] = gain[place] - prices[place]
    return prices


def _shortest_paths(cost: np.ndarray, is_start: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Bellman and Ford's: each place's distance from the nearest start, and the place before it or −1."""
    distance, previous = np.where(is_start, 0, np.inf), np.full(len(cost), -1)
    while True:
        through = distance[:, None] + cost
        if not (is_nearer := through.min(axis=0) < distance).any():
            return distance, previous
        distance = np.minimum(distance, through.min(axis=0))
        previous = np.where(is_nearer, through.argmin(axis=0), previous)
