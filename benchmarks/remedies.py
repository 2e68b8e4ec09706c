"""Seeded simulations with a known truth: is what a regression's report says right?

usage: remedies.py [--repeats N] [--seed N]
"""

import argparse
from collections import Counter
from itertools import product

import numpy as np
from accuracy import analysed

ROWS, COLUMNS = (100, 300, 1000, 5000), (4, 6, 10, 20, 40)


def regression(repeats: int, seed: int) -> Counter[str]:
    """Linear models with normal errors and moderately correlated predictors."""
    random, tally = np.random.default_rng(seed), Counter[str]()
    for n, p, _ in product(ROWS, (1, *COLUMNS), range(repeats)):
        x = random.normal(size=(n, p)) + random.uniform(0, 0.8) * random.normal(size=(n, 1))
        signal = x @ random.normal(size=p)
        y = signal + random.normal(size=n) * signal.std() * random.uniform(0.3, 2)
        with analysed(np.column_stack([y, x]), {"fit": {"type": "regression", "y": "v0"}}) as results:
            severities = {found["severity"] for found in results["fit"].summary["findings"]}
        tally.update(cases=1, warned="warning" in severities)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--repeats", type=int, default=30)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    t = regression(args.repeats, args.seed)
    print(f"{t['warned'] / t['cases']:.1%} of {t['cases']} well-behaved regressions drew a warning.")


if __name__ == "__main__":
    main()
