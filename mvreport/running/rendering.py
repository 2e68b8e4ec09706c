"""Adds the reports and the manifest to a folder of results, for a new run or again for a stored one."""

import shutil
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

from mvreport.core.digest import sha256
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.resources import LOGO, TEMPLATES, own_files, template_files
from mvreport.store import disk, manifest
from mvreport.store.manifest import Manifest
from mvreport.store.runs import store_of
from mvreport.store.stored import CUSTOM_TEMPLATES, Stored, inside, is_rendered

if TYPE_CHECKING:
    from mvreport.core.options import Binder
    from mvreport.core.pool import ProcessPool
    from mvreport.stages.base import Stage

_MALFORMED_STAGES = Message("folder.malformed_at", file=manifest.NAME, key="pipeline.stages")


def template_digests(custom: dict[str, Path]) -> dict[str, str]:
    files = template_files(TEMPLATES) | _own_templates(custom)
    return {name: sha256(path) for name, path in files.items()}


def _own_templates(custom: dict[str, Path]) -> dict[str, Path]:
    """The user's templates, by the name that each has in a run folder."""
    return {f"{CUSTOM_TEMPLATES}/{name}": path for name, path in custom.items()}


def copy_files(files: dict[str, Path], target: Path) -> None:
    for name, path in files.items():
        inside(target, name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target / name)


def result_files(run: Path) -> dict[str, Path]:
    return {name: inside(run, name) for name in manifest.read(run)["outputs"] if not is_rendered(name)}


def finish(
    folder: Path, described: Manifest, custom: dict[str, Path], pool: "ProcessPool | None" = None, pdf: bool = True
) -> Manifest:
    """Writes the reports and the manifest, and copies in the user's templates so that the run renders anywhere."""
    from mvreport.reporting.build import write_reports

    copy_files(_own_templates(custom), folder)
    described = described.copy()
    described["templates"] = template_digests(custom)
    for_report = described.copy()
    for_report["pipeline"] = validated_pipeline(folder, described)
    return manifest.write(folder, described, lambda: write_reports(folder, for_report, pool, pdf))


def validated_pipeline(folder: Path, described: Manifest) -> dict[str, Any]:
    """A run's pipeline with its stages' options validated and completed."""
    stages = {name: stored_stage(options) for name, options in described["pipeline"]["stages"].items()}
    types = {(name, stage.type) for part in Stored(folder).with_groups() for name, stage in part.stages.items()}
    if not types <= {(name, stage.type) for name, stage in stages.items()}:
        raise manifest.Malformed(_MALFORMED_STAGES)
    return described["pipeline"] | {"stages": {name: stage.resolved() for name, stage in stages.items()}}


def stored_stage(options: dict[str, Any], binder: "Binder | None" = None) -> "Stage":
    """Validates a stage of a manifest, which may have come from anywhere."""
    from pydantic import ValidationError

    from mvreport.stages import STAGES

    try:
        return STAGES[options["type"]].model_validate(options, context=binder)
    except (KeyError, ValidationError) as error:
        raise manifest.Malformed(_MALFORMED_STAGES) from error


def render(run: Path, templates: Path | None = None) -> list[Message]:
    """Rebuild a run's reports in place from its stored results, with these templates or else the run's own.

    Returns what its user should know.
    """
    run, store = run.resolve(), store_of(run)
    described = manifest.read(run)
    if store and not templates and (name := described["pipeline"]["report"].get("templates")):
        templates = store.root / described["run"]["home"] / name
    # The logo is the run's own: like the title, it is one of its options.
    custom = own_files(
        templates if templates and templates.is_dir() else run / CUSTOM_TEMPLATES, run / CUSTOM_TEMPLATES / LOGO
    )
    # New hashes would make edited results look genuine.
    if changed := [name for name in manifest.damaged(run) if not is_rendered(name)]:
        raise DataError(Message("render.changed", file=str(run / changed[0])))
    described["keys"]["report"] = ""  # the report no longer is what the pipeline's key stood for
    with (
        store.locked() if store else nullcontext(),
        tempfile.TemporaryDirectory(dir=store.work if store else run.parent) as work,
    ):
        new = Path(work) / "run"
        copy_files(result_files(run), new)
        written = finish(new, described, custom)
        disk.withhold(new, disk.umask_for([run / manifest.NAME], run))
        notices = _spare_edits(run, written, store.latest.free_folder) if store else []
        for name in [*filter(is_rendered, written["outputs"]), manifest.NAME]:
            (run / name).parent.mkdir(parents=True, exist_ok=True)
            disk.sync(new / name)
            (new / name).replace(run / name)
        for name in filter(is_rendered, described["outputs"].keys() - written["outputs"].keys()):
            inside(run, name).unlink(missing_ok=True)
        if store and store.current() == run != store.latest.path and store.latest.is_copy:
            notices += store.latest.point_to(run, store.work)
    return notices


def _spare_edits(run: Path, written: Manifest, free_folder: Callable[[], Path]) -> list[Message]:
    """Copy away the reports that someone edited, and people's own files whose names a new report takes."""
    names = [*manifest.edited(run), *sorted(manifest.added(run) & written["outputs"].keys())]
    if not names:
        return []
    copy_files({name: run / name for name in names}, folder := free_folder())
    disk.withhold(folder, disk.umask_for([run / manifest.NAME], folder))
    return [Message("folder.saved", names=names, folder=str(folder))]
