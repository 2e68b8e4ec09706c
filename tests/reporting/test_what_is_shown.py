"""Every cell and point of a report against the stored result that it stands for."""

import numpy as np
import openpyxl
import pytest
from helpers import Project, table
from pages import Page, shows

STAGES = {
    "d": {"type": "describe", "columns": list("abcdy")},
    "p": {"type": "pca", "columns": list("abcd"), "components": 2},
    "r": {"type": "regression", "y": "y", "x": ["a", "b"]},
    "simple": {"type": "regression", "y": "y", "x": ["a"]},
    "s": {
        "type": "screening",
        "roles": {"sales": {"seats": 4, "reserves": 2, "weights": {"a": 2, "b": 1, "c": 1}}},
        "fairness": "g",
        "reliability": 0.85,
    },
}
FRAME = table(40).assign(d=lambda f: 130 - f["d"])


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    return Project(tmp_path_factory.mktemp("shown")).run(FRAME, STAGES, {"id": "id"}, report={"formats": "xlsx"})


def section(results, stage):
    return Page(results.report, f"stage-{stage}")


COEFFICIENTS = {
    "Coefficient": "estimate",
    "Std. error": "std_error",
    "t": "t",
    "p": "p",
    "Lower 95%": "ci_low",
    "Upper 95%": "ci_high",
    "Standardised β": "beta",
    "VIF": "vif",
}
COMPONENTS = {"PC1": "PC1", "PC2": "PC2"}
TABLES = [
    (
        "d",
        "Summary of each column",
        "columns",
        {"Count": "n", "Mean": "mean", "SD": "sd", "Minimum": "min", "Maximum": "max"},
    ),
    ("d", "Correlation matrix", "correlation", {name: name for name in "abcdy"}),
    ("d", "Covariance matrix", "covariance", {name: name for name in "abcdy"}),
    (
        "p",
        "Eigenvalues and contribution ratios",
        "variance",
        {"Eigenvalue": "eigenvalue", "Contribution ratio": "ratio", "Cumulative ratio": "cumulative"},
    ),
    ("p", "Loadings", "loadings", COMPONENTS),
    ("p", "Eigenvectors", "eigenvectors", COMPONENTS),
    ("p", "Contributions (%)", "contributions", COMPONENTS),
    ("p", "Quality (cos²)", "cos2", COMPONENTS),
    ("p", "Component scores", "scores", COMPONENTS),
    ("r", "Coefficients", "coefficients", COEFFICIENTS),
    ("r", "Tests and shares by term", "terms", {"F": "f", "p": "p", "Share of R²": "share"}),
    (
        "s",
        "From applied to shortlisted",
        "roles",
        {"Seats": "seats", "Applied": "applied", "Out": "out", "Borderline": "borderline", "Clear": "clear"},
    ),
]


@pytest.mark.parametrize(("stage", "caption", "stored", "columns"), TABLES, ids=[row[2] for row in TABLES])
def test_cells_stand_under_their_headings(results, stage, caption, stored, columns):
    shown, frame = section(results, stage).table(caption), results[stage][stored]
    assert [row[0].strip("()") for row in shown.rows] == frame.iloc[:, 0].str.strip("()").tolist()
    for head, name in columns.items():
        assert shown.mismatches(head, frame[name]) == []


def test_the_workbook_has_the_same_headings_over_the_same_numbers(results):
    heads, *rows = openpyxl.load_workbook(results.folder / "report.xlsx")["r Coefficients"].values
    for head, name in COEFFICIENTS.items():
        cells = np.array([row[heads.index(head)] for row in rows], float)
        np.testing.assert_allclose(cells, results["r"].coefficients[name].astype(float), rtol=1e-14)


def test_a_shortlist_row_is_that_applicants(results):
    shown = section(results, "s").table("sales: ranking")
    ranking = results["s"].ranking.set_index("id").loc[shown.column("Applicant")]
    assert len(ranking) >= 6
    for head, name in {"Rank": "rank", "T-score": "hensachi", "Chance of being above the cut": "p_above_cut"}.items():
        assert shown.mismatches(head, ranking[name]) == []


def assert_points(chart, names, x, y):
    found = np.array([chart.points[name] for name in names])
    for read, expected in zip(found.T, (x, y), strict=True):
        np.testing.assert_allclose(read, expected, atol=0.003 * np.ptp(expected))


@pytest.mark.parametrize("title", ["Score plot", "Biplot"])
def test_scores_lie_where_their_axes_say(results, title):
    chart, scores = section(results, "p").chart(title), results["p"].scores
    assert [label[:3] for label in chart.labels] == ["PC1", "PC2"]
    assert_points(chart, scores["id"], scores["PC1"], scores["PC2"])


def test_arrows_end_at_the_loadings(results):
    loadings = results["p"].loadings
    assert_points(section(results, "p").chart("Variable plot"), loadings["variable"], loadings["PC1"], loadings["PC2"])


def test_scree_bars_are_as_high_as_the_ratios(results):
    chart = section(results, "p").chart("Scree plot")
    bars = sorted((c[:, 0].mean(), c[:, 1].min()) for fill, c in chart.outlines() if fill != "none" and len(c) == 4)
    np.testing.assert_allclose([chart.y(top) for _, top in bars], results["p"].variance["ratio"], atol=0.002)


def test_regression_points_lie_where_their_axes_say(results):
    rows, page = results["r"].residuals, section(results, "r")
    assert page.chart("Residuals").labels == ("Predicted", "Residual")
    assert_points(page.chart("Residuals"), rows["id"], rows["fitted"], rows["residual"])
    assert_points(page.chart("Observed against predicted"), rows["id"], rows["fitted"], FRAME["y"])
    line = section(results, "simple").chart("Fitted line")
    assert line.labels == ("a", "y")
    assert_points(line, FRAME["id"], FRAME["a"], FRAME["y"])


def test_coefficient_bars_span_the_standardised_intervals(results):
    chart, rows = section(results, "r").chart("Standardised coefficients"), results["r"].coefficients[1:]
    for row in rows.itertuples():
        left, top = next(spot for name, spot in chart.circles.items() if name.startswith(f"{row.term}:"))
        bar = next(c for _, c in chart.outlines() if len(c) == 2 and np.allclose(c[:, 1], top, atol=0.1))
        expected = np.array([row.estimate, row.ci_low, row.ci_high]) * row.beta / row.estimate
        np.testing.assert_allclose(chart.x([left, *bar[:, 0]]), expected, atol=0.003)


def test_the_heat_map_is_blue_for_positive_and_orange_for_negative(results):
    chart, matrix = section(results, "d").chart("Correlations"), results["d"].correlation.set_index("variable")
    names = [text for text in chart.texts if text.text in matrix.index]
    rows = {round(float(text.get("y"))): text.text for text in names if text.get("text-anchor") == "end"}
    columns = {float(text.get("x")): text.text for text in names if text.get("text-anchor") == "middle"}
    cells = [text for text in chart.texts if text not in names and float(text.get("x")) in columns]
    checked = 0
    for cell in cells:
        if near := [name for y, name in rows.items() if abs(y - float(cell.get("y"))) < 3]:
            r = matrix.loc[near[0], columns[float(cell.get("x"))]]
            red, _, blue = chart.colour_under(cell)
            assert shows(cell.text, r)
            assert abs(r) < 0.2 or (blue > red) == (r > 0)
            checked += 1
    assert (checked, matrix.min().min() < -0.2) == (25, True)
