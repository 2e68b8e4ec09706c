"""Dates as people write them: day or month first, with a month's name, in a Japanese era, or as a serial number."""

import datetime
import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal, Self

from mvreport.core.engine import First, Tally

Order = Literal["dmy", "mdy", "ymd"]
ORDERS: tuple[Order, ...] = ("dmy", "mdy", "ymd")
MOSTLY = 0.9  # of a column's different cells; a few may be notes such as "unknown"

_ERAS = {"明治": 1868, "大正": 1912, "昭和": 1926, "平成": 1989, "令和": 2019}  # each with its first year
_ERAS |= {name[0]: year for name, year in _ERAS.items()} | dict(zip("MTSHR", _ERAS.values(), strict=True))
_ERA = re.compile(rf"({'|'.join(_ERAS)})\.? ?(元|[0-9]{{1,2}})(?=年|[-./][0-9]+[-./])", re.IGNORECASE)
_MONTH, _NUMBER = r"[A-Za-z]{3,9}\.?", r"[0-9]{1,2}(?:st|nd|rd|th)?"
_YEAR_FIRST = r"([0-9]{4})[-/.年] ?([0-9]{1,2})[-/.月] ?([0-9]{1,2})日?"
_WEEKDAY = r"(?: ?\(.{1,3}\))?"
_DAY_AND_REST = re.compile(rf"{_YEAR_FIRST}{_WEEKDAY}(?:(?:[ T]+|(?<=[日)]))(.*))?")
# Only text of these shapes goes to the parser, which would find a date in almost anything.
_DAY = re.compile(
    rf"(?P<day>{_YEAR_FIRST}"
    r"|[0-9]{1,2}(?P<mark>[-/.]) ?[0-9]{1,2}(?P=mark) ?(?:[0-9]{4}|[0-9]{2})"
    rf"|(?:{_NUMBER}[-/ ]{_MONTH}|{_MONTH} {_NUMBER}),?[-/ ](?:[0-9]{{4}}|[0-9]{{2}})"
    rf"|(?P<month>[12][0-9]{{3}}(?:[-/][01][0-9]|年[0-9]{{1,2}}月)|{_MONTH}[- ][12][0-9]{{3}}))"
    rf"{_WEEKDAY}(?:,?[ T](?P<time>.*[0-9][:時].*))?"
)
_FIRST_SERIAL_DAY = datetime.datetime(1899, 12, 30)
_SERIALS = (3000, 100_000)  # smaller numbers may be years
_FUTURE = 2050  # a year of two digits lies before this, and within a century of it


@lru_cache(maxsize=1 << 16)
def read_day(text: str) -> tuple[datetime.date | None, str]:
    """A date written year first, which needs no order, and whatever follows it."""
    match = _DAY_AND_REST.fullmatch(unicodedata.normalize("NFKC", text).strip())
    return (_day(dict(zip("ymd", match.groups(), strict=False))), match[4] or "") if match else (None, "")


def read_date(text: str) -> datetime.date | None:
    return read_day(text)[0]


def readings(text: str) -> tuple[dict[Order, datetime.date], str]:
    """The day that a cell is under each order in which it is one, and the time of day after it."""
    text = unicodedata.normalize("NFKC", text).strip()
    if era := _ERA.match(text):
        text = f"{_ERAS[era[1].upper()] + int(era[2].replace('元', '1')) - 1}{text[era.end() :]}"
    match = _DAY.fullmatch(text)
    return (_days(match["day"]), match["time"] or "") if match else ({}, "")


@lru_cache(maxsize=1 << 16)
def _days(text: str) -> dict[Order, datetime.date]:
    if fields := re.fullmatch(r"([0-9]{1,2})[-/.] ?([0-9]{1,2})[-/.] ?([0-9]+)", text):
        days = {order: _day(dict(zip(order, fields.groups(), strict=True))) for order in ORDERS}
        return {order: day for order, day in days.items() if day}
    if day := read_date(text):
        return dict.fromkeys(ORDERS, day)
    from dateutil import parser

    try:
        plain = re.sub("[年月]", "-", text).rstrip("-日")
        day = parser.parse(plain, default=datetime.datetime(2000, 1, 1), yearfirst=text[:4].isdecimal()).date()
    except ValueError:
        return {}
    return dict.fromkeys(ORDERS, day)


def _day(fields: dict[str, str]) -> datetime.date | None:
    """The parser would swap fields that do not fit, and so hide what tells the order."""
    year = int(fields["y"])
    year = year if len(fields["y"]) == 4 else _FUTURE - 100 + (year - _FUTURE) % 100
    try:
        return datetime.date(year, int(fields["m"]), int(fields["d"])) if len(fields["y"]) > 1 else None
    except ValueError:
        return None


def are_dates(texts: Collection[str]) -> bool:
    """Whether a column holds dates, given its different cells without those that are missing."""
    return bool(texts) and sum(bool(readings(text)[0]) for text in texts) >= MOSTLY * len(texts)


def year_first(text: str, order: Order | None) -> str:
    """Rewrites a date as 2026-04-01, with any time of day. Text that is no date stays as it is."""
    if len(text) == 8 and text.isdecimal():
        return f"{text[:4]}-{text[4:6]}-{text[6:]}"
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) and _SERIALS[0] < float(text) < _SERIALS[1]:
        moment = _FIRST_SERIAL_DAY + datetime.timedelta(seconds=round(float(text) * 86_400))
        return str(moment).removesuffix(" 00:00:00")
    days, time = readings(text)
    day = days.get(order or ORDERS[0]) or next(iter(days.values()), None)
    return f"{day} {time}".strip() if day else text


@dataclass
class DateEvidence(Tally):
    """What some cells tell of their column's order."""

    misfits: dict[Order, First]  # the cells that are dates, but not in this order
    doubtful: First  # the cells that are different days in different orders
    years: Counter[tuple[Order, int]]

    @classmethod
    def of(cls, texts: Iterable[str]) -> Self:
        days = {text: own for text in texts if (own := readings(text)[0])}
        return cls(
            {order: First(text for text, own in days.items() if order not in own) for order in ORDERS},
            First(text for text, own in days.items() if len(set(own.values())) > 1),
            Counter((order, day.year) for own in days.values() for order, day in own.items()),
        )

    @property
    def orders(self) -> list[Order]:
        """The orders that fit every cell. Where either end could be the year, it is the end that varies far less."""
        years = Counter(order for order, _ in self.years)
        fitting = [order for order in ORDERS if not self.misfits[order]]
        return [order for order in fitting if years[order] <= 3 * min(years[other] for other in fitting)]
