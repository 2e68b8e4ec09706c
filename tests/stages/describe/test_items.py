"""Item analysis, on synthetic answer sheets."""

import numpy as np
import pandas as pd
from helpers import keys, table, values
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page

PAPER = {"columns": {"Q1..Q20": {"values": {"○": 1, "×": 0}}, "mark": {"formula": "sum(Q1..Q20)"}}}


def answers(rows=200, seed=0):
    random = np.random.default_rng(seed)
    ability, difficulty = random.normal(size=(rows, 1)), np.linspace(-1, 1, 20)
    is_right = ability - difficulty + random.normal(size=(rows, 20)) > 0
    return pd.DataFrame(is_right.astype(int), columns=[f"Q{number}" for number in range(1, 21)])


def sheet(marks):
    return marks.replace({1: "○", 0: "×"})


def alpha(items):
    return items.shape[1] / (items.shape[1] - 1) * (1 - items.var().sum() / items.sum(axis=1).var())


@given(st.integers(0, 100), st.lists(st.sampled_from([1, 1, 2, 5, -1]), min_size=3, max_size=8))
def test_item_figures_are_those_of_the_items_as_they_count_in_the_total(project, seed, weights):
    marks = answers(40, seed).iloc[:, : len(weights)]
    formula = " + ".join(f"{weight} * {name}" for name, weight in zip(marks, weights, strict=True))
    stage = project.stage(marks, {"columns": {"mark": {"formula": formula}}}, type="describe")
    items, counted = stage["items"], marks * weights
    assert list(items) == ["scale", "item", "mean", "item_rest", "alpha_without"]
    assert items["item"].tolist() == list(marks) and set(items["scale"]) == {"mark"}
    rests = {name: counted.drop(columns=name) for name in marks}
    assert_allclose(items["mean"], marks.mean())
    assert_allclose(items["item_rest"], [counted[name].corr(rests[name].sum(axis=1)) for name in marks], atol=1e-12)
    assert_allclose(items["alpha_without"], list(map(alpha, rests.values())), atol=1e-12)
    assert_allclose(stage["scales"]["cronbach_alpha"], [alpha(counted)], atol=1e-12)


def test_a_question_that_the_best_get_wrong_is_a_matter_of_the_key_and_never_of_reversing(project):
    marks = answers()
    marks = marks.assign(Q7=1 - marks["Q7"], Q9=0, Q12=answers(seed=3)["Q12"], Q15=1)
    stage = project.stage(sheet(marks), PAPER, type="describe")
    assert values(stage, "describe.check_key")["names"] == ["Q7"]
    assert values(stage, "describe.unsolved")["names"] == ["Q9"]
    assert values(stage, "describe.weak_items")["names"] == ["Q12"]
    assert "Check the answer key for “Q7”" in project.text() and "revers" not in project.text().lower()
    chart = Page(project.latest / "report.html").chart("Questions of mark")
    assert {text.text for text in chart.texts if text.text.startswith("Q")} == {"Q7", "Q9", "Q12", "Q15"}


def test_a_total_gets_the_histogram_and_its_items_get_none(project):
    marks = answers()
    project.stage(sheet(marks), PAPER, type="describe", columns=["Q1", "Q2", "mark"])
    [drawn] = project.json("s/view.json")["histograms"]
    edges = drawn["start"] + drawn["width"] * np.arange(len(drawn["counts"]) + 1)
    assert (drawn["name"], drawn["counts"]) == ("mark", np.histogram(marks.sum(axis=1), edges)[0].tolist())


def test_a_sound_paper_draws_no_caution_and_no_talk_of_its_own_items_going_together(project):
    stage = project.stage(sheet(answers()), PAPER, type="describe")
    assert keys(stage) == ["describe.paper", "describe.size"]
    assert_allclose(values(stage, "describe.paper")["alpha"], alpha(answers()))


def test_a_blank_can_count_as_a_wrong_answer(project):
    marks = answers()
    columns = PAPER["columns"] | {"Q1..Q20": {"values": {"○": 1, "×": 0, "": 0}}}
    blanks = sheet(marks).mask((marks == 0) & (answers(seed=1) == 0))
    stage = project.stage(blanks, {"columns": columns}, type="describe")
    assert_allclose(stage["items"]["mean"], marks.mean())


def test_a_sum_of_amounts_is_not_judged_as_a_scale(project):
    stage = project.stage(table(), {"columns": {"cost": {"formula": "a + b + y"}}}, type="describe")
    assert len(stage["items"]) == 3
    assert not {"describe.scale", "describe.scale_loose", "describe.backward"} & set(keys(stage))


def test_a_papers_questions_stay_out_of_the_summary_and_the_heat_map_and_are_listed_in_order(project):
    frame = sheet(answers()).assign(essay=table(200)["a"])
    frame.iloc[0, :20] = None
    project.stage(frame, PAPER, type="describe", columns=["Q1..Q20", "essay", "mark"])
    page = Page(project.latest / "report.html")
    assert page.table("Summary of each column").column("Variable") == ["essay", "mark"]
    assert not any(text.text.startswith("Q") for text in page.chart("Correlations").texts)
    assert "“Q1”, “Q2”, “Q3”" in project.text()
