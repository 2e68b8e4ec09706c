"""The task that reads one part of a file: types its cells, joins, filters and checks it, and writes it to the spool."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.engine import First, merge
from mvreport.core.errors import DataError
from mvreport.core.names import fold
from mvreport.prepare import conditions, ids
from mvreport.prepare.conditions import Values
from mvreport.prepare.join import Lookup
from mvreport.prepare.options import Dataset
from mvreport.prepare.packing import write_numbers
from mvreport.prepare.table import WITHDRAWN, Piece, Profile, Schema
from mvreport.sources import cells
from mvreport.sources.source import MOST_CELL_LENGTH, Batch, Part, Place

MOST_GROUPS = 500


@dataclass(frozen=True)
class Plan:
    options: Dataset
    schema: Schema
    own: dict[str, bool]  # columns read from the files → whether as numbers
    folder: Path
    lookup: Lookup | None
    split_by: str | None
    secret: bytes | None

    @property
    def unique(self) -> list[str]:
        return list(dict.fromkeys(filter(None, [self.options.id, *(self.options.checks.unique or [])])))


@dataclass(frozen=True)
class Job:
    number: int
    file: int
    part: Part
    names: dict[str, str]  # each file of a glob may spell the columns its own way
    decimals: dict[str, cells.Decimal]


def spool(plan: Plan, job: Job) -> dict[str, Any]:
    summary: dict[str, Any] = {}
    for index, batch in enumerate(job.part.read({job.names[name]: number for name, number in plan.own.items()})):
        summary = merge(summary, _spool_batch(plan, job, batch, str(plan.folder / f"{job.number}-{index}")))
    return summary


def _spool_batch(plan: Plan, job: Job, batch: Batch, stem: str) -> dict[str, Any]:
    options, place = plan.options, plan.schema.places[job.file]
    summary: dict[str, Any] = {
        "spools": [(stem, len(batch.lines))],
        "evidence": {job.file: batch.evidence},
    }
    if not len(batch.lines):
        return summary
    columns, withdrawn, strays, summary["units"] = _typed(plan, job, batch)
    rest: dict[str, Any] = {
        "line": batch.lines,
        "row": np.arange(1, len(batch.lines) + 1, dtype=np.int32),
        "withdrawn": withdrawn,
    }
    if options.id:
        rest["id"] = columns[options.id]
    if plan.secret:
        raw = rest["id"].fill_null("").to_pylist() if options.id else [f"{job.file}:{line}" for line in batch.lines]
        rest["id"] = ids.pseudonyms(raw, plan.secret)
    if plan.lookup:
        joined, rest["matched"] = plan.lookup.columns(rest["id"])
        columns |= joined

    keep = np.ones(len(batch.lines), bool)
    for name, condition in options.where.items():
        keep &= conditions.matches(columns[name], condition, name)
    summary["filtered"] = int(np.sum(~keep))
    summary["unfiltered"] = Profile.of(_matrix(plan, columns, len(keep))) if options.where else None
    # A filter must not hide a stray word in a column that it reads itself.
    strays = {name: rows if name in options.where else rows[keep[rows]] for name, rows in strays.items()}
    summary["strays"] = {name: _strays(plan, job, batch, columns, name, rows) for name, rows in strays.items()}
    group = np.zeros(len(keep), int)
    keys = [""]
    if plan.split_by:
        labels = _as_text(columns[plan.split_by])
        summary["groups"] = cells.spellings(labels.filter(keep))
        keys = list(cells.levels(summary["groups"]))
        check_groups(len(keys), plan.split_by)
        group = cells.level_codes(labels, keys)
        summary["ungrouped"] = int(np.sum(keep & (group < 0)))
        keep &= group >= 0
    if plan.secret or plan.split_by or not keep.all():
        # Input order would give pseudonyms away to anyone who knows the order of the ids.
        order = pc.sort_indices(rest["id"]).to_numpy() if plan.secret else np.arange(len(keep))
        order = order[keep[order]]
        order = order[np.argsort(group[order], kind="stable")]
        columns, rest = ({name: values.take(order) for name, values in part.items()} for part in (columns, rest))
        group = group[order]
    if plan.lookup:
        summary["matched"] = int(rest.pop("matched").sum())

    summary["offences"] = _offences(plan, columns, rest["line"], place)
    summary["ascents"] = {name: ids.Ascent.of(_as_text(columns[name])) for name in plan.unique}
    summary["missing"] = {name: _as_text(columns[name]).null_count for name in plan.schema.text}
    matrix = _matrix(plan, columns, len(group))
    edges = np.searchsorted(group, np.arange(len(keys) + 1)).tolist()
    ranges = {key: (start, stop) for key, start, stop in zip(keys, edges, edges[1:], strict=False) if stop > start}
    summary["pieces"] = {key: [Piece(stem, start, stop, job.file)] for key, (start, stop) in ranges.items()}
    summary["profiles"] = {key: Profile.of(matrix[:, start:stop]) for key, (start, stop) in ranges.items()}
    has_gaps = any(np.any(summary["profiles"][key].count < stop - start) for key, (start, stop) in ranges.items())
    write_numbers(f"{stem}.numbers", matrix, has_gaps)
    _write_rest(plan, columns, rest, stem)
    summary["whole"] = [Piece(stem, 0, len(group), job.file)] if len(group) else []
    return summary


def check_groups(count: int, column: str) -> None:
    if count > MOST_GROUPS:
        raise DataError(f'split_by: "{column}" has more than the limit of {MOST_GROUPS} different values.')


def _typed(
    plan: Plan, job: Job, batch: Batch
) -> tuple[dict[str, Values], np.ndarray, dict[str, np.ndarray], dict[str, Counter[str]]]:
    """The columns, who withdrew, and for each column that has any, its stray cells and its units."""
    extra = frozenset(map(fold, plan.options.missing or []))
    markers = cells.MARKERS | extra
    columns: dict[str, Values] = {}
    withdrawn = np.zeros(len(batch.lines), bool)
    strays, units = {}, {}
    for name, numeric in plan.own.items():
        raw = batch.columns[job.names[name]]
        if name == WITHDRAWN:
            withdrawn |= raw.to_numpy(zero_copy_only=False).astype(bool)
        elif numeric:
            numbers = cells.to_numbers(raw, job.decimals[name], markers)
            columns[name] = numbers.values
            if len(numbers.strays):
                strays[name] = numbers.strays
            if numbers.units:
                units[name] = Counter(numbers.units)
            if numbers.withdrawn is not None:
                withdrawn |= numbers.withdrawn
        else:
            text = cells.to_text(raw)
            if (pc.max(pc.binary_length(text)).as_py() or 0) > MOST_CELL_LENGTH:
                long = pc.index(pc.greater(pc.utf8_length(text), MOST_CELL_LENGTH), True).as_py()
                if long >= 0:
                    where = plan.schema.places[job.file].at(batch.lines[long], name)
                    raise DataError(f"{where}: this cell is longer than the limit of {MOST_CELL_LENGTH:,} characters.")
            # A person may be called NA.
            is_name = name in (plan.options.id, plan.options.name)
            columns[name] = text if is_name else cells.to_labels(text, cells.NO_LABEL | extra)
    return columns, withdrawn, strays, units


def _strays(
    plan: Plan, job: Job, batch: Batch, columns: dict[str, Values], name: str, rows: np.ndarray
) -> dict[str, Any]:
    place, texts = plan.schema.places[job.file], batch.columns[job.names[name]].take(rows[: First.SIZE]).to_pylist()
    places = (_where(plan, columns, place, batch.lines, row, job.names[name]) for row in rows)
    return {"count": len(rows), "cells": First(zip(places, map(str, texts), strict=False))}


def _as_text(values: Values) -> pa.Array:
    return cells.to_text(pa.array(values)) if isinstance(values, np.ndarray) else values


def _where(plan: Plan, columns: dict[str, Values], place: Place, lines: np.ndarray, row: int, column: str) -> str:
    """The rows of a query or a Parquet file have no line that an editor shows, so their id is told too."""
    row_id = _as_text(columns[plan.options.id])[row].as_py() if plan.options.id and place.unit == "row" else None
    return str(place.at(lines[row], column)) + (f' (id "{row_id}")' if row_id and not place.sheet else "")


def _offences(plan: Plan, columns: dict[str, Values], lines: np.ndarray, place: Place) -> dict[str, Any]:
    found = list(conditions.offences(columns, plan.options.checks))
    if plan.options.id:
        blank = np.flatnonzero(conditions.is_missing(columns[plan.options.id]))
        found.append((plan.options.id, blank, "is blank, but every row needs an id"))
    examples = [
        " ".join(
            filter(None, [f"{_where(plan, columns, place, lines, row, name)}:", text and f'"{text[:60]}"', problem])
        )
        for name, rows, problem in found
        for row, text in zip(rows, _as_text(columns[name].take(rows[: First.SIZE])).to_pylist(), strict=False)
    ]
    return {"count": sum(len(rows) for _, rows, _ in found), "cells": First(examples)}


def _matrix(plan: Plan, columns: dict[str, Values], rows: int) -> np.ndarray:
    return np.array([columns[name] for name in plan.schema.numeric]).reshape(len(plan.schema.numeric), rows)


def _write_rest(plan: Plan, columns: dict[str, Values], rest: dict[str, Any], stem: str) -> None:
    if plan.options.name and not plan.secret:
        rest["name"] = columns[plan.options.name]
    rest |= {field: columns[name] for name, field in plan.schema.text.items()}
    if plan.secret and plan.options.id:
        rest["secret id"] = columns[plan.options.id]
    if plan.secret and plan.options.name:
        rest["secret name"] = columns[plan.options.name]
    table = pa.table(rest)
    with pa.ipc.new_file(f"{stem}.arrow", table.schema) as file:
        file.write_table(table)
