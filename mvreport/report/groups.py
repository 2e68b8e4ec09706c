"""The index of a split run: the groups side by side."""

from typing import Any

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
    rows = []
    for entry in entries:
        group = groups.get(entry["name"])
        found = [f for stage in group.stages.values() for f in stage.summary["findings"]] if group else []
        changed = [f for change in ((group and group.changes) or {}).get("entries", []) for f in change["findings"]]
        rows.append(entry | {"warnings": _warnings(found), "changes": _warnings(changed)})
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
            "heads": keys,
            "chart": None,
        }
        section["rows"] = [[group, *(own[key][0] for key in keys)] for group, own in figures.items()]
        if len(groups) > 1 and (widest := next((key for key in keys if key[0] in ("mean", "estimate")), None)):
            bars = [_bar(group, *own[widest]) for group, own in figures.items()]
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


def _figures(stage: StoredStage) -> dict[tuple[str, str], tuple[float, float]]:
    """(kind, subject) → (value, standard error or 0), from whichever of the usual tables the stage has."""
    figures: dict[tuple[str, str], tuple[float, float]] = {
        (key, ""): (stage.summary[key], 0.0)
        for key in ("n", "r_squared", "components", "cumulative", "proposed")
        if key in stage.summary
    }
    for row in stage.records("columns"):
        if row["sd"]:
            figures["mean", row["variable"]] = row["mean"], row["sd"] / row["n"] ** 0.5
    for row in stage.records("coefficients"):
        if row["vif"] is not None and (
            error := row["hc3_std_error" if stage.summary["intervals"] == "robust" else "std_error"]
        ):
            figures["estimate", row["term"]] = row["estimate"], error
    return figures


def _spread(figures: list[tuple[float, float]]) -> float:
    """How far the groups differ beyond their errors: Cochran's Q as a normal deviate (Wilson–Hilferty)."""
    values, errors = np.array(figures, float).T
    if len(values) < 2 or not errors.all():
        return 0.0
    df, q = len(values) - 1, np.sum(((values - np.average(values, weights=errors**-2)) / errors) ** 2)
    return float((np.cbrt(q / df) - 1 + 2 / (9 * df)) / np.sqrt(2 / (9 * df)))
