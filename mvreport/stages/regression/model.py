"""A fitted regression, as later runs use it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from mvreport.stages.regression.design import Design
from mvreport.stats.ols import Fit


@dataclass(frozen=True)
class RegressionModel:
    y: str
    design: Design
    fit: Fit
    low: np.ndarray  # of `design.numbers`, among the fitted rows
    high: np.ndarray
    most_leverage: float
    typical_weight: float
    uneven: bool
    type: str = "regression"

    @classmethod
    def from_json(cls, stored: dict[str, Any], rename: Callable[[str, bool], str]) -> "RegressionModel":
        def arrays(raw: dict[str, Any]) -> dict[str, Any]:
            return {key: np.array(value, float) if isinstance(value, list) else value for key, value in raw.items()}

        parts: dict[str, Any] = {
            "design": Design.from_json(stored["design"], rename),
            "fit": Fit(**arrays(stored["fit"])),
        }
        return cls(**arrays(stored) | parts)
