"""What a column is, judged by its first cells together with its name."""

import re
from collections import Counter
from typing import Literal

import numpy as np

from mvreport.core.names import fold, is_identifier, words_of
from mvreport.sources import cells, notation

# identifier: digits that name something. code: the same, where they cannot be read as numbers without loss.
# answers: "4 - Good". figures: text such as 80/100, which someone may have meant as numbers. date: saved as a number.
Kind = Literal["number", "answers", "identifier", "code", "date", "figures", "text", "blank"]

_FIGURE = re.compile(r"[\d.,]+ ?(/ ?\d+|[^\d\s-]{1,4})|\d+:\d\d")
_DIGITS = re.compile(r"(\d+)[A-Za-z]?")  # the letter may check the digits
_ORDINARY = re.compile(r"(?:-?(?:[1-9][0-9]{0,14}+|0)(?:\.[0-9]++)?+\x00)++")  # cells, each followed by a NUL
_COUNTER = re.compile(r"index|row|seq|serial")  # also names of measurements
_PHONE = re.compile(r"(?<![a-z])(phone|tel)$")
_AMOUNT = re.compile(
    r"[円$€£¥額高益費価金]|売上|収入|年収|資産|予算|人口|数|量"
    r"|(?<![a-z])(sales|revenue|amount|income|profit|cost|price|value|assets?|budget|cap|gdp|pop\w*|total|count"
    r"|volume|size|bytes|views|yen|jpy|usd|eur)(?![a-z])"
)
_DAY = re.compile(
    r"日$|日付|日時|年月|(?<![a-z])(\w*date|day|dob|born|timestamp|hired|joined|since|until|at|on)$|^date"
)
_TIME_OF_DAY = re.compile(
    r"時刻|開始|終了|出勤|退勤|(?<![a-z])(start\w*|end(ed)?|clock|arriv\w+|depart\w+|at)(?![a-z])"
)
_SERIAL_DAYS = (10_000, 60_000)  # a spreadsheet's numbers for 1927 to 2064
_MOST_POINTS = 11  # on a scale of answers


def kind(name: str, sample: list[str], markers: frozenset[str]) -> Kind:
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
    if all(":" in text for text in counts):
        return "date" if _TIME_OF_DAY.search(words_of(name)) else "number"
    # Decimals, signs, units and thousands marks belong to measurements. A date may carry its time as decimals.
    plain = [text for text in filled if re.fullmatch(r"\d{1,15}(\.\d+)?", text)]
    if len(plain) < sum(count for text, count in counts.items() if cells.is_number(text)):
        return "number"
    return kind_of_numbers(name, np.array(list(map(float, plain))))


def kind_of_numbers(name: str, values: np.ndarray) -> Kind:
    values = values[~np.isnan(values)]
    if not len(values):
        return "identifier" if is_identifier(name) else "number"
    if (low := values.min()) < 0 or values.max() > 1e19:
        return "number"
    if low >= _SERIAL_DAYS[0] and _are_dates(name, values):
        return "date"
    if (values != np.floor(values)).any():
        return "number"
    distinct = len(set(values.tolist())) == len(values)
    if is_identifier(name):
        if _PHONE.search(words_of(name)):
            return "identifier" if values.max() >= 1000 else "number"
        counts_rows = distinct and (values.max() - values.min() < 3 * len(values) or np.all(np.diff(values) > 0))
        is_named_so = counts_rows or not _COUNTER.fullmatch(words_of(name)) or (distinct and _width(values) > 4)
        return "identifier" if is_named_so else "number"
    return "identifier" if _are_keys(values, distinct) and not _AMOUNT.search(words_of(name)) else "number"


def is_plain_number(name: str, largest: float) -> bool:
    """Whether it is too small for a date or a key, whatever its other values are."""
    return largest < _SERIAL_DAYS[0] and not is_identifier(name)


def _is_figure(text: str) -> bool:
    return bool(cells.is_number(text) or _FIGURE.fullmatch(text) or notation.read_answer(text))


def _width(values: np.ndarray) -> int:
    """The number of digits that all have, or 0."""
    shortest, longest = (len(str(int(value))) for value in (values.min(), values.max()))
    return longest if shortest == longest else 0


def _are_keys(values: np.ndarray, distinct: bool) -> bool:
    """Whole numbers of one length that are too long, or lie too close without repeating, to have been measured."""
    if len(values) < 3 or np.mean(values % 10 == 0) > 0.5:
        return False
    span = values.max() - values.min() + 1
    if _width(values) >= 9:
        return span > 1000 * len(values) or (distinct and len(values) >= 8)
    # A year or another prefix, and then a serial number.
    if distinct and len(values) >= 8 and _width(values) >= 7 and 1000 * span < values.min():
        return True
    expected_repeats = len(values) ** 2 / (2 * span)
    return distinct and _width(values) >= 5 and expected_repeats > 7


def _are_dates(name: str, values: np.ndarray) -> bool:
    if 1900_01_01 <= values.min() <= values.max() <= 2100_12_31 and not np.any(values % 1):
        months, days = values // 100 % 100, values % 100
        return len(values) > 2 and bool(np.all((months >= 1) & (months <= 12) & (days >= 1) & (days <= 31)))
    if not _SERIAL_DAYS[0] <= values.min() <= values.max() <= _SERIAL_DAYS[1]:
        return False
    words = words_of(name)
    if _DAY.search(words) and not _AMOUNT.search(words) and not re.search(r"(?<![a-z])per(?![a-z])", words):
        return True
    # Without a name to go by, the steps of a calendar: every week, every month, or all days but some.
    steps = np.diff(np.unique(values))
    is_monthly = np.all((steps >= 28) & (steps <= 31)) and np.any(steps == 31)
    is_daily = np.mean(steps == 1) > 0.6 and values.min() > 36_526 if len(steps) >= 9 else False
    return len(steps) >= 4 and bool(np.all(steps % 7 == 0) or is_monthly or is_daily)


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
