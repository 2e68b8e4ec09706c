"""A sentence for every applicant. The wording is filled a column at a time, since there may be half a million."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from mvreport.core.numbers import number
from mvreport.core.words import PLACEHOLDER
from mvreport.stages.scan import row_table
from mvreport.stages.screening.records import Stored, is_results

_SHOWN = ("name", "role", "rank", "status", "proposal", "hensachi", "p_above_cut", "group", "rank_within")
_OF_HIRING = ("status", "proposal", "p_above_cut")
_UNRANKED = ("withdrawn", "no_marks", "absent", "below_minimum")
_IN_COLUMNS = ("proposed", "passed", "tied", "reserve", "missed", "short")  # reasons that a list's own columns tell too
_ROWS_AT_ONCE = 1 << 13


def reasons(stored: Stored) -> Iterator[pa.Table]:
    """Each role's ranking in order of rank, with each person's sentence. One role is in memory at a time."""
    has_totals = any(role["decimals"] is not None for role in stored.view["roles"])
    keys = [key for key in _SHOWN if key not in _OF_HIRING or not is_results(stored)]
    for position, ranking in enumerate(rankings(stored)):
        wording, (id_name, *others) = Wording(stored, position), ranking.column_names
        for start in range(0, len(ranking) or 1, _ROWS_AT_ONCE):  # an empty table still gives the headings
            part = ranking[start : start + _ROWS_AT_ONCE]
            shown = {name: part[name] for name in keys if name in others}
            shown["reason"] = wording.sentences(part)
            if has_totals:
                shown["score"] = part["score"]
            yield row_table(id_name, part[id_name], shown)


def total_spec(decimals: int) -> str:
    return f"f{decimals}" if decimals else "int"


def rankings(stored: Stored) -> Iterator[pa.Table]:
    """A role's rows are together, and the roles are in their order. Each comes in order of rank."""
    with pq.ParquetFile(stored.row_tables["ranking"], buffer_size=1 << 16, pre_buffer=False) as file:
        batches, held = file.iter_batches(_ROWS_AT_ONCE, use_threads=False), file.schema_arrow.empty_table()
        for size in map(int, stored.sheet("roles").column("applied")):
            while held.num_rows < size:
                held = pa.concat_tables([held, pa.table(next(batches))])
            own, held = held[:size].combine_chunks(), held[size:]
            yield own.take(pc.sort_indices(own["rank"]))


class Wording:
    """Of one role. A brief sentence leaves out what the columns of the role's list say."""

    def __init__(self, stored: Stored, position: int, is_brief: bool = False) -> None:
        self.words, self.is_brief = stored.words, is_brief
        self.role, self.counts = stored.view["roles"][position], stored.sheet("roles").records[position]
        self.figures = {**self.counts, "cut": stored.people["roles"][position]["cut"] if stored.people else None}
        self._word_by_placeholder: dict[str, Callable[[float], str]] = {}

    def sentences(self, rows: pa.Table) -> pa.Array:
        """Rows that take the same text are worded together."""
        cases = {name: rows[name] for name in ("why", "move", "remark") if name in rows.column_names}
        cases["has_profile"] = pc.is_valid(rows["strength"])
        if "rank_within" in rows.column_names:
            cases["has_group"] = pc.is_valid(rows["rank_within"])
        alike = pa.table({**cases, "row": np.arange(rows.num_rows)}).group_by(list(cases), use_threads=False)
        groups = alike.aggregate([("row", "list")])
        sentences, done = [pa.array([], pa.string())], [np.empty(0, int)]
        for case, members in zip(groups.select(list(cases)).to_pylist(), groups["row_list"], strict=True):
            sentences.append(self._fill(self._text(**case), rows, members.values))
            done.append(members.values.to_numpy())
        return pa.concat_arrays(sentences).take(np.argsort(np.concatenate(done)))

    def _text(
        self, why: str, move: str | None, has_profile: bool, remark: str | None = None, has_group: bool = False
    ) -> str:
        if not self.role["shows_statuses"]:  # a mere worst case casts no doubt on anyone
            why = why.removesuffix("_open")
        keys = [
            None if why == "ranked" or (self.is_brief and why.startswith(_IN_COLUMNS)) else why,
            move if move != why else None,
            remark,
        ]
        if not self.is_brief:
            score = "" if self.role["decimals"] is None else "_total"
            has_cut = self.figures["cut"] is not None and self.counts["seats"]
            place = [f"place{score}", "place_within" if has_group else None, f"cut{score}" if has_cut else None]
            keys = [
                *([] if why in _UNRANKED else place),
                *keys,
                "profile" if has_profile and why != "withdrawn" else None,
            ]
        t = self.words
        return t.text("list.space").join(filter(None, (t.text(f"why.{key}") for key in keys if key)))

    def _fill(self, text: str, table: pa.Table, rows: pa.Array) -> pa.Array:
        pieces: list[pa.Array | str] = [pa.repeat("", len(rows))]
        start = 0
        for match in PLACEHOLDER.finditer(text):
            pieces.append(text[start : match.start()])
            start, name = match.end(), match[1]
            if name in table.column_names:
                pieces.append(self._column(match, table[name].take(rows).combine_chunks()))
            else:  # the role's own figure, such as its pass mark
                pieces.append(self.words.fill(match, self.figures.get(name)))
        return pc.binary_join_element_wise(*pieces, text[start:], "")

    def _column(self, placeholder: re.Match[str], values: pa.Array) -> pa.Array:
        """Each distinct value is worded once. Rounded first, numbers have few."""
        word: Callable[[float], str] = partial(self.words.fill, placeholder)
        if placeholder[0] == "{rank}":  # nearly all differ, so they take a shorter way
            return pa.array(map("{:,}".format, values.to_numpy().tolist()), pa.string(), size=len(values))
        if placeholder[0] == "{score}" and (decimals := self.role["decimals"]) is not None:
            values, word = pc.round(values, decimals), partial(number, spec=total_spec(decimals))
        elif placeholder[2] == "f1":
            values = pc.round(values, 1)
        word = self._word_by_placeholder.setdefault(placeholder[0], lru_cache(_ROWS_AT_ONCE)(word))
        distinct = values.dictionary_encode(null_encoding="encode")
        return pa.array(list(map(word, distinct.dictionary.to_pylist())), pa.string()).take(distinct.indices)
