"""A sentence for every applicant. The wording is filled a column at a time, since there may be half a million."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import accumulate

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.words import PLACEHOLDER, Words
from mvreport.stages.scan import row_table
from mvreport.stages.screening.records import RankingRow
from mvreport.store import tables
from mvreport.store.stored import AnyStage

_SHOWN = ("name", "role", "rank", "status", "proposal", "hensachi", "p_above_cut")


def reason(words: Words, row: RankingRow) -> str:
    return "".join(words(key, **row) for key in _keys(row["why"], row["move"], row["strength"] is not None))


def _keys(why: str, move: str | None, has_profile: bool) -> list[str]:
    return [f"reason.{key}" for key in (why, move, has_profile and why != "withdrawn" and "profile") if key]


def reasons(stage: AnyStage, words: Words) -> Iterator[pa.Table]:
    """For each role, its ranking in order of rank, with each person's sentence."""
    for part in tables.read_rows(stage.row_tables["ranking"]):
        sizes = pc.value_counts(part["role"]).field("counts").to_pylist()  # a role's rows are together
        with ThreadPoolExecutor(2) as pool:
            yield from pool.map(partial(_worded, words), map(part.slice, accumulate(sizes, initial=0), sizes))


def _worded(words: Words, ranking: pa.Table) -> pa.Table:
    whys, moves = (pc.fill_null(ranking[name], "").combine_chunks().dictionary_encode() for name in ("why", "move"))
    has_profile = pc.is_valid(ranking["strength"]).to_numpy()
    wording = (whys.indices.to_numpy() * len(moves.dictionary) + moves.indices.to_numpy()) * 2 + has_profile
    rows, sentences = [np.flatnonzero(wording == code) for code in np.flatnonzero(np.bincount(wording))], []
    for alike in rows:
        keys = _keys(whys[alike[0]].as_py(), moves[alike[0]].as_py(), has_profile[alike[0]])
        sentences.append(_fill("".join(words.text(key) for key in keys), ranking, pa.array(alike), words))
    order = pc.sort_indices(ranking["rank"])
    position = np.empty(ranking.num_rows, int)
    position[np.concatenate(rows)] = np.arange(ranking.num_rows)
    sentence = pa.concat_arrays(sentences).take(position[order.to_numpy()])
    id_name, *others = ranking.column_names
    shown = {name: ranking[name].take(order) for name in _SHOWN if name in others}
    return row_table(id_name, ranking[id_name].take(order), shown | {"reason": sentence})


def _fill(text: str, table: pa.Table, rows: pa.Array, words: Words) -> pa.Array:
    pieces: list[pa.Array | str] = [pa.repeat("", len(rows))]
    start = 0
    for match in PLACEHOLDER.finditer(text):
        column = table[match[1]].take(rows).combine_chunks() if match[1] in table.column_names else pa.nulls(len(rows))
        if match[2] in ("f1", "pct"):  # rounded first, few distinct values are left to word
            rounded = pc.round(column, 1 if match[2] == "f1" else 3)
            column = rounded if match[2] == "f1" else pc.max_element_wise(pc.min_element_wise(rounded, 1 - 1e-6), 1e-6)
        encoded = column.dictionary_encode(null_encoding="encode")
        is_rank = match[0] == "{rank}" and not column.null_count  # nearly all differ, so they take the short way
        word = "{:,}".format if is_rank else partial(words.fill, match)
        worded = pa.array(list(map(word, encoded.dictionary.to_pylist())), pa.string())
        pieces += [text[start : match.start()], worded.take(encoded.indices)]
        start = match.end()
    return pc.binary_join_element_wise(*pieces, text[start:], "")
