"""Checks on a finished screening: selection rates by group, and the scores against later performance."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.sources import cells
from mvreport.stages.base import Finding, finding, phrase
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
        for role, step, pool, passed in _steps(roles):
            sizes, counts = (
                np.bincount(codes[people & (codes >= 0)], minlength=len(names)) for people in (pool, passed)
            )
            rows += [
                {"role": role, "step": step, "column": column} | row for row in _compare(names, sizes, counts, least)
            ]
        compared = [row for row in rows if row.get("p") is not None]
        limits = {"column": column, "four_fifths": FOUR_FIFTHS, "alpha": ALPHA}
        flagged = sorted((row for row in compared if row["verdict"] == "flagged"), key=lambda row: row["p"])
        for index, row in enumerate(flagged[:5]):
            where = phrase(f"screening.at_{row['step']}" + ("" if row["role"] else "_overall"), role=row["role"])
            values = {key: row[key] for key in ("group", "rate", "impact_ratio", "p", "reference")}
            found.append(finding("screening.impact", "warning", lead=index == 0, where=where, **values, **limits))
        if not compared:
            found.append(finding("screening.impact_unknown", "note", least=least, **limits))
        elif not flagged:
            low = sum(row["verdict"] == "watch" for row in compared)
            found.append(finding("screening.impact_watch" if low else "screening.no_impact", count=low, **limits))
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
        raise StageError(f'the fairness column "{column}" has {len(names):,} groups, and the limit is {MOST_GROUPS}.')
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


def _compare(names: list[str], sizes: np.ndarray, counts: np.ndarray, least: int) -> Iterator[dict[str, Any]]:
    shown = np.flatnonzero(sizes >= least)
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
        yield row
    if np.any((sizes > 0) & (sizes < least)):  # not even their names: a rare answer may point to one person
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
            found.append(finding("screening.validity_unknown", "note", column=column, least=LEAST_FOR_VALIDITY, **row))
            continue
        row |= selection.validity(scores, outcomes, float(ranked.score[scored].std(ddof=1)))
        key = "valid" if row["ci_low"] > 0 else "invalid" if row["ci_high"] < 0 else "validity_unclear"
        found.append(
            finding(
                f"screening.{key}",
                "warning" if key == "invalid" else "info",
                lead=key == "invalid",
                column=column,
                **row,
            )
        )
        records.append(row)
    return records, found
