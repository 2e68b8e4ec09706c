"""What a row's label says that the row is."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal, NamedTuple, get_args

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.vocabulary import mentions, vocabulary

# "given" is a row that no others determine, such as full marks or a filled-in example.
Statistic = Literal["mean", "median", "max", "min", "sum", "count", "sd", "given"]
STATISTICS: tuple[Statistic, ...] = get_args(Statistic)
_IN_LONGER_LABELS: tuple[Statistic, ...] = ("mean", "median", "max", "min", "sum")  # N and SD also start many names


class Claim(NamedTuple):
    statistic: Statistic
    is_plain: bool  # the label says nothing else: "Grand total", but not "East total" or "Total Corn Flakes"

    @property
    def is_of_groups(self) -> bool:
        """A total or an average may close any group. The other statistics never stand alone among the rows."""
        return self.statistic in ("sum", "mean")


@lru_cache(maxsize=1 << 12)
def claim_of(label: str) -> Claim | None:
    text = unicodedata.normalize("NFKC", label).casefold()
    letters = re.sub(r"[\W_]", "", re.sub(r"(?<=\w) ?\([^()]*\)$", "", text))  # of 合　計 and of "Total (all)"
    for statistic in STATISTICS:
        if _plain_label(statistic).fullmatch(letters):
            return Claim(statistic, is_plain=letters not in vocabulary("rows.also_a_name"))
    return next((Claim(name, False) for name in _IN_LONGER_LABELS if mentions(text, f"rows.{name}")), None)


def claims_in(column: pa.Array) -> dict[str, Claim]:
    """By label. The other statistics come beside a total or an average, so text without these is passed over."""
    offsets = np.frombuffer(column.buffers()[1], np.int32, len(column) + 1, 4 * column.offset)
    # One search through all the cells' bytes is several times faster than a search in each cell.
    joined = pa.Array.from_buffers(pa.string(), 1, [None, pa.py_buffer(offsets[[0, -1]]), column.buffers()[2]])
    if not pc.match_substring_regex(joined, _any_word("sum", "mean"), ignore_case=True)[0].as_py():
        return {}
    labels = pc.unique(column)
    anywhere = rf"(?:^|[^a-z])(?:{_any_word(*STATISTICS)})(?:$|[^a-z])"
    worded = labels.filter(pc.match_substring_regex(labels, anywhere, ignore_case=True)).to_pylist()
    return {label: claim for label in worded if (claim := claim_of(label))}


@cache
def _any_word(*lists: str) -> str:
    words = sorted(word for name in lists for word in vocabulary(f"rows.{name}"))
    return "|".join(word.replace(" ", " ?") if word.isascii() else "[ \u3000]*".join(word) for word in words)


@cache
def _plain_label(statistic: Statistic) -> re.Pattern[str]:
    return re.compile(f"(?:{_any_word('filler')})*(?:{_any_word(statistic)})(?:{_any_word('filler')})*")
