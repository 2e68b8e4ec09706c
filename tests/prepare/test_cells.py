"""What a typed cell means, and which columns a stage takes by default."""

import numpy as np
import pandas as pd
import pytest
from files import ROWS, text, xlsx
from helpers import table

from mvreport.core.question import Unanswered


def test_ids_keep_their_leading_zeros_and_are_never_analysed(project):
    data = "code,k,a,b\n007,0012,1,2\n07,0013,2,1\n7,0019,4,4\n"
    pca = project.stage(data, {"id": "code"}, type="pca")
    assert pca.scores["code"].tolist() == ["007", "07", "7"]
    assert pca.loadings["variable"].tolist() == ["a", "b"]
    assert list(project.columns(data).index) == ["a", "b"]


def test_names_that_look_missing(project):
    results = project.run("name,a\nNA,1\nNone,2\nnull,3\nSato,NA\n", dataset={"id": "name"})
    assert results["d"].summary["n"] == 4
    assert results["d"]["columns"]["n"][0] == 3


def test_a_late_change_of_type(project):
    rows = "a\n" + "1\n" * 200_000
    assert project.columns(rows + "0.5\n")["mean"]["a"] == pytest.approx(200_000.5 / 200_001, rel=1e-14)
    assert 'line 200002, column "a": "8O" is not a number' in project.refusal(rows + "8O\n")


TYPED = {
    "８０": 80,
    " 80 ": 80,
    "80％": 80,
    "1,234": 1234,
    "−5": -5,
    "▲5": -5,
    "12%": 12,
    "1 234.5": 1234.5,
    "1e2": 100,
}


def test_cells_typed_by_hand(project):
    cells = [*TYPED, "欠席", "-", "…", "#N/A", "", "辞退", "999"]
    row = project.columns(text([["who", "a"], *([f"p{i}", cell] for i, cell in enumerate(cells))]), missing=999).iloc[0]
    assert (row["n"], row["missing"]) == (len(TYPED), 7)
    assert row["mean"] == pytest.approx(np.mean(list(TYPED.values())))
    assert "12% is 12" in project.text()


@pytest.mark.parametrize("line", [2, 3, 6])
@pytest.mark.parametrize("word", ["8O", "inf", "80¹", "1,23,4", "(65)", "#DIV/0!"])
def test_one_stray_word_is_an_error_with_its_place(project, line, word):
    rows = [list(row) for row in ROWS]
    rows[line - 1][3] = word
    assert f'line {line}, column "英語": "{word}"' in project.refusal(text(rows))
    assert f'sheet "Sheet", cell D{line}' in project.refusal(xlsx(rows))
    assert project.run(text(rows), {"d": {"type": "describe", "columns": ["教養"]}})["d"].summary["n"] == 5


def test_figures_that_are_no_numbers_are_named(project):
    project.run("name,a,b\nAnn,80/100,1\nBob,60/100,5\nCyd,70/100,2\nDee,55,4\n")
    assert "not plain numbers: “a”" in project.text()


def test_the_default_leaves_out_and_names_what_is_no_measurement(project):
    frame = table(40).assign(n=range(1, 41), 社員番号=range(900, 500, -10), both=lambda f: f["a"] + f["c"], none=np.nan)
    assert list(project.columns(frame).index) == list("abcdy")
    assert project.account()["left_out_columns"] == {
        "社員番号": "identifier",
        "none": "empty",
        "n": "running",
        "both": "total",
    }
    assert "as running numbers: “n”" in project.text()
    assert "n" not in project.columns(frame, where={"g": "east"}).index


def roles(project, frame):
    """Which columns the default selection takes, and which are known to identify people."""
    labels = [name for name in frame if frame[name].dtype.kind != "f"]
    stages = {"d": {"type": "describe"}, "named": {"type": "describe", "columns": labels}}
    taken = project.run(frame, stages)["d"]["columns"]["variable"].tolist()
    return taken, [name for name, facts in project.account()["columns"].items() if facts.get("personal")]


@pytest.mark.parametrize("seed", range(3))
def test_people_are_known_by_their_values(project, seed):
    random = np.random.default_rng(seed)
    people = [f"{given} {family}" for given in ("Ann", "Bob", "Cy") for family in ("Ito", "Lee", "Roy", "Wu")]
    frame = table(72)[["a", "b"]].assign(
        v1=random.integers(10**6, 10**7, 72),
        v2=[f"Zq{row}" for row in range(72)],
        v3=[f"p{row % 4}@example.org" for row in range(72)],
        v4=people * 6,
        v5=random.choice([1802004, 2207731, 3105217, 2405013], 72),
        v6=random.choice(["Sales", "Audit", "Design"], 72),
    )
    frame["v7"] = (frame["a"].rank() * 90_000).astype(int) + random.integers(2 * 10**6, 3 * 10**6, 72)  # pay in yen
    taken, personal = roles(project, frame)
    assert (taken, sorted(personal)) == (["a", "b", "v7"], ["v1", "v2", "v3", "v4"])


def test_the_number_of_a_group_is_no_quantity(project):
    random = np.random.default_rng(1)
    teacher, years = random.integers(1, 13, 240), random.binomial(18, 0.65, 240)
    frame = table(240)[["a"]].assign(v1=teacher, v2=random.normal(size=13)[teacher], school=years, v3=years // 4)
    frame = frame.assign(部門CD=random.choice([110, 120, 310], 240))
    assert roles(project, frame) == (["a", "v2", "school", "v3"], [])


@pytest.mark.parametrize(
    "cells",
    [
        ["", "", "7", "12", "3", "", "", "", "", ""] * 2 + ["I liked the second half", "It was much too short"],
        ["26cm", "24cm", "1.2L", "28cm"] * 5,
        ["1 year", "2 years", "3 years", "4 years and above"] * 5,
    ],
)
def test_a_column_that_is_no_quantity_stops_no_run(project, cells):
    assert list(project.columns(table(len(cells))[["a"]].assign(v=cells)).index) == ["a"]
    assert "not plain numbers: “v”" in project.text()


def test_a_few_people_and_birth_dates_are_personal_though_they_repeat(project):
    people = ["Ito", "Lee", "Roy"] * 20
    frame = table(60)[["a"]].assign(employee=people, 担当者=people, rater=people, student=["Yes", "No"] * 30)
    frame = frame.assign(v=["Ann Ito", "Bob Lee", "Cy Roy"] * 20, subject=["maths", "art"] * 30)
    frame = frame.assign(dob=["1990-01-15", "1985-06-20"] * 30, sold=["2026-01-15", "2026-06-20"] * 30)
    assert set(roles(project, frame)[1]) == {"employee", "担当者", "rater", "v", "dob"}


def test_two_words_where_a_number_is_wanted_ask_which_is_higher(project):
    data = pd.DataFrame({"a": [1, 5, 2, 8, 3, 9], "b": ["left", "stayed", "stayed"] * 2})
    with pytest.raises(Unanswered) as stop:
        project.run(data, {"p": {"type": "pca", "columns": ["a", "b"]}})
    means = [project.columns(data, **answer.options)["mean"]["b"] for answer in stop.value.question.answers[:2]]
    assert means == pytest.approx([1 / 3, 2 / 3])
