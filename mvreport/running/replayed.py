"""Holds a replay to what the stored run decided about its columns, since other rows or rules would decide otherwise."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import cast

import numpy as np

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.pipeline.validate import Pipeline
from mvreport.prepare.about import About
from mvreport.prepare.extract import ROW_NUMBERS, as_written, renumber
from mvreport.prepare.options import UNWEIGHTED, ColumnOptions, Dataset
from mvreport.prepare.table import ROW_NUMBER, Loaded, Schema, Table
from mvreport.running.pins import SPARE_ID, StoredSchema, read_pins
from mvreport.sources.cells import DASHES
from mvreport.sources.inputs import Input
from mvreport.store.stored import CONTENTS, Stored
from mvreport.store.upgrades.run import Assumption, table_options, unstored_pin


def _with_markers_missing(dataset: Dataset, columns: Iterable[str]) -> Dataset:
    """The dataset with the answers given that NA and a dash are no value, and that case does not matter."""
    declared = dict.fromkeys(columns, ColumnOptions(case="ignore")) | (dataset.columns or {})
    kept = [word for column in declared.values() for word in column.keep or []]
    missing = [*(dataset.missing or []), *(word for word in ("NA", *sorted(DASHES)) if word not in kept)]
    return dataset.model_copy(update={"columns": declared, "missing": missing})


def _matching_exactly(dataset: Dataset) -> Dataset:
    exact = {name: dataset.column(name).model_copy(update={"case": "exact"}) for name in dataset.id_columns or []}
    return dataset.model_copy(update={"columns": (dataset.columns or {}) | exact})


def _ranges_seen(table: Table) -> dict[str, tuple[float, float]]:
    low, high = table.profile.low, table.profile.high
    seen = {column: (float(low[index]), float(high[index])) for column, index in table.schema.numeric.items()}
    return {column: ends for column, ends in seen.items() if np.isfinite(ends).all()}


def _as_before_extraction(schema: Schema, pin: StoredSchema, loaded: Loaded) -> Schema:
    """An extract holds plain cells. The row numbers, labels and treatments of the original are put back."""
    id_name = ROW_NUMBER if schema.id_name == SPARE_ID else schema.id_name
    written = {c: schema.text[as_written(c)] for c in pin["written"] if as_written(c) in schema.text}
    about = {c: pin["about"].get(c, {}) | schema.about.get(c, {}) for c in pin["about"] | schema.about}
    if ROW_NUMBERS in schema.numeric:
        renumber(loaded.table)
    if about:
        loaded.account["columns"] = about
    loaded.account["treatments"] = [*pin.get("treatments", []), *loaded.account.get("treatments", [])]
    return replace(
        schema, id_name=id_name, about=about, written=schema.written | written, recipes=pin.get("recipes", {})
    )


@dataclass(frozen=True)
class ReplayedRun:
    """The stored run that is being replayed, and the datasets that hold its very data."""

    run: Path
    datasets: frozenset[str]
    extracts: frozenset[str]
    is_foreign: bool  # other code made the run

    def assumes(self, assumption: Assumption) -> bool:
        return assumption in Stored(self.run).assumptions

    def reading(self, name: str, dataset: Dataset, source: Input) -> Dataset:
        """Before opening: a file has its table and its rows where an earlier release found them."""
        if name not in self.datasets - self.extracts or dataset.rows:
            return dataset
        files = Stored(self.run).files_as_read(name)
        if len(files) == 1 and (options := table_options(files[0])):
            return dataset.model_copy(update=options)
        # A bundle has the files under other names, in the same order.
        return dataset.replaying(
            [file | {"path": shown} for file, (_, shown) in zip(files, source.files, strict=False)]
        )

    def bind(self, pipeline: Pipeline) -> dict[str, StoredSchema]:
        """Before loading: have each column read as what it was."""
        stored, pins = read_pins(self.run), {}
        for name in (self.datasets - self.extracts) & pipeline.datasets.keys():
            if self.assumes("markers_are_missing"):
                pipeline.datasets[name] = _with_markers_missing(pipeline.datasets[name], pipeline.headers[name].names)
            if self.assumes("files_are_unweighted"):
                pipeline.datasets[name] = pipeline.datasets[name].model_copy(update={"weights": UNWEIGHTED})
            if self.assumes("ids_match_exactly") and pipeline.datasets[name].join:
                pipeline.datasets[name] = _matching_exactly(pipeline.datasets[name])
        for name in self.datasets & pipeline.named.keys():
            pin = pins[name] = stored.get(name) or self._unstored_pin(pipeline, name)
            uses, header = pipeline.binders[name].uses, pipeline.headers[name].positions
            for column in [*pin["numeric"], ROW_NUMBERS] if name in self.extracts else pin["default"]:
                if column in header:
                    uses[column].add("number")
            for column in pin["text"] if name in self.extracts else []:
                if "either" in uses.get(column, ()) and column not in pin["numeric"]:
                    uses[column] = uses[column] - {"either"} | {"label"}
            for column in filter(header.__contains__, map(as_written, pin["written"])):
                uses[column].add("label")
        return pins

    def impose(self, name: str, pin: StoredSchema, loaded: Loaded) -> None:
        """After loading: put the run's decisions in place of the new ones."""
        ranges = {column: (low, high) for column, (low, high) in pin["ranges"].items()}
        if self.is_foreign:  # the run accepted these values, whatever a later release would ask about them
            ranges = _ranges_seen(loaded.table) | ranges
        schema = replace(loaded.table.schema, ranges=ranges | loaded.table.schema.ranges)
        if name in self.extracts:
            schema = replace(_as_before_extraction(schema, pin, loaded), anonymous=pin.get("anonymous", False))
        if self.assumes("any_group_adjusts"):
            about = {
                name: cast(About, {key: fact for key, fact in own.items() if key != "evened_by"})
                for name, own in schema.about.items()
            }
            schema = replace(schema, about=about)
        if self.assumes("dates_are_labels"):
            labels = {column: About(kind="category") for column in schema.text if column not in schema.numeric}
            schema = replace(schema, about=labels | schema.about)
        default = [column for column in pin["default"] if column in schema.numeric] or loaded.table.default
        default = [column for column in default if column != ROW_NUMBERS]
        for table in (loaded.table, *loaded.groups.values()):
            table.schema, table.default = schema, default
        for column in (*default, ROW_NUMBERS):
            loaded.account["left_out_columns"].pop(column, None)

    def _unstored_pin(self, pipeline: Pipeline, dataset: str) -> StoredSchema:
        run, options = Stored(self.run), pipeline.datasets[dataset]
        if not (account := run.contents["datasets"].get(dataset)) or "left_out_columns" not in account:
            raise DataError(Message("folder.malformed", file=str(self.run / CONTENTS)))
        uses = pipeline.binders[dataset].uses
        labels = [name for name in uses if "label" in uses[name] and "number" not in uses[name]]
        others = {*account["left_out_columns"], *labels, options.id, options.name}
        takers = {n: own for n, own in pipeline.stages.items() if own.data == dataset and own.takes_default_columns()}
        stages = [stage for part in run.with_groups() for name, stage in part.stages.items() if name in takers]
        tables = ((own.sheet(n), takers[own.name].model_dump().values()) for own in stages for n in own.sheet_names)
        return unstored_pin((name for name in pipeline.headers[dataset].names if name not in others), tables)
