"""What a typed cell means: a number, a missing value, or one of a category's levels."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Literal

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.names import fold, fold_but_case, natural_order
from mvreport.core.vocabulary import vocabulary
from mvreport.sources import notation

Decimal = Literal[".", ",", "?"]  # "?": the file gives no sign, so 1,234 and 1.234 cannot be read

# Spelt as Arrow's parser must see them, so that they keep a column on its fast path.
COMMON_MARKERS = ("", "NA", "N/A", "n/a", "#N/A", "NaN", "nan", "NULL", "null", "-", "欠席")
# Markers are held folded, which also makes "." and "…" blank.
DASHES = frozenset("-−–—―‐ー")
# In a column of words only these mean "no value": None and なし may be real answers there.
NO_LABEL = DASHES | {"", "na", "n/a", "#n/a", "#null!", "nan", "null", "\\n", "<na>"}
WITHDRAWN = vocabulary("cells.withdrawn")
MARKERS = NO_LABEL | WITHDRAWN | vocabulary("cells.no_number")
# Only a date may follow the word. Anything else may undo it, as in 辞退撤回.
_DAY_OF_IT = r"([\W\d年月日]|(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}+)*"
_WITHDRAWAL = re.compile(rf"({'|'.join(map(re.escape, sorted(WITHDRAWN)))}){_DAY_OF_IT}")

# Labels in which case matters say so by their Arrow type, which goes wherever they go.
CASED = pa.large_string()

_TYPED = re.compile(
    r"(?P<sign>[-+−–‐ー▲△])? ?(?P<currency>[$€£¥\\])? ?(?P<late_sign>[-−])?"
    r"(?P<digits>[0-9.,](?:[0-9.,' ’]*[0-9.])?)(?P<exponent>[eE][-+]?[0-9]+)?(?P<end_sign>-)? ?(?P<suffix>.*)"
)
_PLAIN = re.compile(r"-?[0-9]+(\.[0-9]+)?")  # as nearly all numbers are written
_WITH_POINT = re.compile(r"-?[0-9]+\.([0-9]{1,2}|[0-9]{4,})")  # which no thousands mark could be
_DIGITS = {
    ".": re.compile(r"([0-9]+|[1-9][0-9]{0,2}([,' ’][0-9]{3})+)(\.[0-9]*)?|\.[0-9]+"),
    ",": re.compile(r"([0-9]+|[1-9][0-9]{0,2}([.' ’][0-9]{3})+)(,[0-9]+)?|,[0-9]+"),
}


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
    return bool(_PLAIN.fullmatch(text) or read_number(text, ".") or read_number(text, ","))


def is_withdrawal(text: str) -> bool:
    return _WITHDRAWAL.fullmatch(fold(text)) is not None


def is_word(text: str) -> bool:
    """Whether it starts with a letter, as no number, time or numbered answer does."""
    return text[:1].isalpha()


def is_unit(text: str) -> bool:
    return re.fullmatch(rf"{notation.UNITS}|[(\[].*[)\]]|単位.*|units?", fold(text)) is not None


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
    plain = set(filter(_WITH_POINT.fullmatch, marked))
    return len(plain) + sum(bool(read_number(text, ".")) - bool(read_number(text, ",")) for text in marked - plain)


def is_numeric(kind: pa.DataType) -> bool:
    return bool(pa.types.is_floating(kind) or pa.types.is_integer(kind) or pa.types.is_decimal(kind))


def distinct(column: pa.Array) -> tuple[pa.Array, np.ndarray]:
    """A text column's distinct cells and each row's index among them, so that Python sees each spelling once."""
    encoded = column.fill_null(arrow.constant("").cast(column.type)).dictionary_encode()
    return encoded.dictionary, arrow.to_numpy(encoded.indices)


def value_key(text: str, decimal: Decimal, cased: bool) -> str:
    """How a cell finds its entry in `values`: 1.0 finds 1, and ◯ finds ○."""
    number = read_number(text, decimal)
    if number and not number[1] and abs(number[0]) < 1e15:
        return repr(number[0])
    return level_key(text, cased).translate(notation.SAME_SYMBOL)


def to_text(column: pa.Array) -> pa.Array:
    """Cells as trimmed text, null where blank."""
    if pa.types.is_floating(column.type):
        values = arrow.to_numpy(column)
        whole = (np.abs(values) < 2**63) & (values == np.trunc(values))  # Arrow would write 1e+10
        integers = arrow.array(np.where(whole, values, 0).astype(np.int64)).cast(pa.string())
        return pc.if_else(arrow.array(whole), integers, arrow.array(values, np.isnan(values)).cast(pa.string()))
    if is_numeric(column.type):
        return column.cast(pa.string())
    text = pc.utf8_trim_whitespace(column.cast(pa.string()))
    has_blanks = pc.min(pc.binary_length(text)).as_py() == 0
    return pc.if_else(pc.equal(text, arrow.constant("")), pa.NA, text) if has_blanks else text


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
    return dict(sorted(shown.items(), key=lambda item: level_order(item[0])))


def level_order(key: str) -> tuple[int, str]:
    """A sort key for levels. A pseudonym comes last, unless its ending says that it stands for the first level."""
    pseudonym = re.fullmatch("[Pp]-[A-Za-z2-7]{12}(-1)?", key)
    return (0 if not pseudonym else -1 if pseudonym[1] else 1), natural_order(key)


def find_level(typed: str, known: Mapping[str, str]) -> str | None:
    """The key of the level that a pipeline names."""
    return next((key for key in (fold_but_case(typed), fold(typed)) if key in known), None)


def level_codes(labels: pa.Array, keys: Iterable[str]) -> np.ndarray:
    """Each row's position among the `keys` of some levels, or -1."""
    cells, index = distinct(labels)
    positions, cased = {key: position for position, key in enumerate(keys)}, labels.type == CASED
    return np.array([positions.get(level_key(cell, cased), -1) for cell in cells.to_pylist()], int)[index]
