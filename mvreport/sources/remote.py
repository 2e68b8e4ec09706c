"""Fetches the files behind a URL."""

import re
from pathlib import Path

from mvreport.core.errors import DataError, SystemFailure, import_extra
from mvreport.core.message import Message
from mvreport.sources import folders, secrets


def download(url: str, work: Path) -> list[tuple[Path, str]]:
    fsspec = import_extra("fsspec", "remote")
    files: list[tuple[Path, str]] = []
    shown = secrets.mask(url)
    try:
        system, path = fsspec.url_to_fs(secrets.reveal(url))
        is_folder = "http" not in system.protocol and system.isdir(path)
        pattern = f"{path}/**/*.parquet" if is_folder else path
        found = [path]
        if "*" in pattern:
            found = [own for own in sorted(system.glob(pattern)) if folders.is_data(own, pattern)]
        shown_folder = re.sub(r"/[^/]*[*].*|/$", "", shown)
        for remote in found:
            copy = work / str(len(files))
            # Over HTTP, `open` would report any refusal or outage as a missing file.
            system.get_file(remote, str(copy))
            below = secrets.scrub("/".join(folders.below(remote, pattern)), url)
            files.append((copy, shown if remote == path else f"{shown_folder}/{below}"))
    except FileNotFoundError:
        files = []
    except Exception as error:  # each fsspec backend raises its own kinds
        raise SystemFailure(
            Message("fetch.unfetched", url=shown, reason=secrets.scrub(str(error) or repr(error), url))
        ) from None
    if not files:
        raise DataError(Message("fetch.no_remote_file", url=shown))
    return files
