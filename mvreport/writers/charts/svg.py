"""A drawing as SVG. Text stays text, so it can be searched and copied, and each point shows its name on hover."""

from collections.abc import Iterator
from functools import lru_cache
from html import escape

import numpy as np

from mvreport.writers.charts.axes import text_width
from mvreport.writers.charts.drawing import AXIS, GRID, MUTED, SIZE, Dots, Drawing, Shapes, Text
from mvreport.writers.fonts import printable


def to_svg(drawing: Drawing, title: str) -> str:
    marks = (_shapes(drawing, m) if isinstance(m, Shapes) else _dots(drawing, m) for m in drawing.marks)
    body = "".join([*_frame(drawing), *marks, *(_text(drawing, text) for text in drawing.texts)])
    size = f'viewBox="0 0 {drawing.width:g} {drawing.height:g}" width="{drawing.width:g}" height="{drawing.height:g}"'
    head = f'<svg xmlns="http://www.w3.org/2000/svg" {size} role="img" aria-label="{_xml(title)}"'
    return f'{head} font-size="{SIZE}">{body}</svg>'


@lru_cache(maxsize=4096)  # the same rows are in several charts
def _xml(text: str) -> str:
    return escape(printable(text))


def _on_page(drawing: Drawing, data: np.ndarray) -> np.ndarray:
    return drawing.frame.points(data) * (1, -1) + (0, drawing.height)


def _frame(drawing: Drawing) -> Iterator[str]:
    frame = drawing.frame
    (left, bottom, right, top), (x0, x1), (y0, y1) = frame.box, frame.xlim, frame.ylim
    grid = [np.array([(x, y0), (x, y1)]) for x in frame.xticks if "x" in frame.grid]
    grid += [np.array([(x0, y), (x1, y)]) for y in frame.yticks if "y" in frame.grid]
    if grid:
        yield _shapes(drawing, Shapes(grid, GRID))
        yield _shapes(drawing, Shapes([np.array([(x0, y0), (x1, y0)])], AXIS))
    across = frame.at(list(frame.xticks), [y0] * len(frame.xticks))[:, 0]
    for x, name in zip(across, frame.xticks.values(), strict=True):
        if frame.turned:
            yield _text(drawing, Text(x, bottom - 6, name, "end", MUTED, frame.size), turned=True)
        else:
            half = text_width(name, frame.size) / 2
            inside = min(max(x, half), drawing.width - half)
            yield _text(drawing, Text(inside, bottom - 12, name, "middle", MUTED, frame.size))
    up = frame.at([x0] * len(frame.yticks), list(frame.yticks))[:, 1]
    for y, name in zip(up, frame.yticks.values(), strict=True):
        yield _text(drawing, Text(left - 6, y, name, "end", MUTED, frame.size))
    yield _text(drawing, Text((left + right) / 2, 11, frame.xlabel))
    yield _text(drawing, Text(10, (bottom + top) / 2, frame.ylabel), turned=True)


def _shapes(drawing: Drawing, shapes: Shapes) -> str:
    pattern = "".join("M%.1f %.1f" + "L%.1f %.1f" * (len(outline) - 1) for outline in shapes.outlines)
    path = pattern % tuple(_on_page(drawing, np.concatenate(shapes.outlines)).ravel().tolist())
    style = f' fill="{shapes.fill or "none"}"'
    if shapes.stroke:
        style += f' stroke="{shapes.stroke}" stroke-width="{shapes.width:g}"'
    if shapes.opacity < 1:
        style += f' opacity="{shapes.opacity:g}"'
    if shapes.dashed:
        style += ' stroke-dasharray="4 3"'
    return f'<path d="{path}"{style}/>'


def _dots(drawing: Drawing, dots: Dots) -> str:
    circles = (
        f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{dots.radius:g}"><title>{_xml(name)}</title></circle>'
        for (x, y), name in zip(_on_page(drawing, dots.spots).tolist(), dots.names, strict=True)
    )
    return f'<g fill="{dots.colour}" fill-opacity="{dots.opacity:g}">{"".join(circles)}</g>'


def _text(drawing: Drawing, text: Text, turned: bool = False) -> str:
    if not text.text:
        return ""
    x, y = text.x, drawing.height - text.y
    style = f' transform="rotate(-90 {x:.1f} {y:.1f})"' if turned else ""
    if text.size != SIZE:
        style += f' font-size="{text.size:g}"'
    if text.is_label:
        style += ' class="label"'
    style += f' text-anchor="{text.anchor}" fill="{text.colour}"'
    return f'<text x="{x:.1f}" y="{y + text.size * 0.35:.1f}"{style}>{_xml(text.text)}</text>'
