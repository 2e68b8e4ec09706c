"""SPSS and Stata files, rewritten as Parquet with their labels and missing codes applied.

A labelled 1 to 5 item stays a number. 1 = male, 2 = female becomes a category, shown by its labels.
"""

import re
import struct
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from mvreport.core.errors import DataError, import_extra
from mvreport.core.message import Message
from mvreport.core.names import is_among
from mvreport.sources import cells, notation
from mvreport.sources.formats import arrays
from mvreport.sources.formats.parquet import Parquet
from mvreport.sources.formats.times import TimeFormat, time_format, written_out
from mvreport.sources.options import Reading

Codes = Mapping[float | str, str]  # a variable's value labels

_CHUNK_CELLS = 2_000_000
# Surveys keep negative codes, 6 to 9, 97 to 99 and 88 or 999 for "don't know" and "refused".
_CUSTOMARY_CODE = re.compile(r"-\d+|9*[6-9]|(\d)\1+")
_MOST_CODES_IN_A_RUN = 4  # as in 96 to 99. More are a scale of their own
_LEAST_HIGH_CODE = 77  # which no scale of answers reaches
_LONGEST_SCALE = 10  # points. Only a short scale has negative answers


def kind_of(start: bytes) -> Literal["sav", "dta"] | None:
    if start.startswith((b"$FL2", b"$FL3")):
        return "sav"
    # Before release 13, a Stata file starts with its format's number, its byte order, and 1.
    is_old_stata = re.match(rb"[\x68-\x73][\x01\x02]\x01", start)
    return "dta" if start.startswith(b"<stata_dta>") or is_old_stata else None


@dataclass(frozen=True)
class _Coding:
    categories: Codes  # empty for a variable that stays a number
    non_answers: list[float]
    time: TimeFormat | None = None


def open_labelled(path: Path, kind: str, options: Reading, scratch: Path, shown: str) -> Parquet:
    pyreadstat = import_extra("pyreadstat", "spss")
    read = pyreadstat.read_sav if kind == "sav" else pyreadstat.read_dta
    # The library's own conversion wraps durations at 24 hours, and fails at a code among dates.
    settings = {"encoding": options.encoding, "output_format": "dict", "disable_datetime_conversion": True}
    copy = scratch.with_suffix(".parquet")
    chunks: list[Path] = []
    try:
        _, about = read(str(path), metadataonly=True, **settings)
        step = max(1, _CHUNK_CELLS // about.number_columns)
        while not chunks or pq.read_metadata(chunks[-1]).num_rows == step:
            # The codes that the file declares missing come back as such.
            values, _ = read(str(path), row_offset=step * len(chunks), row_limit=step, **settings)
            chunks.append(scratch.with_suffix(f".{len(chunks)}"))
            pq.write_table(pa.table({name: arrays.from_values(column) for name, column in values.items()}), chunks[-1])
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, UnicodeError) as error:
        raise DataError(Message("file.not_labelled", file=shown, reason=str(error))) from error

    labels = {name: " ".join(text.split()) for name, text in about.column_names_to_labels.items() if text}
    batteries = Counter(tuple(codes.items()) for codes in about.variable_value_labels.values())
    numeric = [name for name in about.column_names if about.readstat_variable_types[name] != "string"]
    times = {name: time for name in numeric if (time := time_format(about.original_variable_types[name]))}
    codings = {name: _Coding({}, [], time) for name, time in times.items()}
    for name, codes in about.variable_value_labels.items():
        held = {value for chunk in chunks for value in pc.unique(pq.read_table(chunk, columns=[name])[0]).to_pylist()}
        is_in_battery = batteries[tuple(codes.items())] > 1
        measure = "declared" if is_among(name, options.declared_numbers()) else about.variable_measure.get(name)
        if name in times:
            apart = [code for code in held & codes.keys() if code == 0 or _CUSTOMARY_CODE.fullmatch(f"{code:.0f}")]
            codings[name] = _Coding({}, list(map(float, apart)), times[name])
        else:
            codings[name] = _coding(codes, held - {None, ""}, measure, is_in_battery)
    _write_decoded(chunks, codings, copy)

    source = Parquet(copy, options, shown)
    source.origin["format"] = kind
    if emptied := [name for name, coding in codings.items() if coding.non_answers]:
        source.origin["non_answers"] = emptied
    source.labels = labels
    if kind == "sav" and (position := _weight_among_numbers(path)) is not None:
        source.weight = numeric[position]
    return source


def _weight_among_numbers(path: Path) -> int | None:
    """Which of an SPSS file's numeric variables weights it. The library does not tell.

    The header counts variable records up to it, and a string has one of those for every eight bytes.
    """
    with path.open("rb") as file:
        header = file.read(176)
        order = "<" if header[64] else ">"  # of the layout code, which is 2 or 3
        [records], numbers = struct.unpack_from(f"{order}i", header, 76), []
        for _ in range(records):
            record, width, has_label, missing = struct.unpack(f"{order}4i16x", file.read(32))
            if record != 2:
                return None
            [label] = struct.unpack(f"{order}i", file.read(4)) if has_label else [0]
            file.seek(label + -label % 4 + 8 * abs(missing), 1)
            numbers.append(width == 0)
    return sum(numbers) - 1 if numbers and numbers[-1] else None


def _coding(codes: Codes, held: set[float | str], measure: str | None, is_in_battery: bool) -> _Coding:
    if any(isinstance(value, str) for value in held):
        return _Coding(codes, [])
    numbers = sorted({float(value) for value in (*held, *codes) if not isinstance(value, str)})
    apart = [number for number in numbers if number in codes and _is_set_apart(number, numbers, codes)]
    levels = [number for number in numbers if number not in apart]
    labelled = [codes[number] for number in levels if number in codes]
    is_ordered = measure == "ordinal" or notation.are_degrees(labelled) or (len(levels) > 3 and is_in_battery)
    is_mostly_bare = 3 * len(labelled) < 2 * len(levels)
    is_number = measure == "declared" or (len(levels) > 2 and (is_ordered or is_mostly_bare))
    return _Coding({}, [number for number in apart if number in held]) if is_number else _Coding(codes, [])


def _is_set_apart(code: float, numbers: list[float], codes: Codes) -> bool:
    """Whether it is a customary code for no answer, away from the real answers."""
    run = {code}
    while near := {number for number in numbers if {number - 1, number + 1} & run} - run:
        run |= near
    is_customary = all(_CUSTOMARY_CODE.fullmatch(f"{number:g}") for number in run)
    rest = set(numbers) - run
    names_a_number = re.search(r"\d", codes[code])  # "99 or older"
    if not is_customary or len(run) > _MOST_CODES_IN_A_RUN or len(rest) < 2 or names_a_number:
        return False
    if code >= _LEAST_HIGH_CODE or (code < 0 and max(rest) > _LONGEST_SCALE):
        return True
    # 7 may be the end of a scale on which nobody answered 6.
    return rest <= codes.keys() and (code < 0 or code > max(rest))


def _write_decoded(chunks: list[Path], codings: dict[str, _Coding], copy: Path) -> None:
    """A chunk in which a variable is all missing does not show its type, so the chunks' types are first unified."""
    stored = pa.unify_schemas([pq.read_schema(chunk) for chunk in chunks], promote_options="permissive")
    writer = None
    for chunk in chunks:
        table = pq.read_table(chunk).cast(stored)
        columns = {name: table[name].combine_chunks() for name in table.column_names}
        decoded = pa.table(columns | {name: _decoded(columns[name], coding) for name, coding in codings.items()})
        writer = writer or pq.ParquetWriter(copy, decoded.schema, compression="none")
        writer.write_table(decoded)
    if writer:
        writer.close()


def _decoded(column: pa.Array, coding: _Coding) -> pa.Array:
    if coding.non_answers:
        column = pc.if_else(pc.is_in(column.cast(pa.float64()), pa.array(coding.non_answers)), None, column)
    if coding.time:
        return written_out(column, coding.time)
    if not coding.categories:
        return column
    texts, index = cells.distinct(cells.to_text(column))
    labels = {code if isinstance(code, str) else f"{code:.15g}": label for code, label in coding.categories.items()}
    return pa.array([labels.get(text, text) or None for text in texts.to_pylist()], pa.string()).take(index)
