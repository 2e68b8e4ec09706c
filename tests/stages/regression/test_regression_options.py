"""Logistic models, logged outcomes, groups, dates and differences: against statsmodels, and as the reader sees them."""

import re
import shutil
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from helpers import ROOT, Project, everything_in, keys, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page, shows
from sklearn.metrics import roc_auc_score

LOGISTIC = {"type": "regression", "family": "logistic", "y": "left"}


def leavers(rows=400, seed=0):
    frame, random = table(rows, seed), np.random.default_rng(seed + 1)
    frame["flag"] = random.integers(2, size=rows)
    odds = (frame["a"] - 60) / 8 + (frame["g"] == "west") - frame["flag"]
    return frame.assign(left=(random.logistic(size=rows) < odds).astype(int), team=frame.index // 10)


def test_logistic_figures_match_statsmodels(project):
    frame = leavers()
    stages = {"s": LOGISTIC | {"x": ["g", "a", "flag"], "cluster_by": "team"}}
    ours = project.run(frame, stages, engine={"block_size": 4000})["s"]
    model = smf.logit("left ~ g + a + flag", frame)
    theirs, rows = model.fit(disp=0, tol=1e-13), ours.coefficients
    assert_allclose(rows[["estimate", "std_error", "p"]].T, [theirs.params, theirs.bse, theirs.pvalues], rtol=1e-7)
    assert_allclose(rows["odds_ratio"], np.exp(theirs.params))
    clustered = model.fit(disp=0, tol=1e-13, cov_type="cluster", cov_kwds={"groups": frame["team"]})
    assert_allclose(rows["cluster_std_error"], clustered.bse, rtol=1e-7)
    switched = [("g", "north", "east"), ("g", "west", "east"), ("flag", 1, 0)]
    gaps = [
        (theirs.predict(frame.assign(**{c: on})) - theirs.predict(frame.assign(**{c: off}))).mean()
        for c, on, off in switched
    ]
    assert_allclose(rows["marginal_effect"][[1, 2, 4, 3]], [*gaps, theirs.get_margeff().margeff[2]])
    figures = [ours.summary[key] for key in ("deviance", "aic", "auc", "chi2")]
    assert_allclose(figures, [-2 * theirs.llf, theirs.aic, roc_auc_score(frame["left"], theirs.predict()), theirs.llr])
    influence = smf.glm("left ~ g + a + flag", frame, family=sm.families.Binomial()).fit(tol=1e-13).get_influence()
    expected = [theirs.predict(), influence.hat_matrix_diag, influence.cooks_distance[0]]
    assert_allclose(ours.residuals[["fitted", "leverage", "cooks_distance"]].T, expected, rtol=1e-6)

    page = Page(project.latest / "report.html", "stage-s")
    assert not page.table("Coefficients").mismatches("Odds ratio", [None, *np.exp(theirs.params)[1:]])
    band = np.repeat(ours.calibration["risk_band"], ours.calibration["n"].astype(int)).to_numpy()
    bands = pd.DataFrame({"p": theirs.predict(), "y": frame["left"]}).sort_values("p").groupby(band).mean()
    assert len(bands) == 10
    assert_allclose(list(page.chart("Calibration").points.values()), 100 * bands, atol=0.3)


def test_the_auc_of_many_rows_is_taken_on_a_fine_grid(project):
    frame = leavers(120_000)[["a", "b", "left"]]
    frame.to_parquet(project.folder / "t.parquet")
    fit = project.stage(project.folder / "t.parquet", **LOGISTIC)
    assert fit.summary["auc"] == pytest.approx(roc_auc_score(frame["left"], fit.residuals["fitted"]), abs=1e-6)


@pytest.mark.parametrize(
    ("no", "yes", "event"), [("No", "Yes", None), ("なし", "あり", None), (1, 2, None), (2, 1, 1), ("stay", "go", "Go")]
)
def test_the_event_may_be_any_of_two_values(project, no, yes, event):
    frame = leavers()
    slope = smf.logit("left ~ a", frame).fit(disp=0).params["a"]
    fit = project.stage(frame.assign(left=np.where(frame["left"], yes, no)), **LOGISTIC, x="a", event=event)
    assert (fit.summary["event"], fit.coefficients["estimate"][1]) == (str(yes), pytest.approx(slope))


@pytest.mark.parametrize("level", ["east", "north"])  # the reference, and another
def test_a_level_without_events_is_named_and_the_rest_are_estimated(project, level):
    frame = leavers()
    frame.loc[frame["g"] == level, "left"] = 0
    fit = project.stage(frame, **LOGISTIC, x=["g", "a"])
    assert (values(fit, "regression.separated_levels")["levels"], fit.summary["verdict"]) == ([level], "unreliable")
    rows, rest = fit.coefficients.set_index("term"), smf.logit("left ~ g + a", frame[frame["g"] != level]).fit(disp=0)
    assert rows.loc[f"g[{level}]", ["estimate", "odds_ratio", "marginal_effect"]].isna().all()
    assert_allclose(rows["estimate"][["g[west]", "a"]], rest.params[1:], rtol=1e-5)
    assert level not in fit.drivers[["low", "high"]].to_numpy()


def test_complete_separation_gives_no_effect_at_all(project):
    fit = project.stage(leavers().assign(left=lambda f: (f["a"] > 60) * 1), **LOGISTIC, x=["a", "b"])
    assert keys(fit, "warning") == ["regression.separated_all"]
    assert fit.coefficients["estimate"].isna().all()


def test_a_far_row_that_the_model_expects_is_no_separation(project):
    frame = leavers()
    frame.loc[0, ["a", "left"]] = 60_000, 1
    fit = project.stage(frame, **LOGISTIC, x="a")
    assert fit.coefficients["estimate"][1] == pytest.approx(smf.logit("left ~ a", frame[1:]).fit(disp=0).params["a"])


def test_too_few_events_are_named(project):
    fit = project.stage(leavers().assign(left=lambda f: (f.index % 50 == 0) * 1), **LOGISTIC, x=list("abc"))
    assert values(fit, "regression.few_cases")["count"] == 8


def test_stored_models_give_probabilities_and_unlogged_values(project):
    old, new = (
        leavers(*size).assign(day=lambda f: pd.date_range("2025-01-01", periods=len(f)), t=lambda f: f.index)
        for size in [(200,), (9, 5)]
    )
    stages = {"p": LOGISTIC | {"x": ["a", "g"]}, "l": {"type": "regression", "y": {"log": "a"}, "x": ["b", "day"]}}
    stored = project.run(old, stages).folder
    results = project.run(
        new.drop(columns=["left"]), {name: {"type": "apply", "model": str(stored / name)} for name in stages}
    )
    chances = smf.glm("left ~ a + g", old, family=sm.families.Binomial()).fit().get_prediction(new).summary_frame()
    assert_allclose(
        results["p"].predictions[["predicted", "ci_low", "ci_high"]], chances.drop(columns="mean_se"), rtol=1e-5
    )
    logs = smf.ols("np.log(a) ~ b + t", old).fit().get_prediction(new).summary_frame()
    assert_allclose(
        results["l"].predictions[["predicted", "pi_low", "pi_high"]],
        np.exp(logs[["mean", "obs_ci_lower", "obs_ci_upper"]]),
    )


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ({"family": "logistic", "y": "a"}, 3, "an outcome with two values"),
        ({"family": "logistic", "y": "g"}, 3, "an outcome with two values"),
        ({"family": "logistic", "y": "left", "event": 3}, 3, 'has no level "3"'),
        ({"family": "logistic", "y": {"log": "a"}}, 2, "A logistic model cannot take this"),
        ({"y": "left", "event": 1}, 2, "set `family` to “logistic”"),
        ({"y": {"log": "b"}}, 2, "is the outcome"),
        ({"y": {"lg": "a"}}, 2, "log"),
        ({"y": "a", "check_by": "a"}, 2, "cannot also group"),
        ({"y": "a", "differences": True}, 3, "needs the rows in their order"),
    ],
)
def test_options_that_cannot_work_are_refused(project, options, code, said):
    stages = {"s": {"type": "regression", "x": "b", **options}}
    assert said in project.refusal(leavers(60), stages, {"ordered": False}, code=code)


def test_a_date_is_a_trend_unless_it_has_few_values(project):
    days = np.random.default_rng(0).integers(900, size=80)
    frame = table(80).assign(
        day=pd.Timestamp("2024-01-01") + pd.to_timedelta(days, "D"), y=lambda f: f["y"] + days / 20
    )
    fit = project.stage(frame, type="regression", y="y", x="day")
    assert fit.coefficients["estimate"][1] == pytest.approx(np.polyfit(days, frame["y"], 1)[0])
    assert "For every 365 days in" in project.text()
    sittings = project.stage(frame.assign(day=np.resize(frame["day"][:3], 80)), type="regression", y="y", x="day")
    assert len(sittings.coefficients) == 3


@settings(max_examples=8)
@given(seed=st.integers(0, 10**6), block_size=st.integers(60, 2000))
def test_differences_and_groups_hold_across_the_seams_of_blocks(seed, block_size):
    frame = leavers(60, seed).assign(
        y=lambda f: f["y"] + 30 * (f["g"] == "west"), c=lambda f: f["a"] - 30 * (f["g"] == "west")
    )
    frame.loc[seed % 60, "b"] = np.nan
    stages = {
        "changes": {"type": "regression", "y": "y", "x": ["a", "b"], "differences": True},
        "teams": {"type": "regression", "y": "y", "x": "c", "weights": "a", "cluster_by": "team", "check_by": "g"},
    }
    with tempfile.TemporaryDirectory() as folder:
        results = Project(Path(folder)).run(frame, stages, engine={"block_size": block_size})
        changes = smf.ols("y ~ a + b", frame[["y", "a", "b"]].dropna().diff()).fit()
        assert_allclose(
            results["changes"].coefficients[["estimate", "std_error"]].T, [changes.params, changes.bse], atol=1e-10
        )
        teams = smf.wls("y ~ c", frame, weights=frame["a"]).fit(cov_type="cluster", cov_kwds={"groups": frame["team"]})
        assert_allclose(results["teams"].coefficients["cluster_std_error"], teams.bse)
        within = smf.wls("y ~ c + g", frame, weights=frame["a"]).fit().params["c"]
        assert values(results["teams"], "regression.refit_within")["after"] == pytest.approx(within)


def test_units_and_labels_reach_the_sentences_and_tables(project):
    random = np.random.default_rng(0)
    frame = pd.DataFrame({"n": random.integers(50, 90, 200), "area": random.uniform(20, 90, 200).round()})
    frame["sales"] = 1529 * frame["n"] + random.normal(size=200).round(1)
    columns = {
        "n": {"label": "来客数", "unit": "人"},
        "sales": {"label": "売上", "unit": "円"},
        "area": {"label": "面積"},
    }
    stages = {"s": {"type": "regression", "y": "sales", "x": ["n", {"log": "area"}]}}
    project.run(frame, stages, {"columns": columns}, language="ja")
    assert "「来客数」が1人増えると、「売上」は約1,529円多くなります" in project.text()
    assert Page(project.latest / "report.html", "stage-s").table("回帰係数").column("説明変数")[1:] == [
        "来客数",
        "log(面積)",
    ]


def test_every_labelled_point_and_the_worst_outlier_have_a_row(project):
    frame = table(3000)
    frame.loc[5, ["a", "y"]] = frame["a"].mean(), frame["y"].mean() + 19  # far off, but with no pull at all
    frame.loc[10:25, "a"] += 70
    frame.loc[10:25, "y"] += 16
    project.stage(frame, {"id": "id"}, type="regression", y="y", x="a")
    page = Page(project.latest / "report.html", "stage-s")
    rows = page.table("Influential and outlying rows")
    assert shows(rows.column("Observed")[rows.column(rows.heads[0]).index("K00005")], frame["y"][5])
    folded = "Residuals", "Normal Q-Q", "The same, st"
    for chart in (Page(project.latest / "report.html").chart("Fitted line"), *map(page.chart, folded)):
        labelled = {text.text for text in chart.texts} & set(frame["id"])
        assert labelled and labelled <= set(rows.column(rows.heads[0]))


def test_other_models_of_the_outcome_stand_among_the_refits_and_only_like_ones_are_ranked(project):
    frame = table(100).assign(y=lambda f: f["y"] + 30 + f["b"], c=lambda f: f["c"].mask(f.index < 20))
    models = {"small": ("y", "a"), "gappy": ("y", list("abc")), "logged": ({"log": "y"}, list("abd"))}
    models |= {"large": ("y", ["a", "b"]), "other": ("d", "a")}
    results = project.run(frame, {name: {"type": "regression", "y": y, "x": x} for name, (y, x) in models.items()})
    side = Page(project.latest / "report.html", "stage-large").table("The answer under other ways of fitting")
    assert [name for name in side.column("Check") if "As in" in name] == [f"As in “{own}”" for own in list(models)[:3]]
    assert all(map(shows, side.column("On new rows"), [results[name].summary["held_out"] for name in list(models)[:3]]))
    assert shows(side.column("Refitted")[0], results["small"].drivers["difference"][0])
    [told] = [own for own in results.conclusions if "best" in own]
    assert re.search("“large” predicts “y” best: its R² is .*, against .* for “small”", told)


def test_a_copy_without_data_keeps_the_verdict_and_names_nobody(project):
    frame = leavers(200).assign(c=lambda f: np.exp(f["y"] / 3))
    frame.loc[7, ["y", "g"]] = 400, "Zanzibar"
    stages = {
        "row": {"type": "regression", "y": "y", "x": "a", "check_by": "g"},
        "scale": {"type": "regression", "y": "c", "x": ["a", "b"], "check_by": "g"},
        "odds": LOGISTIC | {"x": ["a", "g"]},
    }
    project.run(frame, stages, {"id": "id"})
    assert "K00007" in project.text()
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").code == 0
    shutil.unpack_archive("bare.zip", "bare")
    text = everything_in(project.folder / "bare")
    assert project.json("row/summary.json")["verdict"] == "care"
    assert "Needs care" in text
    assert not re.search(r"K0\d{4}|zanzibar", text, re.IGNORECASE)


def test_the_five_applicants_still_show_the_working(project):
    project.stage(ROOT / "inputs/exam.csv", type="regression", y="面接", x="英語")
    assert "Slope = covariance ÷ variance" in project.text()


def test_dask_gives_the_same_fits_and_remedies(project):
    pytest.importorskip("distributed")
    frame = leavers().assign(c=lambda f: np.exp(f["y"] / 3))
    stages = {
        "odds": LOGISTIC | {"x": ["a", "g"], "cluster_by": "team"},
        "scale": {"type": "regression", "y": "c", "x": ["a", "b"], "check_by": "g"},
        "changes": {"type": "regression", "y": "y", "x": "a", "differences": True},
    }
    found = []
    for kind in ("threads", "dask"):
        results = project.run(frame, stages, engine={"type": kind, "workers": 1, "block_size": 9000})
        found.append([(stage.summary, stage.coefficients.to_csv()) for stage in results.values()])
    assert found[0] == found[1]
    assert found[0][1][0]["remedy"]


def test_models_on_nearly_the_same_rows_are_still_ranked(project):
    frame = table(100).assign(y=lambda f: f["y"] + 3 * f["c"], c=lambda f: f["c"].mask(f.index < 2))
    models = {"basic": ["a"], "full": ["a", "b", "c"]}
    results = project.run(frame, {name: {"type": "regression", "y": "y", "x": x} for name, x in models.items()})
    assert "“full” predicts “y” best" in results.conclusions[-1]
