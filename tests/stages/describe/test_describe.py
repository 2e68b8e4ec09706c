"""Quartiles, categories, groups, scales and rank correlations, against pandas, SciPy and statsmodels."""

import re
import shutil
import tempfile
from pathlib import Path

import docx
import numpy as np
import pandas as pd
import pptx
import pytest
from helpers import Project, everything_in, keys, table, values
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page
from scipy import stats
from statsmodels.stats.oneway import anova_oneway

from mvreport.stages.describe import quartiles


@given(
    seed=st.integers(0, 10**6),
    rows=st.integers(1, 400),
    gathered=st.sampled_from([1, 1 << 22]),
    block=st.sampled_from([900, 10**7]),
)
def test_quartiles_are_exact_however_the_values_lie(seed, rows, gathered, block):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame({
        "plain": random.normal(size=rows),
        "scale": random.integers(1, 6, rows),
        "wild": np.append(random.normal(size=rows - 1), 1e60),
        "stamp": 1.7e12 + random.integers(0, 900, rows) / 4,
        "skewed": random.lognormal(0, 9, rows),
        "same": 7.5,
        "typed": np.round(random.normal(0, 3, rows), 1),
        "later finer": np.round(random.normal(size=rows), 1) + (np.arange(rows) > 70) / 1000,
        "thirds": random.integers(9, size=rows) / np.where(np.arange(rows) > 70, 3, 1),
    })  # fmt: skip
    frame = frame.mask(random.random(frame.shape) < 0.1).assign(key="x")
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        patch.setattr(quartiles, "_MOST_GATHERED", gathered)
        stages = {"d": {"type": "describe", "columns": list(frame)[:-1]}}
        found = Project(Path(folder)).run(frame.to_parquet(), stages, engine={"block_size": block})["d"]["columns"]
    expected = frame.drop(columns="key").quantile([0.25, 0.5, 0.75]).T
    assert_allclose(found[["q1", "median", "q3"]].astype(float), expected, rtol=1e-14, atol=1e-15)


def test_a_named_category_is_counted_and_an_unnamed_one_is_not_read(project):
    frame = table(90)
    frame.loc[:4, "g"] = None
    assert "categories" not in project.stage(frame, type="describe")
    counts = project.stage(frame, type="describe", columns=["g"])["categories"].set_index("level")
    assert counts["count"].to_dict() == frame["g"].value_counts().to_dict()
    assert counts["proportion"].to_dict() == pytest.approx(frame["g"].value_counts(normalize=True).to_dict())
    shown = Page(project.latest / "report.html").table("Counts of categories")
    assert shown.mismatches("Share", counts["proportion"]) == []


def test_two_groups_get_welchs_interval(project):
    frame = table(80).query("g != 'north'").assign(a=lambda f: f["a"] + 15 * (f["g"] == "west"))
    stage = project.run(
        frame, {"s": {"type": "describe", "columns": ["a", "b"], "by": "g"}}, engine={"block_size": 600}
    )["s"]
    test = stats.ttest_ind(*(frame["a"][frame["g"] == name] for name in ("west", "east")), equal_var=False)
    row = stage["differences"].iloc[0]
    assert_allclose(row[["ci_low", "ci_high", "p"]].astype(float), [*test.confidence_interval(), test.pvalue])
    assert_allclose(stage["group_means"][["n", "mean", "sd"]][:2], frame.groupby("g")["a"].agg(["size", "mean", "std"]))
    assert keys(stage)[:2] == ["describe.differs", "describe.differs_unclear"]
    assert f"highest in “west” and lowest in “east”: a gap of {row['difference']:.1f}" in project.text()
    points = Page(project.latest / "report.html", "stage-s").chart("a by g")
    left, _ = next(spot for name, spot in points.circles.items() if name.startswith("west"))
    assert points.x(left) == pytest.approx(stage["group_means"]["mean"][1], abs=0.05)


def test_several_groups_get_welchs_anova_and_their_mix_is_compared(project):
    frame = table(300).assign(plan=lambda f: np.where(f["b"] + 20 * (f["g"] == "east") > 65, "paid", "free"))
    stage = project.stage(frame, type="describe", columns=["a", "plan"], by="g")
    assert stage["differences"]["p"][0] == pytest.approx(anova_oneway(frame["a"], frame["g"]).pvalue)
    mix, shares = values(stage, "describe.mix"), pd.crosstab(frame["g"], frame["plan"], normalize="index")
    assert mix["p"] == pytest.approx(stats.chi2_contingency(pd.crosstab(frame["g"], frame["plan"])).pvalue)
    assert mix["high"] == pytest.approx(shares.loc[mix["highest"], mix["level"]])


def test_a_few_rows_that_happen_to_be_alike_decide_no_comparison(project):
    frame = table(300)
    frame.loc[:2, ["g", "a"]] = [["tiny", 70.0], ["tiny", 70.1], ["tiny", 70.2]]
    project.run(frame, {"d": {"type": "describe", "columns": "a", "by": "g"}})
    others = frame[frame["g"] != "tiny"]
    assert_allclose(
        pd.read_csv(project.latest / "d/differences.csv")["p"], anova_oneway(others["a"], others["g"]).pvalue
    )
    assert "tiny" in set(pd.read_csv(project.latest / "d/group_means.csv")["group"])


def test_where_a_small_group_is_at_one_end_the_surest_gap_is_told(project):
    frame = table(600).assign(a=lambda f: f["a"] + 6 * (f["g"] == "west") - 6 * (f["g"] == "east"))
    frame.loc[:5, ["g", "a"]] = [["few", mark] for mark in (10, 25, 40, 55, 70, 85)]
    stage = project.stage(frame, type="describe", columns="a", by="g")
    means, told = frame.groupby("g")["a"].mean(), values(stage, "describe.differs_pair")
    assert (stage["differences"]["lowest"][0], told["highest"], told["lowest"]) == ("few", "west", "east")
    assert f"“west” is {means['west'] - means['east']:.1f} above “east”" in project.text()


def test_a_small_group_at_the_top_of_a_scale_is_no_clear_difference(project):
    ratings = np.random.default_rng(0).choice([2, 3, 4], 600, p=[0.05, 0.15, 0.8]).astype(float)
    frame = table(600).assign(a=ratings)
    frame.loc[:11, ["g", "a"]] = [["few", 4.0]] * 11 + [["few", 3.9]]
    stage = project.stage(frame, type="describe", columns="a", by="g")
    assert stage["differences"]["p"][0] < 0.001 and anova_oneway(frame["a"], frame["g"], use_var="equal").pvalue > 0.05
    assert "describe.differs_possibly" in keys(stage)


def test_the_group_that_is_withheld_beside_a_small_one_is_none_that_the_conclusion_names(project):
    frame = table(300).assign(g=["few"] * 3 + ["top"] * 47 + ["middle"] * 100 + ["bottom"] * 150)
    frame["a"] += frame["g"].map({"few": 0, "top": 15, "middle": 0, "bottom": -15})
    results = project.run(frame, {"d": {"type": "describe", "columns": "a", "by": "g"}}, anonymize=True)
    assert set(results["d"]["group_means"]["group"]) == {"top", "bottom"}
    assert "highest in “top” and lowest in “bottom”" in results.conclusions[0]


def test_without_data_a_small_group_cannot_be_worked_out(project):
    frame = table(90)
    frame.loc[0, "g"] = "Solo"
    project.stage(frame, type="describe", by="g")
    project.cli("bundle", "--no-data", "-o", "bare.zip")
    shutil.unpack_archive("bare.zip")
    assert "Solo" not in everything_in(project.folder / "bare")
    assert pd.read_csv("bare/data/results/s/group_means.csv")["group"].nunique() == 2


def test_a_rank_correlation_that_the_linear_one_misses_and_the_reverse(project):
    x = np.random.default_rng(0).normal(size=(2, 200))
    frame = pd.DataFrame({"a": x[0], "b": np.exp(4 * x[0] + 0.5 * x[1])})
    told = values(stage := project.stage(frame, type="describe"), "describe.rank_up")
    assert told["rho"] == pytest.approx(stats.spearmanr(frame["a"], frame["b"]).statistic)
    assert not {"describe.weak", "describe.together"} & set(keys(stage))
    x[:, 0] = 40
    assert "describe.rank_low" in keys(project.stage(pd.DataFrame({"a": x[0], "b": x[1]}), type="describe"))
    assert not [key for key in keys(project.stage(table(200), type="describe")) if "rank" in key]


def test_a_five_point_item_has_its_ticks_under_the_bars(project):
    project.run(pd.DataFrame({"q": np.resize([1, 2, 2, 3, 4, 4, 4, 5], 80)}))
    chart = Page(project.latest / "report.html", "stage-d").chart("q")
    middles = [chart.x(corners[:, 0].mean()) for fill, corners in chart.outlines() if fill != "none"]
    assert_allclose(middles, [1, 2, 3, 4, 5], atol=0.02)
    assert [text.text for text in chart.texts[:6]] == [*"12345", "30"]


def test_the_heat_map_puts_related_columns_side_by_side(project):
    f, g, *noise = np.random.default_rng(0).normal(size=(6, 200))
    project.run(pd.DataFrame(dict(zip("abcd", np.array([f, g, -f, g]) + noise, strict=True))))
    chart = Page(project.latest / "report.html", "stage-d").chart("Correlations")
    assert [text.text for text in chart.texts[:4]] == list("acbd")
    assert {"−1", "0", "1"} <= {text.text for text in chart.texts}


def test_an_average_of_items_gets_alpha_and_its_reverse_keyed_item_is_named(project):
    def alpha(items):
        return items.shape[1] / (items.shape[1] - 1) * (1 - items.var().sum() / items.sum(axis=1).var())

    items = table(200)[list("abcd")]
    frame, scale = items.assign(c=120 - items["c"]), {"formula": "mean(a, b, c, d)"}
    stage = project.stage(frame, {"columns": {"scale": scale}}, type="describe")
    assert_allclose(stage["scales"]["cronbach_alpha"], [alpha(frame)])
    assert values(stage, "describe.backward")["names"] == ["c"]
    assert_allclose(values(stage, "describe.backward")["better"], alpha(items))

    stage = project.stage(frame, {"columns": {"c": {"reverse": [0, 120]}, "scale": scale}}, type="describe")
    assert_allclose(stage["scales"]["cronbach_alpha"], [alpha(items)])
    assert "describe.scale" in keys(stage) and "describe.backward" not in keys(stage)


def test_a_gap_whose_interval_leaves_out_zero_is_not_called_no_difference(project):
    frame = table(80).query("g != 'north'")
    means, error = frame.groupby("g")["a"].mean(), np.sqrt((frame.groupby("g")["a"].sem() ** 2).sum())
    frame = frame.assign(a=frame["a"] + (frame["g"] == "west") * (2.2 * error - means["west"] + means["east"]))
    stage = project.stage(frame, type="describe", by="g")
    assert stage["differences"]["ci_low"][0] > 0
    assert "a" in values(stage, "describe.differs_possibly")["columns"]
    assert "a" not in values(stage, "describe.differs_unclear")["columns"]


def test_a_mark_that_only_the_best_have_confines_no_correlation_to_them(project):
    frame = table(300).assign(late=lambda f: f["c"].where(f["a"] + f["b"] > 145))
    stage = project.stage(frame, type="describe", columns=["a", "b", "late"])
    assert values(stage, "describe.together")["r"] == pytest.approx(frame["a"].corr(frame["b"]))
    assert "“late” is mostly blank" in project.text()


def test_a_correlation_from_a_small_part_of_the_rows_says_so_among_the_conclusions(project):
    frame = table(100)
    frame.loc[:39, "d"] = np.nan
    assert "may not hold for the 40 rows (40.0%)" in project.run(frame).conclusions[-1]


def test_paper_and_slides_have_every_groups_means_and_say_what_is_withheld_or_weighted(project):
    frame = table(200).assign(w=lambda f: 1 + f.index % 3, b=lambda f: f["b"] + 20 * (f["g"] == "east"))
    frame.loc[:5, "g"] = ["south"] * 3 + ["isle"] * 3
    stages = {"d": {"type": "describe", "columns": list("yabcd"), "by": "g"}}
    project.run(frame, stages, {"weights": "w"}, anonymize=True, report={"formats": ["docx", "pptx"]})
    page = Page(project.latest / "report.html")
    means = page.table("Means by g")
    assert means.column("Group") == ["east", "north", "west"]
    expected = [np.average(own["y"], weights=own["w"]) for _, own in frame[6:].groupby("g")]
    assert means.mismatches("y", expected) == []
    assert page.chart("b by g") and page.chart("y by g")
    printed = [
        [[c.text for c in row.cells] for row in own.rows]
        for own in docx.Document(project.latest / "report.docx").tables
    ]
    assert [means.heads, *means.rows] in printed
    slide = pptx.Presentation(project.latest / "report.pptx").slides[-1]
    [grid] = [shape.table for shape in slide.shapes if shape.has_table]
    assert [[cell.text for cell in row.cells] for row in grid.rows] == [means.heads, *means.rows]
    said = " ".join(shape.text for shape in slide.shapes if shape.has_text_frame)
    assert "fewer than 5 rows are left out" in said and "by their weights" in said


def test_one_column_by_group_comes_without_filler(project):
    project.run(table(), {"d": {"type": "describe", "columns": "a", "by": "g"}}, report={"formats": ["xlsx"]})
    assert "The data have" not in project.text()
    sheets = pd.ExcelFile(project.latest / "report.xlsx", engine="openpyxl").sheet_names
    assert not re.search("Correlation|Covariance", str(sheets), re.I)
