"""A fitted model, with all that its tables, checks and sentences are drawn from."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

import numpy as np

from mvreport.prepare.table import Schema
from mvreport.stages.regression.families.base import Family, Levels, Style
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.plan import Plan
from mvreport.stages.regression.fitting.residuals import Examined
from mvreport.stages.regression.fitting.rows import Gathered, Reader
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.scan import Sample
from mvreport.stats import diagnostics, grouped, ols
from mvreport.stats.moments import Moments

ROUNDING = 1e-9  # of the outcome's variance: nothing that was measured leaves so little unexplained
FEW_DF = 8  # with fewer residual degrees of freedom, the checks can hardly see anything
NO_DEVIANCE = 1e-3  # under it, every row is told apart

Errors = Literal["classical", "robust", "clustered"]


@dataclass(frozen=True)
class Solution:
    fit: ols.Fit
    steps: int  # passes after the first
    deviance: float
    endless: tuple[int, ...] = ()  # the features whose coefficients grow without limit: separation
    separated: dict[str, list[str]] = field(default_factory=dict)  # each category's folded levels that cause it


@dataclass
class Fitted:
    schema: Schema
    plan: Plan  # with every feature that the terms give
    gathered: Gathered  # of that plan
    reader: Reader  # with the features that could be fitted
    moments: Moments  # of those
    linear: ols.Fit  # least squares on those moments, whatever the family
    solution: Solution
    examined: Examined
    low: np.ndarray  # of `design.numbers`
    high: np.ndarray
    constant: list[str]  # what was left out of the design
    dependent: list[str]

    @property
    def spec(self) -> Spec:
        return self.reader.spec

    @property
    def family(self) -> Family:
        return self.spec.family

    @property
    def style(self) -> Style:
        return self.family.style(self)

    @property
    def design(self) -> Design:
        return self.reader.design

    @property
    def width(self) -> int:
        return len(self.design.features)

    @property
    def fit(self) -> ols.Fit:
        return self.solution.fit

    @property
    def deviance(self) -> float:
        return self.solution.deviance

    @property
    def explained(self) -> float:
        """The share of the deviance, which in a linear model is R²."""
        return 1 - self.deviance / self.family.null_deviance(self)

    @property
    def dispersion(self) -> float:
        return self.family.dispersion(self)

    @property
    def ranks(self) -> Levels:
        """Of an outcome that has levels."""
        assert self.reader.levels
        return self.reader.levels

    @property
    def sums(self) -> diagnostics.Sums:
        assert self.examined.sums
        return self.examined.sums

    @property
    def sample(self) -> Sample:
        """The rows to draw and to name."""
        assert self.examined.sample
        return self.examined.sample

    @property
    def effective_n(self) -> float:
        """Kish's: as many rows of equal weight would be as precise."""
        total, squares = self.examined.sampling
        return total**2 / squares

    @property
    def is_exact(self) -> bool:
        """Also where the outcome was saved with fewer digits than its formula gives."""
        is_rounded = len(self.gathered.values.found) > 2 and self.fit.df >= FEW_DF and 1 - self.fit.r_squared < ROUNDING
        return self.family.is_least_squares and (not self.fit.sse or is_rounded)

    @property
    def is_separated(self) -> bool:
        """Wholly, so that nothing can be estimated."""
        return bool(self.solution.endless) and self.deviance < NO_DEVIANCE

    @property
    def shows_intercept(self) -> bool:
        """A family that cannot do without one has thresholds in its place."""
        return self.spec.intercept and "intercept" in self.family.options

    @property
    def is_simple(self) -> bool:
        return self.width == 1 and self.design.features[0].kind in ("plain", "log", "score", "date")

    @cached_property
    def checks(self) -> diagnostics.Checks:
        """Of the residuals of least squares."""
        if self.is_exact or not self.family.is_least_squares:
            return {}
        checks = diagnostics.checks(self.fit, self.sums)
        return checks if self.schema.ordered else checks | {"durbin_watson": None}

    @property
    def serial_correlation(self) -> float:
        """Of successive residuals. Zero where the rows have no order."""
        durbin_watson = self.checks.get("durbin_watson")
        return 0.0 if durbin_watson is None else 1 - durbin_watson / 2

    @cached_property
    def errors(self) -> Errors:
        """The kind that the report states."""
        if self.spec.cluster_by:
            return "clustered"
        return "robust" if self.spec.sampling or self.family.is_uneven(self) else "classical"

    @property
    def clusters(self) -> int:
        return self.examined.groups[self.spec.cluster_by].count if self.spec.cluster_by else 0

    def clustered_by(self, group: str) -> "Fitted":
        """The same fit, stating errors that are clustered by one of the groups that it was checked by."""
        return replace(self, reader=replace(self.reader, spec=replace(self.spec, cluster_by=group)))

    def df(self, errors: Errors) -> float:
        return self.clusters - 1 if errors == "clustered" else self.fit.df if self.family.is_least_squares else np.inf

    def middle(self, errors: Errors) -> np.ndarray:
        """The covariance of the coefficients is root @ middle @ root.T."""
        variance = self.fit.residual_sd**2 if self.family.is_least_squares else 1.0
        if errors == "classical":
            return np.eye(len(self.fit.root)) * variance
        if errors == "clustered":
            return grouped.clustered(self.fit, self.examined.groups[str(self.spec.cluster_by)])
        if not self.sums.pinned:
            return self.sums.hc3
        # HC3 is undefined along a row of leverage 1, where the ordinary variance stands in.
        blind = np.linalg.eigh(self.sums.hc3)[1][:, : self.sums.pinned]
        return self.sums.hc3 + blind @ blind.T * variance

    @cached_property
    def stated(self) -> np.ndarray:
        return self.middle(self.errors)

    def inference(self, errors: Errors) -> dict[str, np.ndarray]:
        """For the intercept and each feature. What grows without limit has no figure, and neither has the intercept."""
        fit, endless = self.fit, self.solution.endless
        covariance = fit.root @ self.middle(errors) @ fit.root.T
        columns = {"estimate": fit.coefficients, **ols.inference(fit.coefficients, covariance, self.df(errors))}
        is_blank = [bool(endless)] * fit.intercept + [index in endless for index in range(self.width)]
        return {key: np.where(is_blank, np.nan, values[: len(is_blank)]) for key, values in columns.items()}

    def combined(self, mapping: np.ndarray) -> dict[str, np.ndarray]:
        """Weighted sums of the coefficients, with the errors that the report states."""
        estimates, root = mapping @ self.fit.coefficients, mapping @ self.fit.root
        found = {"estimate": estimates, **ols.inference(estimates, root @ self.stated @ root.T, self.df(self.errors))}
        blank = np.nan if self.solution.endless else 0
        return {key: found[key] + blank for key in ("estimate", "std_error", "ci_low", "ci_high")}

    @property
    def scales(self) -> np.ndarray:
        """What standardises each feature's coefficient."""
        sd = self.moments.sd
        return sd[:-1] / (sd[-1] or np.nan) if self.family.is_least_squares else sd[:-1]

    @cached_property
    def vif(self) -> np.ndarray:
        return ols.vif(self.linear, self.moments)

    @cached_property
    def kept(self) -> dict[str, float]:
        """Of each variable with one slope: its least squares slope over the one that it has alone."""
        sd, single = self.moments.sd, {name: own[0] for name, own in self.design.features_with.items() if not own[1:]}
        alone = self.moments.correlation[:-1, -1] * sd[-1] / np.where(sd[:-1] > 0, sd[:-1], np.nan)
        return {name: self.linear.slopes[index] / alone[index] for name, index in single.items() if alone[index]}

    def joint_test(self, members: list[int]) -> tuple[float, float]:
        """F and p, with the errors that the report states."""
        df = self.df(self.errors)
        # Clusters can test no more coefficients at once than they have degrees of freedom.
        if not set(members).isdisjoint(self.solution.endless) or (self.errors == "clustered" and len(members) > df):
            return np.nan, np.nan
        return ols.joint_test(self.fit, [index + self.fit.intercept for index in members], self.stated, df)

    @property
    def f_test(self) -> tuple[float, float]:
        """The classical test of all the slopes. Under maximum likelihood it is the likelihood ratio, for each slope."""
        fit, k = self.fit, self.width
        if not self.family.is_least_squares:
            return ols.f_test(max(self.family.null_deviance(self) - self.deviance, 0) / k, k, np.inf)
        return ols.f_test(max(fit.sst - fit.sse, 0) / k / fit.residual_sd**2, k, fit.df) if fit.sse else (np.inf, 0.0)

    @cached_property
    def overall_p(self) -> float:
        """Of all the slopes, with the errors that the report states."""
        # Many coefficients at once can hide one that is plain to see, and few clusters cannot test them at all.
        singly = np.fmin.reduce(self.inference(self.errors)["p"][int(self.fit.intercept) :]) * self.width
        is_classical = self.errors == "classical" or self.solution.endless
        _, together = self.f_test if is_classical else self.joint_test(list(range(self.width)))
        return float(np.fmin(together, singly))

    @property
    def loo_r_squared(self) -> float:
        return np.nan if self.sums.pinned else 1 - self.sums.press / self.fit.sst
