"""The first section of a split run's index: how each group fared, and a link to its report."""

from typing import TypedDict, cast

from mvreport.core.message import Finding, Message
from mvreport.core.words import Words
from mvreport.document.blocks import Sentence
from mvreport.document.sections import Section
from mvreport.document.tables import Cell, Column, Link, Table
from mvreport.store.stored import GroupEntry, Stored
from mvreport.store.trends import count_alerts, has_usual


class GroupRow(TypedDict):
    name: str
    folder: str
    rows: int
    error: Message | None
    too_small: bool
    warnings: int
    changes: int


def groups_section(run: Stored, column: str, t: Words, page: str, is_alone: bool) -> Section:
    """`page` is the file of a report in this language. `is_alone` says that no comparison has a conclusion."""
    rows: list[dict[str, Cell]] = []
    for row in sorted(group_rows(run), key=lambda row: not row["changes"]):
        if row["error"]:
            problem = [t("groups.too_small" if row["too_small"] else "groups.failed"), row["error"]]
            rows.append({"group": row["name"], "rows": row["rows"], "report": t.format(problem, "sentences")})
        else:
            link = Link(row["name"], f"{row['folder']}/{page}")
            rows.append({"group": link, "rows": row["rows"], "warnings": row["warnings"], "changes": row["changes"]})
    formats = {"group": "text", "rows": "int", "warnings": "int", "changes": "int", "report": "prose"}
    keys = [key for key in formats if any(row.get(key) for row in rows)]
    columns = [Column(t(f"column.{key}"), formats[key]) for key in keys]
    table = Table(t("groups.list"), columns, [list(map(row.get, keys)) for row in rows])
    sentences = [Sentence.of(found, t) for found in group_findings(run, is_alone)]
    return Section("groups", t("groups.title"), [table], t.name(column), priority=1, conclusions=sentences)


def group_rows(run: Stored) -> list[GroupRow]:
    return [_row(run, entry) for entry in run.contents["groups"]]


def _row(run: Stored, entry: GroupEntry) -> GroupRow:
    warnings = changes = 0
    if group := run.groups.get(entry["name"]):
        warnings = sum(_warnings(stage.findings) for stage in group.stages.values())
        changes = count_alerts(group.trends) or (0 if has_usual(group.trends) else _warnings(group.changed))
    return GroupRow(
        name=entry["name"], folder=entry["folder"], rows=entry["rows"], too_small=entry["too_small"],
        error=entry["error"] and Message.load(entry["error"]), warnings=warnings, changes=changes,
    )  # fmt: skip


def _warnings(findings: list[Finding]) -> int:
    return sum(found.severity == "warning" for found in findings)


def group_findings(run: Stored, is_alone: bool = False) -> list[Finding]:
    """The groups that changed, went missing or failed, but for those that an alert has named already."""
    rows, alerted = group_rows(run), {name for name, group in run.groups.items() if count_alerts(group.trends)}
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
    found = [Finding(f"groups.{key}", "warning", lead=True, names=names) for key, names in troubled.items() if names]
    if withheld := run.contents.get("withheld_groups"):
        found.append(Finding("groups.withheld", "note", lead=True, count=withheld))
    if len(run.groups) < len(rows) or (is_alone and not found):
        found.append(Finding("groups.published", lead=True, count=len(run.groups), total=len(rows)))
    return found
