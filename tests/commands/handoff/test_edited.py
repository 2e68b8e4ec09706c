"""Whatever someone edits in a bundle, with its hashes made anew, `verify` fails or names it as not proven."""

import csv
import io
import json
import re
import shutil
import zipfile
from fnmatch import fnmatch

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from helpers import ANALYSES, ROOT, Project, table
from hypothesis import example, given, settings
from hypothesis import strategies as st

from mvreport import MvreportError, cli
from mvreport.commands.handoff.bag import write_bag
from mvreport.commands.handoff.verify import verify
from mvreport.core.words import Words
from mvreport.store import manifest, tables

ROLES = {"x": {"seats": 2, "reserves": 1, "points": {"a": 1, "b": 2}}, "z": {"seats": 2, "component": "p.PC1"}}
STAGES = ANALYSES | {"s": {"type": "screening", "roles": ROLES, "fairness": "g"}}
ANOTHER_PROGRAM = {"code": "0" * 64, "versions": {"mvreport": "0.0.1", "python": "3.0"}}


@pytest.fixture(scope="module")
def genuine(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("genuine"))
    frame = table(24).assign(name=lambda f: "Person" + f["id"].str[-2:])
    for rows in (frame[1:], frame):  # so that there is a run before
        run = project.run(rows, STAGES, {"id": "id", "name": "name"}, language="en", report={"formats": ["xlsx"]})
    assert cli.main(["bundle", str(run.folder), "-o", str(project.folder / "b.zip")]) == 0
    shutil.unpack_archive(project.folder / "b.zip", project.folder)
    return project.folder / "b/data"


def answer(data, claims):
    """Whether the bundle passes with these claims in its manifest and new hashes, and what `verify` says."""
    described = json.loads((data / "results/manifest.json").read_bytes()) | claims
    described["outputs"] = manifest.hash_outputs(data / "results")
    (data / "results/manifest.json").write_text(json.dumps(described))
    files = {path.relative_to(data).as_posix(): path for path in data.rglob("*") if path.is_file()}
    write_bag(files, data.parent, data.parent / "edited.zip")
    try:
        return True, "\n".join(map(Words("en").say, verify(data.parent / "edited.zip")))
    except MvreportError as error:
        assert error.exit_code == 4 or described["format_version"] > manifest.FORMAT  # which is refused unread
        return False, str(error)


def other(value):
    if isinstance(value, bool) or value is None:
        return not value
    return value + "x" if isinstance(value, str) else value + 1 + abs(value)


def leaves(value, path=()):
    if not isinstance(value, dict | list):
        yield path
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from leaves(item, (*path, key)) if key != "outputs" else ()


def edit_one_value(path, pick):
    """Returns the column or the keys of the value."""
    if path.suffix == ".json":
        parent = whole = json.loads(path.read_bytes())
        if not list(leaves(whole)):
            whole["added"] = 0
        places = list(leaves(whole))
        *steps, last = place = places[pick % len(places)]
        for step in steps:
            parent = parent[step]
        parent[last] = other(parent[last])
        path.write_text(json.dumps(whole))
        return ".".join(step for step in place if isinstance(step, str))
    if path.suffix == ".parquet" and tables.count_rows(path):
        rows = pq.read_table(path)
        index, cells = pick % rows.num_columns, rows[pick % rows.num_columns].to_pylist()
        known = [row for row, cell in enumerate(cells) if cell is not None]
        row = known[pick % len(known)] if known else 0
        cells[row] = other(cells[row]) if known else "1"
        name = rows.column_names[index]
        pq.write_table(rows.set_column(index, name, pa.array(cells).cast(rows[index].type)), path)
        if path.with_suffix(".csv").exists():
            tables.write_rows_csv(path.with_suffix(".csv"), tables.read_rows(path))
        return name
    if path.suffix == ".csv" and not path.with_suffix(".parquet").exists() and path.read_bytes().count(b"\n") > 1:
        rows = list(csv.reader(io.StringIO(path.read_text(encoding="utf-8-sig")), quoting=csv.QUOTE_NONNUMERIC))
        row, column = rows[1 + pick % (len(rows) - 1)], pick // 7 % len(rows[0])
        row[column] = other(row[column])
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(rows)
        return rows[0][column]
    if path.suffix == ".xlsx":
        with zipfile.ZipFile(path) as archive:
            parts = {name: archive.read(name).replace(b"Person0", b"Person9") for name in archive.namelist()}
        with zipfile.ZipFile(path, "w") as archive:
            for name, content in parts.items():
                archive.writestr(name, content)
        return ""
    content = bytearray(path.read_bytes())
    marks = [found.start() for found in re.finditer(rb"[0-7an]", content)]
    content[marks[pick % len(marks)]] += 1
    path.write_bytes(content)
    return ""


def is_named(said, file, place):
    for line in re.findall(r"^  (.*)", said, re.MULTILINE):
        pattern, _, places = line.partition(": ")
        has_place = not places or any(f"{place}.".startswith(f"{own}.") for own in places.split(", "))
        if has_place and fnmatch(file.removeprefix("results/"), pattern.removeprefix("data/")):
            return True
    return False


def check_one_edit(genuine, folder, position, pick, claims):
    data = shutil.copytree(genuine, folder / "data")
    files = sorted(path.relative_to(data).as_posix() for path in data.rglob("*") if path.is_file())
    file = position if isinstance(position, str) else files[position % len(files)]
    place = edit_one_value(data / file, pick)
    passed, said = answer(data, {} if file.endswith("manifest.json") else claims)
    assert not passed or is_named(said, file, place), (file, place, said)
    is_result = re.fullmatch(r"results/\w/\w+\.(json|csv|parquet)", file) and place not in ("line", "reason")
    assert not (passed and is_result), (file, place)


def test_one_edited_value_fails_or_is_named(genuine, tmp_path_factory):
    @settings(max_examples=30)
    @given(st.integers(0, 500), st.integers(0, 10**6), st.sampled_from([{}, ANOTHER_PROGRAM]))
    @example("results/s/people.json", 0, ANOTHER_PROGRAM)
    @example("results/r/view.json", 0, ANOTHER_PROGRAM)
    @example("results/changes.json", 0, {})
    def holds(position, pick, claims):
        check_one_edit(genuine, tmp_path_factory.mktemp("edited"), position, pick, claims)

    holds()


@pytest.mark.parametrize("claims", [{}, ANOTHER_PROGRAM])
def test_an_unedited_bundle_is_proven_whole_whatever_made_it(genuine, tmp_path, claims):
    passed, said = answer(shutil.copytree(genuine, tmp_path / "data"), claims)
    assert passed
    assert "names, decisions and findings are the same" in said
    assert not any(is_named(said, file, "who") for file in ("s/people.json", "s/reasons.csv", "report.html"))


def rewrite(path, old, new):
    assert old.encode() in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))


@pytest.mark.parametrize("claims", [{}, ANOTHER_PROGRAM])
@pytest.mark.parametrize("file", ["s/reasons.csv", "s/people.json", "s/summary.json"])
def test_another_name_fails_whatever_the_manifest_claims(genuine, tmp_path, file, claims):
    data = shutil.copytree(genuine, tmp_path / "data")
    rewrite(data / "results" / file, "Person", "Nephew")
    passed, said = answer(data, claims)
    assert not passed
    assert f"{file}: " in said


@pytest.mark.parametrize("file", ["report.html", "s/reasons.csv", "manifest.json"])
def test_a_reworded_report_fails_unless_another_program_may_have_worded_it(genuine, tmp_path, file):
    data = shutil.copytree(genuine, tmp_path / "data")
    rewrite(data / "results" / file, *(("Ranked", "Placed") if "csv" in file else ("proposed", "preferred")))
    assert not answer(data, {})[0]
    passed, said = answer(data, ANOTHER_PROGRAM)
    assert passed
    assert is_named(said.partition("Taken as given")[0], file, "reason" if "csv" in file else "conclusions")
    assert "are the same" not in said


@pytest.mark.parametrize("claims", [{"with_data": False}, {"format_version": 2}])
def test_a_false_claim_about_the_bundle_fails(genuine, tmp_path, claims):
    assert not answer(shutil.copytree(genuine, tmp_path / "data"), claims)[0]


@pytest.mark.parametrize(
    ("bundle", "file"),
    [
        ("format-1/screening/bundle.zip", "people.json"),
        ("format-2/hiring.zip", "people.json"),
        ("format-2/hiring.zip", "summary.json"),
    ],
)
def test_another_name_fails_in_an_earlier_releases_bundle(tmp_path, bundle, file):
    shutil.unpack_archive(ROOT / "tests/fixtures" / bundle, tmp_path)
    data = next(tmp_path.glob("*/data"))
    path = data / "results/hiring" / file
    unread, key, shown = path.read_bytes().rpartition(b'"shortlists"')  # today's report lists people from the ranking
    path.write_bytes(unread + key + shown.replace(b"Synthetic ", b"Nephew ", 1))
    passed, said = answer(data, {})
    assert not passed
    assert f"hiring/{file}: " in said
