"""Writes a stage's result into its folder. `store.stored` reads it back."""

import dataclasses
from concurrent.futures import Executor, Future
from pathlib import Path

import numpy as np
import pyarrow as pa

from mvreport.prepare.table import Table
from mvreport.stages.base import AnyResult
from mvreport.store import tables
from mvreport.store.stored import Cause

MOST_SEARCHED_ROWS = 2000  # that the page's search can find


def write_result(result: AnyResult, kind: str, table: Table, folder: Path, writer: Executor) -> list[Future[None]]:
    """Returns the row tables that are still being written."""
    folder.mkdir(parents=True, exist_ok=True)
    row_tables = [*result.rows, *(path.stem for path in folder.glob("*.parquet"))]
    pending = [writer.submit(_finish_rows, folder, name, result.rows.get(name)) for name in row_tables]
    for name, sheet in result.sheets.items():
        tables.write_sheet(folder / f"{name}.csv", sheet)

    summary, view, people = dict(result.summary), dict(result.view), dict(result.people)
    if left_out := result.left_out:
        summary["left_out"], people["left_out"] = left_out.causes.total(), left_out.examples
        view["left_out"] = [Cause(reason=r, column=c, count=n) for (r, c), n in sorted(left_out.causes.items())]
    if table.rows <= MOST_SEARCHED_ROWS and row_tables:
        rows = table.head(table.rows)
        people["everyone"] = dict(zip(rows.ids.to_pylist(), rows.who(np.arange(len(rows))).to_pylist(), strict=True))
    tables.write_json(folder / "summary.json", summary | {"findings": result.findings})
    tables.write_json(folder / "view.json", view | {"sheets": list(result.sheets)}, compact=True)
    tables.write_json(folder / "people.json", people, compact=True)
    if result.model:
        tables.write_json(folder / "model.json", dataclasses.asdict(result.model) | {"type": kind}, compact=True)
    return pending


def _finish_rows(folder: Path, name: str, whole: pa.Table | None) -> None:
    """Without `whole`, the tasks have written the parts."""
    if whole is not None:
        tables.write_part(folder, name, 0, whole)
    tables.finish_rows(folder / f"{name}.parquet")
