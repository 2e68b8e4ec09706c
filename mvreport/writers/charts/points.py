"""Lays out the plots that have a point for each row. Points are complex numbers, x + iy, to scale and turn at once."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from mvreport.document.plots import Ellipse, Plane, Scatter, Values
from mvreport.writers.charts.axes import framed, padded
from mvreport.writers.charts.drawing import AXIS, BLUE, GROUP_COLOURS, INK, MUTED, ORANGE, PALE, Drawing
from mvreport.writers.charts.labels import Labeller

_DENSE = 100  # more points than this cover one another, so they are small and translucent
_CIRCLE = np.exp(2j * np.pi * np.linspace(0, 1, 73))
_CHI2_95 = 5.991  # with two degrees of freedom


def plane(plot: Plane) -> Drawing:
    points = _complex(plot.x, plot.y)
    tips = np.array([complex(*arrow["vector" if len(points) else "loadings"]) for arrow in plot.arrows])
    if len(points) and len(tips):
        tips *= 0.75 * np.abs(points).max() / np.abs(tips).max()
    passive = np.array([complex(*(value or 0 for value in arrow["loadings"][:2])) for arrow in plot.passive])
    ellipses = list(map(_outline, plot.groups))
    has_circle = not len(points) and not plot.groups
    extent = np.concatenate([points, tips, *ellipses, _CIRCLE if has_circle else [0]])
    colours = _colours([*(group["name"] for group in plot.groups), *sorted(set(plot.classes))])
    limits = padded(extent.real, margin=0.1), padded(extent.imag, margin=0.08)
    drawing = framed(380, *limits, plot.labels, equal=True, legend=_legend(colours) if plot.classes else ())
    xlim, ylim = drawing.frame.xlim, drawing.frame.ylim
    cross: list[ArrayLike] = [[(xlim[0], 0), (xlim[1], 0)], [(0, ylim[0]), (0, ylim[1])]]
    drawing.shapes([*cross, _pairs(_CIRCLE)] if has_circle else cross, AXIS)
    _cloud(drawing, points, plot.who, [colours[name] for name in plot.classes], PALE if plot.groups else BLUE)

    labeller = Labeller(drawing, points, np.concatenate([tips, passive]))
    for ends, arrows, colour in ((tips, plot.arrows, ORANGE), (passive, plot.passive, MUTED)):
        if arrows:
            names, longest = [arrow["name"] for arrow in arrows], np.argsort(-np.abs(ends), kind="stable")
            drawing.arrows(ends, colour)
            drawing.dots(ends.real, ends.imag, names, colour, 6, 0)
            _label(labeller, ends, names, longest.tolist(), colour)
    for group, ellipse in zip(plot.groups, ellipses, strict=True):
        center, colour = np.array([complex(*group["center"])]), colours[group["name"]]
        drawing.shapes([_pairs(ellipse)], colour, width=1.4)
        drawing.dots(center.real, center.imag, [group["name"]], colour, 5)
        if not plot.classes:  # or else the legend names it
            labeller.label(center, [group["name"]], colour)
    _label(labeller, points, plot.who, plot.named)
    return drawing


def scatter(plot: Scatter) -> Drawing:
    x, y, curve = np.array(plot.x, float), np.array(plot.y, float), plot.curve
    if scales := plot.standard:
        x, y = ((values - mean) / sd for values, mean, sd in zip((x, y), scales["mean"], scales["sd"], strict=True))
    xlim = padded(x, curve["x"] if curve else [])
    line = np.array(xlim) * (plot.slope or 0)
    ylim = padded(y, curve["low"], curve["high"]) if curve else padded(y, [] if plot.slope is None else line)
    colours = _colours(sorted(set(plot.classes)))
    drawing = framed(320, xlim, ylim, plot.labels, legend=_legend(colours))
    if curve:
        band = np.column_stack([curve["x"] + curve["x"][::-1], curve["low"] + curve["high"][::-1]])
        drawing.shapes([band], fill=ORANGE, opacity=0.15)
    _cloud(drawing, x + 1j * y, plot.who, [colours[name] for name in plot.classes], BLUE)
    if curve or plot.slope is not None:
        drawing.shapes([np.column_stack([curve["x"], curve["y"]] if curve else [xlim, line])], ORANGE, width=1.8)
    notable = np.argsort(-np.abs(np.array(plot.notable, float)), kind="stable")[:3].tolist()
    _label(Labeller(drawing, x + 1j * y, np.empty(0)), x + 1j * y, plot.who, plot.named or notable)
    return drawing


def _complex(x: Values, y: Values) -> np.ndarray:
    return np.array(x, float) + 1j * np.array(y, float)


def _pairs(points: np.ndarray) -> np.ndarray:
    return np.column_stack([points.real, points.imag])


def _outline(group: Ellipse) -> np.ndarray:
    sizes, turn = np.linalg.eigh(np.array(group["covariance"]))
    x, y = turn @ (np.sqrt(_CHI2_95 * np.maximum(sizes, 0))[:, None] * _pairs(_CIRCLE).T)
    return x + 1j * y + complex(*group["center"])


def _colours(names: list[str]) -> dict[str, str]:
    return {name: GROUP_COLOURS[index % len(GROUP_COLOURS)] for index, name in enumerate(dict.fromkeys(names))}


def _legend(colours: dict[str, str]) -> list[tuple[str, str]]:
    return [(f"● {name}", colour) for name, colour in colours.items()]


def _cloud(drawing: Drawing, points: np.ndarray, who: Sequence[str], colours: list[str], plain: str) -> None:
    radius, opacity = (2.6, 0.5) if len(who) > _DENSE else (3.6, 0.85)
    for colour in dict.fromkeys(colours or [plain]):
        rows = [row for row in range(len(who)) if not colours or colours[row] == colour]
        drawing.dots(points.real[rows], points.imag[rows], [who[row] for row in rows], colour, radius, opacity)


def _label(labeller: Labeller, marks: np.ndarray, names: Sequence[str], rows: Sequence[int], colour: str = INK) -> None:
    labeller.label(marks[list(rows)], [names[row] for row in rows], colour)
