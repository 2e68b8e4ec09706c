"""From moments to a model: how many components to keep, which way they point, and their rotation."""

from dataclasses import replace

import numpy as np

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.prepare.table import Table
from mvreport.stages.components import ComponentModel, largest_first
from mvreport.stages.naming import directions
from mvreport.stats import eigen, simulate
from mvreport.stats.moments import Moments

MOST_ROTATED = 20  # varimax turns every pair of them in each sweep

Wanted = int | float | str  # a count of components, a cumulative ratio, or "auto"


def spectrum_of(moments: Moments, scaled: bool) -> tuple[eigen.Spectrum, np.ndarray]:
    """The decomposition, and the eigenvalues that noise would give in its place."""
    sd = moments.sd
    spectrum = eigen.decompose(moments, sd if scaled else np.ones(len(sd)))
    noise = simulate.noise_eigenvalues(effective_rows(moments), sd**2, scaled)
    # Few effective rows give fewer eigenvalues than the real rows have.
    return spectrum, np.pad(noise, (0, len(sd)), "edge")[: len(spectrum.eigenvalues)]


def effective_rows(moments: Moments) -> int:
    """How many rows the simulations draw."""
    return max(2, round(moments.effective_n))


def principal(
    table: Table, columns: list[str], moments: Moments, scaled: bool, wanted: Wanted
) -> tuple[ComponentModel, np.ndarray]:
    """The unrotated model, and the eigenvalues that noise would give."""
    spectrum, noise = spectrum_of(moments, scaled)
    values, sd = spectrum.eigenvalues, moments.sd
    kept = _count(wanted, values, simulate.above_noise(values, noise))
    direction = directions(columns, table.schema.about)[:, None]
    vectors = spectrum.vectors(min(max(kept, 2), len(values)))  # a plot takes two
    vectors = eigen.orient(vectors * direction) * direction
    index = [table.schema.numeric[name] for name in columns]
    model = ComponentModel(
        columns=columns,
        n=moments.n,
        mean=moments.mean,
        sd=sd,
        scale=sd if scaled else np.ones(len(sd)),
        eigenvalues=values,
        vectors=vectors[:, :kept],
        low=table.profile.low[index],
        high=table.profile.high[index],
        spare=vectors[:, kept] if vectors.shape[1] > kept else None,
    )
    return model, noise


def _count(wanted: Wanted, values: np.ndarray, above_noise: int) -> int:
    if isinstance(wanted, str):
        return above_noise or min(2, len(values))
    if isinstance(wanted, float):
        return reaching(values, wanted)
    return min(wanted, len(values))


def reaching(values: np.ndarray, ratio: float) -> int:
    """How many components it takes to reach a cumulative ratio."""
    return min(int(np.searchsorted(np.cumsum(values) / values.sum(), ratio - 1e-12)) + 1, len(values))


def varimax_loadings(model: ComponentModel, direction: np.ndarray) -> np.ndarray | None:
    """The loadings after varimax, or None where there are too few components to rotate, or too many."""
    if model.rotation is not None:
        return model.loadings
    if not 1 < model.kept <= MOST_ROTATED:
        return None
    return eigen.varimax(model.loadings * direction[:, None]) * direction[:, None]


def rotated(model: ComponentModel, direction: np.ndarray) -> ComponentModel:
    if (loadings := varimax_loadings(model, direction)) is None:
        raise StageError(Message("pca.rotate_limit", kept=model.kept, limit=MOST_ROTATED))
    left, _, right = np.linalg.svd(np.linalg.lstsq(model.loadings, loadings)[0])
    rotation = left @ right  # orthogonal to the last digit
    order = largest_first(replace(model, rotation=rotation).shares)
    return replace(model, rotation=rotation[:, order])
