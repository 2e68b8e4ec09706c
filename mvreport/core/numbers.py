"""How numbers are written: at a sensible precision, with a real minus sign."""

import math
import re
from collections.abc import Sequence

BLANK = "–"


def number(value: float | None, spec: str = "num") -> str:
    """`spec` is int, pct or pct2 (percent), f1 to f4 (fixed decimals), p or is, or num (three significant digits)."""
    if value is None or not math.isfinite(value):
        return BLANK
    size = abs(value)
    if spec == "int":
        text = f"{value:,.0f}"
    elif spec in ("pct", "pct2"):
        digits = 2 if spec == "pct2" else 1
        least = 10 ** -(digits + 2)
        if 0 < size < least / 2 or 1 - least / 2 <= value < 1 - 1e-12:  # neither "none" nor "all"
            return f"<{least:.{digits}%}" if size < 0.5 else f">{1 - least:.{digits}%}"
        text = f"{value:.{digits}%}"
    elif spec == "is":  # a p-value after the letter p
        return "< 0.001" if value < 0.001 else f"= {value:.3f}"
    elif spec == "p":
        return "<0.001" if value < 0.001 else f"{value:.3f}"
    elif spec[0] == "f" and size < 1e9:
        text = f"{value:,.{int(spec[1])}f}"
    else:
        text = _significant(value, 5 if spec == "long" else 3)
    is_nought = not text.strip("-0.%")
    return text.lstrip("-") if is_nought else text.replace("-", "−")


def _significant(value: float, digits: int) -> str:
    size = abs(value)
    if size and not 1e-4 <= size < 1e13:
        return re.sub(r"\.?0*e\+?(-?)0*", r"e\1", f"{value:.{digits - 1}e}")
    if size % 1 == 0:
        return f"{value:,.0f}"
    decimals = _decimals(size, digits)
    text = f"{value:,.{decimals}f}"
    # 0.6 is written in full; 0.600 says that it was rounded.
    return text.rstrip("0").rstrip(".") if decimals and _is_exact(value, decimals) else text


def _decimals(size: float, digits: int) -> int:
    return max(digits - 1 - math.floor(math.log10(size)), 1 if size < 1000 else 0)


def _is_exact(value: float, decimals: int) -> bool:
    return math.isclose(round(value, decimals), value, rel_tol=1e-9)


def number_among(value: float, others: Sequence[float]) -> str:
    """A number with the decimals of the largest beside it, as in 1.00 (0.83 to 1.18), but at least two digits."""
    sizes = [abs(own) for own in (value, *others) if 1e-4 <= abs(own) < 1e9 and own % 1]
    if abs(value) not in sizes or _is_exact(value, _decimals(abs(value), 2)):
        return number(value)
    return f"{value:,.{max(_decimals(max(sizes), 3), 1 - math.floor(math.log10(abs(value))))}f}".replace("-", "−")


def column_spec(values: Sequence[float | None], decimals: int | None = None) -> str:
    """Fixed decimals, which align, where they suit the column's size. By default the largest has three digits."""
    size = max((abs(value) for value in values if value is not None), default=1)
    if decimals is None:
        return f"f{_decimals(size, 3)}" if 0.01 <= size < 1e9 else "num"
    return f"f{decimals}" if 0.5 <= size < 1e5 else "long"
