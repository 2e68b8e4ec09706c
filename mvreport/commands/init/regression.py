"""The regression: its predictors, as far as the rows allow. Without an outcome it is a comment."""

from collections.abc import Iterator

import numpy as np

from mvreport.commands.init.columns import Column, Study
from mvreport.commands.init.plan import (
    MOST_LEVELS_USED,
    MOST_LISTED,
    Entry,
    Plan,
    stage_entry,
)
from mvreport.commands.init.trial import Loaded
from mvreport.core.message import Message
from mvreport.core.names import fold

_ROWS_FOR_EACH_TERM = 4  # fewer would fit noise
_MOST_CHECKED = 4


def regression(plan: Plan, study: Study, loaded: Loaded, measures: list[str], is_asked_for: bool) -> Entry:
    y, numbers = study.y, _numbers(plan, study, loaded, measures)
    rows = loaded.complete_rows([*numbers, y.name] if y else numbers, study)
    room = min(MOST_LISTED, max(1, rows // _ROWS_FOR_EACH_TERM))
    x = [*numbers[:room], *_categories(study, room - len(numbers))]
    stage = stage_entry("regression", "regression", *_options(study, x))
    has_room = len(numbers) <= room and loaded.rows > 4
    stage.is_active = y is not None and bool(x) and (is_asked_for or has_room)
    stage.comment = _why(y, stage.is_active, is_asked_for)
    plan.guesses.append(stage.comment)
    if y and stage.is_active:
        if y.role == "yes_no":
            plan.guesses.append(Message("guess.logistic", column=y.name))
        if left_out := numbers[room:]:
            plan.guesses.append(Message("guess.not_in_x", columns=left_out))
    return stage


def _numbers(plan: Plan, study: Study, loaded: Loaded, measures: list[str]) -> list[str]:
    y, others = study.y, [*study.having("yes_no"), *filter(None, [study.over])]
    names = list(dict.fromkeys([*measures, *(column.name for column in others if column.name in loaded.numbers)]))
    if y is None:
        return names
    names = [name for name in names if name != y.name]
    if restating := [name for name in names if name in study.columns and _restates(study.columns[name], y)]:
        plan.guesses.append(Message("guess.restating", columns=restating))
    return [name for name in names if name not in restating]


def _categories(study: Study, room: int) -> Iterator[str]:
    """As many as have room for their coefficients."""
    for column in study.groups:
        if len(column.counts) <= MOST_LEVELS_USED and min(column.counts.values()) > 2:
            room -= len(column.counts) - 1
            if room >= 0:
                yield column.name


def _options(study: Study, x: list[str]) -> Iterator[Entry]:
    y, a_column = study.y, Message("starter.a_column")
    if y and y.role == "yes_no":
        yield Entry("family", "logistic", comment=Message("starter.logistic"))
    yield Entry("y", y.name if y else a_column)
    if study.event:
        yield Entry("event", study.event, comment=Message("starter.event"))
    yield Entry("x", x or [a_column])
    if checked := sorted(study.groups, key=lambda column: column.name in x)[:_MOST_CHECKED]:
        yield Entry("check_by", [column.name for column in checked], comment=Message("starter.check_by"))
    if study.repeated:
        yield Entry("cluster_by", study.repeated.name, comment=Message("starter.cluster_by"))


def _why(y: Column | None, is_active: bool, is_asked_for: bool) -> Message:
    if y is None:
        return Message("guess.no_outcome")
    if not is_active:
        return Message("guess.no_room", column=y.name)
    return Message("guess.given_outcome" if is_asked_for else "guess.outcome", column=y.name)


def _restates(column: Column, y: Column) -> bool:
    """Such as "Max price" beside "Price", or "low" for a weight under 2,500 g."""
    if column.numbers is None or y.numbers is None:
        return False
    known = ~np.isnan(column.numbers + y.numbers)
    own, outcome = column.numbers[known], y.numbers[known]
    if len(own) < 30 or not own.std() or not outcome.std():
        return False
    for flag, amount in ((own, outcome), (outcome, own)):
        if len(np.unique(flag)) == 2 and np.sum(flag == flag[0]) in range(5, len(flag) - 4):
            one, other = amount[flag == flag[0]], amount[flag != flag[0]]
            return bool(one.max() < other.min() or other.max() < one.min())
    return len(y.name) > 1 and fold(y.name) in fold(column.name) and abs(np.corrcoef(own, outcome)[0, 1]) > 0.9
