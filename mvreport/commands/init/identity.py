"""Whom each row is about: `id` and `name`, and `combine` where one person evidently has several rows."""

from itertools import combinations

import numpy as np

from mvreport.commands.init.plan import Plan, Value, Wishes
from mvreport.commands.init.study import Sampled, Study
from mvreport.core.message import Message
from mvreport.core.names import ends_in, is_identifier, is_named

_LONGEST_ID = 60
_MOST_GROUPS_TRIED = 6
_FEW_REPEATS = 1.1  # rows for each id, below which a repeat is more likely a slip than a design


def identify(plan: Plan, study: Study, wishes: Wishes) -> None:
    keys = [key for key in study.having("identifier") if key is not study.y and key.filled == len(key.cells)]
    keys = [key for key in keys if max(map(len, key.counts)) <= _LONGEST_ID]
    name = next((key for key in keys if ends_in(key.name, "personal_name")), None)
    # An exam number is a better id than a name, which two may share, and either is better than the row's number.
    unique = sorted((key for key in keys if key.is_unique), key=lambda key: (not is_identifier(key.name), key is name))
    own = [key for key in unique if not _counts_rows(key)]
    parts = [] if own and is_identifier(own[0].name) else _number_within_groups(study, name)
    repeated = None if parts or (own and is_identifier(own[0].name)) else _repeated_key(study, keys, name)

    if parts:
        _set_id(plan, study, parts)
    elif repeated:
        _with_repeats(plan, study, repeated, wishes)
    elif ids := own or unique or _running(study, wishes):
        _set_id(plan, study, ids[:1])
        if is_identifier(ids[0].name):
            name = name or next((key for key in own[1:] if key.numbers is None), None)
    is_shown = name and name is not repeated and (not study.y or 2 * name.distinct > name.filled)
    if name and is_shown and name.name not in study.consumed:
        study.consumed.add(name.name)
        plan.guess("name", name.name, Message("guess.name", column=name.name))


def _set_id(plan: Plan, study: Study, parts: list[Sampled]) -> None:
    names = [part.name for part in parts]
    study.consumed.add(names[-1])  # a class stays a category
    plan.guess("id", names if len(names) > 1 else names[0], Message("guess.id", columns=names))


def _counts_rows(key: Sampled) -> bool:
    return is_named(key.name, "running") or key.cells == [str(row + 1) for row in range(len(key.cells))]


def _running(study: Study, wishes: Wishes) -> list[Sampled]:
    """A day names a row of a series, unless it may explain an outcome. The moment of sending a form names nobody."""
    first = next(iter(study.columns.values()))
    is_serial = first.is_whole and len(first.levels) >= 10 and np.all(np.diff(first.values) == 1) and not first.is_years
    days = [day for day in study.having("date")[:1] if not wishes.y and ":" not in "".join(day.cells[:50])]
    return [key for key in ([first] if is_serial else days) if key.is_unique and key is not study.y]


def _number_within_groups(study: Study, name: Sampled | None) -> list[Sampled]:
    """A class and a number, or a year, a class and a number: pupils of one number are different people."""
    for number in (own for own in study.having("identifier") if own.is_whole and not own.is_unique):
        if number.is_in_blocks or (name and number.determines(name)):
            continue
        # Otherwise one number with several rows may be one person, with several subjects or years.
        is_shared = name is not None or not (is_identifier(number.name) or ends_in(number.name, "person"))
        groups = [
            own
            for own in study.having("category", "measure")
            if ends_in(own.name, "unit") or (is_shared and own.role == "category")
        ]
        groups = [own for own in groups if name or not own.is_years][:_MOST_GROUPS_TRIED]
        for outer in (outer for size in (1, 2) for outer in combinations(groups, size)):
            if len(set(zip(number.cells, *(group.cells for group in outer), strict=True))) == len(number.cells):
                return [*outer, number]
    return []


def _repeated_key(study: Study, keys: list[Sampled], name: Sampled | None) -> Sampled | None:
    """The column that says whose each row is. Two people may share a name, so that needs the same rows for everyone."""
    for key in sorted(keys, key=lambda key: (not is_identifier(key.name), -key.distinct)):
        if key.is_unique or _counts_rows(key) or ends_in(key.name, "rater") or (name and not key.determines(name)):
            continue
        is_balanced = key.is_balanced and _occasions(key, study)
        is_rated = (rater := _rater(study)) and (ends_in(key.name, "person") or rater.tells_apart(key))
        if is_identifier(key.name) or is_balanced or is_rated:
            return key
    return None


def _occasions(key: Sampled, study: Study) -> list[Sampled]:
    """The columns of recurring values in which no two rows of one key agree."""
    recurring = (other for other in study.columns.values() if other is not key and 2 * other.distinct <= len(key.cells))
    return [other for other in recurring if other.tells_apart(key)]


def _rater(study: Study) -> Sampled | None:
    return next((own for own in study.having("category", "identifier") if ends_in(own.name, "rater")), None)


def _with_repeats(plan: Plan, study: Study, key: Sampled, wishes: Wishes) -> None:
    """Where the key becomes the id without `combine`, the trial asks what the repeats mean."""
    counts = {"column": key.name, "rows": len(key.cells), "ids": key.distinct}
    marks, rater = study.having("measure"), _rater(study)
    items = [own for own in _occasions(key, study) if own.numbers is None and own.role != "date"]
    is_counted = key.is_whole and key.levels[0] <= 1  # so it may start again in each class
    items = [own for own in items if ends_in(own.name, "item") or not (is_counted or ends_in(own.name, "time"))]

    is_slip = len(key.cells) < _FEW_REPEATS * key.distinct
    if rater and not (wishes.y or is_slip):
        _combine(plan, study, key, {"rater": rater.name}, Message("guess.raters", rater=rater.name, **counts))
    elif items and len(marks) == 1 and not (wishes.y or is_slip or key.determines(marks[0])):
        spread = {"names": items[0].name, "values": marks[0].name}
        _combine(plan, study, key, spread, Message("guess.spread", names=items[0].name, **counts))
    elif is_slip or wishes.is_about_people:
        _set_id(plan, study, [key])
    else:
        plan.guesses.append(Message("guess.panel", **counts))
        plan.set(["id"], key.name, Message("starter.panel"))
        plan.set(["combine"], "mean", Message("starter.panel_mean"))


def _combine(plan: Plan, study: Study, key: Sampled, how: Value, reason: Message) -> None:
    _set_id(plan, study, [key])
    plan.guess("combine", how, reason)
    # What differs between one person's rows has no value in the combined row.
    study.consumed |= {own.name for own in study.having("category", "date", "identifier") if not key.determines(own)}
