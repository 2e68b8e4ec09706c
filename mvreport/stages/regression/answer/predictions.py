"""Effects as predictions: set a variable to two values, and average the predictions over the rows at each."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np

from mvreport.stages.regression.fitting.encoding import Value
from mvreport.stages.regression.fitting.fitted import Fitted
from mvreport.stages.regression.fitting.rows import Observed
from mvreport.stages.scan import Scan
from mvreport.stats import glm, ols


@dataclass(frozen=True)
class Estimate:
    value: float
    low: float  # of its 95% interval
    high: float

    @property
    def is_clear(self) -> bool:
        """Of a difference: its interval leaves out zero."""
        return self.low > 0 or self.high < 0

    @property
    def margin(self) -> float:
        return (self.high - self.low) / 2

    def times(self, factor: float) -> "Estimate":
        return Estimate(factor * self.value, *sorted([factor * self.low, factor * self.high]))


@dataclass(frozen=True)
class Contrast:
    variable: str
    low: Value
    high: Value
    given: Mapping[str, Value] = field(default_factory=dict)  # other variables that are set too


@dataclass(frozen=True)
class Effect:
    contrast: Contrast
    at_low: float
    at_high: float
    difference: Estimate
    relative: Estimate  # the ratio less 1; NaN unless both predictions are positive


@dataclass(frozen=True)
class Prediction:
    value: float
    gradient: np.ndarray  # in the fit's orthonormal basis; NaN where the prediction cannot be estimated


@dataclass(frozen=True)
class Predictor:
    fitted: Fitted
    rows: Observed  # the sample
    fit: ols.Fit  # these two are the fitted model's own, unless a check has put others in their place
    middle: np.ndarray

    @classmethod
    def of(cls, fitted: Fitted, sample: Scan) -> "Predictor":
        """A model of changes from row to row is applied to the rows themselves, around their mean."""
        rows, fit = Observed(replace(fitted.reader, before=None), sample), fitted.fit
        if fitted.spec.differences:
            fit = replace(fit, center=np.append(rows.x.mean(axis=1), rows.y.mean()))
        return cls(fitted, rows, fit, fitted.stated)

    @cached_property
    def linear(self) -> np.ndarray:
        return glm.linear_predictor(self.fit, self.rows.x) + self.rows.offset

    @cached_property
    def residuals(self) -> np.ndarray:
        return self.rows.observed - self.fitted.family.mean(self.linear)

    @cached_property
    def _shares(self) -> np.ndarray:
        return self.rows.sampling / self.rows.sampling.sum()

    @cached_property
    def critical(self) -> float:
        return ols.t_critical(self.fitted.df(self.fitted.errors))

    def at(self, settings: Mapping[str, Value]) -> Prediction:
        """The average prediction. Of a logged outcome it is turned back, and so is a geometric mean."""
        fit, rows, design, family = self.fit, self.rows, self.fitted.design, self.fitted.family
        index = sorted({index for name in settings for index in design.features_with.get(name, [])})
        change = -rows.x[index]
        for position, feature in enumerate(index):
            change[position] += rows.feature(design.features[feature], settings)
        mean = family.mean(self.linear + fit.slopes[index] @ change)
        slope = family.slope(mean) * self._shares
        # The gradient is that of one row, whose predictors are the average of all, weighted by these slopes.
        total, x = max(slope.sum(), 1e-300), rows.x @ slope
        x[index] += change @ slope
        gradient = total * fit.project(glm.padded(fit, x[:, None] / total))[0][:, 0]
        value = float(mean @ self._shares)
        if self.fitted.spec.logged:
            value = float(glm.exp(value))
            gradient = gradient * value
        return Prediction(value, gradient if all(map(self.can_set, settings, settings.values())) else gradient * np.nan)

    def can_set(self, variable: str, value: Value) -> bool:
        """Not a level that the model lacks, nor one that it has no finite coefficient for."""
        design, solution = self.fitted.design, self.fitted.solution
        if variable not in design.features_with:
            return False
        endless = [design.features[index] for index in solution.endless if index in design.features_with[variable]]
        if not isinstance(value, str):
            return not endless
        lacking = [factor.level for feature in endless for factor in feature.factors if factor.columns == (variable,)]
        return value in design.levels[variable] and value not in (*lacking, *solution.separated.get(variable, []))

    def estimate(self, value: float, gradient: np.ndarray) -> Estimate:
        """With an interval by the delta method."""
        margin = self.critical * np.sqrt(np.maximum(gradient @ self.middle @ gradient, 0))
        return Estimate(value, float(value - margin), float(value + margin))

    def effect(self, contrast: Contrast) -> Effect:
        low, high = (self.at({**contrast.given, contrast.variable: value}) for value in (contrast.low, contrast.high))
        relative = Estimate(np.nan, np.nan, np.nan)
        if low.value > 0 and high.value > 0:
            logs = self.estimate(np.log(high.value / low.value), high.gradient / high.value - low.gradient / low.value)
            relative = Estimate(*(glm.exp(np.array([logs.value, logs.low, logs.high])) - 1).tolist())
        difference = self.estimate(high.value - low.value, high.gradient - low.gradient)
        return Effect(contrast, low.value, high.value, difference, relative)
