"""The rows of a workbook's tables, in the XML of a worksheet (ECMA-376).

XlsxWriter makes the workbook, with its sheets, headings and styles. It takes a Python call for each cell, though, which
is ten seconds for 30,000 applicants. Arrow words a whole column at once, and the rows are put in as the file is copied.
"""

import re
import zipfile
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from typing import IO

import pyarrow as pa
import pyarrow.compute as pc
from xlsxwriter.utility import xl_rowcol_to_cell

from mvreport.document.tables import FullTable

MOST_COLUMNS, MOST_CHARACTERS = 16_384, 32_767  # Excel's own
_CELLS_AT_ONCE = 100_000
_ZIP64_CELLS = 5_000_000  # a sheet of more may pass the 2 GB of a plain zip entry
_PLAIN = '<c s="0"><v>'  # without a style of its own, LibreOffice gives a cell its column's
_ESCAPES = {
    "&": "&amp;",
    "<": "&lt;",
    ">": "&gt;",
    r"[\x00-\x1f\x{fffe}\x{ffff}]": " ",
    "_(x[0-9A-Fa-f]{4}_)": r"_x005F_\1",
}


def copy_with_rows(source: IO[bytes], tables: Mapping[int, FullTable], target: IO[bytes]) -> None:
    """Copies a workbook, and puts `tables` under the headings of the sheets with these numbers, from 1."""
    sheets = {f"xl/worksheets/sheet{number}.xml": table for number, table in tables.items()}
    with zipfile.ZipFile(source) as book, zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as copy:
        for name in book.namelist():
            table = sheets.get(name)
            is_huge = bool(table and table.count * len(table.columns) > _ZIP64_CELLS)
            with copy.open(name, "w", force_zip64=is_huge) as part:
                part.writelines(_filled(book.read(name).decode(), table) if table else [book.read(name)])


def holds_numbers(kind: pa.DataType) -> bool:
    return bool(pa.types.is_floating(kind) or pa.types.is_integer(kind))


def _filled(sheet: str, table: FullTable) -> Iterator[bytes]:
    width = min(len(table.columns), MOST_COLUMNS)
    styles = [""] * width
    for first, last, style in re.findall(r'<col min="(\d+)" max="(\d+)"[^>]*? style="(\d+)"', sheet):
        styles[int(first) - 1 : int(last)] = [f' s="{style}"'] * (int(last) - int(first) + 1)
    extent = f'<dimension ref="A1:{xl_rowcol_to_cell(table.count, width - 1)}"/>'
    head, end, tail = re.sub("<dimension [^>]*>", extent, sheet, count=1).partition("</sheetData>")
    yield head.encode()
    with ThreadPoolExecutor(1) as pool:  # the next rows are worded while these are compressed
        waiting = pool.submit(bytes)
        for batch in (batch for block in table.blocks for batch in block.to_batches(max(1, _CELLS_AT_ONCE // width))):
            ready, waiting = waiting, pool.submit(_rows, batch, table, styles)
            yield ready.result()
        yield waiting.result()
    yield (end + tail).encode()


def _rows(batch: pa.RecordBatch, table: FullTable, styles: list[str]) -> bytes:
    columns = zip(batch.columns, table.columns, styles, strict=False)
    cells = [
        pc.fill_null(_cells(values, style, column.format in ("num", "long")), "<c/>")
        for values, column, style in columns
    ]
    rows = pc.binary_join_element_wise("<row>", *cells, "</row>", "")
    return pc.binary_join(pa.ListArray.from_arrays([0, len(rows)], rows), "")[0].as_buffer().to_pybytes()


def _cells(values: pa.Array, style: str, is_free: bool) -> pa.Array:
    if pa.types.is_boolean(values.type):
        return pc.if_else(values, '<c t="b"><v>1</v></c>', '<c t="b"><v>0</v></c>')
    if holds_numbers(values.type):
        values = pc.if_else(pc.is_finite(values), values, None)
        # Where a column has no fixed decimals, a whole number gets none.
        start = (
            pc.if_else(pc.equal(pc.floor(values), values), _PLAIN, f"<c{style}><v>") if is_free else f"<c{style}><v>"
        )
        return pc.binary_join_element_wise(start, values.cast(pa.string()), "</v></c>", "")
    text = values.cast(pa.string())
    if (pc.max(pc.binary_length(text)).as_py() or 0) > MOST_CHARACTERS:
        text = pc.utf8_slice_codeunits(text, 0, MOST_CHARACTERS)
    if pc.any(pc.match_substring_regex(text, "|".join(_ESCAPES))).as_py():
        for pattern, replacement in _ESCAPES.items():
            text = pc.replace_substring_regex(text, pattern, replacement)
    return pc.binary_join_element_wise('<c t="inlineStr"><is><t xml:space="preserve">', text, "</t></is></c>", "")
