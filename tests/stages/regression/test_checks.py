"""A fault is judged by what it does to the answer. The tables are statsmodels', Anscombe's, or synthetic."""

import numpy as np
import pandas as pd
import pytest
import remedies
import statsmodels.api as sm
import statsmodels.formula.api as smf
from helpers import keys, shared, table, values
from pages import Page


def regress(project, frame, dataset=None, **options):
    return project.stage(frame, dataset, **{"type": "regression", "y": "y"} | options)


def noise(rows, columns=1, seed=0):
    return np.random.default_rng(seed).normal(size=(columns, rows))


@pytest.mark.parametrize(
    ("index", "verdict", "cautions"),
    [(1, "sound", []), (2, "care", ["bends"]), (3, "care", ["rows"]), (4, "unreliable", ["rows"])],
)
def test_anscombes_quartet_is_told_apart(project, index, verdict, cautions):
    fit = regress(project, shared("real/anscombe.csv"), y=f"y{index}", x=f"x{index}")
    assert (fit.summary["verdict"], keys(fit, "warning")) == (verdict, [f"regression.refit_{key}" for key in cautions])
    assert fit.summary["remedy"] == ({"x": [{"poly": "x2", "degree": 2}]} if index == 2 else None)


@pytest.mark.parametrize("plant", remedies.PLANTED)
def test_planted_faults_get_their_remedy_and_sound_models_no_caution(plant):
    tally = remedies.measure(plant, repeats=1, seed=11, rows=(100, 300))
    assert tally["right"] >= 0.85 * tally["cases"]


def test_uneven_scatter_makes_the_intervals_robust_and_is_no_caution(project):
    a, error = noise(400, 2)
    fit = regress(project, pd.DataFrame({"a": a, "y": a + error * np.exp(a / 2)}))
    assert (fit.summary["verdict"], fit.summary["intervals"]) == ("sound", "robust")
    assert values(fit, "regression.driver")["low"] == pytest.approx(fit.coefficients["hc3_ci_low"][1])
    assert "robust (HC3)" in project.text()


def test_a_far_row_that_changes_nothing_is_folded_away(project):
    a, error = noise(60, 2)
    frame = pd.DataFrame({"a": a, "y": 10 * a + error})
    frame.loc[0] = [12, 123.5]
    fit = regress(project, frame)
    assert (fit.summary["max_cooks_distance"] > 1, fit.summary["verdict"]) == (True, "sound")
    row = fit.refits.query("check == 'rows'").iloc[0]
    slopes = [np.polyfit(own["a"], own["y"], 1)[0] for own in (frame, frame[1:])]
    assert (row["result"], row["refitted"] / row["difference"]) == ("holds", pytest.approx(slopes[1] / slopes[0]))
    assert "The answer holds" in Page(project.latest / "report.html", "stage-s").table(
        "The answer under other ways of fitting"
    ).column("Result")


def test_a_few_rows_that_hide_each_other_are_named_together(project):
    x = np.append(np.linspace(0, 10, 37), [14, 14.5, 15])
    frame = pd.DataFrame({"x": x, "y": np.where(x > 10, 1, x) + 0.6 * noise(40)[0]}).sample(frac=1, random_state=0)
    found = values(regress(project, frame.rename_axis("id").reset_index(), {"id": "id"}), "regression.refit_rows")
    assert sorted(found["who"]) == ["#37", "#38", "#39"]
    assert found["after"] == pytest.approx(smf.ols("y ~ x", frame.query("x <= 10")).fit().params["x"])


def test_a_code_for_not_measured_is_found_by_what_it_does_to_a_slope(project):
    a, error = noise(400, 2)
    frame = pd.DataFrame(
        {"a": np.where(np.arange(400) < 60, 0, 100 + 10 * a), "y": a + error + 2 * (np.arange(400) < 60)}
    )
    fit = regress(project, frame)
    found, rest = values(fit, "regression.refit_heap"), smf.ols("y ~ a", frame[60:]).fit()
    assert (fit.summary["verdict"], found["result"], found["count"]) == ("unreliable", "reverses", 60)
    assert found["after"] == pytest.approx(10 * rest.params["a"])  # for a step of 10
    assert not any(own["lead"] for own in fit.findings if own["key"] == "regression.driver")


def test_a_rating_scale_is_no_heap(project):
    x, error = noise(400, 2)
    fit = regress(project, pd.DataFrame({"x": x, "y": np.clip(np.round(3.6 + (x + error) * 0.7), 1, 5)}))
    assert fit.summary["verdict"] == "sound"


def test_a_jump_is_told_where_it_is_and_its_remedy_gives_the_figures_that_were_quoted(project):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"calls": random.poisson(2, 2000), "b": random.normal(size=2000)})
    frame["y"] = (random.random(2000) < np.where(frame["calls"] >= 4, 0.6, 0.1)) * 1
    fit = regress(project, frame, family="logistic")
    assert fit.summary["remedy"] == {"x": [{"spline": "calls", "knots": [3, 4]}, "b"]}
    theirs = smf.logit("y ~ calls + np.maximum(calls - 3, 0) + np.maximum(calls - 4, 0) + b", frame).fit(disp=0)
    low, high = (theirs.predict(frame.assign(calls=calls)).mean() for calls in (3, 4))
    told = f"comes between 3 and 4, where the chance of “y” goes from {low:.0%} to {high:.0%}"
    assert told in project.text()
    assert regress(project, frame, family="logistic", **fit.summary["remedy"]).summary["verdict"] == "sound"
    assert told in project.text()


def test_a_bend_that_a_straight_line_misses_wholly_is_the_answer(project):
    a, b, error = noise(300, 3)
    fit = regress(project, pd.DataFrame({"a": a, "b": b, "y": a**2 + error}))
    assert fit.summary["remedy"] == {"x": [{"poly": "a", "degree": 2}, "b"]}
    assert "regression.no_driver" not in keys(fit)
    assert "Along “a”, “y” follows a curve" in project.text()


def test_a_product_that_was_not_listed_is_found(project):
    frame = table(300).assign(y=lambda f: f["y"] + (f["a"] - 55) * (f["g"] == "west"))
    assert regress(project, frame, x=["a", "g"]).summary["remedy"] == {"x": ["a", "g", {"product": ["a", "g"]}]}
    assert "How much “a” matters depends on “g”" in project.text()


def test_a_slope_that_reverses_within_hundreds_of_groups(project):
    group = np.arange(1200) // 4
    level, (a, error) = noise(300, seed=1)[0][group], noise(1200, 2)
    frame = pd.DataFrame({"who": group, "a": 3 * level + a, "y": 6 * level - a + error})
    found, within = (
        values(regress(project, frame, x="a", check_by="who"), "regression.refit_within"),
        frame - frame.groupby("who").transform("mean"),
    )
    assert (found["result"], found["after"]) == ("reverses", pytest.approx(np.polyfit(within["a"], within["y"], 1)[0]))


def test_counts_that_are_predicted_under_zero_get_a_model_of_counts(project):
    x = np.random.default_rng(0).uniform(-1, 4, 60)
    fit = regress(project, pd.DataFrame({"x": x, "y": np.random.default_rng(1).poisson(np.exp(x))}))
    assert values(fit, "regression.refit_impossible_count")["share"] == np.mean(fit.residuals["fitted"] < 0)
    assert fit.summary["remedy"] == {"family": "count"}


@pytest.mark.parametrize("by", ["y", "a", "total"])
def test_a_sorted_file_is_no_trend(project, by):
    frame = table(300).assign(y=lambda f: f["y"] + f["a"], total=lambda f: f[list("abcd")].sum(axis=1)).sort_values(by)
    assert regress(project, frame, x=["a", "b"]).summary["verdict"] == "sound"


def test_rows_sorted_by_the_outcome_within_groups_draw_no_caution(project):
    frame = pd.DataFrame({"g": np.repeat(list("abcdefghijklmnop"), 10), "x": np.repeat([0, 1, 2, 3], 40)})
    frame = frame.assign(y=frame["x"] / 2 + noise(160)[0]).sort_values(["g", "y"])
    assert sm.stats.durbin_watson(smf.ols("y ~ x", frame).fit().resid) < 1.4
    assert regress(project, frame, x=["x"]).summary["verdict"] == "sound"


def test_serial_errors_are_a_caution_only_where_they_narrow_an_interval(project):
    a, error = noise(300, 2, seed=1)
    frame = pd.DataFrame({"time": np.arange(300) / 100, "a": a, "e": np.convolve(error, np.ones(4), "same")})
    for x, cautions in (("time", ["regression.refit_neighbours"]), ("a", [])):
        assert keys(regress(project, frame.assign(y=frame[x] + frame["e"]), x=x), "warning") == cautions


def test_a_remedy_that_a_sample_chose_is_quoted_from_all_the_rows(project):
    frame = table(30_000).assign(y=lambda f: np.exp(f["y"] / 5))
    frame.to_parquet(project.folder / "t.parquet")
    assert regress(project, project.folder / "t.parquet", x=["a", "b"]).summary["remedy"] == {"y": {"log": "y"}}
    assert f"is about {np.expm1(smf.ols('np.log(y) ~ a + b', frame).fit().params['a']):.1%} higher" in project.text()
