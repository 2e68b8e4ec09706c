"""The rule: two signs of a summary leave a row out, and one is a question."""

from typing import Literal, NamedTuple

from mvreport.sources.summaries.claims import Claim
from mvreport.sources.summaries.matches import CLEAR, NONE
from mvreport.sources.summaries.profile import Row

Verdict = Literal["data", "summary", "label_alone", "numbers_alone", "form_alone", "extreme", "rows_follow"]
SETTLED = ("data", "summary")  # the rest are doubts

SOME = 1.0  # evidence that is worth a question about a row that has another sign


class Signs(NamedTuple):
    """What a row's numbers and place say."""

    claimed: float  # the evidence that its numbers are what its label says
    evidence: float  # that they are any statistic, less what it is worth to have tried so many rows
    is_apart: bool  # it follows a summary, or no ordinary row stands between it and the table's top or foot
    follows_summary: bool
    sums_all: bool  # it stands at the foot, and is the sum of many rows
    is_telling: bool  # the rows of its label are as large as totals, or stand one to a group
    is_extreme: bool  # it stands at an end, with numbers like full marks or weights


def weigh(row: Row, signs: Signs) -> Verdict:
    return "summary" if _shows_two_signs(row, signs) else _doubt(row, signs)


def _shows_two_signs(row: Row, signs: Signs) -> bool:
    if row.claim and _is_as_claimed(row, row.claim, signs):
        return True
    is_nameless = row.lacks_id or (row.is_odd and not row.label)
    return signs.evidence >= CLEAR and not row.has_id and (is_nameless or signs.sums_all)


def _is_as_claimed(row: Row, claim: Claim, signs: Signs) -> bool:
    """The more a row looks like data, the more its numbers must show."""
    if signs.claimed >= (CLEAR if claim.is_plain else CLEAR + SOME) and (claim.is_of_groups or signs.is_apart):
        return True
    if row.has_id:
        return False
    if not claim.is_plain:  # it may be a name
        return (row.is_odd and signs.claimed >= SOME) or (row.lacks_id and signs.follows_summary)
    if row.in_category and not row.is_odd:
        return False
    if not signs.is_apart:
        return claim.is_of_groups and signs.claimed >= SOME
    is_in_a_list = signs.follows_summary and not claim.is_of_groups  # such as the median under the mean
    return signs.claimed > NONE or row.is_odd or claim.statistic == "given" or is_in_a_list


def _doubt(row: Row, signs: Signs) -> Verdict:
    """The first case that fits holds."""
    is_suggestive = signs.evidence >= CLEAR / 2
    if signs.evidence >= CLEAR or (signs.claimed >= SOME and (signs.is_apart or is_suggestive)):
        return "numbers_alone"
    if signs.is_extreme and (row.claim or not row.has_id):
        return "extreme"
    if row.claim:
        is_out_of_place = (signs.is_apart and not row.has_id) or (
            (signs.is_apart or row.claim.is_of_groups) and not row.in_category
        )
        is_doubtful = (is_out_of_place or row.is_odd) if row.claim.is_plain else (row.is_odd and not row.has_id)
        return "label_alone" if signs.is_telling or is_doubtful else "data"
    has_words_for_an_id = signs.is_apart and row.lacks_id and row.label
    return "form_alone" if row.is_odd and (signs.is_telling or is_suggestive or has_words_for_an_id) else "data"
