"""A stored model's predictions beside the outcomes, where new rows have those too."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

from mvreport.core.engine import Tally
from mvreport.core.message import Finding
from mvreport.core.names import fold
from mvreport.sources import cells
from mvreport.stages.measures import CLEAR_Z
from mvreport.stages.regression.families import FAMILIES
from mvreport.stages.regression.fitting.encoding import Encoded
from mvreport.stats import glm, logistic
from mvreport.stats.moments import Moments

if TYPE_CHECKING:
    from mvreport.stages.regression.model import RegressionModel

OFF = 0.1  # of the outcome's standard deviation: a smaller bias is no caution, however many rows show it
_GRID = 2.0**-10  # of the log odds, for the AUC


@dataclass
class Known(Tally):
    moments: Moments  # of the prediction, the outcome and the error; in logarithms where the model is
    ranking: logistic.Ranking | None

    @classmethod
    def of(cls, model: "RegressionModel", block: Encoded, predictor: np.ndarray) -> "Known | None":
        observed = block.kept.of(_observed(model, block))
        weights = block.numbers([name])[0] if (name := block.rows.schema.weights) else np.ones(len(observed))
        rows = np.isfinite(observed) & (weights > 0)
        if not rows.any():
            return None
        predictor, observed, weights = predictor[rows], observed[rows], weights[rows]
        predicted = FAMILIES[model.family].mean(predictor)
        ranking = logistic.Ranking.of(predictor, observed, weights, _GRID) if model.event else None
        return cls(Moments.of(np.array([predicted, observed, observed - predicted]), weights), ranking)

    def finding(self, model: "RegressionModel") -> Finding:
        n, (predicted, observed, bias), (_, spread, scatter) = self.moments.n, self.moments.mean, self.moments.sd
        r = float(np.nan_to_num(self.moments.correlation[0, 1]))
        effective = self.moments.effective_n
        is_against = r < 0 and effective > 3 and np.arctanh(max(r, -0.999)) * np.sqrt(effective - 3) < -CLEAR_Z
        is_off = is_against or (n > 1 and abs(bias) > max(CLEAR_Z * scatter / np.sqrt(effective), OFF * spread))
        values = {"lead": True, "y": model.y, "n": n, "is_against": bool(is_against), "errors": CLEAR_Z, "off": OFF}
        error = np.hypot(bias, scatter * np.sqrt(1 - 1 / n))
        if self.ranking:
            key = "events" if model.event in model.levels[-1:] or not model.levels else "at_least"
            values |= {"event": model.event, "observed": round(observed * n), "predicted": predicted * n}
            values |= {"auc": self.ranking.auc if 0 < observed * n < n and spread else np.nan}
        elif model.logged:
            key, ends = "logs", {"observed": observed, "predicted": predicted, "factor": error}
            values |= {name: glm.exp(figure) for name, figure in ends.items()}
        else:
            key = "amounts"
            values |= {"observed": observed, "predicted": predicted, "error": error, "spread": spread}
        return Finding(f"apply.known_{key}", "warning" if is_off else "info", **values)


def _observed(model: "RegressionModel", block: Encoded) -> np.ndarray:
    """For every row of the block. NaN where the outcome is blank, or nothing that the model knows."""
    column, rows = str(model.observed), block.rows
    if model.event is not None:
        texts, index = cells.distinct(rows.labels(column))
        levels = model.levels or (model.event,)  # a model that kept only its event takes any other value for no event
        told = {fold(level): float(rank >= levels.index(model.event)) for rank, level in enumerate(levels)}
        other = np.nan if model.levels else 0.0
        return np.array([told.get(fold(text), other) if text else np.nan for text in texts.to_pylist()])[index]
    values = rows.numbers([column])[0] if column in rows.schema.numeric else np.full(len(rows), np.nan)
    return np.log(np.where(values > 0, values, np.nan)) if model.logged else values
