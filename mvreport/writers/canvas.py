"""A drawing surface on matplotlib's SVG backend.

A `Figure` with `Axes` takes about 30 ms for a plain chart, most of it laying out text that the browser lays out again.
This uses the same renderer, ticks and transforms directly, in a few milliseconds, and can give each point a tooltip.
"""

import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from html import escape
from typing import Any

import matplotlib
import numpy as np
from matplotlib.backends.backend_svg import RendererSVG
from matplotlib.colors import to_rgb
from matplotlib.ft2font import FT2Font, LoadFlags
from matplotlib.path import Path
from matplotlib.ticker import MaxNLocator
from matplotlib.transforms import Bbox, BboxTransform, IdentityTransform

from mvreport.core.numbers import number

INK, MUTED, GRID, AXIS = "#1f2933", "#55616d", "#e6eaee", "#9aa5b1"
BLUE, ORANGE, PALE = "#1f62a0", "#b8500f", "#b9c6d3"
GROUP_COLOURS = (BLUE, ORANGE, "#00795a", "#a14a7d", "#806600", "#2b7f9e", INK, "#6b4fbb")
SIZE = 12

Box = tuple[float, float, float, float]  # left, bottom, right, top, in points from the lower left corner
Range = tuple[float, float]


def _xml(text: str) -> str:
    return escape(re.sub("[\x00-\x1f\ud800-\udfff\ufffe\uffff]", " ", text))


@cache
def _font() -> FT2Font:
    font = FT2Font(f"{matplotlib.get_data_path()}/fonts/ttf/DejaVuSans.ttf")
    font.set_size(100, 72)
    return font


@cache
def _advance(character: str) -> float:
    if unicodedata.east_asian_width(character) in "WF" or not _font().get_char_index(ord(character)):
        return 1.0
    return _font().load_char(ord(character), LoadFlags.NO_HINTING).linearHoriAdvance / 65536 / 100


def text_width(text: str, size: float = SIZE) -> float:
    """In DejaVu Sans, which is wider than the fonts that browsers choose; so labels placed by it never touch."""
    return size * sum(map(_advance, text))


def shorten(text: str, width: float, size: float = SIZE) -> str:
    """Cut in the middle, since long names often differ only at the end."""
    keep = min(len(text), 80)
    shown = text
    while keep > 2 and (text_width(shown, size) > width or len(shown) > 80):
        keep -= 1
        shown = f"{text[: keep - keep // 3]}…{text[len(text) - keep // 3 :]}"
    return shown


def padded(*values: Any, margin: float = 0.06) -> Range:
    known = np.concatenate([np.ravel(np.array(part, float)) for part in values])
    known = known[np.isfinite(known)]
    low, high = (known.min(), known.max()) if len(known) else (0.0, 0.0)
    room = (high - low) * margin if high - low > 1e-12 * abs(high) else abs(high) * 0.1 or 1
    return float(low - room), float(high + room)


def ticks(limits: Range, count: int) -> dict[float, str]:
    values = MaxNLocator(count, steps=[1, 2, 5, 10]).tick_values(*limits)
    step = values[1] - values[0]
    values = [0.0 if abs(value) < step * 1e-6 else value for value in values if limits[0] <= value <= limits[1]]
    decimals, size = max(0, -int(np.floor(np.log10(step) + 1e-9))), max(map(abs, limits))
    if decimals > 4 or size >= 1e7:
        digits = int(np.clip(np.ceil(np.log10(size / step)), 1, 12))
        return {value: re.sub(r"e\+?(-?)0?", r"e\1", f"{value:.{digits}g}").replace("-", "−") for value in values}
    return {value: number(value, f"f{decimals}") for value in values}


class Canvas:
    def __init__(self, width: float = 440, height: float = 320) -> None:
        self.width, self.height = width, height
        self._output = io.StringIO()
        no_metadata = dict.fromkeys(("Creator", "Date", "Format", "Type"))
        self._renderer: Any = RendererSVG(width, height, self._output, metadata=no_metadata)
        self._renderer.writer.flush()
        self._start = self._output.tell()  # its prologue has a global style, which must not enter the page
        self._transform: Any = IdentityTransform()
        self.box: Box = (0, 0, width, height)
        self._taken: list[Box] = []

    def svg(self, title: str) -> str:
        self._renderer.writer.flush()
        body = re.sub(r"\s*\n\s*", " ", self._output.getvalue()[self._start :]).replace("> <", "><")
        size = f'viewBox="0 0 {self.width:g} {self.height:g}" width="{self.width:g}" height="{self.height:g}"'
        head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" aria-label="{_xml(title)}"'
        return f'{head} font-size="{SIZE}">{body}</svg>'

    def place(self, box: Box, xlim: Range, ylim: Range) -> None:
        """From here on, x and y are data, drawn into this box."""
        self.box, self.limits = box, (xlim, ylim)
        self._transform = BboxTransform(Bbox([(xlim[0], ylim[0]), (xlim[1], ylim[1])]), Bbox([box[:2], box[2:]]))

    def frame(
        self, xlim: Range, ylim: Range, xlabel: str, ylabel: str, xticks: dict[float, str] | None = None,
        yticks: dict[float, str] | None = None, equal: bool = False, grid: str = "xy",
    ) -> None:  # fmt: skip
        """Place the data, and draw the grid and the axes' labels. `equal` widens a range so that circles are round."""
        bottom, top, right = 44 if xlabel else 24, self.height - 10, self.width - 16
        if equal:
            left, spans = 58.0, np.array([np.ptp(xlim), np.ptp(ylim)])
            sizes = np.array([right - left, top - bottom])
            halves = sizes * np.max(spans / sizes) / 2
            xlim, ylim = (
                (np.mean(ends) - half, np.mean(ends) + half) for ends, half in zip((xlim, ylim), halves, strict=True)
            )
        yticks = ticks(ylim, 8) if yticks is None else yticks
        if not equal:
            left = max(map(text_width, yticks.values()), default=0) + (28 if ylabel else 10)
        if xticks is None:
            widest = max(map(text_width, ticks(xlim, 6).values()), default=0)
            xticks = ticks(xlim, int(np.clip((right - left) / (widest + 20), 2, 8)))
        self.place((left, bottom, right, top), xlim, ylim)
        lines = [[(x, ylim[0]), (x, ylim[1])] for x in xticks if "x" in grid]
        self.shapes(lines + [[(xlim[0], y), (xlim[1], y)] for y in yticks if "y" in grid], stroke=GRID)
        self.shapes([[(xlim[0], ylim[0]), (xlim[1], ylim[0])]], stroke=AXIS)
        for x, text in xticks.items():
            half = text_width(text) / 2
            self.text(min(max(self.at(x, ylim[0])[0], half), self.width - half), bottom - 12, text, colour=MUTED)
        for y, text in yticks.items():
            self.text(left - 6, self.at(xlim[0], y)[1], text, "end", MUTED)
        self.text((left + right) / 2, 11, shorten(xlabel, right - left))
        self.text(10, (bottom + top) / 2, shorten(ylabel, top - bottom), turn=90)

    def at(self, x: Any, y: Any) -> np.ndarray:
        """Data → points."""
        return self._transform.transform(np.stack([np.array(x, float), np.array(y, float)], axis=-1))

    def shapes(
        self, outlines: Iterable[Any], stroke: str | None = None, fill: str | None = None, width: float = 1,
        opacity: float = 1, dashed: bool = False,
    ) -> None:  # fmt: skip
        """Lines or filled outlines in one style, each a sequence of (x, y) in data."""
        parts = [np.array(outline, float) for outline in outlines]
        if not parts:
            return
        codes = np.full(sum(map(len, parts)), Path.LINETO)
        codes[np.cumsum([0, *map(len, parts[:-1])])] = Path.MOVETO
        path = Path(np.round(self._transform.transform(np.vstack(parts)), 1), codes)
        path.should_simplify = False
        style = self._renderer.new_gc()
        style.set_linewidth(width if stroke else 0)
        style.set_foreground(stroke or INK)
        style.set_alpha(opacity)
        style.set_dashes(0, [4, 3] if dashed else None)
        self._renderer.draw_path(style, path, IdentityTransform(), to_rgb(fill) if fill else None)

    def bars(self, boxes: Iterable[Box], fill: str) -> None:
        self.shapes(([(a, b), (c, b), (c, d), (a, d)] for a, b, c, d in boxes), fill=fill)

    def arrows(self, x: np.ndarray, y: np.ndarray, colour: str) -> None:
        """From the origin. The axes must have equal scales."""
        tips = np.array(x) + 1j * np.array(y)
        barb = 7 / np.ptp(self.at([0, 1], [0, 0])[:, 0]) * np.exp(1j * np.angle(tips))
        corners = np.array([tips - barb * np.exp(0.4j), tips, tips - barb * np.exp(-0.4j)]).T
        self.shapes([[(0, 0), (tip.real, tip.imag)] for tip in tips], colour, width=1.3)
        self.shapes(np.stack([corners.real, corners.imag], axis=-1), fill=colour)

    def points(
        self, x: Any, y: Any, names: Sequence[str], colour: str, radius: float = 3.5, opacity: float = 1
    ) -> None:
        """Each shows its name on hover."""
        circles = (
            f'<circle cx="{left:.1f}" cy="{self.height - up:.1f}" r="{radius:g}"><title>{_xml(name)}</title></circle>'
            for (left, up), name in zip(self.at(x, y).reshape(-1, 2).tolist(), names, strict=True)
            if left == left and up == up
        )
        self._write(f'<g fill="{colour}" fill-opacity="{opacity:g}">{"".join(circles)}</g>')

    def text(
        self,
        x: float,
        y: float,
        text: str,
        anchor: str = "middle",
        colour: str = INK,
        size: float = SIZE,
        turn: float = 0,
    ) -> None:
        """At a position in points, centred on it vertically. It stays text, so it can be searched and copied."""
        if text:
            x, y = round(x, 1), round(self.height - y, 1)
            extra = f' transform="rotate({-turn:g} {x} {y})"' * bool(turn) + f' font-size="{size:g}"' * (size != SIZE)
            extra += f' text-anchor="{anchor}" fill="{colour}"'
            self._write(f'<text x="{x}" y="{y + size * 0.35:.1f}"{extra}>{_xml(text)}</text>')

    def _write(self, markup: str) -> None:
        self._renderer.writer.flush()
        self._output.write(markup)

    def avoid(self, x: Any, y: Any) -> None:
        """Keep labels off these points."""
        self._taken += [(left - 3, up - 3, left + 3, up + 3) for left, up in self.at(x, y).reshape(-1, 2).tolist()]

    def labels(self, x: Any, y: Any, texts: Sequence[str], colour: str = INK) -> None:
        """Each goes to the nearest free spot, outwards first. One that finds none is left to the tooltip."""
        turns = np.array([0, 1, -1, 2, -2, 3, -3, 4]) * np.pi / 4
        reaches = np.repeat([5, 14, 26, 40, 58], len(turns))
        middle = np.add(self.box[:2], self.box[2:]) / 2
        for spot, whole in zip(self.at(x, y).reshape(-1, 2), texts, strict=True):
            text = shorten(whole, 130)
            half = np.array([text_width(text) / 2 + 1, SIZE * 0.7])
            angles = np.tile(np.round(np.arctan2(*(spot - middle)[::-1]) / (np.pi / 4)) * np.pi / 4 + turns, 5)
            ways = np.column_stack([np.cos(angles), np.sin(angles)])
            near = spot + ways * reaches[:, None]
            centres = near + np.sign(np.round(ways, 3)) * half
            low, high, taken = centres - half, centres + half, np.array(self._taken).reshape(-1, 4)
            free = np.all((low >= self.box[:2]) & (high <= (self.width, self.height)), axis=1)
            free &= ~np.any(np.all((low[:, None] < taken[:, 2:]) & (high[:, None] > taken[:, :2]), axis=2), axis=1)
            if free.any():
                best = int(np.argmax(free))
                self._taken.append((*low[best], *high[best]))
                if reaches[best] > 5:
                    self.shapes(
                        [self._transform.inverted().transform([spot + ways[best] * 4, near[best]])], AXIS, width=0.6
                    )
                self._write('<g class="label">')
                self.text(centres[best, 0], centres[best, 1], text, colour=colour)
                self._write("</g>")
