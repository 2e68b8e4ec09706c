"""`mvreport.run()` and the results that it returns."""

import datetime
import html
import os
from collections.abc import Iterator, Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport.core.names import hint
from mvreport.pipeline import draft
from mvreport.running import runner
from mvreport.store import manifest, tables
from mvreport.store.stored import Stored, StoredStage

if TYPE_CHECKING:
    import pandas as pd


def run(
    pipeline: str | os.PathLike[str] | Mapping[str, Any] = "pipeline.yaml",
    data: Mapping[str, "pd.DataFrame"] | None = None,
    *,
    parameters: Mapping[str, object] | None = None,
    date: datetime.date | None = None,
    force: bool = False,
) -> "Results":
    """Run a pipeline file, or a mapping of the same shape, and publish the run as the command would.

    `data` gives DataFrames for datasets by name, in place of their `path` or `sql`.
    """
    loaded = draft.load(pipeline, parameters, date)
    if data and isinstance(datasets := loaded.data.setdefault("datasets", {}), dict) and not datasets:
        datasets |= {name: {} for name in data}
    outcome = runner.run(loaded, data or {}, force, progress=True)
    return Results(Stored(outcome.folder), outcome.manifest)


def load(folder: str | os.PathLike[str] = "outputs/latest") -> "Results":
    """The results of a stored run."""
    return Results(Stored(Path(folder).resolve()), manifest.read(Path(folder)))


class StageResults(Mapping[str, "pd.DataFrame"]):
    """A stage's tables by name, each read when it is asked for: `stage["scores"]` or `stage.scores`."""

    def __init__(self, stored: StoredStage) -> None:
        self._stored = stored
        self.summary: dict[str, Any] = {key: value for key, value in stored.summary.items() if key != "findings"}
        self.findings: list[dict[str, Any]] = stored.summary["findings"]

    @property
    def tables(self) -> Mapping[str, "pd.DataFrame"]:
        return self

    def __iter__(self) -> Iterator[str]:
        return iter([*self._stored.sheet_names, *self._stored.row_tables])

    def __len__(self) -> int:
        return len(list(iter(self)))

    def __getitem__(self, name: str) -> "pd.DataFrame":
        import pandas as pd
        import pyarrow as pa

        if name in self._stored.row_tables:
            return pa.concat_tables(tables.read_rows(self._stored.row_tables[name])).to_pandas()
        if name not in self._stored.sheet_names or (sheet := self._stored.sheet(name)) is None:
            raise KeyError(f'"{self._stored.name}" has no table "{name}". {hint(name, self)}')
        return pd.DataFrame(sheet.rows, columns=sheet.columns)

    def __getattr__(self, name: str) -> "pd.DataFrame":
        if name.startswith("_") or name not in list(self):
            raise AttributeError(name)
        return self[name]

    def __repr__(self) -> str:
        return f"<{self._stored.type} stage with tables {', '.join(self)}>"


class Results(Mapping[str, StageResults]):
    """A run's stages by name. As the last value of a notebook cell, it shows the report."""

    def __init__(self, stored: Stored, described: dict[str, Any]) -> None:
        self._stored, self.manifest = stored, described
        self.folder, self.report = stored.folder, stored.folder / "report.html"
        self.failed_groups = {name: str(problem) for name, problem in stored.failed.items()}

    @property
    def conclusions(self) -> list[str]:
        """The run's conclusions, in its first language."""
        return list(self.manifest["conclusions"])

    @cached_property
    def groups(self) -> dict[str, "Results"]:
        return {name: Results(group, self.manifest) for name, group in self._stored.groups.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._stored.stages)

    def __len__(self) -> int:
        return len(self._stored.stages)

    def __getitem__(self, name: str) -> StageResults:
        if name not in self._stored.stages:
            advice = "Under split_by, look in `.groups`." if self.groups else hint(name, self)
            raise KeyError(f'There is no stage "{name}". {advice}')
        return StageResults(self._stored.stages[name])

    def __repr__(self) -> str:
        return f"<mvreport run at {self.folder}>"

    def _repr_html_(self) -> str:
        # In a frame, so that the report's styles and the notebook's keep apart.
        page = html.escape(self.report.read_text(encoding="utf-8"))
        style = "width:100%;height:48rem;border:0"
        return f'<iframe title="Report" sandbox="allow-scripts" srcdoc="{page}" style="{style}"></iframe>'
