"""What the timing benchmarks share: synthetic tables, pipelines, and a stopwatch for whole processes."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any, NamedTuple

import yaml

HERE = Path(__file__).parent
DATA = HERE / "data"
MVREPORT = [sys.executable, "-m", "mvreport"]

# A child's peak memory starts from its parent's, so a small process stands between the benchmark and the command.
_STOPWATCH = """
import resource, subprocess, sys, time
start = time.perf_counter()
if code := subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL):
    sys.exit(code)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
_COMPILE = """
import compileall, mvreport, sysconfig
for folder in (*mvreport.__path__, sysconfig.get_path("purelib")):
    compileall.compile_dir(folder, quiet=2, workers=0)
"""


class Timing(NamedTuple):
    seconds: float
    mib: float


def timed(command: list[Any]) -> Timing:
    seconds, peak = subprocess.check_output([sys.executable, "-c", _STOPWATCH, *map(str, command)]).split()
    return Timing(float(seconds), int(peak) / (2**20 if sys.platform == "darwin" else 2**10))


def compile_bytecode(python: str) -> None:
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # which would also keep compiled templates from being saved
    subprocess.run([python, "-I", "-c", _COMPILE], check=True)


def make_table(name: str, rows: int, columns: int, groups: int = 0, seed: int = 0) -> Path:
    DATA.mkdir(exist_ok=True)
    if not (DATA / name).exists():
        partial = DATA / f"partial-{name}"
        arguments = [partial, rows, columns, "--groups", groups, "--seed", seed]
        subprocess.run([sys.executable, HERE / "make_data.py", *map(str, arguments)], check=True)
        partial.rename(DATA / name)
    return DATA / name


def stages(columns: int) -> dict[str, Any]:
    """The baseline's job, with every default analysis on."""
    subjects = [f"s{index + 1}" for index in range(columns)]
    return {
        "describe": {"type": "describe"},
        "pca": {"type": "pca", "columns": subjects, "components": 3},
        "regression": {"type": "regression", "y": "y", "x": subjects[:20]},
    }


def write_pipeline(folder: Path, datasets: dict[str, Any], stages: dict[str, Any], **settings: Any) -> Path:
    """In an emptied folder, so that nothing is reused."""
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    pipeline = {"datasets": datasets, "stages": stages, **settings}
    (folder / "pipeline.yaml").write_text(yaml.safe_dump(pipeline, sort_keys=False), encoding="utf-8")
    return folder / "pipeline.yaml"
