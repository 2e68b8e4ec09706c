"""Sampling weights in `describe`, `pca` and `clusters`, against repeated rows and statsmodels."""

import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import Project, keys, shared, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page
from scipy import stats
from statsmodels.stats.weightstats import DescrStatsW

from mvreport.stages.describe import quartiles

MARKS, WEIGHTED = list("abcd"), {"weights": "w"}


def effective(weights):
    return weights.sum() ** 2 / (weights**2).sum()


def test_whole_weights_give_the_estimates_of_repeated_rows(project):
    frame = table(120).drop(columns="id").assign(w=lambda f: 1 + (f["a"] > 60) * 4 + f.index % 3)
    frame = frame.assign(plan=np.where(frame["b"] > 60, "paid", "free"), c=frame["c"].mask(frame.index % 17 == 0))
    dataset = {"columns": {"scale": {"formula": "mean(a, b, c, d)"}}}
    stages = {
        "d": {"type": "describe", "columns": [*MARKS, "y", "scale", "plan"], "by": "g"},
        "p": {"type": "pca", "columns": MARKS, "components": 2, "supplementary": ["y", "g"]},
        "u": {"type": "pca", "columns": MARKS, "components": 2, "scale": False, "impute": True},
    }
    repeated = project.run(frame.loc[frame.index.repeat(frame["w"])], stages, dataset, output="repeated")
    weighted = project.run(frame, stages, dataset | WEIGHTED, engine={"block_size": 2000})
    estimates = {
        "d": {
            "columns": ["mean", "sd", "q1", "median", "q3"], "covariance": MARKS, "scales": ["cronbach_alpha"],
            "categories": ["proportion"], "group_counts": ["proportion"], "group_means": ["mean", "sd"],
            "differences": ["difference", "explained"],
        },
        "p": {"variance": ["eigenvalue"], "loadings": ["PC1", "PC2"], "supplementary": ["PC1"], "groups": ["PC1"]},
        "u": {"variance": ["eigenvalue"], "eigenvectors": ["PC1", "PC2"]},
    }  # fmt: skip
    for stage, tables in estimates.items():
        for name, columns in tables.items():
            assert_allclose(weighted[stage][name][columns], repeated[stage][name][columns], rtol=1e-6, err_msg=name)
    ranks = [values(run["d"], "describe.together")["rho"] for run in (weighted, repeated)]
    assert ranks[0] == pytest.approx(ranks[1])
    assert weighted["d"]["categories"]["count"].sum() == 120
    assert weighted["p"]["row_quality"]["contribution_PC1"].sum() == pytest.approx(100)


@settings(max_examples=8)
@given(st.integers(0, 10**6), st.integers(2, 150), st.sampled_from([1, 1 << 22]), st.sampled_from([1, 1e-4]))
def test_weighted_quartiles_are_those_of_the_repeated_rows(seed, rows, gathered, unit):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({"x": random.lognormal(0, 3, rows), "item": random.integers(1, 6, rows)})
    repeats = random.integers(1, 9, rows) if unit == 1 else np.ones(rows, int)
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(quartiles, "_MOST_GATHERED", gathered)
        options = {"type": "describe", "columns": list(frame)}
        found = Project(Path(folder)).stage(frame.assign(w=repeats * unit).to_parquet(), WEIGHTED, **options)["columns"]
    expected = frame.loc[frame.index.repeat(repeats)].quantile([0.25, 0.5, 0.75]).T
    assert_allclose(found[["q1", "median", "q3"]], expected, rtol=1e-12)


def test_any_weights_match_statsmodels_and_intervals_rest_on_the_effective_rows(project):
    frame = table(200).query("g != 'north'")
    frame = frame.assign(w=np.random.default_rng(1).lognormal(4, 1, len(frame)))
    stage = project.stage(frame, WEIGHTED, type="describe", columns=MARKS, by="g")
    theirs = DescrStatsW(frame[MARKS].to_numpy(), frame["w"].to_numpy(), ddof=1)
    assert_allclose(stage["columns"][["mean", "sd"]].T, [theirs.mean, theirs.std])
    assert_allclose(stage["correlation"][MARKS], theirs.corrcoef)
    assert_allclose(stage["columns"]["median"], theirs.quantile(0.5).iloc[0], atol=0.1)
    assert f"as precise as about {effective(frame['w']):.0f} of equal weight" in project.text()

    groups = [DescrStatsW(g["a"], g["w"] * effective(g["w"]) / g["w"].sum(), ddof=1) for _, g in frame.groupby("g")]
    assert_allclose(stage["group_means"][["ci_low", "ci_high"]][:2], [group.tconfint_mean() for group in groups])
    welch = stats.ttest_ind_from_stats(*(x for g in groups for x in (g.mean, g.std, g.sum_weights)), equal_var=False)
    assert stage["differences"]["p"][0] == pytest.approx(welch.pvalue)


def test_uneven_weights_make_no_component_and_no_difference_out_of_noise(project):
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(1000, 4)), columns=MARKS)
    frame = frame.assign(w=random.lognormal(5, 1.5, 1000), g=random.choice(["x", "y"], 1000))
    stages = {"p": {"type": "pca"}, "d": {"type": "describe", "columns": ["a", "plan"], "by": "g"}}
    results = project.run(frame.assign(plan=random.choice(["paid", "free"], 1000)), stages, WEIGHTED)
    assert results["p"].summary["effective_n"] == pytest.approx(effective(frame["w"]))
    assert keys(results["p"])[0] == "pca.noise"
    assert not {"describe.differs", "describe.mix"} & set(keys(results["d"]))


def test_the_types_have_weighted_shares_and_means(project):
    frame = table(150).assign(w=lambda f: np.where(f["a"] > 60, 0.1, 0.5))
    stages = {"p": {"type": "pca", "columns": MARKS}, "c": {"type": "clusters", "from": "p", "count": 2}}
    results = project.run(frame, stages, WEIGHTED)
    profiles, types = results["c"].profiles, frame.groupby(results["c"].members["cluster"])
    assert profiles["n"].tolist() == types.size().tolist()
    assert_allclose(profiles["b"], [np.average(own["b"], weights=own["w"]) for _, own in types])
    shown = Page(results.report, "stage-c").table("The types")
    assert shown.mismatches("Share", types["w"].sum() / frame["w"].sum()) == []


def test_an_spss_files_own_weight_is_used(project):
    means = project.columns(shared("faults/spss-weight-ignored/d.sav"))["mean"]
    assert means["satisfaction"] == pytest.approx(3.8333, abs=1e-4)
