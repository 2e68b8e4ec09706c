"""Checks on a finished screening: selection rates by group, and the scores against later performance."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.sources import cells
from mvreport.stages.screening.roles import Ranked
from mvreport.stats import selection

FOUR_FIFTHS, ALPHA = 0.8, 0.05
MOST_GROUPS = 60
MOST_CODES = 12
LEAST_FOR_VALIDITY = 10


def fairness(
    roles: list[Ranked], columns: dict[str, pa.Array], least: int
) -> tuple[list[dict[str, Any]], list[Finding]]:
    records: list[dict[str, Any]] = []
    found = []
    for column, labels in columns.items():
        names, codes = _groups(labels, column)
        rows: list[dict[str, Any]] = []
        hidden = np.zeros(len(names), int)  # of each group, the people whom the roles' tables do not show apart
        largest = np.argsort(-np.bincount(codes[codes >= 0], minlength=len(names)), kind="stable")
        for role, step, pool, passed in _steps(roles):
            sizes, counts = (
                np.bincount(codes[people & (codes >= 0)], minlength=len(names)) for people in (pool, passed)
            )
            # The table over all roles must not show what, less the roles' own, would leave a small group.
            small = (sizes > 0) & ((sizes < least) | (role is None) & (hidden > 0) & (hidden < least))
            hidden += sizes * small * (step == "shortlist")
            table = _compare(names, *_protect(sizes, counts, small, largest, least))
            rows += [{"role": role, "step": step, "column": column} | row for row in table]
        compared = [row for row in rows if row.get("p") is not None]
        limits = {"column": column, "four_fifths": FOUR_FIFTHS, "alpha": ALPHA}
        flagged = sorted((row for row in compared if row["verdict"] == "flagged"), key=lambda row: row["p"])
        for index, row in enumerate(flagged[:5]):
            where = Message(f"screening.at_{row['step']}" + ("" if row["role"] else "_overall"), role=row["role"])
            values = {key: row[key] for key in ("group", "rate", "impact_ratio", "p", "reference")}
            found.append(Finding("screening.impact", "warning", lead=index == 0, where=where, **values, **limits))
        if not compared:
            found.append(Finding("screening.impact_unknown", "note", least=least, **limits))
        elif not flagged:
            low = sum(row["verdict"] == "watch" for row in compared)
            found.append(Finding("screening.impact_watch" if low else "screening.no_impact", count=low, **limits))
        records += rows if compared else []
    return records, found


def _groups(labels: pa.Array, column: str) -> tuple[list[str], np.ndarray]:
    levels = cells.levels(cells.spellings(labels))
    numbers = cells.to_numbers(labels, ".", cells.MARKERS)
    if (
        len(levels) > MOST_CODES and not len(numbers.strays) and np.nanmin(numbers.values) >= 10
    ):  # such as ages, which are compared in tens
        bands = np.floor(numbers.values / 10) * 10
        starts = np.unique(bands[~np.isnan(bands)])
        names, codes = (
            [f"{start:g}–{start + 9:g}" for start in starts],
            np.where(np.isnan(bands), -1, starts.searchsorted(bands)),
        )
    else:
        names, codes = list(levels.values()), cells.level_codes(labels, levels)
    if len(names) > MOST_GROUPS:
        raise StageError(Message("screening.many_groups", column=column, count=len(names), limit=MOST_GROUPS))
    return names, codes


def _steps(roles: list[Ranked]) -> Iterator[tuple[str | None, str, np.ndarray, np.ndarray]]:
    """(role, step, who faced it, who passed it). The last is the shortlist over all roles."""
    pools = [ranked.applied & (ranked.status != "absent") for ranked in roles]
    chosen = [ranked.chosen for ranked in roles]
    for ranked, pool, shortlisted in zip(roles, pools, chosen, strict=True):
        if ranked.role.minimum:
            yield ranked.name, "minimum", pool, ~np.isnan(ranked.rank)
        yield ranked.name, "shortlist", pool, shortlisted
    if len(roles) > 1:
        yield None, "shortlist", np.any(pools, axis=0), np.any(chosen, axis=0)


def _protect(
    sizes: np.ndarray, counts: np.ndarray, small: np.ndarray, largest: np.ndarray, least: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray, int | None]:
    """The sizes, the counts, which groups are withheld, and the group that takes them in, if one must.

    The totals less the groups shown give the withheld ones together. That is harmless only where they are several and
    add up to a group's worth of people. Otherwise they are counted with the largest group, which they change least.
    """
    host = next((group for group in largest.tolist() if sizes[group] and not small[group]), None)
    if host is None or not small.any() or (small.sum() > 1 and sizes[small].sum() >= least):
        return sizes, counts, small, None
    sizes, counts = (np.where(small, 0, v) + (np.arange(len(v)) == host) * v[small].sum() for v in (sizes, counts))
    return sizes, counts, np.zeros_like(small), host


def _compare(
    names: list[str], sizes: np.ndarray, counts: np.ndarray, withheld: np.ndarray, host: int | None
) -> Iterator[dict[str, Any]]:
    shown = np.flatnonzero((sizes > 0) & ~withheld)
    best = max(shown, key=lambda group: (counts[group] / sizes[group], sizes[group]), default=0)
    for group in shown:
        rate = counts[group] / sizes[group]
        row = {"group": names[group], "n": sizes[group], "passed": counts[group], "rate": rate}
        row |= {"impact_ratio": None, "p": None, "reference": names[best], "verdict": "reference"}
        if group != best:
            ratio = rate * sizes[best] / counts[best] if counts[best] else 1.0
            # The best group was picked after the fact, so every pair of groups counts as a test.
            pairs = len(shown) * (len(shown) - 1) / 2
            p = min(1.0, pairs * selection.fisher_exact(counts[group], sizes[group], counts[best], sizes[best]))
            row |= {
                "impact_ratio": ratio,
                "p": p,
                "verdict": "even" if ratio >= FOUR_FIFTHS else "flagged" if p < ALPHA else "watch",
            }
        yield row | ({"with_small": 1} if group == host else {})
    if withheld.any():  # not even their names: a rare answer may point to one person
        yield dict.fromkeys(("group", "n", "passed", "rate", "impact_ratio", "p", "reference")) | {
            "verdict": "withheld"
        }


def validity(roles: list[Ranked], performance: np.ndarray, column: str) -> tuple[list[dict[str, Any]], list[Finding]]:
    records, found = [], []
    for ranked in roles:
        scored = ranked.applied & ~np.isnan(ranked.score)
        both = scored & ~np.isnan(performance)
        scores, outcomes = ranked.score[both], performance[both]
        row: dict[str, Any] = {"role": ranked.name, "n": len(scores)}
        if len(scores) < LEAST_FOR_VALIDITY or not np.ptp(scores) or not np.ptp(outcomes):
            found.append(Finding("screening.validity_unknown", "note", column=column, least=LEAST_FOR_VALIDITY, **row))
            continue
        row |= selection.validity(scores, outcomes, float(ranked.score[scored].std(ddof=1)))
        key = "valid" if row["ci_low"] > 0 else "invalid" if row["ci_high"] < 0 else "validity_unclear"
        found.append(
            Finding(
                f"screening.{key}",
                "warning" if key == "invalid" else "info",
                lead=key == "invalid",
                column=column,
                **row,
            )
        )
        records.append(row)
    return records, found
