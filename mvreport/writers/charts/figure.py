"""A drawing as a matplotlib `Figure`, with its marks on real axes. No setting of the process is touched."""

from typing import TypedDict

from matplotlib import patheffects
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection, PolyCollection
from matplotlib.figure import Figure

from mvreport.writers import fonts
from mvreport.writers.charts.drawing import AXIS, GRID, INK, MUTED, SIZE, Dots, Drawing, Frame, Shapes
from mvreport.writers.charts.raster import POINTS_PER_INCH, families_of

_ALIGNMENTS = {"start": "left", "middle": "center", "end": "right"}


class _TextStyle(TypedDict):
    fontfamily: list[str]
    parse_math: bool
    usetex: bool


def to_figure(drawing: Drawing) -> Figure:
    # A name with dollar signs stays text.
    style = _TextStyle(fontfamily=families_of(drawing), parse_math=False, usetex=False)
    size = drawing.width, drawing.height
    figure = Figure((size[0] / POINTS_PER_INCH, size[1] / POINTS_PER_INCH), facecolor="white")
    left, bottom, right, top = drawing.frame.box
    axes = figure.add_axes((left / size[0], bottom / size[1], (right - left) / size[0], (top - bottom) / size[1]))
    _set_frame(axes, drawing.frame, style)
    for order, mark in enumerate(drawing.marks, 1):
        _draw(axes, mark, order)
    for text in drawing.texts:
        x, y = drawing.frame.data((text.x, text.y))
        edge = [patheffects.withStroke(linewidth=2.5, foreground="white")] if text.is_label else []
        axes.text(
            x, y, fonts.printable(text.text), ha=_ALIGNMENTS[text.anchor], va="center", color=text.colour,
            size=text.size, path_effects=edge, zorder=len(drawing.marks) + 1, **style,
        )  # fmt: skip
    return figure


def _set_frame(axes: Axes, frame: Frame, style: _TextStyle) -> None:
    for axis, ticks, label in ((axes.xaxis, frame.xticks, frame.xlabel), (axes.yaxis, frame.yticks, frame.ylabel)):
        axis.set_ticks(list(ticks), list(map(fonts.printable_lines, ticks.values())), **style)
        axis.set_label_text(fonts.printable_lines(label), color=INK, size=SIZE, **style)
    axes.set(xlim=frame.xlim, ylim=frame.ylim, axisbelow=True)
    axes.tick_params(length=0, pad=6, labelsize=frame.size, labelcolor=MUTED)
    axes.tick_params("x", labelrotation=90 * frame.turned)
    axes.spines[:].set_visible(False)
    axes.spines["bottom"].set(visible=bool(frame.grid), color=AXIS)
    if "x" in frame.grid:
        axes.xaxis.grid(color=GRID)
    if "y" in frame.grid:
        axes.yaxis.grid(color=GRID)


def _draw(axes: Axes, mark: Shapes | Dots, order: int) -> None:
    if isinstance(mark, Dots):
        drawn = axes.scatter(mark.spots[:, 0], mark.spots[:, 1], (2 * mark.radius) ** 2, mark.colour, linewidths=0)
        drawn.set(alpha=mark.opacity, zorder=order, clip_on=False)
        return
    shapes = (
        PolyCollection(mark.outlines, facecolors=mark.fill, linewidths=0)
        if mark.fill
        else LineCollection(
            mark.outlines, colors=mark.stroke, linewidths=mark.width, linestyles="--" if mark.dashed else "-"
        )
    )
    shapes.set(alpha=mark.opacity, zorder=order, clip_on=False)
    axes.add_collection(shapes, autolim=False)
