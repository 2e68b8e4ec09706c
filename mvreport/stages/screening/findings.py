"""What a screening recommends for each role, and how its shortlists changed."""

from collections.abc import Iterator

import numpy as np

from mvreport.stages.base import Finding, finding, phrase
from mvreport.stages.screening.roles import Ranked
from mvreport.stats.assignment import PROPOSED, TIED
from mvreport.stats.ranking import WEIGHT_CHANGE
from mvreport.store.stored import StoredStage

MOST_NAMED = 5
LEVEL = 0.6  # below this probability, two people are called level
DIFFERENT = 5  # points of 偏差値 from which two people differ in a subject
ROBUST = 0.9  # the share of changed weights that must leave the list as it is
LOW_RELIABILITY = 0.7


def role_findings(ranked: Ranked, confidence: float) -> Iterator[Finding]:
    who, seats, order = ranked.cohort.who, ranked.role.seats, ranked.order
    base = {"role": ranked.name, "seats": seats, "pool": len(order), "confidence": confidence}
    if len(order) <= seats:
        key = "empty" if not len(order) else "no_contest"
        yield finding(f"screening.{key}", "warning" if len(order) < seats else "info", lead=True, **base)
    elif ranked.noise is None:
        yield finding(
            "screening.unrated", "warning", lead=True, who=who[order[ranked.rank[order] <= seats]][:50], **base
        )
    else:
        yield from _calls(ranked, base)
        reliability = ranked.noise.reliability
        key, severity = ("unreliable", "note") if round(reliability, 2) < LOW_RELIABILITY else ("reliable", "info")
        yield finding(
            f"screening.{key}", severity, role=ranked.name, reliability=reliability, threshold=LOW_RELIABILITY
        )
    if tied := np.sum(ranked.proposal == TIED):
        left = seats - int(np.sum(ranked.proposal == PROPOSED))
        yield finding("screening.tied", "warning", role=ranked.name, count=int(tied), seats=left)
    if ranked.seat_changes is not None:
        same = float(np.mean(ranked.seat_changes == 0))
        values = {"same": same, "most": int(ranked.seat_changes.max()), "change": WEIGHT_CHANGE, "threshold": ROBUST}
        key = "robust" if same >= ROBUST else "sensitive"
        yield finding(f"screening.{key}", role=ranked.name, draws=len(ranked.seat_changes), **values)
    if held := int(np.sum(ranked.placed < ranked.score)):
        yield finding("screening.held", role=ranked.name, count=held)


def _calls(ranked: Ranked, base: dict[str, object]) -> Iterator[Finding]:
    assert ranked.noise
    who, seats, noise = ranked.cohort.who, ranked.role.seats, ranked.noise
    clear, borderline = ranked.having("clear"), ranked.having("borderline")
    last, first = ranked.order[seats - 1 : seats + 1]

    def above(a: int, b: int) -> float:
        return float(noise.probability(ranked.placed[a] - ranked.placed[b]))

    counts = {"clear": len(clear), "borderline": len(borderline), "open": seats - len(clear)}
    if not len(borderline):
        named = {"who": who[clear], "who_next": who[first]} if len(clear) <= MOST_NAMED else {}
        key = "all_clear" if not named else "clear_one" if len(clear) == 1 else "clear"
        yield finding(f"screening.{key}", lead=True, probability=above(last, first), **named, **base)
        return
    is_small = seats <= MOST_NAMED and len(borderline) <= MOST_NAMED + 1
    if not is_small:
        yield finding("screening.split" if len(clear) else "screening.none_clear", lead=True, **counts, **base)
    elif len(clear):
        yield finding("screening.some_clear", lead=True, who=who[clear], **counts, **base)
    probability = above(last, first)
    key = "level" if probability < LEVEL else "close"
    rest = [person for person in borderline if person not in (last, first)] if is_small else []
    values = {"who_first": who[last], "who_second": who[first], "probability": probability, "level": LEVEL}
    yield finding(f"screening.{key}", lead=is_small, **values, **base)
    if outside := [person for person in rest if ranked.rank[person] > seats]:
        chances = [above(last, person) for person in outside]
        yield finding(
            "screening.not_ruled_out", lead=True, who=who[outside], who_last=who[last], probabilities=chances, **base
        )
    if inside := [person for person in rest if ranked.rank[person] <= seats]:
        yield finding("screening.not_safe", lead=True, who=who[inside], **base)
    if subjects := differences(ranked, last, first):
        pair = {"who_first": who[last], "who_second": who[first]}
        yield finding("screening.differ", subjects=subjects, threshold=DIFFERENT, **pair, **base)


def differences(ranked: Ranked, a: int, b: int) -> list[dict[str, object]]:
    """The subjects in which two people differ most, each with who leads."""
    cohort = ranked.cohort
    gaps = np.nan_to_num(cohort.hensachi[:, a] - cohort.hensachi[:, b]) * (ranked.weights != 0)
    largest = [
        index for index in np.argsort(-np.round(np.abs(gaps), 9), kind="stable")[:3] if abs(gaps[index]) >= DIFFERENT
    ]
    return [
        phrase(
            "screening.lead",
            subject=cohort.subjects[index],
            who=cohort.who[a if gaps[index] > 0 else b],
            marks=abs(cohort.marks[index, a] - cohort.marks[index, b]),
        )
        for index in largest
    ]


def close_calls(ranked: Ranked) -> list[dict[str, object]]:
    """Borderline people paired across the cut, nearest first."""
    borderline = ranked.having("borderline")
    is_inside = np.isin(borderline, ranked.order[: ranked.role.seats])
    inside, outside = borderline[is_inside][::-1], borderline[~is_inside]
    if not ranked.noise or not len(inside) or not len(outside):
        return []
    pairs = [
        (inside[min(i, len(inside) - 1)], outside[min(i, len(outside) - 1)])
        for i in range(min(max(len(inside), len(outside)), 8))
    ]
    return [
        {
            "inside": ranked.cohort.who[a],
            "outside": ranked.cohort.who[b],
            "probability": ranked.noise.probability(ranked.placed[a] - ranked.placed[b]),
            "subjects": differences(ranked, a, b),
        }
        for a, b in pairs
    ]


def changes(old: StoredStage, new: StoredStage) -> list[Finding]:
    before, after = (stage.people.get("shortlists", {}) for stage in (old, new))
    found = []
    if before and after and (roles := sorted(before.keys() ^ after.keys())):
        found.append(finding("change.roles", "note", roles=roles))
    for role in (role for role in after if role in before):
        joined = [who for key, who in after[role].items() if key not in before[role]]
        left = [who for key, who in before[role].items() if key not in after[role]]
        key = "same" if not joined and not left else "both" if joined and left else "joined" if joined else "left"
        values = {"who_joined": joined, "who_left": left} if key != "same" else {}
        found.append(finding(f"change.shortlist_{key}", "info" if key == "same" else "note", role=role, **values))
    return found
