"""An amount, or its logarithm, by least squares."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.regression.families.base import ALPHA, Family
from mvreport.stats import glm, ols
from mvreport.stats.moments import Moments

if TYPE_CHECKING:
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.model import RegressionModel

VISIBLE = 0.02  # the R² from which uneven scatter counts, however many rows make it significant
_ONE_ROW = 0.3  # a lone outlier with this share of the squared error fails the test of even scatter by itself


class Linear(Family):
    name, measure, style = "linear", "r_squared", "amount"
    options = ("y", "weights", "differences")
    is_least_squares = True

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        return predictor

    def aic(self, fitted: "Fitted") -> float | None:
        if fitted.is_exact:
            return None
        fit, log_weights = fitted.fit, fitted.examined.log_weights
        return fit.n * (np.log(2 * np.pi * fit.sse / fit.n) + 1) + 2 * (len(fit.root) + 1) - log_weights

    def is_uneven(self, fitted: "Fitted") -> bool:
        checks = fitted.checks
        fails = checks and checks["breusch_pagan_p"] < ALPHA and checks["breusch_pagan_r_squared"] >= VISIBLE
        return bool(fails and not (checks["outliers"] == 1 and checks["outlier_share"] > _ONE_ROW))

    def marginal(self, fitted: "Fitted") -> np.ndarray | None:
        return fitted.fit.slopes / fitted.yes_no.span if fitted.yes_no else None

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

    def margin(self, model: "RegressionModel", leverage: np.ndarray) -> np.ndarray:
        """For a single row, which scatters around the line."""
        return ols.t_critical(model.fit.df) * model.fit.residual_sd * np.sqrt(1 / model.typical_weight + leverage)

    def predictions(self, predictor: np.ndarray, margin: np.ndarray) -> dict[str, np.ndarray]:
        return {"predicted": predictor, "pi_low": predictor - margin, "pi_high": predictor + margin}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        if model.logged:
            return Finding("apply.typical_values", factor=glm.exp(moments.mean[1]), **values)
        return Finding("apply.predictions", margin=moments.mean[1], **values)
