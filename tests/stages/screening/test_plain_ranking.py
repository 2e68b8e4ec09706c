"""A role with neither seats nor a pass mark. All tables here are synthetic."""

import re

import numpy as np
import openpyxl
import pandas as pd
import pypdf
import pytest
from helpers import table
from pages import Page
from scipy import stats

POINTS = {"a": 1, "b": 2}
OF_HIRING = r"(?i)propos|applica|applied|seat|shortlist|hiring|screening|\brole|応募|候補|選考|定員|職種|採否"


def marks(rows=40):
    frame = table(rows).round().drop(columns="y").assign(sex=np.resize(["F", "M"], rows))
    frame.loc[3, "a"], frame.loc[5, "g"] = np.nan, None
    return frame


def rank(project, frame, options=None, **settings):
    stage = {"type": "screening", "roles": {"exam": {"points": POINTS}}, "rank_within": "g", **(options or {})}
    return project.run(frame, {"results": stage}, {"id": "id"}, **settings)


def test_totals_hensachi_and_ranks_are_those_of_pandas(project):
    frame = marks()
    results = rank(project, frame)
    ranking, total = results["results"].ranking, frame["a"] + 2 * frame["b"]
    expected = {
        "score": total,
        "hensachi": 50 + 10 * stats.zscore(total, nan_policy="omit"),
        "rank": total.rank(method="min", ascending=False),
        "rank_within": total.groupby(frame["g"]).rank(method="min", ascending=False),
    }
    np.testing.assert_allclose(ranking[list(expected)].astype(float), pd.DataFrame(expected))
    assert ranking["proposal"].isna().all()
    assert results.conclusions[0].startswith(f"exam: 39 people are ranked. The mean total is {total.mean():.1f}")

    page, by_id = Page(project.latest / "report.html"), ranking.set_index("id")
    listed = page.table("exam: ranking")
    assert len(listed.rows) == 40
    for head, column in {"Total": "score", "T-score": "hensachi", "Rank in group": "rank_within"}.items():
        assert not listed.mismatches(head, by_id[column][listed.column("Person")])
    groups = page.table("Results by g")
    assert not groups.mismatches("Mean total", total.groupby(frame["g"]).mean()[groups.column("g")])
    assert project.cli("verify", "latest").code == 0


@pytest.mark.parametrize("language", ["en", "ja"])
def test_nothing_speaks_of_hiring(project, language):
    options = {"feedback": "with_decision", "fairness": "sex"}
    folder = rank(project, marks(14), options, language=language, report={"formats": ["html", "xlsx"]}).folder
    sheet = pypdf.PdfReader(folder / "results/feedback/K00000.pdf").pages[0].extract_text()
    book = [[own.title, *own.values] for own in openpyxl.load_workbook(folder / "report.xlsx")]
    assert not re.findall(OF_HIRING, f"{project.text()} {sheet} {book}")
    assert re.search(r"ranked \d+ of 13|13 ?名中 ?\d+ ?位", " ".join(sheet.split()))


def test_a_sheet_tells_the_rank_only_on_request(project):
    folder = rank(project, frame := marks(12), {"feedback": True}).folder
    sheet = pypdf.PdfReader(folder / "results/feedback/K00000.pdf").pages[0].extract_text()
    assert f"your total is {frame['a'][0] + 2 * frame['b'][0]:.0f}" in sheet
    assert "ranked" not in sheet


def test_a_ranking_beside_a_role_with_seats_takes_nobody_from_it(project):
    roles = {"exam": {"points": POINTS}, "post": {"seats": 8, "points": POINTS, "tie_break": ["c", "d"]}}
    results = rank(project, marks(), {"roles": roles, "fairness": "sex"})["results"]
    assert results.shortlist["role"].tolist() == ["post"] * 8
    assert set(results.fairness["role"]) == set(results.what_if["role"]) == {"post"}
