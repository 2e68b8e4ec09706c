"""What other seats and points would change. All tables here are synthetic."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import Project, keys, table
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Page

from mvreport.stages.screening import what_if

SUBJECTS = list("abc")


def screen(project, frame, roles, **stages):
    stages["s"] = {"type": "screening", "roles": roles, **({"applied_for": "wish"} if "wish" in frame else {})}
    return project.run(frame, stages, {"id": "id"})["s"]


def proposed(hiring, role):
    return set(hiring.ranking.query("role == @role and proposal == 'proposed'")["id"])


def moves(hiring, role, change, amount):
    own = hiring.what_if.query("role == @role and change == @change and amount == @amount")
    return tuple(set(own[own["effect"] == effect]["id"]) for effect in ("in", "out"))


def random_role(random):
    points = {subject: int(random.integers(1, 3)) for subject in SUBJECTS}
    seats, passing = {"seats": int(random.integers(1, 9))}, {"points": points, "pass_mark": 6 * sum(points.values())}
    contrast = {"weights": points | {"c": -1}}
    role = [seats | {"points": points}, seats | {"weights": points}, seats | contrast, seats | passing, passing]
    role = role[random.integers(5)] | ({"minimum": {"a": 6}} if random.random() < 0.4 else {})
    return role | ({"tie_break": "b"} if random.random() < 0.3 else {})


@settings(max_examples=12)
@given(seed=st.integers(0, 10**6))
def test_each_trial_equals_running_the_changed_pipeline(seed):
    """Marks are out of ten, so that many tie."""
    random, frame = np.random.default_rng(seed), table(40, seed)[["id", *SUBJECTS]]
    frame[SUBJECTS] = (frame[SUBJECTS] / 10).round().mask(random.random((40, 3)) < 0.03)
    frame["wish"] = np.resize(["x", "", "", ""], 40)
    roles = {name: random_role(random) for name in "xyz"[: random.integers(1, 4)]}
    name = str(random.choice(list(roles)))
    role, subject, added = roles[name], str(random.choice(SUBJECTS)), int(random.choice([-3, -2, -1, 1, 2, 3]))
    score = "points" if "points" in role else "weights"
    trials = {(subject, factor): {score: role[score] | {subject: role[score][subject] * factor}} for factor in (0.5, 2)}
    if "seats" in role and role["seats"] + added > 0:
        trials["seats", added] = {"seats": role["seats"] + added}
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        hiring = screen(project, frame, roles)
        now, foreseen = proposed(hiring, name), {trial: moves(hiring, name, *trial) for trial in trials}
        for trial, change in trials.items():
            then = proposed(screen(project, frame, roles | {name: role | change}), name)
            assert foreseen[trial] == (then - now, now - then)


def test_a_components_subject_is_reweighed_as_the_same_weights_would_be(project):
    frame, pca = table(150)[["id", *SUBJECTS]], {"type": "pca", "columns": SUBJECTS}
    hiring = screen(project, frame, {"r": {"seats": 30, "component": "p.PC1"}}, p=pca)
    now, foreseen = proposed(hiring, "r"), moves(hiring, "r", "b", 2)
    weights = dict(zip(hiring.weights["variable"], hiring.weights["r"] * [1, 2, 1], strict=True))
    then = proposed(screen(project, frame, {"r": {"seats": 30, "weights": weights}}), "r")
    assert foreseen == (then - now, now - then) != (set(), set())


MARKS = pd.DataFrame({"id": list("ABCDEF"), "talk": [90, 80, 40, 50, 50, 10], "paper": [90, 50, 80, 50, 50, 10]})


def test_the_page_has_one_table_and_one_sentence(project):
    screen(project, MARKS, {"r": {"seats": 2, "points": {"talk": 1, "paper": 1}}})
    assert Page(project.latest / "report.html").table("r: what if the seats or the points were different?").rows == [
        ["1 more seat", "C", "–", "–"],
        ["2 more seats", "C", "–", "D, E"],
        ["3 more seats", "C, D, E", "–", "–"],
        ["1 seat fewer", "–", "B", "–"],
        ["talk counts half", "C", "B", "–"],
        ["paper counts double", "C", "B", "–"],
    ]
    assert "1 of the 2 proposed stays on the list, whichever subject counts half or double" in project.text()
    assert list(pd.read_csv(project.latest / "s/what_if.csv")) == ["role", "change", "amount", "id", "effect"]


@pytest.mark.parametrize(
    ("cut", "told"),
    [({"seats": 1}, "the list is firm"), ({"pass_mark": 120}, "from 1 to 5 people would be proposed, against 3 now")],
)
def test_how_firm_the_list_is(project, cut, told):
    screen(project, MARKS, {"r": {"points": {"talk": 1, "paper": 1}, **cut}})
    assert told in project.text()


def test_trials_that_would_take_too_long_are_said_to_be_left_out(project, monkeypatch):
    monkeypatch.setattr(what_if, "MOST_WORK", 10)
    assert "screening.firm_untried" in keys(screen(project, MARKS, {"r": {"seats": 1, "points": {"talk": 1}}}))


def test_whoever_would_lose_a_tie_goes_out_and_a_later_round_settles_it(project):
    later = {"type": "screening", "from": "s", "roles": {"last": {"seats": 1, "points": {"talk": 1}}}}
    hiring = screen(project, MARKS, {"r": {"seats": 4, "points": {"talk": 1, "paper": 1}}}, t=later)
    shown = Page(project.latest / "report.html").table("r: what if the seats or the points were different?")
    assert ["1 seat fewer", "–", "D, E"] in shown.rows
    assert "so all of them go on to the next round" in project.text()
    assert not keys(hiring, "warning")
