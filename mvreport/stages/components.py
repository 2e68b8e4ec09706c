"""Components of some columns: a kind of model that one stage can give and others can build on.

A stage that gives one may also have the components' `names` in its view.
"""

import re
from dataclasses import dataclass, field, replace

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.table import ROW_NUMBER, Table
from mvreport.stages.application import Array, Rename, parsed, require
from mvreport.stats.moments import cached_slices

SALIENT = 0.4  # the loading from which a variable belongs to a component
KEYED = 0.3  # the loading from which an item clearly points one way, as item analysis usually takes it
WEAK = 0.3  # |r| under which two columns share less than a tenth of their variance
FEW_ROWS = 30  # under this, a pattern cannot be told from chance, and describes only the sample
NAMED_COMPONENTS = 6  # the report speaks of no more than these


@dataclass(frozen=True)
class ComponentModel:
    columns: list[str]
    n: int
    mean: Array
    sd: Array
    scale: Array  # the SDs, or ones for an unscaled PCA
    eigenvalues: Array  # all of them
    vectors: Array  # (variable, component): the eigenvectors that are kept
    low: Array
    high: Array
    rotation: Array | None = None  # turns the standardised principal scores into rotated ones
    spare: Array | None = None  # the second eigenvector where one is kept, since a plot takes two
    themes: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def read(cls, stored: object, rename: Rename) -> "ComponentModel":
        model = parsed(cls, stored)
        width, per_column = len(model.columns), (model.mean, model.sd, model.scale, model.low, model.high)
        require(model.vectors.ndim == 2, model.eigenvalues.ndim == 1, *(v.shape == (width,) for v in per_column))
        require(len(model.vectors) == width == len(set(model.columns)), 0 < model.kept <= len(model.eigenvalues))
        require(
            model.n > 2,
            np.all(model.low <= model.high),
            *(np.all(v > 0) for v in (model.sd, model.scale, model.eigenvalues)),
        )
        require(model.spare is None or (model.spare.shape == (width,) and len(model.eigenvalues) > 1))
        if (turn := model.rotation) is not None:
            require(turn.shape == (model.kept, model.kept) and np.allclose(turn.T @ turn, np.eye(model.kept)))
        return replace(model, columns=[rename(column, True) for column in model.columns])

    @property
    def kept(self) -> int:
        return self.vectors.shape[1]

    @property
    def unrotated(self) -> "ComponentModel":
        return replace(self, rotation=None)

    @property
    def plotted(self) -> "ComponentModel":
        """With a second component, where one exists."""
        if self.spare is None:
            return self
        return replace(self, vectors=np.column_stack([self.vectors, self.spare]), spare=None)

    @property
    def coefficients(self) -> np.ndarray:
        """(variable, component): the weights of the scores' formulas, for variables divided by `scale`."""
        return self.turned(self.vectors.T).T

    @property
    def variances(self) -> np.ndarray:
        """Of the scores. Rotated ones are standardised."""
        return self.eigenvalues[: self.kept] if self.rotation is None else np.ones(self.kept)

    @property
    def loadings(self) -> np.ndarray:
        """The correlation of each variable with each score."""
        plain = self.vectors * np.sqrt(self.eigenvalues[: self.kept]) * (self.scale / self.sd)[:, None]
        return np.clip(plain if self.rotation is None else plain @ self.rotation, -1, 1)

    @property
    def ratios(self) -> np.ndarray:
        """Each eigenvalue's share of the variation."""
        return self.eigenvalues / self.eigenvalues.sum()

    @property
    def shares(self) -> np.ndarray:
        """The same for the components that are kept, among which a rotation shares it out anew."""
        plain = self.ratios[: self.kept]
        return plain if self.rotation is None else plain @ self.rotation**2

    def turned(self, scores: np.ndarray) -> np.ndarray:
        """This model's scores from the unrotated ones."""
        if self.rotation is None:
            return scores
        return np.dot(self.rotation.T / np.sqrt(self.eigenvalues[: self.kept]), scores)

    def project(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The scores, and each row's squared distance from the centre."""
        scores, lengths = np.empty((self.kept, values.shape[1])), np.empty(values.shape[1])
        for rows in cached_slices(values):
            standard = values[:, rows] - self.mean[:, None]
            standard *= 1 / self.scale[:, None]
            scores[:, rows], lengths[rows] = np.dot(self.vectors.T, standard), np.einsum("ij,ij->j", standard, standard)
        return self.turned(scores), lengths

    def weights(self, component: int, stage: str) -> np.ndarray:
        """The coefficients of a component counted from 1."""
        if component > self.kept:
            key = "components.not_kept" if component <= len(self.eigenvalues) else "components.no_more"
            raise StageError(Message(key, stage=stage, kept=self.kept, component=component))
        return self.coefficients[:, component - 1]


def keying(loadings: np.ndarray) -> np.ndarray:
    """From their loadings on one component: −1 for each item that runs against most of the others, and otherwise 1."""
    signs = np.sign(loadings) * (np.abs(loadings) >= KEYED)
    majority = np.sign(signs.sum()) or next(iter(signs[signs != 0]), 1)
    return np.where(signs == -majority, -1.0, 1.0)


def largest_first(values: np.ndarray) -> np.ndarray:
    """Their positions. Values that differ only by rounding keep their order, which no order of rows then changes."""
    return np.argsort(-np.round(values, 9), kind="stable")


def component_names(count: int) -> list[str]:
    return [f"PC{index + 1}" for index in range(count)]


def parse_component(text: str) -> tuple[str, int] | None:
    """ "abilities.PC2" → ("abilities", 2)."""
    match = re.fullmatch(r"(.+)\.PC([1-9][0-9]*)", text, re.IGNORECASE)
    return (match[1], int(match[2])) if match else None


def has_names(table: Table) -> bool:
    """Whether the rows have ids or names. A row's number tells a reader nothing of who is at the end of a component."""
    return table.schema.id_name != ROW_NUMBER or "name" in table.head(1).rest.column_names
