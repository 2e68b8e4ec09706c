"""Adds the reports and the manifest to a folder of results, for a new run or again for a stored one."""

import shutil
import tempfile
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from mvreport.core.digest import sha256
from mvreport.core.errors import DataError
from mvreport.core.resources import TEMPLATES, template_files
from mvreport.store import manifest
from mvreport.store.runs import store_of
from mvreport.store.stored import CUSTOM_TEMPLATES, inside, is_rendered


def template_digests(custom: Path | None) -> dict[str, str]:
    files = template_files(TEMPLATES) | _own_templates(custom)
    return {name: sha256(path) for name, path in files.items()}


def _own_templates(custom: Path | None) -> dict[str, Path]:
    """By the name that each has in a run folder."""
    return {f"{CUSTOM_TEMPLATES}/{name}": path for name, path in (template_files(custom) if custom else {}).items()}


def copy_files(files: dict[str, Path], target: Path) -> None:
    for name, path in files.items():
        inside(target, name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, target / name)


def result_files(run: Path) -> dict[str, Path]:
    return {name: inside(run, name) for name in manifest.read(run)["outputs"] if not is_rendered(name)}


def finish(folder: Path, described: dict[str, Any], custom: Path | None) -> dict[str, Any]:
    """The run keeps a copy of the user's templates, so that it can be rendered or bundled anywhere."""
    from mvreport.reporting.build import write_reports

    copy_files(_own_templates(custom), folder)
    described = described | {"templates": template_digests(custom)}
    return manifest.write(folder, described, lambda: dict(write_reports(folder, described)))  # type: ignore[arg-type]


def render(run: Path, templates: Path | None = None) -> Path:
    """Rebuild a run's reports in place from its stored results, with these templates or else the run's own."""
    run, store = run.resolve(), store_of(run)
    described = manifest.read(run)
    if store and not templates and (name := described["pipeline"]["report"].get("templates")):
        templates = store.root / described["run"]["home"] / name
    custom = templates if templates and templates.is_dir() else run / CUSTOM_TEMPLATES
    # New hashes would make edited results look genuine.
    if changed := [name for name in manifest.damaged(run) if not is_rendered(name)]:
        raise DataError(f"{run / changed[0]} is missing or was changed after the run. Run the pipeline again.")
    with (
        store.locked() if store else nullcontext(),
        tempfile.TemporaryDirectory(dir=store.work if store else run.parent) as work,
    ):
        copy_files(result_files(run), Path(work))
        # The report no longer is what the pipeline's key stood for.
        written = finish(Path(work), described | {"keys": described["keys"] | {"report": ""}}, custom)
        for name in [*filter(is_rendered, written["outputs"]), manifest.NAME]:
            (run / name).parent.mkdir(parents=True, exist_ok=True)
            (Path(work) / name).replace(run / name)
        for name in filter(is_rendered, described["outputs"].keys() - written["outputs"].keys()):
            inside(run, name).unlink(missing_ok=True)
        if store and store.current() == run and not store.latest.is_symlink():
            store.point_latest(run)
    return run
