"""The five applicants, against the textbook's figures."""

import shutil

import pandas as pd
import pytest
from helpers import EXAM, ROOT, SUBJECTS, keys, values
from numpy.testing import assert_allclose

import mvreport


@pytest.fixture
def results(project):
    shutil.copy(ROOT / "pipeline.yaml", project.folder)
    project.write("inputs/exam.csv", EXAM)
    return mvreport.run()


def test_init_writes_the_shipped_pipeline(project):
    assert project.cli("init").code == 0
    for name in ("pipeline.yaml", "inputs/exam.csv"):
        assert (project.folder / name).read_bytes() == (ROOT / name).read_bytes()
    assert project.cli("init").code == 2


def test_pca_figures(results):
    pca = results["abilities"]
    assert_allclose(pca.variance["eigenvalue"][:2], [1964.2585, 1261.6320], atol=5e-5)
    assert_allclose(pca.variance["cumulative"], [0.5794, 0.9516, 0.9854, 1], atol=5e-5)
    assert_allclose(pca.eigenvectors["PC1"], [0.54, 0.15, 0.53, 0.59, 0.24], atol=5e-3)
    assert_allclose(pca.eigenvectors["PC2"], [0.09, 0.66, -0.33, -0.21, 0.64], atol=5e-3)
    assert_allclose(pca.scores["PC1"], [-11.49, 34.72, 13.41, 34.92, -71.56], atol=5e-3)
    assert_allclose(pca.scores["PC2"], [50.11, 22.36, -37.44, -20.71, -14.32], atol=5e-3)
    assert pca.scores["No."].tolist() == ["1", "2", "3", "4", "5"]


def test_report_shows_figures_names_and_working(project, results):
    text = project.text()
    for expected in (
        "1,964.2585",
        "57.94%",
        "95.16%",
        "−71.56",
        "PC1「コミュニケーション」",
        "PC2「専門知識」",
        "0.54×教養 + 0.15×専門",
    ):
        assert expected in text
    assert "690 ÷ 730 = 0.94521" in text
    assert text.index("結論") < text.index("基本統計量")
    assert "pca.few_rows" in keys(results["abilities"], "warning")
    assert "Conclusions" in project.text("report.en.html")
    assert results.report.stat().st_size < 500_000


def test_without_themes_components_are_named_from_their_variables(project):
    results = project.run(EXAM, {"p": {"type": "pca", "scale": False}}, {"id": "No."}, language="ja")
    assert results["p"].summary["components"] == 2
    assert "PC1「教養・面接」" in results.conclusions[0]
    assert "PC2「専門・論文」" in results.conclusions[0]


def test_screening_calls(results):
    hiring = results["hiring"]
    status = hiring.ranking.set_index(["role", "No."])["status"]
    assert status["開発"].to_dict() == {"1": "clear", "2": "out", "3": "out", "4": "elsewhere", "5": "out"}
    assert status["営業"].to_dict() == {
        "1": "elsewhere",
        "2": "borderline",
        "3": "borderline",
        "4": "borderline",
        "5": "out",
    }
    assert values(hiring, "screening.clear_one")["probability"] == pytest.approx(0.916, abs=5e-4)
    assert values(hiring, "screening.level")["probability"] == pytest.approx(0.504, abs=5e-4)
    chances = hiring.ranking.set_index(["role", "No."])["p_above_cut"]
    assert chances["営業", "3"] == pytest.approx(1 - 0.873, abs=5e-4)
    assert "追加の試験" in results.conclusions[0]


def test_no_5_is_not_ranked_above_no_4_who_beats_them_everywhere(results):
    ranking = results["hiring"].ranking.query("role == '開発'").set_index("No.")
    assert ranking["score"]["5"] > ranking["score"]["4"]
    assert ranking["rank"]["5"] > ranking["rank"]["4"]


def test_files_follow_the_contract(project, results):
    first_columns = {
        "overview/columns.csv": "variable n missing mean sd min max",
        "overview/correlation.csv": f"variable {' '.join(SUBJECTS)}",
        "overview/covariance.csv": "variable",
        "abilities/variance.csv": "component eigenvalue ratio cumulative",
        "abilities/loadings.csv": "variable PC1 PC2",
        "abilities/covariance.csv": "variable",
        "abilities/scores.csv": "No. PC1 PC2",
        "interview/coefficients.csv": "term estimate std_error t p ci_low ci_high beta vif",
        "interview/residuals.csv": "No. fitted residual leverage",
        "hiring/ranking.csv": "No. role score rank status",
    }
    for name, columns in first_columns.items():
        assert (project.latest / name).read_bytes().startswith(b"\xef\xbb\xbf")
        assert " ".join(pd.read_csv(project.latest / name).columns).startswith(columns)
    assert {"n", "r_squared", "adj_r_squared", "residual_sd", "findings"} <= project.json(
        "interview/summary.json"
    ).keys()
    assert {"scree.svg", "variables.svg", "scores.svg", "biplot.svg"} <= {
        p.name for p in (project.latest / "abilities/charts").iterdir()
    }


def test_python_api_takes_a_mapping_and_a_frame(project):
    frame = pd.read_csv(ROOT / "inputs" / "exam.csv")
    pipeline = {
        "datasets": {"exam": {"id": "No."}},
        "stages": {"p": {"type": "pca", "scale": False, "components": 0.9}},
    }
    results = mvreport.run(pipeline, data={"exam": frame})
    assert results["p"]["variance"]["eigenvalue"][0] == pytest.approx(1964.2585, abs=5e-5)
    assert results["p"].summary["components"] == 2
    assert "srcdoc" in results._repr_html_()
    assert mvreport.load()["p"].scores.equals(results["p"].scores)
