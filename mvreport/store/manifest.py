"""manifest.json: what a run was made from and what it holds, each with its SHA-256."""

import json
import os
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from mvreport.core.digest import sha256
from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.core.records import misfit
from mvreport.store import disk
from mvreport.store.tables import read_json, write_json

FORMAT = 3  # it rises with each release whose stored results differ, and `upgrades` says how
NAME = "manifest.json"
RUN_ID = re.compile(r"\d{8}T\d{6}Z-[0-9a-f]{6}")
_DATE = re.compile(r"(?<!\d)(19|20)\d\d[-/_年]?W?\d\d?([-/_月]?\d\d?)?")
# The options of a dataset, and of its columns, that quote cells.
_QUOTING = ("where", "checks", "sql", "url", "missing", "skip_rows", "keep_rows", "values", "keep")
# A file manager leaves its own files in any folder that someone looks at, and an office program beside an open file.
_LITTER = re.compile(r"\.DS_Store|Thumbs\.db|desktop\.ini|~\$.*|\.~lock\..*#|\._.*")


class Stamp(TypedDict):
    id: str
    started: str
    date: str  # the one that the run reports on
    home: str  # the pipeline's folder, from the output folder
    file: NotRequired[str]  # the pipeline's file in that folder


class InputEntry(TypedDict):
    name: str
    origin: str
    path: str
    bytes: int
    sha256: str


class Keys(TypedDict):
    setup: str
    analysis: str
    report: str


class Manifest(TypedDict):
    """While the reports are being written, `conclusions`, `changes` and `outputs` are still empty."""

    format_version: int
    run: Stamp
    pipeline: dict[str, Any]  # as `Pipeline.resolved` gives it
    parameters: dict[str, str]
    inputs: list[InputEntry]
    extracts: dict[str, str]
    versions: dict[str, str]
    code: str
    seeds: dict[str, int]
    rows: dict[str, int]
    keys: Keys
    templates: dict[str, str]
    conclusions: list[str]
    changes: list[str]
    outputs: dict[str, str]
    alerts: NotRequired[list[str]]
    with_data: NotRequired[bool]
    is_shuffled: NotRequired[bool]  # a bundle's extracts lack the order in which the run had the rows


# What is read of a stored pipeline before it is validated again.
class _Dataset(TypedDict):
    ordered: bool
    id: NotRequired[str | list[str]]
    name: NotRequired[str]
    join: NotRequired[str | list[str]]


class _Stage(TypedDict):
    type: str
    data: str
    title: NotRequired[str | dict[str, str]]
    notes: NotRequired[str | dict[str, str]]


class _Report(TypedDict):
    formats: list[str]
    templates: NotRequired[str]
    logo: NotRequired[str]
    accent: NotRequired[str]
    footer: NotRequired[str | dict[str, str]]


class _Engine(TypedDict):
    block_size: int


class _Pipeline(TypedDict):
    title: NotRequired[str | dict[str, str]]
    notes: NotRequired[str | dict[str, str]]
    language: list[str]
    datasets: dict[str, _Dataset]
    stages: dict[str, _Stage]
    report: _Report
    anonymize: bool
    engine: _Engine


def is_in(folder: Path) -> bool:
    return os.path.isfile(folder / NAME)  # false, too, in a folder that is closed to us


def files(folder: Path) -> list[str]:
    found = []
    for parent, _, names in os.walk(folder):
        within = Path(parent).relative_to(folder).parts
        found += ["/".join([*within, name]) for name in names if _counts(parent, name)]
    return sorted(name for name in found if name != NAME)


def _counts(parent: str, name: str) -> bool:
    return not _LITTER.fullmatch(name) and os.path.isfile(os.path.join(parent, name))


def hash_outputs(folder: Path, known: Mapping[str, str] = {}) -> dict[str, str]:
    names = files(folder)
    with ThreadPoolExecutor() as pool:  # for the row tables: a small file is hashed sooner than handed over
        large = {
            name: pool.submit(sha256, folder / name) for name in names if ".parquet/" in name and name not in known
        }
        small = {name: sha256(folder / name) for name in names if name not in large and name not in known}
        return {name: known.get(name) or small.get(name) or large[name].result() for name in names}


def added(folder: Path) -> set[str]:
    return set(files(folder)) - read(folder)["outputs"].keys()


def damaged(folder: Path) -> list[str]:
    """The files of a run that are missing, or no longer what its manifest says."""
    found = hash_outputs(folder)
    return [name for name, digest in read(folder)["outputs"].items() if found.get(name) != digest]


def edited(folder: Path) -> list[str]:
    """The files of a run that someone has saved again. Row tables are large, and are read only if they are newer."""
    outputs, written = read(folder)["outputs"], (folder / NAME).stat().st_mtime_ns
    present = [name for name in files(folder) if name in outputs]
    suspects = [n for n in present if not n.endswith(".parquet") or (folder / n).stat().st_mtime_ns > written]
    return [name for name in suspects if sha256(folder / name) != outputs[name]]


def undated(text: str) -> str:
    return _DATE.sub("", text)


def outline(stages: Iterable[str], datasets: Mapping[str, Any]) -> tuple[list[str], str]:
    """What a pipeline without a file is known by: the names of its stages, and its undated sources."""
    sources = {name: [spec.get("path"), spec.get("sql")] for name, spec in datasets.items() if isinstance(spec, dict)}
    return sorted(stages), undated(json.dumps(sources))


def same_pipeline(one: Manifest, other: Manifest) -> bool:
    """A run of format 1, or of a mapping, names no file."""
    if one["run"]["home"] != other["run"]["home"]:
        return False
    if "file" in one["run"] and "file" in other["run"]:
        return one["run"]["file"] == other["run"]["file"]
    ours, theirs = (outline(own["pipeline"]["stages"], own["pipeline"]["datasets"]) for own in (one, other))
    return ours == theirs


def without_individuals(pipeline: dict[str, Any], spared: Collection[str] = ()) -> dict[str, Any]:
    """A filter, a check, a query, or a list of the words in a column may name people."""

    def cleared(spec: dict[str, Any]) -> dict[str, Any]:
        kept = {key: value for key, value in spec.items() if key not in _QUOTING}
        if isinstance(columns := kept.get("columns"), dict):
            entries = ((name, entry) for name, entry in columns.items() if isinstance(entry, dict))
            kept["columns"] = {name: {k: v for k, v in entry.items() if k not in _QUOTING} for name, entry in entries}
        return kept

    datasets = {name: spec if name in spared else cleared(spec) for name, spec in pipeline["datasets"].items()}
    return pipeline | {"datasets": datasets}


def write(folder: Path, described: Manifest, finish: Callable[[], Mapping[str, Any]]) -> Manifest:
    """`finish` adds the reports, and returns their sentences. The tables are hashed and written to disk meanwhile."""
    tables = [folder / name for name in files(folder) if name.endswith((".parquet", ".csv"))]
    tables = [path for path in tables if path.stat().st_size > 1 << 18]  # a small one is not worth handing over
    with ThreadPoolExecutor(2) as hashing, ThreadPoolExecutor(4) as syncing:
        digests, synced = hashing.map(sha256, tables), syncing.map(disk.sync, tables)
        said = finish()
        known = {path.relative_to(folder).as_posix(): digest for path, digest in zip(tables, digests, strict=True)}
        list(synced)
    written = described.copy()
    written["conclusions"] = said.get("conclusions", described["conclusions"])
    written["changes"] = said.get("changes", described["changes"])
    written["alerts"] = said.get("alerts", [])
    written["outputs"] = hash_outputs(folder, known)
    write_json(folder / NAME, written)
    return written


class Malformed(PipelineError):
    """There is a manifest, but not as mvreport wrote it."""


def read(folder: Path) -> Manifest:
    try:
        described = read_json(folder / NAME)
    except OSError as error:
        raise PipelineError(Message("folder.not_a_run", folder=str(folder), file=NAME)) from error
    except (ValueError, RecursionError) as error:
        raise Malformed(Message("folder.malformed", file=str(folder / NAME))) from error
    version = described.get("format_version") if isinstance(described, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise PipelineError(Message("folder.later_format", folder=str(folder), format=version, known=FORMAT))
    where = misfit(described, Manifest)
    if where is None:
        where = misfit(described["pipeline"], _Pipeline, ".pipeline") or _inconsistency(described)
    if where is not None:
        raise Malformed(
            Message("folder.malformed_at", file=str(folder / NAME), key=where.lstrip(".") or "format_version")
        )
    return described


def read_if_sound(folder: Path) -> Manifest | None:
    try:
        return read(folder)
    except PipelineError:
        return None


def _inconsistency(described: Manifest) -> str | None:
    """The first entry that has the right type, but cannot be followed: most of these become paths."""
    pipeline, inputs = described["pipeline"], described["inputs"]
    models = {entry["name"] for entry in inputs if entry["origin"] == "model"}
    sourced = {entry["name"] for entry in inputs if entry["origin"] != "model"}
    paths = [*described["outputs"], *(entry["path"] for entry in inputs), described["run"]["home"]]
    is_sound = {
        "run.id": RUN_ID.fullmatch(described["run"]["id"]),
        "keys.analysis": re.fullmatch("[0-9a-f]{64}", described["keys"]["analysis"]),
        "versions": {"mvreport", "python"} <= described["versions"].keys(),
        "inputs": models <= pipeline["stages"].keys() and sourced >= pipeline["datasets"].keys(),
        "outputs": "contents.json" in described["outputs"] and "\0" not in "".join(paths),
        "pipeline.language": pipeline["language"]
        and all(re.fullmatch(r"[\w-]+", name) for name in pipeline["language"]),
        "pipeline.report.accent": re.fullmatch("#[0-9a-f]{6}", pipeline["report"].get("accent", "#000000")),
        "pipeline.stages": pipeline["stages"]
        and all(s["data"] in pipeline["datasets"] for s in pipeline["stages"].values()),
    }
    return next((key for key, holds in is_sound.items() if not holds), None)
