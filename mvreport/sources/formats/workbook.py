"""xlsx, xls and ods: picks the sheet and rewrites it as CSV, one line for each of its rows."""

import csv
import datetime
import re
import zipfile
from pathlib import Path
from typing import Any

import python_calamine as calamine

from mvreport.core.errors import DataError
from mvreport.core.names import fold, hint
from mvreport.sources.formats.delimited import Delimited
from mvreport.sources.grid.layout import NoTable
from mvreport.sources.options import Reading
from mvreport.sources.source import Place

MOST_UNPACKED_BYTES = 1 << 30
MOST_CELLS = 50_000_000  # in the rectangle that a sheet's values span, which the reader allocates whole

_FORMULA = re.compile(rb"<c ([^>]*)><f\b(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v>([^<]*)</v>)?")
_VALUE = re.compile(rb'<c r="([A-Z]+)([0-9]+)"[^>/]*>')


def open_workbook(path: Path, kind: str, options: Reading, scratch: Path, shown: str) -> Delimited:
    try:
        if kind != "xls":
            with zipfile.ZipFile(path) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
                    raise DataError(f"{shown} unpacks to more than the limit of 1 GiB. Save the sheet as CSV.")
        with path.open("rb") as file:  # by content: the name's ending may say anything
            book = calamine.CalamineWorkbook.from_filelike(file)
        return _choose_sheet(book, path, kind, options, scratch, shown)
    except calamine.PasswordError as error:
        raise DataError(f"{shown} is protected by a password. Save a copy without one.") from error
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise DataError(f"{shown} is damaged, cut short or encrypted, and does not open as a workbook.") from error


def _choose_sheet(book: Any, path: Path, kind: str, options: Reading, scratch: Path, shown: str) -> Delimited:
    def open_sheet(name: str) -> Delimited:
        place = Place(shown, "row", name)
        if kind == "xlsx":
            _inspect(path, book.sheet_names.index(name), place)
        copy = scratch.with_suffix(f".{book.sheet_names.index(name)}.csv")
        _rewrite(book.get_sheet_by_name(name, load_merged_cells=kind != "ods"), kind != "ods", copy)
        return Delimited(copy, options.model_copy(update={"separator": ","}), place, {"format": kind, "sheet": name})

    if options.sheet is not None:
        matches = [name for name in book.sheet_names if fold(name) == fold(options.sheet)]
        if not matches:
            raise DataError(f'{shown} has no sheet "{options.sheet}". {hint(options.sheet, book.sheet_names)}')
        return open_sheet(options.sheet if options.sheet in matches else matches[0])

    visible = [sheet.name for sheet in book.sheets_metadata if sheet.visible == calamine.SheetVisibleEnum.Visible]
    opened: dict[str, Delimited | DataError] = {}
    for name in visible:
        try:
            opened[name] = open_sheet(name)
        except NoTable:
            continue
        except DataError as error:
            opened[name] = error
    tables = [name for name, sheet in opened.items() if isinstance(sheet, DataError) or sheet.layout.numeric]
    if len(names := tables or list(opened)) > 1:
        raise DataError(
            f"{shown} has tables on several sheets: {', '.join(names)}. Choose one, as in `sheet: {names[0]}`.",
            {"sheet": names[0]},
        )
    chosen = opened[names[0]] if names else DataError(f"{shown} has no sheet with column names and rows of data.")
    if isinstance(chosen, DataError):
        raise chosen
    return chosen


def _rewrite(sheet: Any, with_merged: bool, copy: Path) -> None:
    rows = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # A cell merged downwards applies to each of its rows.
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or []) if with_merged else []:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
    with copy.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, lineterminator="\n").writerows(
            [repr(cell).removesuffix(".0") if type(cell) is float else _text(cell) for cell in row] for row in rows
        )


def _text(cell: object) -> str:
    if isinstance(cell, calamine.CellError):
        return cell.value
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    return str(cell).replace("\r", "").replace("\n", " ")


def _inspect(path: Path, index: int, place: Place) -> None:
    """Look in the sheet's XML for what the reader hides: formulas without results, and a far-off stray cell."""
    with zipfile.ZipFile(path) as archive:
        book = archive.read("xl/workbook.xml")
        relation = re.findall(rb'<(?:\w+:)?sheet [^>]*?\w+:id="([^"]+)"', book)[index]
        links = re.findall(rb"<Relationship [^>]*>", archive.read("xl/_rels/workbook.xml.rels"))
        target = next(re.findall(rb'Target="([^"]+)"', link)[0] for link in links if b'Id="%s"' % relation in link)
        xml = archive.read("xl/" + target.decode().removeprefix("/xl/"))

    corner = re.findall(rb'<dimension ref="(?:[A-Z]+[0-9]+:)?([A-Z]+)([0-9]+)"', xml[:4096])
    if (not corner or _area(corner) > MOST_CELLS) and _area(_VALUE.findall(xml)) > MOST_CELLS:
        raise DataError(f"{place} spans more than the limit of {MOST_CELLS:,} cells. Remove far-off cells, or use CSV.")

    formulas = _FORMULA.findall(xml) if b"<f" in xml else []
    unset = [cell for cell, value in formulas if not value and b't="str"' not in cell]
    # XlsxWriter stores 0 for every formula and asks Excel to calculate on opening.
    if re.search(rb'fullCalcOnLoad="(1|true)"', book) and all(value in (b"0", b"") for _, value in formulas):
        unset = [cell for cell, _ in formulas]
    if unset:
        cell = b"".join(re.findall(rb'\br="(\w+)"', unset[0])).decode()
        raise DataError(
            f"{place}, cell {cell}: this formula was never calculated, so the file holds no value for it. "
            "Open the workbook in Excel or LibreOffice and save it."
        )


def _area(cells: list[tuple[bytes, bytes]]) -> int:
    letters = {column for column, _ in cells}
    columns = (sum((letter - 64) * 26**power for power, letter in enumerate(reversed(text))) for text in letters)
    return max(columns, default=0) * max((int(row) for _, row in cells), default=0)
