"""The output folder: its lock, its runs, and the publishing of a run as one atomic step."""

import datetime
import os
import re
import secrets
import shutil
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from mvreport.core.errors import DataError, LockedError, PipelineError
from mvreport.core.message import Message
from mvreport.store import disk, manifest
from mvreport.store.history import History
from mvreport.store.latest import Latest
from mvreport.store.manifest import RUN_ID

_SECRET = re.compile(rb"(?:[0-9a-fA-F]{2}){16,64}")


class Store:
    def __init__(self, root: Path) -> None:
        self.root, self.runs = root, root / "runs"
        self.work, self.private = root / ".work", root / "private"
        self.latest, self.history = Latest(root), History(root)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Holds the lock, with an empty `work`. A holder that dies frees the lock, and leaves only rubbish."""
        import filelock

        self.root.mkdir(parents=True, exist_ok=True)
        try:
            lock = filelock.FileLock(self.root / ".lock").acquire(blocking=False)
        except filelock.Timeout:
            raise LockedError(Message("folder.locked", folder=str(self.root))) from None
        with lock:
            if self.work.exists():  # another account's is closed to us, but can be moved for its next run to remove
                self.work.rename(self.root / f".work-{secrets.token_hex(4)}")
            for rubbish in self.root.glob(".work-" + "[0-9a-f]" * 8):
                shutil.rmtree(rubbish, ignore_errors=True)
            try:
                self.work.mkdir(mode=disk.OWNER_ONLY)
                yield
            finally:
                shutil.rmtree(self.work, ignore_errors=True)

    @staticmethod
    def new_id(now: datetime.datetime) -> str:
        """Ids sort by time: the suffix is the fraction of the second."""
        return f"{now:%Y%m%dT%H%M%SZ}-{now.microsecond:06x}"

    def published(self) -> list[Path]:
        """Our own run folders, oldest first. Anything else under runs/ belongs to the user."""
        return list(self.newest())[::-1]

    def newest(self) -> Iterator[Path]:
        names = sorted(os.listdir(self.runs), reverse=True) if self.runs.is_dir() else []
        folders = (self.runs / name for name in names if RUN_ID.fullmatch(name))
        return (folder for folder in folders if not folder.is_symlink() and manifest.is_in(folder))

    def way_to(self, home: Path) -> str:
        """A pipeline's folder, from this one."""
        try:
            return Path(os.path.relpath(home.resolve(), self.root.resolve())).as_posix()
        except ValueError:  # on another drive
            return home.resolve().as_posix()

    def current(self) -> Path | None:
        """The run that `latest` stands for."""
        if not (run_id := self.latest.run_id()):
            return None
        return self.runs / run_id if (self.runs / run_id).is_dir() else self.latest.path

    def publish(self, folder: Path, run_id: str) -> Path:
        self.latest.check_is_ours()
        self.runs.mkdir(exist_ok=True)
        disk.sync_all(folder)
        target = folder.rename(self.runs / run_id)
        disk.sync(self.runs)
        return target

    def prune(self, keep: int, dates: Mapping[Path, str], new: Path) -> None:
        """Removes all but `keep` of one series' runs. Each date's last run outranks every run that was replaced.

        `latest` and the new run stay, and so does a folder in which someone has saved or edited a file.
        """
        last_runs = set({date: run for run, date in sorted(dates.items())}.values())
        ranked = sorted(dates, key=lambda run: (run in last_runs, dates[run], run), reverse=True)
        spared, keys = (self.current(), new), set()
        for run in ranked[keep:]:
            described = None if run in spared else manifest.read_if_sound(run)
            if described and not manifest.added(run) and not manifest.edited(run):
                # Moved away first, so that a kill never leaves half a run under runs/.
                run.rename(self.work / f"pruned-{run.name}")
                self.history.log_of(run.name).unlink(missing_ok=True)
                keys.add(described["keys"]["analysis"])
        unused = {folder for folder in map(self.private_folder, keys) if folder.exists()}
        for left in filter(None, map(manifest.read_if_sound, self.newest())) if unused else []:
            unused.discard(self.private_folder(left["keys"]["analysis"]))
        for folder in unused:
            shutil.rmtree(folder, ignore_errors=True)

    def private_folder(self, analysis_key: str) -> Path:
        return self.private / analysis_key[:16]

    def keep_private(self, folder: Path, analysis_key: str) -> None:
        self.private.mkdir(mode=0o700, exist_ok=True)
        shutil.rmtree(self.private_folder(analysis_key), ignore_errors=True)
        disk.withhold(folder, 0o077)
        disk.sync_all(folder)
        folder.rename(self.private_folder(analysis_key))
        disk.sync(self.private)

    def secret(self) -> bytes:
        """The key behind the pseudonyms. It is made once, so that a person keeps theirs from run to run."""
        path, new = self.private / "secret.key", self.work / "secret"
        if not path.exists():
            self.private.mkdir(mode=0o700, exist_ok=True)
            new.touch(0o600)
            new.write_text(secrets.token_hex(32))
            disk.sync(new)
            new.replace(path)
        digits = b"".join(path.read_bytes().split())
        if not _SECRET.fullmatch(digits):  # a new key would give everyone a new pseudonym, which is its owner's choice
            raise DataError(Message("folder.bad_secret", file=str(path)))
        return bytes.fromhex(digits.decode())

    def find(self, name: str) -> Path:
        """A run by its id or the start of it, its date, `latest` or `previous`."""
        runs, current = self.published(), self.current()
        if name == "latest":
            matches = [current]
        elif name == "previous":  # by date, which after a backfill is not the order in time
            dates = {entry["run"]: entry.get("date", "") for entry in self.history.entries()}
            ordered = sorted(runs, key=lambda run: (dates.get(run.name, ""), run.name))
            matches = [*ordered[: ordered.index(current)]] if current in ordered else []
            matches = matches or [run for run in runs if current and run.name < current.name]
        else:
            dated = {entry.get("result") for entry in self.history.entries() if entry.get("date") == name}
            matches = [run for run in runs if run.name.startswith(name) or run.name in dated]
        if matches and matches[-1]:
            return matches[-1]
        if name == "latest" and manifest.is_in(self.latest.path):  # whoever reads it will say how it is damaged
            return self.latest.path
        raise PipelineError(Message("folder.no_run", name=name, folder=str(self.root)))


def store_of(run: Path) -> Store | None:
    """The output folder that a run sits in, unless it was copied out."""
    run = run.resolve()
    root = run.parent.parent if run.parent.name == "runs" else run.parent if run.name == "latest" else None
    return Store(root) if root else None
