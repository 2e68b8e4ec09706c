"""Ordered levels, such as ratings, through the log odds of a higher one: the proportional odds model.

The intercept is that of the cut whose chance is told. The other thresholds are measured from there.
"""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
import scipy

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.stages.regression.families.base import Family, Level, Levels, Start
from mvreport.stages.regression.families.logistic import Logistic
from mvreport.stats import glm, ols, ordinal
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

if TYPE_CHECKING:
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.spec import Spec
    from mvreport.stages.regression.model import RegressionModel

MOST_LEVELS = 30  # an outcome with more is an amount


class Ordinal(Logistic):
    name, measure, held_out = "ordinal", "deviance_explained", "concordance"
    options = ("levels",)

    def read(self, spec: "Spec", lowest: float, levels: list[Level]) -> Levels:
        """The cut that is told is the one that comes nearest to halving the rows."""
        if len(levels) > MOST_LEVELS:
            raise StageError(Message("regression.many_ranks", y=spec.y, limit=MOST_LEVELS))
        if spec.cut:
            return Levels((tuple(levels[: spec.cut]), tuple(levels[spec.cut :])))
        below = np.cumsum([level.rows for level in levels])
        return Levels(tuple((level,) for level in levels), 1 + int(np.argmin(np.abs(2 * below[:-1] - below[-1]))))

    def start(self, linear: ols.Fit, moments: Moments, levels: Levels | None) -> Start:
        """The overall shares for every row."""
        assert levels
        cuts, told = scipy.special.logit(np.cumsum(levels.rows)[:-1] / levels.rows.sum()), levels.cut - 1
        return Start(np.concatenate([[-cuts[told]], np.zeros(len(linear.slopes)), np.delete(cuts - cuts[told], told)]))

    def likelihood(self, levels: Levels | None) -> glm.Likelihood:
        assert levels
        return partial(ordinal.working, levels.cut) if len(levels.ranks) > 2 else super().likelihood(levels)

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        return {"event": fitted.ranks.shown[fitted.ranks.cut], **Family.summary(self, fitted)}

    def columns(self, fitted: "Fitted") -> dict[str, np.ndarray]:
        return {}

    def sheets(self, fitted: "Fitted") -> dict[str, Sheet]:
        """As R's polr gives them: the log odds of a level or a lower one, where every predictor is zero."""
        fit, shown = fitted.fit, fitted.ranks.shown
        mapping = np.insert(np.eye(len(fit.root))[1 + fitted.width :], fitted.ranks.cut - 1, 0, axis=0)
        mapping[:, 0] = -1
        names = {"lower_level": shown[:-1], "higher_level": shown[1:]}
        return {"thresholds": Sheet.of(**names, **fitted.combined(mapping)), **super().sheets(fitted)}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        if model.event == model.levels[-1]:
            return super().applied(model, moments, **values)
        return Finding("apply.at_least", event=model.event, expected=moments.mean[0] * moments.n, **values)
