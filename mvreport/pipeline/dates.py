"""Dates in a pipeline: as typed, moved by days, weeks or months, and written in a format."""

import calendar
import datetime
import re

from mvreport.core.errors import Mistake
from mvreport.core.message import Message

MOVED = re.compile(r"(\w+) *([-+]) *(\d+) *([A-Za-z]*)")  # date-7d
_DIRECTIVE = re.compile(r"%([-#]?)([EO_^0]?.)")


def read(typed: str) -> datetime.date:
    try:
        return datetime.datetime.fromisoformat(typed).date()
    except ValueError:
        raise Mistake(Message("pipeline.date", text=typed)) from None


def moved(day: datetime.date, reference: re.Match[str]) -> datetime.date:
    """A month before 31 March is the last day of February."""
    count, unit = int(reference[2] + reference[3][:12]), reference[4].lower()
    try:
        if unit in ("d", "w"):
            return day + datetime.timedelta(days=count * (7 if unit == "w" else 1))
        if unit == "m":
            year, month = divmod(day.year * 12 + day.month - 1 + count, 12)
            return datetime.date(year, month + 1, min(day.day, calendar.monthrange(year, month + 1)[1]))
    except (OverflowError, ValueError):
        pass
    raise Mistake(Message("dates.offset", text=reference[0]))


def formatted(day: datetime.date, pattern: str) -> str:
    """One directive at a time: each system has its own flag for "no leading zero", and refuses the other's."""

    def directive(match: re.Match[str]) -> str:
        try:
            padded = day.strftime(f"%{match[2]}")
        except ValueError:
            raise Mistake(Message("pipeline.date_format", text=match[0])) from None
        return (padded.lstrip("0 ") or "0") if match[1] else padded

    return _DIRECTIVE.sub(directive, pattern)
