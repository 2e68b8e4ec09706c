"""A document as a short deck: a cover, a summary, and the slides that its sections name."""

import io
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pptx
from pptx.dml.color import RGBColor
from pptx.enum.lang import MSO_LANGUAGE_ID
from pptx.enum.text import MSO_ANCHOR, MSO_AUTO_SIZE, PP_ALIGN
from pptx.oxml import parse_xml
from pptx.oxml.ns import nsdecls
from pptx.shapes.autoshape import Shape
from pptx.util import Pt

from mvreport.core.words import Words
from mvreport.document.blocks import Chart, Sentence
from mvreport.document.sections import Document, Section, Slide, by_priority
from mvreport.document.tables import Cell, Column, Table, Tag
from mvreport.writers import office, paper
from mvreport.writers.charts.files import ChartCache
from mvreport.writers.fonts import printable
from mvreport.writers.office import INK, MUTED
from mvreport.writers.slide_layout import CELL_MARGIN, LINE, Box, FittedRow, FittedTable, fit_table, fit_text, height_of

if TYPE_CHECKING:
    from pptx.text.text import _Paragraph

Texts = Sequence[Sentence | str]
MOST_POINTS = 3  # which is what fits at a size that a room can read
_MOST_SUMMED_UP = 8  # messages that fit on the summary
_TITLE_SLIDE, _TITLE_ONLY = 0, 5  # among the layouts of python-pptx's own template
_SLIDE, _TOPIC, _TITLE = Box(0, 0, 960, 540), Box(44, 20, 740, 20), Box(44, 42, 872, 64)
_BODY, _NOTE, _FOOT = Box(44, 110, 872, 364), Box(44, 480, 872, 30), Box(44, 514, 800, 16)
_BESIDE, _GUTTER = 330, 30  # the least room that a chart leaves for points beside it, and between the two
_FLAT = 2.1  # a chart so many times as wide as it is high has its points below it
_MOST_ENLARGED = 1.6  # or a chart's text would outgrow the sentences
_TALLEST_ROW = 56  # to which a short table's rows grow
_WHITE = "FFFFFF"
_NUMBER = (
    f'<a:fld {nsdecls("a")} id="{{C1FF6DA9-008F-8B48-92A6-B652298478BF}}" type="slidenum">'
    '<a:rPr sz="1000"/><a:t>‹#›</a:t></a:fld>'
)


def write_pptx(document: Document, t: Words, charts: ChartCache, path: Path) -> None:
    deck = [(section, slide) for section in by_priority(document.sections) for slide in _slides_of(section)]
    charts.draw([(section, own.exhibit) for section, own in deck if isinstance(own.exhibit, Chart)], office.DPI)
    writer = _Writer(document, t, charts)
    writer.cover()
    if len(deck) > 2:
        writer.table("", Slide(t("page.conclusions"), None), _summary(deck))
    for section, slide in deck:
        writer.add(section, slide)
    office.save(writer.file, document, t.language, path)


def _slides_of(section: Section) -> Sequence[Slide]:
    """A section that names no slides shows what it offers to the first screen, if it concludes anything."""
    if section.slides or not section.conclusions:
        return section.slides
    return [Slide(section.title, section.picture or section.answer, section.conclusions[:MOST_POINTS])]


def _summary(deck: Sequence[tuple[Section, Slide]]) -> Table:
    """Each slide's message, and whether a caution goes with it. Of a long deck, only each section's first."""
    rows = list[list[Cell]]()
    for index, (section, slide) in enumerate(deck):
        is_first = index == 0 or section is not deck[index - 1][0]
        if is_first or len(deck) <= _MOST_SUMMED_UP:
            said = slide.points[0].text if slide.title == section.title and slide.points else slide.title
            flag = next((point.flag for point in slide.points if point.flag), "")
            rows.append([Tag(section.title * is_first, "clear"), said, Tag(flag, "flagged")])
    columns = [Column("", "text"), Column("", "prose"), Column("", "text")]
    width = 3 if any(row[2] != Tag("", "flagged") for row in rows) else 2
    return Table("", columns[:width], [row[:width] for row in rows])


class _Writer:
    def __init__(self, document: Document, t: Words, charts: ChartCache) -> None:
        self.file, self.document, self.t, self.charts = pptx.Presentation(), document, t, charts
        self.accent = document.look.accent[1:].upper()
        self.file.slide_width, self.file.slide_height = Pt(_SLIDE.width), Pt(_SLIDE.height)
        self.file.element.xpath("p:sldSz")[0].set("type", "custom")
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
        _fill(subtitle, Box(80, 296, 800, 176), [document.stamp, *document.notes], 16, MUTED)
        self._text(_NOTE._replace(left=80, width=800), document.front.footnotes, 12, MUTED)
        self._text(_FOOT._replace(left=80), [document.look.footer], 10, MUTED)
        self._logo(Box(680, 50, 200, 54))

    def add(self, section: Section, slide: Slide) -> None:
        topic = "" if slide.title == section.title else section.title
        if isinstance(chart := slide.exhibit, Table):
            self.table(topic, slide, chart)
            return
        self._new_slide(topic, slide.title)
        rest = _BODY
        if chart:
            drawing = self.charts.drawing(section, chart)
            if not slide.points:
                self._chart(section, chart, _BODY)
            elif drawing.width > _FLAT * drawing.height:
                rest = _BODY.below(self._chart(section, chart, _BODY._replace(height=_BODY.height * 0.62)).height)
            else:
                width = min(_BODY.width - _BESIDE, _BODY.height * drawing.width / drawing.height)
                left = self._chart(section, chart, _BODY._replace(width=width)).right + _GUTTER
                rest = _BODY._replace(left=left, width=_BODY.right - left)
            caption = self.t("page.of_section", title=chart.title.rstrip(".。"), text=chart.caption)
            self._text(_NOTE, [caption], 11, MUTED)
        self._text(rest.below(16), slide.points, 18)

    def table(self, topic: str, slide: Slide, table: Table) -> None:
        """Adds a table under its points, on as many slides as it takes."""
        above = min(height_of([f"{own.flag} {own.text}" for own in slide.points], _BODY.width, 16), 110)
        room = _BODY.below(above + 14) if slide.points else _BODY
        fitted = fit_table(table, room)
        notes = [self.t("paper.cut") if fitted.shown < len(table.rows) else "", table.note]
        for number, lines in enumerate(fitted.pages, 1):
            self._new_slide(topic, slide.title + f" ({number}/{len(fitted.pages)})" * (len(fitted.pages) > 1))
            self._text(_BODY._replace(height=above), slide.points, 16)
            if lines:
                self._grid(table, fitted, [*fitted.heading, *lines], room)
            self._text(_NOTE, [self.t.format(list(filter(None, notes)), "sentences")], 11, MUTED)

    def _new_slide(self, topic: str, title: str) -> None:
        self.slide = self.file.slides.add_slide(self.file.slide_layouts[_TITLE_ONLY])
        _fill(self.slide.shapes.title, _TITLE, [title], 24, INK, bold=True)
        self._text(_TOPIC, [topic], 13, self.accent, bold=True)
        self._text(_FOOT, [self.document.look.footer], 10, MUTED)
        number = self.slide.shapes.add_textbox(*map(Pt, (890, _FOOT.top - 4, 40, _FOOT.height)))
        number.element.xpath(".//a:p")[0].append(parse_xml(_NUMBER))
        self._logo(Box(806, 14, 110, 24))

    def _text(self, box: Box, texts: Texts, size: float, colour: str = INK, bold: bool = False) -> None:
        if any(texts):
            _fill(self.slide.shapes.add_textbox(*map(Pt, box)), box, texts, size, colour, bold)

    def _logo(self, room: Box) -> None:
        if self.document.look.logo:
            logo = self.slide.shapes.add_picture(io.BytesIO(self.document.look.logo), 0, Pt(room.top))
            scale = min(Pt(room.width) / logo.width, Pt(room.height) / logo.height)
            logo.width, logo.height = round(logo.width * scale), round(logo.height * scale)
            logo.left = Pt(room.right) - logo.width

    def _chart(self, section: Section, chart: Chart, room: Box) -> Box:
        """Sets a chart as large as it fits, in the middle of the room's width."""
        drawing = self.charts.drawing(section, chart)
        scale = min(room.width / drawing.width, room.height / drawing.height, _MOST_ENLARGED)
        width, height = drawing.width * scale, drawing.height * scale
        taken = Box(room.left + (room.width - width) / 2, room.top, width, height)
        png = io.BytesIO(self.charts.png(section, chart, office.DPI))
        picture = self.slide.shapes.add_picture(png, *map(Pt, taken))
        picture.element.xpath(".//p:cNvPr")[0].set("descr", printable(chart.title))
        return taken

    def _grid(self, table: Table, fitted: FittedTable, lines: list[FittedRow], room: Box) -> None:
        """Sets these rows. A few grow to fill more of the slide."""
        spare = (room.height - sum(line.height for line in lines)) / len(lines)
        grid = self.slide.shapes.add_table(len(lines), len(table.columns), *map(Pt, room)).table
        grid.first_row = bool(fitted.heading)
        colours = {"": INK, "accent": self.accent, "warning": office.WARNING}
        for own, width in zip(grid.columns, fitted.widths, strict=True):
            own.width = Pt(width)
        for index, (row, line) in enumerate(zip(grid.rows, lines, strict=True)):
            row.height = Pt(max(line.height, min(line.height + spare, _TALLEST_ROW)))
            is_heading = index < len(fitted.heading)
            ground = self.accent if is_heading else (office.WASH, _WHITE)[index % 2]
            for cell, column, value, texts in zip(row.cells, table.columns, line.cells, line.texts, strict=True):
                cell.vertical_anchor = MSO_ANCHOR.MIDDLE
                cell.margin_left = cell.margin_right = Pt(fitted.size / 2)
                cell.margin_top = cell.margin_bottom = Pt(fitted.size * CELL_MARGIN)
                cell.fill.solid()
                cell.fill.fore_color.rgb = RGBColor.from_string(ground)
                tone = paper.tone(table, value)
                colour = _WHITE if is_heading else colours[tone]
                for number, text in enumerate(texts):
                    paragraph = cell.text_frame.add_paragraph() if number else cell.text_frame.paragraphs[0]
                    paragraph.alignment = PP_ALIGN.LEFT if column.is_text else PP_ALIGN.RIGHT
                    _run(paragraph, text or " ", fitted.size, colour, is_heading or bool(tone))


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
        paragraph.line_spacing = Pt(size * LINE)  # or it depends on the reader's fonts, and outgrows what was measured
        run = paragraph.add_run()
        run.text = printable(text)
        if re.search("[\u3040-\u9fff]", text):  # for Japanese rules of breaking lines
            run.font.language_id = MSO_LANGUAGE_ID.JAPANESE
        run.font.size, run.font.bold, run.font.color.rgb = Pt(size), bold, RGBColor.from_string(colour)
