"""A sentence for every applicant. The wording is filled a column at a time, since there may be half a million."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from mvreport.core.numbers import number
from mvreport.core.words import PLACEHOLDER
from mvreport.stages.scan import row_table
from mvreport.stages.screening.records import Listed, People, Summary, View
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
_SHOWN = ("name", "role", "rank", "status", "proposal", "hensachi", "p_above_cut")
_UNRANKED = ("withdrawn", "no_marks", "absent", "below_minimum")
_ROWS_AT_ONCE = 1 << 13


def reasons(stored: Stored) -> Iterator[pa.Table]:
    """Each role's ranking in order of rank, with each person's sentence. One role is in memory at a time."""
    has_totals = any(role.get("decimals") is not None for role in stored.view["roles"])
    for position, ranking in enumerate(_rankings(stored)):
        order, (id_name, *others) = pc.sort_indices(ranking["rank"]), ranking.column_names
        for start in range(0, max(len(order), position == 0), _ROWS_AT_ONCE):
            part = ranking.take(order[start : start + _ROWS_AT_ONCE])
            shown = {name: part[name] for name in _SHOWN if name in others}
            shown |= {"reason": _worded(stored, position, part)} | ({"score": part["score"]} if has_totals else {})
            yield row_table(id_name, part[id_name], shown)


def reasons_of(stored: Stored, position: int, rows: Sequence[Listed]) -> list[str]:
    """Of some people in the role at this position."""
    return _worded(stored, position, pa.Table.from_pylist(list(rows))).to_pylist() if rows else []


def _rankings(stored: Stored) -> Iterator[pa.Table]:
    """A role's rows are together, and the roles are in their order."""
    with pq.ParquetFile(stored.row_tables["ranking"], buffer_size=1 << 16, pre_buffer=False) as file:
        batches, held = file.iter_batches(_ROWS_AT_ONCE, use_threads=False), file.schema_arrow.empty_table()
        for size in map(int, stored.sheet("roles").column("applied")):
            while held.num_rows < size:
                held = pa.concat_tables([held, pa.table(next(batches))])
            own, held = held[:size].combine_chunks(), held[size:]
            yield own


def _worded(stored: Stored, position: int, rows: pa.Table) -> pa.Array:
    """Rows that take the same texts are worded together."""
    cases = {name: rows[name] for name in ("why", "move", "remark") if name in rows.column_names}
    cases["has_profile"] = pc.is_valid(rows["strength"])
    alike = pa.table({**cases, "row": np.arange(rows.num_rows)}).group_by(list(cases), use_threads=False)
    groups = alike.aggregate([("row", "list")])
    sentences, done = [pa.array([], pa.string())], [np.empty(0, int)]
    for case, members in zip(groups.select(list(cases)).to_pylist(), groups["row_list"], strict=True):
        sentences.append(_fill(stored, position, _text(stored, position, **case), rows, members.values))
        done.append(members.values.to_numpy())
    return pa.concat_arrays(sentences).take(np.argsort(np.concatenate(done)))


def _text(stored: Stored, position: int, why: str, move: str | None, has_profile: bool, remark: str = "") -> str:
    t, profile = stored.words, "profile" if has_profile and why != "withdrawn" else None
    if stored.format == 1:
        return "".join(t.text(f"reason.{key}") for key in (why, move, profile) if key)
    role = stored.view["roles"][position]
    place = "place" if role["decimals"] is None else "place_total"
    if not role.get("shows_statuses", True):  # no doubt is cast on anyone by a mere worst case
        why = why.removesuffix("_open")
    keys = (why not in _UNRANKED and place, why, move == "moved_up" and move, remark, profile)
    return t.text("list.space").join(t.text(f"why.{key}") for key in keys if key)


def total_spec(decimals: int) -> str:
    return f"f{decimals}" if decimals else "int"


def _fill(stored: Stored, position: int, text: str, table: pa.Table, rows: pa.Array) -> pa.Array:
    role, decimals = stored.sheet("roles").records[position], stored.view["roles"][position].get("decimals")
    pieces: list[pa.Array | str] = [pa.repeat("", len(rows))]
    start = 0
    for match in PLACEHOLDER.finditer(text):
        pieces.append(text[start : match.start()])
        start, name = match.end(), match[1]
        if name not in table.column_names:  # the role's own figure, such as its pass mark
            pieces.append(stored.words.fill(match, role.get(name)))
            continue
        column = table[name].take(rows).combine_chunks()
        word: Callable[[float], str] = partial(stored.words.fill, match)
        # Rounded first, few distinct values are left to word.
        if match[0] == "{score}" and decimals is not None:
            column, word = pc.round(column, decimals), partial(number, spec=total_spec(decimals))
        elif match[2] == "f1":
            column = pc.round(column, 1)
        elif match[0] == "{rank}" and not column.null_count:  # nearly all differ, so they take the short way
            word = "{:,}".format
        encoded = column.dictionary_encode(null_encoding="encode")
        pieces.append(pa.array(list(map(word, encoded.dictionary.to_pylist())), pa.string()).take(encoded.indices))
    return pc.binary_join_element_wise(*pieces, text[start:], "")
