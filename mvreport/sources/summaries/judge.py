"""Finds the signs of each candidate in a file's outline, and has them weighed."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from mvreport.sources.summaries import matches
from mvreport.sources.summaries.claims import STATISTICS, Statistic
from mvreport.sources.summaries.matches import CLEAR, NONE, ByStatistic, Numbers, Scale, Totals
from mvreport.sources.summaries.outline import END_ROWS, Outline
from mvreport.sources.summaries.profile import Row
from mvreport.sources.summaries.verdicts import SOME, Signs, Verdict, weigh

_MOST_ROUNDS = 12  # each finds one more level of totals, or one more link in a chain of averages
_NO_ROW_IS_THE_SUM_OF = 8  # rows. Of three or four, a real row may be
_FEWEST_TO_STAND_OUT_FROM = 4  # rows
_LARGE = 1.5  # times the others' mean: halfway to a total of two. Twice that where the label may be a name
_SMALLEST_GROUP = 3  # rows. A rating such as "Average" soon comes twice in closer succession
_LINK = 1.5  # evidence that some row of some group reaches by chance, so that only what is beyond it adds up
_STRETCHES_TRIED = 100  # about so many may lie beside a row in the body of a table. One at an end covers all


class Probes(NamedTuple):
    """Rows whose ranks among those above them are wanted."""

    values: np.ndarray
    lines: np.ndarray
    left_out: list[int]  # lines that do not count


class Judge:
    """Whether one row is a summary changes what another should add up to, so verdicts go round until they settle.

    One that does not is a doubt.
    """

    def __init__(self, outline: Outline, scale: Scale, cuts: list[int], kept: list[int], has_foot: bool) -> None:
        """`cuts` are the lines of rows that are left out already, and `kept` those that are data for certain."""
        self.outline, self.scale, self.rows, self.has_foot = outline, scale, outline.rows, has_foot
        self.lines, self.cut_lines = np.array([row.line for row in self.rows]), cuts
        self.at, self.cuts = outline.first_lines.searchsorted(self.lines), outline.first_lines.searchsorted(cuts)
        self.numbers, self.is_kept = Numbers(outline.values, scale), np.isin(self.lines, kept)
        self.is_marked = np.array([bool(row.claim) or row.is_odd for row in self.rows]) & ~self.is_kept
        self.is_telling = self._large_totals() | self._one_to_a_group()
        self.by_rank = {name: np.full(len(self.rows), NONE) for name in STATISTICS}

    def verdicts(self, ranks: Callable[[Probes], np.ndarray]) -> list[Verdict]:
        """Medians and extremes cannot be told from totals, so the rows at the foot have their ranks counted."""
        verdicts = self._settled(["data"] * len(self.rows))
        _, below = self._rows_around(is_out := np.array(verdicts) != "data")
        foot = np.flatnonzero((below < END_ROWS / 2) & (np.array(verdicts) != "summary"))[-END_ROWS:]
        probes = Probes(self.outline.values[foot], self.lines[foot], [*self.cut_lines, *self.lines[is_out]])
        for name, evidence in Numbers(probes.values, self.scale).by_rank(*ranks(probes)).items():
            self.by_rank[name][foot] = evidence
        if np.max(list(self.by_rank.values())) > NONE:
            verdicts = self._settled(verdicts)
        return self._with_loose_end(verdicts)

    def _settled(self, verdicts: list[Verdict]) -> list[Verdict]:
        is_link = np.zeros(len(self.rows), bool)
        for _ in range(_MOST_ROUNDS):
            before = verdicts, is_link.tolist()
            found, far = self._matches(np.array(verdicts) != "data", is_link)
            chained = self._chained(np.maximum(found["sum"], found["mean"]), far)
            verdicts, is_link = self._weighed(verdicts, found, far, chained), chained > NONE
            if before == (verdicts, is_link.tolist()):
                return verdicts
        return [now if now == then else "numbers_alone" for now, then in zip(verdicts, before[0], strict=True)]

    def _counted(self, is_out: np.ndarray) -> np.ndarray:
        return ~np.isin(np.arange(len(self.outline.sizes)), self.at[is_out])

    def _rows_before(self, is_out: np.ndarray) -> np.ndarray:
        """For each stretch, and for the table's end."""
        return np.cumulative_sum(self.outline.sizes * self._counted(is_out), include_initial=True)

    def _rows_around(self, is_out: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each candidate, how many other rows are above it and below it."""
        before = self._rows_before(is_out)
        return before[self.at], before[-1] - before[self.at + 1] + (0 if self.has_foot else np.inf)

    def _matches(self, is_out: np.ndarray, is_link: np.ndarray) -> tuple[ByStatistic, np.ndarray]:
        """The best evidence for each statistic, and the far end of the stretch that a row best sums or averages."""
        running = self.outline.totals.running(self._counted(is_out))
        best, best_far = dict(self.by_rank), self.at
        for near, far, statistics in self._stretches(running, is_out, is_link):
            found = self.numbers.against(running.between(near, far), statistics)
            is_better = np.maximum(found["sum"], found.get("mean", NONE)) > np.maximum(best["sum"], best["mean"])
            best_far = np.where(is_better, far, best_far)
            best |= {name: np.maximum(best[name], evidence) for name, evidence in found.items()}
        return best, best_far

    def _stretches(
        self, running: Totals, is_out: np.ndarray, is_link: np.ndarray
    ) -> Iterator[tuple[np.ndarray, np.ndarray, tuple[Statistic, ...]]]:
        """The near and far ends of what each candidate might cover, and the statistics that it might be of that."""
        count, before = len(self.outline.sizes), self._rows_before(is_out)
        body = np.flatnonzero(self._counted(self.is_marked))
        for step, near, end in ((-1, self.at, 0), (1, self.at + 1, count)):
            # All the rows on that side, with and without the marked ones at the row's own end of the table.
            inner = np.minimum(near, body.max(initial=0) + 1) if step < 0 else np.maximum(near, body.min(initial=count))
            for start in (near, inner) if np.any(inner != near) else (near,):
                yield start, np.full_like(near, end), ("sum", "mean", "sd", "count")
            # Its own group, up to the last summary or to the last row that might be one.
            for closes in (is_out | is_link, self.is_marked):
                edges = np.unique([0, count, *self.cuts, *(self.at[closes] + (step < 0))])
                index = before[edges].searchsorted(before[near], "left" if step < 0 else "right") - (step < 0)
                if len(edges) > 2:
                    yield near, edges[np.clip(index, 0, len(edges) - 1)], ("sum", "mean")
            yield near, matches.reach_of_sums(self.outline.values, running, near, step, self.scale), ("sum",)

    def _chained(self, evidence: np.ndarray, far: np.ndarray) -> np.ndarray:
        """The evidence of groups that follow each other without a gap from an end of the table, added up."""
        starts, stops = np.minimum(far, self.at), np.maximum(far, self.at + 1)
        before = np.cumulative_sum(self.outline.sizes, include_initial=True)
        evidence = evidence - np.log10(before[stops] - before[starts])  # any row of the group might have closed it
        chained = np.full(len(evidence), NONE)
        alike = defaultdict(list)
        for link in np.flatnonzero(evidence >= SOME / 2).tolist():
            alike[self.rows[link].claim, self.rows[link].is_odd].append(link)
        for links in alike.values():
            for order, entries, exits, end in (
                (links, starts, stops, 0),
                (links[::-1], stops, starts, before.size - 1),
            ):
                chain = []
                for link in order:
                    if entries[link] == end or entries[link] in self.cuts:
                        chain.append(link)
                        end = exits[link]
                gains = np.cumsum([0, *(evidence[chain] - _LINK)])
                chain = chain[: max(int(gains.argmax()), 1)]  # weak links count only between strong ones
                chained[chain] = np.maximum(chained[chain], gains.max() if len(chain) > 1 else 0)
        return chained

    def _weighed(
        self, before: list[Verdict], found: ByStatistic, far: np.ndarray, chained: np.ndarray
    ) -> list[Verdict]:
        is_out, is_summary = np.array(before) != "data", np.array(before) == "summary"
        above, below = self._rows_around(is_out)
        # A coincidence is the likelier, the more rows stand between it and an end.
        depth = 1 + np.minimum(above, below)
        tries = np.where(self.is_marked, depth**0.5, depth * np.minimum(depth, _STRETCHES_TRIED))
        best = np.max(list(found.values()), axis=0)
        # An id like the others' speaks for a row, unless its label speaks against it.
        best -= SOME * np.array([row.has_id and not row.claim for row in self.rows])
        evidence = np.maximum(best - np.log10(tries), chained)

        is_extreme = np.zeros(len(self.rows), bool)
        for index in np.flatnonzero(depth == 1)[[0, -1]] if np.any(depth == 1) else ():
            is_extreme[index] = self._is_extreme(index, is_out, on_top=above[index] == 0)
        claimed = np.array([_claimed(row, found, index, is_extreme[index]) for index, row in enumerate(self.rows)])
        follows = (np.diff(self.at, prepend=-1) == 1) & np.append(False, is_summary[:-1])
        plain_above, plain_below = self._rows_around(is_out | self.is_marked)
        is_apart = follows | (plain_above == 0) | (plain_below == 0)
        sums_all = (plain_below == 0) & (above >= _NO_ROW_IS_THE_SUM_OF) & (far == 0) & (found["sum"] >= CLEAR)

        rows = self._without_ordinary_looks((claimed >= SOME) | (evidence >= SOME) | follows | self.is_telling)
        claimed[[row.claim is None for row in rows]] = NONE
        signs = zip(claimed, evidence, is_apart, follows, sums_all, self.is_telling, is_extreme, strict=True)
        verdicts = [weigh(row, Signs(*own)) for row, own in zip(rows, signs, strict=True)]
        return ["data" if is_kept else verdict for verdict, is_kept in zip(verdicts, self.is_kept, strict=True)]

    def _is_extreme(self, index: int, is_out: np.ndarray, on_top: bool) -> bool:
        row, others = self.outline.values[index], self.outline.values[~is_out & (self.at != self.at[index])]
        if len(others) < _FEWEST_TO_STAND_OUT_FROM:
            return False
        # A rising table ends in its highest row, so at the foot full marks must also be one number throughout.
        is_full = (on_top or np.all(row == row[0])) and matches.are_full_marks(row, others, self.scale)
        return bool(is_full) or matches.are_weights(row, others, self.scale)

    def _large_totals(self) -> np.ndarray:
        """Rows that are called totals or nothing, where those of one label outdo the others in most columns."""
        alike = defaultdict(list)
        for index, row in enumerate(self.rows):
            if row.claim.statistic == "sum" if row.claim else row.is_odd and not row.label:
                alike[row.label, _LARGE if row.claim and row.claim.is_plain else 2 * _LARGE].append(index)
        is_large = np.zeros(len(self.rows), bool)
        filled, total = self.outline.totals.filled.sum(axis=0), self.outline.totals.total.sum(axis=0)
        for (_, times), rows in alike.items():
            own = self.outline.values[rows]
            own_filled, own_total = np.sum(~np.isnan(own), axis=0), np.nansum(own, axis=0)
            is_larger = own_total * (filled - own_filled) > times * np.abs(total - own_total) * own_filled
            is_larger &= filled - own_filled >= _FEWEST_TO_STAND_OUT_FROM
            is_large[rows] = 2 * is_larger.sum() > np.sum(own_filled > 0)
        return is_large

    def _one_to_a_group(self) -> np.ndarray:
        """Rows whose label recurs as a weighted total's does: from an end of the table, and always well apart."""
        alike = defaultdict(list)
        for index, row in enumerate(self.rows):
            if row.claim and row.claim.is_of_groups:
                alike[row.label].append(index)
        is_spaced = np.zeros(len(self.rows), bool)
        for rows in alike.values():
            is_at_end = rows[0] == 0 or (self.has_foot and rows[-1] == len(self.rows) - 1)
            is_spaced[rows] = len(rows) > 1 and is_at_end and np.diff(self.lines[rows]).min() > _SMALLEST_GROUP
        return is_spaced

    def _without_ordinary_looks(self, is_backed: np.ndarray) -> list[Row]:
        """A label or a gap is no sign where several rows have it, and nothing else speaks against most of them."""
        looks = [(row.label if row.claim else "", row.is_odd) for row in self.rows]
        alike, backed = Counter(looks), Counter(look for look, own in zip(looks, is_backed, strict=True) if own)
        ordinary = {look for look, count in alike.items() if count > 1 and 2 * backed[look] < count and not all(look)}
        ordinary |= {(label, True) for label, _ in ordinary if label}
        return [
            row._replace(claim=None, is_odd=False, lacks_id=False) if look in ordinary and any(look) else row
            for row, look in zip(self.rows, looks, strict=True)
        ]

    def _with_loose_end(self, verdicts: list[Verdict]) -> list[Verdict]:
        """A few rows under the table's only total may be late entries, or targets and last year's figures."""
        above, below = self._rows_around(np.array(verdicts) != "data")
        closing = np.flatnonzero((np.array(verdicts) == "summary") & (above > 0))
        if len(closing) and below[closing[-1]] and below[closing[0]] <= min(END_ROWS, above[closing[0]] / 2):
            verdicts[closing[0]] = "rows_follow"
        return verdicts


def _claimed(row: Row, found: ByStatistic, index: int, is_extreme: bool) -> float:
    """A plain "Total" may also hold averages, and it or "Max score" the marks that can be scored."""
    statistic, is_plain = row.claim or (None, False)
    if is_plain and statistic in ("sum", "max") and is_extreme:
        return CLEAR
    if is_plain and statistic == "sum" and found["mean"][index] >= CLEAR:
        return CLEAR
    return found[statistic][index] if statistic else NONE
