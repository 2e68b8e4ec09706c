"""Ranges, ticks, margins and legends."""

import re
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import ArrayLike

from mvreport.core.numbers import number
from mvreport.writers.charts.drawing import LINE, SIZE, Drawing, Frame, Range, Text
from mvreport.writers.fonts import printable, text_width

WIDTH = 440
_LEGEND_LINE = 18
_IN_WORD = re.compile("(?<=[!-^`-~À-ӿ])[!-~À-ӿ]|[、。）」]|(?<=[（「])")  # matches where a line should not break
_MOST_CHARACTERS = 80  # more fit in no label, so a long text is not measured again and again


def widest(texts: Iterable[str], size: float = SIZE) -> float:
    return max((text_width(line, size) for text in texts for line in text.split("\n")), default=0)


def shorten(text: str, width: float, size: float = SIZE) -> str:
    """Cuts a text to this width in its middle, since long names often differ only at the end."""
    keep, shown = min(len(text), _MOST_CHARACTERS), (text := printable(text))
    while keep > 2 and (text_width(shown, size) > width or len(shown) > _MOST_CHARACTERS):
        keep -= 1
        shown = f"{text[: keep - keep // 3]}…{text[len(text) - keep // 3 :]}"
    return shown


def wrapped(text: str, width: float) -> str:
    """Breaks a text that is too wide into two lines, between words if it has any. Only the second may be cut."""
    if text_width(text := printable(text), SIZE) <= width:
        return text
    ends = [end for end in range(1, _MOST_CHARACTERS) if end == 1 or text_width(text[:end], SIZE) <= width]
    is_cut = {end: text_width(text[end : end + _MOST_CHARACTERS], SIZE) > width for end in ends[len(ends) // 3 :]}
    end = max(is_cut, key=lambda end: (not _IN_WORD.match(text, end), not is_cut[end], end))
    return f"{text[:end].strip()}\n{shorten(text[end:].strip(), width)}"


def padded(*values: ArrayLike | Sequence[float | None], margin: float = 0.06) -> Range:
    known = np.concatenate([np.ravel(np.array(part, float)) for part in values])
    known = known[np.isfinite(known)]
    low, high = (known.min(), known.max()) if len(known) else (0.0, 0.0)
    room = (high - low) * margin if high - low > 1e-12 * abs(high) else abs(high) * 0.1 or 1
    return float(low - room), float(high + room)


def ticks(limits: Range, count: int, least_step: float = 0) -> dict[float, str]:
    """Round values: at most `count` steps, and at least two ticks where the step may be that small."""
    low, high = limits
    power = 10.0 ** np.floor(np.log10((high - low) / count))
    steps = [power * multiple for multiple in (0.5, 1, 2, 5, 10)]
    wide = next(index for index, step in enumerate(steps) if (high - low) / step <= count * (1 + 1e-9))
    has_two = np.floor(high / steps[wide]) > np.ceil(low / steps[wide])
    step = max(steps[wide if has_two else wide - 1], least_step)
    multiples = np.arange(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9) + 1)
    values = (multiples * step + 0.0).tolist()  # adding zero turns −0 into 0
    decimals, size = max(0, -int(np.floor(np.log10(step) + 1e-9))), max(map(abs, limits))
    if decimals > 4 or size >= 1e7:
        digits = int(np.clip(np.ceil(np.log10(size / step)), 1, 12))
        return {value: re.sub(r"e\+?(-?)0?", r"e\1", f"{value:.{digits}g}").replace("-", "−") for value in values}
    return {value: number(value, f"f{decimals}") for value in values}


def framed(
    height: float, xlim: Range, ylim: Range, labels: Sequence[str], *, width: float = WIDTH,
    xticks: dict[float, str] | None = None, yticks: dict[float, str] | None = None, grid: str = "xy",
    equal: bool = False, turned: bool = False, legend: Sequence[tuple[str, str]] = (),
) -> Drawing:  # fmt: skip
    """An empty drawing with room for its ticks. `equal` widens a range so that circles are round.

    `legend` holds (text, colour) pairs, which go above the plot and add to its height.
    """
    keys = _legend(legend, width)
    above = 10 + max((key.y + _LEGEND_LINE for key in keys), default=0)
    tick_height = widest(xticks.values()) if turned and xticks else 12
    xlabel, ylabel = wrapped(labels[0], width - 20), wrapped(labels[1], height - 20)
    below, beside = (LINE * len(label.splitlines()) + 4 * bool(label) for label in (xlabel, ylabel))
    bottom, top, right = 14 + tick_height + below, height - 10, width - 16
    if equal:
        left, spans = 40.0 + beside, np.array([np.ptp(xlim), np.ptp(ylim)])
        sizes = np.array([right - left, top - bottom])
        halves = sizes * np.max(spans / sizes) / 2
        xlim, ylim = (
            (np.mean(ends) - half, np.mean(ends) + half) for ends, half in zip((xlim, ylim), halves, strict=True)
        )
    yticks = ticks(ylim, 8) if yticks is None else yticks
    if not equal:
        left = widest(yticks.values()) + 10 + beside
    if xticks is None:
        tick_width = widest(ticks(xlim, 6).values())
        xticks = ticks(xlim, int(np.clip((right - left) / (tick_width + 20), 2, 8)))
    frame = Frame((left, bottom, right, top), xlim, ylim, xticks, yticks, xlabel, ylabel, grid, turned)
    texts = [Text(key.x, top + above - 12 - key.y, key.text, "start", key.colour) for key in keys]
    return Drawing(width, top + above, frame, texts=texts)


def _legend(entries: Sequence[tuple[str, str]], width: float) -> list[Text]:
    """Sets a legend's keys in lines, with y counted down from the first."""
    keys, x, y = [], 10.0, 0.0
    for whole, colour in entries:
        text = shorten(whole, width - 20)
        if x + text_width(text, SIZE) > width:
            x, y = 10.0, y + _LEGEND_LINE
        keys.append(Text(x, y, text, colour=colour))
        x += text_width(text, SIZE) + 12
    return keys
