"""Whom the marks leave in doubt, and in which subjects they differ."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.outcome import FEW_BORDERLINE, Outcome
from mvreport.stages.screening.records import CloseCall

MANY = 20  # borderline people, beyond which the nearest are singled out
NEAR = 2  # points of 偏差値 from the cut line
MOST_CALLS = 6
LEVEL = 0.6  # below this probability, two people are called level
DIFFERENT = 5  # points of 偏差値 from which two people differ in a subject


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


def second_look(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    ranked, error, borderline = outcome.ranked, outcome.error, outcome.having("borderline")
    if not len(borderline):
        return
    if _is_few(outcome):
        # A mere worst case of the error is no ground for leading with doubts on a published formula.
        is_news = error.basis == "known" or not ranked.role.points
        yield from _by_name(outcome, (lead and is_news) or is_toss_up(outcome))
    elif error.noise is None:
        yield from _where_to_look(outcome, borderline)
        yield Finding("screening.error_unknown", "note", role=ranked.name, subjects=error.undeclared)
    elif not outcome.is_beaten[borderline].all():  # else only reserves are left, and they are no close call
        count, advice = _how_many(outcome, borderline, lead), list(_where_to_look(outcome, borderline))
        is_advice_first = not outcome.shows_statuses and len(_nearest(outcome, borderline))
        yield from [*advice, count] if is_advice_first else [count, *advice]


def _where_to_look(outcome: Outcome, borderline: np.ndarray) -> Iterator[Finding]:
    people = borderline if outcome.error.noise else borderline[:0]
    if len(nearest := _nearest(outcome, borderline)):
        people, (first, last) = nearest, outcome.ranked.rank[nearest[[0, -1]]].astype(int)
        key = "screening.nearest" if first < last else "screening.nearest_level"
        yield Finding(key, first=first, last=last, within=NEAR, **_counts(outcome, nearest))
    if subject := _most_telling(outcome, people):
        yield Finding("screening.telling", role=outcome.name, subject=subject)


def _counts(outcome: Outcome, people: np.ndarray) -> dict[str, object]:
    inside = int(outcome.proposal.proposed[people].sum())
    return {"role": outcome.name, "count": len(people), "inside": inside, "outside": len(people) - inside}


def _how_many(outcome: Outcome, borderline: np.ndarray, lead: bool) -> Finding:
    values = _counts(outcome, borderline) | {"confidence": outcome.confidence}
    if outcome.error.basis == "bound":  # a wide band that is only the worst case is no news for the conclusions
        return Finding("screening.look_bound", **values)
    if seats := _open_seats(outcome, borderline):
        return Finding("screening.look_seats", lead=lead, open=seats, **values)
    return Finding("screening.look_again", lead=lead, **values)


def _open_seats(outcome: Outcome, borderline: np.ndarray) -> int:
    """Those that the clear leave, if the borderline are close for them, and not merely reserves or poorly measured."""
    noise, clear = outcome.error.noise, len(outcome.having("clear"))
    is_precise = noise is not None and noise.reliability >= LOW_RELIABILITY
    is_race = outcome.is_full and outcome.rival is not None and not outcome.is_beaten[borderline].any()
    # A tie has its own count of remaining seats.
    is_plain = clear and not outcome.proposal.tied.any()
    return (outcome.role.seats or 0) - clear if is_precise and is_race and is_plain else 0


def _nearest(outcome: Outcome, borderline: np.ndarray) -> np.ndarray:
    """Where to start among too many to look at. It rests on the scores alone, whatever the error."""
    ranked = outcome.ranked
    if outcome.cut is None or len(borderline) <= MANY:
        return borderline[:0]
    is_near = np.abs(ranked.placed[borderline] - outcome.cut) <= NEAR / 10 * ranked.spread
    return borderline[is_near] if 1 < is_near.sum() < len(borderline) else borderline[:0]


def _by_name(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    who, last, rival = outcome.cohort.who, outcome.last or 0, outcome.rival or 0
    base = {"role": outcome.name, "confidence": outcome.confidence}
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
    cohort, subjects = outcome.cohort, np.flatnonzero(outcome.worth)
    if len(subjects) < 2 or len(people) < 2:
        return None
    spreads = np.abs(outcome.worth[subjects]) * np.nan_to_num(cohort.marks[np.ix_(subjects, people)].std(axis=1))
    return cohort.subjects[subjects[np.round(spreads, 9).argmax()]] if spreads.any() else None


def _differences(outcome: Outcome, a: int, b: int) -> list[Message]:
    """The role's subjects in which two people differ most, each with who leads."""
    cohort = outcome.cohort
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
    inside, outside = outcome.cohort.who([a, b])
    subjects = [subject.stored() for subject in _differences(outcome, a, b)]
    return CloseCall(inside=inside, outside=outside, probability=outcome.above(a, b), subjects=subjects)
