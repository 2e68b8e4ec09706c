"""Seeded simulations with a known truth: do scheduled runs raise the right alerts? And does a long history slow them?

usage: trends.py [alerts] [history] [--repeats N] [--seed N]

`alerts` judges synthetic tables of ten columns with the code that a run uses. Each date's true means differ from the
usual by `between` SDs. Normal columns' means and SDs are drawn from their exact distributions, and skewed ones' come
from rows. `history` times whole runs after 10 and after 1,000 dates.
"""

import argparse
import datetime
import json
import resource
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pandas as pd
from common import MVREPORT, write_pipeline

from mvreport.running.trends.judging import judge
from mvreport.store.series import INDEX, WHOLE, WINDOW, Figure, Part, Point
from mvreport.store.trends import count_alerts

COLUMNS, DRIFT, WITHIN = 10, 0.15, 6
ROWS, BETWEEN, STEADY_DATES = (50, 500, 5000, 50000), (0.05, 0.1, 0.2), 40
MEANS = np.arange(COLUMNS) * 0.7  # in SDs. The first column's is 0, so a wrong unit shows in its spread alone


class Case(NamedTuple):
    rows: int
    between: float
    skewed: bool = False


def point(
    case: Case, random: np.random.Generator, shift: np.ndarray | float = 0, unit: np.ndarray | float = 1
) -> Point:
    n = max(int(random.normal(case.rows, 0.05 * case.rows)), 5)
    if case.skewed:
        values = (random.lognormal(0, 1, (n, COLUMNS)) - np.exp(0.5)) / np.sqrt(np.e * (np.e - 1))
        means, sds = values.mean(axis=0), values.std(axis=0, ddof=1)
    else:
        means, sds = random.normal(0, n**-0.5, COLUMNS), np.sqrt(random.chisquare(n - 1, COLUMNS) / (n - 1))
    means, sds = (means + MEANS + shift + random.normal(0, case.between, COLUMNS)) * unit, sds * unit
    missing = random.binomial(n, 0.02, COLUMNS) / n
    figures = [Figure("data", "rows", "", "", n, 0, 1)]
    figures += [Figure("d", "mean", f"c{i}", "", means[i], sds[i], n**-0.5) for i in range(COLUMNS)]
    figures += [Figure("d", "missing", f"c{i}", "", missing[i], 0, n**-0.5) for i in range(COLUMNS)]
    return Point("", "", {WHOLE: Part([], figures)})


def is_flagged(points: list[Point], column: int) -> bool:
    tracks = judge(points[-1], points[-WINDOW - 1 : -1], set(), {})[WHOLE]["tracks"]
    return any(track["signal"] and (track["kind"], track["name"]) == ("mean", f"c{column}") for track in tracks)


def false_alerts(case: Case, random: np.random.Generator) -> Iterator[bool]:
    """For each run of one steady history, from its second date."""
    points = [point(case, random) for _ in range(STEADY_DATES)]
    for index in range(1, STEADY_DATES):
        yield count_alerts(judge(points[index], points[:index][-WINDOW:], set(), {})[WHOLE]) > 0


def catches_drift(case: Case, random: np.random.Generator, steady: int) -> bool:
    column, sign, points = (
        random.integers(COLUMNS),
        random.choice([-1, 1]),
        [point(case, random) for _ in range(steady)],
    )
    for step in range(1, WITHIN + 1):
        points.append(point(case, random, shift=sign * DRIFT * step * (np.arange(COLUMNS) == column)))
    return any(is_flagged(points[:end], column) for end in range(len(points), steady, -1))


def catches_unit(case: Case, random: np.random.Generator) -> bool:
    column, factor = random.integers(COLUMNS), random.choice([0.001, 0.01, 100, 1000])
    points = [point(case, random) for _ in range(random.integers(1, WINDOW + 1))]
    return is_flagged([*points, point(case, random, unit=np.where(np.arange(COLUMNS) == column, factor, 1))], column)


def alerts(repeats: int, seed: int) -> None:
    random = np.random.default_rng(seed)
    print(
        "| Rows | Between dates, SD | Steady runs with an alert | Drift caught in 6, after 8 dates | After 26 |", end=""
    )
    print(" Unit error caught at once |\n" + "|---" * 6 + "|")
    for case in [*(Case(*pair) for pair in product(ROWS, BETWEEN)), Case(50, 0.1, True), Case(500, 0.1, True)]:
        shares = [
            np.mean([alert for _ in range(max(repeats // 8, 1)) for alert in false_alerts(case, random)]),
            *(np.mean([catches_drift(case, random, steady) for _ in range(repeats)]) for steady in (8, WINDOW)),
            np.mean([catches_unit(case, random) for _ in range(repeats)]),
        ]
        print(f"| {case.rows:,}{', skewed' * case.skewed} | {case.between} |", *(f"{share:.1%} |" for share in shares))


def history(repeats: int, seed: int) -> None:
    random, first, seconds = np.random.default_rng(seed), datetime.date(2020, 1, 1), {}
    with tempfile.TemporaryDirectory() as name:

        def run(dates: int, day: int, is_new: bool = True) -> float:
            folder, before = Path(name) / str(dates), resource.getrusage(resource.RUSAGE_CHILDREN)
            if is_new:
                pd.DataFrame(random.normal(size=(500, COLUMNS))).add_prefix("c").to_csv(folder / "in.csv", index=False)
            date = str(first + datetime.timedelta(day))
            subprocess.run([*MVREPORT, "run", "--date", date], cwd=folder, check=True, capture_output=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
            return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

        for dates in (10, 1000):
            stages = {"d": {"type": "describe"}, "r": {"type": "regression", "y": "c0", "x": ["c1", "c2"]}}
            write_pipeline(Path(name) / str(dates), {"data": {"path": "in.csv"}}, stages)
            run(dates, 0)
            _lengthen(Path(name) / str(dates) / "outputs", [first + datetime.timedelta(d) for d in range(1, dates)])
        for repeat, dates in product(range(repeats), (10, 1000)):
            day = dates + 2 * repeat
            for kind, own in (
                ("New data", (day,)),
                ("Same date again", (day, False)),
                ("Same data, new date", (day + 1, False)),
            ):
                seconds.setdefault(kind, {}).setdefault(dates, []).append(run(dates, *own))
    print("| Run, CPU seconds | After 10 dates | After 1,000 | Ratio |\n" + "|---" * 4 + "|")
    for kind, own in seconds.items():
        short, long = np.median(own[10]), np.median(own[1000])
        print(f"| {kind} | {short:.3f} | {long:.3f} | {long / short:.2f} |")


def _lengthen(output: Path, dates: list[datetime.date]) -> None:
    """Copy the one run, with its record and its point, to more dates, as if each had been run and kept."""
    [run], [series] = (output / "runs").iterdir(), (output / "trends").iterdir()
    index, record = json.loads((series / INDEX).read_bytes()), (output / "history.jsonl").read_text()
    [(own_date, day)] = index["days"].items()
    for number, date in enumerate(map(str, dates)):
        name = f"20200101T000000Z-{number:06x}"
        shutil.copytree(run, output / "runs" / name, copy_function=lambda old, new: Path(new).hardlink_to(old))
        shutil.copyfile(series / f"{own_date}.json", series / f"{date}.json")
        index["days"][date] = day | {"run": name}
        with (output / "history.jsonl").open("a") as file:
            file.write(record.replace(run.name, name).replace(own_date, date))
    (series / INDEX).write_text(json.dumps(index))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["alerts", "history"])
    parser.add_argument("--repeats", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if "alerts" in args.parts:
        alerts(args.repeats, args.seed)
    if "history" in args.parts:
        history(min(args.repeats, 5), args.seed)


if __name__ == "__main__":
    main()
