"""A stored run's pipeline, rewritten to read nothing but a known list of local files."""

import copy
import os
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import folder_names
from mvreport.core.options import Binder, as_list
from mvreport.pipeline import draft
from mvreport.prepare.extract import as_written
from mvreport.prepare.options import ID_JOINER
from mvreport.prepare.table import ROW_NUMBER
from mvreport.running.pins import StoredSchema, numbering_column, read_pins
from mvreport.running.rendering import stored_stage
from mvreport.running.replayed import ReplayedRun
from mvreport.sources.inputs import Input, Inputs, Origin
from mvreport.store import program
from mvreport.store.manifest import Manifest
from mvreport.store.runs import store_of
from mvreport.store.stored import CUSTOM_TEMPLATES
from mvreport.store.upgrades.run import assumptions


class File(NamedTuple):
    name: str  # in a bundle
    sha256: str
    path: str | None = None  # where the run read it. An extract has none


@dataclass
class Replay:
    run: Path
    described: Manifest
    pipeline: dict[str, Any]
    datasets: dict[str, list[File]] = field(default_factory=dict)
    models: dict[str, list[File]] = field(default_factory=dict)  # by the stage that applies each

    @property
    def files(self) -> list[File]:
        return [file for files in (*self.datasets.values(), *self.models.values()) for file in files]

    @property
    def whole(self) -> frozenset[str]:
        """The datasets that are read from their own files."""
        return frozenset(name for name, files in self.datasets.items() if files[0].path)

    @property
    def has_wide_extracts(self) -> bool:
        """Whether the run's own extracts hold more than a bundle should."""
        return "extracts_hold_unused_columns" in assumptions(self.described["format_version"])

    @property
    def replayed(self) -> ReplayedRun:
        is_foreign = self.described["code"] != program.code_digest()
        return ReplayedRun(self.run, frozenset(self.datasets), frozenset(self.datasets) - self.whole, is_foreign)

    @property
    def draft(self) -> draft.Draft:
        # The report's options name a folder and languages that play no part in a result.
        return draft.literal({key: value for key, value in self.pipeline.items() if key not in ("report", "language")})

    def inputs(self, located: dict[str, Path]) -> Inputs:
        def sources(listing: dict[str, list[File]], origin: Origin) -> dict[str, Input]:
            return {
                key: Input(key, origin, [(located[f.name], f.name) for f in files]) for key, files in listing.items()
            }

        return Inputs(sources(self.datasets, "file"), sources(self.models, "model"))

    def locate(self) -> dict[str, Path]:
        """Where a run's own machine has each file."""
        if (store := store_of(self.run)) is None:
            raise DataError(Message("bundle.moved", run=str(self.run)))
        private = store.private_folder(self.described["keys"]["analysis"])
        home = store.root / self.described["run"]["home"]
        return {
            file.name: home / os.path.expanduser(file.path) if file.path else private / Path(file.name).name
            for file in self.files
        }


def replay_of(run: Path, described: Manifest) -> Replay:
    """A dataset of which the manifest lists an extract is read from that, already joined, filtered and checked."""
    pipeline, anonymized = _portable(described), described["pipeline"]["anonymize"]
    replay, pins, needed = Replay(run, described, pipeline), read_pins(run), _needed(described)
    for name, safe in folder_names(pipeline["datasets"]).items():
        spec = pipeline["datasets"].pop(name)
        if name not in needed:
            continue
        if safe in described["extracts"]:
            files = [File(f"inputs/{safe}.parquet", described["extracts"][safe])]
            spec = _for_extract(spec, pins.get(name), anonymized)
        else:
            files = _own_files(described, name, f"inputs/{safe}")
        replay.datasets[name] = files
        pipeline["datasets"][name] = spec | {"path": files[0].name if len(files) == 1 else f"inputs/{safe}/*"}
    for name, options in pipeline["stages"].items():
        if (data := options["data"]) not in replay.whole and data in pins and (runs := pins[data].get("runs")):
            # An extract has its columns in another order, so each run such as Q1..Q40 is spelt out.
            pipeline["stages"][name] = stored_stage(options, Binder(str, runs=runs)).resolved()
    stages = folder_names(pipeline["stages"])
    for entry in (entry for entry in described["inputs"] if entry["origin"] == "model"):
        path = pipeline["stages"][entry["name"]]["model"] = f"models/{stages[entry['name']]}.json"
        replay.models[entry["name"]] = [File(path, entry["sha256"], entry["path"])]
    return replay


def _portable(described: Manifest) -> dict[str, Any]:
    """The run's pipeline without the options that belong to its machine."""
    pipeline = copy.deepcopy(described["pipeline"])
    pipeline = {key: value for key, value in pipeline.items() if key not in ("anonymize", "output", "keep")}
    pipeline["engine"] = {"block_size": pipeline["engine"]["block_size"]}
    pipeline["report"].pop("templates", None)
    pipeline["report"].pop("logo", None)  # it travels with the templates
    if any(name.startswith(CUSTOM_TEMPLATES) for name in described["templates"]):
        pipeline["report"]["templates"] = "templates"
    return pipeline


def _needed(described: Manifest) -> set[str]:
    """The datasets that stages read, and those that are still to be joined to them."""
    datasets = described["pipeline"]["datasets"]
    if "every_dataset_is_bundled" in assumptions(described["format_version"]):
        return set(datasets)
    safe, needed = folder_names(datasets), set()
    waiting = [stage["data"] for stage in described["pipeline"]["stages"].values()]
    while waiting:
        if (name := waiting.pop()) in datasets and name not in needed:
            needed.add(name)
            waiting += [] if safe[name] in described["extracts"] else as_list(datasets[name].get("join", []))
    return needed


def _for_extract(spec: dict[str, Any], pin: StoredSchema | None, anonymized: bool) -> dict[str, Any]:
    numbered = numbering_column(pin) if pin else ROW_NUMBER
    named = {"name": spec["name"]} if "name" in spec and not anonymized else {}
    was_sorted = anonymized and not (pin and pin.get("anonymous"))  # by pseudonym, before the stages saw it
    options = {"id": spec.get("id", numbered), **named, "ordered": spec["ordered"] and not was_sorted}
    options["id"] = ID_JOINER.join(as_list(options["id"]))  # its parts have become one column
    if pin and (weights := pin.get("weights")):
        options["weights"] = weights
    if pin and pin["cased"]:
        cased = [as_written(column) if column in pin["written"] else column for column in pin["cased"]]
        options["columns"] = {column: {"case": "exact"} for column in cased}
    return options


def _own_files(described: Manifest, dataset: str, folder: str) -> list[File]:
    entries = [entry for entry in described["inputs"] if entry["name"] == dataset and entry["origin"] != "model"]
    files = []
    for number, entry in enumerate(entries, 1):
        name = PurePosixPath(entry["path"].replace("\\", "/")).name.replace("*", "_").replace("%", "_")
        # Numbered, since a glob may match files of one name in several folders, and their order matters.
        prefix = f"{number}-" if len(entries) > 1 else ""
        files.append(File(f"{folder}/{prefix}{name}", entry["sha256"], entry["path"]))
    return files
