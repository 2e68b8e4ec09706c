"""What distorts the components: skewed columns, one row, or a total beside its parts. Each remedy has been tried."""

import numpy as np
from scipy import special

from mvreport.core.message import Finding
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel
from mvreport.stages.pca.reading import DOMINANT
from mvreport.stages.scan import Sample
from mvreport.stats import eigen, simulate
from mvreport.stats.moments import Moments

TRIED_ROWS, MOST_TRIED_COLUMNS, LEAST_TRIED_ROWS = 5000, 100, 20
FEW = 0.05  # of the rows. In normal data they have 28% of a component's variance
RULED, MENDED = 0.3, 0.2  # how far their share goes from the normal one towards all: before logarithms, and after
SKEWED = 1.0
SAME_PATTERN = 0.9
TOTAL_FIT = 0.995


def drawn_share(model: ComponentModel) -> float:
    """How much of the rows to keep for trying logarithms: none, unless some column has a long upper tail."""
    has_tail = (model.low >= 0) & (model.high - model.mean > 2.5 * (model.mean - model.low))
    is_worth_it = has_tail.any() and len(model.columns) <= MOST_TRIED_COLUMNS and model.n >= LEAST_TRIED_ROWS
    return min(1.0, TRIED_ROWS / model.n) if is_worth_it else 0.0


def logarithms(model: ComponentModel, values: np.ndarray, scaled: bool, supported: int) -> Finding | None:
    """A caution, where a few large rows make a component and no longer do once the skewed columns are logged."""
    if np.ptp(values, axis=1).min() == 0:
        return None
    n, count = values.shape[1], min(supported or model.kept, model.kept, NAMED_COMPONENTS)
    normal = _normal_share(n)
    ruled, mended = (normal + way * (1 - normal) for way in (RULED, MENDED))
    before, _ = _held_by_few(values, scaled, count)
    if before.max() < ruled:
        return None
    logged, shifts = values.copy(), dict[str, float]()
    for index in np.flatnonzero(model.low >= 0):
        column = values[index]
        shift = 0.0 if model.low[index] > 0 else float(f"{column[column > 0].min():.1g}")
        if (skew := _skewness(column)) > SKEWED and abs(_skewness(np.log(column + shift))) < skew / 2:
            logged[index], shifts[model.columns[index]] = np.log(column + shift), shift
    # Logarithms have another unit than the columns beside them, so they are always standardised.
    after, ratios = _held_by_few(logged, True, NAMED_COMPONENTS)
    noise = simulate.noise_eigenvalues(n, np.ones(len(values)), True)
    after = after[: max(1, simulate.above_noise(ratios * len(values), noise))]
    if not shifts or after.max() >= mended:
        return None
    worst = int(np.argmax(before))
    figures = {"before": before[worst], "after": after.max(), "ratio": ratios[0], "few": _few(n) / n, "n": n}
    return Finding(
        "pca.skew", "warning", lead=True, component=f"PC{worst + 1}", columns=list(shifts),
        shifts=list(shifts.values()), threshold=ruled, mended=mended, **figures,
    )  # fmt: skip


def _few(n: int) -> int:
    return int(np.ceil(FEW * n))


def _normal_share(n: int) -> float:
    """What the most extreme few of n normal rows have of the sum of squares."""
    squares = special.ndtri((np.arange(n) + 0.5) / (2 * n)) ** 2
    return float(squares[: _few(n)].sum() / squares.sum())


def _skewness(column: np.ndarray) -> float:
    """Without the largest value, since one typing error is no reason for a logarithm."""
    rest = np.delete(column, np.argmax(column))
    return float(np.mean(((rest - rest.mean()) / rest.std()) ** 3)) if np.ptp(rest) else 0.0


def _held_by_few(values: np.ndarray, scaled: bool, count: int) -> tuple[np.ndarray, np.ndarray]:
    """The share of each of the first components that its most extreme rows have, and the contribution ratios."""
    moments = Moments.of(values)
    scale = moments.sd if scaled else np.ones(len(values))
    spectrum = eigen.decompose(moments, scale)
    vectors = spectrum.vectors(min(count, len(spectrum.eigenvalues)))
    squares = np.sort(np.dot(vectors.T / scale, values - moments.mean[:, None]) ** 2, axis=1)
    held = squares[:, -_few(moments.n) :].sum(axis=1) / squares.sum(axis=1)
    return held, spectrum.eigenvalues / spectrum.eigenvalues.sum()


def ruling_rows(model: ComponentModel, sample: Sample) -> dict[int, tuple[int, float]]:
    """Each component of which one row has most → that row of the sample, and its share."""
    found = {}
    for k in range(min(model.kept, NAMED_COMPONENTS) if model.n >= 10 else 0):  # among fewer, someone always dominates
        shares = sample.columns[f"PC{k + 1}"] ** 2 / ((model.n - 1) * model.variances[k])
        if shares[row := sample.top(shares, 1)[0]] > DOMINANT:
            found[k] = row, float(shares[row])
    return found


def without_the_row(model: ComponentModel, component: int, rest: Moments, scaled: bool, **about: object) -> Finding:
    """A caution that says what becomes of a component in the PCA of the other rows."""
    varying = np.flatnonzero(~rest.constant)
    values = {"component": f"PC{component + 1}", "threshold": DOMINANT, **about}
    if len(varying) < 2:
        return Finding("pca.one_row_only", "warning", lead=True, **values)
    rest = rest.select(varying)
    spectrum = eigen.decompose(rest, rest.sd if scaled else np.ones(len(varying)))
    sizes = spectrum.eigenvalues
    if not (supported := simulate.above_noise(sizes, simulate.noise_eigenvalues(rest.n, rest.sd**2, scaled))):
        return Finding("pca.one_row_only", "warning", lead=True, **values)
    # The pattern remains if it lies among the new components, which may have mixed or changed places.
    pattern = model.coefficients[:, component] / np.linalg.norm(model.coefficients[:, component])
    remains = np.linalg.norm(pattern[varying] @ spectrum.vectors(supported)) >= SAME_PATTERN
    key = "pca.one_row_stays" if remains else "pca.one_row_gone"
    return Finding(key, "warning", lead=True, first=sizes[0] / sizes.sum(), same=SAME_PATTERN, **values)


def total(model: ComponentModel, moments: Moments, direction: np.ndarray) -> Finding | None:
    """A column that several others give almost exactly, and far better than any one of them does."""
    n, p = model.n, len(model.columns)
    if not 3 <= p <= MOST_TRIED_COLUMNS or n < p + 10:
        return None
    correlation = moments.correlation
    precision = np.linalg.inv(correlation + 1e-10 * np.eye(p))
    # A total varies more than any of its parts, so the others leave the smallest share of it unexplained.
    column = int(np.argmax(np.diag(precision)))
    unexplained = (n - 1) / (n - p) / precision[column, column]
    nearest = np.max(np.delete(correlation[column], column) ** 2)
    weights = -precision[column] / precision[column, column] * direction * direction[column]
    parts = [index for index in np.argsort(-np.abs(weights)) if index != column and abs(weights[index]) >= 0.03]
    if unexplained > min(1 - TOTAL_FIT, 0.01 * (1 - nearest)) or len(parts) < 2:
        return None
    values = {"column": model.columns[column], "parts": [model.columns[index] for index in sorted(parts)]}
    figures = {"fit": 1 - unexplained, "threshold": TOTAL_FIT}
    if weights[parts].min() > 0:
        return Finding("pca.total", "warning", lead=True, **values, **figures)
    return Finding("pca.derived", "note", **values, **figures)
