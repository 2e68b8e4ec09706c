"""Numbers in one sentence are written alike."""

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pages import shows

from mvreport.core.words import Words

WORDS = Words("en", {"toy.range": "{value} ({low} to {high})", "toy.shares": "{a:pct} and {b:pct}"})


@pytest.mark.parametrize(
    ("value", "low", "high", "written"),
    [
        (1.0012, 0.8281, 1.1803, "1.00 (0.83 to 1.18)"),
        (9.472, -2.131, 16.81, "9.5 (−2.1 to 16.8)"),
        (8.41, 0.0412, 16.81, "8.4 (0.041 to 16.8)"),
        (10.0, 0.5, 1234.56, "10 (0.5 to 1,235)"),
    ],
)
def test_an_estimate_and_its_interval_share_their_decimals(value, low, high, written):
    assert WORDS("toy.range", value=value, low=low, high=high) == written


@pytest.mark.parametrize(
    ("a", "b", "written"),
    [
        (0.166, 0.12, "16.6% and 12.0%"),
        (0.1201, 0.5002, "12.0% and 50.0%"),
        (0.0, 0.99999, "0% and over 99.9%"),
    ],
)
def test_percentages_have_one_decimal(a, b, written):
    assert WORDS("toy.shares", a=a, b=b) == written


@given(st.lists(st.floats(-1e15, 1e15, allow_subnormal=False), min_size=3, max_size=3))
def test_each_number_is_its_value_rounded(values):
    text = WORDS("toy.range", **dict(zip(("value", "low", "high"), values, strict=True)))
    written = text.replace("(", "").replace(")", "").replace("to ", "").split()
    assert all(map(shows, written, values))
