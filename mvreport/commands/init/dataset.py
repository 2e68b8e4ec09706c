"""The dataset's options: who a row is, what repeats, and what the columns' words stand for."""

import math
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

from mvreport.commands.init import clues, sample
from mvreport.commands.init.columns import MOST_LEVELS, Column, Study, evident_outcome
from mvreport.commands.init.labels import short_labels
from mvreport.commands.init.plan import Entry, Plan, Value, Wishes
from mvreport.core import engine
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import is_identifier
from mvreport.pipeline.models import Engine
from mvreport.prepare.load import Needs, load, open_dataset
from mvreport.prepare.options import Dataset

_LONGEST_ID = 60
_FEWEST_INDIVIDUALS = 8  # for a column whose name does not say that it holds any
_MOST_TRIES = 6


@dataclass
class Loaded:
    """What a run will find."""

    rows: int
    numbers: list[str]  # the default selection: no totals, running numbers or identifiers
    electives: list[str] = field(default_factory=list)  # of which no row has more than one


def describe(plan: Plan, study: Study, wishes: Wishes) -> None:
    _identify(plan, study, wishes)
    if not wishes.is_for_screening:
        study.y = study.y or evident_outcome(study)
    _declare_columns(plan, study)
    for column in (column for column in study.having("measure") if column.strays):
        plan.problem = plan.problem or Message("init.strays", column=column.name, words=column.strays)
    if strays := list(dict.fromkeys(text for column in study.having("measure") for text in column.strays)):
        plan.dataset.append(Entry("missing", strays[:10], comment=Message("starter.option_missing"), is_active=False))
        plan.assumed["missing"] = strays
    for role in ("key", "date", "calendar", "category", "yes_no"):
        if names := [column.name for column in study.having(role) if column is not study.repeated]:
            plan.guesses.append(Message(f"guess.{role}_columns", columns=names))


def _identify(plan: Plan, study: Study, wishes: Wishes) -> None:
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
    key = next((study.columns[name] for name in study.consumed if name == plan.options().get("id")), None)
    if key and (name := _name_beside(key, study)):
        study.consumed.add(name.name)
        plan.guess("name", name.name, Message("guess.name", column=name.name))


def _unique_key(study: Study) -> Column | None:
    candidates = [*study.having("key"), *study.having("text")[:1], *study.having("date")[:1]]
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


def _declare_columns(plan: Plan, study: Study) -> None:
    shown = study.having("measure", "scale", "yes_no", "category", "code")
    labels = short_labels({column.name: study.questions.get(column.name, column.name) for column in shown})
    entries = []
    for column in study.columns.values():
        options: dict[str, Value] = {"label": labels[column.name]} if column.name in labels else {}
        is_free = column.name not in study.consumed
        if column.values and is_free and _needs_values(column, study):
            options["values"] = {text: "missing" if math.isnan(to) else to for text, to in column.values.items()}
        elif column is study.repeated and column.numbers is not None:
            options["kind"] = "id"
        elif column.role == "code":
            options["kind"] = "category"
        if options:
            entries.append(Entry(column.name, options))
    if entries:
        plan.dataset.append(Entry("columns", entries=entries, comment=Message("starter.columns")))

    alike: dict[tuple[str, ...], list[str]] = {}
    for column in (c for c in study.having("scale", "yes_no") if _needs_values(c, study)):
        pairs = [f"{text}={to:g}" for text, to in (column.values or {}).items() if not math.isnan(to)]
        alike.setdefault(tuple(pairs), []).append(column.name)
    plan.guesses += [Message("guess.values", columns=names, values=list(pairs)) for pairs, names in alike.items()]
    if codes := [column.name for column in study.having("code")]:
        plan.guesses.append(Message("guess.code_columns", columns=codes))
    if labels:
        plan.guesses.append(Message("guess.labels", count=len(labels)))


def _needs_values(column: Column, study: Study) -> bool:
    return bool(column.values) and (column.role == "scale" or (column is study.y and not study.event))


def groups_in(study: Study) -> list[Column]:
    """The categories, with the yes/no columns that stay words."""
    worded = [column for column in study.having("yes_no") if column.values and column is not study.y]
    return [c for c in study.having("category", "code", "yes_no") if c.role != "yes_no" or c in worded]


def try_out(plan: Plan, study: Study, found: sample.Sample, work: Path) -> Loaded:
    """Load the whole file as a run would, since a sample shows neither every repeat nor every stray word."""
    for _ in range(_MOST_TRIES):
        try:
            return _load(plan, study, found, Path(tempfile.mkdtemp(dir=work)))
        except DataError as error:
            failure = error
        if not sample.take_up(plan, failure) and not _gave_up_id(plan, failure):
            break
    plan.problem = failure.message
    if failure.message.key == "cells.unreadable" and "missing" not in plan.assumed:
        plan.dataset.append(Entry("missing", ["…"], comment=Message("starter.option_missing"), is_active=False))
    rows = len(next(iter(found.cells.values())))
    return Loaded(rows, [column.name for column in study.having("measure", "scale")])


def join_electives(plan: Plan, loaded: Loaded) -> None:
    """As they stand, nobody would have every mark of a role."""
    name = "/".join(loaded.electives)
    reason = Message("guess.electives", columns=loaded.electives)
    if not (columns := next((entry for entry in plan.dataset if entry.key == "columns"), None)):
        plan.dataset.append(columns := Entry("columns"))
    columns.entries.append(Entry(name, {"one_of": loaded.electives}, comment=reason))
    plan.guesses.append(reason)
    loaded.numbers = [*(column for column in loaded.numbers if column not in loaded.electives), name]


def _gave_up_id(plan: Plan, error: DataError) -> bool:
    """Names and dates were a guess at an id. A column that is called one and repeats is the user's to look into."""
    entry = next((entry for entry in plan.dataset if entry.key == "id" and entry.is_active), None)
    is_about_ids = error.message.key.startswith("checks.")
    if entry is None or not is_about_ids or is_identifier(str(entry.value)) or "combine" in plan.options():
        return False
    plan.guesses = [guess for guess in plan.guesses if guess is not entry.comment]
    entry.is_active, entry.comment = False, Message("starter.id_repeats")
    return True


def _load(plan: Plan, study: Study, found: sample.Sample, folder: Path) -> Loaded:
    options = Dataset.model_validate(plan.options())
    groups = [column for column in groups_in(study) if len(column.counts) <= MOST_LEVELS]
    needs = Needs({column.name: {"label"} for column in groups}, default=True)
    with engine.start("threads", None, None, 0, engine.Progress(True)) as workers:
        opened = open_dataset(found.source, options, folder)
        loaded = load(opened, options, needs, workers, Engine().block_size, folder)
    return Loaded(loaded.table.rows, loaded.table.default, loaded.account.get("apart", []))
