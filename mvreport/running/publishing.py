"""What a run can reuse, what it must compute, and the publishing of the result."""

import importlib
import os
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import cast

from mvreport.core.digest import sha256
from mvreport.core.errors import SOME_GROUPS_FAILED, MvreportError, message_of
from mvreport.core.message import Message
from mvreport.running import rendering
from mvreport.running.job import Job
from mvreport.sources import secrets
from mvreport.store import disk, keys, manifest
from mvreport.store.history import Status
from mvreport.store.manifest import InputEntry, Keys, Manifest, Stamp
from mvreport.store.runs import Store
from mvreport.store.stored import CHANGES, Stored, is_rendered

RUNS_SEARCHED = 40  # for results to reuse, newest first


@dataclass(frozen=True)
class Outcome:
    status: Status  # done, partial (some groups failed) or unchanged
    folder: Path
    report: Path
    manifest: Manifest
    reused: bool  # the results of an earlier run
    notices: list[Message]  # about the output folder

    @cached_property
    def stored(self) -> Stored:
        return Stored(self.folder)

    @property
    def exit_code(self) -> int:
        return SOME_GROUPS_FAILED if self.stored.failed else 0


class Publication:
    def __init__(self, job: Job, store: Store, force: bool, log: Callable[[Message], None]) -> None:
        self.job, self.draft, self.store, self.force, self.log = job, job.draft, store, force, log
        self.last = store.current()
        self.earlier = manifest.read_if_sound(self.last) if self.last else None
        setup = keys.setup(self.draft.data, sorted(job.frames))
        is_as_before = self.earlier is not None and self.earlier["keys"]["setup"] == setup
        job.find_inputs(is_known_valid=is_as_before and not self.draft.mistakes)
        self.barred = store.history.barred = job.barred(store.root)
        self.secret = store.secret() if self.draft.anonymize else None
        self.entries = cast(list[InputEntry], job.inputs.entries())
        analysis = keys.analysis(self.draft.data, self.entries, self.secret)
        report = keys.report(setup, analysis, rendering.template_digests(self.draft.own_files))
        self.keys = Keys(setup=setup, analysis=analysis, report=report)
        self.private = store.private_folder(analysis)

    def publish(self, run_id: str, started: str) -> Outcome:
        if self.last and self.earlier and self.earlier["keys"] == self.keys and self._can_reuse(self.last):
            for folder in (self.last, self.store.latest.path):  # an input may have been closed to others since
                disk.withhold(folder, self.barred)
            notices = self._show(self.last) if self.store.latest.is_behind else []
            return Outcome("unchanged", self.last, self._report(self.last), self.earlier, True, notices)
        reusable = next(filter(self._can_reuse, self.store.published()[: -RUNS_SEARCHED - 1 : -1]), None)
        stored = Stored(self._reuse(reusable) if reusable else self._compute())
        described = self._describe(stored, self._stamp(run_id, started))
        self._compare(stored, described)
        written = rendering.finish(stored.folder, described, self.draft.own_files)
        status: Status = "partial" if stored.failed else "done"
        disk.withhold(stored.folder, self.barred)
        target = self.store.publish(stored.folder, run_id)
        notices = self._show(target)
        if keep := written["pipeline"].get("keep"):
            try:
                self.store.prune(keep, written)
            except OSError as error:  # the run is published all the same
                self.log(Message("log.not_pruned", reason=message_of(error)))
        return Outcome(status, target, self._report(target), written, bool(reusable), notices)

    def _show(self, run: Path) -> list[Message]:
        return self.store.latest.point_to(run, self.store.work)

    def _report(self, run: Path) -> Path:
        return (run if self.store.latest.is_behind else self.store.latest.path) / "report.html"

    def _can_reuse(self, run: Path) -> bool:
        described = None if self.force else manifest.read_if_sound(run)
        if not described or described["keys"]["analysis"] != self.keys["analysis"]:
            return False
        return not manifest.damaged(run) and (self.private.exists() or not described["extracts"])

    def _reuse(self, run: Path) -> Path:
        files = {name: path for name, path in rendering.result_files(run).items() if path.name != CHANGES}
        rendering.copy_files(files, self.store.work / "run")
        self.log(Message("log.reused", run=run.name))
        return self.store.work / "run"

    def _compute(self) -> Path:
        # The report's libraries load while the data are read.
        threading.Thread(target=importlib.import_module, args=["mvreport.reporting.build"]).start()
        folder = self.job.analyse(self.secret)
        if (self.store.work / "private").exists():
            self.store.keep_private(self.store.work / "private", self.keys["analysis"])
        self.log(Message("log.computed"))
        return folder

    def _compare(self, stored: Stored, described: Manifest) -> None:
        from mvreport.running.changes import write_changes

        # Someone may have deleted or edited results of the earlier run. That costs the comparison, not this run.
        with suppress(MvreportError, FileNotFoundError, PermissionError):
            base = self.store.before(described)
            if base and all(map(is_rendered, manifest.edited(base))):
                write_changes(Stored(base), stored, manifest.read(base)["run"])

    def _stamp(self, run_id: str, started: str) -> Stamp:
        try:
            home = Path(os.path.relpath(self.draft.home.resolve(), self.store.root.resolve()))
        except ValueError:  # on another drive
            home = self.draft.home.resolve()
        stamp = Stamp(id=run_id, started=started, date=self.draft.parameters["date"], home=home.as_posix())
        if self.draft.file:
            stamp["file"] = self.draft.file.name
        return stamp

    def _describe(self, stored: Stored, stamp: Stamp) -> Manifest:
        """The manifest, as far as it is known before the report."""
        pipeline = self.job.pipeline.resolved()
        for spec in (*pipeline["datasets"].values(), pipeline["engine"]):
            spec |= {key: secrets.mask(spec[key]) for key in ("url", "path", "address") if key in spec}
        summaries = {name: stage.summary for part in stored.with_groups() for name, stage in part.stages.items()}
        return {
            "format_version": manifest.FORMAT,
            "run": stamp,
            "pipeline": manifest.without_individuals(pipeline) if self.draft.anonymize else pipeline,
            "parameters": {} if self.draft.anonymize else self.draft.parameters,
            "inputs": self.entries,
            "extracts": {path.stem: sha256(path) for path in sorted(self.private.glob("*.parquet"))},
            "versions": manifest.versions(),
            "code": manifest.code_digest(),
            "seeds": {name: summary["seed"] for name, summary in summaries.items() if "seed" in summary},
            "rows": stored.contents["rows"],
            "keys": self.keys,
            "templates": {},
            "conclusions": [],
            "changes": [],
            "outputs": {},
        }
