"""Read access to a stored run: all that a report, a comparison or the Python API may know of it."""

import re
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from mvreport.core.errors import VerifyError
from mvreport.core.message import Message, verbatim
from mvreport.store.tables import Sheet, read_json, read_sheet

CONTENTS = "contents.json"  # which stages and groups a folder holds, and how its data were read
CHANGES = "changes.json"
CUSTOM_TEMPLATES = "_templates"
_RENDERED = re.compile(
    rf"{CUSTOM_TEMPLATES}/.*|(.*/)?charts/[^/]*\.svg|(.*/)?(report|reasons)(\.[\w-]+)?\.(html|pdf|xlsx|csv)"
)


def is_rendered(name: str) -> bool:
    """Whether a file of a run belongs to its report, which `render` can make again, and not to its results."""
    return _RENDERED.fullmatch(name) is not None


@dataclass
class StoredStage:
    name: str
    type: str
    folder: Path
    _sheets: dict[str, Sheet | None] = field(default_factory=dict)

    @cached_property
    def summary(self) -> dict[str, Any]:
        return read_json(self.folder / "summary.json")

    @cached_property
    def view(self) -> dict[str, Any]:
        """What the report shows beyond the tables."""
        return read_json(self.folder / "view.json")

    @cached_property
    def people(self) -> dict[str, Any]:
        """The same for single rows. Empty in a bundle made with --no-data."""
        return read_json(path) if (path := self.folder / "people.json").exists() else {}

    def sheet(self, name: str) -> Sheet | None:
        if name not in self._sheets:
            self._sheets[name] = read_sheet(path) if (path := self.folder / f"{name}.csv").exists() else None
        return self._sheets[name]

    def records(self, name: str) -> list[dict[str, Any]]:
        return sheet.records if (sheet := self.sheet(name)) else []

    def estimates(self) -> dict[tuple[str, ...], tuple[float, float]]:
        """A regression's (term, *reference levels) → (coefficient, stated error), for those that other fits share."""
        comparable = self.view.get("comparable", {})
        error = "hc3_std_error" if self.summary.get("intervals") == "robust" else "std_error"
        rows = [row for row in self.records("coefficients") if row["term"] in comparable]
        return {(row["term"], *comparable[row["term"]]): (row["estimate"], row[error]) for row in rows}

    @property
    def row_tables(self) -> dict[str, Path]:
        return {path.stem: path for path in sorted(self.folder.glob("*.parquet"))}

    @property
    def sheet_names(self) -> list[str]:
        return list(self.view["sheets"])


@dataclass
class Stored:
    """A run's folder, or one group's folder inside it."""

    folder: Path

    @cached_property
    def contents(self) -> dict[str, Any]:
        return read_json(self.folder / CONTENTS)

    @cached_property
    def stages(self) -> dict[str, StoredStage]:
        entries = self.contents["stages"]
        return {e["name"]: StoredStage(e["name"], e["type"], inside(self.folder, e["folder"])) for e in entries}

    @cached_property
    def groups(self) -> dict[str, "Stored"]:
        """The groups that were published."""
        entries = self.contents["groups"]
        return {e["name"]: Stored(inside(self.folder, e["folder"])) for e in entries if not e["error"]}

    @property
    def failed(self) -> dict[str, Message]:
        return {entry["name"]: verbatim(entry["error"]) for entry in self.contents["groups"] if entry["error"]}

    @property
    def changes(self) -> dict[str, Any] | None:
        return read_json(path) if (path := self.folder / CHANGES).exists() else None

    @property
    def changed(self) -> list[dict[str, Any]]:
        """All findings of the comparison with the last run."""
        return [found for entry in (self.changes or {}).get("entries", []) for found in entry["findings"]]

    def pairs_with(self, old: "Stored") -> list[tuple[str | None, "Stored", "Stored"]]:
        """(group, in the old run, in this one) for the run itself and each group that both have."""
        shared = [(name, old.groups[name], group) for name, group in self.groups.items() if name in old.groups]
        return [(None, old, self), *shared]

    def with_groups(self) -> list["Stored"]:
        return [self, *self.groups.values()]


def inside(folder: Path, relative: str) -> Path:
    """A path named by a stored file, which may have come from someone else."""
    if not (folder / relative).resolve().is_relative_to(folder.resolve()):
        raise VerifyError(f'"{relative}" points outside the folder that names it.')
    return folder / relative
