"""Seeded simulations with a known truth: are a screening's calls right?

usage: screening.py [--repeats N] [--seed N]
"""

import argparse
from collections import Counter
from itertools import product

import numpy as np
import pandas as pd
from accuracy import analysed


def screening(
    n: int, by_component: bool, cohorts: int, seed: int, heavy_tails: bool = False, abilities: int = 2
) -> Counter[str]:
    """Five to eight subjects measure some abilities with error. The truly best tenth should get the seats."""
    random, tally = np.random.default_rng([seed, n]), Counter[str]()
    for _ in range(cohorts):
        p, seats = random.integers(5, 9), n // 10
        loadings = np.column_stack([random.uniform(0.6, 0.9, p), random.uniform(-0.5, 0.5, (p, abilities - 1))])
        true = random.normal(size=(n, abilities)) @ loadings.T
        error = random.standard_t(3, (n, p)) / np.sqrt(3) if heavy_tails else random.normal(size=(n, p))
        marks = true + error * random.uniform(0.3, 0.6)
        weights = {f"v{index}": float(weight) for index, weight in enumerate(random.integers(1, 4, p))}
        role = {"seats": seats} | (
            {"component": "pca.PC1", "toward": f"v{np.argmax(np.corrcoef(marks.T).sum(axis=0))}"}
            if by_component
            else {"weights": weights}
        )
        stages = {"pca": {"type": "pca", "components": 1}, "hiring": {"type": "screening", "roles": {"role": role}}}
        with analysed(marks, stages) as results:
            ranking = pd.read_parquet(results["hiring"].row_tables["ranking"])
            used = np.array(results["hiring"].sheet("weights").column("role"))
        merit = true / marks.std(axis=0) @ used
        best, status = merit >= np.sort(merit)[-seats], ranking["status"].to_numpy()
        tally.update(clear=np.sum(status == "clear"), clear_right=np.sum(best & (status == "clear")), best=seats)
        tally.update(best_out=np.sum(best & (status == "out")), top_right=np.sum(best & (ranking["rank"] <= seats)))
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    print(
        "| Applicants | Score | Clear calls right | Truly best called out | Seats clear | Top list right |\n"
        + "|---" * 6
        + "|"
    )
    cases = [(n, by, {}, "") for n, by in product((30, 100, 300, 3000), (False, True))]
    cases += [
        (20, True, {}, ""),
        (300, False, {"heavy_tails": True}, ", heavy-tailed errors"),
        (300, False, {"abilities": 4}, ", four abilities"),
    ]
    for n, by_component, options, note in cases:
        t = screening(
            n,
            by_component,
            min(args.repeats * 40, max(args.repeats * 2, args.repeats * 1500 // n)),
            args.seed,
            **options,
        )
        shares = (
            t["clear_right"] / t["clear"],
            t["best_out"] / t["best"],
            t["clear"] / t["best"],
            t["top_right"] / t["best"],
        )
        print(
            f"| {n:,} | {'PC1' if by_component else 'weights'}{note} |",
            *(f"{share:.1%} |" for share in shares),
            flush=True,
        )


if __name__ == "__main__":
    main()
