"""Everyone's results, packed for the page's search: a list of names, and each roster's cells.

A sentence for 2,000 people in five roles is 3 MB of text that is nearly all repetition, so the cells are compressed.
"""

import base64
import gzip
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

import pyarrow as pa
import pyarrow.compute as pc
from pydantic_core import to_json

from mvreport.core import arrow
from mvreport.document.sections import Section
from mvreport.document.tables import Column, FullTable

_DECIMALS = {"int": 0, "pct": 1, "pct2": 2, "f1": 1, "f2": 2, "f3": 3, "f4": 4, "p": 3}


class _Cells(TypedDict):
    heading: str
    decimals: int
    is_fixed: bool  # or else zeros at the end are dropped
    unit: str
    is_prose: bool
    values: list[object]


class _Roster(TypedDict):
    title: str
    anchor: str
    people: list[int]
    columns: list[_Cells]


@dataclass(frozen=True)
class Index:
    names: list[str]
    rosters: str  # JSON, in gzip, in base 64
    elsewhere: list[str]  # the files to look in, where the people are too many to be here


def index_of(sections: Sequence[Section]) -> Index:
    names: dict[str, int] = {}
    rosters = [_roster(section, export.read(), names) for section in sections for export in section.rosters]
    packed = gzip.compress(to_json(rosters), 3, mtime=0)
    elsewhere = [file for section in sections if not section.rosters for file in section.everyone_in]
    return Index(list(names), base64.b64encode(packed).decode(), elsewhere)


def _roster(section: Section, table: FullTable, names: dict[str, int]) -> _Roster:
    who, *rest = pa.concat_tables(table.blocks).columns
    people = [names.setdefault(name, len(names)) for name in who.to_pylist()]
    return _Roster(
        title=section.title, anchor=section.anchor, people=people, columns=list(map(_cells, table.columns[1:], rest))
    )


def _cells(column: Column, values: pa.ChunkedArray) -> _Cells:
    is_percent, decimals = column.format.startswith("pct"), _DECIMALS.get(column.format, 0)
    if pa.types.is_floating(values.type):
        scaled = pc.multiply(values, arrow.constant(100.0 if is_percent else 1.0))
        values = pc.if_else(pc.is_finite(values), scaled, pa.NA)
        if column.format not in _DECIMALS:  # the largest has three significant digits, or five
            digits = 5 if column.format == "long" else 3
            decimals = max(1, digits - 1 - int(f"{pc.max(pc.abs(values)).as_py() or 1:e}".partition("e")[2]))
        values = pc.round(values, decimals := min(decimals, 20))
    unit, is_prose = "%" if is_percent else "", column.format == "prose"
    return _Cells(
        heading=column.heading, decimals=decimals, is_fixed=column.format in _DECIMALS, unit=unit, is_prose=is_prose,
        values=values.to_pylist(),
    )  # fmt: skip
