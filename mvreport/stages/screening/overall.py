"""What a screening says, in order: its headline, each role's findings, and what holds over all roles."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message, Person
from mvreport.stages.screening.applications import Applications
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.findings import MOST_NAMED, role_findings
from mvreport.stages.screening.options import ScreeningOptions
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.records import Summary
from mvreport.stages.screening.what_if import Difference

FEW_ROLES = 3  # that can each have a sentence on the first screen
FEW_PEOPLE = 5  # what fewer wrote may point to them
MOST_OTHER_ROLES = 50  # as many as a pipeline can have
ALIKE_SPREADS = 3  # the largest ratio of SDs at which α of the raw marks tells of the subjects, and not their scales


def findings(
    options: ScreeningOptions,
    outcomes: list[Outcome],
    differences: list[list[Difference]],
    summary: Summary,
    entered: Applications,
) -> list[Finding]:
    """Where many are proposed over several roles, one sentence sums them up, and a role leads only with a caution."""
    is_alone, is_later = len(outcomes) == 1, bool(options.earlier)
    is_small = len(outcomes) <= FEW_ROLES and sum(own.proposal.chosen.sum() for own in outcomes) <= MOST_NAMED
    roles_lead = is_alone or is_small
    found = [] if roles_lead else [_headline(outcomes, summary, is_later)]
    for outcome, own in zip(outcomes, differences, strict=True):
        found += role_findings(outcome, own, lead=roles_lead, is_alone=is_alone, is_later=is_later)
    found += _on_applications(options, summary, entered)
    found += _on_totals(outcomes)
    # Those who passed an earlier round are too alike for α to say anything of the subjects.
    return found if is_later else [*found, *_on_alpha(outcomes[0], summary["cronbach_alpha"])]


def _headline(outcomes: list[Outcome], summary: Summary, is_later: bool) -> Finding:
    count = summary["people_proposed"]
    key = "screening.overall" if count == summary["proposed"] else "screening.overall_twice"
    roles = [Message("screening.of_role", name=own.name, count=own.proposal.proposed.sum()) for own in outcomes]
    return Finding(f"{key}_later" if is_later else key, lead=True, n=summary["n"], count=count, roles=roles)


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
