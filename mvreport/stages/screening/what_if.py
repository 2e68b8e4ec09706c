"""Who would come in and go out with more or fewer seats, with other points, or with the raters' marks as given.

Each trial ranks and assigns by the very functions that made the proposal, so it gives what the changed pipeline would.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.stages.components import ComponentModel
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.proposal import seat
from mvreport.stages.screening.records import MOST_NAMED, Some, Trial
from mvreport.stages.screening.roles import Ranked, rank_role, scale_of

SEATS, FACTORS = (1, 2, 3, -1, -2, -3), (0.5, 2)
MOST_WORK = 1.5e10  # rough steps, for all trials together: about half a minute


class Change(NamedTuple):
    subject: str | None  # None for the seats
    amount: float
    came: np.ndarray  # best first
    went: np.ndarray
    tied: np.ndarray  # for a seat, once the change is made


def changes(outcomes: list[Outcome]) -> list[list[Change]]:
    """For each role, with all the others as they are."""
    roles, found = [outcome.ranked for outcome in outcomes], [list[Change]() for _ in outcomes]
    seats = sum(own.role.seats or 0 for own in roles)
    for position, outcome in enumerate(outcomes if _is_affordable(roles, seats) else []):
        for subject, amount, changed in _trials(outcome.ranked, depth=seats if outcome.role.seats else 0):
            rivals = [own for own in roles if own is not outcome.ranked and own.role.seats and changed.role.seats]
            (proposed, *_), (tied, *_) = seat([changed, *rivals])
            now = outcome.proposal.proposed
            came, went = changed.among(proposed & ~now), outcome.ranked.among(now & ~proposed)
            found[position].append(Change(subject, amount, came, went, changed.among(tied)))
    return found


def _is_affordable(roles: list[Ranked], seats: int) -> bool:
    trials, people = sum(len(SEATS) + len(FACTORS) * own.scale.used.sum() for own in roles), len(roles[0].cohort)
    to_rank, to_assign = 100 * people, 10 * len(roles) ** 2 * min(3 * seats, people)
    return trials * (to_rank + to_assign) <= MOST_WORK


def _trials(ranked: Ranked, depth: int) -> Iterator[tuple[str | None, float, Ranked]]:
    role, scale, subjects = ranked.role, ranked.scale, ranked.cohort.subjects
    for added in (added for added in SEATS if role.seats and role.seats + added > 0):
        yield None, added, replace(ranked, role=role.model_copy(update={"seats": (role.seats or 0) + added}))
    if role.is_ranking or (scale.used.sum() < 2 and role.pass_mark is None):
        return
    for index in np.flatnonzero(scale.used):
        for factor in FACTORS:
            changed = replace(scale, weights=scale.weights * np.where(np.arange(len(subjects)) == index, factor, 1))
            with suppress(StageError):  # such weights give everyone the same score
                again = rank_role(ranked.name, role, ranked.applied, ranked.cohort, changed, depth)
                yield subjects[index], factor, again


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
