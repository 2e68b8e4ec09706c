"""No command deletes what a person saved."""

import os
import shutil
from pathlib import Path

import pytest
from helpers import BASE, table

import mvreport


@pytest.fixture
def no_links(monkeypatch):
    def refuse(*arguments, **options):
        raise PermissionError

    monkeypatch.setattr(Path, "symlink_to", refuse)


@pytest.mark.parametrize("command", [["run", "--force"], ["render"]])
def test_files_saved_in_a_copied_latest_survive(project, no_links, command):
    project.run(BASE, report={"formats": "xlsx"}, keep=1)
    notes = project.write("outputs/latest/mine/notes.txt", "notes")
    workbook = project.write("outputs/latest/report.xlsx", "edited")
    result = project.cli(*command)
    assert (result.code, notes.read_text(), workbook.read_bytes()[:2]) == (0, "notes", b"PK")
    [saved] = [path for path in (project.folder / "outputs/saved").rglob("*") if path.is_file()]
    assert (saved.name, saved.read_text()) == ("report.xlsx", "edited")
    assert str(saved.parent) in result.err
    assert project.cli(*command).err == ""
    assert notes.exists()


def test_render_keeps_a_workbook_that_was_edited_in_the_run(project):
    project.write(project.run(BASE, report={"formats": "xlsx"}).folder / "report.xlsx", "edited")
    assert project.cli("render").code == project.cli("verify", "latest").code == 0
    assert (project.folder / "outputs/saved/1/report.xlsx").read_text() == "edited"


def test_a_file_held_open_in_latest_does_not_fail_the_run(project, no_links, monkeypatch):
    def rename(path, target):
        if path.name == "latest":
            raise PermissionError
        return real(path, target)

    project.run(BASE, title="First")
    project.pipeline(BASE, title="Second")
    with monkeypatch.context() as patch:
        real = Path.rename
        patch.setattr(Path, "rename", rename)
        result = project.cli("run")
    assert (result.code, "open in another program" in result.err) == (0, True)
    assert "Second" in Path(result.out.split("Report: ")[1].strip()).read_text(encoding="utf-8")
    assert "First" in project.text()
    assert "from First to Second" in project.cli("diff").out
    assert "Nothing has changed" in project.cli("run").out
    assert "Second" in project.text()
    assert not (project.folder / "outputs/saved").exists()


def test_keep_and_the_comparison_heed_only_the_pipelines_own_runs(project):
    project.pipeline(table()).rename("other.yaml")
    theirs = mvreport.run("other.yaml").folder
    ours = [project.run(table(seed=seed), keep=1).folder for seed in (1, 2)]
    assert [folder.exists() for folder in (theirs, *ours)] == [True, False, True]
    mvreport.run("other.yaml")
    assert project.json("changes.json")["since"]["id"] == theirs.name


@pytest.mark.parametrize("name", ["report.xlsx", "d/columns.csv"])
def test_keep_spares_an_edited_run(project, name):
    edited = project.write(project.run(table(), report={"formats": "xlsx"}).folder / name, "edited")
    project.run(table(seed=1), keep=1)
    assert edited.read_text() == "edited"


def test_bundle_overwrites_nothing_but_a_bundle(project):
    project.write("data.csv", table())
    packed = Path(shutil.make_archive("data", "zip", project.folder, "data.csv"))
    content = packed.read_bytes()
    project.run(packed)
    assert project.cli("bundle", "-o", packed).code == 2
    assert packed.read_bytes() == content
    assert project.cli("bundle", "-o", project.latest.resolve() / "b.zip").code == 2
    assert project.cli("bundle", "-o", "b.zip").code == project.cli("bundle", "-o", "b.zip").code == 0


@pytest.mark.skipif(os.name == "nt", reason="folders are not synced there")
def test_a_run_is_on_the_disk_before_latest_moves(project, monkeypatch):
    synced, real = set(), os.fsync

    def fsync(handle):
        if not project.latest.exists():
            synced.add(os.fstat(handle).st_ino)
        real(handle)

    monkeypatch.setattr(os, "fsync", fsync)
    run = project.run(table(), dataset={"id": "id"}, anonymize=True).folder
    kept = [run.parent, run, *run.rglob("*"), *(project.folder / "outputs/private").rglob("*")]
    assert [path for path in kept if path.stat().st_ino not in synced] == []


def test_keep_spares_a_run_of_the_same_date_whose_parameter_is_another_day(project):
    path = project.pipeline(table(), keep=1, title="${cohort}", parameters={"cohort": "none"})
    cohorts = ("2025-04-01", "2026-04-01", "2026-04-01")
    folders = [mvreport.run(path, parameters={"cohort": cohort}, force=True).folder for cohort in cohorts]
    assert [folder.exists() for folder in folders] == [True, False, True]
