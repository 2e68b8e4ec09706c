"""Who is out of the running. All tables here are synthetic."""

import re

import numpy as np
import pandas as pd
import pytest
from helpers import said, table

ONE_SEAT = {"h": {"type": "screening", "roles": {"r": {"seats": 1, "points": {"a": 1}}}}}
ID = {"id": "id"}


def cohort(rows=40):
    """The best applicant comes first."""
    return table(rows).sort_values("a", ascending=False).reset_index(drop=True)


def winner(results, stage="h"):
    return results[stage].shortlist["id"][0]


@pytest.mark.parametrize("others", [{}, {"d": {"type": "describe"}}])
@pytest.mark.parametrize(
    ("usual", "word"),
    [
        ("active", "declined"),
        ("", "no show"),
        ("選考中", "失格"),
        ("", "辞退撤回"),
        ("active", "absent"),
        (0, 1),
        (None, "辞退"),
    ],
)
def test_an_unusual_entry_of_the_winner_is_asked_about_and_either_answer_settles_it(project, usual, word, others):
    frame = cohort()
    frame["note"] = [word, *(range(39) if usual is None else [usual] * 39)]
    question = project.question(frame, ONE_SEAT | others, ID)
    assert re.search(f'line 2, column "note": {frame["id"][0]} (has "{word}"|is marked as withdrawn)', said(question))
    assert winner(project.answer(question, 0)) == frame["id"][1]
    project.pipeline(frame, ONE_SEAT | others, ID)
    assert winner(project.answer(question, 1)) == frame["id"][0]


def test_nothing_is_asked_of_ordinary_attributes_or_of_someone_far_from_a_seat(project):
    frame = cohort().assign(
        faculty=np.resize(["law", "arts", "arts", "science", "arts"], 40),
        school=["private"] * 7 + ["public"] * 33,
        campus=["C"] * 2 + ["B"] * 14 + ["A"] * 24,
        grade=[5, *np.resize([2, 3, 4], 39)],
        gender=["F"] + ["M"] * 39,
        toeic=[800, *range(600, 690, 10), *[None] * 30],
        email=[f"{n}@example.org" for n in range(40)],
        status=["active"] * 39 + ["declined"],
        prefecture=["Chiba", *"ABCDEF", *["Tokyo"] * 33],
        ielts=[6.5, 7.5, *[None] * 38],
        retest=["欠席", *range(39)],
    )
    assert winner(project.run(frame, ONE_SEAT, ID)) == frame["id"][0]


def test_whoever_moves_up_is_asked_about_too_and_a_filtered_row_never(project):
    frame = cohort(1500).assign(status=["declined", "no show", *["active"] * 1498])[::-1]
    question = project.question(frame, ONE_SEAT, ID | {"where": {"status": {"not": "declined"}}})
    assert "line 1500" in said(question)
    assert winner(project.answer(question, 0)) == frame["id"][2]
    assert winner(project.run(frame, ONE_SEAT, ID | {"where": {"status": "active"}})) == frame["id"][2]


def test_a_joined_files_column_is_asked_about_and_each_answer_goes_to_its_dataset(project):
    frame = cohort()
    project.write("later.csv", frame[["id"]].assign(状況=["辞退", *np.resize(["書類", "一次", "二次"], 39)]))
    dataset, later = ID | {"join": "later"}, {"path": "later.csv", "id": "id"}
    for position, person in ((0, 1), (1, 0)):
        question = project.question(frame, ONE_SEAT, dataset, datasets={"later": later})
        assert winner(project.answer(question, position)) == frame["id"][person]
    misplaced = {"later": later | {"where": {"状況": {"not": "辞退"}}}}
    assert "not in one that is joined to it" in project.refusal(frame, ONE_SEAT, dataset, datasets=misplaced)


@pytest.mark.parametrize("word", ["辞退", "内定辞退", "辞退（4/3）", "Withdrew 3 May"])
def test_a_withdrawal_in_a_mark_of_one_role_counts_for_all_roles_also_through_a_formula(project, word):
    frame = cohort().astype({"c": object})
    frame.loc[0, "c"] = word
    roles = {"r": {"seats": 1, "points": {"a": 1}}, "s": {"pass_mark": 0, "points": {"m": 1}}}
    dataset = ID | {"columns": {"m": {"formula": "mean(b, c, least=1)"}}}
    ranking = project.run(frame, {"h": {"type": "screening", "roles": roles}}, dataset)["h"].ranking
    assert ranking[ranking["id"] == frame["id"][0]]["why"].tolist() == ["withdrawn", "withdrawn"]
    assert project.cli("bundle", "latest", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0


@pytest.mark.parametrize("word", ["辞退撤回", "辞退（5/3撤回）", "Withdrew 3 May, reinstated 5 May"])
def test_a_withdrawal_that_was_taken_back_is_none(project, word):
    frame = cohort().astype({"a": object})
    frame.loc[0, "a"] = word
    assert f'"{word}" is not a number' in project.refusal(frame, ONE_SEAT, ID)


def test_a_withdrawal_in_the_second_round_leaves_the_first_as_it_was(project):
    frame = cohort()
    first = {"type": "screening", "roles": {"r": {"seats": 4, "points": {"a": 1}}}}
    alone = project.run(frame, {"one": first}, ID)["one"].ranking
    project.write("talks.csv", frame[["id"]][:4].assign(talk=["withdrawn", 70, 80, 60]))
    second = {"type": "screening", "from": "one", "roles": {"r": {"seats": 1, "points": {"talk": 1}}}}
    talks = {"talks": {"path": "talks.csv", "id": "id"}}
    stages = {"one": first | {"data": "data"}, "two": second | {"data": "data"}}
    results = project.run(frame, stages, ID | {"join": "talks"}, datasets=talks)
    pd.testing.assert_frame_equal(results["one"].ranking, alone)
    assert results["two"].ranking.set_index("id")["why"][frame["id"][0]] == "withdrawn"
    assert winner(results, "two") == frame["id"][2]
    assert project.cli("bundle", "latest", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0


@pytest.mark.parametrize(
    ("heading", "word", "others"),
    [
        ("status", "no show", ["applied", "screened"]),
        ("備考", "5/3 本人より辞退の連絡 ${x}", ["書類", "一次", "二次"]),
        ("辞退", "有", ["無", "有", "無"]),
        ("step", "took another offer", ["paper", "phone", "on site"]),
        ("状況", "音信不通", ["音信不通", *["連絡済"] * 5]),
    ],
)
def test_a_rare_word_or_one_that_may_mean_it_is_asked_about_among_common_ones(project, heading, word, others):
    frame = cohort().assign(**{heading: [word, *np.resize(others, 39)]})
    best_other = frame["id"][frame[heading] != word].iloc[0]
    assert winner(project.answer(project.question(frame, ONE_SEAT, ID), 0)) == best_other


def test_a_remark_on_one_of_a_persons_rows_is_seen_and_takes_out_all_of_them(project):
    rows = pd.concat([cohort(), cohort()]).assign(status=["active"] * 40 + ["gone"] + ["active"] * 39)
    question = project.question(rows, ONE_SEAT, ID | {"combine": "mean"})
    assert '"active / gone"' in said(question)
    assert winner(project.answer(question, 0)) == cohort()["id"][1]


def test_last_years_withdrawal_in_a_tie_break_is_asked_about(project):
    frame = cohort().assign(rank=["辞退", *range(39)])
    stages = {"h": {"type": "screening", "roles": {"r": {"seats": 1, "points": {"a": 1}, "tie_break": "rank"}}}}
    assert winner(project.answer(project.question(frame, stages, ID), 1)) == frame["id"][0]


def test_what_is_filled_in_for_all_who_were_interviewed_asks_nothing(project):
    frame = cohort().assign(talk=[60, 70, 80, 65, *[None] * 36], interviewer=[*"PQPQ", *[None] * 36])
    first = {"type": "screening", "roles": {"r": {"seats": 4, "points": {"a": 1}}}}
    second = {"type": "screening", "from": "one", "roles": {"r": {"seats": 1, "points": {"talk": 1}}}}
    assert winner(project.run(frame, {"one": first, "two": second}, ID), "two") == frame["id"][2]


def test_whoever_marked_a_joined_sheet_is_no_remark(project):
    frame = cohort()
    rows = [(row.id, rater, row[mark]) for _, row in frame[:12].iterrows() for rater, mark in ("Pb", "Qc")]
    project.write("talks.csv", pd.DataFrame(rows, columns=["id", "judge", "talk"]))
    talks = {"talks": {"path": "talks.csv", "id": "id", "combine": {"rater": "judge"}}}
    assert winner(project.run(frame, ONE_SEAT, ID | {"join": "talks"}, datasets=talks)) == frame["id"][0]
