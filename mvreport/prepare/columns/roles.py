"""Tells identifiers and categories from measurements. The values decide, and the name where they leave it open."""

import re
from collections.abc import Callable, Iterator

import numpy as np

from mvreport.core.names import ends_in, fold, is_identifier, is_named, speaks_of, subject_of
from mvreport.core.vocabulary import vocabulary
from mvreport.prepare.columns.column import Role
from mvreport.prepare.columns.head import Head
from mvreport.sources import dates

Others = Callable[[], Iterator[Head]]  # the rest of the table, read only where a column alone does not settle it

FEWEST_GROUPS = 8  # fewer values in blocks are the levels of a design, such as doses
_MOSTLY_DISTINCT = 0.7  # values for each row, from which a label names its row
_FEW_ROWS = 5  # for each value: a group that small is likely one person's rows
_BY_CHANCE = 7  # coincidences that a measurement would show. To see none has a chance of 1 in 1,000
_FLAT = 0.8  # of the spread of evenly scattered values. A bell of 40 values or more has less
_RELATED = 0.3  # a correlation that no arbitrary number has with a measurement
_CLEAR = 3.5  # standard errors. Many columns are tried, and none should pass by luck
_MOST_YEARS = 25  # of school
_NEAR_ONE = 0.05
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


def role_of_numbers(head: Head, others: Others) -> Role:
    if not len(head.values):
        return "identifier" if is_identifier(head.name) else "measure"
    if _are_weights(head):
        return "weight"
    if not head.is_whole or head.levels[0] < 0 or head.levels[-1] > 1e19:
        return "measure"
    if _is_called_a_key(head):
        return role_of_labels(head)
    if speaks_of(head.name, "amount") or head.is_years:
        return "measure"
    if _are_keys(head, others):
        return role_of_labels(head)
    if ends_in(head.name, "time") or head.is_unique:
        return "measure"
    if _numbers_members(head, others):
        return "identifier"
    is_label = _is_called_a_group(head) or _numbers_groups(head, others)
    return role_of_labels(head) if is_label else "measure"


def _are_weights(head: Head) -> bool:
    """A body has a weight too, so that name alone says nothing.

    Sampling weights are scaled to a mean of 1, or else count the hundreds that a row stands for: a fraction that the
    rows of a stratum share, and that differs widely between strata.
    """
    if head.levels[0] < 0 or head.distinct < 2 or not speaks_of(head.name, "weight"):
        return False
    is_by_stratum = not head.is_whole and 10 * head.distinct < head.filled and head.levels[-1] > 10 * head.levels[0]
    is_scaled = abs(head.values.mean() - 1) < _NEAR_ONE
    return speaks_of(head.name, "sampling") or bool(is_scaled or (is_by_stratum and head.levels[0] > 100))


def _is_called_a_key(head: Head) -> bool:
    if ends_in(head.name, "phone"):
        return bool(head.levels[-1] >= 1000)  # or else it counts calls
    is_numbered = head.is_unique and (is_named(head.name, "person") or is_named(head.name, "group"))
    if not (is_numbered or is_named(head.name, "counter")):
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
    is_numbered = head.levels[0] == 1 and head.levels[-1] < head.distinct + 2
    is_no_years = is_numbered or head.levels[-1] > _MOST_YEARS
    return is_repeated and (head.distinct < FEWEST_GROUPS or bool(is_no_years and _is_flat(head)))


def _digits(head: Head) -> int:
    """The number of digits that all have, or 0."""
    shortest, longest = (len(str(int(value))) for value in head.levels[[0, -1]])
    return longest if shortest == longest else 0


def _is_flat(head: Head) -> bool:
    return bool(head.values.std() >= _FLAT * np.ptp(head.levels) / np.sqrt(12))


def _is_sorted(head: Head) -> bool:
    return head.is_whole and bool(np.all(np.diff(head.values) >= 0))


def _is_related(head: Head, others: Others) -> bool:
    """Whether it moves with another column of numbers, beyond chance. The order of the file is no such evidence."""
    assert head.numbers is not None
    for numbers in (other.numbers for other in others() if other.numbers is not None and not _is_sorted(other)):
        both = np.array([head.numbers, numbers])[:, ~np.isnan(head.numbers + numbers)]
        varies = both.shape[1] and np.ptp(both, axis=1).all()
        if varies and abs(np.corrcoef(both)[0, 1]) > max(_RELATED, _CLEAR / np.sqrt(both.shape[1])):
            return True
    return False


def _are_keys(head: Head, others: Others) -> bool:
    """Numbers that never repeat, or are of one length and too long, close or evenly scattered to be measured."""
    digits, count, span = _digits(head), head.distinct, np.ptp(head.levels) + 1
    if count < 3 or np.mean(head.levels % 10 == 0) > 0.5:
        return False
    is_distinct, is_many = count == head.filled, count >= FEWEST_GROUPS
    never_meets = is_distinct and count**2 / (2 * span) > _BY_CHANCE
    if digits < 5:  # ranks and times never meet either
        return never_meets and span > 2 * count and not (_is_sorted(head) or _is_related(head, others))
    if never_meets or (digits >= 9 and (span > 1000 * head.filled or (is_distinct and is_many))):
        return True
    if digits >= 7 and is_many and 1000 * span < head.levels[0]:  # a year or another prefix, then a serial number
        return True
    if digits >= 7:
        is_arbitrary = (is_many and _is_flat(head)) or head.filled >= 3 * count
    else:  # many amounts have five or six digits, but few fill that range from end to end
        is_arbitrary = count >= 30 and span > 0.8 * 9 * 10 ** (digits - 1) and _is_flat(head)
    return is_arbitrary and not _is_related(head, others)


def _numbers_members(head: Head, others: Others) -> bool:
    """Pupils' numbers within classes. Neighbours often differ by one, and measurements would agree half as often."""
    steps = np.diff(head.values)
    if head.distinct < 2 * FEWEST_GROUPS or np.sum(np.abs(steps) == 1) / 2 <= _BY_CHANCE * (1 + np.sum(steps == 0)):
        return False
    # Age and service also count on, but never back, and from another start for each person.
    is_list = np.sum(steps == -1) > np.sum(steps == 1) / 2 or _counts_within_groups(head.values)
    return ends_in(head.name, "person") or bool(is_list and not _is_related(head, others))


def _numbers_groups(head: Head, others: Others) -> bool:
    """A school's or a subject's number: its rows are alike in other columns, or go through the same few occasions."""
    if not 2 < head.distinct <= head.filled / 2:
        return False
    is_in_blocks, is_numbered = head.is_in_blocks, head.levels[0] == 1 and head.levels[-1] <= 1.1 * head.distinct
    is_round = np.mean(head.levels % 5 == 0) > 0.8  # as doses and prices are
    is_listed = np.sum(np.diff(head.values) < 0) < head.distinct / 20  # the file is sorted by it, but for additions
    is_prefixed = _digits(head) >= 5 and 10 * np.ptp(head.levels) < head.levels[0]
    is_code = is_listed or (not is_round and (is_in_blocks or is_prefixed or (is_numbered and _is_flat(head))))
    # A few values may rate the groups, so these must fix the other column outright.
    is_many = head.distinct >= 2 * FEWEST_GROUPS
    if is_code and any((is_many or head.determines(own)) and _differs_in_no_order(own, head) for own in others()):
        return True
    if is_in_blocks and is_numbered and any(_lies_within(other, head) for other in others()):
        return True
    if head.distinct < FEWEST_GROUPS or is_round:
        return False
    if is_numbered and head.is_balanced and np.mean(np.diff(head.values) == 0) >= 0.5:  # a time changes row by row
        return True
    usual = np.median(list(head.counts.values()))
    return is_in_blocks and any(other.distinct <= 1.5 * usual and other.tells_apart(head) for other in others())


def _lies_within(part: Head, whole: Head) -> bool:
    """As schools do in districts, in a file that is sorted by both."""
    is_finer = part.is_whole and whole.distinct < part.distinct <= part.filled / 2
    return is_finer and part.is_in_blocks and part.determines(whole)


def _differs_in_no_order(other: Head, key: Head) -> bool:
    """Whether the key's groups differ beyond chance, and neighbours about as much as any two (von Neumann's ratio).

    Along a quantity, other columns change by degrees.
    """
    known = (other.codes >= 0) & (key.codes >= 0)
    _, groups, sizes = np.unique(key.codes[known], return_inverse=True, return_counts=True)
    ranks, count = other.codes[known], len(sizes)
    if not FEWEST_GROUPS <= count < len(ranks) - _BY_CHANCE:
        return False
    means = np.bincount(groups, ranks) / sizes
    within = np.sum((ranks - means[groups]) ** 2) / (len(ranks) - count)
    between = sizes @ (means - ranks.mean()) ** 2 / (count - 1)
    neighbours = np.mean(np.diff(means) ** 2 / (1 / sizes[1:] + 1 / sizes[:-1]))
    error = np.sqrt(3 / (count - 1) + 2 / (len(ranks) - count))  # of the logarithm of neighbours / within
    return bool(neighbours > max(between / 2, within * np.exp(_CLEAR * error)))
