"""Who is worth a second look: the borderline nearest the cut line, and the near misses."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.screening.outcome import FEW_BORDERLINE, Outcome
from mvreport.stages.screening.records import SecondLook

MOST_BORDERLINE, MOST_NEAR_MISSES = 20, 10  # as many as a panel can go through again
LEVEL = 0.6  # under this probability of being ahead, it is little more than the toss of a coin
DIFFERENT = 5  # points of 偏差値: half an SD, from which two people differ visibly in a subject
MOST_DIFFERENCES = 3


def second_look(outcome: Outcome) -> np.ndarray:
    """The borderline in order of rank, and then the near misses."""
    nearest = np.zeros(len(outcome.cohort), bool)
    nearest[outcome.borderline_from_cut[:MOST_BORDERLINE]] = True
    return np.append(outcome.among(nearest), outcome.near_misses[:MOST_NEAR_MISSES])


def entry(outcome: Outcome, person: int) -> SecondLook:
    """Someone who is borderline is compared with the nearest person across the cut line."""
    who = outcome.cohort.who([person])[0]
    across = outcome.rival if outcome.proposal.proposed[person] else outcome.last
    if across is None or across == person or not outcome.ranked.eligible[person]:
        return SecondLook(who=who, across=None, p_ahead=None, differences=[])
    differences = [
        Message("screening.higher" if gap > 0 else "screening.lower", subject=subject, marks=abs(gap)).stored()
        for subject, gap in _differences(outcome, person, across).items()
    ]
    p_ahead = outcome.above(person, across) if outcome.error.noise else None
    return SecondLook(who=who, across=outcome.cohort.who([across])[0], p_ahead=p_ahead, differences=differences)


def _differences(outcome: Outcome, a: int, b: int) -> dict[str, float]:
    """The role's subjects in which two people differ most, each with the first one's mark less the second's."""
    cohort = outcome.cohort
    gaps = np.abs(np.nan_to_num(cohort.hensachi[:, a] - cohort.hensachi[:, b]) * (outcome.worth != 0))
    widest = np.argsort(-np.round(gaps, 9), kind="stable")[:MOST_DIFFERENCES]
    return {cohort.subjects[i]: cohort.marks[i, a] - cohort.marks[i, b] for i in widest if gaps[i] >= DIFFERENT}


def _is_few(outcome: Outcome) -> bool:
    """Whether the doubt is between so few people that sentences can compare them."""
    ranked, last, rival = outcome.ranked, outcome.last, outcome.rival
    if not outcome.error.noise or last is None or rival is None or outcome.proposal.tied.any():
        return False
    is_few = len(outcome.having("borderline")) <= FEW_BORDERLINE and (ranked.role.seats or 0) < FEW_BORDERLINE
    # Neither a tie-break nor a better mark in every subject leaves anything to test.
    return is_few and ranked.placed[last] > ranked.placed[rival] and outcome.above(last, rival) < outcome.confidence


def is_toss_up(outcome: Outcome) -> bool:
    """One seat, no published formula, and two people level for it: naming a winner first would mislead."""
    role, last, rival = outcome.role, outcome.last or 0, outcome.rival or 0
    return role.seats == 1 and not role.points and _is_few(outcome) and outcome.above(last, rival) < LEVEL


def on_borderline(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    """A few are compared by name, and more are counted."""
    error, borderline = outcome.error, outcome.having("borderline")
    # A mere worst case of the error is no ground for leading with doubts, least of all on a published formula.
    leads = lead and error.basis == "known"
    if _is_few(outcome):
        yield from _by_name(outcome, leads or (lead and not outcome.role.points) or is_toss_up(outcome))
    elif len(borderline) and error.noise is None:
        yield Finding("screening.error_unknown", "note", role=outcome.name, subjects=error.undeclared)
    elif not outcome.is_beaten[borderline].all():  # else only reserves are left, who are not in doubt
        inside = int(outcome.proposal.proposed[borderline].sum())
        counts = {"count": len(borderline), "inside": inside, "outside": len(borderline) - inside}
        key = "screening.look_bound" if error.basis == "bound" else "screening.look_again"
        yield Finding(key, lead=leads, role=outcome.name, **counts, confidence=outcome.confidence)


def _by_name(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    who, last, rival = outcome.cohort.who, outcome.last or 0, outcome.rival or 0
    base = {"role": outcome.name, "confidence": outcome.confidence}
    pair = dict(zip(("who_first", "who_second"), who([last, rival]), strict=True))
    probability = outcome.above(last, rival)
    key = "screening.level" if probability < LEVEL else "screening.close"
    yield Finding(key, lead=lead, probability=probability, level=LEVEL, **pair, **base)
    is_settled = outcome.proposal.proposed | outcome.is_beaten
    if others := [person for person in outcome.having("borderline") if person != rival and not is_settled[person]]:
        chances = [outcome.above(last, person) for person in others]
        names = {"who": who(others), "who_last": pair["who_first"]}
        yield Finding("screening.not_ruled_out", probabilities=chances, **names, **base)
    subjects = []
    for subject, gap in _differences(outcome, last, rival).items():
        leader = last if gap * outcome.cohort.columns.direction(subject) > 0 else rival
        subjects.append(Message("screening.lead", subject=subject, who=who([leader])[0], marks=abs(gap)))
    if subjects:
        yield Finding("screening.differ", subjects=subjects, threshold=DIFFERENT, **pair, **base)
