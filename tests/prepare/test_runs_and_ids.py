"""Runs of columns, and ids of several columns. All tables here are synthetic."""

import shutil

import numpy as np
import pandas as pd
import pytest
from helpers import everything_in, said, table

ITEMS = [f"問{number}" for number in range(1, 13)]


def answer_sheet():
    right = np.random.default_rng(0).random((30, 12)) < 0.6
    return pd.DataFrame(np.where(right, "○", "×"), columns=ITEMS).assign(id=[f"K{n}" for n in range(30)]), right


def verifies(project):
    return project.cli("bundle", "latest", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0


def test_an_answer_sheet_becomes_a_mark_in_two_lines(project):
    frame, right = answer_sheet()
    columns = {"問1..問12": {"values": {"○": 1, "×": 0}}, "得点": {"formula": "sum(問1..問12)"}}
    stages = {"h": {"type": "screening", "roles": {"r": {"seats": 3, "points": {"得点": 1, "問1..問2": 10}}}}}
    scores = project.run(frame, stages, {"id": "id", "columns": columns})["h"].ranking.set_index("id")["score"]
    assert scores[frame["id"]].tolist() == (right.sum(axis=1) + 10 * right[:, :2].sum(axis=1)).tolist()
    assert "computed as sum(問1..問12)" in project.text()
    assert verifies(project)


def test_a_skipped_question_is_wrong_an_absentee_has_no_mark_and_an_ignored_question_does_not_count(project):
    frame, right = answer_sheet()
    frame.loc[3, ITEMS], frame.loc[5, "問2"], right[5, 1] = "", "", False
    columns = {"問1..問12": {"values": {"○": 1, "×": 0, "": 0}}, "問7": {"kind": "ignore"}}
    found = project.columns(frame, id="id", columns=columns | {"得点": {"formula": "sum(問1..問12)"}}).loc["得点"]
    marks = np.delete(np.delete(right, 3, axis=0), 6, axis=1).sum(axis=1)
    assert (found["n"], found["mean"]) == (29, pytest.approx(marks.mean()))


def test_boxes_that_nobody_ticked_are_zeros(project):
    frame = answer_sheet()[0].replace("×", "")
    frame.loc[3, ITEMS] = ""
    assert set(project.columns(frame, id="id", columns={"問1..問12": {"values": {"○": 1, "": 0}}})["n"]) == {30}


def test_a_columns_own_entry_adds_to_its_runs(project):
    frame, right = answer_sheet()
    columns = {"問3": {"reverse": [0, 1]}, "問1..問12": {"values": {"○": 1, "×": 0}}}
    columns["m"] = {"formula": "mean(`問1`..`問3`, 問7, least=4)"}
    means = project.columns(frame, id="id", columns=columns)["mean"]
    assert means["問3"] == pytest.approx(1 - right[:, 2].mean())
    assert means["m"] == pytest.approx(means[["問1", "問2", "問3", "問7"]].mean())


@pytest.mark.parametrize("x", ["a..c", ["a..b", "c"], ["A .. C"]])
def test_a_run_stands_wherever_a_list_may_and_a_bundle_keeps_its_meaning(project, x):
    frame = table()[["id", "a", "g", "b", "c", "d", "y"]]
    terms = project.stage(frame, type="regression", y="y", x=x).coefficients["term"].tolist()
    assert (
        terms
        == project.run(frame, {"s": {"type": "regression", "y": "y", "x": [*"agbc"]}})["s"]
        .coefficients["term"]
        .tolist()
    )
    project.stage(frame, type="regression", y="y", x=x)
    assert verifies(project)


def test_a_column_with_two_dots_in_its_name_keeps_its_meaning(project):
    frame = table().rename(columns={"d": "a..c"})
    assert project.stage(frame, type="describe", columns=["a..c"])["columns"]["variable"].tolist() == ["a..c"]
    assert 'no column "a..z"' in project.refusal(frame, {"d": {"type": "describe", "columns": ["a..z"]}}, code=2)


def pupils():
    return table(12)[["a", "b"]].assign(組=np.repeat([1, 2, 3], 4), 番号=np.resize(["01", "02", "03", "04"], 12))


def test_an_id_of_several_columns_names_rows_joins_and_is_not_analysed(project):
    project.write("more.csv", pupils()[["組", "番号"]].astype(int).assign(essay=range(50, 86, 3))[::-1])
    more, dataset = {"more": {"path": "more.csv", "id": ["組", "番号"]}}, {"id": ["組", "番号"], "join": "more"}
    stages = {
        "h": {"type": "screening", "roles": {"r": {"seats": 1, "points": {"essay": 1}}}},
        "d": {"type": "describe", "by": "組"},
    }
    results = project.run(pupils(), stages, dataset, datasets=more)
    assert results["h"].shortlist["組-番号"].tolist() == ["3-04"]
    assert results["d"]["columns"]["variable"].tolist() == ["a", "b", "essay"]
    assert verifies(project)


def test_the_parts_of_an_id_may_repeat_but_not_the_whole(project):
    frame = pupils()
    frame.loc[5, "番号"] = "01"
    question = project.question(frame, dataset={"id": ["組", "番号"]})
    assert 'the id "2-01" is a duplicate' in said(question)
    assert project.answer(question, 1)["d"].summary["n"] == 11


def test_a_name_column_is_known_by_its_lower_header_line_too(project):
    lines = [f"K{n},Zq{n % 4}Person,{50 + n * 7 % 31}" for n in range(40)]
    data = "\n".join(["受験,個人,得点", "番号,氏名,国語", *lines])
    project.run(
        data, {"d": {"type": "describe", "by": "氏名"}}, {"header": [1, 2], "id": "受験 番号", "name": "個人 氏名"}
    )
    assert "Zq1Person" in project.text()
    assert project.cli("bundle", "latest", "--no-data", "-o", "b.zip").code == 0
    shutil.unpack_archive("b.zip", "shared")
    assert "Zq1Person" not in everything_in("shared")
