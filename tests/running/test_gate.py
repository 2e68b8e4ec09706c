"""Marked strings in every identifying cell, under every option that takes a column, reach nothing that is shared.

The options are found in their models, so a new one is covered. All data here are synthetic.
"""

import json
import re
import shutil
import types
import typing
from contextlib import suppress

import numpy as np
import pytest
from helpers import everything_in, table
from pydantic import BaseModel, TypeAdapter, create_model

from mvreport.core.options import Binder
from mvreport.prepare.options import Dataset
from mvreport.stages import STAGES

MARK = "zqxjvkwf"
COLUMN = "<column>"
ROWS = 72
STAFF_NUMBERS = np.random.default_rng(7).choice(np.arange(5_000_000, 9_000_000), ROWS, replace=False)
MARKED = re.compile(rf"{MARK}|(?<![\w.])({'|'.join(f'{n}|{n:,}' for n in STAFF_NUMBERS)})(?!\w)", re.IGNORECASE)
# What a model needs beside the option that is being tried.
NEEDED = {
    "Describe": {"type": "describe"},
    "Pca": {"type": "pca", "columns": ["a", "b", "c"]},
    "Regression": {"type": "regression", "y": "y", "x": ["a"]},
    "Screening": {"type": "screening", "roles": {"r": {"seats": 9, "weights": {"a": 1, "b": 1}}}},
    "Role": {"seats": 9, "weights": {"a": 1, "b": 1}},
    "Dataset": {"id": "id", "name": "name"},
}
BESIDE = {
    "columns.within": lambda column: {"columns": {"a": {"adjust": "median", "within": column}}},
    "combine.names": lambda column: {"combine": {"names": column, "values": "a"}},
}


def people():
    """Each name has six rows, so that no rule about small groups hides it."""
    frame = table(ROWS).drop(columns="d").assign(id=[f"K{MARK}{row:03}" for row in range(ROWS)])
    frame["name"] = [f"Ann {MARK}{'abcdefghijkl'[row % 12]}" for row in range(ROWS)]
    frame["y"] += 9 * (np.arange(ROWS) % 12)  # the people differ, so that there is something to say of them
    frame["a"] += 3 * (np.arange(ROWS) % 12)
    frame["remark"] = [f"ring {MARK}{row} first" if row < 2 else "r" if row % 2 else "x" for row in range(ROWS)]
    return frame.assign(氏名=frame["name"].str.replace("Ann", "Bo"), Matrikel=STAFF_NUMBERS)


def names_a_column(annotation):
    asked = []
    with suppress(ValueError):
        model = create_model("Probe", option=(annotation, ...))
        model.model_validate({"option": COLUMN}, context=Binder(lambda name: asked.append(name) or name))
    return bool(asked)


def ways(annotation, path=()):
    """Each place within a type that takes a column, and a value with the column in that place."""
    origin, arguments = typing.get_origin(annotation), typing.get_args(annotation)
    if origin is typing.Annotated:
        if arguments[0] is str and names_a_column(annotation):
            yield path, COLUMN
        else:
            yield from ways(arguments[0], path)
    elif origin in (typing.Union, types.UnionType):
        for argument in arguments:
            yield from ways(argument, path)
    elif origin is list:
        yield from ((place, ["b", value]) for place, value in ways(arguments[0], path))
    elif origin is dict:
        yield from ((place, {value: example(arguments[1])}) for place, value in ways(arguments[0], path))
        yield from ((place, {"r": value}) for place, value in ways(arguments[1], path))
    elif isinstance(annotation, type) and issubclass(annotation, BaseModel):
        for name, field in annotation.model_fields.items():
            for place, value in ways(field.rebuild_annotation(), (*path, field.alias or name)):
                yield place, NEEDED.get(annotation.__name__, {}) | {field.alias or name: value}


def example(annotation):
    for value in ({"not": f"Ann {MARK}a"}, {"unit": "x"}, [0, 1e9], [f"Ann {MARK}a"], 0.5):
        try:
            TypeAdapter(annotation).validate_python(value)
            return value
        except ValueError:
            continue
    raise AssertionError(f"no example of {annotation}")


def options():
    """By its name, each option as a change to the plain pipeline."""
    found = {"split_by": {"split_by": COLUMN}}
    for kind in STAGES:
        for place, stage in ways(STAGES[kind], (kind,)):
            found[".".join(place)] = {"stages": {"s": stage}}
    return found | {"dataset." + ".".join(place): {"dataset": dataset} for place, dataset in ways(Dataset)}


OPTIONS = options()


def test_the_options_are_found():
    nested = {"regression.x.category", "screening.roles.tie_break", "pca.themes.columns", "dataset.combine.rater"}
    assert OPTIONS.keys() >= {"describe.by", "regression.x", "regression.check_by", "dataset.where", *nested}


@pytest.fixture
def sent(monkeypatch):
    """The text of each notice, taken where it would be handed to Apprise."""
    import apprise

    texts = []
    monkeypatch.setattr(apprise.Apprise, "notify", lambda _, *text, **more: texts.append(str((text, more))) or True)
    monkeypatch.setenv("HOOK", "json://127.0.0.1/unused")
    return texts


def leaks(project, option, column, anonymize, sent):
    """Whether the run was published, and the marks in all that it shares."""
    change = json.loads(json.dumps(OPTIONS[option]).replace(COLUMN, column))
    dataset = change.pop("dataset", NEEDED["Dataset"])
    dataset |= BESIDE.get(option.removeprefix("dataset."), lambda _: {})(column)
    stages = change.pop("stages", {"s": {"type": "describe"}})
    for folder in ("outputs", "shared"):
        shutil.rmtree(folder, ignore_errors=True)
    settings = {"anonymize": anonymize, "notify": [{"url": "${env:HOOK}", "when": "always"}], **change}
    project.pipeline(people(), stages, dataset, **settings)
    code = project.cli("run").code
    assert code in (0, 2, 3, 5)
    outputs, is_published = project.folder / "outputs", project.latest.exists()
    for flags in [["--no-data"], *([[]] if anonymize else [])] if is_published else []:
        assert project.cli("bundle", *flags, "-o", "b.zip").err == ""
        shutil.unpack_archive("b.zip", f"shared/{len(flags)}")
    shutil.rmtree(outputs / "private", ignore_errors=True)
    if not anonymize:  # these name people, as they are meant to
        sent.extend(path.read_text(encoding="utf-8") for path in outputs.glob("runs/*/brief.json"))
        shutil.rmtree(outputs / "runs", ignore_errors=True)
        shutil.rmtree(outputs / "logs", ignore_errors=True)
        project.latest.unlink() if project.latest.is_symlink() else shutil.rmtree(project.latest, ignore_errors=True)
    text = "\n".join([*sent, everything_in(outputs), everything_in("shared")])
    sent.clear()
    return is_published, [text[max(0, found.start() - 80) : found.end() + 20] for found in MARKED.finditer(text)][:3]


@pytest.mark.parametrize("anonymize", [False, True])
@pytest.mark.parametrize("option", OPTIONS)
def test_no_identifying_cell_reaches_anything_shared(project, sent, option, anonymize):
    published, leaked = [], {}
    # A name that is declared, one that is not, an id that is not, and a remark in a category. The last may be spread
    # into column names, which are shared as they are.
    for column in ("name", "氏名", "Matrikel", "remark")[: 3 if option == "dataset.combine.names" else None]:
        is_published, leaked[column] = leaks(project, option, column, anonymize, sent)
        published.append(is_published)
    assert not any(leaked.values()), leaked
    if option in ("split_by", "describe.by", "regression.check_by", "screening.applied_for", "dataset.where"):
        assert any(published)
