"""The outcome of a regression, and the family of models that its values call for."""

import re
from dataclasses import dataclass

import numpy as np

from mvreport.commands.init import scales
from mvreport.commands.init.study import Sampled, Study
from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.names import ends_in, fold, is_named, speaks_of

_MOST_LEVELS = 30  # that an ordinal model takes
_MOST_POINTS = 7  # of a rating. A longer scale is as good as a measurement
_HIGHEST_RATING = 10
SKEWED = 0.5  # counts trail off upwards, and marks that start at 0 do not


@dataclass(frozen=True)
class Outcome:
    column: Sampled  # with numbers, also where the file has words
    family: str
    levels: list[str] | None = None  # of words: the lowest first, or for two of them the event last
    is_in_order: bool = True  # or else the order of `levels` is for the user to say


def evident_outcome(study: Study) -> Sampled | None:
    """The one column whose name says that it is the result. Where several do, none is evident."""
    candidates = [own for own in study.having("measure", "category") if own.role == "measure" or own.distinct == 2]
    for words in ("outcome", "usual_outcome"):
        if named := [column for column in candidates if is_named(column.name, words) and column.distinct > 1]:
            return named[0] if len(named) == 1 else None
    return None


def outcome_of(y: Sampled) -> Outcome:
    if y.numbers is not None and not y.points:
        return Outcome(y, _family_of_numbers(y))
    answers = [text for text, _ in y.counts.most_common()]
    if not 2 <= len(answers) <= _MOST_LEVELS or y.role == "date":
        raise PipelineError(Message("init.y_is_text", column=y.name))
    order = _event_last(y.name, answers) if len(answers) == 2 else scales.in_order(answers)
    counted = y.counted_as({text: float(place) for place, text in enumerate(order or answers)})
    return Outcome(counted, "logistic" if len(answers) == 2 else "ordinal", order or answers, bool(order))


def _family_of_numbers(y: Sampled) -> str:
    if y.distinct == 2:
        return "logistic"
    if not y.is_whole or y.levels[0] < 0 or y.filled < 3 * _MOST_POINTS:
        return "linear"
    low, high, is_skewed = y.levels[0], y.levels[-1], skewness(y.values) > SKEWED
    is_counted = speaks_of(y.name, "count") and not ends_in(y.name, "graded")
    is_rating = high - low < _MOST_POINTS and high <= _HIGHEST_RATING
    if is_rating and not is_counted and (low > 0 or not is_skewed or ends_in(y.name, "graded")):
        return "ordinal"
    starts_in_ones = low <= 1 and y.levels[min(2, y.distinct - 1)] <= low + 3
    return "count" if is_counted or (is_skewed and starts_in_ones and not ends_in(y.name, "graded")) else "linear"


def skewness(values: np.ndarray) -> float:
    return float(np.mean((values - values.mean()) ** 3) / max(values.std() ** 3, 1e-300))


def _event_last(name: str, answers: list[str]) -> list[str]:
    """The event is a yes, the opposite of a no, or what the column is named after. Failing that, it is the rarer."""

    def is_event(own: str, other: str) -> bool:
        is_negated = re.fullmatch(rf"(not?|non|un|[不未非無])[-_]?{re.escape(fold(own))}", fold(other))
        return (
            scales.is_answer(own, "yes") or scales.is_answer(other, "no") or bool(is_negated) or fold(own) == fold(name)
        )

    common, rare = answers
    return [rare, common] if is_event(common, rare) and not is_event(rare, common) else answers
