"""The stages that a file can support. What it only suggests is written as a comment."""

import numpy as np

from mvreport.commands.init import predictors
from mvreport.commands.init.items import ItemScale
from mvreport.commands.init.meanings import is_declared_category, may_be_code
from mvreport.commands.init.outcome import outcome_of
from mvreport.commands.init.plan import (
    MOST_LEVELS_USED,
    MOST_LISTED,
    Entry,
    Plan,
    Wishes,
    in_runs,
    stage_entry,
    suggested,
    title_of,
)
from mvreport.commands.init.regression import regression
from mvreport.commands.init.screening import screening, unfilled_screening
from mvreport.commands.init.study import Sampled, Study
from mvreport.commands.init.trial import Loaded
from mvreport.core.message import Message
from mvreport.core.names import is_named, is_protected

_FEWEST_COLUMNS = 3  # for components. Two columns have a correlation, which the overview tells


def without_data(plan: Plan, wishes: Wishes) -> None:
    plan.stages.append(stage_entry("overview", "describe"))
    if wishes.y:
        plan.stages.append(stage_entry("regression", "regression", Entry("y", wishes.y)))
    if wishes.is_about_people:
        plan.stages.append(unfilled_screening())


def choose(plan: Plan, study: Study, loaded: Loaded, scales: list[ItemScale], wishes: Wishes) -> None:
    marks = [name for name in loaded.numbers if name not in study.columns or _is_mark(study.columns[name])]
    analyses = [_overview(plan, study, loaded)]
    if not wishes.y and len(varied := _for_components(marks, study)) >= _FEWEST_COLUMNS:
        analyses.append(_components(varied, study, loaded, scales))
    marks = [name for name in marks if not is_protected(name)]
    if scales:
        title, names = title_of("scales"), [scale.name for scale in scales]
        of_scales = [Entry("type", "describe"), Entry("title", title), Entry("columns", names)]
        analyses.append(suggested(Entry("scales", entries=of_scales), "describe_scales"))
    if study.y:
        # The default selection takes a row of consecutive years for a running number.
        measures = [
            own for own in study.having("measure") if own.name in loaded.numbers or (own.is_years and own.is_unique)
        ]
        if model := regression(plan, study, outcome_of(study.y), measures, loaded.rows, wishes):
            analyses.insert(0 if wishes.y else len(analyses), model)  # what was asked for leads the report
    elif not wishes.is_about_people:
        plan.guesses.append(Message("guess.no_outcome"))
    if ranked := screening(plan, study, loaded, marks, wishes):
        analyses.insert(0 if wishes.is_about_people else len(analyses), ranked)
    plan.stages = analyses


def _is_mark(column: Sampled) -> bool:
    """Not a yes or no, a rank, a part of a date, or a column that most rows lack."""
    is_position = column.is_years or (column.is_whole and is_named(column.name, "position"))
    is_flag = column.distinct < 2 or (column.distinct == 2 and len(column.cells) > 5 and not column.points)
    return not (is_position or is_flag) and 2 * column.filled >= len(column.cells)


def _for_components(marks: list[str], study: Study) -> list[str]:
    """Not codes or personal attributes, nor columns whose blanks would cost many rows."""
    columns = [study.columns[name] for name in marks if name in study.columns]
    measured = [own for own in columns if not (may_be_code(own, study) or (own.is_whole and is_protected(own.name)))]
    kept = predictors.affordable(measured, np.ones(study.rows, bool))
    if len(kept) < _FEWEST_COLUMNS:
        kept = predictors.affordable(measured, np.ones(study.rows, bool), telling=measured)
    return [name for name in marks if name not in study.columns or study.columns[name] in kept]


def _overview(plan: Plan, study: Study, loaded: Loaded) -> Entry:
    labels = [own for own in study.having("category") if own.numbers is None or is_declared_category(own)]
    counted = [own.name for own in labels if 1 < own.distinct <= MOST_LEVELS_USED]
    if study.y and study.y.name not in (*counted, *loaded.numbers):
        counted.append(study.y.name)
    if not loaded.numbers and not counted:
        plan.problem = plan.problem or Message("init.nothing_to_analyse")
    listed = in_runs([*loaded.numbers, *counted], study.opened.names)
    is_listed = (counted or not loaded.is_default) and 0 < len(listed) <= 2 * MOST_LISTED
    return stage_entry("overview", "describe", *([Entry("columns", listed)] if is_listed else []))


def _components(marks: list[str], study: Study, loaded: Loaded, scales: list[ItemScale]) -> Entry:
    skipped = [name for name in loaded.numbers if name not in marks]
    comment = Message("starter.skipped", columns=skipped) if skipped else None
    entries = [Entry("columns", in_runs(marks, study.opened.names), comment=comment)]
    entries.append(Entry("scale", "true", comment=Message("starter.scale")))
    if len(scales) > 1:
        entries.append(Entry("rotate", "varimax", comment=Message("starter.rotate"), is_active=False))
    return stage_entry("components", "pca", *entries)
