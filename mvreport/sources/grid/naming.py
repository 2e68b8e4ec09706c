"""The names of the columns, from one header line or a stack of them."""

from collections import Counter
from typing import NamedTuple

from mvreport.sources import cells
from mvreport.sources.grid.lines import Record


class Names(NamedTuple):
    written: list[str]
    aliases: list[list[str]]


def column_names(stack: list[Record], positions: list[int]) -> Names:
    """Each column is named by its lowest header cell; cells above it are put in front only to tell repeats apart."""
    rows = [[" ".join(line.at(position).split()) for position in positions] for line in stack]
    has_units = len(rows) > 1 and all(cells.is_unit(text) for text in rows[-1] if text and text not in cells.DASHES)
    units = rows.pop() if has_units else [""] * len(positions)
    _spread_merged_cells(rows)
    columns = [list(dict.fromkeys(filter(None, column))) for column in zip(*rows, strict=True)]

    names = [" ".join(parts[-1:]) for parts in columns]
    for depth in range(2, len(rows) + 1):
        counts = Counter(names)
        for index, parts in enumerate(columns):
            if counts[names[index]] > 1:
                names[index] = " ".join(parts[-depth:])
    aliases = [
        [" ".join(parts), " ".join([*parts, unit]), *parts] if len(stack) > 1 else []
        for parts, unit in zip(columns, units, strict=True)
    ]
    return Names(names, aliases)


def _spread_merged_cells(rows: list[list[str]]) -> None:
    """A merged cell holds its text in its first column only."""
    for depth, row in enumerate(rows[:-1]):
        for column in range(1, len(row)):
            if not row[column] and any(lower[column] for lower in rows[depth + 1 :]):
                row[column] = row[column - 1]


def with_group_lines(stack: list[Record], above: list[Record], positions: list[int]) -> list[Record]:
    """Add the sparse lines of merged cells above the names, as far as blank or repeated names need them."""
    for line in reversed(above[-2:]):
        names = column_names(stack, positions).written
        written = list(filter(None, names))
        has_repeats = len(set(written)) < len(written)
        blanks = [position for position, name in zip(positions, names, strict=True) if not name]
        fills_a_blank = stack[0].follows(line) and any(map(line.at, blanks))
        if len(line.filled) < 2 or not (has_repeats or fills_a_blank):
            break
        stack = [line, *stack]
    return stack
