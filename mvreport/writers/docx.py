"""A document as a Word file, with real headings, styles and tables, so that it can be edited and restyled."""

import io
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Emu, Mm, Pt, RGBColor
from docx.text.paragraph import Paragraph as WordParagraph

from mvreport.core.words import Words
from mvreport.document.blocks import (
    Block,
    Cards,
    Chart,
    Code,
    Fold,
    Formula,
    Items,
    Multiples,
    Paragraph,
    Part,
    Row,
    Sentence,
)
from mvreport.document.sections import Conclusion, Document, Section
from mvreport.document.tables import Column, Table
from mvreport.writers import office, paper
from mvreport.writers.charts.files import Drawn
from mvreport.writers.fonts import printable

_WIDTH, _TABLE_SIZE = Mm(174), 8.0
_ROOM = _WIDTH.pt / _TABLE_SIZE * 1.05  # in ems; Word's fonts are narrower than the widths that are reckoned
_GUTTER = 19  # points beside a picture: LibreOffice keeps 9 to each side
_W = nsdecls("w")
# python-docx has no calls for borders, shading, repeated headings or fields, so these are given as their XML.
_TABLE_LOOK = (
    f'<w:tblPr {_W}><w:tblBorders><w:bottom w:val="single" w:sz="4" w:color="{office.RULE}"/>'
    f'<w:insideH w:val="single" w:sz="4" w:color="{office.RULE}"/></w:tblBorders>'
    '<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar></w:tblPr>',
    f'<w:tblStylePr {_W} w:type="firstRow"><w:rPr><w:b/></w:rPr>'
    f'<w:tcPr><w:shd w:val="clear" w:fill="{office.WASH}"/></w:tcPr></w:tblStylePr>',
)
_HEADING_ROW = f"<w:trPr {_W}><w:cantSplit/><w:tblHeader/></w:trPr>"
_WHOLE_ROW = f"<w:trPr {_W}><w:cantSplit/></w:trPr>"
_NOTE_RULE = f'<w:pBdr {_W}><w:left w:val="single" w:sz="18" w:space="8" w:color="{{accent}}"/></w:pBdr>'
_PAGE_NUMBER = f'<w:fldSimple {_W} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'


def write_docx(document: Document, t: Words, drawn: Drawn, page: str, path: Path) -> None:
    writer = _Writer(document, t, drawn, page)
    writer.front()
    appendix: list[tuple[Section, Fold]] = []  # what the page folds away would part the story by pages of tables
    for section in document.sections:
        if section.anchor == "changes" and not section.conclusions:  # as a rule, the author's own edits
            appendix.append((section, Fold(section.subtitle, section.blocks)))
            continue
        writer.say(" · ".join(filter(None, [section.title, section.subtitle])), "Heading 1")
        for note in section.notes:
            writer.say(note, "Author Note")
        for block in section.blocks:
            if isinstance(block, Fold) and not block.open:
                appendix.append((section, block))
            else:
                writer.blocks(section, [block])
    if appendix:
        writer.say(t("page.appendix"), "Heading 1").paragraph_format.page_break_before = True
    for section, fold in appendix:
        writer.say(f"{section.title} · {fold.title}", "Heading 2")
        writer.blocks(section, fold.blocks, is_folded=True)
    for row in writer.file.element.xpath("//w:tbl[w:tblPr/w:tblStyle]/w:tr[1]"):
        row.insert(0, parse_xml(_HEADING_ROW))
    for row in writer.file.element.xpath("//w:tr[not(w:trPr)]"):
        row.insert(0, parse_xml(_WHOLE_ROW))
    office.save(writer.file, document.full_title, t.language, path)


class _Writer:
    def __init__(self, document: Document, t: Words, drawn: Drawn, page: str) -> None:
        self.file, self.document, self.t, self.drawn, self.page = docx.Document(), document, t, drawn, page
        self._set_styles(document.look.accent[1:].upper())
        sheet = self.file.sections[0]
        sheet.page_width, sheet.page_height = Mm(210), Mm(297)
        sheet.left_margin = sheet.right_margin = sheet.top_margin = sheet.bottom_margin = Mm(18)
        sheet.footer_distance = Mm(9)
        sheet.footer.paragraphs[0].text = printable(document.look.footer) + "\t"
        sheet.footer.part.element.xpath("w:p")[0].append(parse_xml(_PAGE_NUMBER))

    def _set_styles(self, accent: str) -> None:
        styles = self.file.styles
        for name in ("Aside", "Author Note", "Formula", "Table Caption", "Table Text", "Table Number", "Picture"):
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        styles["Author Note"].element.get_or_add_pPr().append(parse_xml(_NOTE_RULE.format(accent=accent)))
        styles["Author Note"].paragraph_format.left_indent = Mm(4)
        looks = {  # size, colour, space before and after
            "Normal": (10, office.INK, 0, 6),
            "Title": (20, office.INK, 0, 6),
            "Subtitle": (9.5, office.MUTED, 0, 12),
            "Heading 1": (14, accent, 22, 6),
            "Heading 2": (12, office.INK, 16, 4),
            "Heading 3": (10, office.INK, 12, 4),
            "Caption": (8.5, office.MUTED, 0, 4),
            "Aside": (8.5, office.MUTED, 4, 6),
            "Footer": (8.5, office.MUTED, 0, 0),
            "Formula": (10, office.INK, 2, 4),
            "Table Caption": (9.5, office.INK, 12, 3),
            "Picture": (10, office.INK, 8, 2),
            "Table Text": (_TABLE_SIZE, office.INK, 1.5, 1.5),
            "Table Number": (_TABLE_SIZE, office.INK, 1.5, 1.5),
        }
        for name, (size, colour, before, after) in looks.items():
            font, spacing = styles[name].font, styles[name].paragraph_format
            font.size, font.color.rgb, font.italic = Pt(size), RGBColor.from_string(colour), False
            spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1.05
            spacing.keep_with_next = name.startswith(("Heading", "Table Caption", "Picture"))
        for fonts in styles.element.xpath("//w:rFonts"):
            fonts.attrib.clear()
            fonts.attrib.update({qn(f"w:{key}"): office.LATIN_FONT for key in ("ascii", "hAnsi")})
            fonts.set(qn("w:eastAsia"), office.JAPANESE_FONT)
        for language in styles.element.xpath("//w:lang"):
            language.set(qn("w:eastAsia"), "ja-JP")
        for border in styles["Title"].element.xpath(".//w:pBdr"):
            border.getparent().remove(border)
        styles["Table Caption"].font.bold, styles["Caption"].font.bold = True, False
        styles["Table Number"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
        styles["Formula"].paragraph_format.left_indent = Mm(5)
        styles["Footer"].paragraph_format.tab_stops.clear_all()
        styles["Footer"].paragraph_format.tab_stops.add_tab_stop(_WIDTH, WD_TAB_ALIGNMENT.RIGHT)
        caution = styles.add_style("Caution", WD_STYLE_TYPE.CHARACTER).font
        caution.bold, caution.color.rgb = True, RGBColor.from_string(office.WARNING)
        styles.add_style("Under Row", WD_STYLE_TYPE.CHARACTER).font.color.rgb = RGBColor.from_string(office.MUTED)
        styles.add_style("Report Table", WD_STYLE_TYPE.TABLE).element.extend(map(parse_xml, _TABLE_LOOK))

    def say(self, text: str, style: str = "Normal") -> WordParagraph:
        return self.file.add_paragraph("\n".join(map(printable, text.split("\n"))), style)

    def front(self) -> None:
        document, front, t = self.document, self.document.front, self.t
        if document.look.logo:
            logo = self.file.add_picture(io.BytesIO(document.look.logo), height=Mm(10))
            scale = min(1, Mm(60) / logo.width)
            logo.width, logo.height = Emu(int(logo.width * scale)), Emu(int(logo.height * scale))
        self.say(document.full_title, "Title")
        self.say(document.stamp, "Subtitle")
        if front.figures:
            rows = [[figure.value for figure in front.figures], [figure.note for figure in front.figures]]
            self._table(
                Table("", [Column(f.label, "prose") for f in front.figures], list(filter(any, rows)), titled=False)
            )
        self.say(t("page.conclusions"), "Heading 1")
        self._conclusions(front.conclusions)
        for note in document.notes:
            self.say(note, "Author Note")
        if lead := front.lead:
            self.blocks(lead, [block for block in (lead.answer, lead.picture) if block])
        if front.further:
            self.say(t("page.further", count=len(front.further)), "Heading 3")
        self._conclusions(front.further)
        for footnote in front.footnotes:
            self.say(footnote, "Aside")

    def blocks(self, section: Section, blocks: Sequence[Block], is_folded: bool = False) -> None:
        for block in blocks:
            match block:
                case Sentence():
                    self._sentence(block)
                case Paragraph():
                    self.say(block.text, "Aside" if block.aside else "Normal")
                case Items(numbered=True):
                    for number, item in enumerate(block.items, 1):  # Word's own would count on from the list before
                        self.say(f"{number}. {item}", "List")
                case Items():
                    for item in block.items:
                        self.say(item, "List Bullet")
                case Formula() | Code():
                    self.say(block.text, "Formula")
                case Table():
                    whole = paper.shortened(block, paper.MOST_FOLDED_ROWS, self.t, self.page) if is_folded else block
                    figures, under = paper.with_sentences_under(whole)
                    for panel in (panels := list(paper.panels(figures, _ROOM, self.t))):
                        self._table(panel, under if panel is panels[-1] else [])
                case Chart():
                    self._picture(self.say("", "Picture"), section, block, 1)
                    _caption(self.say("", "Caption"), block)
                case Multiples():
                    paragraph = self.say("", "Picture")
                    for chart in block.charts:
                        self._picture(paragraph, section, chart, 4)
                    _caption(self.say("", "Caption"), block)
                case Row():
                    charts = [own for own in block.blocks if isinstance(own, Chart)]
                    for pair in (charts[start : start + 2] for start in range(0, len(charts), 2)):
                        self._side_by_side(section, pair)
                    self.blocks(section, [own for own in block.blocks if isinstance(own, Table)], is_folded)
                case Cards():
                    self.blocks(section, [_cards_as_table(block, self.t)] if block.cards else [])
                case Fold():
                    self.say(block.title, "Heading 3")
                    self.blocks(section, block.blocks, not block.open)
                case Part():
                    self.say(" · ".join(filter(None, [block.title, block.subtitle])), "Heading 2")
                    self.blocks(section, block.blocks, is_folded)

    def _conclusions(self, conclusions: Sequence[Conclusion]) -> None:
        """Those of several sections, such as two rounds of a selection, stand under their titles."""
        has_titles = len({section.anchor for section, _ in self.document.front.conclusions}) > 1
        for title, own in groupby(conclusions, lambda found: found[0].title):
            if has_titles:
                self.say(title, "Aside")
            for _, sentence in own:
                self._sentence(sentence)

    def _sentence(self, sentence: Sentence) -> None:
        paragraph = self.say("", "List Bullet")
        if sentence.is_caution:
            paragraph.add_run(f"{self.t('page.warning')} ", "Caution")
        paragraph.add_run(printable(sentence.text))

    def _picture(self, paragraph: WordParagraph, section: Section, chart: Chart, across: int) -> None:
        drawing = self.drawn.drawing(section, chart)
        scale = min(0.65, (_WIDTH.pt / across - _GUTTER) / drawing.width, 560 / drawing.height)
        paragraph.add_run().add_picture(io.BytesIO(self.drawn.png(section, chart)), Pt(drawing.width * scale))

    def _side_by_side(self, section: Section, charts: Sequence[Chart]) -> None:
        """In a table without lines, so that each caption stays under its own chart."""
        grid = self.file.add_table(1, 2)
        grid.autofit = False
        for cell, chart in zip(grid.rows[0].cells, charts, strict=False):
            cell.paragraphs[0].style = self.file.styles["Picture"]
            cell.paragraphs[0].paragraph_format.keep_with_next = False  # or the row would chain to all that follows
            self._picture(cell.paragraphs[0], section, chart, 2)
            _caption(cell.add_paragraph("", "Caption"), chart)
        self.say("", "Table Text")  # Word joins two tables that touch

    def _table(self, table: Table, under: Sequence[str] = ()) -> None:
        if table.titled:
            self.say(table.caption, "Table Caption")
        grid = self.file.add_table(0, len(table.columns), "Report Table")
        grid.autofit = False
        for column, width in zip(grid.columns, paper.spread_over(table, _ROOM, bool(under)), strict=True):
            column.width = Emu(round(_WIDTH * width / _ROOM))
        styles = [self.file.styles["Table Text" if column.is_text else "Table Number"] for column in table.columns]
        lines = zip([table.headings, *table.rows], [table.headings, *paper.texts(table)], strict=True)
        for index, (values, texts) in enumerate(lines):
            for cell, value, text in zip(grid.add_row().cells, values, texts, strict=True):
                cell.paragraphs[0].add_run(printable(text)).bold = table.is_strong(value) or None
            if under and index:
                cells = grid.add_row().cells
                cells[0].merge(cells[-1]).paragraphs[0].add_run(under[index - 1], "Under Row")
        # Set through a paragraph, each style would be looked for among all of them again.
        for position, style in enumerate(styles, 1):
            for paragraph in self.file.element.xpath(f"(//w:body/w:tbl)[last()]/w:tr/w:tc[{position}]/w:p"):
                paragraph.insert(0, parse_xml(f'<w:pPr {_W}><w:pStyle w:val="{style.style_id}"/></w:pPr>'))
        self.say(table.note, "Aside")


def _caption(paragraph: WordParagraph, captioned: Chart | Multiples) -> None:
    paragraph.add_run(printable(f"{captioned.title} "), "Strong")
    paragraph.add_run(printable(captioned.caption))


def _cards_as_table(cards: Cards, t: Words) -> Table:
    columns = [Column(t("column.who"), "text"), *(Column(bar.name) for bar in cards.cards[0].bars)]
    rows = [[card.title, *(f"{bar.figure} ({bar.aside})" for bar in card.bars)] for card in cards.cards]
    return Table("", columns, rows, titled=False)
