"""Promise: what a release stored opens, whole, in every later one. The fixtures are never regenerated."""

import os
import re
import shutil

import pytest
from helpers import ROOT, page_text
from pages import Page

import mvreport
from mvreport.store import manifest

FIXTURES = ROOT / "tests/fixtures/format-1"
KINDS = ["screening", "split", "anonymised"]


def unpacked(project, kind):
    """The project's two runs, the older first."""
    shutil.unpack_archive(FIXTURES / kind / "project.zip", project.folder)
    runs = sorted((project.folder / "outputs/runs").iterdir())
    if os.name == "nt":  # where making a link takes a privilege
        shutil.copytree(runs[-1], project.latest)
    else:
        project.latest.symlink_to(runs[-1])
    return runs


def figures(pages):
    """Apart from a screening's lists of people, which have become one list of those near the top."""
    of_people = ("Applicant", "Inside / outside")
    tables = (table for page in pages for table in Page(page).tables if table.heads[0] not in of_people)
    cells = (cell for table in tables for row in table.rows for cell in row)
    return {cell for cell in cells if re.fullmatch(r"[−<>]?[\d.,]+%?", cell)}


def test_the_example_verifies_renders_diffs_and_applies(project):
    assert "numbers agree" in project.cli("verify", FIXTURES / "bundle.zip").out
    run = shutil.copytree(FIXTURES / "run", project.folder / "run")
    assert manifest.read(run)["outputs"] == manifest.hash_outputs(run)
    assert mvreport.load(run)["abilities"].variance["eigenvalue"][0] == pytest.approx(1964.2585, abs=5e-5)
    (run / "report.html").unlink()
    assert project.cli("render", run).code == 0
    assert "コミュニケーション" in (run / "report.html").read_text(encoding="utf-8")
    assert "PC1" in project.cli("diff", FIXTURES / "run", run).out
    stages = {name: {"type": "apply", "model": str(run / name)} for name in ("abilities", "interview")}
    scores = project.run(ROOT / "inputs/exam.csv", stages)["abilities"].scores
    assert scores["PC1"][0] == pytest.approx(-11.49, abs=5e-3)


@pytest.mark.parametrize("kind", KINDS)
def test_a_stored_bundle_and_run_verify_and_bundle_again(project, kind):
    unpacked(project, kind)
    assert project.cli("bundle", "-o", "again.zip").code == 0
    for target in (FIXTURES / kind / "bundle.zip", "latest", "again.zip"):
        result = project.cli("verify", target)
        assert "numbers agree" in result.out, result.err


def test_a_stored_bundle_without_data_verifies_and_renders(project):
    assert project.cli("verify", FIXTURES / "screening/no-data.zip").code == 0
    shutil.unpack_archive(FIXTURES / "screening/no-data.zip")
    assert project.cli("render", "no-data/data/results").code == 0
    assert "research" in page_text(project.folder / "no-data/data/results/report.html")


def test_a_stored_run_loses_its_people_in_a_bundle_without_data(project):
    unpacked(project, "screening")
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").code == 0
    shutil.unpack_archive("bare.zip")
    stored = [path for path in (project.folder / "bare").rglob("*") if path.suffix in (".json", ".html", ".csv")]
    assert [path for path in stored if re.search(r"Synthetic \d\d", path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize("kind", KINDS)
def test_rendered_again_a_report_keeps_every_figure_of_its_tables(project, kind):
    run = unpacked(project, kind)[-1]
    pages = sorted(run.rglob("report.html"))
    before = figures(pages)
    assert project.cli("render").code == 0
    assert len(before) > 50
    assert before - figures(pages) == set()
    assert project.cli("verify", "latest").code == 0


@pytest.mark.parametrize(
    ("kind", "told"), [("screening", "shortlist"), ("split", "The mean of “maths” moved"), ("anonymised", "shortlist")]
)
def test_stored_runs_are_compared_with_each_other_and_with_a_new_one(project, kind, told):
    older, _ = unpacked(project, kind)
    assert told in project.cli("diff").out
    assert project.cli("run", "--force", "--date", "2026-04-15").code in (0, 5)
    assert project.json("changes.json")["since"]["date"] == "2026-04-08"
    assert told in (across := project.cli("diff", older, "latest").out) and "The option stages." not in across


def test_a_stored_groups_model_applies(project):
    stage = unpacked(project, "split")[-1] / "groups/east/fit"
    fitted = mvreport.load("outputs/latest").groups["east"]["fit"].residuals
    dataset = {"id": "id", "where": {"branch": "east"}}
    applied = project.run(project.folder / "marks.csv", {"m": {"type": "apply", "model": str(stage)}}, dataset)
    assert applied["m"].predictions["predicted"].tolist() == pytest.approx(fitted["fitted"].tolist())


@pytest.mark.parametrize("kind", ["supplementary", "dates", "ties"])
def test_what_later_releases_do_otherwise_still_verifies(project, kind):
    assert "numbers agree" in project.cli("verify", FIXTURES / kind / "bundle.zip").out
