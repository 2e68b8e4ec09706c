"""What a typed cell means: a number, a missing value, or a word."""

import datetime
import decimal as exact
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.names import fold, fold_but_case, natural_order
from mvreport.sources import notation

Decimal = Literal[".", ",", "?"]  # "?": the file gives no sign, so 1,234 and 1.234 cannot be read
LARGEST = 1e100  # squares and products of anything larger overflow

# Spelt as Arrow's parser must see them, so that they keep a column on its fast path.
COMMON_MARKERS = ("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "-", "欠席")
WITHDRAWN = frozenset({"辞退", "受験辞退", "選考辞退", "withdrawn", "withdrew"})
_WITHDRAWAL = re.compile(
    r"辞退(?!.?(な[しい]|無|せず|しません))|^withdr[ae]w|^w/d$"
)  # also 内定辞退 and "Withdrew 3 May"
# Markers are held folded, which also makes "." and "…" blank.
# In a column of words only these mean "no value": None and なし may be real answers there.
DASHES = frozenset("-−–—―‐ー")
NO_LABEL = DASHES | {"", "na", "n/a", "#n/a", "#null!", "nan", "null", "\\n", "<na>"}
_NO_NUMBER = "none n.a n.d -- --- ? missing absent ・・・"
_NO_NUMBER_JA = "欠席 欠 欠試 欠測 欠損 未受験 未受検 不受験 未提出 未回答 無回答 棄権 不明 なし 該当なし"
MARKERS = NO_LABEL | WITHDRAWN | {*_NO_NUMBER.split(), *_NO_NUMBER_JA.split()}

# Labels in which case matters say so by their Arrow type, which goes wherever they go.
CASED = pa.large_string()

_TYPED = re.compile(
    r"(?P<sign>[-+−–‐ー▲△])? ?(?P<currency>[$€£¥\\])? ?(?P<late_sign>[-−])?"
    r"(?P<digits>[0-9.,](?:[0-9.,' ’]*[0-9.])?)(?P<exponent>[eE][-+]?[0-9]+)?(?P<end_sign>-)? ?(?P<suffix>.*)"
)
_DIGITS = {
    ".": re.compile(r"([0-9]+|[1-9][0-9]{0,2}([,' ’][0-9]{3})+)(\.[0-9]*)?|\.[0-9]+"),
    ",": re.compile(r"([0-9]+|[1-9][0-9]{0,2}([.' ’][0-9]{3})+)(,[0-9]+)?|,[0-9]+"),
}
_PLAIN = {
    ".": r"^-?([0-9]+|[1-9][0-9]{0,2}(,[0-9]{3})+)(\.[0-9]+)?([eE][-+]?[0-9]+)?$",
    ",": r"^-?([0-9]+|[1-9][0-9]{0,2}(\.[0-9]{3})+)(,[0-9]+)?([eE][-+]?[0-9]+)?$",
    "?": r"^-?[0-9]+$",
}
_DATE = re.compile(r"([0-9]{4})[-/.年]([0-9]{1,2})[-/.月]([0-9]{1,2})日?([ T].*)?")


@lru_cache(maxsize=1 << 16)
def read_number(text: str, decimal: Decimal) -> tuple[float, str] | None:
    """The value and unit of a cell as people type it, or None. "12%" is 12, and "5万円" is 5 in the unit 万円."""
    if decimal == "?":
        point, comma = read_number(text, "."), read_number(text, ",")
        return None if point and comma and point != comma else point or comma
    # NFKC would turn a footnote mark, as in 80¹, into one more digit.
    if not text.isascii() and re.search("(?<!m)[¹²³⁰⁴-⁹₀-₉①-⒛]", text):
        return None
    text = unicodedata.normalize("NFKC", text).strip()
    if ":" in text:
        seconds = notation.read_duration(text)
        return None if seconds is None else (seconds, notation.CLOCK)
    match = _TYPED.fullmatch(text)
    if not match or not _DIGITS[decimal].fullmatch(match["digits"]):
        return None
    minus = [sign for sign in match.group("sign", "late_sign", "end_sign") if sign and sign != "+"]
    if len(minus) > 1:
        return None
    digits = re.sub(f"[^0-9{decimal}]", "", match["digits"]).replace(",", ".")
    unit = notation.read_unit(match["suffix"], match["currency"] or "", digits)
    return None if unit is None else (float(digits + (match["exponent"] or "")) * (-1 if minus else 1), unit)


def is_number(text: str) -> bool:
    return bool(read_number(text, ".") or read_number(text, ","))


def is_withdrawal(text: str) -> bool:
    return _WITHDRAWAL.search(fold(text)) is not None


def withdrawals(column: pa.Array) -> np.ndarray:
    """The cells of text that say so."""
    cells, index = distinct(column)
    return np.array([is_withdrawal(cell) for cell in cells.to_pylist()], bool)[index]


def is_unit(text: str) -> bool:
    return re.fullmatch(rf"{notation.UNITS}|[(\[].*[)\]]|単位.*|units?", fold(text)) is not None


def read_date(text: str) -> datetime.date | None:
    """A date written year first. Any other order is ambiguous."""
    match = _DATE.fullmatch(unicodedata.normalize("NFKC", text).strip())
    try:
        return datetime.date(*map(int, match.group(1, 2, 3))) if match else None
    except ValueError:
        return None


def holds_numbers(cells: Iterable[str], markers: frozenset[str] = MARKERS) -> bool | None:
    """Whether a column is numeric, stray words or not. None where it has no values to judge by."""
    numbers, words = 0, Counter[str]()
    for text, count in Counter(cells).items():
        if is_number(text):
            numbers += count
        elif fold(text) not in markers:
            words[text] += count
    if not numbers and not words:
        return None
    return numbers >= len(words) and numbers * 4 >= words.total()


def decimal_votes(cells: Iterable[str]) -> int:
    """Cells that can only have a decimal point, less those that can only have a decimal comma."""
    marked = {text for text in cells if not text.isdigit()}
    return sum(bool(read_number(text, ".")) - bool(read_number(text, ",")) for text in marked)


@dataclass(frozen=True)
class Span:
    """The least and the greatest of some numbers. Spans add."""

    low: float
    high: float
    has_fractions: bool = False  # some are known to lie between −1 and 1, and not to be 0

    @classmethod
    def of(cls, values: np.ndarray) -> "Span":
        return cls(float(values.min()), float(values.max()), bool(np.any((np.abs(values) < 1) & (values != 0))))

    def __add__(self, other: "Span") -> "Span":
        return Span(min(self.low, other.low), max(self.high, other.high), self.has_fractions or other.has_fractions)


@dataclass(frozen=True)
class Style:
    """How one column's cells are to be read, beyond what holds for every cell."""

    power: int = 0  # the column counts in 10 to this power: 4 for 万円. Cells with a multiplier are brought to it
    answers: bool = False  # "4 - Good" is 4
    clock: Literal["seconds", "minutes", "hours"] | None = None  # the declared unit, which says what 1:30 is
    values: Mapping[str, float] | None = None  # by `value_key`; NaN for a missing value
    only_values: bool = False  # a number that `values` lacks is a stray
    cased: bool = False
    zone: str | None = None  # whose clocks a time is compared by


@dataclass
class Numbers:
    values: np.ndarray  # NaN where missing or unreadable
    strays: np.ndarray  # positions of the cells that are neither a number nor a missing marker
    withdrawn: np.ndarray | None = None
    units: dict[str, Span] = field(default_factory=dict)  # of the numbers as written; "" for those without a unit


def to_numbers(column: pa.Array, decimal: Decimal, markers: frozenset[str], style: Style | None = None) -> Numbers:
    style = style or Style()
    codes = [number[0] for marker in markers - MARKERS if (number := read_number(marker, decimal))]
    if style.values is not None and is_numeric(column.type):
        column, decimal = to_text(column), "."
    if is_numeric(column.type):
        return _read_typed(column, codes)
    return _read_text(column.cast(pa.string()), decimal, markers, codes, style)


def _read_typed(column: pa.Array, codes: list[float]) -> Numbers:
    # Arrow's direct cast of a decimal is not correctly rounded.
    column = column.cast(pa.string()) if pa.types.is_decimal(column.type) else column
    column = column if pa.types.is_float64(column.type) else column.cast(pa.float64(), safe=False)
    values = column.to_numpy(zero_copy_only=False)
    values = np.where(np.isin(values, codes), np.nan, values) if codes else values
    low, high = float(np.fmin.reduce(values, initial=np.inf)), float(np.fmax.reduce(values, initial=-np.inf))
    if max(high, -low) > LARGEST:
        too_large = np.abs(values) > LARGEST
        return Numbers(np.where(too_large, np.nan, values), np.flatnonzero(too_large))
    # Looking at every value for a fraction would slow the fast path, so the ends speak for them.
    span = Span(low, high, 0 < abs(low) < 1 or 0 < abs(high) < 1)
    return Numbers(values, np.empty(0, int), None, {"": span} if low <= high else {})


def is_numeric(kind: pa.DataType) -> bool:
    return bool(pa.types.is_floating(kind) or pa.types.is_integer(kind) or pa.types.is_decimal(kind))


def distinct(column: pa.Array) -> tuple[pa.Array, np.ndarray]:
    """A text column's distinct cells and each row's index among them, so that Python sees each spelling once."""
    encoded = pc.fill_null(column, "").dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def _read_text(
    column: pa.Array, decimal: Decimal, markers: frozenset[str], codes: list[float], style: Style
) -> Numbers:
    cells, index = distinct(column)
    values = _plain_numbers(cells, decimal) if style.values is None else np.full(len(cells), np.nan)
    stray, withdrawn = np.zeros((2, len(cells)), bool)
    positions = {"": np.flatnonzero(~np.isnan(values)).tolist()}  # of the numbers, by their unit
    others = np.flatnonzero(np.isnan(values))
    for position, text in zip(others.tolist(), cells.take(others).to_pylist(), strict=True):
        folded = fold(text)
        withdrawn[position] = is_withdrawal(folded)
        if style.values is not None and (key := value_key(text, decimal, style.cased)) in style.values:
            values[position] = style.values[key]
        elif folded not in markers and not withdrawn[position]:
            number = _read_styled(text, decimal, style)
            if number and (number[0] in codes or not style.only_values):
                values[position] = number[0]
                positions.setdefault(number[1], []).append(position)
            else:
                stray[position] = True
    stray |= np.abs(values) > LARGEST

    spans = {}
    for unit, found in positions.items():
        at = np.array(found, int)
        values[at[stray[at] | np.isin(values[at], codes)]] = np.nan
        if len(at := at[~np.isnan(values[at])]):
            spans[unit] = Span.of(values[at])
        if unit and (shift := notation.split_unit(unit)[0] - style.power):
            values[at] = [shifted(value, shift) for value in values[at].tolist()]
    return Numbers(values[index], np.flatnonzero(stray[index]), withdrawn[index], spans)


def _plain_numbers(cells: pa.Array, decimal: Decimal) -> np.ndarray:
    """Arrow reads the cells that hold digits and marks alone. The others are NaN."""
    plain = pc.if_else(pc.match_substring_regex(cells, _PLAIN[decimal]), cells, None)
    digits = pc.replace_substring(plain, "." if decimal == "," else ",", "")
    return np.array(pc.replace_substring(digits, ",", ".").cast(pa.float64()).to_numpy(zero_copy_only=False))


def _read_styled(text: str, decimal: Decimal, style: Style) -> tuple[float, str] | None:
    if style.clock and (time := notation.read_time_in(text, style.clock)) is not None:
        return time, ""
    if number := read_number(text, decimal):
        return number
    answer = notation.read_answer(text) if style.answers else None
    return (answer[0], "") if answer else None


def shifted(value: float, power: int) -> float:
    """1.1 × 10⁴ as 11000, which multiplying floats misses."""
    return float(exact.Decimal(repr(value)).scaleb(power))


def value_key(text: str, decimal: Decimal, cased: bool) -> str:
    """How a cell finds its entry in `values`: 1.0 finds 1, and ◯ finds ○."""
    number = read_number(text, decimal)
    if number and not number[1] and abs(number[0]) < 1e15:
        return repr(number[0])
    return level_key(text, cased).translate(notation.SAME_SYMBOL)


def to_text(column: pa.Array) -> pa.Array:
    """Cells as trimmed text, null where blank."""
    if pa.types.is_floating(column.type):
        values = column.to_numpy(zero_copy_only=False)
        whole = (np.abs(values) < 2**63) & (values == np.trunc(values))  # Arrow would write 1e+10
        integers = pa.array(np.where(whole, values, 0).astype(np.int64)).cast(pa.string())
        return pc.if_else(whole, integers, pa.array(values, mask=np.isnan(values)).cast(pa.string()))
    if is_numeric(column.type):
        return column.cast(pa.string())
    text = pc.utf8_trim_whitespace(column.cast(pa.string()))
    return pc.if_else(pc.equal(text, ""), None, text) if pc.min(pc.binary_length(text)).as_py() == 0 else text


class _Cased(str):
    """A label from a `CASED` column."""


def level_key(text: str, cased: bool = False) -> str:
    """Labels that differ only in width, spaces or, unless it matters, case are one level."""
    return fold_but_case(text) if cased or isinstance(text, _Cased) else fold(text)


def spellings(labels: pa.Array) -> Counter[str]:
    counts = pc.value_counts(labels.drop_null())
    texts = counts.field(0).to_pylist()
    texts = map(_Cased, texts) if labels.type == CASED else texts
    return Counter(dict(zip(texts, counts.field(1).to_pylist(), strict=True)))


def levels(counts: Counter[str]) -> dict[str, str]:
    """The key of each level among these `spellings` → its commonest spelling, sorted."""
    shown: dict[str, str] = {}
    for text in sorted(counts, key=lambda text: (-counts[text], text)):
        shown.setdefault(level_key(text), str(text))
    return dict(sorted(shown.items(), key=lambda item: natural_order(item[0])))


def find_level(typed: str, known: Mapping[str, str]) -> str | None:
    """The key of the level that a pipeline names."""
    return next((key for key in (fold_but_case(typed), fold(typed)) if key in known), None)


def level_codes(labels: pa.Array, keys: Iterable[str]) -> np.ndarray:
    """Each row's position among the `keys` of some levels, or -1."""
    cells, index = distinct(labels)
    positions, cased = {key: position for position, key in enumerate(keys)}, labels.type == CASED
    return np.array([positions.get(level_key(cell, cased), -1) for cell in cells.to_pylist()], int)[index]
