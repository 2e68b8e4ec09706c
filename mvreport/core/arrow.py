"""Values into and out of Arrow, by way of its buffers.

Arrow's own conversions import pandas, which is an eighth of a small run. They are `pa.array`, `pa.scalar` and
`to_numpy`, and any Python or NumPy value that is passed to a compute function, `take` or `filter`.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


def array(values: np.ndarray, missing: np.ndarray | None = None) -> pa.Array:
    """An array of numbers or flags, which is null where `missing` says."""
    if values.dtype.kind in "OU":
        return pa.array(values, mask=missing)
    data = _bits(values) if values.dtype == bool else pa.py_buffer(np.ascontiguousarray(values))
    known = None if missing is None else _bits(~missing)
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), [known, data])


def texts(values: Iterable[str | None], kind: pa.DataType | None = None) -> pa.Array:
    """An array of strings, or of another `kind` of text."""
    values = list(values)
    encoded = [value.encode() if value else b"" for value in values]
    ends = np.cumsum([0, *map(len, encoded)], dtype=np.int64)
    known = _bits(np.array([value is not None for value in values])) if None in values else None
    buffers = [known, pa.py_buffer(ends), pa.py_buffer(b"".join(encoded))]
    return pa.Array.from_buffers(pa.large_string(), len(encoded), buffers).cast(kind or pa.string())


def table(columns: Mapping[str, pa.Array | np.ndarray]) -> pa.Table:
    return pa.table({name: array(own) if isinstance(own, np.ndarray) else own for name, own in columns.items()})


def take(column: pa.Array, rows: np.ndarray) -> pa.Array:
    return column.take(array(rows))


@lru_cache(typed=True)
def constant(value: str | float) -> pa.Scalar:
    """A string or a float64, for a compute function. Null is `pa.NA`."""
    return (texts([value]) if isinstance(value, str) else array(np.array([value], float)))[0]


def joined(*parts: pa.Array | str) -> pa.Array:
    """Each row's texts, one after the other."""
    return pc.binary_join_element_wise(*(constant(part) if isinstance(part, str) else part for part in (*parts, "")))


def to_numpy(column: pa.Array | pa.ChunkedArray) -> np.ndarray:
    """Numbers, with NaN for null, or flags, with False for null. Not to be written to."""
    if isinstance(column, pa.ChunkedArray):
        column = column.combine_chunks()
    if pa.types.is_boolean(column.type):
        return to_numpy(column.cast(pa.uint8())) == 1
    if column.null_count:
        column = column.cast(pa.float64(), safe=False).fill_null(constant(np.nan))
    return np.from_dlpack(column)


def _bits(flags: np.ndarray) -> pa.Buffer:
    return pa.py_buffer(np.packbits(flags, bitorder="little"))
