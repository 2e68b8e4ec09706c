"""The page, the styles and the tables of a Word file.

python-docx has no calls for borders, shading, repeated headings or fields, so these are given as their XML (ECMA-376).
So are a table's rows, which through its calls would take a millisecond a cell.
"""

from collections.abc import Sequence
from functools import partial
from html import escape
from itertools import zip_longest

from docx.document import Document as WordFile
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH, WD_TAB_ALIGNMENT
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Mm, Pt, RGBColor
from docx.styles.styles import Styles

from mvreport.document.sections import KeyFigure, Look
from mvreport.document.tables import Table
from mvreport.writers import office, paper
from mvreport.writers.fonts import printable

WIDTH, _TABLE_SIZE = Mm(174), 7.5
TABLE_ROOM = WIDTH.pt / _TABLE_SIZE * 1.18  # in ems; Word's fonts are narrower than the widths that are reckoned
_MOST_KEPT_TOGETHER = 14  # rows of a table that no page's end parts
_W = nsdecls("w")
_TABLE_LOOK = (
    f'<w:tblPr {_W}><w:tblBorders><w:bottom w:val="single" w:sz="4" w:color="{office.RULE}"/>'
    f'<w:insideH w:val="single" w:sz="4" w:color="{office.RULE}"/></w:tblBorders>'
    '<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar></w:tblPr>',
    f'<w:tblStylePr {_W} w:type="firstRow"><w:rPr><w:b/></w:rPr>'
    f'<w:tcPr><w:shd w:val="clear" w:fill="{office.WASH}"/></w:tcPr></w:tblStylePr>',
)
_NOTE_RULE = f'<w:pBdr {_W}><w:left w:val="single" w:sz="18" w:space="8" w:color="{{accent}}"/></w:pBdr>'
_NO_RULE = '<w:tcBorders><w:{side} w:val="nil"/></w:tcBorders>'
_PAGE_NUMBER = f'<w:fldSimple {_W} w:instr="PAGE"><w:r><w:t>1</w:t></w:r></w:fldSimple>'


def set_up(file: WordFile, look: Look) -> None:
    for style in [own for own in file.styles if own.type == WD_STYLE_TYPE.TABLE and own.name != "Normal Table"]:
        style.delete()  # the template has a hundred, and python-docx looks through them for every paragraph
    # In an older mode Word shows "Compatibility Mode", and lays tables out as Word 2010 did.
    file.settings.element.xpath("//w:compatSetting[@w:name='compatibilityMode']")[0].set(qn("w:val"), "15")
    _set_paragraph_styles(file.styles, accent := look.accent[1:].upper())
    _set_other_styles(file.styles, accent)
    sheet = file.sections[0]
    sheet.page_width, sheet.page_height = Mm(210), Mm(297)
    sheet.left_margin = sheet.right_margin = sheet.top_margin = sheet.bottom_margin = Mm(18)
    sheet.footer_distance = Mm(9)
    sheet.footer.paragraphs[0].text = printable(look.footer) + "\t"
    sheet.footer.part.element.xpath("w:p")[0].append(parse_xml(_PAGE_NUMBER))


def _set_paragraph_styles(styles: Styles, accent: str) -> None:
    looks = {  # size, colour, space before and after
        "Normal": (10, office.INK, 0, 6),
        "Title": (20, office.INK, 0, 6),
        "Subtitle": (9.5, office.MUTED, 0, 12),
        "Heading 1": (14, accent, 22, 6),
        "Heading 2": (12, office.INK, 16, 4),
        "Heading 3": (10, office.INK, 12, 4),
        "Caption": (8.5, office.MUTED, 0, 4),
        "Aside": (8.5, office.MUTED, 4, 6),
        "Key Figure": (16, accent, 2, 2),
        "Author Note": (10, office.INK, 0, 6),
        "Footer": (8.5, office.MUTED, 0, 0),
        "Formula": (10, office.INK, 2, 4),
        "Table Caption": (9.5, office.INK, 12, 3),
        "Picture": (10, office.INK, 8, 2),
        "Table Text": (_TABLE_SIZE, office.INK, 1.5, 1.5),
        "Table Number": (_TABLE_SIZE, office.INK, 1.5, 1.5),
    }
    for name, (size, colour, before, after) in looks.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        if name == "Author Note":  # Word wants a border before the spacing
            styles[name].element.get_or_add_pPr().append(parse_xml(_NOTE_RULE.format(accent=accent)))
        font, spacing = styles[name].font, styles[name].paragraph_format
        font.size, font.color.rgb, font.italic = Pt(size), RGBColor.from_string(colour), False
        spacing.space_before, spacing.space_after, spacing.line_spacing = Pt(before), Pt(after), 1.05
        spacing.keep_with_next = name.startswith(("Heading", "Table Caption", "Picture"))
    for border in styles["Title"].element.xpath(".//w:pBdr"):
        border.getparent().remove(border)
    styles["Table Caption"].font.bold, styles["Caption"].font.bold = True, False
    styles["Table Number"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.RIGHT
    styles["Author Note"].paragraph_format.left_indent = Mm(4)
    styles["Formula"].paragraph_format.left_indent = Mm(5)
    styles["Footer"].paragraph_format.tab_stops.clear_all()
    styles["Footer"].paragraph_format.tab_stops.add_tab_stop(WIDTH, WD_TAB_ALIGNMENT.RIGHT)


def _set_other_styles(styles: Styles, accent: str) -> None:
    for language in styles.element.xpath("//w:lang"):
        language.set(qn("w:eastAsia"), "ja-JP")
    for name, colour in {"accent": accent, "warning": office.WARNING, "muted": office.MUTED}.items():
        font = styles.add_style(name, WD_STYLE_TYPE.CHARACTER).font
        font.bold, font.color.rgb = name != "muted", RGBColor.from_string(colour)
    styles.add_style("Report Table", WD_STYLE_TYPE.TABLE).element.extend(map(parse_xml, _TABLE_LOOK))


def add_table(file: WordFile, table: Table, under: Sequence[str]) -> None:
    """Adds a table whose rows no page's end may part. `under` has any sentence that goes under each row."""
    grid = file.add_table(0, len(table.columns), "Report Table")
    grid.autofit = False
    widths = [Pt(WIDTH.pt * ems / TABLE_ROOM) for ems in paper.spread_over(table, TABLE_ROOM, bool(under))]
    for column, width in zip(grid.columns, widths, strict=True):
        column.width = width
    sizes = [f'<w:tcW w:type="dxa" w:w="{width.twips}"/>' for width in widths]
    styles = ["TableText" if column.is_text else "TableNumber" for column in table.columns]
    across = f'<w:gridSpan w:val="{len(widths)}"/>' + _NO_RULE.format(side="top")
    rooms = [
        width.pt / _TABLE_SIZE - 1 if spec == "prose" else TABLE_ROOM  # only prose holds lists
        for width, spec in zip(widths, table.formats, strict=True)
    ]
    joined = [size + _NO_RULE.format(side="bottom") for size in sizes]
    is_short = len(table.rows) + sum(map(bool, under)) <= _MOST_KEPT_TOGETHER

    rows = [_row(list(map(partial(_cell, keeps_with_next=True), table.headings, sizes, styles)), is_heading=True)]
    for values, texts, below in zip_longest(table.rows, paper.texts(table), under):
        broken = ["\n".join(paper.lines(text, room)) for text, room in zip(texts, rooms, strict=True)]
        fonts = [paper.tone(table, value) for value in values]
        cell = partial(_cell, keeps_with_next=is_short or bool(below))
        rows.append(_row(list(map(cell, broken, joined if below else sizes, styles, fonts))))
        if below:
            rows.append(_row([_cell(below, across, "TableText", "muted", is_short)]))
    _add_rows(file, rows)


def add_key_figures(file: WordFile, figures: Sequence[KeyFigure]) -> None:
    file.add_table(0, len(figures), "Report Table").autofit = False
    size = f'<w:tcW w:type="dxa" w:w="{WIDTH.twips // len(figures)}"/>'
    rows = [
        _row([_cell(figure.label, size, "TableText") for figure in figures], is_heading=True),
        _row([_cell(figure.value, size, "KeyFigure") for figure in figures]),
    ]
    if any(figure.note for figure in figures):
        rows.append(_row([_cell(figure.note, size, "TableText") for figure in figures]))
    _add_rows(file, rows)


def _add_rows(file: WordFile, rows: list[str]) -> None:
    """Appends rows to the table that was added last."""
    file.element.body.findall(qn("w:tbl"))[-1].extend(map(parse_xml, rows))


def _row(cells: list[str], is_heading: bool = False) -> str:
    repeated = "<w:tblHeader/>" if is_heading else ""
    return f"<w:tr {_W}><w:trPr><w:cantSplit/>{repeated}</w:trPr>{''.join(cells)}</w:tr>"


def _cell(text: str, size: str, style: str, font: str = "", keeps_with_next: bool = False) -> str:
    own = f'<w:rStyle w:val="{font}"/>' if font else ""
    lines = (f'<w:t xml:space="preserve">{escape(printable(line))}</w:t>' for line in text.split("\n"))
    run = f"<w:r><w:rPr>{own}</w:rPr>{'<w:br/>'.join(lines)}</w:r>"
    look = f'<w:pStyle w:val="{style}"/>' + "<w:keepNext/>" * keeps_with_next
    return f"<w:tc><w:tcPr>{size}</w:tcPr><w:p><w:pPr>{look}</w:pPr>{run}</w:p></w:tc>"


def keep_on_one_page(file: WordFile) -> None:
    """Forbids a page break in the first row of the table that was added last."""
    row = file.element.body.findall(qn("w:tbl"))[-1].find(qn("w:tr"))
    row.insert(0, parse_xml(f"<w:trPr {_W}><w:cantSplit/></w:trPr>"))
