"""A shortlist or a ranking: roles, seats and points to start from. Unless it is asked for, it is a comment."""

import re

import numpy as np

from mvreport.commands.init.plan import (
    MOST_LEVELS_USED,
    MOST_LISTED,
    Entry,
    Plan,
    Value,
    Wishes,
    stage_entry,
    suggested,
    title_of,
)
from mvreport.commands.init.study import Study
from mvreport.commands.init.trial import Loaded
from mvreport.core.message import Message
from mvreport.core.names import ends_in, fold, is_named, is_protected, speaks_of

_SHARE_HIRED = 0.1


def screening(plan: Plan, study: Study, loaded: Loaded, marks: list[str], wishes: Wishes) -> Entry | None:
    """A shortlist or a plain ranking: the one that is asked for, or as a comment one that the file suggests."""
    y = study.y and study.y.name
    unscored = [name for name in marks if ends_in(name, "lower_better") or speaks_of(name, "later") or name == y]
    points = _points([name for name in marks if name not in unscored][:MOST_LISTED], study)
    if wishes.is_about_people and not points:
        plan.problem = plan.problem or Message("init.no_marks")
        return unfilled_screening()
    if wishes.is_about_people:
        stage, guesses = _shortlist(study, loaded, points) if wishes.is_for_screening else _ranking(study, points)
        plan.guesses += [*guesses, *([Message("guess.unscored", columns=unscored)] if unscored else [])]
        return stage
    if wishes.y or not points:
        return None
    if any(speaks_of(name, "applicant") for name in study.columns):
        return suggested(_shortlist(study, loaded, points)[0], "screening")
    is_roll = isinstance(plan.options().get("id"), list) and "name" in plan.options()  # a class, a number and a name
    return suggested(_ranking(study, points)[0], "ranking") if is_roll else None


def _shortlist(study: Study, loaded: Loaded, points: dict[str, Value]) -> tuple[Entry, list[Message]]:
    applied_for, roles = _roles(study)
    seats = max(1, round(_SHARE_HIRED * loaded.rows / len(roles)))
    each = [
        Entry("seats", seats, comment=Message("starter.seats")),
        Entry("points", points, comment=Message("starter.points")),
        Entry("minimum", {next(iter(points)): 0}, comment=Message("starter.minimum"), is_active=False),
    ]
    entries = [Entry("roles", entries=[Entry(role, entries=each) for role in roles])]
    guesses = [Message("guess.points", points=_terms(points), seats=seats)]
    if applied_for:
        entries.append(Entry("applied_for", applied_for))
        guesses.append(Message("guess.roles", column=applied_for, roles=roles))
    groups = [own for own in study.having("category", "measure") if own.role == "category" or own.distinct == 2]
    if protected := [own.name for own in groups if is_protected(own.name)]:
        entries.append(Entry("fairness", protected, comment=Message("starter.fairness")))
        guesses.append(Message("guess.fairness", columns=protected))
    return stage_entry("hiring", "screening", *entries), guesses


def _ranking(study: Study, points: dict[str, Value]) -> tuple[Entry, list[Message]]:
    role = Entry(Message("starter.a_total"), entries=[Entry("points", points, comment=Message("starter.points"))])
    entries = [Entry("type", "screening"), Entry("title", title_of("ranking")), Entry("roles", entries=[role])]
    units = [own for own in study.having("category") if ends_in(own.name, "unit") and own.distinct > 1]
    entries += [Entry("rank_within", own.name, comment=Message("starter.rank_within")) for own in units[-1:]]
    return Entry("results", entries=entries), [Message("guess.ranking", points=_terms(points))]


def _terms(points: dict[str, Value]) -> list[str]:
    return [f"{name}×{worth}" for name, worth in points.items()]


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
