"""The groups of a fairness column, shown so that no small one can be worked out from the totals."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.core.message import Message
from mvreport.sources import cells
from mvreport.sources.numeric import to_numbers

MOST_GROUPS = 60  # room for 47 prefectures or 50 states. With more, the column is likelier a name or an id
MOST_CODES = 12  # more different numbers than this are amounts, such as ages, and no codes


class Disclosed(NamedTuple):
    """The groups among some people, as a table may have them."""

    codes: np.ndarray  # each person's group; −1 for those who are not among them, have none, or are withheld
    host: int | None  # the group that takes the small ones in, if one must
    has_withheld: bool


def groups_of(labels: pa.Array, column: str) -> tuple[list[str], np.ndarray]:
    """Their names, and each person's position among them or −1. Numbers such as ages are grouped in tens."""
    levels = cells.levels(cells.spellings(labels))
    numbers = to_numbers(labels, ".", cells.MARKERS)
    if len(levels) > MOST_CODES and not len(numbers.strays) and np.nanmin(numbers.values) >= 10:
        tens = np.floor(numbers.values / 10) * 10
        starts = np.unique(tens[~np.isnan(tens)])
        names = [f"{start:g}–{start + 9:g}" for start in starts]
        codes = np.where(np.isnan(tens), -1, starts.searchsorted(tens))
    else:
        names, codes = list(levels.values()), cells.level_codes(labels, levels)
    if len(names) > MOST_GROUPS:
        raise StageError(Message("screening.many_groups", column=column, count=len(names), limit=MOST_GROUPS))
    return names, codes


def protect(codes: np.ndarray, sizes: np.ndarray, small: np.ndarray, largest: np.ndarray, least: int) -> Disclosed:
    """The totals less the groups shown give the withheld ones together.

    That is harmless only where they are several and add up to a group's worth of people. Otherwise they are counted
    with the largest group, which they change least.
    """
    host = next((group for group in largest.tolist() if sizes[group] and not small[group]), None)
    is_small = (codes >= 0) & np.append(small, False)[codes]
    if host is None or not small.any() or (small.sum() > 1 and sizes[small].sum() >= least):
        return Disclosed(np.where(is_small, -1, codes), None, bool(small.any()))
    return Disclosed(np.where(is_small, host, codes), host, False)
