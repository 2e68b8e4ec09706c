"""The screening: roles, seats and points to start from. Unless it is asked for, it is a comment."""

import re

import numpy as np

from mvreport.commands.init.plan import (
    MOST_LEVELS_USED,
    MOST_LISTED,
    Entry,
    Plan,
    Value,
    stage_entry,
    suggested,
)
from mvreport.commands.init.study import Study
from mvreport.commands.init.trial import Loaded
from mvreport.core.message import Message
from mvreport.core.names import ends_in, fold, is_named, is_protected, speaks_of

_SHARE_HIRED = 0.1


def screening(plan: Plan, study: Study, loaded: Loaded, marks: list[str], is_active: bool) -> Entry:
    for name, parts in loaded.made.items():  # a paper's mark counts, and not its questions
        marks = [*(mark for mark in marks if mark not in (name, *parts)), name]
    outcome = study.y and study.y.name
    unscored = [name for name in marks if ends_in(name, "lower_better") or speaks_of(name, "later") or name == outcome]
    points = _points([name for name in marks if name not in unscored][:MOST_LISTED], study)
    if not points:
        plan.problem = plan.problem or (Message("init.no_marks") if is_active else None)
        return unfilled_screening()
    applied_for, roles = _roles(study)
    seats = max(1, round(_SHARE_HIRED * loaded.rows / len(roles)))
    each = [
        Entry("seats", seats, comment=Message("starter.seats")),
        Entry("points", points if is_active else dict([*points.items()][:3]), comment=Message("starter.points")),
        Entry("minimum", {next(iter(points)): 0}, comment=Message("starter.minimum"), is_active=False),
    ]
    entries = [Entry("roles", entries=[Entry(role, entries=each) for role in roles])]
    if applied_for:
        entries.append(Entry("applied_for", applied_for))
    groups = [own for own in study.having("category", "measure") if own.role == "category" or own.distinct == 2]
    if protected := [own.name for own in groups if is_protected(own.name)]:
        entries.append(Entry("fairness", protected, comment=Message("starter.fairness")))
    stage = stage_entry("hiring", "screening", *entries)
    if not is_active:
        return suggested(stage, "screening")
    terms = [f"{name}×{worth}" for name, worth in points.items()]
    plan.guesses.append(Message("guess.points", points=terms, seats=seats))
    if applied_for:
        plan.guesses.append(Message("guess.roles", column=applied_for, roles=roles))
    if unscored:
        plan.guesses.append(Message("guess.unscored", columns=unscored))
    if protected:
        plan.guesses.append(Message("guess.fairness", columns=protected))
    return stage


def join_electives(plan: Plan, loaded: Loaded) -> None:
    """As they stand, nobody would have every mark of a role."""
    name = "/".join(loaded.electives)
    plan.set(["columns", name, "one_of"], loaded.electives)
    plan.guesses.append(Message("guess.electives", columns=loaded.electives))
    loaded.numbers = [*(column for column in loaded.numbers if column not in loaded.electives), name]


def _roles(study: Study) -> tuple[str | None, list[str | Message]]:
    """The column that says what each person applied for, if there is one, and the roles."""
    if column := next(
        (column for column in study.having("category", "identifier") if is_named(column.name, "role")), None
    ):
        named = (role.strip() for text in column.counts for role in re.split("[,;/|、，・]", text))
        roles = {fold(role): role for role in named if role}
        if 0 < len(roles) <= MOST_LEVELS_USED:
            return column.name, [*roles.values()]
    return None, [Message("starter.a_role")]


def _points(marks: list[str], study: Study) -> dict[str, Value]:
    """One for each mark; but a grade of 1 to 4 would count for nothing beside a paper out of 100."""
    tops = {name: float(study.columns[name].levels.max()) if name in study.columns else 0 for name in marks}
    graded = {own.name for own in study.having("measure") if own.points or ends_in(own.name, "graded")}
    has_papers = any(top > 50 for top in tops.values())
    return {
        name: round(100 / np.ceil(top)) if has_papers and name in graded and 1 < top <= 10 else 1
        for name, top in tops.items()
    }


def unfilled_screening() -> Entry:
    role = Entry(
        Message("starter.a_role"),
        entries=[Entry("seats", 5), Entry("points", entries=[Entry(Message("starter.a_column"), 1)])],
    )
    return suggested(stage_entry("hiring", "screening", Entry("roles", entries=[role])), "screening")
