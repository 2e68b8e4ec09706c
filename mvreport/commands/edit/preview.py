"""A pipeline's datasets as a run reads them, kept for as long as their files and their options stay the same."""

import shutil
import tempfile
from dataclasses import dataclass, field, replace
from pathlib import Path

from mvreport.commands.edit.file import Values
from mvreport.commands.edit.sheet import Line, Sheet, sheet_of
from mvreport.core import engine
from mvreport.core.errors import MvreportError
from mvreport.core.names import is_protected
from mvreport.core.question import asking_about
from mvreport.pipeline.datasets import unjoined
from mvreport.pipeline.draft import Draft
from mvreport.pipeline.parse import parse
from mvreport.pipeline.validate import Pipeline, bind, validate
from mvreport.prepare.columns.opened import Opened, Prepared, open_dataset
from mvreport.prepare.options import Dataset
from mvreport.prepare.table import Loaded
from mvreport.running.loading import load_datasets
from mvreport.sources.header import Header
from mvreport.sources.inputs import Input, Inputs
from mvreport.sources.options import Reading

MOST_LOADED_BYTES = 20 << 20  # of larger files, only the first rows are looked at
_READING = {*Reading.model_fields, "missing"}


@dataclass
class Offered:
    """The columns that a stage may name, for each kind of field."""

    lines: dict[str, Line]

    def __post_init__(self) -> None:
        lines = self.lines
        self.variables = [name for name in lines if lines[name].role in ("measure", "made", "category", "date")]
        self.numbers = [name for name in lines if lines[name].role in ("measure", "made")]
        self.marks = [name for name in self.numbers if not (lines[name].is_part or is_protected(name))]
        self.labels = [name for name in lines if lines[name].role == "category" and not lines[name].is_spent]
        self.groups = [name for name in lines if name in self.labels or (name in self.numbers and is_protected(name))]


@dataclass
class Preview:
    sheets: dict[str, Sheet] = field(default_factory=dict)  # of the datasets that could be opened
    headers: dict[str, Prepared] = field(default_factory=dict)  # with the made and the joined columns
    stop: MvreportError | None = None  # what a run would stop at

    def offered(self, dataset: str) -> Offered:
        lines = dict(self.sheets[dataset].lines) if dataset in self.sheets else {}
        if header := self.headers.get(dataset):
            for other, borrowed in header.lent.items():
                theirs = self.offered(other).lines
                lines |= {here: theirs[there] for here, there in borrowed.items() if there in theirs}
        return Offered(lines)


@dataclass
class _Open:
    key: object  # the options that it was opened with
    source: Input
    opened: Opened
    folder: Path

    @property
    def is_current(self) -> bool:
        return all(path.exists() for path, _ in self.source.files) and self.source.stamp() == self.source.stamps


class Previews:
    def __init__(self, work: Path) -> None:
        self._work, self._open = work, dict[str, _Open]()
        self._last: tuple[Values, Preview] | None = None

    def of(self, draft: Draft) -> Preview:
        datasets = draft.section("datasets")
        is_current = all(name in self._open and self._open[name].is_current for name in datasets)
        if not (self._last and self._last[0] == datasets and is_current):
            self._last = datasets, self._read(draft)
        return self._last[1]

    def check(self, draft: Draft) -> Pipeline | None:
        """The pipeline bound to its columns. Or else its mistakes are left in the draft."""

        def header_of(name: str, options: Dataset) -> Header | None:
            return self.opened(draft, name, options).header if options.path or options.sql else None

        try:
            return bind(validate(draft, (), header_of), draft, header_of)
        except MvreportError:
            return None

    def opened(self, draft: Draft, name: str, options: Dataset) -> Opened:
        is_spread = options.combine and options.combine.names  # its header then depends on its cells
        key = options.model_dump(include=_READING), options.declared_numbers(), is_spread and options
        if (known := self._open.get(name)) and known.key == key and known.is_current:
            return known.opened
        if known:
            shutil.rmtree(self._open.pop(name).folder, ignore_errors=True)
        folder, alone = Path(tempfile.mkdtemp(dir=self._work)), {name: draft.data["datasets"][name]}
        source = Inputs.find({"datasets": alone, "stages": {}}, {}, draft.parameters, draft.home, folder).datasets[name]
        with asking_about("datasets", name):
            self._open[name] = _Open(key, source, open_dataset(source, options, folder), folder)
        return self._open[name].opened

    def _read(self, draft: Draft) -> Preview:
        """Reads each table as a `describe` of it would, which takes every column of numbers."""
        typed = {name: own for name, own in draft.section("datasets").items() if isinstance(own, dict)}
        stages = {name: {"type": "describe", "data": name} for name in unjoined(typed)}
        draft = replace(draft, data={"datasets": typed, "stages": stages}, mistakes=[])
        preview, opened, options = Preview(), dict[str, Opened](), dict[str, Dataset]()
        for name, own in typed.items():
            # A mistake in a column's options must not hide the columns.
            bare = parse(Dataset, {key: own[key] for key in own.keys() & _READING}, (), replace(draft, mistakes=[]))
            try:
                if bare and (bare.path or bare.sql):
                    whole = parse(Dataset, own, (), replace(draft, mistakes=[]))
                    opened[name], options[name] = self.opened(draft, name, whole or bare), bare
            except MvreportError as error:
                preview.stop = preview.stop or error
        pipeline = self.check(draft) if opened.keys() == typed.keys() else None
        with tempfile.TemporaryDirectory(dir=self._work, ignore_cleanup_errors=True) as scratch:
            loaded: dict[str, Loaded] = {}
            if pipeline:
                options, preview.headers = pipeline.datasets, pipeline.headers
                try:
                    if sum(size for name in opened for size, _ in self._open[name].source.stamps) <= MOST_LOADED_BYTES:
                        loaded = load_datasets(pipeline, opened, engine.inline(), Path(scratch), None)
                except MvreportError as error:
                    preview.stop = error
            for name in opened:
                sheet = sheet_of(opened[name], options[name], typed[name], loaded, Path(scratch))
                preview.sheets[name] = replace(sheet, is_joined=name not in stages)
        return preview
