"""Whom the marks leave in doubt, and in which subjects they differ."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.records import CloseCall

MOST_NAMED = 6
MOST_CALLS = 6
LEVEL = 0.6  # below this probability, two people are called level
DIFFERENT = 5  # points of 偏差値 from which two people differ in a subject


def is_named(outcome: Outcome) -> bool:
    """Whether the doubt is between so few people that sentences can compare them."""
    ranked, last, rival = outcome.ranked, outcome.last, outcome.rival
    if not outcome.error.noise or last is None or rival is None or outcome.proposal.tied.any():
        return False
    is_few = len(outcome.having("borderline")) <= MOST_NAMED and (ranked.role.seats or 0) < MOST_NAMED
    # Neither a tie-break nor a better mark in every subject leaves anything to test.
    return is_few and ranked.placed[last] > ranked.placed[rival] and outcome.above(last, rival) < outcome.confidence


def is_toss_up(outcome: Outcome) -> bool:
    """One seat, no published formula, and two people level for it: naming a winner first would mislead."""
    role, last, rival = outcome.ranked.role, outcome.last or 0, outcome.rival or 0
    return role.seats == 1 and not role.points and is_named(outcome) and outcome.above(last, rival) < LEVEL


def second_look(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    ranked, error, borderline = outcome.ranked, outcome.error, outcome.having("borderline")
    if not len(borderline):
        return
    if error.noise is None:
        yield Finding("screening.error_unknown", "note", role=ranked.name, subjects=error.undeclared)
    elif is_named(outcome):
        yield from _by_name(outcome, lead or is_toss_up(outcome))
    elif not outcome.is_beaten[borderline].all():  # else only reserves are left, and they are no close call
        inside = int(outcome.proposal.proposed[borderline].sum())
        values = {"role": ranked.name, "count": len(borderline), "confidence": outcome.confidence}
        values |= {"inside": inside, "outside": len(borderline) - inside}
        seats = (ranked.role.seats or 0) - len(outcome.having("clear"))
        if error.basis == "bound":
            # A wide band that is only the worst case is no news for the conclusions.
            yield Finding("screening.look_bound", **values)
        elif seats and _are_close(outcome, borderline):
            yield Finding("screening.look_seats", lead=lead, open=seats, **values)
        else:
            yield Finding("screening.look_again", lead=lead, **values)
        if subject := _most_telling(outcome, borderline):
            yield Finding("screening.telling", role=ranked.name, subject=subject)


def _are_close(outcome: Outcome, people: np.ndarray) -> bool:
    """Whether they compete for seats and are near the cut, and not merely reserves or poorly measured."""
    is_precise = outcome.error.noise is not None and outcome.error.noise.reliability >= LOW_RELIABILITY
    return is_precise and outcome.is_full and outcome.rival is not None and not outcome.is_beaten[people].any()


def _by_name(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    who, last, rival = outcome.ranked.cohort.who, outcome.last or 0, outcome.rival or 0
    base = {"role": outcome.ranked.name, "confidence": outcome.confidence}
    pair = dict(zip(("who_first", "who_second"), who([last, rival]), strict=True))
    probability = outcome.above(last, rival)
    key = "screening.level" if probability < LEVEL else "screening.close"
    yield Finding(key, lead=lead, probability=probability, level=LEVEL, **pair, **base)
    rest = [person for person in outcome.having("borderline") if person not in (last, rival)]
    if outside := [person for person in rest if not (outcome.proposal.proposed | outcome.is_beaten)[person]]:
        chances = [outcome.above(last, person) for person in outside]
        names = {"who": who(outside), "who_last": pair["who_first"]}
        yield Finding("screening.not_ruled_out", probabilities=chances, **names, **base)
    if inside := [person for person in rest if outcome.proposal.proposed[person]]:
        yield Finding("screening.not_safe", who=who(inside), **base)
    if subjects := _differences(outcome, last, rival):
        yield Finding("screening.differ", subjects=subjects, threshold=DIFFERENT, **pair, **base)


def _most_telling(outcome: Outcome, people: np.ndarray) -> str | None:
    """The subject that moves these people's scores the most."""
    cohort, subjects = outcome.ranked.cohort, np.flatnonzero(outcome.worth)
    if len(subjects) < 2 or len(people) < 2:
        return None
    spreads = np.abs(outcome.worth[subjects]) * np.nan_to_num(cohort.marks[np.ix_(subjects, people)].std(axis=1))
    return cohort.subjects[subjects[np.round(spreads, 9).argmax()]] if spreads.any() else None


def _differences(outcome: Outcome, a: int, b: int) -> list[Message]:
    """The role's subjects in which two people differ most, each with who leads."""
    cohort = outcome.ranked.cohort
    gaps = np.nan_to_num(cohort.hensachi[:, a] - cohort.hensachi[:, b]) * (outcome.worth != 0)
    return [
        Message(
            "screening.lead",
            subject=cohort.subjects[index],
            who=cohort.who([a if gaps[index] > 0 else b])[0],
            marks=abs(cohort.marks[index, a] - cohort.marks[index, b]),
        )
        for index in np.argsort(-np.round(np.abs(gaps), 9), kind="stable")[:3]
        if abs(gaps[index]) >= DIFFERENT
    ]


def close_pairs(outcome: Outcome) -> list[tuple[int, int]]:
    """People paired across the edge of the proposal whom the marks cannot separate, nearest first."""
    proposed, is_open = outcome.proposal.proposed, outcome.has("borderline") & outcome.ranked.eligible
    inside, outside = outcome.among(is_open & proposed)[::-1], outcome.among(is_open & ~proposed)[:MOST_CALLS]
    if not outcome.error.noise or not len(inside):
        return []
    pairs = [(inside[min(index, len(inside) - 1)], person) for index, person in enumerate(outside)]
    return [(a, b) for a, b in pairs if outcome.above(a, b) < outcome.confidence]


def close_call(outcome: Outcome, a: int, b: int) -> CloseCall:
    inside, outside = outcome.ranked.cohort.who([a, b])
    subjects = [subject.stored() for subject in _differences(outcome, a, b)]
    return CloseCall(inside=inside, outside=outside, probability=outcome.above(a, b), subjects=subjects)
