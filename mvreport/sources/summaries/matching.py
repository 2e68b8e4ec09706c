"""Quick tests on all the cells of a column. Every block goes through them, so a clean one must cost next to nothing."""

from collections.abc import Collection

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.names import fold
from mvreport.sources import cells
from mvreport.sources.source import Batch
from mvreport.sources.summaries.terms import MAIN_TERMS


def as_text(column: pa.Array) -> pa.Array:
    column = column if pa.types.is_string(column.type) else cells.to_text(column)
    return column.fill_null("") if column.null_count else column


def as_mask(flags: pa.Array) -> np.ndarray:
    return np.array(flags.to_numpy(zero_copy_only=False), bool)


def may_have_terms(column: pa.Array) -> bool:
    """One search through all the cells' bytes, which is several times faster than a search in each."""
    column = as_text(column)
    if not len(column) or column.buffers()[2] is None:
        return False
    ends = pa.py_buffer(_offsets(column)[[0, -1]])
    joined = pa.Array.from_buffers(pa.string(), 1, [None, ends, column.buffers()[2]])
    return bool(pc.match_substring_regex(joined, MAIN_TERMS)[0].as_py())


def lacks_digits(column: pa.Array) -> np.ndarray:
    """The cells of text that are filled, and have no digit. Most ids end in one, and need no search."""
    data = np.frombuffer(column.buffers()[2] or b"", np.uint8)
    last = data[_offsets(column)[1:] - 1] if len(data) else np.zeros(len(column), np.uint8)
    doubtful = np.flatnonzero((last < ord("0")) | (last > ord("9")))
    found = np.zeros(len(column), bool)
    found[doubtful] = as_mask(pc.match_substring_regex(column.take(doubtful), r"^\PN+$"))
    return found


def _offsets(column: pa.Array) -> np.ndarray:
    return np.frombuffer(column.buffers()[1], np.int32, len(column) + 1, 4 * column.offset)


def has_label(batch: Batch, columns: Collection[str], labels: Collection[str]) -> np.ndarray:
    """The rows that a user names by one of their labels."""
    marked, wanted = np.zeros(len(batch.lines), bool), set(map(fold, labels))
    for name in columns if labels else ():
        if not cells.is_numeric(batch.columns[name].type):
            distinct, index = cells.distinct(as_text(batch.columns[name]))
            marked |= np.array([fold(text) in wanted for text in distinct.to_pylist()], bool)[index]
    return marked


def may_repeat_header(batch: Batch, columns: Collection[str]) -> bool:
    """Whether any of these columns has its own name in a cell. A column that was read as numbers has none."""
    texts = {name: column for name, column in batch.columns.items() if pa.types.is_string(column.type)}
    return any(pc.any(pc.equal(texts[name], name)).as_py() for name in columns if name in texts)


def repeats_header(batch: Batch, numeric: Collection[str]) -> np.ndarray:
    """The rows that hold the columns' names again, as where files or pages were put together.

    A ticked box may be exported as its column's name, so a column of numbers must be among them.
    """
    if not may_repeat_header(batch, batch.columns):
        return np.zeros(len(batch.lines), bool)
    is_name = {
        name: as_mask(pc.equal(cells.to_text(column).fill_null(""), name)) for name, column in batch.columns.items()
    }
    count = np.sum(list(is_name.values()), axis=0)
    in_numbers = np.any([found for name, found in is_name.items() if name in numeric], axis=0)
    return (count == len(is_name)) | (in_numbers & (2 * count >= len(is_name)) & (count > 1))
