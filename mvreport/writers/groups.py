"""The index of a split run: the groups side by side."""

from typing import Any, NamedTuple

import numpy as np

from mvreport.store.stored import Stored, StoredStage

MOST_FIGURES = 5
MOST_CHARTED_GROUPS = 50
CLEAR_Z = 3


def overview(run: Stored) -> dict[str, Any]:
    groups, entries = run.groups, run.contents["groups"]
    findings = [_finding("groups.published", "info", count=len(groups), total=len(entries))]
    for key, is_small in (("too_small", True), ("failed", False)):
        if names := [entry["name"] for entry in entries if entry["error"] and entry["too_small"] == is_small]:
            findings.append(_finding(f"groups.{key}", "warning", names=names))
    if missing := (run.changes or {}).get("missing_groups"):
        findings.append(_finding("groups.missing", "warning", names=missing))
    rows = []
    for entry in entries:
        group = groups.get(entry["name"])
        found = [f for stage in group.stages.values() for f in stage.summary["findings"]] if group else []
        rows.append(entry | {"warnings": _warnings(found), "changes": _warnings(group.changed if group else [])})
    if names := [row["name"] for row in rows if row["changes"]]:
        findings.append(_finding("groups.changed", "warning", names=names))
    sections = []
    for name, first in next(iter(groups.values())).stages.items():
        figures = {group: _figures(stored.stages[name]) for group, stored in groups.items()}
        keys = [key for key in _figures(first) if all(key in own for own in figures.values())]
        spread = {key: _spread([own[key] for own in figures.values()]) for key in keys}
        keys = sorted(keys, key=lambda key: (key[0] in ("mean", "estimate"), -spread[key]))[:MOST_FIGURES]
        section: dict[str, Any] = {
            "name": name,
            "type": first.type,
            "anchor": first.folder.name,
            "heads": [key[:2] for key in keys],
            "chart": None,
        }
        section["rows"] = [[group, *(own[key][0] for key in keys)] for group, own in figures.items()]
        if len(groups) > 1 and (widest := next((key for key in keys if key[0] in ("mean", "estimate")), None)):
            errors = _errors([own[widest] for own in figures.values()])
            bars = [
                _bar(group, own[widest].value, error)
                for (group, own), error in zip(figures.items(), errors, strict=True)
            ]
            bars.sort(key=lambda bar: -bar["value"])
            key = f"groups.{widest[0]}_{'differs' if spread[widest] > CLEAR_Z else 'alike'}"
            ends = {
                "high": bars[0]["name"],
                "highest": bars[0]["value"],
                "low": bars[-1]["name"],
                "lowest": bars[-1]["value"],
            }
            findings.append(
                _finding(key, "info", stage=name, column=widest[1], z=spread[widest], threshold=CLEAR_Z, **ends)
            )
            half = MOST_CHARTED_GROUPS // 2
            section["chart"] = {"head": widest, "bars": bars if len(bars) <= 2 * half else bars[:half] + bars[-half:]}
        sections.append(section)
    return {"findings": findings, "rows": rows, "sections": sections}


def _finding(key: str, severity: str, /, **values: Any) -> dict[str, Any]:
    return {"key": key, "severity": severity, "values": values, "lead": True}


def _warnings(findings: list[dict[str, Any]]) -> int:
    return sum(found["severity"] == "warning" for found in findings)


def _bar(name: str, value: float, error: float) -> dict[str, Any]:
    return {"name": name, "value": value, "low": value - 2 * error, "high": value + 2 * error}


class Figure(NamedTuple):
    value: float
    error: float = 0.0
    # The error is this size times the spread of single rows, which rests on `df` degrees of freedom.
    size: float = 0.0
    df: float = 0.0


def _figures(stage: StoredStage) -> dict[tuple[str, ...], Figure]:
    """By (kind, subject, …), from whichever of the usual tables the stage has."""
    scalars = ("n", "r_squared", "components", "proposed")
    figures: dict[tuple[str, ...], Figure] = {(k, ""): Figure(stage.summary[k]) for k in scalars if k in stage.summary}
    for row in (row for row in stage.records("columns") if row["n"]):
        size = row["n"] ** -0.5
        figures["mean", row["variable"]] = Figure(row["mean"], (row["sd"] or 0) * size, size, row["n"] - 1)
    for key, (value, error) in stage.estimates().items():
        if sd := stage.summary["residual_sd"]:
            figures["estimate", *key] = Figure(value, error, error / sd, stage.summary["df"])
    return figures


def _errors(figures: list[Figure]) -> np.ndarray:
    """A small group's own error is often far too small by chance, so none goes under what the pooled spread gives."""
    _, errors, sizes, df = np.array(figures, float).T
    pooled = np.sqrt(np.average((errors / sizes) ** 2, weights=df)) if sizes.all() and df.any() else 0
    return np.maximum(errors, pooled * sizes)


def _spread(figures: list[Figure]) -> float:
    """How far the groups differ beyond their errors: Cochran's Q as a normal deviate (Wilson–Hilferty)."""
    values = np.array([figure.value for figure in figures])
    if len(values) < 2 or not np.ptp(values) or not figures[0].size:
        return 0.0
    errors = np.maximum(_errors(figures), 1e-6 * np.ptp(values))
    df, q = len(values) - 1, np.sum(((values - np.average(values, weights=errors**-2)) / errors) ** 2)
    return float((np.cbrt(q / df) - 1 + 2 / (9 * df)) / np.sqrt(2 / (9 * df)))
