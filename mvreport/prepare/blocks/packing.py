"""A block's numbers on disk. Typed data have few decimals, so they are mostly kept as small integers, without loss.

Writing a quarter of the bytes saves far more time than packing them takes. The file is a run of slabs, each of a few
variables: its shape, the size of a value and whether any is missing; each variable's scale; and then the values.
"""

from typing import BinaryIO

import numpy as np
import pyarrow as pa

_SCALES = 10.0 ** np.arange(5)


def mapped(path: str, kind: type) -> np.ndarray:
    """A file of raw values, read as it is touched."""
    with pa.memory_map(path) as file:
        return np.frombuffer(file.read_buffer(), kind)


def write_slab(file: BinaryIO, slab: np.ndarray, largest: np.ndarray, has_gaps: bool) -> np.ndarray:
    """`largest` is each variable's greatest absolute value. Returns `Profile.scale`."""
    # The first values suggest each variable's decimals, and all are then checked.
    first = slab[:, :64]
    fits = _is_kept(np.rint(first * _SCALES[:, None, None]), _SCALES[:, None, None], first, has_gaps)
    scales = np.where(fits.any(axis=0), _SCALES[fits.argmax(axis=0)], np.inf)
    scales[largest >= np.iinfo(np.int32).max / scales] = np.inf
    if np.isfinite(scales).any():
        factors = np.where(np.isinf(scales), 1, scales)[:, None]
        whole = slab * factors
        scales[~_is_kept(np.rint(whole, out=whole), factors, slab, has_gaps)] = np.inf
    if np.isfinite(scales).all():
        kind = np.int16 if np.all(largest * scales < np.iinfo(np.int16).max) else np.int32
        slab = (np.fmax(whole, np.iinfo(kind).min) if has_gaps else whole).astype(kind)
    file.writelines([np.append([*slab.shape, slab.itemsize, has_gaps], scales).data, slab.ravel().data])
    file.write(bytes(-slab.nbytes % 8))
    return scales


def _is_kept(whole: np.ndarray, scales: np.ndarray, values: np.ndarray, has_gaps: bool) -> np.ndarray:
    is_same = whole / scales == values
    return (is_same | np.isnan(values) if has_gaps else is_same).all(axis=-1)


def read_numbers(path: str, start: int, numbers: np.ndarray) -> None:
    """Fills `numbers` with the file's rows from `start` on."""
    raw = mapped(path, float)
    while len(raw):
        width, length, size, has_gaps = raw[:4].astype(int).tolist()
        scales, body, end = raw[4 : 4 + width, None], raw[4 + width :], -(-width * length * size // 8)
        values = body[:end].view(float if size == 8 else f"i{size}")[: width * length].reshape(width, length)
        values, slab = values[:, start : start + numbers.shape[1]], numbers[:width]
        np.divide(values, 1 if size == 8 else scales, out=slab)
        if has_gaps and size < 8:
            slab[values == np.iinfo(values.dtype).min] = np.nan
        raw, numbers = body[end:], numbers[width:]
