"""Every section's tables as one formatted workbook. Text is always written as text, never as a formula or a link."""

import io
import math
import re
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

import xlsxwriter
from xlsxwriter.format import Format
from xlsxwriter.worksheet import Worksheet

from mvreport.core.words import Words
from mvreport.document.sections import Document
from mvreport.document.tables import FullTable
from mvreport.writers import office, paper
from mvreport.writers.fonts import printable, text_width
from mvreport.writers.sheet_rows import MOST_COLUMNS, copy_with_rows, holds_numbers

MOST_ROWS = 1_048_575  # Excel's own, under the header
_MOST_NAME, _MOST_STAGE = 31, 12  # characters in the name of a sheet, and of its stage in a name that must be cut
_MEASURED_ROWS = 50  # enough to choose a column's width by
_SUMMARY_WIDTHS = 24, 105
_FILTER_INDENT = 2  # keeps a heading on the right from under the filter's button
_FIXED = {"int": "#,##0", "pct": "0.0%", "pct2": "0.00%", **{f"f{n}": f"#,##0.{'0' * n}" for n in range(1, 5)}}
_FREE = "[>=0.001]#,##0.000;[<=-0.001]-#,##0.000;0.00E+00"  # a value too small for three decimals is no zero


def write_xlsx(document: Document, words: Words, path: Path) -> None:
    book = xlsxwriter.Workbook(frame := io.BytesIO(), {"in_memory": True})
    book.set_properties({"created": office.FIXED_TIME})  # the same results give the same bytes
    writer, contents = _Writer(book), list[tuple[str, str, str]]()
    front = writer.new_sheet("", words("workbook.summary"))
    for section in document.sections:
        stage = section.title if section.name else ""
        for export in section.exports:
            if (table := export.read()).count <= MOST_ROWS:
                contents.append((section.title, export.title, writer.table(stage, export.title, table)))
            else:
                contents.append((section.title, f"{export.title}: {words('workbook.too_long', file=export.file)}", ""))
    _write_summary(book, front, document, contents, words)
    book.close()
    with path.open("wb") as file:
        copy_with_rows(frame, writer.tables, file)


def _write_summary(
    book: xlsxwriter.Workbook, sheet: Worksheet, document: Document, contents: list[tuple[str, str, str]], t: Words
) -> None:
    """Writes each line beside what it is about. `contents` has each table's section, title and sheet."""
    plain = {"text_wrap": True, "valign": "top"}
    label, text, caution, link = (
        book.add_format(plain | {"font_color": colour})
        for colour in (f"#{office.MUTED}", f"#{office.INK}", f"#{office.WARNING}", document.look.accent)
    )
    link.set_underline()
    heading = book.add_format({"bold": True, "font_size": 12, "bottom": 2, "bottom_color": document.look.accent})
    sheet.write_string(0, 0, printable(document.full_title), book.add_format({"bold": True, "font_size": 16}))
    sheet.write_string(1, 0, " · ".join(filter(None, [document.stamp, printable(document.look.footer)])))
    rows, front = count(3), document.front

    def line(left: str, right: str, style: Format = text) -> None:
        sheet.write_string(row := next(rows), 0, printable(left), style if style is heading else label)
        sheet.write_string(row, 1, printable(right), style)
        # Not every program fits a row to its wrapped text. A column's unit of width is about half an em.
        lines = max(
            math.ceil(2.1 * text_width(own, 1) / width)
            for own, width in zip((left, right), _SUMMARY_WIDTHS, strict=True)
        )
        sheet.set_row(row, min(16 * max(lines, 1) + 3, 400))

    def head(title: str) -> None:
        next(rows)
        line(title, "", heading)

    for figure in front.figures:
        line(figure.label, f"{figure.value}  {figure.note}".strip())
    head(t("page.conclusions"))
    for section, sentence in document.conclusions:
        line(
            section.title,
            f"{sentence.flag}: {sentence.text}" if sentence.flag else sentence.text,
            caution if sentence.is_caution else text,
        )
    for note in (*document.notes, *front.footnotes):
        line("", note)
    if answer := front.lead and front.lead.answer:
        head(answer.caption)
        for name, *cells in paper.texts(answer):
            line(name, " / ".join(f"{column}: {cell}" for column, cell in zip(answer.headings[1:], cells, strict=True)))
    head(t("page.contents"))
    for section_title, title, name in contents:
        if name:
            sheet.write_string(row := next(rows), 0, printable(section_title), label)
            sheet.write_url(row, 1, f"internal:'{name}'!A1", link, printable(title))
        else:
            line(section_title, title)
    for index, width in enumerate(_SUMMARY_WIDTHS):
        sheet.set_column(index, index, width)
    sheet.hide_gridlines(2)
    sheet.fit_to_pages(1, 0)


def _within(text: str, most: int) -> str:
    """Cuts a text between words, or anywhere in a script that has no spaces."""
    if len(text) <= most:
        return text
    words = re.sub(r"[ _,]*[^ _\u2e80-\U0010ffff]*\Z", "", text[:most])[: most - 1]
    return f"{words or text[: most - 1]}…"


class _Writer:
    def __init__(self, book: xlsxwriter.Workbook) -> None:
        self.book, self.taken, self.tables = book, set[str](), dict[int, FullTable]()
        head = {"bold": True, "bg_color": "#e8eef4", "bottom": 1}
        self.text_head = book.add_format(head | {"indent": 1})
        self.number_head = book.add_format(head | {"align": "right", "indent": _FILTER_INDENT})
        self.styles = {spec: book.add_format({"num_format": code}) for spec, code in (_FIXED | {"": _FREE}).items()}
        self.styles |= dict.fromkeys(("text", "prose"), book.add_format({"indent": 1}))  # clear of a number on its left

    def new_sheet(self, stage: str, title: str) -> Worksheet:
        stage = _within(stage, max(_MOST_STAGE, _MOST_NAME - len(title) - 1))
        wanted = re.sub(r"[\[\]:*?/\\]", "-", printable(f"{stage} {title}")).replace("'", "’").strip()
        endings = chain([""], (f" ({number})" for number in count(2)))
        names = (_within(wanted, _MOST_NAME - len(ending)) + ending for ending in endings)
        name = next(name for name in names if name.casefold() not in self.taken)
        self.taken.add(name.casefold())
        return self.book.add_worksheet(name)

    def table(self, stage: str, title: str, table: FullTable) -> str:
        """Adds a sheet with its headings, and returns its name. Its rows are added as the workbook is saved."""
        sheet, columns, blocks = self.new_sheet(stage, title), table.columns[:MOST_COLUMNS], iter(table.blocks)
        first = next(blocks)
        self.tables[len(self.taken)] = replace(table, blocks=chain([first], blocks))
        for index, (column, values) in enumerate(zip(columns, first[:_MEASURED_ROWS].columns, strict=False)):
            texts = [cell for cell in (column.heading, *values.to_pylist()) if isinstance(cell, str)]
            width = min(max(2 * max(text_width(text, 1) for text in texts) + 5, 11), 150)
            sheet.set_column(index, index, width, self.styles.get(column.format, self.styles[""]))
            head = self.number_head if holds_numbers(values.type) else self.text_head
            sheet.write_string(0, index, printable(column.heading), head)
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, table.count, len(columns) - 1)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        return str(sheet.name)
