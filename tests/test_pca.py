"""A PCA's sentences follow its numbers."""

import accuracy
import numpy as np
import pandas as pd
import pytest
from helpers import keys, table, values

from mvreport.stats import simulate


def test_one_unit_dominating_an_unscaled_pca_is_among_the_conclusions(project):
    results = project.run(table().assign(a=lambda f: f["a"] * 1000), {"p": {"type": "pca", "scale": False}})
    assert any("“a” alone has over 99.9% of the variance" in line for line in results.conclusions)


def test_an_outlier_is_flagged_and_kept(project):
    frame = table(50)
    frame.loc[7, ["a", "b"]] = 160, -40
    pca = project.stage(frame, {"id": "id"}, type="pca", columns=list("abcd"), components=2)
    assert values(pca, "pca.one_row_gone")["who"] == "K00007"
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


def test_structure_that_units_hide_is_not_called_noise(project):
    a, b, e = np.random.default_rng(0).normal(size=(3, 300))
    pca = project.stage(pd.DataFrame({"a": 2 * a, "b": b, "c": b + e / 10}), type="pca", scale=False)
    assert "pca.masked" in keys(pca)
    assert "pca.noise" not in keys(pca)
