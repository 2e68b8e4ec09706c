"""Work shared between processes gives what one process would."""

import os
import time

import pytest
from helpers import ANALYSES, table

from mvreport.core.pool import ProcessPool
from mvreport.store import manifest


def square_slowly(item):
    """Here it waits until the worker has had its turn, which leaves a file."""
    number, parent, mark, fate = item
    if os.getpid() != parent:
        mark.touch()
        fate()
    deadline = time.monotonic() + 60
    while not mark.exists() and time.monotonic() < deadline:
        time.sleep(0.01)
    return number**2


def works():
    pass


def fails():
    raise ValueError


def dies():
    os._exit(1)


@pytest.mark.parametrize("fate", [works, fails, dies])
def test_results_keep_their_order_whatever_becomes_of_a_worker(tmp_path, fate):
    pool, mark = ProcessPool(), tmp_path / "mark"
    pool.start(1, [])
    try:
        assert pool.map(square_slowly, [(n, os.getpid(), mark, fate) for n in range(6)]) == [0, 1, 4, 9, 16, 25]
        assert mark.exists()
        with pytest.raises(ValueError, match="invalid literal"):
            pool.map(int, ["1", "2", "x"])
    finally:
        pool.close()


def test_the_command_and_the_api_write_the_same_groups(project):
    frame = table(600).assign(branch=[f"b{row % 20}" for row in range(599)] + ["lone"])
    alone = project.run(frame, ANALYSES, {"id": "id"}, split_by="branch")
    assert project.process("run", "--force").code == 5
    shared = manifest.read(project.latest)["outputs"]
    results = {name: digest for name, digest in alone.manifest["outputs"].items() if not name.endswith(".html")}
    assert len(results) > 400 and list(alone.failed_groups) == ["lone"]
    assert {name for name, digest in results.items() if shared[name] != digest and "/" in name} == set()
