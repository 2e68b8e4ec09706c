"""Against outside values: R's, NIST's certified ones, statsmodels and scikit-learn."""

import json
import re

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from helpers import ROOT, shared, table
from numpy.testing import assert_allclose
from sklearn.decomposition import PCA

REAL = "anscombe attitude decathlon hsb2 mardia_marks sat_act satgpa student-mat usarrests".split()
NIST = "Norris Pontius NoInt1 NoInt2 Filip Longley Wampler1 Wampler2 Wampler3 Wampler4 Wampler5".split()


def close(actual, expected, rtol=1e-9):
    assert_allclose(np.array(actual, float), expected, rtol=rtol)


@pytest.mark.parametrize("index", range(6))
def test_pca_matches_r(project, index):
    case = json.loads(shared("real/expected.json").read_bytes())["pca"][index]
    pca = project.stage(
        shared(f"real/{case['file']}"), type="pca", columns=case["columns"], scale=case["scale"], components=2
    )
    assert pca.summary["n"] == case["n"]
    close(pca.variance["eigenvalue"], case["eigenvalues"])
    close(pca.scores[["PC1", "PC2"]][:3], case["first_scores"])
    for ours, theirs in {
        "eigenvectors": "eigenvectors",
        "loadings": "loadings",
        "contributions": "contribution_percent",
        "cos2": "cos2",
    }.items():
        close(pca[ours][["PC1", "PC2"]], case[theirs])
    close([pca.summary["kmo"], pca.summary["bartlett_chi2"]], [case["kmo"], case["bartlett_chi2"]])
    # R stops iterating on the criterion, which leaves about half the digits of the angle.
    rotated = [
        np.sort(np.abs(np.array(m, float)), axis=1)
        for m in (pca.varimax[["RC1", "RC2"]], case["varimax_up_to_sign_and_order"])
    ]
    assert_allclose(*rotated, atol=1e-6)


@pytest.mark.parametrize("index", range(7))
def test_regression_matches_r(project, index):
    case = json.loads(shared("real/expected.json").read_bytes())["regression"][index]
    y, right = case["formula"].split(" ~ ")
    x = None if right == "." else re.split(r" [+*] ", right)
    x = [*x, {"product": list(x)}] if "*" in right else x
    fit = project.stage(shared(f"real/{case['file']}"), type="regression", y=y, x=x)
    coefficients = fit.coefficients
    assert [re.sub(r"[\[\]]", "", term) for term in coefficients["term"]] == case["terms"]
    for key in ("estimate", "std_error", "p", "hc3_std_error"):
        close(coefficients[key], case[key])
    close(coefficients[["ci_low", "ci_high"]], case["ci"])
    close(coefficients["vif"][1:], case["vif"])
    for (
        key
    ) in "n r_squared adj_r_squared residual_sd f aic breusch_pagan durbin_watson max_cooks_distance press".split():
        close(fit.summary[key], case[key])


@pytest.mark.parametrize("name", NIST)
def test_nist_coefficients_have_the_digits_that_the_docs_state(project, name):
    case = json.loads(shared("nist/certified.json").read_bytes())[name]
    x = case.get("predictors") or [{"poly": "x", "degree": case["degree"]}]
    fit = project.stage(shared(f"nist/{name}.csv"), type="regression", y="y", x=x, intercept=case["intercept"])
    error = np.abs(fit.coefficients["estimate"] / np.array(case["coefficients"], float) - 1).max()
    digits = -np.log10(max(error, 1e-15))
    print(name, digits)
    stated = re.search(rf"\| {name} \| ([\d.]+) \|", (ROOT / "docs/methods.md").read_text(encoding="utf-8"))
    assert digits >= 10
    assert digits >= float(stated[1]) - 1  # another processor may round differently
    close(fit.summary["r_squared"], float(case["r_squared"]), 1e-8)
    assert_allclose(fit.coefficients["std_error"], np.array(case["std_errors"], float), rtol=1e-6, atol=1e-9)


@pytest.mark.parametrize("name", ["NumAcc1", "NumAcc2", "NumAcc3", "NumAcc4"])
def test_nist_univariate(project, name):
    case = json.loads(shared("nist/certified_univariate.json").read_bytes())[name]
    row = project.run(shared(f"nist/{name}.csv"), engine={"block_size": 900})["d"]["columns"].iloc[0]
    close(row["mean"], float(case["mean"]), 1e-15)
    close(row["sd"], float(case["sd"]), 1e-8)  # parsing 10000000.1 loses the rest


@pytest.mark.parametrize("name", REAL)
def test_init_and_run_work_on_real_data(project, name):
    path = shared(f"real/{name}.csv")
    assert project.cli("init", path).code == 0
    assert project.cli("run").code == 0
    columns = pd.read_csv(project.latest / "overview/columns.csv", index_col=0)
    close(columns["mean"], pd.read_csv(path, sep=None, engine="python")[columns.index].mean())
    assert not {"id", "sat_sum"} & set(columns.index)
    assert not re.search(r"\b(nan|None|inf)\b|\{\w+(:\w+|\|.*?)?\}", project.text())


@pytest.mark.parametrize("weighted", [False, True])
def test_terms_and_diagnostics_match_statsmodels(project, weighted):
    frame = table(150).assign(w=lambda f: 1 + f.index % 3 * weighted)
    x = [
        {"poly": "a", "degree": 2},
        {"log": "b"},
        {"category": "g", "reference": "north"},
        "c",
        {"product": ["c", "g"]},
    ]
    stages = {"r": {"type": "regression", "y": "y", "x": x, "weights": "w" if weighted else None}}
    ours = project.run(frame, stages, engine={"block_size": 1500})["r"]
    g = "C(g, Treatment('north'))"
    theirs = smf.wls(f"y ~ {g} + a + I(a**2) + np.log(b) + c + c:{g}", frame, weights=frame["w"]).fit()
    order = [0, 3, 4, 5, 1, 2, 6, 7, 8]
    close(ours.coefficients["estimate"], theirs.params.iloc[order], 1e-8)
    close(ours.coefficients["std_error"], theirs.bse.iloc[order], 1e-8)
    close([ours.summary[key] for key in ("r_squared", "f")], [theirs.rsquared, theirs.fvalue])
    close(ours.summary["aic"], theirs.aic + 2)  # R also counts the variance
    close(ours.terms.set_index("term")["f"]["g"], theirs.f_test(np.eye(9)[1:3]).fvalue, 1e-8)
    close(ours.terms["share"].sum(), theirs.rsquared)
    whitened = sm.OLS(theirs.model.wendog, theirs.model.wexog).fit()
    influence = whitened.get_influence()
    close(ours.coefficients["hc3_std_error"], whitened.HC3_se[order], 1e-8)
    close(ours.residuals["residual"], theirs.resid, 1e-7)
    close(ours.residuals["leverage"], influence.hat_matrix_diag, 1e-8)
    close(ours.residuals["studentized"], influence.resid_studentized_external, 1e-7)
    close(ours.residuals["cooks_distance"], influence.cooks_distance[0], 1e-7)
    close(ours.summary["jarque_bera"], sm.stats.jarque_bera(whitened.resid)[0], 1e-7)


def test_standardised_beta_is_the_slope_between_z_scores(project):
    frame = table()
    z = (frame[["y", "a", "b"]] - frame[["y", "a", "b"]].mean()) / frame[["y", "a", "b"]].std()
    beta = project.stage(frame, type="regression", y="y", x=["a", "b"]).coefficients["beta"][1:]
    close(beta, smf.ols("y ~ a + b", z).fit().params[1:])


def test_regression_on_every_component_gives_back_the_plain_slopes(project):
    stages = {
        "r": {"type": "regression", "y": "y", "x": [{"components": "p"}]},  # listed before the stage that it uses
        "one": {"type": "regression", "y": "y", "x": ["p.PC1"]},
        "p": {"type": "pca", "components": 4},
    }
    results, plain = project.run(table(), stages), smf.ols("y ~ a + b + c + d", table()).fit()
    assert results["p"].loadings["variable"].tolist() == list("abcd")  # the outcome stays out of its own predictors
    close(results["r"].effects["estimate"], plain.params[1:])
    close(results["r"].effects["std_error"], plain.bse[1:])
    close(results["one"].coefficients["estimate"][1], np.polyfit(results["p"].scores["PC1"], table()["y"], 1)[0])


@pytest.mark.parametrize("shape", [(320, 700), (700, 320)])
def test_wide_pca_matches_scikit_learn(project, shape):
    random = np.random.default_rng(1)
    values = random.normal(size=(shape[0], 3)) @ random.normal(size=(3, shape[1])) + random.normal(size=shape)
    pd.DataFrame(values).add_prefix("v").to_parquet(project.folder / "wide.parquet")
    ours = project.stage(project.folder / "wide.parquet", type="pca", scale=False)
    theirs = PCA(svd_solver="full").fit(values)
    assert ours.summary["components"] == 3
    close(ours.variance["eigenvalue"], theirs.explained_variance_[: min(shape[0] - 1, shape[1])])
    assert_allclose(np.abs(ours.scores[["PC1", "PC2", "PC3"]]), np.abs(theirs.transform(values)[:, :3]), atol=1e-8)
    assert len(project.text()) < 40_000


def test_row_quality_and_supplementary_variables(project):
    frame = table()
    pca = project.stage(frame, type="pca", components=2, supplementary=["y", "g"])
    z = ((frame[list("abcd")] - frame[list("abcd")].mean()) / frame[list("abcd")].std()).to_numpy()
    scores = PCA().fit_transform(z)
    close(pca.row_quality["cos2_PC1"], scores[:, 0] ** 2 / np.sum(z**2, axis=1))
    close(pca.row_quality["contribution_PC2"], 100 * scores[:, 1] ** 2 / np.sum(scores[:, 1] ** 2))
    close(pca.scores["t2"], np.sum(scores[:, :2] ** 2 / scores[:, :2].var(axis=0, ddof=1), axis=1))
    close(pca.scores["distance"], np.linalg.norm(scores[:, 2:], axis=1), 1e-8)
    close(pca.supplementary["PC1"], [np.corrcoef(frame["y"], pca.scores["PC1"])[0, 1]])
    close(pca["groups"]["PC1"], pca.scores["PC1"].groupby(frame["g"]).mean())


def test_imputation_reaches_the_closed_form_for_one_incomplete_column(project):
    frame = table(200)[["a", "b"]]
    frame.loc[frame["a"] > 66, "b"] = np.nan
    pca = project.stage(frame, type="pca", scale=False, impute=True)
    line = smf.ols("b ~ a", frame).fit()
    assert pca.summary["n"] == 200
    close(pca.covariance["b"][0], line.params["a"] * frame["a"].var(), 1e-5)
    close(pca.covariance["b"][1], line.params["a"] ** 2 * frame["a"].var() + line.ssr / (line.nobs - 1), 1e-4)


def test_a_stored_model_scores_new_rows(project):
    old, new = table(80), table(12, seed=5)
    new.loc[0, "a"], new.loc[1, "g"] = 500, "south"
    stages = {
        "p": {"type": "pca", "columns": list("abcd"), "components": 2},
        "r": {"type": "regression", "y": "y", "x": ["a", "g"]},
    }
    stored = project.run(old, stages).folder
    stages = {name: {"type": "apply", "model": str(stored / name)} for name in stages}
    results = project.run(new.drop(columns="y").rename(columns={"a": "A"}), stages, {"id": "id"})
    expected = smf.ols("y ~ a + g", old).fit().get_prediction(new.drop(1)).summary_frame()
    close(
        results["r"].predictions[["predicted", "pi_low", "pi_high"]], expected[["mean", "obs_ci_lower", "obs_ci_upper"]]
    )
    assert results["r"].left_out["reason"].tolist() == ["new_level"]
    mean, sd = old[list("abcd")].mean(), old[list("abcd")].std()
    scores = PCA(2).fit((old[list("abcd")] - mean) / sd).transform((new[list("abcd")] - mean) / sd)
    close(np.abs(results["p"].scores[["PC1", "PC2"]]), np.abs(scores))
    beyond = (new[list("abcd")] > old[list("abcd")].max()) | (new[list("abcd")] < old[list("abcd")].min())
    assert results["p"].scores["outside"].tolist() == beyond.any(axis=1).tolist()
    assert results["r"].predictions["outside"][0]
