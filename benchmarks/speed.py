"""Time mvreport against a skilled analyst's script, as whole processes, and check that their numbers agree.

usage: speed.py [WORKLOAD ...] [--repeats N]

Without names it runs every workload but `huge`, which needs 20 GB of disk. Data are made once, in benchmarks/data.
"""

import argparse
import shutil
import statistics
import sys
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd
from common import DATA, HERE, MVREPORT, Timing, compile_bytecode, make_table, stages, timed, write_pipeline


@dataclass(frozen=True)
class Workload:
    file: str
    rows: int
    columns: int
    times_faster: float
    most_mib: int | None = None
    groups: int = 0


WORKLOADS = {
    "small": Workload("small.csv", 300, 8, 2, 250),
    "workbook": Workload("cohort.xlsx", 30_000, 12, 2, 300),
    "tall-csv": Workload("tall.csv", 5_000_000, 20, 5, 600),
    "tall-parquet": Workload("tall.parquet", 5_000_000, 20, 6, 600),
    "wide": Workload("wide.parquet", 2000, 5000, 2, 700),
    "40-reports": Workload("groups.csv", 50_000, 10, 3, 600, groups=40),
    "re-run": Workload("small.csv", 300, 8, 10),
}


def check_agreement(ours: Path, theirs: Path) -> None:
    def table(path: Path, columns: list[str]) -> np.ndarray:
        return pd.read_parquet(path, columns=columns).to_numpy()

    columns = ["fitted", "residual", "leverage"]
    expected = table(theirs / "residuals.parquet", columns)
    np.testing.assert_allclose(table(ours / "regression/residuals.parquet", columns), expected, rtol=1e-7, atol=1e-9)
    # Signs are a convention. The baseline standardises with divisor n, and takes a randomised solver on wide data.
    columns, n = ["PC1", "PC2", "PC3"], len(expected)
    scores, expected = table(ours / "pca/scores.parquet", columns), table(theirs / "scores.parquet", columns)
    signs = np.sign(np.sum(scores * expected, axis=0))
    np.testing.assert_allclose(scores * signs * np.sqrt(n / (n - 1)), expected, atol=1e-6)


def compare(name: str, workload: Workload, repeats: int) -> tuple[list[Timing], list[Timing]]:
    data = make_table(workload.file, workload.rows, workload.columns, workload.groups)
    folder, theirs = DATA / name, DATA / name / "baseline"
    split = {"split_by": "branch"} if workload.groups else {}
    pipeline = write_pipeline(folder, {"data": {"path": str(data), "id": "id"}}, stages(workload.columns), **split)
    baseline = [sys.executable, HERE / "baseline.py", data, theirs, *(["--by", "branch"] if workload.groups else [])]
    timings: tuple[list[Timing], list[Timing]] = [], []
    for _ in range(repeats):
        for output in (folder / "outputs", theirs):
            shutil.rmtree(output, ignore_errors=True)
        if name == "re-run":
            timed([*MVREPORT, "run", pipeline])
        timings[0].append(timed([*MVREPORT, "run", pipeline]))
        timings[1].append(timed(baseline))
    for group in [f"b{index}" for index in range(workload.groups)] or [""]:
        check_agreement(folder / "outputs/latest" / (group and f"groups/{group}"), theirs / group)
    shutil.rmtree(folder)
    return timings


def screening(repeats: int) -> None:
    """30,000 applicants and five roles, against the same pipeline without the stage."""
    roles = {
        "general": {"seats": 300, "reserves": 30, "component": "pca.PC1"},
        "contrast": {"seats": 100, "weights": {"s1": 2, "s2": 1, "s3": -1}},
        **{
            f"role{i}": {"seats": 200, "weights": {f"s{i}": 2, f"s{i + 3}": 1}, "minimum": {"s12": 40}}
            for i in (4, 5, 6)
        },
    }
    dataset = {"data": {"path": str(make_table("applicants.csv", 30_000, 12)), "id": "id"}}
    seconds: dict[bool, list[float]] = {True: [], False: []}
    for with_stage in [False, True] * repeats:
        extra = {"hiring": {"type": "screening", "roles": roles}} if with_stage else {}
        seconds[with_stage].append(
            timed([*MVREPORT, "run", write_pipeline(DATA / "screening", dataset, stages(12) | extra)]).seconds
        )
    size = (DATA / "screening/outputs/latest/report.html").stat().st_size
    added, without = (statistics.median(seconds[key]) for key in (True, False))
    print(
        f"screening: {added:.2f} s with the stage, {without:.2f} s without: "
        f"{added / without:.2f} times (target: 2 at most); report {size / 1e6:.2f} MB"
    )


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
    size = (DATA / "huge/outputs/latest/report.html").stat().st_size
    print(
        f"huge: 50 million rows in {timing.seconds:.1f} s and {timing.mib:.0f} MiB (target: 600); "
        f"report {size / 1e6:.2f} MB"
    )
    shutil.rmtree(DATA / "huge")
    path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join([*WORKLOADS, "screening", "huge"]))
    parser.add_argument("--repeats", type=int, default=3)
    args = parser.parse_args()
    compile_bytecode()
    names = args.names or [*WORKLOADS, "screening"]
    print("| Workload | Baseline | mvreport | Times faster | Target | Peak memory | Target | |\n|" + "---|" * 8)
    for name in (name for name in names if name not in ("screening", "huge")):
        workload = WORKLOADS[name]
        ours, theirs = compare(name, workload, args.repeats)
        own, other = (statistics.median(timing.seconds for timing in side) for side in (ours, theirs))
        mib, their_mib = (max(timing.mib for timing in side) for side in (ours, theirs))
        met = other / own >= workload.times_faster and mib <= (workload.most_mib or mib)
        print(
            f"| {name} | {other:.2f} s, {their_mib:,.0f} MiB | {own:.2f} s | {other / own:.1f} "
            f"| {workload.times_faster} | {mib:.0f} MiB | {workload.most_mib or '–'} | {'met' if met else 'MISSED'} |",
            flush=True,
        )
    if "screening" in names:
        screening(args.repeats)
    if "huge" in names:
        huge()


if __name__ == "__main__":
    main()
