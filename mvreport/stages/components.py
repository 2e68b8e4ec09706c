"""Components of some columns: a kind of model that one stage can give and others can build on."""

import re
from dataclasses import dataclass, replace

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.stages.application import Array, Rename, parsed, require
from mvreport.stats.moments import cached_slices

SALIENT = 0.4  # the loading from which a variable belongs to a component
NAMED_COMPONENTS = 6  # the report speaks of no more than these


@dataclass(frozen=True)
class ComponentModel:
    columns: list[str]
    n: int
    mean: Array
    sd: Array
    scale: Array  # the SDs, or ones for an unscaled PCA
    eigenvalues: Array  # all of them
    vectors: Array  # (variable, component), for the components that are kept
    low: Array
    high: Array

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
        return replace(model, columns=[rename(column, True) for column in model.columns])

    @property
    def kept(self) -> int:
        return self.vectors.shape[1]

    @property
    def loadings(self) -> np.ndarray:
        """The correlation of each variable with each score."""
        return np.clip(self.vectors * np.sqrt(self.eigenvalues[: self.kept]) * (self.scale / self.sd)[:, None], -1, 1)

    @property
    def ratios(self) -> np.ndarray:
        return self.eigenvalues / self.eigenvalues.sum()

    def project(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The scores, and each row's squared distance from the centre."""
        scores, lengths = np.empty((self.kept, values.shape[1])), np.empty(values.shape[1])
        for rows in cached_slices(values):
            standard = values[:, rows] - self.mean[:, None]
            standard *= 1 / self.scale[:, None]
            scores[:, rows], lengths[rows] = np.dot(self.vectors.T, standard), np.einsum("ij,ij->j", standard, standard)
        return scores, lengths

    def weights(self, component: int, stage: str) -> np.ndarray:
        """The eigenvector of a component counted from 1."""
        if component > self.kept:
            key = "components.not_kept" if component <= len(self.eigenvalues) else "components.no_more"
            raise StageError(Message(key, stage=stage, kept=self.kept, component=component))
        return self.vectors[:, component - 1]


def component_names(count: int) -> list[str]:
    return [f"PC{index + 1}" for index in range(count)]


def parse_component(text: str) -> tuple[str, int] | None:
    """ "abilities.PC2" → ("abilities", 2)."""
    match = re.fullmatch(r"(.+)\.PC([1-9][0-9]*)", text, re.IGNORECASE)
    return (match[1], int(match[2])) if match else None
