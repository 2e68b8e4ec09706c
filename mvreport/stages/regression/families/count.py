"""A count, or a count for each unit of `exposure`, through the logarithm of its rate: Poisson regression."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.stages.regression.families.base import ALPHA, Family, Level
from mvreport.stats import glm, ols

if TYPE_CHECKING:
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.residuals import Examiner
    from mvreport.stages.regression.fitting.rows import Observed
    from mvreport.stages.regression.fitting.spec import Spec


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
    name, ratio, quantity = "count", "rate_ratio", "counted"
    options = ("intercept", "exposure")

    def read(self, spec: "Spec", lowest: float, levels: list[Level]) -> None:
        if lowest < 0:
            raise StageError(Message("regression.negative_count", y=spec.y))

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        mean = np.maximum(self.mean(predictor), glm.LEAST_WEIGHT)
        return glm.Working(mean, mean, (y - mean) / mean, 2 * scipy.special.kl_div(y, mean))

    def tally(self, examiner: "Examiner", block: "Observed", predictor: np.ndarray, mean: np.ndarray) -> _Sums:
        y, weights = block.y, block.sampling
        own = scipy.special.xlogy(y, y)
        return _Sums(
            count=weights @ y,
            exposure=weights @ np.exp(block.offset),
            log_rates=weights @ (own - y * block.offset),
            saturated=weights @ (own - y - scipy.special.gammaln(y + 1)),
            pearson=weights @ ((y - mean) ** 2 / mean),
            excess=weights @ ((y - mean) ** 2 - y),
            squared_means=weights @ mean**2,
        )

    def null_deviance(self, fitted: "Fitted") -> float:
        sums: _Sums = fitted.examined.tally
        rate = sums.count / sums.exposure if fitted.fit.intercept else 1.0
        return 2 * (sums.log_rates - sums.count * np.log(rate) - sums.count + rate * sums.exposure)

    def aic(self, fitted: "Fitted") -> float:
        return fitted.deviance - 2 * fitted.examined.tally.saturated + 2 * len(fitted.fit.root)

    def is_uneven(self, fitted: "Fitted") -> bool:
        """Dean's score test. A Poisson count's variance is its mean; real counts mostly vary more, and some less."""
        sums, fit = fitted.examined.tally, fitted.fit
        absorbed = len(fit.root) * sums.count / fit.n  # what fitting takes out of the squared errors
        return bool(abs(sums.excess + absorbed) > ols.t_critical(np.inf, 1 - ALPHA) * np.sqrt(2 * sums.squared_means))

    def dispersion(self, fitted: "Fitted") -> float:
        return max(_pearson(fitted), 1.0)

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        return {**super().summary(fitted), "dispersion": _pearson(fitted)}

    def subject(self, fitted: "Fitted") -> Message:
        spec = fitted.spec
        return (
            Message("regression.subject_rate", y=spec.y, per=spec.exposure)
            if spec.exposure
            else super().subject(fitted)
        )


def _pearson(fitted: "Fitted") -> float:
    return fitted.examined.tally.pearson / fitted.fit.df
