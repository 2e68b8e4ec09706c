"""Whole parts that a button adds to a pipeline, or takes from it. What they start as is for `init` to say."""

import itertools
from collections.abc import Container, Iterator
from copy import deepcopy
from pathlib import Path

from mvreport.commands import init
from mvreport.commands.edit.file import Values, values_of
from mvreport.commands.edit.form import get, put
from mvreport.commands.edit.sheet import Sheet
from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.options import as_list
from mvreport.core.words import Words
from mvreport.pipeline.draft import Draft

_TYPES = {"select": "screening", "rank": "screening", "explain": "regression", "sum_up": "pca"}


def main_dataset(values: Values) -> str | None:
    """The first that is not joined to another."""
    datasets = values.get("datasets", {})
    joined = [name for own in datasets for name in as_list(get(datasets, [own, "join"]))]
    return next((name for name in datasets if name not in joined), None)


def add_dataset(values: Values, home: Path, file: str, sheet: str | None, language: str) -> None:
    """The first starts the pipeline, and any other is joined to it."""
    main = main_dataset(values)
    # A table to join must have one row for each person, as for a screening.
    drafted = init.draft(home / file, home, init.Wishes(is_for_screening=bool(main), language=language), sheet)
    proposed = values_of(drafted.text.encode(), file)
    name = _free(sheet or Path(file).stem, values.get("datasets", {}))
    dataset = next(iter(proposed["datasets"].values())) | {"path": file}
    if main:
        dataset.pop("name", None)
        put(values, ["datasets", main, "join"], [*as_list(values["datasets"][main].get("join", [])), name])
    else:
        values.setdefault("title", Path(file).stem)
        values.setdefault("language", language)
    put(values, ["datasets", name], dataset)
    values.setdefault("stages", {"overview": {"type": "describe"}})


def remove(values: Values, path: list[str]) -> None:
    """With a dataset go the joins to it, and with a stage those that build on it."""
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
) -> None:
    """Ahead of the others, since what was asked for leads the report."""
    stages, kind = values.get("stages", {}), _TYPES[purpose]
    wishes = init.Wishes(y, purpose == "select", draft.language, is_for_ranking=purpose == "rank")

    def proposals() -> Iterator[tuple[str, Values]]:
        """`init` looks at one table at a time, and the marks or the outcome may be in one that is joined."""
        for name, sheet in sorted(sheets.items(), key=lambda item: item[1].is_joined):
            if not y or y in sheet.lines:
                own = wishes._replace(focus=(focus,) if focus and focus in sheet.lines else ())
                drafted = init.stages_for(draft.data["datasets"][name], draft.home, own, sheet.opened)
                yield from values_of(drafted.text.encode(), name)["stages"].items()

    if not (found := next(((name, own) for name, own in proposals() if own["type"] == kind), None)):
        raise PipelineError(Message(f"edit.cannot_{purpose}"))
    name, stage = _free(found[0], stages), found[1] | ({"focus": [focus]} if focus else {})
    added = {name: stage}
    if kind == "pca":
        added[_free("types", stages)] = {"type": "clusters", "from": name}
    # Where the other stages say which dataset they read, these must too.
    data = {"data": main_dataset(values)} if any(get(own, ["data"]) for own in stages.values()) else {}
    values["stages"] = {key: own | data for key, own in added.items()} | stages


def add_role(values: Values, stage: str, words: Words) -> None:
    """It starts as a copy of the last."""
    roles = values["stages"][stage].setdefault("roles", {})
    role = deepcopy([{"seats": "1"}, *roles.values()][-1])
    roles[_free(words("form.new_role"), roles)] = {key: value for key, value in role.items() if key != "label"}


def add_round(values: Values, stage: str, words: Words) -> None:
    """It starts with the rules of the round before, and stands ahead of it."""
    earlier, stages = values["stages"][stage], values["stages"]
    kept = {key: deepcopy(earlier[key]) for key in ("data", "roles", "applied_for", "fairness") if key in earlier}
    added = {"type": "screening", "title": words("form.next_round"), "from": stage} | kept
    values["stages"] = {_free("final", stages): added} | stages


def add_column(values: Values, dataset: str, name: str, how: str, run: str) -> None:
    if get(values, ["datasets", dataset, "columns", name]):
        raise PipelineError(Message("edit.name_taken", name=name))
    made = {"one_of": [run]} if how == "one_of" else {"formula": f"{how}({run})"}
    put(values, ["datasets", dataset, "columns", name], made)


def _free(name: str, taken: Container[str]) -> str:
    names = itertools.chain([name], (f"{name}{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)
