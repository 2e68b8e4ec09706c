"""A document as a short deck. `deck` chooses the slides, and `slide_layout` measures what fits on them."""

import io
import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.lang import MSO_LANGUAGE_ID
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.shapes.autoshape import Shape
from pptx.util import Pt

from mvreport.core.words import Words
from mvreport.document.blocks import Chart, Sentence
from mvreport.document.sections import Document, KeyFigure, Section
from mvreport.document.tables import Table
from mvreport.writers import deck, office
from mvreport.writers.charts.files import ChartCache
from mvreport.writers.fonts import printable, text_width
from mvreport.writers.office import INK, MUTED
from mvreport.writers.slide_layout import CELL_MARGIN, Box, FittedRow, FittedTable, fit_table, fit_text, height_of

if TYPE_CHECKING:
    from pptx.text.text import _Paragraph

Texts = Sequence[Sentence | str]
_TITLE_SLIDE, _TITLE_ONLY = 0, 5  # among the layouts of python-pptx's own template
_SLIDE, _TOPIC, _TITLE = Box(0, 0, 960, 540), Box(44, 20, 740, 20), Box(44, 42, 872, 76)
_BODY, _FOOT = Box(44, 128, 872, 372), Box(44, 510, 800, 18)
_WHITE = "FFFFFF"


def write_pptx(document: Document, t: Words, charts: ChartCache, page: str, path: Path) -> None:
    writer = _Writer(document, t, charts, page)
    writer.cover()
    if document.front.conclusions:
        writer.summary()
    for slide in deck.slides_of(document):
        writer.add(slide)
    office.save(writer.file, document.full_title, t.language, path)


class _Writer:
    def __init__(self, document: Document, t: Words, charts: ChartCache, page: str) -> None:
        self.file, self.document, self.t, self.charts, self.page = pptx.Presentation(), document, t, charts, page
        self.accent = document.look.accent[1:].upper()
        self.file.slide_width, self.file.slide_height = Pt(_SLIDE.width), Pt(_SLIDE.height)
        # The template is made for 4:3. All are measured before any is widened, since layouts inherit from the master.
        shapes = [shape for own in (self.file.slide_master, *self.file.slide_layouts) for shape in own.placeholders]
        places = [(shape.left * 4 // 3, shape.top, shape.width * 4 // 3, shape.height) for shape in shapes]
        for shape, place in zip(shapes, places, strict=True):
            shape.left, shape.top, shape.width, shape.height = place

    def cover(self) -> None:
        document = self.document
        self.slide = self.file.slides.add_slide(self.file.slide_layouts[_TITLE_SLIDE])
        title, subtitle = self.slide.placeholders
        _fill(title, Box(80, 150, 800, 130), [document.full_title], 38, self.accent, bold=True)
        title.text_frame.vertical_anchor = MSO_ANCHOR.BOTTOM
        _fill(subtitle, Box(80, 296, 800, 190), [document.stamp, *document.notes], 16, MUTED)
        self._text(_FOOT._replace(left=80), [document.look.footer], 10, MUTED)
        self._logo(Box(680, 50, 200, 54))

    def summary(self) -> None:
        front, body = self.document.front, _BODY
        self._new_slide(self.t("page.conclusions"), front.conclusions[0].sentence)
        if front.lead and (picture := front.lead.picture):
            room = Box(_BODY.right - 370, _BODY.top, 370, _BODY.height - 50)
            taken = self._chart(front.lead, picture, room)
            self._caption(picture, room._replace(top=taken.bottom + 4, height=46), 10)
            body = body._replace(width=_BODY.width - 400)
        if front.figures:
            body = body.below(self._figures(front.figures, body))
        rest = [
            sentence if section is before.section else self._headed(section, sentence)
            for before, (section, sentence) in pairwise(front.conclusions)
        ]
        self._text(body._replace(height=body.height - 26), rest, 16)
        self._text(Box(body.left, _FOOT.top - 28, body.width, 20), front.footnotes, 12, MUTED)

    def add(self, content: deck.Slide) -> None:
        if isinstance(content.exhibit, Table):
            self._table_slides(content, content.exhibit)
            return
        self._new_slide(content.topic, content.message)
        beside = _BODY
        if chart := content.exhibit:
            taken = self._chart(content.section, chart, _BODY._replace(width=520))
            below = Box(taken.left, taken.bottom + 8, max(taken.width, 400), 80)
            beside = Box(below.right + 30, _BODY.top, _BODY.right - below.right - 30, _BODY.height - 90)
            corner = beside._replace(top=beside.bottom + 10, height=80)
            self._caption(chart, below if below.top <= corner.top else corner, 12)
        self._text(beside, content.beside, 16)

    def _table_slides(self, content: deck.Slide, table: Table) -> None:
        """Adds a table's slides, with any cautions over it and a line under it that says where the rest is."""
        cautions = [sentence.text for sentence in content.beside]
        above = min(height_of(cautions, _BODY.width - 60, 14) + 10, 110) if cautions else 0
        room = _BODY.below(above)
        fitted = fit_table(table, room._replace(height=room.height - 24), self.t)
        for number, lines in enumerate(fitted.pages, 1):
            self._new_slide(content.topic, content.message)
            self._text(_BODY._replace(height=above), content.beside, 16)
            taken = self._grid(fitted, lines, room)
            notes = [table.caption] if table.caption != content.message else []
            if len(fitted.pages) > 1:
                notes.append(f"{number} / {len(fitted.pages)}")
            if fitted.is_cut:
                notes.append(self.t("page.cut", file=table.file or self.page))
            self._text(room._replace(top=taken.bottom + 6, height=18), ["  ".join(notes)], 12, MUTED)

    def _new_slide(self, topic: str, message: Sentence | str) -> None:
        self.slide = self.file.slides.add_slide(self.file.slide_layouts[_TITLE_ONLY])
        _fill(self.slide.shapes.title, _TITLE, [message], 22, INK, bold=True)
        self._text(_TOPIC, [topic], 13, self.accent, bold=True)
        self._text(_FOOT, [self.document.look.footer], 10, MUTED)
        self._text(Box(896, _FOOT.top, 30, _FOOT.height), [str(len(self.file.slides))], 10, MUTED)
        self._logo(Box(806, 14, 110, 24))

    def _headed(self, section: Section, sentence: Sentence) -> Sentence:
        """Puts a section's title before its sentence, which would otherwise pass for one of the section before."""
        return replace(sentence, text=self.t("page.of_section", title=section.title, text=sentence.text))

    def _text(self, box: Box, texts: Texts, size: float, colour: str = INK, bold: bool = False) -> None:
        if any(texts):
            _fill(self.slide.shapes.add_textbox(*map(Pt, box)), box, texts, size, colour, bold)

    def _logo(self, room: Box) -> None:
        if self.document.look.logo:
            logo = self.slide.shapes.add_picture(io.BytesIO(self.document.look.logo), 0, Pt(room.top))
            scale = min(Pt(room.width) / logo.width, Pt(room.height) / logo.height)
            logo.width, logo.height = round(logo.width * scale), round(logo.height * scale)
            logo.left = Pt(room.right) - logo.width

    def _figures(self, figures: Sequence[KeyFigure], room: Box) -> float:
        """Sets key figures side by side, each value on one line. Returns the height that they take."""
        step = room.width / len(figures)
        width = step - 12
        size = min(28, *(int(width / max(text_width(figure.value, 1.2), 1)) for figure in figures))
        above = min(max(height_of([figure.label], width, 12) for figure in figures), 48) + 2
        below = min(max(height_of([figure.note], width, 11) for figure in figures), 44)
        for index, figure in enumerate(figures):
            label = Box(room.left + index * step, room.top, width, above)
            value = label._replace(top=label.bottom, height=38)
            self._text(label, [figure.label], 12, MUTED)
            self._text(value, [figure.value], size, self.accent, bold=True)
            self._text(value._replace(top=value.bottom, height=below), [figure.note], 11, MUTED)
        return above + 38 + below + 8

    def _chart(self, section: Section, chart: Chart, room: Box) -> Box:
        drawing = self.charts.drawing(section, chart)
        scale = min(room.width / drawing.width, room.height / drawing.height)
        taken = room._replace(width=drawing.width * scale, height=drawing.height * scale)
        picture = self.slide.shapes.add_picture(io.BytesIO(self.charts.png(section, chart)), *map(Pt, taken))
        picture.name = printable(chart.title)
        return taken

    def _caption(self, chart: Chart, box: Box, size: float) -> None:
        self._text(box, [f"{chart.title.rstrip('.')} – {chart.caption}"], size, MUTED)

    def _grid(self, fitted: FittedTable, lines: list[FittedRow], room: Box) -> Box:
        taken = room._replace(width=sum(fitted.widths), height=sum(line.height for line in lines))
        grid = self.slide.shapes.add_table(len(lines), len(fitted.widths), *map(Pt, taken)).table
        for column, width in zip(grid.columns, fitted.widths, strict=True):
            column.width = Pt(width)
        for index, (row, line) in enumerate(zip(grid.rows, lines, strict=True)):
            row.height, is_heading = Pt(line.height), index == 0
            ground = self.accent if is_heading else (office.WASH, _WHITE)[index % 2]
            for cell, is_text, text in zip(row.cells, fitted.is_text, line.texts, strict=True):
                cell.margin_left = cell.margin_right = Pt(fitted.size / 2)
                cell.margin_top = cell.margin_bottom = Pt(CELL_MARGIN)
                cell.fill.solid()
                cell.fill.fore_color.rgb = RGBColor.from_string(ground)
                paragraph = cell.text_frame.paragraphs[0]
                paragraph.alignment = PP_ALIGN.LEFT if is_text else PP_ALIGN.RIGHT
                _run(paragraph, text or " ", fitted.size, _WHITE if is_heading else INK, is_heading)
        return taken


def _fill(shape: Shape, box: Box, texts: Texts, largest: float, colour: str, bold: bool = False) -> None:
    paragraphs, size = fit_text(texts, box, largest)
    shape.left, shape.top, shape.width, shape.height = map(Pt, box)
    frame = shape.text_frame
    frame.word_wrap, frame.auto_size, frame.vertical_anchor = True, MSO_AUTO_SIZE.NONE, MSO_ANCHOR.TOP
    frame.margin_left = frame.margin_right = frame.margin_top = frame.margin_bottom = 0
    for index, (flag, text) in enumerate(paragraphs):
        paragraph = frame.add_paragraph() if index else frame.paragraphs[0]
        paragraph.alignment, paragraph.space_before = PP_ALIGN.LEFT, Pt(size / 2 if index else 0)
        _run(paragraph, flag, size, office.WARNING, bold=True)
        _run(paragraph, text, size, colour, bold)


def _run(paragraph: "_Paragraph", text: str, size: float, colour: str, bold: bool) -> None:
    if text:
        run = paragraph.add_run()
        run.text = printable(text)
        if re.search("[\u3040-\u9fff]", text):  # or Office picks a Chinese font
            run.font.language_id = MSO_LANGUAGE_ID.JAPANESE
        run.font.size, run.font.bold, run.font.color.rgb = Pt(size), bold, RGBColor.from_string(colour)
