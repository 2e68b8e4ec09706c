"""What a workbook's XML holds that its reader does not tell: hidden cells, formulas without results, its extent."""

import posixpath
import re
import zipfile
from dataclasses import dataclass, field
from html import unescape
from pathlib import Path

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources.source import Place

MOST_CELLS = 50_000_000  # in the rectangle that a sheet's values span, which the reader allocates whole

_FORMULA = re.compile(rb"<c ([^>]*)><f\b(?:[^>]*/>|[^>]*>[^<]*</f>)(?:<v>([^<]*)</v>)?")
_VALUE = re.compile(rb'<c r="([A-Z]+)([0-9]+)"[^>/]*>')


@dataclass
class Hidden:
    rows: list[range] = field(default_factory=list)  # counted from 1
    columns: list[range] = field(default_factory=list)  # counted from 0
    may_merge: bool = True  # the reader parses a sheet again to find its merged cells


def inspect_xlsx(path: Path, index: int, place: Place) -> Hidden:
    with zipfile.ZipFile(path) as archive:
        book = _part(archive, "xl/workbook.xml")
        relation = re.findall(rb'<sheet [^>]*?\w+:id="([^"]+)"', book)[index]
        links = re.findall(rb"<Relationship [^>]*>", _part(archive, "xl/_rels/workbook.xml.rels"))
        target = next(_attribute(link, b"Target") for link in links if _attribute(link, b"Id") == relation)
        xml = _part(archive, posixpath.join("/xl", part_name(target.decode())))
    _check_extent(xml, place)
    _check_formulas(xml, book, place)
    hidden = Hidden(may_merge=b"<mergeCell" in xml[max(0, xml.rfind(b"</sheetData>")) :])
    for tag in re.findall(rb'<(?:row|col) [^>]*hidden="(?:1|true)"[^>]*>', xml) if b'hidden="' in xml else []:
        if tag.startswith(b"<col"):
            hidden.columns.append(range(int(_attribute(tag, b"min")) - 1, int(_attribute(tag, b"max"))))
        elif row := int(_attribute(tag, b"r") or 0):
            hidden.rows.append(range(row, row + 1))
    return hidden


def inspect_ods(path: Path, sheet: str) -> Hidden:
    with zipfile.ZipFile(path) as archive:
        xml = archive.read("content.xml")
    hidden, is_ours = Hidden(may_merge=False), False
    spans, counts = {b"row": hidden.rows, b"column": hidden.columns}, {b"row": 1, b"column": 0}
    for tag in re.finditer(rb"<table:table(?:-(row|column))?(?: [^>]*)?>", xml) if b"visibility=" in xml else []:
        if not (kind := tag[1]):
            is_ours = unescape(_attribute(tag[0], b"table:name").decode()) == sheet
        elif is_ours:
            start = counts[kind]
            counts[kind] += int(_attribute(tag[0], b"table:number-%ss-repeated" % kind) or 1)
            if _attribute(tag[0], b"table:visibility") in (b"collapse", b"filter"):
                spans[kind].append(range(start, counts[kind]))
    return hidden


def part_name(name: str) -> str:
    """Some programs write backslashes, and case does not matter."""
    return posixpath.normpath(name.replace("\\", "/")).lower()


def _part(archive: zipfile.ZipFile, name: str) -> bytes:
    """Its XML, without the prefix that some programs give every element, as in <x:row>."""
    entries = {part_name(entry.filename).lstrip("/"): entry for entry in archive.infolist()}
    if (entry := entries.get(part_name(name).lstrip("/"))) is None:
        raise zipfile.BadZipFile(name)
    xml = archive.read(entry)
    root = re.search(rb"<(\w+:)?\w", xml)
    return xml.replace(b"<" + root[1], b"<").replace(b"</" + root[1], b"</") if root and root[1] else xml


def _attribute(tag: bytes, name: bytes) -> bytes:
    return b"".join(re.findall(rb'(?:^|\s)%s="([^"]*)"' % name, tag)[:1])


def _check_extent(xml: bytes, place: Place) -> None:
    corner = re.findall(rb'<dimension ref="(?:[A-Z]+[0-9]+:)?([A-Z]+)([0-9]+)"', xml[:4096])
    if (not corner or _area(corner) > MOST_CELLS) and _area(_VALUE.findall(xml)) > MOST_CELLS:
        raise DataError(Message("workbook_file.too_many_cells", sheet=place.named, limit=MOST_CELLS))


def _check_formulas(xml: bytes, book: bytes, place: Place) -> None:
    formulas = _FORMULA.findall(xml) if b"<f" in xml else []
    unset = [cell for cell, value in formulas if not value and b't="str"' not in cell]
    # XlsxWriter stores 0 for every formula and asks Excel to calculate on opening.
    if re.search(rb'fullCalcOnLoad="(1|true)"', book) and all(value in (b"0", b"") for _, value in formulas):
        unset = [cell for cell, _ in formulas]
    if unset:
        cell = _attribute(unset[0], b"r").decode()
        raise DataError(Message("workbook_file.not_calculated", sheet=place.named, cell=cell))


def _area(cells: list[tuple[bytes, bytes]]) -> int:
    letters = {column for column, _ in cells}
    columns = (sum((letter - 64) * 26**power for power, letter in enumerate(reversed(text))) for text in letters)
    return max(columns, default=0) * max((int(row) for _, row in cells), default=0)
