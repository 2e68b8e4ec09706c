"""What each block of a file goes through as it is read, in any worker."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Self

import numpy as np

from mvreport.core.names import fold
from mvreport.sources import cells
from mvreport.sources.account import LeftOut
from mvreport.sources.numeric import to_numbers
from mvreport.sources.options import Reading, labels_among, lines_among
from mvreport.sources.source import Batch, Evidence
from mvreport.sources.summaries.matches import Scale
from mvreport.sources.summaries.outline import Outline
from mvreport.sources.summaries.profile import Profile, strings

_WILD = 1e8  # times the usual size. Such a number is no total, and would drown the others in a running sum


@dataclass(frozen=True)
class Inspector:
    """Finds the rows that are certainly no data, and outlines the rest."""

    profile: Profile
    scale: Scale
    decimals: dict[str, cells.Decimal]
    columns: dict[str, bool]  # that it reads → whether they hold numbers
    first_line: int
    options: Reading

    @classmethod
    def of(
        cls, head: Batch, numeric: Collection[str], decimal: Callable[[str], cells.Decimal], options: Reading
    ) -> Self:
        profile = Profile.of(head, numeric)
        decimals = {name: decimal(name) for name in profile.figures}
        read = [*profile.labels, *profile.figures]
        if labels_among(options.skip_rows) or labels_among(options.keep_rows):
            read += [name for name in head.columns if name not in numeric]
        columns = {name: name in numeric for name in read}
        return cls(profile, Scale.of(_values(head, decimals)), decimals, columns, head.lines[0], options)

    def values(self, batch: Batch) -> np.ndarray:
        values = _values(batch, self.decimals)
        values[np.abs(values) > _WILD * (np.abs(self.scale.centre) + self.scale.spread)] = np.nan
        return values

    def inspect(self, batch: Batch) -> Evidence:
        wanted = {*self.columns, *self.profile.filled, *self.profile.telltales}  # of what may be thousands
        batch = Batch({name: own for name, own in batch.columns.items() if name in wanted}, batch.lines, batch.evidence)
        is_header = np.zeros(len(batch.lines), bool) if self.options.rows else self.profile.repeated_headers(batch)
        is_kept = self._is_named(batch, self.options.keep_rows)
        is_skipped = self._is_named(batch, self.options.skip_rows)
        is_header &= ~is_kept
        certain = [LeftOut(line=line, label="", is_header=True) for line in batch.lines[is_header].tolist()]
        if (is_skipped := is_skipped & ~is_header).any():
            certain += [row.left_out for row in self.profile.describe(batch.take(np.flatnonzero(is_skipped)))]
        evidence = Evidence(left_out=certain, kept=batch.lines[is_kept].tolist())
        rest = batch.take(np.flatnonzero(~is_header & ~is_skipped)) if certain else batch
        if len(rest.lines) and not self.options.rows:
            is_first, cuts = batch.lines[0] <= self.first_line, batch.lines[is_header | is_skipped]
            evidence.outlines = [Outline.of(rest, self.values(rest), self.profile, self.scale, is_first, cuts)]
        return evidence

    def _is_named(self, batch: Batch, rows: list[int | str] | None) -> np.ndarray:
        is_named, wanted = np.isin(batch.lines, lines_among(rows)), set(map(fold, labels_among(rows)))
        for name in self.columns if wanted else ():
            if not cells.is_numeric(batch.columns[name].type):
                distinct, index = cells.distinct(strings(batch.columns[name]))
                is_named |= np.array([fold(text) in wanted for text in distinct.to_pylist()], bool)[index]
        return is_named


def _values(batch: Batch, decimals: dict[str, cells.Decimal]) -> np.ndarray:
    """Rows × figures. A table without figures has one blank column."""
    columns = [to_numbers(batch.columns[name], decimal, cells.MARKERS).values for name, decimal in decimals.items()]
    return np.transpose(columns or [np.full(len(batch.lines), np.nan)])
