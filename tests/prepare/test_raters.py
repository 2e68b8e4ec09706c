"""`combine: {rater: …}`, on synthetic marks whose true abilities are known."""

import runpy

import numpy as np
import pandas as pd
import pytest
from helpers import ROOT, everything_in, told
from numpy.testing import assert_allclose
from test_columns import prepared

from mvreport.prepare import account

SIMULATION = runpy.run_path(str(ROOT / "benchmarks" / "raters.py"))
BY_RATER = {"combine": {"rater": "judge"}}


def sheet(applicant, rater, marks):
    return pd.DataFrame({"id": [f"K{i:03}" for i in applicant], "judge": [f"Judge{i}" for i in rater], "mark": marks})


def test_as_good_as_least_squares_and_harmless_where_raters_agree():
    harsh, alike = (SIMULATION["correlations"](harshness, 20) for harshness in (1, 0))
    assert harsh.adjusted >= harsh.least_squares > harsh.plain + 0.05
    assert alike.adjusted > max(alike.plain - 0.01, alike.least_squares)
    assert [harsh.stated, alike.stated] == pytest.approx([harsh.adjusted, alike.adjusted], abs=0.01)


def test_marks_without_noise_give_back_ability_and_harshness():
    ability, harshness = np.arange(30) % 7 + 10.0, np.array([2, 0, -2])
    applicant, rater = np.repeat(np.arange(30), 2), np.tile([0, 1, 1, 2, 2, 0], 10)
    frame = sheet(applicant, rater, ability[applicant] - harshness[rater]).assign(age=20 + applicant % 4)
    found, loaded = prepared({"data": (frame, BY_RATER)})
    assert_allclose(found[["mark", "age"]].T, [ability, 20 + np.arange(30) % 4])
    [rating] = loaded.account["ratings"]
    assert [(r["name"], r["count"]) for r in rating["raters"]] == [("Judge0", 20), ("Judge1", 20), ("Judge2", 20)]
    assert [r["harshness"] for r in rating["raters"]] == pytest.approx(list(harshness), abs=1e-9)
    assert (rating["reliability"], rating["panels"]) == (pytest.approx(1), 1)


def test_plain_means_stay_readable_through_a_join_and_a_formula():
    frame = sheet(*SIMULATION["cohort"](0, 1)[1:])
    exam = pd.DataFrame({"id": frame["id"].unique(), "test": np.arange(240) % 9})
    total = {"join": "interviews", "columns": {"total": {"formula": "test + 2 * mark"}}}
    found, loaded = prepared({"interviews": (frame, BY_RATER), "data": (exam, total)}, block_size=3000)
    about, plain = loaded.table.schema.about, frame.groupby("id")["mark"].mean().to_numpy()
    assert_allclose(found[about["mark"]["unadjusted"]], plain)
    assert_allclose(found[about["total"]["unadjusted"]], exam["test"] + 2 * plain)
    assert found["mark"].mean() == pytest.approx(plain.mean())
    assert 0.75 < about["mark"]["reliability"] < 0.9
    assert loaded.table.default == ["test", "mark"]


def test_panels_that_share_nobody_are_not_compared(project):
    applicant = np.repeat(np.arange(40), 2)
    rater = np.tile([0, 1], 40) + 2 * (applicant >= 20)
    marks = np.random.default_rng(0).integers(8, 16, 80) + 10 * (applicant >= 20) + rater % 2
    frame = sheet(applicant, rater, marks).assign(room=np.where(applicant >= 20, "B", "A"))
    assert_allclose(prepared({"data": (frame, BY_RATER)})[0]["mark"], frame.groupby("id")["mark"].mean())
    project.run(frame, dataset={"id": "id"} | BY_RATER)
    assert "2 panels that share no applicant" in told(project)
    assert "`adjust: standard` with `within`" in project.text()

    evened = BY_RATER | {"columns": {"mark": {"adjust": "standard", "within": "room"}}}
    found, loaded = prepared({"data": (frame, evened)})
    assert found["mark"][:20].mean() == pytest.approx(found["mark"][20:].mean())
    assert account.notices(loaded.account) == []

    project.run(frame[::2], dataset={"id": "id"} | BY_RATER)
    assert "`within: judge`" in told(project)


@pytest.mark.parametrize("raters", [1, 2])
def test_a_ranking_across_panels_is_a_caution_until_they_are_evened_out(project, raters):
    applicant = np.repeat(np.arange(40), raters)
    in_second = applicant >= 20
    frame = sheet(applicant, np.tile(range(raters), 40) + 2 * in_second, 10 + applicant % 5 + 10 * in_second)
    frame["room"] = np.where(in_second, "B", "A")
    frame["mark"] += np.resize([1, -1, -1, 1], len(frame))  # noise, which leaves the panels' means as they are
    stages = {"s": {"type": "screening", "roles": {"all": {"seats": 4, "points": {"mark": 1}}}}}
    project.run(frame, stages, {"id": "id"} | BY_RATER)
    caution = "harsher than another. Their mean marks run from 12.0 to 22.0."
    assert caution in project.text()
    assert "with or without allowing" not in project.text()

    evened = {"columns": {"mark": {"adjust": "standard", "within": "room"}}}
    project.run(frame, stages, {"id": "id"} | BY_RATER | evened)
    assert "harsher than another" not in project.text()


def test_raters_are_people(project):
    frame = sheet(*SIMULATION["cohort"](0, 1)[1:])
    project.run(frame, dataset={"id": "id"} | BY_RATER)
    assert "the harshest" in project.text()
    assert "Judge" not in str(account.without_people(project.account()))
    assert "Judge" not in everything_in(project.run(frame, dataset={"id": "id"} | BY_RATER, anonymize=True).folder)
    frame.loc[3, "judge"] = ""
    assert 'line 5, column "judge": is blank' in project.refusal(frame, dataset={"id": "id"} | BY_RATER)
