"""Packs a run with all that someone else needs to prove it."""

import shutil
import tempfile
from pathlib import Path
from typing import Any

from mvreport import rendering
from mvreport.digest import sha256
from mvreport.errors import DataError, PipelineError, listed
from mvreport.handoff.bag import write_bag
from mvreport.handoff.replay import locate, replay_of
from mvreport.pipeline import document
from mvreport.resources import TEMPLATES, template_files
from mvreport.store import manifest, tables
from mvreport.store.stored import CHANGES, CONTENTS, CUSTOM_TEMPLATES, Stored


def write_bundle(run: Path, target: Path, with_data: bool) -> None:
    run, described = run.resolve(), manifest.read(run)
    if target.suffix != ".zip" or not target.absolute().parent.is_dir():
        raise PipelineError(f"-o takes a file name that ends in .zip, in a folder that exists; not {target}.")
    if changed := manifest.damaged(run):
        raise DataError(f"These files of the run are missing or were changed. Run again first.{listed(changed)}")
    with tempfile.TemporaryDirectory(dir=target.absolute().parent, prefix=".mvreport-") as name:
        work, payload = Path(name), {}
        replay = replay_of(described)
        if with_data:
            payload = locate(run, described, replay)
            stale = [
                path or name
                for name, digest, path in replay.files
                if not payload[name].is_file() or sha256(payload[name]) != digest
            ]
            if stale:
                raise DataError(
                    f"These inputs are gone or have changed since the run. Run again, or use --no-data.{listed(stale)}"
                )
        else:
            run, described = work / "results", _strip(run, work / "results", described)
        pipeline = replay.pipeline if with_data else manifest.without_individuals(replay.pipeline)
        versions = described["versions"]
        pins = "".join(
            f"{name}=={version}\n" for name, version in versions.items() if name not in ("python", "mvreport")
        )
        how_to = (TEMPLATES / "starter" / ("bundle.md" if with_data else "bundle-no-data.md")).read_text(
            encoding="utf-8"
        )
        texts = {
            "pipeline.yaml": document.dump(pipeline),
            "requirements.txt": f"# For mvreport {versions['mvreport']} on Python {versions['python']}.\n{pins}",
            "README.md": how_to,
        }
        for file, text in texts.items():
            (work / file).write_bytes(text.encode())
            payload[file] = work / file
        payload |= {f"results/{name}": run / name for name in (*described["outputs"], manifest.NAME)}
        payload |= {f"templates/{name}": path for name, path in template_files(run / CUSTOM_TEMPLATES).items()}
        write_bag(payload, work, target)


def _strip(run: Path, copy: Path, described: dict[str, Any]) -> dict[str, Any]:
    """Copy only what is known to say nothing about an individual, and render the report again from that."""
    for part in Stored(run).with_groups():
        folder = copy / part.folder.relative_to(run)
        folder.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(part.folder / CONTENTS, folder / CONTENTS)
        if changes := part.changes:
            entries = [entry | {"findings": _impersonal(entry["findings"])} for entry in changes["entries"]]
            tables.write_json(
                folder / CHANGES, changes | {"entries": [entry for entry in entries if entry["findings"]]}
            )
        for stage in part.stages.values():
            (target := folder / stage.folder.name).mkdir()
            tables.write_json(
                target / "summary.json", stage.summary | {"findings": _impersonal(stage.summary["findings"])}
            )
            for name in ("view.json", "model.json", *(f"{sheet}.csv" for sheet in stage.sheet_names)):
                if (stage.folder / name).exists():
                    shutil.copyfile(stage.folder / name, target / name)
    described = described | {
        "pipeline": manifest.without_individuals(described["pipeline"]),
        "parameters": {},
        "with_data": False,
    }
    return rendering.finish(copy, described, run / CUSTOM_TEMPLATES)


def _impersonal(findings: list[dict[str, Any]]) -> list[dict[str, Any]]:
    return [found for found in findings if not any(key.startswith("who") for key in found["values"])]
