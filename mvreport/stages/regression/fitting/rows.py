"""One block's predictors, outcome and weights, and what each pass of the fit sums from them."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from mvreport.core.engine import Tally
from mvreport.sources import cells
from mvreport.stages.regression.families.base import Levels
from mvreport.stages.regression.families.ordinal import MOST_LEVELS
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.encoding import Encoded, blanks, not_positive
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.scan import Fault, Kept, Scan
from mvreport.stats import glm, ols, refine
from mvreport.stats.moments import Moments


@dataclass(frozen=True)
class Values:
    """The outcome's lowest and highest value, with a third between them if there is one."""

    found: tuple[float, ...] = ()

    @classmethod
    def of(cls, y: np.ndarray) -> "Values":
        if not len(y):
            return cls()
        low, high = y.min(), y.max()
        between = y[np.argmax((y > low) & (y < high))]
        return cls(tuple(sorted({float(low), float(between), float(high)})))

    def __add__(self, other: "Values") -> "Values":
        return Values.of(np.array(self.found + other.found))


@dataclass
class Gathered(Tally):
    moments: Moments
    values: Values
    levels: Counter[float]  # the rows at each value, or at enough values to show that they are too many


@dataclass(frozen=True)
class Reader:
    """How a block's rows become the predictors, the outcome and the weights."""

    spec: Spec
    design: Design
    in_words: bool  # the outcome is read as labels
    mean_sampling: float  # by which the sampling weights are divided, so that they count rows
    groups: dict[str, list[str]] = field(default_factory=dict)  # the folded levels of `check_by` and `cluster_by`
    outcomes: tuple[str, ...] = ()  # those of an outcome in words
    levels: Levels | None = None
    before: dict[int, np.ndarray] | None = None  # for differences: the last row before each block

    @property
    def numbers(self) -> list[str]:
        """The numeric columns that a row must have."""
        spec = self.spec
        names = [None if self.in_words else spec.y, *self.design.numbers, spec.weights, spec.exposure, spec.sampling]
        return list(dict.fromkeys(filter(None, names)))

    @property
    def labels(self) -> list[str]:
        return list(
            dict.fromkeys([*self.design.levels, *self.design.dates, *self.groups, *[self.spec.y] * self.in_words])
        )

    def keep(self, index: list[int]) -> "Reader":
        before = self.before and {block: row[[*index, -1]] for block, row in self.before.items()}
        return replace(self, design=self.design.keep(index), before=before)

    def spellings(self, columns: list[str], scan: Scan) -> dict[str, Counter[str]]:
        kept = Observed(self, scan).kept
        return {name: cells.spellings(kept.of(scan.rows.labels(name))) for name in columns}

    def last_row(self, scan: Scan) -> dict[int, np.ndarray]:
        block = Observed(self, scan)
        return {scan.block.index: np.append(block.x[:, -1], block.y[-1])} if len(block.kept) else {}

    def gather(self, scan: Scan) -> Gathered:
        block, spec, levels = Observed(self, scan), self.spec, Counter[float]()
        if spec.family.has_levels:
            values, counts = (part[: MOST_LEVELS + 1].tolist() for part in np.unique(block.y, return_counts=True))
            levels.update(dict(zip(values, counts, strict=True)))
        if spec.exposure:  # rates, each of which is as precise as its exposure is long
            exposure = np.exp(block.offset)
            moments = Moments.of(np.vstack([block.x, block.y / exposure]), exposure * block.sampling)
        elif self.design.is_plain and block.weights is None and not (spec.logged or spec.differences or self.in_words):
            moments = scan.moments([*self.design.names, spec.y], block.kept)
        else:
            moments = Moments.of(np.vstack([block.x, block.y]), block.weights)
        return Gathered(moments, Values.of(block.y), levels)

    def gradient(self, fit: ols.Fit, scan: Scan) -> np.ndarray:
        block = Observed(self, scan)
        x = list(map(refine.exact, block.x)) if self.spec.differences else block.exact_x()
        return refine.gradient(fit, x, block.y, block.weights)

    def step(self, fit: ols.Fit, scan: Scan) -> glm.Step:
        block = Observed(self, scan)
        return glm.Step.of(lambda rows: block.working(fit, rows), block.x)

    def information(self, fit: ols.Fit, scan: Scan) -> dict[str, np.ndarray]:
        """The working weight of each level's rows, for each category."""
        block = Observed(self, scan)
        weight, levels = block.working(fit).weight, self.design.levels
        return {
            name: np.bincount(block.kept.of(codes), weight, len(levels[name])) for name, codes in block.codes.items()
        }


class Observed(Encoded):
    """With the outcome, which new rows lack."""

    def __init__(self, reader: Reader, scan: Scan) -> None:
        self.reader, spec, rows = reader, reader.spec, scan.rows
        super().__init__(reader.design, scan, reader.numbers, _faults(reader, scan))
        self.weights = self.numbers([spec.weights])[0] if spec.weights else None  # of both kinds together
        if spec.sampling:
            self.weights = self.sampling if self.weights is None else self.weights * self.sampling
        y = cells.level_codes(rows.labels(spec.y), reader.outcomes) if reader.in_words else rows.numbers([spec.y])[0]
        y = np.asarray(self.kept.of(y), float)
        self.y = np.log(y) if spec.logged else reader.levels.coded(y) if reader.levels else y
        if reader.before is not None and len(self.kept):
            self._take_differences(reader.before.get(scan.block.index), spec.y)

    @cached_property
    def sampling(self) -> np.ndarray:
        name = self.reader.spec.sampling
        return self.numbers([name])[0] / self.reader.mean_sampling if name else np.ones(len(self.kept))

    @cached_property
    def offset(self) -> np.ndarray:
        name = self.reader.spec.exposure
        return np.log(self.numbers([name])[0]) if name else np.zeros(len(self.kept))

    @property
    def observed(self) -> np.ndarray:
        """What a prediction is of."""
        return 1.0 * (self.y >= levels.cut) if (levels := self.reader.levels) else self.y

    def group(self, column: str) -> np.ndarray:
        """Each row's, counted from 1. Blanks are a group too."""
        return self.kept.of(cells.level_codes(self.rows.labels(column), self.reader.groups[column])) + 1

    def working(self, fit: ols.Fit, rows: slice = slice(None)) -> glm.Working:
        predictor = glm.linear_predictor(fit, self.x[:, rows]) + self.offset[rows]
        likelihood = self.reader.spec.family.likelihood(self.reader.levels)
        working = likelihood(predictor, self.y[rows], fit.slopes[len(self.x) :])
        return working.weighted(None if self.weights is None else self.weights[rows])

    def _take_differences(self, before: np.ndarray | None, outcome: str) -> None:
        values = np.vstack([self.x, self.y])
        if before is None:
            is_first = np.arange(len(self.rows)) == self.kept.index[0]
            self.kept = Kept(self.kept.index[1:], [*self.kept.faults, ("first_row", outcome, is_first)])
        steps = np.diff(values if before is None else np.column_stack([before, values]))
        self.x, self.y = steps[:-1], steps[-1]


def _faults(reader: Reader, scan: Scan) -> list[Fault]:
    """Why a row with all its predictors may still be left out."""
    spec = reader.spec
    positive = filter(None, [spec.weights, spec.exposure, spec.sampling, spec.y if spec.logged else None])
    faults = [not_positive(scan, name) for name in positive]
    faults += [blanks(scan, name) for name in filter(None, [spec.y if reader.in_words else None, spec.cluster_by])]
    if spec.without_rows:
        faults.append(("refit", spec.y, np.isin(scan.block.random_key, spec.without_rows)))
    if spec.without_value:
        column, value = spec.without_value
        faults.append(("refit", column, scan.rows.numbers([column])[0] == value))
    return faults
