"""The regression stage: its family, its terms and their logarithms."""

from collections.abc import Iterator

import numpy as np

from mvreport.commands.init import predictors
from mvreport.commands.init.meanings import is_declared_category, is_rating, may_be_code
from mvreport.commands.init.outcome import SKEWED, Outcome, skewness
from mvreport.commands.init.plan import MOST_LEVELS_USED, Entry, Plan, Value, Wishes, in_runs, stage_entry
from mvreport.commands.init.study import Sampled, Study
from mvreport.core.message import Message
from mvreport.stats.logarithms import better_logs

_MOST_LOGS_TRIED = 20
_LEAST_GAIN = 0.1  # in AIC for each row, like 10% less unexplained variance. Many rows make any trifle evident
_UNEXPLAINED = 0.01  # of a column's variance, below which it is all but a formula of others
_FEWEST_VALUES = 10  # of a predictor, for its logarithm to be more than another spacing of a few levels


def regression(
    plan: Plan, study: Study, outcome: Outcome, measures: list[Sampled], rows: int, wishes: Wishes
) -> Entry | None:
    chosen = predictors.choose(study, outcome.column, measures, study.focus, rows)
    if not chosen.x or ("no_room" in chosen.left_out and not wishes.y):
        plan.guesses.append(Message("guess.too_few", column=outcome.column.name))
        return None
    if outcome.family == "count":
        predictors.set_exposure_aside(chosen, outcome.column, study.focus)
    logged = _logged(outcome, chosen.x)

    def term(column: Sampled) -> Value:
        if column.name in logged:
            return {"log": column.name}
        return {"category": column.name} if _is_code(column, study, outcome.column) else column.name

    entries = [*_outcome_entries(plan, outcome, logged)]
    entries.append(Entry("x", in_runs([term(column) for column in chosen.x], study.opened.names)))
    if chosen.exposure:
        entries.append(Entry("exposure", chosen.exposure.name, comment=Message("starter.exposure")))
    if study.focus:
        entries.append(Entry("focus", [column.name for column in study.focus], comment=Message("starter.focus")))
    if chosen.cluster:
        entries.append(Entry("cluster_by", chosen.cluster.name, comment=Message("starter.cluster_by")))
    plan.guesses += _guesses(outcome, chosen, logged, is_asked_for=bool(wishes.y))
    return stage_entry("regression", "regression", *entries)


def _is_code(column: Sampled, study: Study, y: Sampled) -> bool:
    if column.role != "measure":
        return column.is_whole and column.role != "date" and not is_declared_category(column)
    is_unordered = column.distinct <= MOST_LEVELS_USED and predictors.is_code_for(y, column)
    return (is_unordered and not is_rating(column, study)) or (not column.points and may_be_code(column, study))


def _logged(outcome: Outcome, x: list[Sampled]) -> list[str]:
    """The columns, with the outcome, whose logarithms fit clearly better."""
    y = outcome.column
    if outcome.family != "linear" or y.numbers is None:
        return []
    known = predictors.complete(x, y.codes >= 0)
    amounts = [own for own in x if own.numbers is not None and own.role in ("measure", "date")]
    rows = [own.numbers[known] for own in amounts if own.numbers is not None]
    rows += [own.codes[known] == level for own in x if own not in amounts for level in range(1, own.distinct)]
    table = np.array(rows, float)
    tried = [at for at, own in enumerate(amounts) if own.distinct >= _FEWEST_VALUES and _has_tail(own, SKEWED)]
    tried = [at for at in tried[:_MOST_LOGS_TRIED] if not _is_given_by_others(table, at)]
    logs = better_logs(table, y.numbers[known], tried, keep_outcome=not _has_tail(y, 0))
    if not logs or logs.evidence < _LEAST_GAIN * known.sum():
        return []
    return [*([y.name] if logs.outcome else []), *(amounts[at].name for at in logs.columns)]


def _has_tail(column: Sampled, skewed: float) -> bool:
    """Whether every row has a logarithm, and there is a long upper tail for it to draw in."""
    return bool(0 < 2 * column.levels[0] < column.levels[-1] and skewness(column.values) > skewed)


def _is_given_by_others(table: np.ndarray, row: int) -> bool:
    """Age beside years of school and of work. Its logarithm would only lend the others a curve."""
    centred = table - table.mean(axis=1, keepdims=True)
    others = np.delete(centred, row, axis=0)
    residual = centred[row] - np.linalg.lstsq(others @ others.T, others @ centred[row])[0] @ others
    return bool(residual.var() <= _UNEXPLAINED * centred[row].var())


def _outcome_entries(plan: Plan, outcome: Outcome, logged: list[str]) -> Iterator[Entry]:
    name, levels = outcome.column.name, outcome.levels
    if outcome.family != "linear":
        yield Entry("family", outcome.family, comment=Message(f"starter.{outcome.family}"))
    yield Entry("y", {"log": name} if name in logged else name)
    if levels and outcome.family == "logistic":
        yield Entry("event", levels[-1], comment=Message("starter.event"))
    elif levels:
        comment = Message("starter.levels" if outcome.is_in_order else "starter.levels_unordered")
        yield Entry("levels", levels, comment=comment, is_active=outcome.is_in_order)
    if not outcome.is_in_order:
        plan.problem = plan.problem or Message("init.which_order", column=name, levels=levels)


def _guesses(
    outcome: Outcome, chosen: predictors.Predictors, logged: list[str], is_asked_for: bool
) -> Iterator[Message]:
    if not is_asked_for:
        yield Message("guess.outcome", column=outcome.column.name)
    if outcome.family != "linear" and outcome.is_in_order:
        yield Message(f"guess.{outcome.family}", column=outcome.column.name)
    if logged:
        yield Message("guess.logged", columns=logged)
    if chosen.exposure:
        yield Message("guess.exposure", column=chosen.exposure.name)
    if chosen.cluster:
        yield Message("guess.cluster_by", column=chosen.cluster.name)
    for reason, columns in chosen.left_out.items():
        yield Message(f"guess.{reason}", columns=[column.name for column in columns])
