"""The index of a split run: the groups side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict, cast

import numpy as np

from mvreport.core.message import Finding, Message, StoredFinding
from mvreport.core.numbers import number
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Row, Sentence
from mvreport.document.plots import Interval, Intervals
from mvreport.document.sections import Section
from mvreport.document.tables import Cell, Column, Link, Table, Tag
from mvreport.reporting.changes import has_usual
from mvreport.reporting.tracks import Setting
from mvreport.stages import STAGES
from mvreport.stages.measures import CLEAR_Z, Measure
from mvreport.store.stored import AnyStage, Stored
from mvreport.store.trends import count_alerts

MOST_FIGURES = 5
MOST_CHARTED_GROUPS = 50
DOUBTFUL_Z = 2  # from here the chart shows lines apart, which a sentence may not call chance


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
    rows = []
    for entry in run.contents["groups"]:
        group = run.groups.get(entry["name"])
        found = [found for stage in group.stages.values() for found in stage.findings] if group else []
        error, changed = run.failed.get(entry["name"]), _clear_changes(group) if group else 0
        rows.append(
            GroupRow(
                name=entry["name"],
                folder=entry["folder"],
                rows=entry["rows"],
                error=error,
                too_small=entry["too_small"],
                warnings=_warnings(found),
                changes=changed,
            )
        )
    # The trends' alerts have named these already.
    alerted = {name for name, group in run.groups.items() if count_alerts(group.trends)}
    gone = [found["values"]["names"] for found in (run.trends["alerts"] if run.trends else []) if _is_gone(found)]
    missing = run.changes["missing_groups"] if run.changes else []
    troubled = {
        "changed": [row["name"] for row in rows if row["changes"] and row["name"] not in alerted],
        "missing": [name for name in missing if not any(name in cast(list[str], names) for names in gone)],
        "failed": [row["name"] for row in rows if row["error"] and not row["too_small"]],
        "too_small": [row["name"] for row in rows if row["too_small"]],
    }
    findings = [Finding(f"groups.{key}", "warning", lead=True, names=names) for key, names in troubled.items() if names]
    names = next(iter(run.groups.values())).stages if run.groups else {}
    sections = [_compare({group: stored.stages[name] for group, stored in run.groups.items()}) for name in names]
    findings += [found for section in sections for found in section.findings]
    if withheld := run.contents.get("withheld_groups"):
        findings.append(Finding("groups.withheld", "note", lead=True, count=withheld))
    if len(run.groups) < len(rows) or not findings:
        findings.append(Finding("groups.published", lead=True, count=len(run.groups), total=len(rows)))
    return Overview(findings, rows, sections)


def _is_gone(found: StoredFinding) -> bool:
    return found["key"] == "trend.group_gone"


def _clear_changes(group: Stored) -> int:
    return count_alerts(group.trends) or (0 if has_usual(group) else _warnings(group.changed))


def _warnings(findings: list[Finding]) -> int:
    return sum(found.severity == "warning" for found in findings)


def _compare(stages: dict[str, AnyStage]) -> Compared:
    first = next(iter(stages.values()))
    measures = [
        {m.key: m for m in (Measure("n", "", stage.summary["n"]), *STAGES[stage.type].measures(stage)) if not m.minor}
        for stage in stages.values()
    ]
    shared = {key: [own[key] for own in measures] for key in measures[0] if all(key in own for own in measures)}
    spread = {key: _spread(figures) for key, figures in shared.items()}
    keys = sorted(shared, key=lambda key: (shared[key][0].is_tested, -spread[key]))[:MOST_FIGURES]
    rows: list[list[Cell]] = [
        [group, *(own[key].value for key in keys)] for group, own in zip(stages, measures, strict=True)
    ]
    chart, findings = None, []
    if len(stages) > 1 and (widest := next((key for key in keys if shared[key][0].is_tested), None)):
        figures = zip(stages, (m.value for m in shared[widest]), _errors(shared[widest]).tolist(), strict=True)
        ranked = sorted(figures, key=lambda figure: -figure[1])
        bars = [Interval(name=name, value=value, low=value - 2 * e, high=value + 2 * e) for name, value, e in ranked]
        half = MOST_CHARTED_GROUPS // 2
        chart = Widest(head=widest, bars=bars if len(bars) <= 2 * half else bars[:half] + bars[-half:])
        ends = {"high": ranked[0][0], "highest": ranked[0][1], "low": ranked[-1][0], "lowest": ranked[-1][1]}
        verdict = "differs" if spread[widest] > CLEAR_Z else "unclear" if spread[widest] > DOUBTFUL_Z else "alike"
        key = f"groups.{widest[0]}_{verdict}"
        findings = [
            Finding(key, lead=True, stage=first.name, column=widest[1], z=spread[widest], threshold=CLEAR_Z, **ends)
        ]
    return Compared(
        first.name, first.type, first.folder.name, [(key[0], key[1]) for key in keys], rows, chart, findings
    )


def _errors(figures: list[Measure]) -> np.ndarray:
    """A small group's own error is often far too small by chance, so none goes under what the pooled spread gives."""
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


def index(view: Overview, column: str, t: Words, suffix: str) -> Section:
    """The groups that changed come first."""
    rows: list[list[Cell]] = []
    for row in sorted(view.rows, key=lambda row: not row["changes"]):
        if row["error"]:
            problem = [t("groups.too_small" if row["too_small"] else "groups.failed"), row["error"]]
            rows.append([row["name"], row["rows"], None, None, t.format(problem, "sentences")])
        else:
            state = Tag(t("groups.has_changed"), "flagged") if row["changes"] else t("groups.published")
            link = Link(row["name"], f"{row['folder']}/report{suffix}.html")
            rows.append([link, row["rows"], row["warnings"], row["changes"], state])
    state_format = "prose" if any(row["error"] for row in view.rows) else "text"
    formats = {"group": "text", "rows": "int", "warnings": "int", "changes": "int", "report": state_format}
    table = Table(t("groups.list"), [Column(t(f"column.{key}"), spec) for key, spec in formats.items()], rows)
    own = [found for found in view.findings if not any(found in section.findings for section in view.sections)]
    sentences = [Sentence.of(found, t) for found in own]
    return Section("groups", t("groups.title"), [table], t.name(column), priority=1, conclusions=sentences)


def side_by_side(compared: Compared, setting: Setting, position: int, notes: Sequence[str]) -> Section:
    t = setting.words

    def unit_of(kind: str, name: str) -> str:
        return setting.columns.get(name, {}).get("unit", "") if kind == "mean" else ""

    def heading(kind: str, name: str) -> str:
        text = t(f"groups.{kind}", name=name) if kind in ("mean", "estimate") else t.label("column", kind)
        return t("trends.with_unit", figure=text, unit=unit) if (unit := unit_of(kind, name)) else text

    def told(found: Finding) -> Sentence:
        values = {**found.values, "stage": setting.title}
        if unit := compared.chart and unit_of(*compared.chart["head"][:2]):
            for end in ("lowest", "highest"):
                values[end] = Message("trends.amount", number=number(cast(float, values[end]), "num"), unit=unit)
        return Sentence.of(Finding(found.key, lead=True, **values), t)

    sentences = [*map(told, compared.findings)]
    blocks: list[Block] = [*sentences]
    picture = None
    if chart := compared.chart:
        name = heading(*chart["head"][:2])
        picture = Chart(f"groups-{position}", name, t("groups.caption"), Intervals(chart["bars"], name))
        blocks.append(Row([picture]))
    formats = {kind: STAGES[compared.type].formats.get(kind, "num") for kind, _ in compared.heads}
    columns = [
        Column(t("column.group"), "text"),
        *(Column(heading(*head), formats[head[0]]) for head in compared.heads),
    ]
    blocks.append(Table(t("groups.figures"), columns, compared.rows))
    subtitle = t.label("stage", compared.type)
    return Section(
        f"stage-{compared.anchor}",
        setting.title,
        blocks,
        subtitle,
        notes=notes,
        name=compared.name,
        conclusions=sentences,
        picture=picture,
    )
