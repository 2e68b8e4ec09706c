import numpy as np
import pyarrow as pa
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from mvreport.core import arrow

QUICK = settings(max_examples=60, derandomize=True, deadline=None)


@QUICK
@given(st.lists(st.none() | st.text()), st.sampled_from([pa.string(), pa.large_string()]))
def test_texts_are_what_arrow_itself_makes(values: list[str | None], kind: pa.DataType) -> None:
    (made := arrow.texts(values, kind)).validate(full=True)
    assert made.equals(pa.array(values, kind))


@QUICK
@given(st.data(), st.sampled_from([bool, np.int32, np.int64, float]), st.integers(0, 30), st.integers(0, 9))
def test_numbers_go_both_ways_as_arrow_itself_takes_them(data: st.DataObject, kind: type, size: int, skip: int) -> None:
    values = data.draw(arrays(kind, 2 * size))[::2]
    missing = data.draw(st.none() | arrays(bool, size))
    made, expected = arrow.array(values, missing)[skip:], pa.array(values, mask=missing)[skip:]
    assert (made.type, repr(made.to_pylist())) == (expected.type, repr(expected.to_pylist()))
    expected = expected.fill_null(False) if kind is bool else expected
    np.testing.assert_array_equal(arrow.to_numpy(made), expected.to_numpy(zero_copy_only=False), strict=True)
