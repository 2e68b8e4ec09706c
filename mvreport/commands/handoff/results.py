"""Holds a run's stored results against those of its replay.

Only the run's format decides what may differ. What its manifest claims about code and versions plays no part.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from mvreport.commands.handoff.compare import Comparison, Place
from mvreport.commands.handoff.proof import Proof, enter
from mvreport.commands.handoff.replay import Replay
from mvreport.running.pins import PINS
from mvreport.stages import STAGES
from mvreport.stages.base import Stage
from mvreport.store import manifest, tables, upgrades
from mvreport.store.stored import CHANGES, CONTENTS, CUSTOM_TEMPLATES, AnyStage, Stored, is_rendered
from mvreport.store.trends import TRENDS
from mvreport.store.upgrades.run import was_read_otherwise
from mvreport.store.upgrades.step import WHOLE_FILE, Places


@dataclass
class Results:
    replay: Replay
    stages: Mapping[str, Stage]
    proof: Proof
    read_otherwise: Sequence[str] = ()  # the datasets whose files an older release read by other rules

    @property
    def is_older(self) -> bool:
        return self.replay.described["format_version"] < manifest.FORMAT

    @property
    def has_extracts(self) -> bool:
        return self.replay.whole != self.replay.datasets.keys()

    def compare(self, again: Path) -> None:
        stored, described = Stored(self.replay.run), self.replay.described
        Comparison(self.proof, manifest.NAME).json(described["rows"], stored.contents["rows"], ("rows",))
        old, new = stored.contents["datasets"], Stored(again).contents["datasets"]
        whole = self.replay.whole & new.keys() if self.is_older else ()
        self.read_otherwise = [name for name in sorted(whole) if was_read_otherwise(old.get(name), new[name])]
        self._report(stored, Stored(again))
        premises = {self._name(part.folder / name) for part in stored.with_groups() for name in (CHANGES, TRENDS, PINS)}
        for file in described["outputs"].keys() - self.proof.compared:
            if file in premises or file.startswith(f"{CUSTOM_TEMPLATES}/"):
                enter(self.proof.given, file)
            elif self.is_older and not is_rendered(file):
                enter(self.proof.unproven, file)
            elif not is_rendered(file):
                self.proof.fail(file, "differs.added")

    def _name(self, path: Path) -> str:
        return path.relative_to(self.replay.run).as_posix()

    def _report(self, stored: Stored, again: Stored) -> None:
        """The run itself, or one of its groups."""
        file, described = self._name(stored.folder / CONTENTS), self.replay.described
        for what in ("stages", "groups"):
            if list(getattr(stored, what)) != list(getattr(again, what)):
                return self.proof.fail(file, f"differs.{what}")
        # A replay writes today's format, and reads pseudonyms as it would any ids.
        expected = {**again.contents, "format": described["format_version"]}
        expected["anonymous"] = described["pipeline"]["anonymize"]
        outdated = ["rows"] if self.read_otherwise else []
        comparison = Comparison(self.proof, file, self._given_contents(stored), outdated, self.is_older)
        comparison.json(stored.contents, expected)
        for name, stage in again.stages.items():
            self._stage(stored.stages[name], stage, self._outdated(name, stored, again))
        for name, group in again.groups.items():
            self._report(stored.groups[name], group)

    def _given_contents(self, stored: Stored) -> list[Place]:
        """Where the files once lay. And how they were read, unless the replay has read them by itself."""
        read = frozenset[str]() if self.is_older else self.replay.whole
        may_cite_lines = stored.failed and read != self.replay.datasets.keys()
        given: list[Place] = [("groups", "error")] if may_cite_lines else []
        for name in stored.contents["datasets"]:
            given.append(("datasets", name, "files", "path") if name in read else ("datasets", name))
        return given + [("rows", name) for name in stored.contents["rows"] if name not in self.replay.datasets]

    def _outdated(self, name: str, stored: Stored, again: Stored) -> Places:
        """Where today's method finds other rows or another model, nothing that is built on them can agree either."""
        old, new = stored.stages[name], again.stages[name]
        sources = (self._outdated(source, stored, again) for source in self.stages[name].sources if self.is_older)
        if self.read_otherwise or any(places.get("model.json") == WHOLE_FILE for places in sources):
            return dict.fromkeys(["model.json", *(path.name for path in new.folder.iterdir())], WHOLE_FILE)
        return upgrades.outdated(new.type, old.format, old.as_stored(), new.as_stored())

    def _stage(self, stored: AnyStage, again: AnyStage, outdated: Places) -> None:
        if self.replay.described.get("is_shuffled") and self.replay.described["pipeline"]["anonymize"]:
            for name, places in STAGES[again.type].order_dependent.items():
                outdated[name] = [*outdated.get(name, []), *places]
        for fresh in sorted(again.folder.iterdir()):
            path = stored.folder / fresh.name
            file = Comparison(self.proof, self._name(path), [], outdated.get(path.name, []), self.is_older)
            if not path.exists():
                if not self.is_older:
                    self.proof.fail(file.file, "differs.missing")
            elif path.suffix == ".json":
                file.json(file.read(path, tables.read_json), tables.read_json(fresh))
            elif path.suffix == ".parquet":
                file.given = [("line",)] if self.has_extracts else []  # its rows stood on other lines of their source
                file.rows(path, fresh, STAGES[again.type].roots)
                self.proof.compared.update(map(self._name, tables.row_parts(path)))
            elif path.stem in again.sheet_names:
                file.sheet(path, fresh)
        for path in stored.row_tables.values():
            if path.with_suffix(".csv").exists():
                self._copy(path, again.folder / "copy")

    def _copy(self, table: Path, scratch: Path) -> None:
        """The CSV copy of a row table is proven as far as the table is."""
        copy = Comparison(self.proof, self._name(table.with_suffix(".csv")))
        copy.read(table, lambda path: tables.write_rows_csv(scratch, tables.read_rows(path)))
        if not scratch.exists() or scratch.read_bytes() != table.with_suffix(".csv").read_bytes():
            self.proof.fail(copy.file, "differs.copy")
        if self._name(table) not in self.proof.compared:
            enter(self.proof.unproven, copy.file)
        for places in (self.proof.given, self.proof.unproven):
            if self._name(table) in places:
                places[copy.file] = places[self._name(table)]
