"""Principal components from the moments."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import scipy

from mvreport.stats.moments import EPS, Moments

SAME_COMPONENT = 0.9  # the congruence from which two patterns of loadings read alike
_WIDE = 300  # past this many rows and columns, only the eigenvectors that are used are computed
_SCALED_AT_ONCE = 512


@dataclass(frozen=True)
class Spectrum:
    eigenvalues: np.ndarray  # every one that is not zero, largest first
    leading: Callable[[int], np.ndarray]

    def vectors(self, count: int) -> np.ndarray:
        """The first eigenvectors as columns, the same whatever the order of the rows was."""
        values = self.eigenvalues
        starts = np.flatnonzero(np.append(True, values[1:] < values[:-1] * (1 - 1e-10)))
        ends = np.append(starts[1:], len(values))
        vectors = self.leading(int(ends[starts < count][-1])).copy()
        for start, end in zip(starts[starts < count], ends, strict=False):
            if end - start > 1:
                vectors[:, start:end] = _canonical(vectors[:, start:end])
        return orient(vectors[:, :count])


def decompose(moments: Moments, scale: np.ndarray) -> Spectrum:
    factor, divisors = moments.factor, np.broadcast_to(scale * np.sqrt(moments.divisor), moments.origin.shape)
    if min(factor.shape) > _WIDE:
        return _decompose_wide(factor, divisors, moments.n)
    _, singular, right = np.linalg.svd(factor / divisors, full_matrices=False)
    exists = singular > singular[0] * EPS * 16 * max(factor.shape)
    return Spectrum(singular[exists][: moments.n - 1] ** 2, lambda count: right[:count].T)


def _decompose_wide(factor: np.ndarray, divisors: np.ndarray, n: int) -> Spectrum:
    """One reduction of the Gram matrix to tridiagonal form serves all eigenvalues and the few eigenvectors."""
    from scipy import linalg

    # A few columns at a time, which spares a scaled copy of the whole factor. And by SciPy's BLAS throughout, since the
    # threads of NumPy's own copy would spin against it.
    gram = np.zeros((len(factor), len(factor)), order="F")
    for start in range(0, len(divisors), _SCALED_AT_ONCE):
        scaled = factor[:, start : start + _SCALED_AT_ONCE] / divisors[start : start + _SCALED_AT_ONCE]
        gram = linalg.blas.dsyrk(1.0, scaled, beta=1.0, c=gram, lower=True, overwrite_c=True)
    work = int(linalg.lapack.dsytrd_lwork(len(gram), lower=True)[0])
    reflectors, diagonal, beside, tau, _ = linalg.lapack.dsytrd(gram, lower=True, lwork=work, overwrite_a=True)
    values = linalg.eigvalsh_tridiagonal(diagonal, beside, lapack_driver="sterf")[::-1]

    def leading(count: int) -> np.ndarray:
        last = len(diagonal) - 1
        left = linalg.eigh_tridiagonal(diagonal, beside, select="i", select_range=(last - count + 1, last))[1][:, ::-1]
        left[1:] = linalg.lapack.dormqr("L", "N", reflectors[1:, :-1], tau, left[1:], 64 * (count + 65))[0]
        return linalg.blas.dgemm(1.0, factor, left, trans_a=True) / np.outer(divisors, np.sqrt(values[:count]))

    return Spectrum(values[values > values[0] * EPS * len(gram)][: n - 1], leading)


def _canonical(vectors: np.ndarray) -> np.ndarray:
    """Equal eigenvalues fix only a subspace. Take the basis that the variables, in their order, pick out of it."""
    chosen = np.zeros((vectors.shape[1], 0))
    for row in vectors:
        rest = row - chosen @ (chosen.T @ row)
        if (length := np.linalg.norm(rest)) > 1e-6:
            chosen = np.column_stack([chosen, rest / length])
    return vectors @ chosen


def orient(vectors: np.ndarray) -> np.ndarray:
    """Entries sum to a positive number; where they sum to zero, the first that is not zero is positive."""
    sums = vectors.sum(axis=0)
    first = vectors[np.argmax(np.abs(vectors) > 1e-8, axis=0), np.arange(vectors.shape[1])]
    return vectors * np.sign(np.where(np.abs(sums) > 1e-8, sums, first))


def adequacy(correlation: np.ndarray, n: float) -> tuple[float, float, int, float]:
    """KMO, and Bartlett's χ², degrees of freedom and p, for a matrix of full rank."""
    p = len(correlation)
    inverse = np.linalg.inv(correlation)
    partial = inverse / np.sqrt(np.outer(np.diag(inverse), np.diag(inverse)))
    shared, unique = (np.sum(np.triu(matrix, 1) ** 2) for matrix in (correlation, partial))
    chi2, df = max(0.0, -(n - 1 - (2 * p + 5) / 6) * np.linalg.slogdet(correlation)[1]), p * (p - 1) // 2
    kmo = shared / (shared + unique) if shared > 1e-20 else np.nan
    return kmo, chi2, df, float(scipy.special.chdtrc(df, chi2))


def varimax(loadings: np.ndarray) -> np.ndarray:
    """Kaiser's normalised rotation, by exact turns of one plane at a time. The largest component comes first."""
    lengths = np.maximum(np.linalg.norm(loadings, axis=1, keepdims=True), 1e-12)
    rotated = loadings / lengths
    for _ in range(200):
        largest = 0.0
        for first, second in combinations(range(rotated.shape[1]), 2):
            plane = rotated[:, first] + 1j * rotated[:, second]
            squares = plane * plane
            criterion = np.dot(squares, squares) - squares.sum() ** 2 / len(plane)
            angle = float(np.angle(criterion)) / 4 if abs(criterion) > 1e-12 else 0.0
            plane *= np.exp(-1j * angle)
            rotated[:, first], rotated[:, second], largest = plane.real, plane.imag, max(largest, abs(angle))
        if largest < 1e-12:
            break
    rotated *= lengths
    return orient(rotated[:, np.argsort(-np.round(np.sum(rotated**2, axis=0), 9), kind="stable")])


def outlier_limits(eigenvalues: np.ndarray, kept: int, n: int, alpha: float) -> tuple[float, float]:
    """The T² and the residual distance that the largest of n normal rows passes with probability about alpha."""
    t2 = (
        (n - 1) ** 2 / n * scipy.special.betainccinv(kept / 2, (n - kept - 1) / 2, alpha / n)
        if n > kept + 1
        else np.inf
    )
    rest = eigenvalues[kept:]
    if not len(rest):
        return float(t2), np.inf
    # Jackson and Mudholkar's three moments, matched by a shifted χ².
    first, second, third = (np.sum((rest / rest[0]) ** power) for power in (1, 2, 3))
    df = second**3 / third**2
    return float(t2), float(np.sqrt(rest[0] * (first + third / second * (scipy.special.chdtri(df, alpha / n) - df))))


def congruence(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """Tucker's coefficient between each column of `a` and each of `b`."""
    a, b = (m / np.maximum(np.linalg.norm(m, axis=0), 1e-300) for m in (a, b))
    return a.T @ b
