"""Cuts delimited text into byte ranges that end between records, never inside quotes."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources.source import Place

MOST_RECORD_BYTES = 16 << 20
_LINE_FEED, _QUOTE = b'\n"'


class Span(NamedTuple):
    start: int
    end: int
    line: int  # the number of its first line
    lines: int

    def read(self, path: Path) -> bytes:
        with path.open("rb") as file:
            file.seek(self.start)
            return file.read(self.end - self.start)


def cut(path: Path, start: int, end: int, line: int, size: int, separator: str, place: Place) -> Iterator[Span]:
    with path.open("rb") as file:
        wanted, chunk = size, bytearray()
        while start < end:
            file.seek(start)
            if len(chunk) != min(wanted, end - start):  # one buffer serves again and again
                chunk = bytearray(min(wanted, end - start))
            file.readinto(chunk)
            length = len(chunk) if start + wanted >= end else _last_boundary(chunk, separator.encode())
            if not length:
                if wanted > MOST_RECORD_BYTES:
                    raise DataError(Message("text.long_row", place=place.at(line), limit=MOST_RECORD_BYTES >> 20))
                wanted *= 2
                continue
            pieces = np.array_split(np.frombuffer(chunk, np.uint8, length), 1 + (length >> 18))  # to stay in the cache
            feeds = sum(int(np.count_nonzero(piece == _LINE_FEED)) for piece in pieces)
            yield Span(start, start + length, line, feeds + (chunk[length - 1] != _LINE_FEED))
            start, line, wanted = start + length, line + feeds, size


def _last_boundary(chunk: bytearray, separator: bytes) -> int:
    """The length of the whole records at the start of `chunk`."""
    if b'"' not in chunk:
        return chunk.rfind(b"\n") + 1
    values, quotes = np.frombuffer(chunk, np.uint8), quotes_in(chunk)
    opening = quotes[::2]
    if np.isin(values[opening[opening > 0] - 1], list(separator + b'\n"')).all():  # so they come in pairs
        feed = chunk.rfind(b"\n")
        while (before := int(quotes.searchsorted(feed))) % 2:
            feed = chunk.rfind(b"\n", 0, quotes[before - 1])
        return feed + 1
    # A quote opens a cell only at the cell's start; anywhere else, as in 5'10", it is an ordinary character.
    inside = rb"[^\n%s]" % re.escape(separator)
    quoted = rb'(?<!%s)"[^"]*+(?:""[^"]*+)*+"' % inside
    records = re.match(rb'(?:(?:[^"\n]++|%s|(?<=%s)")*+\n)*+' % (quoted, inside), chunk)
    return records.end() if records else 0


def feeds_in(data: bytes) -> np.ndarray:
    return np.flatnonzero(np.frombuffer(data, np.uint8) == _LINE_FEED)


def quotes_in(data: bytes | bytearray) -> np.ndarray:
    return np.flatnonzero(np.frombuffer(data, np.uint8) == _QUOTE) if b'"' in data else np.empty(0, int)


def record_lines(data: bytes, quotes: np.ndarray, span: Span) -> np.ndarray:
    """The line on which each record starts, provided that quotes come in pairs."""
    lines = span.line + np.arange(span.lines)
    if not len(quotes):
        return lines
    quotes_before = quotes.searchsorted(feeds_in(data))
    return lines[np.append(True, quotes_before % 2 == 0)[: span.lines]]


def has_padded_quotes(data: bytes, quotes: np.ndarray, separator: str) -> bool:
    """Whether a space stands between a separator and a quote."""
    values, quotes = np.frombuffer(data, np.uint8), quotes[quotes > 1]
    return bool(np.any((values[quotes - 1] == ord(" ")) & (values[quotes - 2] == separator.encode()[-1])))


def line_offset(path: Path, line: int, start: int = 0, start_line: int = 1) -> int:
    """Where a line begins, counted on from a known one; the file's size if it has no such line."""
    with path.open("rb") as file:
        file.seek(start)
        while start_line < line and (chunk := file.read(1 << 18)):
            feeds = feeds_in(chunk)
            if start_line + len(feeds) >= line:
                return start + int(feeds[line - start_line - 1]) + 1
            start, start_line = start + len(chunk), start_line + len(feeds)
    return start
