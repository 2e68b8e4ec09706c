"""The stages that a file can support. What cannot be told from the file is written as a comment."""

from mvreport.commands.init.columns import Column, Study
from mvreport.commands.init.items import ItemScale
from mvreport.commands.init.plan import MOST_LISTED, Entry, Plan, Wishes, stage_entry, suggested
from mvreport.commands.init.regression import regression
from mvreport.commands.init.screening import screening, unfilled_screening
from mvreport.commands.init.trial import Loaded
from mvreport.core.message import Message
from mvreport.core.names import is_protected


def without_data(plan: Plan, wishes: Wishes) -> None:
    plan.stages.append(stage_entry("overview", "describe"))
    if wishes.y:
        plan.stages.append(stage_entry("regression", "regression", Entry("y", wishes.y)))
    if wishes.is_for_screening:
        plan.stages.append(unfilled_screening())


def choose(plan: Plan, study: Study, loaded: Loaded, scales: list[ItemScale], wishes: Wishes) -> None:
    measures = [name for name in loaded.numbers if name not in study.columns or _is_measure(study.columns[name], study)]
    marks = [name for name in measures if not is_protected(name)]
    groups = study.groups
    if not loaded.numbers and not groups:
        plan.problem = plan.problem or Message("init.nothing_to_analyse")

    counted = [*groups, *([study.y] if study.y and study.event else [])]
    listed = [*loaded.numbers, *(column.name for column in counted)]
    overview = [Entry("columns", listed)] if counted and len(listed) <= MOST_LISTED else []
    analyses = [stage_entry("overview", "describe", *overview)]
    if len(marks) > 1 and loaded.complete_rows(marks, study) > 2:
        analyses.append(_components(marks, loaded, scales))
        if scales:
            analyses.append(suggested(stage_entry("types", "clusters", Entry("from", "components")), "types"))
    if scales:
        title, names = Message("starter.title_scales"), [scale.name for scale in scales]
        of_scales = [Entry("type", "describe"), Entry("title", title), Entry("columns", names)]
        analyses.append(suggested(Entry("scales", entries=of_scales), "describe_scales"))
    if study.y or not wishes.is_for_screening:
        model = regression(plan, study, loaded, measures, is_asked_for=bool(wishes.y))
        analyses.insert(0 if wishes.y else len(analyses), model)  # what was asked for leads the report
    hiring = screening(plan, study, loaded, marks, wishes.is_for_screening)
    plan.stages = [hiring, *analyses] if wishes.is_for_screening else [*analyses, hiring]


def _is_measure(column: Column, study: Study) -> bool:
    """Not a rank, a code, a day of the month, or a column that most rows lack."""
    if column.role not in ("measure", "scale") or column.name in study.consumed or column is study.over:
        return False
    return len(column.levels) > 1 and 2 * column.counts.total() >= len(column.cells)


def _components(marks: list[str], loaded: Loaded, scales: list[ItemScale]) -> Entry:
    entries = []
    if len(marks) <= MOST_LISTED or len(marks) < len(loaded.numbers) <= 10 * MOST_LISTED:
        skipped = [name for name in loaded.numbers if name not in marks]
        entries.append(
            Entry("columns", marks, comment=Message("starter.skipped", columns=skipped) if skipped else None)
        )
    entries.append(Entry("scale", "true", comment=Message("starter.scale")))
    if len(scales) > 1:
        entries.append(Entry("rotate", "varimax", comment=Message("starter.rotate"), is_active=False))
    themes = [Entry(scale.name, [item.name for item in scale.items]) for scale in scales]
    themes = themes or [Entry(Message("starter.a_theme"), marks[:2])]
    entries.append(Entry("themes", entries=themes, comment=Message("starter.themes"), is_active=False))
    return stage_entry("components", "pca", *entries)
