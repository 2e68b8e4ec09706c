"""Cells that mean more than their digits: times, long codes, multipliers, categories and identifiers."""

import os

import numpy as np
import pandas as pd
import pytest
from helpers import shared, table, told

SMALL_BLOCKS = {"engine": {"block_size": 300}}


def kept(project, data, **dataset):
    return project.run(data, {"d": {"type": "describe", "columns": ["a"]}}, dataset)["d"].summary["n"]


def parquet(project, frame):
    frame.to_parquet(project.folder / "data.parquet")
    return project.folder / "data.parquet"


HOURS = pd.date_range("2026-04-01", periods=48, freq="h")


@pytest.mark.parametrize(
    ("condition", "rows"),
    [
        ({"min": "2026-04-01 18:00"}, 30),
        ({"above": "2026/4/1 6:00 PM", "below": "2026年4月2日 3時"}, 8),
        ({"max": "2026-04-01"}, 24),
        ({"above": "2026-04-01"}, 24),
        ("2026-04-02T05:00:00", 1),
        ("2026-04-02", 24),
        ({"min": "22:00"}, 4),
    ],
)
def test_where_heeds_the_time_of_day(project, condition, rows):
    frame = table(48).assign(at=HOURS)
    assert kept(project, frame, where={"at": condition}) == rows
    assert kept(project, parquet(project, frame), where={"at": condition}) == rows


@pytest.mark.parametrize("zone", ["Asia/Tokyo", "America/New_York"])
def test_a_timestamp_stays_on_the_day_of_its_own_zone(project, zone):
    frame = table(48).assign(at=HOURS.tz_localize(zone))
    evening = pd.Timestamp("2026-04-01 20:00", tz="UTC")
    for data in (parquet(project, frame), frame):
        found = project.columns(data, where={"at": "2026-04-01"})
        assert found["mean"]["a"] == pytest.approx(frame["a"][:24].mean())
        assert kept(project, data, where={"at": {"min": "2026-04-01T20:00Z"}}) == (frame["at"] >= evening).sum()
    assert "has none" in project.refusal(
        frame.assign(at=HOURS), dataset={"where": {"at": {"min": "2026-04-01T20:00Z"}}}
    )


def test_a_time_stored_in_utc_is_not_put_on_the_day_before(project):
    path = parquet(project, table(48).assign(at=HOURS.tz_localize("Asia/Tokyo").tz_convert("UTC")))
    project.pipeline(path, dataset={"where": {"at": {"min": "2026-04-01"}}})
    in_japan = project.process("run", env=os.environ | {"TZ": "JST-9"})
    assert (in_japan.code, "timezone: Asia/Tokyo" in in_japan.err) == (3, True), in_japan.out
    assert kept(project, path, where={"at": {"min": "2026-04-01"}}, timezone="Asia/Tokyo") == 48
    assert kept(project, path, where={"at": {"min": "2026-04-01"}}, timezone="UTC") == 39


def test_long_codes_are_compared_digit_for_digit(project):
    frame = table(60).assign(card=123456789012345670 + np.arange(60) % 6, serial=123456789012345600 + np.arange(60))
    for data in (frame, parquet(project, frame)):
        assert kept(project, data, where={"card": "123456789012345672"}) == 10
        assert kept(project, data, checks={"unique": "serial"}) == 60
        assert kept(project, data, where={"card": {"above": "123456789012345673"}}) == 20
    frame.loc[0, "card"] = 7
    assert kept(project, frame, where={"card": "123456789012345672"}) == 10


def test_a_float32_is_the_decimal_that_it_shows(project):
    path = parquet(project, table(30).assign(rate=np.float32([0.1, 0.2, 0.7] * 10)))
    assert kept(project, path, where={"rate": {"below": 0.5}}, checks={"range": {"rate": [0, 0.2]}}) == 20
    assert kept(project, path, where={"rate": {"max": 0.2}}, checks={"range": {"rate": [0, 0.2]}}) == 20
    assert kept(project, path, where={"rate": 0.7}) == 10


def column(*cells):
    return pd.DataFrame({"who": [f"p{i}" for i in range(len(cells))], "a": cells})


@pytest.mark.parametrize(
    ("cells", "meant"),
    [
        (["520万円", "4500000"], [5.2e6, 4.5e6]),
        (["1.2M", "950000"], [1.2e6, 950000]),
        (["520万円", "4500000", "6,100,000円"], [5.2e6, 4.5e6, 6.1e6]),
        (["1.2M", "950000", "3.5K", "12"], [1.2e6, 950000, 3500, 12]),
        (["$1.1m", "$950,000", "$2bn"], [1.1e6, 950000, 2e9]),
        (["1.5億円", "900万円", "80千円"], [1.5e8, 9e6, 8e4]),
        (["520万円", "480万円", "610万円"], [520, 480, 610]),
        (["520万円", "480", "610"], [520, 480, 610]),
        (["1.2km", "3km", "4"], [1.2, 3, 4]),
        (["0:01:30", "1:00:00", "2:05.5"], [90, 3600, 125.5]),
        (["0 days 00:01:30", "1 days 00:00:00", "2 days, 0:00:01"], [90, 86_400, 172_801]),
        (["4 - Good", "2 - Basic", "3", "#NULL!"], [4, 2, 3]),
        (["4.ややそう思う", "５．そう思う", "1.そう思わない", "99.わからない"], [4, 5, 1]),
    ],
)
def test_multipliers_durations_and_answers(project, cells, meant):
    found = project.columns(column(*cells)).loc["a"]
    assert [found["mean"], found["min"], found["max"]] == pytest.approx([np.mean(meant), min(meant), max(meant)])


def test_a_multiplier_in_another_block_or_file(project):
    frame = column(*["4500000"] * 200, "520万円")
    results = project.run(frame, dataset={"where": {"a": {"min": "500万円"}}}, **SMALL_BLOCKS)
    assert results["d"]["columns"]["mean"][0] == 5.2e6
    assert "cells written in 万円 were converted" in told(project)
    project.write("in/1.csv", column("520万円", "480万円"))
    project.write("in/2.csv", column("4000000", "6000000"))
    assert project.columns(None, path="in/*.csv")["mean"]["a"] == 5e6
    assert kept(project, column("520万円", "480万円", "1万円"), where={"a": {"min": "0.05億円"}}) == 1


@pytest.mark.parametrize(
    "cells",
    [
        ["12%", "5kg"],
        ["520万円", "480", "4500000"],
        ["1.2M", "3", "4"],
        ["1.7m", "170", "165"],
        ["1.2m", "950k"],
        ["0.15"] * 200 + ["12%"],
    ],
)
def test_units_that_cannot_be_reconciled(project, cells):
    assert "mixes units" in project.refusal(column(*cells), **SMALL_BLOCKS)


def test_a_declared_unit_settles_it(project):
    assert project.columns(column("1.2M", "3", "4"), columns={"a": {"unit": "M"}})["max"]["a"] == 4
    assert project.columns(column("1億円", "300"), columns={"a": {"unit": "万円"}})["max"]["a"] == 10_000
    assert project.columns(column("1:30", "0:45"), columns={"a": {"unit": "秒"}})["max"]["a"] == 90
    assert "unit: min" in project.refusal(table(2).assign(y=["1:30", "0:45"]), BY_GROUP)


BY_GROUP = {"r": {"type": "regression", "y": "y", "x": ["a", "g"]}}


def terms(project, levels, dataset=None, **settings):
    frame = table(60).assign(g=levels * (60 // len(levels)))
    return project.run(frame, BY_GROUP, dataset, **settings)["r"].coefficients["term"].tolist()[2:]


def test_stray_spellings_are_merged_and_named(project):
    assert terms(project, ["East", "East", "east", "West", "West", "ＷＥＳＴ"]) == ["g[West]"]
    assert "“east” as “East”, “ＷＥＳＴ” as “West”" in told(project)
    terms(project, ["East", "East", "east", "West", "West", "ＷＥＳＴ"], anonymize=True)
    assert "spellings of 2 values were merged" in project.text()
    assert "ＷＥＳＴ" not in project.text()


def test_case_that_may_matter_is_asked_about(project):
    frame = table(60).assign(g=sorted(["AA", "Aa", "aa"] * 20))
    for stages, more in ((BY_GROUP, {}), ({"d": {"type": "describe"}}, {"split_by": "g"})):
        assert "case: exact" in project.refusal(frame, stages, **more, **SMALL_BLOCKS)
    assert "case: exact" in project.refusal(frame, dataset={"where": {"g": "AA"}})

    exact = {"columns": {"g": {"case": "exact"}}}
    stages = {"r": {"type": "regression", "y": "y", "x": [{"category": "g", "reference": "Aa"}]}}
    fit = project.run(frame, stages, exact, **SMALL_BLOCKS)["r"].coefficients.set_index("term")["estimate"]
    means = frame.groupby("g")["y"].mean()
    assert fit[["g[AA]", "g[aa]"]].tolist() == pytest.approx(list(means[["AA", "aa"]] - means["Aa"]))
    assert kept(project, frame, where={"g": "aa"}, **exact) == 20
    assert list(project.run(frame, dataset=exact, split_by="g", **SMALL_BLOCKS).groups) == ["AA", "Aa", "aa"]
    assert terms(project, ["M", "m", "F", "F"], {"columns": {"g": {"case": "ignore"}}}) == ["g[M]"]


@pytest.mark.parametrize(
    "levels", ["EU NA APAC", "+ - ±", "Asia NA Europe", "A - B", "Yes N/A No", "wild null mutant", "Lampang Nan Phrae"]
)
def test_split_by_keeps_a_group_that_looks_missing(project, levels):
    results = project.run(table(60).assign(g=np.repeat(levels.split(), 20)), split_by="g", **SMALL_BLOCKS)
    assert sorted(results.groups) == sorted(levels.split())
    assert "taken as a value of its own" in told(project)


def test_na_in_a_category_is_judged_by_its_company(project):
    assert terms(project, ["EU", "NA", "APAC"]) == ["g[EU]", "g[NA]"]
    assert terms(project, ["EU", "NA", "APAC"], {"missing": "NA"}) == ["g[EU]"]
    assert terms(project, ["east", "west"] * 7 + ["NA"]) == ["g[west]"]
    assert "“NA” (4 rows) is taken as missing" in told(project)
    assert "keep: [NA]" in project.refusal(table(60).assign(g=["Asia", "NA", "Europe"] * 20), BY_GROUP)
    assert terms(project, ["Asia", "NA", "Europe"], {"columns": {"g": {"keep": "NA"}}}) == ["g[Europe]", "g[NA]"]
    assert kept(project, table(60).assign(g=["Asia", "NA", "Europe"] * 20), where={"g": "NA"}) == 20

    as_r_writes = table(60).assign(g=["east", "NA", "west"] * 20, b=["NA", 1, 2] * 20)
    assert project.run(as_r_writes, BY_GROUP)["r"].summary["n"] == 40


@pytest.mark.parametrize("command", ["run", "check"])
def test_a_numeric_column_that_is_left_out_is_named(project, command):
    project.pipeline(table().assign(seat=range(1, 61)))
    assert "“seat”" in project.cli(command).out


def test_serial_dates_are_not_analysed(project):
    assert list(project.columns(table().assign(入社日=40_000 + 97 * np.arange(60))).index) == list("abcdy")


def test_identifiers_are_judged_by_values_and_names(project):
    random = np.random.default_rng(1)
    measures = {
        "Lines of code": random.integers(50, 9000, 40),
        "Hours on phone": random.integers(0, 9, 40),
        "Index": random.normal(100, 5, 40).round(1),
        "Phone": random.integers(0, 300, 40),
        "votes_yes": random.integers(0, 300, 40),
        "votes_no": random.integers(0, 300, 40),
        "Row": random.integers(20, 40, 40),
        "revenue": random.integers(10**9, 9 * 10**9, 40),
        "salary": random.integers(40_000, 50_000, 40),
    }
    others = {
        "UIN": random.integers(10**9, 9 * 10**9, 40),
        "staff": 260_000 + random.permutation(70)[:40],
        "학번": 2024_0000 + 23 * np.arange(40)[::-1],
        "dept code": random.integers(1, 9, 40),
        "入社日": random.integers(40_000, 46_000, 40),
        "week": 46_000 + 7 * np.arange(40),
        "Submitted": 46_000 + 200 * random.random(40),
        "shipped": 20260401 + random.integers(0, 28, 40),
    }
    frame = pd.DataFrame(measures | others)
    for data in (frame.assign(SID=[f"{n:010}S" for n in others["staff"]]), parquet(project, frame)):
        assert list(project.columns(data).index) == list(measures)
        assert all(f"“{name}”" in told(project) for name in others)
    assert "UIN" in project.columns(frame, columns={"UIN": {"kind": "number"}}).index
    assert kept(project, frame.assign(a=1), where={"week": {"below": "2026-01-01"}}) == 4


@pytest.mark.parametrize(
    ("file", "means"),
    [("id-with-letter", [59, 60, 60]), ("id-ten-digits", [59, 60, 60]), ("likert-numbered", [3.375] * 3)],
)
def test_exports(project, file, means):
    assert project.columns(shared(f"exports/{file}.csv"))["mean"].tolist() == pytest.approx(means)


def test_a_column_of_notes_that_starts_blank_can_be_filtered(project):
    frame = table(1500).assign(備考=[""] * 1400 + ["再受験"] * 100)
    for condition in ({"missing": True}, {"not": "再受験"}):
        assert project.columns(frame, where={"備考": condition})["n"].tolist() == [1400] * 5


def test_words_after_a_number_are_not_always_answers(project):
    frame = table(4).assign(day=["1-Jan", "2-Feb"] * 2, term=["1 week", "3 months"] * 2, room=["1-A", "2-B"] * 2)
    assert list(project.columns(frame).index) == list("abcdy")


def test_numbered_names_are_a_category_unless_they_are_asked_for_as_numbers(project):
    frame = table(60).assign(g=["1 Sales", "2 HR", "3 IT"] * 20, 職種=["1:営業", "2:開発"] * 30)
    assert list(project.columns(frame).index) == list("abcdy")
    assert "as categories: “g” and “職種”" in told(project)
    assert terms(project, ["1 Sales", "2 HR", "3 IT"]) == ["g[2 HR]", "g[3 IT]"]
    assert "g" in project.stage(frame, type="pca", columns=["a", "g"]).loadings["variable"].tolist()
    rubric = {name: np.roll(["1 Novice", "2 Able", "3 Expert"] * 20, n) for n, name in enumerate("pqr")}
    assert project.columns(pd.DataFrame(rubric))["mean"].tolist() == [2, 2, 2]


def test_an_index_that_starts_again_in_each_group_is_no_measurement(project):
    frame = table(60).assign(index=[*range(1, 21)] * 3, Days=[*range(10)] * 6)
    for data in (frame, parquet(project, frame)):
        assert list(project.columns(data).index) == [*"abcdy", "Days"]
        assert "as identifiers: “index”" in told(project)


def test_one_stage_leaves_the_default_of_another_alone(project):
    frame = table(60).assign(grade=["1年", "2年", "3年"] * 20)
    pca, fit = {"type": "pca"}, {"type": "regression", "y": "y", "x": [{"category": "grade"}]}
    together = project.run(frame, {"p": pca, "r": fit})
    assert "grade" in together["p"].loadings["variable"].tolist()
    pd.testing.assert_frame_equal(together["p"].loadings, project.run(frame, {"p": pca})["p"].loadings)
    pd.testing.assert_frame_equal(together["r"].coefficients, project.run(frame, {"r": fit})["r"].coefficients)


def test_a_unit_for_each_language_still_converts_the_cells(project):
    frame = pd.DataFrame({"pay": ["520万円", "4,800,000円", "500万円"], "age": [30, 41, 35]})
    columns = {"pay": {"unit": {"en": "× 10,000 yen", "ja": "万円"}}}
    run = project.run(frame, {"s": {"type": "describe", "columns": ["pay", "age"]}}, {"columns": columns})
    assert run["s"].columns.set_index("variable")["mean"]["pay"] == 500
