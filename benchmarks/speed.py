"""Time mvreport against a skilled analyst's script, as whole processes, and check that their numbers agree.

usage: speed.py [WORKLOAD ...] [--repeats N] [--release PYTHON]

It prints the table in docs/performance.md. Without names it runs every workload but `huge`, which needs 20 GB of disk.
Data are made once, in benchmarks/data. `--release` is the Python of an environment with another version of mvreport,
which is then timed in turn too.
"""

import argparse
import shutil
import statistics
import subprocess
import sys
from collections.abc import Callable
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
import scaling
from common import DATA, HERE, MVREPORT, Timing, compile_bytecode, make_table, stages, timed, write_pipeline
from make_data import score_table

SUBJECTS = [f"s{index + 1}" for index in range(20)]
SLOW_SCRIPT = 60  # seconds, after which a script is not run again


class Workload(NamedTuple):
    file: str
    rows: int
    columns: int
    groups: int = 0
    script: str = "baseline"  # or bare, or one of the `MODELS`


MODELS = {
    family: {"fit": {"type": "regression", "family": family, "y": "y", "x": SUBJECTS}}
    for family in ("logistic", "count", "ordinal")
} | {
    "clusters": {
        "pca": {"type": "pca", "columns": SUBJECTS, "components": 3},
        "types": {"type": "clusters", "from": "pca"},
    }
}
WORKLOADS = {
    "small": Workload("small.csv", 300, 8),
    "workbook": Workload("cohort.xlsx", 30_000, 12),
    "tall-csv": Workload("tall.csv", 5_000_000, 20),
    "tall-csv-bare": Workload("tall.csv", 5_000_000, 20, script="bare"),
    "tall-parquet": Workload("tall.parquet", 5_000_000, 20),
    "wide": Workload("wide.parquet", 2000, 5000),
    "40-reports": Workload("groups.csv", 50_000, 10, groups=40),
    "re-run": Workload("small.csv", 300, 8),
    **{model: Workload(f"{model}.csv", 1_000_000, 20, script=model) for model in MODELS},
}
# Cases of scaling.py that no script does, with their rows. The formats are each added to `screening`.
UNRIVALLED = dict.fromkeys(("screening", "pdf", "xlsx", "docx", "png"), 3000) | {"feedback": 2000, "sql": 1_000_000}


def make_model_table(workload: Workload) -> Path:
    """The usual scores, with four types of person planted in them, and an outcome that suits the model."""
    if not (path := DATA / workload.file).exists():
        random, table = np.random.default_rng(1), score_table(workload.rows, workload.columns, seed=0, groups=0)
        shifts = np.round(25 * random.normal(size=(workload.columns, 4)))[:, random.integers(4, size=workload.rows)]
        marks = {
            name: np.round(table[name].to_numpy() + shift, 1) for name, shift in zip(SUBJECTS, shifts, strict=True)
        }
        y = table["y"].to_numpy()
        if workload.script == "count":
            y = random.poisson(np.exp(1 + 0.4 * (y - y.mean()) / y.std()))
        else:
            y = np.digitize(y, np.quantile(y, [0.1, 0.3, 0.7, 0.9] if workload.script == "ordinal" else [0.5]), True)
        DATA.mkdir(exist_ok=True)
        pyarrow.csv.write_csv(pa.table({"id": table["id"], **marks, "y": y}), path)
    return path


def read(path: Path, *columns: str) -> np.ndarray:
    return pd.read_parquet(path, columns=list(columns)).to_numpy()


def check_agreement(script: str, ours: Path, theirs: Path) -> None:
    if script == "clusters":
        own, other = read(ours / "types/members.parquet", "cluster"), read(theirs / "rows.parquet", "cluster")
        both = pd.crosstab(own.ravel(), other.ravel()).to_numpy()
        # The script sees three components, on which two of the four planted types may coincide.
        assert both.shape[0] == 4 and both.max(axis=1).sum() > 0.99 * both.sum(), both
    elif script in MODELS:
        own, other = (pd.read_csv(folder / "coefficients.csv", index_col=0) for folder in (ours / "fit", theirs))
        # statsmodels finds an ordinal model by numerical derivatives.
        np.testing.assert_allclose(
            own["estimate"][SUBJECTS], other["estimate"][SUBJECTS], atol=1e-4 if script == "ordinal" else 1e-8
        )
    else:
        columns = ("fitted", "residual", "leverage")
        own, other = (read(folder / "residuals.parquet", *columns) for folder in (ours / "regression", theirs))
        np.testing.assert_allclose(own, other, rtol=1e-7, atol=1e-9)
        # Signs are a convention. The baseline standardises with divisor n, and takes a randomised solver on wide data.
        scale = np.sqrt(len(own) / (len(own) - 1)) if script == "baseline" else 1
        own, other = (read(folder / "scores.parquet", "PC1", "PC2", "PC3") for folder in (ours / "pca", theirs))
        np.testing.assert_allclose(own * np.sign(np.sum(own * other, axis=0)) * scale, other, atol=1e-6)


def run_pipeline(command: list[str], pipeline: Path, is_again: bool) -> Timing:
    shutil.rmtree(pipeline.with_name("outputs"), ignore_errors=True)
    if is_again:
        timed([*command, "run", pipeline])
    return timed([*command, "run", pipeline])


def run_script(arguments: list[object], folder: Path) -> Timing:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    with chdir(folder):
        return timed([sys.executable, *arguments])


def prepare(name: str) -> tuple[Path, Callable[[], Timing] | None]:
    """A workload's pipeline, and its script."""
    if name in UNRIVALLED:
        return scaling.prepare(name, UNRIVALLED[name]), None
    if name == "huge":
        return write_pipeline(DATA / name, {"data": {"path": str(make_huge()), "id": "id"}}, stages(20)), None
    workload, theirs = WORKLOADS[name], DATA / name / "script"
    if workload.script in MODELS:
        data = make_model_table(workload)
        script = [HERE / "baseline_models.py", workload.script, data, theirs]
    else:
        data = make_table(workload.file, workload.rows, workload.columns, workload.groups)
        script = [HERE / f"{workload.script}.py", data, theirs, *(["--by", "branch"] if workload.groups else [])]
    split = {"split_by": "branch"} if workload.groups else {}
    analyses = MODELS.get(workload.script) or stages(workload.columns)
    pipeline = write_pipeline(DATA / name, {"data": {"path": str(data), "id": "id"}}, analyses, **split)
    return pipeline, partial(run_script, script, theirs)


def make_huge() -> Path:
    """Ten times the tall table, in one file, for which the script would need 57 GiB."""
    with (path := DATA / "huge.csv").open("wb") as target:
        for seed in range(10):
            with make_table("tall.csv", 5_000_000, 20).open("rb") as source:
                header = source.readline()
                target.write(header * (seed == 0))
                target.writelines(b"%d-%s" % (seed, line) for line in source)
    return path


def measure(name: str, repeats: int, release: str | None) -> list[str]:
    """A row of the table."""
    pipeline, script = prepare(name)
    ours, theirs, released = list[Timing](), list[Timing](), list[Timing]()
    for _ in range(repeats):
        if release:
            with suppress(subprocess.CalledProcessError):  # it has said on the terminal what it cannot do
                released.append(run_pipeline([release, "-I", "-m", "mvreport"], pipeline, name == "re-run"))
        ours.append(run_pipeline(MVREPORT, pipeline, name == "re-run"))
        if script and not any(timing.seconds > SLOW_SCRIPT for timing in theirs):
            theirs.append(script())
    if script:
        workload, folder = WORKLOADS[name], pipeline.parent
        for group in [f"b{index}" for index in range(workload.groups)] or [""]:
            results = folder / "outputs/latest" / (group and f"groups/{group}")
            check_agreement(workload.script, results, folder / "script" / group)
    shutil.rmtree(pipeline.parent)

    own = statistics.median(timing.seconds for timing in ours)
    row = [name, f"{own:.2f} s", f"{max(timing.mib for timing in ours):.0f} MiB"]
    for timings in (theirs, released):
        other = statistics.median(timing.seconds for timing in timings) if timings else None
        row += [f"{other:.2f} s", f"{other / own:.2f}"] if other else ["–", "–"]
    return row


def main() -> None:
    parser, usual = argparse.ArgumentParser(description=__doc__), [*WORKLOADS, *UNRIVALLED]
    parser.add_argument("names", nargs="*", default=usual, metavar="WORKLOAD", help=", ".join([*usual, "huge"]))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--release", metavar="PYTHON")
    args = parser.parse_args()
    compile_bytecode(sys.executable)
    if args.release:
        compile_bytecode(args.release)
    print("| Workload | mvreport | Peak memory | Script | Times as fast | Release | Times as fast |")
    print("|---" * 7 + "|")
    for name in args.names:
        print("|", " | ".join(measure(name, args.repeats, args.release)), "|", flush=True)


if __name__ == "__main__":
    main()
