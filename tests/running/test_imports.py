"""What a usual run loads, since loading is most of a small one."""

import os

import pytest
from helpers import ANALYSES, table

UNUSED = {"pandas", "matplotlib", "chardet", "scipy.stats", "mvreport.stages.screening", "mvreport.writers.pdf"}


def loaded_by_a_run(project):
    done = project.process("run", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert done.code == 0 and "pyarrow" in loaded
    return loaded


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx"])
def test_a_usual_run_loads_no_library_that_it_does_not_use(project, suffix):
    frame, path = table().assign(氏名=lambda f: "社員" + f["id"].astype(str)), project.folder / f"data.{suffix}"
    frame.loc[3, "a"] = None
    {"csv": frame.to_csv, "parquet": frame.to_parquet, "xlsx": frame.to_excel}[suffix](path, index=False)
    project.pipeline(path, ANALYSES, {"id": "id", "name": "氏名"})
    assert not loaded_by_a_run(project) & UNUSED


def test_joining_combining_adjusting_and_anonymizing_load_no_pandas(project):
    people = table()
    sat_first = people.index % 2 == 0
    electives = people[["id"]].assign(first=people["c"].where(sat_first), second=people["d"].mask(sat_first))
    electives.loc[0, "id"] = electives.loc[0, "id"].lower()
    datasets = {"electives": {"path": "electives.jsonl", "id": "id"}}
    project.write("electives.jsonl", electives.to_json(orient="records", lines=True))
    dataset = {
        "id": "id",
        "combine": "mean",
        "join": "electives",
        "where": {"g": ["east", "west"]},
        "columns": {"elective": {"one_of": ["first", "second"], "adjust": "standard"}},
    }
    twice = people.loc[people.index.repeat(2)]
    project.pipeline(twice, {"d": {"type": "describe", "by": "g"}}, dataset, datasets=datasets, anonymize=True)
    assert "pandas" not in loaded_by_a_run(project)
