"""Counts against R and statsmodels, and a new family as one class, its registration and its sentences."""

import json

import numpy as np
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from helpers import shared, table, values
from numpy.testing import assert_allclose
from pages import Page

from mvreport.core.message import Finding
from mvreport.stages.regression.families import FAMILIES, Family
from mvreport.stages.regression.families.base import Start
from mvreport.stats import glm

COUNT = {"type": "regression", "family": "count", "y": "days", "x": ["g", "a"], "exposure": "months"}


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


class Waiting(Family):
    """Exponential waiting times, through the logarithm of their mean."""

    name, measure, style = "waiting", "deviance_explained", "ratio"

    def start(self, linear, moments, yes_no):
        return Start(np.append(np.log(moments.mean[-1]), np.zeros(len(linear.slopes))))

    def mean(self, predictor):
        return np.exp(predictor)

    def working(self, predictor, y):
        ratio = y / (mean := self.mean(predictor))
        return glm.Working(mean, np.ones(len(y)), ratio - 1, 2 * (ratio - 1 - np.log(ratio)))

    def tally(self, examiner, block, predictor, working):
        return np.log(block.y).sum()

    def null_deviance(self, fitted):
        return 2 * (fitted.fit.n * np.log(fitted.moments.mean[-1]) - fitted.examined.tally)

    def applied(self, model, moments, **values):
        return Finding("apply.counts", total=moments.mean[0] * moments.n, **values)


WAITING = """
regression:
  method_waiting: Exponential regression on {n} rows.
  fit_waiting: Deviance {deviance}.
  predicted_waiting: Log mean of {y}
  standardised_waiting: Log mean for one standard deviation
  measure_waiting: Deviance explained
  measure_note_waiting: Higher is better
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
