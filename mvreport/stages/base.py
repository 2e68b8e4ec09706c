"""What a stage is given, and what it gives back."""

from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar

import pyarrow as pa

from mvreport.errors import StageError
from mvreport.options import Binder, Options
from mvreport.sources.table import Table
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
            raise StageError("the data have no numeric column to analyse.")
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


def left_out_findings(left_out: dict[str, Any] | None, n: int) -> list[Finding]:
    if not left_out:
        return []
    count, serious = left_out["counts"].total(), 0.1
    share = count / (count + n)
    columns = sorted(left_out["columns"], key=lambda column: (-left_out["columns"][column], column))
    values = {"count": count, "share": share, "columns": columns, "threshold": serious}
    if share > serious:
        return [finding("rows.many_left_out", "warning", lead=True, **values)]
    return [finding("rows.left_out", "note", **values)]


def note_left_out(result: Result, left_out: dict[str, Any] | None, n: int) -> Result:
    """Add the rows that `Scan.report_left_out` counted to a result."""
    counts = sorted(left_out["counts"].items()) if left_out else []
    result.summary["left_out"] = sum(count for _, count in counts)
    result.findings += left_out_findings(left_out, n)
    result.view["left_out"] = [{"reason": reason, "column": column, "count": c} for (reason, column), c in counts]
    result.people["left_out"] = left_out["examples"] if left_out else []
    return result
