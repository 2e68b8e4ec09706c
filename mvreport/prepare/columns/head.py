"""The first rows of a column, from which its role is judged."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from mvreport.core.names import fold
from mvreport.sources import cells

_YEARS = (1800, 2100)


@dataclass(eq=False)
class Head:
    name: str
    cells: list[str]  # row by row; "" where blank
    numbers: np.ndarray | None = None  # for a column of numbers; NaN where missing

    @cached_property
    def counts(self) -> Counter[str]:
        """Of its values, without the marks for a missing one."""
        markers = cells.NO_LABEL if self.numbers is None else cells.MARKERS
        return Counter({text: count for text, count in Counter(self.cells).items() if fold(text) not in markers})

    @cached_property
    def codes(self) -> np.ndarray:
        """Each row's value as its place among the values in sorted order, or -1."""
        if self.numbers is not None:
            return np.where(np.isnan(self.numbers), -1, np.searchsorted(self.levels, self.numbers))
        places = {text: place for place, text in enumerate(sorted(self.counts))}
        return np.array([places.get(text, -1) for text in self.cells], int)

    @cached_property
    def values(self) -> np.ndarray:
        """Its numbers, without the gaps."""
        return np.empty(0) if self.numbers is None else self.numbers[~np.isnan(self.numbers)]

    @cached_property
    def levels(self) -> np.ndarray:
        return np.unique(self.values)

    @cached_property
    def distinct(self) -> int:
        return int(self.codes.max(initial=-1)) + 1

    @property
    def filled(self) -> int:
        return int(np.sum(self.codes >= 0))

    @property
    def is_unique(self) -> bool:
        return self.distinct == len(self.cells)

    @property
    def is_whole(self) -> bool:
        return len(self.levels) > 0 and not np.any(self.levels % 1)

    @property
    def is_years(self) -> bool:
        return self.is_whole and bool(_YEARS[0] <= self.levels[0] <= self.levels[-1] <= _YEARS[1])

    @property
    def counts_from_one(self) -> bool:
        """Whether its values are 1, 2, 3 and so on, with few gaps."""
        return self.is_whole and bool(self.levels[0] == 1 and self.levels[-1] <= 1.1 * self.distinct)

    @property
    def is_in_blocks(self) -> bool:
        """Whether the rows of each value stand together."""
        return np.count_nonzero(np.diff(self.codes[self.codes >= 0])) + 1 == self.distinct

    @property
    def is_balanced(self) -> bool:
        """Whether every value has the same number of rows, and more than one: the mark of a design."""
        return len(set(self.counts.values())) == 1 and self.distinct < self.filled

    def determines(self, other: "Head") -> bool:
        """Whether rows that agree in this column agree in the other."""
        known = (self.codes >= 0) & (other.codes >= 0)
        last = np.zeros(self.distinct, int)
        last[self.codes[known]] = other.codes[known]
        return np.array_equal(last[self.codes[known]], other.codes[known])

    def tells_apart(self, key: "Head") -> bool:
        """Whether no two rows of one key agree in this column."""
        return len(set(zip(self.cells, key.cells, strict=True))) == len(self.cells)
