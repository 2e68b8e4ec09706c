"""The workbook's other sheets about the same people, each written as a comment."""

from pathlib import Path

from python_calamine import CalamineWorkbook

from mvreport.commands.init import identity, meanings, sample
from mvreport.commands.init.plan import Entry, Plan, Wishes
from mvreport.commands.init.study import Study, study_of
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.sources.formats.workbook import Sheet

_MOST_SHEETS = 5


def suggest(plan: Plan, study: Study, found: sample.Sample, home: Path, work: Path) -> None:
    if not (ids := _ids(plan, study)):
        return
    sheets = _other_sheets(found, home / plan.path)[:_MOST_SHEETS]
    plan.joinable = [entry for sheet in sheets if (entry := _dataset(plan.path, sheet, ids, home, work))]
    if names := [entry.key for entry in plan.joinable]:
        plan.guesses.append(Message("guess.joinable", sheets=names))
        plan.set(["join"], names, Message("starter.join"))


def _ids(plan: Plan, study: Study) -> set[str]:
    named = plan.options().get("id")
    parts = [study.columns[str(name)].cells for name in (named if isinstance(named, list) else filter(None, [named]))]
    return {fold("-".join(cells)) for cells in zip(*parts, strict=True)}


def _other_sheets(found: sample.Sample, path: Path) -> list[str]:
    if not isinstance(own := found.opened.sources[0], Sheet) or not path.is_file():
        return []
    with path.open("rb") as file:
        return [name for name in CalamineWorkbook.from_filelike(file).sheet_names if name != own.place.sheet]


def _dataset(path: str, sheet: str, ids: set[str], home: Path, work: Path) -> Entry | None:
    """Its dataset, as `init` would write it, if most of its ids are among these."""
    plan = Plan(sheet, path, dataset=[Entry("sheet", sheet)])
    if not (found := sample.read(plan, home, work)):
        return None
    wishes = Wishes(is_for_screening=True)  # which asks for one row for each person
    study = study_of(found)
    identity.identify(plan, study, wishes)
    meanings.declare(plan, study, [])
    own = _ids(plan, study)
    if 2 * len(own & ids) <= len(own):
        return None
    entries = [Entry(key, value) for key, value in plan.options().items() if key != "name"]
    return Entry(
        "data 2" if sheet == "data" else sheet, entries=entries, comment=Message("starter.joinable"), is_active=False
    )
