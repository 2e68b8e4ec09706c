"""What a screening says of each role: who is proposed, who is worth a second look, and what that rests on."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message, Person
from mvreport.stages.screening import what_if
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.near_miss import NARROW_SHARE
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.second_look import is_toss_up, on_borderline
from mvreport.stats.ranking import WEIGHT_CHANGE

MOST_NAMED, MOST_IN_HEADLINE = 5, 3  # names that a sentence can hold and still be read
ROBUST = 0.9  # the share of changed weights that must leave the list as it is


def _named(cohort: Cohort, people: np.ndarray) -> list[Person] | Message:
    if len(people) <= MOST_NAMED + 1:
        return cohort.who(people)
    return Message("screening.more_people", who=cohort.who(people[:MOST_NAMED]), count=len(people) - MOST_NAMED)


def role_findings(
    outcome: Outcome, differences: list[what_if.Difference], *, lead: bool, is_alone: bool, is_later: bool
) -> Iterator[Finding]:
    """With `lead`, its answer is among the conclusions. Its cautions always are."""
    yield from _proposed(outcome, lead, is_later)
    yield from _ties(outcome)
    yield from _moves(outcome)
    yield from on_borderline(outcome, lead)
    if len(lost := outcome.near_misses):
        values = {"role": outcome.name, "who": _named(outcome.cohort, lost), "share": NARROW_SHARE}
        yield Finding("screening.near_miss", "note", count=len(lost), **values)
    for difference in differences:
        yield from _otherwise(outcome, difference, lead=is_alone)
    yield from _reliability(outcome)
    yield from _weights(outcome)


def _proposed(outcome: Outcome, lead: bool, is_later: bool) -> Iterator[Finding]:
    """A later round counts from those who got through, whom nobody should take for all the applicants."""
    ranked, role = outcome.ranked, outcome.role
    proposed, clear = outcome.among(outcome.proposal.proposed), len(outcome.having("clear"))
    values = {
        "role": ranked.name, "seats": role.seats, "applied": int(ranked.applied.sum()), "count": len(proposed),
        "clear": clear, "pass_mark": role.pass_mark, "confidence": outcome.confidence,
    }  # fmt: skip
    who = {"who": ranked.cohort.who(proposed)} if len(proposed) <= MOST_IN_HEADLINE else {}
    if not len(ranked.order):
        yield Finding("screening.empty", "warning", lead=True, **values)
    elif not role.seats:
        yield Finding("screening.passed_later" if is_later else "screening.passed", lead=lead, **values)
    elif not outcome.is_full:
        key = "screening.unfilled" if role.pass_mark is None else "screening.unfilled_pass_mark"
        yield Finding(key, "warning", lead=True, vacant=role.seats - len(proposed), **values)
    elif outcome.is_uncontested:
        yield Finding("screening.uncontested", lead=lead, **values)
    elif clear == role.seats == 1 and not role.points:
        assert outcome.last is not None
        assert outcome.rival is not None
        values |= {"who_next": ranked.cohort.who([outcome.rival])[0]}
        probability = outcome.above(outcome.last, outcome.rival)
        yield Finding("screening.clear_one", lead=lead, probability=probability, **who, **values)
    elif len(proposed) and not is_toss_up(outcome):
        kind = "named" if who else "proposed_later" if is_later else "proposed"
        yield Finding(f"screening.{kind}_{_how_clear(outcome, clear, len(proposed))}", lead=lead, **who, **values)


def _how_clear(outcome: Outcome, clear: int, proposed: int) -> str:
    if not clear or not outcome.shows_statuses:
        return "plain"
    return "all_clear" if clear == proposed else "some_clear"


def _ties(outcome: Outcome) -> Iterator[Finding]:
    ranked, proposal = outcome.ranked, outcome.proposal
    if tied := int(proposal.tied.sum()):
        left = (ranked.role.seats or 0) - int(proposal.proposed.sum())
        yield Finding("screening.tied", "warning", lead=True, role=ranked.name, count=tied, seats=left)
    if count := int(outcome.tie_broken.sum()):
        yield Finding("screening.tie_broken", role=ranked.name, count=count, subjects=ranked.role.tie_break)


def _moves(outcome: Outcome) -> Iterator[Finding]:
    """Where the proposal differs from the ranking."""
    ranked, proposal = outcome.ranked, outcome.proposal
    away = outcome.among(outcome.has("elsewhere") & ranked.within_seats)
    if len(away):
        up = outcome.among(proposal.proposed & ~ranked.within_seats)
        key = "screening.moved" if len(up) else "screening.moved_away"
        if np.any(proposal.tied & ~ranked.within_seats):
            key += "_tie"
        yield Finding(
            key, "note", role=ranked.name, who_away=_named(ranked.cohort, away), who_up=_named(ranked.cohort, up)
        )


def _otherwise(outcome: Outcome, difference: what_if.Difference, lead: bool) -> Iterator[Finding]:
    role, cohort, key = outcome.name, outcome.cohort, f"screening.{difference.alternative}"
    kinds = {"only_now": difference.only_now, "only_then": difference.only_then, "tied": difference.tied}
    changes = [
        Message(f"{key}_{kind}", who=_named(cohort, who), count=len(who)) for kind, who in kinds.items() if len(who)
    ]
    if changes:
        yield Finding(
            f"{key}_differ", "note", lead=lead and difference.alternative == "unadjusted", role=role, changes=changes
        )
    else:
        yield Finding(f"{key}_same", role=role)


def _reliability(outcome: Outcome) -> Iterator[Finding]:
    if not (noise := outcome.error.noise):
        return
    is_low = round(noise.reliability, 2) < LOW_RELIABILITY
    if subjects := outcome.error.undeclared:
        key = "screening.error_bound_wide" if is_low else "screening.error_bound"
    else:
        key = "screening.error_large" if is_low else "screening.error_known"
    values = {"role": outcome.name, "reliability": noise.reliability, "threshold": LOW_RELIABILITY}
    yield Finding(key, "note" if is_low else "info", subjects=subjects, **values)


def _weights(outcome: Outcome) -> Iterator[Finding]:
    ranked = outcome.ranked
    if (changes := what_if.seat_changes(outcome)) is not None:
        same = float(np.mean(changes == 0))
        values = {"same": same, "most": int(changes.max()), "change": WEIGHT_CHANGE, "threshold": ROBUST}
        key = "screening.robust" if same >= ROBUST else "screening.sensitive"
        yield Finding(key, role=ranked.name, draws=len(changes), **values)
    if held := int(np.sum(ranked.placed < ranked.score)):
        yield Finding("screening.held", role=ranked.name, count=held)
