"""What a family is: its link, likelihood, prediction, measure of fit and wording.

Its sentences are those whose keys end in its name, such as regression.method_count.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import numpy as np

from mvreport.core.message import Finding
from mvreport.stats import glm, ols
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

if TYPE_CHECKING:
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.plan import YesNo
    from mvreport.stages.regression.fitting.residuals import Examiner
    from mvreport.stages.regression.fitting.rows import Observed
    from mvreport.stages.regression.model import RegressionModel

ALPHA = 0.01  # for every check; five of them together then alarm on about one sound model in twenty

Style = Literal["amount", "ratio", "chance"]


@dataclass(frozen=True)
class Start:
    """Where Newton's method begins: at a guess, or between that and zeros if the guess has the larger deviance."""

    guess: np.ndarray
    deviance_at_zero: float = np.inf


class Family:
    """The defaults suit a model that is fitted by maximum likelihood."""

    name: ClassVar[str]
    options: ClassVar[tuple[str, ...]] = ()  # those of the stage that only some families take; "y" is a logged outcome
    takes_words: ClassVar[bool] = False  # as its outcome
    is_least_squares: ClassVar[bool] = False  # so one pass fits it, and its errors have a variance of their own
    measure: ClassVar[str]  # the summary's figure of fit
    style: ClassVar[Style]  # in which a difference between two predictions is told
    ratio: ClassVar[str | None] = None  # the column of e to the power of a coefficient

    # Fitting.

    def check(self, y: str, limits: tuple[float, float], yes_no: "YesNo | None") -> None:
        """Raises `StageError` for an outcome that it cannot model."""

    def start(self, linear: ols.Fit, moments: Moments, yes_no: "YesNo | None") -> Start:
        """From the least squares fit to the same rows."""
        raise NotImplementedError

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        """The inverse of the link."""
        raise NotImplementedError

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        raise NotImplementedError

    def tally(self, examiner: "Examiner", block: "Observed", predictor: np.ndarray, working: glm.Working) -> Any:
        """What its figures need from a block's rows, in a form that adds. The sum is `examined.tally`."""

    # Figures.

    def null_deviance(self, fitted: "Fitted") -> float:
        raise NotImplementedError

    def aic(self, fitted: "Fitted") -> float | None:
        return fitted.solution.deviance + 2 * len(fitted.fit.root)

    def is_uneven(self, fitted: "Fitted") -> bool:
        """Whether the rows scatter otherwise than it assumes, so that the report must state robust errors."""
        return False

    def marginal(self, fitted: "Fitted") -> np.ndarray | None:
        """Each feature's effect on the chance of a yes/no outcome."""
        return None

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        """Its figures in summary.json, with the `measure`."""
        deviance, null = fitted.solution.deviance, self.null_deviance(fitted)
        return {
            "deviance": deviance,
            "null_deviance": null,
            "chi2": null - deviance,
            "chi2_p": fitted.f_test[1],
            "deviance_explained": 1 - deviance / null,
            "separated": bool(fitted.solution.endless),
        }

    def sheets(self, fitted: "Fitted") -> dict[str, Sheet]:
        """Tables of its own."""
        return {}

    # New rows.

    def margin(self, model: "RegressionModel", leverage: np.ndarray) -> np.ndarray:
        """Half of a 95% interval, on the scale of the linear predictor."""
        return ols.t_critical(np.inf) * np.sqrt(leverage)

    def predictions(self, predictor: np.ndarray, margin: np.ndarray) -> dict[str, np.ndarray]:
        """The columns of the row table, `predicted` first."""
        ends = {"predicted": predictor, "ci_low": predictor - margin, "ci_high": predictor + margin}
        return {key: self.mean(values) for key, values in ends.items()}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        """Sums up the predictions and their margins, of which these are the moments."""
        raise NotImplementedError
