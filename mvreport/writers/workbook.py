"""Every stage's tables as one formatted workbook. Text is always written as text, never as a formula or a link."""

import datetime
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

import pyarrow as pa

from mvreport.core.words import Words
from mvreport.store import tables
from mvreport.store.stored import Stored
from mvreport.writers.canvas import text_width
from mvreport.writers.reasons import reasons

MOST_ROWS, MOST_COLUMNS = 1_048_575, 16_384  # Excel's own, under the header
_CODED = ("status", "proposal", "step", "verdict")
_MATRICES = ("correlation", "covariance", "weights")  # their columns are the user's own names
_FORMATS = {"ratio": "0.0%", "cumulative": "0.0%", "rate": "0.0%", "share": "0.0%", "p_above_cut": "0.0%"}


def write_workbook(path: Path, stored: Stored, words: Words, context: dict[str, Any]) -> None:
    import xlsxwriter

    book = xlsxwriter.Workbook(path, {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True})
    book.set_properties({"created": datetime.datetime(2000, 1, 1)})  # the same results give the same bytes
    front = book.add_worksheet(words("page.conclusions"))
    writer, contents = _Writer(book, words, {front.name.casefold()}), []
    for stage in stored.stages.values():
        # The ranking's sheet is its worded form, which tells in a sentence what the further columns hold.
        first = [name for name in ("shortlist", "ranking") if name in stage.row_tables]
        for name in dict.fromkeys([*first, *stage.sheet_names, *stage.row_tables]):
            title = words.label("table", name)
            if name in stage.sheet_names and (sheet := stage.sheet(name)):
                written = writer.sheet(f"{stage.name} {title}", sheet.columns, sheet.rows, is_matrix=name in _MATRICES)
            elif tables.count_rows(stage.row_tables[name]) <= MOST_ROWS:
                worded = list(reasons(stage, words)) if name == "ranking" else []
                blocks = worded or list(tables.read_rows(stage.row_tables[name]))
                written = writer.sheet(f"{stage.name} {title}", blocks[0].column_names, _rows(blocks), has_id=True)
            else:
                written = words("workbook.too_long", file=f"{stage.folder.name}/{name}.parquet")
            contents.append(f"{stage.name} / {title}: {written}")

    wrapped, bold = (
        book.add_format({"text_wrap": True, "valign": "top"}),
        book.add_format({"bold": True, "font_size": 13}),
    )
    lines = [(context["title"], bold), *((words.finding(found), wrapped) for _, found in context["conclusions"])]
    lines += [("", wrapped), (words("page.contents"), bold), *((line, wrapped) for line in contents)]
    front.set_column(0, 0, 110)
    front.hide_gridlines(2)
    for row, (text, style) in enumerate(lines):
        front.write_string(row, 0, text, style)
    try:
        book.close()
    except xlsxwriter.exceptions.FileCreateError as error:
        raise error.args[0] from None


def _rows(blocks: list[pa.Table]) -> Iterator[Sequence[Any]]:
    for batch in (batch for block in blocks for batch in block.to_batches(10_000)):
        yield from zip(*(column.to_pylist() for column in batch.columns), strict=True)


class _Writer:
    def __init__(self, book: Any, words: Words, taken: set[str]) -> None:
        self.book, self.words, self.taken = book, words, taken
        self.head = book.add_format({"bold": True, "bg_color": "#e8eef4", "bottom": 1})

    def sheet(
        self,
        wanted: str,
        columns: list[str],
        rows: Iterable[Sequence[Any]],
        is_matrix: bool = False,
        has_id: bool = False,
    ) -> str:
        name = base = re.sub(r"[\[\]:*?/\\'\x00-\x1f]", "-", wanted)[-31:].strip()
        while name.casefold() in self.taken:
            name = f"{base[:26]} {len(self.taken)}{'_' * (name != base)}"
        self.taken.add(name.casefold())
        sheet, columns = self.book.add_worksheet(name), columns[:MOST_COLUMNS]
        is_own = [(is_matrix and index > 0) or (has_id and index == 0) for index in range(len(columns))]
        heads = [column if own else self._heading(column) for column, own in zip(columns, is_own, strict=True)]
        keys = ["" if own else column for column, own in zip(columns, is_own, strict=True)]
        styles = [self.book.add_format({"num_format": _number_format(key)}) for key in keys]
        coded = [key in _CODED for key in keys]
        widths = [text_width(head, 1) for head in heads]
        for index, head in enumerate(heads):
            sheet.write_string(0, index, head, self.head)
        row = 0
        for row, cells in enumerate(rows, 1):
            for index, cell in enumerate(cells[:MOST_COLUMNS]):
                if isinstance(cell, str):
                    text = self.words.label("value", cell) if coded[index] else cell
                    sheet.write_string(row, index, text)
                    widths[index] = max(widths[index], text_width(text, 1)) if row < 50 else widths[index]
                elif isinstance(cell, bool):
                    sheet.write_boolean(row, index, cell)
                elif cell is not None and math.isfinite(cell):
                    sheet.write_number(
                        row, index, cell, None if cell % 1 == 0 and keys[index] not in _FORMATS else styles[index]
                    )
        for index, width in enumerate(widths):
            sheet.set_column(index, index, min(max(2 * width + 4, 11), 150))
        sheet.freeze_panes(1, 1)
        sheet.autofilter(0, 0, row, len(columns) - 1)
        sheet.repeat_rows(0)
        sheet.set_landscape()
        sheet.fit_to_pages(1, 0)
        return name

    def _heading(self, column: str) -> str:
        kind, _, subject = column.partition("_")
        if kind in ("mark", "hensachi") and subject:
            return f"{subject} {self.words.label('column', kind)}"
        return self.words.label("column", column)


def _number_format(column: str) -> str:
    if "hensachi" in column:
        return "0.0"
    # A value too small for three decimals must not look like zero.
    return _FORMATS.get(column, "[>=0.001]#,##0.000;[<=-0.001]-#,##0.000;0.00E+00")
