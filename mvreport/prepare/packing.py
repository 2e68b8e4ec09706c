"""A block's numbers on disk. Typed data have few decimals, so they are mostly kept as small integers, without loss.

Writing a quarter of the bytes saves far more time than packing them takes.
"""

from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

_SCALES = 10.0 ** np.arange(5)
_CACHED_CELLS = 1 << 16


def mapped(path: str, kind: type) -> np.ndarray:
    """A file of raw values, read as it is touched."""
    with pa.memory_map(path) as file:
        return np.frombuffer(file.read_buffer(), kind)


def write_numbers(path: str, matrix: np.ndarray, has_gaps: bool) -> None:
    """The file holds the size of a value and whether any is missing, each variable's scale, and then the values."""
    scales, values = _pack(matrix, has_gaps) or (np.ones(len(matrix)), matrix)
    with Path(path).open("wb") as file:
        file.writelines([np.append([values.itemsize, has_gaps], scales).data, values.ravel().data])


def read_numbers(path: str, width: int, start: int, stop: int) -> np.ndarray:
    raw = mapped(path, np.uint8)
    head = raw[: 8 * (width + 2)].view(float)
    kind: Any = {2: np.int16, 4: np.int32, 8: np.float64}[int(head[0])]
    values = raw[head.nbytes :].view(kind).reshape(width, -1)[:, start:stop]
    if kind is np.float64:
        return values
    numbers = values / head[2:, None]
    if head[1]:
        numbers[values == np.iinfo(kind).min] = np.nan
    return numbers


def _pack(matrix: np.ndarray, has_gaps: bool) -> tuple[np.ndarray, np.ndarray] | None:
    if not matrix.size:
        return None
    # The first values suggest each variable's decimals; all are checked below.
    first = np.nan_to_num(matrix[:, :64])[:, :, None]
    scales = _SCALES[np.argmax(np.all(np.rint(first * _SCALES) / _SCALES == first, axis=1), axis=1)][:, None]
    size = np.fmax(np.fmax.reduce(matrix, axis=1), -np.fmin.reduce(matrix, axis=1)) * scales[:, 0]
    kind = next((kind for kind in (np.int16, np.int32) if not np.any(size >= np.iinfo(kind).max)), None)
    if kind is None:
        return None
    packed, step = np.empty(matrix.shape, kind), max(1, _CACHED_CELLS // matrix.shape[1])
    for rows in (slice(start, start + step) for start in range(0, len(matrix), step)):
        whole = np.rint(matrix[rows] * scales[rows])
        if not np.array_equal(whole / scales[rows], matrix[rows], equal_nan=has_gaps):
            return None
        packed[rows] = np.nan_to_num(whole, nan=np.iinfo(kind).min) if has_gaps else whole
    return scales[:, 0], packed
