"""Seeded simulations with a known truth: does a regression find the planted fault, and leave sound models alone?

usage: remedies.py [--repeats N] [--seed N]

Each case goes through the real stage, from a table of synthetic rows to its stored verdict and remedy.
"""

import argparse
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import product

import numpy as np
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
        return named == [f"#{row + 1}"] and not _remedy(stage)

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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print("| Planted | Cases | Right |", *(f"{n:,} rows |" for n in ROWS))
    print("|---" * (3 + len(ROWS)) + "|")
    for plant in PLANTED:
        t = measure(plant, args.repeats, args.seed)
        shares = [t["right"] / t["cases"], *(t[f"right {n}"] / t[f"cases {n}"] for n in ROWS)]
        print(f"| {plant.__name__.replace('_', ' ')} | {t['cases']} |", *(f"{s:.1%} |" for s in shares), flush=True)


if __name__ == "__main__":
    main()
