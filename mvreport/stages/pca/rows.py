"""The PCA's passes over the rows: their moments, and then their scores."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial

import numpy as np

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.table import Table
from mvreport.sources import cells
from mvreport.stages.base import Steps
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel, component_names
from mvreport.stages.scan import Kept, LeftOut, Sample, Scan
from mvreport.stages.weights import moments_of, weights_of
from mvreport.stats.impute import Normal
from mvreport.stats.moments import Moments
from mvreport.store.tables import MOST_CSV_ROWS

MOST_IMPUTED_COLUMNS = 200  # each step inverts their correlation matrix
MOST_EM_STEPS = 100  # each costs a pass
SETTLED, NEARLY_SETTLED = 1e-7, 1e-4  # EM steps, in SDs: one ends the search, and one changes no figure shown
MOST_GROUP_LEVELS = 30  # more ellipses cannot be told apart


def gather_moments(table: Table, columns: list[str], impute: bool) -> Steps[tuple[Moments, Normal | None]]:
    """The moments of the complete rows, or with `impute` of all rows, and then also how to fill the gaps."""
    index = [table.schema.numeric[name] for name in columns]
    count = table.profile.count[index]
    if not impute or np.all(count == table.rows):
        return (yield partial(_moments, columns, None)), None
    if len(columns) > MOST_IMPUTED_COLUMNS or count.min() < 2:
        raise StageError(Message("pca.impute_limit", limit=MOST_IMPUTED_COLUMNS))
    normal = Normal(table.profile.total[index] / count, np.zeros(len(columns)), np.eye(len(columns)))
    for _ in range(MOST_EM_STEPS):
        moments = yield partial(_moments, columns, normal)
        previous, normal = normal, Normal.of(moments)
        if normal.is_near(previous, SETTLED):
            break
    if not normal.is_near(previous, NEARLY_SETTLED):
        raise StageError(Message("pca.impute_unsettled"))
    return moments, normal


def _usable(columns: list[str], normal: Normal | None, scan: Scan) -> Kept:
    if normal is None:
        return scan.complete(columns)
    return scan.complete([], [("missing", columns[0], np.isnan(scan.rows.numbers(columns)).all(axis=0))])


def _moments(columns: list[str], normal: Normal | None, scan: Scan) -> Moments:
    kept = _usable(columns, normal, scan)
    if normal is None:
        return moments_of(scan, columns, kept)
    return normal.moments(kept.of(scan.rows.numbers(columns)), weights_of(scan, kept.index))


@dataclass
class Levels(Tally):
    spellings: Counter[str]
    moments: dict[str, Moments] = field(default_factory=dict)  # of the scores


@dataclass
class Scores(Tally):
    left_out: LeftOut
    imputed: int = 0
    outliers: int = 0
    sample: Sample | None = None
    drawn: list[np.ndarray] = field(default_factory=list)  # a random part of the rows: their values, and then weights
    numbers: dict[str, Moments] = field(default_factory=dict)  # of the scores and then a supplementary column
    groups: dict[str, Levels] = field(default_factory=dict)


@dataclass(frozen=True)
class ValueReader:
    """Reads a block's values for a model, and fills their gaps where the stage imputes."""

    model: ComponentModel
    listed: list[str]  # the model's columns and the constant ones, which also decided who was left out
    normal: Normal | None
    divisor: float  # of the model's variances

    def read(self, scan: Scan) -> tuple[Kept, np.ndarray, int]:
        """The usable rows, their values, and how many of those were filled in."""
        kept = _usable(self.listed, self.normal, scan)
        values, imputed = kept.of(scan.rows.numbers(self.listed)), 0
        if self.normal and len(kept):
            values, imputed = self.normal.fill(values)[0], int(np.isnan(values).sum())
        if len(self.listed) > len(self.model.columns):
            values = values[np.isin(self.listed, self.model.columns)]
        return kept, values, imputed

    def shares(self, scores: np.ndarray, weights: np.ndarray | None) -> np.ndarray:
        """Each row's share of the variation in each of the first components."""
        variances = self.model.plotted.variances[: len(scores), None]
        return scores**2 * ((1 if weights is None else weights) / self.divisor) / variances


@dataclass(frozen=True)
class Scoring:
    """The task of the second pass."""

    reader: ValueReader
    limits: tuple[float, float]
    numbers: list[str]  # supplementary
    groups: list[str]
    drawn_share: float  # of the rows, to try a remedy on

    def __call__(self, scan: Scan) -> Scores:
        model, (kept, values, imputed) = self.reader.model, self.reader.read(scan)
        found = Scores(scan.report_left_out(kept), imputed)
        if not len(kept):
            return found
        principal, length = model.plotted.unrotated.project(values)
        scores = model.turned(principal)
        named = dict(zip(component_names(len(scores)), scores, strict=True))
        squares = principal[: model.kept] ** 2
        t2 = np.dot(1 / model.eigenvalues[: model.kept], squares)
        distance = np.sqrt(np.maximum(length - squares.sum(axis=0), 0)) * (model.kept < len(model.eigenvalues))
        # Over 1 where a row passes either limit.
        oddness = np.maximum(t2 / self.limits[0], (distance / self.limits[1]) ** 2)
        extras = {"t2": t2, "distance": distance, "outlier": oddness > 1}
        scan.write("scores", kept, {name: named[name] for name in component_names(model.kept)} | extras)
        weights, own = weights_of(scan, kept.index), scores[: model.kept]
        if model.n <= MOST_CSV_ROWS:
            scan.write("row_quality", kept, _quality(model, own**2, self.reader.shares(own, weights), length))

        shown = dict(list(named.items())[:NAMED_COMPONENTS])
        found.outliers = int(np.sum(oddness > 1))
        beside = {"oddness": oddness} | ({} if weights is None else {"weight": weights})
        found.sample = scan.sample(kept, shown | beside, [*shown, *beside], list(shown))
        if self.drawn_share:
            drawn = np.flatnonzero(kept.of(scan.block.in_sample(self.drawn_share)))
            found.drawn = [np.vstack([values[:, drawn], np.ones(len(drawn)) if weights is None else weights[drawn]])]
        found.numbers = {name: _beside(scores, name, kept, scan) for name in self.numbers}
        found.groups = {name: _by_level(scores, name, kept, scan) for name in self.groups}
        return found


def _quality(
    model: ComponentModel, squares: np.ndarray, shares: np.ndarray, length: np.ndarray
) -> dict[str, np.ndarray]:
    figures = {"contribution": 100 * shares}
    if model.rotation is None:  # a standardised score is no length along an axis
        figures = {"cos2": squares / np.where(length > 0, length, np.nan)} | figures
    return {f"{kind}_PC{k}": column for kind, own in figures.items() for k, column in enumerate(own, 1)}


def _beside(scores: np.ndarray, column: str, kept: Kept, scan: Scan) -> Moments:
    values = kept.of(scan.rows.numbers([column])[0])
    known = ~np.isnan(values)
    return Moments.of(np.vstack([scores, values])[:, known], weights_of(scan, kept.index[known]))


def _by_level(scores: np.ndarray, column: str, kept: Kept, scan: Scan) -> Levels:
    labels = kept.of(scan.rows.labels(column))
    spellings = cells.spellings(labels)
    keys = list(cells.levels(spellings))
    if len(keys) > MOST_GROUP_LEVELS:  # judged by the stage, so that under split_by only this group fails
        return Levels(spellings)
    codes = cells.level_codes(labels, keys)
    members = {key: codes == code for code, key in enumerate(keys)}
    moments = {key: Moments.of(scores[:, own], weights_of(scan, kept.index[own])) for key, own in members.items()}
    return Levels(spellings, moments)
