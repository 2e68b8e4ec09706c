"""Packs a run with all that someone else needs to prove it, and with nothing about people that it did not use."""

import copy
import tempfile
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from mvreport.commands.handoff.bag import is_bag, write_bag
from mvreport.commands.handoff.replay import Replay, replay_of
from mvreport.core.digest import sha256
from mvreport.core.errors import DataError, PipelineError
from mvreport.core.message import Finding, Message, Person, listed, texts_in
from mvreport.core.names import folder_names
from mvreport.core.resources import TEMPLATES, template_files
from mvreport.pipeline import draft
from mvreport.prepare.account import without_people
from mvreport.prepare.extract import write_unordered
from mvreport.reporting.gate import Gate
from mvreport.running import analysis, rendering
from mvreport.running.job import BUNDLED_RESULTS
from mvreport.running.pins import PINS, read_pins
from mvreport.running.rendering import stored_stage
from mvreport.running.withhold import copy_without_people
from mvreport.store import disk, manifest, tables
from mvreport.store.manifest import Manifest
from mvreport.store.stored import CHANGES, CONTENTS, CUSTOM_TEMPLATES, Changes, Stored, is_rendered

Data = Literal["extracts", "whole", "none"]


def write_bundle(run: Path, target: Path, data: Data) -> Data:
    """Returns what the bundle holds: a run that kept only extracts has no whole inputs to give."""
    run, described = run.resolve(), manifest.read(run)
    if target.suffix != ".zip" or not target.absolute().parent.is_dir():
        raise PipelineError(Message("bundle.target", file=str(target)))
    if target.resolve().is_relative_to(run):
        raise PipelineError(Message("bundle.inside", file=str(target)))
    if target.exists() and target.stat().st_size and not is_bag(target):
        raise PipelineError(Message("bundle.taken", file=str(target)))
    if changed := manifest.damaged(run):
        raise DataError(Message("bundle.changed", files=listed(changed)))
    with tempfile.TemporaryDirectory(dir=target.absolute().parent, prefix=".mvreport-") as name:
        packing = _Packing(run, Path(name), described, {name: run / name for name in described["outputs"]})
        if data == "none":
            packing.leave_out_people()
            pipeline, inputs = manifest.without_individuals(replay_of(run, described).pipeline), dict[str, Path]()
        else:
            replay, inputs = packing.gather(whole=data == "whole")
            pipeline, data = replay.pipeline, "whole" if replay.whole else "extracts"
        payload = inputs | packing.documents(
            draft.dump(pipeline), "bundle-no-data.md" if data == "none" else "bundle.md"
        )
        write_bag(payload, packing.work, target, disk.umask_for([run / manifest.NAME], target.absolute().parent))
    return data


@dataclass
class _Packing:
    run: Path
    work: Path
    described: Manifest  # the bundle's own, as it takes shape
    results: dict[str, Path]

    def gather(self, whole: bool) -> tuple[Replay, dict[str, Path]]:
        """The bundle's replay, and the file behind each of its names."""
        replay = replay_of(self.run, copy.deepcopy(self.described))
        located = replay.locate()
        stale = [f for f in replay.files if not located[f.name].is_file() or sha256(located[f.name]) != f.sha256]
        if stale:
            raise DataError(Message("bundle.stale", files=listed([file.path or file.name for file in stale])))
        # Extracts that hold the columns of filters and checks are taken afresh too.
        if (replay.whole and not whole) or (not replay.whole and replay.has_wide_extracts):
            located |= self._extract(replay, located)
            replay = replay_of(self.results[PINS].parent, self.described)
        self._forget_the_left_out(replay.whole)
        if not whole and any(pin.get("anonymous") for pin in read_pins(self.run).values()):
            located |= self._forget_the_order(replay, located)
            replay = replay_of(self.results[PINS].parent, self.described)
        return replay, {file.name: located[file.name] for file in replay.files}

    def leave_out_people(self) -> None:
        """Copy only what is known to say nothing about an individual, and render the report again from that."""
        copy_without_people(Gate(Stored(self.run), self.described["pipeline"]), folder := self.work / BUNDLED_RESULTS)
        self.described = self.described.copy()
        self.described["pipeline"] = manifest.without_individuals(self.described["pipeline"])
        self.described["parameters"], self.described["with_data"] = {}, False
        self._render(folder)

    def documents(self, pipeline: str, how_to: str) -> dict[str, Path]:
        versions = self.described["versions"]
        pins = "".join(
            f"{name}=={version}\n" for name, version in versions.items() if name not in ("python", "mvreport")
        )
        texts = {
            "pipeline.yaml": pipeline,
            "requirements.txt": f"# For mvreport {versions['mvreport']} on Python {versions['python']}.\n{pins}",
            "README.md": (TEMPLATES / "starter" / how_to).read_text(encoding="utf-8"),
        }
        for name, text in texts.items():
            (self.work / name).write_bytes(text.encode())
        tables.write_json(self.work / manifest.NAME, self.described)
        results = self.results | {manifest.NAME: self.work / manifest.NAME}
        return (
            {name: self.work / name for name in texts}
            | {f"{BUNDLED_RESULTS}/{name}": path for name, path in results.items()}
            | {f"templates/{name}": path for name, path in template_files(self.run / CUSTOM_TEMPLATES).items()}
        )

    def _extract(self, replay: Replay, located: dict[str, Path]) -> dict[str, Path]:
        """Read the inputs again as the run did. Returns the extracts by their names in the bundle."""
        space = analysis.Workspace(self.work / "extracts", self.work, replayed=replay.replayed)
        extracts = analysis.extract(replay.draft, replay.inputs(located), space)
        if other := [name for name, (_, rows) in extracts.items() if rows != self.described["rows"].get(name)]:
            raise DataError(Message("bundle.read_otherwise", names=other))
        datasets = {name: spec for name, spec in self.described["pipeline"]["datasets"].items() if name in extracts}
        files = {safe: extracts[name][0] for name, safe in folder_names(datasets).items()}
        self.described["pipeline"]["datasets"] = datasets
        self.described["extracts"] = {safe: sha256(path) for safe, path in files.items()}
        self.results[PINS] = space.results / PINS
        self.described["outputs"][PINS] = sha256(self.results[PINS])
        return {f"inputs/{safe}.parquet": path for safe, path in files.items()}

    def _forget_the_left_out(self, whole: Collection[str]) -> None:
        """Filters, parameters and the labels of dropped rows tell of people whom an extract does not hold."""
        pipeline, accounts = self.described["pipeline"], Stored(self.run).contents["datasets"]
        self.described["pipeline"] = manifest.without_individuals(pipeline, spared=whole)
        if any(name not in whole for name in accounts):
            self.described["parameters"] = {}
        has_labels = any(without_people(account) != account for name, account in accounts.items() if name not in whole)
        may_print_options = (self.run / CUSTOM_TEMPLATES).is_dir() and self.described["pipeline"] != pipeline
        changes = {} if whole else dict(_changes_without_absentees(self.run))
        if has_labels or may_print_options or changes:
            folder = self.work / BUNDLED_RESULTS
            rendering.copy_files({name: path for name, path in self.results.items() if not is_rendered(name)}, folder)
            _clear_accounts(folder, whole)
            for path, kept in changes.items():
                tables.write_json(folder / path, kept)
            self._render(folder)

    def _forget_the_order(self, replay: Replay, located: dict[str, Path]) -> dict[str, Path]:
        """Sort an anonymised run's extracts by pseudonym. Returns them by their names in the bundle."""
        if ordered := [name for name, own in replay.pipeline["stages"].items() if stored_stage(own).needs_order()]:
            raise PipelineError(Message("privacy.needs_order", stage=ordered[0]))
        extracts = {files[0].name: self.work / Path(files[0].name).name for files in replay.datasets.values()}
        for name, path in extracts.items():
            write_unordered(located[name], path)
        self.described["extracts"] = {path.stem: sha256(path) for path in extracts.values()}
        self.described["is_shuffled"] = True
        return extracts

    def _render(self, folder: Path) -> None:
        self.described = rendering.finish(folder, self.described, template_files(self.run / CUSTOM_TEMPLATES))
        self.results = {name: folder / name for name in self.described["outputs"]}


def _changes_without_absentees(run: Path) -> Iterator[tuple[Path, Changes]]:
    """The comparisons with the run before that name someone whom this run does not list, less those findings."""
    for part in Stored(run).with_groups():
        present = {text for stage in part.stages.values() for pair in stage.everyone.items() for text in pair}
        absent = [found.stored() for found in part.changed if not present.issuperset(_people_in(found))]
        if absent and (changes := part.changes):
            for entry in changes["entries"]:
                entry["findings"] = [found for found in entry["findings"] if Finding.read(found).stored() not in absent]
            yield part.folder.relative_to(run) / CHANGES, changes


def _people_in(found: Finding) -> list[Person]:
    return [text for text in texts_in(found) if isinstance(text, Person)]


def _clear_accounts(run: Path, spared: Collection[str]) -> None:
    for part in Stored(run).with_groups():
        contents = tables.read_json(part.folder / CONTENTS)
        accounts = contents["datasets"]
        accounts |= {name: without_people(account) for name, account in accounts.items() if name not in spared}
        tables.write_json(part.folder / CONTENTS, contents)
