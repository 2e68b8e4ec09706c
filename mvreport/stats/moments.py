"""The mergeable summary from which every model is fitted."""

from dataclasses import dataclass, replace

import numpy as np

EPS = float(np.finfo(float).eps)
_SLAB = 256  # rows factored at a time, so that they stay in the processor's cache


@dataclass(frozen=True)
class Moments:
    """The count, the means, and a factor R of the centred columns: covariance = RᵀR / (n − 1).

    The mean is held as a point among the rows plus an offset. A large common part, as in a time stamp, then cancels
    exactly when two summaries merge, and a constant column is exactly zero.
    """

    n: int
    weight: float
    weight_squares: float
    origin: np.ndarray
    offset: np.ndarray
    factor: np.ndarray

    @classmethod
    def of(cls, values: np.ndarray, weights: np.ndarray | None = None) -> "Moments":
        width, n = values.shape
        if n == 0:
            return cls(0, 0.0, 0.0, np.zeros(width), np.zeros(width), np.zeros((0, width)))
        slab = max(_SLAB, 12 * width)
        if n > slab and (quick := cls._from_products(values, weights)):
            return quick
        padded = np.empty((width, -(-n // slab) * slab if n > slab else n))
        padded[:, n:] = 0
        origin = values[:, 0].copy()
        centred = np.subtract(values, origin[:, None], out=padded[:, :n])
        offset = np.average(centred, axis=1, weights=weights)
        centred -= offset[:, None]
        if weights is not None:
            centred *= np.sqrt(weights)
        factor = compress(padded.T) if n <= slab else _tall_factor(padded, slab)
        return cls(n, *_totals(n, weights), origin, offset, factor)

    @classmethod
    def _from_products(cls, values: np.ndarray, weights: np.ndarray | None) -> "Moments | None":
        """Cross products cost a third of a QR, and lose at most three digits if the columns are far from dependent."""
        width, n = values.shape
        shares = np.ones(n) if weights is None else weights
        weight, sums, products = float(shares.sum()), np.zeros(width), np.zeros((width, width))
        with np.errstate(over="ignore", invalid="ignore"):
            origin = np.dot(values, shares) / weight
            for rows in cached_slices(values):
                centred = values[:, rows] - origin[:, None]
                sums += np.dot(centred, shares[rows])
                if weights is not None:
                    centred *= np.sqrt(weights[rows])
                products += np.dot(centred, centred.T)
            rounding = np.outer(sums, sums / weight)  # of the origin. In a constant column there is nothing else
            is_varied = np.diag(rounding) < 1e-3 * np.diag(products)
            products -= rounding
            lengths = np.sqrt(np.diag(products))
        if not np.all(is_varied & (lengths > 1e-140) & (lengths < 1e140)):
            return None
        sizes = np.linalg.eigvalsh(products / lengths / lengths[:, None])
        if sizes[0] <= 1e-3 * sizes[-1]:
            return None
        return cls(n, *_totals(n, weights), origin, sums / weight, np.linalg.cholesky(products).T)

    def __add__(self, other: "Moments") -> "Moments":
        if not self.n or not other.n:
            return self if self.n else other
        weight = self.weight + other.weight
        gap = (other.origin - self.origin) + (other.offset - self.offset)
        between = np.sqrt(self.weight * other.weight / weight) * gap
        factor = compress(np.vstack([self.factor, other.factor, between]))
        offset, squares = self.offset + gap * (other.weight / weight), self.weight_squares + other.weight_squares
        return type(self)(self.n + other.n, weight, squares, self.origin, offset, factor)

    def select(self, index: list[int] | np.ndarray) -> "Moments":
        if np.array_equal(index, np.arange(len(self.origin))):
            return self
        return replace(self, origin=self.origin[index], offset=self.offset[index], factor=self.factor[:, index])

    @property
    def effective_n(self) -> float:
        """Kish's number of rows: as many of equal weight would be as precise."""
        return self.weight * (self.weight / self.weight_squares) if self.n else 0.0

    @property
    def mean(self) -> np.ndarray:
        return self.origin + self.offset

    @property
    def sd(self) -> np.ndarray:
        return np.sqrt(np.einsum("ij,ij->j", self.factor, self.factor) / self.divisor)

    @property
    def covariance(self) -> np.ndarray:
        return self.factor.T @ self.factor / self.divisor

    @property
    def correlation(self) -> np.ndarray:
        """NaN for a constant column."""
        sd = np.where(self.constant, np.nan, self.sd)
        correlation = np.clip(self.covariance / sd / sd[:, None], -1, 1)
        np.fill_diagonal(correlation, sd / sd)
        return correlation

    @property
    def constant(self) -> np.ndarray:
        """Columns that vary by no more than their own rounding, whatever their unit."""
        return self.sd <= 2 * EPS * np.abs(self.mean)

    @property
    def divisor(self) -> float:
        return self.weight * (self.n - 1) / self.n if self.n > 1 else 1.0


def _totals(n: int, weights: np.ndarray | None) -> tuple[float, float]:
    return (float(n), float(n)) if weights is None else (float(weights.sum()), float(np.dot(weights, weights)))


def _tall_factor(centred: np.ndarray, slab: int) -> np.ndarray:
    slabs = centred.reshape(len(centred), -1, slab).transpose(1, 2, 0)
    return compress(triangle_of(slabs).reshape(-1, len(centred)))


def cached_slices(values: np.ndarray) -> list[slice]:
    """Runs of rows that are small enough to stay in the processor's cache through several operations."""
    size = max(256, (1 << 18) // len(values))
    return [slice(start, start + size) for start in range(0, values.shape[1], size)]


def triangle_of(rows: np.ndarray) -> np.ndarray:
    """The R of a QR decomposition."""
    return np.asarray(np.linalg.qr(rows, mode="r"))


def compress(rows: np.ndarray) -> np.ndarray:
    """A factor with the same RᵀR and no more rows than columns."""
    return triangle_of(rows) if len(rows) > rows.shape[1] else rows
