"""Finds the table in a grid of text: its columns and its first row.

The rules are the same for delimited text and for workbooks, and are told in docs/input-files.md.
"""

from collections import Counter
from dataclasses import dataclass

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import is_identifier
from mvreport.sources import cells
from mvreport.sources.grid.heading import NoTable, find_descriptions, find_names, labels_in
from mvreport.sources.grid.lines import Record, is_blank, numeric_positions
from mvreport.sources.grid.naming import column_names, with_group_lines
from mvreport.sources.header import Header
from mvreport.sources.options import Reading
from mvreport.sources.source import Place

_ROWS_JUDGED = 200


@dataclass(frozen=True)
class Layout:
    header: Header
    header_lines: tuple[int, ...]
    described_on: tuple[int, ...]  # lines under the header that hold questions, types or settings
    labels: dict[str, str]
    positions: tuple[int, ...]  # of each named column among a line's cells
    numeric: tuple[int, ...]
    first_line: int
    width: int  # cells in a line of data


def find_layout(head: list[Record], options: Reading, place: Place) -> Layout:
    """`head` holds the file's first lines. What the options state is taken as it is, and the rest is found."""
    first_row, last_row = options.rows or (None, None)
    lines = [line for line in head if not is_blank(line.cells) and line.number <= (last_row or line.number)]
    if not lines:
        raise NoTable(Message("file.empty", file=place.named))
    if options.header == []:
        return _without_header([line for line in lines if line.number >= (first_row or 1)], place)

    # The lines of names, and the first rows under them.
    stack = _stated_names(head, options.header, place) if options.header else find_names(lines, first_row, place)
    start = first_row or stack[-1].number + 1
    body = [line for line in lines if line.number >= start][:_ROWS_JUDGED]
    if not body:
        raise NoTable(Message("layout.no_rows", file=place.named))
    if len(stack) == 1 and _has_row_names(stack[0], body, options.separator):
        stack = [stack[0]._replace(cells=["", *stack[0].cells])]
    descriptions = find_descriptions(body) if place.has_lines and not first_row else []
    body = body[len(descriptions) :]

    # The columns: every position that has a name or a value.
    header_width = max(len(line.cells) for line in stack)
    positions = [at for at in range(header_width) if any(line.at(at) for line in (stack[-1], *body))]
    if not options.header:
        lines_above = [line for line in lines if line.number < stack[0].number]
        stack = with_group_lines(stack, lines_above, positions)
    header, labels = _names_and_labels(stack, descriptions, positions)
    full_lines = [line for line in body if len(line.cells) > positions[-1]]
    return Layout(
        header=header,
        header_lines=tuple(line.number for line in stack),
        described_on=tuple(line.number for line in descriptions),
        labels=labels,
        positions=tuple(positions),
        numeric=tuple(numeric_positions(body)),
        first_line=first_row or body[0].number,
        width=_commonest_width(full_lines) or header_width,
    )


def _names_and_labels(
    stack: list[Record], descriptions: list[Record], positions: list[int]
) -> tuple[Header, dict[str, str]]:
    """A question under a column's name is its label, by which it can be named too."""
    written, aliases = column_names(stack, positions)
    labels = labels_in(descriptions, positions)
    aliases = [[*others, label] if label else others for others, label in zip(aliases, labels, strict=True)]
    header = Header.of(written, aliases)
    return header, {name: label for name, label in zip(header.names, labels, strict=True) if label and label != name}


def _stated_names(head: list[Record], numbers: list[int], place: Place) -> list[Record]:
    stack = [line for line in head if line.number in numbers]
    if len(stack) < len(numbers) or not any(line.filled for line in stack):
        raise DataError(Message("layout.no_names_there", file=place.named, line=max(numbers)))
    return stack


def _without_header(lines: list[Record], place: Place) -> Layout:
    if not lines:
        raise NoTable(Message("layout.no_rows", file=place.named))
    body = lines[:_ROWS_JUDGED]
    width, numeric = _commonest_width(body), numeric_positions(body)
    positions = [position for position in range(width) if any(line.at(position) for line in body)]
    is_title = [len(line.filled) == 1 < len(positions) and not cells.is_number(line.filled[0]) for line in body]
    first = body[is_title.index(False) if False in is_title else 0]
    header = Header.of([f"column {position + 1}" for position in positions])
    return Layout(header, (), (), {}, tuple(positions), tuple(numeric), first.number, width)


def _commonest_width(lines: list[Record]) -> int:
    return Counter(len(line.cells) for line in lines).most_common(1)[0][0] if lines else 0


def _has_row_names(names: Record, body: list[Record], separator: str | None) -> bool:
    """Whether the header is one cell short because each row starts with a name of its own, as R writes tables."""
    width = len(names.cells) + 1
    if any(len(line.cells) != width for line in body) or not any(line.at(width - 1) for line in body):
        return False
    firsts = [line.at(0) for line in body]
    if len(set(firsts)) < len(firsts) or not names.at(0):
        return False
    if all(line.starts_quoted for line in (names, *body)):
        return True
    # Otherwise the extra cell may as well be the last: a remark, or the half of a number with a decimal comma.
    is_counting = len(firsts) > 2 and firsts in ([str(row + start) for row in range(len(firsts))] for start in (0, 1))
    ends_in_numbers = width - 1 in numeric_positions(body)
    is_named = separator != "," and ends_in_numbers and not any(map(cells.is_number, firsts))
    return (is_counting or is_named) and not is_identifier(names.at(0))
