"""Finds the bytes behind each dataset, and hashes them.

An unchanged re-run needs no more than this, so the module reads the pipeline's plain values and imports the heavy
libraries only for the sources that need them.
"""

import glob
import json
import os
from collections.abc import Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal

from mvreport.core.digest import sha256
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import closest, natural_order
from mvreport.sources import secrets
from mvreport.sources.folders import is_data, partitions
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
        for path, shown in self.files:
            try:
                path.open("rb").close()
            except PermissionError as error:
                raise DataError(Message("file.denied", file=shown)) from error
        pool = ThreadPoolExecutor(1)  # in the background, while the rest of the program loads
        self._digests = pool.submit(lambda: [sha256(path) for path, _ in self.files])
        pool.shutdown(wait=False)

    def stamp(self) -> list[tuple[int, int]]:
        return [(status.st_size, status.st_mtime_ns) for status in (path.stat() for path, _ in self.files)]

    def entries(self) -> list[dict[str, Any]]:
        """The manifest's lines for this input."""
        return [
            {"name": self.name, "origin": self.origin, "path": shown, "bytes": size, "sha256": digest}
            for (_, shown), (size, _), digest in zip(self.files, self.stamps, self._digests.result(), strict=True)
        ]

    def read_json(self) -> object:
        try:
            return json.loads(self.files[0][0].read_bytes())
        except ValueError as error:
            raise DataError(Message("file.not_a_model", file=self.files[0][1])) from error


@dataclass
class Inputs:
    datasets: dict[str, Input]
    models: dict[str, Input]  # by the stage that applies each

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
        return cls(datasets, models)

    @property
    def all(self) -> list[Input]:
        return [*self.datasets.values(), *self.models.values()]

    def entries(self) -> list[dict[str, Any]]:
        return [entry for source in self.all for entry in source.entries()]

    def sizes(self) -> list[int]:
        """The files' sizes in the order of `entries`, known without waiting for the hashes."""
        return [size for source in self.all for size, _ in source.stamps]

    def check_unchanged(self) -> None:
        """The hashes must be those of the bytes that were analysed."""
        for source in self.datasets.values():
            source.entries()  # waits for them
            if source.stamp() != source.stamps:
                raise DataError(Message("file.changed", dataset=source.name))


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
    # A path with a secret in it cannot be stored, and columns that stand in folders' names do not travel with the
    # files. So the run keeps an extract of these, as for a URL.
    is_partitioned = any(file.endswith(".parquet") and partitions(file, pattern) for file in files)
    origin: Origin = "file" if pattern == spec["path"] and not is_partitioned else "remote"
    return Input(name, origin, [(home / os.path.expanduser(file), secrets.scrub(file, spec["path"])) for file in files])


def _model(stage: str, location: str, home: Path) -> Input:
    shown = location if location.endswith(".json") else f"{location.rstrip('/')}/model.json"
    if not (home / shown).is_file():
        raise DataError(Message("file.no_model", file=shown))
    return Input(stage, "model", [((home / shown).resolve(), shown)])


def _local_files(pattern: str, home: Path, shown: str) -> list[str]:
    path = home / os.path.expanduser(pattern)
    if path.is_file():
        return [pattern]
    if (path / "_delta_log").is_dir():
        raise DataError(Message("file.delta_table", folder=shown))
    search = f"{glob.escape(pattern.rstrip('/'))}/**/*.parquet" if path.is_dir() else pattern
    found = glob.glob(os.path.expanduser(search), root_dir=home, recursive=True)
    if found := [Path(file).as_posix() for file in found if (home / file).is_file() and is_data(file, pattern)]:
        return sorted(found, key=natural_order)
    if path.is_dir():
        raise DataError(Message("file.no_parquet", folder=shown))
    match = closest(path.name, os.listdir(path.parent), 0.7) if path.parent.is_dir() else None
    advice = Message("hint.near", name=match) if match else Message("file.relative")
    raise DataError(Message("file.absent", file=shown, advice=advice))


def _save_frame(name: str, frame: Any, work: Path) -> Path:
    from mvreport.sources.formats.parquet import write_values

    if not hasattr(frame, "iloc") or frame.ndim != 2:
        raise DataError(Message("file.not_a_frame", dataset=name, type=type(frame).__name__))
    if named := [level for level in frame.index.names if level is not None and level not in frame.columns]:
        frame = frame.reset_index(named)
    columns = [(str(label), column) for label, column in frame.items()]
    if not named and frame.index.nlevels == 1 and frame.index.dtype.kind == "O":  # where a row's "Total" would stand
        columns.append(("__index_level_0__", frame.index))
    write_values(columns, work / "frame.parquet")
    return work / "frame.parquet"
