"""Ranks, calls, the assignment, fairness and privacy."""

import itertools
import re
import tempfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from helpers import EXAM, Project, everything_in, keys, said, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Page
from scipy import stats

import mvreport
from mvreport.prepare.far_marks import sound_range
from mvreport.stats import assignment, ranking, selection

ALL = {"a": 1, "b": 1, "c": 1, "d": 1}


def screen(project, frame, roles, dataset=None, **options):
    return project.stage(frame, {"id": "id"} | (dataset or {}), type="screening", roles=roles, **options)


def test_scores_hensachi_and_alpha(project):
    frame = table(80)
    hiring = screen(project, frame, {"r": {"seats": 8, "weights": {"a": 2, "b": 1}}}, subjects=["c", "d"])
    score = 2 * stats.zscore(frame["a"], ddof=1) + stats.zscore(frame["b"], ddof=1)
    np.testing.assert_allclose(hiring.ranking["score"], score)
    np.testing.assert_allclose(hiring.ranking["hensachi"], 50 + 10 * stats.zscore(score))
    np.testing.assert_allclose(hiring.applicants["hensachi_c"], 50 + 10 * stats.zscore(frame["c"]))
    assert hiring.ranking["rank"].tolist() == stats.rankdata(-score, "min").tolist()
    marks = frame[list("abcd")]
    assert hiring.summary["cronbach_alpha"] == pytest.approx(4 / 3 * (1 - marks.var().sum() / marks.sum(axis=1).var()))


def test_absentees_are_never_zeros_and_the_counts_add_up(project):
    frame = table(40).astype({"a": object, "b": object})
    frame.loc[0, "a"], frame.loc[1, "b"], frame.loc[2, "a"], frame.loc[3, "c"], frame.loc[4, "c"] = (
        "欠席",
        "辞退",
        None,
        29.9,
        30,
    )
    frame["wish"] = ["x、y", "x", "x", "x", "x", "", "z", *["Y"] * 33]
    roles = {
        "x": {"seats": 1, "weights": ALL, "minimum": {"c": 30}},
        "y": {"seats": 3, "reserves": 2, "weights": {"b": 1, "c": 1}},
    }
    hiring = screen(project, frame, roles, applied_for="wish")
    x = hiring.ranking.query("role == 'x'")
    assert x["why"].tolist()[:4] == ["absent", "withdrawn", "absent", "below_minimum"]
    assert x["rank"].notna().tolist() == [False] * 4 + [True] * 2
    assert x["score"][:3].isna().all()
    assert hiring.subjects["mean"][0] == pytest.approx(pd.to_numeric(frame["a"], errors="coerce").mean())
    funnel = hiring.roles
    assert (
        funnel[["absent", "below_minimum", "elsewhere", "out", "borderline", "clear"]].sum(axis=1).tolist()
        == funnel["applied"].tolist()
        == [6, 35]
    )
    assert funnel["reserve"].tolist() == [0, 2]
    assert values(hiring, "screening.other_roles") == {"roles": ["z"], "count": 1}
    reasons = pd.read_csv(project.latest / "s/reasons.csv").set_index(["role", "id"])["reason"]
    assert len(reasons) == 41
    assert reasons["x", "K00003"].startswith("Scored 29.9 in c, under the minimum of 30. Strongest in")
    assert re.match(r"Ranked \d+ of 35, with a T-score of [\d.]+\. The cut line is at [\d.]+\.", reasons["y", "K00007"])
    assert "Of the 6, 2 lack a mark, 1 withdrew and 1 is under a minimum, which leaves 2 to be" in project.text()
    assert "the 40 applicants make 41 applications" in project.text()


def test_a_misspelt_role_stops_the_run(project):
    frame = table(20).assign(wish=["Enginering", *["Engineering"] * 19])
    stages = {"s": {"type": "screening", "applied_for": "wish", "roles": {"Engineering": {"seats": 2, "weights": ALL}}}}
    assert 'Did they mean "Engineering"?' in project.refusal(frame, stages)


@pytest.mark.parametrize("step", [1, -1])
def test_equal_scores_share_a_rank_and_nobody_wins_by_row_order(project, step):
    frame = table(30)
    frame.loc[[4, 20], list("abcd")] = 99
    hiring = screen(project, frame[::step], {"r": {"seats": 1, "weights": ALL}})
    top = hiring.ranking.query("rank == 1")
    assert top[["status", "proposal"]].to_numpy().tolist() == [["borderline", "tied"]] * 2
    assert not (hiring.ranking["proposal"] == "proposed").any()


def test_without_an_error_estimate_nobody_is_clear_until_errors_are_declared(project):
    roles = {"r": {"seats": 5, "weights": {"a": 1, "b": 1}}}
    hiring = screen(project, table(), roles)
    assert "screening.error_unknown" in keys(hiring)
    assert set(hiring.ranking["status"]) == {"borderline"}
    ranked = screen(project, table(), roles, errors={"a": 2, "b": 3}).ranking.sort_values("rank")
    error = (2 / table()["a"].std()) ** 2 + (3 / table()["b"].std()) ** 2
    lead = ranked["score"].iloc[0] - ranked["score"].iloc[5]
    expected = stats.norm.cdf(np.sqrt(1 - error / ranked["score"].var()) * lead / np.sqrt(2 * error))
    assert ranked["p_above_cut"].iloc[0] == pytest.approx(expected)


def test_a_contrast_needs_a_salient_toward_and_follows_it(project):
    def stages(**role):
        pca = {"type": "pca", "scale": False, "components": 2}
        return {"p": pca, "s": {"type": "screening", "roles": {"r": {"seats": 1, "component": "p.PC2", **role}}}}

    assert "{toward: 英語}" in project.refusal(EXAM, stages())
    question = project.question(EXAM, stages(toward="教養"))
    assert "not salient" in said(question)
    winners = [project.answer(question, end)["s"].shortlist["row"].item() for end in (0, 1)]
    assert winners == ["1", "3"]
    assert project.run(EXAM, stages(toward="英語"))["s"].shortlist["row"].tolist() == ["3"]


def test_lower_is_better(project):
    hiring = screen(project, table(), {"r": {"seats": 1, "weights": {"a": 1}}}, lower_is_better="a")
    assert hiring.shortlist["id"].tolist() == [table()["id"][table()["a"].idxmin()]]


@settings(max_examples=60)
@given(seed=st.integers(0, 10**6), n=st.integers(1, 150), p=st.integers(2, 5))
def test_nobody_stands_above_someone_who_beats_them_everywhere(seed, n, p):
    random = np.random.default_rng(seed)
    marks = random.integers(0, 6, (p, n)).astype(float)
    scores = random.integers(-2, 3, p) @ marks
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ranking, "_DOMINATORS_AT_ONCE", 70)
        patch.setattr(ranking, "_ROWS_AT_ONCE", 40)
        ranks, anchors = ranking.standing(scores, marks)
        order = random.permutation(n)
        assert ranking.standing(scores[order], marks[:, order])[0].tolist() == ranks[order].tolist()
    at_least = np.all(marks[:, :, None] >= marks[:, None, :], axis=0)
    assert np.all((ranks[:, None] < ranks)[at_least & ~at_least.T])
    assert scores[anchors].tolist() == np.where(at_least, scores[:, None], np.inf).min(axis=0).tolist()


@settings(max_examples=40)
@given(seed=st.integers(0, 10**6))
def test_the_assignment_is_the_best_of_all(seed):
    random = np.random.default_rng(seed)
    merit = np.where(random.random((3, 6)) < 0.2, np.nan, 10 * random.normal(size=6) + 5 * random.normal(size=(3, 6)))
    ranks = np.where(np.isnan(merit), np.nan, stats.rankdata(-np.nan_to_num(merit, nan=-1e9), axis=1))
    seated = assignment.propose(merit, ranks, [2, 1, 1])[0]
    choices = [merit[[0, 0, 1, 2], people] for people in itertools.permutations(range(6), 4)]
    filled, total = max((np.sum(~np.isnan(choice)), np.nansum(choice)) for choice in choices)
    assert seated.sum(axis=0).max() <= 1
    assert (seated.sum(), merit[seated].sum()) == (filled, pytest.approx(total, abs=1e-3))


def test_the_order_of_roles_and_rows_changes_no_proposal(project):
    roles = {"x": {"seats": 4, "weights": ALL}, "y": {"seats": 3, "weights": ALL | {"a": 3}}}
    first = screen(project, table(), roles)
    second = screen(project, table()[::-1], dict(reversed(roles.items())))
    pairs = [sorted(map(tuple, stage.shortlist[["id", "role"]].to_numpy())) for stage in (first, second)]
    assert pairs[0] == pairs[1]
    assert first.shortlist["id"].nunique() == 7
    assert "screening.several" in keys(first)


@given(st.integers(1, 200), st.integers(1, 200), st.floats(0, 1), st.floats(0, 1))
def test_fisher_matches_scipy(first, second, share, other):
    a, b = int(first * share), int(second * other)
    expected = stats.fisher_exact([[a, first - a], [b, second - b]]).pvalue
    assert selection.fisher_exact(a, first, b, second) == pytest.approx(expected, rel=1e-9)


def test_fairness_flags_a_real_gap_and_hides_small_groups(project):
    frame = table(300).assign(sex=["F", "M"] * 149 + ["rare", "rare"], age=np.arange(300) % 20 + 20)
    frame.loc[frame["sex"] == "F", "a"] -= 15
    hiring = screen(project, frame, {"r": {"seats": 30, "weights": ALL, "minimum": {"a": 50}}}, fairness=["sex", "age"])
    row = hiring.fairness.query("step == 'minimum' and group == 'F'").iloc[0]
    rates = (frame["a"] >= 50).groupby(frame["sex"].replace("rare", "F")).mean()
    assert (row["impact_ratio"], row["verdict"]) == (pytest.approx(rates["F"] / rates["M"]), "flagged")
    assert set(hiring.fairness["group"].dropna()) == {"F", "M", "20–29", "30–39"}
    assert "screening.rates_flagged_because" in keys(hiring, "warning")
    assert "The gap arises mainly at the minimum in “a”." in project.text()
    assert not re.search(r"\brare\b", project.text())


def test_protected_columns_never_enter_a_score(project):
    frame = table().assign(年齢=lambda f: 20 + f.index % 9, cohort=lambda f: f.index % 3).drop(columns="g")
    hiring = {
        "type": "screening",
        "roles": {"r": {"seats": 3, "component": "p.PC1"}},
        "fairness": "cohort",
        "performance": "y",
    }
    results = project.run(frame, {"p": {"type": "pca"}, "s": hiring})
    assert results["p"].loadings["variable"].tolist() == list("abcd")
    assert "must not enter a score" in project.refusal(
        frame, {"p": {"type": "pca", "columns": ["a", "年齢"]}, "s": hiring}, code=2
    )
    weighted = {"type": "screening", "roles": {"r": {"seats": 3, "weights": {"a": 1, "年齢": 1}}}}
    assert "must not enter a score" in project.refusal(frame, {"s": weighted}, code=2)
    assert project.run(frame, {"s": weighted | {"allow_protected": "年齢"}})["s"].summary["n"] == 60


def test_validity_against_joined_performance(project):
    frame = table(200)
    hired = frame.nlargest(60, "a")
    project.write("later.csv", hired[["id", "y"]])
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 60, "weights": {"a": 1}}}, "performance": "y"}}
    results = project.run(
        frame.drop(columns="y"),
        stages,
        {"id": "id", "join": "later"},
        datasets={"later": {"path": "later.csv", "id": "id"}},
    )
    row, expected = results["s"].validity.iloc[0], stats.pearsonr(hired["a"], hired["y"])
    np.testing.assert_allclose(
        row[["r", "ci_low", "ci_high"]].astype(float), [expected.statistic, *expected.confidence_interval()]
    )
    assert row["corrected_r"] == pytest.approx(frame["a"].corr(frame["y"]), abs=0.15)
    assert "narrow range" in project.text()


PRIVATE = {
    "d": {"type": "describe", "columns": ["a", "b"]},
    "p": {"type": "pca", "columns": list("abcd")},
    "r": {"type": "regression", "y": "a", "x": ["b"]},
    "s": {"type": "screening", "roles": {"r": {"seats": 3, "weights": ALL}}},
}


def people():
    frame = table(25).assign(name=lambda f: "Person" + f["id"].str[1:], salary=987654321, remark="confidential")
    frame.loc[4, "b"] = np.nan
    return frame


def test_unused_columns_reach_no_output(project):
    mvreport.run({"stages": PRIVATE, "report": {"formats": ["xlsx"]}}, data={"d": people()})
    assert not re.search("987654321|confidential|salary|Person0", everything_in(project.folder))


def test_anonymize_leaves_no_name_or_id(project):
    dataset = {"id": "id", "name": "name", "where": {"id": {"not": "K00009"}}}
    plain = project.run(people(), PRIVATE, dataset)
    assert "Person000" in everything_in(plain.folder)
    results = project.run(
        people().assign(c=lambda f: f["c"][::-1].to_numpy()),
        PRIVATE,
        dataset,
        anonymize=True,
        report={"formats": ["xlsx", "pdf"]},
    )
    project.cli("bundle", "-o", project.write("share/b.zip", ""))
    assert project.cli("verify", "share/b.zip").code == 0
    secret = (project.folder / "outputs/private/secret.key").read_text()
    assert not re.search(
        rf"K000\d\d|Person0|{secret}", everything_in(results.folder) + everything_in(project.folder / "share")
    )

    key = pd.read_csv(next(project.folder.glob("outputs/private/*/*key.csv"))).set_index("pseudonym")
    ids = key["id"][results["s"].ranking["id"]].tolist()
    assert sorted(ids) == plain["s"].ranking["id"].tolist() != ids  # nor does the order give anyone away
    other = project.run(people(), PRIVATE, dataset, anonymize=True, output="elsewhere")
    assert not set(other["s"].ranking["id"]) & set(key.index)


def test_the_cohort_example_in_every_format(project):
    import pypdf

    project.cli("init", "--example", "cohort")
    text = (project.folder / "pipeline.yaml").read_text(encoding="utf-8")
    results = mvreport.run(
        project.write("pipeline.yaml", text.replace("[html, xlsx]", "[xlsx, pdf]").replace("[ja, en]", "ja"))
    )
    assert results["hiring"].summary["proposed"] == 27
    assert results["hiring"].roles["absent"].min() > 0
    assert project.text().count("採否は人が判断してください") == 1
    book = openpyxl.load_workbook(project.latest / "report.xlsx")
    assert book["職種別の選考 全員の判定と理由"].max_row == 1 + len(results["hiring"].ranking)
    assert book["職種別の選考 得点と偏差値"]["A2"].value == "0001"
    pages = pypdf.PdfReader(project.latest / "report.pdf").pages
    assert "職種別の選考" in pages[0].extract_text()
    assert len(pages) <= 12


def test_one_persons_blank_mark_changes_nobody_elses_place(project):
    data = "id,a,b,c\nA,80,10,99\nB,81,80,20\nC,40,50,50\nD,30,60,55\nE,20,70,{}\n"
    roles = {"r": {"seats": 1, "weights": {"a": 1, "b": -1}}}
    full, gap = (screen(project, data.format(mark), roles, subjects="c").ranking["rank"] for mark in (50, ""))
    assert full.equals(gap)


def test_another_roles_electives_do_not_cost_this_one_its_error_estimate(project):
    frame = table(100).assign(e=lambda f: f["a"].where(f.index % 2 == 0), f=lambda f: f["b"].where(f.index % 2 == 1))
    roles = {"r": {"seats": 5, "weights": ALL}}
    electives = {name: {"seats": 1, "weights": {name: 1}} for name in "ef"}
    alone, beside = (screen(project, frame, r).roles["error_sd"][0] for r in (roles, roles | electives))
    assert beside == pytest.approx(alone)


def test_the_reasons_and_conclusions_tell_of_the_assignment(project):
    frame = table(40)
    frame.loc[0, list("abcd")] = 99
    hiring = screen(project, frame, {"x": {"seats": 1, "weights": ALL}, "y": {"seats": 1, "weights": ALL | {"a": 3}}})
    [[role, moved_up]] = hiring.shortlist.query("rank == 2")[["role", "id"]].to_numpy()
    listed = Page(project.latest / "report.html").table(f"{role}: ranking")
    notes = dict(zip(listed.column("Applicant"), listed.column("Note"), strict=True))
    assert notes["K00000"].endswith("instead.")
    assert notes[moved_up].startswith("Moves up, since someone above")


def test_equals_for_two_roles_are_all_tied_for_both():
    proposed, tied = assignment.propose(np.array([[60.0, 60, 60, 40]] * 2), np.array([[1.0, 1, 1, 4]] * 2), [1, 1])
    assert not proposed.any()
    assert tied.tolist() == [[True, True, True, False]] * 2


def test_a_long_tie_for_the_last_seat_leaves_the_reserves_their_places(project):
    data = "id,a\nA,9\nB,8\nC,8\nD,8\nE,8\nF,7\nG,6\nH,5\n"
    ranking = screen(project, data, {"r": {"seats": 2, "reserves": 2, "points": {"a": 1}}}).ranking
    assert ranking["proposal"].fillna("").tolist() == ["proposed", *["tied"] * 4, "reserve", "reserve", ""]


def test_numeric_codes_are_groups_and_not_ages(project):
    hiring = screen(
        project,
        table(160).assign(region=np.arange(160) % 8 + 1),
        {"r": {"seats": 40, "weights": ALL}},
        fairness="region",
    )
    assert hiring.fairness["group"].tolist() == list("12345678")


def test_a_minimum_where_lower_is_better_is_a_mistake(project):
    stage = {
        "type": "screening",
        "lower_is_better": "a",
        "roles": {"r": {"seats": 1, "weights": ALL, "minimum": {"a": 30}}},
    }
    assert "would reject the best" in project.refusal(table(), {"s": stage}, code=2)


def test_an_anonymised_run_cannot_group_by_name(project):
    frame, stages = table().assign(name=list("xyz") * 20), {"p": {"type": "pca", "groups": "name"}}
    assert len(project.run(frame, stages, {"id": "id", "name": "name"})["p"]["groups"]) == 3
    assert "names the rows" in project.refusal(frame, stages, {"id": "id", "name": "name"}, anonymize=True)


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6))
def test_the_totals_less_the_groups_shown_never_give_away_a_small_group(seed):
    random = np.random.default_rng(seed)
    frame = table(90, seed).assign(
        sex=random.choice(list("FMXY"), 90, p=[0.46, 0.46, 0.05, 0.03]),
        wish=random.choice(["x", "y"], 90, p=[0.7, 0.3]),
    )
    roles = {name: {"seats": 6, "weights": ALL} for name in "xy"}
    with tempfile.TemporaryDirectory() as folder:
        rows = screen(Project(Path(folder)), frame, roles, applied_for="wish", fairness="sex").fairness
    shown = rows.dropna(subset="n").fillna({"role": "all"})
    assert shown["n"].min() >= 5
    for role, own in shown.groupby("role"):
        rest = (frame if role == "all" else frame[frame["wish"] == role]).shape[0] - own["n"].sum()
        assert rest == 0 or rest >= 5
    for group in "XY":
        sizes = shown[shown["group"] == group].set_index("role")["n"]
        assert "all" not in sizes or not 0 < sizes["all"] - sizes.drop("all").sum() < 5


@pytest.mark.parametrize(("rows", "typed"), [(300, 500), (300, -60), (40, 999), (5, 500), (300, 250)])
def test_a_mark_far_outside_everyone_elses_stops_the_run_unless_a_range_allows_it(project, rows, typed):
    frame, stages = (
        table(rows).drop(columns="g"),
        {"s": {"type": "screening", "roles": {"r": {"seats": 2, "weights": ALL}}}},
    )
    frame.loc[3, "b"] = typed
    frame.loc[frame.index[30::100], "b"] = typed  # one slip does not excuse another
    told = project.refusal(frame, stages, {"id": "id"}).replace("−", "-")
    assert f'line 5, column "b": {typed}, where the others run from' in told
    assert project.run(frame, stages, {"id": "id", "checks": {"range": {"b": [-100, 1000]}}})["s"].summary["n"] == rows


@pytest.mark.parametrize("marks", [[*range(36, 83), 150], [3, 4] * 10 + [33]])
def test_an_added_digit_is_a_slip(marks):
    assert sound_range(np.array(marks, float), higher_is_better=True) == (min(marks), sorted(marks)[-2])


@pytest.mark.parametrize(
    "marks", [[0, 71, 75, 80, 82, 88, 90], [41, 45, 48, 52, 55, 100], [0, 0, 0, 0, 1, 0], [1, 2, 2, 3, 3, 5]]
)
def test_a_zero_or_a_star_is_no_slip(marks):
    assert sound_range(np.array(marks, float), higher_is_better=True) is None


@pytest.mark.parametrize("code", [999, -99])
def test_a_code_for_no_mark_is_stopped_however_many_hold_it(code):
    assert sound_range(np.array([*range(30, 80), *[code] * 20], float), higher_is_better=True) == (30, 79)
    assert sound_range(np.array([*range(30, 99), *[99] * 20], float), higher_is_better=True) is None


@pytest.mark.parametrize("typed", [6, 60])
def test_where_lower_is_better_a_dropped_digit_is_a_slip(typed):
    seconds = np.array([typed, *range(320, 881, 10)], float)
    assert sound_range(seconds, higher_is_better=False) == (320, 880)
    assert sound_range(seconds, higher_is_better=True) is None
    assert sound_range(np.array([1, *range(5, 40)], float), higher_is_better=False) is None


@pytest.mark.parametrize("column", ["name", "reason", "role", "roles_within_seats"])
def test_an_id_named_like_one_of_our_columns_is_stored_once_and_verifies(project, column):
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 3, "weights": ALL}}}}
    hiring = project.run(table().rename(columns={"id": column}), stages, {"id": column}, report={"formats": "xlsx"})[
        "s"
    ]
    heads = (project.latest / "s/reasons.csv").read_text(encoding="utf-8-sig").split("\n")[0].split(",")
    assert len(set(heads)) == len(heads)
    assert hiring.shortlist.columns.is_unique
    assert hiring.shortlist.iloc[0, 0].startswith("K000")
    assert project.cli("verify", "latest").code == 0
