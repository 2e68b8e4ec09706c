"""Read access to a stored run: all that a report, a comparison or the Python API may know of it."""

import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, NotRequired, TypedDict, TypeVar

from mvreport.core.errors import DataError, VerifyError
from mvreport.core.message import Finding, Message, StoredFinding, StoredMessage
from mvreport.core.records import misfit
from mvreport.store import upgrades
from mvreport.store.manifest import FORMAT
from mvreport.store.tables import Sheet, read_sheet
from mvreport.store.trends import TRENDS, Trends
from mvreport.store.upgrades.step import Records

if TYPE_CHECKING:
    from mvreport.prepare.account import Account

CONTENTS = "contents.json"  # which stages and groups a folder holds, and how its data were read
CHANGES = "changes.json"
CUSTOM_TEMPLATES = "_templates"
_RENDERED = re.compile(
    rf"{CUSTOM_TEMPLATES}/.*|(.*/)?(charts|feedback)/[^/]*\.(svg|png|pdf)"
    r"|(.*/)?(report|reasons)(\.[\w-]+)?\.(html|pdf|xlsx|docx|pptx|csv)|brief\.json"
)

# Each stage type has its own three records.
Summary = TypeVar("Summary", bound=Mapping[str, object])
View = TypeVar("View", bound=Mapping[str, object])
People = TypeVar("People", bound=Mapping[str, object])


class StageEntry(TypedDict):
    name: str
    type: str
    folder: str


class GroupEntry(TypedDict):
    name: str
    folder: str
    rows: int
    error: StoredMessage | None
    too_small: bool


class Contents(TypedDict):
    format: int
    group: str | None
    rows: dict[str, int]
    stages: list[StageEntry]
    groups: list[GroupEntry]
    anonymous: bool
    datasets: "dict[str, Account]"
    withheld_groups: NotRequired[int]  # in a bundle without data


class Since(TypedDict):
    id: str
    date: str


class ChangeEntry(TypedDict):
    stage: str | None  # None for the data as a whole
    findings: list[StoredFinding]


class Changes(TypedDict):
    since: Since
    entries: list[ChangeEntry]
    missing_groups: list[str]


class Cause(TypedDict):
    reason: str
    column: str
    count: int


class Example(TypedDict):
    who: str
    reason: str
    column: str


class RowsUsed(NamedTuple):
    used: int
    left_out: int
    causes: list[Cause]
    examples: list[Example]


def is_rendered(name: str) -> bool:
    """Whether a file of a run belongs to its report, which `render` can make again, and not to its results."""
    return _RENDERED.fullmatch(name) is not None


def _record(path: Path, *keys: str, parse: Callable[[bytes], Any] = json.loads) -> Any:
    try:
        stored = parse(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError, ValueError) as error:
        raise _damaged(path) from error
    if not isinstance(stored, dict) or not stored.keys() >= set(keys):
        raise _damaged(path)
    return stored


def _damaged(path: Path) -> DataError:
    return DataError(Message("stored.damaged", file=str(path)))


@dataclass
class StoredStage(Generic[Summary, View, People]):
    name: str
    type: str
    folder: Path
    format: int
    _sheets: dict[str, Sheet] = field(default_factory=dict, kw_only=True)

    @cached_property
    def _records(self) -> Any:
        return upgrades.upgrade(self.type, self.format, self.as_stored(with_people=self.format < FORMAT))

    def _stored_people(self) -> Any:
        from pydantic_core import from_json  # this file is large, and Python's parser takes three times as long

        return _record(path, parse=from_json) if (path := self.folder / "people.json").exists() else None

    def as_stored(self, with_people: bool = True) -> Records:
        """The stage's records as the run's own format has them, without any upgrade."""
        view = _record(self.folder / "view.json", "sheets")
        return Records(
            _record(self.folder / "summary.json", "n", "findings"),
            view,
            self._stored_people() if with_people else None,
            partial(self._stored_sheet, list(view["sheets"])),
        )

    def _stored_sheet(self, names: list[str], name: str) -> Sheet:
        if name not in self._sheets:
            path = inside(self.folder, f"{name}.csv")
            try:
                self._sheets[name] = read_sheet(path) if name in names else Sheet([], [])
            except (FileNotFoundError, ValueError) as error:
                raise _damaged(path) from error
        return self._sheets[name]

    @property
    def summary(self) -> Summary:
        return self._records.summary

    @property
    def view(self) -> View:
        """What the report shows beyond the tables."""
        return self._records.view

    @cached_property
    def people(self) -> People | None:
        """What the report shows of single rows. It is large, so it is read last. A --no-data bundle has none."""
        return self._records.people if self.format < FORMAT else self._stored_people()

    @cached_property
    def findings(self) -> list[Finding]:
        return list(map(Finding.read, self._records.summary["findings"]))

    @property
    def rows_used(self) -> RowsUsed:
        summary, view = self._records.summary, self._records.view
        used, count = summary.get("n_complete", summary["n"]), summary.get("left_out", 0)
        examples = dict[str, Any](self.people or {}).get("left_out", []) if count else []
        return RowsUsed(used, count, view.get("left_out", []), examples)

    @property
    def everyone(self) -> dict[str, str]:
        """Each row's id → what the report calls it. Empty where the rows are too many to list."""
        return dict[str, Any](self.people or {}).get("everyone", {})

    @property
    def sheet_names(self) -> list[str]:
        return list(self._records.view["sheets"])

    def sheet(self, name: str) -> Sheet:
        """A model table; an empty one where the stage made none of that name."""
        return self._records.sheet(name)

    @property
    def row_tables(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self.folder.glob("*.parquet"))}


AnyStage = StoredStage[Any, Any, Any]


@dataclass
class Stored:
    """A run's folder, or one group's folder inside it."""

    folder: Path

    @cached_property
    def contents(self) -> Contents:
        return upgrades.run.contents(_record(self.folder / CONTENTS, *Contents.__required_keys__ - {"format"}))

    @property
    def assumptions(self) -> frozenset[upgrades.run.Assumption]:
        return upgrades.run.assumptions(self.contents["format"])

    def files_as_read(self, dataset: str) -> list[Any]:
        """The accounts of a dataset's files, where a replay must follow them: today's rules might find other rows."""
        is_older = self.contents["format"] < FORMAT
        return upgrades.run.files_as_read(self.contents["datasets"].get(dataset)) if is_older else []

    @cached_property
    def stages(self) -> dict[str, AnyStage]:
        entries, version = self.contents["stages"], self.contents["format"]
        return {
            e["name"]: StoredStage(e["name"], e["type"], inside(self.folder, e["folder"]), version) for e in entries
        }

    @cached_property
    def groups(self) -> dict[str, "Stored"]:
        """The groups that were published."""
        entries = self.contents["groups"]
        return {e["name"]: Stored(inside(self.folder, e["folder"])) for e in entries if not e["error"]}

    @property
    def failed(self) -> dict[str, Message]:
        return {entry["name"]: Message.load(error) for entry in self.contents["groups"] if (error := entry["error"])}

    @cached_property
    def changes(self) -> Changes | None:
        if not (path := self.folder / CHANGES).exists():
            return None
        return upgrades.run.changes(_record(path, *Changes.__required_keys__), self.contents["format"])

    @cached_property
    def trends(self) -> Trends | None:
        if not (path := self.folder / TRENDS).exists():
            return None
        trends = _record(path, "alerts")
        if misfit(trends | {"alerts": []}, Trends) is not None:  # a finding's values may be of any type
            raise _damaged(path)
        return trends

    @property
    def changed(self) -> list[Finding]:
        """All findings of the comparison with the last run."""
        entries = self.changes["entries"] if self.changes else []
        return [Finding.read(found) for entry in entries for found in entry["findings"]]

    def pairs_with(self, old: "Stored") -> list[tuple[str | None, "Stored", "Stored"]]:
        """(group, in the old run, in this one) for the run itself and each group that both have."""
        shared = [(name, old.groups[name], group) for name, group in self.groups.items() if name in old.groups]
        return [(None, old, self), *shared]

    def with_groups(self) -> list["Stored"]:
        return [self, *self.groups.values()]


def inside(folder: Path, relative: str) -> Path:
    """A path named by a stored file, which may have come from someone else."""
    path = folder / relative
    is_plain_child = path.name == relative != ".." and not path.is_symlink()  # which spares resolving every parent
    if not is_plain_child and not path.resolve().is_relative_to(folder.resolve()):
        raise VerifyError(Message("stored.outside", path=relative))
    return path
