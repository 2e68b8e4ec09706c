"""Promise: what release 0.3.0 stored opens, whole, in every later one. The fixtures are never regenerated."""

import shutil

import pytest
from helpers import ROOT, page_text

import mvreport

FIXTURES = ROOT / "tests/fixtures/format-3"


def rendered_again(project, name):
    assert "numbers agree" in project.cli("verify", FIXTURES / f"{name}.zip").out
    shutil.unpack_archive(FIXTURES / f"{name}.zip")
    run = project.folder / name / "data/results"
    (run / "report.html").unlink()
    assert project.cli("render", run).code == 0
    return run


def test_a_stored_selection_keeps_its_paper_its_trials_and_its_people(project):
    run = rendered_again(project, "hiring")
    stored, text = mvreport.load(run), page_text(run / "report.html")
    assert "Q7" in text and all(name in text for name in stored["Final"].shortlist["name"])
    assert set(stored["Written"].what_if["effect"]) == {"in", "out"}
    assert stored["Results"].ranking["rank_within"].max() == 30


@pytest.mark.parametrize("stage", ["Leaving", "Days absent"])
def test_a_stored_model_predicts_what_it_fitted(project, stage):
    run = rendered_again(project, "staff")
    [folder] = [path for path in run.iterdir() if path.name.startswith(stage[:4])]
    applied = project.run(next(run.parent.glob("inputs/*.parquet")), {"a": {"type": "apply", "model": str(folder)}})
    assert abs(applied["a"].predictions["predicted"] - mvreport.load(run)[stage].residuals["fitted"]).max() < 1e-9


def test_a_stored_series_goes_on(project):
    shutil.unpack_archive(FIXTURES / "monthly.zip")
    [run] = (project.folder / "outputs/runs").iterdir()
    assert project.cli("render", run).code == 0
    assert "“Workload” has been falling" in mvreport.load(run).alerts[0]
    shutil.copy("survey-2026-09.csv", "survey-2026-10.csv")
    assert "2026-09-01" in project.cli("run", "--date", "2026-10-01", "--quiet").err  # stale, by the stored series
