"""The set-up page's steps and its guards, without a browser."""

import io
import os
import re
import shutil

import pytest
import sample_files
from helpers import ROOT, table
from visit import Visit

STEPS = ("", "columns", "question", "report")
SELECT = {"s": {"type": "screening", "roles": {"sales": {"seats": 5, "points": {"a": 1, "b": 1}}}}}


@pytest.fixture
def visit(project, tmp_path_factory):
    visit = Visit(project.folder, tmp_path_factory.mktemp("work"))
    yield visit
    visit.session.close()


def manual_pipelines():
    for page in [*ROOT.glob("README*.md"), *sorted(ROOT.glob("docs/**/*.md"))]:
        for number, text in enumerate(re.findall(r"(?ms)^```yaml\n(.*?)^```", page.read_text(encoding="utf-8"))):
            if re.search(r"(?m)^datasets:", text):
                yield pytest.param(text, "ja" if ".ja." in page.name else "en", id=f"{page.name}-{number}")
    yield pytest.param((ROOT / "pipeline.yaml").read_text(encoding="utf-8"), "ja", id="exam")
    yield pytest.param((ROOT / "templates/starter/cohort.yaml").read_text(encoding="utf-8"), "ja", id="cohort")


@pytest.mark.parametrize(("text", "language"), list(manual_pipelines()))
def test_opening_and_saving_every_form_leaves_a_pipeline_unchanged(project, visit, text, language):
    sample_files.write(project.folder, language)
    shutil.copytree(ROOT / "inputs", project.folder / "inputs", dirs_exist_ok=True)
    shutil.copy(ROOT / "templates/starter/cohort.xlsx", project.folder / "inputs")
    project.write("pipeline.yaml", text)
    visit.session.language = "en"
    editors = visit.open("columns").page.xpath("//main//a[contains(@href, 'column?')]/@href")
    for address in (*STEPS, *editors[-8:]):
        assert visit.open(address).press("Data").address == ""
        assert visit.path.read_bytes().decode() == text
        assert "Nothing was saved" not in visit.text


def test_a_question_shows_its_cells_and_its_answer_is_saved(project, visit):
    project.pipeline("id,a,b\nK1,1,2\nK2,2,1\nK2,3,4\nK3,4,3\n", dataset={"id": "id"})
    asked = visit.open().page.xpath("//*[@role='alert'][not(@hidden)]")[0]
    assert "K2" in asked.text_content()
    visit.press(asked.xpath(".//button[@name='answer']")[0].text_content())
    assert "combine" in visit.saved["datasets"]["data"]
    assert "3 rows, 3 columns" in visit.text and not visit.page.xpath("//*[@role='alert'][not(@hidden)]")
    assert "K2" in visit.press("Undo").page.xpath("//*[@role='alert'][not(@hidden)]")[0].text_content()


def test_init_guesses_once_the_file_can_be_opened(project, visit):
    project.write("marks.csv", table(21)[["a", "b", "c"]].to_csv(index=False, header=False))
    assert "marks" in visit.open().press("marks.csv").saved["datasets"] and visit.session.unguessed
    visit.press(visit.page.xpath("//button[@name='answer']")[-1].text_content())
    assert "20 rows" in visit.text and not visit.session.unguessed


@pytest.mark.parametrize("is_answered", [True, False])
def test_a_doubt_that_would_not_stop_a_run_is_asked_once(project, visit, is_answered):
    frame = table(200)
    frame.loc[:19, "a"] = 0
    project.write("marks.csv", frame)
    answer = visit.open().press("marks.csv").page.xpath("//button[@name='answer']")[0].text_content()
    assert not visit.press(answer if is_answered else "Leave it").page.find_class("alert")
    columns = {"a": {"values": {"0": "missing"}}} if is_answered else None
    assert visit.saved["datasets"]["marks"].get("columns") == columns


def test_a_ranking_may_be_within_groups(project, visit):
    project.write("marks.csv", table())
    visit.open().press("marks.csv").press("Question").press("Set up a ranking").fill("Also rank within", "g")
    assert next(iter(visit.press("Next").saved["stages"].values()))["rank_within"] == "g"


def test_a_join_names_those_who_did_not_match(project, visit):
    project.write("marks.csv", table(30)[["id", "a", "b"]])
    project.write("later.csv", table(31)[["id", "c"]][2:])
    visit.open().press("marks.csv").press("later.csv").press("Join")
    assert "2 are not in “later” K00000, K00001" in visit.text
    assert "1 id is only in “later” K00030" in visit.text
    assert "join" not in visit.press("Remove", 1).saved["datasets"]["marks"]


def test_a_joined_table_that_repeats_the_names_is_asked_nothing(project, visit):
    people = table(40).assign(name=[f"Person {number}" for number in range(40)]).sort_values("a", ascending=False)
    project.write("marks.csv", people[["id", "name", "a", "b"]])
    project.write("later.csv", people[["id", "name", "c"]][:12])
    visit.open().press("marks.csv").press("later.csv").press("Join").press("Question").press("Set up a selection")
    assert "These are for the present settings." in visit.press("Next").run().text


def test_a_corrected_file_is_read_again(project, visit):
    project.pipeline(table(30))
    assert "30 rows" in visit.open().text
    project.write("data.csv", table(40))
    assert "40 rows" in visit.open().text


def test_a_newer_file_takes_the_place_of_the_old_with_every_setting_kept(project, visit):
    project.pipeline(table(30), SELECT, {"id": "id"})
    before = visit.saved
    visit.open().press("Read it", -1, upload=(io.BytesIO(table(40).to_csv(index=False).encode()), "data.csv"))
    assert "40 rows" in visit.press("Use it in place of data.csv").text
    assert visit.saved == before | {"datasets": {"data": {"path": "inputs/data.csv", "id": "id"}}}


def test_a_newer_file_loses_no_row_to_what_was_said_of_the_old_ones_lines(project, visit):
    project.pipeline(table(30), dataset={"id": "id", "rows": [2, 29], "skip_rows": [5, "K00007"]})
    project.write("new.csv", table(40))
    assert "39 rows" in visit.open().press("new.csv").press("Use it in place of data.csv").text
    assert visit.saved["datasets"]["data"] == {"path": "new.csv", "id": "id", "skip_rows": ["K00007"]}


def test_an_earlier_answer_is_shown_and_can_be_taken_back(project, visit):
    project.pipeline(table(30), dataset={"id": "id", "where": {"id": {"not": ["K00003"]}}})
    assert "Filter: id is not “K00003”" in visit.open().text and "29 rows" in visit.text
    assert "30 rows, " in visit.press("Remove this setting").text


def test_marks_that_were_made_from_words_are_announced(project, visit):
    answers = {f"Q{n}": ["○" if row % (n + 1) else "×" for row in range(60)] for n in range(1, 7)}
    project.write("marks.csv", table()[["id"]].assign(**answers))
    [told] = visit.open().press("marks.csv").page.find_class("guesses")
    assert "“Q1”" in told.text_content() and "“Q6”" in told.text_content()


def test_a_selection_starts_with_the_total_of_a_joined_answer_sheet_and_its_rounds_have_titles(project, visit):
    answers = {f"Q{n}": [int(row % (n + 1) > 0) for row in range(60)] for n in range(1, 7)}
    project.write("answers.csv", table()[["id"]].assign(**answers))
    joined = {"answers": {"path": "answers.csv", "id": "id", "columns": {"paper": {"formula": "sum(Q1..Q6)"}}}}
    project.pipeline(table()[["id", "a", "b"]], dataset={"id": "id", "join": "answers"}, datasets=joined)
    stages = visit.open("question").press("Set up a selection").press("Add a further round").saved["stages"]
    assert [list(role["points"]) for role in stages["hiring"]["roles"].values()] == [["a", "b", "paper"]]
    assert stages["hiring"]["title"] == "First round"


def test_a_mistake_names_options_as_their_fields_do(project, visit):
    project.pipeline(table(), {"s": SELECT["s"] | {"title": "First round"}}, {"id": "id"})
    visit.open("question").fill("Seats", "").fill("Reserves", "2").press("Next")
    assert "“Reserves”" in visit.text and "“Seats”" in visit.text and not visit.page.xpath("//code")
    assert "First round › Roles › sales › Seats" in visit.fill("Seats", "ten").press("Next").open("report").text
    visit.open("columns").follow("a").fill("Groups to even out", "g").press("Save and")
    assert "“Adjust for difficulty: Equal means and spreads”" in visit.text


def test_a_mistake_stands_at_its_field_and_holds_the_user_there(project, visit):
    project.pipeline(table(), SELECT, {"id": "id"})
    visit.open("question").fill("Seats", "ten").fill("Minimum for b", "low").press("Next")
    assert visit.address == "question"
    assert "ten" in visit.mistake_at("Seats") and "low" in visit.mistake_at("Minimum for b")
    assert "ten" in visit.press("Report").press("Make the report").text and not visit.session.run
    visit.open("question").fill("Seats", "１０").fill("Minimum for b", "").press("Next")
    assert visit.saved["stages"]["s"]["roles"] == {"sales": {"seats": "10", "points": {"a": "1", "b": "1"}}}


def test_an_option_for_a_column_that_is_gone_can_be_removed(project, visit):
    project.pipeline(table(), dataset={"columns": {"gone": {"out_of": 9}, "a": {"unit": "pt"}}})
    for step in ("", "report"):
        assert "Remove this setting" in visit.open(step).text
    assert visit.press("Remove this setting").saved["datasets"]["data"]["columns"] == {"a": {"unit": "pt"}}


def test_a_run_in_a_list_ticks_its_columns_and_stays_until_one_is_unticked(project, visit):
    project.pipeline(table(), {"p": {"type": "pca", "columns": "a..d"}})
    assert visit.open("question").press("Question").saved["stages"]["p"]["columns"] == "a..d"
    assert visit.fill("b", False).press("Question").saved["stages"]["p"]["columns"] == ["a", "c", "d"]


def test_a_role_keeps_one_name_through_its_rounds(project, visit):
    project.pipeline(table(), SELECT, {"id": "id"})
    visit.open("question").press("Add a role").press("Add a further round").fill("Role", "retail").press("Question")
    assert [list(stage["roles"]) for stage in visit.saved["stages"].values()] == [["retail", "New role"]] * 2
    assert "is taken" in visit.fill("Role", "New role").fill("Seats", "7").press("Next").text
    assert visit.address == "question" and visit.field("Seats").value == "7"


def test_electives_are_offered_with_their_means_and_can_be_evened_out(project, visit):
    frame = table(40)[["id", "a"]].assign(law=[40, None, 60, None] * 10, trade=[None, 60, None, 80] * 10)
    project.pipeline(frame, dataset={"id": "id"})
    assert "The mean of law is 50.0. The mean of trade is 70.0." in visit.open("columns").text
    [made] = visit.press("Even out").saved["datasets"]["data"]["columns"].values()
    assert made == {"one_of": ["law", "trade"], "adjust": "standard"}


def test_a_run_of_columns_replaces_what_each_had(project, visit):
    project.pipeline(table(), dataset={"columns": {"b": {"out_of": 90, "label": "B"}, "c": {"out_of": 95}}})
    visit.open("columns").fill("First column", "a").fill("Last column", "d").press("Set")
    visit.fill("Full marks", "200").fill("Name of the new column", "total").press("Save and")
    columns = {"b": {"label": "B"}, "a..d": {"out_of": "200"}, "total": {"formula": "sum(a..d)"}}
    assert visit.saved["datasets"]["data"]["columns"] == columns
    assert "total" not in visit.follow("total").press("Remove").saved["datasets"]["data"]["columns"]


@pytest.mark.parametrize(
    ("button", "kinds"), [("Set up a ranking", ["screening"]), ("Set up components", ["pca", "clusters"])]
)
def test_what_init_proposes_is_ready_to_run(project, visit, button, kinds):
    project.write("marks.csv", table())
    visit.open().press("marks.csv").press("Question").press(button)
    assert [stage["type"] for stage in visit.saved["stages"].values()] == [*kinds, "describe"]
    assert project.cli("check").code == 0


def test_a_stage_is_proposed_although_the_options_name_joined_columns(project, visit):
    project.write("later.csv", table()[["id", "c", "y"]])
    columns = {"both": {"formula": "a + c"}, "double": {"formula": "2 * both"}, "c": {"label": "C"}}
    dataset = {"id": "id", "join": "later", "columns": columns, "where": {"c": {"min": 0}}}
    project.pipeline(table()[["id", "a", "b"]], dataset=dataset, datasets={"later": {"path": "later.csv", "id": "id"}})
    visit.open("question").press("Set up a selection").fill("Outcome", "y").press("Set up an explanation")
    assert [stage["type"] for stage in visit.saved["stages"].values()] == ["regression", "screening", "describe"]
    assert project.cli("check").code == 0


def test_a_question_of_the_run_is_answered_by_a_button_that_runs_again(project, visit):
    project.write("later.csv", table(61)[["id", "y"]][1:])
    joined = {"later": {"path": "later.csv", "id": "id"}}
    project.pipeline(table()[["id", "a", "b"]], SELECT, {"id": "id", "join": "later"}, datasets=joined)
    answer = visit.open("report").run().page.xpath("//button[@name='answer']")[0].text_content()
    assert "K00060" in visit.text
    assert "These are for the present settings." in visit.run(answer).text
    assert all(line in visit.text for line in project.json("manifest.json")["conclusions"])
    assert "of an earlier run" in visit.fill("Title", "Another").press("Report").text


def test_a_cancelled_run_publishes_nothing(project, visit):
    project.pipeline(table())
    assert "Cancelled." in visit.open("report").press("Make the report").press("Cancel").text
    assert not project.latest.exists()


def test_a_form_of_an_older_file_saves_nothing(project, visit):
    project.pipeline(table())
    visit.open("report").fill("Title", "Mine")
    project.pipeline(table(), title="Theirs")
    assert "changed elsewhere" in visit.press("Make the report").text
    assert visit.saved["title"] == "Theirs" and not visit.session.run


@pytest.mark.parametrize(
    "text",
    [
        "a: [",
        "- a",
        "datasets: 3\nstages: [a]\nreport: x\ntitle: [a]\nlanguage: {a: b}",
        "datasets: {a: x, b: , c: {path: [x], join: {a: b}}}\nstages: {s: x, t: {type: [a], data: [b]}}",
        "datasets: {a: {path: data.csv, columns: {a: 1, z: {formula: [x]}, b: {values: x, label: [y]}}, id: {a: b}}}\n"
        "stages: {s: {type: screening, roles: {r: 1, q: {points: [a]}}, from: [x]},"
        " t: {type: regression, y: [a], x: {}}}",
    ],
)
def test_a_file_of_any_shape_is_shown_with_its_mistakes_and_left_alone(project, visit, text):
    project.write("data.csv", table())
    project.write("pipeline.yaml", text)
    for address in (*STEPS, "column?dataset=a&key=b", "column?dataset=a&key=z"):
        if visit.client.get(visit.start + address).status_code != 302:
            assert visit.open(address).page.find_class("alert") or visit.page.find_class("wrong")
    assert visit.path.read_text() == text


def test_only_its_own_address_is_answered(project, visit):
    project.pipeline(table())
    get, start = visit.client.get, visit.start
    assert get(start).status_code == get(start, headers={"Origin": "http://localhost"}).status_code == 200
    refused = [get("/"), get("/é/"), get(start[:-2] + "/"), get("/static/edit.css")]
    refused += [get(start, headers={"Host": host}) for host in ("example.test", "localhost:81")]
    refused += [visit.client.post(start + "undo", headers={"Origin": own}) for own in ("http://example.test", "null")]
    assert {response.status_code for response in refused} == {403}
    assert not any(visit.session.token in response.text for response in refused)


def test_only_published_files_are_served(project, visit):
    project.run(table(), dataset={"id": "id"}, anonymize=True)
    private = next((project.folder / "outputs/private").rglob("*.csv")).relative_to(project.folder / "outputs")
    report = visit.client.get(visit.open("report").page.xpath("//a[.='Open the report']/@href")[0])
    assert report.data == (project.latest / "report.html").read_bytes()
    assert report.headers["Content-Security-Policy"].startswith("sandbox")
    for name in (private.as_posix(), f"runs/../{private.as_posix()}", "../data.csv", "runs/..%2F..%2Fpipeline.yaml"):
        assert visit.client.get(f"{visit.start}files/{name}").status_code == 404
    sent = {"version": visit.session.file.version, "table": '["../elsewhere.csv", null]'}
    visit.client.post(visit.start + "dataset", data=sent)
    assert list(visit.saved["datasets"]) == ["data"]


def test_no_secret_is_shown(project, visit, monkeypatch):
    monkeypatch.setenv("FOLDER", "hush1")
    datasets = {"q": {"sql": "select 1", "url": "sqlite:///absent.db?password=hush2"}}
    datasets |= {"r": {"path": "memory://me:hush3@files/a.csv"}, "e": {"path": "${env:FOLDER}/a.csv"}}
    project.pipeline(table(), datasets=datasets, notify="json://me:hush4@localhost")
    for step in STEPS:
        assert "hush" not in visit.open(step).source


def test_cells_and_names_stay_text(project, visit):
    name, cell = '<i>"${a}</i>', "<script>alert(1)</script>"
    project.write("marks.csv", table().rename(columns={"a": name}).assign(g=[cell, "{{ 7 * 7 }}"] * 30))
    visit.open().press("marks.csv").press("Question").press("Set up components")
    for step in (*STEPS, "column?dataset=marks&key=g"):
        assert not visit.open(step).page.xpath("//i | //script[not(@src)] | //*[@role='alert'][not(@hidden)]")
    typed = name.replace("$", "$$")
    assert cell in visit.text and "{{ 7 * 7 }}" in visit.text
    visit.open("question").fill(typed, False).press("Question").fill(typed, True).press("Question")
    assert project.cli("check").code == 0


def test_a_dropped_file_overwrites_nothing_and_stays_in_the_inputs(project, visit):
    kept = project.write("inputs/marks.csv", "mine")
    visit.open().press("Read it", upload=(io.BytesIO(table().to_csv(index=False).encode()), "../../marks.csv"))
    assert kept.read_text() == "mine" and visit.saved["datasets"]["marks (2)"]["path"] == "inputs/marks (2).csv"
    assert "not a kind of file" in visit.press("Read it", -1, upload=(io.BytesIO(b"x"), "run.bat")).text
    assert len(list(kept.parent.iterdir())) == 2


def test_a_large_file_is_previewed_from_its_first_rows(project, visit, monkeypatch):
    monkeypatch.setattr("mvreport.commands.edit.preview.MOST_LOADED_BYTES", 1000)
    monkeypatch.setattr("mvreport.prepare.blocks.passes.Preparation.run", lambda _: pytest.fail("all was read"))
    project.write("marks.csv", table(3000))
    assert "only the first rows" in visit.open().press("marks.csv").text
    assert "first 1,000 rows" in visit.press("Columns").text
    assert visit.press("Question").press("Set up a selection").field("Points for a").value == "1"


def test_a_batch_run_imports_nothing_of_the_page(project):
    project.pipeline(table())
    imported = project.process("run", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "pydantic" in imported and not re.search("flask|waitress|ruamel|werkzeug", imported)
