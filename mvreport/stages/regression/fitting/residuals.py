"""The last pass of a fit: each row's figures, and the sums that its checks need."""

from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from mvreport.core.engine import Tally
from mvreport.prepare.table import Profile
from mvreport.sources import cells
from mvreport.stages.regression.families.base import ALPHA
from mvreport.stages.regression.fitting import rare_levels
from mvreport.stages.regression.fitting.rows import Observed, Reader
from mvreport.stages.scan import LeftOut, Sample, Scan
from mvreport.stats import diagnostics, glm, ols
from mvreport.stats.grouped import GroupSums

MOST_SAMPLED = 50  # predictors whose values the sample holds


@dataclass
class Examined(Tally):
    left_out: LeftOut = field(default_factory=LeftOut)
    sums: diagnostics.Sums | None = None
    sample: Sample | None = None
    counts: rare_levels.Counts | None = None
    ranges: Profile | None = None  # of the design's numbers, where some rows are left out
    groups: dict[str, GroupSums] = field(default_factory=dict)
    log_weights: float = 0.0
    outcome_total: float = 0.0  # of a logged outcome
    walk: diagnostics.Chain | None = None  # of the outcome, from row to row
    drift: diagnostics.Chain | None = None  # of the prediction
    rises: int = 0
    falls: int = 0
    outside: int = 0  # predictions beyond the two values of a yes/no outcome
    negative: int = 0  # predictions
    at_limits: np.ndarray | None = None  # the rows at the outcome's lowest and highest value, and their squared errors
    tally: Any = None  # see `Family.tally`


@dataclass(frozen=True)
class Examiner:
    reader: Reader
    fit: ols.Fit
    ends: np.ndarray  # see `rare_levels.count`
    some_left_out: bool
    writes: bool  # only the user's own model has row tables
    limits: tuple[float, float]  # the outcome's lowest and highest value
    is_yes_no: bool
    switches: list[list[int]]  # features that are on or off: those of a category together
    grid: float  # see `logistic.Ranking`

    def __call__(self, scan: Scan) -> Examined:
        block = Observed(self.reader, scan)
        found = Examined(scan.report_left_out(block.kept)) if self.writes else Examined()
        if not len(block.kept):
            return found
        weights = block.weights
        if not self.reader.spec.family.is_least_squares:
            rows, residual, weights = self._likelihood(block, found)
        else:
            rows = self._linear(block, found)
            residual = rows["residual"]
        if self.writes:
            scan.write("residuals", block.kept, rows)
            found.counts = rare_levels.count(block, self.ends)
        if self.some_left_out:
            found.ranges = Profile.of(block.numbers(block.design.numbers))

        # Leverage without the weight says how far out a row's predictors lie.
        reach = rows["leverage"] if weights is None else rows["leverage"] / weights
        drawn = rows | {"y": block.y, "x": block.x[0], "reach": reach}
        if len(block.x) <= MOST_SAMPLED:
            drawn |= {predictor_key(index): values for index, values in enumerate(block.x)}
        basis = self.fit.project(block.x)[0] if self.reader.groups else np.empty(0)
        for name, keys in self.reader.groups.items():
            codes = block.kept.of(cells.level_codes(scan.rows.labels(name), keys)) + 1  # blanks are a group too
            found.groups[name] = GroupSums.of(codes, len(keys) + 1, basis, residual, weights)
            drawn[group_key(name)] = codes
        high = ["studentized", "cooks_distance", "reach", *([] if weights is None else ["leverage"])]
        found.sample = scan.sample(block.kept, drawn, high, ["studentized"])
        return found

    def _linear(self, block: Observed, found: Examined) -> dict[str, np.ndarray]:
        limit, y = diagnostics.outlier_limit(self.fit, ALPHA), block.y
        rows, found.sums = diagnostics.examine(self.fit, block.x, y, block.weights, block.design.straight, limit)
        found.walk, found.drift = diagnostics.Chain.of(y), diagnostics.Chain.of(rows["fitted"])
        found.rises, found.falls = int(np.count_nonzero(y[1:] > y[:-1])), int(np.count_nonzero(y[1:] < y[:-1]))
        if block.weights is not None:
            found.log_weights = float(np.log(block.weights).sum())
        if self.reader.spec.logged:
            found.outcome_total = float(y.sum())
        low, high = self.limits
        rounding = 1e-9 * (high - low)
        if self.is_yes_no:
            found.outside = int(
                np.count_nonzero((rows["fitted"] < low - rounding) | (rows["fitted"] > high + rounding))
            )
        else:
            found.negative = int(np.count_nonzero(rows["fitted"] < -rounding))
            errors = rows["residual"] if block.weights is None else rows["residual"] * np.sqrt(block.weights)
            at_limits = (errors[y == limit] for limit in self.limits)
            found.at_limits = np.array([(len(own), own @ own) for own in at_limits])
        return rows

    def _likelihood(self, block: Observed, found: Examined) -> tuple[dict[str, np.ndarray], np.ndarray, np.ndarray]:
        """Also returns the residuals and the weights of the least squares that the fit ended with."""
        family, predictor = self.reader.spec.family, glm.linear_predictor(self.fit, block.x)
        working = family.working(predictor + block.offset, block.y)
        residual, weights = working.residual, working.weight
        known = replace(self.fit, sse=self.fit.df)  # the working residuals have a variance of 1
        rows, found.sums = diagnostics.examine(known, block.x, predictor + residual, weights, [], np.inf)
        studentized = residual * np.sqrt(weights / np.maximum(1 - rows["leverage"], 1e-9))
        found.tally = family.tally(self, block, predictor, working)
        own = {"fitted": working.mean, "residual": block.y - working.mean, "studentized": studentized}
        return rows | own, residual, weights


def predictor_key(index: int) -> str:
    """Of the sample's column that holds a predictor's values."""
    return f"predictor:{index}"


def group_key(column: str) -> str:
    """Of the sample's column that holds each row's group, counted from 1."""
    return f"group:{column}"
