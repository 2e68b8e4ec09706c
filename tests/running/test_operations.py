"""Unattended runs: reuse, history, comparisons, groups, locks and kills."""

import errno
import json
import os
import random
import re
import shutil
import subprocess
import sys
import time

import numpy as np
import pytest
from helpers import ANALYSES, BASE, DESCRIBE, MVREPORT, everything_in, keys, page_text, table

import mvreport
from mvreport.running import analysis
from mvreport.store import manifest, program


@pytest.fixture
def analyses(monkeypatch):
    calls, real = [], analysis.analyse
    monkeypatch.setattr(analysis, "analyse", lambda *arguments: calls.append(real(*arguments)))
    return calls


def test_work_is_reused_by_content(project, analyses):
    first = project.run(BASE)
    assert json.loads(project.cli("run", "--json").out)["status"] == "unchanged"
    retitled = project.run(BASE, title="New", language=["ja", "en"])
    assert "New" in project.text("report.en.html")
    assert (len(analyses), retitled["d"]["columns"]["mean"][0]) == (1, 4)
    assert retitled.folder != first.folder

    stamp = (project.folder / "data.csv").stat()
    os.utime(project.write("data.csv", BASE.replace("2,1,2", "7,1,2")), ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    assert mvreport.run()["d"]["columns"]["mean"][0] == 5
    project.cli("run", "--force")
    assert len(analyses) == 3


def test_templates_code_versions_and_damage_are_noticed(project, analyses, monkeypatch):
    project.write("mine/custom.css", "")
    project.run(BASE, report={"templates": "mine"})
    project.write("mine/custom.css", "/* changed */")
    assert "/* changed */" in mvreport.run().report.read_text(encoding="utf-8")
    assert len(analyses) == 1
    for name, value in (("code_digest", "other"), ("versions", {"numpy": "0"})):
        monkeypatch.setattr(program, name, lambda value=value: value)
        mvreport.run()
    (project.latest / "d/columns.csv").unlink()
    assert len(mvreport.run()["d"]["columns"]) == 3
    assert len(analyses) == 4


def test_an_unchanged_re_run_and_help_load_no_heavy_library(project):
    project.pipeline(BASE)
    project.process("run")
    for arguments in (["run"], ["--help"]):
        loaded = project.process(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}).err
        assert "mvreport.cli" in loaded
        assert not any(name in loaded for name in ("numpy", "pydantic", "jinja2"))


def test_the_same_inputs_give_the_same_bytes(project):
    stages = ANALYSES | {"s": {"type": "screening", "roles": {"r": {"seats": 3, "component": "p.PC1"}}}}
    runs = []
    for seed in ("1", "2"):
        project.pipeline(
            table(700),
            stages,
            {"id": "id"},
            output=seed,
            report={"formats": "xlsx"},
            engine={"workers": seed, "block_size": 9000},
        )
        assert project.process("run", env=os.environ | {"PYTHONHASHSEED": seed}).code == 0
        runs.append(mvreport.load(f"{seed}/latest"))
    assert [
        name for name, digest in runs[0].manifest["outputs"].items() if runs[1].manifest["outputs"][name] != digest
    ] == ["report.html"]
    pages = [run.report.read_text(encoding="utf-8").replace(run.manifest["run"]["id"], "") for run in runs]
    assert pages[0] == pages[1]


def test_history_logs_and_json_tell_of_failures_too(project):
    project.run(BASE)
    project.write("data.csv", BASE + "1,x,1\n")
    failed = project.cli("run", "--json")
    assert json.loads(failed.out)["exit_code"] == failed.code == 3
    entries = json.loads(project.cli("history", "--json").out)
    assert [entry["status"] for entry in entries] == ["done", "failed"]
    assert "is not a number" in (project.folder / f"outputs/logs/{entries[1]['run']}.log").read_text(encoding="utf-8")
    assert "(latest)" in project.cli("history").out


def test_quiet_and_progress(project, monkeypatch):
    monkeypatch.setattr("mvreport.core.engine.Progress.DELAY", 0)
    project.pipeline(table(), engine={"block_size": 500})
    assert project.cli("run").err == ""
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    assert "Reading data: " in project.cli("run", "--force").err
    quiet = project.cli("run", "--force", "--quiet")
    assert quiet.out + quiet.err == ""


def test_keep_prunes_only_our_own_folders(project):
    mine = [
        project.write(name, "x") for name in ("outputs/runs/notes/a.txt", "outputs/runs/20200101T000000Z-000000/b.txt")
    ]
    folders = [project.run(table(seed=seed)).folder for seed in range(3)]
    assert all(folder.exists() for folder in folders)
    folders.append(project.run(table(seed=3), keep=2).folder)
    assert [folder.exists() for folder in folders] == [False, False, True, True]
    assert all(path.exists() for path in mine)


def test_someone_elses_latest_folder_is_left_alone(project):
    mine = project.write("outputs/latest/thesis.txt", "x")
    assert "did not write" in project.refusal(BASE, code=2)
    assert mine.exists()


def test_latest_is_a_copy_where_links_cannot_be_made(project, monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    monkeypatch.setattr("pathlib.Path.symlink_to", refuse)
    project.run(BASE)
    project.run(BASE, title="Second")
    assert not project.latest.is_symlink()
    assert "Second" in project.text()


def changes(project):
    return [found["key"] for entry in project.json("changes.json")["entries"] for found in entry["findings"]]


def test_since_the_last_run_tells_drift_from_chance(project):
    stages = ANALYSES | {
        "p": {"type": "pca"},
        "s": {"type": "screening", "roles": {"r": {"seats": 2, "weights": {"a": 1}}}},
    }
    project.run(table(500), stages, {"id": "id"})
    project.run(table(500, seed=1), stages, {"id": "id"})
    expected = "rows_same means_steady component_same coefficients_steady r_squared"
    expected += " shortlist_moved shortlist_joined shortlist_left"
    assert changes(project) == [f"change.{key}" for key in expected.split()]
    project.run(table(300, seed=1).assign(y=lambda f: f["y"] + 0.4 * f["a"]), stages, {"id": "id"})
    for text in (project.text(), project.cli("diff", "previous", "latest").out):
        assert all(
            words in text for words in ("from 500 to 300 rows", "The mean of “y” moved", "The coefficient of “a” moved")
        )


def test_a_swap_or_flip_of_components_is_not_drift(project):
    def frame(first, second, tilt):
        f, g, *noise = np.random.default_rng(0).normal(size=(6, 2000))
        columns = first * f, first * f, second * g * (1 + tilt), -second * g * (1 - tilt)
        return table(2000)[["id"]].assign(
            **{name: c + 0.3 * e for name, c, e in zip("abcd", columns, noise, strict=True)}
        )

    stages = {"p": {"type": "pca", "scale": False, "components": 2}}
    project.run(frame(3, 2, 0.1), stages)
    project.run(frame(2, 3, -0.1), stages)
    assert changes(project)[1:] == ["change.component_swapped_flipped", "change.component_swapped"]


def test_split_by_publishes_the_groups_that_work(project):
    frame = table(200)
    frame.loc[:1, "g"], frame.loc[2:11, "g"], frame.loc[2:11, "y"], frame.loc[12, "g"] = "tiny", "flat", 5, None
    frame.loc[frame["g"] == "east", "c"] += 30
    frame.loc[frame.index[frame["g"] == "east"][0], "g"] = " EAST"
    project.pipeline(frame, ANALYSES, split_by="g", engine={"block_size": 2000})
    result = project.cli("run")
    assert result.code == project.cli("run").code == 5
    assert all(f'"{name}" has no report' in result.err for name in ("tiny", "flat"))
    assert all(
        words in project.text() for words in ("3 of the 5 groups", "“tiny” has too few rows", "in the mean of “c”")
    )
    east = mvreport.load().groups["east"]
    alone = project.run(frame, ANALYSES, {"where": {"g": "east"}}, output="alone")
    np.testing.assert_allclose(east["r"].coefficients["estimate"], alone["r"].coefficients["estimate"])
    assert east["p"].scores["row"].equals(alone["p"].scores["row"])
    assert keys(east["p"]) == keys(alone["p"])
    assert sorted(path.name for path in (project.latest / "groups").iterdir()) == ["east", "north", "west"]
    assert project.account()["skipped"] == {"ungrouped": 1}


def test_a_full_disk_leaves_latest_whole(project, monkeypatch):
    def full(*arguments, **options):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    first = project.run(BASE)
    with monkeypatch.context() as patch:
        patch.setattr("pathlib.Path.write_bytes", full)
        result = project.cli("run", "--force")
    assert (result.code, project.json("manifest.json")["run"]["id"]) == (74, first.folder.name)
    assert "No space left" in result.err
    assert project.cli("verify", "outputs/latest").code == project.cli("run", "--force").code == 0


def start(project):
    return subprocess.Popen([*MVREPORT, "run", "--force", "--quiet"], cwd=project.folder, stderr=subprocess.PIPE)


def wait_for(condition, process):
    while not condition() and process.poll() is None:
        time.sleep(0.002)


def test_two_runs_at_once_give_one_success_and_one_75(project):
    project.pipeline(table(), ANALYSES)
    with start(project) as first, start(project) as second:
        assert sorted([first.wait(), second.wait()]) == [0, 75]


def test_50_kills_leave_latest_whole(project):
    project.pipeline(table(3000), ANALYSES, keep=2)
    work, chance = project.folder / "outputs/.work", random.Random(0)
    with start(project) as process:
        wait_for(work.exists, process)
        began = time.monotonic()
    duration, kills = time.monotonic() - began, 0
    while kills < 50:
        with start(project) as process:
            # Half anywhere in the run; half just as the finished folder is about to be published.
            if kills % 2:
                time.sleep(chance.uniform(0, duration))
            else:
                stale = (work / "run/report.html").exists()
                wait_for(lambda stale=stale: not stale or not (work / "run/report.html").exists(), process)
                wait_for((work / "run/report.html").exists, process)
                time.sleep(chance.uniform(0, 0.01))
            process.kill()
        assert process.returncode in (0, -9)
        kills += process.returncode != 0
        for folder in (project.latest, *(project.folder / "outputs/runs").iterdir()):
            assert manifest.read(folder)["outputs"] == manifest.hash_outputs(folder)
    assert project.process("run", "--force").code == 0
    assert not work.exists()
    assert len(list((project.folder / "outputs/runs").iterdir())) == 2
    assert "killed, or still running" in project.process("history").out


def test_a_damaged_earlier_run_does_not_stop_the_next(project):
    shutil.rmtree(project.run(BASE).folder / "d")
    assert project.run(table(), DESCRIBE)["d"].summary["n"] == 60
    (project.latest / "manifest.json").write_text("{")
    assert project.run(BASE, keep=1)["d"].summary["n"] == 5


def test_a_backfill_is_compared_and_pruned_by_its_date(project):
    for seed, day in enumerate(("2026-04-01", "2026-04-08", "2026-04-09", "2026-04-02", "2026-04-10")):
        project.pipeline(table(seed=seed), keep=3)
        assert project.cli("run", "--date", day).code == 0
        if seed > 2:
            newest = max((project.folder / "outputs/runs").iterdir())
            since = json.loads((newest / "changes.json").read_bytes())["since"]
            assert since["date"] == ("2026-04-01", "2026-04-09")[seed - 3]
            assert project.json("manifest.json")["run"]["date"] == ("2026-04-09", "2026-04-10")[seed - 3]
    assert kept_dates(project) == ["2026-04-08", "2026-04-09", "2026-04-10"]


def kept_dates(project):
    return sorted(manifest.read(run)["run"]["date"] for run in (project.folder / "outputs/runs").iterdir())


def test_re_runs_of_one_date_push_out_no_earlier_date(project):
    for seed, day in enumerate(("01", "02", "03", "03", "03")):
        project.pipeline(table(seed=seed), keep=3)
        project.cli("run", "--date", f"2026-04-{day}")
    assert kept_dates(project) == ["2026-04-01", "2026-04-02", "2026-04-03"]


@pytest.mark.parametrize("anonymize", [False, True])
def test_keep_counts_each_choice_of_parameters_apart(project, anonymize):
    dataset, kept = {"id": "id", "where": {"g": "${branch}"}}, []
    for seed, branch in enumerate(("west", "east", "east", "north")):
        project.pipeline(
            table(seed=seed), DESCRIBE, dataset, parameters={"branch": "east"}, keep=1, anonymize=anonymize
        )
        kept.append(json.loads(project.cli("run", "--set", f"branch={branch}", "--json").out)["folder"])
    assert list(map(os.path.exists, kept)) == [True, False, True, True]
    assert len(list(project.folder.glob("outputs/private/*/"))) == (3 if anonymize else 0)


def test_a_mistyped_future_date_does_not_hold_latest(project):
    said = []
    for seed, day in enumerate(("2026-04-01", "2926-04-02", "2026-04-02")):
        project.pipeline(table(seed=seed), keep=2)
        said.append(project.cli("run", "--date", day).err)
    assert project.json("manifest.json")["run"]["date"] == "2026-04-02"
    assert "2926-04-02 is still to come" in said[1] and "There is a report for 2926-04-02" in said[2]
    assert "Latest report: 2026-04-02" in page_text(project.folder / "outputs/index.html")
    assert kept_dates(project) == ["2026-04-01", "2026-04-02", "2926-04-02"]
    project.write("data.csv", "")
    project.cli("run", "--date", "2026-04-03")
    assert "The run for 2026-04-03 failed" in page_text(project.folder / "outputs/index.html")


def test_the_folder_to_delete_for_a_future_date_is_never_another_dates(project):
    for seed, day in ((0, "2926-04-02"), (1, "2026-04-02"), (1, "2926-04-02"), (2, "2026-04-03")):
        project.pipeline(table(seed=seed))
        notices = json.loads(project.cli("run", "--date", day, "--json").out)["notices"]
    [named] = [run for run in (project.folder / "outputs/runs").iterdir() if run.name in notices[-1]]
    assert manifest.read(named)["run"]["date"] == "2926-04-02"


def test_keep_spares_a_run_folder_with_someones_notes_in_it(project):
    notes = project.write(project.run(table()).folder / "notes.txt", "x")
    project.run(table(seed=1), keep=1)
    assert notes.exists()


def test_a_groups_drift_or_absence_is_among_the_conclusions(project):
    frame = table(600)
    project.run(frame, split_by="g")
    frame.loc[frame["g"] == "west", "a"] += 10
    project.pipeline(frame[frame["g"] != "north"], split_by="g")
    summary = json.loads(project.cli("run", "--json").out)
    assert any("“north” had a report last time" in line for line in summary["conclusions"])
    assert any(line.startswith("west: The mean of “a” moved") for line in summary["changes"])
    assert "clearly changed since the last run" in project.text("groups/west/report.html")
    assert "[Caution] The mean of “a” moved" in project.cli("diff").out


def test_small_equal_groups_are_not_told_apart_but_a_constant_one_is(project):
    frame = table(150).assign(g=np.arange(150) % 50)
    assert "differ by no more than chance" in project.run(frame, split_by="g").conclusions[0]
    frame = table(60).assign(a=lambda f: f["a"] * (f["g"] != "east"))
    assert "in the mean of “a”" in project.run(frame, split_by="g", output="other").conclusions[0]


def test_coefficients_with_different_reference_levels_are_not_compared(project):
    frame = table(300).assign(k=np.resize(list("ABC"), 300))
    frame["y"] += frame["k"].map({"A": 0, "B": 30, "C": 60})
    results = project.run(
        frame.query("g != 'west' or k != 'A'"), {"r": {"type": "regression", "y": "y", "x": ["a", "k"]}}, split_by="g"
    )
    assert "no more than chance" in results.conclusions[0]


def test_applied_scores_are_compared_too(project):
    stages = {"m": {"type": "apply", "model": str(project.run(table(), ANALYSES).folder / "r")}}
    project.run(table(200), stages)
    project.run(table(200).assign(a=lambda f: f["a"] - 15), stages)
    assert "change.mean" in changes(project)


def test_who_does_the_work_changes_no_result(project, analyses):
    for engine in ({}, {"workers": 1}, {"type": "dask", "workers": 3}):
        project.run(BASE, engine=engine)
    assert len(analyses) == 1
    project.run(BASE, engine={"block_size": 500})
    assert len(analyses) == 2


def test_json_gives_a_question_whose_answers_let_the_run_go_on(project):
    data = "a;b|c\n1;x|3\n4;y|6\n7;z|9\n"
    project.pipeline(data)
    stopped = json.loads(project.cli("run", "--json").out)
    question = stopped["question"]
    assert (stopped["status"], stopped["exit_code"], question["cells"]) == ("failed", 3, [])
    assert question["section"] == ["datasets", "data"]
    assert "data.csv" in question["doubt"] and stopped["error"].startswith(question["doubt"])
    assert [answer["options"] for answer in question["answers"]] == [{"separator": ";"}, {"separator": "|"}]
    assert all(answer["meaning"] in stopped["error"] for answer in question["answers"])
    project.pipeline(data, DESCRIBE, question["answers"][0]["options"])
    assert "question" not in (done := json.loads(project.cli("run", "--json").out)) and done["status"] == "done"
    (project.folder / "data.csv").unlink()
    assert json.loads(project.cli("run", "--json").out).keys() == {"status", "exit_code", "error"}


def test_a_joins_unmatched_rows_are_told_by_check_by_a_run_and_in_json(project):
    frame = table(40)
    project.write("later.csv", frame[["id", "y"]][7:])
    later = {"later": {"path": "later.csv", "id": "id"}}
    stages = {"d": {"type": "describe", "data": "data", "columns": ["a", "y"]}}
    project.pipeline(frame[["id", "a"]][:-2], stages, {"id": "id", "join": "later"}, datasets=later)
    [notice] = json.loads(project.cli("run", "--json").out)["notices"]
    assert re.findall(r"\d+", notice) == ["31", "7", "2"]
    for command in (["check"], ["run"], ["run", "--force"]):
        assert notice in project.cli(*command).out


def test_an_anonymised_run_is_not_compared_with_a_plain_one(project):
    frame = table()
    frame.loc[0, "g"] = "office of Zed"
    for anonymize in (False, True):
        project.run(frame, DESCRIBE, {"id": "id"}, split_by="g", anonymize=anonymize)
    said = project.cli("diff").out
    assert "Zed" not in everything_in(project.latest) + said
    assert "anonymize changed from false to true" in said and "results are not compared" in said
