"""A fitted PCA, as later stages and later runs use it."""

import re
from dataclasses import dataclass
from typing import Any

import numpy as np

from mvreport.core.errors import StageError
from mvreport.stats.moments import cached_slices


@dataclass(frozen=True)
class PcaModel:
    columns: list[str]
    n: int
    mean: np.ndarray
    sd: np.ndarray
    scale: np.ndarray  # the SDs, or ones for an unscaled PCA
    eigenvalues: np.ndarray  # all of them
    vectors: np.ndarray  # (variable, component), for the components that are kept
    low: np.ndarray
    high: np.ndarray
    type: str = "pca"

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "PcaModel":
        arrays = {
            key: np.array(stored[key], float)
            for key in ("mean", "sd", "scale", "eigenvalues", "vectors", "low", "high")
        }
        return cls(columns=stored["columns"], n=stored["n"], **arrays)  # type: ignore[arg-type]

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
            advice = f"Set `components: {component}` there." if component <= len(self.eigenvalues) else "No more exist."
            raise StageError(f'"{stage}" keeps {self.kept} component(s), so it has no PC{component}. {advice}')
        return self.vectors[:, component - 1]


def component_names(count: int) -> list[str]:
    return [f"PC{index + 1}" for index in range(count)]


def parse_component(text: str) -> tuple[str, int] | None:
    """ "abilities.PC2" → ("abilities", 2)."""
    match = re.fullmatch(r"(.+)\.PC([1-9][0-9]*)", text, re.IGNORECASE)
    return (match[1], int(match[2])) if match else None
