"""What leaves the machine holds nothing about people that the analysis did not use. All data here are synthetic."""

import os
import shutil
import signal
import sqlite3
import stat
import subprocess
import time

import numpy as np
import pandas as pd
import pytest
from helpers import ANALYSES, DESCRIBE, MVREPORT, everything_in, table

import mvreport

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
    assert mvreport.run("shared/plain/data")["r"].coefficients.equals(mvreport.load()["r"].coefficients)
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
