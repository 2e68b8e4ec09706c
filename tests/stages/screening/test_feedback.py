"""The page that each applicant is given."""

import re
import shutil

import numpy as np
import pandas as pd
import pypdf
import pytest
from helpers import everything_in

from mvreport.store import manifest

DATASET = {"id": "id", "name": "name", "columns": {"maths": {"out_of": 50}, "time": {"better": "lower", "unit": "s"}}}


def applicants(count=20):
    """The last is best in maths and the slowest. Two in five share the best essay mark."""
    people = np.arange(count)
    columns = {"maths": 21 + people, "time": 100 + people**2, "essay": np.minimum(people, 12) + 60}
    names = {"id": [f"K{n:02}" for n in people], "name": [f"Person{n:02}" for n in people]}
    return pd.DataFrame(names | columns | {"origin": ["Ruritania", "Freedonia"] * (count // 2)})


def stages(feedback=True):
    role = {"seats": 2, "reserves": 1, "points": {"maths": 1, "essay": 1}}
    options = {"roles": {"clerk": role}, "subjects": ["time"], "fairness": "origin", "feedback": feedback}
    return {"s": {"type": "screening", **options}}


def page(project, name):
    [only] = pypdf.PdfReader(project.latest / "s" / "feedback" / f"{name}.pdf").pages
    return " ".join(only.extract_text().split())


def test_each_applicant_reads_their_own_marks_standing_and_strengths_and_nothing_else(project):
    project.run(applicants(), stages(), DATASET, language=["en", "ja"])
    best, first = page(project, "K19"), page(project, "K00")
    assert "maths 40 / 50 In the top tenth" in best and "time 461 s Below the middle" in best
    assert "essay 72 Above the middle" in best  # eight of twenty are not all in the top quarter
    assert "You did well in maths and essay" in best
    assert "time 100 s In the top tenth" in first and "You did well in time," in first
    assert "上位10%以内" in page(project, "K19.ja").replace(" ", "")
    for number in range(20):
        text = page(project, f"K{number:02}")
        assert re.findall(r"Person\d+|K\d\d", text) == [f"Person{number:02}", f"K{number:02}"]
        assert not re.search("Ruritania|Freedonia|origin|clerk|outcome", text)


def test_a_subject_keeps_its_decimals_and_a_strength_is_well_above_the_average(project):
    frame = applicants().assign(essay=np.arange(20) / 4, time=lambda own: own["time"] / 7)
    project.run(frame, stages(), DATASET)
    told = page(project, "K12")
    assert "maths 33 / 50 Above the middle" in told and "essay 3.00 " in told and "time 34.9 s" in told
    assert "You did well" not in told  # a 偏差値 of 54.3
    assert "You did well" in page(project, "K13")


def test_the_decision_is_told_only_when_it_is_asked_for(project):
    frame = applicants().astype({"maths": str})
    frame.loc[0, "maths"] = "辞退"
    project.run(frame, stages("with_decision"), DATASET)
    told = {"K19": "you have passed", "K17": "reserve list", "K05": "we cannot take", "K00": "you withdrew"}
    for own, sentence in told.items():
        assert [words for words in told.values() if words in page(project, own)] == [sentence]


def test_someone_whose_marks_are_to_be_checked_is_told_no_decision(project):
    frame = applicants().astype({"essay": float})
    frame.loc[[2, 19], "essay"] = np.nan
    project.run(frame, stages("with_decision"), DATASET)
    assert "write to you separately" in page(project, "K19") and "we cannot take" not in page(project, "K19")
    assert "we cannot take" in page(project, "K02")  # whom no essay could have saved
    assert "Check those marks before you send any page" in project.text()


def test_a_later_round_is_named_waits_for_a_blank_and_asks_nothing_of_someone_who_withdrew(project):
    frame = applicants(30).assign(interview=[3, 4, 2] * 4 + [None, "辞退", 3, 4, 2] + [5, 3, 4] * 4 + [1])
    first = {"type": "screening", "roles": {"clerk": {"seats": 28, "points": {"maths": 1}}}}
    role = {"seats": 2, "points": {"maths": 1, "interview": 10}}
    final = {"from": "first", "title": "Interviews", "roles": {"clerk": role}, "feedback": "with_decision"}
    project.run(frame, {"first": first, "s": first | final}, DATASET)
    blank, withdrawn = page(project, "K12"), page(project, "K13")
    assert "Your results: Interviews" in blank
    assert "write to you separately" in blank and "no mark for you in interview" in blank
    assert "you withdrew" in withdrawn and "let us know" not in withdrawn


def test_a_few_applicants_are_not_compared(project):
    project.run(applicants(4), stages(), DATASET)
    assert "maths 24 / 50" in (text := page(project, "K03")) and not re.search("top|middle|strengths", text)


@pytest.mark.parametrize("odd", ["../../up", "CON", "k01", '#read("/x")'])
def test_an_odd_id_gets_a_file_of_its_own_in_the_folder(project, odd):
    frame = applicants(4)
    frame.loc[2, "id"] = odd
    project.run(frame, stages(), DATASET)
    files = list(project.folder.glob("outputs/runs/**/*.pdf"))
    assert {path.parent.name for path in files} == {"feedback"} and len({path.name.lower() for path in files}) == 4
    assert sum(f"Person02 ({odd})" in page(project, path.stem) for path in files) == 1


def test_many_subjects_stay_on_one_page(project):
    frame = pd.DataFrame(np.random.default_rng(0).integers(40, 90, (10, 60))).add_prefix("test")
    role = {"seats": 2, "points": dict.fromkeys(frame, 1)}
    project.run(frame, {"s": {"type": "screening", "roles": {"r": role}, "feedback": True}})
    assert f"test59 {frame['test59'][0]}" in page(project, "1")


def test_they_are_anonymised_rendered_verified_and_kept_out_of_a_bundle_without_data(project):
    results = project.run(applicants(10), stages(), DATASET, anonymize=True)
    files = list(project.latest.glob("s/feedback/*"))
    assert len(files) == 10
    assert not any(re.search(r"Person\d|\bK0\d\b", path.name + page(project, path.stem)) for path in files)
    shutil.rmtree(project.latest / "s" / "feedback")
    assert project.cli("render").code == project.cli("verify", "latest").code == 0
    assert manifest.read(project.latest)["outputs"] == results.manifest["outputs"]
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").code == 0
    shutil.unpack_archive("bare.zip")
    assert not list(project.folder.glob("bare/**/*.pdf")) and "has a page for each" not in everything_in(
        project.folder / "bare/data/results/report.html"
    )
