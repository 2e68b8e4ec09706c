"""The rule: two signs of a summary leave a row out, and one is a doubt."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np

from mvreport.sources.summaries import matches
from mvreport.sources.summaries.matches import CLEAR, NONE, Scale
from mvreport.sources.summaries.outline import END_ROWS, Outline
from mvreport.sources.summaries.profile import Row

Verdict = Literal["data", "summary", "label_alone", "numbers_alone", "form_alone", "extreme", "rows_follow"]

SOME = 1.0  # evidence that is worth a question about a row that has another sign
FAINT = 0.5  # for each of its numbers, where a row stands as a summary would and only a name tells it from one
_OF_GROUPS = ("sum", "mean")  # may close any group. The other statistics never stand alone among the rows
_STRETCHES_TRIED = 10  # for each row in the body of a table, roughly
_MANY = 8  # rows. A real row may be the sum of three or four
_MOST_ROUNDS = 12  # each finds one more level of totals
_LARGE = 1.5  # times the usual size: halfway to a total of two
_SMALLEST_GROUP = 3  # rows. A rating such as "Average" soon comes twice in closer succession


class Signs(NamedTuple):
    """What a row's numbers and place say."""

    claimed: float  # the evidence that its numbers are what its label says
    found: float  # that they are any statistic
    tries: float  # the evidence that is used up by having tried so many rows like it
    numbers: int  # how many it has
    is_last: bool  # no ordinary row stands between it and the foot
    is_at_end: bool  # or between it and the top
    follows_summary: bool
    sums_all: bool  # it is the sum of many rows, which are all those above it
    is_extreme: bool  # it stands at an end, with numbers like full marks or weights


def weigh(row: Row, signs: Signs) -> Verdict:
    """The more a row looks like data, the more its numbers must show. The first case that fits holds."""
    statistic, is_plain = row.claim or (None, False)
    is_of_groups, is_apart = statistic in _OF_GROUPS, signs.is_at_end or signs.follows_summary
    is_out_of_place = not row.has_id and (row.is_named or row.is_odd)
    is_listed = signs.follows_summary and not is_of_groups  # such as the median under the mean
    may_be_a_name = not (is_plain or row.is_odd)  # "Total Corn Flakes"
    if (is_of_groups or is_apart) and signs.claimed >= CLEAR + may_be_a_name * (SOME + signs.tries):
        return "summary"  # the label and clear numbers
    if is_out_of_place and is_of_groups and not may_be_a_name and signs.claimed >= SOME:
        return "summary"  # a subtotal of a few digits
    if is_out_of_place and is_plain and is_apart and (signs.claimed > NONE or row.is_odd or is_listed):
        return "summary"  # the label and the place
    if statistic and signs.follows_summary and (row.is_nameless or (is_listed and signs.claimed >= SOME)):
        return "summary"  # one more in a list of summaries
    if (row.is_nameless and row.is_odd and signs.found >= CLEAR + signs.tries) or (signs.sums_all and not row.has_id):
        return "summary"  # the form and clear numbers

    if signs.is_extreme and (row.is_named or not row.has_id):
        return "extreme"
    if statistic and (row.is_odd or (is_plain and (is_of_groups or is_apart))):
        return "label_alone"
    if row.is_odd or (is_out_of_place and signs.is_at_end):
        needed = min(FAINT * signs.numbers if row.is_odd or signs.is_last else CLEAR, CLEAR - SOME)
    else:
        needed = CLEAR + signs.tries + SOME * (not row.is_named)
    if signs.found >= needed or (is_apart and signs.claimed >= SOME):
        return "numbers_alone"
    return "form_alone" if is_apart and row.is_odd and row.is_nameless and row.label else "data"


def _chain(evidence: np.ndarray, starts: np.ndarray, stops: np.ndarray) -> list[int]:
    """The groups that follow each other from the table's top without a gap, each the best that starts there."""
    links = {starts[link]: link for link in np.argsort(evidence)[np.sum(evidence <= 0) :]}
    chain, position = [], 0.0
    while position in links:
        chain.append(links.pop(position))
        position = stops[chain[-1]]
    return chain


class Judge:
    """Whether one row is a summary changes what another should add up to, so verdicts go round until they settle."""

    def __init__(self, outline: Outline, scale: Scale, cuts: list[int], kept: list[int], has_foot: bool) -> None:
        """`cuts` are the lines of rows that are left out already, and `kept` those that are data for certain."""
        self.outline, self.scale, self.has_foot = outline, scale, has_foot
        self.rows, self.values, self.lines = outline.rows, outline.values, np.array([row.line for row in outline.rows])
        self.at, self.cuts = outline.lines.searchsorted(self.lines), outline.lines.searchsorted(cuts)
        self.is_kept = np.isin(self.lines, kept)
        self.is_marked = np.array([bool(row.claim) or row.is_odd for row in self.rows]) & ~self.is_kept
        self.found: dict[str, np.ndarray] = defaultdict(lambda: np.full(len(self.rows), NONE))  # the best so far

    def verdicts(self) -> list[Verdict]:
        is_finer = np.any((matches.last_digits(self.values) < self.scale.unit) & ~np.isnan(self.values), axis=1)
        verdicts: list[Verdict] = ["data"] * len(self.rows)
        for _ in range(_MOST_ROUNDS):
            before, is_out = verdicts, np.array(verdicts) != "data"
            for closing in {tuple(is_out | more) for more in (False, self.is_marked, is_finer)}:
                self._match_groups(np.array(closing))
            above, below = self._rows_around((is_summary := np.array(verdicts) == "summary") | self.is_marked)
            self._match_ends(is_out, above, below)
            if (verdicts := self._weighed(list(self._signs(is_summary, above, below)))) == before:
                break
        return self._as_a_whole(verdicts)

    def _as_a_whole(self, verdicts: list[Verdict]) -> list[Verdict]:
        above, below = self._rows_around(is_out := np.array(verdicts) != "data")
        # One ordinary row of ordinary size may add up others, as a box of ten does those of four and six.
        if is_out.sum() == 1 and not self.is_marked[is_out] and above[is_out] and below[is_out]:
            is_largest = self.values[is_out] > np.fmax.reduce(self.values[~is_out])
            return verdicts if is_largest.any() or "numbers_alone" not in verdicts else ["data"] * len(verdicts)
        # A few rows under the table's total may be late entries, or targets and last year's figures.
        is_summary = np.array(verdicts) == "summary"
        is_total = is_summary & (np.fmax(self.found["sum of all"], self.found["mean of all"]) > NONE)
        if is_total.any() and below[is_summary].min() and below[is_total][-1] <= min(END_ROWS, above[is_total][-1] / 2):
            verdicts[np.flatnonzero(is_total)[-1]] = "rows_follow"
        return verdicts

    def _rows_around(self, is_out: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each candidate, how many other rows are above it and below it."""
        sizes = self.outline.sizes.copy()
        sizes[self.at[is_out]] = 0
        before = np.cumulative_sum(sizes, include_initial=True)
        return before[self.at], before[-1] - before[self.at + 1] + (0 if self.has_foot else np.inf)

    def _match_groups(self, is_closing: np.ndarray) -> None:
        """Holds each row against those up to the next closing row, the table's end, and the end of its sum."""
        counted = self.outline.totals.copy()
        counted[:, self.at[is_closing]] = 0
        running = np.cumulative_sum(counted, axis=1, include_initial=True)
        filled = running[0].sum(axis=1)  # a position, which rows without numbers do not move
        edges = np.unique([0, len(filled) - 1, *self.cuts, *self.at[is_closing]])
        up = filled[edges].searchsorted(filled[self.at]) - 1
        down = filled[edges].searchsorted(filled[self.at + 1], "right")
        ends = edges.take(np.broadcast_arrays(up, down, 0, len(edges)), mode="clip")
        sums = np.array(self.scale.sums(self.outline.totals[1], counted[1]))
        at, far = np.hstack([[np.tile(self.at, 4), ends.ravel()], sums[:, np.isin(sums[0], self.at)]])
        at, far = np.divmod(np.unique(at * len(filled) + far), len(filled))

        rows, starts, stops = self.at.searchsorted(at), np.minimum(far, at), np.maximum(far, at + 1)
        others = running[:, np.where(far > at, far, at)] - running[:, np.where(far > at, at + 1, far)]
        count = others[0].max(axis=1)
        for name, evidence in self.scale.against_totals(self.values[rows], others).items():
            np.maximum.at(self.found[name], rows, evidence)
            np.maximum.at(self.found[f"{name} of all"], rows, np.where(far == 0, evidence, NONE))
            chain = _chain(evidence, filled[starts], filled[stops])
            if len(chain) > 1 or name == "sum":  # their evidence adds up, though any row might have closed a group
                np.maximum.at(self.found["chain"], rows[chain], np.sum(evidence[chain] - np.log10(count[chain])))

    def _match_ends(self, is_out: np.ndarray, above: np.ndarray, below: np.ndarray) -> None:
        """Holds the rows at the table's top and foot against all the others."""
        for index in np.flatnonzero((above == 0) | (below < END_ROWS / 2))[-3 * END_ROWS :]:
            is_other = (self.at < self.at[index]) if above[index] else (self.at > self.at[index])
            row, others = self.values[index], self.values[is_other & ~is_out]
            found = self.scale.against_rows(row, others, are_all=self.outline.sizes.max() == 1)
            if min(above[index], below[index]) == 0 and self.rows[index].is_named:
                # Some row is always the most central, so faint evidence counts for nothing, also at the foot.
                evidence = matches.centrality(row, others)
                found["weighted"] = evidence if evidence >= (CLEAR if above[index] else CLEAR - SOME) else NONE
            # A rising table ends in its highest row, so at the foot full marks must be one number throughout.
            if not above[index] or (not below[index] and row.min() == row.max()):
                is_extreme = matches.are_marks_or_weights(row, others, self.scale, self.rows[index].is_named)
                found["extreme"] = 0 if is_extreme else NONE
            for name, evidence in found.items():
                self.found[name][index] = max(self.found[name][index], evidence)

    def _signs(self, is_summary: np.ndarray, above: np.ndarray, below: np.ndarray) -> Iterator[Signs]:
        found, is_at_end, is_extreme = self.found, np.minimum(above, below) == 0, self.found["extreme"] > NONE
        follows = (np.diff(self.at, prepend=-1) == 1) & np.append(False, is_summary[:-1])
        alike = np.where(self.is_marked, self.is_marked.sum(), self.outline.sizes.sum() * _STRETCHES_TRIED)
        tries = np.log10(np.minimum(alike, (1 + np.minimum(above, below)) ** 2))  # fewer stand near an end
        # A sorted table has one of its extremes at each end, but only summaries give both at the same end.
        is_upper = above < below
        top, foot = (
            min(found[name][end].max(initial=NONE) for name in ("max", "min")) for end in (is_upper, ~is_upper)
        )
        both = np.minimum(np.maximum(found["max"], found["min"]), np.where(is_upper, top, foot))
        others = [found[name] for name in ("sum", "mean", "median", "sd", "count", "weighted")]
        best = np.max([both, found["chain"] + tries * ~self.is_marked, *others], axis=0)
        claimed = np.full(len(self.rows), NONE)
        for index in np.flatnonzero(self.is_marked):
            statistic, is_plain = self.rows[index].claim or ("", False)
            claimed[index] = 0 if statistic == "given" else found[statistic][index]
            # "Total" may also hold averages, and it or "Max score" the marks that can be scored.
            if is_plain and statistic in ("sum", "max"):
                claimed[index] = CLEAR if is_extreme[index] else max(claimed[index], found["mean"][index] - SOME)
        sums_all = (below == 0) & (above >= _MANY) & (found["sum of all"] >= CLEAR)
        numbers = np.isfinite(self.values).sum(axis=1)
        return map(Signs, claimed, best, tries, numbers, below == 0, is_at_end, follows, sums_all, is_extreme)

    def _weighed(self, signs: list[Signs]) -> list[Verdict]:
        """The rows of one look are weighed together. A label or a gap that is usual in this table is no sign."""
        verdicts: list[Verdict] = ["data"] * len(self.rows)
        alike: dict[str | bool, list[int]] = defaultdict(list)
        for index in np.flatnonzero(~self.is_kept).tolist():
            alike[self.rows[index].label if self.rows[index].claim else self.rows[index].is_odd].append(index)
        for look, own in alike.items():
            first = self.rows[own[0]]
            is_backed = [signs[i].found >= (SOME if first.claim else 0) or signs[i].follows_summary for i in own]
            is_weighted = first.claim and self._are_weighted_totals(own, *first.claim)
            is_lone = len(own) == 1 and (first.is_named or first.is_odd or signs[own[0]].is_at_end)
            is_twofold = first.claim and all(self.rows[index].is_odd for index in own)
            is_usual = look and not (is_lone or is_twofold or is_weighted or 2 * sum(is_backed) >= len(own))
            for index in own:
                row = self.rows[index]._replace(claim=None, is_odd=False) if is_usual else self.rows[index]
                verdict = weigh(row, signs[index]._replace(tries=0) if row.claim and len(own) > 1 else signs[index])
                verdicts[index] = "label_alone" if is_weighted and verdict == "data" else verdict
            for index in own if look and any(verdicts[i] == "summary" for i in own) else ():
                if verdicts[index] == "data" and signs[index].found > NONE:  # like a summary in look and in numbers
                    verdicts[index] = "form_alone"
        return verdicts

    def _are_weighted_totals(self, own: list[int], statistic: str, is_plain: bool) -> bool:
        """Such rows of one label match nothing. But they are large, or recur from an end and always well apart."""
        is_large = np.abs(self.values[own]) > _LARGE * self.scale.size * (1 if is_plain else 2)
        if statistic == "sum" and 2 * is_large.sum() > np.isfinite(self.values[own]).sum():
            return is_plain or not self.rows[own[0]].has_id
        is_spaced = len(own) > 1 and np.diff(self.lines[own]).min() > _SMALLEST_GROUP
        return statistic in _OF_GROUPS and is_spaced and (own[0] == 0 or own[-1] == len(self.rows) - 1)
