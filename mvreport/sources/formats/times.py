"""The numbers that SPSS and Stata store for dates and durations, written out as their formats say."""

import re
from typing import Literal, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

_SPSS_EPOCH, _STATA_EPOCH = np.datetime64("1582-10-14", "ms"), np.datetime64("1960-01-01", "ms")
_FIRST, _LAST = np.datetime64("1583-01-01"), np.datetime64("9999-12-31")  # an SPSS code such as 0 or 99 falls in 1582
_DAY = 86_400_000  # milliseconds
_WEEKS = 52  # in each of Stata's years, whose last week is longer


class TimeFormat(NamedTuple):
    shows: Literal["date", "time", "duration"]
    epoch: np.datetime64
    size: int  # of what the file counts, in `unit`
    unit: Literal["ms", "month", "week"] = "ms"


_FORMATS = {
    r"[AEJS]?DATE[\d.]*|(QYR|MOYR|WKYR).*": TimeFormat("date", _SPSS_EPOCH, 1000),
    r"(DATETIME|YMDHMS).*": TimeFormat("time", _SPSS_EPOCH, 1000),
    r"[DM]?TIME.*": TimeFormat("duration", _SPSS_EPOCH, 1000),
    r"%-?t[cC](HH|hh):MM(:SS)?(\.s+)?": TimeFormat("duration", _STATA_EPOCH, 1),
    r"%-?t[cC].*": TimeFormat("time", _STATA_EPOCH, 1),
    r"%-?t?d.*": TimeFormat("date", _STATA_EPOCH, _DAY),
    r"%-?tw.*": TimeFormat("date", _STATA_EPOCH, 1, "week"),
    r"%-?tm.*": TimeFormat("date", _STATA_EPOCH, 1, "month"),
    r"%-?tq.*": TimeFormat("date", _STATA_EPOCH, 3, "month"),
    r"%-?th.*": TimeFormat("date", _STATA_EPOCH, 6, "month"),
}


def time_format(name: str | None) -> TimeFormat | None:
    return next((found for pattern, found in _FORMATS.items() if re.fullmatch(pattern, name or "")), None)


def written_out(column: pa.Array, form: TimeFormat) -> pa.Array:
    """The column as text. A period is its first day, and a number that is no date is marked for a stage to refuse."""
    numbers = column.cast(pa.float64())
    counts = numbers.to_numpy(zero_copy_only=False) * form.size
    is_countable = np.abs(counts) < (1e15 if form.unit == "ms" else 1e6)  # beyond any year, and short of overflow
    whole = np.where(is_countable, counts, 0).round().astype(np.int64)
    if form.shows == "duration":
        texts, is_valid = pa.array(map(_clock, whole.tolist()), pa.string()), is_countable
    else:
        moments = _moments(whole, form)
        is_valid = is_countable & (moments >= _FIRST) & (moments <= _LAST)
        moments = np.where(is_valid, moments, form.epoch).astype("M8[D]" if form.shows == "date" else "M8[us]")
        texts = pa.array(moments).cast(pa.string())
    return pc.if_else(is_valid, texts, pc.binary_join_element_wise("#", numbers.cast(pa.string()), ""))


def _moments(counts: np.ndarray, form: TimeFormat) -> np.ndarray:
    if form.unit == "week":
        years, weeks = np.divmod(counts, _WEEKS)
        return (form.epoch.astype("M8[Y]") + years).astype("M8[D]") + 7 * weeks
    return (form.epoch.astype("M8[M]") if form.unit == "month" else form.epoch) + counts


def _clock(milliseconds: int) -> str:
    """A duration as h:mm:ss, whose hours go on past 24."""
    minutes, rest = divmod(abs(milliseconds), 60_000)
    sign = "-" if milliseconds < 0 else ""
    return f"{sign}{minutes // 60:02}:{minutes % 60:02}:{rest / 1000:06.3f}".removesuffix(".000")
