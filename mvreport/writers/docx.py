"""A document as a Word file, with real headings, styles and tables, so that it can be edited and restyled."""

import io
from collections.abc import Sequence
from pathlib import Path

import docx
from docx.shared import Emu, Mm, Pt
from docx.text.paragraph import Paragraph as WordParagraph

from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Fold, Formula, Items, Multiples, Paragraph, Part, Row, Sentence
from mvreport.document.sections import Document, Section
from mvreport.document.tables import Table
from mvreport.writers import docx_styles, office, paper
from mvreport.writers.charts.files import ChartCache
from mvreport.writers.fonts import printable, printable_lines

_CHART_SCALE = 0.65  # brings a chart's text to the size of a table's
_TALLEST_CHART = 560  # points, which leaves room on its page for a heading and the caption
_GUTTER = 19  # points beside a picture: LibreOffice keeps 9 to each side


def write_docx(document: Document, t: Words, charts: ChartCache, page: str, path: Path) -> None:
    sections, appendix = paper.sections(document, t), list(paper.appendix(document, t))
    charts.draw([(section, chart) for section in (*sections, *appendix) for chart in section.charts], office.DPI)
    writer = _Writer(document, t, charts)
    writer.masthead(document)
    for section in (*sections, *appendix):
        heading = writer.paragraph(paper.heading(section), "Heading 1")
        heading.paragraph_format.page_break_before = section in appendix[:1]
        for note in section.notes:
            writer.paragraph(note, "Author Note")
        writer.blocks(section, section.blocks)
    writer.paragraph(t("paper.rest", file=page), "Aside")
    office.save(writer.file, document, t.language, path)


class _Writer:
    def __init__(self, document: Document, t: Words, charts: ChartCache) -> None:
        self.file, self.t, self.charts = docx.Document(), t, charts
        docx_styles.set_up(self.file, document.look)

    def paragraph(self, text: str, style: str = "Normal") -> WordParagraph:
        return self.file.add_paragraph(printable_lines(text), style)

    def masthead(self, document: Document) -> None:
        if document.look.logo:
            logo = self.file.add_picture(io.BytesIO(document.look.logo), height=Mm(10))
            scale = min(1, Mm(60) / logo.width)
            logo.width, logo.height = Emu(int(logo.width * scale)), Emu(int(logo.height * scale))
        self.paragraph(document.full_title, "Title")
        self.paragraph(document.stamp, "Subtitle")
        if document.front.figures:
            docx_styles.add_key_figures(self.file, document.front.figures)

    def blocks(self, section: Section, blocks: Sequence[Block]) -> None:
        for block in blocks:
            match block:
                case Sentence():
                    self._sentence(block)
                case Paragraph():
                    self.paragraph(block.text, "Aside" if block.aside else "Normal")
                case Items(numbered=True):
                    for number, item in enumerate(block.items, 1):  # Word's own would count on from the list before
                        self.paragraph(f"{number}. {item}", "List")
                case Items():
                    for item in block.items:
                        self.paragraph(item, "List Bullet")
                case Formula():
                    self.paragraph(block.text, "Formula")
                case Table():
                    for panel, under in paper.parts(block, docx_styles.TABLE_ROOM, self.t):
                        self._table(panel, under)
                case Chart() | Multiples():
                    paragraph = self.paragraph("", "Picture")
                    for chart in block.charts if isinstance(block, Multiples) else [block]:
                        self._picture(paragraph, section, chart, 1 if chart is block else 4)
                    _caption(self.paragraph("", "Caption"), block)
                case Row():
                    charts = [own for own in block.blocks if isinstance(own, Chart)]
                    for pair in zip(charts[::2], charts[1::2], strict=False):
                        self._side_by_side(section, pair)
                    self.blocks(section, charts[-1:] if len(charts) % 2 else [])
                    self.blocks(section, [own for own in block.blocks if not isinstance(own, Chart)])
                case Fold():
                    self.paragraph(block.title, "Heading 3")
                    self.blocks(section, block.blocks)
                case Part():
                    self.paragraph(paper.heading(block), "Heading 2" if block.anchor else "Heading 3")
                    self.blocks(section, block.blocks)

    def _sentence(self, sentence: Sentence) -> None:
        paragraph = self.paragraph("", "List Bullet")
        if sentence.flag:
            paragraph.add_run(f"{sentence.flag} ", "warning")
        paragraph.add_run(printable(sentence.text))

    def _picture(self, paragraph: WordParagraph, section: Section, chart: Chart, across: int) -> None:
        drawing = self.charts.drawing(section, chart)
        scale = min(
            _CHART_SCALE, (docx_styles.WIDTH.pt / across - _GUTTER) / drawing.width, _TALLEST_CHART / drawing.height
        )
        png = io.BytesIO(self.charts.png(section, chart, office.DPI))
        (run := paragraph.add_run()).add_picture(png, Pt(drawing.width * scale))
        run.element.xpath(".//wp:docPr")[0].set("descr", printable(chart.title))

    def _side_by_side(self, section: Section, charts: Sequence[Chart]) -> None:
        """Sets two charts in a table without lines, so that each caption stays under its own chart."""
        grid = self.file.add_table(1, 2)
        grid.autofit = False
        docx_styles.keep_on_one_page(self.file)
        for cell, chart in zip(grid.rows[0].cells, charts, strict=True):
            cell.paragraphs[0].style = self.file.styles["Picture"]
            cell.paragraphs[0].paragraph_format.keep_with_next = False  # or the row would chain to all that follows
            self._picture(cell.paragraphs[0], section, chart, 2)
            _caption(cell.add_paragraph("", "Caption"), chart)
        self.paragraph("", "Table Text")  # Word joins two tables that touch

    def _table(self, table: Table, under: Sequence[str] = ()) -> None:
        if table.titled:
            self.paragraph(table.caption, "Table Caption")
        docx_styles.add_table(self.file, table, under)
        self.paragraph(table.note, "Aside")


def _caption(paragraph: WordParagraph, captioned: Chart | Multiples) -> None:
    paragraph.add_run(printable(f"{captioned.title} "), "Strong")
    paragraph.add_run(printable(captioned.caption))
