"""What adjusting, averaging and formulas must not hide. All tables here are synthetic."""

import numpy as np
import pandas as pd
import pytest
from helpers import said, table


def hiring(subject="a", **more):
    return {"h": {"type": "screening", "roles": {"r": {"seats": 3, "points": {subject: 1}}}, **more}}


def cohort():
    return table(40).assign(day=np.resize(["mon", "tue"], 40), sex=np.resize(["F", "F", "M", "M"], 40))


def with_slip(frame, column="a"):
    return frame.assign(**{column: frame[column].mask(frame.index == 3, 500)})


@pytest.mark.parametrize("subject", ["a", "total"])
def test_a_slip_is_found_before_it_is_adjusted(project, subject):
    columns = {"a": {"adjust": "standard", "within": "day"}, "total": {"formula": "a * b / 50"}}
    question = project.question(with_slip(cohort()), hiring(subject), {"columns": columns})
    assert 'line 5, column "a": 500, where the others run' in said(question)
    project.answer(question, 1)


def test_a_range_holds_for_the_marks_as_they_were_given(project):
    dataset = {"columns": {"a": {"adjust": "standard", "within": "day"}}, "checks": {"range": {"a": [-400, 450]}}}
    assert '"500" is outside the range' in project.refusal(with_slip(cohort()), hiring(), dataset)


def test_a_slip_in_an_elective_is_found(project):
    frame = cohort()
    frame = with_slip(
        frame.assign(a=frame["a"].where(frame["day"] == "tue"), b=frame["b"].where(frame["day"] == "mon"))
    )
    columns = {"e": {"one_of": ["a", "b"], "adjust": "standard"}}
    assert 'line 5, column "a": 500' in said(project.question(frame, hiring("e"), {"columns": columns}))


def test_a_slip_is_found_before_it_is_averaged(project):
    rows = pd.concat([table(40, seed)[["id", "a"]] for seed in range(12)], ignore_index=True)
    question = project.question(with_slip(rows), hiring(), {"id": "id", "combine": "mean"})
    assert 'line 5, column "a": 500' in said(question)


def test_a_lone_candidate_is_not_moved_to_the_middle_unasked(project):
    frame = cohort()
    frame.loc[0, ["a", "day"]] = 98, "wed"
    dataset = {"id": "id", "columns": {"a": {"adjust": "median", "within": "day", "out_of": 100}}}
    for position, mark in ((0, 98), (1, 50)):
        question = project.question(frame, hiring(), dataset)
        assert '"wed": 1 mark' in said(question)
        assert project.answer(question, position)["h"].ranking.set_index("id")["score"]["K00000"] == mark


@pytest.mark.parametrize(
    ("within", "more", "refused"),
    [("sex", {}, "sex"), ("mf", {}, "mf (sex)"), ("day", {"fairness": "day"}, "day"), ("older", {}, "age")],
)
def test_no_score_is_adjusted_within_a_protected_column(project, within, more, refused):
    columns = {
        "older": {"formula": "age > 39", "kind": "category"},
        "a": {"adjust": "standard", "within": within},
        "total": {"formula": "a + b"},
    }
    refusal = project.refusal(
        cohort().assign(age=range(20, 60), mf=cohort()["sex"]), hiring("total", **more), {"columns": columns}
    )
    assert f'"a" is adjusted within the groups of "{refused}"' in refusal


@pytest.mark.parametrize("name", ["mean", "sum", "min", "max"])
def test_a_function_of_several_columns_is_not_taken_for_one_of_a_whole_column(project, name):
    dataset = {"columns": {"gap": {"formula": f"a - {name}(a)"}}}
    assert f"cannot take the {name} of a whole column" in project.refusal(cohort(), dataset=dataset, code=2)


@pytest.mark.parametrize(("links", "formula"), [(60, "(y{n} + z{n}) / 2"), (1200, "y{n} + 0")])
def test_long_chains_of_formulas_are_screened(project, links, formula):
    columns = {"y0": {"formula": "a"}, "z0": {"formula": "a"}}
    for n in range(links):
        columns |= {f"{name}{n + 1}": {"formula": formula.format(n=n)} for name in "yz" if f"{name}{{" in formula}
    columns["last"] = {"formula": f"abs(y{links})"}
    shortlist = project.run(frame := cohort(), hiring("last"), {"id": "id", "columns": columns})["h"].shortlist
    assert shortlist["id"].tolist() == frame.nlargest(3, "a")["id"].tolist()


@pytest.mark.parametrize(
    ("shift", "adjust", "is_told"), [(12, {}, True), (0, {}, False), (12, {"adjust": "standard"}, False)]
)
def test_electives_of_unequal_means_draw_a_caution_until_they_are_evened_out(project, shift, adjust, is_told):
    marks, chose_law = np.resize(np.arange(40.0, 71), 124), np.arange(124) < 62
    frame = pd.DataFrame({"law": np.where(chose_law, marks, np.nan), "art": np.where(chose_law, np.nan, marks + shift)})
    columns = {"elective": {"one_of": ["law", "art"], **adjust}}
    project.stage(frame, {"columns": columns}, type="screening", roles={"all": {"seats": 9, "points": {"elective": 1}}})
    assert ("chose “art” average 67.0, and those who chose “law” 55.0" in project.text()) == is_told
    assert ("equally hard" in project.text()) == is_told
