"""The keys by which work is reused. Each is a hash of content, never of a time stamp."""

import hashlib
import json
from collections.abc import Mapping
from typing import Any

from mvreport.store import manifest, program


def _key(*parts: object) -> str:
    return hashlib.sha256(json.dumps([program.code_digest(), program.versions(), *parts]).encode()).hexdigest()


def setup(pipeline: dict[str, Any], frames: list[str]) -> str:
    """The pipeline as typed. A URL is left out: it may hold a password, and what it gives is hashed anyway."""
    datasets = pipeline.get("datasets")
    if isinstance(datasets, dict):
        datasets = {name: _blanked(spec, "url") for name, spec in datasets.items()}
    notify = pipeline.get("notify", [])
    notices = [_blanked(own, "url") for own in (notify if isinstance(notify, list) else [notify])]
    return _key(
        pipeline | {"datasets": datasets, "notify": [own for own in notices if not isinstance(own, str)]}, frames
    )


def analysis(pipeline: dict[str, Any], inputs: list[manifest.InputEntry], secret: bytes | None) -> str:
    """All that can change a result. Titles, notes, languages, formats, templates and who does the work cannot."""
    datasets = {name: _blanked(spec, "url") for name, spec in pipeline["datasets"].items()}
    stages = {name: deciding(spec) for name, spec in pipeline["stages"].items()}
    engine = pipeline.get("engine")
    block_size = engine.get("block_size") if isinstance(engine, dict) else None  # it moves the last digits
    return _key(datasets, stages, pipeline.get("split_by"), block_size, inputs, secret and secret.hex())


def deciding(stage: Mapping[str, object]) -> dict[str, object]:
    """The options of a stage that can change its results."""
    return {key: value for key, value in stage.items() if key not in ("title", "notes")}


def report(setup_key: str, analysis_key: str, templates: dict[str, str]) -> str:
    return _key(setup_key, analysis_key, templates)


def _blanked(options: Any, key: str) -> Any:
    return options | {key: ""} if isinstance(options, dict) and isinstance(options.get(key), str) else options
