"""Judges a category's values, once all have been seen: which spellings are one level, and whether NA or - is one."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass

from mvreport.core.message import Message, Person
from mvreport.core.names import fold, fold_but_case
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.core.vocabulary import vocabulary
from mvreport.sources import cells

MOST_SPELLINGS = 2000  # a column with more is no category
_COMMON = 0.1  # of a level's rows: a spelling this frequent is no slip
_LARGE = 0.2  # of all rows: so many are seldom just missing
_ALSO_WORDS = ("N/A", "n/a", "Nan", "null", "Null")  # not applicable; a province; a genotype


@dataclass(frozen=True)
class Spellings:
    """How often each value is written, missing markers included. None once there are too many to count."""

    counts: Counter[str] | None

    def __add__(self, other: "Spellings") -> "Spellings":
        if self.counts is None or other.counts is None:
            return Spellings(None)
        counts = self.counts + other.counts
        return Spellings(counts if len(counts) <= MOST_SPELLINGS else None)


def doubtful_markers(counts: Counter[str], markers: frozenset[str], splits: bool) -> Counter[str]:
    """The `markers` that mean "no value" in most columns and are a value in some.

    Where the column `splits` the rows, a group would be lost, so more are in doubt. `missing: [NA]` settles those too.
    """
    spellings = {"NA", "Na", *cells.DASHES, *(_ALSO_WORDS if splits and "na" in markers else ())}
    doubtful = (text for text in counts if fold_but_case(text) in spellings)
    return Counter({text: counts[text] for text in doubtful if fold(text) in markers})


def is_real(marker: str, column: str, counts: Counter[str], in_numbers: bool, splits: bool) -> bool:
    """`in_numbers` says that the file writes this marker for a missing number."""
    others = [text for text in counts if fold(text) not in cells.NO_LABEL]
    is_alike = bool(others) and all(_is_alike(marker, other) for other in others)
    if not in_numbers and (is_alike or splits):
        return True
    is_large = counts[marker] >= max(3, _LARGE * counts.total()) and not all(map(cells.is_number, others))
    if is_alike or (is_large and (splits or not in_numbers)):
        answers = [
            Answer(Message("labels.is_real"), {"columns": {column: {"keep": [marker]}}}),
            Answer(Message("labels.is_missing"), {"missing": [marker]}),
        ]
        raise Unanswered(
            Question(Message("labels.marker", column=column, marker=marker, count=counts[marker]), answers)
        )
    return False


def _is_alike(marker: str, other: str) -> bool:
    """NA among EU and APAC, Na among K and Mg, or - among + and ±."""
    other = fold_but_case(other)
    if fold(marker) != "na":
        return re.fullmatch(r"[1-4]?[+±]+[1-4]?|\+/?-|-+", other) is not None
    pattern = "[A-Z]{2,5}" if marker.isupper() else "[A-Z][a-z]?"
    return re.fullmatch(pattern, other) is not None and other.lower() not in vocabulary("cells.short_words")


def merged(counts: Counter[str], cased: bool) -> list[list[str]]:
    """The spellings of each level that has several, the commonest first."""
    levels = defaultdict[str, list[str]](list)
    for text in sorted(counts, key=lambda text: (-counts[text], text)):
        levels[cells.level_key(text, cased)].append(text)
    return [spellings for spellings in levels.values() if len(spellings) > 1]


def check_case(column: str, spellings: list[str], counts: Counter[str], is_grouped_by: bool) -> None:
    """Stops where the case of these spellings of one level may be what tells them apart."""
    cases = Counter[str]()
    for text in spellings:
        cases[fold_but_case(text)] += counts[text]
    if len(cases) < 2:
        return
    is_common = sorted(cases.values())[-2] >= max(2, _COMMON * cases.total())
    is_whole_column = cases.total() == counts.total()
    if any(map(_is_code, cases)):
        is_doubtful = is_common or is_whole_column or len(cases) > 2
    else:
        is_doubtful = is_common and is_whole_column and is_grouped_by
    if is_doubtful:
        answers = [
            Answer(Message(f"labels.{case}"), {"columns": {column: {"case": case}}}) for case in ("exact", "ignore")
        ]
        raise Unanswered(
            Question(Message("labels.case", column=column, spellings=list(map(Person, spellings))), answers)
        )


def _is_code(text: str) -> bool:
    """Aa, mW, AAa and aaBb, where a word is in lower case, upper case or capitalised."""
    letters = "".join(filter(str.isalpha, text))
    if letters.lower() in vocabulary("cells.short_words"):
        return False
    is_pairs = re.fullmatch(r"((.)\2+)+", letters.lower()) is not None
    return len(letters) <= 2 or is_pairs or (len(letters) <= 4 and letters[0].islower() and not letters.islower())
