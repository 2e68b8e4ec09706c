"""The employer's own rules: totals, ties, pass marks, rounds and raters."""

import re
import tempfile
from decimal import Decimal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import Project, keys, said, table, values
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Page

ALL = {"a": 1, "b": 1, "c": 1, "d": 1}


def screen(project, frame, roles, dataset=None, **options):
    return project.stage(frame, {"id": "id"} | (dataset or {}), type="screening", roles=roles, **options)


def by_hand(frame, role):
    """Totals in decimal arithmetic, ranks, and proposals."""
    sat = frame.dropna(subset=[*role["points"], *role["minimum"]]).set_index("id")
    sat = sat[(sat[list(role["minimum"])] >= pd.Series(role["minimum"], dtype=float)).all(axis=1)]
    total = sum(sat[name].map(lambda mark: Decimal(str(mark))) * Decimal(str(p)) for name, p in role["points"].items())
    order = pd.Series(list(zip(total, *(sat[name].fillna(-1) for name in role.get("tie_break", [])), strict=True)))
    first, last = (order.rank(method=how, ascending=False).set_axis(sat.index) for how in ("min", "max"))
    passes, seats = total >= Decimal(str(role.get("pass_mark", -99))), role.get("seats", len(sat))
    proposal = pd.Series(np.select([passes & (last <= seats), passes & (first <= seats)], ["proposed", "tied"], ""))
    return total.astype(float), first, proposal.set_axis(sat.index)


@settings(max_examples=25)
@given(seed=st.integers(0, 10**6))
def test_ranks_ties_and_passes_are_those_of_pandas_with_decimals(seed):
    random = np.random.default_rng(seed)
    frame = pd.DataFrame(random.integers(1, 8, (40, 4)) / 10, columns=list("abcd"))
    frame = frame.mask(random.random(frame.shape) < 0.04).assign(id=[f"K{i}" for i in range(40)])
    points = {name: float(random.choice([1, 1, 0.1, 0.7, 3])) for name in "abc"} | {"c": random.choice([1, -1]).item()}
    role = {"points": points, "minimum": {"b": 0.2} if random.random() < 0.5 else {}}
    role |= [{}, {"tie_break": ["d"]}, {"tie_break": ["a", "d"]}][random.integers(3)]
    seats, mark = {"seats": int(random.integers(1, 20))}, {"pass_mark": float(random.choice(by_hand(frame, role)[0]))}
    role |= [seats, mark, seats | mark][random.integers(3)]
    with tempfile.TemporaryDirectory() as folder:
        ranking = screen(Project(Path(folder)), frame, {"r": role}).ranking.dropna(subset="rank").set_index("id")
    total, rank, proposal = by_hand(frame, role)
    assert ranking["score"].to_dict() == total.to_dict()
    assert ranking["rank"].to_dict() == rank.to_dict()
    assert ranking["proposal"].fillna("").to_dict() == proposal.to_dict()


EXAM = "id,written,talk\nA,190,20\nB,144,30\nC,100,18\nD,60,19\nE,170,17\n"


def test_points_follow_the_total_and_weights_the_standardised_marks(project):
    marks = {"written": 1, "talk": 1}
    assert screen(project, EXAM, {"r": {"seats": 1, "points": marks}}).shortlist["id"].tolist() == ["A"]
    listed = Page(project.latest / "report.html").table("r: ranking")
    assert listed.column("Total") == [
        "210",
        "187",
        "174",
        "118",
        "79",
    ]

    hiring = screen(project, EXAM, {"r": {"seats": 1, "weights": marks}})
    assert hiring.shortlist["id"].tolist() == ["B"]
    gained = hiring.ranking.set_index("id")["hensachi"].diff()["B"]
    assert hiring.scoring["mark_worth"] @ [144 - 190, 30 - 20] == pytest.approx(gained)


@pytest.mark.parametrize("sign", [1, -1])
def test_where_lower_is_better_a_mark_costs_points_and_wins_a_tie(project, sign):
    data, dataset = "id,a,t\nA,50,10\nB,45,5\nC,30,9\nD,41,12\n", {"columns": {"t": {"better": "lower"}}}
    role = {"seats": 1, "points": {"a": 1, "t": sign}, "tie_break": "t"}
    ranking = screen(project, data, {"r": role}, dataset).ranking
    assert ranking[["score", "rank"]].to_numpy().tolist() == [[40, 2], [40, 1], [21, 4], [29, 3]]
    assert "2 applicants share the score at the cut, and are ordered by t." in project.text()
    stages = {"s": {"type": "screening", "roles": {"r": role | {"minimum": {"t": 6}}}}}
    assert "would reject the best" in project.refusal(data, stages, dataset)


def test_passing_a_role_without_seats_rules_out_no_other(project):
    frame = table(50)
    roles = {"hire": {"seats": 3, "points": ALL}, "promote": {"pass_mark": 70, "points": {"a": 1}}}
    shortlist = screen(project, frame, roles).shortlist.groupby("role")["id"].agg(set)
    assert shortlist["promote"] == set(frame.query("a >= 70")["id"])
    assert shortlist["hire"] == set(frame["id"][frame[list(ALL)].sum(axis=1).nlargest(3).index])
    assert shortlist["hire"] & shortlist["promote"]


def test_a_second_round_takes_only_those_who_passed_the_first(project):
    frame = table(60)
    first = {"x": {"pass_mark": 68, "points": {"a": 1}}, "y": {"seats": 6, "reserves": 3, "points": {"b": 1}}}
    second = {name: {"seats": 2, "points": {"c": 1, "d": 1}} for name in ("x", "new")}
    stages = {
        "two": {"type": "screening", "from": "one", "roles": second},
        "one": {"type": "screening", "roles": first},
    }
    hiring = project.run(frame, stages, {"id": "id"})["two"]
    x, y = set(frame.query("a >= 68")["id"]), set(frame.nlargest(6, "b")["id"])
    assert hiring.ranking.groupby("role")["id"].agg(set).to_dict() == {"x": x, "new": x | y}
    assert hiring.summary["n"] == len(x | y) > len(x)
    assert project.cli("verify", "latest").code == 0
    assert "no screening stage" in project.refusal(frame, stages | {"one": {"type": "describe"}}, code=2)


@pytest.mark.parametrize("made", ["formula", "typed", "rounded mean"])
def test_a_total_is_no_further_subject(project, made):
    frame, roles = table(100), {"r": {"seats": 10, "points": {"a": 1, "b": 1, "c": 1}}}
    plain = screen(project, frame, roles)
    expected = plain.summary["cronbach_alpha"], plain.roles["reliability"][0], plain.ranking["strength"].tolist()
    total = frame["a"] + frame["b"] + frame["c"]
    dataset = {"columns": {"total": {"formula": "a + b + c"}}} if made == "formula" else {}
    frame = frame if dataset else frame.assign(total=total if made == "typed" else (total / 3).round(1))
    hiring = screen(project, frame, {"r": {"seats": 10, "points": {"total": 1}}}, dataset, subjects=list("abc"))
    assert (hiring.summary["cronbach_alpha"], hiring.roles["reliability"][0]) == pytest.approx(expected[:2], abs=1e-3)
    assert hiring.ranking["strength"].tolist() == expected[2]
    assert values(hiring, "screening.total") == {"total": "total", "parts": list("abc")}


def test_electives_are_one_subject(project):
    frame = table(40).assign(c=lambda f: f["c"].where(f.index < 20), d=lambda f: (f["d"] - 20).where(f.index >= 20))
    columns = {"choice": {"one_of": ["c", "d"], "out_of": 100, "adjust": "median"}}
    hiring = screen(project, frame, {"r": {"pass_mark": 50, "points": {"choice": 1}}}, {"columns": columns})
    passed = hiring.ranking["proposal"] == "proposed"
    assert (passed[:20].sum(), passed[20:].sum(), hiring.roles["absent"][0]) == (10, 10, 0)


def test_a_protected_column_cannot_enter_through_a_formula_or_a_tie_break(project):
    frame = table().assign(age=lambda f: 20 + f.index % 9)
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 3, "points": {"sum": 1}}}}}
    assert "must not enter a score" in project.refusal(frame, stages, {"columns": {"sum": {"formula": "a - age"}}})
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 3, "points": ALL, "tie_break": "age"}}}}
    assert "must not enter a score" in project.refusal(frame, stages, code=2)


@pytest.mark.parametrize(
    ("role", "told"),
    [
        ({"weights": ALL, "pass_mark": 1}, "goes with `points`"),
        ({"points": ALL, "pass_mark": 1, "reserves": 2}, "go with `seats`"),
        ({"points": ALL, "weights": ALL, "seats": 1}, "Give one of them"),
    ],
)
def test_a_role_that_cannot_be_meant_is_a_mistake(project, role, told):
    assert told in project.refusal(table(), {"s": {"type": "screening", "roles": {"r": role}}}, code=2)


def test_the_raters_and_whose_outcome_their_harshness_changed(project):
    random, frame, harshness = np.random.default_rng(1), table(80), {"R1": -8, "R2": 0, "R3": 0, "R4": 8}
    marks = [
        (who, rater, round(ability - harshness[rater] + 2 * random.normal()))
        for who, ability in zip(frame["id"], frame["d"], strict=True)
        for rater in random.choice(list(harshness), 2, replace=False)
    ]
    project.write("talks.csv", marks := pd.DataFrame(marks, columns=["id", "rater", "talk"]))
    datasets = {"talks": {"path": "talks.csv", "id": "id", "combine": {"rater": "rater"}}}
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 20, "points": {"a": 0.01, "talk": 1}}}}}
    hiring = project.run(frame, stages, {"id": "id", "join": "talks"}, datasets=datasets)["s"]

    page = Page(project.latest / "report.html")
    raters = page.table("The raters of talk")
    assert raters.column("Rater")[::3] == ["R4", "R1"]
    assert float(raters.column("Harshness")[0]) == pytest.approx(8, abs=1)
    plain = set((marks.groupby("id")["talk"].mean() + frame.set_index("id")["a"] / 100).nlargest(20).index)
    now, (came, went) = set(hiring.shortlist["id"]), values(hiring, "screening.unadjusted_differ")["changes"]
    assert set(re.findall(r"K\d+", str(came))) == now - plain != set()
    assert set(re.findall(r"K\d+", str(went))) == plain - now
    assert hiring.scoring.set_index("subject")["error_source"].to_dict() == {
        "a": "from_unshared",
        "talk": "from_raters",
    }
    assert "screening.unadjusted_differ" in keys(hiring)


def test_a_role_has_a_label_in_each_language(project):
    roles = {"x": {"seats": 2, "points": ALL, "label": {"ja": "営業", "en": "Sales"}}, "y": {"seats": 2, "points": ALL}}
    stages = {"s": {"type": "screening", "roles": roles}}
    assert set(project.run(table(), stages, language=["ja", "en"])["s"].ranking["role"]) == {"x", "y"}
    assert "営業の候補としています" in project.text()
    assert "Proposed for Sales instead" in project.text("report.en.html")


def test_a_rotated_component_scores_a_role(project):
    frame = table(200).assign(c=table(200, 1)["c"], d=table(200, 1)["d"])
    pca = {"type": "pca", "columns": list(ALL), "components": 2, "rotate": "varimax"}
    results = project.run(
        frame, {"p": pca, "s": {"type": "screening", "roles": {"r": {"seats": 20, "component": "p.PC2"}}}}
    )
    np.testing.assert_allclose(results["s"].ranking["score"], results["p"].scores["PC2"], atol=1e-9)
    assert 0 < results["s"].roles["reliability"][0] < 0.85  # a lower bound on that of two such subjects


def test_equal_totals_all_pass(project):
    hiring = screen(project, "id,a\nA,5\nB,5\nC,5\n", {"r": {"pass_mark": 5, "points": {"a": 1}}})
    assert hiring.ranking["proposal"].tolist() == ["proposed"] * 3


@pytest.mark.parametrize("anonymize", [False, True])
@pytest.mark.parametrize("ids", [("A003", "a003"), ("097", "97")])
def test_one_person_under_two_spellings_of_an_id_is_asked_about(project, ids, anonymize):
    frame, stages = (
        table(20).drop(columns="g"),
        {"s": {"type": "screening", "roles": {"r": {"seats": 3, "points": {"a": 1}}}}},
    )
    frame.loc[[3, 9], "id"] = ids
    assert project.run(frame, stages, {"id": "id"}, anonymize=anonymize)["s"].summary["n"] == 20
    frame.loc[9, "a"] = frame.loc[3, "a"]
    question = project.question(frame, stages, {"id": "id"}, anonymize=anonymize)
    assert f'line 5: "{ids[0]}"' in said(question) and f'line 11: "{ids[1]}"' in said(question)
    assert project.answer(question, 1)["s"].summary["n"] == 20
