"""Which numeric columns a stage should not take unless it names them."""

from collections.abc import Mapping

import numpy as np

from mvreport.core.message import Message
from mvreport.prepare.about import About
from mvreport.prepare.account import Reason, propose_one_of
from mvreport.prepare.columns.totals import find_copies, find_totals
from mvreport.prepare.table import Profile, Table
from mvreport.sources.source import SAMPLE_ROWS

MOST_COLUMNS_SEARCHED = 500  # for totals; the search grows with the square of the columns


def unsuitable(
    table: Table, candidates: list[str], as_read: tuple[list[str], Profile] | None, is_combined: bool
) -> dict[str, Reason]:
    """Empty columns, running numbers, rescaled copies, and totals or averages of other columns.

    `as_read` has the figures of the file's columns before any row was filtered out or combined.
    """
    sample = dict(zip(candidates, table.head(SAMPLE_ROWS).numbers(candidates), strict=True))
    found: dict[str, Reason] = {
        name: "empty" for name in candidates if not table.profile.count[table.schema.numeric[name]]
    }
    names, profile = as_read or (list(table.schema.numeric), table.profile)
    for name in (names[column] for column in _consecutive(profile) if names[column] in sample):
        values = sample[name][~np.isnan(sample[name])]
        if is_combined or (np.all(values % 1 == 0) and len(np.unique(values)) == len(values)):
            found[name] = "running"
    rest = [name for name in candidates if name not in found]
    if 2 <= len(rest) <= MOST_COLUMNS_SEARCHED and table.rows >= 3:
        found |= {rest[column]: "copy" for column in find_copies(np.array([sample[name] for name in rest]))}
        rest = [name for name in rest if name not in found]
        found |= {rest[column]: "total" for column in find_totals(np.array([sample[name] for name in rest]))}
    return found


def _consecutive(profile: Profile) -> list[int]:
    """The columns whose count, ends and sum are those of consecutive numbers."""
    # A few scores may well be 1, 2, 3, 4, 5.
    enough = profile.count >= np.where(np.isin(profile.low, (0, 1)), 10, 30)
    full = np.flatnonzero(enough & (profile.high - profile.low + 1 == profile.count))
    expected = profile.count[full] * (profile.low[full] + profile.high[full]) / 2
    return full[np.isclose(profile.total[full], expected, rtol=1e-13)].tolist()


def redundant(chosen: list[str], about: Mapping[str, About], parts: Mapping[str, list[str]]) -> dict[str, Reason]:
    """A made sum or mean gives way to its parts, and electives to their `one_of`. `parts` has parts before wholes."""
    found: dict[str, Reason] = {}
    covered = set(chosen) - parts.keys()  # what the selection holds already, in itself or through its parts
    for name in (name for name in parts if name in about):
        has_parts = bool(covered.intersection(parts[name]))
        if name in chosen and about[name]["made"] in ("sum", "mean") and has_parts:
            found[name] = "made"
        elif name in chosen and about[name]["made"] == "one_of":
            found |= {part: "elective" for part in parts[name] if part in chosen}
        if name in chosen or has_parts:
            covered.add(name)
    return found


def never_together(table: Table, columns: list[str]) -> list[str]:
    """Some of these columns, of which no row has more than one: electives, most likely."""
    counts = {name: table.profile.count[table.schema.numeric[name]] for name in columns}
    gappy = [name for name, count in counts.items() if 0 < count < table.rows][:MOST_COLUMNS_SEARCHED]
    if len(gappy) < 2 or sum(sorted(counts[name] for name in gappy)[:2]) > table.rows:
        return []
    met = np.zeros((len(gappy), len(gappy)), bool)
    for block in table.blocks:
        present = (~np.isnan(table.schema.rows(block).numbers(gappy))).astype(np.float32)
        if (met := met | (present @ present.T > 0)).all():
            return []
    apart = np.argwhere(~met)[0].tolist()
    for column in range(len(gappy)):
        if not met[column, apart].any():
            apart.append(column)
    return [gappy[column] for column in sorted(apart)]


def advice_on_gaps(table: Table) -> list[Message]:
    """Proposes `one_of` to a stage that has found no complete row, where some columns look like electives."""
    apart = never_together(table, list(table.schema.numeric))
    return [propose_one_of(apart)] if apart else []
