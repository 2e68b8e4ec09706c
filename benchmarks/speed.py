"""Time mvreport against a skilled analyst's script, as whole processes, and check that their numbers agree.

usage: speed.py [WORKLOAD ...] [--repeats N] [--release PYTHON]

Without names it runs every workload but `huge`, which needs 20 GB of disk. Data are made once, in benchmarks/data.
`--release` is the Python of an environment with another version of mvreport, which is then timed in turn too.
"""

import argparse
import shutil
import statistics
import sys
from collections.abc import Callable
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from common import DATA, HERE, MVREPORT, Timing, compile_bytecode, make_table, stages, timed, write_pipeline
from make_data import score_table

SUBJECTS = [f"s{index + 1}" for index in range(20)]


@dataclass(frozen=True)
class Workload:
    file: str
    rows: int
    columns: int
    times_faster: float
    most_mib: int | None = None
    groups: int = 0
    rival: str = "baseline"  # or bare, logistic, clusters


WORKLOADS = {
    "small": Workload("small.csv", 300, 8, 3.5, 250),
    "workbook": Workload("cohort.xlsx", 30_000, 12, 3, 300),
    "tall-csv": Workload("tall.csv", 5_000_000, 20, 5, 600),
    "tall-csv-bare": Workload("tall.csv", 5_000_000, 20, 1.25, 600, rival="bare"),
    "tall-parquet": Workload("tall.parquet", 5_000_000, 20, 6, 600),
    "wide": Workload("wide.parquet", 2000, 5000, 2, 700),
    "40-reports": Workload("groups.csv", 50_000, 10, 7, 600, groups=40),
    "re-run": Workload("small.csv", 300, 8, 31),
    "logistic": Workload("types.csv", 1_000_000, 20, 3, 600, rival="logistic"),
    "clusters": Workload("types.csv", 1_000_000, 20, 3, 600, rival="clusters"),
}
MODELS = {
    "logistic": {"fit": {"type": "regression", "family": "logistic", "y": "passed", "x": SUBJECTS}},
    "clusters": {
        "pca": {"type": "pca", "columns": SUBJECTS, "components": 3},
        "types": {"type": "clusters", "from": "pca"},
    },
}
# What an addition may cost, as times the run without it: the applicants, the addition, and the target.
COSTS = {"screening": (30_000, 2), "pdf": (3000, 1.5), "xlsx": (30_000, 3)}


def make_types(workload: Workload) -> Path:
    """The usual scores, with four types of person planted in them, and an outcome that is yes or no."""
    if not (path := DATA / workload.file).exists():
        random, table = np.random.default_rng(1), score_table(workload.rows, workload.columns, seed=0, groups=0)
        shifts = np.round(25 * random.normal(size=(workload.columns, 4)))[:, random.integers(4, size=workload.rows)]
        marks = {
            name: np.round(table[name].to_numpy() + shift, 1) for name, shift in zip(SUBJECTS, shifts, strict=True)
        }
        passed = (table["y"].to_numpy() > np.median(table["y"])).astype(int)
        DATA.mkdir(exist_ok=True)
        pyarrow.csv.write_csv(pa.table({"id": table["id"], **marks, "passed": passed}), path)
    return path


def read(path: Path, *columns: str) -> np.ndarray:
    return pd.read_parquet(path, columns=list(columns)).to_numpy()


def check_agreement(rival: str, ours: Path, theirs: Path) -> None:
    if rival == "logistic":
        expected = read(theirs / "rows.parquet", "probability")
        return np.testing.assert_allclose(read(ours / "fit/residuals.parquet", "fitted"), expected, atol=1e-8)
    if rival == "clusters":
        own, other = read(ours / "types/members.parquet", "cluster"), read(theirs / "rows.parquet", "cluster")
        both = pd.crosstab(own.ravel(), other.ravel()).to_numpy()
        # The script sees three components, on which two of the four planted types may coincide.
        assert both.shape[0] == 4 and both.max(axis=1).sum() > 0.999 * both.sum(), both
        return None
    columns = ("fitted", "residual", "leverage")
    expected = read(theirs / "residuals.parquet", *columns)
    np.testing.assert_allclose(read(ours / "regression/residuals.parquet", *columns), expected, rtol=1e-7, atol=1e-9)
    # Signs are a convention. The baseline standardises with divisor n, and takes a randomised solver on wide data.
    scale = np.sqrt(len(expected) / (len(expected) - 1)) if rival == "baseline" else 1
    columns = ("PC1", "PC2", "PC3")
    scores, expected = read(ours / "pca/scores.parquet", *columns), read(theirs / "scores.parquet", *columns)
    return np.testing.assert_allclose(scores * np.sign(np.sum(scores * expected, axis=0)) * scale, expected, atol=1e-6)


def compare(name: str, workload: Workload, repeats: int, release: str | None) -> list[list[Timing]]:
    """The timings of this checkout, of the script, and of any release."""
    folder, theirs, rival = DATA / name, DATA / name / "rival", workload.rival
    if rival in MODELS:
        data = make_types(workload)
        script = [HERE / "baseline_models.py", rival, data, theirs]
    else:
        data = make_table(workload.file, workload.rows, workload.columns, workload.groups)
        script = [HERE / f"{rival}.py", data, theirs, *(["--by", "branch"] if workload.groups else [])]
    split = {"split_by": "branch"} if workload.groups else {}
    analyses = MODELS.get(rival) or stages(workload.columns)
    pipeline = write_pipeline(folder, {"data": {"path": str(data), "id": "id"}}, analyses, **split)

    def run(command: list[str]) -> Timing:
        shutil.rmtree(folder / "outputs", ignore_errors=True)
        if name == "re-run":
            timed([*command, "run", pipeline])
        return timed([*command, "run", pipeline])

    timings: list[list[Timing]] = [[], [], []]
    for _ in range(repeats):
        timings[2] += [run([release, "-I", "-m", "mvreport"])] if release else []
        timings[0].append(run(MVREPORT))
        shutil.rmtree(theirs, ignore_errors=True)
        theirs.mkdir()
        with chdir(theirs):
            timings[1].append(timed([sys.executable, *script]))
    for group in [f"b{index}" for index in range(workload.groups)] or [""]:
        check_agreement(rival, folder / "outputs/latest" / (group and f"groups/{group}"), theirs / group)
    shutil.rmtree(folder)
    return timings


def hiring(rows: int, with_stage: bool = True, formats: tuple[str, ...] = (), feedback: bool = False) -> Timing:
    """The usual stages, and five roles that have a seat for one applicant in thirty."""
    roles = {
        "general": {"seats": rows // 100, "reserves": rows // 1000, "component": "pca.PC1"},
        "contrast": {"seats": rows // 300, "weights": {"s1": 2, "s2": 1, "s3": -1}},
        **{
            f"role{i}": {"seats": rows // 150, "weights": {f"s{i}": 2, f"s{i + 3}": 1}, "minimum": {"s12": 40}}
            for i in (4, 5, 6)
        },
    }
    dataset = {"data": {"path": str(make_table(f"applicants-{rows}.csv", rows, 12)), "id": "id"}}
    stage = {"hiring": {"type": "screening", "roles": roles, "feedback": feedback}} if with_stage else {}
    report = {"formats": ["html", *formats]}
    return timed([*MVREPORT, "run", write_pipeline(DATA / "hiring", dataset, stages(12) | stage, report=report)])


def cost(name: str, repeats: int) -> None:
    rows, target = COSTS[name]
    is_format = name != "screening"
    pairs = [(hiring(rows, is_format), hiring(rows, formats=(name,) * is_format)) for _ in range(repeats)]
    without, added = (statistics.median(timing.seconds for timing in side) for side in zip(*pairs, strict=True))
    print(
        f"{name}, {rows:,} applicants: {added:.2f} s with it and {without:.2f} s without, "
        f"{added / without:.2f} times (target: {target} at most)"
    )


def feedback() -> None:
    timing = hiring(2000, feedback=True)
    print(f"feedback, 2,000 applicants: {timing.seconds:.1f} s and {timing.mib:.0f} MiB (target: 30 s and 500 MiB)")


def huge() -> None:
    """Ten times the tall table, in one file. The baseline would need 57 GiB, so only mvreport runs."""
    path = DATA / "huge.csv"
    with path.open("wb") as target:
        for seed in range(10):
            with make_table("tall.csv", 5_000_000, 20).open("rb") as source:
                header = source.readline()
                target.write(header * (seed == 0))
                target.writelines(b"%d-%s" % (seed, line) for line in source)
    timing = timed(
        [*MVREPORT, "run", write_pipeline(DATA / "huge", {"data": {"path": str(path), "id": "id"}}, stages(20))]
    )
    print(f"huge: 50 million rows in {timing.seconds:.1f} s and {timing.mib:.0f} MiB (target: 600)")
    shutil.rmtree(DATA / "huge")
    path.unlink()


ALONE: dict[str, Callable[[], None]] = {"feedback": feedback, "huge": huge}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join([*WORKLOADS, *COSTS, *ALONE]))
    parser.add_argument("--repeats", type=int, default=3)
    parser.add_argument("--release", metavar="PYTHON")
    args = parser.parse_args()
    compile_bytecode()
    print("| Workload | Script | mvreport | Times faster | Target | Peak memory | Target | | Release |\n|" + "---|" * 9)
    for name in args.names or [*WORKLOADS, *COSTS, "feedback"]:
        if name not in WORKLOADS:
            cost(name, args.repeats) if name in COSTS else ALONE[name]()
            continue
        workload = WORKLOADS[name]
        ours, theirs, released = compare(name, workload, args.repeats, args.release)
        before = f"{statistics.median(timing.seconds for timing in released):.2f} s" if released else "–"
        own, other = (statistics.median(timing.seconds for timing in side) for side in (ours, theirs))
        mib, their_mib = (max(timing.mib for timing in side) for side in (ours, theirs))
        met = other / own >= workload.times_faster and mib <= (workload.most_mib or mib)
        print(
            f"| {name} | {other:.2f} s, {their_mib:,.0f} MiB | {own:.2f} s | {other / own:.2f} "
            f"| {workload.times_faster} | {mib:.0f} MiB | {workload.most_mib or '–'} | {'met' if met else 'MISSED'} "
            f"| {before} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
