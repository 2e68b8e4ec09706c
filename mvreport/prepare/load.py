"""Reads a dataset into a `Table`: decides what to read, prepares its blocks, and judges the outcome."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from itertools import accumulate
from operator import add
from pathlib import Path

import pyarrow as pa

from mvreport.core.engine import Engine
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.prepare import record
from mvreport.prepare.account import without_people
from mvreport.prepare.blocks.passes import Preparation
from mvreport.prepare.blocks.spool import check_groups
from mvreport.prepare.columns.default import select_default
from mvreport.prepare.columns.needs import Needs
from mvreport.prepare.columns.opened import Opened, with_names
from mvreport.prepare.columns.resolve import Resolver
from mvreport.prepare.faults import check_table
from mvreport.prepare.options import Dataset
from mvreport.prepare.steps.frame import PassSummary
from mvreport.prepare.steps.join import check_matches
from mvreport.prepare.table import Loaded, Piece, Schema, Table
from mvreport.sources import cells
from mvreport.sources.formats.parquet import block_rows


def load(opened: Opened, options: Dataset, needs: Needs, engine: Engine, block_size: int, folder: Path) -> Loaded:
    if needs.is_joined and needs.asks_about_people:
        _refuse_filtered_withdrawals(options)
    header = with_names(opened.header, [*options.made, *(name for other in needs.joins for name in other.borrowed)])
    preparation = Preparation(Resolver.of(opened, options, needs, header), header, engine, block_size, folder)
    outcome = preparation.run()
    pa.default_memory_pool().release_unused()  # the later passes work in NumPy

    seen, schema = outcome.seen, record.schema(opened, options, needs, outcome)
    table_of = _tables(schema, seen, block_size)
    whole = table_of(seen.whole, list(seen.profiles))
    left_out = select_default(whole, preparation, outcome) if needs.default else {}
    whole.default = [name for name in whole.default if name != schema.weights]
    used = {*whole.default, *needs.uses}
    check_table(opened.name, whole, options.checks, seen, used, engine)
    for joined, lookup in zip(needs.joins, preparation.lookups, strict=True) if not needs.is_replay else ():
        check_matches(joined, lookup, whole, seen, options, needs.is_screened)

    groups = {}
    if needs.split_by:
        names = cells.levels(seen.groups)
        check_groups(len(names), needs.split_by)
        groups = {
            shown: replace(table_of(seen.pieces[key], [key]), default=whole.default) for key, shown in names.items()
        }
    account = record.account(opened, options, needs, outcome, whole, left_out, used)
    styles = preparation.styles(outcome.judged.columns)
    return Loaded(whole, groups, without_people(account) if needs.secret else account, left_out, styles)


def _tables(schema: Schema, seen: PassSummary, block_size: int) -> Callable[[list[Piece], list[str]], Table]:
    """Makes the table of some pieces, which hold the groups with the given keys."""
    sizes = accumulate((rows for _, rows in seen.spools), initial=0)
    rows_before = dict(zip((stem for stem, _ in seen.spools), sizes, strict=False))

    def table_of(pieces: list[Piece], keys: list[str]) -> Table:
        placed = [piece._replace(rows_before=rows_before[piece.stem]) for piece in pieces]
        profile = reduce(add, (seen.profiles[key] for key in keys))
        return Table(schema, _blocks(placed, block_rows(block_size, len(schema.numeric))), profile)

    return table_of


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


def _refuse_filtered_withdrawals(options: Dataset) -> None:
    """A joined dataset's own filter would take away someone's marks, and leave them among the applicants."""
    for name, condition in options.where.items():
        for word in filter(cells.is_withdrawal, condition.outside or []):
            raise DataError(Message("remarks.filter_in_joined", column=name, word=word))
