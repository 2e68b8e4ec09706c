"""A count, or a count for each unit of `exposure`, through the logarithm of its rate: Poisson regression."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.stages.regression.families.base import ALPHA, Family, Start
from mvreport.stats import glm, ols
from mvreport.stats.moments import Moments

if TYPE_CHECKING:
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.plan import YesNo
    from mvreport.stages.regression.fitting.residuals import Examiner
    from mvreport.stages.regression.fitting.rows import Observed
    from mvreport.stages.regression.model import RegressionModel


@dataclass
class _Sums(Tally):
    count: float
    exposure: float
    log_rates: float  # each count times the logarithm of its own rate
    saturated: float  # the log likelihood if every row were predicted exactly
    pearson: float
    excess: float  # of the squared errors over the counts
    squared_means: float


class Count(Family):
    name, measure, style, ratio = "count", "deviance_explained", "ratio", "rate_ratio"
    options = ("exposure",)

    def check(self, y: str, limits: tuple[float, float], yes_no: "YesNo | None") -> None:
        if limits[0] < 0:
            raise StageError(Message("regression.negative_count", y=y))

    def start(self, linear: ols.Fit, moments: Moments, yes_no: "YesNo | None") -> Start:
        """The overall rate for every row."""
        return Start(np.append([np.log(moments.mean[-1])] * linear.intercept, np.zeros(len(linear.slopes))))

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        return glm.exp(predictor)

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        mean = np.maximum(self.mean(predictor), glm.LEAST_WEIGHT)
        return glm.Working(mean, mean, (y - mean) / mean, 2 * scipy.special.kl_div(y, mean))

    def tally(self, examiner: "Examiner", block: "Observed", predictor: np.ndarray, working: glm.Working) -> _Sums:
        y, mean = block.y, working.mean
        own = scipy.special.xlogy(y, y)
        return _Sums(
            count=y.sum(),
            exposure=np.exp(block.offset).sum(),
            log_rates=own.sum() - y @ block.offset,
            saturated=np.sum(own - y - scipy.special.gammaln(y + 1)),
            pearson=mean @ working.residual**2,
            excess=np.sum((y - mean) ** 2 - y),
            squared_means=mean @ mean,
        )

    def null_deviance(self, fitted: "Fitted") -> float:
        sums: _Sums = fitted.examined.tally
        rate = sums.count / sums.exposure if fitted.fit.intercept else 1.0
        return 2 * (sums.log_rates - sums.count * np.log(rate) - sums.count + rate * sums.exposure)

    def aic(self, fitted: "Fitted") -> float:
        return fitted.solution.deviance - 2 * fitted.examined.tally.saturated + 2 * len(fitted.fit.root)

    def is_uneven(self, fitted: "Fitted") -> bool:
        """Dean's score test. A Poisson count's variance is its mean; real counts mostly vary more, and some less."""
        sums, fit = fitted.examined.tally, fitted.fit
        absorbed = len(fit.root) * sums.count / fit.n  # what fitting takes out of the squared errors
        return bool(abs(sums.excess + absorbed) > ols.t_critical(np.inf, 1 - ALPHA) * np.sqrt(2 * sums.squared_means))

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        return {**super().summary(fitted), "dispersion": fitted.examined.tally.pearson / fitted.fit.df}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        return Finding("apply.counts", total=moments.mean[0] * moments.n, **values)
