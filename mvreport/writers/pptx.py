"""A document as a short deck. Text is measured before it is set, so that nothing runs off a slide."""

import io
import math
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.lang import MSO_LANGUAGE_ID
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.util import Pt

from mvreport.core.words import Words
from mvreport.document.blocks import Chart, Sentence
from mvreport.document.sections import Document, KeyFigure, Section
from mvreport.document.tables import Table
from mvreport.writers import deck, office, paper
from mvreport.writers.charts.axes import text_width
from mvreport.writers.charts.files import Drawn
from mvreport.writers.fonts import printable

_LINE = 1.3  # the height of a line, in ems, with room for Japanese
_TITLE_SLIDE, _TITLE_ONLY = 0, 5  # among the layouts of python-pptx's own template
_LEAST_SIZE = 10


class Box(NamedTuple):
    """In points."""

    left: float
    top: float
    width: float
    height: float

    @property
    def lengths(self) -> list[Pt]:
        return [Pt(value) for value in self]


_SLIDE, _TOPIC, _TITLE = Box(0, 0, 960, 540), Box(44, 20, 740, 20), Box(44, 42, 872, 76)
_BODY, _FOOT = Box(44, 128, 872, 372), Box(44, 510, 800, 18)


def write_pptx(document: Document, t: Words, drawn: Drawn, page: str, path: Path) -> None:
    writer = _Writer(document, t, drawn, page)
    writer.cover()
    writer.summary()
    for section in document.sections:
        for slide in deck.slides_of(section, section is document.front.lead):
            writer.exhibit(slide)
    office.save(writer.file, document.full_title, t.language, path)


def _height(texts: Sequence[str], width: float, size: float) -> float:
    lines = sum(max(1, math.ceil(text_width(text, size) / (0.97 * width))) for text in texts)
    return size * (_LINE * lines + 0.5 * (len(texts) - 1))


class _Writer:
    def __init__(self, document: Document, t: Words, drawn: Drawn, page: str) -> None:
        self.file, self.document, self.t, self.drawn, self.page = pptx.Presentation(), document, t, drawn, page
        self.accent = document.look.accent[1:].upper()
        self.file.slide_width, self.file.slide_height = _SLIDE.lengths[2:]
        layouts = (self.file.slide_master, *self.file.slide_layouts)  # made for 4:3, and widened for slides added later
        for shape, left, top, width, height in [
            (s, s.left, s.top, s.width, s.height) for own in layouts for s in own.placeholders
        ]:
            shape.left, shape.top, shape.width, shape.height = left * 4 // 3, top, width * 4 // 3, height

    def _fill(
        self, shape: Any, box: Box, texts: Sequence[Sentence | str], size: float, colour: str, bold: bool = False
    ) -> None:
        """At the largest size, up to this one, at which the texts fit. What fits at none is cut."""
        mark = f"{self.t('page.warning')} "
        pairs = [(mark * text.is_caution, text.text) if isinstance(text, Sentence) else ("", text) for text in texts]
        while _height(["".join(pair) for pair in pairs], box.width, size) > max(box.height, _LINE * _LEAST_SIZE):
            if size > _LEAST_SIZE:
                size -= 1
            else:
                caution, text = pairs.pop()
                pairs += [(caution, f"{text[: len(text) * 9 // 10 - 1]}…")] if len(text) > 10 else []
        shape.left, shape.top, shape.width, shape.height = box.lengths
        frame = shape.text_frame
        frame.word_wrap, frame.auto_size, frame.vertical_anchor = True, MSO_AUTO_SIZE.NONE, MSO_ANCHOR.TOP
        frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
        for index, (caution, text) in enumerate(pairs):
            paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
            paragraph.alignment, paragraph.space_before = PP_ALIGN.LEFT, Pt(size / 2 * bool(index))
            _run(paragraph, caution, size, office.WARNING, True)
            _run(paragraph, text, size, colour, bold)

    def _text(
        self,
        slide: Any,
        box: Box,
        texts: Sequence[Sentence | str],
        size: float,
        colour: str = office.INK,
        bold: bool = False,
    ) -> None:
        if any(texts):
            self._fill(slide.shapes.add_textbox(*box.lengths), box, texts, size, colour, bold)

    def _logo(self, slide: Any, room: Box) -> None:
        if self.document.look.logo:
            logo = slide.shapes.add_picture(io.BytesIO(self.document.look.logo), 0, Pt(room.top))
            scale = min(Pt(room.width) / logo.width, Pt(room.height) / logo.height)
            logo.width, logo.height = round(logo.width * scale), round(logo.height * scale)
            logo.left = Pt(room.left + room.width) - logo.width

    def _slide(self, topic: str, message: Sentence | str) -> Any:
        slide = self.file.slides.add_slide(self.file.slide_layouts[_TITLE_ONLY])
        self._fill(slide.shapes.title, _TITLE, [message], 22, office.INK, bold=True)
        self._text(slide, _TOPIC, [topic], 13, self.accent, bold=True)
        self._text(slide, _FOOT, [self.document.look.footer], 10, office.MUTED)
        self._text(slide, Box(896, _FOOT.top, 30, _FOOT.height), [str(len(self.file.slides))], 10, office.MUTED)
        self._logo(slide, Box(806, 14, 110, 24))
        return slide

    def cover(self) -> None:
        slide = self.file.slides.add_slide(self.file.slide_layouts[_TITLE_SLIDE])
        self._fill(slide.shapes.title, Box(80, 150, 800, 130), [self.document.full_title], 38, self.accent, bold=True)
        slide.shapes.title.text_frame.vertical_anchor = MSO_ANCHOR.BOTTOM
        self._fill(
            slide.placeholders[1], Box(80, 296, 800, 190), [self.document.stamp, *self.document.notes], 16, office.MUTED
        )
        self._text(slide, _FOOT._replace(left=80), [self.document.look.footer], 10, office.MUTED)
        self._logo(slide, Box(680, 50, 200, 54))

    def summary(self) -> None:
        front, body = self.document.front, _BODY
        if not front.conclusions:
            return
        (leading, first), *others = front.conclusions
        rest = [own if section is leading else self._headed(section, own) for section, own in others]
        slide = self._slide(self.t("page.conclusions"), first)
        if front.lead and (picture := front.lead.picture):
            room = Box(_BODY.left + _BODY.width - 370, _BODY.top, 370, _BODY.height - 50)
            bottom = room.top + self._chart(slide, front.lead, picture, room).height
            self._caption(slide, picture, room._replace(top=bottom + 4, height=46), 10)
            body = body._replace(width=_BODY.width - 400)
        if front.figures:
            taken = self._figures(slide, front.figures, body)
            body = body._replace(top=body.top + taken, height=body.height - taken)
        self._text(slide, body._replace(height=body.height - 26), rest, 16)
        self._text(slide, Box(body.left, _FOOT.top - 28, body.width, 20), front.footnotes, 12, office.MUTED)

    def _figures(self, slide: Any, figures: Sequence[KeyFigure], room: Box) -> float:
        """Side by side, each value on one line. Returns the height that they take."""
        step = room.width / len(figures)
        width = step - 12
        size = min(28, *(int(width / max(text_width(figure.value, 1.2), 1)) for figure in figures))
        above = min(max(_height([figure.label], width, 12) for figure in figures), 48) + 2
        below = min(max(_height([figure.note], width, 11) for figure in figures), 44)
        for index, figure in enumerate(figures):
            box = Box(room.left + index * step, room.top, width, above)
            self._text(slide, box, [figure.label], 12, office.MUTED)
            self._text(slide, box._replace(top=box.top + above, height=38), [figure.value], size, self.accent, True)
            self._text(slide, box._replace(top=box.top + above + 38, height=below), [figure.note], 11, office.MUTED)
        return above + 38 + below + 8

    def _headed(self, section: Section, sentence: Sentence) -> Sentence:
        """Among another section's sentences, it would pass for one of them."""
        return replace(sentence, text=self.t("page.of_section", title=section.title, text=sentence.text))

    def exhibit(self, content: deck.Slide) -> None:
        slide, beside = self._slide(content.topic, content.message), _BODY
        if isinstance(shown := content.exhibit, Chart):
            size = self._chart(slide, content.section, shown, _BODY._replace(width=520))
            left = _BODY.left + max(size.width, 400) + 30
            beside = Box(left, _BODY.top, _BODY.left + _BODY.width - left, _BODY.height - 90)
            below = Box(size.left, size.top + size.height + 8, max(size.width, 400), 80)
            aside = beside._replace(top=beside.top + beside.height + 10, height=80)
            self._caption(slide, shown, below if below.top <= aside.top else aside, 12)
        elif shown:
            beside = _BODY._replace(
                height=min(_height([s.text for s in content.beside], _BODY.width - 60, 14) + 10, 110)
                * bool(content.beside)
            )
            self._table(
                slide,
                paper.with_sentences_under(shown)[0],
                _BODY._replace(top=_BODY.top + beside.height, height=_BODY.height - beside.height),
            )
        self._text(slide, beside, content.beside, 16)

    def _chart(self, slide: Any, section: Section, chart: Chart, room: Box) -> Box:
        drawing = self.drawn.drawing(section, chart)
        scale = min(room.width / drawing.width, room.height / drawing.height)
        size = room._replace(width=drawing.width * scale, height=drawing.height * scale)
        picture = slide.shapes.add_picture(io.BytesIO(self.drawn.png(section, chart)), *size.lengths)
        picture.name = printable(chart.title)
        return size

    def _caption(self, slide: Any, chart: Chart, box: Box, size: float) -> None:
        self._text(slide, box, [f"{chart.title.rstrip('.')} – {chart.caption}"], size, office.MUTED)

    def _table(self, slide: Any, whole: Table, box: Box) -> None:
        """As many rows and columns as fit, and a line that says where the rest are."""
        for size in range(16, _LEAST_SIZE, -1):
            panel, *further = paper.panels(whole, box.width / size, self.t)
            widths = [width * size for width in paper.spread_over(panel, box.width / size)]
            rows = [panel.headings, *paper.texts(panel)]
            heights = [
                max(_height([text], width - size, size) for text, width in zip(row, widths, strict=True)) + 6
                for row in rows
            ]
            count = max(1, sum(bottom <= box.height - 24 for bottom in accumulate(heights)))
            if count == len(rows) and not further:
                break
        place = box._replace(width=sum(widths), height=sum(heights[:count]))
        grid = slide.shapes.add_table(count, len(widths), *place.lengths).table
        for column, width in zip(grid.columns, widths, strict=True):
            column.width = Pt(width)
        for index, (row, texts, height) in enumerate(zip(grid.rows, rows, heights, strict=False)):
            row.height = Pt(height)
            for cell, column, text in zip(row.cells, panel.columns, texts, strict=True):
                cell.margin_left = cell.margin_right = Pt(size / 2)
                cell.margin_top = cell.margin_bottom = Pt(3)
                cell.fill.solid()
                cell.fill.fore_color.rgb = RGBColor.from_string(
                    self.accent if not index else "FFFFFF" if index % 2 else office.WASH
                )
                paragraph = cell.text_frame.paragraphs[0]
                paragraph.alignment = PP_ALIGN.LEFT if column.is_text else PP_ALIGN.RIGHT
                _run(paragraph, text or " ", size, office.INK if index else "FFFFFF", not index)
        rest = self.t("page.cut", file=whole.file or self.page) if count < len(rows) or further else ""
        self._text(
            slide,
            Box(box.left, box.top + place.height + 6, box.width, 18),
            [f"{whole.caption}  {rest}".strip()],
            12,
            office.MUTED,
        )


def _run(paragraph: Any, text: str, size: float, colour: str, bold: bool) -> None:
    if text:
        run = paragraph.add_run()
        run.text = printable(text)
        if re.search("[\u3040-\u9fff]", text):  # or Office picks a Chinese font
            run.font.language_id = MSO_LANGUAGE_ID.JAPANESE
        run.font.size, run.font.bold, run.font.color.rgb = Pt(size), bold, RGBColor.from_string(colour)
