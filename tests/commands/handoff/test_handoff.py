"""Bundles, and what `verify` proves."""

import os
import re
import shutil
import socket
import sys
import tomllib
import zipfile

import numpy as np
import pytest
from bagit_utils import Bag
from helpers import ANALYSES, ROOT, everything_in, need, table

import mvreport
from mvreport.commands.handoff.bag import write_bag
from mvreport.core.digest import sha256
from mvreport.store import manifest, tables

STAGES = ANALYSES | {"s": {"type": "screening", "roles": {"r": {"seats": 3, "component": "p.PC1"}}, "fairness": "g"}}


@pytest.fixture
def bag(project):
    """An unpacked bundle of a run with its own template, whose pipeline and data are gone."""
    frame = table().assign(name=lambda f: "Person" + f["id"].str[1:])
    frame.loc[4, "b"] = np.nan
    project.write("mine/custom.css", "h1 { color: teal }")
    project.run(frame, STAGES, {"id": "id", "name": "name"}, report={"templates": "mine", "formats": ["xlsx"]})
    for name, option in (("b.zip", "--whole-inputs"), ("bare.zip", "--no-data")):
        assert project.cli("bundle", option, "-o", name).code == 0
    for name in ("outputs", "mine"):
        shutil.rmtree(project.folder / name)
    (project.folder / "data.csv").unlink()
    shutil.unpack_archive("b.zip")
    return project.folder / "b"


def replace(path, old, new):
    content = path.read_bytes()
    assert re.search(old.encode(), content)
    path.write_bytes(re.sub(old.encode(), new.encode(), content, count=1))


def forge(bag, change=lambda described: None):
    """Make every hash agree with the files again, as a forger would."""
    described = manifest.read(bag / "data/results")
    described["inputs"][0]["sha256"] = sha256(bag / "data/inputs/data/data.csv")
    change(described)
    manifest.write(bag / "data/results", described, dict)
    (work := bag.parent / "work").mkdir()
    write_bag(
        {path.relative_to(bag / "data").as_posix(): path for path in (bag / "data").rglob("*") if path.is_file()},
        work,
        bag.parent / "forged.zip",
    )
    return "forged.zip"


def test_a_bundle_is_a_valid_bag_that_verifies_and_runs(project, bag):
    report = Bag(bag).validate()
    assert report.valid, report.issues
    assert "numbers agree" in project.cli("verify", "b.zip").out
    assert f"numpy=={np.__version__}" in (bag / "data/requirements.txt").read_text()
    again = mvreport.run(bag / "data")
    assert again["s"].ranking.equals(mvreport.load(bag / "data/results")["s"].ranking)
    assert "color: teal" in again.report.read_text(encoding="utf-8")
    assert project.cli("verify", bag).code == 0


@pytest.mark.parametrize(
    ("name", "old", "new", "named"),
    [
        ("inputs/data/data.csv", r"K00001,\d", "K00001,1", "r/coefficients.csv"),
        ("results/r/coefficients.csv", r'"a",0\.(\d{4})\d', r'"a",0.\g<1>00', "r/coefficients.csv: estimate in row 2"),
        ("results/s/ranking.csv", '"out"', '"clear"', "s/ranking.csv"),
        ("results/p/summary.json", '"components": 2', '"components": 3', "p/summary.json: components"),
        ("pipeline.yaml", "seats: 3", "seats: 4", "pipeline.yaml"),
    ],
)
def test_one_change_exits_4_and_is_named_even_with_new_hashes(project, bag, name, old, new, named):
    replace(bag / "data" / name, old, new)
    plain, forged = project.cli("verify", bag), project.cli("verify", forge(bag))
    assert plain.code == forged.code == 4
    assert f"data/{name}: was changed" in plain.err
    assert named in forged.err


def test_a_run_of_another_release_must_still_have_the_right_numbers(project, bag):
    assert "numbers agree" in project.cli("verify", forge(bag, lambda described: described.update(code="other"))).out
    shutil.rmtree(bag.parent / "work")
    replace(bag / "data/results/r/summary.json", '"r_squared": 0', '"r_squared": 1')
    assert "r/summary.json: r_squared" in project.cli("verify", forge(bag)).err


def test_verifying_runs_no_template_and_follows_no_path_query_or_address(project, bag, monkeypatch):
    def redirect(described):
        described["pipeline"]["engine"] |= {"type": "dask", "address": "tcp://127.0.0.1:9"}
        described["pipeline"]["datasets"]["data"]["path"] = described["inputs"][0]["path"] = str(
            project.folder / "elsewhere/data.csv"
        )
        described["pipeline"]["output"] = str(project.folder / "elsewhere")

    (bag / "data/results/_templates/base.html.j2").write_text("{{ 1 / 0 }}")
    forged, before = forge(bag, redirect), set(project.folder.rglob("*"))
    monkeypatch.setattr(socket.socket, "connect", lambda *_: pytest.fail("verify opened a connection"))
    assert "_templates/base.html.j2" in project.cli("verify", forged).out
    assert set(project.folder.rglob("*")) == before


@pytest.mark.parametrize("name", ["../escaped.txt", "b/../../escaped.txt", "ABSOLUTE"])
def test_a_zip_entry_cannot_point_outside(project, bag, name):
    with zipfile.ZipFile("b.zip", "a") as archive:
        archive.writestr(name.replace("ABSOLUTE", str(project.folder / "escaped.txt")), "x")
    result = project.cli("verify", "b.zip")
    assert (result.code, "points outside" in result.err) == (4, True)
    assert not (project.folder / "escaped.txt").exists()


def test_a_file_added_to_the_zip_is_noticed(project, bag):
    with zipfile.ZipFile("b.zip", "a") as archive:
        archive.writestr("b/data/outputs/latest/report.html", "x")
    assert "data/outputs/latest/report.html: was added" in project.cli("verify", "b.zip").err


def test_a_stored_folder_name_or_link_cannot_point_outside(project, bag):
    contents = tables.read_json(bag / "data/results/contents.json")
    contents["stages"][0]["folder"] = "../../../.."
    tables.write_json(bag / "data/results/contents.json", contents)
    assert "points outside" in project.cli("verify", forge(bag)).err
    need(os.name != "nt", "making a link takes a privilege on Windows")
    (bag / "data/link").symlink_to(project.folder)
    assert "holds links" in project.cli("verify", bag).err


def test_no_data_leaves_out_everything_about_individuals(project, bag):
    shutil.unpack_archive("bare.zip")
    assert re.search(r"K000\d\d", everything_in(bag))
    assert not re.search(r"K000\d\d|Person0", everything_in(project.folder / "bare"))
    assert "no number was recomputed" in project.cli("verify", "bare.zip").out
    assert mvreport.load("bare/data/results")["r"].coefficients.equals(
        mvreport.load(bag / "data/results")["r"].coefficients
    )


def test_a_run_whose_input_has_changed_is_neither_verified_nor_bundled(project):
    project.run(table())
    project.write("data.csv", table(seed=1))
    verified, bundled = project.cli("verify", "latest"), project.cli("bundle", "-o", "b.zip")
    assert (verified.code, bundled.code) == (4, 3)
    assert "data.csv" in verified.err
    assert not (project.folder / "b.zip").exists()


def test_globs_joins_frames_groups_and_stored_models_all_verify(project):
    frame = table(120).astype({"a": object})
    frame.loc[3, "a"] = "辞退"
    model = project.run(table(), ANALYSES).folder / "r"
    for index in range(12):
        project.write(f"in/{index}/marks.csv", frame.drop(columns="y")[index * 10 : index * 10 + 10])
    stages = STAGES | {"m": {"type": "apply", "model": str(model)}}
    datasets = {"data": {"path": "in/*/marks.csv", "id": "id", "join": "later"}, "later": {"id": "id"}}
    for anonymize in (False, True):
        mvreport.run(
            {"datasets": datasets, "stages": stages, "split_by": "g", "anonymize": anonymize},
            data={"later": frame[["id", "y"]]},
        )
        assert project.cli("bundle", "outputs/latest", "-o", "b.zip").code == 0
        for target in ("b.zip", "outputs/latest"):
            assert project.cli("verify", target).err == ""


def test_a_later_format_is_refused_clearly(project):
    project.run(table())
    replace(project.latest / "manifest.json", r'"format_version": \d+', '"format_version": 999')
    assert "Upgrade mvreport" in project.cli("render", "outputs/latest").err


def test_a_path_from_the_environment_stays_secret_and_still_bundles(project, monkeypatch):
    monkeypatch.setenv("PLACE", "hideout")
    project.write("hideout/data.csv", table())
    project.run(None, dataset={"path": "${env:PLACE}/data.csv"})
    assert project.cli("bundle", "-o", "outputs/b.zip").code == project.cli("verify", "outputs/b.zip").code == 0
    assert "hideout" not in everything_in(project.folder / "outputs")


def test_without_typst_every_report_but_the_pdf_is_proven(project, monkeypatch):
    project.run(table(), ANALYSES, {"id": "id"}, report={"formats": ["pdf", "xlsx", "pptx"]})
    assert project.cli("bundle", "-o", "b.zip").code == 0
    monkeypatch.setitem(sys.modules, "typst", None)
    done = project.cli("verify", "b.zip")
    unproven = done.out.partition("Not proven")[2].partition("Taken as given")[0]
    assert done.code == 0 and "pip install typst" in done.out
    assert [line.strip() for line in unproven.splitlines()[1:]] == ["report.pdf"]


def test_the_requirements_pin_every_library_but_those_of_the_set_up_page(bag):
    needed = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["dependencies"]
    names = {re.split("[>;]", line)[0].replace("-", "_") for line in needed}
    pinned = set(re.findall(r"(\w+)==", (bag / "data/requirements.txt").read_text()))
    assert names - pinned == {"flask", "ruamel.yaml", "waitress", "tzdata"}
