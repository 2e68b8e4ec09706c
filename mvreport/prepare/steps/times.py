"""Dates and times, as `where` and `checks` compare them."""

import datetime
import re
import unicodedata
import zoneinfo
from typing import NamedTuple

from mvreport.sources import dates

_CLOCK = re.compile(
    r"(?P<before>午前|午後)? ?(?P<hour>[0-9]{1,2})(?:[:時](?P<minute>[0-9]{1,2})分?|時)"
    r"(?::?(?P<second>[0-9]{1,2}(?:\.[0-9]+)?)秒?)? ?(?P<after>am|pm|午前|午後)? ?"
    r"(?P<zone>z|jst|(?:utc|gmt)?(?P<sign>[-+])(?P<hours>[01]?[0-9]):?(?P<minutes>[0-9]{2})?|utc|gmt)?",
    re.IGNORECASE,
)


class Clock(NamedTuple):
    seconds: float  # since midnight
    offset: int | None  # seconds ahead of UTC, where a zone is written


class Moment(NamedTuple):
    day: datetime.date  # as written, whatever the zone
    clock: Clock | None  # None for a whole day

    def microseconds(self, in_utc: bool) -> int:
        seconds, offset = self.clock or (0.0, None)
        return (self.day.toordinal() * 86_400 - (offset or 0) * in_utc) * 10**6 + round(seconds * 1e6)

    def in_zone(self, name: str | None) -> "Moment":
        """The moment in a zone, or without a name in this machine's. One without a zone is taken to be in it."""
        zone, (seconds, offset) = zoneinfo.ZoneInfo(name) if name else None, self.clock or (0.0, None)
        own = zone if offset is None else datetime.timezone(datetime.timedelta(seconds=offset))
        try:
            start = datetime.datetime.combine(self.day, datetime.time(), own)
            shown = (start + datetime.timedelta(seconds=seconds)).astimezone(zone)
        except (OverflowError, OSError, ValueError):  # such as 9999-12-31, which stands for "never"
            return self
        seconds = shown.hour * 3600 + shown.minute * 60 + shown.second + shown.microsecond / 1e6
        return Moment(shown.date(), Clock(seconds, int((shown.utcoffset() or datetime.timedelta()).total_seconds())))

    @property
    def has_zone(self) -> bool:
        return self.clock is not None and self.clock.offset is not None


def read_clock(text: str) -> Clock | None:
    if not (match := _CLOCK.fullmatch(unicodedata.normalize("NFKC", text).strip())):
        return None
    hour, half = int(match["hour"]), (match["before"] or match["after"] or "").lower()
    if half:
        hour = hour % 12 + 12 * (half in ("pm", "午後"))
    seconds = hour * 3600 + int(match["minute"] or 0) * 60 + float(match["second"] or 0)
    if match["sign"]:
        return Clock(seconds, int(f"{match['sign']}1") * (int(match["hours"]) * 3600 + int(match["minutes"] or 0) * 60))
    return Clock(seconds, None if not match["zone"] else 9 * 3600 * (match["zone"].lower() == "jst"))


def read_moment(text: str, needs_time: bool = True) -> Moment | None:
    """A date written year first, and any time after it. Unless that is needed, it may be unreadable."""
    day, rest = dates.read_day(text)
    clock = read_clock(rest)
    return Moment(day, clock) if day and (clock or not needs_time or not rest) else None
