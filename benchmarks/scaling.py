"""Time what speed.py leaves out, at a usual size and at ten times it, through the command and the Python API.

usage: scaling.py [CASE ...]

The tables have text ids, gaps and unrounded values. Nothing should take more than ten times as long on ten times
the rows. API times leave out the imports.
"""

import argparse
import datetime
import gzip
import os
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from common import DATA, MVREPORT, Timing, compile_bytecode, stages, timed, write_pipeline
from make_data import score_table

import mvreport

FOLDER, COLUMNS = DATA / "scaling", 12
INPUTS = ("plain", "cp932", "gzip", "quoted", "multi-line", "withdrawn", "decimal-comma", "json-lines", "sql")
PREPARING = ("shuffled-ids", "join", "formulas", "combine", "raters")
FAMILIES = ("logistic", "count", "ordinal")
ANALYSES = ("categories", "polynomial", "impute", *FAMILIES, "remedies", "clusters", "by-group")
FORMATS = ("xlsx", "pdf", "docx", "pptx", "png")
# Rows at the usual size.
CASES = dict.fromkeys((*INPUTS, *PREPARING, *ANALYSES, "trends", "bundle", "verify"), 100_000)
CASES |= {"screening": 10_000, **dict.fromkeys(FORMATS, 3000), "feedback": 200}
EARLIER_DATES = 8  # behind the run that `trends` times


def marks(rows: int, seed: int = 1) -> pd.DataFrame:
    random, frame = np.random.default_rng(seed), score_table(rows, COLUMNS, seed, groups=30).to_pandas()
    frame["id"] = "A" + frame["id"].astype(str).str.zfill(7)
    for name in ("s9", "s10", "s11", "s12"):
        frame[name] += random.uniform(-0.05, 0.05, rows)
    for name in ("s2", "s9"):
        frame.loc[random.random(rows) < 0.01, name] = np.nan
    return frame


def reshaped(case: str, frame: pd.DataFrame) -> pd.DataFrame:
    random, rows = np.random.default_rng(2), len(frame)
    notes = {"cp932": "東京都", "quoted": 'said "yes", then left', "multi-line": "one\ntwo"}
    match case:
        case "cp932" | "quoted" | "multi-line":
            return frame.assign(note=notes[case])
        case "withdrawn":
            return frame.assign(s1=frame["s1"].astype(str).mask(random.random(rows) < 0.02, "辞退"))
        case "shuffled-ids" | "join":
            return frame.sample(frac=1, random_state=random)
        case "combine" | "raters":  # three rows for each person, each from one of 30 raters
            raters = (np.repeat(random.integers(30, size=rows), 3)[:rows] + np.arange(rows) % 3) % 30
            return frame.assign(id=np.repeat(frame["id"].to_numpy(), 3)[:rows], branch=[f"b{n}" for n in raters])
        case "logistic":
            return frame.assign(y=(frame["y"] > frame["y"].median()).astype(int))
        case "count" | "ordinal":
            return frame.assign(y=random.binomial(4, frame["y"].rank(pct=True)))
        case "remedies":  # a skewed outcome with a curve in it, so that other models are tried
            return frame.assign(y=np.exp(frame["y"] / 4 + ((frame["s1"] - 60) / 25) ** 2))
    return frame


def write_csv(frame: pd.DataFrame, path: Path) -> dict[str, Any]:
    pyarrow.csv.write_csv(pa.Table.from_pandas(frame, preserve_index=False), path)
    return {"path": str(path), "id": "id"}


def write_datasets(case: str, frame: pd.DataFrame) -> dict[str, Any]:
    path = FOLDER / "data.csv"
    data = write_csv(frame.drop(columns="y") if case == "join" else frame, path)
    match case:
        case "cp932":
            path.write_bytes(path.read_bytes().decode().encode("cp932"))
        case "gzip":
            path.write_bytes(gzip.compress(path.read_bytes(), 1))
        case "decimal-comma":
            path.write_bytes(path.read_bytes().replace(b",", b";").replace(b".", b","))
        case "json-lines":
            frame.to_json(path, orient="records", lines=True, double_precision=15)
        case "sql":
            with closing(sqlite3.connect(FOLDER / "data.db")) as connection:
                frame.to_sql("marks", connection, index=False)
            data = {"url": f"sqlite:///{FOLDER / 'data.db'}", "sql": "SELECT * FROM marks", "id": "id"}
        case "join":
            later = write_csv(frame[["id", "y"]].sort_values("id"), FOLDER / "later.csv")
            return {"data": data | {"join": "later"}, "later": later}
        case "formulas":
            formulas = {"total": "s1 + 2 * s2 + s3", "average": "mean(s4, s5, s6, s9)", "ratio": "s7 / (s8 + 100)"}
            data["columns"] = {name: {"formula": formula} for name, formula in formulas.items()}
        case "combine":
            data["combine"] = "mean"
        case "raters":
            data["combine"] = {"rater": "branch"}
    return {"data": data}


def analyses(case: str, rows: int) -> dict[str, Any]:
    found = stages(COLUMNS)
    match case:
        case "categories":
            found["regression"]["x"].append("branch")
        case "polynomial":
            found["regression"]["x"][0] = {"poly": "s1", "degree": 5}
        case "impute":
            found["pca"]["impute"] = True
        case _ if case in FAMILIES:
            found["regression"]["family"] = case
        case "clusters":
            found["types"] = {"type": "clusters", "from": "pca"}
        case "by-group":
            found["describe"]["by"] = "branch"
    if case in ("screening", "feedback", *FORMATS):
        weights = [{f"s{i}": 2, f"s{i + 3}": 1, f"s{i + 6}": -1 if i == 1 else 1} for i in range(1, 6)]
        roles = {f"role{i}": {"seats": rows // 100, "weights": own} for i, own in enumerate(weights)}
        found["hiring"] = {"type": "screening", "roles": roles, "feedback": case == "feedback"}
    return found


def prepare(case: str, rows: int) -> Path:
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    datasets = write_datasets(case, reshaped(case, marks(rows)))
    settings = {"report": {"formats": [case]}} if case in FORMATS else {}
    pipeline = write_pipeline(FOLDER / "job", datasets, analyses(case, rows), **settings)
    if case == "trends":  # the earlier dates come first, and today's table last
        for days in range(EARLIER_DATES, 0, -1):
            write_csv(marks(rows, seed=days + 1), FOLDER / "data.csv")
            mvreport.run(pipeline, date=datetime.date.today() - datetime.timedelta(days))
        write_csv(marks(rows), FOLDER / "data.csv")
    return pipeline


def by_command(case: str, pipeline: Path) -> tuple[Timing, float]:
    """With the processor's seconds, which depend less on the number of cores and on what else is running."""
    commands: list[list[object]] = [["run", "--quiet", pipeline]]
    commands += [["bundle", "-p", pipeline, "-o", FOLDER / "b.zip"]] if case in ("bundle", "verify") else []
    commands += [["verify", FOLDER / "b.zip"]] if case == "verify" else []
    for arguments in commands:
        before, timing, after = os.times(), timed([*MVREPORT, *arguments]), os.times()
    return timing, after.children_user + after.children_system - before.children_user - before.children_system


def by_api(pipeline: Path) -> float:
    start = time.perf_counter()
    mvreport.run(pipeline, force=True)
    return time.perf_counter() - start


def measure(case: str, rows: int) -> list[str]:
    timing, processor = by_command(case, pipeline := prepare(case, rows))
    api = "–" if case in ("bundle", "verify") else f"{by_api(pipeline):.1f} s"
    return [f"{timing.seconds:.1f} s", f"{processor:.1f} s", api, f"{timing.mib:.0f} MiB"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES), metavar="CASE", help=", ".join(CASES))
    cases = parser.parse_args().cases
    compile_bytecode(sys.executable)
    mvreport.run(prepare("plain", 1000))
    print("| Case | Rows | Command | Processor | API | ×10: command | ×10: processor | ×10: API | ×10: memory |")
    print("|---" * 9 + "|")
    for case in cases:
        usual, large = measure(case, CASES[case]), measure(case, 10 * CASES[case])
        print("|", " | ".join([case, f"{CASES[case]:,}", *usual[:3], *large]), "|", flush=True)
    shutil.rmtree(FOLDER)


if __name__ == "__main__":
    main()
