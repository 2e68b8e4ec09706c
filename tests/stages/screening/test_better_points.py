"""What later performance teaches about the points. All cohorts here are simulated."""

import numpy as np
import openpyxl
import pandas as pd
import pypdf
import pytest
import screening as benchmark
import statsmodels.api as sm
import yaml
from helpers import everything_in, keys, values
from pages import Page

SUBJECTS = list("abc")
PRESENT = {"a": 3, "b": 1, "c": 1}


def cohort(truth, rows=900, hired=250):
    """Only the best by the present points were rated. Women are better at `a`, and men at `c`."""
    random = np.random.default_rng(1)
    frame = pd.DataFrame(60 + 6 * random.normal(size=(rows, 1)) + 9 * random.normal(size=(rows, 3)), columns=SUBJECTS)
    frame = frame.assign(id=[f"K{index}" for index in range(rows)], sex=np.resize(["F", "M"], rows))
    frame[SUBJECTS] = (frame[SUBJECTS] + np.where(frame[["sex"]] == "F", [3, 0, -3], [-3, 0, 3])).round(1)
    merit = frame[SUBJECTS] @ np.array(truth, float)
    rating = 3 + 0.6 * (merit - merit.mean()) / merit.std() + 0.8 * random.normal(size=rows)
    total = frame[SUBJECTS] @ pd.Series(PRESENT)
    return frame.assign(rating=rating.round(2).where(total.rank(ascending=False, method="first") <= hired))


def screen(project, frame, role=None, dataset=None, **settings):
    role = role or {"seats": 250, "points": PRESENT}
    stage = {"type": "screening", "roles": {"r": role}, "performance": "rating", "fairness": "sex"}
    return project.run(frame, {"s": stage}, {"id": "id"} | (dataset or {}), **settings)


def points(results):
    return dict(results["s"].better_points[["subject", "points"]].to_numpy())


def test_wrong_points_get_lines_to_paste_and_what_they_would_do_to_each_group(project):
    frame, role = cohort([0, 1, 2]), {"pass_mark": 330, "points": PRESENT}
    results = screen(project, frame, role)
    hiring, new = results["s"], points(results)
    assert results.conclusions[0].startswith("r: next year, consider")
    assert new["c"] > new["b"] > new["a"] >= 0 and all(value % 1 == 0 for value in new.values())
    assert "“a” adds nothing that 250 people can show" in project.text()
    assert hiring.weights["r"].tolist() == [3, 1, 1]

    rated = frame.dropna()
    standard = (rated[SUBJECTS] - frame[SUBJECTS].mean()) / frame[SUBJECTS].std()
    fitted = sm.OLS(rated["rating"], sm.add_constant(standard)).fit()
    np.testing.assert_allclose(hiring.predictors[["ci_low", "ci_high"]], fitted.conf_int()[1:])
    same_total = fitted.f_test(np.array([[0, 1, -3, 0], [0, 0, 1, -1]]) / [1, *frame[SUBJECTS].std()])
    assert hiring.validity["p"][0] == pytest.approx(same_total.pvalue, rel=1e-6)

    foreseen, passed = hiring.better_rates.set_index("group"), hiring.summary["proposed"]
    assert foreseen["new_rate"]["F"] < foreseen["rate"]["F"]
    assert "screening.points_rate_flagged" in keys(hiring, "warning")
    [code] = [own.text for own in Page(project.latest / "report.html").root.iter() if "pass_mark:" in (own.text or "")]
    again = screen(project, frame, role | yaml.safe_load(code))["s"]
    assert again.fairness["rate"].tolist() == foreseen["new_rate"].tolist()
    assert again.summary["proposed"] == pytest.approx(passed, abs=3)


def test_right_points_are_kept(project):
    results = screen(project, cohort([3, 1, 1]))
    assert "the present points are as good as the data can show" in results.conclusions[0]
    assert points(results) == PRESENT
    assert "in place of its" not in project.text()


@pytest.mark.parametrize("words", [("stayed", "left"), (0, 1)])
def test_the_outcome_may_be_staying_or_leaving(project, words):
    frame = cohort([0, 0, 1], 2000, 600)
    frame["rating"] = pd.Series(np.where(frame["rating"] > 3, *words), dtype=object).where(frame["rating"].notna())
    column = {"values": {"stayed": 1, "left": 0}} if "left" in words else {"better": "lower"}
    new = points(screen(project, frame, dataset={"columns": {"rating": column}}))
    assert new["c"] > new["a"] + new["b"]


def test_a_time_costs_points_and_neither_the_rows_order_nor_pseudonyms_matter(project):
    frame = cohort([0, 1, 2]).assign(c=lambda own: 200 - own["c"])
    role, dataset = {"seats": 250, "weights": PRESENT}, {"columns": {"c": {"better": "lower"}}}
    first = screen(project, frame, role, dataset)
    held_out = values(first["s"], "screening.points_better")["held_out_r"]
    assert points(first)["c"] < 0 < points(first)["b"]
    second = screen(project, frame[::-1], role, dataset, anonymize=True)
    assert values(second["s"], "screening.points_better")["held_out_r"] == pytest.approx(held_out)


@pytest.mark.parametrize("is_binary", [False, True])
def test_in_simulations_right_points_are_seldom_changed_and_wrong_ones_mostly(is_binary):
    right = benchmark.learn([3, 2, 1], [3, 2, 1], 100, is_binary, 150)
    wrong = benchmark.learn([3, 1, 1], [0, 1, 3], 150, is_binary, 40)
    assert right.changed <= 0.05
    assert wrong.changed > 0.5
    assert wrong.told_r == pytest.approx(wrong.true_r, abs=0.06)


@pytest.mark.parametrize(
    ("options", "sheet", "shown"),
    [
        ({"performance": "rating"}, "s Points for next year", ["Points for next year", "New rate"]),
        ({}, "s What if", ["2 more seats"]),
    ],
)
def test_every_format_shows_the_answers(project, options, sheet, shown):
    stage = {"type": "screening", "roles": {"r": {"seats": 200, "points": PRESENT}}, "fairness": "sex", **options}
    formats = {"formats": ["html", "xlsx", "docx", "pptx", "pdf"]}
    folder = project.run(cohort([0, 1, 2], 500, 200), {"s": stage}, {"id": "id"}, report=formats).folder
    assert sheet in openpyxl.load_workbook(folder / "report.xlsx").sheetnames
    texts = [" ".join(page.extract_text() for page in pypdf.PdfReader(folder / "report.pdf").pages), project.text()]
    for kind in ("docx", "pptx"):
        project.write(f"{kind}/report.zip", (folder / f"report.{kind}").read_bytes())
        texts.append(everything_in(project.folder / kind))
    for text in texts:
        assert all(words in " ".join(text.split()) for words in shown)
