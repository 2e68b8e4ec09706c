"""What a recruiter checks before signing: that the report, the workbook, the slides and the pages agree."""

import numpy as np
import openpyxl
import pandas as pd
import pptx
import pypdf
import pytest
from pages import Page

POINTS = {"essay": 2, "paper": 1, "grade": 50}


def two_rounds(project, seats=8, **more):
    """A paper with a question struck out, and an interview by two of four raters, of whom one is harsh."""
    random, ids = np.random.default_rng(3), [f"K{n:02}" for n in range(40)]
    answers = {f"Q{n}": random.choice(["○", "×", ""], 40, p=[0.6, 0.35, 0.05]) for n in range(1, 7)}
    frame = pd.DataFrame(
        {"id": ids, "essay": random.integers(20, 40, 40), "maths": random.integers(0, 100, 40), **answers}
    )
    harshness, ability = {"Ann": 1.5, "Bob": 0, "Cy": 0, "Di": -1}, random.normal(3, 0.6, 40)
    marks = [
        (own, rater, round(level - harshness[rater] + random.normal(0, 0.3)))
        for own, level in zip(ids, ability, strict=True)
        for rater in random.choice(list(harshness), 2, replace=False)
    ]
    project.write("interviews.csv", pd.DataFrame(marks, columns=["id", "rater", "grade"]))
    joined = {"interviews": {"path": "interviews.csv", "id": "id", "combine": {"rater": "rater"}}}
    columns = {
        "Q1..Q6": {"values": {"○": 1, "×": 0, "": 0, "void": "missing"}},
        "Q3": {"kind": "ignore"},
        "paper": {"formula": "sum(Q1..Q6)", "label": "Basics"},
    }
    first = {"type": "screening", "title": "Written", "roles": {"r": {"seats": 30, "points": {"essay": 1, "paper": 2}}}}
    final = {"from": "first", "title": "Final", "roles": {"r": {"seats": seats, "points": POINTS}}, "feedback": True}
    stages = {"first": first, "s": first | final, "d": {"type": "describe"}}
    return project.run(frame, stages, {"id": "id", "join": "interviews", "columns": columns}, datasets=joined, **more)


def test_the_data_section_names_a_struck_out_question_and_speaks_in_the_readers_words(project):
    two_rounds(project)
    text = project.text()
    assert "“Basics (paper)” was computed as sum(Q1..Q6), leaving out “Q3”, which is struck out." in text
    assert "a blank → 0" in text and "void → no value" in text
    assert "Kept out of a model" not in text
    assert project.cli("verify", "latest").code == 0


def test_the_printed_marks_add_up_to_the_printed_totals(project):
    two_rounds(project)
    listed = Page(project.latest / "report.html", "stage-s").table("r: ranking")
    totals, *marks = (np.array(listed.column(name), float) for name in ("Total", "essay", "Basics", "grade"))
    assert np.dot(list(POINTS.values()), marks) == pytest.approx(totals, abs=0.01)


def test_the_workbook_the_slides_and_the_pages_say_what_the_report_says(project):
    two_rounds(project, report={"formats": ["xlsx", "pptx"]})
    listed = Page(project.latest / "report.html", "stage-s").table("r: ranking")
    book = openpyxl.load_workbook(project.latest / "report.xlsx")
    for sheet in ("Final Shortlist", "Final Ranking and reasons"):
        heads, *rows = book[sheet].values
        assert heads[2:5] == ("Rank", "Total", "Outcome")
        assert [row[4] for row in rows[:8]] == listed.column("Outcome")[:8]
    [marks] = [sheet for sheet in book if sheet.title.startswith("Final Marks")]
    assert {"essay Mark", "grade Adjusted mark"} <= set(next(marks.values))

    slides = pptx.Presentation(project.latest / "report.pptx").slides
    said = " ".join(shape.text for slide in slides for shape in slide.shapes if shape.has_text_frame)
    [swap] = [own.partition(" – ")[2] for own in project.json("manifest.json")["conclusions"] if "rater" in own]
    assert swap in said and "Ranked by the total of essay" in said

    page = pypdf.PdfReader(next(project.latest.glob("s/feedback/*.pdf"))).pages[0].extract_text()
    assert "differences between raters." in " ".join(page.split())


def test_a_change_names_its_round_and_counts_no_nobodies(project):
    two_rounds(project)
    two_rounds(project, seats=10)
    changes = project.json("manifest.json")["changes"]
    assert "Final – On the shortlist for “r”, 2 came in." in changes
    assert "Written – The shortlist for r is unchanged." in changes
