"""What a screening says, in order: its headline, each role's answer, whose marks to check, and what holds over all."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message, Person
from mvreport.stages.screening import close_call
from mvreport.stages.screening.applications import Applications
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.near_miss import NARROW_SHARE
from mvreport.stages.screening.options import ScreeningOptions
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.records import MOST_NAMED, Summary

FEW_ROLES = 3  # that can each have a sentence on the first screen
MOST_IN_HEADLINE = 3  # names
FEW_PEOPLE = 5  # what fewer wrote may point to them
MOST_OTHER_ROLES = 50  # as many as a pipeline can have
ALIKE_SPREADS = 3  # the largest ratio of SDs at which α of the raw marks tells of the subjects, and not their scales


def findings(
    options: ScreeningOptions, outcomes: list[Outcome], summary: Summary, entered: Applications, goes_on: bool
) -> Iterator[Finding]:
    """Where many are proposed over several roles, one sentence sums them up, and a role leads only with a caution.

    Where the screening `goes_on` to a later round, that settles the ties, but cannot bring back a near miss.
    """
    selecting, is_later = [own for own in outcomes if not own.role.is_ranking], bool(options.earlier)
    is_small = len(selecting) <= FEW_ROLES and sum(own.proposal.chosen.sum() for own in selecting) <= MOST_NAMED
    roles_lead = len(selecting) == 1 or is_small
    if not roles_lead:
        yield _headline(selecting, summary, is_later)
    for outcome in outcomes:
        if not len(outcome.ranked.order):
            yield Finding("screening.empty", "warning", lead=True, role=outcome.name)
        elif outcome.role.is_ranking:
            yield _results(outcome)
        else:
            yield from _proposed(outcome, roles_lead, is_later)
            yield from _ties(outcome, goes_on)
            yield from close_call.findings(outcome, roles_lead)
        yield from _error(outcome)
    yield from _to_check(outcomes, is_later, goes_on)
    yield from _on_applications(options, summary, entered)
    yield from _on_totals(outcomes)
    if not is_later:  # those who passed an earlier round are too alike for α to say anything of the subjects
        yield from _on_alpha(outcomes[0], summary["cronbach_alpha"])


def _headline(outcomes: list[Outcome], summary: Summary, is_later: bool) -> Finding:
    count = summary["people_proposed"]
    key = "screening.overall" if count == summary["proposed"] else "screening.overall_twice"
    roles = [Message("screening.of_role", name=own.name, count=own.proposal.proposed.sum()) for own in outcomes]
    return Finding(f"{key}_later" if is_later else key, lead=True, n=summary["n"], count=count, roles=roles)


def _results(outcome: Outcome) -> Finding:
    ranked = outcome.ranked
    scores = ranked.shown(ranked.score[ranked.order])
    low, high = np.quantile(scores, [0.25, 0.75], method="nearest")
    key = "screening.results_total" if outcome.role.points else "screening.results"
    return Finding(key, lead=True, role=ranked.name, count=len(scores), mean=scores.mean(), low=low, high=high)


def _proposed(outcome: Outcome, lead: bool, is_later: bool) -> Iterator[Finding]:
    """A later round counts from those who got through, whom nobody should take for all the applicants."""
    ranked, role, last, rival = outcome.ranked, outcome.role, outcome.last, outcome.rival
    proposed, clear = outcome.ranked.among(outcome.proposal.proposed), len(outcome.having("clear"))
    values = {
        "role": ranked.name, "seats": role.seats, "applied": int(ranked.applied.sum()), "count": len(proposed),
        "clear": clear, "pass_mark": role.pass_mark, "confidence": outcome.confidence,
    }  # fmt: skip
    who = {"who": ranked.cohort.who(proposed)} if len(proposed) <= MOST_IN_HEADLINE else {}
    if not role.seats:
        yield Finding("screening.passed_later" if is_later else "screening.passed", lead=lead, **values)
    elif not outcome.is_full:
        key = "screening.unfilled" if role.pass_mark is None else "screening.unfilled_pass_mark"
        yield Finding(key, "warning", lead=True, vacant=role.seats - len(proposed), **values)
    elif outcome.is_uncontested:
        yield Finding("screening.uncontested", lead=lead, **values)
    elif clear == role.seats == 1 and not role.points and last is not None and rival is not None:
        values |= {"who_next": ranked.cohort.who([rival])[0], "probability": outcome.above(last, rival)}
        yield Finding("screening.clear_one", lead=lead, **who, **values)
    elif len(proposed) and not close_call.is_toss_up(outcome):
        kind = "named" if who else "proposed_later" if is_later else "proposed"
        how_clear = "all_clear" if clear == len(proposed) else "some_clear"
        key = f"screening.{kind}_{how_clear if clear and outcome.shows_statuses else 'plain'}"
        yield Finding(key, lead=lead, **who, **values)


def _ties(outcome: Outcome, goes_on: bool) -> Iterator[Finding]:
    if tied := int(outcome.proposal.tied.sum()):
        left = (outcome.role.seats or 0) - int(outcome.proposal.proposed.sum())
        values = {"role": outcome.name, "count": tied, "seats": left, "lead": not goes_on}
        yield Finding("screening.tied_on", **values) if goes_on else Finding("screening.tied", "warning", **values)
    if count := int(outcome.tie_broken.sum()):
        yield Finding("screening.tie_broken", role=outcome.name, count=count, subjects=outcome.role.tie_break)


def _error(outcome: Outcome) -> Iterator[Finding]:
    """A plain ranking calls nobody clear, so it is told of the error only where that is known."""
    noise, subjects = outcome.error.noise, outcome.error.undeclared
    if outcome.role.is_ranking and subjects:
        return
    if noise:
        is_low = round(noise.reliability, 2) < LOW_RELIABILITY
        usual, low = ("bound", "bound_wide") if subjects else ("known", "large")
        values = {"role": outcome.name, "reliability": noise.reliability, "threshold": LOW_RELIABILITY}
        yield Finding(
            f"screening.error_{low if is_low else usual}", "note" if is_low else "info", subjects=subjects, **values
        )
    elif len(outcome.having("borderline")):
        yield Finding("screening.error_unknown", "note", role=outcome.name, subjects=subjects)


def _to_check(outcomes: list[Outcome], is_later: bool, goes_on: bool) -> Iterator[Finding]:
    """The near misses. In a later round, also anyone without a mark, which has most likely not been entered yet."""
    cohort = outcomes[0].cohort
    unmarked = np.all([own.ranked.absent | ~own.ranked.applied for own in outcomes], axis=0) & ~cohort.withdrawn
    unmarked &= np.any([own.ranked.applied for own in outcomes], axis=0) & is_later
    if len(people := np.flatnonzero(unmarked)):
        who = cohort.named(people[np.argsort(cohort.id_order[people])])
        yield Finding("screening.unmarked", "warning", lead=True, who=who, count=len(people))
    lost = {person: own.ranked.absent[person] for own in outcomes for person in own.near_misses if not unmarked[person]}
    if lost:
        cause = "_blank" if all(lost.values()) else "" if any(lost.values()) else "_minimum"
        values = {"who": cohort.named(np.array(list(lost))), "count": len(lost), "share": NARROW_SHARE}
        yield Finding(f"screening.check_marks{cause}", "warning" if goes_on else "note", lead=True, **values)


def _on_applications(options: ScreeningOptions, summary: Summary, entered: Applications) -> Iterator[Finding]:
    if tied := entered.were_tied:
        yield Finding("screening.came_through", lead=True, n=summary["n"], proposed=summary["n"] - tied, tied=tied)
    if count := summary["wanted_by_several"]:
        yield Finding("screening.several", "note", count=count)
    if counts := entered.other_roles:
        names = sorted(counts, key=lambda name: (-counts[name], name))[:MOST_OTHER_ROLES]
        names = [Person(name) if counts[name] < FEW_PEOPLE else name for name in names]
        yield Finding("screening.other_roles", "warning", roles=names, count=summary["applied_for_none"])
    if options.applied_for and (blank := entered.cohort.labels[options.applied_for].null_count):
        yield Finding("screening.blank_roles", "note", count=blank, column=options.applied_for)


def _on_totals(outcomes: list[Outcome]) -> Iterator[Finding]:
    subjects, used = outcomes[0].cohort.subjects, {own.name: own.ranked.scale.used for own in outcomes}
    for index, shares in sorted(outcomes[0].exam.totals.items()):
        total, parts = subjects[index], [subjects[part] for part in np.flatnonzero(shares)]
        if twice := [role for role, own in used.items() if own[index] and own[shares != 0].any()]:
            yield Finding("screening.total_twice", "note", total=total, parts=parts, roles=twice)
        elif parts:
            yield Finding("screening.total", total=total, parts=parts)


def _on_alpha(outcome: Outcome, alpha: float) -> Iterator[Finding]:
    spreads = outcome.cohort.sd[outcome.exam.is_own]
    if not np.isnan(alpha) and np.nanmax(spreads) <= ALIKE_SPREADS * np.nanmin(spreads):
        key = "screening.alpha" if round(alpha, 2) >= LOW_RELIABILITY else "screening.alpha_low"
        yield Finding(key, alpha=alpha, subjects=len(spreads), threshold=LOW_RELIABILITY)
