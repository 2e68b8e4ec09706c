"""Files as people save and type them."""

import csv
import gzip
import io
import json
import re
import tempfile
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
import xlsxwriter
import xlwt
from files import ROWS, ods, saved, text, xlsx, zipped
from helpers import DESCRIBE, EXAM, SUBJECTS, Project, shared
from hypothesis import given, settings
from hypothesis import strategies as st
from numpy.testing import assert_allclose

import mvreport
from mvreport.core.names import fold

HEAD, BODY = ROWS[0], ROWS[1:]
FRAME = pd.read_csv(io.StringIO(EXAM))
WIDE = str.maketrans("0123456789", "０１２３４５６７８９")
PCA = {"p": {"type": "pca", "scale": False, "components": 2}}


def marks(change):
    return [HEAD, *([row[0], *map(change, row[1:])] for row in BODY)]


def xls():
    book = xlwt.Workbook()
    sheet = book.add_sheet("成績")
    for r, row in enumerate(ROWS):
        for c, cell in enumerate(row):
            sheet.write(r, c, int(cell) if r else cell)
    return saved(book.save)


def summaries(statistics):
    return [[label, *map(str, FRAME[SUBJECTS].agg(name))] for label, name in statistics.items()]


TOTALS = ["合計", *(str(FRAME[name].sum()) for name in SUBJECTS)]
STACKED = [["No.", "筆記", "", "", "人物", ""], ["", *SUBJECTS], *BODY]
WAYS = {
    **{name: lambda name=name: EXAM.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "cp932", "euc-jp")},
    **{name: lambda mark=mark: text(ROWS, mark) for name, mark in {"semicolon": ";", "tab": "\t", "bar": "|"}.items()},
    "crlf": lambda: text(ROWS, end="\r\n"),
    "cr": lambda: text(ROWS, end="\r"),
    "no final line end": lambda: EXAM.strip(),
    "quoted": lambda: text(ROWS, quoting=csv.QUOTE_ALL),
    "line breaks in quotes": lambda: text([[*HEAD, "備考"], *([*row, f'a,"b"\n{row[0]}x'] for row in BODY)]),
    "spaces": lambda: EXAM.replace(",", " , "),
    "sep line": lambda: "sep=;\n" + text(ROWS, ";"),
    "decimal commas": lambda: text(marks(lambda cell: f"{cell},0"), ";"),
    "full width": lambda: text(marks(lambda cell: cell.translate(WIDE))),
    "units": lambda: text(marks(lambda cell: f"{cell}点")),
    "percent": lambda: text(marks(lambda cell: f"{cell}%")),
    "title": lambda: text([["入社試験"], ["実施日", "2026-04-01"], [], *ROWS]),
    "blank rows and columns": lambda: text(
        [["", *row[:3], "", *row[3:]] if row else [] for row in [*ROWS[:3], [], *ROWS[3:], []]]
    ),
    "stacked header": lambda: text(STACKED),
    "units row": lambda: text([HEAD, ["", *["(点)"] * 5], *BODY]),
    "footnotes": lambda: text([*ROWS, [], ["※100点満点"], ["人事部調べ"]]),
    "totals and mean": lambda: text([*ROWS, TOTALS, ["平均", "56", "54", "64", "62", "54"]]),
    "many summaries": lambda: text([*ROWS, *summaries({"平 均": "mean", "最高点": "max", "男子平均": "median"})]),
    "English summaries": lambda: text([*ROWS, *summaries({"Average": "mean", "Max": "max", "Count": "count"})]),
    "full marks on top": lambda: text([HEAD, ["満点", *["100"] * 5], *BODY]),
    "totals under any label": lambda: text([*ROWS, ["全員（5名）", *TOTALS[1:]]]),
    "legend beside the table": lambda: text(
        [[*row, "", str(7 * index) if 0 < index < 3 else ""] for index, row in enumerate(ROWS)]
    ),
    "unlabelled totals": lambda: text([*ROWS, ["", *TOTALS[1:]]]),
    "subtotal": lambda: text([*ROWS[:3], ["小計", "130", "160", "120", "120", "160"], *ROWS[3:]]),
    "total column": lambda: FRAME.assign(
        合計=FRAME[SUBJECTS].sum(axis=1), 平均=FRAME[SUBJECTS].mean(axis=1).round()
    ).to_csv(index=False),
    "gzip": lambda: gzip.compress(EXAM.encode("cp932"), mtime=0),
    "zip": lambda: zipped(**{"exam.csv": EXAM, "__MACOSX/._exam.csv": "x"}),
    "xlsx": lambda: xlsx([["入社試験"], [], *ROWS, TOTALS], more_sheets=[("表紙", [["社外秘"]])]),
    "xlsx merged header": lambda: xlsx(STACKED, ["A1:A2", "B1:D1", "E1:F1"]),
    "xls": xls,
    "ods": lambda: ods([HEAD, *FRAME.to_numpy().tolist()]),
    "parquet": lambda: FRAME.to_parquet(),
    "json lines": lambda: FRAME.to_json(orient="records", lines=True),
}


@pytest.mark.parametrize("way", WAYS)
def test_the_example_gives_identical_results_however_it_is_saved(project, way):
    clean = project.run(EXAM, PCA, {"id": "No."})["p"]
    found = project.run(WAYS[way](), PCA, {"id": "no."})["p"]
    assert found.scores.equals(clean.scores)
    assert found.loadings.equals(clean.loadings)
    account = project.account()
    assert account["rows"] == 5 + sum(account["skipped"].values())


def test_a_glob_of_files_with_columns_in_any_order(project):
    project.write("in/2.csv", FRAME[:2])
    project.write(
        "in/10.csv", FRAME[2:][HEAD[::-1]].rename(columns={"No.": "ＮＯ．"}).to_csv(index=False).encode("cp932")
    )
    scores = project.run(None, PCA, {"path": "in/*.csv", "id": "No."})["p"].scores
    assert_allclose(scores["PC1"], [-11.49, 34.72, 13.41, 34.92, -71.56], atol=5e-3)
    project.write("in/11.csv", FRAME.drop(columns="英語"))
    assert 'it lacks "英語"' in project.refusal(None, PCA, {"path": "in/*.csv"})


def test_a_folder_of_parquet_files_and_a_url(project):
    project.write("parts/a.parquet", FRAME[:2].to_parquet())
    project.write("parts/b/c.parquet", FRAME[2:].to_parquet())
    assert project.columns(None, path="parts")["mean"]["教養"] == 56
    assert project.columns(None, path=(project.folder / "parts").as_uri())["mean"]["教養"] == 56


def test_a_frame_with_words_among_its_numbers(project):
    frame = pd.DataFrame(
        {"a": [1, "欠席", "３", None], "b": pd.array([1, 2, None, 6], "Int64")}, pd.Index(list("wxyz"), name="who")
    )
    results = mvreport.run({"datasets": {"d": {"id": "who"}}, "stages": DESCRIBE}, data={"d": frame})
    assert results["d"]["columns"]["mean"].tolist() == [2, 3]


def test_a_late_first_character_decides_the_encoding(project):
    data = "g,a,b\n" + "x,1,2\ny,2,1\n" * 100_000 + "髙橋さん,3,3\n"
    assert project.columns(data.encode("cp932"), where={"g": "髙橋さん"})["n"]["a"] == 1


@pytest.mark.parametrize("data", ["x,y\n10,40,\n20,50,\n", "x,y,\n10,40,\n20,50,\n", "x,y\n10,40,\n20,50\n"])
def test_trailing_separator(project, data):
    assert project.columns(data)["mean"].to_dict() == {"x": 15, "y": 45}


def test_short_cp932_and_cp1252(project):
    assert list(project.columns("氏名,問①\n髙橋,80\n".encode("cp932")).index) == ["問①"]
    data = "Ville;Janv;Mai\nGabès;12,3;20,1\nTunis;11,4;19,6\nSfax;11,9;21\n".encode("cp1252")
    assert project.stage(data, {"id": "Ville"}, type="pca").scores["Ville"][0] == "Gabès"


def test_lines_are_counted_through_quoted_line_breaks_and_blocks(project):
    data = "note,a\n" + '"one\ntwo",1\n5\'10",2\n' * 50 + "x,oops\n"
    assert 'line 152, column "a"' in project.refusal(data, engine={"block_size": 64})


def test_an_absentee_in_the_last_row_is_no_footnote(project):
    for last in ("Sato,,", "Sato,欠席,欠席"):
        assert project.columns(f"name,a,b\nIto,1,2\nAbe,2,1\n{last}\n")["missing"].tolist() == [1, 1]


def test_a_rating_called_average_is_data(project):
    assert project.columns("rating,a\nAverage,1\nGood,2\nAverage,6\n")["n"]["a"] == 3


@pytest.mark.parametrize("label", ["Max,x", "中央,x", "会計,x", "設計,x"])
def test_a_row_that_only_sounds_like_a_summary_is_data(project, label):
    assert project.columns(f"id,note,a\nAnn,p,1\nBob,q,2\n{label},6\n")["n"]["a"] == 3


def test_a_json_key_may_first_come_late(project):
    data = '{"a": 1, "t": "x\\ny"}\n' * 1200 + '{"b": 7, "a": null}\n'
    assert project.columns(data)["n"].to_dict() == {"a": 1200, "b": 1}
    assert 'line 1202, column "a"' in project.refusal(data + '{"a": "oops"}\n')


@pytest.mark.parametrize("odd", ["", "\n", '{"id": "x", "a": "辞退", "t": [1, {}]}\n', '{"t": "---", "a": null}\n'])
def test_json_lines_read_alike_whichever_parser_takes_them(project, odd):
    lines = [f'{{"id": {n}.10, "a": {n % 7}, "b": {n * n % 11}.5, "t": "p\\nq{n % 2}"}}\n' for n in range(2500)]
    lines.insert(1700, odd)
    stages = {"d": {"type": "describe", "columns": ["a", "b", "t"]}, "r": {"type": "regression", "y": "a", "x": "b"}}
    run = project.run("".join(lines), stages, {"id": "id"})
    assert list(run["r"]["residuals"]["id"]) == [f"{n}.10" for n in range(2500)]
    columns, counts = run["d"]["columns"].set_index("variable"), run["d"]["categories"].set_index("level")["count"]
    assert columns["mean"]["b"] == pytest.approx(sum(n * n % 11 + 0.5 for n in range(2500)) / 2500)
    assert (counts["p q0"], counts["p q1"]) == (1250, 1250)


def test_a_column_that_is_named_like_a_missing_value(project):
    assert project.columns("sex,absent\nm,2\nf,11\nf,5\n")["mean"]["absent"] == 6


def test_years_as_column_names(project):
    assert list(project.columns("City,2019,2020\nA,1.5,2\nB,2,3.5\nC,9,1\n").index) == ["2019", "2020"]


def formulas(library):
    out = io.BytesIO()
    rows = [["a", "b", "c"], [1, 2, "=A2+B2"], [3, 5, "=A3+B3"]]
    if library == "openpyxl":
        return xlsx(rows)
    with xlsxwriter.Workbook(out) as book:
        sheet = book.add_worksheet()
        for index, row in enumerate(rows):
            sheet.write_row(index, 0, row)
    return out.getvalue()


def far_cell():
    book = openpyxl.Workbook()
    book.active["A1"] = book.active["XFD1000000"] = 1
    return saved(book.save)


def encrypted_zip():
    data = bytearray(zipped(**{"a.csv": EXAM}))
    data[data.index(b"PK\x01\x02") + 8] |= 1
    return bytes(data)


REFUSED = {
    "is empty": lambda: "",
    "no rows of data": lambda: "a,b\n",
    "binary": lambda: np.random.default_rng(0).bytes(4000),
    "does not unpack": lambda: gzip.compress(EXAM.encode())[:-20],
    "cut short": lambda: xlsx(ROWS)[:2000],
    "does not open as Parquet": lambda: FRAME.to_parquet()[:-50],
    "does not open as a workbook": lambda: xls()[:700],
    "password": encrypted_zip,
    "holds 2 files": lambda: zipped(a=EXAM, b=EXAM),
    "line 6: the header has 6 cells, but this row has 3": lambda: EXAM[:-10],
    "has 2 cells, but this row has 3": lambda: "a,b\n1,10,20\n2,30,40\n",
    "never closes": lambda: EXAM + '6,"50,1,1,1,1\n',
    "cell C2: this formula was never calculated": lambda: formulas("openpyxl"),
    "formula was never calculated": lambda: formulas("xlsxwriter"),
    "`sheet: other`": lambda: xlsx(ROWS, more_sheets=[("other", [["a", "b"], [1, 2], [3, 4]])]),
    "1,234 has decimals": lambda: "a;b\n1,234;2\n5,678;3\n",
    "mixes units (g, kg)": lambda: "a\n5kg\n700g\n",
    "bare fractions": lambda: "a\n12%\n0.15\n",
    "starts with numbers": lambda: "Ito,50,60\nAbe,70,65\nOno,40,45\n",
    "a single line of numbers": lambda: "48,79,53,34,62\n",
    "`separator: ;`": lambda: "a,b;c\nx,y;z\n",
    "`skip_rows: [基準]`": lambda: text([*ROWS, TOTALS, ["基準", *["60"] * 5]]),
    "line 8: this looks like the end": lambda: text([*ROWS, [], ["二次試験", *[""] * 5], ["6", *"34543"]]),
    '"追試" is not a number': lambda: "氏名,国語,数学\n山田,追試,免除\n佐藤,80,70\n鈴木,60,50\n高橋,70,95\n",
    "encoding: cp932": lambda: "ｼﾒｲ,ｺｸｺﾞ,ｽｳｶﾞｸ\nｻﾄｳ,80,70\nｽｽﾞｷ,60,50\n".encode("cp932"),
    "split wrongly": lambda: "Note\n1,5\n2,3\n4,1\n",
    "one whole {…} object": lambda: '{"a": 1}\n{"a": \n',
    "limit is 16,384": lambda: text([[f"c{i}" for i in range(17_000)], range(17_000)]),
    "131,072 characters": lambda: "a,b\n1," + "x" * 140_000 + "\n",
    "50,000,000 cells": far_cell,
    "200 times its size": lambda: gzip.compress(b"0" * (270 << 20), 9),
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_cannot_be_read_is_refused_with_its_cause(project, message):
    assert message in project.refusal(REFUSED[message]())
    assert not project.latest.exists()


def test_a_workbook_past_the_unpacked_limit_is_refused(project, monkeypatch):
    monkeypatch.setattr("mvreport.sources.formats.workbook.MOST_UNPACKED_BYTES", 1000)
    assert "unpacks to more than the limit" in project.refusal(xlsx(ROWS))


def test_options_settle_what_is_ambiguous(project):
    assert project.columns("a;b\n1,234;2\n5,678;3\n", decimal=",")["mean"]["a"] == pytest.approx(3.456)
    assert project.columns("7,8\n1,2\n3,4\nx,y\n", header=1, rows=[2, 3])["mean"]["8"] == 3
    assert "line 1: this is not UTF-8 text" in project.refusal(EXAM.encode("cp932"), dataset={"encoding": "utf-8"})


CELL = st.one_of(st.none(), st.integers(-(10**8), 10**8).map(lambda cents: cents / 100))


@settings(max_examples=80)
@given(
    cells=st.lists(st.tuples(st.text("aZ髙 ,;\t|\"'\n", max_size=6), CELL, CELL), min_size=1, max_size=25),
    separator=st.sampled_from(",;\t|"),
    end=st.sampled_from(["\n", "\r\n", "\r"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp932"]),
    style=st.tuples(st.booleans(), st.booleans(), st.booleans(), st.booleans()),
    marker=st.sampled_from(["", "NA", "-", "欠席"]),
    block_size=st.integers(30, 2000),
)
def test_random_tables_in_random_dialects_read_back(cells, separator, end, encoding, style, marker, block_size):
    comma, thousands, quote_all, title = style
    cells = [("first", 1.25, 2.5), ("second", 7.5, -3.75), *cells]

    def typed(value):
        number = marker if value is None else f"{value:{',' * thousands}.2f}"
        return number.translate(str.maketrans(".,", ",.")) if comma else number

    rows = [
        ["氏名", "備考", "得点", "身長"],
        *([f"p{i}", note, typed(a), typed(b)] for i, (note, a, b) in enumerate(cells, 1)),
    ]
    data = f"成績一覧{end}{end}" * title + text(
        rows, separator, "\r\n", quoting=csv.QUOTE_ALL if quote_all else csv.QUOTE_MINIMAL
    )
    dataset = {"id": "氏名", "keep_rows": [row[0] for row in rows[1:]]}  # a drawn row may well equal a statistic
    with tempfile.TemporaryDirectory() as folder:
        results = Project(Path(folder)).run(
            data.replace("\r\n", end).encode(encoding), dataset=dataset, engine={"block_size": block_size}
        )
        found = results["d"]["columns"]
    expected = pd.DataFrame([row[1:] for row in cells], dtype=float)
    assert found["variable"].tolist() == ["得点", "身長"]
    assert found["missing"].tolist() == expected.isna().sum().tolist()
    assert_allclose(found[["mean", "min", "max"]], expected.agg(["mean", "min", "max"]).T, rtol=1e-12, atol=1e-9)


WILD = "SSDSE-C-2025.csv c01.csv atest2015.csv mext-old-mac.csv mext-old.xlsx abo.xlsx file01.xls "
WILD += "police-workforce-tables-jan17.ods Temp_Tunisie.csv"


@pytest.mark.parametrize("name", WILD.split())
@pytest.mark.parametrize("stated", [False, True])
def test_wild_files(project, name, stated):
    case = json.loads(shared("wild/expected.json").read_bytes())[name]
    if stated:
        options = {
            "sheet": case["sheet"],
            "header": case["header_lines"],
            "rows": [case["first_data_line"], case["last_data_line"]],
        }
        project.run(shared(f"wild/{name}"), {"overview": {"type": "describe"}}, options)
    elif name.endswith(".ods"):  # regions stand among their forces
        asked = project.refusal(shared(f"wild/{name}"), dataset={"sheet": case["sheet"]})
        assert list(map(int, re.findall(r"row (\d+)", asked))) == case["aggregate_lines"]
        return
    elif name in ("c01.csv", "SSDSE-C-2025.csv"):  # with the nation's total in each year, and its weighted average
        assert "`skip_rows: [全国]`" in project.refusal(shared(f"wild/{name}"))
        project.run(shared(f"wild/{name}"), {"overview": {"type": "describe"}}, {"keep_rows": "全国"})
    else:
        project.run(shared(f"wild/{name}"), {"overview": {"type": "describe"}})
    found = pd.read_csv(project.latest / "overview/columns.csv", index_col=0).rename(index=fold)
    assert project.account()["used"] == case["data_rows"]
    for column, expected in case["means"].items():
        assert found["n"][fold(column)] == expected["n"]
        assert found["mean"][fold(column)] == pytest.approx(expected["mean"], rel=1e-12)
    if name == "abo.xlsx" and not stated:
        assert "“総計”, is a summary row" in project.text()


BLANK_LINES = ["", ",,,", "---,---,---,---"]


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from([*BLANK_LINES, ",,x,y", ',,"x\ny",z', "-,-,-,-", ",4,x,y"]), max_size=12))
def test_blank_lines_go_and_rows_without_the_wanted_cells_stay(lines):
    rows = [f"{n % 7},{n % 5},x,y" for n in range(30)]
    content = "\n".join(["a,b,note,remark", *rows[:20], *lines, *rows[20:]])
    with tempfile.TemporaryDirectory() as folder:
        stage = Project(Path(folder)).stage(content, type="describe", columns=["a", "b"])
        added = sum(line not in BLANK_LINES for line in lines)
        assert stage["columns"]["missing"].tolist() == [added, added - lines.count(",4,x,y")]
