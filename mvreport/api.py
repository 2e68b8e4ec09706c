"""`mvreport.run()` and the results that it returns."""

import datetime
import html
import os
from collections.abc import Callable, Iterator, Mapping
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport.core.message import Message
from mvreport.core.names import hint
from mvreport.core.words import Words
from mvreport.pipeline import draft
from mvreport.running import runner
from mvreport.store import manifest, tables
from mvreport.store.locales import words_of
from mvreport.store.stored import AnyStage, Stored

if TYPE_CHECKING:
    import pandas as pd
    from matplotlib.figure import Figure

    from mvreport.document.sections import Section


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
    outcome = runner.run(loaded, data or {}, force=force, progress=True)
    return Results(Stored(outcome.folder), outcome.manifest)


def load(folder: str | os.PathLike[str] = "outputs/latest") -> "Results":
    """The results of a stored run."""
    return Results(Stored(Path(folder).resolve()), manifest.read(Path(folder)))


class StageResults(Mapping[str, "pd.DataFrame"]):
    """A stage's tables by name, each read when it is asked for: `stage["scores"]` or `stage.scores`."""

    def __init__(self, stored: AnyStage, words: Words, section: Callable[[], "Section"]) -> None:
        self._stored, self._words, self._section = stored, words, section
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
        if name not in self._stored.sheet_names:
            raise KeyError(
                self._words.say(Message("api.no_table", stage=self._stored.name, name=name, hint=hint(name, self)))
            )
        sheet = self._stored.sheet(name)
        return pd.DataFrame(sheet.rows, columns=sheet.columns)

    def figure(self, name: str) -> "Figure":
        """A chart of the report, by the name of its file, in the run's first language."""
        from mvreport.writers.charts.figure import to_figure
        from mvreport.writers.charts.layout import lay_out

        charts = {chart.name: chart for chart in self._section().charts}
        if name not in charts:
            raise KeyError(
                self._words.say(Message("api.no_chart", stage=self._stored.name, name=name, hint=hint(name, charts)))
            )
        return to_figure(lay_out(charts[name].plot))

    def __getattr__(self, name: str) -> "pd.DataFrame":
        if name.startswith("_") or name not in list(self):
            raise AttributeError(name)
        return self[name]

    def __repr__(self) -> str:
        return f"<{self._stored.type} stage with tables {', '.join(self)}>"


class Results(Mapping[str, StageResults]):
    """A run's stages by name. As the last value of a notebook cell, it shows the report."""

    def __init__(self, stored: Stored, described: manifest.Manifest, words: Words | None = None) -> None:
        self._stored, self.manifest = stored, described
        self.folder, self.report = stored.folder, stored.folder / "report.html"
        self._words = words or words_of(stored.folder, described["pipeline"]["language"][0])
        self.failed_groups = {name: self._words.say(problem) for name, problem in stored.failed.items()}

    @property
    def conclusions(self) -> list[str]:
        """The run's conclusions, in its first language."""
        return list(self.manifest["conclusions"])

    @property
    def alerts(self) -> list[str]:
        """What is unusual about this date, beside the earlier ones."""
        return list(self.manifest.get("alerts", []))

    @cached_property
    def groups(self) -> dict[str, "Results"]:
        return {name: Results(group, self.manifest, self._words) for name, group in self._stored.groups.items()}

    def __iter__(self) -> Iterator[str]:
        return iter(self._stored.stages)

    def __len__(self) -> int:
        return len(self._stored.stages)

    def __getitem__(self, name: str) -> StageResults:
        if name not in self._stored.stages:
            advice = Message("api.see_groups") if self.groups else hint(name, self)
            raise KeyError(self._words.say(Message("api.no_stage", name=name, hint=advice)))
        return StageResults(self._stored.stages[name], self._words, partial(self._section, name))

    def _section(self, stage: str) -> "Section":
        from mvreport.reporting.edition import Edition

        return Edition(self.folder, self._stored, self.manifest, self._words).section(stage)

    def __repr__(self) -> str:
        return f"<mvreport run at {self.folder}>"

    def _repr_html_(self) -> str:
        # In a frame, so that the report's styles and the notebook's keep apart.
        page = html.escape(self.report.read_text(encoding="utf-8"))
        style = "width:100%;height:48rem;border:0"
        return f'<iframe title="Report" sandbox="allow-scripts" srcdoc="{page}" style="{style}"></iframe>'
