"""manifest.json: what a run was made from and what it holds, each with its SHA-256."""

import hashlib
import os
import platform
import sys
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from mvreport import __version__
from mvreport.core.digest import sha256
from mvreport.core.errors import PipelineError
from mvreport.core.resources import PACKAGE
from mvreport.store.tables import read_json, write_json

FORMAT = 2
NAME = "manifest.json"
# Whatever can change a number or a byte of output, by the name of its .dist-info folder.
_LIBRARIES = frozenset(
    "chardet clevercsv filelock fsspec jinja2 matplotlib matplotlib_fontja numpy pandas psycopg pyarrow pydantic "
    "python_calamine pyyaml scipy sqlalchemy threadpoolctl uharfbuzz weasyprint xlsxwriter".split()
)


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
    with_data: NotRequired[bool]


@cache
def versions() -> dict[str, str]:
    # From the folder names: importlib.metadata would take a quarter of an unchanged re-run.
    found: dict[str, str] = {}
    for folder in filter(os.path.isdir, sys.path):
        for entry in os.listdir(folder):
            name, _, version = entry.lower().removesuffix(".dist-info").partition("-")
            if entry.endswith(".dist-info") and name in _LIBRARIES:
                found.setdefault(name, version)
    return {"mvreport": __version__, "python": platform.python_version(), **dict(sorted(found.items()))}


@cache
def code_digest() -> str:
    digest = hashlib.sha256()
    for path in sorted(PACKAGE.rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.hexdigest()


def _files(folder: Path) -> list[str]:
    names = sorted(path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file())
    # A file manager leaves its own files behind in any folder that someone looks at.
    return [name for name in names if name != NAME and Path(name).name not in (".DS_Store", "Thumbs.db", "desktop.ini")]


def added(folder: Path) -> set[str]:
    return set(_files(folder)) - read(folder)["outputs"].keys()


def hash_outputs(folder: Path, known: Mapping[str, str] = {}) -> dict[str, str]:
    names = _files(folder)
    with ThreadPoolExecutor() as pool:
        return dict(zip(names, pool.map(lambda name: known.get(name) or sha256(folder / name), names), strict=True))


def damaged(folder: Path) -> list[str]:
    """The files of a run that are missing, or no longer what its manifest says."""
    found = hash_outputs(folder)
    return [name for name, digest in read(folder)["outputs"].items() if found.get(name) != digest]


def without_individuals(pipeline: dict[str, Any]) -> dict[str, Any]:
    """A filter, a check or a query may name people."""
    hidden = ("where", "checks", "sql", "url")
    datasets = {name: {k: v for k, v in spec.items() if k not in hidden} for name, spec in pipeline["datasets"].items()}
    return pipeline | {"datasets": datasets}


def write(folder: Path, manifest: dict[str, Any], finish: Callable[[], dict[str, Any]]) -> dict[str, Any]:
    """`finish` adds the reports to the folder, and returns more entries. The tables are hashed meanwhile."""
    tables = [path for path in folder.rglob("*") if path.suffix in (".parquet", ".csv") and path.is_file()]
    with ThreadPoolExecutor(2) as pool:
        digests = pool.map(sha256, tables)
        manifest = manifest | finish()
        known = {path.relative_to(folder).as_posix(): digest for path, digest in zip(tables, digests, strict=True)}
    manifest["outputs"] = hash_outputs(folder, known)
    write_json(folder / NAME, manifest)
    return manifest


def read(folder: Path) -> dict[str, Any]:
    try:
        manifest = read_json(folder / NAME)
        version = int(manifest["format_version"])
    except (OSError, ValueError, KeyError, TypeError) as error:
        raise PipelineError(f"{folder} is not a run folder: it has no readable {NAME}.") from error
    if version > FORMAT:
        raise PipelineError(f"{folder} has format {version}, and this mvreport reads up to {FORMAT}. Upgrade mvreport.")
    return manifest
