"""Which rows are people. All tables here are synthetic."""

import io
import tempfile
import zipfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from files import text, xlsx, zipped
from helpers import DESCRIBE, Project, everything_in
from hypothesis import given, settings
from hypothesis import strategies as st

import mvreport

SYLLABLES = ["ka", "mi", "to", "ra", "ne", "shi", "yo", "ba", "lu", "de", "po", "gi"]
LABELS = {
    "sum": ["Total", "合計", "総計", "Grand Total", "合　計", "Summe", "Total (all)", ""],
    "mean": ["Average", "平均点", "Overall average", "Class mean", "全体平均", "Moyenne", ""],
    "max": ["Maximum", "最高点", "Highest score"],
    "min": ["Minimum", "最低点"],
    "count": ["Count", "受験者数", "N"],
    "std": ["SD", "標準偏差", "Std. deviation"],
    "median": ["Median", "中央値"],
}
LOOK_ALIKES = [
    "山田 計",
    "TotalEnergies",
    "Total Corn Flakes",
    "Max",
    "Min",
    "会計",
    "Mean Joe",
    "Colgate Total",
    "Sum",
]


def name_of(index):
    return "".join(SYLLABLES[int(digit)] for digit in str(index + 10)).title()


def people(rows, seed=0, columns=3):
    marks = np.clip(np.random.default_rng(seed).normal(60, 14, (rows, columns)).round(), 0, 100).astype(int)
    return [[name_of(index), *row] for index, row in enumerate(marks.tolist())]


def figures(rows, statistic, digits=1):
    return pd.DataFrame([row[-3:] for row in rows]).agg(statistic).round(digits).tolist()


def planted(seed):
    """A table with summaries and look-alikes: its lines of cells, and which of them are real."""
    random = np.random.default_rng(seed)

    def pick(*choices):
        return choices[random.integers(len(choices))]

    count, width, digits = pick(6, 12, 30, 80, 1300), pick(1, 2, 3, 6), pick(0, 0, 1)
    values = np.clip(random.normal(60, 14, (count, width)), 0, 100).round(digits)
    values[random.random(values.shape) < pick(0, 0.08)] = np.nan
    front = pick(["name"], ["ID", "name"], ["code", "name", "team"], ["team", "name"])
    groups = np.array_split(np.arange(count), pick(1, 1, 2, 3))
    alike = dict(zip(random.permutation(count)[: pick(0, 1, 2)], random.permutation(LOOK_ALIKES), strict=False))
    if random.random() < 0.3:
        alike[pick(0, count - 1)] = "Total Raisin Bran"
    shown, absent = pick(0, 1, 2), pick("", "欠席", "辞退")

    def person(row, group):
        known = {"ID": 101 + row, "code": f"K{row:04}", "name": alike.get(row, name_of(row)), "team": "東西北"[group]}
        return [*(known[name] for name in front), *(absent if np.isnan(v) else f"{v:.{digits}f}" for v in values[row])]

    def summary(label, numbers, places):
        labels = [""] * len(front)
        labels[pick(0, front.index("name"))] = label
        return [*labels, *("" if np.isnan(number) else f"{number:.{places}f}" for number in numbers)]

    def of(statistic, rows, label):
        numbers = pd.DataFrame(values[rows]).agg(statistic)
        return summary(label, numbers, shown if statistic in ("mean", "std", "median") else digits)

    lines, subtotal = [], pick(None, "小計", "Subtotal", "{} total", "{} 計", "")
    if random.random() < 0.25:
        lines.append((False, summary(pick("満点", "Full Marks", "Points Possible", "Max score"), [100] * width, 0)))
    elif random.random() < 0.1:
        lines.append((False, of("sum", slice(None), pick("Total", "合計"))))
    for index, rows in enumerate(groups):
        lines += [(True, person(row, index)) for row in rows]
        if len(groups) > 1 and subtotal is not None:
            lines.append((False, of("sum", rows, subtotal.format(["East", "West", "North"][index]))))
    for statistic in pick([], ["sum"], ["mean"], ["sum", "mean"], ["mean", "max", "min"], list(LABELS)):
        label = pick(*LABELS[statistic])
        # Under a label that says nothing, the rounded average of a column or two is a row like any other.
        if statistic == "mean" and label in ("Moyenne", "") and (width < 3 or shown <= digits):
            label = "Average"
        lines.append((False, of(statistic, slice(None), label)))
    header = [*front, *(f"mark {letter}" for letter in "abcdef"[:width])]
    return [header, *(cells for _, cells in lines)], [n for n, (is_real, _) in enumerate(lines, 2) if is_real]


def outcome(seed, block_size=1 << 20):
    table, real = planted(seed)
    marks = pd.to_numeric(pd.Series([table[line - 1][-1] for line in real]), errors="coerce")
    with tempfile.TemporaryDirectory() as folder:
        try:
            stages = {"d": {"type": "describe", "columns": table[0][-1]}}
            found = Project(Path(folder)).run(text(table), stages, engine={"block_size": block_size})["d"]
        except mvreport.DataError as error:
            assert "`skip_rows: [" in str(error) or "`rows: [" in str(error), error
            return "refused"
        is_right = (found.summary["n"], found["columns"]["mean"][0]) == (len(real), pytest.approx(marks.mean()))
    return "right" if is_right else "misread"


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.sampled_from([1500, 1 << 20]))
def test_planted_summaries_and_look_alikes_are_never_misread(seed, block_size):
    assert outcome(seed, block_size) != "misread"


def test_few_planted_tables_are_refused():
    assert [outcome(seed) for seed in range(40)].count("right") >= 36


HEAD = ["name", "a", "b", "c"]
EIGHT = people(8)
NUMBERED = [["No.", *HEAD], *([index + 1, *row] for index, row in enumerate(EIGHT))]
REAL = {
    "a state called SD": [HEAD, *EIGHT[:4], ["SD", *EIGHT[6][1:]], *EIGHT[4:]],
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
    "a company": [HEAD, *EIGHT, ["TotalEnergies", 300, 280, 310]],
    "a category that equals the sums": [["sex", "a", "b"], ["M", 0, 1], ["F", 1, 0], ["M", 0, 1], ["F", 1, 2]],
    "an id that equals the sums": [["id", "a", "b"], [1, 1, 10], [2, 2, 20], [3, 3, 30], [4, 6, 60]],
    "a perfect score with an id": [NUMBERED[0], [0, "Ono", 100, 100, 100], *NUMBERED[1:]],
    "a perfect score that leads a ranking": [
        HEAD,
        *([name_of(rank), 100 - 3 * rank, 100 - 5 * rank, 100 - rank * rank] for rank in range(9)),
    ],
    "the top answer throughout": [HEAD, ["Ono", 5, 5, 5], *([row[0], *(m // 20 for m in row[1:])] for row in EIGHT)],
    "ticked boxes that hold their columns' names": [["R", "SQL", "a"], ["R", "SQL", 1], ["", "SQL", 2], ["R", "", 4]],
    "a remark of full marks": [["name", "note", "a"], ["Ann", "", 70], ["Bob", "", 60], ["Cy", "満点", 100]],
    "a model without a number": [HEAD, *([f"M {i}" if i % 4 else r[0], *r[1:]] for i, r in enumerate(people(21)))],
    "no name, and ordinary marks": [HEAD, *EIGHT, ["", 35, 80, 52]],
}


@pytest.mark.parametrize("case", REAL)
def test_real_rows_stay(project, case):
    assert project.columns(text(REAL[case]))["n"]["a"] == len(REAL[case]) - 1


def test_a_last_row_without_marks_after_a_quoted_line_break(project):
    assert project.columns('name,note,a\nIto,x,1\nAbe,"two\nlines",2\nSato,,\n')["missing"]["a"] == 1


NO_PEOPLE = {
    "Full Marks": [HEAD, ["Full Marks", 100, 100, 100], *EIGHT],
    "Points Possible": [HEAD, ["  Points Possible", 100, 100, 100], *EIGHT],
    "a ceiling in any language": [NUMBERED[0], ["Höchstpunktzahl", "", 100, 100, 100], *NUMBERED[1:]],
    "Overall average": [HEAD, *EIGHT, ["Overall average", *figures(EIGHT, "mean")]],
    "an average in any language": [*NUMBERED, ["", "Keskiarvo", *figures(EIGHT, "mean")]],
    "an average that was cut off": [HEAD, *EIGHT, ["平均", *np.floor(figures(EIGHT, "mean"))]],
    "a total on top": [HEAD, ["総計", *figures(EIGHT, "sum")], *EIGHT],
    "a total without labels": [HEAD[1:], *(row[1:] for row in EIGHT), figures(EIGHT, "sum")],
    "a total that stops short": [[*HEAD, "note"], *([*row, "x"] for row in EIGHT), ["Total", figures(EIGHT, "sum")[0]]],
    "everyone": [HEAD, *EIGHT, ["Overall", *figures(EIGHT, "mean", 0)]],
    "full marks that a bonus passes": [NUMBERED[0], ["", "Points Possible", 60, 100, 100], *NUMBERED[1:]],
    "subtotals in any language": [
        HEAD,
        *(row for part in (EIGHT[:4], EIGHT[4:]) for row in (*part, ["Zwischensumme", *figures(part, "sum")])),
    ],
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
    'line 6 ("小計"): this is labelled like a summary': [HEAD, *EIGHT[:4], ["小計", 200, 200, 300], *EIGHT[4:]],
    'line 10 ("Average"): this is labelled like a summary': [HEAD, *EIGHT, ["Average", 40, 75, 50]],
    'line 2 ("Nippon"): this row looks like data': [HEAD, ["Nippon", *figures(EIGHT, "sum")], *EIGHT],
    'line 2 ("Max"): this row is unlike the others': [HEAD, ["Max", 100, 100, 100], *EIGHT],
    'line 2 ("Perfect score"): this row is unlike': [HEAD, ["Perfect score", 100, 100, 100], *EIGHT],
    'line 2 ("Barème"): these numbers are like nobody': [HEAD, ["Barème", 100, 100, 100], *EIGHT],
    'line 2 ("Answer key"): these numbers are like nobody': [HEAD, ["Answer key", 80, 120, 84], *EIGHT],
    'line 10 ("만점"): these numbers are like nobody': [HEAD, *EIGHT, ["만점", 100, 100, 100]],
    'line 2 ("Coefficient"): these numbers are like nobody': [HEAD, ["Coefficient", 2, 1, 3], *EIGHT],
    'line 2 ("Share"): these numbers are like nobody': [HEAD, ["Share", "30%", "30%", "40%"], *EIGHT],
    'line 10 ("Cut-off"): this row is unlike': [*NUMBERED, ["", "Cut-off", 55, 55, 55]],
    'line 10 ("合計"): this row looks like data': [*NUMBERED, [9, "合計", *figures(EIGHT, "sum")]],
}


@pytest.mark.parametrize("message", DOUBTS)
def test_conflicting_evidence_stops_the_run_and_either_option_settles_it(project, message):
    data, line, label = text(DOUBTS[message]), int(message.split()[1]), message.split('"')[1]
    refusal = project.refusal(data)
    assert message in refusal and "`skip_rows: [" in refusal and "`keep_rows: [" in refusal
    for row in (line, label):
        assert project.columns(data, skip_rows=[row])["n"]["a"] == 8
        assert project.columns(data, keep_rows=row)["n"]["a"] == 9


@pytest.mark.parametrize("row", [["", "Weight", 0.3, 0.3, 0.4], ["", "", 1, 2, 3]])
def test_a_row_on_top_with_no_id_and_numbers_like_nobodys_is_asked_about(project, row):
    assert f"`skip_rows: [{row[1] or 2}]`" in project.refusal(text([NUMBERED[0], row, *NUMBERED[1:]]))


@pytest.mark.parametrize("statistics", [["mean", "std", "median"], ["max", "min", "mean"], ["sum", "median"]])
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


def test_a_header_among_stated_rows_is_named_for_what_it_is(project):
    assert "column names come again" in project.refusal(text([HEAD, *EIGHT, HEAD, *EIGHT]), dataset={"rows": [2, 18]})


@pytest.mark.parametrize("label", ["Grand Total", "Gesamtergebnis"])
def test_a_total_gives_away_subtotals_that_have_names_of_their_own(project, label):
    body = people(30)
    north, south = ([name, *figures(part, "sum")] for name, part in (("Nord", body[:12]), ("Süd", body[12:])))
    data = text([HEAD, north, *body[:12], south, *body[12:], [label, *figures(body, "sum")]])
    assert "some of those are subtotals" in project.refusal(data)
    assert project.columns(data, skip_rows=["Nord", "Süd", label])["n"]["a"] == 30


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
    assert "data.csv の10行目（「平均」）：集計行のような名前ですが" in refusal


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
    pd.DataFrame(EIGHT, columns=HEAD).to_excel(saved := io.BytesIO(), engine="odf", index=False)
    with zipfile.ZipFile(saved) as archive:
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
