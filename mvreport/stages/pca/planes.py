"""The plots of the first two components, and the tables in which their labelled points can be looked up."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from mvreport.core.message import Message, Person, texts_in
from mvreport.core.numbers import column_spec
from mvreport.document import plots
from mvreport.document.blocks import Block, Chart, Fold
from mvreport.document.tables import Cell, Column, Table
from mvreport.stages.components import component_names
from mvreport.stages.pca.records import People, Summary, View
from mvreport.stages.scan import records_of
from mvreport.stages.shown import Shown

Stored = Shown[Summary, View, People]
MOST_LISTED_ROWS = 500
ALL_LABELLED, OUTERMOST, OUTERMOST_AMONG_ARROWS = 16, 10, 4


class Planes:
    def __init__(self, stored: Stored) -> None:
        self.stored, self.t, self.view = stored, stored.words, stored.view
        self.sample = stored.people["sample"] if stored.people else {}
        self.has_spare = len(self.view["plane"]) > stored.summary["components"]

    @cached_property
    def spare_name(self) -> Message:
        """What a second component that is plotted but not kept is called."""
        if told := [found for found in self.stored.findings if found.key.startswith("pca.second")]:
            return Message("name.plain", what=told[0].values["name"])
        return Message("name.not_kept" if self.stored.summary["components_by_parallel_analysis"] > 1 else "name.noise")

    @cached_property
    def axes(self) -> list[str]:
        names = [*map(Message.load, self.view["names"]), self.spare_name]
        return [
            self.t("pca.axis", component=f"PC{k + 1}", name=names[k], ratio=ratio)
            for k, ratio in enumerate(self.view["plane"])
        ]

    @cached_property
    def _told(self) -> list[int]:
        """The rows of the sample that a sentence names."""
        sentences = [found for found in self.stored.findings if not found.key.startswith("pca.ends")]
        people = {text for text in texts_in(sentences) if isinstance(text, Person)}
        return [row for row, who in enumerate(self.sample["who"]) if who in people]

    @cached_property
    def _labelled(self) -> list[int]:
        """The rows to label: those that a sentence names, and then the outermost, unless they have only a number."""
        if "PC2" not in self.sample:
            return []
        x, y = (np.array(self.sample[key]) for key in ("PC1", "PC2"))
        y = y * (not self.has_spare or self.spare_name.key == "name.plain")  # nobody stands out by noise
        order = np.argsort(-((x / (x.std() or 1)) ** 2 + (y / (y.std() or 1)) ** 2), kind="stable").tolist()
        if len(order) <= ALL_LABELLED:
            return order
        order.sort(key=lambda row: row not in self._told)
        return order[: OUTERMOST if self.view["identified"] else min(len(self._told), OUTERMOST)]

    def charts(self) -> dict[str, Chart]:
        if len(self.axes) < 2:
            return {}
        stored, sample = self.stored, self.sample
        arrows, passive = (
            [plots.Arrow(**{**arrow, "name": self.t.name(arrow["name"])}) for arrow in own]
            for own in (self.view["arrows"], self.view["supplementary"][:10])
        )
        points = plots.Plane(self.axes)
        charts = [self._chart("variables", replace(points, arrows=arrows, passive=passive))]
        if sample:
            points = plots.Plane(self.axes, sample["PC1"], sample["PC2"], sample["who"], named=self._labelled)
            few = self._labelled[: None if len(sample["who"]) <= ALL_LABELLED else OUTERMOST_AMONG_ARROWS]
            text = "biplot_rotated" if stored.summary["rotated"] else "biplot"
            charts.append(self._chart("scores", points))
            charts.append(self._chart("biplot", replace(points, arrows=arrows, named=few), text))
        for position, grouping in enumerate(self.view["groups"][:6], 1):
            levels = [plots.Ellipse(**{**own, "name": self.t.name(own["name"])}) for own in grouping["levels"]]
            plot = replace(points, groups=levels, named=[])
            charts.append(stored.chart(f"groups-{position}", plot, "groups", column=grouping["column"]))
        return {chart.name: chart for chart in charts}

    def _chart(self, name: str, plot: plots.Plane, text: str = "") -> Chart:
        """The chart of a plane, with a caption that says what it leaves out."""
        t, summary, more = self.t, self.stored.summary, []
        if self.has_spare and self.spare_name.key == "name.noise":
            more.append(t("pca.plotted_noise"))
        if 0 < len(plot.arrows) < summary["columns"]:
            more.append(t("pca.some_arrows", count=len(plot.arrows)))
        if 0 < len(plot.who) < summary["n"]:
            more.append(t("page.sampled", shown=len(plot.who), n=summary["n"]))
        return self.stored.chart(name, plot, text, t.format(more, "sentences"))

    def widened(self, table: Table, second: Sequence[Cell]) -> Table:
        """The table with a column for the second axis, where that is not kept."""
        if not self.has_spare:
            return table
        heading = self.t("pca.second_is_noise" if self.spare_name.key == "name.noise" else "pca.second_not_kept")
        column = Column(heading, table.columns[-1].format)
        rows = [[*row, cell] for row, cell in zip(table.rows, second, strict=True)]
        return replace(table, columns=[*table.columns, column], rows=rows)

    def scores(self) -> list[Block]:
        if not self.sample or (self.stored.is_nameless and self.stored.summary["n"] > MOST_LISTED_ROWS):
            return []  # a table of so many lists only the extremes
        stored, sample, names = self.stored, self.sample, component_names(len(self.view["names"]))
        rows, note = records_of(sample), ""
        if stored.summary["n"] > MOST_LISTED_ROWS:
            order = np.argsort(np.negative(sample["PC1"]), kind="stable").tolist()
            listed = {*order[:10], *order[-10:], *self._labelled, *self._told}
            rows = [rows[row] for row in order if row in listed]
            note = self.t("pca.scores_cut", file=stored.file_of("scores"))
        formats = dict.fromkeys(names, column_spec(sample["PC1"], 2))
        table = stored.table(self.t("table.scores"), ["who", *names], rows, note=note, source="scores", formats=formats)
        return [Fold.if_long(self.widened(table, [row.get("PC2") for row in rows]))]
