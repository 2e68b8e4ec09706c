"""Weighs a row's place, label and numbers. Where they agree it is a summary, and where they conflict, a doubt."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from mvreport.sources.summaries.figures import Agreement, agreements
from mvreport.sources.summaries.runs import Runs, Usual
from mvreport.sources.summaries.sieve import Suspect
from mvreport.sources.summaries.terms import Term, closes_a_table

Verdict = Literal[
    "data",
    "category",  # data too: its label is one of a category's values
    "summary",
    # The rest are doubts.
    "numbers_differ",  # the numbers deny the label
    "label_differs",  # the label denies the numbers
    "unknown",  # neither says what the row is
    "extreme",  # its numbers are like nobody's
    "subtotals",  # it is a total only if subtotals hide among the rows
    "rows_follow",  # a few more rows follow what should end the table
]
KEPT = ("data", "category")
SETTLED = (*KEPT, "summary")

# Digits of surprise (see `figures`).
_SOME, _CLEAR, _BEYOND_DOUBT = 1.0, 2.5, 4.0
_NO_ROW_IS_THE_SUM_OF = 8  # rows. Of three or four, a real row may be
_MOST_ROUNDS = 8
FEW_ROWS = 10


@dataclass
class Case:
    """A file's suspects, with the numbers of all its rows."""

    suspects: list[Suspect]
    runs: Runs
    at: np.ndarray  # which of the runs each suspect is

    def ordinary_rows_around(self) -> tuple[np.ndarray, np.ndarray]:
        """For each suspect, how many unsuspected rows are above it and below it."""
        rows = self.runs.rows[:, 0]
        above = np.cumsum(rows)[self.at] - np.arange(len(self.at)) - 1
        return above, rows.sum() - len(self.at) - above


class Setting(NamedTuple):
    """Where a row stands, and what is known of its neighbours."""

    on_top: bool
    at_foot: bool
    follows_summary: bool
    precedes_summary: bool
    label_sums_up: bool | None  # whether most rows of this label agree in their numbers. None if it has no others
    foot_has_extremes: bool  # one row of the foot has every column's highest number, and another its lowest

    @property
    def at_an_end(self) -> bool:
        return self.on_top or self.at_foot

    @property
    def is_beside_summary(self) -> bool:
        return self.follows_summary or self.precedes_summary


def judge(case: Case, usual: Usual) -> list[Verdict]:
    """Whether one row is a summary changes what another should add up to, so this goes round until it settles."""
    verdicts: list[Verdict] = ["unknown" if row.ground else "data" for row in case.suspects]
    for _ in range(_MOST_ROUNDS):
        left_out = np.array([verdict not in KEPT for verdict in verdicts], bool)
        numbers = agreements(case.runs, case.at, left_out, usual)
        before, verdicts = verdicts, _weigh_all(case, numbers, verdicts)
        if verdicts == before:
            return _with_loose_end(case, verdicts)
    return [now if now == then else "unknown" for now, then in zip(verdicts, before, strict=True)]


def _with_loose_end(case: Case, verdicts: list[Verdict]) -> list[Verdict]:
    """A few rows under the table's total may be late entries, or targets and last year's figures."""
    above, below = case.ordinary_rows_around()
    alike = Counter(row.label for row in case.suspects)
    for index in np.flatnonzero((above > 1) & (below <= FEW_ROWS))[-FEW_ROWS:].tolist():
        row = case.suspects[index]
        may_close = closes_a_table(row.label) or (row.term is None and not row.is_odd)
        is_end = verdicts[index] == "summary" and may_close and alike[row.label] == 1
        if is_end and (below[index] or any(verdict != "summary" for verdict in verdicts[index:])):
            return [*verdicts[:index], "rows_follow", *verdicts[index + 1 :]]
    return verdicts


def _weigh_all(case: Case, numbers: list[Agreement], before: list[Verdict]) -> list[Verdict]:
    above, below = case.ordinary_rows_around()
    alike = Counter(row.label for row in case.suspects)
    agreeing = Counter(row.label for row, found in zip(case.suspects, numbers, strict=True) if _sums_up(row, found))
    touches_next = np.append(np.diff(case.at) == 1, False)
    foot = [found.surprise for found, rows_below in zip(numbers, below, strict=True) if not rows_below]
    extremes = [max((row.get(extreme, 0) for row in foot), default=0) for extreme in ("max", "min")]
    verdicts: list[Verdict] = []
    for index, (row, found) in enumerate(zip(case.suspects, numbers, strict=True)):
        setting = Setting(
            on_top=above[index] == 0,
            at_foot=below[index] == 0,
            follows_summary=bool(index and touches_next[index - 1] and verdicts[-1] == "summary"),
            precedes_summary=bool(touches_next[index] and before[index + 1] == "summary"),
            label_sums_up=2 * agreeing[row.label] > alike[row.label] if alike[row.label] > 1 else None,
            foot_has_extremes=min(extremes) >= _SOME and sum(extremes) >= _BEYOND_DOUBT,
        )
        verdicts.append(_weigh(row, found, setting))
    return verdicts


def _sums_up(row: Suspect, found: Agreement) -> bool:
    if row.term and row.term.statistic != "sum":
        return _claimed(row.term, found) is not None
    return found.is_near_sum or "sum" in found.surprise or _sum_or_mean(found) >= _CLEAR


def _sum_or_mean(found: Agreement) -> float:
    return max(found.surprise.get("sum", 0), found.surprise.get("mean", 0))


def _claimed(term: Term, found: Agreement) -> float | None:
    """The surprise at the numbers being what the label says, or None if they are not."""
    scores = [found.surprise.get(term.statistic)]
    if term.statistic == "max" and found.surprise.get("ceiling"):  # the most that can be scored
        scores.append(0)
    if term.statistic == "median" and found.is_central:
        scores.append(0)
    if term.statistic == "sum" and term.strength != "mention" and found.is_all_but_sum:
        scores.append(_CLEAR)
    if term.strength != "mention" and _sum_or_mean(found) >= _CLEAR:  # a "Total" of averages
        scores.append(_sum_or_mean(found))
    return max((score for score in scores if score is not None), default=None)


def _weigh(row: Suspect, found: Agreement, setting: Setting) -> Verdict:
    is_no_real_row = found.summed_rows >= _NO_ROW_IS_THE_SUM_OF and found.surprise["sum"] >= _BEYOND_DOUBT
    is_category = row.is_usual or (row.in_category and setting.label_sums_up is False)
    if is_category and not row.is_odd:
        return "label_differs" if is_no_real_row and setting.at_foot else "category"
    if row.has_id:
        is_summary_too = row.term and row.term.strength == "whole" and _sum_or_mean(found) >= _CLEAR
        return "label_differs" if is_summary_too or (is_no_real_row and setting.at_foot) else "data"
    if setting.at_foot and "sum" not in found.surprise and found.surprise.get("half_sum", 0) >= _BEYOND_DOUBT:
        return "subtotals"
    if row.term:
        verdict = _with_term(row, row.term, found, setting)
    elif row.is_odd:
        verdict = _without_a_name(row, found, setting)
    else:
        verdict = _with_a_name(found, setting, is_no_real_row)
    return "extreme" if verdict == "data" and row.is_extreme else verdict


def _with_term(row: Suspect, term: Term, found: Agreement, setting: Setting) -> Verdict:
    """The label has a word such as "Total". The numbers may bear it out, be absent, or deny it."""
    surprise = _claimed(term, found)
    if term.strength == "mention":
        return _with_mention(row, term, found, setting, surprise)
    if surprise is not None:
        return _term_borne_out(row, setting, surprise)
    if not found.has_numbers:
        return _term_without_numbers(row, term, setting)
    if term.statistic == "given":  # such as a pass mark, which no numbers can bear out
        is_in_place = setting.at_an_end and term.strength == "whole"
        return "summary" if row.is_odd or is_in_place else "data"
    return _term_denied(row, term, found, setting)


def _stands_apart(row: Suspect, setting: Setting) -> bool:
    """Whether anything but its own word and numbers sets it apart from the data."""
    return row.is_odd or setting.is_beside_summary or bool(setting.label_sums_up)


def _term_borne_out(row: Suspect, setting: Setting, surprise: float) -> Verdict:
    if not row.in_category or surprise >= _CLEAR or _stands_apart(row, setting):
        return "summary"
    # Among categories, one "Average" or "最高" is as likely a rating that happens to fit.
    return "unknown" if setting.at_an_end or surprise >= _SOME else "data"


def _term_without_numbers(row: Suspect, term: Term, setting: Setting) -> Verdict:
    is_term_alone = term.strength == "whole" and not row.in_category
    if row.is_odd or (is_term_alone and term.statistic == "sum"):
        return "summary"
    return "unknown" if is_term_alone and setting.at_an_end else "data"


def _term_denied(row: Suspect, term: Term, found: Agreement, setting: Setting) -> Verdict:
    """The numbers are not what the label says. That is a doubt, unless there is a reason for it."""
    is_apart = _stands_apart(row, setting)
    if term == Term("sum", "whole") and setting.on_top and _is_round_ceiling(found):  # "Total points" are full marks
        return "summary"
    if term.statistic == "ceiling" and row.is_odd and setting.at_an_end:  # a bonus may take someone past it
        return "summary"
    may_be_a_stale_sum = found.is_near_sum or found.is_large or row.is_odd
    if term.statistic == "sum" and not may_be_a_stale_sum:
        stands_out = setting.at_an_end or not found.is_within
        return "numbers_differ" if stands_out and term.strength == "whole" else "data"
    # The boys' average, or last year's, is of rows that cannot be told from here.
    if term.strength == "qualified" and setting.at_an_end and is_apart:
        return "summary"
    # A spread or a count never stands alone among the rows that it is of. A state called SD does.
    may_be_a_name = row.in_category or term.statistic in ("spread", "count")
    is_ordinary = found.is_within and not (is_apart or setting.at_an_end)
    return "data" if may_be_a_name and is_ordinary else "numbers_differ"


def _is_round_ceiling(found: Agreement) -> bool:
    """Two or more round numbers that nobody passes."""
    return found.surprise.get("ceiling", 0) > 1


def _with_mention(row: Suspect, term: Term, found: Agreement, setting: Setting, surprise: float | None) -> Verdict:
    """The label may as well be a name, so the rest of the evidence must carry it."""
    if surprise is not None:
        # Someone called Max may well come top, so only a sum or a mean can speak for itself.
        is_clear = surprise >= {"sum": _CLEAR, "mean": _BEYOND_DOUBT + 1}.get(term.statistic, np.inf)
        is_backed = row.is_odd or setting.label_sums_up or (setting.is_beside_summary and surprise >= _CLEAR)
        if is_clear or is_backed or (setting.follows_summary and setting.at_an_end):
            return "summary"
        return "unknown" if setting.at_an_end or term.statistic in ("sum", "mean") else "data"
    if row.lacks_id and setting.at_foot and setting.follows_summary:
        return "summary"
    is_stale_sum = term.statistic == "sum" and (found.is_large or found.is_near_sum)
    is_in_the_foot = setting.at_foot and setting.follows_summary
    return "numbers_differ" if is_stale_sum or is_in_the_foot or (row.lacks_id and row.ground == "unlike") else "data"


def _with_a_name(found: Agreement, setting: Setting, is_no_real_row: bool) -> Verdict:
    """The row has a name like any other, or the table has none, so only its numbers can speak against it."""
    if found.is_one_number:
        return "data"
    if setting.label_sums_up and found.surprise.get("sum", 0) >= _BEYOND_DOUBT:
        return "summary"
    if setting.at_foot and (is_no_real_row or found.surprise.get("mean", 0) >= 2 * _BEYOND_DOUBT):
        return "summary"
    is_sum_or_mean = _sum_or_mean(found) >= _BEYOND_DOUBT and (found.summed_rows > 2 or "mean" in found.surprise)
    needed = _SOME if setting.foot_has_extremes else _BEYOND_DOUBT
    is_other = max(found.surprise.get(statistic, 0) for statistic in ("max", "min", "spread")) >= needed
    return "label_differs" if (is_sum_or_mean and setting.at_an_end) or (is_other and setting.at_foot) else "data"


def _without_a_name(row: Suspect, found: Agreement, setting: Setting) -> Verdict:
    """The row lacks the id or a label that the others have, and no word says what it is."""
    if _numbers_suffice(row, found, setting):
        return "summary"
    if setting.at_an_end:
        return "unknown" if _is_doubtful_end(row, found) else "data"
    if setting.label_sums_up is False:  # many rows look like this one, and most of them sum up nothing
        return "data"
    return "unknown" if found.is_near_sum or _sum_or_mean(found) >= _CLEAR else "data"


def _numbers_suffice(row: Suspect, found: Agreement, setting: Setting) -> bool:
    """Whether they show a nameless row to be a summary. The more its place says, the less they need to."""
    # One person in some hundreds is average in two marks, so a mean needs more than a sum does.
    needed_of_a_mean = _CLEAR if setting.at_an_end and row.ground is not None else _BEYOND_DOUBT
    if found.surprise.get("sum", 0) >= _CLEAR or found.surprise.get("mean", 0) >= needed_of_a_mean:
        return True
    if setting.label_sums_up and ("sum" in found.surprise or "mean" in found.surprise):
        return True
    if setting.follows_summary and max(found.surprise.values(), default=0) >= _CLEAR:
        return True
    return setting.at_an_end and row.ground == "unlike" and _is_round_ceiling(found)


def _is_doubtful_end(row: Suspect, found: Agreement) -> bool:
    """Whether a nameless row at an end is more than a person whose id was left blank."""
    may_be_a_summary = _is_round_ceiling(found) or found.is_near_sum or found.is_large or _sum_or_mean(found) >= _SOME
    has_words_for_an_id = row.ground == "unlike"
    is_out_of_range = row.ground == "blank" and not found.is_within  # such as a row of weights
    has_only_a_label = row.lacks_id and row.has_gap and bool(row.label)
    return may_be_a_summary or (found.has_numbers and (has_words_for_an_id or is_out_of_range or has_only_a_label))
