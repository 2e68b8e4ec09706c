"""A model.json that someone has edited, and what a copy without data may say of a model."""

import json
import shutil

import numpy as np
import pytest
from helpers import ANALYSES, everything_in, table

import mvreport

STAGES = ANALYSES | {"r": {"type": "regression", "y": "y", "x": ["a", "g", {"log": "b"}]}}


def places(value, path=()):
    """Every field, and the first item of every list."""
    children = value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from places(child, (*path, key))


@pytest.mark.parametrize("stage", ["p", "r"])
def test_a_damaged_model_is_refused_or_still_gives_numbers(project, stage):
    text = (project.run(table(20), STAGES).folder / stage / "model.json").read_text()
    refused = 0
    for *parents, key in places(json.loads(text)):
        for damage in ("remove", None, "x", [], [[1]], -1):
            holder = model = json.loads(text)
            for step in parents:
                holder = holder[step]
            holder.pop(key) if damage == "remove" else holder.__setitem__(key, damage)
            project.write("model.json", json.dumps(model))
            project.pipeline(project.folder / "data.csv", {"m": {"type": "apply", "model": "model.json"}})
            if (code := project.cli("check").code) == 0 and damage != -1:
                scores = mvreport.run()["m"]["scores" if stage == "p" else "predictions"]
                assert np.isfinite(scores.select_dtypes(float)).all().all()
            assert code in (0, 3), (parents, key, damage)
            refused += code == 3
    assert refused > 60


def bare(project):
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").code == project.cli("verify", "bare.zip").code == 0
    shutil.unpack_archive("bare.zip")
    return project.folder / "bare/data/results"


@pytest.mark.parametrize("rare", ["AAlone", "zzLone"])  # as the reference, and as a level
@pytest.mark.parametrize("x", [["a", "g"], ["g"], ["a", "g", {"product": ["a", "g"]}]])
def test_without_data_no_figure_rests_on_a_few_people(project, rare, x):
    frame = table(80)
    frame.loc[:2, ["g", "y"]] = rare, 777.0
    stages = {
        "r": {"type": "regression", "y": "y", "x": x},
        "p": {"type": "pca", "columns": list("abcd"), "groups": "g"},
    }
    project.run(frame.assign(y=frame["y"] + frame.index % 3), stages)
    assert rare in everything_in(project.latest)
    folder = bare(project)
    assert rare not in everything_in(folder)
    kept = mvreport.load(folder)["r"].coefficients
    assert kept["estimate"].abs().max() < 500 if len(kept) else rare == "AAlone"
    assert "left out of this copy" in (folder / "report.html").read_text(encoding="utf-8")


def test_without_data_a_flag_for_one_person_and_a_tiny_group_are_withheld(project):
    frame = table(80).assign(flag=lambda f: (f.index == 7) * 1)
    project.run(frame, {"r": {"type": "regression", "y": "y", "x": ["a", "flag"]}})
    assert mvreport.load(bare(project))["r"].coefficients["term"].tolist() == ["(Intercept)", "a"]
    shutil.rmtree(project.folder / "bare")
    frame.loc[7, "g"] = "Solo"
    project.run(frame, split_by="g")
    assert "Solo" not in everything_in(bare(project))
