"""Opens a file as the format that its content shows. A new format is one module and one branch here.

The rarer formats are imported where they are met.
"""

import gzip
import re
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import IO

from mvreport.core.archives import MOST_PACKING, most_unpacked_bytes
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources.account import FileAccount
from mvreport.sources.formats import decode, labelled, records
from mvreport.sources.formats.delimited import Delimited
from mvreport.sources.formats.parquet import Parquet
from mvreport.sources.formats.sheets import part_name
from mvreport.sources.options import SPACES, Reading
from mvreport.sources.source import Place, Source

_GZIP, _ZIP, _OLE = b"\x1f\x8b", b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_MARKUP = re.compile(r"(?i)<(!doctype|\?xml|!--|html|head|meta|body|table|div|style|workbook)|mime-version:")
_WORKBOOK_PARTS = {"xl/workbook.xml": "xlsx", "xl/workbook.bin": "xlsb", "content.xml": "ods"}


def open_source(path: Path, options: Reading, scratch: Path, shown: str, unpacked: bool = False) -> Source:
    """`scratch` is a free path for converted copies."""
    with path.open("rb") as file:
        magic = file.read(12)
    if not magic:
        raise DataError(Message("file.empty", file=shown))
    if magic.startswith(b"PAR") and (magic[3:4] in b"1E") and not magic[4:8].decode("latin-1").isprintable():
        return Parquet(path, options, shown)
    if package := labelled.kind_of(magic):
        return labelled.open_labelled(path, package, options, scratch, shown)
    if magic.startswith(_OLE):
        return _open_workbook(path, "xls", options, scratch, shown)
    if magic.startswith((_GZIP, _ZIP)):
        try:
            if magic.startswith(_ZIP) and (kind := _workbook_kind(path)):
                return _open_workbook(path, kind, options, scratch, shown)
            if unpacked:
                raise DataError(Message("file.nested_archive", file=shown))
            copy = _unpack(path, magic.startswith(_GZIP), scratch.with_suffix(".unpacked"), shown)
        except (zipfile.BadZipFile, gzip.BadGzipFile, zlib.error, EOFError, NotImplementedError) as error:
            raise DataError(Message("file.does_not_unpack", file=shown)) from error
        return open_source(copy, options, scratch, shown, unpacked=True)
    if magic.startswith((b"%PDF", b"\x89PNG", b"\xff\xd8\xff")):
        raise decode.not_a_table(shown)
    return _open_text(path, options, scratch, shown)


def _open_text(path: Path, options: Reading, scratch: Path, shown: str) -> Source:
    text, encoding = decode.to_utf8(path, options.encoding, scratch.with_suffix(".utf8"), shown)
    with text.open(encoding="utf-8-sig", errors="replace") as lines:
        start = "".join(lines.read(200).split())
    if start.startswith(('{"', "[{")) or shown.lower().endswith((".jsonl", ".ndjson")):
        from mvreport.sources.formats.jsonlines import JsonLines

        return JsonLines(text, encoding, options, scratch, shown)
    if _MARKUP.match(start):
        raise DataError(Message("file.markup", file=shown))
    place = Place(shown)
    separator = options.separator or records.sniff(text, place)
    origin = FileAccount(path=shown, format="text", totals=[], encoding=encoding, separator=separator)
    if separator == SPACES:
        text, separator = records.with_tabs(text, scratch.with_suffix(".tsv"), place), "\t"
    return Delimited(text, separator, options, place, origin)


def _open_workbook(path: Path, kind: str, options: Reading, scratch: Path, shown: str) -> Source:
    from mvreport.sources.formats.workbook import open_workbook

    return open_workbook(path, kind, options, scratch, shown)


def _workbook_kind(path: Path) -> str | None:
    with zipfile.ZipFile(path) as archive:
        names = set(map(part_name, archive.namelist()))
    return next((kind for part, kind in _WORKBOOK_PARTS.items() if part in names), None)


def _unpack(path: Path, is_gzip: bool, copy: Path, shown: str) -> Path:
    limit = most_unpacked_bytes(path)

    def drain(packed: IO[bytes] | gzip.GzipFile) -> Path:
        with packed, copy.open("wb") as file:
            while chunk := packed.read(1 << 20):
                file.write(chunk)
                if file.tell() > limit:
                    raise DataError(Message("file.packed_too_tightly", file=shown, limit=MOST_PACKING))
        return copy

    if is_gzip:
        return drain(gzip.open(path))
    with zipfile.ZipFile(path) as archive:
        # macOS adds ._name and .DS_Store to every archive.
        entries = [e for e in archive.infolist() if not e.is_dir() and PurePosixPath(e.filename).name[0] != "."]
        if len(entries) != 1:
            raise DataError(Message("file.several_packed", file=shown, count=len(entries)))
        if entries[0].flag_bits & 1:
            raise DataError(Message("file.password", file=shown))
        return drain(archive.open(entries[0]))
