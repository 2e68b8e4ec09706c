"""The passes that fit one model: its moments, further steps where it needs them, and a look at every row."""

from dataclasses import replace
from functools import partial
from itertools import compress

import numpy as np

from mvreport.core import arrow
from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.table import Table
from mvreport.sources import cells
from mvreport.stages.base import Context, Steps, need_rows
from mvreport.stages.regression.families.base import Level, Start
from mvreport.stages.regression.fitting import rare_levels
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.encoding import OVERFLOW
from mvreport.stages.regression.fitting.fitted import NO_DEVIANCE, Fitted, Solution
from mvreport.stages.regression.fitting.plan import Plan, make_plan
from mvreport.stages.regression.fitting.residuals import Examined, Examiner
from mvreport.stages.regression.fitting.rows import Gathered, Reader
from mvreport.stages.regression.fitting.sample import Draw
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stats import glm, ols, refine
from mvreport.stats.moments import Moments

MOST_ITERATIONS = 60
_SETTLED = 1e-18  # the deviance that one more step would gain, for each row
_EXHAUSTED = 1e-6  # a gain so small, in all, that coefficients which still move are running away
_EXACTLY_RANKED = 100_000  # rows; above that the AUC is taken on a grid of the log odds


def fit_model(spec: Spec, context: Context, is_own: bool = False) -> Steps[Fitted]:
    """Only the user's own model writes row tables, and has a sample drawn."""
    table, family = context.table, spec.family
    plan = yield from make_plan(spec, context)
    gathered: Gathered = yield plan.reader.gather
    kept, constant, dependent = _prune(plan.reader, gathered.moments, table)
    reader, moments = plan.reader.keep(kept), gathered.moments.select([*kept, len(plan.reader.design.features)])
    reader = replace(reader, levels=family.read(spec, gathered.values.found[0], _levels(plan, gathered)))
    if reader.levels:  # each level but the first has a threshold
        count = len(kept) + len(reader.levels.ranks) - 2 + spec.intercept
        need_rows(moments.n, count + 1, Message("regression.purpose_sized", count=count), table)
    linear = _least_squares(moments, spec.intercept)
    if family.is_least_squares:
        solution = yield from _refined(reader, linear)
    else:
        solution = yield from _iterated(reader, linear, family.start(linear, moments, reader.levels), moments)
    if not spec.references and (references := _other_references(plan, solution)):
        return (yield from fit_model(replace(spec, references=references), context, is_own))

    design = reader.design
    index = [table.schema.numeric[name] for name in design.numbers]
    low, high = table.profile.low[index], table.profile.high[index]
    categories = [members for members in design.members.values() if design.features[members[0]].kind == "level"]
    examined: Examined = yield Examiner(
        reader,
        solution.fit,
        ends=rare_levels.ends_of(design, low, high, moments.sd**2 * moments.n),
        some_left_out=moments.n < table.rows,
        draw=Draw.of(reader.numbers, reader.labels, moments.n, len(kept)) if is_own else None,
        switches=[*categories, *([flag] for flag in _flags(design, moments, low, high))],
        grid=_grid(solution.fit, moments),
    )
    if spec.cluster_by and examined.groups[spec.cluster_by].count < 2:
        raise StageError(Message("regression.one_cluster", column=spec.cluster_by), too_small=True)
    if examined.ranges:
        low, high = examined.ranges.low, examined.ranges.high
    constant = [*plan.single, *constant]
    return Fitted(
        table.schema, plan, gathered, reader, moments, linear, solution, examined, low, high, constant, dependent
    )


def attempt(spec: Spec, context: Context) -> Steps[Fitted | None]:
    """A variation of the model, or None where the rows cannot support it."""
    try:
        return (yield from fit_model(spec, context))
    except StageError:
        return None


def _levels(plan: Plan, gathered: Gathered) -> list[Level]:
    values = sorted(gathered.levels)
    in_words = list(plan.levels.get(plan.reader.spec.y, {}).values())
    shown = (
        [in_words[int(value)] for value in values]
        if in_words
        else cells.to_text(arrow.array(np.array(values, float))).to_pylist()
    )
    return [Level(text, value, gathered.levels[value]) for text, value in zip(shown, values, strict=True)]


def _other_references(plan: Plan, solution: Solution) -> dict[str, str]:
    """No level can be compared with a reference that is separated, so the first that is not takes its place."""
    found = {}
    for column, separated in solution.separated.items():
        levels = plan.levels[column]
        if next(iter(levels)) in separated and len(separated) < len(levels):
            found[column] = next(shown for key, shown in levels.items() if key not in separated)
    return found


def _grid(fit: ols.Fit, moments: Moments) -> float:
    """The step to which log odds are rounded for the AUC: a power of two, so that rounding is exact."""
    spread = np.linalg.norm(moments.factor[:, :-1] @ fit.slopes[: len(moments.mean) - 1]) / np.sqrt(fit.n) or 1.0
    bits = 40 if fit.n <= _EXACTLY_RANKED else 13
    return 2.0 ** (np.ceil(np.log2(spread)) - bits)


def _prune(reader: Reader, moments: Moments, table: Table) -> tuple[list[int], list[str], list[str]]:
    """The features to keep, and the names of the constant and the dependent ones. Refuses where too little is left."""
    names, intercept = reader.design.names, reader.spec.intercept
    need_rows(moments.n, 2 + intercept, Message("regression.purpose"), table)
    if np.any(np.abs(moments.mean) * moments.n > OVERFLOW / 10) or np.any(moments.sd * moments.n > OVERFLOW / 10):
        raise StageError(Message("regression.overflow"))
    if moments.constant[-1] and (intercept or not reader.spec.family.is_least_squares or not moments.mean[-1]):
        raise StageError(Message("regression.constant_outcome", y=reader.spec.y))
    constant, dependent = ols.redundant(moments, intercept)
    kept = [index for index in range(len(names)) if index not in (*constant, *dependent)]
    if not kept:
        raise StageError(Message("regression.constant_predictors", names=names[:10]))
    if moments.n <= len(kept) + intercept:  # then the rows, not the columns, made the rest look dependent
        count = len(names) - len(constant) + intercept
        need_rows(moments.n, count + 1, Message("regression.purpose_sized", count=count), table)
    return kept, [names[i] for i in constant], [names[i] for i in dependent]


def _flags(design: Design, moments: Moments, low: np.ndarray, high: np.ndarray) -> list[int]:
    """The columns of noughts and ones. Nothing else between 0 and 1 has as large a variance for its mean."""
    ends = dict(zip(design.numbers, zip(low, high, strict=True), strict=True))
    mean, variance = moments.mean, moments.sd**2 * (moments.n - 1) / moments.n
    return [
        index
        for index, feature in enumerate(design.features)
        if feature.kind == "plain"
        and ends[feature.name] == (0, 1)
        and np.isclose(variance[index], mean[index] * (1 - mean[index]), rtol=1e-9, atol=0)
    ]


def _least_squares(moments: Moments, intercept: bool) -> ols.Fit:
    try:
        return ols.fit(moments, intercept)
    except (FloatingPointError, np.linalg.LinAlgError):
        raise StageError(Message("regression.ill_conditioned")) from None


def _refined(reader: Reader, fit: ols.Fit) -> Steps[Solution]:
    steps, settled = 0, fit.condition <= refine.ILL_CONDITIONED
    while not settled and steps < refine.MOST_STEPS:
        fit, settled = refine.improve(fit, (yield partial(reader.gradient, fit)))
        steps += 1
    return Solution(fit, steps, fit.sse)


def _iterated(reader: Reader, linear: ols.Fit, start: Start, moments: Moments) -> Steps[Solution]:
    """Newton's method, one pass for each step. A step that overshoots is halved."""
    trial, fit = (glm.with_coefficients(linear, own) for own in (start.guess, np.zeros(len(start.guess))))
    deviance, running_away, size, k = start.deviance_at_zero, 0, float(fit.n), len(linear.slopes)
    for steps in range(1, MOST_ITERATIONS + 1):
        step: glm.Step = yield partial(reader.step, trial)
        if not step.deviance <= deviance * (1 + 1e-10) + max(1e-10, 1e-14 * size):
            trial = glm.with_coefficients(trial, (fit.coefficients + trial.coefficients) / 2)
            continue
        change, deviance = _least_squares(step.least_squares, fit.intercept), step.deviance
        size = max(fit.n, step.moments.weight)  # large counts have large rounding errors
        fit = glm.with_coefficients(change, trial.coefficients)
        trial = glm.with_coefficients(change, fit.coefficients + change.coefficients)
        gain = np.sum(np.linalg.solve(change.root, change.coefficients) ** 2)
        moved = np.linalg.norm(moments.factor[:, :-1] @ change.slopes[:k]) * np.sqrt(fit.n / moments.weight)
        if gain < _SETTLED * size and moved < 0.1:
            return Solution(trial, steps, deviance)
        running_away = running_away + 1 if gain < _EXHAUSTED and moved > 0.1 else 0
        if running_away == 3:
            break
    pace = np.abs(trial.slopes - fit.slopes)[:k] * moments.sd[:-1]
    # Where every row is told apart, no coefficient is held in place by anything.
    if deviance < NO_DEVIANCE:
        return Solution(fit, steps, deviance, tuple(range(k)))
    information: dict[str, np.ndarray] = yield partial(reader.information, fit)
    levels = {name: list(compress(reader.design.levels[name], own < _EXHAUSTED)) for name, own in information.items()}
    endless = tuple(np.flatnonzero(pace >= 1e-3 * pace.max()).tolist())
    return Solution(fit, steps, deviance, endless, {name: keys for name, keys in levels.items() if keys})
