"""Arrow's many types, brought down to those that a cell can have: a number, a date, or text."""

import datetime
import json
from collections.abc import Iterable, Sequence

import pyarrow as pa
import pyarrow.compute as pc

_PER_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}


def holds_cells(field: pa.Field) -> bool:
    """A pandas period is stored as a count, which would pass for a measurement."""
    extension = getattr(field.type, "extension_name", None) or (field.metadata or {}).get(b"ARROW:extension:name")
    return extension not in ("pandas.period", b"pandas.period") and _is_readable(field.type)


def _is_readable(kind: pa.DataType) -> bool:
    """Lists, structures and raw bytes are no cells. A UUID is."""
    if pa.types.is_dictionary(kind):
        return _is_readable(kind.value_type)
    if isinstance(kind, pa.BaseExtensionType):
        return kind == pa.uuid() or _is_readable(kind.storage_type)
    is_bytes = pa.types.is_binary(kind) or pa.types.is_large_binary(kind) or pa.types.is_binary_view(kind)
    return not (pa.types.is_nested(kind) or is_bytes or pa.types.is_fixed_size_binary(kind))


def plain(column: pa.Array) -> pa.Array:
    kind = column.type
    if pa.types.is_duration(kind):
        return pc.divide(column.cast(pa.int64()).cast(pa.float64(), safe=False), _PER_SECOND[kind.unit])
    if pa.types.is_float16(kind):  # by way of its shortest decimal, so that 0.1 is 0.1
        return pa.array(column.to_numpy(zero_copy_only=False).astype(str).astype(float))
    if pa.types.is_dictionary(kind):
        return plain(column.dictionary_decode())
    if kind == pa.uuid():
        return _as_text(column.to_pylist())
    if isinstance(kind, pa.BaseExtensionType):
        return plain(column.storage)
    return column.cast(pa.string()) if pa.types.is_null(kind) or pa.types.is_string_view(kind) else column


def from_values(values: Sequence[object]) -> pa.Array:
    """Python values or a pandas column. What Arrow has no plain type for, or a mix of numbers and words, is text."""
    try:
        column = pa.array(values, from_pandas=True)
    except (pa.ArrowException, OverflowError, TypeError):
        return _as_text(values)
    if pa.types.is_timestamp(column.type) and column.type.tz and _has_several_zones(values):
        return _as_text(values)  # Arrow would move all to the first one's zone, and some to another day
    kind = column.type.value_type if pa.types.is_dictionary(column.type) else column.type
    return _as_text(values) if isinstance(kind, pa.BaseExtensionType) or not _is_readable(kind) else column


def _has_several_zones(values: Sequence[object]) -> bool:
    is_typed = hasattr(getattr(values, "dtype", None), "tz")
    return not is_typed and len({str(zone) for value in values if (zone := getattr(value, "tzinfo", None))}) > 1


def _as_text(values: Iterable[object]) -> pa.Array:
    return pa.array(map(_text, values), pa.string())


def _text(value: object) -> str | None:
    if value is None or (str(value) in ("nan", "NaT", "<NA>") and not isinstance(value, str)):
        return None
    if isinstance(value, datetime.timedelta):
        return repr(value.total_seconds())
    return json.dumps(value, ensure_ascii=False, default=str) if isinstance(value, dict | list) else str(value)
