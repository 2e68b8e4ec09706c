"""history.jsonl and the logs: a record of every attempt, failed ones too."""

import datetime
import json
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, Required, TypedDict

from mvreport.core.records import misfit
from mvreport.store import disk

NAME = "history.jsonl"
Status = Literal["unfinished", "failed", "done", "partial", "unchanged"]


class Entry(TypedDict, total=False):
    """One line tells of an attempt's start, and another of its end."""

    run: Required[str]
    status: Required[Status]
    started: str
    date: str
    exit_code: int
    message: str
    seconds: float
    rows: dict[str, int]
    result: str  # the run whose folder holds the results
    failed_groups: list[str]
    unnamed_groups: int  # that failed too, and whose names could point to a person
    alerts: int


@dataclass
class History:
    """Nothing here fails: on a full disk, the run's own outcome matters more than its record."""

    root: Path
    umask: int = 0  # mode bits to withhold, since an error may quote a private input

    def log_of(self, run_id: str) -> Path:
        return self.root / "logs" / f"{run_id}.log"

    def log(self, run_id: str, line: str) -> None:
        with suppress(OSError):
            (path := self.log_of(run_id)).parent.mkdir(exist_ok=True)
            with path.open("a", encoding="utf-8", errors="replace") as file:
                disk.withhold(path, self.umask)
                file.write(f"{datetime.datetime.now(datetime.UTC):%Y-%m-%dT%H:%M:%SZ} {line}\n")

    def add(self, entry: Entry) -> None:
        with suppress(OSError), (self.root / NAME).open("a+b") as file:
            disk.withhold(self.root / NAME, self.umask)
            file.seek(max(0, file.tell() - 1))
            torn = file.read(1) not in (b"", b"\n")
            file.write(b"\n" * torn + json.dumps(entry).encode() + b"\n")

    def entries(self) -> list[Entry]:
        """Every attempt, oldest first. One that began and never ended was killed, or is still running."""
        entries: dict[str, Entry] = {}
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            for line in (self.root / NAME).read_bytes().splitlines():
                with suppress(ValueError):  # a line torn by a crash
                    if misfit(entry := json.loads(line), Entry) is None:
                        entries.setdefault(entry["run"], entry).update(entry)
        return list(entries.values())
