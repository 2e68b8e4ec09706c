"""The kinds of chart that templates draw. Each takes plain values, and knows nothing of stages or languages."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.colors import LinearSegmentedColormap, to_hex

from mvreport.core.numbers import number
from mvreport.writers.canvas import (
    AXIS,
    BLUE,
    GRID,
    GROUP_COLOURS,
    INK,
    MUTED,
    ORANGE,
    PALE,
    Canvas,
    padded,
    shorten,
    text_width,
    ticks,
)

Values = Sequence[float | None]
Records = Sequence[dict[str, Any]]
MOST_LABELLED = 16  # with more points than this, only the outermost are labelled
_CIRCLE = np.exp(2j * np.pi * np.linspace(0, 1, 73))
_DIVERGING = LinearSegmentedColormap.from_list("r", [ORANGE, "#f7f7f5", BLUE], 21)
_TONES = {"clear": BLUE, "borderline": ORANGE, "out": "#7b8794"}


def histogram(name: str, start: float, width: float, counts: list[int]) -> Canvas:
    canvas, edges = Canvas(200, 130), start + width * np.arange(len(counts) + 1)
    limits, top = (edges[0], edges[-1]), max(counts)
    canvas.frame(limits, (0, top * 1.3), "", "", ticks(limits, 3), {top: number(top, "int")}, grid="y")
    canvas.bars([(a + width * 0.05, 0, a + width * 0.95, n) for a, n in zip(edges, counts, strict=False) if n], BLUE)
    canvas.text(sum(canvas.box[::2]) / 2, 120, shorten(name, 170))
    return canvas


def heatmap(names: list[str], matrix: list[Values]) -> Canvas:
    """Correlations, from −1 in orange to 1 in blue."""
    size, count = (12 if len(names) <= 12 else 10), len(names)
    labels = [shorten(name, 110, size) for name in names]
    room = max(text_width(label, size) for label in labels) + 8
    cell = min(54, (440 if count <= 8 else 600) / count - (room + 10) / count)
    upright = room - 8 < cell
    below = 22 if upright else room
    canvas = Canvas(round(room + cell * count + 10), round(cell * count + below + 4))
    canvas.place((room, below, room + cell * count, below + cell * count), (0, count), (count, 0))
    values = np.array(matrix, float)
    shades = np.where(np.isnan(values), -1, np.round((np.nan_to_num(values) + 1) * 10)).astype(int)
    for shade in np.unique(shades).tolist():
        cells = [(c + 0.02, r + 0.02, c + 0.98, r + 0.98) for r, c in np.argwhere(shades == shade).tolist()]
        canvas.bars(cells, GRID if shade < 0 else to_hex(_DIVERGING(shade)))
    middles = (np.arange(count) + 0.5) * cell
    for row, label in enumerate(labels):
        y = below + cell * count - middles[row]
        canvas.text(room - 6, y, label, "end", size=size)
        canvas.text(
            room + middles[row],
            below - (11 if upright else 5),
            label,
            "middle" if upright else "end",
            size=size,
            turn=0 if upright else 90,
        )
        for column in range(count if count <= 14 else 0):
            colour = "#fff" if abs(values[row, column]) >= 0.75 else INK
            canvas.text(
                room + middles[column],
                y,
                number(values[row, column], "f2"),
                colour=colour,
                size=min(12, round(cell / 3.3)),
            )
    return canvas


def scree(ratios: list[float], cumulative: list[float], noise: list[float], kept: int, labels: list[str]) -> Canvas:
    """`labels` name the x axis, the bars, the cumulative line and the noise line."""
    canvas, x = Canvas(440, 380), np.arange(1, len(ratios) + 1)
    percents = {share: f"{share:.0%}" for share in np.arange(6) / 5}
    canvas.frame((0.4, len(x) + 0.6), (0, 1.14), labels[0], "", {float(i): str(i) for i in x}, percents, grid="y")
    for colour, part in ((BLUE, x[:kept]), (PALE, x[kept:])):
        canvas.bars([(i - 0.33, 0, i + 0.33, ratios[i - 1]) for i in part], colour)
    canvas.shapes([np.column_stack([x, noise])], ORANGE, width=1.6, dashed=True)
    canvas.shapes([np.column_stack([x, cumulative])], INK, width=1.4)
    canvas.points(x, cumulative, [f"PC{i}: {number(c, 'pct')}" for i, c in zip(x, cumulative, strict=True)], INK, 3)
    left = canvas.box[0]
    for mark, text, colour in zip(("■", "●", "– –"), labels[1:], (BLUE, INK, ORANGE), strict=True):
        canvas.text(left, canvas.height - 12, f"{mark} {text}", "start", colour)
        left += text_width(f"{mark} {text}") + 10
    return canvas


def _cloud(canvas: Canvas, x: Values, y: Values, who: list[str], colour: str = BLUE) -> None:
    many = len(who) > 100
    canvas.points(x, y, who, colour, 2.6 if many else 3.6, 0.45 if many else 0.85)


def _label_outermost(canvas: Canvas, x: Any, y: Any, who: list[str], distance: np.ndarray, most: int) -> None:
    x, y = np.array(x, float), np.array(y, float)
    order = [i for i in np.argsort(-np.nan_to_num(distance), kind="stable")[:most] if np.isfinite(x[i] + y[i])]
    canvas.labels(x[order], y[order], [who[i] for i in order])


def plane(
    labels: list[str], x: Values = (), y: Values = (), who: Sequence[str] = (),
    arrows: Records = (), groups: Records = (), passive: Records = (),
) -> Canvas:  # fmt: skip
    """Two components: rows as points, variables as arrows, groups as 95% ellipses."""
    canvas, points = Canvas(440, 380), np.array(x, float) + 1j * np.array(y, float)
    tips = np.array([complex(*arrow["vector" if len(who) else "loadings"]) for arrow in arrows])
    if len(who) and len(tips):
        tips *= 0.75 * np.abs(points).max() / np.abs(tips).max()
    ellipses = []
    for group in groups:
        sizes, turn = np.linalg.eigh(np.array(group["covariance"]))
        outline = turn @ (np.sqrt(5.991 * np.maximum(sizes, 0))[:, None] * [_CIRCLE.real, _CIRCLE.imag])
        ellipses.append(outline[0] + 1j * outline[1] + complex(*group["center"]))
    extent = np.concatenate([points, tips, *ellipses, [0] if len(who) or groups else _CIRCLE])
    xlim, ylim = padded(extent.real, margin=0.1), padded(extent.imag, margin=0.08)
    canvas.frame(xlim, ylim, labels[0], labels[1], equal=True)
    xlim, ylim = canvas.limits
    canvas.shapes([[(xlim[0], 0), (xlim[1], 0)], [(0, ylim[0]), (0, ylim[1])]], AXIS)
    if not len(who) and not groups:
        canvas.shapes([np.column_stack([_CIRCLE.real, _CIRCLE.imag])], AXIS)
    _cloud(canvas, x, y, list(who), PALE if groups else BLUE)
    if len(who) <= 100:
        canvas.avoid(x, y)
    extra = np.array([complex(*(value or 0 for value in arrow["loadings"][:2])) for arrow in passive])
    drawn = [
        (ends, names, colour) for ends, names, colour in ((tips, arrows, ORANGE), (extra, passive, MUTED)) if len(ends)
    ]
    for ends, names, colour in drawn:
        canvas.arrows(ends.real, ends.imag, colour)
        canvas.points(ends.real, ends.imag, [arrow["name"] for arrow in names], colour, 6, 0)
        shafts = np.outer(ends, np.linspace(0.3, 1, 12)).ravel()
        canvas.avoid(shafts.real, shafts.imag)
    for ends, names, colour in drawn:
        canvas.labels(ends.real, ends.imag, [arrow["name"] for arrow in names], colour)
    colours = [GROUP_COLOURS[index % len(GROUP_COLOURS)] for index in range(len(groups))]
    for group, ellipse, colour in zip(groups, ellipses, colours, strict=True):
        canvas.shapes([np.column_stack([ellipse.real, ellipse.imag])], colour, width=1.4)
        canvas.points(*group["center"], [group["name"]], colour, 5)  # type: ignore[call-arg]
        canvas.avoid(*group["center"])
    for group, colour in zip(groups, colours, strict=True):
        canvas.labels(*group["center"], [group["name"]], colour)  # type: ignore[call-arg]
    if len(who) and not groups:
        most = len(who) if len(who) <= MOST_LABELLED else 4 if len(tips) else 10
        distance = (points.real / (points.real.std() or 1)) ** 2 + (points.imag / (points.imag.std() or 1)) ** 2
        _label_outermost(canvas, x, y, list(who), distance, most)
    return canvas


def scatter(
    labels: list[str], x: Values = (), y: Values = (), who: Sequence[str] = (), curve: dict[str, Any] | None = None,
    slope: float | None = None, notable: Values | None = None, standard: dict[str, Any] | None = None,
) -> Canvas:  # fmt: skip
    """Points, with a fitted `curve` and its band, or a line of this `slope` through the origin.

    The three points with the largest |notable| are labelled. `standard` holds the means and SDs to standardise by.
    """
    canvas, xs, ys = Canvas(), np.array(x, float), np.array(y, float)
    if standard:
        xs, ys = (
            (values - mean) / sd for values, mean, sd in zip((xs, ys), standard["mean"], standard["sd"], strict=True)
        )
    xlim = padded(xs, curve["x"] if curve else [])
    line = np.array(xlim) * (slope or 0)
    ylim = padded(ys, *([curve["low"], curve["high"]] if curve else [] if slope is None else [line]))
    canvas.frame(xlim, ylim, labels[0], labels[1])
    if curve:
        band = np.column_stack([curve["x"] + curve["x"][::-1], curve["low"] + curve["high"][::-1]])
        canvas.shapes([band], fill=ORANGE, opacity=0.15)
    _cloud(canvas, xs.tolist(), ys.tolist(), list(who))
    if curve or slope is not None:
        canvas.shapes([np.column_stack([curve["x"], curve["y"]] if curve else [xlim, line])], ORANGE, width=1.8)
    if notable is not None and len(who):
        if len(who) <= 100:
            canvas.avoid(xs, ys)
        _label_outermost(canvas, xs, ys, list(who), np.abs(np.array(notable, float)), len(who) if len(who) <= 8 else 3)
    return canvas


def intervals(rows: list[dict[str, Any]], label: str, mark: float | None = None, mark_label: str = "") -> Canvas:
    """One line for each row's value, low and high. Its `tone` sets the colour; else one that spans `mark` is grey."""
    canvas = Canvas(440, 22 * len(rows) + 76)
    values, lows, highs = (np.array([row[key] for row in rows], float) for key in ("value", "low", "high"))
    names = {float(index): shorten(row["name"], 190) for index, row in enumerate(rows)}
    canvas.frame(padded(values, lows, highs, [mark]), (len(rows) - 0.4, -1.1), label, "", yticks=names, grid="x")
    if mark is not None:
        canvas.shapes([[(mark, len(rows) - 0.4), (mark, -0.6)]], INK, dashed=True)
        half = text_width(mark_label) / 2
        canvas.text(min(canvas.at(mark, 0)[0], canvas.width - half), canvas.height - 11, mark_label)
    spans = (lows <= mark) & (highs >= mark) if mark is not None else np.zeros(len(rows), bool)
    colours = np.array(
        [_TONES[row.get("tone") or ("out" if spanning else "clear")] for row, spanning in zip(rows, spans, strict=True)]
    )
    for colour in dict.fromkeys(colours.tolist()):
        index = np.flatnonzero(colours == colour)
        canvas.shapes(
            [[(lows[i], i), (highs[i], i)] for i in index if np.isfinite(lows[i] + highs[i])],
            colour,
            width=2.2,
            opacity=0.55,
        )
        canvas.points(values[index], index, [f"{rows[i]['name']}: {number(values[i])}" for i in index], colour, 4)
    return canvas


KINDS = {draw.__name__: draw for draw in (histogram, heatmap, scree, plane, scatter, intervals)}
