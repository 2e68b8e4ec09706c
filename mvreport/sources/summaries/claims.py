"""What a row's label says that the row is."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.vocabulary import mentions, vocabulary

_IN_LONGER_LABELS = ("mean", "median", "max", "min", "sum")  # N and SD also start many names
_STATISTICS = (*_IN_LONGER_LABELS, "count", "sd", "given")  # no other rows determine a given one, such as full marks


class Claim(NamedTuple):
    statistic: str
    is_plain: bool  # the label says nothing else: "Grand total", but not "East total" or "Total Corn Flakes"


@lru_cache(maxsize=1 << 12)
def claim_of(label: str) -> Claim | None:
    text = unicodedata.normalize("NFKC", label).casefold()
    letters = re.sub(r"[\W_]", "", re.sub(r"(?<=\w) ?\([^()]*\)$", "", text))  # of 合　計 and of "Total (all)"
    for name in _STATISTICS:
        if re.fullmatch(f"({_any_word('filler')})*({_any_word(name)})({_any_word('filler')})*", letters):
            return Claim(name, is_plain=letters not in vocabulary("rows.also_a_name"))
    return next((Claim(name, False) for name in _IN_LONGER_LABELS if mentions(text, f"rows.{name}")), None)


def claiming_rows(column: pa.Array) -> list[np.ndarray]:
    """The rows whose label claims a total, and those whose label claims an average."""
    offsets = np.frombuffer(column.buffers()[1], np.int32, len(column) + 1, 4 * column.offset)
    # One search through all the cells' bytes is several times faster than a search in each cell.
    joined = pa.Array.from_buffers(pa.string(), 1, [None, pa.py_buffer(offsets[[0, -1]]), column.buffers()[2]])
    found = []
    for words in (_any_word("sum"), _any_word("mean")):
        if pc.match_substring_regex(joined, words, ignore_case=True)[0].as_py():
            is_claim = pc.match_substring_regex(column, rf"(^|[^a-z])({words})($|[^a-z])", ignore_case=True)
            found.append(arrow.to_numpy(is_claim))
    return found


@cache
def _any_word(name: str) -> str:
    words = sorted(vocabulary(f"rows.{name}"))
    return "|".join(word.replace(" ", " ?") if word.isascii() else "[ \u3000]*".join(word) for word in words)
