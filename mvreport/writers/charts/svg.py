"""A drawing as SVG. Text stays text, so it can be searched and copied, and each point shows its name on hover."""

from dataclasses import replace
from functools import lru_cache
from html import escape

import numpy as np

from mvreport.writers.charts.drawing import SIZE, Dots, Drawing, Shapes, Text
from mvreport.writers.fonts import printable

_LEAST_TEXT = 8.5  # pixels. A chart that would have to shrink its text further scrolls on a phone


def to_svg(drawing: Drawing, title: str) -> str:
    texts = drawing.all_texts
    least_width = drawing.width * _LEAST_TEXT / min((text.size for text in texts), default=SIZE)
    attributes = f' role="img" aria-label="{_xml(title)}" font-size="{SIZE}" style="--least:{least_width:.0f}px"'
    return _element(drawing, _marks(drawing) + "".join(_text(drawing, text) for text in texts), attributes)


def without_text(drawing: Drawing) -> str:
    """The grid and the marks alone, for a format that sets the text itself."""
    unnamed = [
        replace(mark, names=[""] * len(mark.names)) if isinstance(mark, Dots) else mark for mark in drawing.marks
    ]
    return _element(drawing, _marks(replace(drawing, marks=unnamed)))


def _element(drawing: Drawing, body: str, attributes: str = "") -> str:
    size = f'viewBox="0 0 {drawing.width:g} {drawing.height:g}" width="{drawing.width:g}" height="{drawing.height:g}"'
    return f'<svg xmlns="http://www.w3.org/2000/svg" {size}{attributes}>{body}</svg>'


def _marks(drawing: Drawing) -> str:
    marks = drawing.all_marks
    return "".join(_shapes(drawing, mark) if isinstance(mark, Shapes) else _dots(drawing, mark) for mark in marks)


@lru_cache(maxsize=4096)  # the same rows are in several charts
def _xml(text: str) -> str:
    return escape(printable(text))


def _on_page(drawing: Drawing, data: np.ndarray) -> np.ndarray:
    return drawing.frame.points(data) * (1, -1) + (0, drawing.height)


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
    circle = f'<circle cx="%.1f" cy="%.1f" r="{dots.radius:g}"><title>%s</title></circle>'
    x, y = _on_page(drawing, dots.spots).T.tolist()
    circles = [circle % dot for dot in zip(x, y, map(_xml, dots.names), strict=True)]
    return f'<g fill="{dots.colour}" fill-opacity="{dots.opacity:g}">{"".join(circles)}</g>'


def _text(drawing: Drawing, text: Text) -> str:
    x, y = text.x, drawing.height - text.y
    style = f' transform="rotate(-90 {x:.1f} {y:.1f})"' if text.is_turned else ""
    if text.size != SIZE:
        style += f' font-size="{text.size:g}"'
    if text.is_label:
        style += ' class="label"'
    style += f' text-anchor="{text.anchor}" fill="{text.colour}"'
    return f'<text x="{x:.1f}" y="{y + text.size * 0.35:.1f}"{style}>{_xml(text.text)}</text>'
