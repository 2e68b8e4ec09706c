"""What a stage is given, and what it gives back."""

import math
from collections.abc import Callable, Collection, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import pyarrow as pa

from mvreport.core.errors import StageError
from mvreport.core.options import Binder, Options
from mvreport.prepare.table import Table
from mvreport.stages.scan import Scan
from mvreport.store.stored import StoredStage
from mvreport.store.tables import Sheet

T = TypeVar("T")
Location = tuple[str | int, ...]
Finding = dict[str, Any]
# A stage yields a task, which is mapped over the blocks, and is sent the merged summaries. Stages that yield together
# share a pass. A task must pickle: a module's function, or a partial of one.
Steps = Generator[Callable[[Scan], Any], Any, T]

MOST_MATRIX_COLUMNS = 100
MOST_SHOWN_COLUMNS = 20
MANY_LEFT_OUT = 0.1
CLEAR_Z, VISIBLE_SHIFT = 3, 0.1  # a figure has moved by this many standard errors, and a mean by this many SDs


def finding(key: str, severity: str = "info", /, **values: Any) -> Finding:
    """A statement that each language words as a whole sentence. Its severity is info, note or warning.

    `lead=True` puts it among the conclusions.
    Values that name individuals have keys that start with "who", which is how --no-data finds them.
    """
    lead = bool(values.pop("lead", False))
    return {"key": key, "severity": severity, "values": values, "lead": lead}


def phrase(key: str, **values: Any) -> dict[str, Any]:
    """A value that is itself worded by the language, such as a component's name."""
    return {"key": key, "values": values}


@dataclass
class Result:
    summary: dict[str, Any]
    findings: list[Finding]
    sheets: dict[str, Sheet] = field(default_factory=dict)
    view: dict[str, Any] = field(default_factory=dict)  # more for the report, about the model
    people: dict[str, Any] = field(default_factory=dict)  # more for the report, about single rows
    rows: dict[str, pa.Table] = field(default_factory=dict)  # row tables that no task has written
    model: Any = None  # a dataclass, for later stages and for model.json


class Link(NamedTuple):
    """A reference to a PCA stage on the same dataset."""

    stage: str
    location: Location


@dataclass
class Context:
    name: str
    table: Table
    stages: Mapping[str, "Stage"]
    results: Mapping[str, Result]  # of the stages that this one links to
    stored: Any = None  # what `Stage.prepare` returned

    def default_columns(self) -> tuple[list[str], list[str]]:
        """The default selection, and the columns that a later stage bars from it."""
        others = self.stages.values()
        barred = [name for name in self.table.default if any(stage.bars(self.name, name) for stage in others)]
        columns = [name for name in self.table.default if name not in barred] if barred else self.table.default
        if not columns:
            raise StageError(
                "no column holds numbers, apart from identifiers and running numbers. Name the columns to use."
            )
        return columns, barred


class Stage(Options):
    type: str
    data: str | None = None
    """The dataset. Optional where there is only one."""
    title: str | None = None
    """The section's heading. Default: the stage's name."""

    def run(self, context: Context) -> Steps[Result]:
        raise NotImplementedError

    def takes_default_columns(self) -> bool:
        return False

    def heeds_withdrawals(self) -> bool:
        """Whether the stage must know who withdrew, in whichever column or joined file that is written."""
        return False

    def links(self) -> list[Link]:
        return []

    def mistakes(self, stages: Mapping[str, "Stage"]) -> Iterator[tuple[Location, str]]:
        """What is wrong with these options, given the other stages."""
        yield from ()

    def bars(self, stage: str, column: str) -> bool:
        """Whether `stage` must leave this column out of its default selection."""
        return False

    def prepare(self, stored: dict[str, Any], binder: Binder) -> Any:
        """For a stage with a `model` file: read it, and bind the columns that it needs."""
        raise NotImplementedError

    @staticmethod
    def changes(old: StoredStage, new: StoredStage) -> list[Finding]:
        """What differs between two runs, besides the number of rows."""
        return []


def need_rows(n: int, least: int, purpose: str, table: Table) -> None:
    if n < least:
        gaps = f" ({table.rows - n:,} more have missing values)" if n < table.rows else ""
        raise StageError(
            f"{purpose} needs at least {least:,} complete rows, and there are {n:,}{gaps}.", too_small=True
        )


def note_left_out(result: Result, left_out: dict[str, Any] | None, n: int, key: str | None = None) -> Result:
    """Add the rows that `Scan.report_left_out` counted to a result. `key` words them in a stage's own way."""
    counts = sorted(left_out["counts"].items()) if left_out else []
    result.summary["left_out"] = count = sum(count for _, count in counts)
    result.view["left_out"] = [{"reason": reason, "column": column, "count": c} for (reason, column), c in counts]
    result.people["left_out"] = left_out["examples"] if left_out else []
    if left_out:
        columns = sorted(left_out["columns"], key=lambda column: (-left_out["columns"][column], column))
        values = {"count": count, "share": count / (count + n), "columns": columns, "threshold": MANY_LEFT_OUT}
        if key is None and count > MANY_LEFT_OUT * (count + n):
            result.findings.append(finding("rows.many_left_out", "warning", lead=True, **values))
        else:
            result.findings.append(finding(key or "rows.left_out", "note", **values))
    return result


def came_and_went(what: str, went: list[str], came: list[str]) -> list[Finding]:
    lists = {"removed": went, "added": came}
    return [finding(f"change.{what}_{key}", "note", names=names) for key, names in lists.items() if names]


def largest_changes(sized: list[tuple[float, Finding]], key_for_more: str) -> list[Finding]:
    """The five largest get a sentence each, and the rest share one."""
    found = [change for _, change in sorted(sized, key=lambda pair: -pair[0])]
    more = [change["values"]["name"] for change in found[5:]]
    return found[:5] + ([finding(key_for_more, "warning", names=more)] if more else [])


def moved_means(before: Mapping[str, Mapping[str, Any]], after: Mapping[str, Mapping[str, Any]]) -> list[Finding]:
    """Each side maps names to their n, mean and sd."""
    moved = []
    for name in (name for name in after if name in before):
        a, b = before[name], after[name]
        if a["sd"] is not None and b["sd"] is not None:
            gap, error = abs(b["mean"] - a["mean"]), math.hypot(a["sd"] / a["n"] ** 0.5, b["sd"] / b["n"] ** 0.5)
            if gap > max(CLEAR_Z * error, VISIBLE_SHIFT * a["sd"], 1e-12 * abs(a["mean"])):
                values = {"old": a["mean"], "new": b["mean"], "errors": CLEAR_Z, "least": VISIBLE_SHIFT}
                moved.append((gap / (a["sd"] or gap), finding("change.mean", "warning", name=name, **values)))
    steady = finding("change.means_steady", errors=CLEAR_Z, least=VISIBLE_SHIFT)
    return [*column_changes(before, after), *(largest_changes(moved, "change.more_means") or [steady])]


def column_changes(before: Collection[str], after: Collection[str]) -> list[Finding]:
    went, came = [name for name in before if name not in after], [name for name in after if name not in before]
    return came_and_went("columns", went, came)
