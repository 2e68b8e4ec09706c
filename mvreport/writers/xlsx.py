"""Every section's tables as one formatted workbook. Text is always written as text, never as a formula or a link."""

import datetime
import math
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

import pyarrow as pa
import xlsxwriter

from mvreport.core.words import Words
from mvreport.document.sections import Document
from mvreport.document.tables import Cell, Link, Tag, Whole
from mvreport.writers.charts.axes import text_width
from mvreport.writers.fonts import printable

MOST_ROWS, MOST_COLUMNS = 1_048_575, 16_384  # Excel's own, under the header
_FIXED = {"int": "#,##0", "pct": "0.0%", "pct2": "0.00%", **{f"f{n}": f"#,##0.{'0' * n}" for n in range(1, 5)}}
_FREE = "[>=0.001]#,##0.000;[<=-0.001]-#,##0.000;0.00E+00"  # a value too small for three decimals is no zero


def write_xlsx(document: Document, words: Words, path: Path) -> None:
    book = xlsxwriter.Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
    book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same results give the same bytes
    writer, contents = _Writer(book), []
    front = writer.new_sheet(words("page.conclusions"))
    for section in document.sections:
        for export in section.exports:
            whole = export.read()
            if whole.count <= MOST_ROWS:
                written = writer.table(f"{section.name} {export.title}", whole)
            else:
                written = words("workbook.too_long", file=export.file)
            contents.append(f"{section.name} / {export.title}: {written}")

    wrapped = book.add_format({"text_wrap": True, "valign": "top"})
    bold = book.add_format({"bold": True, "font_size": 13})
    lines = [(document.title, bold), *((sentence.text, wrapped) for _, sentence in document.conclusions)]
    lines += [("", wrapped), (words("page.contents"), bold), *((line, wrapped) for line in contents)]
    front.set_column(0, 0, 110)
    front.hide_gridlines(2)
    for row, (text, style) in enumerate(lines):
        front.write_string(row, 0, printable(text), style)
    try:
        book.close()
    except xlsxwriter.exceptions.FileCreateError as error:
        raise error.args[0] from None


def _rows(whole: Whole) -> Iterator[Sequence[Cell]]:
    for block in whole.blocks:
        if not isinstance(block, pa.Table):
            yield from block
            continue
        for batch in block.to_batches(10_000):
            yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


class _Writer:
    def __init__(self, book: xlsxwriter.Workbook) -> None:
        self.book, self.taken = book, set[str]()
        self.head = book.add_format({"bold": True, "bg_color": "#e8eef4", "bottom": 1})
        self.styles = {spec: book.add_format({"num_format": code}) for spec, code in (_FIXED | {"": _FREE}).items()}

    def new_sheet(self, wanted: str) -> xlsxwriter.worksheet.Worksheet:
        name = base = re.sub(r"[\[\]:*?/\\']", "-", printable(wanted))[-31:].strip()
        while name.casefold() in self.taken:
            name = f"{base[:26]} {len(self.taken)}{'_' * (name != base)}"
        self.taken.add(name.casefold())
        return self.book.add_worksheet(name)

    def table(self, wanted: str, whole: Whole) -> str:
        sheet, columns = self.new_sheet(wanted), whole.columns[:MOST_COLUMNS]
        styles = [self.styles.get(column.format, self.styles[""]) for column in columns]
        is_fixed = [column.format in _FIXED for column in columns]
        widths = [text_width(column.heading, 1) for column in columns]
        for index, column in enumerate(columns):
            sheet.write_string(0, index, printable(column.heading), self.head)
        row = 0
        for row, cells in enumerate(_rows(whole), 1):
            for index, cell in enumerate(cells[:MOST_COLUMNS]):
                if isinstance(cell, str | Tag | Link):
                    text = printable(cell if isinstance(cell, str) else cell.text)
                    sheet.write_string(row, index, text)
                    widths[index] = max(widths[index], text_width(text, 1)) if row < 50 else widths[index]
                elif isinstance(cell, bool):
                    sheet.write_boolean(row, index, cell)
                elif cell is not None and math.isfinite(cell):
                    sheet.write_number(row, index, cell, styles[index] if is_fixed[index] or cell % 1 else None)
        for index, width in enumerate(widths):
            sheet.set_column(index, index, min(max(2 * width + 4, 11), 150))
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, row, len(columns) - 1)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        return str(sheet.name)
