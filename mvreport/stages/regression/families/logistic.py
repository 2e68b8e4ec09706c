"""The chance of one of two values, through its log odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.stages.regression.families.base import Family, Start
from mvreport.stats import glm, logistic, ols
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

if TYPE_CHECKING:
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.plan import YesNo
    from mvreport.stages.regression.fitting.residuals import Examiner
    from mvreport.stages.regression.fitting.rows import Observed
    from mvreport.stages.regression.model import RegressionModel

LEAST_CALIBRATED = 5  # a smaller band's rate would tell of individuals


@dataclass
class _Sums(Tally):
    ranking: logistic.Ranking
    marginal: np.ndarray  # each feature's effect on the probability, summed over the rows


class Logistic(Family):
    name, measure, style, ratio = "logistic", "auc", "chance", "odds_ratio"
    options = ("event",)
    takes_words = True

    def check(self, y: str, limits: tuple[float, float], yes_no: "YesNo | None") -> None:
        if not yes_no:
            raise StageError(Message("regression.not_yes_no", y=y))

    def start(self, linear: ols.Fit, moments: Moments, yes_no: "YesNo | None") -> Start:
        assert yes_no
        rate = (moments.mean[-1] - yes_no.zero) / yes_no.span
        return Start(logistic.first_guess(linear, rate, yes_no.span), logistic.null_deviance(linear.n, 0.5))

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        return scipy.special.expit(predictor)

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        chance, against = self.mean(predictor), predictor * (1 - 2 * y)
        weight = np.maximum(chance * (1 - chance), glm.LEAST_WEIGHT)
        deviance = 2 * (np.maximum(against, 0) + np.log1p(np.exp(-np.abs(against))))
        return glm.Working(chance, weight, (y - chance) / weight, deviance)

    def tally(self, examiner: "Examiner", block: "Observed", predictor: np.ndarray, working: glm.Working) -> _Sums:
        marginal = examiner.fit.slopes * working.weight.sum()
        for members in examiner.switches:
            marginal[members] = logistic.switched(examiner.fit, block.x, predictor, members)
        return _Sums(logistic.Ranking.of(predictor, block.y, examiner.grid), marginal)

    def null_deviance(self, fitted: "Fitted") -> float:
        rate = fitted.ranking.events.sum() / fitted.fit.n if fitted.fit.intercept else 0.5
        return logistic.null_deviance(fitted.fit.n, rate)

    def marginal(self, fitted: "Fitted") -> np.ndarray:
        return fitted.examined.tally.marginal / fitted.fit.n

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        assert fitted.yes_no
        ranking = fitted.ranking
        own = {"event": fitted.yes_no.event, "events": int(ranking.events.sum())}
        return {**own, **super().summary(fitted), "auc": ranking.auc, "calibration_p": ranking.calibration().p}

    def sheets(self, fitted: "Fitted") -> dict[str, Sheet]:
        bands = fitted.ranking.calibration()
        kept = bands.rows >= LEAST_CALIBRATED
        rates = {"predicted_rate": bands.predicted[kept], "observed_rate": bands.observed[kept]}
        return {"calibration": Sheet.of(risk_band=np.arange(kept.sum()) + 1, n=bands.rows[kept], **rates)}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        return Finding("apply.probabilities", event=model.event, expected=moments.mean[0] * moments.n, **values)
