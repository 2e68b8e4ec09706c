"""A PCA's sentences follow its numbers."""

import accuracy
import numpy as np
import pandas as pd
import pytest
import yaml
from helpers import keys, table, values
from hypothesis import given
from hypothesis import strategies as st
from numpy.testing import assert_allclose
from pages import Page, text_of

from mvreport.core.message import Message
from mvreport.core.words import Words
from mvreport.stages.components import ComponentModel
from mvreport.stats import simulate


def test_one_unit_dominating_an_unscaled_pca_is_among_the_conclusions(project):
    results = project.run(table().assign(a=lambda f: f["a"] * 1000), {"p": {"type": "pca", "scale": False}})
    assert any("“a” alone has over 99.9% of the variance" in line for line in results.conclusions)


def test_an_outlier_is_flagged_and_kept(project):
    frame = table(50)
    frame.loc[7, ["a", "b"]] = 160, -40
    pca = project.stage(frame, {"id": "id"}, type="pca", columns=list("abcd"), components=2)
    assert values(pca, "pca.one_row_makes")["who"] == "K00007"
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
    assert sum(own["warned"] for own in tally.values()) <= 2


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


def grouped(*groups, rows=400, seed=0):
    """Synthetic columns, with one factor for each group. A name that starts with a minus is a reversed item."""
    random, columns = np.random.default_rng(seed), {}
    for group in groups:
        factor = random.normal(size=rows)
        for name in group.split(","):
            sign = -1 if name[0] == "-" else 1
            columns[name.lstrip("-")] = np.round(50 + 10 * (sign * factor + 0.6 * random.normal(size=rows)), 1)
    return pd.DataFrame(columns)


def names(project, language="en", stage="s"):
    return [Words(language).say(Message.load(name)) for name in project.json(f"{stage}/view.json")["names"]]


def pasted(project, stage="s"):
    """The pipeline, with the lines that its report offers."""

    def merged(old, new):
        is_nested = isinstance(old, dict) and isinstance(new, dict)
        return old | {key: merged(old.get(key), value) for key, value in new.items()} if is_nested else new

    lines = "".join(Page(project.latest / "report.html", f"stage-{stage}").root.find(".//pre").itertext())
    pipeline = merged(yaml.safe_load((project.folder / "pipeline.yaml").read_bytes()), yaml.safe_load(lines))
    return project.run(project.folder / "data.csv", pipeline["stages"], pipeline["datasets"]["data"])[stage]


@pytest.mark.parametrize(
    ("groups", "language", "expected"),
    [
        (["国語,社会,英語,小論文", "数学IA,物理,化学得点"], "ja", ["文系", "理系"]),
        (["Reading score,Listening,TOEIC", "Interview,Group discussion"], "ja", ["語学", "対人"]),
        (["mean radius,worst radius,radius error", "mean texture,worst texture"], "en", ["radius", "texture"]),
        (["給与満足度,上司満足度,職場満足度", "残業時間,通勤時間"], "ja", ["満足度", "時間"]),
        (["A1,-A2,A3,A4", "B1,B2,-B3"], "en", ["A items", "B items"]),
    ],
)
def test_groups_take_a_shared_stem_or_a_built_in_theme(project, groups, language, expected):
    project.stage(grouped(*groups), type="pca", rotate="varimax")
    assert names(project, language) == expected


def test_a_stem_that_all_share_or_a_subject_inside_a_longer_word_names_nothing(project):
    for groups in (["Q1,Q2,Q3,Q4", "Q5,Q6,Q7"], ["社会保険料,国語辞典数,英語圏売上", "spread,breadth"]):
        pca = project.stage(grouped(*groups), type="pca", rotate="varimax")
        strongest = [pca.loadings.nlargest(2, k)["variable"].tolist() for k in ("PC1", "PC2")]
        assert names(project) == [" and ".join(pair) for pair in strongest]


def test_columns_are_named_by_their_labels(project):
    labels = {"x1": "Physics", "x2": "Chemistry", "x3": "Biology", "x4": "Pay satisfaction", "x5": "Job satisfaction"}
    dataset = {"columns": {name: {"label": label} for name, label in labels.items()}}
    project.stage(grouped("x1,x2,x3", "x4,x5"), dataset, type="pca", rotate="varimax")
    assert names(project) == ["maths and science", "satisfaction"]


def test_nearly_all_columns_make_an_overall_level_whatever_their_units(project):
    frame = grouped("height,pay,age,debt,rooms,cars", "other").assign(pay=lambda f: (f["pay"] - 40) * 1000)
    project.stage(frame, {"columns": {"height": {"unit": "cm"}, "pay": {"unit": "yen"}}}, type="pca")
    assert names(project) == ["overall level"]


def test_versus_is_said_only_of_columns_that_are_opposed(project):
    project.stage(grouped("a,b,-c,-d"), type="pca")
    assert "versus" in names(project)[0]
    level = grouped("a,b", "c,d") + grouped("z", seed=1).to_numpy()
    project.stage(level, type="pca", components=2, themes={"left": ["a", "b"], "right": ["c", "d"]})
    assert names(project)[1] in ("left rather than right", "right rather than left")
    assert "Among rows of the same overall level" in project.text()


@pytest.mark.parametrize("rotate", ["none", "varimax"])
def test_a_theme_survives_reversed_items_and_has_a_label_in_each_language(project, rotate):
    themes = {"drive": {"columns": list("abcde"), "label": {"en": "Drive", "ja": "意欲"}}, "calm": ["f", "g"]}
    stages = {"s": {"type": "pca", "themes": themes, "rotate": rotate}}
    pca = project.run(grouped("a,-b,c,-d,-e", "f,g"), stages, language=["en", "ja"])["s"]
    assert names(project) == ["drive", "calm"]
    assert "pca.contrast" not in keys(pca)
    assert "PC1 “Drive”" in project.text()
    assert "PC1「意欲」" in project.text("report.ja.html")


def test_a_contrast_within_a_theme_does_not_take_its_name(project):
    frame = grouped("a,b", "c,d") + grouped("z", seed=1).to_numpy()
    project.stage(frame, type="pca", components=2, themes={"all": list("abcd")})
    assert names(project)[0] == "all"
    assert "rather than" in names(project)[1]


def test_where_lower_is_better_a_high_score_is_a_good_one(project):
    frame = grouped("-t1,-t2,-t3,jump,throw")
    pca = project.stage(frame, {"columns": {name: {"better": "lower"} for name in ("t1", "t2", "t3")}}, type="pca")
    assert names(project) == ["overall ability"]
    assert np.corrcoef(pca.scores["PC1"], frame["t1"])[0, 1] == pytest.approx(pca.loadings["PC1"][0])
    assert pca.loadings["PC1"][0] < -0.7
    assert "pca.contrast" in keys(project.stage(frame, type="pca"))
    costly = project.stage(grouped("cost,waste,sales,visits"), {"columns": {"cost": {"better": "lower"}}}, type="pca")
    assert "pca.overall" not in keys(costly)
    assert "overall" not in names(project)[0]


@pytest.mark.parametrize("scale", [True, False])
def test_rotated_scores_serve_regression_screening_and_apply(project, scale):
    frame = grouped("a,b,c", "d,e,f")
    frame = frame.assign(y=frame["d"] + frame["e"], id=[f"K{i}" for i in frame.index])
    stages = {
        "p": {"type": "pca", "columns": list("abcdef"), "rotate": "varimax", "scale": scale},
        "r": {"type": "regression", "y": "y", "x": ["p.PC2"]},
        "s": {"type": "screening", "roles": {"r": {"seats": 5, "component": "p.PC2"}}},
    }
    results = project.run(frame, stages, {"id": "id"})
    pca, marks = results["p"], frame[list("abcdef")]
    scores, loadings = pca.scores[["PC1", "PC2"]], pca.loadings[["PC1", "PC2"]].to_numpy()
    assert_allclose(scores.cov(), np.eye(2), atol=1e-10)
    assert_allclose(np.corrcoef(marks.T, scores.T)[:6, 6:], loadings, atol=1e-10)
    assert np.all((loadings.max(axis=1) > 0.8) & (np.abs(loadings).min(axis=1) < 0.15))
    assert_allclose(
        (marks - marks.mean()) / (marks.std() if scale else 1) @ pca.eigenvectors[["PC1", "PC2"]].values, scores
    )
    assert pca.variance["rotated_ratio"].sum() == pytest.approx(pca.variance["cumulative"][1])
    assert results["r"].coefficients["estimate"][1] == pytest.approx(np.polyfit(scores["PC2"], frame["y"], 1)[0])
    assert set(results["s"].ranking.nlargest(5, "score")["id"]) == set(pca.scores.nlargest(5, "PC2")["id"])
    stored = {"m": {"type": "apply", "model": str(results.folder / "p")}}
    applied = project.run(frame, stored, {"id": "id"}, output="again")["m"]
    assert_allclose(applied.scores[["PC1", "PC2"]], scores, atol=1e-10)
    assert_allclose(applied["applied"]["fitted_sd"], 1)


@given(st.integers(0, 10_000), st.integers(2, 4))
def test_any_rotation_keeps_each_variables_communality_and_the_share_held(seed, kept):
    random = np.random.default_rng(seed)
    marks = random.normal(size=(5, 5)) @ random.normal(size=(5, 60))
    sizes, vectors = np.linalg.eigh(np.corrcoef(marks))
    sd, turn = marks.std(axis=1, ddof=1), np.linalg.qr(random.normal(size=(kept, kept)))[0]
    model = ComponentModel(
        list("abcde"), 60, marks.mean(axis=1), sd, sd, sizes[::-1], vectors[:, ::-1][:, :kept], sd, sd, turn
    )
    assert_allclose(np.sum(model.loadings**2, axis=1), np.sum(model.unrotated.loadings**2, axis=1), atol=1e-9)
    assert_allclose(model.shares, np.mean(model.loadings**2, axis=0), atol=1e-9)
    assert_allclose(np.corrcoef(marks, model.project(marks)[0])[:5, 5:], model.loadings, atol=1e-7)


def test_clean_groups_lead_and_the_line_that_scores_them_works(project):
    pca = project.stage(grouped("a1,a2,a3", "b1,b2,b3", "c1,c2,c3", seed=3), type="pca")
    assert keys(pca)[0] == "pca.rotated_all"
    assert pasted(project).summary["rotated"]
    assert sorted(names(project)) == ["a items", "b items", "c items"]


@pytest.mark.parametrize("rows", [300, 12_000])
def test_logarithms_are_tried_and_the_lines_to_paste_give_what_was_promised(project, rows):
    frame = np.exp((grouped("a,net sales,c", rows=rows) - 50) / 8).assign(c=lambda f: np.floor(f["c"] * 9))
    pca = project.stage(frame, type="pca", themes={"size": ["a", "c"]})
    tried = values(pca, "pca.skew")
    assert tried["columns"] == list(frame)
    mended = pasted(project)
    assert keys(mended, "warning") == []
    assert mended.variance["ratio"][0] == pytest.approx(tried["ratio"], abs=1e-9 if rows == 300 else 0.02)


@pytest.mark.parametrize("wild", [[900, -800, 50, 50], [900] * 4])
def test_a_row_that_makes_a_component_is_named_and_not_taken_for_skew(project, wild):
    frame = grouped("a,b,c,d", rows=60)
    frame.loc[7] = wild
    pca = project.stage(frame, type="pca", components=2)
    told = values(pca, "pca.one_row_makes")
    assert (told["who"], "pca.skew" in keys(pca)) == ("#8", False)
    assert told["share"] == pytest.approx(pca.scores["PC1"][7] ** 2 / np.sum(pca.scores["PC1"] ** 2))


def test_a_total_is_named_and_set_aside_by_the_lines_to_paste(project):
    frame = grouped("a,b,c,d").assign(points=lambda f: np.round(f["a"] ** 1.2 + 2 * f["b"] + f["c"] + 3 * f["d"]))
    assert values(project.stage(frame, type="pca"), "pca.total")["column"] == "points"
    assert values(pasted(project), "pca.supplementary")["r"] > 0.9


def test_who_is_at_each_end_is_told_only_of_rows_with_ids(project):
    assert "pca.ends" in keys(project.stage(table(), {"id": "id"}, type="pca"))
    assert "pca.ends" not in keys(project.stage(table().drop(columns="id"), type="pca"))
    assert "A contribution ratio is how much of the differences" in project.text()


@pytest.mark.parametrize("rows", [60, 3000])
def test_a_plotted_pc2_is_marked_as_noise_and_every_labelled_point_has_a_row(project, rows):
    frame = table(rows)
    pca = project.stage(frame, {"id": "id"}, type="pca", columns=list("abcd"), supplementary=["y"])
    assert pca.summary["components"] == 1
    page = Page(project.latest / "report.html", "stage-s")
    scores, loadings = page.table("Component scores"), page.table("Loadings")
    for title, shown, known in (("Score plot", scores, frame["id"]), ("Variable plot", loadings, "abcd")):
        chart = page.chart(title)
        assert chart.labels[1].startswith("PC2 noise")
        labelled = {text_of(text) for text in chart.texts} & set(known)
        assert len(labelled) >= 4
        for name in labelled:
            row = next(row for row in shown.rows if row[0] == name)
            assert_allclose([float(cell.replace("−", "-")) for cell in row[1:]], chart.points[name], atol=0.03)
        assert shown.heads[1:] == ["PC1", "PC2 (noise)"]


@pytest.mark.parametrize("rotate", ["none", "varimax"])
def test_one_column_against_many_makes_no_contrast(project, rotate):
    pca = project.stage(grouped("cpu,ram,disk,bus,cache,ports,-delay", "x,y"), type="pca", rotate=rotate)
    assert values(pca, "pca.mixed")["negative"] == ["delay"]
    assert "pca.contrast" not in keys(pca)
    assert "delay" not in names(project)[0]


def test_hardly_related_columns_are_called_so_and_form_no_groups(project):
    frame = grouped("a,b", "c,d", rows=3000) + 25 * np.random.default_rng(1).normal(size=(3000, 4))
    pca = project.stage(frame, type="pca")
    assert pca.summary["components_by_parallel_analysis"] == 2
    assert keys(pca)[0] == "pca.separate"
    assert values(pca, "pca.separate")["shared"] == pytest.approx(np.max(1 - 1 / np.diag(np.linalg.inv(frame.corr()))))
    assert "pca.rotated_all" not in keys(pca)


def test_a_group_that_one_row_makes_is_not_told_as_one(project):
    frame = grouped("a,b,c,d", "x", "y", rows=80)
    frame.loc[7, ["x", "y"]] = 900
    results = project.run(frame, {"s": {"type": "pca"}, "c": {"type": "clusters", "from": "s"}})
    assert keys(results["s"])[0] == "pca.summary"
    assert names(project)[1].endswith("(tentative)")
    assert "clusters.inherited" in keys(results["c"])


def test_school_levels_are_stems_and_a_trailing_word_is_none(project):
    school = grouped("小学国語,小学算数,小学理科,小学社会", "中学国語,中学数学,中学理科")
    project.stage(school, type="pca", rotate="varimax")
    assert names(project) == ["小学", "中学"]
    project.stage(grouped("a,b,c", "Ruggedness index,Convergence index"), type="pca", rotate="varimax")
    assert names(project)[1] != "index"


def test_one_stray_column_among_a_dozen_leaves_an_overall_level(project):
    frame = grouped(",".join(f"{letter * 4}" for letter in "abcdefghijk"))
    project.stage(
        frame.assign(other=np.random.default_rng(1).normal(frame.aaaa.mean(), frame.aaaa.std(), len(frame))), type="pca"
    )
    assert names(project)[0] == "overall level"


def test_the_letter_that_numbers_most_columns_names_no_component_with_another_in_it(project):
    project.stage(grouped("x1,x2,-x3,-x4,y"), type="pca")
    assert "items" not in names(project)[0]


def test_a_grid_of_questions_is_named_by_its_topic(project):
    grids = {
        "仕事": ["やりがいがある", "成長できる", "楽しい"],
        "直属の上司": ["公平だ", "話を聞く", "頼れる", "明快だ"],
    }
    groups = [
        ",".join(f"{topic}について、あてはまるものを選んでください。 [{row}]" for row in rows)
        for topic, rows in grids.items()
    ]
    project.stage(grouped(*groups), type="pca", rotate="varimax")
    assert names(project, "ja") == ["直属の上司", "仕事"]


def test_one_opposed_column_does_not_make_a_contrast_of_two_that_are_unrelated(project):
    fat, lean, *noise = np.random.default_rng(0).normal(size=(12, 2000))
    sizes = {name: fat + lean + 0.5 * own for name, own in zip("abcdefgh", noise, strict=False)}
    frame = pd.DataFrame(sizes | {"fat": fat, "density": 0.3 * noise[-1] - fat, "lean": 0.05 * fat + lean})
    frame["skinfold"] = fat + 0.1 * noise[-2]
    results = project.run(frame.round(4), {"s": {"type": "pca"}})
    assert "versus" not in project.text()
    assert any("rather than" in line and "same overall level" in line for line in results.conclusions)


def test_the_headline_names_all_of_four_components(project):
    stages = {"s": {"type": "pca", "components": 4, "rotate": "varimax"}}
    headline = project.run(grouped("a,b,c,d,e,f", "g,h,i", "j,k,l"), stages).conclusions[0]
    assert all(f"PC{k} “" in headline for k in range(1, 5)) and "largest" not in headline
