"""What a screening says over all its roles."""

from collections import Counter
from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.exam import Exam
from mvreport.stages.screening.findings import MOST_NAMED
from mvreport.stages.screening.options import ScreeningOptions
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.records import Summary

FEW_ROLES = 3


def is_small(outcomes: list[Outcome]) -> bool:
    """Whether the roles' own sentences can tell it all."""
    return len(outcomes) <= FEW_ROLES and sum(outcome.proposal.chosen.sum() for outcome in outcomes) <= MOST_NAMED


def headline(outcomes: list[Outcome], summary: Summary, is_later: bool) -> list[Finding]:
    if len(outcomes) == 1 or is_small(outcomes):
        return []
    count = int(np.any([outcome.proposal.proposed for outcome in outcomes], axis=0).sum())
    key = "screening.overall" if count == summary["proposed"] else "screening.overall_twice"
    roles = [Message("screening.of_role", name=own.ranked.name, count=own.proposal.proposed.sum()) for own in outcomes]
    return [Finding(key + "_later" * is_later, lead=True, n=summary["n"], count=count, roles=roles)]


def remarks(
    options: ScreeningOptions, outcomes: list[Outcome], exam: Exam, summary: Summary, other_roles: Counter[str]
) -> Iterator[Finding]:
    cohort = outcomes[0].ranked.cohort
    if count := summary["wanted_by_several"]:
        yield Finding("screening.several", "note", count=count)
    if other_roles:
        names = sorted(other_roles, key=lambda name: (-other_roles[name], name))
        yield Finding("screening.other_roles", "warning", roles=names[:50], count=summary["applied_for_none"])
    if options.applied_for and (blank := cohort.labels[options.applied_for].null_count):
        yield Finding("screening.blank_roles", "note", count=blank, column=options.applied_for)
    for index, shares in sorted(exam.totals.items()):
        parts = [cohort.subjects[part] for part in np.flatnonzero(shares)]
        total = cohort.subjects[index]
        if twice := [
            own.ranked.name
            for own in outcomes
            if own.ranked.scale.used[index] and own.ranked.scale.used @ (shares != 0)
        ]:
            yield Finding("screening.total_twice", "note", total=total, parts=parts, roles=twice)
        elif parts:
            yield Finding("screening.total", total=total, parts=parts)
    # Those who passed an earlier round are too alike for α to say anything of the subjects.
    if not options.earlier and not np.isnan(alpha := summary["cronbach_alpha"]):
        key = "screening.alpha" if round(alpha, 2) >= LOW_RELIABILITY else "screening.alpha_low"
        yield Finding(key, alpha=alpha, subjects=int(exam.is_own.sum()), threshold=LOW_RELIABILITY)
