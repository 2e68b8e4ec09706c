"""Seeded simulations with a known truth: is the interpretation right?

usage: accuracy.py [interpretation] [clusters] [--repeats N] [--seed N]

Each case goes through the real stages, from a table of synthetic rows to stored findings.
"""

import argparse
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy import special
from sklearn.metrics import adjusted_rand_score

from mvreport.pipeline import draft
from mvreport.pipeline.validate import validate
from mvreport.running import analysis
from mvreport.sources.inputs import Inputs
from mvreport.store.stored import Stored, StoredStage

STRUCTURES = ("overall", "groups", "contrast", "overall and contrast", "single variable", "noise")
ROWS, COLUMNS = (100, 300, 1000, 5000), (4, 6, 10, 20, 40)
Component = tuple[str, frozenset[frozenset[str]]]  # a kind, and the variables at its ends


@contextmanager
def analysed(values: np.ndarray, stages: dict[str, Any]) -> Iterator[dict[str, StoredStage]]:
    """The stages' results for columns v0, v1, …, without a report."""
    frames = {"data": pd.DataFrame(values).add_prefix("v")}
    pipeline = draft.literal({"datasets": {"data": {}}, "stages": stages})
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        inputs = Inputs.find(pipeline.data, frames, {}, work, work)
        analysis.analyse(pipeline, inputs, analysis.Workspace(work / "run", work), validate(pipeline, frames))
        yield Stored(work / "run").stages


def plant(structure: str, p: int, random: np.random.Generator) -> np.ndarray:
    """Loadings (variable, factor), each 0.6 or more in size."""
    size = random.uniform(0.6, 0.85, p)
    sides = np.where(np.arange(p) < random.integers(max(2, p // 3), p - max(2, p // 3) + 1), 1, -1)
    match structure:
        case "overall":
            return size[:, None]
        case "groups":
            count = random.integers(2, max(2, min(4, p // 3)) + 1)
            group = np.append(np.repeat(np.arange(count), 2), random.integers(count, size=p - 2 * count))
            return size[:, None] * (group[:, None] == np.arange(count))
        case "contrast":
            return (size * sides)[:, None]
        case "overall and contrast":
            return np.column_stack([random.uniform(0.72, 0.77, p), 0.6 * np.where(np.arange(p) % 2, 1, -1)])
        case "single variable":  # beside a group: the last column shares nothing with the rest
            return np.append(size[:-1], 0)[:, None]
    return np.zeros((p, 0))


def _component(kind: str, *ends: Any) -> Component:
    return kind, frozenset(frozenset(end) for end in ends if len(end))


def _truth(loadings: np.ndarray) -> set[Component]:
    names = np.array([f"v{index}" for index in range(len(loadings))])
    kinds = [
        "contrast" if column.min() < 0 else "overall" if np.mean(column > 0) > 0.8 else "group" for column in loadings.T
    ]
    return {_component(kind, names[c > 0], names[c < 0]) for kind, c in zip(kinds, loadings.T, strict=True)}


def _told(stage: StoredStage) -> tuple[set[Component], set[Component]]:
    """The components as the report describes them, and the groups that it names after rotation."""
    findings = [(found["key"], found["values"]) for found in stage.summary["findings"]]
    plain = {
        _component(v["kind"].replace("balance", "contrast"), v["positive"], v["negative"])
        for _, v in findings
        if "kind" in v
    }
    groups = [members for key, v in findings if key.startswith("pca.rotated") for members in v["members"]]
    return plain, {_component("group", members) for members in groups}


def _rows(loadings: np.ndarray, n: int, random: np.random.Generator) -> np.ndarray:
    unique = np.sqrt(1 - np.sum(loadings**2, axis=1))
    return random.normal(size=(n, loadings.shape[1])) @ loadings.T + random.normal(size=(n, len(loadings))) * unique


def interpretation(repeats: int, seed: int) -> dict[str, Counter[str]]:
    random, tally = np.random.default_rng(seed), {structure: Counter[str]() for structure in STRUCTURES}
    for structure, n, p, _ in product(STRUCTURES, ROWS, COLUMNS, range(repeats)):
        loadings = plant(structure, p, random)
        values = _rows(loadings, n, random)
        stages = {"auto": {"type": "pca"}} | (
            {"two": {"type": "pca", "components": 2}} if structure == "single variable" else {}
        )
        with analysed(values * random.uniform(1, 20, p), stages) as results:
            summary, (plain, rotated) = results["auto"].summary, _told(results["auto"])
            count = 0 if summary["findings"][0]["key"] == "pca.noise" else summary["components"]
            truth = _truth(loadings)
            if structure == "single variable":  # no shared pattern, so it need be named only when it is asked for
                truth, plain = truth | {_component("single", [f"v{p - 1}"])}, _told(results["two"])[0]
        found = summary["findings"]
        tally[structure].update(
            cases=1,
            count=count == loadings.shape[1],
            unrotated=plain == truth,
            told=truth in (plain, rotated or plain),
            second=any(own["key"].startswith("pca.second") for own in found),
            warned=any(own["severity"] == "warning" for own in found),
        )
    return tally


# What a normal cloud is turned into.
SHAPES: dict[str, Callable[[np.ndarray, np.random.Generator], np.ndarray]] = {
    "normal": lambda z, _: z,
    "flat": lambda z, _: special.ndtr(z),
    "skewed": lambda z, _: np.exp(z),
    "heavy-tailed": lambda z, random: z / np.sqrt(random.chisquare(3, (len(z), 1)) / 3),
    "ratings from 1 to 5": lambda z, _: np.clip(np.round(3.4 + 1.1 * z), 1, 5),
    "counts": lambda z, random: random.poisson(np.exp(z / 2)),
    "yes or no": lambda z, _: (z > 0.3).astype(int),
}
CLUSTERED = {"pca": {"type": "pca"}, "types": {"type": "clusters", "from": "pca"}}


def single_clouds(shape: str, cases: int, seed: int) -> Counter[str]:
    random, tally = np.random.default_rng(seed), Counter[str]()
    for _ in range(cases):
        n, p, structure = random.choice((40, 100, 300, 3000)), random.choice((4, 6, 10, 20)), random.choice(STRUCTURES)
        values = _rows(plant(structure, p, random), n, random)[:, : 2 if random.random() < 0.15 else p]
        with analysed(SHAPES[shape](values, random), CLUSTERED) as results:
            tally.update(cases=1, natural=results["types"].summary["natural"])
    return tally


def planted_groups(gap: float, cases: int, seed: int) -> Counter[str]:
    """Two to five round groups of unequal size, of which the nearest two are `gap` standard deviations apart."""
    random, tally = np.random.default_rng(seed), Counter[str]()
    for _ in range(cases):
        n, p, count = random.choice((150, 300, 3000)), random.choice((6, 10, 20)), int(random.integers(2, 6))
        centres = random.normal(size=(count, p))
        centres *= gap / np.linalg.norm(centres[:, None] - centres, axis=2)[np.triu_indices(count, 1)].min()
        truth = random.choice(count, n, p=(sizes := random.uniform(1, 3, count)) / sizes.sum())
        with analysed(centres[truth] + random.normal(size=(n, p)), CLUSTERED) as results:
            summary, members = results["types"].summary, pd.read_parquet(results["types"].row_tables["members"])
        rand = adjusted_rand_score(truth, members["cluster"])
        tally.update({"cases": 1, "natural": summary["natural"], "count": summary["count"] == count, "rand": rand})
    return tally


def _print(first: str, headings: dict[str, str], tallies: dict[str, Counter[str]]) -> None:
    print(
        "", " | ".join([f"| {first}", "Cases", *headings.values()]) + " |", "|---" * (len(headings) + 2) + "|", sep="\n"
    )
    for name, tally in tallies.items():
        print(
            f"| {name} | {tally['cases']} |", *(f"{tally[key] / tally['cases']:.1%} |" for key in headings), flush=True
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["interpretation", "clusters"])
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if "interpretation" in args.parts:
        tally = interpretation(args.repeats, args.seed)
        tally["all but noise"] = sum((tally[structure] for structure in STRUCTURES[:-1]), Counter())
        headings = {"count": "Number right", "told": "Kinds and members right", "unrotated": "Without the rotation"}
        _print("Planted", headings | {"second": "A second axis told", "warned": "A caution"}, tally)
    if "clusters" in args.parts:
        clouds = {shape: single_clouds(shape, 4 * args.repeats, args.seed) for shape in SHAPES}
        _print("One cloud", {"natural": "Called natural"}, clouds)
        groups = {f"{gap} SD": planted_groups(gap, 4 * args.repeats, args.seed) for gap in (3, 4, 5, 7)}
        headings = {"natural": "Called natural", "count": "Count right", "rand": "Adjusted Rand index"}
        _print("Nearest groups", headings, groups)


if __name__ == "__main__":
    main()
