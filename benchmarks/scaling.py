"""Time what speed.py leaves out, at a usual size and at ten times it, through the command and the Python API.

usage: scaling.py [CASE ...]

Nothing should take more than ten times as long on ten times the rows. API times leave out the imports.
"""

import argparse
import gzip
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.csv
from common import DATA, MVREPORT, compile_bytecode, stages, timed, write_pipeline
from make_data import score_table

import mvreport

FOLDER, COLUMNS = DATA / "scaling", 12
# Rows at the usual size.
CASES = dict.fromkeys(
    ("plain", "cp932", "gzip", "quoted", "multi-line", "missing", "decimal-comma", "shuffled-ids", "json-lines", "sql"),
    100_000,
)
CASES |= dict.fromkeys(("categories", "polynomial", "impute", "join", "bundle", "verify"), 100_000)
CASES |= {"screening": 10_000, "xlsx": 3000, "pdf": 3000}


def prepare(case: str, rows: int) -> Path:
    random, table = np.random.default_rng(1), score_table(rows, COLUMNS, seed=1, groups=30)
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir(parents=True)
    path, analyses = FOLDER / "data.csv", stages(COLUMNS)
    datasets: dict[str, Any] = {"data": {"path": str(path), "id": "id"}}
    settings: dict[str, Any] = {}
    notes = {"cp932": "東京都", "quoted": 'said "yes", then left', "multi-line": "one\ntwo"}
    if case in notes:
        table = table.append_column("note", pa.repeat(notes[case], rows))
    if case in ("missing", "impute"):
        for index in range(1, 5):
            marks = np.where(random.random(rows) < 0.02, "辞退" if index == 1 else "", table[index].cast(pa.string()))
            table = table.set_column(index, f"s{index}", pa.array(marks))
    if case in ("shuffled-ids", "join"):
        table = table.take(random.permutation(rows))
    if case == "join":
        pyarrow.csv.write_csv(table.select(["id", "y"]).sort_by("id"), FOLDER / "later.csv")
        table = table.drop_columns("y")
        datasets = {
            "data": datasets["data"] | {"join": "later"},
            "later": {"path": str(FOLDER / "later.csv"), "id": "id"},
        }
    pyarrow.csv.write_csv(table, path)

    match case:
        case "cp932":
            path.write_bytes(path.read_bytes().decode().encode("cp932"))
        case "gzip":
            path.write_bytes(gzip.compress(path.read_bytes(), 1))
        case "decimal-comma":
            path.write_bytes(path.read_bytes().replace(b",", b";").replace(b".", b","))
        case "json-lines":
            pd.read_csv(path).to_json(path, orient="records", lines=True)
        case "sql":
            with closing(sqlite3.connect(FOLDER / "data.db")) as connection:
                table.to_pandas().to_sql("marks", connection, index=False)
            datasets["data"] = {"url": f"sqlite:///{FOLDER / 'data.db'}", "sql": "SELECT * FROM marks", "id": "id"}
        case "categories":
            analyses["regression"]["x"].append("branch")
        case "polynomial":
            analyses["regression"]["x"][0] = {"poly": "s1", "degree": 5}
        case "impute":
            analyses["pca"]["impute"] = True
        case "screening" | "xlsx" | "pdf":
            weights = [{f"s{i}": 2, f"s{i + 3}": 1, f"s{i + 6}": -1 if i == 1 else 1} for i in range(1, 6)]
            roles = {f"role{i}": {"seats": rows // 100, "weights": own} for i, own in enumerate(weights)}
            analyses["hiring"] = {"type": "screening", "roles": roles}
            settings = {} if case == "screening" else {"report": {"formats": [case]}}
    return write_pipeline(FOLDER / "job", datasets, analyses, **settings)


def measure(case: str, rows: int) -> list[str]:
    pipeline = prepare(case, rows)
    timing = timed([*MVREPORT, "run", pipeline])
    if case in ("bundle", "verify"):  # commands only
        timing = timed([*MVREPORT, "bundle", "-p", pipeline, "-o", FOLDER / "b.zip"])
        timing = timed([*MVREPORT, "verify", FOLDER / "b.zip"]) if case == "verify" else timing
        return [f"{timing.seconds:.1f} s", "–", f"{timing.mib:.0f} MiB"]
    shutil.rmtree(pipeline.parent / "outputs")
    start = time.perf_counter()
    mvreport.run(pipeline)
    return [f"{timing.seconds:.1f} s", f"{time.perf_counter() - start:.1f} s", f"{timing.mib:.0f} MiB"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=list(CASES), metavar="CASE", help=", ".join(CASES))
    cases = parser.parse_args().cases
    compile_bytecode()
    mvreport.run(prepare("plain", 1000))
    print("| Case | Rows | Command | API | ×10: command | ×10: API | ×10: memory |\n" + "|---" * 7 + "|")
    for case in cases:
        usual, large = measure(case, CASES[case]), measure(case, 10 * CASES[case])
        print("|", " | ".join([case, f"{CASES[case]:,}", *usual[:2], *large]), "|", flush=True)
    shutil.rmtree(FOLDER)


if __name__ == "__main__":
    main()
