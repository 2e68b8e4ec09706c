"""Lines of JSON → columns of cells: by Arrow where the lines are alike, and by Python where they are not."""

import io
import json
from collections.abc import Iterable, Iterator
from itertools import chain

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.json

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources.formats import decode
from mvreport.sources.formats.textpart import empty_rows
from mvreport.sources.grid.lines import is_blank
from mvreport.sources.header import check_width
from mvreport.sources.source import Place

_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)  # numbers keep their digits
_TYPES = {str: pa.string(), bool: pa.bool_(), int: pa.int64(), float: pa.float64()}
_LINES_FOR_TYPES = 100


def typed(data: bytes, lines: list[bytes]) -> pa.Table | None:
    """The lines as Arrow parses them. None unless each is one row, and each key keeps its first plain type."""
    try:
        options = pyarrow.json.ParseOptions(_schema(lines[:_LINES_FOR_TYPES]), unexpected_field_behavior="error")
        table = pyarrow.json.read_json(pa.BufferReader(data), parse_options=options)
        table.validate(full=True)  # that its text is UTF-8
    except (ValueError, RecursionError, pa.ArrowException):
        return None
    if table.num_rows != len(lines) or any(map(bytes.isspace, lines)) or empty_rows(table.columns, len(lines)).any():
        return None
    return pa.table(list(map(_on_one_line, table.columns)), table.column_names) if b"\\" in data else table


def _schema(lines: list[bytes]) -> pa.Schema:
    types: dict[str, pa.DataType] = {}
    for record in map(json.loads, lines):
        for key, value in record.items() if isinstance(record, dict) else ():
            if types.get(key) in (None, pa.null()) or type(value) is float:
                types[key] = _TYPES.get(type(value), pa.null())
    return pa.schema(types)


def _on_one_line(column: pa.ChunkedArray) -> pa.ChunkedArray:
    is_text = pa.types.is_string(column.type)
    return pc.replace_substring(pc.replace_substring(column, "\r", ""), "\n", " ") if is_text else column


def as_written(data: bytes, first: int, place: Place) -> tuple[pa.Table, np.ndarray]:
    """Every cell as text, and the line of each row. Blank lines give none."""
    rows = list(records(io.BytesIO(data), first, place))
    keys = dict.fromkeys(chain.from_iterable(rows))
    check_width(len(keys), place.named)
    table = pa.table({key: pa.array([row.get(key) for row in rows], pa.string()) for key in keys})
    if not empty_rows(table.columns, len(rows)).any():
        return table, first + np.arange(len(rows))
    kept = np.flatnonzero([not is_blank([row.get(key, "") for key in keys]) for row in rows])
    return table.take(kept), first + kept


def records(lines: Iterable[bytes], first: int, place: Place) -> Iterator[dict[str, str]]:
    for number, line in enumerate(lines, first):
        try:
            record = _DECODER.decode(own) if (own := line.decode().removeprefix("\ufeff").strip()) else {}
        except UnicodeDecodeError as error:
            raise decode.undecodable(place.at(number), "UTF-8") from error
        except (ValueError, RecursionError):
            record = None
        if not isinstance(record, dict):
            raise DataError(Message("text.not_json_lines", place=place.at(number)))
        yield {
            key if key.isascii() else _encodable(key): cell if type(cell) is str and cell.isprintable() else text(cell)
            for key, cell in record.items()
        }


def text(value: object) -> str:
    own = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    return _encodable(own.replace("\r", "").replace("\n", " "))


def _encodable(own: str) -> str:
    """JSON can spell half of a character, and UTF-8 cannot."""
    return own.encode(errors="replace").decode()
