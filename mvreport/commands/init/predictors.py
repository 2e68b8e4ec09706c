"""What may explain an outcome: every plausible column, as far as the rows allow. What is left out is named."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace

import numpy as np
import scipy

from mvreport.commands.init.plan import MOST_LEVELS_USED
from mvreport.commands.init.restating import regrouping, restating
from mvreport.commands.init.study import Sampled, Study
from mvreport.core.names import ends_in, is_identifier
from mvreport.prepare.columns.roles import FEWEST_GROUPS, differs_in_no_order, is_numbered, names_people
from mvreport.sources import dates

_ROWS_FOR_EACH_TERM = 2.5  # fewer leave too little to tell effects from noise
_ROWS_FOR_EACH_GROUP = 10  # of a category with many levels
_MOST_TERMS = 150
_TELLING = 0.05  # of the outcome's variance, from which a date or a category of many levels is worth its terms
_COSTLY = 0.2  # of the rows, which a column that tells little is not worth
_FEW_BLANKS = 0.05  # of the rows, which may be lost for having no cluster
_HIGHEST_RATE = 0.5  # events for each unit of an exposure
_LEFT_BY_SIZE = 1 / 3  # of the Poisson deviance: mere proportion to an exposure explains the rest
_CHANCE = 0.001  # several columns are tried, and none should pass by luck


@dataclass
class Predictors:
    x: list[Sampled]
    cluster: Sampled | None = None
    exposure: Sampled | None = None
    left_out: dict[str, list[Sampled]] = field(default_factory=dict)  # by the reason, which is a text's key

    def leave_out(self, reason: str, columns: list[Sampled], focus: list[Sampled]) -> None:
        if columns := [column for column in columns if column not in focus]:
            self.x = [column for column in self.x if column not in columns]
            self.left_out.setdefault(reason, []).extend(columns)


def choose(study: Study, y: Sampled, measures: list[Sampled], focus: list[Sampled], rows: int) -> Predictors:
    labels = [own for own in study.having("category", "identifier") if own.role == "category" or _repeats(own)]
    days = [own for own in study.having("date") if own.numbers is not None]
    offered = {own.name: own for own in (*measures, *labels, *days, *focus) if own.distinct > 1}
    found = Predictors([offered[name] for name in study.columns if name in offered and name != y.name])
    _set_groups_aside(found, y, focus)
    found.leave_out("restating", restating(y, found.x, found.cluster is not None), focus)
    found.leave_out("regrouping", list(regrouping(found.x)), focus)
    usable = y.codes >= 0
    kept = affordable(found.x, usable, [own for own in found.x if own in focus or _share(own, y) >= _TELLING])
    found.leave_out("mostly_blank", [own for own in found.x if own not in kept], focus)

    room = min(_MOST_TERMS, max(1, rows * complete(found.x, usable).mean() // _ROWS_FOR_EACH_TERM))
    for column in sorted(found.x, key=lambda own: (own not in focus, -_share(own, y))):
        if (terms := column.distinct - 1 if _is_label(column) else 1) <= room:
            room -= terms
        else:
            found.leave_out("no_room", [column], focus)
    return found


def set_exposure_aside(found: Predictors, count: Sampled, focus: list[Sampled]) -> None:
    """What a count is in proportion to, such as months of service. Events are rare beside it, unlike a second count."""

    def deviance_left(column: Sampled) -> float:
        assert count.numbers is not None and column.numbers is not None
        events, sizes = (own[complete([column], count.codes >= 0)] for own in (count.numbers, column.numbers))
        if not events.any() or np.any(sizes < 0) or events.sum() > _HIGHEST_RATE * sizes.sum():
            return 1
        expected = sizes * events.sum() / sizes.sum()
        return scipy.special.kl_div(events, expected).sum() / scipy.special.kl_div(events, events.mean()).sum()

    sizes = [
        own for own in found.x if own.role == "measure" and own not in focus and deviance_left(own) < _LEFT_BY_SIZE
    ]
    if sizes and len(found.x) > 1:
        found.exposure = min(sizes, key=deviance_left)
        found.x.remove(found.exposure)


def affordable(columns: list[Sampled], usable: np.ndarray, telling: Collection[Sampled] = ()) -> list[Sampled]:
    """Those whose blanks leave enough complete rows. The best filled come first, and so are spared."""
    kept, rows = list[Sampled](), usable
    for column in sorted(columns, key=lambda own: -complete([own], usable).sum()):
        left = complete([column], rows)
        is_worth_it = column in telling or left.sum() >= (1 - _COSTLY) * rows.sum()
        if not kept or (is_worth_it and 2 * left.sum() >= usable.sum()):
            kept, rows = [*kept, column], left
    return kept


def complete(columns: list[Sampled], usable: np.ndarray) -> np.ndarray:
    return np.all([usable, *(column.codes >= 0 for column in columns)], axis=0)


def _is_label(column: Sampled) -> bool:
    return column.role in ("category", "identifier")


def _repeats(key: Sampled) -> bool:
    return key.filled >= 1.5 * key.distinct


def count_days(study: Study, y: Sampled) -> None:
    """Gives numbers to the dates with which the outcome rises or falls, unless a column of years says so already."""
    for column in [] if any(own.is_years for own in study.having("measure")) else study.having("date"):
        order = next(iter(dates.DateEvidence.of(column.counts).orders), dates.ORDERS[0])
        days = {text: day.toordinal() for text in column.counts if (day := dates.readings(text)[0].get(order))}
        counted = replace(column, numbers=np.array([days.get(text, np.nan) for text in column.cells], float))
        if _share(counted, y) >= _TELLING and _is_clear(counted, y):
            study.columns[column.name] = counted


def is_code_for(y: Sampled, column: Sampled) -> bool:
    """Whether the outcome shows a numbering to be no quantity. A run knows no outcome, and has seen fewer rows."""
    return not (column.is_declared or column.points) and is_numbered(column) and differs_in_no_order(y, column)


def find_groups(study: Study, y: Sampled) -> None:
    """Codes with too many values for a term each are groups of rows, such as schools.

    What describes finer groups, such as a teacher's years of service, differs in no order because those groups do.
    """
    for column in study.having("measure"):
        is_open = column not in (study.y, *study.focus) and not ends_in(column.name, "time")
        finer = (own for own in study.columns.values() if own.distinct > column.distinct and _repeats(own))
        is_code = is_open and column.distinct > MOST_LEVELS_USED and is_code_for(y, column)
        if is_code and not any(own.determines(column) for own in finer):
            column.role = "category"


def _set_groups_aside(found: Predictors, y: Sampled, focus: list[Sampled]) -> None:
    """People, schools and the like. Their rows belong together, and a term for each would hide what they share."""
    labels = [own for own in found.x if _is_label(own) and own not in focus]
    groups = [own for own in labels if _are_people(own) or _are_units(own, found.x)]
    # A few groups make poor clusters. Rows of one surname belong together only if their outcomes show it.
    evident = [own for own in groups if own.is_whole or own.is_balanced or is_identifier(own.name) or _is_clear(own, y)]
    usable = [own for own in evident if own.distinct >= FEWEST_GROUPS and np.mean(own.codes < 0) < _FEW_BLANKS]
    better = [own for own in usable if own.distinct > MOST_LEVELS_USED or _are_people(own)]
    found.cluster = max(better or usable, key=lambda own: _share(own, y), default=None)
    found.x = [column for column in found.x if column is not found.cluster]
    idle = [own for own in labels if own.distinct > MOST_LEVELS_USED and _share(own, y) < _TELLING]
    found.leave_out("many_levels", [own for own in found.x if own in (*groups, *idle)], focus)


def _are_people(column: Sampled) -> bool:
    return column.role == "identifier" or (column.distinct >= FEWEST_GROUPS and names_people(column))


def _are_units(group: Sampled, columns: list[Sampled]) -> bool:
    """Many groups that are numbered, small or followed over time, or else groups that other columns describe."""
    is_many, is_coded = group.distinct > MOST_LEVELS_USED, group.numbers is not None
    is_panel = group.is_balanced and any(own.is_years or ends_in(own.name, "time") for own in columns)
    if is_many and (is_coded or is_panel or group.filled < _ROWS_FOR_EACH_GROUP * group.distinct):
        return True
    others = (other for other in columns if other is not group and 2 * other.filled > group.filled)
    return (is_many or is_coded) and group.distinct >= FEWEST_GROUPS and any(map(group.determines, others))


def _explained(column: Sampled, y: Sampled) -> tuple[float, int, int]:
    """The R² of this column alone, with its degrees of freedom and those that it leaves."""
    known = (column.codes >= 0) & (y.codes >= 0)
    assert y.numbers is not None
    outcome, codes = y.numbers[known], np.unique(column.codes[known], return_inverse=True)[1]
    if not known.any() or not np.ptp(outcome) or not codes.any():
        return 0, 1, 1
    if column.numbers is not None and not _is_label(column):
        return np.corrcoef(column.numbers[known], outcome)[0, 1] ** 2, 1, max(1, len(outcome) - 2)
    means = np.bincount(codes, outcome) / np.bincount(codes)
    return means[codes].var() / outcome.var(), len(means) - 1, max(1, len(outcome) - len(means))


def _share(column: Sampled, y: Sampled) -> float:
    """Its adjusted R², so that many levels are no advantage."""
    explained, used, left = _explained(column, y)
    return 1 - (1 - explained) * (used + left) / left


def _is_clear(column: Sampled, y: Sampled) -> bool:
    """By the F test."""
    explained, used, left = _explained(column, y)
    return bool(scipy.special.betainc(left / 2, used / 2, max(0, 1 - explained)) < _CHANCE)
