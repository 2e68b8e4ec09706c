"""A stored model fits only numbers that were prepared as its own were. All tables here are synthetic."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from helpers import said, table

CASES = {
    "reverse": ({"columns": {"q": {"reverse": [1, 5]}}}, "q"),
    "values": ({"columns": {"g": {"values": {"east": 1, "north": 2, "west": 4}}}}, "g"),
    "formula": ({"columns": {"q": {"reverse": [1, 5]}, "m": {"formula": "mean(q, a)"}}}, "m"),
    "adjust": ({"columns": {"a": {"adjust": "standard", "within": "g"}}}, "a"),
    "missing": ({"missing": ["5"]}, "q"),
}
APPLY = {"s": {"type": "apply", "model": "kept/r"}}


def survey():
    return table().assign(q=np.resize([1, 2, 2, 3, 4, 5, 4], 60))


def fit(project, dataset, x):
    fitted = project.run(survey(), {"r": {"type": "regression", "y": "y", "x": [x]}}, {"id": "id"} | dataset)["r"]
    shutil.copytree(project.latest.resolve(), project.folder / "kept")
    return fitted["residuals"]["fitted"].to_numpy()


@pytest.mark.parametrize("case", CASES)
def test_a_forgotten_preparation_is_asked_about_and_the_answer_gives_the_fitted_values(project, case):
    fitted = fit(project, *CASES[case])
    question = project.question(survey(), APPLY, {"id": "id"})
    assert "prepared otherwise" in said(question)
    assert project.answer(question, 0)["s"]["predictions"]["predicted"].to_numpy() == pytest.approx(fitted)


def test_nothing_is_asked_of_data_that_are_prepared_alike_or_ready(project):
    fitted, frame = fit(project, *CASES["formula"]), survey()
    ready = pd.DataFrame({"m": (6 - frame["q"] + frame["a"]) / 2})
    for data, dataset in ((frame, CASES["formula"][0]), (ready, {})):
        assert project.run(data, APPLY, dataset)["s"]["predictions"]["predicted"].to_numpy() == pytest.approx(fitted)


def test_a_file_that_is_reversed_already_can_be_said_to_be(project):
    fitted = fit(project, *CASES["reverse"])
    question = project.question(survey().assign(q=lambda frame: 6 - frame["q"]), APPLY)
    assert project.answer(question, 1)["s"]["predictions"]["predicted"].to_numpy() == pytest.approx(fitted)


def test_a_model_without_recipes_is_held_to_the_pipeline_of_its_run(project):
    fit(project, *CASES["reverse"])
    model = json.loads((project.folder / "kept/r/model.json").read_bytes())
    project.write("kept/r/model.json", json.dumps({key: own for key, own in model.items() if key != "recipes"}))
    assert "reverse: [1, 5]" in said(project.question(survey(), APPLY))


def test_a_bundle_recomputes_the_recipes(project):
    fit(project, *CASES["formula"])
    assert project.cli("bundle", "latest", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0


def test_a_preparation_that_the_model_did_not_have_is_asked_about(project):
    fitted = fit(project, {}, "q")
    question = project.question(survey(), APPLY, CASES["reverse"][0])
    assert project.answer(question, 0)["s"]["predictions"]["predicted"].to_numpy() == pytest.approx(fitted)
