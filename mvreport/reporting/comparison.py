"""Compares the groups of a split run: how each one fared, and in which figures they differ. `groups` words it."""

from dataclasses import dataclass
from typing import TypedDict, cast

import numpy as np

from mvreport.core.message import Finding, Message
from mvreport.document.plots import Interval
from mvreport.document.tables import Cell
from mvreport.reporting.tracks import FigureKey
from mvreport.stages import STAGES
from mvreport.stages.measures import CLEAR_Z, Measure
from mvreport.store.stored import AnyStage, GroupEntry, Stored
from mvreport.store.trends import count_alerts, has_usual

MOST_FIGURES = 4  # columns that fit the page
MOST_CHARTED_GROUPS = 50  # bars that fit the page
DOUBTFUL_Z = 2  # the reach of the chart's bars. Once they stand apart, a sentence may not call it chance


class GroupRow(TypedDict):
    name: str
    folder: str
    rows: int
    error: Message | None
    too_small: bool
    warnings: int
    changes: int


class Widest(TypedDict):
    """The figure in which the groups differ most."""

    head: tuple[str, ...]
    bars: list[Interval]


@dataclass(frozen=True)
class Compared:
    """One stage over all groups."""

    name: str
    type: str
    anchor: str
    heads: list[tuple[str, str]]  # the kind and the name of each figure
    rows: list[list[Cell]]
    chart: Widest | None
    findings: list[Finding]


@dataclass(frozen=True)
class Overview:
    findings: list[Finding]
    rows: list[GroupRow]
    sections: list[Compared]


def overview(run: Stored) -> Overview:
    rows, groups = [_row(run, entry) for entry in run.contents["groups"]], run.groups
    names = dict.fromkeys(name for stored in groups.values() for name in stored.stages)
    tracks = (track for own in run.with_groups() if own.trends for track in own.trends["tracks"])
    alerted = {(track["stage"], track["kind"], track["name"]) for track in tracks if track["signal"]}
    sections = [
        _compare({group: own.stages[name] for group, own in groups.items() if name in own.stages}, alerted)
        for name in names
    ]
    findings = [*_troubles(run, rows), *(found for section in sections for found in section.findings)]
    if withheld := run.contents.get("withheld_groups"):
        findings.append(Finding("groups.withheld", "note", lead=True, count=withheld))
    if len(groups) < len(rows) or not findings:
        findings.append(Finding("groups.published", lead=True, count=len(groups), total=len(rows)))
    return Overview(findings, rows, sections)


def _row(run: Stored, entry: GroupEntry) -> GroupRow:
    group = run.groups.get(entry["name"])
    return GroupRow(
        name=entry["name"],
        folder=entry["folder"],
        rows=entry["rows"],
        error=run.failed.get(entry["name"]),
        too_small=entry["too_small"],
        warnings=sum(_warnings(stage.findings) for stage in group.stages.values()) if group else 0,
        changes=_clear_changes(group) if group else 0,
    )


def _troubles(run: Stored, rows: list[GroupRow]) -> list[Finding]:
    """The groups that changed, went missing or failed, but for those that an alert has named already."""
    alerted = {name for name, group in run.groups.items() if count_alerts(group.trends)}
    for alert in run.trends["alerts"] if run.trends else []:
        if alert["key"] == "trend.group_gone":
            alerted.update(cast(list[str], alert["values"]["names"]))
    missing = run.changes["missing_groups"] if run.changes else []
    troubled = {
        "changed": [row["name"] for row in rows if row["changes"] and row["name"] not in alerted],
        "missing": [name for name in missing if name not in alerted],
        "failed": [row["name"] for row in rows if row["error"] and not row["too_small"]],
        "too_small": [row["name"] for row in rows if row["too_small"]],
    }
    return [Finding(f"groups.{key}", "warning", lead=True, names=names) for key, names in troubled.items() if names]


def _clear_changes(group: Stored) -> int:
    return count_alerts(group.trends) or (0 if has_usual(group.trends) else _warnings(group.changed))


def _warnings(findings: list[Finding]) -> int:
    return sum(found.severity == "warning" for found in findings)


def _compare(stages: dict[str, AnyStage], alerted: set[FigureKey]) -> Compared:
    """The table has the figures under an alert, whichever group's, and those in which the groups differ most."""
    first = next(iter(stages.values()))
    measures = [{m.key: m for m in STAGES[first.type].measures(stage)} for stage in stages.values()]
    shared = {key: [own[key] for own in measures] for key in measures[0] if all(key in own for own in measures)}
    spread = {key: _spread(figures) for key, figures in shared.items() if not figures[0].minor}
    main = sorted(spread, key=lambda key: (shared[key][0].is_tested, -spread[key]))[:MOST_FIGURES]
    keys = dict.fromkeys([*(key for key in shared if (first.name, *key[:2]) in alerted), *main])
    rows: list[list[Cell]] = [
        [group, stage.summary["n"], *(own[key].value for key in keys)]
        for (group, stage), own in zip(stages.items(), measures, strict=True)
    ]
    chart, findings = None, []
    if len(stages) > 1 and (widest := next((key for key in main if shared[key][0].is_tested), None)):
        chart = Widest(head=widest, bars=_bars(list(stages), shared[widest]))
        findings = [_difference(first.name, chart, spread[widest])]
    heads = [("n", ""), *((kind, name) for kind, name, *_ in keys)]
    return Compared(first.name, first.type, first.folder.name, heads, rows, chart, findings)


def _bars(groups: list[str], figures: list[Measure]) -> list[Interval]:
    """Each group's interval, from the highest down. Of very many groups, the two ends."""
    bars = [
        Interval(name=group, value=figure.value, low=figure.value - reach, high=figure.value + reach)
        for group, figure, reach in zip(groups, figures, (DOUBTFUL_Z * _errors(figures)).tolist(), strict=True)
    ]
    bars.sort(key=lambda bar: -(bar["value"] or 0))
    half = MOST_CHARTED_GROUPS // 2
    return bars if len(bars) <= MOST_CHARTED_GROUPS else bars[:half] + bars[-half:]


def _difference(stage: str, chart: Widest, z: float) -> Finding:
    kind, column, *_ = chart["head"]
    top, bottom = chart["bars"][0], chart["bars"][-1]
    ends = {"high": top["name"], "highest": top["value"], "low": bottom["name"], "lowest": bottom["value"]}
    verdict = "differs" if z > CLEAR_Z else "unclear" if z > DOUBTFUL_Z else "alike"
    return Finding(f"groups.{kind}_{verdict}", lead=True, stage=stage, column=column, z=z, threshold=CLEAR_Z, **ends)


def _errors(figures: list[Measure]) -> np.ndarray:
    """The groups' standard errors, none under what the pooled spread gives: a small group's is often far too small."""
    errors, sizes, df = np.array([(m.error, m.size, m.df) for m in figures], float).T
    pooled = np.sqrt(np.average((errors / sizes) ** 2, weights=df)) if sizes.all() and df.any() else 0
    return np.maximum(np.nan_to_num(errors), pooled * sizes)


def _spread(figures: list[Measure]) -> float:
    """How far the groups differ beyond their errors: Cochran's Q as a normal deviate (Wilson–Hilferty)."""
    values = np.array([figure.value for figure in figures], float)
    if len(values) < 2 or not np.ptp(values) or not figures[0].size:
        return 0.0
    errors = np.maximum(_errors(figures), 1e-6 * np.ptp(values))
    df, q = len(values) - 1, np.sum(((values - np.average(values, weights=errors**-2)) / errors) ** 2)
    return float((np.cbrt(q / df) - 1 + 2 / (9 * df)) / np.sqrt(2 / (9 * df)))
