"""The dataset's `columns` and `weights`: labels, what the words stand for, reversed items and scales."""

import math
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

import numpy as np

from mvreport.commands.init.items import ItemScale
from mvreport.commands.init.plan import MOST_LEVELS_USED, Plan, Value, as_runs
from mvreport.commands.init.study import Sampled, Study
from mvreport.core.message import Message
from mvreport.core.names import ends_in, is_named, speaks_of
from mvreport.core.question import Answer, Question
from mvreport.prepare.columns.roles import FEWEST_GROUPS, names_people
from mvreport.sources.labels import short_labels

_FEWEST_SHARING = 4  # columns with the same answers, from which they are likely a questionnaire's items
_FEWEST_ZEROS, _FEWEST_VALUES = 3, 20
_FAR = 3.5  # standard deviations below the other values' mean, where a measurement all but never falls


def declare(plan: Plan, study: Study, scales: list[ItemScale]) -> None:
    shown = study.having("measure", "category")
    labels = short_labels({column.name: study.wording(column) for column in shown})
    declared = [(own.name, _options(own, study, labels.get(own.name))) for own in shown]
    for options, alike in groupby(declared, lambda pair: pair[1]):
        for name in as_runs([name for name, _ in alike], study.opened.names):
            for option, value in options.items():
                plan.set(["columns", str(name), option], value)
    for column in study.having("measure"):
        if zeros := _heap_of_zeros(column):
            plan.ask(zeros)
    for scale in scales:
        for item in scale.backward:
            plan.offer({"columns": {item: {"reverse": scale.ends}}}, Message("starter.reverse"))
        plan.set(["columns", scale.name], {"formula": scale.formula}, Message("starter.item_scale", alpha=scale.alpha))
    for weight in [own for own in study.having("weight") if own not in (study.y, *study.focus)][:1]:
        plan.guess("weights", weight.name, Message("guess.weights", column=weight.name))
    plan.guesses += _guesses(study, labels, scales)


def is_declared_category(column: Sampled) -> bool:
    """Not the numbers of many groups, which may be people. To declare those a category would let them be shared."""
    is_few = column.role == "category" and column.numbers is not None and column.distinct < FEWEST_GROUPS
    return is_few and not names_people(column)


def may_be_code(column: Sampled, study: Study) -> bool:
    """A lone 1, 2, 3, the levels of a design, or months. If it is a rating, little is lost by making it a category."""
    if is_named(column.name, "cycle"):
        return column.is_whole and 2 < column.distinct <= column.filled / 5 and set(column.levels) <= set(range(1, 13))
    if not column.counts_from_one or not 2 < column.distinct <= min(MOST_LEVELS_USED, column.filled / 5):
        return False
    is_quantity = ends_in(column.name, "graded") or ends_in(column.name, "time") or speaks_of(column.name, "count")
    is_likely = column.distinct <= 4 or column.is_balanced or column.is_in_blocks
    return is_likely and not (is_quantity or is_rating(column, study))


def is_rating(column: Sampled, study: Study) -> bool:
    """Its words are the points of a scale, or another measure has just the same values."""
    alike = (own for own in study.columns.values() if own is not column and np.array_equal(own.levels, column.levels))
    return bool(column.points) or any(own.role == "measure" for own in alike)


def _options(column: Sampled, study: Study, label: str | None) -> dict[str, Value]:
    options: dict[str, Value] = {"label": label} if label else {}
    if column.points and column is not study.y:
        options["values"] = {text: "missing" if math.isnan(to) else to for text, to in column.points.items()}
    elif is_declared_category(column) and column is not study.y:
        options["kind"] = "category"
    return options


def _heap_of_zeros(column: Sampled) -> Question | None:
    """Zeros far below all other values, as where 0 was typed for "not measured"."""
    rest = column.values[column.values != 0]
    zeros = len(column.values) - len(rest)
    if len(column.levels) < _FEWEST_VALUES or not _FEWEST_ZEROS <= zeros < len(rest):
        return None
    if rest.min() <= rest.std() or np.mean(rest) <= _FAR * rest.std():
        return None
    answers = [
        Answer(Message("init.zeros_missing"), {"columns": {column.name: {"values": {"0": "missing"}}}}),
        Answer(Message("init.zeros_real"), {"columns": {column.name: {"kind": "number"}}}),
    ]
    return Question(Message("init.zeros", column=column.name, count=zeros, lowest=float(rest.min())), answers)


def _guesses(study: Study, labels: dict[str, str], scales: list[ItemScale]) -> Iterator[Message]:
    if labels:
        yield Message("guess.labels", count=len(labels))
    by_points: dict[tuple[str, ...], list[str]] = {}
    for column in (column for column in study.having("measure") if column.points and column is not study.y):
        pairs = tuple(f"{text}={to:g}" for text, to in (column.points or {}).items() if not math.isnan(to))
        by_points.setdefault(pairs, []).append(labels.get(column.name, column.name))
    for pairs, names in by_points.items():
        yield Message("guess.values", columns=names, values=list(pairs))
    categories = [column for column in study.having("category") if column is not study.y]
    told = {
        "code": [column for column in categories if column.numbers is not None],
        "category": [column for column in categories if column.numbers is None],
        "key": study.having("identifier"),
        "date": study.having("date"),
    }
    for role, columns in told.items():
        if columns:
            yield Message(f"guess.{role}_columns", columns=[labels.get(own.name, own.name) for own in columns])
    for answers, count in Counter(tuple(sorted(column.counts)) for column in told["category"]).items():
        if count >= _FEWEST_SHARING and len(answers) > 2:
            yield Message("guess.shared_answers", count=count, answers=answers)
    if scales:
        yield Message("guess.item_scales", count=len(scales), items=sum(len(scale.items) for scale in scales))
    if backward := [labels.get(item, item) for scale in scales for item in scale.backward]:
        yield Message("guess.reversed", columns=backward)
