"""Lines of text → lines of cells, and the mark that separates them."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.sources import cells
from mvreport.sources.formats import decode
from mvreport.sources.formats.spans import MOST_RECORD_BYTES
from mvreport.sources.grid.lines import Record
from mvreport.sources.options import SPACES
from mvreport.sources.source import MOST_CELL_LENGTH, Place

_SAMPLE_CHARACTERS, _SAMPLE_LINES = 16 << 10, 60  # enough to get past 50 lines of titles
_MARKS = re.compile(r"[,;\t|]")


def in_bytes(data: bytes, first: int, separator: str, place: Place) -> Iterator[Record]:
    return _records(io.StringIO(data.decode(errors="surrogateescape"), newline=""), first, separator, place)


def in_file(path: Path, separator: str, place: Place) -> Iterator[Record]:
    with path.open(encoding="utf-8-sig", errors="surrogateescape", newline="") as file:
        yield from _records(iter(lambda: file.readline(MOST_RECORD_BYTES), ""), 1, separator, place)


def _records(text: Iterable[str], first: int, separator: str, place: Place) -> Iterator[Record]:
    number, ended, starts_quoted = first, False, False

    def checked() -> Iterator[str]:
        nonlocal ended, starts_quoted
        for line in text:
            if "\0" in line:
                raise DataError(Message("text.binary", place=place.at(number)))
            if not line.isascii() and re.search("[\udc80-\udcff]", line):
                raise decode.undecodable(place.at(number), "UTF-8")
            starts_quoted = line.startswith('"')
            yield line.strip(" \t\r\n").replace("\t", " ") + "\n" if separator == SPACES else line
        ended = True

    reader = csv.reader(
        checked(), delimiter=" " if separator == SPACES else separator, skipinitialspace=separator != " "
    )
    try:
        for row in reader:
            if ended:  # the reader looks past the last line only while a quote is open
                raise DataError(Message("text.open_quote", place=place.at(number)))
            yield Record(number, row, first + reader.line_num - 1, starts_quoted)
            number = first + reader.line_num
    except csv.Error as error:
        raise DataError(Message("text.long_cell", place=place.at(number), limit=MOST_CELL_LENGTH)) from error


def with_tabs(path: Path, copy: Path, place: Place) -> Path:
    """Columns that runs of spaces separate, rewritten so that a single mark does."""
    with copy.open("w", encoding="utf-8", newline="") as file:
        plain = csv.writer(file, delimiter="\t", lineterminator="\n")
        quoting = csv.writer(file, delimiter="\t", lineterminator="\n", quoting=csv.QUOTE_ALL)
        for line in in_file(path, SPACES, place):
            (quoting if line.starts_quoted else plain).writerow(line.cells)
    return copy


def sniff(path: Path, place: Place) -> str:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        sample = "".join(islice(io.StringIO(file.read(_SAMPLE_CHARACTERS)), _SAMPLE_LINES))
    if declared := re.match(r'"?sep=([,;\t|])"?\n', sample):  # Excel's own hint
        return declared[1]
    whole_lines = sample[: sample.rfind("\n") + 1] or sample
    if _is_spaced(whole_lines):
        return SPACES
    fits = {mark: _fit(whole_lines, mark) for mark in sorted(set(_MARKS.findall(sample)))}
    best = [mark for mark in fits if fits[mark] == max(fits.values())]
    if len(best) > 1 and any(fits[best[0]]):
        answers = [Answer(Message("text.separated_by", mark=Message(f"mark.{m}")), {"separator": m}) for m in best]
        raise Unanswered(Question(Message("text.which_separator", file=place.named), answers))
    return best[0] if best else ","


def _fit(sample: str, mark: str) -> tuple[float, float]:
    """The share of rows that this mark splits into equally many cells, and of cells that hold no other mark."""
    rows = [row for row in csv.reader(io.StringIO(sample), delimiter=mark, skipinitialspace=True) if row]
    if not (widths := Counter(len(row) for row in rows if len(row) > 1)):
        return 0, 0
    is_clean = [not _MARKS.search(cell) or cells.is_number(cell) for row in rows for cell in row]
    return max(widths.values()) / len(rows), sum(is_clean) / len(is_clean)


def _is_spaced(sample: str) -> bool:
    """Most lines hold several cells with a number among them, and no other mark but inside a number or quotes."""
    lines = [line for line in re.sub(r'"[^"\n]*"', "text", sample).splitlines() if line.strip()]

    def is_row(line: str) -> bool:
        fields = line.split(" ")
        is_marked = any(_MARKS.search(field) and not cells.is_number(field) for field in fields)
        return not is_marked and not cells.is_number(line) and any(map(cells.is_number, fields))

    widths = Counter(len(line.split()) for line in lines if " " in line.strip() and is_row(line))
    width, rows = widths.most_common(1)[0] if widths else (0, 0)
    is_full = max(2, width - 1) <= max((len(line.split()) for line in lines[:-rows] or lines), default=0)
    return 2 * rows >= len(lines) and width > 1 and is_full and not _MARKS.search(lines[0])
