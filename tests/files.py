"""Synthetic tables as the bytes of a file."""

import csv
import io
import zipfile

import odswriter
import openpyxl
from helpers import EXAM

ROWS = list(csv.reader(EXAM.splitlines()))
SYLLABLES = ["ka", "mi", "to", "ra", "ne", "shi", "yo", "ba", "lu", "de", "po", "gi"]


def name_of(index):
    return "".join(SYLLABLES[int(digit)] for digit in str(index + 10)).title()


def text(rows, separator=",", end="\n", **options):
    out = io.StringIO()
    csv.writer(out, delimiter=separator, lineterminator=end, **options).writerows(rows)
    return out.getvalue()


def saved(save):
    out = io.BytesIO()
    save(out)
    return out.getvalue()


def xlsx(rows, merges=(), more_sheets=()):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append([int(cell) if str(cell).isdecimal() else cell or None for cell in row])
    for cells in merges:
        book.active.merge_cells(cells)
    for name, content in more_sheets:
        sheet = book.create_sheet(name, 0)
        for row in content:
            sheet.append(row)
    return saved(book.save)


def ods(rows):
    def save(out):
        with odswriter.writer(out) as book:
            book.new_sheet("marks").writerows(rows)

    return saved(save)


def zipped(**files):
    def save(out):
        with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
            for name, content in files.items():
                archive.writestr(name, content)

    return saved(save)
