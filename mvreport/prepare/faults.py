"""Turns what the passes found into errors that name the cells, and the way out."""

import uuid
from collections import defaultdict
from collections.abc import Collection, Mapping
from functools import partial
from itertools import permutations
from pathlib import Path
from typing import cast

import numpy as np
import pyarrow as pa

from mvreport.core.engine import Engine, First
from mvreport.core.errors import DataError
from mvreport.core.message import Message, Person, listed
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare.blocks import ids
from mvreport.prepare.columns.column import Column
from mvreport.prepare.options import Checks
from mvreport.prepare.steps.frame import BadCells, PassSummary, Problem
from mvreport.prepare.table import Piece, Rows, Schema, Table
from mvreport.sources import cells
from mvreport.sources.numeric import LARGEST

_DECIMALS = {"decimal_point": ".", "decimal_comma": ","}


def check_flaws(
    dataset: str, seen: PassSummary, columns: Mapping[str, Column], ignored: Collection[str], with_checks: bool
) -> None:
    """Failed checks of the last pass wait for `check_table`, to be listed together with the others."""
    if strays := {name: found for name, found in _of_kind(seen, "stray").items() if name not in ignored}:
        raise _stop_at_strays(dataset, strays, columns)
    if unmapped := _of_kind(seen, "unmapped"):
        advice = [Message("cells.advice_unmapped")]
        raise DataError(Message("cells.unreadable", dataset=dataset, problems=_lines(unmapped), advice=advice))
    if doubled := _of_kind(seen, "two_marks"):
        raise DataError(Message("cells.one_of_failed", dataset=dataset, problems=_lines(doubled)))
    if with_checks and (failed := _of_kind(seen, "check")):
        raise DataError(Message("checks.failed", dataset=dataset, problems=_lines(failed)))


def no_rows(dataset: str, seen: PassSummary) -> DataError:
    is_filtered = seen.counts["filtered", ""] or seen.counts["ungrouped", ""]
    return DataError(Message("cells.all_filtered" if is_filtered else "cells.no_rows", dataset=dataset))


def _of_kind(seen: PassSummary, kind: Problem) -> dict[str, BadCells]:
    return {column: found for (its_kind, column), found in seen.flaws.items() if its_kind == kind}


def _lines(flaws: dict[str, BadCells], others: Collection[Message] = (), most: int = 20) -> list[Message]:
    problems = [*others, *(said for found in flaws.values() for said, _ in found.cells)]
    return cast(list[Message], listed(problems, len(others) + sum(found.count for found in flaws.values()), most))


def _stop_at_strays(dataset: str, strays: dict[str, BadCells], columns: Mapping[str, Column]) -> DataError:
    """A question where options can settle it, and otherwise an error with advice."""

    def asking(*answers: Answer) -> Unanswered:
        return Unanswered(Question(Message("cells.strays", dataset=dataset), answers, _lines(strays)))

    def advising(advice: Message) -> DataError:
        return DataError(Message("cells.unreadable", dataset=dataset, problems=_lines(strays), advice=[advice]))

    texts = list(dict.fromkeys(text for found in strays.values() for _, text in found.cells))
    column = next((name for name in strays if columns[name].kind == "text"), next(iter(strays)))
    words = list(dict.fromkeys(text for _, text in strays[column].cells))
    if any(cells.read_number(text, "?") is None and cells.is_number(text) for text in texts):
        return asking(*(Answer(Message(f"cells.{name}"), {"decimal": mark}) for name, mark in _DECIMALS.items()))
    if all(":" in text and text.replace(":", "").isdecimal() for text in words):
        meanings = {unit: Message(f"cells.clock_{unit}", text=words[0]) for unit in ("min", "s")}
        return asking(*(Answer(meaning, {"columns": {column: {"unit": unit}}}) for unit, meaning in meanings.items()))
    if column in words:
        return advising(Message("cells.advice_header"))
    if any(map(cells.is_number, texts)):
        return advising(Message("cells.advice_marks", largest=f"{LARGEST:g}"))
    example = Person(f"columns: {{{column}: {{values: {{{', '.join(f'{word}: …' for word in words[:4])}}}}}}}")
    grades = Answer(Message("cells.grades", example=example), {})
    if columns[column].kind == "text" and len(words) == 2:
        pairs = permutations(words)
        ways = {Person(word): {column: {"values": {str(word): 1, str(other): 0}}} for word, other in pairs}
        return asking(*(Answer(Message("cells.is_higher", word=w), {"columns": ways[w]}) for w in ways), grades)
    if columns[column].kind == "text":
        return advising(Message("cells.advice_values", example=example))
    answers = [Answer(Message("cells.slips"), {}), Answer(Message("cells.no_values"), {"missing": texts})]
    if not words[0][:1].isdigit():  # which is a slip, such as 8O
        answers += [Answer(Message("cells.withdrawals"), {}), grades]
    return asking(*answers)


def check_table(dataset: str, table: Table, checks: Checks, seen: PassSummary, used: set[str], engine: Engine) -> None:
    problems: list[Message] = []
    has_repeated_ids = False
    if checks.min_rows is not None and table.rows < checks.min_rows:
        problems.append(Message("checks.min_rows", rows=table.rows, least=checks.min_rows))
    if checks.max_missing is not None:
        problems += _too_many_missing(table, seen, used, checks.max_missing)
    for name in (name for name, ascent in seen.ascents.items() if ascent and not ascent.rising):
        problems += (repeats := _repeats(table, name, engine))
        has_repeated_ids |= bool(repeats) and name == table.schema.id_name
    found = _lines(_of_kind(seen, "check"), problems, 40)
    if has_repeated_ids:
        answers = [Answer(Message(f"checks.combine_{how}"), {"combine": how}) for how in ("mean", "sum")]
        answers = [Answer(Message("cells.slips"), {}), *answers, Answer(Message("checks.combine_otherwise"), {})]
        raise Unanswered(Question(Message("checks.doubt", dataset=dataset), answers, found))
    if found:
        raise DataError(Message("checks.failed", dataset=dataset, problems=found))


def _too_many_missing(table: Table, seen: PassSummary, used: set[str], most: float) -> list[Message]:
    missing = {name: table.rows - table.profile.count[index] for name, index in table.schema.numeric.items()}
    shares = {name: count / table.rows for name, count in (missing | seen.missing).items() if name in used}
    return [
        Message("checks.max_missing", column=name, share=f"{share:.1%}", most=f"{most:.1%}")
        for name, share in shares.items()
        if share > most
    ]


def _values(rows: Rows, column: str) -> pa.Array:
    return rows.real_ids if column == rows.schema.id_name and "id" in rows.rest.column_names else rows.labels(column)


def _write_hashes(schema: Schema, column: str, block: tuple[Piece, ...]) -> str:
    path = f"{block[0].stem}.hashes-{uuid.uuid4()}"
    Path(path).write_bytes(np.sort(ids.hashes(_values(Rows(schema, block), column).drop_null())).data)
    return path


def _repeats(table: Table, column: str, engine: Engine) -> list[Message]:
    key = "checks.repeated_id" if column == table.schema.id_name else "checks.repeated_value"
    write = partial(_write_hashes, table.schema, column)
    files = list(engine.map(write, table.blocks, Message("progress.duplicates")))
    for suspects in ids.repeated(files, table.rows):
        places = _places(table, column, np.unique(suspects)[: First.SIZE])
        twice = {value: found for value, found in places.items() if len(found) > 1}
        if twice:
            return [Message(key, place=at[1], text=Person(value[:60]), first=at[0]) for value, at in twice.items()]
    return []


def _places(table: Table, column: str, suspects: np.ndarray) -> dict[str, list[Message]]:
    """Where the values with these hashes stand."""
    places = defaultdict[str, list[Message]](list)
    for rows in map(table.schema.rows, table.blocks):
        values = ids.comparable(_values(rows, column))
        hashes = ids.hashes(values)
        for row in sorted(row for suspect in suspects for row in np.flatnonzero(hashes == suspect)[:2].tolist()):
            places[values[row].as_py()].append(rows.place(row, column))
    return places
