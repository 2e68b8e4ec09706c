"""The sentences follow the numbers."""

import numpy as np
import pandas as pd
import pytest
import remedies
from helpers import keys, shared, table, values


@pytest.mark.parametrize(("index", "cautions"), [(1, []), (2, ["curved"]), (3, ["row_decides"]), (4, ["lever"])])
def test_anscombes_quartet_gets_four_verdicts(project, index, cautions):
    fit = project.stage(shared("real/anscombe.csv"), type="regression", y=f"y{index}", x=f"x{index}")
    assert keys(fit, "warning") == [f"regression.{key}" for key in cautions]
    assert fit.summary["verdict"] == ("unreliable" if cautions else "sound")
    assert fit.summary["remedy"] == ({"x": [{"poly": "x2", "degree": 2}]} if index == 2 else None)
    assert [found["lead"] for found in fit.findings if found["key"] == "regression.effect"] == [not cautions]
    if index == 3:
        rest = pd.read_csv(shared("real/anscombe.csv")).drop(2)
        slope = np.polyfit(rest["x3"], rest["y3"], 1)[0]
        assert values(fit, "regression.row_decides")["without"] == pytest.approx(slope)


def noisy(rows, seed=0):
    random = np.random.default_rng(seed)
    return random.normal(size=rows), random.normal(size=rows), random.normal(size=rows)


def regress(project, x, **columns):
    pd.DataFrame(columns).to_parquet(project.folder / "t.parquet")
    return project.stage(project.folder / "t.parquet", type="regression", y="y", x=x)


def test_uneven_variance_makes_the_stated_intervals_robust(project):
    a, _, e = noisy(400)
    fit = regress(project, "a", a=a, y=a + e * np.exp(a / 2))
    assert "regression.uneven" in keys(fit, "warning")
    assert values(fit, "regression.effect")["low"] == fit.coefficients["hc3_ci_low"][1] < fit.coefficients["ci_low"][1]
    assert "robust (HC3)" in project.text()


def test_with_many_rows_size_speaks_and_not_the_p_value(project):
    a, b, e = noisy(1_000_000)
    fit = regress(project, ["a", "b"], a=a, b=b, y=a + 0.01 * b + 0.02 * a**2 + e * (1 + 0.02 * a))
    assert max(fit.coefficients["p"][2], fit.summary["curvature_p"], fit.summary["breusch_pagan_p"]) < 1e-6
    assert keys(fit) == [f"regression.{key}" for key in ("verdict_sound", "fit_share", "effect", "negligible")]
    assert (project.latest / "report.html").stat().st_size < 500_000
    assert not (project.latest / "s/residuals.csv").exists()
    assert fit.residuals["row"].iloc[[0, -1]].tolist() == ["1", "1000000"]


@pytest.mark.parametrize(
    ("expected", "x", "make"),
    [
        ("fit_unclear", "a", lambda a, b, e: {"y": e}),
        ("effect", "a", lambda a, b, e: {"y": e - a}),
        ("effect", [{"log": "b"}], lambda a, b, e: {"b": np.exp(b), "y": b + e}),
        ("gap", "b", lambda a, b, e: {"b": np.where(b > 0, "on", "off"), "y": (b > 0) + e}),
        ("curve", [{"poly": "a"}], lambda a, b, e: {"y": a**2 + e}),
        ("interaction", ["a", "b", {"product": ["a", "b"]}], lambda a, b, e: {"y": a * b + e}),
        ("curve", ["a", {"poly": "a"}], lambda a, b, e: {"y": 5 * a - a**2 + e}),
        ("product", [{"product": ["a", "b"]}], lambda a, b, e: {"y": a * b + e}),
        ("curved_slightly", "a", lambda a, b, e: {"y": 100 * a + a**2 + e}),
        ("overlap", ["a", "b"], lambda a, b, e: {"b": a + b / 10, "y": a + e}),
        ("overlap_some", ["a", "b"], lambda a, b, e: {"b": a + b / 10, "y": a + b / 20 + e / 100}),
        ("serial", "a", lambda a, b, e: {"y": a + np.convolve(e, np.ones(5), "same")}),
        ("lone_row", ["a", "b"], lambda a, b, e: {"b": ["rare", *["usual"] * 199], "y": a + e}),
        ("outliers", "a", lambda a, b, e: {"y": a + e + 12 * (np.arange(200) % 70 == 0)}),
    ],
)
def test_regression_findings(project, expected, x, make):
    a, b, e = noisy(200)
    assert f"regression.{expected}" in keys(regress(project, x, **{"a": a, "b": b} | make(a, b, e)))


@pytest.mark.parametrize("plant", remedies.PLANTED)
def test_planted_faults_get_their_remedy_and_sound_models_no_caution(plant):
    tally = remedies.measure(plant, repeats=2, seed=11, rows=(100, 300))
    assert tally["right"] >= 0.85 * tally["cases"]


def test_a_rare_flag_with_a_large_effect_is_not_negligible(project):
    a, _, e = noisy(20_000)
    flag = (np.arange(20_000) < 20).astype(float)
    assert "regression.negligible" not in keys(regress(project, ["a", "flag"], a=a, flag=flag, y=a + 1.5 * flag + e))


def test_the_typical_error_ignores_the_scale_of_the_weights(project):
    fits = [
        project.stage(table().assign(w=weight), type="regression", y="y", x="a", weights="w") for weight in (1, 100)
    ]
    assert values(fits[1], "regression.fit_share")["residual_sd"] == pytest.approx(fits[0].summary["residual_sd"])


def test_uncorrelated_columns_are_not_paired_with_themselves(project):
    described = project.stage("a,b\n-1,-1\n1,-1\n-1,1\n1,1\n", type="describe")
    assert (values(described, "describe.weak")["a"], values(described, "describe.weak")["b"]) == ("a", "b")
