"""A laid-out chart: its frame, the marks in data units, and free text in points from the lower left corner."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from mvreport.writers.fonts import text_width

INK, MUTED, GRID, AXIS = "#1f2933", "#55616d", "#e6eaee", "#9aa5b1"
BLUE, ORANGE, GREY, PALE = "#1f62a0", "#b8500f", "#7b8794", "#b9c6d3"
GROUP_COLOURS = (BLUE, ORANGE, "#00795a", "#a14a7d", "#806600", "#2b7f9e", INK, "#6b4fbb")
SIZE, LINE = 12, 15  # of text, and from one of its lines to the next

Box = tuple[float, float, float, float]  # left, bottom, right, top
Range = tuple[float, float]


@dataclass(frozen=True)
class Frame:
    box: Box  # in points
    xlim: Range
    ylim: Range
    xticks: dict[float, str]
    yticks: dict[float, str]
    xlabel: str = ""
    ylabel: str = ""
    grid: str = "xy"
    turned: bool = False  # the x ticks are too long to stand side by side
    size: float = SIZE  # of the ticks' text

    @cached_property
    def _mapping(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        low, high = np.transpose([self.xlim, self.ylim])
        return low, np.subtract(self.box[2:], self.box[:2]) / (high - low), np.array(self.box[:2])

    def points(self, data: np.ndarray) -> np.ndarray:
        low, scale, corner = self._mapping
        return (data - low) * scale + corner

    def at(self, x: ArrayLike, y: ArrayLike) -> np.ndarray:
        return self.points(np.array([x, y], float).T)

    def data(self, points: ArrayLike) -> np.ndarray:
        low, scale, corner = self._mapping
        return (np.asarray(points) - corner) / scale + low


@dataclass(frozen=True)
class Shapes:
    """Lines or filled outlines in one style."""

    outlines: list[np.ndarray]
    stroke: str | None
    fill: str | None = None
    width: float = 1
    opacity: float = 1
    dashed: bool = False


@dataclass(frozen=True)
class Dots:
    spots: np.ndarray
    names: Sequence[str]  # shown on hover
    colour: str
    radius: float
    opacity: float


@dataclass(frozen=True)
class Text:
    """A text, centred vertically on its position."""

    x: float
    y: float
    text: str
    anchor: str = "middle"
    colour: str = INK
    size: float = SIZE
    is_label: bool = False  # it names a mark, and has a white edge
    is_turned: bool = False  # it reads upwards


@dataclass
class Drawing:
    width: float
    height: float
    frame: Frame
    marks: list[Shapes | Dots] = field(default_factory=list)
    texts: list[Text] = field(default_factory=list)

    @property
    def all_marks(self) -> list[Shapes | Dots]:
        """The frame's grid and axis, and then the marks."""
        frame = self.frame
        (x0, x1), (y0, y1) = frame.xlim, frame.ylim
        lines = [np.array([(x, y0), (x, y1)]) for x in frame.xticks if "x" in frame.grid]
        lines += [np.array([(x0, y), (x1, y)]) for y in frame.yticks if "y" in frame.grid]
        grid = [Shapes(lines, GRID), Shapes([np.array([(x0, y0), (x1, y0)])], AXIS)] if lines else []
        return [*grid, *self.marks]

    @property
    def all_texts(self) -> list[Text]:
        """The frame's ticks and the names of its axes, and then the free text."""
        frame, found = self.frame, list[Text]()
        left, bottom, right, top = frame.box
        for value, name in frame.xticks.items():
            x = frame.at(value, 0)[0]
            if frame.turned:
                found.append(Text(x, bottom - 6, name, "end", MUTED, frame.size, is_turned=True))
            else:
                x = _within(x, name, frame.size, self.width)
                found.append(Text(x, bottom - 12, name, "middle", MUTED, frame.size))
        for value, name in frame.yticks.items():
            lines = name.split("\n")
            y = frame.at(0, value)[1] + LINE * (len(lines) - 1) / 2
            found += [Text(left - 6, y - LINE * row, line, "end", MUTED, frame.size) for row, line in enumerate(lines)]
        for row, line in enumerate(lines := frame.xlabel.splitlines(), 1):
            found.append(
                Text(_within((left + right) / 2, line, SIZE, self.width), 11 + LINE * (len(lines) - row), line)
            )
        for row, line in enumerate(frame.ylabel.splitlines()):
            y = _within((bottom + top) / 2, line, SIZE, self.height)
            found.append(Text(10 + LINE * row, y, line, is_turned=True))
        return [text for text in (*found, *self.texts) if text.text]

    def shapes(
        self, outlines: Iterable[ArrayLike], stroke: str | None = None, fill: str | None = None, width: float = 1,
        opacity: float = 1, dashed: bool = False,
    ) -> None:  # fmt: skip
        if parts := [np.array(outline, float) for outline in outlines]:
            self.marks.append(Shapes(parts, stroke, fill, width, opacity, dashed))

    def bars(self, boxes: Iterable[Box], fill: str) -> None:
        self.shapes(([(a, b), (c, b), (c, d), (a, d)] for a, b, c, d in boxes), fill=fill)

    def dots(
        self, x: ArrayLike, y: ArrayLike, names: Sequence[str], colour: str, radius: float = 3.5, opacity: float = 1
    ) -> None:
        spots = np.column_stack([np.array(x, float), np.array(y, float)])
        known = np.flatnonzero(np.isfinite(spots).all(axis=1))
        if len(known):
            self.marks.append(Dots(spots[known], [names[index] for index in known.tolist()], colour, radius, opacity))

    def arrows(self, tips: np.ndarray, colour: str) -> None:
        """Draws arrows from the origin to these complex numbers. The axes must have equal scales."""
        barb = 7 / np.ptp(self.frame.at([0, 1], [0, 0])[:, 0]) * np.exp(1j * np.angle(tips))
        corners = np.array([tips - barb * np.exp(0.4j), tips, tips - barb * np.exp(-0.4j)]).T
        self.shapes([[(0, 0), (tip.real, tip.imag)] for tip in tips], colour, width=1.3)
        self.shapes(np.stack([corners.real, corners.imag], axis=-1), fill=colour)


def _within(middle: float, text: str, size: float, length: float) -> float:
    """Moves the middle of a text as far as keeps it inside the drawing."""
    half = text_width(text, size) / 2
    return min(max(middle, half), length - half)
