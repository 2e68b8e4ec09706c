"""An amount, or its logarithm, by least squares."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.regression.families.base import ALPHA, Family, Style
from mvreport.stages.regression.units import amount, decimals_for, fixed, percent
from mvreport.stats import glm, ols
from mvreport.stats.moments import Moments

if TYPE_CHECKING:
    from mvreport.stages.regression.answer.accuracy import Predicted
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.model import RegressionModel

VISIBLE = 0.02  # the R² from which uneven scatter counts, however many rows make it significant
_ONE_ROW = 0.3  # a lone outlier with this share of the squared error fails the test of even scatter by itself


class Linear(Family):
    name, measure, held_out = "linear", "r_squared", "r_squared"
    options = ("intercept", "y", "weights", "differences")
    is_least_squares = True

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        return predictor

    def slope(self, mean: np.ndarray) -> np.ndarray:
        return np.ones(len(mean))

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        return glm.Working(predictor, np.ones(len(y)), y - predictor, (y - predictor) ** 2)

    def null_deviance(self, fitted: "Fitted") -> float:
        return fitted.fit.sst

    def evidence(self, fitted: "Fitted", before: float, after: float, n: int) -> float:
        return n * float(np.log(before / max(after, 1e-18 * before)))

    def aic(self, fitted: "Fitted") -> float | None:
        if fitted.is_exact:
            return None
        fit, log_weights = fitted.fit, fitted.examined.log_weights
        return fit.n * (np.log(2 * np.pi * fit.sse / fit.n) + 1) + 2 * (len(fit.root) + 1) - log_weights

    def is_uneven(self, fitted: "Fitted") -> bool:
        checks = fitted.checks
        fails = checks and checks["breusch_pagan_p"] < ALPHA and checks["breusch_pagan_r_squared"] >= VISIBLE
        return bool(fails and not (checks["outliers"] == 1 and checks["outlier_share"] > _ONE_ROW))

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        fit, (f, f_p) = fitted.fit, fitted.f_test
        return {
            "r_squared": fit.r_squared,
            "adj_r_squared": fit.adj_r_squared,
            "residual_sd": fit.residual_sd,
            "f": f,
            "f_p": f_p,
            "press": np.nan if fitted.sums.pinned else fitted.sums.press,
            "loo_r_squared": fitted.loo_r_squared,
            "refinement_steps": fitted.solution.steps,
            **fitted.checks,
        }

    def score(self, rows: "Predicted") -> float:
        spread = rows.y - np.average(rows.y, weights=rows.weights)
        return float(1 - (rows.weights @ (rows.y - rows.predictor) ** 2) / (rows.weights @ spread**2 or np.nan))

    def style(self, fitted: "Fitted") -> Style:
        if fitted.spec.logged:
            return "ratio"
        return "chance" if fitted.gathered.values.found == (0, 1) and not fitted.spec.differences else "amount"

    def subject(self, fitted: "Fitted") -> Message:
        if self.style(fitted) == "chance":
            return Message("regression.subject_flag", y=fitted.spec.y)
        return super().subject(fitted)

    def accuracy(self, fitted: "Fitted", rows: "Predicted", score: float) -> Message:
        spec, style = fitted.spec, self.style(fitted)
        values: dict[str, Any] = {"y": spec.y, "score": percent(score)}
        if spec.differences:
            return Message("regression.accuracy_changes", **values)
        if style == "chance":
            lowest, highest = map(percent, rows.fifths)
            return Message("regression.accuracy_chances", y=self.subject(fitted), lowest=lowest, highest=highest)
        spread = fitted.moments.sd[-1]
        error = spread * np.sqrt(1 - score)
        if style == "ratio":
            factor = float(glm.exp(error))
            return Message("regression.accuracy_logs", factor=fixed(factor, decimals_for(3 * (factor - 1))), **values)
        sizes = [amount(fitted.schema.about, spec.y, fixed(size, decimals_for(error))) for size in (error, spread)]
        return Message("regression.accuracy_amounts", error=sizes[0], spread=sizes[1], **values)

    def margin(self, model: "RegressionModel", leverage: np.ndarray) -> np.ndarray:
        """For a single row, which scatters around the line."""
        return ols.t_critical(model.fit.df) * model.fit.residual_sd * np.sqrt(1 / model.typical_weight + leverage)

    def predictions(self, predictor: np.ndarray, margin: np.ndarray) -> dict[str, np.ndarray]:
        return {"predicted": predictor, "pi_low": predictor - margin, "pi_high": predictor + margin}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        if model.logged:
            return Finding("apply.typical_values", factor=glm.exp(moments.mean[1]), **values)
        return Finding("apply.predictions", margin=moments.mean[1], **values)
