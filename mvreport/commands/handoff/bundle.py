"""Packs a run with all that someone else needs to prove it."""

import tempfile
from pathlib import Path
from typing import Any

from mvreport.commands.handoff.bag import write_bag
from mvreport.commands.handoff.replay import locate, replay_of
from mvreport.core.digest import sha256
from mvreport.core.errors import DataError, PipelineError, listed
from mvreport.core.resources import TEMPLATES, template_files
from mvreport.pipeline import draft
from mvreport.running import rendering
from mvreport.running.impersonal import copy_without_people
from mvreport.store import manifest
from mvreport.store.stored import CUSTOM_TEMPLATES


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
            "pipeline.yaml": draft.dump(pipeline),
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
    copy_without_people(run, copy)
    described = described | {
        "pipeline": manifest.without_individuals(described["pipeline"]),
        "parameters": {},
        "with_data": False,
    }
    return rendering.finish(copy, described, run / CUSTOM_TEMPLATES)
