"""Finds the bytes behind each dataset, and hashes them.

An unchanged re-run needs no more than this, so the module reads the pipeline's plain values and imports the heavy
libraries only for the sources that need them.
"""

import glob
import json
import os
from collections.abc import Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from mvreport.core.digest import sha256
from mvreport.core.errors import DataError
from mvreport.core.names import closest, natural_order
from mvreport.sources import secrets
from mvreport.sources.remote import download

Origin = Literal["file", "sql", "frame", "remote", "model"]


@dataclass
class Input:
    name: str  # the dataset, or the stage that applies a stored model
    origin: Origin
    files: list[tuple[Path, str]]  # each with the name that messages and the report show
    _digests: "Future[list[str]]" = field(init=False)
    stamps: list[tuple[int, int]] = field(init=False)

    def __post_init__(self) -> None:
        self.stamps = self.stamp()
        pool = ThreadPoolExecutor(1)  # in the background, while the rest of the program loads
        self._digests = pool.submit(lambda: [_digest(path, shown) for path, shown in self.files])
        pool.shutdown(wait=False)

    def stamp(self) -> list[tuple[int, int]]:
        return [(status.st_size, status.st_mtime_ns) for status in (path.stat() for path, _ in self.files)]

    def entries(self) -> list[dict[str, Any]]:
        """The manifest's lines for this input."""
        return [
            {"name": self.name, "origin": self.origin, "path": shown, "bytes": size, "sha256": digest}
            for (_, shown), (size, _), digest in zip(self.files, self.stamps, self._digests.result(), strict=True)
        ]

    def read_json(self) -> Any:
        try:
            return json.loads(self.files[0][0].read_bytes())
        except ValueError as error:
            raise DataError(f"{self.files[0][1]} is not a model that mvreport stored.") from error


@dataclass
class Inputs:
    datasets: dict[str, Input]
    models: dict[str, Input]  # by the stage that applies each
    frames: Collection[str] = ()

    @classmethod
    def find(
        cls, data: Mapping[str, Any], frames: Mapping[str, Any], parameters: dict[str, str], home: Path, work: Path
    ) -> "Inputs":
        """`data` holds a valid pipeline's plain values. Whatever is not yet a local file is saved under `work`."""
        datasets = {}
        for index, (name, spec) in enumerate(data["datasets"].items()):
            (folder := work / f"input{index}").mkdir(parents=True, exist_ok=True)
            datasets[name] = _dataset(name, spec, frames.get(name), parameters, home, folder)
        models = {name: _model(name, spec["model"], home) for name, spec in data["stages"].items() if "model" in spec}
        return cls(datasets, models, list(frames))

    def entries(self) -> list[dict[str, Any]]:
        return [entry for source in (*self.datasets.values(), *self.models.values()) for entry in source.entries()]

    def check_unchanged(self) -> None:
        """The hashes must be those of the bytes that were analysed."""
        for source in self.datasets.values():
            if source.stamp() != source.stamps:
                raise DataError(f'The data of "{source.name}" changed while they were being read. Run again.')


def _digest(path: Path, shown: str) -> str:
    try:
        return sha256(path)
    except PermissionError as error:
        raise DataError(f"{shown} cannot be read: permission is denied. Is it open in another program?") from error


def _dataset(
    name: str, spec: Mapping[str, Any], frame: Any, parameters: dict[str, str], home: Path, work: Path
) -> Input:
    if frame is not None:
        return Input(name, "frame", [(_save_frame(name, frame, work), "DataFrame")])
    if "sql" in spec:
        from mvreport.sources.formats import sql

        return Input(
            name, "sql", [(p, "SQL") for p in sql.extract(name, spec["url"], spec["sql"], parameters, home, work)]
        )
    pattern = secrets.reveal(spec["path"])
    if "://" in pattern:
        return Input(name, "remote", download(spec["path"], work))
    files = _local_files(pattern, home, spec["path"])
    # A path with a secret in it cannot be stored, so the run keeps an extract, as for a URL.
    origin: Origin = "file" if pattern == spec["path"] else "remote"
    return Input(name, origin, [(home / os.path.expanduser(file), secrets.scrub(file, spec["path"])) for file in files])


def _model(stage: str, location: str, home: Path) -> Input:
    shown = location if location.endswith(".json") else f"{location.rstrip('/')}/model.json"
    if not (home / shown).is_file():
        raise DataError(f"There is no stored model at {shown}. Give a pca or regression folder of an earlier run.")
    return Input(stage, "model", [((home / shown).resolve(), shown)])


def _local_files(pattern: str, home: Path, shown: str) -> list[str]:
    path = home / os.path.expanduser(pattern)
    if path.is_file():
        return [pattern]
    search = f"{glob.escape(pattern.rstrip('/'))}/**/*.parquet" if path.is_dir() else pattern
    found = glob.glob(os.path.expanduser(search), root_dir=home, recursive=True)
    # ~$name is the lock file of a workbook that is open in Excel.
    found = [Path(file).as_posix() for file in found if (home / file).is_file() and Path(file).name[:2] != "~$"]
    if found:
        return sorted(found, key=natural_order)
    if path.is_dir():
        raise DataError(f"The folder {shown} holds no Parquet files. For other files use a glob, as in {shown}/*.csv.")
    match = closest(path.name, os.listdir(path.parent), 0.7) if path.parent.is_dir() else None
    advice = f'Did you mean "{match}"?' if match else "Paths are relative to the pipeline file."
    raise DataError(f"There is no file {shown}. {advice}")


def _save_frame(name: str, frame: Any, work: Path) -> Path:
    from mvreport.sources.formats.parquet import write_values

    if not hasattr(frame, "iloc") or frame.ndim != 2:
        raise DataError(f'data["{name}"] must be a pandas DataFrame, not {type(frame).__name__}.')
    if named := [level for level in frame.index.names if level is not None and level not in frame.columns]:
        frame = frame.reset_index(named)
    write_values([(str(label), column) for label, column in frame.items()], work / "frame.parquet")
    return work / "frame.parquet"
