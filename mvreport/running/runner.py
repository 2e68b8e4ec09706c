"""One run from start to finish: what can be reused, what must be computed, and the publishing of the result.

An unchanged re-run must answer in a fraction of a second, so everything heavy is imported where it is first needed.
"""

import datetime
import importlib
import os
import shutil
import tempfile
import threading
import time
import traceback
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mvreport.core.digest import sha256
from mvreport.core.errors import SOME_GROUPS_FAILED, MvreportError, PipelineError, SystemFailure, exit_code
from mvreport.pipeline.draft import Draft
from mvreport.running import rendering
from mvreport.sources import secrets
from mvreport.sources.inputs import Inputs
from mvreport.store import keys, manifest
from mvreport.store.runs import Store
from mvreport.store.stored import CHANGES, Stored

RUNS_SEARCHED = 40  # for results to reuse, newest first


@dataclass(frozen=True)
class Outcome:
    status: str  # done, partial (some groups failed) or unchanged
    folder: Path
    manifest: dict[str, Any]
    reused: bool  # the results of an earlier run

    @property
    def failed_groups(self) -> dict[str, str]:
        return {name: str(problem) for name, problem in Stored(self.folder).failed.items()}

    @property
    def exit_code(self) -> int:
        return SOME_GROUPS_FAILED if self.failed_groups else 0


def run(draft: Draft, frames: Mapping[str, Any], force: bool = False, progress: bool = False) -> Outcome:
    store, now, start = Store(draft.output), datetime.datetime.now(datetime.UTC), time.monotonic()
    run_id, when = store.new_id(now), {"started": f"{now:%Y-%m-%dT%H:%M:%SZ}", "date": draft.parameters["date"]}
    try:
        with store.locked():
            store.record(run_id, f"started {draft.name} for {when['date']}", status="unfinished", **when)
            try:
                outcome = _Run(draft, frames, store, {"id": run_id} | when, force, progress).publish()
            except BaseException as error:
                shutil.rmtree(store.work, ignore_errors=True)  # on a full disk, this makes room for the record
                message = _loggable(error, draft)
                store.record(run_id, f"failed: {message}", status="failed", exit_code=exit_code(error), message=message)
                raise
            for group, problem in outcome.failed_groups.items():
                store.record(run_id, f'group "{group}" failed: {problem}')
            facts: dict[str, Any] = {"exit_code": outcome.exit_code, "seconds": round(time.monotonic() - start, 2)}
            facts |= {"rows": outcome.manifest["rows"], "result": outcome.manifest["run"]["id"]}
            facts |= {"failed_groups": list(outcome.failed_groups)} if outcome.failed_groups else {}
            log = ", ".join(f"{name} {value}" for name, value in facts.items())
            store.record(run_id, f"{outcome.status}: {log}", status=outcome.status, **facts)
            return outcome
    except OSError as error:
        raise SystemFailure(f"The run could not finish, and published nothing: {error}") from error


def check(draft: Draft) -> dict[str, Any]:
    """Compute all that a run would, in a temporary folder, and return how the data were read."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        inputs = _validated_inputs(draft, {}, work)
        from mvreport.running import analysis

        analysis.analyse(draft, inputs, analysis.Workspace(work / "run", work))
        return dict(Stored(work / "run").contents)


def _loggable(error: BaseException, draft: Draft) -> str:
    if draft.anonymize:
        return f"{type(error).__name__}. The message may name people, so only standard error has it."
    return str(error) if isinstance(error, MvreportError | OSError) else "".join(traceback.format_exception(error))


def _validated_inputs(draft: Draft, frames: Mapping[str, Any], work: Path) -> Inputs:
    """Local files are found first: they are then hashed while the libraries load, and their columns can be checked
    together with the pipeline's other mistakes. No query is sent for a pipeline that has a mistake."""
    local = None
    with suppress(MvreportError, AttributeError, KeyError, TypeError):  # validation will say what is wrong
        specs = draft.data["datasets"].values()
        if not any("sql" in spec or "://" in secrets.reveal(spec.get("path", "")) for spec in specs):
            local = Inputs.find(draft.data, frames, draft.parameters, draft.home, work)
    from mvreport.pipeline.validate import validate
    from mvreport.running import analysis

    try:
        validate(draft, frames)
    except PipelineError:
        if local:
            analysis.bind(draft, local, work)
        raise
    return local or Inputs.find(draft.data, frames, draft.parameters, draft.home, work)


class _Run:
    def __init__(
        self,
        draft: Draft,
        frames: Mapping[str, Any],
        store: Store,
        stamp: dict[str, str],
        force: bool,
        progress: bool,
    ) -> None:
        self.draft, self.store, self.stamp, self.force, self.progress = draft, store, stamp, force, progress
        self.folder, self.last = store.work / "run", store.current()
        self.earlier = manifest.read(self.last) if self.last else {"keys": {}}
        self.keys = {"setup": keys.setup(draft.data, sorted(frames))}
        # The pipeline of the last run is known to be valid.
        if draft.mistakes or self.earlier["keys"].get("setup") != self.keys["setup"]:
            self.inputs = _validated_inputs(draft, frames, store.work)
        else:
            self.inputs = Inputs.find(draft.data, frames, draft.parameters, draft.home, store.work)
        self.secret = store.secret() if draft.anonymize else None
        self.keys["analysis"] = keys.analysis(draft.data, self.inputs.entries(), self.secret)
        self.keys["report"] = keys.report(
            self.keys["setup"], self.keys["analysis"], rendering.template_digests(draft.templates)
        )
        self.private = store.private_folder(self.keys["analysis"])

    def publish(self) -> Outcome:
        if self.last and self.earlier["keys"] == self.keys and self._can_reuse(self.last):
            return Outcome("unchanged", self.last, self.earlier, reused=True)
        reusable = next(filter(self._can_reuse, self.store.published()[: -RUNS_SEARCHED - 1 : -1]), None)
        if reusable:
            files = rendering.result_files(reusable)
            rendering.copy_files({name: path for name, path in files.items() if path.name != CHANGES}, self.folder)
        else:
            self._compute()
        self.store.record(self.stamp["id"], f"results reused from {reusable.name}" if reusable else "results computed")
        stored = Stored(self.folder)
        self._compare(stored)
        written = rendering.finish(self.folder, self._describe(stored), self.draft.templates)
        target = self.store.publish(self.folder, self.stamp["id"])
        if keep := written["pipeline"].get("keep"):
            try:
                self.store.prune(keep)
            except OSError as error:  # the run is published all the same
                self.store.record(self.stamp["id"], f"older runs could not be removed: {error}")
        return Outcome("partial" if stored.failed else "done", target, written, bool(reusable))

    def _can_reuse(self, run: Path) -> bool:
        if self.force or self.store.analysis_key(run) != self.keys["analysis"]:
            return False
        return not manifest.damaged(run) and (self.private.exists() or not manifest.read(run)["extracts"])

    def _compute(self) -> None:
        from mvreport.core import engine
        from mvreport.running import analysis

        # The report's libraries load while the data are read.
        threading.Thread(target=importlib.import_module, args=["mvreport.reporting.build"]).start()
        work = self.store.work
        space = analysis.Workspace(self.folder, work, work / "private", self.secret, engine.Progress(self.progress))
        analysis.analyse(self.draft, self.inputs, space)
        if (work / "private").exists():
            self.store.make_private()
            shutil.rmtree(self.private, ignore_errors=True)
            (work / "private").rename(self.private)

    def _compare(self, stored: Stored) -> None:
        from mvreport.running.changes import write_changes

        # Someone may have deleted or edited files of the earlier run. That costs the comparison, not this run.
        with suppress(FileNotFoundError, MvreportError, ValueError, KeyError, TypeError):
            if not (base := self.store.before(self.stamp["date"])):
                return
            write_changes(Stored(base), stored, manifest.read(base)["run"])

    def _describe(self, stored: Stored) -> dict[str, Any]:
        """The manifest, as far as it is known before the report."""
        from mvreport.pipeline.validate import validate

        pipeline = validate(self.draft, self.inputs.frames).resolved()
        for spec in (*pipeline["datasets"].values(), pipeline["engine"]):
            spec |= {key: secrets.mask(spec[key]) for key in ("url", "path", "address") if key in spec}
        summaries = {name: stage.summary for part in stored.with_groups() for name, stage in part.stages.items()}
        home = Path(os.path.relpath(self.draft.home.resolve(), self.store.root.resolve())).as_posix()
        return {
            "format_version": manifest.FORMAT,
            "run": self.stamp | {"home": home},
            "pipeline": manifest.without_individuals(pipeline) if self.draft.anonymize else pipeline,
            "parameters": {} if self.draft.anonymize else self.draft.parameters,
            "inputs": self.inputs.entries(),
            "extracts": {path.stem: sha256(path) for path in sorted(self.private.glob("*.parquet"))},
            "versions": manifest.versions(),
            "code": manifest.code_digest(),
            "seeds": {name: summary["seed"] for name, summary in summaries.items() if "seed" in summary},
            "rows": stored.contents["rows"],
            "keys": self.keys,
        }
