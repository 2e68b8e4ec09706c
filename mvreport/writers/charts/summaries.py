"""Lays out the plots of counts, matrices, estimates and series."""

import math
from functools import cache

import numpy as np

from mvreport.core.numbers import column_spec, number
from mvreport.document.plots import Bars, Heatmap, Histogram, Intervals, Lines, Scree
from mvreport.writers.charts.axes import WIDTH, framed, padded, shorten, ticks, widest, wrapped
from mvreport.writers.charts.drawing import (
    AXIS,
    BLUE,
    GREY,
    GRID,
    GROUP_COLOURS,
    INK,
    LINE,
    MUTED,
    ORANGE,
    PALE,
    Drawing,
    Frame,
    Text,
)

_TONES = {"clear": BLUE, "borderline": ORANGE, "out": GREY}
_SHADES = 10  # each way from zero
_DARK = 0.75  # from this correlation on, a cell is too dark for black figures
_MOST_PRINTED = 14  # variables; with more, the cells are too small for their figures


def histogram(plot: Histogram) -> Drawing:
    edges = plot.start + plot.width * np.arange(len(plot.counts) + 1) - 0.5 * plot.whole
    limits, top, gap = (edges[0], edges[-1]), max(plot.counts), 0.05 * plot.width
    is_scale = plot.whole and plot.width == 1 and max(map(abs, limits)) < 10 and len(plot.counts) <= 10
    xticks = ticks(limits, len(plot.counts) if is_scale else 3, least_step=plot.whole)
    yticks = {float(top): number(top, "int")}
    drawing = framed(130, limits, (0, top * 1.45), ("", ""), width=200, xticks=xticks, yticks=yticks, grid="y")
    drawing.bars([(a + gap, 0, a + plot.width - gap, n) for a, n in zip(edges, plot.counts, strict=False) if n], BLUE)
    lines = wrapped(plot.name, 185).splitlines()
    drawing.texts += [Text(100, 107 + LINE * (len(lines) - row), line) for row, line in enumerate(lines, 1)]
    return drawing


def _rows(names: list[str]) -> tuple[dict[float, str], float]:
    """The ticks that name rows, and the height that they need."""
    named = {float(row): wrapped(name, 180) for row, name in enumerate(names)}
    return named, len(names) * (2 * LINE + 3 if any("\n" in name for name in named.values()) else 22)


def bars(plot: Bars) -> Drawing:
    count, top = len(plot.counts), max(plot.counts) or 1
    names, height = _rows(plot.categories)
    is_whole = all(value % 1 == 0 for value in plot.counts)
    xticks, spec = ticks((0, top), 4, least_step=is_whole), "int" if is_whole else column_spec(plot.counts)
    drawing = framed(
        height + 60, (0, top * 1.3), (count - 0.4, -0.6), (plot.name, ""), xticks=xticks, yticks=names, grid="x"
    )
    drawing.bars([(0, row - 0.35, value, row + 0.35) for row, value in enumerate(plot.counts)], BLUE)
    for row, value in enumerate(plot.counts):
        x, y = drawing.frame.at(value, row)
        drawing.texts.append(Text(x + 4, y, number(value, spec), "start", MUTED))
    return drawing


@cache
def _shade(step: int) -> str:
    pale, deep = (np.array(list(bytes.fromhex(colour[1:]))) for colour in ("#f7f7f5", BLUE if step > 0 else ORANGE))
    return "#" + bytes(np.round(pale + (deep - pale) * abs(step) / _SHADES).astype(int).tolist()).hex()


def heatmap(plot: Heatmap) -> Drawing:
    count, size = len(plot.names), 12 if len(plot.names) <= 12 else 10
    names = {index + 0.5: shorten(name, 150, size) for index, name in enumerate(plot.names)}
    room, scale = widest(names.values(), size) + 10, 56
    cell = min(54, ((WIDTH if count <= 6 else 640) - room - scale) / count)
    turned, side = room - 10 >= cell, cell * count
    below = room if turned else 24
    frame = Frame(
        (room, below, room + side, below + side), (0, count), (count, 0), names, names, "", "", "", turned, size
    )
    drawing = Drawing(round(room + side + scale), round(below + side + 8), frame)
    values = np.array(plot.matrix, float)
    steps = np.round(values * _SHADES)
    drawing.bars([(c + 0.02, r + 0.02, c + 0.98, r + 0.98) for r, c in np.argwhere(np.isnan(values)).tolist()], GRID)
    for step in range(-_SHADES, _SHADES + 1):
        cells = np.argwhere(steps == step).tolist()
        drawing.bars([(c + 0.02, r + 0.02, c + 0.98, r + 0.98) for r, c in cells], _shade(step))
    for (row, column), r in np.ndenumerate(values if count <= _MOST_PRINTED else values[:0]):
        x, y = frame.at(column + 0.5, row + 0.5)
        colour = "#ffffff" if abs(r) >= _DARK else INK
        drawing.texts.append(Text(x, y, number(r, "f2"), colour=colour, size=min(12, round(cell / 3.3))))
    _colour_scale(drawing)
    return drawing


def _colour_scale(drawing: Drawing) -> None:
    _, bottom, right, top = drawing.frame.box
    height = min(top - bottom, 170) / (2 * _SHADES + 1)
    for step in range(-_SHADES, _SHADES + 1):
        y = top - (_SHADES - step + 0.5) * height
        (a, b), (c, d) = drawing.frame.data([(right + 12, y - height / 2), (right + 24, y + height / 2)])
        drawing.bars([(a, b, c, d)], _shade(step))
        if step % _SHADES == 0:
            drawing.texts.append(Text(right + 29, y, number(step / _SHADES), "start", MUTED))


def scree(plot: Scree) -> Drawing:
    x = np.arange(1, len(plot.ratios) + 1)
    xticks, percents = {float(i): str(i) for i in x}, {share: f"{share:.0%}" for share in np.arange(6) / 5}
    keys = zip(("■", "●", "– –"), plot.labels[1:], (BLUE, INK, ORANGE), strict=True)
    legend = [(f"{mark} {text}", colour) for mark, text, colour in keys]
    limits = (0.4, len(x) + 0.6), (0, 1.03)
    drawing = framed(362, *limits, (plot.labels[0], ""), xticks=xticks, yticks=percents, grid="y", legend=legend)
    for colour, part in ((BLUE, x[: plot.kept]), (PALE, x[plot.kept :])):
        drawing.bars([(i - 0.33, 0, i + 0.33, plot.ratios[i - 1]) for i in part], colour)
    drawing.shapes([np.column_stack([x, plot.noise])], ORANGE, width=1.6, dashed=True)
    drawing.shapes([np.column_stack([x, plot.cumulative])], INK, width=1.4)
    tips = [
        f"PC{i}: {plot.labels[1]} {number(own, 'pct')}, {plot.labels[2]} {number(so_far, 'pct')}"
        for i, own, so_far in zip(x, plot.ratios, plot.cumulative, strict=True)
    ]
    drawing.dots(x, plot.ratios, tips, INK, 8, 0)
    drawing.dots(x, plot.cumulative, tips, INK, 3)
    return drawing


def intervals(plot: Intervals) -> Drawing:
    rows, mark = plot.rows, plot.mark
    values, lows, highs = np.array([(row["value"], row["low"], row["high"]) for row in rows], float).reshape(-1, 3).T
    names, height = _rows([row["name"] for row in rows])
    limits = padded(values, lows, highs, [mark]), (len(rows) - 0.4, -1.1)
    drawing = framed(height + 76, *limits, (plot.label, ""), yticks=names, grid="x")
    if mark is not None:
        drawing.shapes([[(mark, len(rows) - 0.4), (mark, -0.6)]], INK, dashed=True)
        if plot.mark_label:
            x = min(drawing.frame.at(mark, 0)[0], drawing.width - widest([plot.mark_label]) / 2)
            drawing.texts.append(Text(x, drawing.height - 11, plot.mark_label))
    spans = (lows <= mark) & (highs >= mark) if mark is not None else np.zeros(len(rows), bool)
    tones = [row.get("tone") or ("out" if spans_mark else "clear") for row, spans_mark in zip(rows, spans, strict=True)]
    colours = [_TONES.get(tone, GREY) for tone in tones]
    for colour in dict.fromkeys(colours):
        index = [i for i, own in enumerate(colours) if own == colour]
        lines = [[(lows[i], i), (highs[i], i)] for i in index if np.isfinite(lows[i] + highs[i])]
        drawing.shapes(lines, colour, width=2.2, opacity=0.55)
        drawing.dots(values[index], index, [f"{rows[i]['name']}: {number(values[i])}" for i in index], colour, 4)
    return drawing


def lines(plot: Lines) -> Drawing:
    count, x = len(plot.steps), np.arange(len(plot.steps))
    most_names = int((WIDTH - 90) // (widest(plot.steps[-1:]) + 16)) if plot.is_time else 20
    every = math.ceil(count / most_names)  # counted back from the last step, which always has its name
    names = {float(i): shorten(plot.steps[i], 110) for i in x[(count - 1) % every :: every]}
    name_width = widest(names.values())
    turned = (name_width + 6) * len(names) > WIDTH - 90
    palette = [colour for colour in GROUP_COLOURS if not (plot.is_time and colour == ORANGE)]  # which marks alerts
    colours = [palette[index % len(palette)] for index in range(len(plot.series))]
    legend = [(f"● {series.name}", colour) for series, colour in zip(plot.series, colours, strict=True)]
    ylim = padded(*(series.values for series in plot.series), *(plot.band or ()), [plot.mark])
    drawing = framed(
        250 + turned * name_width, (-0.5, count - 0.5), ylim, ("", plot.label), xticks=names, grid="y", turned=turned,
        legend=legend if len(legend) > 1 else (),
    )  # fmt: skip
    if plot.band:
        edges = np.array(plot.band, float).T
        drawing.bars([(i - 0.5, low, i + 0.5, high) for i, (low, high) in enumerate(edges) if low <= high], "#dde7f1")
    if plot.mark is not None:
        drawing.shapes([[(-0.5, plot.mark), (count - 0.5, plot.mark)]], AXIS, dashed=True)
    for series, colour in zip(plot.series, colours, strict=True):
        y, flagged = np.array(series.values, float), list(series.flagged)
        tips = [f"{series.name}, {step}: {number(value)}" for step, value in zip(plot.steps, y, strict=True)]
        drawing.shapes(
            [[(i, y[i]), (i + 1, y[i + 1])] for i in x[:-1] if np.isfinite(y[i] + y[i + 1])], colour, width=1.8
        )
        drawing.dots(x, y, tips, colour, 3)
        drawing.dots(x[flagged], y[flagged], [tips[i] for i in flagged], ORANGE, 5)
    return drawing
