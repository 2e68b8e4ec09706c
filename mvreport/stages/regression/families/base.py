"""What a family is: its link, likelihood, prediction, measure of fit and wording.

Its sentences are those whose keys end in its name, such as regression.method_count.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.stages.regression.units import amount, decimals_for, fixed
from mvreport.stats import glm, ols
from mvreport.stats.moments import Moments
from mvreport.store.tables import Sheet

if TYPE_CHECKING:
    from mvreport.stages.regression.answer.accuracy import Predicted
    from mvreport.stages.regression.fitting.fitted import Fitted
    from mvreport.stages.regression.fitting.residuals import Examiner
    from mvreport.stages.regression.fitting.rows import Observed
    from mvreport.stages.regression.fitting.spec import Spec
    from mvreport.stages.regression.model import RegressionModel

ALPHA = 0.01  # for every test behind a check; five of them together then alarm on about one sound model in twenty

Style = Literal["amount", "ratio", "chance"]  # in which the difference between two predictions is told


@dataclass(frozen=True)
class Level:
    """One of the few values of an outcome."""

    shown: str
    value: float  # as it is read
    rows: int


@dataclass(frozen=True)
class Levels:
    """An outcome in ranks, the lowest first. Each rank is one level, or several that count as one."""

    ranks: tuple[tuple[Level, ...], ...]
    cut: int = 1  # a prediction is the chance of this rank or a higher one

    @property
    def rows(self) -> np.ndarray:
        return np.array([sum(level.rows for level in rank) for rank in self.ranks])

    @property
    def shown(self) -> list[str]:
        return [rank[0].shown for rank in self.ranks]

    def coded(self, y: np.ndarray) -> np.ndarray:
        ranks = np.zeros(len(y))
        for position, rank in enumerate(self.ranks[1:], 1):
            for level in rank:
                ranks[y == level.value] = position
        return ranks


@dataclass(frozen=True)
class Start:
    """Where Newton's method begins: at a guess, or between that and zeros if the guess has the larger deviance."""

    guess: np.ndarray
    deviance_at_zero: float = np.inf


class Family:
    """The defaults suit a model of a positive mean that is fitted by maximum likelihood."""

    name: ClassVar[str]
    # Those of the stage's options that only some families take. "y" is a logged outcome, and "intercept" none.
    options: ClassVar[tuple[str, ...]] = ("intercept",)
    has_levels: ClassVar[bool] = False  # its outcome has few values, which may be words
    is_least_squares: ClassVar[bool] = False  # so one pass fits it, and its errors have a variance of their own
    measure: ClassVar[str] = "deviance_explained"  # the summary's figure of fit
    held_out: ClassVar[str] = "deviance_explained"  # what `score` gives, as a column's key
    guessing: ClassVar[float] = 0.0  # the `score` of a model that knows nothing
    quantity: ClassVar[str] = "scaled"  # see `units.comparative`
    ratio: ClassVar[str | None] = None  # the column of e to the power of a coefficient

    # Fitting.

    def read(self, spec: "Spec", lowest: float, levels: list[Level]) -> Levels | None:
        """How it codes the outcome, if it does. Raises `StageError` for one that it cannot model."""
        return None

    def start(self, linear: ols.Fit, moments: Moments, levels: Levels | None) -> Start:
        """From the least squares fit to the same rows."""
        return Start(np.append([np.log(moments.mean[-1])] * linear.intercept, np.zeros(len(linear.slopes))))

    def mean(self, predictor: np.ndarray) -> np.ndarray:
        """The inverse of the link."""
        return glm.exp(predictor)

    def slope(self, mean: np.ndarray) -> np.ndarray:
        """Of the inverse of the link, where it has this value."""
        return mean

    def working(self, predictor: np.ndarray, y: np.ndarray) -> glm.Working:
        raise NotImplementedError

    def likelihood(self, levels: Levels | None) -> glm.Likelihood:
        return lambda predictor, y, thresholds: self.working(predictor, y)

    def tally(self, examiner: "Examiner", block: "Observed", predictor: np.ndarray, mean: np.ndarray) -> Any:
        """What its figures need from a block's rows, in a form that adds. The sum is `examined.tally`."""

    # Figures.

    def null_deviance(self, fitted: "Fitted") -> float:
        raise NotImplementedError

    def aic(self, fitted: "Fitted") -> float | None:
        return fitted.deviance + 2 * len(fitted.fit.root)

    def evidence(self, fitted: "Fitted", before: float, after: float, n: int) -> float:
        """Twice the gain in log likelihood, where the deviance of n rows falls from one figure to the other."""
        return (before - after) / self.dispersion(fitted)

    def dispersion(self, fitted: "Fitted") -> float:
        """How many times as much the rows scatter as its likelihood assumes; at least 1."""
        return 1.0

    def is_uneven(self, fitted: "Fitted") -> bool:
        """Whether the rows scatter otherwise than it assumes, so that the report must state robust errors."""
        return False

    def summary(self, fitted: "Fitted") -> Mapping[str, object]:
        """Its figures in summary.json, with the `measure`."""
        deviance, null = fitted.deviance, self.null_deviance(fitted)
        return {
            "deviance": deviance,
            "null_deviance": null,
            "chi2": null - deviance,
            "chi2_p": fitted.f_test[1],
            "deviance_explained": 1 - deviance / null,
            "separated": bool(fitted.solution.endless),
        }

    def columns(self, fitted: "Fitted") -> dict[str, np.ndarray]:
        """Its own in coefficients.csv, with a figure for each feature."""
        return {}

    def sheets(self, fitted: "Fitted") -> dict[str, Sheet]:
        """Tables of its own."""
        return {}

    def score(self, rows: "Predicted") -> float:
        """How well these rows were predicted: the share of their deviance that is explained."""
        exposure = np.exp(rows.offset)
        flat = rows.offset + np.log((rows.weights @ rows.y) / (rows.weights @ exposure))
        own, null = (self.working(at, rows.y).deviance @ rows.weights for at in (rows.predictor + rows.offset, flat))
        return float(1 - own / null)

    # Wording.

    def style(self, fitted: "Fitted") -> Style:
        return "ratio"

    def subject(self, fitted: "Fitted") -> Message:
        """What a prediction is of."""
        return Message("regression.subject", y=fitted.spec.y)

    def accuracy(self, fitted: "Fitted", rows: "Predicted", score: float) -> Message:
        """The sentence on rows that the fit did not see."""
        decimals = decimals_for(rows.fifths[1])
        lowest, highest = (amount(fitted.schema.about, fitted.spec.y, fixed(end, decimals)) for end in rows.fifths)
        return Message("regression.accuracy_fifths", y=self.subject(fitted), lowest=lowest, highest=highest)

    # New rows.

    def margin(self, model: "RegressionModel", leverage: np.ndarray) -> np.ndarray:
        """Half of a 95% interval, on the scale of the linear predictor."""
        return ols.t_critical(np.inf) * np.sqrt(leverage * model.dispersion)

    def predictions(self, predictor: np.ndarray, margin: np.ndarray) -> dict[str, np.ndarray]:
        """The columns of the row table, `predicted` first."""
        ends = {"predicted": predictor, "ci_low": predictor - margin, "ci_high": predictor + margin}
        return {key: self.mean(values) for key, values in ends.items()}

    def applied(self, model: "RegressionModel", moments: Moments, **values: object) -> Finding:
        """Sums up the predictions and their margins, of which these are the moments."""
        return Finding("apply.counts", total=moments.mean[0] * moments.n, **values)
