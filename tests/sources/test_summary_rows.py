"""Which rows are people. All tables here are synthetic."""

import io
import json
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pytest
from files import name_of, ods, text, xlsx, zipped
from helpers import DESCRIBE, everything_in

import mvreport
from mvreport.core.question import Unanswered, flow_yaml
from mvreport.sources.formats.detect import open_source
from mvreport.sources.options import Reading


def people(rows, seed=0, columns=3):
    marks = np.clip(np.random.default_rng(seed).normal(60, 14, (rows, columns)).round(), 0, 100).astype(int)
    return [[name_of(index), *row] for index, row in enumerate(marks.tolist())]


def figures(rows, statistic, digits=1):
    return pd.DataFrame([row[-3:] for row in rows]).agg(statistic).round(digits).tolist()


def rows_by_answer(project, data):
    """Each answer to the run's question, as it is typed → how many rows the run then uses."""
    with pytest.raises(Unanswered) as stop:
        project.run(data)
    used = {}
    for answer in stop.value.question.answers:
        project.run(data, dataset=json.loads(json.dumps(answer.options)))
        used[flow_yaml(answer.options)] = project.account()["used"]
    return used


HEAD = ["name", "a", "b", "c"]
EIGHT = people(8)
NUMBERED = [["No.", *HEAD], *([index + 1, *row] for index, row in enumerate(EIGHT))]
REAL = {
    "a state called SD": [HEAD, *EIGHT[:4], ["SD", *EIGHT[6][1:]], *EIGHT[4:]],
    "a state called SD among ones and zeros": [
        HEAD,
        *([name_of(n) if n != 20 else "SD", n % 2, n // 2 % 2, n // 3 % 2] for n in range(40)),
    ],
    "a region called N, with a gap": [
        ["region", "sex", "a"],
        *(["NS"[n // 30], "FM"[n % 2] if n != 20 else "", row[1]] for n, row in enumerate(people(60))),
    ],
    "an average person who left one question blank": [
        ["sex", "hand", *HEAD[1:]],
        *(["FM"[n % 2], ["Left", "Right"][n % 3 > 0], *row[1:]] for n, row in enumerate(people(30))),
        ["", "Left", *figures(people(30), "mean", 0)[:2], 90],
    ],
    "a rising table that ends in round numbers": [HEAD[1:], *([n, 50 + n, 45 + 2 * n] for n in range(1, 6))],
    "a category called Total": [HEAD, *([["Total", "Partial"][i % 15 > 6], *r[1:]] for i, r in enumerate(people(300)))],
    "a rating first seen late": [
        HEAD,
        *([["普通", "良い", "最高"][i % 2 if i < 250 else 1 + i % 2], *r[1:]] for i, r in enumerate(people(750))),
    ],
    "a rating first seen past the sample": [
        HEAD,
        *([["普通", "良い", "平均"][i % 2 if i < 1500 else i % 3], *r[1:]] for i, r in enumerate(people(4000))),
    ],
    "a top applicant called 計": [*NUMBERED, [9, "山田 計", 99, 98, 100]],
    "someone called 計, with the name before the id": [
        ["name", "ID", "a", "b", "c"],
        ["山田 計", 9, 99, 98, 100],
        *([name, number, *marks] for number, name, *marks in NUMBERED[1:]),
    ],
    "round amounts that happen to add up": [
        ["name", "a"],
        *([name_of(n), 100_000 * amount] for n, amount in enumerate([1, 1, 3, 5, 1, 4, 4, 4])),
    ],
    "a box of ten among smaller and larger ones": [
        HEAD,
        *EIGHT[:4],
        *([f"Nuggets ({size})", 47 * size, 113 * size, 29 * size] for size in (4, 6, 10, 21)),
        *EIGHT[4:],
    ],
    "a first id of zeros, with average marks": [
        ["id", *HEAD[1:]],
        *([f"K{n:03}", *row[1:]] for n, row in enumerate([["", *figures(EIGHT, "mean", 0)[:2], ""], *EIGHT])),
    ],
    "a company": [HEAD, *EIGHT, ["TotalEnergies", 300, 280, 310]],
    "a category that equals the sums": [["sex", "a", "b"], ["M", 0, 1], ["F", 1, 0], ["M", 0, 1], ["F", 1, 2]],
    "an id that equals the sums": [["id", "a", "b"], [1, 1, 10], [2, 2, 20], [3, 3, 30], [4, 6, 60]],
    "a perfect score among the others": [*NUMBERED[:4], [0, "Ono", 100, 100, 100], *NUMBERED[4:]],
    "the top answer throughout": [HEAD, ["Ono", 5, 5, 5], *([row[0], *(m // 20 for m in row[1:])] for row in EIGHT)],
    "ticked boxes that hold their columns' names": [["R", "SQL", "a"], ["R", "SQL", 1], ["", "SQL", 2], ["R", "", 4]],
    "answers that equal their questions' numbers": [[1, 2, 3], [4, 1, 2], [1, 2, 3], [5, 2, 1], [1, 2, 5]],
    "orders without amounts": [["order", "by", "a"], *([f"#{n}", "x", n * n] for n in (3, 4, 5)), ["#6", "y", ""]],
    "an absentee whose name starts like a note": [HEAD, *EIGHT, ["Key Biscayne", "", "", ""], ["資料課", "", "", ""]],
    "a remark of full marks": [["name", "note", "a"], ["Ann", "", 70], ["Bob", "", 60], ["Cy", "満点", 100]],
    "a model without a number": [HEAD, *([f"M {i}" if i % 4 else r[0], *r[1:]] for i, r in enumerate(people(21)))],
    "no name, and ordinary marks": [HEAD, *EIGHT, ["", 35, 80, 52]],
}


@pytest.mark.parametrize("case", REAL)
def test_real_rows_stay(project, case):
    project.columns(text(REAL[case]), header=1)
    assert project.account()["used"] == len(REAL[case]) - 1


def test_a_row_with_every_box_ticked_is_no_header(project):
    boxes = ["Email", "Phone"]
    data = text([boxes, boxes, ["none", "Phone"], ["Email", "none"], boxes, ["none", "none"]])
    assert project.stage(data, type="describe", columns=boxes).summary["n"] == 5


@pytest.mark.parametrize("name", ["(株)山田", "*Sato", "International Business Machines"])
def test_a_last_line_that_may_be_a_note_or_an_absentee_is_asked_about(project, name):
    data = text([HEAD, *EIGHT, [name, "", "", ""]])
    assert rows_by_answer(project, data) == {"rows: [2, 9]": 8, "keep_rows: [10]": 9}


def test_a_last_row_without_marks_after_a_quoted_line_break(project):
    assert project.columns('name,note,a\nIto,x,1\nAbe,"two\nlines",2\nSato,,\n')["missing"]["a"] == 1


NO_PEOPLE = {
    "Full Marks": [HEAD, ["Full Marks", 100, 100, 100], *EIGHT],
    "Points Possible": [HEAD, ["  Points Possible", 100, 100, 100], *EIGHT],
    "a total that was numbered too": [*NUMBERED, [9, "合計", *figures(EIGHT, "sum")]],
    "an average of best attempts": [
        ["surname", "first name", "a", "b", "c"],
        *([EIGHT[index % 3][0], "Pat", *row[1:]] for index, row in enumerate(EIGHT)),
        ["Overall average", "", 71.33, 68.67, 74],
    ],
    "Overall average": [HEAD, *EIGHT, ["Overall average", *figures(EIGHT, "mean")]],
    "an average in any language": [*NUMBERED, ["", "Keskiarvo", *figures(EIGHT, "mean")]],
    "an average that was cut off": [HEAD, *EIGHT, ["平均", *np.floor(figures(EIGHT, "mean"))]],
    "a total on top": [HEAD, ["総計", *figures(EIGHT, "sum")], *EIGHT],
    "a total without labels": [HEAD[1:], *(row[1:] for row in EIGHT), figures(EIGHT, "sum")],
    "a total that stops short": [[*HEAD, "note"], *([*row, "x"] for row in EIGHT), ["Total", figures(EIGHT, "sum")[0]]],
    "everyone": [HEAD, *EIGHT, ["Overall", *figures(EIGHT, "mean", 0)]],
    "full marks that a bonus passes": [NUMBERED[0], ["", "Points Possible", 60, 100, 100], *NUMBERED[1:]],
    "an example": [NUMBERED[0], ["記入例", "山田 太郎", 80, 70, 60], *NUMBERED[1:]],
    "subtotals that head their groups": [
        HEAD,
        *(row for part in (EIGHT[:5], EIGHT[5:]) for row in (["Subtotal", *figures(part, "sum")], *part)),
    ],
    "subtotals at two levels": [
        HEAD,
        *(
            row
            for half in (EIGHT[:4], EIGHT[4:])
            for row in (
                *(line for part in (half[:2], half[2:]) for line in (*part, ["課 計", *figures(part, "sum")])),
                ["部 計", *figures(half, "sum")],
            )
        ),
        ["総計", *figures(EIGHT, "sum")],
    ],
}


@pytest.mark.parametrize("save", [text, xlsx])
@pytest.mark.parametrize("case", NO_PEOPLE)
def test_summaries_are_left_out(project, case, save):
    found = project.columns(save(NO_PEOPLE[case]))
    assert (found["n"]["a"], found["mean"]["a"]) == (8, figures(EIGHT, "mean", 9)[0])


@pytest.mark.parametrize("rows", [1500, 5000, 60_000])
@pytest.mark.parametrize("statistic", ["sum", "mean"])
def test_an_unlabelled_summary_is_left_out_at_any_size(project, rows, statistic):
    body = people(rows)
    results = project.run(text([HEAD, *body, ["", *figures(body, statistic)]]), engine={"block_size": 50_000})
    assert results["d"].summary["n"] == rows


def test_a_subtotal_far_from_both_ends_is_found(project):
    body = people(6000)
    table = [HEAD, *body[:3000], ["小計", *figures(body[:3000], "sum")], *body[3000:]]
    assert project.run(text(table), engine={"block_size": 20_000})["d"]["columns"]["n"].tolist() == [6000] * 3
    assert project.account()["skipped"]["total"] == 1


def test_a_clean_file_is_read_once(project, monkeypatch):
    from mvreport.sources.formats import textpart

    read, spans = textpart.TextPart.read, []
    monkeypatch.setattr(textpart.TextPart, "read", lambda part, names: spans.append(part.span) or read(part, names))
    table = [["rating", *HEAD], *([["Average", "Good", "Poor"][i % 3], *row] for i, row in enumerate(people(5000)))]
    project.run(text(table), engine={"block_size": 20_000})
    assert len(spans) == len(set(spans)) > 3


@pytest.mark.parametrize("way", ["parquet", "json lines", "frame"])
def test_a_total_that_pandas_added(project, way):
    frame = pd.DataFrame(EIGHT, columns=HEAD).set_index("name").rename_axis(None).astype(float)
    frame.loc["Total"], frame.loc["Mean"] = frame.sum(), frame.mean()
    if way == "frame":
        found = mvreport.run({"datasets": {"d": {}}, "stages": DESCRIBE}, data={"d": frame})["d"]["columns"]
    else:
        lines = frame.reset_index().to_json(orient="records", lines=True)
        found = project.columns(frame.to_parquet() if way == "parquet" else lines)
    assert found["n"].tolist() == [8, 8, 8]


DOUBTS = {
    (6, "小計", "labelled like a summary"): [HEAD, *EIGHT[:4], ["小計", 200, 200, 300], *EIGHT[4:]],
    (10, "Average", "labelled like a summary"): [HEAD, *EIGHT, ["Average", 40, 75, 50]],
    (2, "Nippon", "statistics of other rows"): [HEAD, ["Nippon", *figures(EIGHT, "sum")], *EIGHT],
    (2, "Max", "full marks"): [HEAD, ["Max", 100, 100, 100], *EIGHT],
    (2, "Barème", "full marks"): [HEAD, ["Barème", 100, 100, 100], *EIGHT],
    (2, "Answer key", "full marks"): [HEAD, ["Answer key", 80, 120, 84], *EIGHT],
    (10, "만점", "full marks"): [HEAD, *EIGHT, ["만점", 100, 100, 100]],
    (2, "Coefficient", "weights"): [HEAD, ["Coefficient", 2, 1, 3], *EIGHT],
    (2, "Share", "weights"): [HEAD, ["Share", "30%", "30%", "40%"], *EIGHT],
    (2, "満点", "full marks"): [NUMBERED[0], [99, "満点", 100, 100, 100], *NUMBERED[1:]],
    (2, "Model answer", "full marks"): [NUMBERED[0], [0, "Model answer", 100, 100, 100], *NUMBERED[1:]],
    (10, "Lösung", "full marks"): [*NUMBERED, [9, "Lösung", 100, 100, 100]],
    (10, "Cut-off", "not named or numbered"): [*NUMBERED, ["", "Cut-off", 55, 55, 55]],
}


@pytest.mark.parametrize(("line", "label", "cause"), DOUBTS)
def test_one_sign_alone_stops_the_run_and_either_answer_settles_it(project, line, label, cause):
    data = text(DOUBTS[line, label, cause])
    assert f'line {line} ("{label}")' in (refusal := project.refusal(data)) and cause in refusal
    assert rows_by_answer(project, data) == {f"skip_rows: [{label}]": 8, f"keep_rows: [{label}]": 9}
    assert project.columns(data, skip_rows=line)["n"]["a"] == 8


@pytest.mark.parametrize("rows", [8, 40, 3000])
@pytest.mark.parametrize("on_top", [False, True])
def test_a_lone_median_in_any_language_is_asked_about(project, rows, on_top):
    median = ["Mediana", *figures(body := people(rows), "median")]
    assert 'Mediana")' in project.refusal(text([HEAD, median, *body] if on_top else [HEAD, *body, median]))


def test_an_answer_key_among_items_of_one_point_is_asked_about(project):
    items = np.random.default_rng(0).integers(0, 2, (20, 10)).tolist()
    rows = [[101 + index, name_of(index), *own] for index, own in enumerate(items)]
    data = text([["ID", "name", *(f"q{n}" for n in range(10))], [100, "Answer key", *[1] * 10], *rows])
    assert rows_by_answer(project, data) == {"skip_rows: [Answer key]": 20, "keep_rows: [Answer key]": 21}


@pytest.mark.parametrize("coded", [False, True])
def test_a_weighted_average_under_an_unknown_label_is_asked_about(project, coded):
    areas, weights = people(47, seed=1, columns=6), np.random.default_rng(1).lognormal(0, 0.8, 47)
    whole = ["Suomi", *np.average([row[1:] for row in areas], axis=0, weights=weights).round()]
    table = [["name", *"abcdef"], whole, *areas]
    table = [[f"R{code:02}" if code else "code", *row] for code, row in enumerate(table)] if coded else table
    assert rows_by_answer(project, text(table)) == {"skip_rows: [Suomi]": 47, "keep_rows: [Suomi]": 48}


@pytest.mark.parametrize("way", ["text", "parquet"])
@pytest.mark.parametrize(("plain", "size"), [(0, 10), (0, 1200), (2500, 7)])
def test_numbered_subtotals_are_asked_about_anywhere_in_a_file(project, way, plain, size):
    shops = [[f"Shop {index}", *row[1:]] for index, row in enumerate(people(plain + 2 * size + 30))]
    table = shops[:plain]
    for number, start in enumerate((plain, plain + size), 1):
        table += [*(group := shops[start : start + size]), [f"Region {number}", *figures(group, "sum")]]
    frame = pd.DataFrame([*table, *shops[-30:]], columns=HEAD)
    data = frame.to_parquet() if way == "parquet" else frame
    assert list(rows_by_answer(project, data).values()) == [len(shops), len(shops) + 2]


def test_a_total_with_a_code_of_its_own_in_each_year_is_asked_about(project):
    table = [["code", "name", "year", "a", "b", "c"]]
    for year in (2024, 2025, 2026):
        areas = people(6, seed=year)
        table.append(["00", "Nation", year, *figures(areas, "sum")])
        table += [[f"{code:02}", name, year, *marks] for code, (name, *marks) in enumerate(areas, 1)]
    assert rows_by_answer(project, text(table)) == {"skip_rows: [Nation]": 18, "keep_rows: [Nation]": 21}


@pytest.mark.parametrize("label", ["Total", "全国平均"])
def test_a_weighted_total_in_each_year_is_asked_about(project, label):
    areas = ["North", "South", "East", "West", label] * 5
    table = [[2020 + n // 5, area, *row[1:]] for n, (area, row) in enumerate(zip(areas, people(25), strict=True))]
    assert rows_by_answer(project, text([["year", *HEAD], *table]))[f"skip_rows: [{label}]"] == 20


def test_totals_that_are_a_few_over_their_parts_are_asked_about_by_their_label(project):
    table = [["city", "sex", "people", "at work"]]
    for n, (men, women) in enumerate(np.random.default_rng(0).integers(500, 3000, (12, 2, 2))):
        table += [[name_of(n), "Both", *(men + women + 3 + n)], [name_of(n), "M", *men], [name_of(n), "F", *women]]
    assert rows_by_answer(project, text(table)) == {"skip_rows: [Both]": 24, "keep_rows: [Both]": 36}


def test_totals_that_stand_together_as_a_category_are_asked_about(project):
    men, women = people(30), people(30, seed=1)
    both = [np.add(one[1:], other[1:]) for one, other in zip(men, women, strict=True)]
    table = [["sex", *HEAD[1:]], *(["M", *r[1:]] for r in men), *(["Total", *r] for r in both)]
    assert "`skip_rows: [Total]`" in project.refusal(text([*table, *(["F", *r[1:]] for r in women)]))


def test_a_replay_takes_the_rows_that_the_stored_run_took(project):
    path = project.write("a.csv", text([HEAD, ["Nippon", *figures(EIGHT, "sum")], *EIGHT, ["Ono", "", "", ""]]))
    stored = {"path": "a.csv", "format": "text", "totals": [{"line": 4, "label": ""}], "rows": [2, 10]}
    source = open_source(path, Reading().replaying([stored]), path.with_name("copy"), "a.csv")
    [batch] = source.parts(1 << 20)[0].read({"a": True})
    assert batch.lines.tolist() == [2, 3, 5, 6, 7, 8, 9, 10]


@pytest.mark.parametrize("row", [["", "Weight", 0.3, 0.3, 0.4], ["", "", 1, 2, 3]])
def test_a_row_on_top_with_no_id_and_numbers_like_nobodys_is_asked_about(project, row):
    assert f"`skip_rows: [{row[1] or 2}]`" in project.refusal(text([NUMBERED[0], row, *NUMBERED[1:]]))


@pytest.mark.parametrize("statistics", [["mean", "std", "median"], ["max", "min", "mean"]])
def test_a_foot_of_statistics_in_any_language_is_asked_about(project, statistics):
    body = people(30)
    foot = [[f"Tunnusluku {'ABC'[n]}", *figures(body, statistic)] for n, statistic in enumerate(statistics)]
    assert "`rows: [2, 31]`" in project.refusal(text([HEAD, *body, *foot]))


@pytest.mark.parametrize("save", [text, xlsx])
@pytest.mark.parametrize("names", [HEAD, ["", "a", "b", "c"], ["name", "a", 2025, 2026]])
@pytest.mark.parametrize(("rows", "every"), [(9, 4), (3000, 2500)])
def test_a_header_that_comes_again_is_left_out_and_told(project, save, names, rows, every):
    body = people(rows)
    pages = [row for start in range(0, rows, every) for row in (names, *body[start : start + every])]
    found = project.columns(save(pages)).loc["a"]
    assert (found["n"], found["mean"]) == (rows, pytest.approx(figures(body, "mean", 9)[0]))
    assert f" {every + 2:,} " in project.text() and "the column names and" in project.text()


def test_a_header_of_years_alone_that_comes_again_is_left_out(project):
    years, body = [2024, 2025, 2026], [row[1:] for row in people(40)]
    assert project.columns(text([years, *body[:20], years, *body[20:]]))["n"].tolist() == [40] * 3


def test_a_header_among_stated_rows_is_named_for_what_it_is(project):
    assert "column names come again" in project.refusal(text([HEAD, *EIGHT, HEAD, *EIGHT]), dataset={"rows": [2, 18]})


@pytest.mark.parametrize("label", ["Grand Total", "Gesamtergebnis"])
def test_a_total_gives_away_subtotals_that_have_names_of_their_own(project, label):
    body = people(30)
    north, south = ([name, *figures(part, "sum")] for name, part in (("Nord", body[:12]), ("Süd", body[12:])))
    data = text([HEAD, north, *body[:12], south, *body[12:], [label, *figures(body, "sum")]])
    assert "`skip_rows: [Nord, Süd" in project.refusal(data)
    assert project.columns(data, skip_rows=["Nord", "Süd"])["n"]["a"] == 30


@pytest.mark.parametrize("statistic", ["sum", "mean"])
@pytest.mark.parametrize("heads_its_group", [False, True])
def test_group_summaries_under_unknown_words_are_asked_about(project, statistic, heads_its_group):
    body, rows = people(36), [HEAD]
    for label, group in (("Nord", body[:9]), ("Süd", body[9:24]), ("West", body[24:])):
        summary = [label, *figures(group, statistic)]
        rows += [summary, *group] if heads_its_group else [*group, summary]
    assert "`skip_rows: [Nord, Süd, West]`" in project.refusal(text(rows))
    assert "`skip_rows: [Süd, West]`" in project.refusal(text(rows), dataset={"skip_rows": "Nord"})
    assert project.columns(text(rows), skip_rows=["Nord", "Süd", "West"])["n"]["a"] == 36
    assert project.columns(text(rows), keep_rows=["Nord", "Süd", "West"])["n"]["a"] == 39


def test_a_subtotal_that_is_named_by_its_group_is_named_by_its_line(project):
    towns = [[name, "North" if index < 10 else "South", *marks] for index, (name, *marks) in enumerate(people(30))]
    rows = [["name", "region", *HEAD[1:]], *towns[:10], ["North", "North", *figures(towns[:10], "sum")], *towns[10:]]
    assert rows_by_answer(project, text(rows)) == {"skip_rows: [12]": 30, "keep_rows: [12]": 31}


def test_a_subtotal_that_shares_its_name_with_a_real_row_is_named_by_its_line(project):
    towns = people(20)
    rows = [HEAD, *towns[:10], [towns[0][0], *figures(towns[:10], "sum")], *towns[10:]]
    assert "`skip_rows: [12]`" in project.refusal(text(rows))


@pytest.mark.parametrize("rows", [5, 7])
def test_the_highest_and_lowest_of_a_few_rows_are_asked_about_in_any_language(project, rows):
    body = people(rows, seed=rows)
    foot = [[label, *figures(body, of)] for label, of in (("Korkein", "max"), ("Alin", "min"), ("Keskiarvo", "mean"))]
    assert f"`rows: [2, {rows + 1}]`" in project.refusal(text([HEAD, *body, *foot]))


def test_rows_under_the_total_are_asked_about(project):
    data = text([HEAD, *EIGHT, ["Total", *figures(EIGHT, "sum")], ["Target", 55, 61, 70]])
    assert "`rows: [2, 9]`" in project.refusal(data)
    assert project.columns(data, skip_rows="Total")["n"]["a"] == 9


def test_the_question_is_asked_in_japanese(project):
    refusal = project.refusal(text([HEAD, *EIGHT, ["平均", 40, 75, 50]]), language="ja")
    assert "data.csv の10行目（「平均」）" in refusal and "集計行のような名前ですが" in refusal


def test_skip_rows_takes_any_line_out_of_the_middle(project):
    data = text([HEAD, *EIGHT[:4], ["second day", "room B"], *EIGHT[4:]])
    assert "`skip_rows`" in project.refusal(data)
    assert project.columns(data, skip_rows=[6], rows=[2, 10])["n"]["a"] == 8


@pytest.mark.parametrize("command", ["run", "check"])
def test_every_row_left_out_and_all_that_was_hidden_is_told(project, command):
    book = openpyxl.load_workbook(io.BytesIO(xlsx([HEAD, *EIGHT, ["Total", *figures(EIGHT, "sum")], ["※ Draft"]])))
    book.active.row_dimensions[3].hidden = book.active.column_dimensions["C"].hidden = True
    book.save(project.folder / "data.xlsx")
    project.pipeline(project.folder / "data.xlsx")
    done = project.cli(command)
    for told in [done.out + done.err, *([project.text()] if command == "run" else [])]:
        assert "Line 10, “Total”, is a summary row" in told
        assert "Line 11, “※ Draft”, is a note" in told
        assert "were read like the others: 3." in told and "were read like the others: “b”." in told


def test_hidden_rows_of_an_ods_sheet_are_told(project):
    with zipfile.ZipFile(io.BytesIO(ods([HEAD, *EIGHT]))) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    rows = parts["content.xml"].split("<table:table-row")
    rows[5] = ' table:visibility="collapse"' + rows[5]
    project.run(zipped(**parts | {"content.xml": "<table:table-row".join(rows)}))
    assert project.account()["files"][0]["hidden_rows"] == [5]


def test_hundreds_of_subtotals_are_told_in_short(project):
    body = people(2100)
    parts = [body[start : start + 3] for start in range(0, 2100, 3)]
    table = [HEAD, *(row for part in parts for row in (*part, ["小計", *np.sum([r[1:] for r in part], axis=0)]))]
    assert project.columns(text(table))["n"]["a"] == 2100
    assert project.text().count("is a summary row") == 30 and "670 more summary rows" in project.text()


def test_no_label_or_note_is_left_in_an_anonymised_run(project):
    table = [*NUMBERED, ["", "Qxzy team total", *figures(EIGHT, "sum")], ["※ Qxzy sat it late"]]
    project.run(text(table), dataset={"id": "No."}, anonymize=True)
    assert project.account()["used"] == 8 and "Qxzy" not in everything_in(project.latest)


@pytest.mark.parametrize(
    ("scale", "last"), [((0, 1), (0, 1)), ((1, 5), (1, 5)), ((-2, 2), (1, 0)), ((1, 7), (2, 4)), ((5, 15), (9, 10))]
)
def test_respondents_who_give_one_answer_throughout_are_data_at_the_foot_too(project, scale, last):
    answers = np.random.default_rng(0).integers(scale[0], scale[1] + 1, (100, 20))
    answers[-2:] = np.array(last)[:, None]
    assert set(project.columns(pd.DataFrame(answers).add_prefix("q"))["n"]) == {100}
