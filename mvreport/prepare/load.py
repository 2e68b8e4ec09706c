"""Reads a dataset once, into a `Table`: decides what to read, maps `spool` over the parts, and judges the outcome."""

from collections import Counter
from dataclasses import dataclass, field
from functools import partial, reduce
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core.engine import Engine, merge
from mvreport.core.errors import DataError, listed
from mvreport.core.names import fold
from mvreport.core.options import Use
from mvreport.prepare import selection
from mvreport.prepare.account import Account, without_people
from mvreport.prepare.faults import check_cells, check_table
from mvreport.prepare.join import Lookup
from mvreport.prepare.options import Dataset
from mvreport.prepare.spool import Job, Plan, check_groups, spool
from mvreport.prepare.table import ROW_NUMBER, WITHDRAWN, Loaded, Piece, Schema, Table
from mvreport.sources import cells
from mvreport.sources.formats.detect import open_source
from mvreport.sources.formats.parquet import Parquet, block_rows
from mvreport.sources.header import Header
from mvreport.sources.inputs import Input
from mvreport.sources.source import Source


@dataclass
class Opened:
    """A dataset's files, with their headers read."""

    name: str
    origin: str
    sources: list[Source]
    spellings: list[dict[str, str]]  # for each file: the first file's column names → its own

    @property
    def header(self) -> Header:
        return self.sources[0].header

    def kind(self, column: str, options: Dataset) -> str:
        files = [(source, names[column]) for source, names in zip(self.sources, self.spellings, strict=True)]
        return selection.kind(column, files, cells.MARKERS | frozenset(map(fold, options.missing or [])))


@dataclass
class Needs:
    """What the pipeline wants from a dataset."""

    uses: dict[str, set[Use]] = field(default_factory=dict)
    default: bool = False  # some stage takes the default columns
    withdrawals: bool = False  # some stage must know who withdrew
    split_by: str | None = None
    secret: bytes | None = None
    joined: Loaded | None = None
    borrowed: dict[str, str] = field(default_factory=dict)


def open_dataset(source: Input, options: Dataset, folder: Path) -> Opened:
    sources = [
        open_source(path, options, folder / f"file{index}", shown) for index, (path, shown) in enumerate(source.files)
    ]
    if source.origin == "sql":  # one result, in several files
        batches = [batch for batch in sources if isinstance(batch, Parquet)]
        for batch, first in zip(batches, accumulate((b.metadata.num_rows for b in batches), initial=1), strict=False):
            batch.first_row = first
    return Opened(source.name, source.origin, sources, [_spellings(sources[0], other) for other in sources])


def _spellings(first: Source, other: Source) -> dict[str, str]:
    if first.header.names == other.header.names:
        return {name: name for name in first.header.names}
    ours, theirs = ({fold(name): name for name in source.header.names} for source in (first, other))
    problems = [f'it lacks "{name}"' for key, name in ours.items() if key not in theirs]
    problems += [f'it also has "{name}"' for key, name in theirs.items() if key not in ours]
    if problems or len(ours) < len(first.header.names):
        raise DataError(f"{other.place} does not have the same columns as {first.place}:{listed(problems)}")
    return {name: theirs[key] for key, name in ours.items()}


def load(opened: Opened, options: Dataset, needs: Needs, engine: Engine, block_size: int, folder: Path) -> Loaded:
    own, candidates, left_out = _choose_columns(opened, options, needs)
    plan = _plan(opened, options, needs, own, folder)
    summary = _read(opened, plan, engine, block_size)

    pa.default_memory_pool().release_unused()  # the later passes work in NumPy
    stems = [stem for stem, _ in summary.get("spools", [])]
    before = dict(zip(stems, accumulate((rows for _, rows in summary.get("spools", [])), initial=0), strict=False))

    def table(pieces: list[Piece], keys: list[str]) -> Table:
        placed = [piece._replace(rows_before=before[piece.stem]) for piece in pieces]
        profile = reduce(merge, (summary["profiles"][key] for key in keys))
        return Table(plan.schema, _blocks(placed, block_rows(block_size, len(plan.schema.numeric))), profile)

    # A column with nothing in its first rows was taken for numbers on trust.
    wordy = [name for name in candidates if name not in needs.uses and _is_wordy(name, plan, summary)]
    wordy = [name for name in wordy if opened.kind(name, options) == "blank"]
    check_cells(opened.name, summary, ignored=wordy)
    whole = table(summary["whole"], list(summary["profiles"]))
    candidates = [name for name in candidates if name not in wordy]
    left_out |= selection.unsuitable(whole, candidates, summary["unfiltered"] or whole.profile)
    whole.default = [name for name in candidates if name not in left_out]
    if needs.joined:
        inherited = {here: needs.joined.left_out.get(there) for here, there in needs.borrowed.items()}
        left_out |= {name: reason for name, reason in inherited.items() if reason}
        whole.default += [here for here, there in needs.borrowed.items() if there in needs.joined.table.default]
    used = {*whole.default, *needs.uses}
    check_table(opened.name, whole, plan, summary, used, engine)

    groups = {}
    if needs.split_by:
        names = cells.levels(summary["groups"])
        check_groups(len(names), needs.split_by)
        groups = {shown: table(summary["pieces"][key], [key]) for key, shown in names.items()}
        for group in groups.values():
            group.default = whole.default
    return Loaded(whole, groups, _account(opened, options, needs, summary, whole.rows, left_out), left_out, used)


def _read(opened: Opened, plan: Plan, engine: Engine, block_size: int) -> dict[str, Any]:
    """Reads again where the whole file's figures change which of its rows are data."""
    while True:
        jobs: list[Job] = []
        for file, (source, names) in enumerate(zip(opened.sources, opened.spellings, strict=True)):
            decimals = {name: source.decimal(names[name]) for name, numeric in plan.own.items() if numeric}
            jobs += [Job(len(jobs) + i, file, part, names, decimals) for i, part in enumerate(source.parts(block_size))]
        summary: dict[str, Any] = reduce(merge, engine.map(partial(spool, plan), jobs, f"Reading {opened.name}"), {})
        evidence = summary.get("evidence", {})
        settled = [source.settle(evidence.get(file)) for file, source in enumerate(opened.sources)]
        if all(settled):
            return summary


def _choose_columns(
    opened: Opened, options: Dataset, needs: Needs
) -> tuple[dict[str, bool], list[str], dict[str, str]]:
    """Only the columns in use are read: (name → as numbers, candidates for the default, left out → why)."""
    own: dict[str, bool] = {}
    candidates, left_out = [], {}
    for name in opened.header.names:
        uses = needs.uses.get(name, set())
        if name in (options.id, options.name, WITHDRAWN):
            if "number" in uses or (needs.secret and uses & {"label", "either"}):
                raise DataError(f'"{name}" names the rows of "{opened.name}", so it cannot also be analysed.')
            own[name] = False
        elif uses or needs.default:
            kind = opened.kind(name, options).replace("blank", "number")
            numeric = "number" in uses or (kind in ("number", "identifier") and uses != {"label"})
            if uses or (kind == "number" and name not in opened.header.unnamed):
                own[name] = numeric
            if needs.default and kind == "number" and name in opened.header.unnamed:
                left_out[name] = "unnamed"
            elif needs.default and kind == "number" and numeric and name != needs.split_by:
                candidates.append(name)
            elif needs.default and kind != "text":
                left_out[name] = {"number": "category", "figures": "text"}.get(kind, "identifier")
    return own, candidates, left_out


def _plan(opened: Opened, options: Dataset, needs: Needs, own: dict[str, bool], folder: Path) -> Plan:
    numeric = [name for name, is_numeric in own.items() if is_numeric]
    text = [name for name in own if not own[name] and name not in (options.id, options.name, WITHDRAWN)]
    # The id and the name are labels like any other only where a stage or a check asks for them.
    text += [name for name in (options.id, options.name) if name and needs.uses.get(name, set()) - {"name"}]
    lookup = None
    if needs.joined:
        lookup = Lookup.build(needs.joined.table, needs.borrowed, folder / "joined.arrow")
        numeric, text = [*numeric, *lookup.numeric], [*text, *lookup.text]
    schema = Schema(
        {name: index for index, name in enumerate(numeric)},
        {name: f"text{index}" for index, name in enumerate(dict.fromkeys(text))},
        options.id or ROW_NUMBER,
        tuple(source.place for source in opened.sources),
        anonymous=bool(needs.secret),
        ordered=options.ordered and not needs.secret,
        ranges=dict(options.checks.range),
    )
    return Plan(options, schema, own, folder, lookup, needs.split_by, needs.secret)


def _is_wordy(name: str, plan: Plan, summary: dict[str, Any]) -> bool:
    if name not in summary.get("strays", {}):
        return False
    numbers = np.sum([profile.count[plan.schema.numeric[name]] for profile in summary["profiles"].values()])
    return bool(numbers * 4 < summary["strays"][name]["count"])


def _blocks(pieces: list[Piece], rows: int) -> list[tuple[Piece, ...]]:
    """Small pieces, from many files or one group, are gathered so that a task is worth starting."""
    blocks: list[tuple[Piece, ...]] = []
    size = rows
    for piece in pieces:
        if size * 2 >= rows or len(blocks[-1]) >= 200:
            blocks.append(())
            size = 0
        blocks[-1] += (piece,)
        size += piece.stop - piece.start
    return blocks


def _account(
    opened: Opened, options: Dataset, needs: Needs, summary: dict[str, Any], rows: int, left_out: dict[str, str]
) -> Account:
    files = [source.account() for source in opened.sources]
    if opened.origin in ("sql", "frame"):
        files = [{"path": files[0]["path"], "format": opened.origin, "totals": []}]
    skipped = sum((source.skipped for source in opened.sources), Counter[str]())
    skipped += Counter(where=summary["filtered"], ungrouped=summary.get("ungrouped", 0))
    account: Account = {
        "files": files,
        "id": options.id,
        "rows": rows + skipped.total(),
        "skipped": dict(sorted(skipped.items())),
        "used": rows,
        "left_out_columns": left_out,
        "percent_columns": [name for name, units in summary["units"].items() if "%" in units],
    }
    if needs.joined:
        matched = summary["matched"]
        unused = needs.joined.table.rows - matched
        account["join"] = {
            "dataset": str(options.join),
            "matched": matched,
            "unmatched": rows - matched,
            "unused": unused,
        }
    return without_people(account) if needs.secret else account
