"""What a screening recommends for each role, and how its shortlists changed."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from mvreport.core.message import Finding, Message, Person
from mvreport.stages.measures import came_and_went
from mvreport.stages.screening.records import CloseCall
from mvreport.stages.screening.roles import Ranked
from mvreport.stats.assignment import PROPOSED, TIED
from mvreport.stats.ranking import WEIGHT_CHANGE
from mvreport.store.stored import AnyStage

MOST_NAMED = 5
MOST_CALLS = 6
LEVEL = 0.6  # below this probability, two people are called level
DIFFERENT = 5  # points of 偏差値 from which two people differ in a subject
ROBUST = 0.9  # the share of changed weights that must leave the list as it is
LOW_RELIABILITY = 0.7


def role_findings(ranked: Ranked, confidence: float) -> Iterator[Finding]:
    who, seats, order = ranked.cohort.named, ranked.role.seats, ranked.order
    base = {"role": ranked.name, "seats": seats, "pool": len(order), "confidence": confidence}
    if len(order) <= seats:
        key = "empty" if not len(order) else "no_contest"
        yield Finding(f"screening.{key}", "warning" if len(order) < seats else "info", lead=True, **base)
    elif ranked.noise is None:
        yield Finding(
            "screening.unrated", "warning", lead=True, who=who(order[ranked.rank[order] <= seats][:50]), **base
        )
    else:
        yield from _calls(ranked, base)
        reliability = ranked.noise.reliability
        is_low = round(reliability, 2) < LOW_RELIABILITY
        values = {"role": ranked.name, "reliability": reliability, "threshold": LOW_RELIABILITY}
        yield Finding(
            "screening.unreliable" if is_low else "screening.reliable", "note" if is_low else "info", **values
        )
    if len(order) <= seats or ranked.noise is None:
        yield from _moves(ranked)
    if tied := np.sum(ranked.proposal == TIED):
        left = seats - int(np.sum(ranked.proposal == PROPOSED))
        yield Finding("screening.tied", "warning", role=ranked.name, count=int(tied), seats=left)
    if ranked.seat_changes is not None:
        same = float(np.mean(ranked.seat_changes == 0))
        values = {"same": same, "most": int(ranked.seat_changes.max()), "change": WEIGHT_CHANGE, "threshold": ROBUST}
        key = "robust" if same >= ROBUST else "sensitive"
        yield Finding(f"screening.{key}", role=ranked.name, draws=len(ranked.seat_changes), **values)
    if held := int(np.sum(ranked.placed < ranked.score)):
        yield Finding("screening.held", role=ranked.name, count=held)


def _calls(ranked: Ranked, base: dict[str, Any]) -> Iterator[Finding]:
    """Few people are named; many, or seats that the assignment moves, are counted."""
    who, seats = ranked.cohort.named, ranked.role.seats
    clear, borderline = ranked.having("clear"), ranked.having("borderline")
    counts = {"clear": len(clear), "borderline": len(borderline), "open": seats - len(clear)}
    last, first = ranked.order[seats - 1 : seats + 1]
    pair = _boundary(ranked)
    is_named = seats <= MOST_NAMED and len(borderline) <= MOST_NAMED + 1 and pair == (last, first)
    if not len(borderline):
        named = {"who": who(clear), "who_next": who(first)} if len(clear) <= MOST_NAMED else {}
        key = "all_clear" if not named else "clear_one" if len(clear) == 1 else "clear"
        yield Finding(f"screening.{key}", lead=True, probability=ranked.above(last, first), **named, **base)
    elif not is_named:
        yield Finding("screening.split" if len(clear) else "screening.none_clear", lead=True, **counts, **base)
    elif len(clear):
        yield Finding("screening.some_clear", lead=True, who=who(clear), **counts, **base)
    yield from _moves(ranked)
    if pair is None or ranked.above(*pair) >= base["confidence"]:
        return
    (last, first), probability = pair, ranked.above(*pair)
    names = {"who_first": who(last), "who_second": who(first)}
    key, lead = "level" if probability < LEVEL else "close", is_named or not len(borderline)
    yield Finding(f"screening.{key}", lead=lead, probability=probability, level=LEVEL, **names, **base)
    rest = [person for person in borderline if person not in pair and not ranked.elsewhere[person]] if is_named else []
    if outside := [person for person in rest if ranked.rank[person] > seats]:
        values = {"who": who(outside), "who_last": who(last), "probabilities": [ranked.above(last, p) for p in outside]}
        yield Finding("screening.not_ruled_out", lead=True, **values, **base)
    if inside := [person for person in rest if ranked.rank[person] <= seats]:
        yield Finding("screening.not_safe", lead=True, who=who(inside), **base)
    if subjects := differences(ranked, last, first):
        yield Finding("screening.differ", subjects=subjects, threshold=DIFFERENT, **names, **base)


def _boundary(ranked: Ranked) -> tuple[int, int] | None:
    """The last person to get a seat and the first who does not, unless the one beats the other in every subject."""
    pair = ranked.contenders[ranked.role.seats - 1 : ranked.role.seats + 1]
    if len(pair) < 2 or (ranked.placed[pair[0]] == ranked.placed[pair[1]] and np.ptp(ranked.rank[pair])):
        return None
    return pair[0], pair[1]


def _moves(ranked: Ranked) -> Iterator[Finding]:
    """Where the proposal differs from the ranking."""
    order, who = ranked.order, ranked.cohort.named
    inside = ranked.rank[order] <= ranked.role.seats
    away, up = order[inside & ranked.elsewhere[order].astype(bool)], order[~inside & ranked.chosen[order]]
    if len(away):
        key = "screening.moved" if len(up) else "screening.moved_away"
        yield Finding(
            key, "note", lead=ranked.role.seats <= MOST_NAMED, role=ranked.name, who_away=who(away), who_up=who(up)
        )


def differences(ranked: Ranked, a: int, b: int) -> list[Message]:
    """The subjects in which two people differ most, each with who leads."""
    cohort = ranked.cohort
    gaps = np.nan_to_num(cohort.hensachi[:, a] - cohort.hensachi[:, b]) * (ranked.weights != 0)
    largest = [
        index for index in np.argsort(-np.round(np.abs(gaps), 9), kind="stable")[:3] if abs(gaps[index]) >= DIFFERENT
    ]
    return [
        Message(
            "screening.lead",
            subject=cohort.subjects[index],
            who=cohort.named(a if gaps[index] > 0 else b),
            marks=abs(cohort.marks[index, a] - cohort.marks[index, b]),
        )
        for index in largest
    ]


def close_calls(ranked: Ranked, confidence: float) -> list[CloseCall]:
    """People paired across the edge of the proposal whom the exam cannot separate, nearest first."""
    seats = ranked.role.seats
    inside, outside = ranked.contenders[:seats][::-1], ranked.contenders[seats:]
    if not ranked.noise or not len(outside):
        return []
    pairs = [(inside[min(index, len(inside) - 1)], person) for index, person in enumerate(outside[:MOST_CALLS])]
    return [
        CloseCall(
            inside=ranked.cohort.who[a],
            outside=ranked.cohort.who[b],
            probability=ranked.above(a, b),
            subjects=[subject.stored() for subject in differences(ranked, a, b)],
        )
        for a, b in pairs
        if ranked.above(a, b) < confidence
    ]


def changes(old: AnyStage, new: AnyStage) -> list[Finding]:
    if not old.people or not new.people:
        return []
    before, after = old.people["shortlists"], new.people["shortlists"]
    found = came_and_went("roles", before, after)
    for role in (role for role in after if role in before):
        joined = [Person(who) for key, who in after[role].items() if key not in before[role]]
        left = [Person(who) for key, who in before[role].items() if key not in after[role]]
        if not joined and not left:
            found.append(Finding("change.shortlist_same", role=role))
            continue
        # The counts stand apart from the names, so that they stay where individuals are left out.
        found.append(Finding("change.shortlist_moved", "note", role=role, joined=len(joined), left=len(left)))
        found += [
            Finding(f"change.shortlist_{key}", "note", role=role, who=who)
            for key, who in (("joined", joined), ("left", left))
            if who
        ]
    return found
