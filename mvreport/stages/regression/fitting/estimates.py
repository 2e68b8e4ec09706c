"""The figures of a fit: its solution, each feature's slope, and each term's test."""

from dataclasses import dataclass

import numpy as np

from mvreport.stats import ols

SIGNIFICANT = 0.05  # for a predictor


@dataclass(frozen=True)
class Solution:
    fit: ols.Fit
    steps: int  # passes after the first
    deviance: float = np.nan
    endless: tuple[int, ...] = ()  # the features whose log odds grow without limit: separation


@dataclass(frozen=True)
class Slope:
    """One feature's figures, with the interval that the report states."""

    estimate: float
    std_error: float
    t: float
    p: float
    ci_low: float
    ci_high: float
    sd: float
    scale: float  # standardises the estimate
    vif: float
    marginal: float  # on the probability of a yes/no outcome

    @property
    def beta(self) -> float:
        return self.estimate * self.scale

    @property
    def is_clear(self) -> bool:
        return self.p < SIGNIFICANT

    def is_far_from(self, other: float, error: float, share: float) -> bool:
        """By more than the error, and by more than a share of the larger of the two."""
        return abs(self.estimate - other) > max(error, share * max(abs(self.estimate), abs(other)))


@dataclass(frozen=True)
class TermTest:
    """A term: its features taken together."""

    name: str
    members: list[int]
    f: float
    p: float
    share: float  # of R²
    size: float  # the standardised spread of what it adds to the prediction; for one feature, the size of its beta

    @property
    def is_clear(self) -> bool:
        return self.p < SIGNIFICANT
