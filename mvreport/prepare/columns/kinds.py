"""How a column's cells are written: as numbers, answers on a scale, codes, dates or words."""

import re
from collections import Counter
from typing import Literal

import numpy as np

from mvreport.core.names import ends_in, fold, is_named, speaks_of, width_of
from mvreport.sources import cells, notation

# code: digits that cannot be read as numbers without loss. answers: "4 - Good". figures: text that someone may have
# meant as numbers, such as 80/100 or sizes in several units. date: saved as a number.
Kind = Literal["number", "answers", "code", "date", "figures", "text", "blank"]

_FIGURE = re.compile(r"[\d.,]+ ?(/ ?\d+|[^\d\s-]{1,4})|\d+:\d\d")
_DIGITS = re.compile(r"(\d+)[A-Za-z]?")  # the letter may check the digits
_ORDINARY = re.compile(r"(?:-?(?:[1-9][0-9]{0,14}+|0)(?:\.[0-9]++)?+\x00)++")  # cells, each followed by a NUL
_SERIAL_DAYS = (10_000, 60_000)  # a spreadsheet's numbers for 1927 to 2064
_RECENT_DAYS = (42_005, 49_310)  # 2015 to 2034
_MOST_POINTS = 11  # on a scale of answers
_SLIPS = 0.05  # of a column's cells. What is commoner is part of what the column means
_WIDEST_MARK = 12  # in half-width characters. Anything wider that does not recur is a comment


def kind(name: str, sample: list[str], markers: frozenset[str], rows: int) -> Kind:
    """`sample` has the cells of so many `rows` that are not blank."""
    if is_named(name, "row_label") and "." in "".join(sample[-1:]):  # R joins the labels of stacked rows, as in 12.3
        return "code"
    # Most columns hold nothing but ordinary numbers, and a table may have thousands.
    if len(markers) == len(cells.MARKERS) and _ORDINARY.fullmatch("\0".join(sample) + "\0"):
        return kind_of_numbers(name, np.array(sample, float))
    skipped = {text for text in set(sample) if fold(text) in markers}
    filled = [text.strip() for text in sample if text not in skipped]
    if not filled:
        return "blank"
    if _ORDINARY.fullmatch("\0".join(filled) + "\0"):
        return kind_of_numbers(name, np.array(filled, float))
    counts = Counter(filled)
    if _are_answers(counts):
        return "answers"
    if _are_codes(counts):
        return "code"
    if not cells.holds_numbers(counts.elements(), markers) or _are_classes(counts):
        figures = sum(count for text, count in counts.items() if _is_figure(text))
        return "figures" if 2 * figures > counts.total() else "text"
    if _are_no_quantity(counts, is_sparse=2 * len(filled) < rows):
        return "figures"
    if all(":" in text for text in counts):
        return "date" if speaks_of(name, "time_of_day") else "number"
    # Decimals, signs, units and thousands marks belong to measurements. A date may carry its time as decimals.
    plain = [text for text in filled if re.fullmatch(r"\d{1,15}(\.\d+)?", text)]
    if len(plain) < sum(count for text, count in counts.items() if cells.is_number(text)):
        return "number"
    return kind_of_numbers(name, np.array(list(map(float, plain))))


def kind_of_numbers(name: str, values: np.ndarray) -> Kind:
    values = values[~np.isnan(values)]
    return "date" if len(values) and values.min() >= _SERIAL_DAYS[0] and _are_dates(name, values) else "number"


def _are_no_quantity(counts: Counter[str], is_sparse: bool) -> bool:
    """Numbers among comments, beside bands such as "4 years and above", or in units of different things."""
    read = {text: cells.read_number(text, ".") or cells.read_number(text, ",") for text in counts}
    words = {text: count for text, count in counts.items() if not read[text]}
    # Common words are labels, and sooner where the numbers vary little or blanks already say "no value".
    share = sum(words.values()) / counts.total()
    if share > (1 / 3 if is_sparse or 3 * len(words) >= len(counts) else 2 / 3):
        return True
    comments = sum(count == 1 and width_of(text) > _WIDEST_MARK for text, count in words.items())
    bands = sum(count for text, count in words.items() if count > 1 and re.search(r"\d", text))
    bases = (notation.split_unit(number[1])[1] for text in counts.elements() if (number := read[text]))
    other_units = sum(count for _, count in Counter(filter(None, bases)).most_common()[1:])
    return max(comments, bands, other_units) > max(1, _SLIPS * counts.total())


def _is_figure(text: str) -> bool:
    return bool(cells.is_number(text) or _FIGURE.fullmatch(text) or notation.read_answer(text))


def _are_dates(name: str, values: np.ndarray) -> bool:
    if 1900_01_01 <= values.min() <= values.max() <= 2100_12_31 and not np.any(values % 1):
        months, days = values // 100 % 100, values % 100
        return len(values) > 2 and bool(np.all((months >= 1) & (months <= 12) & (days >= 1) & (days <= 31)))
    if not _SERIAL_DAYS[0] <= values.min() <= values.max() <= _SERIAL_DAYS[1]:
        return False
    if (ends_in(name, "day") or name.lower().startswith("date")) and not speaks_of(name, "amount"):
        return True
    # Without a name to go by, the steps of a calendar: every week, every month, or days of the last few years.
    days = np.unique(values)
    steps = np.diff(days)
    is_monthly = np.all((steps >= 28) & (steps <= 31)) and np.any(steps == 31)
    if len(steps) >= 4 and (is_monthly or np.all(steps % 7 == 0)):
        return True
    # Amounts of that size differ by more, or are round.
    is_recent = _RECENT_DAYS[0] <= days[0] <= days[-1] <= min(_RECENT_DAYS[1], days[0] + 800)
    is_daily = len(steps) >= 9 and np.mean(steps == 1) > 0.6 and days[0] > 36_526
    return bool(is_daily or (len(steps) >= 9 and is_recent and np.mean(days % 5 == 0) < 0.6))


def _are_codes(counts: Counter[str]) -> bool:
    digits = {text: match[1] for text in counts if (match := _DIGITS.fullmatch(text))}
    if 2 * sum(counts[text] for text in digits) <= counts.total():
        return False
    if all(len(found) > 15 or (len(found) > 6 and found != text) for text, found in digits.items()):
        return True
    # 08 may be a score, where 007, or zeros in a column that never repeats, are codes.
    padded = [text for text, found in digits.items() if found[0] in "0０" and len(found) > 1]
    never_repeats = len(counts) == counts.total() > 9
    return bool(padded) and (
        max(len(digits[text]) for text in padded) > 2 or never_repeats or len(padded) == len(counts)
    )


def _are_classes(counts: Counter[str]) -> bool:
    """1K and 2M are no thousand and two million beside 1DK or 2F."""
    lettered = [text for text in counts if re.fullmatch(r"\d[A-Z]{1,4}", text)]
    return len(lettered) > 0.8 * len(counts) and not all(map(cells.is_number, lettered))


def _are_answers(counts: Counter[str]) -> bool:
    """Points of a short scale, of which some or all carry words, and each always the same."""
    if len(counts) > 4 * _MOST_POINTS:
        return False
    answers = {text: answer for text in counts if not cells.is_number(text) and (answer := notation.read_answer(text))}
    bare = [text for text in counts if re.fullmatch(r"-?\d{1,2}", text)]
    if not answers or sum(counts[text] for text in (*answers, *bare)) < 0.8 * counts.total():
        return False
    wordings = {(point, fold(words)) for point, words in answers.values() if not np.isnan(point)}
    points = {point for point, _ in wordings} | set(map(float, bare))
    is_one_to_one = len(wordings) == len({point for point, _ in wordings}) == len({words for _, words in wordings})
    return is_one_to_one and max(points, default=_MOST_POINTS) < _MOST_POINTS
