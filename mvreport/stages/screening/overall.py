"""What a screening says over all its roles."""

from collections import Counter
from collections.abc import Iterator

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.message import Finding, Message, Person
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.error import LOW_RELIABILITY
from mvreport.stages.screening.exam import Exam
from mvreport.stages.screening.findings import MOST_NAMED
from mvreport.stages.screening.options import ScreeningOptions
from mvreport.stages.screening.outcome import Outcome
from mvreport.stages.screening.records import PROPOSED, Summary

FEW_ROLES, FEW_PEOPLE = 3, 5
MOST_OTHER_ROLES = 50
ALIKE_SPREADS = (
    3  # the largest ratio of two SDs at which α of the raw marks tells of the subjects, and not their scales
)


def is_small(outcomes: list[Outcome]) -> bool:
    """Whether the roles' own sentences can tell it all."""
    return len(outcomes) <= FEW_ROLES and sum(outcome.proposal.chosen.sum() for outcome in outcomes) <= MOST_NAMED


def headline(outcomes: list[Outcome], summary: Summary, is_later: bool) -> list[Finding]:
    if len(outcomes) == 1 or is_small(outcomes):
        return []
    count = summary["people_proposed"]
    key = "screening.overall" if count == summary["proposed"] else "screening.overall_twice"
    roles = [Message("screening.of_role", name=own.ranked.name, count=own.proposal.proposed.sum()) for own in outcomes]
    return [Finding(key + "_later" * is_later, lead=True, n=summary["n"], count=count, roles=roles)]


def came_through(cohort: Cohort, shortlist: pa.Table) -> Iterator[Finding]:
    """A later round has more people than the earlier one proposed, where that left a tie."""
    ids = shortlist.filter(pc.field("proposal") == PROPOSED)[0].combine_chunks()
    proposed = pc.is_in(cohort.text["id"], ids).true_count
    if tied := len(cohort) - proposed:
        yield Finding("screening.came_through", lead=True, n=len(cohort), proposed=proposed, tied=tied)


def remarks(
    options: ScreeningOptions, outcomes: list[Outcome], exam: Exam, summary: Summary, other_roles: Counter[str]
) -> Iterator[Finding]:
    cohort = outcomes[0].ranked.cohort
    if count := summary["wanted_by_several"]:
        yield Finding("screening.several", "note", count=count)
    if other_roles:
        names = sorted(other_roles, key=lambda name: (-other_roles[name], name))
        # What only a few people wrote may point to them.
        names = [Person(name) if other_roles[name] < FEW_PEOPLE else name for name in names[:MOST_OTHER_ROLES]]
        yield Finding("screening.other_roles", "warning", roles=names, count=summary["applied_for_none"])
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
    spreads = cohort.sd[exam.is_own & ~np.isnan(cohort.sd)]
    is_one_scale = len(spreads) and spreads.max() <= ALIKE_SPREADS * spreads.min()
    if is_one_scale and not options.earlier and not np.isnan(alpha := summary["cronbach_alpha"]):
        key = "screening.alpha" if round(alpha, 2) >= LOW_RELIABILITY else "screening.alpha_low"
        yield Finding(key, alpha=alpha, subjects=int(exam.is_own.sum()), threshold=LOW_RELIABILITY)
