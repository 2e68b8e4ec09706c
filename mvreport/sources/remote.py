"""Fetches the files behind a URL."""

import shutil
from pathlib import Path

from mvreport.core.errors import DataError, SystemFailure, import_extra
from mvreport.sources import secrets


def download(url: str, work: Path) -> list[tuple[Path, str]]:
    fsspec = import_extra("fsspec", "remote")
    files: list[tuple[Path, str]] = []
    shown = secrets.mask(url)
    try:
        system, path = fsspec.url_to_fs(secrets.reveal(url))
        pattern = f"{path}/**/*.parquet" if "http" not in system.protocol and system.isdir(path) else path
        for remote in sorted(system.glob(pattern)) if "*" in pattern else [path]:
            copy = work / str(len(files))
            with system.open(remote) as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)
            files.append((copy, shown if remote == path else f"{shown} ({secrets.scrub(Path(remote).name, url)})"))
    except FileNotFoundError:
        pass
    except Exception as error:  # each fsspec backend raises its own kinds
        raise SystemFailure(f"Cannot fetch {shown}: {secrets.scrub(str(error), url)}") from None
    if not files:
        raise DataError(f"There is no file at {shown}.")
    return files
