"""Whole parts that a button adds to a pipeline, or takes from it. What they start as is for `init` to say."""

import itertools
from collections.abc import Container, Iterator
from copy import deepcopy
from dataclasses import replace
from pathlib import Path

from mvreport.commands import init
from mvreport.commands.edit.file import Values, values_of
from mvreport.commands.edit.form import get, put
from mvreport.commands.edit.sheet import Sheet
from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.options import Binder, as_list
from mvreport.core.question import Question, as_typed, merged
from mvreport.core.words import Words
from mvreport.pipeline.datasets import unjoined
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.parse import parse
from mvreport.prepare.columns.opened import Opened, with_names
from mvreport.prepare.options import Dataset

_TYPES = {"select": "screening", "rank": "screening", "explain": "regression", "sum_up": "pca"}
_CHANGING_MARKS = ("guess.paper", "guess.blank_papers", "guess.values")  # the steps show what else is guessed


def main_dataset(values: Values) -> str | None:
    """The first dataset that is not joined to another."""
    datasets = values["datasets"] if isinstance(values.get("datasets"), dict) else {}
    return next(iter(unjoined(datasets)), None)


def add_dataset(values: Values, file: str, sheet: str | None, language: str) -> str:
    """Adds a dataset, and returns its name. The first starts the pipeline, and any other is joined to it."""
    name = _free(sheet or Path(file).stem, values.get("datasets", {}))
    if main := main_dataset(values):
        put(values, ["datasets", main, "join"], [*as_list(values["datasets"][main].get("join", [])), as_typed(name)])
    else:
        values.setdefault("title", as_typed(Path(file).stem))
        values.setdefault("language", language)
    put(values, ["datasets", name], as_typed({"path": file} | ({"sheet": sheet} if sheet else {})))
    values.setdefault("stages", {"overview": {"type": "describe"}})
    return name


def swap_file(values: Values, old: str, new: str) -> None:
    """Reads another file. What was said of the old one's lines is dropped, since they now hold other people."""
    for dataset in values["datasets"].values():
        if get(dataset, ["path"]) == old:
            dataset["path"] = as_typed(new)
            dataset.pop("rows", None)
            for key in ("skip_rows", "keep_rows"):
                put(dataset, [key], [row for row in as_list(dataset.get(key, [])) if not str(row).isdecimal()] or None)


def add_guesses(values: Values, name: str, draft: Draft, opened: Opened) -> tuple[list[Message], list[Question]]:
    """Gives a new dataset its id and its columns' meanings. Returns what to say, and the doubts that no run raises."""
    is_joined = name != main_dataset(values)  # so it must have one row for each person, as for a screening
    wishes = init.Wishes(is_for_screening=is_joined, language=draft.language)
    drafted = init.dataset_for(draft.data["datasets"][name], wishes, opened)
    [guessed] = values_of(drafted.text.encode(), name)["datasets"].values()
    del guessed["path"]  # it has its parameters filled in
    if is_joined and (theirs := get(values, ["datasets", str(main_dataset(values)), "id"])) in opened.names:
        guessed["id"] = theirs
    values["datasets"][name] = merged(values["datasets"][name], guessed)
    told = [guess for guess in drafted.guesses if guess.key in _CHANGING_MARKS]
    return told, [replace(doubt, section=("datasets", name)) for doubt in drafted.questions]


def remove(values: Values, path: list[str]) -> None:
    """Removes an option. With a dataset go the joins to it, and with a stage those that build on it."""
    put(values, path, None)
    if len(path) != 2:
        return
    section, name = path
    for other, own in list(values.get(section, {}).items()):
        if name in (joins := as_list(get(own, ["join"]))):
            put(values, [section, other, "join"], [joined for joined in joins if joined != name] or None)
        if get(own, ["from"]) == name:
            remove(values, [section, other])


def add_stage(
    values: Values, draft: Draft, sheets: dict[str, Sheet], purpose: str, y: str | None, focus: str | None
) -> list[Message]:
    """Adds a stage ahead of the others, since what was asked for leads the report. Returns what to say of it."""
    stages, kind = values.get("stages", {}), _TYPES[purpose]
    wishes = init.Wishes(y, purpose == "select", draft.language, is_for_ranking=purpose == "rank")

    def proposals() -> Iterator[tuple[str, Values, list[Message]]]:
        """`init` looks at one table at a time, and the marks or the outcome may be in one that is joined."""
        for name, sheet in sorted(sheets.items(), key=lambda item: item[1].is_joined):
            if not y or y in sheet.lines:
                own = wishes._replace(focus=(focus,) if focus and focus in sheet.lines else ())
                dataset = _alone(draft.data["datasets"][name], sheet)
                drafted = init.stages_for(dataset, own, sheet.opened, whole=bool(sheet.rows))
                proposed = values_of(drafted.text.encode(), name)["stages"].items()
                yield from ((key, stage, drafted.guesses) for key, stage in proposed if stage["type"] == kind)

    if not (found := next(proposals(), None)):
        raise PipelineError(Message(f"edit.cannot_{purpose}"))
    name, stage = _free(found[0], stages), found[1] | ({"focus": as_typed([focus])} if focus else {})
    stage.pop("title", None)  # the default follows the report's language
    for role in stage.get("roles", {}).values():
        role["points"] = role["points"] | {own: "1" for own in _joined_totals(sheets) if own not in role["points"]}
    added = {name: stage}
    if kind == "pca":
        added[_free("types", stages)] = {"type": "clusters", "from": name}
    # Where the other stages say which dataset they read, these must too.
    data = {"data": main_dataset(values)} if any(get(own, ["data"]) for own in stages.values()) else {}
    values["stages"] = {key: own | data for key, own in added.items()} | stages
    return {"regression": found[2], "screening": [Message("edit.placeholders")]}.get(kind, [])


def _joined_totals(sheets: dict[str, Sheet]) -> list[str]:
    """The marks that were made in a joined table, such as an answer sheet's total, if most people have them."""
    everyone = max(sheet.rows or 0 for sheet in sheets.values())
    totals = {
        (name, line.declared.get("formula", line.name)): line.name  # of two that are made alike, the later
        for name, sheet in sheets.items()
        for line in sheet.lines.values()
        if sheet.is_joined and line.role == "made" and not line.is_part and 2 * len(line.values) > everyone
    }
    return list(totals.values())


def _alone(dataset: Values, sheet: Sheet) -> Values:
    """Its options, without those that name a column of a joined table."""
    dataset = deepcopy(dataset)
    while True:
        trial, header = Draft({}, Path()), with_names(sheet.opened.header, Dataset.model_validate(dataset).made)
        if parse(Dataset, dataset, (), trial, Binder(header.find, header.names)):
            return dataset
        put(dataset, [key for key in trial.mistakes[0][0][:2] if isinstance(key, str)], None)


def add_role(values: Values, stage: str, words: Words) -> None:
    """Adds a role, which starts as a copy of the last."""
    roles = values["stages"][stage].setdefault("roles", {})
    role = deepcopy([{"seats": "1"}, *roles.values()][-1])
    roles[_free(words("form.new_role"), roles)] = {key: value for key, value in role.items() if key != "label"}


def add_round(values: Values, stage: str, words: Words) -> str:
    """Adds a round after this one, which starts with its rules. Returns its name."""
    earlier, stages = values["stages"][stage], values["stages"]
    if stage == "hiring":  # the name that `init` gives, which tells nobody which round it is
        earlier.setdefault("title", words("form.first_round"))
    kept = {key: deepcopy(earlier[key]) for key in ("data", "roles", "applied_for", "fairness") if key in earlier}
    added = {"type": "screening", "title": words("form.next_round"), "from": stage} | kept
    entries, name = list(stages.items()), _free("final", stages)
    entries.insert(list(stages).index(stage) + 1, (name, added))
    values["stages"] = dict(entries)
    return name


def add_column(values: Values, dataset: str, name: str, how: str, run: str) -> None:
    if get(values, ["datasets", dataset, "columns", name]):
        raise PipelineError(Message("edit.name_taken", name=name))
    made = {"one_of": [run]} if how == "one_of" else {"formula": f"{how}({run})"}
    put(values, ["datasets", dataset, "columns", name], as_typed(made))


def _free(name: str, taken: Container[str]) -> str:
    names = itertools.chain([name], (f"{name}{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)
