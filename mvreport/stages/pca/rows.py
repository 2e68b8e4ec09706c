"""The PCA's passes over the rows: their moments, and then their scores."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.table import Table
from mvreport.sources import cells
from mvreport.stages.base import Steps
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel, component_names
from mvreport.stages.scan import Kept, Scan
from mvreport.stats.impute import Guess
from mvreport.stats.moments import Moments

MOST_IMPUTED_COLUMNS = 200
MOST_EM_STEPS = 100
MOST_GROUP_LEVELS = 30


def gather_moments(table: Table, columns: list[str], impute: bool) -> Steps[tuple[Moments, Guess | None]]:
    """The moments of the complete rows, or with `impute` of all rows, and then also how to fill the gaps."""
    index = [table.schema.numeric[name] for name in columns]
    count = table.profile.count[index]
    if not impute or np.all(count == table.rows):
        return (yield partial(_moments, columns, None)), None
    if len(columns) > MOST_IMPUTED_COLUMNS or count.min() < 2:
        raise StageError(Message("pca.impute_limit", limit=MOST_IMPUTED_COLUMNS))
    guess = Guess(table.profile.total[index] / count, np.zeros(len(columns)), np.eye(len(columns)))
    for _ in range(MOST_EM_STEPS):
        moments = yield partial(_moments, columns, guess)
        previous, guess = guess, Guess.of(moments)
        if guess.is_near(previous, 1e-7):
            break
    if not guess.is_near(previous, 1e-4):
        raise StageError(Message("pca.impute_unsettled"))
    return moments, guess


def _usable(columns: list[str], guess: Guess | None, scan: Scan) -> Kept:
    if guess is None:
        return scan.complete(columns)
    return scan.complete([], [("missing", columns[0], np.isnan(scan.rows.numbers(columns)).all(axis=0))])


def _moments(columns: list[str], guess: Guess | None, scan: Scan) -> Moments:
    kept = _usable(columns, guess, scan)
    return guess.moments(kept.of(scan.rows.numbers(columns))) if guess else scan.moments(columns, kept)


@dataclass(frozen=True)
class Scoring:
    """The task of the second pass."""

    model: ComponentModel  # with at least two components where they exist, for the plots
    kept: int
    listed: list[str]  # the model's columns and the constant ones, which also decided who was left out
    guess: Guess | None
    limits: tuple[float, float]
    numbers: list[str]  # supplementary
    groups: list[str]
    with_quality: bool

    def __call__(self, scan: Scan) -> dict[str, Any]:
        kept = _usable(self.listed, self.guess, scan)
        summary: dict[str, Any] = {"left_out": scan.report_left_out(kept)}
        if not len(kept):
            return summary
        values = kept.of(scan.rows.numbers(self.listed))
        if self.guess:
            summary["imputed"] = int(np.isnan(values).sum())
            values = self.guess.fill(values)[0]
        if len(self.listed) > len(self.model.columns):
            values = values[np.isin(self.listed, self.model.columns)]
        scores, length = self.model.project(values)
        named = dict(zip(component_names(len(scores)), scores, strict=True))
        squares, variances = scores[: self.kept] ** 2, self.model.eigenvalues[: self.kept]
        t2 = np.dot(1 / variances, squares)
        distance = np.sqrt(np.maximum(length - squares.sum(axis=0), 0)) * (self.kept < len(self.model.eigenvalues))
        oddness = np.maximum(t2 / self.limits[0], (distance / self.limits[1]) ** 2)
        names = component_names(self.kept)
        extras = {"t2": t2, "distance": distance, "outlier": oddness > 1}
        scan.write("scores", kept, {name: named[name] for name in names} | extras)
        if self.with_quality:
            cos2 = squares / np.where(length > 0, length, np.nan)
            contribution = 100 * squares / ((self.model.n - 1) * variances[:, None])
            quality = {f"cos2_{name}": column for name, column in zip(names, cos2, strict=True)}
            quality |= {f"contribution_{name}": column for name, column in zip(names, contribution, strict=True)}
            scan.write("row_quality", kept, quality)

        shown = dict(list(named.items())[:NAMED_COMPONENTS])
        summary["outliers"] = int(np.sum(oddness > 1))
        summary["sample"] = scan.sample(kept, shown | {"oddness": oddness}, [*shown, "oddness"], list(shown))
        summary["numbers"] = {name: _beside(scores, kept.of(scan.rows.numbers([name])[0])) for name in self.numbers}
        summary["groups"] = {name: _by_level(scores, kept.of(scan.rows.labels(name))) for name in self.groups}
        return summary


def _beside(scores: np.ndarray, values: np.ndarray) -> Moments:
    return Moments.of(np.vstack([scores, values])[:, ~np.isnan(values)])


def _by_level(scores: np.ndarray, labels: Any) -> dict[str, Any]:
    spellings = cells.spellings(labels)
    keys = list(cells.levels(spellings))
    if len(keys) > MOST_GROUP_LEVELS:  # judged by the stage, so that under split_by only this group fails
        return {"spellings": spellings}
    codes = cells.level_codes(labels, keys)
    return {"spellings": spellings, "moments": {key: Moments.of(scores[:, codes == i]) for i, key in enumerate(keys)}}
