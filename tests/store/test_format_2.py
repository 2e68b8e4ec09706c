"""Promise: what a release stored opens, whole, in every later one. The fixtures are never regenerated."""

import shutil

from helpers import ROOT, page_text

import mvreport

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


def test_a_stored_series_goes_on(project):
    shutil.unpack_archive(FIXTURES / "weekly.zip")
    [run] = (project.folder / "outputs/runs").iterdir()
    assert project.cli("render", run).code == project.cli("verify", run).code == 0
    assert "1/1,000" in mvreport.load(run).alerts[0]
    project.write("2026-05-06.csv", (project.folder / "2026-04-01.csv").read_bytes())
    assert "2026-04-01" in project.cli("run", "--date", "2026-05-06", "--quiet").err  # stale, by the stored series
