"""Where only a few people are in doubt, the two at the cut are compared by name."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.screening.outcome import FEW_BORDERLINE, Outcome

LEVEL = 0.6  # under this probability of being ahead, it is little more than the toss of a coin
DIFFERENT = 5  # points of 偏差値: half an SD, from which two people differ visibly in a subject
MOST_DIFFERENCES = 3


def _pair(outcome: Outcome) -> tuple[int, int] | None:
    """The last person in and the first out, if their order is in doubt and few others' is."""
    ranked, last, rival = outcome.ranked, outcome.last, outcome.rival
    if not outcome.error.noise or last is None or rival is None or outcome.proposal.tied.any():
        return None
    is_few = len(outcome.having("borderline")) <= FEW_BORDERLINE and (ranked.role.seats or 0) < FEW_BORDERLINE
    # Neither a tie-break nor a better mark in every subject leaves anything to test.
    is_open = ranked.placed[last] > ranked.placed[rival] and outcome.above(last, rival) < outcome.confidence
    return (last, rival) if is_few and is_open else None


def is_toss_up(outcome: Outcome) -> bool:
    """One seat, no published formula, and two people level for it: naming a winner first would mislead."""
    pair = _pair(outcome)
    return outcome.role.seats == 1 and not outcome.role.points and pair is not None and outcome.above(*pair) < LEVEL


def findings(outcome: Outcome, lead: bool) -> Iterator[Finding]:
    if not (pair := _pair(outcome)):
        return
    # A mere worst case of the error is no ground for leading with doubts on a published formula.
    lead = (lead and (outcome.error.basis == "known" or not outcome.role.points)) or is_toss_up(outcome)
    cohort, probability = outcome.cohort, outcome.above(*pair)
    values = dict[str, object](zip(("who_first", "who_second"), cohort.who(pair), strict=True))
    values |= {"role": outcome.name, "confidence": outcome.confidence}
    key = "screening.level" if probability < LEVEL else "screening.close"
    yield Finding(key, lead=lead, probability=probability, level=LEVEL, **values)

    gaps = np.nan_to_num(np.subtract(*cohort.hensachi[:, pair].T) * (outcome.worth != 0))
    widest = np.argsort(-np.round(np.abs(gaps), 9), kind="stable")[:MOST_DIFFERENCES]
    subjects = [
        Message(
            "screening.lead",
            subject=cohort.subjects[index],
            who=values["who_first" if gaps[index] > 0 else "who_second"],
            marks=np.ptp(cohort.marks[index, pair]),
        )
        for index in widest
        if abs(gaps[index]) >= DIFFERENT
    ]
    if subjects:
        yield Finding("screening.differ", subjects=subjects, threshold=DIFFERENT, **values)
