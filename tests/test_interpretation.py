"""The sentences follow the numbers."""

import accuracy
import numpy as np
import pandas as pd
import pytest
from helpers import keys, shared, table, values

from mvreport.stats import simulate


@pytest.mark.parametrize(("index", "verdict"), [(1, "fine"), (2, "curved"), (3, "outlier_slope"), (4, "lever")])
def test_anscombes_quartet_gets_four_verdicts(project, index, verdict):
    fit = project.stage(shared("real/anscombe.csv"), type="regression", y=f"y{index}", x=f"x{index}")
    assert keys(fit)[2:] == [f"regression.{verdict}"]
    assert fit.findings[1]["lead"] == (verdict == "fine")
    if verdict == "outlier_slope":
        rest = pd.read_csv(shared("real/anscombe.csv")).drop(2)
        assert values(fit, "regression.outlier_slope")["without"] == pytest.approx(
            np.polyfit(rest["x3"], rest["y3"], 1)[0]
        )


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
    assert (
        values(fit, "regression.slope_up")["low"] == fit.coefficients["hc3_ci_low"][1] < fit.coefficients["ci_low"][1]
    )
    assert "robust (HC3)" in project.text()


def test_with_many_rows_size_speaks_and_not_the_p_value(project):
    a, b, e = noisy(1_000_000)
    fit = regress(project, ["a", "b"], a=a, b=b, y=a + 0.01 * b + 0.02 * a**2 + e * (1 + 0.02 * a))
    assert max(fit.coefficients["p"][2], fit.summary["curvature_p"], fit.summary["breusch_pagan_p"]) < 1e-6
    assert keys(fit) == [f"regression.{key}" for key in ("fit_large", "slope_up_adjusted", "negligible", "fine")]
    assert (project.latest / "report.html").stat().st_size < 500_000
    assert not (project.latest / "s/residuals.csv").exists()
    assert fit.residuals["row"].iloc[[0, -1]].tolist() == ["1", "1000000"]


@pytest.mark.parametrize(
    ("expected", "x", "make"),
    [
        ("fit_unclear", "a", lambda a, b, e: {"y": e}),
        ("slope_down", "a", lambda a, b, e: {"y": e - a}),
        ("log_up", [{"log": "b"}], lambda a, b, e: {"b": np.exp(b), "y": b + e}),
        ("level_up", "b", lambda a, b, e: {"b": np.where(b > 0, "on", "off"), "y": (b > 0) + e}),
        ("polynomial", [{"poly": "a"}], lambda a, b, e: {"y": a**2 + e}),
        ("interaction", ["a", "b", {"product": ["a", "b"]}], lambda a, b, e: {"y": a * b + e}),
        ("polynomial", ["a", {"poly": "a"}], lambda a, b, e: {"y": 5 * a - a**2 + e}),
        ("product", [{"product": ["a", "b"]}], lambda a, b, e: {"y": a * b + e}),
        ("curved_slightly", "a", lambda a, b, e: {"y": 100 * a + a**2 + e}),
        ("overlap", ["a", "b"], lambda a, b, e: {"b": a + b / 10, "y": a + e}),
        ("serial", "a", lambda a, b, e: {"y": a + np.convolve(e, np.ones(5), "same")}),
        ("lone_row", ["a", "b"], lambda a, b, e: {"b": ["rare", *["usual"] * 199], "y": a + e}),
        ("outliers", "a", lambda a, b, e: {"y": a + e + 12 * (np.arange(200) % 70 == 0)}),
    ],
)
def test_regression_findings(project, expected, x, make):
    a, b, e = noisy(200)
    assert f"regression.{expected}" in keys(regress(project, x, **{"a": a, "b": b} | make(a, b, e)))


def test_one_unit_dominating_an_unscaled_pca_is_among_the_conclusions(project):
    results = project.run(table().assign(a=lambda f: f["a"] * 1000), {"p": {"type": "pca", "scale": False}})
    assert any("“a” alone has over 99.9% of the variance" in line for line in results.conclusions)


def test_an_outlier_is_flagged_and_kept(project):
    frame = table(50)
    frame.loc[7, ["a", "b"]] = 160, -40
    pca = project.stage(frame, {"id": "id"}, type="pca", columns=list("abcd"), components=2)
    assert values(pca, "pca.one_row")["who"] == "K00007"
    assert pca.scores.query("outlier")["id"].tolist() == ["K00007"]
    assert pca.summary["n"] == 50


def test_a_theme_that_does_not_fit_names_nothing(project):
    results = project.run(table(200), {"p": {"type": "pca", "columns": list("abcd"), "themes": {"half": ["a", "b"]}}})
    assert "“overall level”" in results.conclusions[0]


def test_an_overall_level_of_exam_subjects_is_an_ability(project):
    frame = table(200).rename(columns={"a": "国語", "b": "数学", "c": "英語", "d": "理科"}).drop(columns="y")
    assert "「総合力」" in project.run(frame, {"p": {"type": "pca"}}, language="ja").conclusions[0]


def test_groups_are_compared_on_the_components(project):
    frame = table(150)
    frame.loc[frame["g"] == "west", list("abcd")] += 15
    pca = project.stage(frame, type="pca", groups="g")
    assert values(pca, "pca.groups_differ")["high"] == "west"
    assert (project.latest / "s/charts/groups-1.svg").exists()


def test_planted_structure_is_told():
    tally = accuracy.interpretation(repeats=1, seed=11)
    assert sum(tally[structure]["told"] for structure in accuracy.STRUCTURES[:-1]) >= 90
    assert tally["noise"]["count"] >= 17


def test_sound_regressions_rarely_draw_a_warning():
    tally = accuracy.regression(repeats=2, seed=11)
    assert tally["warned"] <= 0.1 * tally["cases"]


@pytest.mark.parametrize("scaled", [True, False])
@pytest.mark.parametrize(("n", "p"), [(40, 6), (200, 150)])  # the second takes the Tracy–Widom limit
def test_the_noise_level_is_what_real_noise_gives(n, p, scaled):
    random, sd = np.random.default_rng(2), np.linspace(1, 2, p)
    noise = random.normal(size=(200 if p > 100 else 4000, n, p))
    noise = (
        (noise - noise.mean(axis=1, keepdims=True)) / noise.std(axis=1, ddof=1, keepdims=True) * (1 if scaled else sd)
    )
    largest = np.linalg.svd(noise, compute_uv=False)[:, 0] ** 2 / (n - 1)
    assert simulate.noise_eigenvalues(n, sd**2, scaled)[0] == pytest.approx(np.quantile(largest, 0.975), rel=0.04)


def test_intervals_match_the_spread_of_real_samples():
    random, truth = np.random.default_rng(3), np.full((4, 4), 0.5) + 0.5 * np.eye(4)
    samples = random.multivariate_normal(np.zeros(4), truth, (1000, 80))
    ratios = [np.linalg.eigvalsh(np.corrcoef(sample.T))[-1] / 4 for sample in samples]
    found = simulate.intervals(truth, None, 80, np.full((4, 1), 0.5))
    np.testing.assert_allclose(found.ratios[:, 0], np.quantile(ratios, (0.025, 0.975)), atol=0.015)


def test_a_rare_flag_with_a_large_effect_is_not_negligible(project):
    a, _, e = noisy(20_000)
    flag = (np.arange(20_000) < 20).astype(float)
    assert "regression.negligible" not in keys(regress(project, ["a", "flag"], a=a, flag=flag, y=a + 1.5 * flag + e))


def test_the_typical_error_ignores_the_scale_of_the_weights(project):
    fits = [
        project.stage(table().assign(w=weight), type="regression", y="y", x="a", weights="w") for weight in (1, 100)
    ]
    assert fits[1].findings[0]["values"]["residual_sd"] == pytest.approx(fits[0].summary["residual_sd"])


def test_structure_that_units_hide_is_not_called_noise(project):
    a, b, e = noisy(300)
    pca = project.stage(pd.DataFrame({"a": 2 * a, "b": b, "c": b + e / 10}), type="pca", scale=False)
    assert "pca.masked" in keys(pca)
    assert "pca.noise" not in keys(pca)


def test_uncorrelated_columns_are_not_paired_with_themselves(project):
    described = project.stage("a,b\n-1,-1\n1,-1\n-1,1\n1,1\n", type="describe")
    assert (values(described, "describe.weak")["a"], values(described, "describe.weak")["b"]) == ("a", "b")
