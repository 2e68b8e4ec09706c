"""Who would come in and go out with more or fewer seats, with other points, or with the raters' marks as given.

Each trial ranks and assigns by the very functions that made the proposal, so it gives what the changed pipeline would.
"""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import compress, product
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.engine import one_blas_thread
from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.stages.components import ComponentModel
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.proposal import seat
from mvreport.stages.screening.records import MOST_NAMED, Some, Trial
from mvreport.stages.screening.roles import Ranked, rank_role, scale_of

SEATS, FACTORS = (1, 2, 3, -1, -2, -3), (0.5, 2)
MOST_WORK = 1.5e10  # rough steps, for all trials together: about half a minute
_THREADS = 2  # NumPy's sorting frees the interpreter for about half of a trial


class Change(NamedTuple):
    subject: str | None  # None for the seats
    amount: float
    came: np.ndarray  # best first
    went: np.ndarray
    tied: np.ndarray  # for a seat, once the change is made


def changes(outcomes: list[Outcome]) -> list[list[Change]]:
    """For each role, with all the others as they are."""
    roles = [outcome.ranked for outcome in outcomes]
    if not _is_affordable(roles, sum(own.role.seats or 0 for own in roles)):
        return [[] for _ in outcomes]
    with one_blas_thread(), ThreadPoolExecutor(_THREADS) as pool:
        tried = [pool.map(partial(_change, own, roles), _trials(own.ranked)) for own in outcomes]
        return [list(filter(None, own)) for own in tried]


def _is_affordable(roles: list[Ranked], seats: int) -> bool:
    trials, people = sum(len(SEATS) + len(FACTORS) * own.scale.used.sum() for own in roles), len(roles[0].cohort)
    to_rank, to_assign = 100 * people, 10 * len(roles) ** 2 * min(3 * seats, people)
    return trials * (to_rank + to_assign) <= MOST_WORK


def _trials(ranked: Ranked) -> Iterator[tuple[str | None, float]]:
    """Seats to add, and then subjects with the factor on their points."""
    role, used = ranked.role, ranked.scale.used
    yield from ((None, added) for added in SEATS if role.seats and role.seats + added > 0)
    if not role.is_ranking and (used.sum() > 1 or role.pass_mark is not None):
        yield from product(compress(ranked.cohort.subjects, used), FACTORS)


def _change(outcome: Outcome, roles: list[Ranked], trial: tuple[str | None, float]) -> Change | None:
    (subject, amount), ranked, role = trial, outcome.ranked, outcome.role
    rivals = [own for own in roles if own is not ranked and own.role.seats and role.seats]
    if subject is None:
        changed = replace(ranked, role=role.model_copy(update={"seats": (role.seats or 0) + amount}))
    else:
        factors = [amount if own == subject else 1 for own in ranked.cohort.subjects]
        scale = replace(ranked.scale, weights=ranked.scale.weights * factors)
        depth = sum(own.role.seats or 0 for own in (ranked, *rivals))
        try:
            changed = rank_role(ranked.name, role, ranked.applied, ranked.cohort, scale, depth)
        except StageError:  # such weights give everyone the same score
            return None
    (proposed, *_), (tied, *_) = seat([changed, *rivals])
    now = outcome.proposal.proposed
    return Change(subject, amount, changed.among(proposed & ~now), ranked.among(now & ~proposed), changed.among(tied))


def table(outcomes: list[Outcome], found: list[list[Change]]) -> pa.Table:
    """A row for each person who comes in or goes out."""
    moves = [
        (outcome.name, change.subject or "seats", float(change.amount), effect, people)
        for outcome, own in zip(outcomes, found, strict=True)
        for change in own
        for effect, people in (("in", change.came), ("out", change.went))
    ]
    role, change, amount, effect, people = zip(*moves, strict=True)
    each = np.repeat(np.arange(len(moves)), list(map(len, people)))
    role, change, effect = (arrow.take(arrow.texts(own), each) for own in (role, change, effect))
    ids = arrow.take(outcomes[0].cohort.text["id"], np.concatenate(people))
    return arrow.table({"role": role, "change": change, "amount": np.take(amount, each), "id": ids, "effect": effect})


def trial(outcome: Outcome, change: Change) -> Trial:
    """The report tells of someone who would be left in a tie as tied, and of one who would lose a tie as going out."""
    chosen = outcome.ranked.among(outcome.proposal.chosen)
    at_risk = chosen[np.isin(chosen, change.went) | outcome.proposal.tied[chosen]]
    groups = (change.came, at_risk[~np.isin(at_risk, np.append(change.came, change.tied))], change.tied)
    came, went, tied = (Some(count=len(own), who=[*outcome.cohort.who(own[: MOST_NAMED + 1])]) for own in groups)
    return Trial(subject=change.subject, amount=change.amount, came=came, went=went, tied=tied)


def firmness(outcome: Outcome, found: list[Change]) -> Iterator[Finding]:
    """How much of the list stands, whichever subject is halved or doubled."""
    count, reweighed = int(outcome.proposal.proposed.sum()), [change for change in found if change.subject]
    if not found and not outcome.role.is_ranking:
        yield Finding("screening.firm_untried", "note", role=outcome.name)
    elif reweighed and outcome.role.pass_mark is not None:
        sizes = [count + len(change.came) - len(change.went) for change in reweighed]
        values = {"fewest": min(sizes), "most": max(sizes), "pass_mark": outcome.role.pass_mark}
        yield Finding("screening.firm_pass_mark", role=outcome.name, count=count, **values)
    elif reweighed and count:
        steady = count - len(np.unique(np.concatenate([change.went for change in reweighed])))
        most = max(len(change.went) for change in reweighed)
        key = "screening.firm" if steady == count else "screening.firm_partly" if steady else "screening.firm_nobody"
        yield Finding(key, role=outcome.name, count=count, steady=steady, most=most)


def without_adjustment(outcomes: list[Outcome], models: Mapping[str, ComponentModel]) -> Iterator[Finding]:
    """Whose outcome it changed to allow for the raters' harshness."""
    cohort, twins = outcomes[0].cohort, outcomes[0].cohort.columns.unadjusted.items()
    if all(np.array_equal(cohort.column(name), cohort.column(twin), equal_nan=True) for name, twin in twins):
        return
    plain = cohort.unadjusted()
    try:
        roles = [
            rank_role(o.name, o.role, o.ranked.applied, plain, scale_of(o.name, o.role, plain, models))
            for o in outcomes
        ]
    except StageError:  # the plain means order nobody, so there is no other proposal to compare with
        return
    for outcome, ranked, proposed, tied in zip(outcomes, roles, *seat(roles), strict=True):
        # A seat is better than a tie for one, and that is better than neither.
        now, then = 2 * outcome.proposal.proposed + outcome.proposal.tied, 2 * proposed + tied
        ends_tied = (now != then) & outcome.proposal.tied
        kinds = {
            "only_now": outcome.ranked.among((now > then) & ~ends_tied),
            "only_then": ranked.among((now < then) & ~ends_tied),
            "tied": ranked.among(ends_tied),
        }
        named = {f"screening.unadjusted_{kind}": who for kind, who in kinds.items() if len(who)}
        if told := [Message(key, who=cohort.named(who), count=len(who)) for key, who in named.items()]:
            yield Finding("screening.unadjusted_differ", "note", lead=len(roles) == 1, role=ranked.name, changes=told)
        elif not outcome.role.is_ranking:
            yield Finding("screening.unadjusted_same", role=ranked.name)
