"""A real scheduler and worker processes on loopback."""

import os
import signal
import socket
import subprocess
import time

import pytest
from helpers import ANALYSES, MVREPORT, table

import mvreport

STAGES = ANALYSES | {
    "c": {"type": "regression", "y": "y", "x": ["g", {"poly": "a", "degree": 4}]},
    "l": {"type": "regression", "family": "logistic", "y": "high", "x": ["a", "b", "g"]},
    "k": {"type": "clusters", "from": "p"},
    "s": {"type": "screening", "roles": {"r": {"seats": 20, "component": "p.PC1"}}},
}
BLOCKS = {"block_size": 8000}


def marks(rows):
    frame = table(rows)
    return frame.assign(high=(frame["y"] > frame["y"].median()).map({True: "yes", False: "no"}))


def results_of(run):
    return {name: digest for name, digest in run.manifest["outputs"].items() if name != "report.html"}


@pytest.fixture
def expected(project):
    frame = marks(8000).sample(frac=1, random_state=0)
    return results_of(project.run(frame, STAGES, {"id": "id"}, engine=BLOCKS, output="local"))


def on_dask(project, **engine):
    project.pipeline(project.folder / "data.csv", STAGES, {"id": "id"}, engine=BLOCKS | {"type": "dask"} | engine)


def test_without_an_address_a_local_cluster_gives_the_same_bytes(project, expected):
    on_dask(project, workers=2)
    result = project.process("run", "--quiet")
    assert (result.code, result.err) == (0, "")
    assert results_of(mvreport.load()) == expected


def test_a_worker_killed_mid_run_changes_nothing(project, expected):
    import distributed

    options = {
        "n_workers": 2,
        "threads_per_worker": 1,
        "host": "127.0.0.1",
        "dashboard_address": None,
        "silence_logs": 50,
    }
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        victim = next(iter(client.run(os.getpid).values()))
        on_dask(project, address=cluster.scheduler_address)
        with subprocess.Popen([*MVREPORT, "run", "--quiet"], cwd=project.folder) as process:
            while len(list(project.folder.glob("outputs/.work/spool0/*.arrow"))) < 8:
                assert process.poll() is None
                time.sleep(0.005)
            os.kill(victim, signal.SIGKILL)
            assert not project.latest.exists()
    assert process.returncode == 0
    assert results_of(mvreport.load()) == expected


def test_a_data_error_on_a_worker_is_still_a_data_error(project):
    project.write(
        "data.csv", marks(3000).to_csv(index=False) + "K99999,1,2\n" + marks(3000).to_csv(index=False, header=False)
    )
    on_dask(project, workers=1)
    result = project.process("run")
    assert result.code == 3
    assert result.err.startswith("mvreport: data.csv, line 3002")


def test_an_unreachable_scheduler_is_a_clear_error(project):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        project.write("data.csv", marks(60))
        on_dask(project, address=f"tcp://127.0.0.1:{closed.getsockname()[1]}", timeout=1)
        result = project.process("run")
    assert result.code == 74
    assert result.err.startswith("mvreport: No Dask scheduler")
