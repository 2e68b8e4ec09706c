"""The output folder: its lock, its history, and the publishing of a run as one atomic step."""

import datetime
import json
import os
import re
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from mvreport.core.errors import LockedError, PipelineError
from mvreport.store import manifest

RUN_ID = re.compile(r"\d{8}T\d{6}Z-[0-9a-f]{6}")


class Store:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.latest, self.runs, self.logs = root / "latest", root / "runs", root / "logs"
        self.work, self.private = root / ".work", root / "private"
        self._history = root / "history.jsonl"

    @contextmanager
    def locked(self) -> Iterator[None]:
        """The operating system frees the lock when its holder dies, so whatever is left in `work` is then rubbish."""
        import filelock

        self.root.mkdir(parents=True, exist_ok=True)
        try:
            lock = filelock.FileLock(self.root / ".lock").acquire(blocking=False)
        except filelock.Timeout:
            raise LockedError(f"Another run is writing to {self.root}. Try again when it has finished.") from None
        with lock:
            shutil.rmtree(self.work, ignore_errors=True)
            self.work.mkdir(mode=0o770, exist_ok=True)
            try:
                yield
            finally:
                shutil.rmtree(self.work, ignore_errors=True)

    @staticmethod
    def new_id(now: datetime.datetime) -> str:
        """Ids sort by time: the suffix is the fraction of the second."""
        return f"{now:%Y%m%dT%H%M%SZ}-{now.microsecond:06x}"

    def published(self) -> list[Path]:
        """Our own run folders, oldest first. Anything else under runs/ belongs to the user."""
        folders = sorted(self.runs.iterdir()) if self.runs.is_dir() else []
        return [f for f in folders if RUN_ID.fullmatch(f.name) and not f.is_symlink() and (f / manifest.NAME).is_file()]

    @staticmethod
    def analysis_key(run: Path) -> str:
        """What a run's results were computed from; nothing where its manifest is damaged."""
        try:
            return manifest.read(run)["keys"]["analysis"]
        except PipelineError:
            return ""

    def current(self) -> Path | None:
        """The run that `latest` shows."""
        try:
            folder = self.runs / manifest.read(self.latest)["run"]["id"]
        except PipelineError:
            return None
        return folder if folder.is_dir() else self.latest

    def publish(self, folder: Path, run_id: str) -> Path:
        if self.latest.is_dir() and not self.latest.is_symlink() and any(self.latest.iterdir()) and not self.current():
            raise PipelineError(f"{self.latest} holds files that mvreport did not write. Move them, or set `output`.")
        self.runs.mkdir(exist_ok=True)
        target = folder.rename(self.runs / run_id)
        self.point_latest(target)
        return target

    def point_latest(self, target: Path) -> None:
        link = self.work / "latest"
        try:
            link.symlink_to(target.relative_to(self.root), target_is_directory=True)
        except OSError:  # no symbolic links here, as on Windows without developer mode
            shutil.copytree(target, link)
        if os.path.lexists(self.latest) and (os.name == "nt" or not (self.latest.is_symlink() and link.is_symlink())):
            self.latest.rename(self.work / "earlier")
        link.replace(self.latest)

    def _by_date(self) -> list[tuple[str, Path]]:
        """Run folders by the date that they report on, which a backfill makes differ from their order in time."""
        dates = {entry["run"]: entry.get("date", "") for entry in self.history()}
        return sorted((dates.get(run.name, ""), run) for run in self.published())

    def before(self, date: str) -> Path | None:
        """The run that a new one for this date is compared with."""
        return next((run for day, run in reversed(self._by_date()) if day and day <= date), self.current())

    def prune(self, keep: int) -> None:
        """A folder into which someone has put a file of their own stays."""
        runs = [run for _, run in self._by_date()]
        old = [
            run for run in runs[:-keep] if run != self.current() and self.analysis_key(run) and not manifest.added(run)
        ]
        needed = {self.analysis_key(run) for run in runs if run not in old} if old else set()
        for run in old:
            key = self.analysis_key(run)
            # Moved away first, so that a kill never leaves half a run under runs/.
            run.rename(self.work / f"pruned-{run.name}")
            (self.logs / f"{run.name}.log").unlink(missing_ok=True)
            if key not in needed:
                shutil.rmtree(self.private_folder(key), ignore_errors=True)

    def private_folder(self, analysis_key: str) -> Path:
        return self.private / analysis_key[:16]

    def make_private(self) -> None:
        self.private.mkdir(mode=0o700, exist_ok=True)

    def secret(self) -> bytes:
        """The key behind the pseudonyms. It is made once, so that a person keeps theirs from run to run."""
        path = self.private / "secret.key"
        if not path.exists():
            self.make_private()
            (self.work / "secret").write_text(secrets.token_hex(32))
            (self.work / "secret").chmod(0o600)
            (self.work / "secret").replace(path)
        return bytes.fromhex(path.read_text())

    def record(self, run_id: str, log: str, **entry: Any) -> None:
        """Add to the run's log and to the history. On a full disk, the run's own outcome matters more than this."""
        with suppress(OSError):
            self.logs.mkdir(exist_ok=True)
            with (self.logs / f"{run_id}.log").open("a", encoding="utf-8", errors="replace") as file:
                file.write(f"{datetime.datetime.now(datetime.UTC):%Y-%m-%dT%H:%M:%SZ} {log}\n")
            if entry:
                with self._history.open("a+b") as history:
                    history.seek(max(0, history.tell() - 1))
                    torn = history.read(1) not in (b"", b"\n")
                    history.write(b"\n" * torn + json.dumps({"run": run_id} | entry).encode() + b"\n")

    def history(self) -> list[dict[str, Any]]:
        """Every attempt, oldest first. One that began and never ended was killed, or is still running."""
        entries: dict[str, dict[str, Any]] = {}
        for line in self._history.read_bytes().splitlines() if self._history.exists() else []:
            with suppress(ValueError):  # a line torn by a crash
                entry = json.loads(line)
                entries.setdefault(entry["run"], {}).update(entry)
        return list(entries.values())

    def find(self, name: str) -> Path:
        """A run by its path, its id or the start of it, its date, `latest` or `previous`."""
        if (Path(name) / manifest.NAME).is_file():
            return Path(name)
        runs, current = self.published(), self.current()
        if name in ("latest", "previous"):
            matches = [current] if name == "latest" else [run for run in runs if current and run.name < current.name]
        else:
            dated = {entry.get("result") for entry in self.history() if entry.get("date") == name}
            matches = [run for run in runs if run.name.startswith(name) or run.name in dated]
        if not matches or matches[-1] is None:
            raise PipelineError(
                f'There is no run "{name}" in {self.root}. `mvreport history` shows whether it failed or was removed.'
            )
        return matches[-1]


def store_of(run: Path) -> Store | None:
    """The output folder that a run sits in, unless it was copied out."""
    run = run.resolve()
    root = run.parent.parent if run.parent.name == "runs" else run.parent if run.name == "latest" else None
    return Store(root) if root else None
