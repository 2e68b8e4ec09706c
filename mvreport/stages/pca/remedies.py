"""What distorts the components: one row, or skewed columns, for which logarithms are tried."""

from collections.abc import Iterator

import numpy as np
import scipy

from mvreport.core.message import Finding
from mvreport.stages.components import NAMED_COMPONENTS, ComponentModel, component_names
from mvreport.stages.pca.fit import spectrum_of
from mvreport.stages.pca.interpretation import DOMINANT
from mvreport.stages.pca.rows import Scores, ValueReader
from mvreport.stages.scan import Sample
from mvreport.stats import simulate
from mvreport.stats.moments import Moments

TRIED_ROWS, MOST_TRIED_COLUMNS = 5000, 100  # so that a trial costs less than a pass
LEAST_TRIED_ROWS = 20  # with fewer, the extreme 5% are less than a row
MOST_TOLD_ROWS = 2  # that make a component. More would crowd out the conclusions
EXTREME = 0.05  # of the rows. In normal data they have 28% of a component's variance
DISTORTED, MENDED = 0.3, 0.2  # how far their share goes from the normal one towards all: before logarithms, and after
LONG_TAIL = 2.5  # times as far above the mean as below: only then can a column be skewed enough to try
SKEWED = 1.0  # the customary limit of a moderate skewness
LEAST_FOR_A_DOMINANT_ROW = 10  # among fewer rows, someone always dominates


def distortions(reader: ValueReader, rows: Scores, scaled: bool, above_noise: int) -> list[Finding]:
    """Cautions where skewed columns, or single rows, make a component."""
    model, sample = reader.model, rows.sample
    assert sample
    found = list(_try_logarithms(model, np.hstack(rows.drawn), scaled, above_noise)) if rows.drawn else []
    if found and model.n <= TRIED_ROWS:  # they were tried on every row, so they mend the largest too
        return found
    for k, (row, share) in list(dominant_rows(reader, sample, model.kept).items())[:MOST_TOLD_ROWS]:
        values = {"component": f"PC{k + 1}", "who": sample.who([row])[0], "share": share, "threshold": DOMINANT}
        found.append(Finding("pca.one_row_makes", "warning", lead=True, **values))
    return found


def drawn_share(model: ComponentModel) -> float:
    """How much of the rows to keep for trying logarithms: none, unless some column has a long upper tail."""
    has_tail = (model.low >= 0) & (model.high - model.mean > LONG_TAIL * (model.mean - model.low))
    is_worth_it = has_tail.any() and len(model.columns) <= MOST_TRIED_COLUMNS and model.n >= LEAST_TRIED_ROWS
    return min(1.0, TRIED_ROWS / model.n) if is_worth_it else 0.0


def _try_logarithms(model: ComponentModel, drawn: np.ndarray, scaled: bool, above_noise: int) -> Iterator[Finding]:
    """A caution, where a few large rows make a component and no longer do once the skewed columns are logged."""
    values, weights = drawn[:-1], drawn[-1]
    if np.ptp(values, axis=1).min() == 0:
        return
    n = values.shape[1]
    normal = _normal_share(n)
    distorted, mended = (normal + way * (1 - normal) for way in (DISTORTED, MENDED))
    before = _extremes_share(values, weights, scaled)[0][: min(above_noise or model.kept, model.kept)]
    if before.max() < distorted:
        return
    logged, shifts = _logged(model, values)
    # Logarithms have another unit than the columns beside them, so they are always standardised.
    after, ratio, supported = _extremes_share(logged, weights, scaled=True)
    worst_after = after[: max(1, supported)].max()
    if shifts and worst_after < mended:
        yield Finding(
            "pca.skew", "warning", lead=True, component=f"PC{np.argmax(before) + 1}", columns=list(shifts),
            shifts=list(shifts.values()), before=before.max(), after=worst_after, ratio=ratio,
            few=_extreme_count(n) / n, n=n, threshold=distorted, mended=mended,
        )  # fmt: skip


def _logged(model: ComponentModel, values: np.ndarray) -> tuple[np.ndarray, dict[str, float]]:
    """The values with each column logged whose skew that halves, and what was added to those columns first."""
    logged, shifts = values.copy(), dict[str, float]()
    for index in np.flatnonzero(model.low >= 0):
        column = values[index]
        shift = 0.0 if model.low[index] > 0 else float(f"{column[column > 0].min():.1g}")
        if (skew := _skewness(column)) > SKEWED and abs(_skewness(np.log(column + shift))) < skew / 2:
            logged[index], shifts[model.columns[index]] = np.log(column + shift), shift
    return logged, shifts


def _extreme_count(n: int) -> int:
    return int(np.ceil(EXTREME * n))


def _normal_share(n: int) -> float:
    """What the most extreme of n normal rows have of the sum of squares."""
    squares = scipy.special.ndtri((np.arange(n) + 0.5) / (2 * n)) ** 2
    return float(squares[: _extreme_count(n)].sum() / squares.sum())


def _skewness(column: np.ndarray) -> float:
    """The skewness without the largest value, since one typing error is no reason for a logarithm."""
    rest = np.delete(column, np.argmax(column))
    return float(np.mean(((rest - rest.mean()) / rest.std()) ** 3)) if np.ptp(rest) else 0.0


def _extremes_share(values: np.ndarray, weights: np.ndarray, scaled: bool) -> tuple[np.ndarray, float, int]:
    """What their most extreme rows have of the first components; PC1's contribution ratio; and how many beat noise."""
    moments = Moments.of(values, weights)
    spectrum, noise = spectrum_of(moments, scaled)
    sizes = spectrum.eigenvalues
    vectors = spectrum.vectors(min(NAMED_COMPONENTS, len(sizes))).T / (moments.sd if scaled else 1)
    squares = np.dot(vectors, values - moments.mean[:, None]) ** 2
    ordered = np.take_along_axis(squares * weights, np.argsort(squares, axis=1), axis=1)
    shares = ordered[:, -_extreme_count(moments.n) :].sum(axis=1) / ordered.sum(axis=1)
    return shares, sizes[0] / sizes.sum(), simulate.above_noise(sizes, noise)


def dominant_rows(reader: ValueReader, sample: Sample, count: int) -> dict[int, tuple[int, float]]:
    """Each of the first components of which one row has most → that row of the sample, and its share."""
    if reader.model.n < LEAST_FOR_A_DOMINANT_ROW:
        return {}
    found, scores = {}, [sample.columns[name] for name in component_names(min(count, NAMED_COMPONENTS))]
    for k, shares in enumerate(reader.shares(np.array(scores), sample.columns.get("weight"))):
        if shares[row := sample.top(shares, 1)[0]] > DOMINANT:
            found[k] = row, float(shares[row])
    return found
