"""Tables as other programs write them. The fixtures here are synthetic."""

import datetime
import io
import json
import os
import re
import struct
import uuid
import zipfile

import numpy as np
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pyreadstat
import pytest
from files import saved, text, xlsx, zipped
from helpers import DESCRIBE, need, shared

import mvreport
from mvreport.sources.formats.detect import open_source
from mvreport.sources.options import Reading

NAMES = ["Aoki", "Baba", "Chiba", "Doi", "Endo", "Fujii"]
MARKS = [[12, 31, 44], [18, 22, 47], [15, 38, 41], [11, 29, 49], [19, 35, 40], [15, 25, 43]]
MEANS = [15, 30, 44]
HEAD = ["name", "a", "b", "c"]
BODY = [[name, *marks] for name, marks in zip(NAMES, MARKS, strict=True)]
FRAME = pd.DataFrame(BODY, columns=HEAD)
QUESTIONS = ["Who is answering?", "How fair is the pay?", "How clear are your goals?", "How good are the tools?"]
SETTINGS = [json.dumps({"field": name}) for name in HEAD]

KINDS = {
    "questions under the names": text([HEAD, QUESTIONS, *BODY]),
    "questions and settings": text([HEAD, QUESTIONS, SETTINGS, *BODY]),
    "short labels and settings": text([HEAD, ["who", "pay", "goals", "tools"], SETTINGS, *BODY]),
    "Japanese questions": text(
        [HEAD, ["氏名", "給与に満足していますか", "目標は明確だと思いますか", "道具はそろっていますか"], *BODY]
    ),
    "questions after a blank line": text([HEAD, [], QUESTIONS, *BODY]),
    "types": text([HEAD, ["string", "int", "int", "float"], *BODY]),
    "a setting and full marks": text([HEAD, ["", "Muted", "", "Muted"], ["Points possible", 20, 40, 50], *BODY]),
    "a legend": text([HEAD, *BODY, [], ["Weights", 2, 1], ["Marked by", "panel"], ["Scale", "raw"]]),
    "a legend, padded": text([HEAD, *BODY, [""] * 4, ["A", "very good", "", ""], ["B", "good", "", ""]]),
    "row names": text([HEAD[1:], *BODY], "\t"),
    "row numbers, in quotes": '"a","b","c"\n'
    + "".join(f'"{3 * i + 2}",{a},{b},{c}\n' for i, (a, b, c) in enumerate(MARKS)),
    "aligned": FRAME.to_string(index=False),
    "aligned, with an index": FRAME.to_string(),
    "aligned, under a title": "Spring marks\n\n" + FRAME.to_string(index=False),
    "single spaces and quoted names": text([HEAD, *([f"{name}, Jr", *marks] for name, *marks in BODY)], " "),
    "spaces and decimal commas": text([HEAD, *([name, *(f"{m},0" for m in marks)] for name, *marks in BODY)], " "),
}


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_of_export_gives_the_clean_table(project, kind):
    found = project.columns(KINDS[kind])
    assert found["mean"].to_dict() == dict(zip("abc", MEANS, strict=True))
    assert found["missing"].tolist() == [0, 0, 0]


def opened(path):
    return open_source(path, Reading(), path.with_name("copy"), path.name)


def test_questions_label_their_columns(project):
    assert opened(project.write("a.csv", KINDS["questions and settings"])).labels == dict(
        zip(HEAD, QUESTIONS, strict=True)
    )
    assert opened(project.write("b.csv", KINDS["types"])).labels == {}
    project.run(KINDS["questions and settings"])
    assert "Lines 2 and 3 describe the columns" in project.text() and QUESTIONS[1] in project.text()


def test_a_line_of_settings_under_short_labels_names_no_column(project):
    names = ["V1", "Q1", "Q2", "Q3"]
    data = text([names, ["ResponseID", "pay", "goals", "tools"], [str({"ImportId": name}) for name in names], *BODY])
    assert project.columns(data)["mean"].to_dict() == dict(zip(names[1:], MEANS, strict=True))


def test_questions_over_worded_answers(project):
    answers = [["Agree", "Neutral"], ["Agree", "Agree"], ["Neutral", "Agree"], ["Agree", "Neutral"]]
    source = opened(project.write("a.csv", text([["Q1", "Q2"], QUESTIONS[1:3], *answers])))
    assert (source.sample("Q1"), source.labels["Q2"]) == ([row[0] for row in answers], QUESTIONS[2])


@pytest.mark.parametrize(
    "foot",
    [
        [["A", "very good", "", ""], ["B", "good", "", ""]],
        [[], ["Key", "low", "middle", "high"]],
        [[], ["Scale", "raw"]],
        [[], ["A", 18, "", ""], ["B", 14, "", ""], ["C", 10, "", ""]],
    ],
)
def test_a_legend_that_might_be_rows_proposes_rows(project, foot):
    refusal = project.refusal(text([HEAD, *BODY, *foot]))
    assert "`rows: [2, 7]`" in refusal and "`missing`" not in refusal


def test_rows_after_a_blank_line_are_rows(project):
    data = text([HEAD, *BODY[:4], [], ["Endo", 19, "", ""], ["Fujii", 13, "欠席", ""]])
    assert project.columns(data)["n"].tolist() == [6, 4, 4]


def test_a_file_without_a_header(project):
    assert "`header: none`" in project.refusal(text(BODY))
    found = project.columns(text(BODY), header="none", id="column 1")
    assert found["mean"].to_dict() == {"column 2": 15, "column 3": 30, "column 4": 44}
    assert "without column names" in project.text()
    assert project.cli("verify", project.latest).code == 0
    assert project.columns(text(MARKS), header="none", rows=[1, 2])["mean"]["column 1"] == 15


def test_a_series_as_pandas_writes_it(project):
    assert project.columns(FRAME.set_index("name").rename_axis(None)["b"].to_csv())["mean"].to_dict() == {"b": 30}


def test_one_column_with_spaces_in_it_stays_one(project):
    assert project.columns("body weight\n5 kg\n7 kg\n9 kg\n")["mean"].to_dict() == {"body weight": 7}


@pytest.mark.parametrize("start", ["<html><table>", '<?xml version="1.0"?><Workbook>', "\ufeff\n<!DOCTYPE html>"])
def test_markup_under_a_workbooks_name_is_told_apart(project, start):
    assert "save it as xlsx" in project.refusal(project.write("a.xls", f"{start}<tr><td>1</td></tr>"))


def xlsb(rows):
    """The least that makes a workbook, by the records of [MS-XLSB]."""

    def record(kind, data=b""):
        return (bytes([kind]) if kind < 128 else bytes([kind & 127 | 128, kind >> 7])) + bytes([len(data)]) + data

    def wide(words):
        return struct.pack("<I", len(words)) + words.encode("utf-16-le")

    def cell(column, value):
        place = struct.pack("<II", column, 0)
        return record(6, place + wide(value)) if isinstance(value, str) else record(5, place + struct.pack("<d", value))

    sheet = record(129) + record(148, struct.pack("<4I", 0, len(rows) - 1, 0, len(rows[0]) - 1)) + record(145)
    for index, row in enumerate(rows):
        sheet += record(0, struct.pack("<I", index) + bytes(13)) + b"".join(map(cell, range(len(row)), row))
    listed = record(156, struct.pack("<II", 0, 1) + wide("rId1") + wide("marks"))
    link = '<Relationships><Relationship Id="rId1" Type="{}" Target="{}"/></Relationships>'
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/"
    parts = {
        "_rels/.rels": link.format(kinds + "officeDocument", "xl/workbook.bin"),
        "xl/workbook.bin": record(131) + record(143) + listed + record(144) + record(157, bytes(26)) + record(132),
        "xl/_rels/workbook.bin.rels": link.format(kinds + "worksheet", "worksheets/sheet1.bin"),
        "xl/worksheets/sheet1.bin": sheet + record(146) + record(130),
    }
    return zipped(**parts)


def test_a_binary_workbook(project):
    assert project.columns(xlsb([HEAD, *BODY]))["mean"].tolist() == MEANS


SPANS = [datetime.timedelta(seconds=seconds) for seconds in (30, 90.5, 100_000)]


def workbook_of_durations():
    book = openpyxl.Workbook()
    for row in [["a", "t"], *enumerate([datetime.time(0, 0, 30), *SPANS[1:]])]:
        book.active.append(row)
    return saved(book.save)


@pytest.mark.parametrize("way", ["parquet", "nanoseconds", "frame", "workbook"])
def test_durations_are_seconds(project, way):
    frame = pd.DataFrame({"a": [4, 1, 9], "t": SPANS})
    if way == "frame":
        found = run_frame(frame)
    else:
        frame = frame.astype({"t": "timedelta64[ns]"}) if way == "nanoseconds" else frame
        found = project.columns(workbook_of_durations() if way == "workbook" else frame.to_parquet())
    assert found["mean"]["t"] == pytest.approx(33373.5)


def run_frame(frame, stages=DESCRIBE, **dataset):
    results = mvreport.run({"datasets": {"d": dataset}, "stages": stages}, data={"d": frame})
    return results["d"]["columns"].set_index("variable")


@pytest.mark.parametrize("odd", [pd.cut(range(6), 2), [{}] * 6])
def test_an_unused_column_of_an_odd_type_is_passed_over(project, odd):
    assert run_frame(FRAME.assign(odd=odd))["mean"].tolist() == MEANS


def test_an_unused_column_of_uuids_is_passed_over(project):
    table = pa.Table.from_pandas(FRAME).append_column("key", pa.array([b"\xff" * 16] * 6, pa.uuid()))
    assert project.columns(saved(lambda out: pq.write_table(table, out)))["mean"].tolist() == MEANS


def test_text_that_parquet_stores_as_string_views(project):
    table = pa.Table.from_pandas(FRAME).append_column("site", pa.array(["east", "west"] * 3, pa.string_view()))
    assert project.columns(saved(lambda out: pq.write_table(table, out)), where={"site": "east"})["n"]["a"] == 3


def test_times_of_several_zones_each_stay_on_their_own_day(project):
    times = [datetime.datetime.fromisoformat(f"2026-04-01T01:00{zone}") for zone in ("-05:00", "+09:00") * 3]
    assert run_frame(FRAME.assign(at=pd.Series(times, dtype=object)), where={"at": "2026-04-01"})["n"]["a"] == 6


def test_a_partition_is_a_column(project):
    FRAME.assign(site=["east", "west"] * 3).to_parquet(project.folder / "table", partition_cols=["site"])
    assert project.columns(None, path="table", where={"site": "east"})["n"]["a"] == 3


def test_columns_of_odd_types_do_no_harm(project):
    ids = [uuid.UUID(int=7**row) for row in range(6)]
    frame = FRAME.assign(key=ids, band=pd.cut(FRAME["a"], [10, 15, 20]), extra=[{}] * 6, none=None, raw=b"\xff")
    assert run_frame(frame)["mean"].tolist() == MEANS
    assert run_frame(frame, id="key", where={"band": "(15, 20]"})["n"]["a"] == 2
    table = pa.Table.from_pandas(frame.drop(columns=["key", "extra"]).assign(month=pd.Period("2026-04", "M")))
    table = table.append_column("key", pa.array([key.bytes for key in ids], pa.uuid()))
    data = saved(lambda out: pq.write_table(table.drop_columns("band"), out))
    assert project.columns(data, id="key", where={"key": str(ids[1])})["mean"].to_dict() == {"a": 18, "b": 22, "c": 47}


def test_intervals_uuids_and_empty_json_from_postgresql(project):
    need(url := os.environ.get("MVREPORT_TEST_POSTGRES"), "needs a PostgreSQL server")
    query = "SELECT gen_random_uuid() AS key, '{}'::jsonb AS extra, n * interval '90 seconds' AS t"
    found = project.columns(None, url=url, sql=f"{query} FROM generate_series(1, 3) AS n", id="key")
    assert found["mean"].to_dict() == {"t": 180}


def test_the_index_that_pandas_stores_is_not_analysed(project):
    assert list(project.columns(FRAME.set_axis([5, 3, 40, 8, 13, 2]).to_parquet()).index) == ["a", "b", "c"]


def test_a_parquet_folder_without_its_scaffolding_and_with_its_partitions(project):
    frame = FRAME.assign(site=["a/b", "a/b", "東", "東", "東", None], year=[2025, 2026] * 3)
    frame.to_parquet(project.folder / "year=1999" / "table", partition_cols=["site", "year"])
    for name in ("_temporary/0/part.parquet", "site=x/_tmp.parquet", ".staging/part.parquet"):
        project.write(f"year=1999/table/{name}", FRAME.to_parquet())
    for path in (f"file://{project.folder}/year=1999/table", "year=1999/table", "year=1999/table/**/*.parquet"):
        assert project.columns(None, path=path)["n"]["a"] == 6
        assert project.columns(None, path=path, where={"site": ["a/b", "東"], "year": 2026})["mean"]["a"] == 14.5
    assert project.cli("verify", project.latest).code == 0
    for options in ([], ["--whole-inputs"]):
        assert project.cli("bundle", project.latest, "-o", f"{len(options)}.zip", *options).code == 0
        assert project.cli("verify", f"{len(options)}.zip").code == 0


def test_a_delta_table_is_refused(project):
    project.write("table/part.parquet", FRAME.to_parquet())
    project.write("table/_delta_log/0.json", "{}")
    assert "Delta Lake" in project.refusal(None, dataset={"path": "table"})


AGREE = dict(enumerate(["Strongly disagree", "Disagree", "Neutral", "Agree", "Strongly agree"], 1))


@pytest.mark.parametrize("package", ["sav", "dta"])
@pytest.mark.parametrize("chunk", [14, 10_000])
def test_spss_and_stata_files_with_their_labels_and_missing_codes(project, monkeypatch, package, chunk):
    monkeypatch.setattr("mvreport.sources.formats.labelled._CHUNK_CELLS", chunk)
    frame = pd.DataFrame(
        {
            "name": NAMES,
            "sex": [1, 2, 2, 1, 2, 2],
            "region": [1, 2, 3, 4, 1, 2],
            "pay": [1, 2, 4, 5, 9, 3],
            "calm": [1, 7, 3, 4, 4, 5],
            "years": [20, 30, 999 if package == "sav" else "a", 40, 50, 60],
            "late": [np.nan] * 5 + [2.5],
        }
    )
    codes = {
        "sex": {1: "male", 2: "female"},
        "region": {1: "North", 2: "South", 3: "East", 4: "West"},
        "pay": AGREE | {9: "Don't know"},
        "calm": {1: "tense", 7: "calm"},
    }
    missing = {"missing_ranges": {"years": [999]}} if package == "sav" else {"missing_user_values": {"years": ["a"]}}
    path = project.folder / "survey.data"
    write = getattr(pyreadstat, f"write_{package}")
    write(frame, path, column_labels={"pay": "My pay is fair"}, variable_value_labels=codes, **missing)
    assert project.columns(path)["mean"].to_dict() == {"pay": 3, "calm": 4, "years": 40, "late": 2.5}
    assert "My pay is fair" in project.text() and "count as missing" in project.text()
    assert project.columns(path, where={"sex": "female", "region": "South"})["mean"]["years"] == 45
    assert project.columns(path, columns={"Region": {"kind": "number"}})["mean"]["region"] == pytest.approx(13 / 6)
    assert "does not open as an SPSS or Stata file" in project.refusal(path.read_bytes()[:300])


def test_spss_durations_go_on_past_a_day(project):
    frame = pd.DataFrame({"t": [115_200, 68_400.5, -1800, np.nan]})
    pyreadstat.write_sav(frame, path := project.folder / "a.sav", variable_format={"t": "TIME8"})
    assert project.columns(path)["mean"]["t"] == pytest.approx(181_800.5 / 3)
    assert project.columns(path, columns={"t": {"unit": "hours"}})["max"]["t"] == 32


SPSS_DAY = (datetime.date(2026, 4, 1) - datetime.date(1582, 10, 14)).days * 86_400


@pytest.mark.parametrize(
    ("package", "form", "stored", "shown"),
    [
        ("sav", "DATE11", SPSS_DAY, "2026-04-01"),
        ("sav", "QYR8", SPSS_DAY, "2026-04-01"),
        ("sav", "MOYR8", SPSS_DAY, "2026-04-01"),
        ("sav", "DATETIME20", SPSS_DAY + 3661, "2026-04-01 01:01:01.000000"),
        ("dta", "%td", 366, "1961-01-01"),
        ("dta", "%tw", 53, "1961-01-08"),
        ("dta", "%tm", 733, "2021-02-01"),
        ("dta", "%tq", -1, "1959-10-01"),
        ("dta", "%th", 3, "1961-07-01"),
    ],
)
def test_dates_and_periods_with_a_labelled_code_and_one_out_of_range(project, package, form, stored, shown):
    frame, path = pd.DataFrame({"day": [stored, -9, 1e18, np.nan], "a": [1, 2, 4, 9]}), project.folder / "a.data"
    write = getattr(pyreadstat, f"write_{package}")
    write(frame, path, variable_format={"day": form}, variable_value_labels={"day": {-9: "Refused"}})
    assert opened(path).sample("day") == [shown, "", "#1e+18", ""]
    assert project.columns(path)["mean"]["a"] == 4


def test_an_spss_file_names_its_weight(project):
    frame = pd.DataFrame({"text": ["x" * 20, "y"], "a": [1.0, 2], "long_named_weight": [2.5, 1], "b": [3.0, 4]})
    pyreadstat.write_sav(
        frame, path := project.folder / "a.sav", column_labels={"a": "Label"}, missing_ranges={"a": [9]}
    )
    assert opened(path).weight is None
    data = path.read_bytes()
    path.write_bytes(data[:76] + struct.pack("<i", 5) + data[80:])  # the text takes three records
    assert opened(path).weight == "long_named_weight"


def parts_of(workbook):
    with zipfile.ZipFile(io.BytesIO(workbook)) as archive:
        return {name: archive.read(name).decode() for name in archive.namelist()}


def test_an_uncalculated_formula_is_found_in_prefixed_xml(project):
    parts = parts_of(xlsx([HEAD, *BODY, ["Goto", 1, 2, "=B8+C8"]]))
    for name in ("xl/workbook.xml", "xl/worksheets/sheet1.xml"):
        parts[name] = re.sub(r"<(/?)(?=\w)", r"<\1x:", parts[name]).replace("xmlns=", "xmlns:x=")
    assert "cell D8: this formula was never calculated" in project.refusal(zipped(**parts))


@pytest.mark.parametrize("folder", ["xl/", "xl/worksheets/"])
def test_a_workbook_with_backslashes_in_its_part_names(project, folder):
    parts = parts_of(xlsx([HEAD, *BODY]))
    parts = {name.replace("/", "\\") if name.startswith(folder) else name: xml for name, xml in parts.items()}
    assert project.columns(zipped(**parts))["mean"].tolist() == MEANS


def test_the_data_sheet_is_taken_and_not_its_pivot_table(project):
    data = [["site", *HEAD[1:]], *([["East", "West"][index % 2], *marks] for index, marks in enumerate(MARKS))]
    pivot = [["Row Labels", "Sum of a"], ["East", 46], ["West", 44], ["Grand Total", 90]]
    assert project.columns(xlsx(data, more_sheets=[("pivot", pivot)]))["mean"].tolist() == MEANS
    asked = project.refusal(xlsx(data, more_sheets=[("list", pivot[:-1])]))
    assert asked.index("`sheet: Sheet`") < asked.index("`sheet: list`")


EXPORTS = "canvas-short.csv canvas-full.csv moodle.csv gradescope.csv qualtrics.csv id-with-letter.csv "
EXPORTS += "id-ten-digits.csv r-write-table.txt space-aligned.dat spss.sav"


@pytest.mark.parametrize("name", EXPORTS.split())
def test_the_shared_exports(project, name):
    found = project.columns(shared(f"exports/{name}"))
    assert (found["mean"].tolist()[:3], project.account()["used"]) == ([59, 60, 60], 8)
    assert len(found) == 3 or name == "canvas-full.csv"
    if name == "qualtrics.csv":
        assert list(found.index) == ["Q1", "Q2", "Q3"] and "Rate the pay" in project.text()


def test_the_shared_exports_of_other_kinds(project):
    assert project.columns(shared("exports/durations.xlsx"))["mean"].to_dict() == {"read": 59, "time": 60}
    assert project.columns(shared("exports/likert-numbered.csv"))["mean"].tolist() == [3.375] * 3
    assert "web page" in project.refusal(shared("exports/html-named-xls.xls"))


def test_a_files_long_labels_lose_the_words_that_they_share(project):
    topics = {"q1": "space exploration", "q2": "welfare", "q3": "national parks"}
    labels = {name: f"Are we spending too much or too little on {topic}?" for name, topic in topics.items()}
    frame = pd.DataFrame({"q1": [1.5, 2, 4, 3], "q2": [2.5, 2, 1, 5], "q3": [4.5, 1, 2, 2]})
    pyreadstat.write_sav(frame, path := project.folder / "survey.sav", column_labels=labels)
    project.columns(path)
    assert all(topic in project.text() for topic in topics.values()) and "Are we spending" not in project.text()


def test_a_dash_in_a_line_of_units_names_no_column(project):
    assert project.columns(text([HEAD, ["", "-", "kg", "-"], *BODY]))["mean"].to_dict() == {"a": 15, "b": 30, "c": 44}
