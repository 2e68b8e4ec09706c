"""Types of row. All tables here are synthetic."""

import json
import re
import shutil
import tempfile
from pathlib import Path

import accuracy
import numpy as np
import pandas as pd
import pytest
from helpers import EXAM, Project, everything_in, keys, odd_table, table, values
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page, text_of
from sklearn.metrics import adjusted_rand_score

import mvreport
from mvreport.stages.clusters import sample
from mvreport.stats import kmeans

COLUMNS = ["maths", "physics", "interview", "teamwork"]
CENTRES = np.array([[80, 80, 50, 50], [50, 50, 80, 80], [40, 40, 40, 40]])


def stages(pca=None, **options):
    return {"p": {"type": "pca", "columns": COLUMNS, **(pca or {})}, "c": {"type": "clusters", "from": "p", **options}}


def applicants(n=300, seed=0):
    random = np.random.default_rng(seed)
    truth = random.choice(3, n, p=[0.5, 0.3, 0.2])
    frame = pd.DataFrame(np.round(CENTRES[truth] + 5 * random.normal(size=(n, 4))), columns=COLUMNS)
    return frame.assign(id=[f"K{row:05}" for row in range(n)], truth=truth)


def test_planted_types_are_found_named_and_profiled(project):
    frame = applicants()
    results = project.run(frame, stages(), {"id": "id"}, language=["en", "ja"])
    types = results["c"]
    assert (types.summary["count"], types.summary["natural"]) == (3, True)
    assert adjusted_rand_score(frame["truth"], types.members["cluster"]) == 1
    assert types.members["id"].tolist() == frame["id"].tolist()
    by_type = frame[COLUMNS].groupby(types.members["cluster"])
    assert_allclose(types.profiles[COLUMNS], by_type.mean())
    assert types.profiles["n"].tolist() == by_type.size().tolist()
    assert "The 300 rows fall into 3 natural groups." in results.conclusions
    assert "“high in people skills”" in project.text()
    assert "「理系が高め」" in project.text("report.ja.html")
    assert "“low overall”" in project.text()

    scores = results["p"].scores[["PC1", "PC2"]]
    apart = scores - scores.groupby(types.members["cluster"]).transform("mean")
    assert_allclose(types.members["from_centre"], np.linalg.norm(apart, axis=1), atol=1e-7)
    assert types.summary["explained"] == pytest.approx(1 - apart.var().sum() / scores.var().sum())
    nearest = types.members.query("cluster == 1").nsmallest(1, "from_centre")["id"].item()
    assert values(types, "clusters.typical")["who"][0] == nearest

    page = Page(results.report, "stage-c")
    assert page.table("Means by type").mismatches("Type 2", by_type.mean().loc[2]) == []
    assert page.table("The types").mismatches("Share", by_type.size() / 300) == []


@pytest.mark.parametrize("n", [12, 300, 3000])
def test_every_labelled_point_is_in_a_table(project, n):
    frame = applicants(n)
    results = project.run(frame, stages({"components": 2, "rotate": "varimax"}), {"id": "id"})
    page, scores = Page(results.report, "stage-c"), results["p"].scores.set_index("id")
    chart = page.chart("Types on the components")
    labelled = {text_of(text) for text in chart.texts} & set(frame["id"])
    assert len(labelled) >= 2
    if n == 3000:
        assert labelled <= set(", ".join(page.table("The types").column("Most typical")).split(", "))
    else:
        listed = page.table("Each row's type")
        assert labelled <= set(listed.column("Row"))
        for axis in ("PC1", "PC2"):
            assert listed.mismatches(axis, scores.loc[listed.column("Row"), axis]) == []
    assert_allclose([chart.points[who] for who in labelled], scores.loc[list(labelled), ["PC1", "PC2"]], atol=0.03)


def test_the_five_applicants_are_segments_in_the_users_words(project):
    themes = {"communication": ["教養", "英語", "面接"], "technical": ["専門", "論文"]}
    pca = {"type": "pca", "scale": False, "components": 2, "themes": themes}
    types = project.run(EXAM, {"p": pca, "c": {"type": "clusters", "from": "p"}}, {"id": "No."})["c"]
    assert keys(types)[:2] == ["clusters.list", "clusters.verdict_few"]
    assert types.members["cluster"].tolist() == [2, 2, 1, 1, 3]
    assert "Type 2 “high in technical”" in project.text()


def test_a_count_that_is_not_the_natural_one_is_called_segments(project):
    types = project.run(applicants(), stages(count=5))["c"]
    assert (types.summary["count"], types.summary["natural"]) == (5, False)
    assert values(types, "clusters.verdict_other")["natural"] == 3
    assert "clusters.typical" not in keys(types)


def test_groups_that_only_the_second_component_parts_are_found(project):
    random = np.random.default_rng(0)
    truth = random.integers(3, size=400)
    frame = pd.DataFrame(
        np.array([[0, 0], [14, 22], [22, 14]])[truth] + random.normal(size=(400, 2)), columns=["a", "b"]
    )
    results = project.run(frame, stages({"columns": ["a", "b"]}))
    assert results["p"].summary["components"] == 1
    assert adjusted_rand_score(truth, results["c"].members["cluster"]) == 1


def test_long_groups_side_by_side_are_found_stored_and_verified(project):
    random = np.random.default_rng(0)
    truth = random.integers(2, size=300)
    marks = 10 * random.normal(size=(300, 1)) + random.normal(size=(300, 4)) + np.outer(truth, [3, -3, 3, -3])
    frame = pd.DataFrame(marks, columns=COLUMNS).assign(
        site=np.array(["north", "south"])[truth], other=["x", "y"] * 150
    )
    fitted = project.run(frame, stages() | {"d": {"type": "describe", "columns": ["other", "site"]}})
    assert (fitted["p"].summary["components"], fitted["c"].summary["natural"]) == (1, True)
    assert adjusted_rand_score(truth, fitted["c"].members["cluster"]) > 0.97
    assert values(fitted["c"], "clusters.category")["column"] == "site"
    assert project.cli("bundle", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0
    applied = project.run(frame, {"m": {"type": "apply", "model": str(fitted.folder / "c")}}, output="again")["m"]
    assert applied.members["cluster"].tolist() == fitted["c"].members["cluster"].tolist()


def test_a_wild_row_takes_no_cluster_for_itself(project):
    frame = applicants()
    frame.loc[0, "maths"] = 800
    types = project.run(frame, stages({"components": 3}))["c"]
    assert adjusted_rand_score(frame["truth"][1:], types.members["cluster"][1:]) > 0.98


@pytest.mark.parametrize("shape", accuracy.SHAPES)
def test_one_cloud_is_not_called_natural(shape):
    assert accuracy.single_clouds(shape, 10, seed=21)["natural"] <= 1


@pytest.mark.parametrize("coarse", [False, True])
def test_neither_the_order_of_rows_nor_the_blocks_matter(project, monkeypatch, coarse):
    monkeypatch.setattr(sample, "FITTED_ROWS", 500)
    frame = table(2500).set_axis(["id", *COLUMNS, "y", "g"], axis=1)
    frame = frame.assign(**(frame[COLUMNS] // 15)) if coarse else frame
    first = project.run(frame, stages(count=4), {"id": "id"})["c"]
    shuffled = frame.sample(frac=1, random_state=0)
    again = project.run(shuffled, stages(count=4), {"id": "id"}, engine={"block_size": 9000}, output="again")["c"]
    assert first.summary["fitted_rows"] <= 500
    assert again.members.sort_values("id")["cluster"].tolist() == first.members["cluster"].tolist()
    assert values(again, "clusters.typical") == values(first, "clusters.typical")


def test_a_much_repeated_row_has_its_true_weight_in_the_sample(project, monkeypatch):
    monkeypatch.setattr(sample, "FITTED_ROWS", 500)
    frame = applicants(6000)
    frame.loc[:2999, [*COLUMNS, "truth"]] = [0, 0, 0, 0, 3]
    types = project.run(frame, stages({"components": 2}), engine={"block_size": 30_000})["c"]
    assert adjusted_rand_score(frame["truth"], types.members["cluster"]) > 0.99
    assert types.counts.set_index("clusters")["between_share"][4] == pytest.approx(types.summary["explained"], abs=0.01)


def test_dask_gives_the_same_types(project):
    later = stages() | {"d": {"type": "describe", "columns": ["maths"], "by": "c"}}
    local = project.run(applicants(2000), later, {"id": "id"}, engine={"block_size": 9000}, output="local")
    project.pipeline(applicants(2000), later, {"id": "id"}, engine={"block_size": 9000, "type": "dask", "workers": 1})
    assert project.process("run", "--quiet").code == 0
    assert mvreport.load()["c"].members.equals(local["c"].members)


@pytest.mark.parametrize("by", ["c", "c.cluster"])
def test_its_column_serves_describe(project, by):
    frame = applicants()
    frame.loc[:4, "physics"] = np.nan
    results = project.run(frame, stages() | {"d": {"type": "describe", "columns": ["maths"], "by": by}}, {"id": "id"})
    assert results["c"].summary["left_out"] == 5
    groups = results["d"].group_means.set_index("group")
    assert_allclose(groups.loc[["1", "2", "3"], "mean"], results["c"].profiles["maths"])


def test_a_stored_model_sorts_new_rows_and_a_damaged_one_is_refused(project):
    frame = applicants(400)
    fitted = project.run(frame[:300], stages(), {"id": "id"}, output="first")
    shutil.copyfile(fitted.folder / "c/model.json", project.folder / "model.json")
    applying = {"m": {"type": "apply", "model": "model.json"}}
    members = project.run(frame, applying, {"id": "id"})["m"].members
    assert members["cluster"][:300].tolist() == fitted["c"].members["cluster"].tolist()
    assert adjusted_rand_score(frame["truth"], members["cluster"]) == 1
    assert "400 rows were sorted into the 3 stored types" in project.text()
    model = json.loads((project.folder / "model.json").read_bytes())
    for damage in ({"centres": [[1.0]]}, {"shares": [2, -1, 0]}, {"components": model["components"] | {"sd": [1]}}):
        project.write("model.json", json.dumps(model | damage))
        assert "damaged" in project.refusal(frame, applying)


def test_a_copy_without_data_tells_nothing_of_a_small_type(project):
    frame = applicants(40).query("truth < 2")
    frame.loc[frame.index[:2], COLUMNS] = [[7.25, 8, 9, 7], [7.5, 8, 9, 7]]
    types = project.run(frame, stages({"components": 2}, count=3), {"id": "id"})["c"]
    assert sorted(types.profiles["n"])[0] == 2
    for options in ([], ["--no-data"]):
        assert project.cli("bundle", *options, "-o", "b.zip").code == 0
        assert project.cli("verify", "b.zip").code == 0
    shutil.unpack_archive("b.zip", "bare")
    assert "K000" not in everything_in("bare")
    shared = next((project.folder / "bare").rglob("c/profiles.csv"))
    assert pd.read_csv(shared)["n"].tolist() == [types.profiles["n"].max()]
    assert not any("7.375" in path.read_text(encoding="utf-8") for path in shared.parent.glob("*.*"))


@pytest.mark.parametrize(
    ("options", "code", "told"),
    [({"count": 1}, 2, "from 2 to 20"), ({"from": "q"}, 2, 'no pca stage "q"'), ({"count": 7}, 3, "there are 6")],
)
def test_refusals(project, options, code, told):
    assert told in project.refusal(pd.concat([applicants(6)] * 3), stages(**options), code=code)


@given(st.integers(0, 10_000))
def test_an_odd_table_gets_a_whole_report_or_a_refusal(seed):
    random = np.random.default_rng(seed)
    pca = {
        "columns": list("abcd"),
        "scale": bool(seed % 3),
        "impute": seed % 5 == 0,
        "rotate": ["none", "varimax"][seed % 2],
    }
    odd = stages(pca, count=["auto", "auto", 2, 5][random.integers(4)])
    with tempfile.TemporaryDirectory() as name:
        try:
            types = Project(Path(name)).run(odd_table(random), odd, {"id": "id"}, language="ja")["c"]
        except mvreport.DataError:
            return
        assert types.members["cluster"].value_counts().sort_index().tolist() == types.profiles["n"].tolist()


@given(st.integers(0, 10_000), st.integers(2, 6))
def test_k_means_ends_with_each_centre_at_the_mean_of_its_nearest_points(seed, count):
    random = np.random.default_rng(seed)
    points = random.lognormal(size=(random.integers(1, 4), random.integers(count, 80)))
    found = kmeans.fit(points, count, random)
    assert found.labels.tolist() == np.linalg.norm(points.T[:, None] - found.centres, axis=2).argmin(axis=1).tolist()
    assert_allclose(found.centres, [points[:, found.labels == k].mean(axis=1) for k in range(count)])


def test_a_type_that_stands_out_in_two_themes_is_named_after_both(project):
    random, themes = np.random.default_rng(0), {"Boss": list("abc"), "Growth": list("def"), "Rest": list("hij")}
    levels = np.repeat([[2, 2, -2], [-2, -2, 2]], 50, axis=0).repeat(3, axis=1)
    frame = pd.DataFrame(levels + random.normal(size=levels.shape), columns=list("abcdefhij"))
    project.run(frame, stages({"columns": list(frame), "themes": themes}, count=2))
    assert "“high in Boss and Growth, low in Rest”" in project.text()


@pytest.mark.parametrize("seed", range(3))
def test_yes_or_no_items_are_natural_groups_only_beyond_what_one_cut_cloud_gives(seed):
    random = np.random.default_rng(seed)
    cloud = 0.85 * random.normal(size=(3000, 1)) + 0.5 * random.normal(size=(3000, 10)) > 0
    classes = random.random((1000, 20)) < random.choice([0.1, 0.9], (3, 20))[random.integers(3, size=1000)]
    for answers, natural_count in ((cloud, 0), (classes, 3)):
        with accuracy.analysed(answers.astype(int), accuracy.CLUSTERED) as results:
            assert results["types"].summary["natural_count"] == natural_count


def test_a_large_type_is_low_overall_and_no_two_types_share_a_name(project):
    random = np.random.default_rng(0)
    frame = pd.DataFrame(np.repeat([0, 4], [280, 80])[:, None] + random.normal(size=(360, 4)), columns=COLUMNS)
    frame[COLUMNS[2:]] += 2.5 * random.normal(size=(360, 2))
    project.run(frame, stages(count=2))
    names = Page(project.latest / "report.html", "stage-c").table("The types").column("Name")
    assert names == ["high overall", "low overall"]
    frame = pd.DataFrame(np.repeat([0, 1, 5, 6], 90)[:, None] + 0.1 * random.normal(size=(360, 4)), columns=COLUMNS)
    project.run(frame, stages(count=4))
    names = Page(project.latest / "report.html", "stage-c").table("The types").column("Name")
    assert names == ["high overall", "high overall (less so)", "low overall (less so)", "low overall"]


def test_the_types_keep_their_names_in_later_stages(project):
    later = {
        "d": {"type": "describe", "columns": ["maths"], "by": "c"},
        "e": {"type": "describe", "columns": ["c"]},
        "q": {"type": "pca", "columns": COLUMNS, "groups": "c"},
    }
    results = project.run(applicants(), stages() | later, {"id": "id"}, language=["en", "ja"])
    page = project.latest / "report.html"
    named = [f"{row[0]}: {row[1]}" for row in Page(page).table("The types").rows]
    for section in ("stage-d", "stage-e", "stage-q"):
        assert {name[:10] for name in named} <= {text.text[:10] for text in Page(page, section).root.iter("text")}
    assert Page(page).table("Each group of c").column("Group") == named
    mailed = project.json("brief.json")["en"]["conclusions"]
    assert all(any("is highest in “Type " in line for line in lines) for lines in (results.conclusions, mailed))
    assert "「タイプ1：" in project.text("report.ja.html")


def test_another_column_of_ones_and_twos_never_takes_the_names_of_the_types(project):
    frame = applicants().assign(grade=lambda f: 1 + f.index % 2)
    later = {
        "d": {"type": "describe", "columns": ["maths"], "by": "grade"},
        "e": {"type": "describe", "columns": ["maths", "grade"], "by": "c"},
    }
    project.run(frame, stages() | later, {"id": "id", "columns": {"grade": {"kind": "category"}}})
    page = Page(project.latest / "report.html")
    assert page.table("Each group of grade").column("Group") == ["1", "2"]
    assert page.table("Counts of categories").column("Value") == ["1", "2"]


@pytest.mark.parametrize("rows", [30, 600])
def test_an_anonymised_report_points_at_no_respondent(project, rows):
    frame = applicants(rows)
    frame.loc[7, ["maths", "physics"]] = 900, -700
    project.run(frame, stages({"components": 2}), {"id": "id"}, anonymize=True, language=["en", "ja"])
    text = project.text()
    assert not re.search("at each end|Most typical|check the values", text)
    page = Page(project.latest / "report.html")
    listed = [row[0] for own in page.tables for row in own.rows if row[0].startswith("P-")]
    assert re.findall("P-[A-Z2-7]{12}", text) == listed and len(set(listed)) in (0, rows)  # everyone, or nobody
    assert "One row alone accounts for" in text and "は特定の1件によるもの" in project.text("report.ja.html")
    assert list(page.chart("Types on the components").circles) == [""]


def test_an_anonymised_regression_names_the_types_and_labels_no_point(project):
    frame = applicants(300)
    frame["pay"] = frame["maths"] + np.random.default_rng(0).normal(size=300)
    later = {"r": {"type": "regression", "y": "pay", "x": ["c"]}}
    project.run(frame, stages() | later, {"id": "id"}, anonymize=True)
    [row] = Page(project.latest / "report.html").table("Drivers").rows
    assert all(cell.startswith("Type ") for cell in row[2:4])
    labels = [label.text for label in Page(project.latest / "report.html", "stage-r").root.iter("text")]
    assert "” is “Type " in project.text() and not any(label.startswith("P-") for label in labels)
