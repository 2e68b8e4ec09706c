"""A block's numbers on disk. Typed data have few decimals, so they are mostly kept as small integers, without loss.

Writing a quarter of the bytes saves far more time than packing them takes.
"""

from pathlib import Path

import numpy as np
import pyarrow as pa

_SCALES = 10.0 ** np.arange(5)
_CACHED_CELLS = 1 << 16


def mapped(path: str, kind: type) -> np.ndarray:
    """A file of raw values, read as it is touched."""
    with pa.memory_map(path) as file:
        return np.frombuffer(file.read_buffer(), kind)


def write_numbers(path: str, matrix: np.ndarray, has_gaps: bool) -> np.ndarray:
    """Returns `Profile.scale`.

    The file holds the size of a packed value and whether any is missing, and each variable's scale. Then come the
    variables that cannot be packed, such as ratios, whose scale is 0, and then the packed ones.
    """
    scales, packed = _pack(matrix, has_gaps)
    loose = [matrix[rows].ravel().data for rows in _runs(scales == 0)]
    tight = [packed[rows].ravel().data for rows in _runs(scales != 0)]
    with Path(path).open("wb") as file:
        file.writelines([np.append([packed.itemsize, has_gaps], scales).data, *loose, *tight])
    return np.where(scales == 0, np.inf, scales)


def read_numbers(path: str, width: int, start: int, stop: int) -> np.ndarray:
    raw = mapped(path, np.uint8)
    head, body = raw[: 8 * (width + 2)].view(float), raw[8 * (width + 2) :]
    kind, scales = np.dtype(f"i{int(head[0])}"), head[2:]
    count = int(np.sum(scales == 0))
    length = len(body) // (8 * count + kind.itemsize * (width - count))
    loose = body[: 8 * count * length].view(float).reshape(count, length)[:, start:stop]
    if count == width:
        return loose
    packed = body[8 * count * length :].view(kind).reshape(width - count, length)[:, start:stop]
    numbers = np.empty((width, packed.shape[1]))
    numbers[scales == 0] = loose
    for rows in _runs(scales != 0):
        values, packed = packed[: rows.stop - rows.start], packed[rows.stop - rows.start :]
        np.divide(values, scales[rows, None], out=numbers[rows])
        if head[1]:
            numbers[rows][values == np.iinfo(kind).min] = np.nan
    return numbers


def _runs(chosen: np.ndarray) -> list[slice]:
    edges = np.flatnonzero(np.diff(chosen, prepend=False, append=False)).tolist()
    return list(map(slice, edges[::2], edges[1::2]))


def _pack(matrix: np.ndarray, has_gaps: bool) -> tuple[np.ndarray, np.ndarray]:
    """Each variable's scale, and the whole numbers of those whose scale is not 0."""
    if not matrix.size:
        return np.zeros(len(matrix)), np.empty(matrix.shape, np.int16)
    # The first values suggest each variable's decimals; all are checked below.
    first = np.nan_to_num(matrix[:, :64])
    fits = np.array([np.all(np.rint(first * scale) / scale == first, axis=1) for scale in _SCALES])
    scales = _SCALES[np.argmax(fits, axis=0)] * fits.any(axis=0)
    sizes = np.fmax(np.fmax.reduce(matrix, axis=1), -np.fmin.reduce(matrix, axis=1)) * scales
    scales[sizes >= np.iinfo(np.int32).max] = 0
    kind = np.int32 if np.any(sizes[scales != 0] >= np.iinfo(np.int16).max) else np.int16
    packed, step = np.empty(matrix.shape, kind), max(1, _CACHED_CELLS // matrix.shape[1])
    for run in _runs(scales != 0):
        for rows in (slice(start, min(start + step, run.stop)) for start in range(run.start, run.stop, step)):
            whole = np.rint(matrix[rows] * scales[rows, None])
            is_kept = whole / scales[rows, None] == matrix[rows]
            if has_gaps:
                is_kept |= (gaps := np.isnan(whole))
                whole[gaps] = np.iinfo(kind).min
            packed[rows] = whole
            scales[rows] *= is_kept.all(axis=1)
    return scales, packed
