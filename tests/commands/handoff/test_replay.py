"""A replay decides nothing anew, and a damaged record is refused in words."""

import copy
import json
import shutil
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from helpers import ANALYSES, DESCRIBE, ROOT, table
from hypothesis import given, settings
from hypothesis import strategies as st

import mvreport


def manifest_of(run):
    return json.loads((run / "manifest.json").read_bytes())


def proves(project):
    """The run and its bundle verify, and the bundle's own pipeline gives the same columns."""
    assert project.cli("bundle", "-o", "b.zip").err == ""
    assert project.cli("verify", "latest").err == project.cli("verify", "b.zip").err == ""
    shutil.unpack_archive("b.zip")
    return mvreport.run("b/data")


@pytest.mark.parametrize("anonymize", [False, True])
def test_columns_that_look_otherwise_after_a_filter_keep_their_roles(project, anonymize):
    frame = table(80).assign(keep=["yes"] * 40 + ["no"] * 40, rank=[*range(1, 41), *[7] * 40])
    frame["level"] = [*np.resize(["1", "2", "5"], 40), *["none"] * 40]
    stages = DESCRIBE | {"r": {"type": "regression", "y": "y", "x": ["a", "level"]}}
    results = project.run(frame, stages, {"id": "id", "where": {"keep": "yes"}}, anonymize=anonymize)
    assert "rank" in results["d"]["columns"]["variable"].tolist()
    again = proves(project)
    assert again["d"]["columns"]["variable"].equals(results["d"]["columns"]["variable"])
    assert again["r"].coefficients["term"].equals(results["r"].coefficients["term"])
    assert project.cli("verify", again.folder).err == ""
    assert "are the same" in project.cli("diff", "b/data/results", again.folder).out or anonymize


@pytest.mark.parametrize("anonymize", [False, True])
def test_prepared_columns_come_back_from_an_extract(project, anonymize):
    frame = table().assign(gene=np.resize(["AA", "Aa", "aa"], 60), area=np.resize(["EU", "NA", "APAC", "EU"], 60))
    frame = frame.assign(grade=np.resize(list("ABCAB"), 60), band=np.resize(["1.0", "2.50", "4"] * 2 + ["4"], 60))
    marks = pd.concat(
        [frame[["id"]].assign(by=np.roll(np.resize(list("PQR"), 60), n), m=frame[c]) for n, c in enumerate("cd")]
    )
    project.write("marks.csv", marks)
    columns = {
        "gene": {"case": "exact"},
        "grade": {"values": {"A": 4, "B": 3, "C": 1}},
        "a": {"label": "Maths", "unit": "pt", "out_of": 200},
        "scale": {"formula": "mean(a, b)"},
        "odd": {"formula": "log(d) * c"},
    }
    stages = {
        "d": {"type": "describe", "columns": ["scale", "odd", "grade", "band", "m"]},
        "r": {"type": "regression", "y": "y", "x": ["a", "gene", "area", {"category": "grade"}, {"category": "band"}]},
        "s": {"type": "screening", "roles": {"r": {"seats": 3, "weights": {"scale": 1, "m": 1}}}},
    }
    datasets = {"marks": {"path": "marks.csv", "id": "id", "combine": {"rater": "by"}}}
    options = {"id": "id", "join": "marks", "columns": columns}
    results = project.run(frame, stages, options, datasets=datasets, anonymize=anonymize)
    assert proves(project)["r"].coefficients["term"].equals(results["r"].coefficients["term"])
    assert pd.read_parquet("b/data/inputs/data.parquet")["d"].isna().all()


def test_a_column_called_row_is_not_taken_for_the_row_number(project):
    frame = table().assign(row=np.resize(list("XYZ"), 60))
    project.run(frame, {"r": {"type": "regression", "y": "y", "x": ["a", "row"]}}, {"where": {"a": {"min": 50}}})
    proves(project)


@pytest.mark.parametrize("options", [{}, {"anonymize": True, "split_by": "g"}, {"split_by": "g"}])
def test_a_large_filtered_run_draws_the_same_sample_from_its_extract(project, options):
    dataset = {"id": "id", "where": {"g": {"not": "east"}}}
    project.run(table(9000), ANALYSES, dataset, engine={"block_size": 100_000}, **options)
    proves(project)
    assert ("(row number)" in pd.read_parquet("b/data/inputs/data.parquet")) != ("anonymize" in options)


def test_a_stored_run_is_replayed_with_its_own_selection_and_without_newer_guards(project, monkeypatch):
    """As if this release left out other columns than the one that wrote the fixture, and asked about every mark."""
    from mvreport.core.message import verbatim
    from mvreport.running import analysis

    load, run = analysis.load_datasets, analysis.run_stages

    def other_rules(*arguments):
        loaded = load(*arguments)
        for part in (part for data in loaded.values() for part in (data.table, *data.groups.values())):
            part.default = part.default[1:]
        return loaded

    def guarded(pipeline, reports, *arguments):
        if any("english" not in part.schema.ranges for report in reports for part in report.tables.values()):
            raise mvreport.DataError(verbatim("a newer guard"))
        return run(pipeline, reports, *arguments)

    monkeypatch.setattr(analysis, "load_datasets", other_rules)
    monkeypatch.setattr(analysis, "run_stages", guarded)
    bundle = ROOT / "tests/fixtures/format-1/split/bundle.zip"
    assert project.cli("verify", bundle).err == ""
    shutil.unpack_archive(bundle)
    again, stored = mvreport.run("bundle/data"), mvreport.load("bundle/data/results")
    columns = [results.groups["east"]["overview"]["columns"]["variable"] for results in (again, stored)]
    assert columns[0].equals(columns[1])


def places(value, path=()):
    yield path
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        if path[-1:] not in [("outputs",), ("templates",), ("versions",)] or key in ("contents.json", "python"):
            yield from places(item, (*path, key))


def test_no_damage_to_a_manifest_crashes_a_command(project):
    run = project.run(table(), ANALYSES, {"id": "id"}, keep=50).folder
    sound = manifest_of(run)
    junk = st.sampled_from([..., None, 0, -1.5, True, "", "../x", "\0", [], [1], ["x"], {}, {"x": 1}])

    @settings(max_examples=40)
    @given(st.sampled_from(list(places(sound))[1:]), junk)
    def survives(path, value):
        parent = damaged = copy.deepcopy(sound)
        for step in path[:-1]:
            parent = parent[step]
        parent[path[-1]] = value
        if value is ...:
            del parent[path[-1]]
        for command in (["verify", run], ["diff", run, run], ["bundle", run, "-o", "b.zip"], ["render", run]):
            (run / "manifest.json").write_text(json.dumps(damaged))
            result = project.cli(*command, "--debug")
            assert result.code in (0, 2, 3, 4), result.err

    survives()


def test_a_malformed_manifest_is_named_and_does_not_stop_the_next_run(project):
    run = project.run(table()).folder
    (run / "manifest.json").write_text(json.dumps(manifest_of(run) | {"keys": None}))
    verified, rendered = project.cli("verify", "latest"), project.cli("render")
    assert (verified.code, rendered.code) == (4, 2)
    assert "`keys` is missing or wrong" in rendered.err
    assert project.cli("run").code == 0


@pytest.mark.parametrize("command", ["verify", "run"])
@pytest.mark.parametrize("slip", [KeyError, TypeError])
def test_a_bug_of_ours_is_not_blamed_on_the_files(project, monkeypatch, command, slip):
    """The slip is planted where the stored run's table is read, to verify it or to compare a new run with it."""
    stored, real = project.run(table()).folder / "d/columns.csv", Path.open

    def opened(path, mode="r", *arguments, **options):
        if path.resolve() == stored.resolve() and "b" not in mode:
            raise slip("slip")
        return real(path, mode, *arguments, **options)

    if command == "run":
        project.pipeline(table(seed=1))
    monkeypatch.setattr(Path, "open", opened)
    result = project.cli(command, *["latest"] * (command == "verify"))
    assert (result.code, "a bug in mvreport" in result.err) == (1, True)


def test_the_lock_file_of_an_open_workbook_is_no_change(project):
    project.write(project.run(table()).folder / "~$report.xlsx", "owner")
    assert project.cli("verify", "latest").code == 0


def test_what_an_earlier_release_read_without_asking_is_read_so_again(project):
    bundle = ROOT / "tests/fixtures/format-1/doubtful/bundle.zip"
    assert project.cli("verify", bundle).err == ""
    shutil.unpack_archive(bundle)
    again, stored = mvreport.run("bundle/data"), mvreport.load("bundle/data/results")
    assert again["fit"].coefficients["term"].equals(stored["fit"].coefficients["term"])
    assert again["hiring"].shortlist["id"].equals(stored["hiring"].shortlist["id"])


@pytest.mark.parametrize("anonymize", [False, True])
def test_a_bundle_of_rows_without_ids_verifies(project, anonymize):
    stages = {"p": {"type": "pca", "components": 2}, "k": {"type": "clusters", "from": "p"}}
    project.run(table().drop(columns="id"), stages, anonymize=anonymize)
    assert project.cli("bundle", "-o", "b.zip").code == 0
    assert "numbers agree" in project.cli("verify", "b.zip").out


def test_a_made_total_that_only_describe_takes_is_in_the_extract(project):
    project.run(table(), DESCRIBE, {"columns": {"total": {"formula": "a + 2 * b"}}})
    assert "total" in proves(project)["d"]["columns"]["variable"].tolist()


def test_groups_keep_their_names_where_their_column_is_also_a_number(project):
    frame = table().assign(year=np.resize(["1年", "2年"], 60))
    project.run(frame, {"d": {"type": "describe", "columns": ["a", "year"]}}, split_by="year")
    assert list(proves(project).groups) == ["1年", "2年"]
