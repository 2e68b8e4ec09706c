"""The workbook's other sheets about the same people, each written as a comment."""

from pathlib import Path

from python_calamine import CalamineWorkbook

from mvreport.commands.init import identity, meanings, trial
from mvreport.commands.init.plan import Entry, Plan, Wishes
from mvreport.commands.init.study import Study
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.sources.formats.workbook import Sheet

_MOST_SHEETS = 5


def suggest(plan: Plan, study: Study, home: Path, work: Path) -> None:
    if not isinstance(own := study.opened.sources[0], Sheet):
        return
    if others := list(own.passed_over):
        plan.guesses.insert(0, Message("guess.other_sheets", sheet=own.place.sheet, others=others))
    if not (ids := _ids(plan, study)) or not (home / plan.path).is_file():
        return
    with (home / plan.path).open("rb") as file:
        sheets = [name for name in CalamineWorkbook.from_filelike(file).sheet_names if name != own.place.sheet]
    plan.joinable = [entry for sheet in sheets[:_MOST_SHEETS] if (entry := _dataset(plan.path, sheet, ids, home, work))]
    if names := [entry.key for entry in plan.joinable]:
        plan.guesses.append(Message("guess.joinable", sheets=names))
        plan.set(["join"], names, Message("starter.join"))


def _ids(plan: Plan, study: Study) -> set[str]:
    named = plan.options().get("id")
    parts = [study.columns[str(name)].cells for name in (named if isinstance(named, list) else filter(None, [named]))]
    return {fold("-".join(cells)) for cells in zip(*parts, strict=True)}


def _dataset(path: str, sheet: str, ids: set[str], home: Path, work: Path) -> Entry | None:
    """Its dataset, as `init` would write it, if most of its ids are among these."""
    plan = Plan(path, dataset=[Entry("sheet", sheet)])
    if not (study := trial.sample(plan, home, work)):
        return None
    study.count_answers()
    identity.identify(plan, study, Wishes(is_for_screening=True))  # which asks for one row for each person
    meanings.declare(plan, study, [])
    own = _ids(plan, study)
    if 2 * len(own & ids) <= len(own):
        return None
    entries = [Entry(key, value) for key, value in plan.options().items()]
    return Entry(
        "data 2" if sheet == "data" else sheet, entries=entries, comment=Message("starter.joinable"), is_active=False
    )
