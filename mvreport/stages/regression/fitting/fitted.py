"""A fitted model, with all that its tables, checks and sentences are drawn from."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Literal

import numpy as np

from mvreport.prepare.table import Schema
from mvreport.stages.regression.families import Family
from mvreport.stages.regression.fitting.design import Design
from mvreport.stages.regression.fitting.estimates import Slope, Solution, TermTest
from mvreport.stages.regression.fitting.plan import YesNo
from mvreport.stages.regression.fitting.residuals import Examined, predictor_key
from mvreport.stages.regression.fitting.rows import Reader
from mvreport.stages.regression.fitting.spec import Spec
from mvreport.stages.scan import Sample
from mvreport.stats import diagnostics, grouped, logistic, ols, structure
from mvreport.stats.moments import Moments

MAIN = 1 / 3  # of the largest term's size: a fault in a smaller one leaves the model standing
ROUNDING = 1e-9  # of the outcome's variance: nothing that was measured leaves so little unexplained
FEW_DF = 8  # with fewer residual degrees of freedom, the checks can hardly see anything

Errors = Literal["classical", "robust", "clustered"]


@dataclass
class Fitted:
    spec: Spec
    reader: Reader
    schema: Schema
    moments: Moments
    linear: ols.Fit  # least squares on those moments, whatever the family
    solution: Solution
    examined: Examined
    yes_no: YesNo | None
    flags: list[int]  # features of noughts and ones
    levels: dict[str, dict[str, str]]
    low: np.ndarray  # of `design.numbers`
    high: np.ndarray
    limits: tuple[float, float]  # the lowest and highest outcome
    constant: list[str]  # what was left out of the design
    dependent: list[str]

    @property
    def family(self) -> Family:
        return self.spec.family

    @property
    def design(self) -> Design:
        return self.reader.design

    @property
    def fit(self) -> ols.Fit:
        return self.solution.fit

    @property
    def sums(self) -> diagnostics.Sums:
        assert self.examined.sums
        return self.examined.sums

    @property
    def sample(self) -> Sample:
        assert self.examined.sample
        return self.examined.sample

    @property
    def ranking(self) -> logistic.Ranking:
        """Of a model that tells chances."""
        return self.examined.tally.ranking

    @property
    def is_exact(self) -> bool:
        """Also where the outcome was saved with fewer digits than its formula gives."""
        if not self.family.is_least_squares:
            return False
        is_rounded = not self.yes_no and self.fit.df >= FEW_DF and 1 - self.fit.r_squared < ROUNDING
        return not self.fit.sse or is_rounded

    @property
    def is_simple(self) -> bool:
        return self.design.straight == [0] and len(self.design.features) == 1

    @property
    def sampled_x(self) -> np.ndarray | None:
        """The features of the sample's rows, unless they are too many to keep."""
        keys = list(map(predictor_key, range(len(self.design.features))))
        return np.array([self.sample.columns[key] for key in keys]) if keys[0] in self.sample.columns else None

    @cached_property
    def computed(self) -> list[structure.Computed]:
        """The columns that came ready made from other predictors, such as a square that was typed into the file."""
        features, x = self.design.features, self.sampled_x
        if x is None or len(features) == 1 or self.fit.df < FEW_DF:
            return []
        pairs = combinations_with_replacement(range(len(features)), 2)
        pairs_to_try = [(a, b) for a, b in pairs if a == b or features[a].term != features[b].term]
        return [found for found in structure.computed(x, pairs_to_try) if features[found.made].kind == "plain"]

    def stands_alone(self, index: int) -> bool:
        """Whether a feature can change while the others stay equal, and so has a slope of its own."""
        return self.design.stands_alone(index) and not any(index in (own.made, *own.parts) for own in self.computed)

    @cached_property
    def checks(self) -> diagnostics.Checks:
        """Of a linear model's residuals."""
        if self.is_exact or not self.family.is_least_squares:
            return {}
        checks = diagnostics.checks(self.fit, self.sums, [self.design.names[i] for i in self.design.straight])
        return checks if self.schema.ordered else checks | {"durbin_watson": None}

    @cached_property
    def uneven(self) -> bool:
        return self.family.is_uneven(self)

    @property
    def errors(self) -> Errors:
        """The kind that the report states."""
        return "clustered" if self.spec.cluster_by else "robust" if self.uneven else "classical"

    @property
    def clusters(self) -> int:
        return self.examined.groups[self.spec.cluster_by].count if self.spec.cluster_by else 0

    def clustered_by(self, group: str) -> "Fitted":
        """The same fit, stating errors that are clustered by one of the groups that it was checked by."""
        return replace(self, spec=replace(self.spec, cluster_by=group))

    def df(self, errors: Errors) -> float:
        return (
            self.clusters - 1 if errors == "clustered" else np.inf if not self.family.is_least_squares else self.fit.df
        )

    def middle(self, errors: Errors) -> np.ndarray:
        """The covariance of the coefficients is root @ middle @ root.T."""
        variance = 1.0 if not self.family.is_least_squares else self.fit.residual_sd**2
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
        covariance = self.fit.root @ self.middle(errors) @ self.fit.root.T
        columns = ols.inference(self.fit.coefficients, covariance, self.df(errors))
        return {key: self._blanked(values) for key, values in columns.items()}

    @cached_property
    def estimates(self) -> np.ndarray:
        return self._blanked(self.fit.coefficients)

    def _blanked(self, values: np.ndarray) -> np.ndarray:
        """Log odds that grow without limit have no figure, and leave the intercept in doubt too."""
        if not (endless := self.solution.endless):
            return values
        is_endless = [True] * self.fit.intercept + [index in endless for index in range(len(self.fit.slopes))]
        return np.where(is_endless, np.nan, values)

    @property
    def _unit(self) -> float:
        return 1.0 if not self.family.is_least_squares else self.moments.sd[-1] or np.nan

    @cached_property
    def slopes(self) -> list[Slope]:
        skip, sd = int(self.fit.intercept), self.moments.sd[:-1]
        columns = {key: values[skip:] for key, values in self.inference(self.errors).items()}
        columns |= {"estimate": self.estimates[skip:], "sd": sd, "scale": sd / self._unit}
        columns |= {"vif": ols.vif(self.linear, self.moments), "marginal": self._marginal()}
        return [Slope(**{key: float(values[i]) for key, values in columns.items()}) for i in range(len(sd))]

    def _marginal(self) -> np.ndarray:
        if (effects := self.family.marginal(self)) is None:
            return np.full(len(self.fit.slopes), np.nan)
        is_known = [self.stands_alone(i) and i not in self.solution.endless for i in range(len(effects))]
        return np.where(is_known, effects, np.nan)

    def joint_test(self, members: list[int]) -> tuple[float, float]:
        df = self.df(self.errors)
        # Clusters can test no more coefficients at once than they have degrees of freedom.
        if not set(members).isdisjoint(self.solution.endless) or (self.errors == "clustered" and len(members) > df):
            return np.nan, np.nan
        return ols.joint_test(self.fit, [index + self.fit.intercept for index in members], self.stated, df)

    @cached_property
    def terms(self) -> list[TermTest]:
        shares, terms = ols.shares(self.linear, self.moments), []
        for name, members in self.design.members.items():
            f, p = self.joint_test(members)
            terms.append(TermTest(name, members, f, p, shares[members].sum(), self._size(members)))
        return terms

    def _size(self, members: list[int]) -> float:
        added = self.moments.factor[:, members] @ self.fit.slopes[members]
        sd = np.linalg.norm(added) / np.sqrt(self.moments.weight * (self.fit.n - 1) / self.fit.n)
        return np.nan_to_num(sd / self._unit)

    @cached_property
    def ranked(self) -> list[TermTest]:
        """The one order of the text and the chart: clear terms first, and the larger before the smaller."""
        return sorted(self.terms, key=lambda term: (not term.is_clear, -round(term.size, 9), term.name))

    @property
    def ranked_features(self) -> list[int]:
        return [index for term in self.ranked for index in term.members]

    @property
    def foremost(self) -> int:
        """The feature to quote where a finding is about none in particular."""
        return self.clearest(self.ranked[0])

    def is_main(self, index: int, other: float) -> bool:
        """Whether the model rests on a coefficient, at its own estimate or at another."""
        slope = self.slopes[index]
        return max(abs(slope.estimate), abs(other)) * slope.scale >= MAIN * self.ranked[0].size

    def clearest(self, term: TermTest) -> int:
        return max(term.members, key=lambda index: round(abs(np.nan_to_num(self.slopes[index].t)), 9))

    @property
    def f_test(self) -> tuple[float, float]:
        """The classical test of all the slopes. Under maximum likelihood it is the likelihood ratio, for each slope."""
        fit, k = self.fit, len(self.fit.slopes)
        if not self.family.is_least_squares:
            return ols.f_test(max(self.family.null_deviance(self) - self.solution.deviance, 0) / k, k, np.inf)
        return ols.f_test(max(fit.sst - fit.sse, 0) / k / fit.residual_sd**2, k, fit.df) if fit.sse else (np.inf, 0.0)

    @property
    def loo_r_squared(self) -> float:
        return np.nan if self.sums.pinned else 1 - self.sums.press / self.fit.sst

    @property
    def aic(self) -> float | None:
        return self.family.aic(self)
