"""A stored run's pipeline, rewritten to read nothing but a known list of local files."""

import copy
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any

from mvreport.core.errors import DataError
from mvreport.core.names import folder_names
from mvreport.prepare.table import ROW_NUMBER
from mvreport.store.runs import store_of
from mvreport.store.stored import CUSTOM_TEMPLATES


@dataclass
class Replay:
    pipeline: dict[str, Any]
    # For each dataset or `apply` stage: (name in a bundle, SHA-256, where the run read it) of each of its files.
    datasets: dict[str, list[tuple[str, str, str | None]]] = field(default_factory=dict)
    models: dict[str, list[tuple[str, str, str | None]]] = field(default_factory=dict)

    @property
    def files(self) -> list[tuple[str, str, str | None]]:
        return [file for files in (*self.datasets.values(), *self.models.values()) for file in files]


def replay_of(described: dict[str, Any]) -> Replay:
    """A dataset that was no local file, or was anonymised, is replaced by the extract that the run kept."""
    pipeline = copy.deepcopy(described["pipeline"])
    anonymized = pipeline.pop("anonymize")
    pipeline = {key: value for key, value in pipeline.items() if key not in ("output", "keep")}
    pipeline["engine"] = {"block_size": pipeline["engine"]["block_size"]}
    pipeline["report"].pop("templates", None)
    if any(name.startswith(CUSTOM_TEMPLATES) for name in described["templates"]):
        pipeline["report"]["templates"] = "templates"
    replay = Replay(pipeline)
    for name, safe in folder_names(pipeline["datasets"]).items():
        spec = pipeline["datasets"][name]
        entries = [entry for entry in described["inputs"] if entry["name"] == name and entry["origin"] != "model"]
        if safe in described["extracts"]:
            replay.datasets[name] = [(f"inputs/{safe}.parquet", described["extracts"][safe], None)]
            kept = {"name": spec["name"]} if "name" in spec and not anonymized else {}
            spec = {"id": spec.get("id", ROW_NUMBER), **kept, "ordered": spec["ordered"] and not anonymized}
        else:
            # Numbered, since a glob may match files of one name in several folders, and their order matters.
            prefixes = [f"{index + 1}-" if len(entries) > 1 else "" for index in range(len(entries))]
            replay.datasets[name] = [
                (f"inputs/{safe}/{prefix}{_file_name(entry['path'])}", entry["sha256"], entry["path"])
                for prefix, entry in zip(prefixes, entries, strict=True)
            ]
        path = replay.datasets[name][0][0] if len(replay.datasets[name]) == 1 else f"inputs/{safe}/*"
        pipeline["datasets"][name] = spec | {"path": path}
    stages = folder_names(pipeline["stages"])
    for entry in (entry for entry in described["inputs"] if entry["origin"] == "model"):
        path = pipeline["stages"][entry["name"]]["model"] = f"models/{stages[entry['name']]}.json"
        replay.models[entry["name"]] = [(path, entry["sha256"], entry["path"])]
    return replay


def _file_name(path: str) -> str:
    return PurePosixPath(path.replace("\\", "/")).name.replace("*", "_").replace("%", "_")


def locate(run: Path, described: dict[str, Any], replay: Replay) -> dict[str, Path]:
    """Where a run's own machine has each file of the replay."""
    store = store_of(run)
    if store is None:
        raise DataError(
            f"{run} is not in its output folder, so its inputs cannot be found. In a bundle, name the bundle."
        )
    private = store.private_folder(described["keys"]["analysis"])
    home = store.root / described["run"]["home"]
    return {
        name: home / Path(path).expanduser() if path else private / Path(name).name for name, _, path in replay.files
    }
