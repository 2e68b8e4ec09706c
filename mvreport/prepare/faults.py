"""Turns what the reading found into errors that name the cells: stray words, repeated ids and failed checks."""

import uuid
from collections import defaultdict
from collections.abc import Collection
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core.engine import Engine, First
from mvreport.core.errors import DataError, listed
from mvreport.prepare import ids
from mvreport.prepare.spool import Plan
from mvreport.prepare.table import Piece, Rows, Schema, Table
from mvreport.sources import cells


def check_cells(dataset: str, summary: dict[str, Any], ignored: Collection[str]) -> None:
    strays = [found for name, found in summary.get("strays", {}).items() if name not in ignored and found["count"]]
    if strays:
        examples = [cell for found in strays for cell in found["cells"]]
        advice = 'Correct them; or list a word that means "no value" under `missing`; or name the columns to use.'
        if any(cells.read_number(text, "?") is None and cells.is_number(text) for _, text in examples):
            advice = 'A number such as 1,234 can be read two ways. Set `decimal: "."` or `decimal: ","`.'
        elif any(cells.is_number(text) for _, text in examples):
            advice += f" Keep to one decimal mark (see `decimal`) and to sizes under {cells.LARGEST:g}."
        problems = [f'{place}: "{text[:60]}" is not a number' for place, text in examples]
        total = sum(found["count"] for found in strays)
        raise DataError(f'Some cells of "{dataset}" cannot be read:{listed(problems, total)}\n{advice}')
    for name, units in summary.get("units", {}).items():
        if name not in ignored and (len(units.keys() - {"%"}) > 1 or "fraction" in units):
            mixed = ", ".join(sorted(units)).replace("fraction", "bare fractions such as 0.15")
            raise DataError(f'The column "{name}" of "{dataset}" mixes units ({mixed}). Write it in one unit.')
    if not summary.get("whole"):
        reason = "`where` or `split_by` leaves none" if "filtered" in summary else "the file holds none"
        raise DataError(f'"{dataset}" has no rows: {reason}.')


def check_table(
    dataset: str, table: Table, plan: Plan, summary: dict[str, Any], used: set[str], engine: Engine
) -> None:
    checks, problems = plan.options.checks, []
    if checks.min_rows is not None and table.rows < checks.min_rows:
        problems.append(f"it has {table.rows:,} rows, and min_rows is {checks.min_rows:,}")
    if checks.max_missing is not None:
        missing = {name: table.rows - table.profile.count[index] for name, index in table.schema.numeric.items()}
        problems += [
            f'column "{name}": {count / table.rows:.1%} is missing, and max_missing is {checks.max_missing:.1%}'
            for name, count in (missing | summary["missing"]).items()
            if name in used and count / table.rows > checks.max_missing
        ]
    for name, ascent in summary["ascents"].items():
        if ascent and not ascent.rising:
            problems += _repeats(table, name, engine)
    total = len(problems) + summary["offences"]["count"]
    if total:
        raise DataError(
            f'"{dataset}" failed its checks:{listed([*problems, *summary["offences"]["cells"]], total, 40)}'
        )


def _values(rows: Rows, column: str) -> pa.Array:
    if column != rows.schema.id_name:
        return rows.labels(column)
    return rows.field("secret id" if rows.schema.anonymous else "id")


def _write_hashes(schema: Schema, column: str, block: tuple[Piece, ...]) -> str:
    path = f"{block[0].stem}.hashes-{uuid.uuid4()}"
    Path(path).write_bytes(np.sort(ids.hashes(_values(Rows(schema, block), column).drop_null())).data)
    return path


def _repeats(table: Table, column: str, engine: Engine) -> list[str]:
    noun = "id" if column == table.schema.id_name else "value"
    files = list(engine.map(partial(_write_hashes, table.schema, column), table.blocks, "Looking for duplicates"))
    for suspects in ids.repeated(files, table.rows):
        suspects = np.unique(suspects)[: First.SIZE]
        places = defaultdict[str, list[str]](list)
        for block in table.blocks:
            rows = Rows(table.schema, block)
            values = ids.comparable(_values(rows, column))
            hashes = ids.hashes(values)
            for suspect in suspects:
                for row in np.flatnonzero(hashes == suspect)[:2].tolist():
                    places[values[row].as_py()].append(rows.place(row, column))
        repeats = [
            f'{found[1]}: the {noun} "{value[:60]}" is a duplicate; it is first at {found[0]}'
            for value, found in places.items()
            if len(found) > 1
        ]
        if repeats:
            return repeats
    return []
