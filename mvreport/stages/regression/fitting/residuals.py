"""The last pass of a fit: each row's figures, and the sums that its checks need."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from mvreport.core.engine import Tally
from mvreport.prepare.table import Profile
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.fitting import rare_levels
from mvreport.stages.regression.fitting.rows import Observed, Reader
from mvreport.stages.regression.fitting.sample import Draw, Drawn
from mvreport.stages.scan import LeftOut, Sample, Scan
from mvreport.stats import diagnostics, ols
from mvreport.stats.grouped import GroupSums


@dataclass
class Examined(Tally):
    left_out: LeftOut = field(default_factory=LeftOut)
    sums: diagnostics.Sums | None = None
    sample: Sample | None = None
    drawn: Drawn | None = None
    counts: rare_levels.Counts | None = None
    ranges: Profile | None = None  # of the design's numbers, where some rows are left out
    groups: dict[str, GroupSums] = field(default_factory=dict)
    sampling: np.ndarray = field(default_factory=lambda: np.zeros(2))  # the sum of the weights, and of their squares
    log_weights: float = 0.0
    tally: Any = None  # see `Family.tally`


@dataclass(frozen=True)
class Examiner:
    reader: Reader
    fit: ols.Fit
    ends: np.ndarray  # see `rare_levels.count`
    some_left_out: bool
    draw: Draw | None  # only the user's own model has a sample drawn, and has row tables
    switches: list[list[int]]  # features that are on or off: those of a category together
    grid: float  # see `logistic.Ranking`

    def __call__(self, scan: Scan) -> Examined:
        block, spec = Observed(self.reader, scan), self.reader.spec
        found = Examined(scan.report_left_out(block.kept)) if self.draw else Examined()
        if not len(block.kept):
            return found
        rows = self._least_squares(block, found) if spec.family.is_least_squares else self._likelihood(block, found)
        reach = rows.pop("reach")  # leverage without the weight says how far out a row's predictors lie
        if self.draw:
            scan.write("residuals", block.kept, rows)
            found.counts, found.drawn = rare_levels.count(block, self.ends), self.draw(scan, block.kept)
        if self.some_left_out:
            found.ranges = Profile.of(block.numbers(block.design.numbers))
        found.sampling = np.array([block.sampling.sum(), block.sampling @ block.sampling])

        shown = rows | {"y": block.observed, "x": block.x[0], "reach": reach}
        if self.reader.groups:
            working = block.working(self.fit)
            basis = self.fit.project(working.predictors(block.x))[0]
            scores = working.scores(self.fit, basis)
            for name, keys in self.reader.groups.items():
                shown[group_key(name)] = codes = block.group(name)
                found.groups[name] = GroupSums.of(codes, len(keys) + 1, basis, working, scores)
        high = ["studentized", "cooks_distance", "reach", *([] if reach is rows["leverage"] else ["leverage"])]
        found.sample = scan.sample(block.kept, shown, high, ["studentized"])
        return found

    def _least_squares(self, block: Observed, found: Examined) -> dict[str, np.ndarray]:
        limit, y, weights = diagnostics.outlier_limit(self.fit, ALPHA), block.y, block.weights
        rows, found.sums = diagnostics.examine(self.fit, block.x, y, weights, limit)
        if weights is not None:
            found.log_weights = float(np.log(weights).sum())
        return rows | {"reach": rows["leverage"] if weights is None else rows["leverage"] / weights}

    def _likelihood(self, block: Observed, found: Examined) -> dict[str, np.ndarray]:
        rows, found.sums = diagnostics.examine_likelihood(self.fit, block.x, partial(block.working, self.fit))
        predictor = rows.pop("predictor")
        found.tally = self.reader.spec.family.tally(self, block, predictor, rows["fitted"])
        return rows | {"residual": block.observed - rows["fitted"]}


def group_key(column: str) -> str:
    """Of the sample's column that holds each row's group."""
    return f"group:{column}"
