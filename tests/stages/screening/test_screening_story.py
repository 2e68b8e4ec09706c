"""Who is named, an honest error, and a plain answer on fairness."""

import re
import shutil

import numpy as np
import pandas as pd
import pyarrow.parquet as pq
import pytest
import screening as benchmark
from helpers import EXAM, ROOT, everything_in, keys, table, values
from hypothesis import given
from hypothesis import strategies as st
from pages import Page, value
from scipy import stats
from statsmodels.stats import proportion

from mvreport.stats import reliability, selection
from mvreport.store import manifest, tables

ALL = {"a": 1, "b": 1, "c": 1, "d": 1}


def screen(project, frame, roles, dataset=None, **options):
    return project.stage(frame, {"id": "id"} | (dataset or {}), type="screening", roles=roles, **options)


def test_someone_held_below_another_is_drawn_at_the_score_in_the_table(project):
    pca = {"type": "pca", "scale": False, "components": 2}
    roles = {"r": {"seats": 1, "component": "p.PC2", "toward": "専門"}}
    project.run(EXAM, {"p": pca, "s": {"type": "screening", "roles": roles}}, {"id": "No."})
    page = Page(project.latest / "report.html", "stage-s")
    assert page.table("r: ranking").column("T-score")[-1] == "45.5"
    assert "5. No.5: 45.5" in page.chart("r: around the cut line").circles


def test_strong_applicants_lost_to_one_blank_or_a_narrow_miss_are_named(project):
    frame = table(60)
    frame.loc[:4, list(ALL)] = [
        [np.nan, 95, 95, 95],
        [49, 95, 95, 95],
        [30, 99, 99, 99],
        [np.nan, 60, 60, 60],
        [49, 95, 95, np.nan],
    ]
    hiring = screen(project, frame, {"r": {"seats": 6, "points": ALL, "minimum": {"a": 50}}})
    assert values(hiring, "screening.check_marks")["who"] == ["K00000", "K00001"]
    assert "Check the marks of K00000 and K00001, who would make the cut but for one missing mark or" in project.text()
    named = Page(project.latest / "report.html").table("r: ranking")
    reasons = dict(zip(named.column("Applicant"), named.column("Note"), strict=True))
    assert list(reasons)[-2:] == ["K00000", "K00001"]
    assert "Has no mark in a" in reasons["K00000"] and "under the minimum of 50" in reasons["K00001"]


def test_what_is_known_of_each_subject_comes_first(project):
    frame = table(200)
    dataset = {"columns": {"m": {"formula": "mean(c, d)"}}}
    roles = {"r": {"seats": 9, "points": {"a": 1, "b": 2, "m": 3}}}
    hiring = screen(project, frame, roles, dataset, errors={"a": 4}, reliability={"a": 0.5, "b": 0.8})
    mean = (frame["c"] + frame["d"]) / 2
    alpha = 2 * (1 - (frame["c"].var() + frame["d"].var()) / (2 * mean).var())
    errors = np.array([16, 0.2 * frame["b"].var(), (1 - alpha) * mean.var()])
    np.testing.assert_allclose(hiring.scoring["error_sd"] ** 2, errors)
    assert hiring.roles["reliability"][0] == pytest.approx(1 - errors @ [1, 4, 9] / hiring.ranking["score"].var())
    assert hiring.roles["error_basis"][0] == "known"


def test_an_estimated_error_is_told_as_the_most_that_it_can_be(project):
    hiring = screen(project, table(200), {"r": {"seats": 20, "points": ALL}})
    assert "the most that the exam's error can be" in project.text()
    assert "reliability is thus at least" in project.text()
    assert not any(found["lead"] for found in hiring.findings[1:])


def weakly_related(rows=300):
    random = np.random.default_rng(3)
    marks = 60 + 5 * random.normal(size=(rows, 1)) + 9 * random.normal(size=(rows, 4))
    return table(rows).assign(**dict(zip(ALL, marks.round().T, strict=True)))


@pytest.mark.parametrize("points", [ALL, {"a": 1, "b": 1}], ids=["a wide bound", "no bound"])
def test_without_a_known_error_the_report_leads_with_the_order_and_a_short_list_to_look_at(project, points):
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 30, "points": points, "tie_break": list(ALL)}}}}
    results = project.run(weakly_related(), stages, {"id": "id"})
    ranking, page = results["s"].ranking, Page(project.latest / "report.html")
    assert (ranking["status"] == "borderline").sum() > 150
    assert results.conclusions == ["r: 30 of 300 applicants are proposed."]
    assert not any(words in project.text() for words in ("Of them clear", "not by a safe margin", "further test"))
    best = ranking.sort_values("rank")["id"].tolist()
    assert page.table("Who is proposed").rows == [["r", ", ".join(best[:30]), ", ".join(best[30:33])]]
    shown = page.table("r: ranking")
    assert shown.column("Applicant") == best[:35]
    assert shown.column("Outcome") == ["Proposed"] * 30 + ["Not proposed"] * 5
    assert not shown.mismatches("a", weakly_related().set_index("id")["a"][best[:35]])


@pytest.mark.parametrize(("people", "is_named"), [(1, False), (5, True)])
def test_a_bundle_without_data_names_no_role_that_few_applied_for(project, people, is_named):
    frame = table(30).assign(wish=["Astronaut"] * people + ["r"] * (30 - people))
    screen(project, frame, {"r": {"seats": 3, "points": ALL}}, applied_for="wish")
    assert "Astronaut" in project.text()
    assert project.cli("bundle", "--no-data", "-o", project.write("share/b.zip", "")).code == 0
    assert ("Astronaut" in everything_in(project.folder / "share")) == is_named


@given(seed=st.integers(0, 10**6))
def test_unshared_variances_are_each_subjects_own(seed):
    loadings = np.random.default_rng(seed).uniform(0.5, 0.85, 6)
    covariance = np.outer(loadings, loadings) + np.diag(1 - loadings**2)
    np.testing.assert_allclose(reliability.unshared(9 * covariance, 10**6).variances, 9 * (1 - loadings**2), rtol=0.01)


@pytest.mark.parametrize("case", [case for case in benchmark.CASES if case.n == 300], ids=str)
def test_clear_calls_are_right_in_a_simulation(case):
    tally = benchmark.simulate(case, 12, seed=5)
    assert tally["clear_right"] >= 0.95 * tally["clear"] - 1
    assert tally["best_out"] <= 0.05 * tally["best"]
    assert tally["clear"] >= (0.25 * tally["best"] if case.is_stated and "own" in case.exam else 1)


def conclusions(project, frame, role, column):
    stages = {"s": {"type": "screening", "roles": {"r": role}, "fairness": column}}
    results = project.run(frame, stages, {"id": "id"})
    return results["s"], "\n".join(results.conclusions)


def test_none_of_25_against_10_of_75_is_in_the_conclusions_and_the_contents(project):
    frame = table(100).sort_values("a").assign(sex=["F", "M", "M"] * 25 + ["M"] * 25)
    hiring, told = conclusions(project, frame, {"seats": 10, "points": {"a": 1}}, "sex")
    assert "0 of 25 in “F” (0%) passed, against 10 of 75 in “M” (13.3%)" in told
    assert any(key.startswith("screening.rates_stark") for key in keys(hiring, "warning"))
    assert project.text().count("a gap to review") == 2


def test_scores_show_a_gap_that_a_few_passes_cannot_and_name_its_subject(project):
    frame = table(60).assign(panel=["P", "Q"] * 30)
    frame["d"] -= 40 * (frame["panel"] == "Q")
    hiring, told = conclusions(project, frame, {"seats": 3, "points": ALL}, "panel")
    assert "The largest part of that gap comes from “d”" in told
    assert "too small to show a gap, or to rule one out" in project.text()
    low, high = (hiring.ranking["hensachi"][frame["panel"] == name] for name in "QP")
    row = hiring.score_gaps.set_index("group").loc["Q"]
    assert (row["gap"], row["p"]) == pytest.approx(
        (high.mean() - low.mean(), stats.ttest_ind(low, high, equal_var=False)[1])
    )
    shown = Page(project.latest / "report.html").table("Scores by panel")
    assert value(shown.column("Lower by")[1])[0] == pytest.approx(row["gap"], abs=0.05)


def test_a_significant_gap_is_never_called_similar(project):
    frame = pd.DataFrame({"id": range(4000), "sex": ["F"] * 2000 + ["M"] * 2000})
    frame["a"] = (np.arange(4000) % 2000 < np.where(frame["sex"] == "F", 1600, 1800)).astype(int)
    hiring, told = conclusions(project, frame, {"pass_mark": 1, "points": {"a": 1}}, "sex")
    assert hiring.fairness["verdict"].tolist() == ["lower", "reference"]
    assert "The gap is small, but unlikely to be chance" in told
    assert "Similar" not in project.text()


def test_a_small_gap_in_scores_is_in_the_conclusions_where_the_rates_show_none(project):
    frame = pd.DataFrame({"id": range(2000), "sex": ["F", "M"] * 1000, "a": np.arange(2000) // 2 % 100})
    frame.loc[(frame["sex"] == "F") & (frame["a"] < 80), "a"] -= 8
    hiring, told = conclusions(project, frame, {"pass_mark": 80, "points": {"a": 1}}, "sex")
    assert hiring.score_gaps["verdict"].tolist() == ["lower", "top_mean"]
    assert "T-score points less" in told and "pass rates are close" in told


@pytest.mark.parametrize(
    ("women", "men", "answer"),
    [
        ((4, 16), (4, 13), "too few to tell"),
        ((16, 56), (14, 62), "too few to tell"),
        ((9, 10), (9, 10), "too few to tell"),
        ((52, 56), (57, 62), "no gap found"),
        ((250, 1000), (255, 1000), "no gap found"),
    ],
)
def test_no_gap_is_found_only_among_enough_people_to_rule_one_out(project, women, men, answer):
    rows = [(sex, int(index < passed)) for sex, (passed, n) in (("F", women), ("M", men)) for index in range(n)]
    frame = pd.DataFrame(rows, columns=["sex", "a"]).reset_index(names="id")
    _, told = conclusions(project, frame, {"pass_mark": 1, "points": {"a": 1}}, "sex")
    assert project.text().count(answer) >= 2
    assert ("pass rates are close" in told) == (answer == "no gap found")
    assert ("no group's mean score" in project.text()) == (women[1] == 1000)


@pytest.mark.parametrize("counts", [(4, 16, 4, 13), (52, 56, 57, 62), (250, 1000, 255, 1000)])
def test_the_score_test_of_a_ratio_matches_statsmodels(counts):
    expected = proportion.score_test_proportions_2indep(
        *counts, value=0.8, compare="ratio", alternative="larger", correction=False
    )
    assert selection.ratio_above(0.8, *counts) == pytest.approx(expected.pvalue)


def test_a_small_group_on_top_hides_no_gap_between_large_ones(project):
    groups = {"F": (300, 30), "M": (300, 75), "X": (6, 2)}
    rows = [(name, int(index < passed)) for name, (n, passed) in groups.items() for index in range(n)]
    frame = pd.DataFrame(rows, columns=["sex", "a"]).reset_index(names="id")
    row = conclusions(project, frame, {"pass_mark": 1, "points": {"a": 1}}, "sex")[0].fairness.iloc[0]
    assert (row["reference"], row["verdict"], row["impact_ratio"]) == ("M", "flagged", pytest.approx(0.4))


@given(seed=st.integers(0, 10**6))
def test_welch_matches_scipy(seed):
    random = np.random.default_rng(seed)
    a, b = (random.normal(random.normal(), random.uniform(1, 3), random.integers(2, 40)) for _ in range(2))
    assert selection.welch(a, b) == pytest.approx(stats.ttest_ind(a, b, equal_var=False).pvalue)


def format_1_run(project):
    shutil.unpack_archive(ROOT / "tests/fixtures/format-1/screening/project.zip", project.folder)
    return sorted((project.folder / "outputs/runs").iterdir())[-1]


def verify_rehashed(project, run):
    """With fitting hashes, only the recomputation can tell that a run was altered."""
    described = tables.read_json(run / manifest.NAME)
    tables.write_json(run / manifest.NAME, described | {"outputs": manifest.hash_outputs(run)})
    return project.cli("verify", run)


@pytest.mark.parametrize(("column", "code"), [("rank", 4), ("score", 4), ("proposal", 4), ("strength", 0)])
def test_a_format_1_screening_is_recomputed_but_for_what_verify_names(project, column, code):
    run = format_1_run(project)
    ranking = pq.read_table(path := run / "hiring/ranking.parquet")
    pq.write_table(ranking.set_column(ranking.column_names.index(column), column, ranking[column][::-1]), path)
    tables.write_rows_csv(path.with_suffix(".csv"), tables.read_rows(path))
    result = verify_rehashed(project, run)
    assert result.code == code
    assert (
        f"ranking.parquet: {column} in row" in result.err
        if code
        else re.search("ranking.parquet: .*strength,", result.out)
    )
    assert "are the same" not in result.out


@pytest.mark.parametrize(("verdict", "code"), [("withheld", 0), ("even", 4)])
def test_format_1_pass_rates_are_recomputed_unless_they_withheld_a_group(project, verdict, code):
    run = format_1_run(project)
    rates = tables.read_sheet(path := run / "hiring/fairness.csv")
    tables.write_sheet(path, tables.Sheet(rates.columns, [*rates.rows, [*rates.rows[0][:3], *[None] * 7, verdict]]))
    result = verify_rehashed(project, run)
    assert result.code == code
    assert "fairness.csv: has another" in result.err if code else "fairness.csv\n" in result.out


def test_pass_rates_are_adjusted_for_every_pair_of_groups(project):
    """Alone, 4 of 20 against 12 of 20 has p = 0.02. As the widest of six gaps among four groups, it may be chance."""
    passed = {"P": 12, "Q": 8, "R": 8, "S": 4}
    rows = [(group, 70 if index < count else 40) for group, count in passed.items() for index in range(20)]
    frame = pd.DataFrame(rows, columns=["team", "a"]).assign(id=[f"K{index}" for index in range(80)])
    roles = {"r": {"pass_mark": 60, "points": {"a": 1}}}
    hiring = project.stage(frame, {"id": "id"}, type="screening", roles=roles, fairness="team")
    row, alone = hiring.fairness.set_index("group").loc["S"], stats.fisher_exact([[4, 16], [12, 8]]).pvalue
    assert alone < 0.05
    assert (row["p"], row["verdict"]) == (pytest.approx(6 * alone), "watch")
    assert "too small to tell whether that gap is real" in project.text()


def test_a_role_whose_name_ends_in_a_digit_stands_apart_from_its_count(project):
    roles = {"営業1": {"seats": 6, "points": {"a": 1}}, "営業2": {"seats": 6, "points": {"b": 1}}}
    results = project.run(table(), {"s": {"type": "screening", "roles": roles}}, {"id": "id"}, language="ja")
    assert "「営業1」6名、「営業2」6名" in results.conclusions[0]


def test_opposite_gaps_in_two_roles_are_said_to_cancel_out(project):
    passed = {("x", "F"): 3, ("x", "M"): 7, ("y", "F"): 7, ("y", "M"): 3}
    rows = [(*key, 70 if index < count else 40) for key, count in passed.items() for index in range(40)]
    frame = pd.DataFrame(rows, columns=["wish", "sex", "a"]).reset_index(names="id").assign(age=[22, 23] * 80)
    roles = {name: {"seats": 10, "points": {"a": 1}} for name in "xy"}
    screen(project, frame, roles, applied_for="wish", fairness=["sex", "age"])
    told = "only because opposite gaps cancel out. For x, “F” passes at 0.43 times the rate of “M”. For y, “M”"
    assert told in project.text()
    assert "“age 23”" in project.text()


@pytest.mark.parametrize("k", [5, 20])
def test_the_alpha_of_a_paper_of_right_and_wrong_answers_gives_the_exams_error(project, k):
    random = np.random.default_rng(0)
    right = pd.DataFrame(random.normal(size=(150, 1)) > random.logistic(size=(150, k))).add_prefix("問")
    frame = right.map({True: "○", False: "×"}.get).assign(id=table(150)["id"])
    columns = {f"問0..問{k - 1}": {"values": {"○": 1, "×": 0}}, "得点": {"formula": f"sum(問0..問{k - 1})"}}
    hiring = screen(project, frame, {"r": {"seats": 15, "points": {"得点": 1}}}, {"columns": columns})
    assert hiring.scoring["error_source"].tolist() == ["from_items"]
    assert hiring.roles["reliability"][0] == pytest.approx(
        k / (k - 1) * (1 - right.var().sum() / right.sum(axis=1).var())
    )


def test_a_later_round_names_who_has_no_mark_and_marks_its_reserves(project):
    frame = table(40).sort_values("a", ascending=False).reset_index(drop=True)
    frame.loc[3, "b"], best = np.nan, frame[:20].drop(3).nlargest(8, "b")["id"].tolist()
    first = {"type": "screening", "roles": {"r": {"seats": 20, "points": {"a": 1}}}}
    second = {"type": "screening", "from": "one", "roles": {"last": {"seats": 6, "reserves": 2, "points": {"b": 1}}}}
    results = project.run(frame, {"one": first, "two": second}, {"id": "id"})
    assert f"{frame['id'][3]} came through the earlier round, but lacks a mark" in results.conclusions[1]
    assert (
        Page(project.latest / "report.html").table("Who is proposed").rows[0][-1] == f"Reserves: {best[6]}, {best[7]}"
    )
