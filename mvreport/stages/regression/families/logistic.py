"""The chance of one of two values, through its log odds."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

import numpy as np
import scipy

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import fold, hint
from mvreport.core.vocabulary import vocabulary
from mvreport.sources import cells
from mvreport.stages.regression.families.base import Family, Level, Levels, Start, Style
from mvreport.stages.regression.units import FLAGS, percent
from mvreport.stats import glm, logistic, ols
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

if TYPE_CHECKING:
    from mvreport.stages.regression.answer.accuracy import Predicted
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.residuals import Examiner
    from mvreport.stages.regression.fitting.rows import Observed
    from mvreport.stages.regression.fitting.spec import Spec
    from mvreport.stages.regression.model import RegressionModel

LEAST_CALIBRATED = 5  # a smaller band's rate would tell of individuals
_ROWS_FOR_FIFTHS = 50  # a rate of fewer than ten rows says little


@dataclass
class _Sums(Tally):
    ranking: logistic.Ranking
    ranks: np.ndarray  # the weight of the rows at each
    marginal: np.ndarray  # each feature's effect on the probability, summed over the rows


class Logistic(Family):
    name, measure, ratio = "logistic", "auc", "odds_ratio"
    held_out, guessing = "auc", 0.5
    options: ClassVar[tuple[str, ...]] = ("intercept", "event")
    has_levels = True

    def read(self, spec: "Spec", lowest: float, levels: list[Level]) -> Levels:
        """The later of the two in sorted order is the event, unless it is a denial."""
        if len(levels) != 2:
            raise StageError(Message("regression.not_yes_no", y=spec.y))
        known = {fold(level.shown): level.shown for level in levels}
        event = int(fold(levels[1].shown) not in vocabulary("outcomes.denials"))
        if spec.event is not None:
            if (key := cells.find_level(spec.event, known)) is None:
                advice = hint(spec.event, known.values())
                raise StageError(Message("regression.no_level", column=spec.y, level=spec.event, hint=advice))
            event = list(known).index(key)
        return Levels(((levels[1 - event],), (levels[event],)))

    def start(self, linear: ols.Fit, moments: Moments, levels: Levels | None) -> Start:
        assert levels
        zero, one = (rank[0].value for rank in levels.ranks)
        guess = logistic.first_guess(linear, (moments.mean[-1] - zero) / (one - zero), one - zero)
        return Start(guess, 2 * np.log(2) * moments.weight)

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        return scipy.special.expit(predictor)

    def slope(self, mean: np.ndarray) -> np.ndarray:
        return mean * (1 - mean)

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        chance = self.mean(predictor)
        weight = np.maximum(self.slope(chance), glm.LEAST_WEIGHT)
        return glm.Working(chance, weight, (y - chance) / weight, 2 * logistic.softplus(predictor * (1 - 2 * y)))

    def tally(self, examiner: "Examiner", block: "Observed", predictor: np.ndarray, mean: np.ndarray) -> _Sums:
        assert examiner.reader.levels
        slopes, weights = examiner.fit.slopes[: len(block.x)], block.sampling
        marginal = slopes * (self.slope(mean) @ weights)
        for members in examiner.switches:
            marginal[members] = logistic.switched(slopes[members], block.x[members], predictor, weights)
        ranks = np.bincount(block.y.astype(int), weights, len(examiner.reader.levels.ranks))
        return _Sums(logistic.Ranking.of(predictor, block.observed, weights, examiner.grid), ranks, marginal)

    def null_deviance(self, fitted: "Fitted") -> float:
        ranks = fitted.examined.tally.ranks
        return float(-2 * ranks @ np.log(ranks / ranks.sum() if fitted.fit.intercept else [0.5, 0.5]))

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        levels = fitted.ranks
        ranking = fitted.examined.tally.ranking
        told = {"event": levels.shown[levels.cut], "events": int(levels.rows[levels.cut :].sum())}
        return {**told, **super().summary(fitted), "auc": ranking.auc, "calibration_p": ranking.calibration().p}

    def columns(self, fitted: "Fitted") -> dict[str, np.ndarray]:
        """A column that is in several terms has no effect of its own."""
        sums: _Sums = fitted.examined.tally
        is_known = [fitted.design.stands_alone(i) and i not in fitted.solution.endless for i in range(fitted.width)]
        return {"marginal_effect": np.where(is_known, sums.marginal / sums.ranks.sum(), np.nan)}

    def sheets(self, fitted: "Fitted") -> dict[str, Sheet]:
        bands = fitted.examined.tally.ranking.calibration()
        kept = bands.rows >= LEAST_CALIBRATED
        rates = {"predicted_rate": bands.predicted[kept], "observed_rate": bands.observed[kept]}
        return {"calibration": Sheet.of(risk_band=np.arange(kept.sum()) + 1, n=bands.rows[kept], **rates)}

    def score(self, rows: "Predicted") -> float:
        return logistic.concordance(rows.predictor, rows.y, rows.weights, rows.strata)

    def style(self, fitted: "Fitted") -> Style:
        return "chance"

    def subject(self, fitted: "Fitted") -> Message:
        levels = fitted.ranks
        is_highest = levels.cut == len(levels.ranks) - 1 and len(levels.ranks[-1]) == 1
        key = "regression.subject_chance" if is_highest else "regression.subject_at_least"
        key = "regression.subject_flag" if len(levels.ranks) == 2 and is_highest and levels.shown[1] in FLAGS else key
        return Message(key, y=fitted.spec.y, event=levels.shown[levels.cut])

    def accuracy(self, fitted: "Fitted", rows: "Predicted", score: float) -> Message:
        levels = fitted.ranks
        if len(levels.ranks) > 2 or len(rows.y) < _ROWS_FOR_FIFTHS:
            return Message("regression.accuracy_pairs", y=fitted.spec.y, score=percent(score))
        lowest, highest = map(percent, rows.fifths)
        return Message("regression.accuracy_chances", y=self.subject(fitted), lowest=lowest, highest=highest)

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        return Finding("apply.probabilities", event=model.event, expected=moments.mean[0] * moments.n, **values)
