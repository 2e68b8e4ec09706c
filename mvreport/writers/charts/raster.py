"""A drawing as pixels, by matplotlib's renderer alone: a `Figure` would take twice as long."""

import warnings
from functools import cache
from pathlib import Path

import numpy as np
from matplotlib import font_manager, path
from matplotlib.backend_bases import GraphicsContextBase
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.colors import to_rgba
from matplotlib.transforms import Affine2D
from PIL import Image

from mvreport.writers.charts.drawing import Dots, Drawing, Shapes, Text
from mvreport.writers.fallback import fonts_for
from mvreport.writers.fonts import printable

POINTS_PER_INCH = 72
_SHARE_BEFORE = {"start": 0, "middle": 0.5, "end": 1}  # of a text's width, before its position
_EDGE = (1 + 1j, 1 - 1j, -1 + 1j, -1 - 1j)  # where a label is drawn in white first, in points


def families_of(drawing: Drawing) -> list[str]:
    """The fonts that have a drawing's letters, by their names in matplotlib."""
    return list(map(_family, fonts_for("\n".join(text.text for text in drawing.all_texts))))


@cache
def _family(file: Path) -> str:
    font_manager.fontManager.addfont(file)
    return font_manager.ttfFontProperty(font_manager.get_font(file)).name


def to_image(drawing: Drawing, dpi: int) -> Image.Image:
    scale, families = dpi / POINTS_PER_INCH, families_of(drawing)
    renderer = RendererAgg(round(drawing.width * scale), round(drawing.height * scale), dpi)
    to_pixels = Affine2D().scale(scale)
    renderer.draw_path(_pen(renderer), path.Path.unit_rectangle(), Affine2D().scale(1e5), to_rgba("white"))
    for mark in drawing.all_marks:
        _mark(renderer, drawing, mark, to_pixels)
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # of a symbol that no font has
        for text in drawing.all_texts:
            _text(renderer, text, font_manager.FontProperties(family=families, size=text.size), scale)
    return Image.fromarray(np.asarray(renderer.buffer_rgba()))


def _pen(renderer: RendererAgg, colour: str = "white", width: float = 0, opacity: float = 1) -> GraphicsContextBase:
    pen = renderer.new_gc()
    pen.set_foreground(to_rgba(colour, opacity))
    pen.set_linewidth(width)
    pen.set_snap(False)
    return pen


def _mark(renderer: RendererAgg, drawing: Drawing, mark: Shapes | Dots, to_pixels: Affine2D) -> None:
    if isinstance(mark, Dots):
        dot, spots = path.Path.circle(radius=mark.radius), path.Path(drawing.frame.points(mark.spots))
        renderer.draw_markers(_pen(renderer), dot, to_pixels, spots, to_pixels, to_rgba(mark.colour, mark.opacity))
        return
    pen = _pen(renderer, mark.stroke, mark.width, mark.opacity) if mark.stroke else _pen(renderer)
    pen.set_dashes(0, (4, 3) if mark.dashed else None)
    whole = path.Path.make_compound_path(*(path.Path(drawing.frame.points(own)) for own in mark.outlines))
    renderer.draw_path(pen, whole, to_pixels, to_rgba(mark.fill, mark.opacity) if mark.fill else None)


def _text(renderer: RendererAgg, text: Text, font: font_manager.FontProperties, scale: float) -> None:
    """Positions are complex numbers, so that a quarter turn is a product."""
    words, angle = printable(text.text), 90 * text.is_turned
    width = renderer.get_text_width_height_descent(words, font, False)[0] / scale
    to_baseline = complex(-width * _SHARE_BEFORE[text.anchor], -0.35 * text.size) * (1j if text.is_turned else 1)
    for colour, shift in [*(("white", own) for own in _EDGE if text.is_label), (text.colour, 0)]:
        spot = (complex(text.x, text.y) + to_baseline + shift) * scale
        renderer.draw_text(_pen(renderer, colour), spot.real, renderer.height - spot.imag, words, font, angle)
