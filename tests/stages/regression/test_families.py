"""Counts, ratings and sampling weights against R and statsmodels; stored models; and a new family."""

import json

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from helpers import keys, shared, table, values
from numpy.testing import assert_allclose
from pages import Page
from sklearn.metrics import roc_auc_score
from statsmodels.miscmodels.ordinal_model import OrderedModel

from mvreport.stages.regression.families import FAMILIES, Family
from mvreport.stats import glm

COUNT = {"type": "regression", "family": "count", "y": "days", "x": ["g", "a"], "exposure": "months"}
ORDINAL = {"type": "regression", "family": "ordinal", "y": "rank", "x": ["a", "b"]}


def absences(rows=400, seed=0, rate=0.1):
    """Synthetic Poisson counts over spells of different lengths."""
    frame, random = table(rows, seed), np.random.default_rng(seed + 1)
    frame["months"] = random.integers(1, 60, rows)
    expected = rate * frame["months"] * np.exp((frame["a"] - 60) / 30 + 0.4 * (frame["g"] == "west"))
    return frame.assign(days=random.poisson(expected), team=frame.index // 10)


def poisson(frame):
    return smf.glm("days ~ g + a", frame, family=sm.families.Poisson(), exposure=frame["months"])


def test_overdispersed_counts_match_r_and_get_robust_intervals(project):
    expected = json.loads(shared("everyday/expected.json").read_bytes())["nmes1988_count"]
    options = {"family": "count", "y": "visits", "x": ["chronic", "hospital", "school", "insurance"]}
    fit = project.stage(shared("everyday/nmes1988.csv"), type="regression", **options)
    for key in ("estimate", "std_error", "hc3_std_error"):
        assert_allclose(fit.coefficients[key], expected[key], rtol=1e-7)
    assert fit.summary["deviance"] == pytest.approx(expected["deviance"], rel=1e-10)
    assert (fit.summary["family"], fit.summary["intervals"]) == ("count", "robust")
    shown = Page(project.latest / "report.html", "stage-s").table("Coefficients")
    assert not shown.mismatches("Rate ratio", [None, *np.exp(expected["estimate"][1:])])
    assert not shown.mismatches("Std. error", expected["hc3_std_error"])


@pytest.mark.parametrize("rate", [0.01, 0.1, 1e7])
def test_counts_with_exposure_match_statsmodels(project, rate):
    frame = absences(rate=rate)
    ours, theirs = project.run(frame, {"s": COUNT}, engine={"block_size": 4000})["s"], poisson(frame).fit(tol=1e-13)
    assert_allclose(ours.coefficients[["estimate", "std_error"]].T, [theirs.params, theirs.bse], rtol=1e-6)
    assert_allclose(ours.coefficients["rate_ratio"], np.exp(theirs.params))
    figures = [ours.summary[key] for key in ("deviance", "null_deviance", "aic", "dispersion")]
    expected = [theirs.deviance, theirs.null_deviance, theirs.aic, theirs.pearson_chi2 / theirs.df_resid]
    assert_allclose(figures, expected, rtol=1e-6)
    assert_allclose(ours.residuals["fitted"], theirs.mu)
    assert ours.summary["intervals"] == "classical"


def test_a_stored_count_model_allows_for_the_new_rows_exposure(project):
    old, new = absences(), absences(9, 5)
    stored = project.run(old, {"s": COUNT}).folder / "s"
    ours = project.stage(new.drop(columns="days"), type="apply", model=str(stored))
    theirs = poisson(old).fit(tol=1e-13).get_prediction(new, exposure=new["months"]).summary_frame()
    assert_allclose(ours.predictions[["predicted", "ci_low", "ci_high"]], theirs.drop(columns="mean_se"), rtol=1e-6)
    assert values(ours, "apply.counts")["total"] == pytest.approx(theirs["mean"].sum())


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ({"y": "change"}, 3, "a count cannot be negative"),
        ({"family": "linear"}, 2, "set `family` to “count”"),
        ({"family": "poisson"}, 2, "is no family"),
        ({"exposure": "days"}, 2, "cannot also be the exposure"),
    ],
)
def test_counts_that_cannot_work_are_refused(project, options, code, said):
    assert said in project.refusal(absences(40).eval("change = a - 60"), {"s": COUNT | options}, code=code)


def ratings(rows=500, seed=0):
    frame, random = table(rows, seed), np.random.default_rng(seed + 1)
    merit = (frame["a"] - 60) / 8 + (frame["g"] == "west") + random.logistic(size=rows)
    return frame.assign(rank=np.digitize(merit, [-2, -0.8, 0.4, 2]), team=frame.index // 10)


def test_ratings_match_r(project):
    expected = json.loads(shared("everyday/expected.json").read_bytes())["managers_ordinal"]
    x, levels = ["yrs_employed", "test_score", "group_size", "manager_hire"], ["Bottom", "Middle", "Top"]
    fit = project.stage(
        shared("everyday/managers.csv"), **ORDINAL | {"y": "performance_group", "x": x, "levels": levels}
    )
    assert_allclose(fit.coefficients["estimate"], expected["estimate"], rtol=1e-5)
    assert_allclose(fit.coefficients["std_error"], expected["std_error"], rtol=2e-2)
    assert_allclose(fit.thresholds["estimate"], expected["thresholds"], rtol=1e-5)
    assert fit.summary["deviance"] == pytest.approx(expected["deviance"], rel=1e-10)
    assert "the chance that “performance_group” is “Middle” or higher" in project.text()


def test_ratings_their_errors_and_their_chances_match_statsmodels(project):
    frame = ratings()
    ours = project.run(frame, {"s": ORDINAL | {"cluster_by": "team"}}, engine={"block_size": 4000})
    stage, x = ours["s"], frame[["a"]].assign(a=frame["a"] - 60, b=frame["b"] - 60)
    model = OrderedModel(frame["rank"], x, distr="logit")
    theirs = model.fit(method="newton", disp=0)
    assert_allclose(stage.coefficients[["estimate", "std_error"]].T, [theirs.params[:2], theirs.bse[:2]], rtol=1e-4)
    scores = pd.DataFrame(model.score_obs(theirs.params.to_numpy())).groupby(frame["team"]).sum().to_numpy()
    sandwich = theirs.cov_params().to_numpy() @ scores.T
    correction = 50 / 49 * 499 / 494
    assert_allclose(
        stage.coefficients["cluster_std_error"], np.sqrt(correction * np.sum(sandwich**2, axis=1))[:2], rtol=1e-4
    )

    def chance(rows):
        return np.asarray(theirs.predict(rows))[:, int(stage.summary["event"]) :].sum(axis=1)

    row = stage.drivers.iloc[0]
    expected = [chance(x.assign(a=row[end] - 60)).mean() for end in ("low", "high")]
    assert_allclose([row["predicted_low"], row["predicted_high"]], expected, rtol=1e-5)
    assert stage.summary["verdict"] == "sound"
    applied = project.stage(frame, type="apply", model=str(ours.folder / "s"))
    assert_allclose(applied.predictions["predicted"], chance(x), rtol=1e-5)
    assert not applied.predictions["outside"].any()


def test_a_driver_that_acts_on_one_level_only_fails_the_check_of_equal_slopes(project):
    random = np.random.default_rng(0)
    a, is_low = random.normal(size=1500), random.random(1500) < 0.3
    frame = pd.DataFrame({"a": a, "rank": np.where(is_low, 0, 1 + (2 * a > random.logistic(size=1500)))})
    found = values(project.stage(frame, **ORDINAL | {"x": "a"}), "regression.refit_equal_slopes")
    assert abs(found["after"]) < 3 < 10 < found["before"]


@pytest.mark.parametrize(
    ("options", "code", "said"),
    [
        ({"y": "g"}, 3, "List them under `levels`, the lowest first: east, north, west"),
        ({"y": "g", "levels": ["west", "east"]}, 3, "does not list: north"),
        ({"y": "c"}, 3, "more than 30 different values"),
        ({"intercept": False}, 2, "cannot take this"),
    ],
)
def test_ratings_that_cannot_work_are_refused(project, options, code, said):
    assert said in project.refusal(ratings(100), {"s": ORDINAL | options}, code=code)


@pytest.mark.parametrize(
    ("family", "y", "theirs"),
    [("linear", "y", "Gaussian"), ("logistic", "some", "Binomial"), ("count", "days", "Poisson")],
)
def test_sampling_weights_give_weighted_estimates_with_robust_errors(project, family, y, theirs):
    frame = absences(600).assign(some=lambda f: (f["days"] > 2) * 1, w=lambda f: 100 + 700 * (f["b"] > 62))
    fit = project.stage(frame, {"weights": "w"}, type="regression", family=family, y=y, x=["g", "a"])
    weighted = smf.glm(f"{y} ~ g + a", frame, family=getattr(sm.families, theirs)(), var_weights=frame["w"])
    expected = weighted.fit(cov_type="HC0", tol=1e-13)
    assert_allclose(fit.coefficients["estimate"], expected.params, rtol=1e-7)
    assert_allclose(fit.coefficients["hc3_std_error"], expected.bse, rtol=0.04)
    effective = frame["w"].sum() ** 2 / (frame["w"] ** 2).sum()
    assert (fit.summary["intervals"], fit.summary["effective_n"]) == ("robust", pytest.approx(effective))
    row = fit.drivers.set_index("driver").loc["g"]
    assert row["predicted_high"] == pytest.approx(
        np.average(expected.predict(frame.assign(g=row["high"])), weights=frame["w"])
    )
    assert f"as precise as about {effective:.0f} equal ones" in project.text()


def test_a_sampling_weight_counts_a_rating_as_that_many_rows(project):
    frame = ratings(200).assign(w=lambda f: 1 + f.index % 3)
    weighted = project.stage(frame, {"weights": "w"}, **ORDINAL)
    repeated = project.stage(frame.loc[frame.index.repeat(frame["w"])], **ORDINAL)
    for name in ("coefficients", "thresholds"):
        assert_allclose(weighted[name]["estimate"], repeated[name]["estimate"])


def test_apply_sets_its_predictions_beside_the_outcome_where_the_file_has_it(project):
    old, new = (absences(400, seed).assign(left=lambda f: np.where(f["days"] > 2, "Yes", "No")) for seed in (0, 7))
    fits = {"p": {"family": "logistic", "y": "left", "x": ["a", "months"]}, "m": {"y": "y", "x": "a"}}
    stored = project.run(old, {name: {"type": "regression", **own} for name, own in fits.items()}).folder
    stages = {name: {"type": "apply", "model": str(stored / name)} for name in fits}
    new.loc[new.index % 2 == 0, "left"], new.loc[:9, ["left", "y"]] = "No", None
    results = project.run(new, stages)
    chances, errors = (
        results["p"].predictions["predicted"][10:],
        (new["y"] - results["m"].predictions["predicted"])[10:],
    )
    found = values(results["p"], "apply.known_events")
    assert (found["n"], found["observed"]) == (390, (new["left"] == "Yes").sum())
    assert [found["predicted"], found["auc"]] == pytest.approx(
        [chances.sum(), roc_auc_score(new["left"][10:], chances)], abs=1e-3
    )
    assert values(results["m"], "apply.known_amounts")["error"] == pytest.approx(np.sqrt(np.mean(errors**2)))
    assert (keys(results["p"], "warning"), keys(results["m"], "warning")) == (["apply.known_events"], [])
    for unknown in (None, "to come"):
        assert keys(project.run(new.assign(y=unknown, left=unknown), stages)["m"])[1:] in ([], ["apply.outside"])


def test_apply_weighs_the_rows_when_it_compares(project):
    stored = project.run(table(200), {"s": {"type": "regression", "y": "y", "x": "a"}}).folder / "s"
    new = table(200, 1).assign(w=lambda f: 1 + 9 * (f["a"] > 60))
    applied = project.stage(new, {"weights": "w"}, type="apply", model=str(stored))
    found, predicted = values(applied, "apply.known_amounts"), applied.predictions["predicted"]
    expected = [np.average(own, weights=new["w"]) for own in (new["y"], predicted, (new["y"] - predicted) ** 2)]
    assert [found["observed"], found["predicted"], found["error"] ** 2] == pytest.approx(expected, rel=1e-3)


def test_predictions_that_run_against_the_outcome_are_asked_about(project):
    stored = project.run(table(200), {"s": {"type": "regression", "y": "y", "x": "a"}}).folder / "s"
    new, stage = table(200, 1).eval("a = 120 - a"), {"type": "apply", "model": str(stored)}
    assert "`prepared: true`" in project.refusal(new, {"m": stage})
    assert "apply.known_amounts" in keys(project.stage(new, **stage, prepared=True), "warning")


class Waiting(Family):
    """Exponential waiting times, through the logarithm of their mean."""

    name = "waiting"

    def working(self, predictor, y):
        ratio = y / (mean := self.mean(predictor))
        return glm.Working(mean, np.ones(len(y)), ratio - 1, 2 * (ratio - 1 - np.log(ratio)))

    def tally(self, examiner, block, predictor, mean):
        return np.log(block.y).sum()

    def null_deviance(self, fitted):
        return 2 * (fitted.fit.n * np.log(fitted.moments.mean[-1]) - fitted.examined.tally)


WAITING = """
regression:
  method_waiting: Exponential regression on {n} rows.
  fit_waiting: Deviance {deviance}.
  predicted_waiting: Log mean of {y}
"""


def test_a_new_family_is_one_class_its_registration_and_its_sentences(project, monkeypatch):
    monkeypatch.setitem(FAMILIES, "waiting", Waiting())
    project.write("mine/locales/en.yaml", WAITING)
    frame = table(300).assign(y=lambda f: np.random.default_rng(1).exponential(np.exp(f["a"] / 20)))
    stages = {"s": {"type": "regression", "family": "waiting", "y": "y", "x": ["a", "b"]}}
    results = project.run(frame, stages, report={"templates": "mine"})
    theirs = smf.glm("y ~ a + b", frame, family=sm.families.Gamma(sm.families.links.Log())).fit(scale=1, tol=1e-13)
    assert_allclose(results["s"].coefficients[["estimate", "std_error"]].T, [theirs.params, theirs.bse], rtol=1e-5)
    assert "Exponential regression on 300 rows." in project.text()
    assert f"{np.expm1(theirs.params['a']):.1%}" in results.conclusions[0]
    assert_allclose(
        project.stage(frame, type="apply", model=str(results.folder / "s")).predictions["predicted"],
        theirs.mu,
        rtol=1e-5,
    )
