"""The stages that a file can support. What cannot be told from the file is written as a comment."""

import re
from dataclasses import replace

import numpy as np

from mvreport.commands.init import clues
from mvreport.commands.init.columns import Column, Study
from mvreport.commands.init.items import ItemScale
from mvreport.commands.init.plan import Entry, Plan, Value, Wishes
from mvreport.commands.init.trial import Loaded
from mvreport.core.message import Message
from mvreport.core.names import fold, is_protected

MOST_LISTED = 40
_ROWS_FOR_EACH_TERM = 4  # fewer would fit noise
_MOST_LEVELS_IN_A_MODEL = 8
_MOST_CHECKED = 4
_SHARE_HIRED = 0.1


def without_data(plan: Plan, wishes: Wishes) -> None:
    plan.stages.append(_stage("overview", "describe"))
    if wishes.y:
        plan.stages.append(_stage("regression", "regression", Entry("y", wishes.y)))
    if wishes.is_for_screening:
        plan.stages.append(_unfilled_screening())


def choose(plan: Plan, study: Study, loaded: Loaded, scales: list[ItemScale], wishes: Wishes) -> None:
    measures = [name for name in loaded.numbers if name not in study.columns or _is_measure(study.columns[name], study)]
    marks = [name for name in measures if not is_protected(name)]
    groups = study.groups
    if not loaded.numbers and not groups:
        plan.problem = plan.problem or Message("init.nothing_to_analyse")

    counted = [*groups, *([study.y] if study.y and study.event else [])]
    listed = [*loaded.numbers, *(column.name for column in counted)]
    overview = [Entry("columns", listed)] if counted and len(listed) <= MOST_LISTED else []
    analyses = [_stage("overview", "describe", *overview)]
    if len(marks) > 1 and _complete_rows(marks, study, loaded) > 2:
        analyses.append(_components(marks, loaded, scales))
        analyses += [_suggested(_stage("types", "clusters", Entry("from", "components")), "types")] if scales else []
    if scales:
        of_scales = [Entry("type", "describe"), Entry("columns", [scale.name for scale in scales])]
        analyses.append(_suggested(Entry("scales", entries=of_scales), "describe_scales"))
    if study.y or not wishes.is_for_screening:
        regression = _regression(plan, study, loaded, measures, is_asked_for=bool(wishes.y))
        analyses.insert(0 if wishes.y else len(analyses), regression)  # what was asked for leads the report
    hiring = _screening(plan, study, loaded, marks, wishes.is_for_screening)
    plan.stages = [hiring, *analyses] if wishes.is_for_screening else [*analyses, hiring]


def _stage(name: str, kind: str, *entries: Entry) -> Entry:
    return Entry(name, entries=[Entry("type", kind), Entry("title", Message(f"starter.title_{kind}")), *entries])


def _suggested(stage: Entry, reason: str) -> Entry:
    return replace(stage, is_active=False, comment=Message(f"starter.{reason}"))


def _is_measure(column: Column, study: Study) -> bool:
    """Not a rank, a code, a day of the month, or a column that most rows lack."""
    if column.role not in ("measure", "scale") or column.name in study.consumed or column is study.over:
        return False
    return len(column.levels) > 1 and 2 * column.counts.total() >= len(column.cells)


def _complete_rows(names: list[str], study: Study, loaded: Loaded) -> int:
    sampled = [
        numbers for name in names if name in study.columns and (numbers := study.columns[name].numbers) is not None
    ]
    if not sampled or study.is_combined:
        return loaded.rows
    return round(loaded.rows * np.mean(~np.isnan(sampled).any(axis=0)))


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
    theme = Entry(Message("starter.a_theme"), [item.name for item in scales[0].items] if scales else marks[:2])
    entries.append(Entry("themes", entries=[theme], comment=Message("starter.themes"), is_active=False))
    return _stage("components", "pca", *entries)


def _regression(plan: Plan, study: Study, loaded: Loaded, measures: list[str], is_asked_for: bool) -> Entry:
    y, groups = study.y, study.groups
    numbers = [*measures, *(c.name for c in study.having("yes_no") if c.name in loaded.numbers)]
    numbers += [study.over.name] if study.over and study.over.name in loaded.numbers else []
    numbers = [name for name in dict.fromkeys(numbers) if not y or name != y.name]
    if restating := [name for name in numbers if y and name in study.columns and _restates(study.columns[name], y)]:
        plan.guesses.append(Message("guess.restating", columns=restating))
        numbers = [name for name in numbers if name not in restating]

    # The numbers come first, and the categories as far as the rows allow.
    room = min(
        MOST_LISTED, max(1, _complete_rows([*numbers, *([y.name] if y else [])], study, loaded) // _ROWS_FOR_EACH_TERM)
    )
    x, spare = numbers[:room], room - len(numbers)
    for column in (c for c in groups if len(c.counts) <= _MOST_LEVELS_IN_A_MODEL and min(c.counts.values()) > 2):
        if (spare := spare - len(column.counts) + 1) >= 0:
            x.append(column.name)

    entries = [Entry("y", y.name if y else Message("starter.a_column")), Entry("x", x or [Message("starter.a_column")])]
    if y and y.role == "yes_no":
        entries.insert(0, Entry("family", "logistic", comment=Message("starter.logistic")))
    if study.event:
        entries.insert(2, Entry("event", study.event, comment=Message("starter.event")))
    if checked := sorted(groups, key=lambda column: column.name in x)[:_MOST_CHECKED]:
        entries.append(Entry("check_by", [column.name for column in checked], comment=Message("starter.check_by")))
    if study.repeated:
        entries.append(Entry("cluster_by", study.repeated.name, comment=Message("starter.cluster_by")))
    stage = _stage("regression", "regression", *entries)
    has_room = len(numbers) <= room and loaded.rows > 4
    stage.is_active = y is not None and bool(x) and (is_asked_for or has_room)
    stage.comment = _why(y, stage.is_active, is_asked_for)
    plan.guesses.append(stage.comment)
    if y and stage.is_active:
        plan.guesses += [Message("guess.logistic", column=y.name)] if y.role == "yes_no" else []
        plan.guesses += [Message("guess.not_in_x", columns=numbers[room:])] if numbers[room:] else []
    return stage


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


def _screening(plan: Plan, study: Study, loaded: Loaded, marks: list[str], is_active: bool) -> Entry:
    no_marks = (clues.is_lower_better, clues.is_later_result, lambda name: study.y and name == study.y.name)
    unscored = [name for name in marks if any(is_no_mark(name) for is_no_mark in no_marks)]
    points = _points([name for name in marks if name not in unscored][:MOST_LISTED], study)
    if not points:
        plan.problem = plan.problem or (Message("init.no_marks") if is_active else None)
        return _unfilled_screening()
    applied_for = next((column for column in study.having("category", "text") if clues.is_role(column.name)), None)
    named = (
        [role.strip() for text in applied_for.counts for role in re.split("[,;/|、，・]", text)] if applied_for else []
    )
    roles: list[str | Message] = [*{fold(role): role for role in named if role}.values()]
    if not 0 < len(roles) <= _MOST_LEVELS_IN_A_MODEL:
        applied_for, roles = None, [Message("starter.a_role")]
    seats = max(1, round(_SHARE_HIRED * loaded.rows / len(roles)))
    each = [
        Entry("seats", seats, comment=Message("starter.seats")),
        Entry("points", points if is_active else dict([*points.items()][:3]), comment=Message("starter.points")),
        Entry("minimum", {next(iter(points)): 0}, comment=Message("starter.minimum"), is_active=False),
    ]
    entries = [Entry("roles", entries=[Entry(role, entries=each) for role in roles])]
    entries += [Entry("applied_for", applied_for.name)] if applied_for else []
    if protected := [c.name for c in study.having("category", "code", "yes_no") if is_protected(c.name)]:
        entries.append(Entry("fairness", protected, comment=Message("starter.fairness")))
    if is_active:
        plan.guesses.append(
            Message("guess.points", points=[f"{name}×{worth}" for name, worth in points.items()], seats=seats)
        )
        plan.guesses += [Message("guess.roles", column=applied_for.name, roles=roles)] if applied_for else []
        plan.guesses += [Message("guess.unscored", columns=unscored)] if unscored else []
        plan.guesses += [Message("guess.fairness", columns=protected)] if protected else []
    stage = _stage("hiring", "screening", *entries)
    return stage if is_active else _suggested(stage, "screening")


def _points(marks: list[str], study: Study) -> dict[str, Value]:
    """One for each mark; but a grade of 1 to 4 would count for nothing beside a paper out of 100."""
    tops = {name: float(study.columns[name].levels.max()) if name in study.columns else 0 for name in marks}
    graded = {*filter(clues.is_graded, marks), *(column.name for column in study.having("scale"))}
    has_papers = any(top > 50 for top in tops.values())
    return {
        name: round(100 / np.ceil(top)) if has_papers and name in graded and 1 < top <= 10 else 1
        for name, top in tops.items()
    }


def _unfilled_screening() -> Entry:
    role = Entry(
        Message("starter.a_role"),
        entries=[Entry("seats", 5), Entry("points", entries=[Entry(Message("starter.a_column"), 1)])],
    )
    return _suggested(_stage("hiring", "screening", Entry("roles", entries=[role])), "screening")
