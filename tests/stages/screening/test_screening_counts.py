"""Whatever a reader is shown of a screening is counted from one table: the ranking, with its statuses."""

import re
import tempfile
from collections import Counter
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pptx
import pypdf
from helpers import Project, shared, table
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Page, text_of

SUBJECTS = list("abcd")
STATUSES = {
    "absent": "Absent", "below_minimum": "Below minimum", "elsewhere": "Other role", "out": "Out",
    "borderline": "Borderline", "clear": "Clear",
}  # fmt: skip
PROPOSALS = {"proposed": "Proposed", "tied": "Tied", "reserve": "Reserves"}
DATASET = {"id": "id", "checks": {"range": {name: [0, 20] for name in SUBJECTS}}}


def random_cohort(random, rows):
    """Marks out of ten, so that many tie, with blanks and withdrawals."""
    frame = table(rows, int(random.integers(10**6)))
    marks = (frame[SUBJECTS] / 10).round(int(random.random() < 0.25)).astype(object)
    chance = random.random(marks.shape)
    frame[SUBJECTS] = marks.mask(chance < 0.02).mask(chance > 0.99, "辞退")
    return frame.assign(wish=random.choice(["x", "x", "", "", ""], rows), sex=np.resize(["F", "M"], rows))


def random_stage(random):
    roles = {}
    for name in "xyz"[: random.integers(1, 4)]:
        marks = {str(subject): int(random.integers(1, 3)) for subject in random.choice(SUBJECTS, 3, replace=False)}
        seats = {"seats": int(random.integers(1, 12)), "reserves": int(random.integers(4))}
        passing = {"points": marks, "pass_mark": 6.5 * sum(marks.values())}
        kinds = [seats | {"weights": marks}, seats | {"points": marks}, seats | passing, passing]
        roles[name] = kinds[random.integers(4)] | ({"minimum": {"a": 5}} if random.random() < 0.4 else {})
    stated = {"reliability": 0.9} if random.random() < 0.5 else {}
    return {"type": "screening", "applied_for": "wish", "roles": roles, "fairness": "sex", **stated}


def people(ranking, proposal):
    return set(ranking[ranking["proposal"] == proposal]["id"])


def numbers(pattern, text):
    return {tuple(map(int, match.groups())) for match in re.finditer(pattern, text)}


@settings(max_examples=15)
@given(seed=st.integers(0, 10**6))
def test_every_count_agrees_on_the_page_in_the_workbook_on_the_slides_and_in_the_reasons(seed):
    random = np.random.default_rng(seed)
    frame, stage = random_cohort(random, int(random.integers(30, 90))), random_stage(random) | {"subjects": SUBJECTS}
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        hiring = project.run(frame, {"s": stage}, DATASET, report={"formats": ["html", "xlsx", "pptx"]})["s"]
        ranking, counts = hiring.ranking.fillna({"proposal": ""}), hiring.roles.set_index("role")
        rows = ranking.merge(pd.read_csv(project.latest / "s/reasons.csv")[["id", "role", "reason"]])
        rows = rows.merge(frame[["id", "sex"]])
        page = Page(project.latest / "report.html")
        text = project.text() + slides_text(project.latest / "report.pptx")
        heads, *cells = openpyxl.load_workbook(project.latest / "report.xlsx")["s Ranking and reasons"].values
    book, funnel = pd.DataFrame(cells, columns=heads), page.table("From applied to shortlisted")
    seated = ranking.query("proposal == 'proposed' and role in @counts.dropna(subset='seats').index")
    assert seated["id"].is_unique
    assert len(rows) == len(ranking) == len(book)
    check_first_screen(page, text, ranking, len(frame))
    check_fairness(page, text, rows)

    for position, role in enumerate(counts.index):
        own, options = rows[rows["role"] == role], stage["roles"][role]
        n = Counter(own["status"]) + Counter(own["proposal"])
        for key, head in (STATUSES | PROPOSALS).items():
            shown = int(funnel.column(head)[position]) if head in funnel.heads else 0
            assert n[key] == counts[key][role] == shown
        outcomes, listed = book[book["Role"] == role].set_index("id")["Outcome"], page.table(f"{role}: ranking")
        assert outcomes[listed.column("Applicant")].tolist() == listed.column("Outcome")
        assert outcomes.str.startswith("Proposed").sum() == n["proposed"]
        assert own["reason"].str.contains(r"(?:Proposed,|\d) by a safe margin|a seat for everyone").sum() == n["clear"]
        assert own["reason"].str.contains("instead").sum() == n["elsewhere"]
        assert own["reason"].str.contains("Tied for the last").sum() == n["tied"]
        check_statuses(own, options, set(seated.query("role != @role")["id"]))
        check_sentences(text, role, n, len(own), options.get("seats", 0))
        check_lists(page, role, own)
        check_chart(page, role, own.set_index("id"))


def slides_text(path):
    shapes = (shape for slide in pptx.Presentation(path).slides for shape in slide.shapes)
    return " ".join(shape.text_frame.text for shape in shapes if shape.has_text_frame)


def check_first_screen(page, text, ranking, applicants):
    proposed, clear = people(ranking, "proposed"), (ranking["status"] == "clear").sum()
    tied = people(ranking, "tied") - proposed
    shown = {text_of(figure[0]): int(text_of(figure[1])) for figure in page.root.findall(".//dt/..")}
    assert (shown["Applicants"], shown["Proposed"]) == (applicants, len(proposed))
    assert shown.get("Of them clear", clear) == clear
    assert numbers(r"and (\d+) tied for a seat", text) == ({(len(tied),)} if tied else set())
    assert numbers(r"(?<!: )\b(\d+) of (\d+) applicants (?:is|are) proposed", text) <= {(len(proposed), applicants)}
    assert numbers(r"proposed, (\d+) of them clearly", text) <= {(clear,)}


def check_fairness(page, text, rows):
    rates = page.table("Selection rates by sex")
    final = [dict(zip(rates.heads, row, strict=True)) for row in rates.rows if row[1] == "Proposal"]
    assert len(final) >= 2
    for row in final:
        own = rows[(rows["sex"] == row["Group"]) & (rows["status"] != "absent")]
        own = own if row["Role"] == "All roles" else own[own["role"] == row["Role"]]
        proposed, tied = people(own, "proposed"), people(own, "tied")
        assert (int(row["People"]), int(row["Passed"])) == (own["id"].nunique(), len(proposed))
        assert int(row.get("Tied", "0").replace("–", "0")) == len(tied - proposed)
    in_table = set(zip(*map(rates.column, ("Passed", "People", "Group")), strict=True))
    assert set(re.findall(r"(\d+) of (\d+) in “(\w)”", text)) <= in_table


def check_statuses(own, options, seated_elsewhere):
    allowed = {"proposed": {"clear", "borderline"}, "tied": {"borderline"}, "reserve": {"borderline"}}
    for proposal, status in zip(own["proposal"], own["status"], strict=True):
        assert status in allowed.get(proposal, STATUSES.keys() - {"clear"})
    ranked = own.dropna(subset="rank")
    elsewhere = set(ranked["id"]) & seated_elsewhere if "seats" in options else set()
    assert set(own.query("status == 'elsewhere'")["id"]) == elsewhere
    assert not (own.query("status == 'clear'")["p_above_cut"] < 0.9).any()
    assert not (own.query("status == 'out'")["p_above_cut"] > 0.1).any()
    assert not own.query("status == 'out'")["rank"].min() <= own.query("proposal != ''")["rank"].max()
    assert {*own["strength"].dropna(), *own["weakness"].dropna()} <= set(options.get("points") or options["weights"])


def check_sentences(text, role, n, applied, seats):
    patterns = {
        r"(\d+) of (\d+) applicants": (n["proposed"], applied),
        r"(\d+) (?:is|are) proposed": (n["proposed"],),
        r"[^.:]* and (\d+) of \d+ seats? stays? empty": (seats - n["proposed"],),
        r"[^.:]* and (\d+) of them (?:is|are) clear": (n["clear"],),
        r"(\d+) of (\d+) places? (?:is|are) too close": (n["proposed"] - n["clear"], n["proposed"]),
        r"(\d+) applicants are exactly tied for the (\d+)": (n["tied"], seats - n["proposed"]),
    }
    assert f"{role}: " in text
    assert numbers(rf"(\d+) for {role}\b", text) <= {(n["proposed"],)}
    for pattern, expected in patterns.items():
        assert numbers(rf"\b{role}: {pattern}", text) <= {expected}


def check_lists(page, role, own):
    glance, by_id = page.table("Who is proposed"), own.set_index("id")
    cells = dict(zip(glance.heads, glance.rows[glance.column("Role").index(role)], strict=True))
    proposed, is_clear = own["proposal"] == "proposed", own["status"] == "clear"
    expected = {"Tied for a seat": own["proposal"] == "tied", "Proposed": proposed}
    if cells.get("Proposed", "–") == "–":
        expected |= {"Proposed": proposed & False, "Proposed, and clear": is_clear}
        expected |= {"Proposed, but borderline": proposed & ~is_clear}
    for head, fits in expected.items():
        named, more = re.findall(r"K\d+", cells.get(head, "")), re.findall(r"(\d+) more", cells.get(head, ""))
        assert set(named) <= set(own[fits]["id"])
        assert len(named) + sum(map(int, more)) == fits.sum()
    listed = page.table(f"{role}: ranking")
    assert set(own.query("proposal != ''")["id"]) <= set(listed.column("Applicant"))
    assert not listed.mismatches("Rank", by_id["rank"][listed.column("Applicant")])


def check_chart(page, role, own):
    points = page.chart(f"{role}: around the cut line").circles
    drawn = own.loc[[name.split()[1].rstrip(":") for name in points]]
    assert drawn["rank"].tolist() == [int(name.split(".")[0]) for name in points]
    assert "elsewhere" not in set(drawn["status"])


@settings(max_examples=10)
@given(seed=st.integers(0, 10**6))
def test_a_band_crosses_the_cut_line_for_just_those_who_are_borderline(seed):
    random = np.random.default_rng(seed)
    frame, stage = random_cohort(random, 60), random_stage(random) | {"reliability": 0.9}
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        ranking = project.run(frame, {"s": stage}, DATASET)["s"].ranking
        drawn = project.json("s/people.json")["roles"]
    for (name, role), chart in zip(stage["roles"].items(), drawn, strict=True):
        own = ranking[ranking["role"] == name].query("proposal != 'reserve' and p_above_cut >= 0")
        if chart["band"]:
            scores, (down, up) = own["score" if "points" in role else "hensachi"], chart["band"]
            crosses = (scores - down < chart["cut"]) & (chart["cut"] < scores + up)
            assert crosses.tolist() == (own["status"] == "borderline").tolist()


@settings(max_examples=4)
@given(seed=st.integers(0, 10**6))
def test_the_feedback_and_a_second_round_follow_the_same_table(seed):
    random = np.random.default_rng(seed)
    frame, stage = random_cohort(random, 30), random_stage(random)
    stage["roles"]["x"] = {"seats": 9, "reserves": 1, "points": {"a": 1}}
    later = {"type": "screening", "from": "s", "roles": {"last": {"seats": 2, "points": {"b": 1, "c": 1}}}}
    with tempfile.TemporaryDirectory() as folder:
        project = Project(Path(folder))
        results = project.run(frame, {"s": stage | {"feedback": "with_decision"}, "t": later}, DATASET)
        ranking, second, text = results["s"].ranking, results["t"].ranking, project.text()
        sheets = {
            path.stem: " ".join(pypdf.PdfReader(path).pages[0].extract_text().split())
            for path in (project.latest / "s/feedback").iterdir()
        }
    told = {"proposed": "you have passed", "tied": "still being considered", "reserve": "on the reserve list"}
    for proposal, words in told.items():
        assert {own for own, sheet in sheets.items() if words in sheet} == people(ranking, proposal)
    proposed, tied = people(ranking, "proposed"), people(ranking, "tied")
    assert set(second["id"]) == proposed | tied
    assert results.conclusions[0].startswith("t – last: ")
    through = numbers(r"The (\d+) from the earlier round are (\d+) whom it proposed, and (\d+)", text)
    assert through == ({(len(second), len(proposed), len(tied - proposed))} if tied - proposed else set())


def test_those_who_tie_for_a_seat_have_not_passed(project):
    frame, points = pd.read_csv(shared("real/hsb2.csv")), {"read": 1, "write": 1, "math": 2}
    stage = {"type": "screening", "roles": {"r": {"seats": 20, "points": points}}, "fairness": "gender"}
    told = " ".join(project.run(frame, {"s": stage}, {"id": "id"}).conclusions)
    seated = frame[list(points)].dot(pd.Series(points)).rank(method="max", ascending=False) <= 20
    assert f"{seated.sum()} of 200 applicants are proposed" in told
    for group, own in seated.groupby(frame["gender"]):
        assert f"{own.sum()} of {len(own)} in “{group}”" in told
