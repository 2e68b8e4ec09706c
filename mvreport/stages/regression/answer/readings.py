"""The values at which a variable is compared, so that each shape of relation is told rightly."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Literal

import numpy as np

from mvreport.stages.regression.answer.predictions import Contrast, Effect, Estimate, Predictor
from mvreport.stages.regression.fitting.encoding import Value
from mvreport.stages.regression.fitting.fitted import Fitted

SIGNIFICANT = 0.05  # for a driver
LEAST_ROWS = 5  # of a level that is told, where there is a choice
JUMP_SHARE, JUMP_WIDTH = 0.6, 0.2  # so much of the whole change, within so little of the range, is a jump
_GRID = 40  # values along a curve, at most
_WHOLE_UNIT = 0.25, 20  # the standard deviations between which some rows really differ by one unit

Shape = Literal["step", "pair", "jump", "curve"]


@dataclass(frozen=True)
class Reading:
    """One variable of one model."""

    predictor: Predictor
    variable: str
    instead_of: str = ""  # of a flag among several that add up to 1: the one that the model leaves out
    like: "Reading | None" = None  # an earlier driver of about the same spread, whose step it takes

    @property
    def fitted(self) -> Fitted:
        return self.predictor.fitted

    @cached_property
    def values(self) -> np.ndarray:
        return self.predictor.rows.values(self.variable)

    @property
    def levels(self) -> list[str]:
        return self.fitted.design.levels.get(self.variable, [])

    @property
    def forms(self) -> set[str]:
        return self.fitted.design.forms_of(self.variable)

    @cached_property
    def is_two_valued(self) -> bool:
        values = self.values
        return not self.levels and not np.any((values > values.min()) & (values < values.max()))

    @property
    def is_bent(self) -> bool:
        is_number = not self.levels and not self.is_two_valued
        return is_number and (len(self.forms) > 1 or not self.forms.isdisjoint({"power", "spline"}))

    @cached_property
    def shape(self) -> Shape:
        """A straight line is told by the step. A chance never is one, since it ends at 0% and 100%."""
        fitted = self.fitted
        if self.levels or self.is_two_valued:
            return "pair"
        if not self.is_bent and fitted.style != "chance":
            return "step"
        return "jump" if self._jump else "curve" if self.is_bent else "pair"

    @cached_property
    def compared(self) -> Effect:
        """As drivers.csv has it: between the quartiles, two levels, or the two points of a curve that differ most."""
        if self.is_bent:
            return self.told
        return self._between(*(self._widest_levels() if self.levels else self.quartiles))

    @cached_property
    def told(self) -> Effect:
        """As a sentence has it."""
        if self.shape == "curve":
            (first, middle, last), effect = self.points, self._between
            pairs = effect(first, last), effect(first, middle), effect(middle, last)
            return max(pairs, key=lambda pair: float(f"{abs(pair.difference.value):.9g}"))
        if self.shape == "jump" and self._jump:
            return self._between(*self._jump)
        return self._between(*self.step) if self.shape == "step" else self.compared

    @property
    def is_opposed(self) -> bool:
        return self.fitted.kept.get(self.variable, 1) < 0

    @property
    def is_shrunk(self) -> bool:
        """Its slope is a third or less of what it is alone, or has the other sign."""
        return self.fitted.kept.get(self.variable, 1) < 1 / 3

    @property
    def turns(self) -> bool:
        """Whether a curve rises in one part and falls in the other, so that no one direction is true of it."""
        before, after = (self._between(*pair).difference.value for pair in pairwise(self.points))
        return before * after < 0

    @property
    def is_estimated(self) -> bool:
        return not np.isnan(self.compared.difference.margin) and not self.fitted.is_exact

    @property
    def is_beyond(self) -> bool:
        """Its sentence would give a prediction that no row comes near: the other predictors rule that value out."""
        observed, logged = self.predictor.rows.observed, self.fitted.spec.logged
        low, high = np.exp([observed.min(), observed.max()]) if logged else (observed.min(), observed.max())
        slack, told = (high - low) / 20, (self.told.at_low, self.told.at_high)
        return self.shape != "step" and not all(low - slack <= at <= high + slack for at in told)

    @property
    def is_credible(self) -> bool:
        return self.is_estimated and not self.is_beyond

    @cached_property
    def is_clear(self) -> bool:
        """The two values of a curve or a category were chosen, so all its terms must pass a test together too."""
        is_chosen = self.is_bent or len(self.levels) > 2
        return self.leaves_out_zero and not (is_chosen and self.p >= SIGNIFICANT)

    @property
    def is_null(self) -> bool:
        return self.p >= SIGNIFICANT and not self.leaves_out_zero

    @cached_property
    def p(self) -> float:
        """Of all its terms together."""
        members = [i for i in self.fitted.design.features_with[self.variable] if i not in self.fitted.solution.endless]
        return self.fitted.joint_test(members)[1] if members else np.nan

    @property
    def z(self) -> float:
        difference = self.compared.difference
        return abs(difference.value) * self.predictor.critical / (difference.margin or 1e-300)

    @property
    def leaves_out_zero(self) -> bool:
        fitted, effect = self.fitted, self.compared
        return (effect.relative if fitted.style == "ratio" else effect.difference).is_clear

    def predicted(self, value: Value) -> Estimate:
        at = self.predictor.at({self.variable: value})
        return self.predictor.estimate(at.value, at.gradient)

    def _between(self, low: Value, high: Value) -> Effect:
        return self.predictor.effect(Contrast(self.variable, low, high))

    @cached_property
    def in_order(self) -> np.ndarray:
        return np.sort(self.values)

    def quantiles(self, *shares: float) -> list[float]:
        if self.fitted.spec.sampling:
            return np.quantile(
                self.values, shares, weights=self.predictor.rows.sampling, method="inverted_cdf"
            ).tolist()
        places = np.arange(len(self.values))  # as np.quantile gives them, without sorting again
        return np.interp(np.multiply(shares, places[-1]), places, self.in_order).tolist()

    def _ends(self, *tails: float) -> tuple[float, float]:
        """The first of these pairs of quantiles that differ, or else the extremes."""
        ends = self.quantiles(*tails, *(1 - tail for tail in tails)) if not self.is_two_valued else []
        pairs = zip(ends[: len(tails)], ends[len(tails) :], strict=True)
        return next((pair for pair in pairs if pair[0] < pair[1]), (float(self.values.min()), float(self.values.max())))

    @cached_property
    def quartiles(self) -> tuple[float, float]:
        return self._ends(0.25, 0.1, 0.01)

    @cached_property
    def rows_by_level(self) -> np.ndarray:
        return np.bincount(self.values, minlength=len(self.levels))

    @cached_property
    def common_levels(self) -> list[str]:
        """Those that can be estimated, and have enough rows to be told."""
        counted = zip(self.levels, self.rows_by_level if self.levels else [], strict=True)
        return [level for level, rows in counted if rows >= LEAST_ROWS and self.predictor.can_set(self.variable, level)]

    def _widest_levels(self) -> tuple[str, str]:
        """The lowest and the highest prediction, each less its standard error, since a rare level strays by chance."""
        known = [level for level in self.levels if self.predictor.can_set(self.variable, level)]
        levels = next((own for own in (self.common_levels, known) if len(own) > 1), self.levels)
        at = [self.predicted(level) for level in levels]
        values, errors = np.array([(own.value, own.margin / self.predictor.critical) for own in at]).T
        gaps = (values - np.nan_to_num(errors)) - (values + np.nan_to_num(errors))[:, None]
        np.fill_diagonal(gaps, -np.inf)
        low, high = np.unravel_index(np.argmax(np.round(gaps / (np.ptp(values) or 1), 7)), gaps.shape)
        return levels[low], levels[high]

    @cached_property
    def spread(self) -> float:
        return float((np.log(self.values) if self.forms == {"log"} else self.values).std())

    @cached_property
    def step(self) -> tuple[float, float]:
        """From the median, by a round difference that rows really show."""
        [median], sd = self.quantiles(0.5), (self.like or self).spread
        if self.forms == {"log"}:
            return median, median * (2 if sd > 1 else 1.1 if sd > 0.05 else 1.01)
        if self.forms == {"date"}:
            return median, median + max(days for days in (1, 7, 30, 365) if days <= max(2 * sd, 1))
        is_whole = _WHOLE_UNIT[0] <= sd < _WHOLE_UNIT[1] and np.ptp(self.values) > 1  # but not a share, from 0 to 1
        size = 1 if is_whole else 10.0 ** math.floor(math.log10(sd))
        return median, median + (size if np.any(self.values % 1) else max(size, 1))

    @cached_property
    def grid(self) -> np.ndarray:
        """Round values over all but the outermost rows."""
        low, high = self._ends(min(max(0.01, LEAST_ROWS / len(self.values)), 0.05))
        power = 10.0 ** math.floor(math.log10((high - low) / _GRID))
        step = next(size * power for size in (1, 2, 5, 10) if size * power * _GRID >= (high - low) * (1 - 1e-9))
        step = max(step, 1) if np.all(self.values % 1 == 0) else step
        grid = np.arange(math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9) + 1) * step
        grid = grid.clip(self.in_order[0], self.in_order[-1])
        return grid if len(grid) > 2 else np.linspace(low, high, 3)

    @cached_property
    def along(self) -> np.ndarray:
        """The prediction at each value of the grid."""
        return np.array([self.predicted(value).value for value in self.grid.tolist()])

    @cached_property
    def _jump(self) -> tuple[float, float] | None:
        """The shortest run of the grid that holds nearly as much of the change as any narrow one does."""
        along, widest = self.along, max(1, round(JUMP_WIDTH * (len(self.grid) - 1)))
        runs = [np.abs(along[width:] - along[:-width]) for width in range(1, widest + 1)]
        if 2 * widest >= len(along) - 1 or not runs[-1].max() > JUMP_SHARE * np.abs(np.diff(along)).sum():
            return None
        changes = next(own for own in runs if own.max() >= 0.95 * runs[-1].max())
        start = int(np.argmax(np.round(changes / changes.max(), 9)))
        low, high = self.grid[[start, start + len(along) - len(changes)]].tolist()
        return (low, high) if self._is_borne_out(low, high) else None

    def _is_borne_out(self, low: float, high: float) -> bool:
        """By the rows near the two values. A model's form can put a jump where they have none."""
        near = [np.abs(self.values - end) < (high - low) / 2 for end in (low, high)]
        if min(map(np.count_nonzero, near)) < LEAST_ROWS:
            return False
        effect, (before, after) = self._between(low, high), (self.predictor.residuals[rows].mean() for rows in near)
        change = np.log1p(effect.relative.value) if self.fitted.spec.logged else effect.difference.value
        return bool((after - before) / change > -1 / 3)

    @cached_property
    def points(self) -> tuple[float, float, float]:
        """Of a curve: one near each end, and the one between them that lies furthest from a straight line."""
        low, high = self._ends(0.05)
        inside = np.flatnonzero((self.grid >= low) & (self.grid <= high))
        inside = inside if len(inside) > 2 else np.arange(len(self.grid))
        along = self.along[inside]
        bend = np.abs(along - np.linspace(along[0], along[-1], len(along)))[1:-1]
        middle = 1 + int(np.argmax(np.round(bend / (bend.max() or 1), 9)))
        first, between, last = self.grid[inside[[0, middle, -1]]].tolist()
        return first, between, last
