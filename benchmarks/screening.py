"""Seeded simulations with a known truth: are a screening's calls right, and its advice on points?

usage: screening.py [--repeats N] [--seed N]

Each synthetic cohort goes through the real stage. The truly best tenth should get the seats.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

import numpy as np
import pandas as pd
from accuracy import analysed

from mvreport.stats.points import ALPHA, Evidence

MEAN = 50
Scoring = Literal["weights", "points", "PC1", "pass mark"]


class Exam(NamedTuple):
    """One subject to a column."""

    true: np.ndarray
    marks: np.ndarray
    weights: np.ndarray
    reliability: np.ndarray


Sitting = Callable[[int, np.random.Generator], Exam]


def shared_abilities(n: int, random: np.random.Generator, abilities: int = 2, heavy_tails: bool = False) -> Exam:
    """Five to eight subjects measure a few abilities, and nothing of their own."""
    p, noise = random.integers(5, 9), random.uniform(0.3, 0.6)
    loadings = np.column_stack([random.uniform(0.6, 0.9, p), random.uniform(-0.5, 0.5, (p, abilities - 1))])
    true, shared = random.normal(size=(n, abilities)) @ loadings.T, np.sum(loadings**2, axis=1)
    error = random.standard_t(3, (n, p)) / np.sqrt(3) if heavy_tails else random.normal(size=(n, p))
    return Exam(true, true + noise * error, random.integers(1, 4, p), shared / (shared + noise**2))


def own_abilities(n: int, random: np.random.Generator, correlation: float) -> Exam:
    """Three to six subjects of reliability 0.85, each with a real ability of its own."""
    p = random.integers(3, 7)
    true = np.sqrt(correlation) * random.normal(size=(n, 1)) + np.sqrt(0.85 - correlation) * random.normal(size=(n, p))
    return Exam(true, true + np.sqrt(0.15) * random.normal(size=(n, p)), random.integers(1, 4, p), np.full(p, 0.85))


def noisy_interview(n: int, random: np.random.Generator) -> Exam:
    """Four papers of reliability 0.9, and an interview of 0.5 that weighs as much as they do together."""
    reliability = np.array([0.9, 0.9, 0.9, 0.9, 0.5])
    true = np.sqrt(reliability) * (
        np.sqrt(0.95) * random.normal(size=(n, 1)) + np.sqrt(0.05) * random.normal(size=(n, 5))
    )
    return Exam(
        true, true + np.sqrt(1 - reliability) * random.normal(size=(n, 5)), np.array([1, 1, 1, 1, 4]), reliability
    )


EXAMS: dict[str, Sitting] = {
    "two shared abilities": shared_abilities,
    "heavy-tailed errors": partial(shared_abilities, heavy_tails=True),
    "four shared abilities": partial(shared_abilities, abilities=4),
    "own abilities, r = 0.3": partial(own_abilities, correlation=0.3),
    "own abilities, r = 0.5": partial(own_abilities, correlation=0.5),
    "a noisy, heavy interview": noisy_interview,
}


class Case(NamedTuple):
    exam: str
    n: int = 300
    scoring: Scoring = "weights"
    is_stated: bool = False  # the pipeline gives each subject's true reliability


CASES = [
    *(Case("two shared abilities", n, scoring) for n in (30, 300, 3000) for scoring in ("weights", "PC1")),
    Case("two shared abilities", 20, "PC1"),
    Case("heavy-tailed errors"),
    Case("four shared abilities"),
    *(Case(exam, 300, "points", stated) for exam in list(EXAMS)[3:] for stated in (False, True)),
    *(Case("own abilities, r = 0.5", 300, "pass mark", stated) for stated in (False, True)),
    Case("a noisy, heavy interview", 50),
]


def simulate(case: Case, cohorts: int, seed: int) -> Counter[str]:
    random, tally, seats = np.random.default_rng([seed, case.n]), Counter[str](), case.n // 10
    for _ in range(cohorts):
        exam = EXAMS[case.exam](case.n, random)
        names = [f"v{index}" for index in range(len(exam.weights))]
        weights = dict(zip(names, exam.weights.tolist(), strict=True))
        pass_mark = float(np.quantile((exam.true + MEAN) @ exam.weights, 0.9))
        roles = {
            "weights": {"seats": seats, "weights": weights},
            "points": {"seats": seats, "points": weights},
            "pass mark": {"pass_mark": pass_mark, "points": weights},
            "PC1": {"seats": seats, "component": "pca.PC1", "toward": names[np.corrcoef(exam.marks.T).sum(0).argmax()]},
        }
        stated = {"reliability": dict(zip(names, exam.reliability.tolist(), strict=True))} if case.is_stated else {}
        stages = {"pca": {"type": "pca", "components": 1}} if case.scoring == "PC1" else {}
        stages["hiring"] = {"type": "screening", "roles": {"role": roles[case.scoring]}, **stated}
        # Around 0, a heavy-tailed error would be refused as a slip of the hand.
        with analysed(exam.marks + MEAN, stages) as results:
            ranking = pd.read_parquet(results["hiring"].row_tables["ranking"])
            used = np.array(results["hiring"].sheet("weights").column("role"))
        merit = exam.true / (exam.marks.std(axis=0) if case.scoring in ("weights", "PC1") else 1) @ used
        best, status = merit >= np.sort(merit)[-seats], ranking["status"].to_numpy()
        tally.update(clear=np.sum(status == "clear"), clear_right=np.sum(best & (status == "clear")), best=seats)
        tally.update(best_out=np.sum(best & (status == "out")), top_right=np.sum(best & (ranking["rank"] <= seats)))
        tally.update(borderline=np.sum(status == "borderline"), people=case.n)
    return tally


class Learning(NamedTuple):
    changed: float  # the share of cohorts in which other points are advised
    told_r: float  # the mean held-out validity of the best other points
    true_r: float  # and their real one
    present_r: float


def learn(present: list[int], truth: list[int], hired: int, is_binary: bool, cohorts: int, seed: int = 1) -> Learning:
    """The best fifth by the present points are hired. The true points have a validity of 0.5 for their performance."""
    random, found = np.random.default_rng(seed), []
    for _ in range(cohorts):
        marks = 60 + 7 * random.normal(size=5 * hired) + 10 * random.normal(size=(len(truth), 5 * hired))
        merit, chosen = np.dot(truth, marks), np.argsort(np.dot(present, marks))[-hired:]
        performance = merit + np.sqrt(3) * merit.std() * random.normal(size=len(merit))
        if is_binary:  # a quarter of the hired leave
            performance = (performance > np.quantile(performance[chosen], 0.25)).astype(float)
        evidence = Evidence(marks, marks[:, chosen], performance[chosen], np.array(present, float))
        verdict = evidence.judge(ALPHA)
        real = [np.corrcoef(points @ marks, performance)[0, 1] for points in (evidence.best_points(), evidence.present)]
        found.append([verdict.is_better, verdict.held_out_r, *real])
    return Learning(*np.mean(found, axis=0))


def on_points(cohorts: int, seed: int) -> None:
    print("\n| Present points | True points | Hired | Outcome | Change advised | Present r | New r | New r as told |")
    print("|---" * 8 + "|")
    for present, truth in (([3, 2, 1], [3, 2, 1]), ([1] * 6, [1] * 6), ([3, 1, 1], [0, 1, 3]), ([1] * 4, [1, 0, 0, 0])):
        for hired, is_binary in ((40, False), (100, False), (100, True), (300, True)):
            own = learn(present, truth, hired, is_binary, cohorts, seed)
            cells = [*(":".join(map(str, points)) for points in (present, truth)), str(hired)]
            cells += ["stayed or left" if is_binary else "rating", f"{own.changed:.1%}"]
            print("|", " | ".join([*cells, *(f"{r:.2f}" for r in (own.present_r, own.true_r, own.told_r))]), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Exam | Applicants | Score | `reliability` | Clear calls right | Truly best called out |", end=" ")
    print("Seats clear | Borderline | Top list right |\n" + "|---" * 9 + "|")
    for case in CASES:
        t = simulate(case, min(args.repeats * 30, max(args.repeats, args.repeats * 1500 // case.n)), args.seed)
        shares = [t["clear_right"] / max(t["clear"], 1), t["best_out"] / t["best"], t["clear"] / t["best"]]
        shares += [t["borderline"] / t["people"], t["top_right"] / t["best"]]
        cells = [case.exam, f"{case.n:,}", case.scoring, "stated" * case.is_stated, *(f"{s:.1%}" for s in shares)]
        print("|", " | ".join(cells), "|", flush=True)
    on_points(args.repeats * 30, args.seed)


if __name__ == "__main__":
    main()
