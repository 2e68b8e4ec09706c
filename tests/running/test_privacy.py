"""What leaves the machine holds nothing about people that the analysis did not use. All data here are synthetic."""

import os
import re
import shutil
import signal
import sqlite3
import stat
import subprocess
import tempfile
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import ANALYSES, DESCRIBE, MVREPORT, Project, everything_in, keys, page_text, table
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import mvreport
from mvreport.core.question import Unanswered

MARK = "zqxjvkwf"  # too long to turn up in compressed bytes by chance
STAGES = {
    "d": {"type": "describe"},
    "p": {"type": "pca", "columns": ["a", "b", "c"], "components": 2},
    "r": {"type": "regression", "y": "y", "x": ["a", "g", "rating"]},
    "s": {"type": "screening", "roles": {"r": {"seats": 3, "component": "p.PC1"}}},
}


def plant(project, anonymize, source):
    """Every cell that no stage uses says the mark. So do all ids and names, where they are to be hidden."""
    frame = table(64).drop(columns="d")
    secret = MARK if anonymize else ""
    frame["id"] = [f"K{secret}{row:03}" if row < 60 else f"K{MARK}{row:03}" for row in range(64)]
    frame.insert(1, "name", "Person " + frame["id"])
    for column in ("mail", "remark", "unique"):
        frame[column] = [f"{column}-{MARK}-{row}" for row in range(64)]
    frame["desk"], frame.loc[60:, "g"] = f"desk-{MARK}", f"lost-{MARK}"
    other = pd.DataFrame({"id": [*frame["id"], f"K{MARK}999"], "rating": np.arange(65) % 5, "by": f"rater-{MARK}"})
    other["home"] = [f"home-{MARK}-{row}" for row in range(65)]
    project.write("other.csv", other)
    dataset = {
        "id": "id",
        "name": "name",
        "join": "other",
        "missing": [f"absent-{MARK}"],
        "where": {"mail": {"not": [*frame["mail"][60:62], "${out}"]}, "home": {"not": f"home-{MARK}-63"}},
        "checks": {"unique": "unique", "allowed": {"desk": f"desk-{MARK}"}},
    }
    if source == "sql":
        with sqlite3.connect(project.folder / "m.db") as connection:
            frame.to_sql("t", connection, index=False)
        connection.close()
        data, dataset = None, dataset | {"url": "sqlite:///m.db", "sql": f"SELECT * FROM t WHERE id <> '{MARK}'"}
    else:
        data = pd.concat([frame, pd.DataFrame([{"name": f"{MARK} Total", **frame[list("abcy")].sum().round(2)}])])
    joined = {"other": {"path": "other.csv", "id": "id", "checks": {"allowed": {"by": f"rater-{MARK}"}}}}
    settings = {"parameters": {"out": frame["mail"][62]}, "report": {"formats": ["xlsx"]}, "anonymize": anonymize}
    project.pipeline(data, STAGES, dataset, datasets=joined, **settings)


@pytest.mark.parametrize("source", ["file", "sql"])
@pytest.mark.parametrize("anonymize", [False, True])
def test_no_marked_string_reaches_a_shared_output(project, anonymize, source):
    plant(project, anonymize, source)
    assert project.cli("run").code == 0
    assert mvreport.load()["d"].summary["n"] == 60
    for name, options in (("plain", []), ("bare", ["--no-data"])):
        assert project.cli("bundle", *options, "-o", f"{name}.zip").code == 0
        assert project.cli("verify", f"{name}.zip").err == ""
        shutil.unpack_archive(f"{name}.zip", "shared")
    shared = everything_in("shared")
    assert "rating" in shared
    assert MARK not in shared
    [extract] = (project.folder / "shared/plain/data/inputs").iterdir()
    named = set() if anonymize else {"name"}
    assert set(pd.read_parquet(extract)) == {"id", "a", "b", "c", "y", "g", "rating", "(withdrawn)"} | named
    again = mvreport.run("shared/plain/data")["r"].coefficients
    pd.testing.assert_frame_equal(again, mvreport.load()["r"].coefficients, rtol=1e-9)
    if anonymize:
        project.write("other.csv", f"id,rating,by,home\nK1,{MARK},x,y\nK1,1,x,y\nK2,2,x,y\n")
        assert MARK in project.cli("run").err
        shutil.rmtree("outputs/private")
        assert MARK not in everything_in("outputs")
    elif source == "file":
        assert "whole input files" in project.cli("bundle", "--whole-inputs", "-o", "whole.zip").out
        assert project.cli("verify", "whole.zip").err == ""
        shutil.unpack_archive("whole.zip")
        assert f"remark-{MARK}" in everything_in("whole")


def bundled(project, *options):
    assert project.cli("bundle", *options, "-o", "b.zip").code == 0
    shutil.unpack_archive("b.zip", "shared")
    return everything_in("shared")


@pytest.mark.parametrize("use", [{"where": {"mail": {"missing": False}}}, {"checks": {"unique": "mail"}}])
def test_an_anonymised_bundle_holds_no_column_that_only_a_filter_or_a_check_used(project, use):
    frame = table().assign(mail=[f"{MARK}{row}@example.com" for row in range(60)])
    project.run(frame, dataset={"id": "id"} | use, anonymize=True)
    assert MARK not in bundled(project)


def test_a_dropped_rows_label_is_not_in_a_bundle_without_data(project):
    frame = table()[["id", "a", "b"]]
    project.run(pd.concat([frame, pd.DataFrame([{"id": f"{MARK} 合計", **frame[["a", "b"]].sum().round(1)}])]))
    assert project.account()["used"] == 60
    assert MARK not in bundled(project, "--no-data")


@pytest.mark.parametrize("cells", [{"remark": MARK}, {"g": [MARK, "east"] * 30}])
def test_a_plain_bundle_holds_no_unused_column_and_no_filtered_row(project, cells):
    project.run(table().assign(**cells), {"d": {"type": "describe", "columns": "a"}}, {"where": {"g": "east"}})
    assert MARK not in bundled(project)


def test_an_extract_holds_no_values_that_only_a_check_or_no_score_used(project):
    frame = table().assign(salary=np.arange(60) * 7.5, age=20 + np.arange(60) % 17)
    project.run(frame, {"r": ANALYSES["r"]}, {"id": "id", "checks": {"range": {"salary": [0, 999]}}})
    project.cli("bundle", "-o", "b.zip")
    stages = {"p": {"type": "pca"}, "s": STAGES["s"]}
    project.run(frame.drop(columns="salary"), stages, {"id": "id"})
    project.cli("bundle", "-o", "c.zip")
    for name in "bc":
        assert project.cli("verify", f"{name}.zip").err == ""
        shutil.unpack_archive(f"{name}.zip")
    assert set(pd.read_parquet("b/data/inputs/data.parquet")) == {"id", "y", "a", "b", "(withdrawn)"}
    assert pd.read_parquet("c/data/inputs/data.parquet")["age"].isna().all()


def test_someone_who_was_shortlisted_and_is_then_filtered_out_is_not_named(project):
    stages = {"s": {"type": "screening", "roles": {"r": {"seats": 3, "weights": {"a": 1, "b": 1}}}}}
    gone = project.run(table(), stages, {"id": "id"})["s"].shortlist["id"][0]
    project.run(table(), stages, {"id": "id", "where": {"id": {"not": gone}}})
    assert gone in project.text()
    assert project.cli("bundle", "-o", "b.zip").code == project.cli("verify", "b.zip").code == 0
    shutil.unpack_archive("b.zip")
    assert gone not in everything_in("b")
    assert "shortlist_joined" in everything_in("b")


@pytest.mark.parametrize("content", ["", "\n", "not hex", "abcd"])
def test_a_damaged_secret_key_is_refused(project, content):
    project.write("outputs/private/secret.key", content)
    assert "secret.key is empty or damaged" in project.refusal(table(), dataset={"id": "id"}, anonymize=True)
    assert not project.latest.exists()


def modes(*paths):
    return {stat.S_IMODE(item.stat().st_mode) & 0o077 for path in paths for item in (path, *path.rglob("*"))}


@pytest.mark.skipif(os.name == "nt", reason="POSIX modes")
@pytest.mark.parametrize(
    ("closed", "mode", "allowed"), [("in/b.csv", 0o600, 0), ("in/b.csv", 0o640, 0o70), ("in", 0o700, 0)]
)
def test_results_are_no_more_readable_than_the_most_private_input(project, closed, mode, allowed):
    for seed, name in enumerate("ab"):
        project.write(f"in/{name}.csv", table(seed=seed).drop(columns="id"))
    first = project.run(None, DESCRIBE, {"path": "in/*.csv"}).folder
    assert any(bits & 0o004 for bits in modes(first))
    (project.folder / closed).chmod(mode)
    for command in (["run"], ["run", "--force"], ["render"], ["bundle", "-o", "b.zip"]):
        assert project.cli(*command).code == 0
    run = project.latest.resolve()
    found = modes(first, run, project.folder / "b.zip", project.folder / f"outputs/logs/{run.name}.log")
    assert not any(bits & ~allowed for bits in found)
    assert bool(max(found)) == bool(allowed)


@pytest.mark.skipif(os.name == "nt", reason="POSIX signals")
def test_sigterm_leaves_no_copy_of_the_data(project):
    project.pipeline(table(20000), ANALYSES, {"id": "id"}, anonymize=True, engine={"block_size": 9000})
    work = project.folder / "outputs/.work"
    with subprocess.Popen([*MVREPORT, "run"], cwd=project.folder, stderr=subprocess.PIPE) as process:
        while not any(work.glob("spool*/*")):
            assert process.poll() is None
            time.sleep(0.005)
        mode = work.stat().st_mode
        process.send_signal(signal.SIGTERM)
        process.communicate()
    assert (work.exists(), mode & 0o077, process.returncode) == (False, 0, 143)
    assert "Interrupted" in project.cli("history").out


@pytest.mark.parametrize("spelling", [f"{MARK}-{{}}@example.com", "77123{}"])
@pytest.mark.parametrize(("family", "dataset"), [("linear", {}), ("logistic", {}), ("linear", {"name": "who"})])
def test_an_anonymised_bundle_does_not_name_those_whose_rows_repeat(project, spelling, family, dataset):
    who = [spelling.format(100 + row % 20) for row in range(120)]
    frame = table(120).assign(who=[who[0].upper(), "", *who[2:]], passed=lambda rows: (rows["y"] > 18).astype(int))
    fit = {"type": "regression", "family": family, "y": "passed", "x": ["a"], "cluster_by": "who"}
    assert project.run(frame, {"r": fit}, dataset, anonymize=True)["r"].summary["clusters"] == 20
    assert MARK not in everything_in(project.latest).lower()
    assert project.cli("bundle", "-o", "b.zip").code == 0
    assert project.cli("verify", "b.zip").err == ""
    shutil.unpack_archive("b.zip", "shared")
    assert pd.read_parquet("shared/b/data/inputs/data.parquet")["who"].dropna().str.startswith("P-").all()
    assert MARK not in everything_in("shared").lower()


@pytest.mark.parametrize("rare", [f"a{MARK}", "low", "n", "y"])
def test_a_rare_level_of_any_name_is_withheld_from_a_bundle_without_data(project, rare):
    frame = table(80).assign(g=[rare] * 4 + ["p", "p", "q", "q"] * 19, site=["east", "west"] * 40)
    project.run(frame, {"r": {"type": "regression", "y": "b", "x": ["a", "g"]}}, split_by="site")
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").err == ""
    shutil.unpack_archive("bare.zip", "shared")
    terms = pd.read_csv("shared/bare/data/results/groups/east/r/coefficients.csv")["term"].tolist()
    assert terms == (["(Intercept)", "a", "g[q]"] if rare == "y" else ["a"])  # the others are the reference
    assert MARK not in everything_in("shared")


@pytest.mark.parametrize("rare", ["a", "y", "g", "PC1", "r", f"a{MARK}"])
def test_a_rare_group_with_a_columns_name_costs_only_its_own_figures(project, rare):
    frame = table(80).assign(g=[rare] * 4 + ["p", "q", "s", "t"] * 19)
    stages = {
        "d": {"type": "describe", "by": "g"},
        "c": {"type": "describe", "columns": ["a", "g"]},
        "p": {"type": "pca", "columns": ["a", "b", "c"], "groups": "g", "components": 2},
        "r": {"type": "regression", "y": "y", "x": ["a", "g"]},
        "s": {
            "type": "screening",
            "fairness": "g",
            "least_group": 3,
            "roles": {"r": {"seats": 9, "weights": {"a": 1}}},
        },
    }
    project.run(frame, stages, {"id": "id"}, language=["en", "ja"])
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").err == ""
    shutil.unpack_archive("bare.zip", "shared")
    results = project.folder / "shared/bare/data/results"
    assert pd.read_csv(results / "p/loadings.csv").iloc[:, 0].tolist() == ["a", "b", "c"]
    for name in ("p/groups", "d/group_means", "s/fairness"):
        assert rare not in pd.read_csv(results / f"{name}.csv")["group"].tolist()
    assert MARK not in everything_in("shared")


def test_a_column_that_few_have_filled_in_is_withheld_from_a_bundle_without_data(project):
    project.run(table().assign(bonus=[71.25, 72.5, 79.75] + [None] * 57))
    assert project.cli("bundle", "--no-data", "-o", "bare.zip").err == ""
    shutil.unpack_archive("bare.zip", "shared")
    assert "79.75" not in everything_in("shared")
    assert "bonus" not in pd.read_csv("shared/bare/data/results/d/correlation.csv")


def test_the_labels_of_skipped_rows_are_not_in_an_anonymised_manifest(project):
    frame = table()
    frame.loc[30, "id"] = f"Guest {MARK}"
    results = project.run(frame, dataset={"id": "id", "skip_rows": [f"Guest {MARK}"]}, anonymize=True)
    assert results["d"].summary["n"] == 59
    assert MARK not in everything_in(results.folder)


@pytest.mark.parametrize("settings", [{"stages": {"d": {"type": "describe", "by": "g"}}}, {"split_by": "g"}])
def test_an_anonymised_run_gives_neither_the_name_nor_the_figures_of_a_group_of_one(project, settings):
    frame = table(61)[["id", "a", "g"]]
    frame.loc[60, ["a", "g"]] = 61.2345, f"office of {MARK}"
    results = project.run(frame, dataset={"id": "id"}, anonymize=True, **settings)
    assert not re.search(rf"{MARK}|61\.2345", everything_in(results.folder))
    assert "east" in project.text()
    assert MARK not in bundled(project)
    assert project.cli("verify", "b.zip").err == ""


def test_an_anonymised_screening_hides_a_remark_beside_a_role_and_still_reads_the_role(project):
    frame = table().assign(wish=["sales", "tech"] * 30)
    frame.loc[:2, "wish"] = [f"call {MARK} first", f"tech, ask {MARK}", "sales/tech"]
    roles = {name: {"seats": 3, "weights": {"a": 1}} for name in ("sales", "tech")}
    stages = {"s": {"type": "screening", "roles": roles, "applied_for": "wish"}}
    results = project.run(frame, stages, {"id": "id"}, anonymize=True)
    assert results["s"].ranking["role"].value_counts().to_dict() == {"sales": 29, "tech": 31}
    assert MARK not in everything_in(results.folder) + bundled(project)
    assert project.cli("verify", "b.zip").err == ""


def test_an_anonymised_run_asks_about_ids_that_a_stage_takes_as_numbers(project):
    frame = table().assign(who=7712300 + np.arange(60) % 20 * 37)
    stages = {"r": {"type": "regression", "y": "y", "x": ["a", {"log": "who"}], "cluster_by": "who"}}
    with pytest.raises(Unanswered) as stop:
        project.run(frame, stages, {"id": "id"}, anonymize=True)
    assert project.answer(stop.value.question, 1)["r"].summary["n"] == 60


def test_a_bundle_without_data_says_which_stages_it_leaves_out(project):
    frame = table().assign(name=[f"{MARK}{row % 6}" for row in range(60)])
    stages = {"pay": {"type": "describe", "by": "name"}, "all": {"type": "describe"}}
    project.run(frame, stages, {"id": "id", "name": "name"})
    assert MARK not in bundled(project, "--no-data")
    results = project.folder / "shared/b/data/results"
    assert "“pay” tells of individuals, and is left out of this copy." in page_text(results / "report.html")
    assert len(pd.read_csv(results / "all/columns.csv")) == 5


def drifting(random, rows):
    """Two columns that only share a trend, a category with rare levels at both ends, marks with ties, and gaps."""
    frame = table(rows, random.integers(1000)).round({"a": 0, "b": 0})
    frame["u"], frame["v"] = np.cumsum(random.normal(1, 1, (2, rows)), axis=1).round(2)
    frame["g"] = random.permutation(["Audit"] * 2 + ["事務"] * 3 + [*random.choice(["東", "西", "sales"], rows - 5)])
    frame["who"] = [f"p{row % 15}" for row in range(rows)]
    frame.loc[random.choice(rows, 3), "c"] = np.nan
    return frame


ORDERED = {
    "d": {"type": "describe", "columns": ["a", "b", "u"]},
    "p": {"type": "pca", "columns": ["a", "b", "c", "d"]},
    "k": {"type": "clusters", "from": "p", "count": 2},
    "trend": {"type": "regression", "y": "v", "x": ["u"]},
    "r": {"type": "regression", "y": "y", "x": ["a", "g"], "cluster_by": "who"},
    "s": {"type": "screening", "roles": {"r": {"seats": 5, "points": {"a": 1, "b": 1}}}},
}


def figures(value):
    """The numbers and the keys of findings in JSON."""
    if isinstance(value, dict):
        return [*filter(None, [value.get("key")]), *figures(list(value.values()))]
    if isinstance(value, list):
        return [figure for part in value for figure in figures(part)]
    return [] if isinstance(value, str) else [value]


@settings(max_examples=4, phases=[Phase.generate])  # shrinking whole runs takes minutes
@given(seed=st.integers(0, 10**6), rows=st.sampled_from([60, 700]), block_size=st.sampled_from([9000, 1 << 24]))
def test_anonymize_changes_no_figure_and_no_verdict(seed, rows, block_size):
    frame = drifting(np.random.default_rng(seed), rows)
    with tempfile.TemporaryDirectory() as folder:
        plain, hidden = (
            Project(Path(folder)).run(frame, ORDERED, {"id": "id"}, anonymize=on, engine={"block_size": block_size})
            for on in (False, True)
        )
        assert plain["trend"].summary["verdict"] == hidden["trend"].summary["verdict"]
        assert "regression.refit_trend" in keys(hidden["trend"])
        for name in ORDERED:
            assert keys(plain[name]) == keys(hidden[name])
            assert figures(plain[name].summary) == pytest.approx(figures(hidden[name].summary))
            for path in (plain.folder / name).glob("*.csv"):
                one, other = (pd.read_csv(run.folder / name / path.name) for run in (plain, hidden))
                for column in one.select_dtypes("number").columns.drop("line", errors="ignore"):
                    assert np.sort(one[column]) == pytest.approx(np.sort(other[column]), nan_ok=True), (path, column)


@pytest.mark.parametrize("block_size", [9000, 1 << 24])
def test_nothing_shared_has_the_order_of_the_input_and_the_bundle_says_what_rests_on_it(
    project, monkeypatch, block_size
):
    monkeypatch.setattr("mvreport.prepare.extract._SORTED_AT_ONCE", 200)
    frame = drifting(np.random.default_rng(1), 600)
    results = project.run(frame, ORDERED, {"id": "id"}, anonymize=True, engine={"block_size": block_size})
    assert "Not proven" not in project.cli("verify", "latest").out
    bundled(project)
    key = pd.read_csv(next(project.folder.glob("outputs/private/*/*key.csv")))
    line = dict(zip(key["pseudonym"], key["line"], strict=True))
    lists = 0
    for path in (
        path for path in (project.folder / "shared").rglob("*") if path.suffix in (".json", ".csv", ".parquet")
    ):
        text = pd.read_parquet(path).to_csv() if path.suffix == ".parquet" else path.read_text(encoding="utf-8")
        lines = [line[found] for found in re.findall(r"P-\w{12}", text) if found in line]
        if len(lines) > 100 and not path.is_dir():
            lists += 1
            assert np.mean(np.diff(lines) > 0) < 0.6, path
    assert lists > 8
    assert len(results["p"].scores) == results["p"].summary["n"]
    verified = project.cli("verify", "b.zip")
    assert verified.code == 0
    assert "leaves out the order of the rows" in verified.out
    assert "durbin_watson" in verified.out
    assert "coefficients.csv" not in verified.out
    bundled(project, "--whole-inputs")
    assert "Not proven" not in project.cli("verify", "b.zip").out


@pytest.mark.parametrize("columns", ["WHO", "b..g"])
def test_a_column_of_names_is_known_however_a_stage_names_it(project, columns):
    frame = table()
    frame.insert(3, "Who", [f"{MARK}{row % 6}" for row in range(60)])
    project.run(frame, {"d": {"type": "describe", "columns": ["a", columns]}}, {"columns": {"Who": {"kind": "id"}}})
    assert MARK in project.text()
    assert MARK not in bundled(project, "--no-data")


def test_an_anonymised_bundle_of_differences_hands_over_the_order_only_on_request(project):
    stages = {"r": {"type": "regression", "y": "v", "x": ["u"], "differences": True}}
    project.run(drifting(np.random.default_rng(0), 60), stages, {"id": "id"}, anonymize=True)
    assert "needs the order of the rows" in project.cli("bundle", "-o", "b.zip").err
    bundled(project, "--whole-inputs")
    assert project.cli("verify", "b.zip").err == ""
