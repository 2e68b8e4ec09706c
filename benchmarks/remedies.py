"""Seeded simulations with a known truth: does a regression find the planted fault, and leave sound models alone?
Do its intervals cover the truth, and does it see that noise predicts nothing?

usage: remedies.py [--repeats N] [--seed N] [--cases N]

Each case goes through the real stage, from a table of synthetic rows to its stored verdict and remedy.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product

import numpy as np
import scipy
from accuracy import analysed

from mvreport.store.stored import AnyStage

ROWS, PREDICTORS = (50, 100, 300, 1000, 5000), (1, 2, 4, 10)


@dataclass
class Case:
    """The outcome is v0, and the predictors are v1, v2, …"""

    y: np.ndarray
    x: np.ndarray
    is_right: Callable[[AnyStage], bool]
    groups: np.ndarray | None = None
    options: dict[str, object] = field(default_factory=dict)


def _linear(n: int, p: int, random: np.random.Generator, noise: tuple[float, float]) -> tuple[np.ndarray, np.ndarray]:
    """Moderately correlated predictors, and a standardised outcome with normal errors."""
    x = random.normal(size=(n, p)) + random.uniform(0, 0.8) * random.normal(size=(n, 1))
    signal = x @ random.normal(size=p)
    y = signal / signal.std() + random.normal(size=n) * random.uniform(*noise)
    return y / y.std(), x


def _is_sound(stage: AnyStage) -> bool:
    return stage.summary["verdict"] == "sound"


def _remedy(stage: AnyStage) -> dict[str, object]:
    return stage.summary["remedy"] or {}


def sound(n: int, p: int, random: np.random.Generator) -> Case:
    """All values are positive and there are groups to check by, so that every remedy is open to it."""
    y, x = _linear(n, p, random, (0.3, 2))
    return Case(50 + 8 * y, 50 + 8 * x, _is_sound, random.integers(random.integers(2, 15), size=n))


def sound_yes_no(n: int, p: int, random: np.random.Generator) -> Case:
    n = max(n, 40 * p)  # fewer would rightly be too few events
    odds, x = _linear(n, p, random, (0, 0))
    y = random.logistic(size=n) < odds * random.uniform(0.3, 2)
    return Case(y, x, _is_sound, random.integers(4, size=n), {"family": "logistic"})


def log_scale(n: int, p: int, random: np.random.Generator) -> Case:
    """The outcome is logarithmic, and in half the cases the predictors are too."""
    y, x = _linear(n, p, random, (0.3, 1))
    x = np.exp(x * random.uniform(0.5, 1)) if random.random() < 0.5 else 50 + 8 * x
    return Case(np.exp(y * random.uniform(0.7, 1.5)), x, lambda stage: _remedy(stage).get("y") == {"log": "v0"})


def wild_row(n: int, p: int, random: np.random.Generator) -> Case:
    """A slipped decimal point, in the outcome or in the strongest predictor. Only that row may be blamed."""
    y, x = _linear(n, p, random, (0.3, 1))
    y, x, row = 50 + 8 * y, 50 + 8 * x, random.integers(n)
    if random.random() < 0.5:
        y[row] *= 10
    else:
        x[row, np.argmax(np.abs(np.corrcoef(y, x.T)[0, 1:]))] *= 10

    def is_right(stage: AnyStage) -> bool:
        named = [found.values["who"] for found in stage.findings if found.lead and "who" in found.values]
        return named == [[f"#{row + 1}"]] and not _remedy(stage)

    return Case(y, x, is_right)


def reversing_group(n: int, p: int, random: np.random.Generator) -> Case:
    """Within the groups the outcome falls with v1, and between them it rises."""
    count = random.integers(2, 7)
    groups, x = random.integers(count, size=n), random.normal(size=(n, p))
    apart = np.linspace(-1, 1, count)[groups] * random.uniform(1.5, 3)
    y = -random.uniform(0.5, 1) * x[:, 0] + 0.3 * x[:, 1:].sum(axis=1) + 1.5 * apart + random.normal(size=n) * 0.7
    x[:, 0] += apart
    return Case(y, x, lambda stage: {"category": f"v{p + 1}"} in _remedy(stage).get("x", []), groups)


def shared_trend(n: int, p: int, random: np.random.Generator) -> Case:
    """The outcome and v1 are unrelated: two random walks with a drift, or two straight trends with noise."""
    x, time = random.normal(size=(n, p)), np.linspace(-1.7, 1.7, n)[:, None] * random.choice([-1, 1], 2)
    noise = random.normal(size=(n, 2))
    wander = noise.cumsum(axis=0) / np.sqrt(n) if random.random() < 0.5 else noise * random.uniform(0.1, 0.4)
    y, x[:, 0] = (time + wander).T
    return Case(y, x, lambda stage: _remedy(stage).get("differences") is True)


PLANTED = (sound, sound_yes_no, log_scale, wild_row, reversing_group, shared_trend)


def measure(plant: Callable[..., Case], repeats: int, seed: int, rows: tuple[int, ...] = ROWS) -> Counter[str]:
    random, tally = np.random.default_rng([seed, PLANTED.index(plant)]), Counter[str]()
    for n, p, _ in product(rows, PREDICTORS, range(repeats)):
        case = plant(n, p, random)
        stage = {"type": "regression", "y": "v0", "x": [f"v{index + 1}" for index in range(p)], **case.options}
        columns = [case.y, case.x]
        if case.groups is not None:
            stage["check_by"], columns = f"v{p + 1}", [*columns, case.groups]
        with analysed(np.column_stack(columns), {"fit": stage}) as results:
            is_right = case.is_right(results["fit"])
        tally.update({"cases": 1, "right": is_right, f"cases {n}": 1, f"right {n}": is_right})
    return tally


def _outcome(family: str, predictor: np.ndarray, random: np.random.Generator) -> np.ndarray:
    if family == "linear":
        return predictor + random.normal(size=len(predictor))
    if family == "count":  # overdispersed
        return random.poisson(np.exp(predictor) * random.gamma(2, 1 / 2, len(predictor)))
    return np.digitize(predictor + random.logistic(size=len(predictor)), [0] if family == "logistic" else [-1, 0, 1])


def coverage(family: str, cases: int, seed: int, n: int = 300) -> tuple[float, float]:
    """How often a driver's interval holds its true difference, and the mean `held_out` where there is only noise."""
    random, covered, on_noise = np.random.default_rng(seed), 0, []
    stage = {"type": "regression", "family": family, "y": "v0", "x": [f"v{index}" for index in range(1, 6)]}
    mean = {"linear": np.positive, "count": np.exp}.get(family, scipy.special.expit)
    for case in range(cases):
        x = random.normal(size=(n, 5)) + 0.5 * random.normal(size=(n, 1))
        rest = 0.4 * x[:, 1] - 0.3 * x[:, 2]
        with analysed(np.column_stack([_outcome(family, 0.5 * x[:, 0] + rest, random), x]), {"fit": stage}) as results:
            row = next(row for row in results["fit"].sheet("drivers").records if row["driver"] == "v1")
            cut = float(results["fit"].summary["event"]) - 2 if family == "ordinal" else 0
        low, high = (mean(0.5 * row[end] + rest - cut).mean() for end in ("low", "high"))
        covered += row["ci_low"] <= high - low <= row["ci_high"]
        if case % 5 == 0:
            with analysed(np.column_stack([_outcome(family, np.zeros(n), random), x]), {"fit": stage}) as results:
                on_noise.append(results["fit"].summary["held_out"])
    return covered / cases, float(np.mean(on_noise))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--cases", type=int, default=500, help="for the coverage of each family")
    args = parser.parse_args()
    print("| Planted | Cases | Right |", *(f"{n:,} rows |" for n in ROWS))
    print("|---" * (3 + len(ROWS)) + "|")
    for plant in PLANTED:
        t = measure(plant, args.repeats, args.seed)
        shares = [t["right"] / t["cases"], *(t[f"right {n}"] / t[f"cases {n}"] for n in ROWS)]
        print(f"| {plant.__name__.replace('_', ' ')} | {t['cases']} |", *(f"{s:.1%} |" for s in shares), flush=True)
    print("\n| Family | Cases | Covered | `held_out` on noise |\n|---|---|---|---|")
    for family in ("linear", "logistic", "count", "ordinal"):
        covered, on_noise = coverage(family, args.cases, args.seed)
        print(f"| {family} | {args.cases} | {covered:.1%} | {on_noise:.3f} |", flush=True)


if __name__ == "__main__":
    main()
