"""What the file system is asked for: that files are no more readable than their sources, and outlast a power cut."""

import os
import stat
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

# Windows would turn an owner-only mode into a list of rights, which files then keep when they are moved out.
OWNER_ONLY = 0o777 if os.name == "nt" else 0o700
_SYNCED_AT_ONCE = 16  # requests that wait together share a commit of the disk's journal


def umask_for(sources: Iterable[Path], folder: Path) -> int:
    """The mode bits to withhold from what is made of these files in `folder`."""
    umask, group, ours = 0, folder.stat().st_gid, folder.resolve()
    files = {source.resolve() for source in sources}
    # A closed folder guards the files in it, and one that also holds ours guards those too.
    gates = {parent for file in files for parent in file.parents if not ours.is_relative_to(parent)}
    for path in files | gates:
        status, right = path.stat(), stat.S_IXOTH if path in gates else stat.S_IROTH
        if not status.st_mode & right:
            is_for_our_group = status.st_mode & right << 3 and status.st_gid == group
            umask |= stat.S_IRWXO if is_for_our_group else stat.S_IRWXO | stat.S_IRWXG
    return umask


def withhold(path: Path, umask: int) -> None:
    """Takes these mode bits from a file, or from a folder and all in it."""
    for item in [path, *path.rglob("*")] if umask else []:
        if not item.is_symlink() and (mode := item.stat().st_mode) & umask:
            with suppress(PermissionError):  # someone else's file, or a disk without modes
                item.chmod(stat.S_IMODE(mode) & ~umask)


def sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk."""
    if os.name == "nt" and path.is_dir():  # Windows opens no folder, and journals names by itself
        return
    handle = os.open(path, os.O_RDWR if os.name == "nt" else os.O_RDONLY)
    try:
        os.fsync(handle)
    except OSError:
        if not path.is_dir():  # some network disks sync no folder
            raise
    finally:
        os.close(handle)


def replace(path: Path, text: str, umask: int) -> None:
    """Writes a file atomically: a reader finds the old text or the new, and never a part."""
    new = path.with_name(f".{path.name}.new")
    new.unlink(missing_ok=True)
    with new.open("w", encoding="utf-8", errors="replace", newline="\n") as file:
        withhold(new, umask)
        file.write(text)
    sync(new)
    new.replace(path)


def sync_all(folder: Path) -> None:
    paths = [folder, *folder.rglob("*")]
    shares = [paths[first::_SYNCED_AT_ONCE] for first in range(_SYNCED_AT_ONCE)]  # a task for each file costs more
    with ThreadPoolExecutor(_SYNCED_AT_ONCE) as pool:
        list(pool.map(lambda share: list(map(sync, share)), shares))
