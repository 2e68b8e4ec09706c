"""How few rows a coefficient rests on. One that sets a single person apart tells that person's outcome."""

from dataclasses import dataclass

import numpy as np

from mvreport.core.engine import Tally
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.encoding import Encoded
from mvreport.stages.regression.records import INTERCEPT, Support

NOTED = 30  # a coefficient with more rows than this behind it needs no record


@dataclass
class Counts(Tally):
    """The rows that have each feature at its lowest and at its highest value, and the rows of each level."""

    at_ends: np.ndarray
    levels: dict[str, np.ndarray]


def count(block: Encoded, ends: np.ndarray) -> Counts:
    """`ends` holds the two values of each feature that may have no others, and NaN for the rest."""
    at_ends = np.zeros(ends.shape, int)
    for index in np.flatnonzero(~np.isnan(ends[0])):
        at_ends[:, index] = [np.count_nonzero(block.x[index] == end) for end in ends[:, index]]
    sizes = {name: len(keys) for name, keys in block.design.levels.items()}
    return Counts(
        at_ends, {name: np.bincount(block.kept.of(codes), minlength=sizes[name]) for name, codes in block.codes.items()}
    )


def ends_of(design: Design, low: np.ndarray, high: np.ndarray, squares: np.ndarray) -> np.ndarray:
    """Zero for what is built from levels, and the extremes of a column whose `squares` a few rows could account for."""
    ends = np.full((2, len(design.features)), np.nan)
    for index, feature in enumerate(design.features):
        if feature.kind == "plain":
            column = design.numbers.index(feature.name)
            if squares[index] <= NOTED * (high[column] - low[column]) ** 2:
                ends[:, index] = low[column], high[column]
        elif feature.kind in ("level", "product"):
            ends[:, index] = 0
    return ends


def support(design: Design, counts: Counts, n: int) -> list[Support]:
    found = []
    for feature, usual in zip(design.features, counts.at_ends.max(axis=0).tolist(), strict=True):
        if usual:
            found.append(Support(rows=n - usual, names=list(filter(None, [feature.name, feature.level]))))
    for column, sizes in counts.levels.items():
        built = [f for f in design.features if any(factor.columns == (column,) for factor in f.factors)]
        # Every level is compared with the reference, and the intercept is the reference's own.
        names = [name for feature in built for name in (feature.name, feature.reference) if name]
        found.append(Support(rows=int(sizes[0]), names=[INTERCEPT, *names]))
    return [entry for entry in found if entry["rows"] < NOTED]
