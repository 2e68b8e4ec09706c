"""Ids as spreadsheets respell them. All tables here are synthetic."""

import tempfile
from pathlib import Path

import pandas as pd
import pytest
from helpers import Project, said, table, told
from hypothesis import given
from hypothesis import strategies as st

from mvreport.core.question import Unanswered

DATASET = {"id": "id", "join": "essays"}
ESSAYS = {"essays": {"path": "essays.csv", "id": "id"}}
DESCRIBE = {"d": {"type": "describe", "data": "data"}}
HIRING = {"h": {"type": "screening", "data": "data", "roles": {"r": {"seats": 2, "points": {"essay": 1}}}}}
SPELLINGS = ["{}", "{:07}", "{}.0", "{:,}", "'{:06}"]


def files(project, ours, theirs):
    project.write("essays.csv", pd.DataFrame({"id": theirs, "essay": [50 + 3 * n for n in range(len(theirs))]}))
    return table(len(ours))[["a"]].assign(id=ours)


@given(
    people=st.lists(
        st.tuples(st.integers(0, 99_999), *[st.sampled_from(SPELLINGS)] * 2),
        min_size=4,
        max_size=12,
        unique_by=lambda person: person[0],
    )
)
def test_each_person_gets_their_own_mark_however_either_file_spells_the_number(people):
    ours, theirs = ([person[side].format(person[0]) for person in people] for side in (1, 2))
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        results = project.run(files(project, ours[::-1], theirs), HIRING, DATASET, datasets=ESSAYS)
        essays = results["h"].ranking.set_index("id")["score"]
    assert essays[ours].tolist() == [50 + 3 * n for n in range(len(ours))]


def test_letter_case_is_matched_and_the_counts_are_always_printed(project):
    project.run(files(project, ["s1", "s2", "s3", "s4"], ["S1", "s2", "S3", "s9"]), DESCRIBE, DATASET, datasets=ESSAYS)
    assert "3 rows found a match and 1 did not; 1 row of “essays” went unused" in told(project)
    assert "2 of the matches differ in case" in told(project)


def test_ids_that_both_files_tell_apart_stay_apart(project):
    ids = ["097", "97", "a1", "A1"]
    results = project.run(files(project, ids[::-1], ids), HIRING, DATASET, datasets=ESSAYS)
    assert results["h"].ranking.set_index("id")["score"][ids].tolist() == [50, 53, 56, 59]


def test_two_ids_that_could_be_one_are_asked_about(project):
    frame = files(project, ["097", "97", "1", "2"], ["97", "1", "2"])
    question = project.question(frame, DESCRIBE, DATASET, datasets=ESSAYS)
    assert 'line 2: "097"' in said(question)
    assert project.answer(question, 1)["d"]["columns"].set_index("variable")["n"]["essay"] == 3


@pytest.mark.parametrize(
    ("stages", "theirs", "doubt"),
    [
        (DESCRIBE, ["x1", "x2", "x3"], 'No id matches one in "essays"'),
        (HIRING, ["1", "2", "3", "44"], '1 applicant is not in "essays", and 1 id there is not among the applicants'),
    ],
)
def test_a_join_that_may_have_lost_people_is_asked_about(project, stages, theirs, doubt):
    question = project.question(files(project, [*"1234"], theirs), stages, DATASET, datasets=ESSAYS)
    assert doubt in said(question)
    assert f'only in "essays": "{theirs[-1]}"' in said(question)
    assert project.cli("check").code == 3
    project.answer(question, 1)


def test_a_screening_asks_nothing_where_one_side_is_whole_or_a_filter_took_the_rest(project):
    frame = files(project, [*"123456"], [*"12345"]).assign(year=[2025, 2026, 2026, 2026, 2026, 2026])
    assert project.run(frame, HIRING, DATASET | {"where": {"year": 2026}}, datasets=ESSAYS)["h"].summary["n"] == 5
    assert "0 rows of “essays” went unused" in told(project)


def test_one_person_is_not_combined_into_two(project):
    rows = table(6)[["a"]].assign(id=["097", "97", "1", "1", "2", "2"])
    question = project.question(rows, dataset={"id": "id", "combine": "mean"})
    assert 'line 3: "97"' in said(question)
    assert project.answer(question, 1)["d"].summary["n"] == 4


def test_a_mistyped_id_among_rows_that_are_added_up_is_asked_about(project):
    frame = files(project, [*"1234"], [*"1122334", "44"])
    summed = {"essays": ESSAYS["essays"] | {"combine": "sum"}}
    assert 'only in "essays": "44"' in said(project.question(frame, HIRING, DATASET, datasets=summed))


def test_a_blank_mark_in_a_screened_sum_is_asked_about(project):
    marks = pd.DataFrame({"id": list("aabbccdd"), "essay": [90, None, 48, 47, 30, 31, 20, 22]})
    with pytest.raises(Unanswered) as stop:
        project.run(marks, HIRING, {"id": "id", "combine": "sum"})
    assert "line 3" in str(stop.value) and "fewer marks" in str(stop.value)
    proposed = []
    for answer in stop.value.question.answers[1:]:
        ranking = project.run(marks, HIRING, {"id": "id"} | answer.options)["h"].ranking
        proposed.append(ranking.dropna(subset="score").nlargest(2, "score")["id"].tolist())
    assert proposed == [["b", "a"], ["b", "c"]]


def test_marks_that_each_have_a_row_of_their_own_are_summed_without_a_question(project):
    marks = pd.DataFrame({"id": list("aabbcc"), "essay": [9, None, 8, None, 3, None], "talk": [None, 5] * 3})
    ranking = project.run(marks, HIRING, {"id": "id", "combine": "sum"})["h"].ranking
    assert ranking["score"].tolist() == [9, 8, 3]
