"""What a usual run loads, since loading is most of a small one."""

import os

import pytest
from helpers import ANALYSES, table

UNUSED = {"pandas", "matplotlib", "chardet", "scipy.stats", "mvreport.stages.screening", "mvreport.writers.pdf"}


@pytest.mark.parametrize("suffix", ["csv", "parquet", "xlsx"])
def test_a_usual_run_loads_no_library_that_it_does_not_use(project, suffix):
    frame, path = table().assign(氏名=lambda f: "社員" + f["id"].astype(str)), project.folder / f"data.{suffix}"
    frame.loc[3, "a"] = None
    {"csv": frame.to_csv, "parquet": frame.to_parquet, "xlsx": frame.to_excel}[suffix](path, index=False)
    project.pipeline(path, ANALYSES, {"id": "id", "name": "氏名"})
    done = project.process("run", env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"})
    loaded = {line.rpartition("|")[2].strip() for line in done.err.splitlines()}
    assert done.code == 0 and "pyarrow" in loaded
    assert not loaded & UNUSED
