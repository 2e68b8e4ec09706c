"""Marks against who left, as a recruiter reads it. The table is synthetic."""

from helpers import table, values


def test_a_chance_of_leaving_is_not_said_to_fall_by_more_than_it_is(project):
    frame = table(300)
    frame["left"] = (frame["y"] < frame["y"].quantile(0.2)).astype(int)
    frame["interview"] = (frame["a"] / 25).round(1)
    stage = project.stage(frame, type="regression", family="logistic", y="left", x=["interview"])
    assert stage.coefficients["marginal_effect"].iloc[1] < -0.2
    assert 0 < values(stage, "regression.effect_odds")["size"] < 20
