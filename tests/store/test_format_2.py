"""Promise: what a release stored opens, whole, in every later one. The fixtures are never regenerated."""

import copy
import json
import shutil

import pytest
from helpers import ROOT, page_text
from pages import Page

import mvreport
from mvreport.store import upgrades
from mvreport.store.stored import Stored

FIXTURES = ROOT / "tests/fixtures/format-2"


def test_a_stored_bundle_verifies_renders_and_applies(project):
    assert "numbers agree" in project.cli("verify", FIXTURES / "hiring.zip").out
    shutil.unpack_archive(FIXTURES / "hiring.zip")
    run = project.folder / "hiring/data/results"
    (run / "report.html").unlink()
    assert project.cli("render", run).code == 0
    assert all(words in page_text(run / "report.html") for words in ("Written total", "Synthetic 0"))
    stages = {name: {"type": "apply", "model": str(run / name)} for name in ("types", "leaving")}
    applied, stored = project.run(next(run.parent.glob("inputs/*.parquet")), stages), mvreport.load(run)
    assert applied["types"].members["cluster"].tolist() == stored["types"].members["cluster"].tolist()
    assert abs(applied["leaving"].predictions["predicted"] - stored["leaving"].residuals["fitted"]).max() < 1e-9


@pytest.mark.parametrize("bundle", ["numbered.zip", "durations.zip"])
def test_a_whole_file_that_the_release_misread_verifies_as_not_proven(project, bundle):
    done = project.cli("verify", FIXTURES / bundle)
    assert done.code == 0 and "rules that have since been corrected" in done.out
    assert "d/columns.csv" in done.out.partition("Not proven")[2]


def test_a_stored_series_goes_on(project):
    shutil.unpack_archive(FIXTURES / "weekly.zip")
    [run] = (project.folder / "outputs/runs").iterdir()
    assert project.cli("render", run).code == project.cli("verify", run).code == 0
    assert "1/1,000" in mvreport.load(run).alerts[0]
    project.write("2026-05-06.csv", (project.folder / "2026-04-01.csv").read_bytes())
    assert "2026-04-01" in project.cli("run", "--date", "2026-05-06", "--quiet").err  # stale, by the stored series


def test_rendered_again_a_screening_keeps_its_sentences_and_its_shortlist(project):
    shutil.unpack_archive(FIXTURES / "hiring.zip")
    run = project.folder / "hiring/data/results"
    assert project.cli("render", run).code == 0
    assert "“grade” moves the score most" in page_text(run / "report.html")
    rows = json.loads((run / "hiring/people.json").read_bytes())["roles"][0]["rows"]
    shown = next(own for own in Page(run / "report.html").tables if own.name.endswith(": ranking"))
    assert set(shown.column("Applicant")) > {row["who"] for row in rows if row["proposal"]} != set()


@pytest.mark.parametrize("bundle", ["format-1/bundle.zip", "format-1/screening/bundle.zip", "format-2/hiring.zip"])
def test_upgrading_twice_is_upgrading_once(project, bundle):
    """A bundle without data stores an earlier format's records upgraded."""
    shutil.unpack_archive(FIXTURES.parent / bundle)
    for stage in Stored(next(project.folder.glob("*/data/results"))).stages.values():
        records = upgrades.upgrade(stage.type, stage.format, stage.as_stored())
        once = copy.deepcopy((records.summary, records.view, records.people))
        upgrades.upgrade(stage.type, stage.format, records)
        assert (records.summary, records.view, records.people) == once


def test_a_regression_with_a_remedy_verifies_and_keeps_its_lines_to_paste(project):
    assert "numbers agree" in project.cli("verify", FIXTURES / "remedies.zip").out
    shutil.unpack_archive(FIXTURES / "remedies.zip")
    run = project.folder / "remedies/data/results"
    assert project.cli("render", run).code == 0
    assert all(lines in page_text(run / "report.html") for lines in ("y: {log: grown}", "{poly: a"))
