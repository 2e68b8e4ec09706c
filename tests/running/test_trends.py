"""Runs over many dates: the series, alerts, backfills and the landing page."""

import datetime
import json
import os
import re
import shutil
import sqlite3
from contextlib import closing

import pandas as pd
import pytest
from helpers import DESCRIBE, ROOT, everything_in, page_text, table
from pages import Page

from mvreport.pipeline import draft

DATED = {"path": "in/${date}.csv"}


def day(week):
    return str(datetime.date(2026, 1, 5) + datetime.timedelta(weeks=week))


def marks(week, rows=300):
    return table(rows, seed=week)[["id", "a", "b", "g"]]


def run(project, week, frame=None, *flags):
    project.write(f"in/{day(week)}.csv", marks(week) if frame is None else frame)
    result = project.cli("run", "--date", day(week), "--json", *flags)
    return json.loads(result.out) | {"err": result.err}


def weeks(project, count, stages=DESCRIBE, **settings):
    project.pipeline(None, stages, DATED | {"id": "id"}, **settings)
    assert [run(project, week)["alerts"] for week in range(count)] == [[]] * count


def test_a_steady_report_sets_the_figures_beside_the_last_and_the_usual(project):
    weeks(project, 5, keep=1)
    means = [marks(week)["a"].mean() for week in range(5)]
    assert f"Mean of a {means[4]:.1f} Last {means[3]:.1f} · usual {sum(means[:4]) / 4:.1f}" in project.text()
    shown = Page(project.latest / "report.html").table(f"The figures of {day(4)}")
    assert shown.column("This time")[:3] == [f"{means[4]:.1f}", f"{marks(4)['b'].mean():.1f}", "300"]
    assert len(list((project.folder / "outputs/runs").iterdir())) == 1


def test_a_groups_slow_decline_leads_its_report_and_the_index(project):
    weeks(project, 4, split_by="g")
    for week in range(4, 10):
        frame = marks(week)
        frame.loc[frame["g"] == "west", "a"] *= 0.965 ** (week - 3)
        summary = run(project, week, frame)
    [alert] = summary["alerts"]
    assert re.match(r"west: The mean of “a” has been falling since about 2026-0[12]-\d\d, .*\(−[12]\d\.\d%\)", alert)
    assert summary["conclusions"][0] == alert
    assert "has been falling" in project.text("groups/west/report.html")
    assert "No figure has jumped or drifted" in project.text("groups/east/report.html")


def test_a_unit_error_is_told_at_once_and_again_until_it_is_mended(project):
    weeks(project, 1, {**DESCRIBE, "r": {"type": "regression", "y": "a", "x": ["b"]}})
    wrong = marks(1).assign(a=lambda f: f["a"] / 1000)
    for flags, status, code in (([], "done", 0), (["--fail-on-alert"], "unchanged", 6), (["--force"], "done", 0)):
        summary = run(project, 1, wrong, "--quiet", *flags)
        [alert] = summary["alerts"]
        assert "about 1/1,000 of the usual" in alert
        assert (summary["status"], summary["exit_code"], summary["err"]) == (
            status,
            code,
            f"mvreport: Alert: {alert}\n",
        )
    assert "Nothing has changed" not in project.cli("run", "--date", day(1)).out
    assert run(project, 2)["alerts"] == run(project, 1)["alerts"] == []


def test_an_unchanged_run_does_not_also_say_that_something_changed(project):
    weeks(project, 1)
    assert "clearly changed" in " ".join(run(project, 1, marks(1).assign(a=lambda f: f["a"] + 6))["conclusions"])
    said = project.cli("run", "--date", day(1)).out
    assert ("Nothing has changed" in said, "clearly changed" in said) == (True, False)


def test_what_vanished_is_an_alert_unless_the_pipeline_dropped_it(project):
    weeks(project, 2, split_by="g", language="ja")
    alerts = run(project, 2, marks(2).query("g != 'north'").drop(columns="b"))["alerts"]
    assert alerts == [
        f"「north」は{day(1)}まではデータがありましたが、今回は1件もありません。",
        f"「b」は{day(1)}までは値がありましたが、今回はありません。",
    ]
    project.pipeline(None, {"d": {"type": "describe", "columns": ["b"]}}, DATED, split_by="g")
    assert run(project, 3)["alerts"] == []


def test_an_old_file_or_load_under_a_new_date_is_an_alert(project):
    weeks(project, 3)
    assert f"identical to those of {day(0)}" in run(project, 3, marks(0))["alerts"][0]
    run(project, 4)
    assert project.json("trends.json")["dates"] == [day(week) for week in (0, 1, 2, 4)]

    with closing(sqlite3.connect("marks.db")) as connection:
        marks(0).assign(day=day(0)).to_sql("marks", connection)
    query = {"url": "sqlite:///marks.db", "sql": "SELECT a, b FROM marks WHERE day <= :date"}
    project.pipeline(None, DESCRIBE, query, output="sql")
    assert [len(run(project, week)["alerts"]) for week in (0, 0, 1, 1)] == [0, 0, 1, 1]


@pytest.mark.parametrize(("path", "title"), [("in/${date:%Y}.csv", "Plain"), ("in/2026.csv", "Marks of ${date}")])
def test_the_same_file_on_a_later_date_is_no_alert_and_no_new_point(project, path, title):
    project.pipeline(None, DESCRIBE, {"path": path}, title=title)
    for week, seed in enumerate((0, 0, 0, 1)):
        project.write("in/2026.csv", marks(seed))
        assert run(project, week)["alerts"] == []
    assert project.json("trends.json")["dates"] == [day(0), day(3)]
    assert day(2) in page_text(project.folder / "outputs/index.html")


def test_an_unchanged_run_under_a_new_date_loads_no_heavy_library(project):
    project.pipeline(marks(0), language="ja", notify=["json://127.0.0.1:1"])
    project.cli("run", "--date", day(0))
    loaded = project.process("run", "--date", day(1), env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).err
    assert "mvreport.running.landing" in loaded
    assert not any(name in loaded for name in ("numpy", "pydantic", "jinja2", "apprise"))
    assert f"{day(1)} 前回と同じデータ" in page_text(project.folder / "outputs/index.html")


def test_growing_rows_and_a_weeks_number_are_no_drift(project):
    project.pipeline(None, {"d": {"type": "describe", "columns": ["a", "week"]}}, DATED)
    alerts = [run(project, week, marks(week, 300 + 40 * week).assign(week=20 + week))["alerts"] for week in range(8)]
    assert alerts == [[]] * 8


def test_a_backfill_takes_its_place_and_latest_stays(project):
    project.pipeline(None, DESCRIBE, DATED, keep=1)
    *_, backfill = (run(project, week) for week in (0, 2, 1))
    assert project.json("manifest.json")["run"]["date"] == day(2)
    assert day(1) in page_text(project.folder / backfill["report"])
    assert run(project, 1)["status"] == "unchanged"
    assert run(project, 2)["status"] == "done"
    assert project.json("trends.json")["dates"] == [day(0), day(1), day(2)]


def test_pipelines_and_parameters_that_share_a_folder_have_their_own_series(project):
    dataset = DATED | {"where": {"g": "${branch}"}}
    project.pipeline(None, DESCRIBE, DATED, title="Other").rename("other.yaml")
    project.pipeline(None, DESCRIBE, dataset, parameters={"branch": "east"})
    for week in range(2):
        frame = marks(week).assign(a=lambda f: f["a"] * (1 + 999 * (f["g"] == "west")))
        for flags in ([], ["--set", "branch=west"], ["other.yaml"]):
            assert run(project, week, frame, *flags)["alerts"] == []
            assert (project.latest / "trends.json").exists() == bool(week)
    assert all(text in page_text(project.folder / "outputs/index.html") for text in ("branch=west", "other.yaml"))
    assert "west" not in everything_in(project.folder / "outputs/trends")


def test_the_series_and_a_bundle_without_data_hold_no_individual(project):
    stages = DESCRIBE | {"s": {"type": "screening", "roles": {"r": {"seats": 1, "weights": {"a": 1}}}}}
    for own in (DESCRIBE, stages):
        project.pipeline(None, own, DATED | {"id": "id"}, split_by="g" if own is DESCRIBE else None)
        for week in range(3):
            frame = marks(week)
            frame.loc[0, ["g", "a"]] = "Lone Rider", 77.125
            run(project, week, frame)
        assert project.cli("bundle", "--no-data", "-o", "bare.zip").code == 0
        shutil.unpack_archive("bare.zip", folder := project.folder / f"bare{len(own)}")
        shared = everything_in(project.folder / "outputs/trends") + page_text(project.folder / "outputs/index.html")
        assert "Last time" in everything_in(folder)
        assert not re.search(r"Lone Rider|77\.125\b|K00\d\d\d", shared + everything_in(folder))


def test_a_proposal_keeps_the_first_screen(project):
    weeks(project, 4, DESCRIBE | {"s": {"type": "screening", "roles": {"r": {"seats": 2, "weights": {"a": 1}}}}})
    assert "K00" in project.json("manifest.json")["conclusions"][0] + project.text().split("Trends 2026")[0]
    assert not project.json("manifest.json")["conclusions"][0].startswith("No figure")


def test_render_and_verify_need_no_history(project):
    weeks(project, 2)
    run(project, 2, marks(2).assign(a=lambda f: f["a"] * 100))
    before = project.text()
    shutil.rmtree("outputs/trends")
    assert project.cli("render").code == project.cli("verify", "latest").code == 0
    assert project.text() == before
    assert "about 100 times the usual" in before


@pytest.mark.parametrize("damage", ["", "{", "[]", '{"days": {"x": 1}}'])
def test_a_damaged_series_is_built_again(project, damage):
    weeks(project, 2)
    for path in (project.folder / "outputs/trends").rglob("*.json"):
        path.write_text(damage)
    run(project, 2)
    assert project.json("trends.json")["dates"] == [day(0), day(1), day(2)]


def test_the_series_is_built_from_runs_of_format_1(project):
    shutil.unpack_archive(ROOT / "tests/fixtures/format-1/split/project.zip")
    project.write("marks.csv", pd.read_csv("marks.csv").assign(maths=lambda f: f["maths"] / 1000))
    alerts = json.loads(project.cli("run", "--date", "2026-04-15", "--json").out)["alerts"]
    assert project.json("trends.json")["dates"] == ["2026-04-01", "2026-04-08", "2026-04-15"]
    assert [alert.split(":")[0] for alert in alerts if "Check the unit" in alert] == ["east", "west"]


def test_the_landing_page_lists_every_date_with_links_that_work(project):
    weeks(project, 4, keep=3, language=["en", "ja"], title="<b>Marks</b>")
    assert project.cli("run", "--date", day(4)).code == 3
    page = project.folder / "outputs/index.html"
    text = page_text(page)
    assert all(
        words in text for words in (f"The run for {day(4)} failed", f"{day(0)} Published The report is no longer")
    )
    assert all(words in text for words in ("<b>Marks</b>", f"Latest report: {day(3)}", "No figure has jumped"))
    assert f"{day(4)}の実行は失敗しました" in page_text(page.with_name("index.ja.html"))
    for name, ending in (("index.html", "report.html"), ("index.ja.html", "report.ja.html")):
        links = re.findall(r'<a href="([^"#]+)"', html := page.with_name(name).read_text(encoding="utf-8"))
        assert all((page.parent / link).is_file() for link in links)
        assert (sum(link.endswith(ending) for link in links), html.count("<svg")) == (4, 3)


def test_someone_elses_index_is_left_alone(project):
    mine = project.write("outputs/index.html", "mine")
    weeks(project, 1)
    assert mine.read_text() == "mine"


@pytest.mark.skipif(os.name == "nt", reason="files have no modes there")
def test_the_series_and_the_page_are_as_private_as_any_input(project):
    project.pipeline(marks(0))
    (project.folder / "data.csv").chmod(0o600)
    project.cli("run")
    (project.folder / "data.csv").unlink()
    assert project.cli("run").code == 3
    project.pipeline(None, DESCRIBE, DATED).rename("other.yaml")
    run(project, 0, None, "other.yaml")
    assert not (project.folder / "outputs/index.html").stat().st_mode & 0o077
    modes = sorted(path.stat().st_mode & 0o004 for path in (project.folder / "outputs/trends").rglob("*.json"))
    assert modes == [0, 0, 4, 4]


def test_quiet_keeps_libraries_off_standard_error(project):
    home = project.write("home", "a file, so nothing can be made in it")
    project.pipeline(marks(0), report={"formats": "png"})
    environment = {name: value for name, value in os.environ.items() if not name.startswith(("MPL", "XDG"))}
    result = project.process("run", "--quiet", env=environment | {"HOME": str(home)})
    assert (result.code, result.out, result.err) == (0, "", "")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("date-7d", "2026-03-24"), ("date+2w", "2026-04-14"), ("date-1m:%Y%m%d", "20260228"), ("date-15m", "2024-12-31")],
)
def test_a_date_is_moved(typed, meant):
    assert draft.load({"title": f"${{{typed}}}"}, date=datetime.date(2026, 3, 31)).data["title"] == meant


@pytest.mark.parametrize("since", ["${date-7d}", "'${date-7d}'", ":date-1w", ":since"])
def test_a_moved_date_is_bound_in_a_query(project, since):
    with closing(sqlite3.connect("marks.db")) as connection:
        table(30).assign(day=[f"2026-04-{n:02}" for n in range(1, 31)]).to_sql("marks", connection)
    query = {"url": "sqlite:///marks.db", "sql": f"SELECT a FROM marks WHERE day > {since} AND day <= ${{date}}"}
    project.pipeline(None, DESCRIBE, query, parameters={"since": "${date-7d}"})
    assert json.loads(project.cli("run", "--date", "2026-04-20", "--json").out)["rows"] == {"data": 7}


@pytest.mark.parametrize("typed", ["${date-7}", "${date-1y}", "${date-99999999999d}"])
def test_a_wrong_offset_is_refused(project, typed):
    assert "Write days, weeks or months" in project.refusal(marks(0), title=typed, code=2)


def test_the_landing_page_still_tells_an_alert_whose_report_is_gone(project):
    weeks(project, 1, keep=1, language=["en", "ja"])
    [alert] = run(project, 1, marks(1).assign(a=lambda f: f["a"] / 1000))["alerts"]
    run(project, 2)
    assert f"{day(1)} Published 1 alert {alert}" in page_text(project.folder / "outputs/index.html")
    assert "単位を確認してください" in page_text(project.folder / "outputs/index.ja.html")


def test_a_key_figure_is_given_for_every_group_or_for_none(project):
    weeks(project, 2, split_by="g")
    labels = [label for label, _, _ in project.json("brief.json")["en"]["figures"]]
    assert labels == [f"{group}: Mean of a" for group in ("east", "north", "west")]


def test_the_index_has_each_stages_own_notes_title_and_units(project):
    stages = {"summary": {"type": "describe", "columns": ["a"], "title": "Tills", "notes": "Before tax."}}
    frame = marks(0).assign(a=lambda f: f["a"] + 20 * (f["g"] == "west"))
    project.pipeline(frame, stages, {"columns": {"a": {"unit": "GBP"}}}, split_by="g")
    assert project.cli("run").code == 0
    text = page_text(project.latest / "report.html")
    assert ("Before tax." in text, "s u m m a r y" in text, "Mean of a (GBP)" in text) == (True, False, True)
    assert f"to {frame.groupby('g')['a'].mean()['west']:.1f} GBP in “west”" in text


def test_groups_whose_lines_stand_apart_are_not_called_alike(project):
    values = marks(0, 100)["a"]
    frame = pd.DataFrame({"a": [*values, *(values + 2.9 * values.sem() * 2**0.5)], "g": ["p"] * 100 + ["q"] * 100})
    assert "but chance cannot be ruled out" in project.run(frame, split_by="g").conclusions[0]


def test_the_usual_range_of_a_share_stops_at_the_whole(project):
    project.pipeline(None, {"r": {"type": "regression", "y": "a", "x": ["b"]}}, DATED)
    for week in range(4):
        run(project, week, marks(week, 40).assign(b=lambda f: f["a"] + f["b"] / 10))
    assert [own["high"] for own in project.json("trends.json")["tracks"] if own["kind"] == "r_squared"] == [1]


def test_groups_that_are_people_are_named_in_no_series_history_or_log(project):
    def frame(week):
        people = marks(week, 61).assign(who=[f"Zed{row % 2}" for row in range(60)] + ["Zed9"])
        return people.query("who != 'Zed1'") if week == 2 else people

    for week, dataset in enumerate((DATED, DATED | {"name": "who"}, DATED | {"name": "who"})):
        project.pipeline(None, {"r": {"type": "regression", "y": "a", "x": ["b"]}}, dataset, split_by="who")
        summary = run(project, week, frame(week))
        assert (summary["exit_code"], "Zed" in str(summary["alerts"])) == (5, False)
    [series] = (project.folder / "outputs/trends").iterdir()
    assert "Zed" not in (series / f"{day(2)}.json").read_text() + everything_in("outputs/logs")
    assert "no report for 1 group that is not named here" in (history := project.cli("history").out)
    assert "Zed" not in history
