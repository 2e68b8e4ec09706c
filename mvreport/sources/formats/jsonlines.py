"""JSON Lines, rewritten as CSV. Keys may come in any order and be absent from some lines."""

import csv
import json
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.sources.account import FileAccount
from mvreport.sources.formats import decode
from mvreport.sources.formats.delimited import Delimited
from mvreport.sources.header import check_width
from mvreport.sources.options import Reading
from mvreport.sources.source import SAMPLE_ROWS, Place

_DECODER = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str)  # numbers keep their digits


def open_jsonlines(path: Path, encoding: str, options: Reading, scratch: Path, shown: str) -> Delimited:
    copy = scratch.with_suffix(".csv")
    keys: dict[str, None] = {}
    for record in islice(_records(path, shown), SAMPLE_ROWS):
        keys |= dict.fromkeys(record)
    while len(found := _rewrite(path, keys, copy, shown)) > len(keys):  # once more, if a key first came further down
        keys = found
    if not keys:
        raise DataError(Message("file.empty", file=shown))
    origin = FileAccount(path=shown, format="jsonl", totals=[], encoding=encoding)
    place = Place(shown, added_lines=1, has_lines=False)
    return Delimited(copy, ",", options.model_copy(update={"header": [1], "rows": None}), place, origin)


def _rewrite(path: Path, keys: dict[str, None], copy: Path, shown: str) -> dict[str, None]:
    """Writes these keys, and returns all that occur."""
    found = dict(keys)
    with copy.open("w", encoding="utf-8", errors="replace", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(map(_text, keys))
        for record in _records(path, shown):
            if not record.keys() <= found.keys():
                found |= dict.fromkeys(record)
                check_width(len(found), shown)
            writer.writerow([v if type(v) is str and v.isprintable() else _text(v) for v in map(record.get, keys)])
    return found


def _records(path: Path, shown: str) -> Iterator[dict[str, object]]:
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                record = _DECODER.decode(text) if (text := line.decode().removeprefix("\ufeff").strip()) else {}
            except UnicodeDecodeError as error:
                raise decode.undecodable(Place(shown).at(number), "UTF-8") from error
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise DataError(Message("text.not_json_lines", place=Place(shown).at(number)))
            yield record


def _text(value: object) -> str:
    text = value if isinstance(value, str) else "" if value is None else json.dumps(value, ensure_ascii=False)
    return text.replace("\r", "").replace("\n", " ")
