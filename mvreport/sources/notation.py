"""What people write around the digits of a number: units, multipliers, the colons of a duration, an answer's words."""

import math
import re
import unicodedata
from collections.abc import Collection

CLOCK = "h:mm:ss"  # the unit of a duration, which is read as seconds
_BASES = (
    "%|点|人|名|円|歳|才|個|件|回|台|本|年|か月|ヶ月|日|時間|分|秒|位|度|°c|°f"
    "|mg|g|kg|t|lb|lbs|mm|cm|m|km|m2|ml|l|ms|s|sec|min|h|hours?|days?|years?|pts?|points?|yen|jpy|usd|eur|gbp|[$€£¥]"
)
_POWERS = {"千万": 7, "百万": 6, "千": 3, "万": 4, "億": 8, "兆": 12, "K": 3, "M": 6, "B": 9}
_SAME_MULTIPLIER = {"k": "K", "thousand": "K", "mn": "M", "million": "M", "bn": "B", "billion": "B"}
UNITS = f"{_BASES}|(?:千万|百万|[千万億兆])[円人]"
_SUFFIX = re.compile(rf"(?P<multiplier>{'|'.join([*_POWERS, *_SAME_MULTIPLIER])})? ?(?P<base>(?i:{_BASES}))?")
_SAME_UNIT = {"才": "歳", "名": "人", "ヶ月": "か月", "sec": "s", "秒": "s", "hour": "h", "時間": "h", "分": "min"}
_SAME_UNIT |= {"¥": "円", "\\": "円", "yen": "円", "jpy": "円", "usd": "$", "eur": "€", "gbp": "£"}
# Marks that look alike, and that an input method offers side by side.
SAME_SYMBOL = str.maketrans("◯〇⚪✕✖╳☓", "○○○××××", "\ufe0f")

_DURATION = re.compile(
    r"(?P<minus>-)?(?:(?P<days>[0-9]+) days?,? )?(?:(?P<hours>[0-9]+):(?=[0-5][0-9]:))?"
    r"(?P<minutes>[0-9]+):(?P<seconds>[0-5][0-9](?:\.[0-9]+)?)"
)
_TWO_PARTS = re.compile(r"([0-9]+):([0-5][0-9])")
_SECONDS_IN = {"seconds": 1, "minutes": 60, "hours": 3600}
_ANSWER = re.compile(r"(-?[0-9]{1,2})(?: ?[-–—.:=)、] ?| ?(?=\()| (?![a-z]))\(?(?![0-9])(\D*[^\W\d].*?)\)?")
_ANSWER_LAST = re.compile(r"(\D*[^\W\d]\D*?) ?\((-?[0-9]{1,2})\)")
_NO_ANSWER = re.compile(r"(?i)[a-z]|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)([- ].*)?")  # 1-A, 1-Jan
_OFF_THE_SCALE = re.compile(
    r"(i )?(don['’]?t|do not) know|n/?a|not applicable|no (answer|opinion|response)|refused|prefer not to \w+"
    r"|(わ|分)からない|不明|無回答|未回答|非該当|該当なし|答えたくない|回答しない",
    re.IGNORECASE,
)
_DEGREE = re.compile(
    r"(?i)^\d|\b(very|strongly|somewhat|slightly|fairly|extremely|neither|neutral|(dis)?agree|(dis)?satisfied|never"
    r"|rarely|sometimes|often|always|poor|bad|fair|average|good|excellent|low|medium|high|(un)?likely|not at all)\b"
    r"|非常|とても|大変|やや|あまり|どちら|全く|まったく|満足|不満|思[うわ]|てはま|普通|ふつう|[良よ悪高低]い"
)


def read_unit(suffix: str, currency: str, digits: str) -> str | None:
    """One spelling for a unit, with any multiplier first: 万円, M$, kg. None if it is no unit."""
    if not suffix:
        return _SAME_UNIT.get(currency, currency)
    if currency and suffix in ("m", "b", "MM"):
        suffix = suffix[0].upper()
    # km is no thousand metres, though M is a million; 3B is a class, and 123S an id.
    is_base = suffix != "M" and re.fullmatch(_BASES, suffix, re.IGNORECASE)
    if suffix == "S" or (suffix == "B" and not currency and "." not in digits):
        return None
    if not (match := _SUFFIX.fullmatch(suffix)):
        return None
    multiplier, base = ("", suffix) if is_base else (match["multiplier"] or "", match["base"] or currency)
    base = base.lower().removesuffix("s") if len(base) > 2 else base.lower()
    return _SAME_MULTIPLIER.get(multiplier, multiplier) + _SAME_UNIT.get(base, base)


def split_unit(unit: str) -> tuple[int, str]:
    """万円 → 4 and 円. The unit is spelt as `read_unit` spells it."""
    multiplier = next((multiplier for multiplier in _POWERS if unit.startswith(multiplier)), "")
    return _POWERS.get(multiplier, 0), unit.removeprefix(multiplier)


def declared_unit(text: str) -> str | None:
    """A pipeline's `unit` as `read_unit` spells it, if it is one that cells may carry."""
    text = unicodedata.normalize("NFKC", text).strip()
    text = {"seconds": "s", "minutes": "min"}.get(text.lower(), text)
    currency = text[0] if len(text) > 1 and text[0] in "$€£¥" else ""
    return read_unit(text.removeprefix(currency), currency, "1.0")


def read_duration(text: str) -> float | None:
    """h:mm:ss, after any days, or m:ss.f, in seconds. 1:30 alone could be hours or minutes."""
    match = _DURATION.fullmatch(text)
    if not match or not (match["hours"] or "." in match["seconds"]) or (match["minus"] and match["days"]):
        return None
    days, hours, minutes = (int(match[part] or 0) for part in ("days", "hours", "minutes"))
    seconds = round(((days * 24 + hours) * 60 + minutes) * 60 + float(match["seconds"]), 9)
    return -seconds if match["minus"] else seconds


def read_time_in(text: str, unit: str) -> float | None:
    """A duration in a declared unit. 1:30 is then 90 seconds, 90 minutes or 1.5 hours."""
    text = unicodedata.normalize("NFKC", text).strip()
    if match := _TWO_PARTS.fullmatch(text):
        return (int(match[1]) * 60 + int(match[2])) / (60 if unit == "hours" else 1)
    seconds = read_duration(text)
    return None if seconds is None else seconds / _SECONDS_IN[unit]


def read_answer(text: str) -> tuple[float, str] | None:
    """The point and the words of an answer on a scale: "4 - Good", "4.ややそう思う", "Good (4)".

    The point of "9 - Don't know" is NaN.
    """
    text = unicodedata.normalize("NFKC", text).strip()
    if match := _ANSWER.fullmatch(text):
        point, words = match.groups()
    elif match := _ANSWER_LAST.fullmatch(text):
        words, point = match.groups()
    else:
        return None
    if _OFF_THE_SCALE.fullmatch(words):
        return math.nan, words
    return None if _NO_ANSWER.fullmatch(words) else (float(point), words)


def are_degrees(wordings: Collection[str]) -> bool:
    """Whether the words of some numbered levels say more and less, and do not just name things."""
    return 2 * sum(_DEGREE.search(words) is not None for words in wordings) >= len(wordings)
