"""Writes a stage's result into its folder. `store.stored` reads it back."""

import dataclasses
import shutil
from concurrent.futures import Executor, Future, wait
from pathlib import Path

import numpy as np
import pyarrow as pa

from mvreport.prepare import recipes
from mvreport.prepare.extract import in_pseudonym_order
from mvreport.prepare.table import Table
from mvreport.running.withhold import withhold_small_groups
from mvreport.stages.base import AnyResult
from mvreport.store import tables
from mvreport.store.manifest import FORMAT
from mvreport.store.stored import Cause, StoredStage

MOST_SEARCHED_ROWS = 2000  # that the page's search can find


def write_result(result: AnyResult, kind: str, table: Table, folder: Path, writer: Executor) -> list[Future[None]]:
    """Returns the row tables that are still being written."""
    folder.mkdir(parents=True, exist_ok=True)
    is_anonymous = table.schema.anonymous
    row_tables = [*result.rows, *(path.stem for path in folder.glob("*.parquet"))]
    pending = [writer.submit(_finish_rows, folder, name, result.rows.get(name), is_anonymous) for name in row_tables]
    for name, sheet in result.sheets.items():
        tables.write_sheet(folder / f"{name}.csv", sheet)

    summary, view, people = dict(result.summary), dict(result.view), dict(result.people)
    if left_out := result.left_out:
        summary["left_out"], people["left_out"] = left_out.causes.total(), left_out.examples
        view["left_out"] = [Cause(reason=r, column=c, count=n) for (r, c), n in sorted(left_out.causes.items())]
    if table.rows <= MOST_SEARCHED_ROWS and row_tables:
        rows = table.head(table.rows)
        everyone = zip(rows.ids.to_pylist(), rows.who(np.arange(len(rows))).to_pylist(), strict=True)
        people["everyone"] = dict(sorted(everyone) if is_anonymous else everyone)
    tables.write_json(folder / "summary.json", summary | {"findings": result.findings})
    tables.write_json(folder / "view.json", view | {"sheets": list(result.sheets)}, compact=True)
    tables.write_json(folder / "people.json", people, compact=True)
    if result.model:
        model = dataclasses.asdict(result.model)
        model |= {"type": kind, "recipes": recipes.of_model(model, table.schema)}
        tables.write_json(folder / "model.json", model, compact=True)
    if is_anonymous:
        wait(pending)  # which settles what row tables there are
        withhold_small_groups(StoredStage(folder.name, kind, folder, FORMAT))
    return pending


def _finish_rows(folder: Path, name: str, whole: pa.Table | None, is_anonymous: bool) -> None:
    """Without `whole`, the tasks have written the parts, in the input's order."""
    path = folder / f"{name}.parquet"
    if whole is not None:
        tables.write_part(folder, name, 0, whole)
    elif is_anonymous:
        unsorted = path.rename(path.with_suffix(".unsorted"))
        parts = in_pseudonym_order(tables.read_rows(unsorted), tables.count_rows(unsorted), folder)
        for index, part in enumerate(parts):
            tables.write_part(folder, name, index, part)
        shutil.rmtree(unsorted)
    tables.finish_rows(path)
