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
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport.digest import sha256
from mvreport.errors import SOME_GROUPS_FAILED, DataError, MvreportError, PipelineError, SystemFailure
from mvreport.pipeline.document import Document
from mvreport.resources import TEMPLATES, template_files
from mvreport.sources import secrets
from mvreport.sources.inputs import Inputs
from mvreport.store import manifest, tables
from mvreport.store.runs import Store, store_of
from mvreport.store.stored import CHANGES, CUSTOM_TEMPLATES, Stored, inside, is_rendered

if TYPE_CHECKING:
    from mvreport.pipeline.validate import Pipeline


@dataclass(frozen=True)
class Outcome:
    status: str  # done, partial (some groups failed) or unchanged
    folder: Path
    manifest: dict[str, Any]
    reused: bool = True  # the results of an earlier run

    @property
    def failed_groups(self) -> dict[str, str]:
        return Stored(self.folder).failed

    @property
    def exit_code(self) -> int:
        return SOME_GROUPS_FAILED if self.failed_groups else 0


def run(document: Document, frames: Mapping[str, Any], force: bool = False, progress: bool = False) -> Outcome:
    store, now, start = Store(document.output), datetime.datetime.now(datetime.UTC), time.monotonic()
    stamp = {"id": store.new_id(now), "started": f"{now:%Y-%m-%dT%H:%M:%SZ}", "date": document.parameters["date"]}
    try:
        with store.locked():
            store.record(
                stamp["id"],
                f"started {document.name}",
                status="unfinished",
                started=stamp["started"],
                date=stamp["date"],
            )
            try:
                outcome = _run(document, frames, store, stamp, force, progress)
            except BaseException as error:
                shutil.rmtree(store.work, ignore_errors=True)  # on a full disk, this makes room for the record
                code = getattr(error, "exit_code", SystemFailure.exit_code if isinstance(error, OSError) else 1)
                message = _loggable(error, document)
                store.record(stamp["id"], f"failed: {message}", status="failed", exit_code=code, message=message)
                raise
            for group, problem in outcome.failed_groups.items():
                store.record(stamp["id"], f'group "{group}" failed: {problem}')
            facts = {"exit_code": outcome.exit_code, "seconds": round(time.monotonic() - start, 2)}
            facts |= {"rows": outcome.manifest["rows"], "result": outcome.manifest["run"]["id"]}
            store.record(stamp["id"], f"{outcome.status}: {facts}", status=outcome.status, **facts)
            return outcome
    except OSError as error:
        raise SystemFailure(f"The run could not finish, and published nothing: {error}") from error


def _loggable(error: BaseException, document: Document) -> str:
    if document.anonymize:
        return f"{type(error).__name__}. The message may name people, so only standard error has it."
    return str(error) if isinstance(error, MvreportError | OSError) else "".join(traceback.format_exception(error))


def _run(
    document: Document, frames: Mapping[str, Any], store: Store, stamp: dict[str, str], force: bool, progress: bool
) -> Outcome:
    last = store.current()
    earlier = manifest.read(last) if last else None
    software = (manifest.code_digest(), manifest.versions())
    keys = {"setup": manifest.key(document.data, sorted(frames), software)}
    # The pipeline of the last run is known to be valid.
    if document.mistakes or not earlier or earlier["keys"]["setup"] != keys["setup"]:
        inputs = _find_inputs_and_validate(document, frames, store.work)
    else:
        inputs = Inputs.find(document.data, frames, document.parameters, document.home, store.work)
    anonymize = document.anonymize
    secret = store.secret() if anonymize else None
    templates = _template_digests(_custom_folder(document))
    keys["analysis"] = manifest.key(_analytic(document.data), inputs.entries(), software, secret and secret.hex())
    keys["report"] = manifest.key(keys["setup"], keys["analysis"], templates)

    def is_whole(folder: Path, stored: dict[str, Any]) -> bool:
        needs_private = anonymize or any(source.origin != "file" for source in inputs.datasets.values())
        return manifest.is_intact(folder, stored) and (
            not needs_private or store.private_folder(keys["analysis"]).exists()
        )

    if last and earlier and not force and earlier["keys"]["report"] == keys["report"] and is_whole(last, earlier):
        return Outcome("unchanged", last, earlier)

    from mvreport import analysis, engine
    from mvreport.pipeline.validate import validate

    pipeline = validate(document, frames)
    folder = store.work / "run"
    candidates = [] if force else [(run, manifest.read(run)) for run in store.published()[:-21:-1]]
    reusable = next(
        (run for run, m in candidates if m["keys"]["analysis"] == keys["analysis"] and is_whole(run, m)), None
    )
    if reusable:
        _copy_results(reusable, folder)
    else:
        # The report's libraries load while the data are read.
        threading.Thread(target=importlib.import_module, args=["mvreport.report.build"]).start()
        private = store.work / "private"
        analysis.analyse(
            document, inputs, analysis.Workspace(folder, store.work, private, secret, engine.Progress(progress))
        )
        if private.exists():
            store.make_private()
            shutil.rmtree(store.private_folder(keys["analysis"]), ignore_errors=True)
            private.rename(store.private_folder(keys["analysis"]))
    store.record(stamp["id"], f"results reused from {reusable.name}" if reusable else "results computed")

    stored = Stored(folder)
    # An earlier run's names must not reach an anonymised one through the comparison.
    if last and earlier and earlier["pipeline"]["anonymize"] == anonymize:
        _write_changes(Stored(last), stored, earlier["run"])
    described = {
        "format_version": manifest.FORMAT,
        "run": stamp | {"home": Path(os.path.relpath(document.home, store.root.resolve())).as_posix()},
        "pipeline": _shareable(pipeline),
        "parameters": document.parameters,
        "inputs": inputs.entries(),
        "extracts": {
            path.stem: sha256(path) for path in sorted(store.private_folder(keys["analysis"]).glob("*.parquet"))
        },
        "templates": templates,
        "versions": manifest.versions(),
        "seeds": {
            name: stage.summary["seed"]
            for part in stored.with_groups()[:2]
            for name, stage in part.stages.items()
            if "seed" in stage.summary
        },
        "rows": stored.contents["rows"],
        "keys": keys,
    }
    written = _write_report(folder, described, _custom_folder(document))
    target = store.publish(folder, stamp["id"])
    if pipeline.settings.keep:
        store.prune(pipeline.settings.keep)
    return Outcome("partial" if stored.failed else "done", target, written, bool(reusable))


def _find_inputs_and_validate(document: Document, frames: Mapping[str, Any], work: Path) -> Inputs:
    """Local files are found first: they are then hashed while the libraries load, and their columns can be checked
    together with the pipeline's other mistakes."""
    local = None
    with suppress(MvreportError, AttributeError, KeyError, TypeError):  # validation will say what is wrong
        if not any(
            "sql" in spec or "://" in secrets.reveal(spec.get("path", ""))
            for spec in document.data["datasets"].values()
        ):
            local = Inputs.find(document.data, frames, document.parameters, document.home, work)
    from mvreport import analysis
    from mvreport.pipeline.validate import validate

    try:
        validate(document, frames)
    except PipelineError:
        if local:
            analysis.bind(document, local, work)
        raise
    return local or Inputs.find(document.data, frames, document.parameters, document.home, work)


def _analytic(data: dict[str, Any]) -> Any:
    """The part of a pipeline that can change a result."""
    stages = {name: {k: v for k, v in spec.items() if k != "title"} for name, spec in data["stages"].items()}
    return data["datasets"], stages, data.get("split_by"), data.get("engine")


def _custom_folder(document: Document) -> Path | None:
    name = document.data.get("report", {}).get("templates")
    return document.home / name if name else None


def _template_digests(custom: Path | None) -> dict[str, str]:
    digests = {name: sha256(path) for name, path in template_files(TEMPLATES).items()}
    own = template_files(custom) if custom else {}
    return digests | {f"{CUSTOM_TEMPLATES}/{name}": sha256(path) for name, path in own.items()}


def _shareable(pipeline: "Pipeline") -> dict[str, Any]:
    resolved = pipeline.resolved()
    for spec in (*resolved["datasets"].values(), resolved["engine"]):
        spec |= {key: secrets.mask(spec[key]) for key in ("url", "path", "address") if key in spec}
    return without_individuals(resolved) if pipeline.settings.anonymize else resolved


def without_individuals(resolved: dict[str, Any]) -> dict[str, Any]:
    """A filter, a check or a query may name people."""
    hidden = ("where", "checks", "sql", "url")
    datasets = {name: {k: v for k, v in spec.items() if k not in hidden} for name, spec in resolved["datasets"].items()}
    return resolved | {"datasets": datasets}


def _copy_results(source: Path, target: Path, with_changes: bool = False) -> None:
    for name in manifest.read(source)["outputs"]:
        if not is_rendered(name) and (with_changes or Path(name).name != CHANGES):
            inside(target, name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source / name, target / name)


def _write_changes(old: Stored, new: Stored, since: dict[str, str]) -> None:
    from mvreport.changes import compare

    for _, before, after in new.pairs_with(old):
        # Someone may have deleted or edited files of the earlier run. That costs the comparison, not this run.
        with suppress(OSError, ValueError, KeyError):
            tables.write_json(after.folder / CHANGES, {"since": since, "entries": compare(before, after)})


def _write_report(folder: Path, described: dict[str, Any], custom: Path | None) -> dict[str, Any]:
    from mvreport.report import build

    for name, path in (template_files(custom) if custom else {}).items():
        (folder / CUSTOM_TEMPLATES / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / CUSTOM_TEMPLATES / name)
    return manifest.write(folder, described, lambda: build.write_reports(folder, described))


def render(run: Path) -> Outcome:
    """Rebuild a run's reports in place, from its stored results and today's templates."""
    run, described = run.resolve(), manifest.read(run)
    store = store_of(run)
    custom = run / CUSTOM_TEMPLATES
    if store and (name := described["pipeline"]["report"].get("templates")):
        current = store.root / described["run"]["home"] / name
        custom = current if current.is_dir() else custom
    # New hashes would make edited results look genuine.
    found = manifest.hash_outputs(run)
    if changed := [
        name for name, digest in described["outputs"].items() if not is_rendered(name) and found.get(name) != digest
    ]:
        raise DataError(f"{run / changed[0]} is missing or was changed after the run. Run the pipeline again.")
    with (
        store.locked() if store else nullcontext(),
        tempfile.TemporaryDirectory(dir=store.work if store else run.parent) as work,
    ):
        folder = Path(work) / "run"
        _copy_results(run, folder, with_changes=True)
        written = _write_report(folder, described | {"templates": _template_digests(custom)}, custom)
        for name in [*filter(is_rendered, written["outputs"]), manifest.NAME]:
            (run / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).replace(run / name)
        for name in filter(is_rendered, described["outputs"].keys() - written["outputs"].keys()):
            inside(run, name).unlink(missing_ok=True)
        if store and store.current() == run and not store.latest.is_symlink():
            store.point_latest(run)
    return Outcome("done", run, written)


def check(document: Document) -> dict[str, Any]:
    """Compute all that a run would, in a temporary folder, and return how the data were read."""
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        inputs = _find_inputs_and_validate(document, {}, work)
        from mvreport import analysis

        analysis.analyse(document, inputs, analysis.Workspace(work / "run", work))
        return Stored(work / "run").contents
