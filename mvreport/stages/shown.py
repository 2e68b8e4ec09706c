"""A stored stage as `present` sees it: its results, one language, and the ways to build a section's usual blocks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import chain
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.message import Finding, Message, Person
from mvreport.core.words import Words
from mvreport.document.blocks import Block, Chart, Fold, Paragraph, Sentence
from mvreport.document.plots import Plane, Plot, Scatter
from mvreport.document.sections import Section, paragraphs
from mvreport.document.tables import Cell, Column, Export, FullTable, Link, Table, Tag
from mvreport.prepare.about import About
from mvreport.store import tables
from mvreport.store.stored import AnyStage, People, StoredStage, Summary, View

_FORMATS = {"who": "text", "variable": "text", "column": "name", "group": "text", "reason": "value", "n": "int"}


@dataclass
class Shown(StoredStage[Summary, View, People]):
    title: str
    words: Words
    options: Mapping[str, Any]  # the stage's, as the manifest has them
    formats: Mapping[str, str]
    suffix: str  # of this language's files, as in report.en.html
    workbook: str  # the file of the report's workbook, if it has one
    about: Mapping[str, About]  # what the pipeline says of its dataset's columns, such as their units
    siblings: Sequence[tuple[str, AnyStage]]  # the title and results of each stage of its type and dataset, itself too
    is_alone: bool  # no other stage is of its type
    is_nameless: bool  # the run is anonymised, and no sentence or chart of this stage is to point at a row

    @cached_property
    def findings(self) -> list[Finding]:
        """A nameless stage says nothing of single rows, except for a caution, which then speaks of "one row"."""
        stored = super().findings
        if not self.is_nameless:
            return stored
        for found in stored:
            if found.severity == "warning" and isinstance(found.values.get("who"), Person):
                found.values["who"] = Message("page.one_row")
        return [found for found in stored if found.severity == "warning" or not found.is_personal]

    def sentences(self, findings: Iterable[Finding] | None = None) -> list[Sentence]:
        return [Sentence.of(found, self.words) for found in (self.findings if findings is None else findings)]

    def chart(self, name: str, plot: Plot, text: str = "", more: str = "", **values: object) -> Chart:
        """Its title and caption are chart.<text> and chart.<text>_caption; `text` defaults to its name."""
        key = f"chart.{text or name}"
        if self.is_nameless and isinstance(plot, Plane | Scatter):
            plot = replace(plot, who=[""] * len(plot.who), named=[])
        caption = self.words.format([self.words(f"{key}_caption", **values), *filter(None, [more])], "sentences")
        return Chart(name, self.words(key, **values), caption, plot)

    def details(self, blocks: Sequence[Block]) -> Fold:
        return Fold(self.words("page.details"), blocks)

    def sampled(self, shown: int, n: int) -> list[Paragraph]:
        return [Paragraph(self.words("page.sampled", shown=shown, n=n), aside=True)] if shown < n else []

    def path(self, file: str) -> str:
        return f"{self.folder.name}/{file}"

    def file_of(self, table: str) -> str:
        """The file of a table that most readers can open."""
        return self.path(f"{table}.csv" if (self.folder / f"{table}.csv").exists() else f"{table}.parquet")

    def format_of(self, key: str) -> str:
        return self.formats.get(key) or _FORMATS.get(key, "num")

    def column(self, key: str, spec: str | None = None) -> Column:
        spec = spec or self.format_of(key)
        return Column(self.words.label("column", key), "text" if spec in ("value", "name") else spec)

    def cell(self, value: object, spec: str = "") -> Cell:
        if isinstance(value, float):
            return value
        if isinstance(value, bool):
            return self.words.format(value)
        if isinstance(value, str):
            return Tag(self.words.label("value", value), value) if spec == "value" else self.words.name(value)
        return value if isinstance(value, Tag | Link | int | None) else self.words.format(value)

    def table(
        self, caption: str, keys: Sequence[str], records: Sequence[Mapping[str, object]], *, note: str = "",
        source: str = "", most: int | None = None, titled: bool = True, formats: Mapping[str, str] | None = None,
    ) -> Table:  # fmt: skip
        """These keys of each record, under their headings. `source` is the stored table that has all the rows.

        The key `who` holds people.
        """
        specs = {key: (formats or {}).get(key) or self.format_of(key) for key in keys}
        rows = [
            [Person(row[key]) if key == "who" else self.cell(row[key], spec) for key, spec in specs.items()]
            for row in records[:most]
        ]
        file = self.file_of(source) if source else ""
        note = self.noted(note, file if len(rows) < len(records) else "")
        return Table(caption, [self.column(*spec) for spec in specs.items()], rows, note, file, titled=titled)

    def stored_table(self, name: str, keys: Sequence[str], note: str = "", most: int = 200) -> Table:
        return self.table(
            self.words.label("table", name), keys, self.sheet(name).records, note=note, source=name, most=most
        )

    def matrix(
        self, name: str, shown: Sequence[int] | None = None, width: int = 20, strong: float | None = None
    ) -> Table:
        """A stored table of variables, cut to the given rows and to a readable width."""
        sheet, file = self.sheet(name), self.file_of(name)
        rows = sheet.rows[:width] if shown is None else [sheet.rows[index] for index in shown]
        is_cut = len(rows) < len(sheet.rows) or len(sheet.columns) > width + 1
        note = self.noted(self.words.find(f"definition.{name}") or "", file if is_cut else "")
        cells = [[self.cell(cell) for cell in row[: width + 1]] for row in rows]
        return Table(self.words.label("table", name), self._columns(name)[: width + 1], cells, note, file, strong)

    def noted(self, note: str, cut_from: str) -> str:
        """A table's note, and where to find the rest of it."""
        parts = [note, self.words("page.cut", file=cut_from) if cut_from else ""]
        return self.words.format(list(filter(None, parts)), "sentences")

    def _columns(self, name: str) -> list[Column]:
        first, *rest = keys = self.sheet(name).columns
        if spec := self.formats.get(f"{name}.*"):
            return [self.column(first), *(Column(self.words.name(heading), spec) for heading in rest)]
        return list(map(self.column, keys))

    def export(self, name: str) -> Export:
        """A model table, whole."""

        def read() -> FullTable:
            sheet, is_matrix = self.sheet(name), f"{name}.*" in self.formats
            specs = ["" if is_matrix else self.format_of(key) for key in sheet.columns]
            columns, rows = self._columns(name), [list(map(self.cell, row, specs)) for row in sheet.rows]
            arrays = [_array([row[index] for row in rows], column) for index, column in enumerate(columns)]
            return FullTable(columns, len(rows), [pa.table(arrays, names=sheet.columns)])

        return Export(self.words.label("table", name), self.path(f"{name}.csv"), read)

    def export_rows(
        self,
        name: str,
        read: Callable[[], Iterable[pa.Table]] | None = None,
        columns: Mapping[str, Column] | None = None,
        keys: Sequence[str] | None = None,
    ) -> Export:
        """A row table, whole; or what `read` makes of it. `columns` are those that have no fixed heading."""
        path = self.row_tables[name]
        read = read or partial(tables.read_rows, path)

        def worded() -> FullTable:
            first = next(parts := iter(read()))
            id_name, *rest = first.column_names
            shown, own = list(keys or rest), columns or {}
            heads = [Column(id_name, "text"), *(own.get(key) or self.column(key) for key in shown)]
            texts = {key: "" if key in own else self.format_of(key) for key in shown if first[key].type == pa.string()}
            blocks = (self._decoded(part.select([id_name, *shown]), texts) for part in chain([first], parts))
            return FullTable(heads, tables.count_rows(path), blocks)

        return Export(self.words.label("table", name), self.path(path.name), worded)

    def roster(
        self, name: str, keys: Sequence[str], read: Callable[[], Iterable[pa.Table]] | None = None,
        columns: Mapping[str, Column] | None = None,
    ) -> list[Export]:  # fmt: skip
        """These columns of a row table, for the page's search. There is none where the rows are too many to list."""
        if not (everyone := self.everyone) or name not in self.row_tables:
            return []
        export = self.export_rows(name, read, columns, keys)

        def named() -> FullTable:
            whole, ids, who = export.read(), arrow.texts(everyone.keys()), arrow.texts(everyone.values())
            parts = (part.set_column(0, "who", who.take(pc.index_in(part[0], ids))) for part in whole.blocks)
            return replace(whole, blocks=parts)

        return [replace(export, read=named)]

    def _decoded(self, table: pa.Table, specs: Mapping[str, str]) -> pa.Table:
        """Coded words in this language, and the user's names by their labels."""
        for key in (key for key, spec in specs.items() if spec in ("value", "name")):
            codes = table[key].combine_chunks().dictionary_encode()
            cells = (self.cell(code, specs[key]) for code in codes.dictionary.to_pylist())
            texts = arrow.texts(cell.text if isinstance(cell, Tag) else str(cell) for cell in cells)
            table = table.set_column(table.column_names.index(key), key, texts.take(codes.indices))
        return table

    def section(self, blocks: Sequence[Block], **more: Any) -> Section:
        """With the leading findings as its conclusions, and every table for the workbook. `more` sets other fields."""
        usual = Section(
            f"stage-{self.folder.name}",
            self.title,
            blocks,
            subtitle=subtitle_of(self.title, self.type, self.words),
            notes=paragraphs(self.words.own(self.options.get("notes"))),
            everyone_in=[self.file_of(name) for name in self.row_tables if name != "left_out"][:3],
            name=self.name,
            type=self.type,
            folder=self.folder.name,
            exports=[*map(self.export, self.sheet_names), *map(self.export_rows, self.row_tables)],
            conclusions=self.sentences(found for found in self.findings if found.lead),
        )
        return replace(usual, **more)


def subtitle_of(title: str, stage_type: str, t: Words) -> str:
    """The kind of analysis, unless the title says it."""
    kind = t.label("stage", stage_type)
    return "" if kind.casefold() in title.casefold() else kind


def _array(cells: list[Cell], column: Column) -> pa.Array:
    if all(isinstance(cell, int | float | None) for cell in cells):
        return pa.array(cells, pa.float64())
    return pa.array([None if cell is None else column.text(cell) for cell in cells], pa.string())
