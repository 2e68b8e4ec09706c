"""xlsx, xlsb, xls and ods: picks the sheet and rewrites it as CSV, one line for each of its rows."""

import csv
import datetime
import zipfile
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

import python_calamine as calamine

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold, hint
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.sources.account import MOST_ROWS_TOLD, FileAccount
from mvreport.sources.formats.delimited import Delimited
from mvreport.sources.formats.sheets import Hidden, inspect_ods, inspect_xlsx
from mvreport.sources.grid.heading import NoTable
from mvreport.sources.options import Reading
from mvreport.sources.source import Place

MOST_UNPACKED_BYTES = 1 << 30


class Sheet(Delimited):
    hidden: Hidden
    passed_over: tuple[str, ...] = ()  # where none was named: sheets of words alone, and pivot tables

    def account(self) -> FileAccount:
        record = super().account()
        first, last = record["rows"]
        rows = [row for span in self.hidden.rows for row in range(max(span.start, first), min(span.stop, last + 1))]
        if rows:
            record["hidden_rows"] = rows[:MOST_ROWS_TOLD]
        if rows[MOST_ROWS_TOLD:]:
            record["more_hidden_rows"] = len(rows) - MOST_ROWS_TOLD
        positions = self.place.positions
        if columns := [name for name in positions if any(positions[name] in span for span in self.hidden.columns)]:
            record["hidden_columns"] = columns
        return record

    def groups_rows_of(self, other: "Sheet") -> bool:
        """Whether it has one row for each value that repeats in a column of the other, as a pivot table has."""
        labels = self.sample(self.header.names[0])
        columns = (other.sample(name) for name in other.header.names)
        is_key = len(set(labels)) == len(labels)
        return is_key and any(set(labels) <= set(column) and len(column) >= 2 * len(labels) for column in columns)


def open_workbook(path: Path, kind: str, options: Reading, scratch: Path, shown: str) -> Sheet:
    try:
        if kind != "xls":
            with zipfile.ZipFile(path) as archive:
                if sum(entry.file_size for entry in archive.infolist()) > MOST_UNPACKED_BYTES:
                    raise DataError(Message("workbook_file.too_large", file=shown))
        with path.open("rb") as file:  # by content: the name's ending may say anything
            book = _Book(calamine.CalamineWorkbook.from_filelike(file), path, kind, options, scratch, shown)
        return book.only_table() if options.sheet is None else book.named(options.sheet)
    except calamine.PasswordError as error:
        raise DataError(Message("workbook_file.password", file=shown)) from error
    except (calamine.CalamineError, zipfile.BadZipFile) as error:
        raise DataError(Message("workbook_file.damaged", file=shown)) from error


@dataclass
class _Book:
    reader: calamine.CalamineWorkbook
    path: Path
    kind: str
    options: Reading
    scratch: Path
    shown: str

    def named(self, typed: str) -> Sheet:
        names = self.reader.sheet_names
        matches = [name for name in names if fold(name) == fold(typed)]
        if not matches:
            raise DataError(Message("workbook_file.no_sheet", file=self.shown, sheet=typed, hint=hint(typed, names)))
        return self._open(typed if typed in matches else matches[0])

    def only_table(self) -> Sheet:
        opened: dict[str, Sheet | DataError] = {}
        for sheet in self.reader.sheets_metadata:
            try:
                if sheet.visible == calamine.SheetVisibleEnum.Visible:
                    opened[sheet.name] = self._open(sheet.name)
            except NoTable:
                continue
            except DataError as error:
                opened[sheet.name] = error
        tables = [name for name, sheet in opened.items() if isinstance(sheet, DataError) or sheet.layout.numeric]
        sheets = {name: table for name in tables if isinstance(table := opened[name], Sheet)}
        grouped = [name for name, sheet in sheets.items() if any(map(sheet.groups_rows_of, sheets.values()))]
        # Without a grand total it may as well be a list to look things up in, which is only less likely to be meant.
        tables = [name for name in tables if name not in grouped] + [n for n in grouped if not sheets[n].has_summaries]
        if len(names := tables or list(opened)) > 1:
            answers = [Answer(Message("workbook_file.read_sheet", sheet=name), {"sheet": name}) for name in names]
            raise Unanswered(Question(Message("workbook_file.several_tables", file=self.shown), answers))
        chosen = opened[names[0]] if names else DataError(Message("workbook_file.no_table", file=self.shown))
        if isinstance(chosen, DataError):
            raise chosen
        chosen.passed_over = tuple(name for name in opened if name != names[0])
        return chosen

    def _open(self, name: str) -> Sheet:
        place, index, hidden = Place(self.shown, "row", name), self.reader.sheet_names.index(name), Hidden()
        if self.kind == "xlsx":
            hidden = inspect_xlsx(self.path, index, place)
        elif self.kind == "ods":
            hidden = inspect_ods(self.path, name)
        copy = self.scratch.with_suffix(f".{index}.csv")
        _rewrite(self.reader.get_sheet_by_name(name, load_merged_cells=hidden.may_merge), hidden.may_merge, copy)
        origin = FileAccount(path=self.shown, format=self.kind, totals=[], sheet=name)
        sheet = Sheet(copy, ",", self.options, place, origin)
        sheet.hidden = hidden
        return sheet


def _rewrite(sheet: calamine.CalamineSheet, has_merges: bool, copy: Path) -> None:
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False, preserve_errors=True)
    # A cell merged downwards applies to each of its rows.
    for (top, left), (bottom, _) in (sheet.merged_cell_ranges or []) if has_merges else []:
        for row in rows[top + 1 : bottom + 1]:
            if left < len(row):
                row[left] = rows[top][left]
    with copy.open("w", encoding="utf-8", newline="") as file:
        cached, usual = lru_cache(1 << 14)(_text), {float, str}  # a sheet's numbers and words mostly recur
        csv.writer(file, lineterminator="\n").writerows(
            [cached(cell) if type(cell) in usual else _text(cell) for cell in row] for row in rows
        )


def _text(cell: object) -> str:
    if isinstance(cell, float):
        return repr(cell).removesuffix(".0")
    if isinstance(cell, calamine.CellError):
        return cell.value
    if isinstance(cell, datetime.datetime):
        return str(cell).removesuffix(" 00:00:00")
    if isinstance(cell, datetime.time):  # a workbook has one type for a time of day and for less than a day
        cell = datetime.datetime.combine(datetime.date.min, cell) - datetime.datetime.min
    if isinstance(cell, datetime.timedelta):
        return _text(round(cell.total_seconds(), 3))
    return str(cell).replace("\r", "").replace("\n", " ")
