"""`latest`: a link to the newest run or, where links cannot be made, a copy of it in which people also save files."""

import itertools
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from mvreport.core.errors import PipelineError
from mvreport.core.message import Message
from mvreport.store import disk, manifest


@dataclass(frozen=True)
class Latest:
    root: Path

    @property
    def path(self) -> Path:
        return self.root / "latest"

    @property
    def is_copy(self) -> bool:
        return self.path.is_dir() and not self.path.is_symlink()

    @property
    def is_behind(self) -> bool:
        """Whether the copy awaits a newer run, because Windows moves no folder while a file in it is open."""
        return self._due.exists()

    @property
    def _due(self) -> Path:
        return self.root / ".latest-due"

    def run_id(self) -> str | None:
        if self.is_behind:
            return self._due.read_text(encoding="ascii", errors="replace")
        described = manifest.read_if_sound(self.path)
        return described["run"]["id"] if described else None

    def check_is_ours(self) -> None:
        is_taken = any(self.path.iterdir()) if self.is_copy else self.path.is_file()
        if is_taken and not (self.path / manifest.NAME).is_file():
            raise PipelineError(Message("folder.not_ours", path=str(self.path)))

    def point_to(self, run: Path, work: Path) -> list[Message]:
        """Makes `latest` stand for a run, in one step. Returns what its user should know."""
        new = work / "latest"
        try:
            new.symlink_to(run.relative_to(self.root), target_is_directory=True)
        except OSError:  # as on Windows without developer mode
            shutil.copytree(run, new)
            disk.sync_all(new)
        aside = self.free_folder() if self.is_copy else None
        try:
            if aside:
                self.path.rename(aside)
            elif os.path.lexists(self.path) and (os.name == "nt" or not new.is_symlink()):
                self.path.rename(work / "earlier")
        except PermissionError:
            self._due.write_text(run.name, encoding="ascii")
            self._tidy()
            return [Message("folder.held_open", path=str(self.path))]
        new.replace(self.path)
        self._due.unlink(missing_ok=True)
        disk.sync(self.root)
        return self._rescue(aside) if aside else []

    def free_folder(self) -> Path:
        """A new place for files that someone edited, and that mvreport is about to replace."""
        (self.root / "saved").mkdir(exist_ok=True)
        places = (self.root / "saved" / str(number) for number in itertools.count(1))
        return next(place for place in places if not place.exists())

    def _rescue(self, aside: Path) -> list[Message]:
        """Of the earlier copy, only what is still as mvreport wrote it is deleted. People's own files go back."""
        with suppress(OSError, PipelineError):  # whatever could not be sorted out stays where it is
            ours, edited = manifest.read(aside)["outputs"], manifest.edited(aside)
            for name in manifest.added(aside):
                if self.is_copy and not os.path.lexists(self.path / name):
                    (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                    (aside / name).rename(self.path / name)
            untouched = [name for name in manifest.files(aside) if name in ours and name not in edited]
            for name in (*untouched, manifest.NAME):
                (aside / name).unlink()
        kept = manifest.files(aside)
        if not kept:
            shutil.rmtree(aside, ignore_errors=True)
        self._tidy()
        return [Message("folder.saved", names=kept, folder=str(aside))] if kept else []

    def _tidy(self) -> None:
        for folder, _, _ in os.walk(self.root / "saved", topdown=False):
            with suppress(OSError):  # it is not empty
                os.rmdir(folder)
