"""Whom each row is about: `id` and `name`, and `combine` where one person has several rows."""

from mvreport.commands.init import clues
from mvreport.commands.init.columns import Column, Study
from mvreport.commands.init.plan import Entry, Plan, Value, Wishes
from mvreport.core.message import Message

_LONGEST_ID = 60
_FEWEST_INDIVIDUALS = 8  # for a column whose name does not say that it holds any


def identify(plan: Plan, study: Study, wishes: Wishes) -> None:
    unique, repeated = _unique_key(study), _repeated_key(study)
    is_own = unique and not (clues.is_running(unique.name) or _counts_rows(unique))
    if repeated and not is_own:
        study.consumed.add(repeated.name)
        _with_repeats(plan, study, repeated, wishes)
    elif unique:
        study.consumed.add(unique.name)
        plan.guess("id", unique.name, Message("guess.id", column=unique.name))
    else:
        plan.dataset.append(Entry("id", Message("starter.a_column"), comment=Message("starter.no_id"), is_active=False))
    key = study.columns.get(str(plan.options().get("id")))
    if key and (name := _name_beside(key, study)):
        study.consumed.add(name.name)
        plan.guess("name", name.name, Message("guess.name", column=name.name))


def _unique_key(study: Study) -> Column | None:
    # A day names a row of a series. The moment at which a form was sent names nobody, and the next may repeat it.
    days = [column for column in study.having("date")[:1] if not column.has_clock_times]
    candidates = [*study.having("key"), *study.having("text")[:1], *days]
    candidates += [column for column in study.having("text") if clues.is_name(column.name)]
    usable = [c for c in candidates if c.is_unique and max(map(len, c.counts)) <= _LONGEST_ID and c is not study.y]
    # An exam number is a better id than "No."
    return min(usable, key=lambda column: (column.role != "key", clues.is_running(column.name)), default=None)


def _counts_rows(column: Column) -> bool:
    return column.cells == [str(row + 1) for row in range(len(column.cells))]


def _repeated_key(study: Study) -> Column | None:
    """The column that says whose each row is, where one person has several."""

    def names_individuals(column: Column) -> bool:
        if column.is_unique or column.counts.total() < len(column.cells) or column is study.y:
            return False
        if clues.is_running(column.name) or clues.is_rater(column.name) or clues.is_category(column.name):
            return False
        if column.role == "key" or clues.is_individual(column.name):
            return (len(column.counts) > 2 and not clues.is_item(column.name)) or _is_panel(column, study)
        is_long = len(column.cells) >= 1.5 * len(column.counts)
        if clues.is_name(column.name):
            return is_long
        return is_long and (column.is_whole or column.numbers is None) and _is_panel(column, study)

    candidates = filter(names_individuals, study.having("key", "text", "category", "measure", "code"))
    return max(candidates, key=lambda column: (column.role == "key", len(column.counts)), default=None)


def _is_panel(column: Column, study: Study) -> bool:
    """Many values, each with its block of rows, within which another column counts through the same few values."""
    if (
        len(column.counts) < _FEWEST_INDIVIDUALS
        or not column.is_in_blocks
        or len(column.cells) < 2 * len(column.counts)
    ):
        return False
    usual = sorted(column.counts.values())[len(column.counts) // 2]
    return any(
        len(other.counts) <= 1.5 * usual or clues.is_rater(other.name) for other in _telling_apart(column, study)
    )


def _telling_apart(key: Column, study: Study) -> list[Column]:
    """The columns of recurring values in which no two rows of one key agree."""
    others = [other for other in study.columns.values() if other is not key and 2 * len(other.counts) <= len(key.cells)]
    return [other for other in others if len(set(zip(key.cells, other.cells, strict=True))) == len(key.cells)]


def _with_repeats(plan: Plan, study: Study, key: Column, wishes: Wishes) -> None:
    counts = {"column": key.name, "rows": len(key.cells), "ids": len(key.counts)}
    apart, marks = _telling_apart(key, study), study.having("measure", "scale", "yes_no")
    rater = next(
        (c for c in study.columns.values() if clues.is_rater(c.name) and c.role not in ("scale", "empty")), None
    )
    items = [column for column in apart if column.role in ("category", "text") and not clues.is_time(column.name)]
    times = [c for c in apart if c.role in ("date", "calendar") or clues.is_time(c.name) or c.is_whole]

    combine: Value
    if len(key.cells) < 1.1 * len(key.counts):  # more likely a slip than a design, and the run will list them
        plan.guess("id", key.name, Message("guess.id", column=key.name))
        plan.guess("combine", "mean", Message("guess.few_repeats", **counts), is_active=False)
        return
    if rater:
        combine, reason = {"rater": rater.name}, Message("guess.raters", rater=rater.name, **counts)
        study.consumed.add(rater.name)
    elif items and len(marks) == 1:
        combine = {"names": items[0].name, "values": marks[0].name}
        reason = Message("guess.spread", names=items[0].name, **counts)
        study.consumed.add(items[0].name)
    elif (times or wishes.y) and not wishes.is_for_screening:
        study.repeated, study.over = key, next(iter(times), None)
        plan.guesses.append(Message("guess.panel", **counts))
        plan.dataset.append(Entry("id", key.name, comment=Message("starter.panel"), is_active=False))
        plan.dataset.append(Entry("combine", "mean", is_active=False))
        return
    else:
        combine, reason = "mean", Message("guess.mean", **counts)
    study.is_combined = True
    plan.guess("id", key.name, Message("guess.id", column=key.name))
    plan.guess("combine", combine, reason)
    # What differs between one person's rows has no value in the combined row.
    for column in study.having("category", "code", "date", "calendar", "text", "key"):
        if len(set(zip(key.cells, column.cells, strict=True))) > len(key.counts):
            study.consumed.add(column.name)


def _name_beside(key: Column, study: Study) -> Column | None:
    texts = study.having("text", "category")
    named = [column for column in texts if clues.is_name(column.name)]
    if key.role == "key":
        named += [c for c in texts if len(c.counts) == len(key.counts) and max(map(len, c.counts)) <= _LONGEST_ID]
    return next(iter(named), None)
