"""The rule: two signs of a summary leave a row out, and one is a question."""

from typing import Literal, NamedTuple

from mvreport.sources.summaries.matches import CLEAR, NONE
from mvreport.sources.summaries.profile import Row

Verdict = Literal["data", "summary", "label_alone", "numbers_alone", "form_alone", "extreme", "rows_follow"]
SETTLED = ("data", "summary")  # the rest are doubts

SOME = 1.0  # evidence that is worth a question about a row that has another sign


class Signs(NamedTuple):
    """What a row's numbers and place say."""

    claimed: float  # the evidence that its numbers are what its label says
    evidence: float  # that they are any statistic, less what it is worth to have tried so many rows
    is_at_end: bool  # no ordinary row stands between it and the table's top or foot
    follows_summary: bool
    sums_all: bool  # it stands at the foot, and is the sum of many rows
    is_large: bool  # it is called a total or is nameless, and is as large as a total
    is_extreme: bool  # it stands at an end, with numbers like full marks or weights


def weigh(row: Row, signs: Signs) -> Verdict:
    """The first case that fits holds."""
    statistic, is_plain = row.claim or (None, False)
    is_apart = signs.is_at_end or signs.follows_summary
    is_only_a_label = is_plain and not row.in_category and not row.has_id
    covers_groups = statistic in ("sum", "mean")  # the other statistics never stand alone among the rows
    is_borne_out = (signs.claimed >= SOME and (covers_groups or is_apart)) or (signs.claimed > NONE and signs.is_at_end)

    # The label and the numbers. One that may be a name needs ten times the evidence.
    if is_borne_out and (is_only_a_label or row.is_odd or signs.claimed >= CLEAR + (not is_plain)):
        return "summary"
    # The label, and the form or the place.
    if is_apart and ((is_plain and row.is_odd) or (is_only_a_label and statistic == "given")):
        return "summary"
    if (
        row.claim
        and signs.follows_summary
        and (signs.claimed >= CLEAR or row.lacks_id or (is_only_a_label and not covers_groups))
    ):
        return "summary"
    # The numbers and the form.
    if signs.evidence >= CLEAR and (
        row.lacks_id or (row.is_odd and not row.label) or (signs.sums_all and not row.has_id)
    ):
        return "summary"

    if signs.evidence >= CLEAR or (signs.claimed >= SOME and (is_apart or signs.evidence >= CLEAR / 2)):
        return "numbers_alone"
    if signs.is_extreme and not row.has_id:
        return "extreme"
    if is_plain and ((is_apart and not row.has_id) or (covers_groups and not row.in_category)):
        return "label_alone"
    if row.claim and (signs.is_large or row.is_odd):
        return "label_alone"
    if row.is_odd and (signs.is_large or signs.evidence >= CLEAR / 2 or (is_apart and row.lacks_id and row.label)):
        return "form_alone"
    return "data"
