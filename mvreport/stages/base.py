"""What a stage is given, and what it gives back."""

import builtins
from collections.abc import Callable, Generator, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Self, TypeVar

import numpy as np
import pyarrow as pa
from pydantic import PrivateAttr

from mvreport.core.errors import StageError
from mvreport.core.message import Finding, Message
from mvreport.core.names import natural_order
from mvreport.core.options import Binder, Options, Wording
from mvreport.document.sections import Section
from mvreport.prepare.selection import advice_on_gaps
from mvreport.prepare.table import Rows, Table
from mvreport.stages.application import Application
from mvreport.stages.measures import Measure, moved
from mvreport.stages.scan import LeftOut, Scan
from mvreport.stages.shown import Shown
from mvreport.store.stored import AnyStage, People, Summary, View
from mvreport.store.tables import Sheet

T = TypeVar("T")
Location = tuple[str | int, ...]
# A stage yields a task, which is mapped over the blocks, and is sent the merged summaries. Stages that yield together
# share a pass. A task must pickle: a module's function, or a partial of one.
Steps = Generator[Callable[[Scan], Any], Any, T]
Maker = Callable[[Rows], np.ndarray | pa.Array]  # a block's rows → their numbers or labels; it must pickle too

MOST_MATRIX_COLUMNS = 100
MOST_SHOWN_COLUMNS = 20
MANY_LEFT_OUT = 0.1


@dataclass
class Result(Generic[Summary, View, People]):
    summary: Summary  # with `n`, the number of rows
    view: View  # more for the report, about the model
    people: People  # more for the report, about single rows
    findings: list[Finding] = field(default_factory=list)
    sheets: dict[str, Sheet] = field(default_factory=dict)
    rows: dict[str, pa.Table] = field(default_factory=dict)  # row tables that no task has written
    model: Any = None  # a dataclass, for later stages and for model.json
    left_out: LeftOut | None = None

    def leaving_out(self, left_out: LeftOut, n: int, key: str | None = None) -> Self:
        """With the rows that `Scan.report_left_out` counted beside the `n` used. `key` words them in another way."""
        self.left_out, count = left_out, left_out.causes.total()
        if count:
            columns = sorted(left_out.columns, key=lambda name: (-left_out.columns[name], natural_order(name), name))
            values = {"count": count, "share": count / (count + n), "columns": columns, "threshold": MANY_LEFT_OUT}
            if key is None and count > MANY_LEFT_OUT * (count + n):
                self.findings.append(Finding("rows.many_left_out", "warning", lead=True, **values))
            else:
                self.findings.append(Finding(key or "rows.left_out", "note", **values))
        return self


AnyResult = Result[Any, Any, Any]


class Link(NamedTuple):
    """A reference to another stage on the same dataset, which then runs first."""

    stage: str
    location: Location
    model: type | None = None  # the kind of model that it must give


class Made(NamedTuple):
    """A column that another stage makes."""

    stage: str
    column: str


@dataclass
class Context:
    name: str
    table: Table
    stages: Mapping[str, "Stage"]
    results: Mapping[str, AnyResult]  # of the stages that this one links to
    stored: Any = None  # what `Stage.prepare` returned

    def default_columns(self) -> tuple[list[str], list[str]]:
        """The default selection, and the columns that a later stage excludes from it."""
        others = self.stages.values()
        excluded = [name for name in self.table.default if any(stage.excludes(self.name, name) for stage in others)]
        columns = [name for name in self.table.default if name not in excluded]
        if not columns:
            raise StageError(Message("stages.no_numbers"))
        return columns, excluded


class Stage(Options):
    """A stage type is its options, `run` and `present`. The other methods have defaults that suit a plain one."""

    type: str
    data: str | None = None
    """The dataset. Optional where there is only one."""
    title: Wording | None = None
    """The section's heading. Default: the stage's name."""
    notes: Wording | None = None
    """Your own paragraphs, at the head of the section."""

    # How each column of its tables is written, in every format: a spec of `core.numbers.number`, "text", "prose",
    # "value" for a coded word, or "name" for one that may have a label.
    # The key "<table>.*" covers a matrix, whose columns are the user's own names.
    formats: ClassVar[Mapping[str, str]] = {}
    # Columns of its row tables that are the square root of a difference, and so have half the digits near zero.
    roots: ClassVar[tuple[str, ...]] = ()
    # The keys of its files that can come out otherwise once the rows are shuffled, as an anonymised bundle's are.
    order_dependent: ClassVar[Mapping[str, list[str]]] = {"people.json": ["sample"]}
    gives: ClassVar[builtins.type | None] = None  # the class of its model, where other stages can link to it
    application: ClassVar[builtins.type[Application] | None] = None  # how its model applies to new rows
    main_column: ClassVar[str] = ""  # the made column that the stage's name alone stands for
    names_rows: ClassVar[bool] = True  # False where pseudonyms would help no reader: see `Shown.is_nameless`
    _made: dict[str, Made] = PrivateAttr(default_factory=dict)

    def run(self, context: Context) -> Steps[AnyResult]:
        raise NotImplementedError

    @staticmethod
    def present(stored: Shown[Any, Any, Any]) -> Section:
        raise NotImplementedError

    @staticmethod
    def labels(options: Mapping[str, Any]) -> dict[str, Wording]:
        """From its stored options: what the report shows for the names that they give, such as a role's."""
        return {}

    @staticmethod
    def shown_levels(stored: AnyStage) -> set[tuple[str, str]]:
        """Each (column, category) and ("", variable) that its section shows. Those of a made column get their names."""
        return set()

    # What it takes from the data and from other stages.

    def takes_default_columns(self) -> bool:
        return False

    def also_takes(self, table: Table) -> list[str]:
        """The columns that it reads without naming them, beyond the default selection. An extract must hold them."""
        return []

    def heeds_withdrawals(self) -> bool:
        """Whether the stage must know who withdrew, in whichever column or joined file that is written."""
        return False

    def needs_order(self) -> bool:
        """Whether all its results rest on the order of the rows."""
        return False

    def links(self) -> list[Link]:
        return []

    @property
    def made_columns(self) -> dict[str, Made]:
        """Those that its options name, by that name. Validation fills it in."""
        return self._made

    @property
    def sources(self) -> set[str]:
        """The stages that must run first."""
        return {link.stage for link in self.links()} | {made.stage for made in self._made.values()}

    def mistakes(self, stages: Mapping[str, "Stage"]) -> Iterator[tuple[Location, Message]]:
        """What is wrong with these options, given the other stages."""
        yield from ()

    def excludes(self, stage: str, column: str) -> bool:
        """Whether `stage` must leave this column out of its default selection."""
        return False

    def unread_parts(self, column: str, label: str) -> set[str] | None:
        """The parts of a label that `anonymize` may replace, where the stage reads a meaning in this column's words.

        None where it only tells one label from another.
        """
        return None

    def prepare(self, stored: object, binder: Binder, is_replay: bool) -> object:
        """For a stage with a `model` file: read it, and bind the columns that it needs."""
        raise NotImplementedError

    # What it gives to other stages.

    def inputs(self) -> list[str]:
        """The columns that it is told to build its model from."""
        return []

    @staticmethod
    def makes(column: str) -> Literal["number", "label"] | None:
        """The kind of the column that later stages can name as `<stage>.<column>`, if there is one."""
        return None

    def maker(self, made: Made, result: AnyResult) -> Maker:
        raise NotImplementedError

    @staticmethod
    def level_names(stored: AnyStage) -> dict[str, Message]:
        """What later stages call each value of its main column."""
        return {}

    # What is done with its stored results.

    @staticmethod
    def measures(stored: AnyStage) -> list[Measure]:
        """The figures that runs and groups are compared by."""
        return []

    @classmethod
    def changes(cls, old: AnyStage, new: AnyStage) -> list[Finding]:
        """What differs between two runs, besides the number of rows."""
        return moved(cls.measures(old), cls.measures(new))

    @staticmethod
    def too_few(stored: AnyStage, least: int) -> set[tuple[str, ...]]:
        """What rests on fewer rows than this, and so tells of individuals: (column, category), or a (name,) alone."""
        return set()


def need_rows(n: int, least: int, purpose: Message, table: Table) -> None:
    if n < least:
        key = "stages.few_complete_rows" if n < table.rows else "stages.few_rows"
        problem = Message(key, purpose=purpose, least=least, n=n, gaps=table.rows - n)
        advice = advice_on_gaps(table) if n == 0 else []
        raise StageError(Message("stages.advised", told=[problem, *advice]) if advice else problem, too_small=True)
