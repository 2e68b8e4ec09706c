"""Tells identifiers and categories from measurements. The values decide, and the name where they leave it open."""

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

import numpy as np
import scipy

from mvreport.core.names import ends_in, fold, is_identifier, is_named, speaks_of, subject_of
from mvreport.core.vocabulary import vocabulary
from mvreport.prepare.columns.column import Role
from mvreport.prepare.columns.head import Head
from mvreport.sources import dates

Table = Callable[[], Iterator[Head]]  # all its columns in order, read only where a column alone does not settle it

FEWEST_GROUPS = 8  # fewer values in blocks are the levels of a design, such as doses
_MOSTLY_DISTINCT = 0.7  # values for each row, from which a label names its row
_FEW_ROWS = 5  # for each value: a group that small is likely one person's rows
_BY_CHANCE = 7  # coincidences that a measurement would show. To see none has a chance of 1 in 1,000
_FLAT = 0.8  # of the spread of evenly scattered values. A bell of 40 values or more has less
_RELATED = 0.3  # a correlation that no arbitrary number has with a measurement
_FOLLOWED = 0.7  # one that not even the order of a file gives it
_CLEAR = 3.5  # standard errors. Many columns are tried, and none should pass by luck
_DEGREES = (2, 20)  # the least and the most, of a smooth curve. Even a short scale may have a peak
_FEWEST_ROWS = 50  # for the order or the shape of values to be more than chance
_MOST_YEARS = 25  # of school
_NEAR_ONE = 0.05
_UNEVEN = 0.3  # standard deviation over mean. Adults' weights vary less, and sampling weights more
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_FULL_NAME = re.compile(r"[A-Z][\w'-]+,? ([A-Z]\.? )?[A-Z][\w'-]+|[^\x00-\x7f]{1,4}\s[^\x00-\x7f]{1,4}")


def role_of_labels(head: Head) -> Role:
    """For words, and for digits that are known to be no quantity."""
    name, subject = head.name, subject_of(head.name)
    if head.numbers is None and dates.are_dates(head.counts):
        return "date"
    if head.distinct > _MOSTLY_DISTINCT * head.filled or any(map(_EMAIL.fullmatch, head.counts)):
        return "identifier"
    if ends_in(subject, "group"):
        return "category"
    is_called_so = ends_in(name, "personal_name") or is_identifier(name)
    if is_called_so and (ends_in(subject, "person") or not (subject or ends_in(name, "code"))):
        return "identifier"
    has_small_groups = head.filled < _FEW_ROWS * head.distinct
    is_called_so = ends_in(name, "person") or (is_called_so and not ends_in(name, "code"))
    is_people = has_small_groups or is_called_so or _are_names(head)
    return "identifier" if head.distinct >= FEWEST_GROUPS and is_people else "category"


def names_people(head: Head) -> bool:
    """Whether a category's few values are people all the same, such as the five who rate or sell."""
    is_called_so = any(ends_in(subject_of(head.name), words) for words in ("person", "rater", "staff"))
    is_flag = set(map(fold, head.counts)) <= vocabulary("names.flag")
    return (is_called_so and not is_flag and not ends_in(head.name, "item")) or (head.distinct > 2 and _are_names(head))


def _are_names(head: Head) -> bool:
    return sum(map(bool, map(_FULL_NAME.fullmatch, head.counts))) > 0.9 * head.distinct


def role_of_numbers(head: Head, table: Table) -> Role:
    if not len(head.values):
        return "identifier" if is_identifier(head.name) else "measure"
    if _are_weights(head, table):
        return "weight"
    if not head.is_whole or head.levels[0] < 0 or head.levels[-1] > 1e19:
        return "measure"
    if _is_called_a_key(head):
        return role_of_labels(head)
    if speaks_of(head.name, "amount") or head.is_years:
        return "measure"
    if _are_keys(head, table):
        return role_of_labels(head)
    if ends_in(head.name, "time"):
        return "measure"
    if _numbers_members(head, table):
        return "identifier"
    is_label = _is_called_a_group(head) or _is_a_numbering(head, table) or _numbers_groups(head, table)
    return role_of_labels(head) if is_label else "measure"


def _are_weights(head: Head, table: Table) -> bool:
    """A body has a weight too, so that name alone says nothing.

    Sampling weights are scaled to a mean of 1, or else are uneven. Then they count the hundreds that each row of a
    stratum stands for, or go with none of several other numbers.
    """
    if head.levels[0] < 0 or head.distinct < 2 or not speaks_of(head.name, "weight"):
        return False
    if speaks_of(head.name, "sampling") or abs(head.values.mean() - 1) < _NEAR_ONE:
        return True
    if head.filled < 2 * _FEWEST_ROWS or head.values.std() < _UNEVEN * head.values.mean():
        return False
    if not head.is_whole and 10 * head.distinct < head.filled and head.levels[0] > 100:
        return True
    is_among_numbers = sum(own.numbers is not None and not _is_sorted(own) for own in table()) > 3
    is_plausible = fold(head.name) in vocabulary("names.weight") and (not head.is_whole or head.levels[0] > 1000)
    return bool(is_plausible and is_among_numbers and not _is_related(head, table))


def _is_called_a_key(head: Head) -> bool:
    if ends_in(head.name, "phone"):
        return bool(head.levels[-1] >= 1000)  # or else it counts calls
    is_serial = head.is_unique and (is_named(head.name, "person") or is_named(head.name, "group"))
    if not (is_serial or is_named(head.name, "counter")):
        return is_identifier(head.name)
    # An index or a row may also be measured.
    is_dense = np.ptp(head.levels) < 3 * head.filled or np.all(np.diff(head.values) > 0) or _digits(head) > 4
    return bool(is_dense and head.distinct == head.filled) or _counts_within_groups(head.values)


def _counts_within_groups(values: np.ndarray) -> bool:
    """1, 2, 3 and so on, from the start again in each group."""
    goes_on, starts_again = np.diff(values) == 1, np.isin(values[1:], (0, 1))
    return len(values) >= 10 and bool(goes_on.mean() > 0.5 and np.mean(goes_on | starts_again) > 0.9)


def _is_called_a_group(head: Head) -> bool:
    """Schools 1 to 20 are about equally common, and years of school pile up in the middle."""
    if not any(ends_in(head.name, words) for words in ("group", "person", "rater")) or speaks_of(head.name, "link"):
        return False
    is_repeated = 1 < head.distinct <= head.filled / 3 and head.levels.tolist() != [0, 1]
    is_no_years = head.counts_from_one or head.levels[-1] > _MOST_YEARS
    return is_repeated and (head.distinct < FEWEST_GROUPS or bool(is_no_years and _is_flat(head)))


def _digits(head: Head) -> int:
    """The number of digits that all have, or 0."""
    shortest, longest = (len(str(int(value))) for value in head.levels[[0, -1]])
    return longest if shortest == longest else 0


def _is_flat(head: Head) -> bool:
    return bool(head.values.std() >= _FLAT * np.ptp(head.levels) / np.sqrt(12))


def _is_sorted(head: Head) -> bool:
    return head.is_whole and bool(np.all(np.diff(head.values) >= 0))


def _is_listed(head: Head) -> bool:
    """Whether the file is sorted by it, but for additions."""
    return bool(np.sum(np.diff(head.values) < 0) < head.distinct / 20)


def _is_related(head: Head, table: Table, least: float = _RELATED) -> bool:
    """Whether it moves with another column of numbers, beyond chance. The order of the file is no such evidence."""
    assert head.numbers is not None
    for other in table():
        if other is not head and other.numbers is not None and not _is_sorted(other):
            both = np.array([head.numbers, other.numbers])[:, ~np.isnan(head.numbers + other.numbers)]
            varies = both.shape[1] and np.ptp(both, axis=1).all()
            if varies and abs(np.corrcoef(both)[0, 1]) > max(least, _CLEAR / np.sqrt(both.shape[1])):
                return True
    return False


def _are_keys(head: Head, table: Table) -> bool:
    """Numbers that never repeat, or are of one length and too long, close or evenly scattered to be measured."""
    digits, count, span = _digits(head), head.distinct, np.ptp(head.levels) + 1
    if count < 3 or np.mean(head.levels % 10 == 0) > 0.5:
        return False
    is_distinct, is_many = count == head.filled, count >= FEWEST_GROUPS
    never_meets = is_distinct and count**2 / (2 * span) > _BY_CHANCE
    if digits < 5:  # ranks and times never meet either
        return never_meets and span > 2 * count and not (_is_listed(head) or _is_related(head, table))
    if never_meets or (digits >= 9 and (span > 1000 * head.filled or (is_distinct and is_many))):
        return True
    if digits >= 7 and is_many and 1000 * span < head.levels[0]:  # a year or another prefix, then a serial number
        return True
    if digits >= 7:
        is_arbitrary = (is_many and _is_flat(head)) or head.filled >= 3 * count
    else:  # many amounts have five or six digits, but few fill that range from end to end
        is_arbitrary = count >= 30 and span > 0.8 * 9 * 10 ** (digits - 1) and _is_flat(head)
    return is_arbitrary and not _is_related(head, table)


def _numbers_members(head: Head, table: Table) -> bool:
    """Pupils' numbers within classes. Neighbours often differ by one, and measurements would agree half as often."""
    steps = np.diff(head.values)
    if head.distinct < 2 * FEWEST_GROUPS or np.sum(np.abs(steps) == 1) / 2 <= _BY_CHANCE * (1 + np.sum(steps == 0)):
        return False
    # Age and service also count on, but never back, and from another start for each person.
    is_list = np.sum(steps == -1) > np.sum(steps == 1) / 2 or _counts_within_groups(head.values)
    return ends_in(head.name, "person") or bool(is_list and not _is_related(head, table))


def _is_a_numbering(head: Head, table: Table) -> bool:
    """People put a key first and sort by it, or run its name together, as in "docno". Its values have no usual size."""
    if head.distinct < FEWEST_GROUPS or head.filled < _FEWEST_ROWS or _is_round(head):
        return False
    is_run_together = fold(head.name).endswith(tuple(vocabulary("names.number"))) and not ends_in(head.name, "number")
    if is_run_together and _is_flat(head):
        return not _is_related(head, table, _FOLLOWED)
    before = takewhile(lambda other: other is not head, table())
    is_first = head in table() and all(own.numbers is None or _is_sorted(own) for own in before)
    is_serial = (_is_listed(head) and _is_flat(head)) or (head.is_unique and _digits(head) >= 5)
    runs_on = np.mean(np.diff(head.values) == 1) > 0.9  # as no measurement does, though tenure follows an id
    return is_serial and is_first and bool(runs_on or not _is_related(head, table))


def _is_round(head: Head) -> bool:
    """As doses and prices are."""
    return bool(np.mean(head.levels % 5 == 0) > 0.8)


def _numbers_groups(head: Head, table: Table) -> bool:
    """A school's or a subject's number: it has the form of a code, and its groups differ in no order."""
    if not FEWEST_GROUPS <= head.distinct <= head.filled / 2:
        return False
    is_counted = head.counts_from_one and is_numbered(head)
    is_many, stays = head.distinct >= 2 * FEWEST_GROUPS, np.mean(np.diff(head.values) == 0) >= 0.5
    is_listing = is_many and head.is_in_blocks and head.levels[0] == 1 and _is_flat(head)
    if stays and (is_listing or (is_counted and head.is_balanced)):  # a time changes row by row
        return True
    is_prefixed = _digits(head) >= 5 and 10 * np.ptp(head.levels) < head.levels[0] and not _is_round(head)
    is_code = _is_listed(head) or is_prefixed or (is_counted and not _is_related(head, table, _FOLLOWED))
    # A few values may rate the groups, so these must fix the other column outright.
    others = (own for own in table() if is_many or head.determines(own))
    return is_code and any(differs_in_no_order(own, head) for own in others if own is not head)


def is_numbered(head: Head) -> bool:
    """Whether it looks counted off from the start, though some numbers are absent. A quantity has a usual size."""
    is_dense = head.is_whole and 0 <= head.levels[0] < 1 + head.distinct / 10 and head.levels[-1] < 3 * head.distinct
    return bool(is_dense and _is_flat(head) and not _is_round(head))


def differs_in_no_order(other: Head, key: Head) -> bool:
    """Whether the key's groups differ beyond chance from a smooth curve, by the F test for lack of fit.

    Along a quantity other columns change by degrees: the curve holds most of what tells the groups apart, or else
    neighbours are alike. The two ends of a long range are passed over, as they may mean "none" and "this or more".
    """
    ends = int(key.distinct >= 2 * FEWEST_GROUPS)
    known = (other.codes >= 0) & (ends <= key.codes) & (key.codes < key.distinct - ends)
    _, groups, sizes = np.unique(key.codes[known], return_inverse=True, return_counts=True)
    ranks, count = other.codes[known], len(sizes)
    if not 3 < count < len(ranks) - _BY_CHANCE:
        return False
    means, degree = np.bincount(groups, ranks) / sizes, int(np.clip(np.sqrt(count) - 1, *_DEGREES))
    curve = np.polynomial.Legendre.fit(np.arange(count), means, degree, w=np.sqrt(sizes))(np.arange(count))
    within, between = np.sum((ranks - means[groups]) ** 2), sizes @ (means - ranks.mean()) ** 2 / (count - 1)
    off_curve, freedom = sizes @ (means - curve) ** 2, count - degree - 1
    neighbours = np.mean(np.diff(means) ** 2 / (1 / sizes[1:] + 1 / sizes[:-1]))
    if not np.ptp(means) or 2 * min(off_curve / freedom, neighbours) <= between:
        return False
    chance = scipy.special.betainc((len(ranks) - count) / 2, freedom / 2, within / (within + off_curve))
    return bool(chance < 2 * scipy.special.ndtr(-_CLEAR))
