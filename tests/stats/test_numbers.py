"""Small inputs that other tools get wrong, and what must not change a result."""

import io
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import ANALYSES, BASE, Project, keys, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

from mvreport.prepare.blocks import packing
from mvreport.stats.moments import Moments


def base():
    return pd.read_csv(io.StringIO(BASE))


def test_offset_in_pca(project):
    frame = pd.DataFrame({"a": 10**9 + np.arange(1, 21), "b": 10**9 + 2 * np.arange(1, 21)})
    pca = project.stage(frame, type="pca", columns=["a", "b"], scale=False)
    assert_allclose(pca.variance["eigenvalue"], [175], rtol=1e-12)
    assert_allclose(pca.eigenvectors["PC1"], [0.4472136, 0.8944272], atol=1e-7)


@pytest.mark.parametrize(("offset", "unit"), [(0, 1), (4e9, 1), (0, 1e-16), (0, 1e30)])
def test_offset_and_unit_in_regression(project, offset, unit):
    fit = project.stage(base().assign(a=lambda f: f["a"] * unit + offset), type="regression", y="y", x="a")
    slope = fit.coefficients.iloc[1]
    assert_allclose(
        [slope["estimate"] * unit, slope["std_error"] * unit, slope["p"]], [0.6, 0.2828427, 0.1240271], atol=1e-7
    )
    assert fit.summary["r_squared"] == pytest.approx(0.6)


@pytest.mark.parametrize(("c", "total"), [([0.1, 0.1, 0.1], 2), ([1e-20, 2e-20, 4e-20], 3), ([0.3, 0.1 + 0.2, 0.3], 2)])
def test_constant_column_in_pca(project, c, total):
    pca = project.stage(pd.DataFrame({"a": [1, 2, 3], "b": [2, 1, 4], "c": c}), type="pca")
    assert pca.variance["eigenvalue"].sum() == pytest.approx(total)
    assert ("pca.constant" in keys(pca)) == (total == 2)


@pytest.mark.parametrize("offset", [0, 1e9 + 0.1])
def test_a_total_among_the_predictors(project, offset):
    frame = base().assign(a=lambda f: f["a"] + offset, total=lambda f: f["a"] + f["b"] * 1.1)
    fit = project.stage(frame, type="regression", y="y", x=["a", "b", "total"])
    assert values(fit, "regression.dependent")["terms"] == ["total"]
    assert_allclose(fit.coefficients["estimate"][1:], [0.5555556, 0.0555556], atol=1e-6)


def test_constant_predictor(project):
    fit = project.stage(base().assign(grade=3, g="x"), type="regression", y="y", x=["a", "grade", "g"])
    assert sorted(values(fit, "regression.constant")["terms"]) == ["g", "grade"]
    assert_allclose(fit.coefficients["estimate"], [2.2, 0.6])


def test_vif_ignores_an_offset(project):
    fit = project.stage(base() + np.array([0, 50, 50]), type="regression", y="y")
    assert_allclose(fit.coefficients["vif"][1:], 2.7777778, atol=1e-7)


@pytest.mark.parametrize("step", [1, -1])
def test_tied_sign(project, step):
    pca = project.stage(base()[::step], type="pca", columns=["a", "b"], components=2)
    assert_allclose(pca.variance["eigenvalue"], [1.8, 0.2])
    assert_allclose(pca.loadings["PC1"], 0.9486833, atol=1e-7)
    assert np.sign(pca.eigenvectors["PC2"]).tolist() == [1, -1]


def test_equal_eigenvalues_give_one_answer_in_any_row_order(project):
    frame = pd.DataFrame([[a, b, c] for a in (1, -1) for b in (1, -1) for c in (1, -1)], columns=list("abc"))
    for seed in range(3):
        pca = project.stage(frame.sample(frac=1, random_state=seed), type="pca", components=3)
        assert_allclose(pca.eigenvectors[["PC1", "PC2", "PC3"]], np.eye(3), atol=1e-9)


def test_fewer_rows_than_columns(project):
    data = "a,b,c,d\n1,2,3,4\n2,1,5,3\n4,4,4,9\n"
    assert_allclose(
        project.stage(data, type="pca", scale=False).variance["eigenvalue"], [14.448514, 1.551486], atol=1e-6
    )
    assert "needs at least 5 complete rows, and there are 3" in project.refusal(
        data, {"r": {"type": "regression", "y": "d", "x": list("abc")}}
    )


def test_a_fit_that_rounding_would_spoil_is_refused(project):
    random = np.random.default_rng(1)
    frame = pd.DataFrame({"x": random.uniform(100, 130, 100), "y": random.normal(size=100)})
    stages = {"r": {"type": "regression", "y": "y", "x": [{"poly": "x", "degree": 20}]}}
    assert "too nearly dependent" in project.refusal(frame, stages)


def test_equal_residuals_without_an_intercept(project):
    fit = project.stage("x,y\n-1,4\n1,6\n-2,3\n2,7\n", type="regression", y="y", intercept=False)
    assert_allclose(fit.residuals["residual"], 5)


def test_an_exact_fit_is_called_exact(project):
    fit = project.stage(table().assign(y=lambda f: 2 * f["a"] + 1), type="regression", y="y", x=["a", "b"])
    assert keys(fit) == ["regression.fit_exact"]
    assert values(fit, "regression.fit_exact")["x"] == ["a"]


def test_each_stage_leaves_out_its_own_incomplete_rows(project):
    frame = table(30)
    frame.loc[3, "c"], frame.loc[7, "y"], frame.loc[9, "b"] = np.nan, np.nan, -1
    stages = {
        "p": {"type": "pca", "columns": list("abc")},
        "r": {"type": "regression", "y": "y", "x": ["a", {"log": "b"}]},
    }
    results = project.run(frame, stages, {"id": "id"})
    assert results["p"].left_out.to_numpy().tolist() == [["K00003", "missing", "c", 5]]
    assert results["r"].left_out.to_numpy().tolist() == [
        ["K00007", "missing", "y", 9],
        ["K00009", "not_positive", "b", 11],
    ]
    assert (results["p"].summary["n"], results["r"].summary["n"]) == (29, 28)
    assert "K00009 b Zero or negative" in project.text()


def outcome(frame, **options):
    with tempfile.TemporaryDirectory() as folder:
        results = Project(Path(folder)).run(frame, ANALYSES, {"id": "id", "ordered": False}, **options)
        tables = {f"{name}.{key}": stage[key] for name, stage in results.items() for key in stage}
        return tables, {name: keys(stage) for name, stage in results.items()}, results.conclusions


def assert_same_tables(first, second):
    assert first.keys() == second.keys()
    for name, frame in first.items():
        a, b = (
            f.drop(columns="line", errors="ignore").sort_values(f.columns[0], ignore_index=True)
            for f in (frame, second[name])
        )
        pd.testing.assert_frame_equal(a, b, rtol=1e-8, atol=1e-10, obj=name)


@given(
    seed=st.integers(0, 10**6), rows=st.integers(12, 90), block_size=st.integers(40, 3000), workers=st.integers(1, 3)
)
def test_row_order_block_size_and_workers_change_nothing(seed, rows, block_size, workers):
    frame = table(rows, seed)
    frame.loc[seed % rows, "b"] = np.nan
    expected = outcome(frame)
    found = outcome(frame.sample(frac=1, random_state=seed), engine={"block_size": block_size, "workers": workers})
    assert_same_tables(expected[0], found[0])
    assert expected[1:] == found[1:]


@given(seed=st.integers(0, 10**6), power=st.integers(-15, 15), offset=st.sampled_from([0, -70, 1e5]))
def test_units_change_no_ratio_score_or_p_value(seed, power, offset):
    frame = table(40, seed)
    (expected, expected_keys, _), (found, found_keys, _) = (
        outcome(frame),
        outcome(frame.assign(a=(frame["a"] + offset) * 10.0**power)),
    )
    same = ["d.correlation", "p.variance", "p.loadings", "p.loadings_low", "p.scores", "r.residuals", "r.terms"]
    assert_same_tables({name: expected[name] for name in same}, {name: found[name] for name in same})
    assert_allclose(
        found["r.coefficients"]["estimate"][1] * 10.0**power, expected["r.coefficients"]["estimate"][1], rtol=1e-8
    )
    assert expected_keys == found_keys


@settings(max_examples=100)
@given(
    st.lists(
        st.sampled_from([np.nan, 0, 0.1, -32.768, 327.67, 1 / 3, 32767, -32768, 2**31, 1e-5, 1e99]),
        min_size=1,
        max_size=4,
    ),
    st.integers(1, 99),
)
def test_packed_blocks_come_back_exactly(last, first):
    matrix = np.array([[7.5] * first + last, [np.nan] * (first + len(last))])
    slabs = [matrix[:1], matrix, matrix[1:]]
    with tempfile.TemporaryDirectory() as folder:
        with open(f"{folder}/numbers", "wb") as file:
            for slab in slabs:
                packing.write_slab(file, slab, np.fmax.reduce(np.abs(slab), 1, initial=0), bool(np.isnan(slab).any()))
        packing.read_numbers(file.name, 1, read := np.empty((4, matrix.shape[1] - 1)))
    np.testing.assert_array_equal(read, np.vstack(slabs)[:, 1:])


def test_dependence_is_found_among_many_rows_too(project):
    frame = table(5000).assign(total=lambda f: f["a"] + f["b"], near=lambda f: f["a"] + 1e-7 * f["c"])
    fit = project.stage(frame, type="regression", y="y", x=["a", "b", "total", "near"])
    assert values(fit, "regression.dependent")["terms"] == ["total"]
    plain = project.stage(table(5000), type="regression", y="y", x=list("abc"))
    assert fit.coefficients["p"][3] == pytest.approx(plain.coefficients["p"][3], rel=1e-5)


@given(seed=st.integers(0, 10**6), rows=st.integers(2, 3000), cut=st.floats(0, 1), offset=st.sampled_from([0, 1e12]))
def test_merged_moments_equal_those_of_the_whole(seed, rows, cut, offset):
    data = np.random.default_rng(seed).integers(-99, 99, (4, rows)).astype(float)
    merged = Moments.of(data[:, : int(cut * rows)] + offset) + Moments.of(data[:, int(cut * rows) :] + offset)
    assert_allclose(merged.covariance, np.cov(data), rtol=1e-10, atol=1e-9)
    assert_allclose(merged.mean, data.mean(axis=1) + offset, rtol=1e-14, atol=1e-12)


@given(seed=st.integers(0, 10**6), common=st.sampled_from([0, 1.7e12, 2.0**52]), is_weighted=st.booleans())
def test_tall_moments_keep_their_digits_beside_a_large_common_part(seed, common, is_weighted):
    random = np.random.default_rng(seed)
    small = random.integers(0, [[2], [9], [1000]], (3, 900)).astype(float)
    weights = random.lognormal(0, 2, 900) if is_weighted else np.ones(900)
    halves = [
        Moments.of(small[:, rows] + common, weights[rows] if is_weighted else None)
        for rows in (slice(400), slice(400, None))
    ]
    found = halves[0] + halves[1]
    expected = np.cov(small, aweights=weights, ddof=0) * 900 / 899
    np.testing.assert_allclose(
        found.covariance / np.outer(found.sd, found.sd), expected / np.outer(found.sd, found.sd), atol=1e-12
    )
    np.testing.assert_allclose(found.origin - common + found.offset, np.average(small, 1, weights), rtol=1e-12)
    assert not Moments.of(np.full((1, 900), common + 0.1), weights).sd.any()
