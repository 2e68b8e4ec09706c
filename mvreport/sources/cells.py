"""What a typed cell means: a number, a missing value, or a word."""

import datetime
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.names import fold, natural_order

Decimal = Literal[".", ",", "?"]  # "?": the file gives no sign, so 1,234 and 1.234 cannot be read
LARGEST = 1e100  # squares and products of anything larger overflow

# Spelt as Arrow's parser must see them, so that they keep a column on its fast path.
COMMON_MARKERS = ("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "-", "欠席")
WITHDRAWN = frozenset({"辞退", "受験辞退", "選考辞退", "withdrawn", "withdrew"})
# Markers are held folded, which also makes "." and "…" blank.
# In a column of words only these mean "no value": None and なし may be real answers there.
NO_LABEL = frozenset({"", "na", "n/a", "#n/a", "nan", "null", "\\n", "<na>", "-", "−", "–", "—", "―", "‐", "ー"})
_NO_NUMBER = "none n.a n.d -- --- ? missing absent ・・・"
_NO_NUMBER_JA = "欠席 欠 欠試 欠測 欠損 未受験 不受験 未提出 未回答 無回答 棄権 不明 なし 該当なし"
MARKERS = NO_LABEL | WITHDRAWN | {*_NO_NUMBER.split(), *_NO_NUMBER_JA.split()}

_UNITS = (
    "%|点|人|名|円|千円|万円|百万円|億円|歳|才|個|件|回|台|本|年|か月|ヶ月|日|時間|分|秒|位|度|°c|°f"
    "|mg|g|kg|t|lb|lbs|mm|cm|m|km|m2|ml|l|ms|s|sec|min|h|hours?|days?|years?|pts?|points?|yen|jpy|usd|eur|gbp|[$€£¥]"
)
_SAME_UNIT = {
    "才": "歳",
    "名": "人",
    "ヶ月": "か月",
    "¥": "円",
    "\\": "円",
    "yen": "円",
    "jpy": "円",
    "usd": "$",
    "eur": "€",
}
_TYPED = re.compile(
    rf"(?P<sign>[-+−–‐ー▲△])? ?(?P<currency>[$€£¥\\])? ?(?P<late_sign>[-−])?"
    rf"(?P<digits>[0-9.,](?:[0-9.,' ’]*[0-9.])?)(?P<exponent>e[-+]?[0-9]+)?(?P<end_sign>-)? ?"
    rf"(?P<unit>{_UNITS})?"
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
    """The value and unit of a cell as people type it, or None. "12%" is 12."""
    if decimal == "?":
        point, comma = read_number(text, "."), read_number(text, ",")
        return None if point and comma and point != comma else point or comma
    # NFKC would turn a footnote mark, as in 80¹, into one more digit.
    if not text.isascii() and re.search("(?<!m)[¹²³⁰⁴-⁹₀-₉①-⒛]", text):
        return None
    match = _TYPED.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
    if not match or not _DIGITS[decimal].fullmatch(match["digits"]):
        return None
    minus = [sign for sign in match.group("sign", "late_sign", "end_sign") if sign and sign != "+"]
    if len(minus) > 1:
        return None
    digits = re.sub(f"[^0-9{decimal}]", "", match["digits"]).replace(",", ".")
    unit = match["unit"] or match["currency"] or ""
    unit = unit.removesuffix("s") if len(unit) > 2 else unit
    return float(digits + (match["exponent"] or "")) * (-1 if minus else 1), _SAME_UNIT.get(unit, unit)


def is_number(text: str) -> bool:
    return bool(read_number(text, ".") or read_number(text, ","))


def is_unit(text: str) -> bool:
    return re.fullmatch(rf"{_UNITS}|[(\[].*[)\]]|単位.*|units?", fold(text)) is not None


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


@dataclass
class Numbers:
    values: np.ndarray  # NaN where missing or unreadable
    strays: np.ndarray  # positions of the cells that are neither a number nor a missing marker
    withdrawn: np.ndarray | None = None
    units: set[str] = field(default_factory=set)


def to_numbers(column: pa.Array, decimal: Decimal, markers: frozenset[str]) -> Numbers:
    if is_numeric(column.type):
        # Arrow's direct cast of a decimal is not correctly rounded.
        column = column.cast(pa.string()) if pa.types.is_decimal(column.type) else column
        numbers = Numbers(column.cast(pa.float64(), safe=False).to_numpy(zero_copy_only=False), np.empty(0, int))
    else:
        numbers = _read_text(column.cast(pa.string()), decimal, markers)
    values = numbers.values
    if len(values) and max(np.fmax.reduce(values), -np.fmin.reduce(values)) > LARGEST:
        numbers.strays = np.union1d(numbers.strays, np.flatnonzero(np.abs(values) > LARGEST))
        numbers.values = np.where(np.abs(values) > LARGEST, np.nan, values)
    if codes := [number[0] for marker in markers - MARKERS if (number := read_number(marker, decimal))]:
        numbers.values = np.where(np.isin(values, codes), np.nan, numbers.values)
    return numbers


def is_numeric(kind: pa.DataType) -> bool:
    return bool(pa.types.is_floating(kind) or pa.types.is_integer(kind) or pa.types.is_decimal(kind))


def distinct(column: pa.Array) -> tuple[pa.Array, np.ndarray]:
    """A text column's distinct cells and each row's index among them, so that Python sees each spelling once."""
    encoded = pc.fill_null(column, "").dictionary_encode()
    return encoded.dictionary, encoded.indices.to_numpy()


def _read_text(column: pa.Array, decimal: Decimal, markers: frozenset[str]) -> Numbers:
    cells, index = distinct(column)
    plain = pc.match_substring_regex(cells, _PLAIN[decimal])
    digits = pc.replace_substring(pc.if_else(plain, cells, None), "." if decimal == "," else ",", "")
    values = np.array(pc.replace_substring(digits, ",", ".").cast(pa.float64()).to_numpy(zero_copy_only=False))
    stray, withdrawn = np.zeros((2, len(cells)), bool)
    bare, units = ~np.isnan(values), set()
    others = np.flatnonzero(~bare)
    for position, text in zip(others.tolist(), cells.take(others).to_pylist(), strict=True):
        if (folded := fold(text)) in markers:
            withdrawn[position] = folded in WITHDRAWN
        elif number := read_number(text, decimal):
            values[position], bare[position] = number[0], not number[1]
            units.add(number[1])
        else:
            stray[position] = True
    if "%" in units and np.any((np.abs(values[bare]) < 1) & (values[bare] != 0)):
        units.add("fraction")  # beside 12%, a bare 0.15 may be 15% or 0.15%
    return Numbers(values[index], np.flatnonzero(stray[index]), withdrawn[index], units - {""})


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


def to_labels(text: pa.Array, markers: frozenset[str]) -> pa.Array:
    """Text with its missing markers made null."""
    cells, index = distinct(text)
    missing = np.array([fold(cell) in markers for cell in cells.to_pylist()], bool)
    return pc.if_else(missing[index], None, text)


def spellings(labels: pa.Array) -> Counter[str]:
    counts = pc.value_counts(labels.drop_null())
    return Counter(dict(zip(counts.field(0).to_pylist(), counts.field(1).to_pylist(), strict=True)))


def levels(counts: Counter[str]) -> dict[str, str]:
    """Labels that differ only in case, width or spaces are one level: folded label → its commonest spelling, sorted."""
    shown: dict[str, str] = {}
    for text in sorted(counts, key=lambda text: (-counts[text], text)):
        shown.setdefault(fold(text), text)
    return dict(sorted(shown.items(), key=lambda item: natural_order(item[0])))


def level_codes(labels: pa.Array, keys: Iterable[str]) -> np.ndarray:
    """Each row's position among the folded `keys`, or -1."""
    cells, index = distinct(labels)
    positions = {key: position for position, key in enumerate(keys)}
    return np.array([positions.get(fold(cell), -1) for cell in cells.to_pylist()], int)[index]
