"""A sentence for every applicant. The wording is filled a column at a time, since there may be half a million."""

import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from mvreport.core import arrow
from mvreport.core.numbers import number
from mvreport.core.words import PLACEHOLDER
from mvreport.stages.scan import row_table
from mvreport.stages.screening.records import PROPOSED, RoleView, Stored, is_results

_SHOWN = ("name", "role", "rank", "status", "proposal", "hensachi", "p_above_cut", "group", "rank_within")
_LISTED = (
    "name", "role", "rank", "score", "standing", "hensachi", "p_above_cut", "group", "rank_within",
    "roles_within_seats", "reason",
)  # fmt: skip
_OF_HIRING = ("status", "proposal", "p_above_cut")
_UNRANKED = ("withdrawn", "no_marks", "absent", "below_minimum")
_IN_COLUMNS = ("proposed", "passed", "tied", "reserve", "missed", "short")  # reasons that a list's own columns tell too
_ROWS_AT_ONCE = 1 << 14
_THREADS = 2  # Arrow frees the interpreter for about half of the work
_number = lru_cache(_ROWS_AT_ONCE)(number)  # the same few hundred scores recur in every role


def reasons(stored: Stored, *further: str) -> Iterator[pa.Table]:
    """Each role's ranking in order of rank, with each person's sentence. One role is in memory at a time."""
    has_totals = any(role["decimals"] is not None for role in stored.view["roles"])
    keys = [key for key in (*_SHOWN, *further) if key not in _OF_HIRING or not is_results(stored)]

    def worded(wording: Wording, part: pa.Table) -> pa.Table:
        id_name, *others = part.column_names
        shown = {name: part[name] for name in keys if name in others}
        shown["reason"] = wording.sentences(part)
        if has_totals:
            shown["score"] = part["score"]
        return row_table(id_name, part[id_name], shown)

    with ThreadPoolExecutor(_THREADS) as pool:
        for position, ranking in enumerate(rankings(stored)):
            starts = range(0, len(ranking) or 1, _ROWS_AT_ONCE)  # an empty table still gives the headings
            parts = (ranking[start : start + _ROWS_AT_ONCE] for start in starts)
            yield from pool.map(partial(worded, Wording(stored, position)), parts)


def standing(role: RoleView, row: dict[str, Any]) -> str:
    """A person's proposal and status in one word, which leaves the status out where it means little."""
    proposal, status = row["proposal"], row["status"]
    if not role["shows_statuses"] and status in ("clear", "borderline", "out"):
        return proposal or "not_proposed"
    if proposal == PROPOSED and status in ("clear", "borderline"):
        return f"proposed_{status}"
    if status == "borderline":
        return proposal or "just_missed"
    return proposal or ("withdrawn" if row.get("why") == "withdrawn" else status)


def as_listed(stored: Stored, read: Callable[[], Iterable[pa.Table]]) -> Iterator[pa.Table]:
    """Rows of people as the report lists them: the total follows the rank, and one word gives the outcome."""
    roles = {role["name"]: role for role in stored.view["roles"]}
    is_shown = {
        "score": any(role["decimals"] is not None for role in roles.values()),
        "p_above_cut": any(role["shows_statuses"] for role in roles.values()),
        "roles_within_seats": len(roles) > 1,
    }
    for part in read():
        columns = dict(zip(part.column_names[1:], part.columns[1:], strict=True))
        if "status" in columns:
            cases = pa.table({key: columns[key] for key in ("role", "proposal", "status", "why") if key in columns})
            words, index = list[str](), np.zeros(len(part), int)
            for case, rows in alike(cases):
                index[rows] = len(words)
                words.append(standing(roles[case["role"]], case))
            columns["standing"] = arrow.take(arrow.texts(words), index)
        listed = {key: columns[key] for key in _LISTED if key in columns and is_shown.get(key, True)}
        yield row_table(part.column_names[0], part[0], listed)


def total_spec(decimals: int) -> str:
    return f"f{decimals}" if decimals else "int"


def rankings(stored: Stored) -> Iterator[pa.Table]:
    """A role's rows are together, and the roles are in their order. Each comes in order of rank."""
    with pq.ParquetFile(stored.row_tables["ranking"], buffer_size=1 << 16, pre_buffer=False) as file:
        batches, held = (
            file.iter_batches(_ROWS_AT_ONCE, use_threads=False),
            pa.Table.from_batches([], file.schema_arrow),
        )
        for size in map(int, stored.sheet("roles").column("applied")):
            while held.num_rows < size:
                held = pa.concat_tables([held, pa.Table.from_batches([next(batches)])])
            own, held = held[:size].combine_chunks(), held[size:]
            yield own.take(pc.sort_indices(own["rank"]))


def alike(table: pa.Table) -> Iterator[tuple[dict[str, Any], np.ndarray]]:
    """Each distinct row, and where it stands. Arrow's own grouping would import pandas."""
    key = np.zeros(len(table), np.int64)
    for column in table.columns:
        codes = column.combine_chunks().dictionary_encode(null_encoding="encode")
        key = key * len(codes.dictionary) + arrow.to_numpy(codes.indices)
    order = np.argsort(key, kind="stable")
    for rows in np.split(order, np.flatnonzero(np.diff(key[order])) + 1) if len(table) else []:
        yield table.slice(rows[0], 1).to_pylist()[0], rows


class Wording:
    """Of one role. A brief sentence leaves out what the columns of the role's list say."""

    def __init__(self, stored: Stored, position: int, is_brief: bool = False) -> None:
        self.words, self.is_brief = stored.words, is_brief
        self.role, self.counts = stored.view["roles"][position], stored.sheet("roles").records[position]
        self.figures = {**self.counts, "cut": stored.people["roles"][position]["cut"] if stored.people else None}

    def sentences(self, rows: pa.Table) -> pa.Array:
        """Rows that take the same text are worded together."""
        cases = {name: rows[name] for name in ("why", "move", "remark") if name in rows.column_names}
        cases["has_profile"] = pc.is_valid(rows["strength"])
        if "rank_within" in rows.column_names:
            cases["has_group"] = pc.is_valid(rows["rank_within"])
        sentences, done = [arrow.texts([])], [np.empty(0, int)]
        for case, members in alike(pa.table(cases)):
            sentences.append(self._fill(self._text(**case), rows, arrow.array(members)))
            done.append(members)
        return arrow.take(pa.concat_arrays(sentences), np.argsort(np.concatenate(done)))

    def _text(
        self, why: str, move: str | None, has_profile: bool, remark: str | None = None, has_group: bool = False
    ) -> str:
        if not self.role["shows_statuses"]:  # a mere worst case casts no doubt on anyone
            why = why.removesuffix("_open")
        is_placed = not self.is_brief and why not in _UNRANKED
        total = "" if self.role["decimals"] is None else "_total"
        told = {
            f"place{total}": is_placed,
            "place_within": is_placed and has_group,
            f"cut{total}": is_placed and self.counts["seats"] and self.figures["cut"] is not None,
            why: why != "ranked" and not (self.is_brief and why.startswith(_IN_COLUMNS)),
            **dict.fromkeys(filter(None, (move, remark)), True),
            "profile": has_profile and not self.is_brief and why != "withdrawn",
        }
        texts = (self.words.text(f"why.{key}") for key, is_told in told.items() if is_told)
        return self.words.text("list.space").join(filter(None, texts))

    def _fill(self, text: str, table: pa.Table, rows: pa.Array) -> pa.Array:
        pieces: list[pa.Array | str] = [pa.repeat(arrow.constant(""), len(rows))]
        start = 0
        for match in PLACEHOLDER.finditer(text):
            pieces.append(text[start : match.start()])
            start, name = match.end(), match[1]
            if name in table.column_names:
                pieces.append(self._column(match, table[name].take(rows).combine_chunks()))
            else:  # the role's own figure, such as its pass mark
                pieces.append(self.words.fill(match, self.figures.get(name)))
        return arrow.joined(*pieces, text[start:])

    def _column(self, placeholder: re.Match[str], values: pa.Array) -> pa.Array:
        """Each distinct value is worded once. Rounded first, numbers have few."""
        word: Callable[[float], str] = partial(self.words.fill, placeholder)
        if placeholder[0] == "{rank}":  # nearly all differ, so they take a shorter way
            return pc.replace_substring_regex(values.cast(pa.string()), r"(\d)(\d{3})$", r"\1,\2")
        if placeholder[0] == "{score}" and (decimals := self.role["decimals"]) is not None:
            values, word = pc.round(values, decimals), partial(_number, spec=total_spec(decimals))
        elif placeholder[2] == "f1":
            values, word = pc.round(values, 1), partial(_number, spec="f1")
        distinct = values.dictionary_encode(null_encoding="encode")
        return arrow.texts(map(word, distinct.dictionary.to_pylist())).take(distinct.indices)
