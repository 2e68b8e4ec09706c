"""trends/<pipeline>/: how each date's run ended, and its comparable figures. It outlives `keep`, and names nobody."""

import datetime
import json
import os
import re
import stat
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import dropwhile
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from mvreport.core.message import StoredMessage
from mvreport.store import disk
from mvreport.store.history import Status
from mvreport.store.manifest import RUN_ID

FOLDER, INDEX = "trends", "dates.json"
WINDOW = 26  # the earlier dates that a run is judged against: half a year of weekly runs
LEAST_ROWS = 5  # a figure of fewer could tell of one person
WHOLE = ""  # in place of a group's name
_DATE = re.compile(r"\d{4}-\d\d-\d\d")

FigureKey = tuple[str, str, str, str]


class Figure(NamedTuple):
    stage: str  # or, for the rows, the dataset
    kind: str
    name: str
    basis: str  # what else must be the same for two dates to be compared
    value: float
    spread: float  # of single rows; 0 where that is not known
    size: float  # the error is the spread times this; 0 for a figure that is shown and not judged

    @property
    def key(self) -> FigureKey:
        return self.stage, self.kind, self.name, self.basis


class Part(NamedTuple):
    columns: list[str]
    figures: list[Figure]


class Point(NamedTuple):
    """One date's figures, for the whole and for each group."""

    date: str
    options: str  # a digest of those that decide which columns and groups there are
    parts: dict[str, Part]


class Day(TypedDict, total=False):
    status: Status  # of the last attempt
    run: str  # that holds its results, which a later failure leaves in place
    languages: list[str]  # of its reports
    alerts: int
    first_alert: dict[str, str]  # in each language, so that the landing page still tells it when the run is gone
    sources: dict[str, list[str]]  # for each dataset, digests of where it was read and of what it held
    results: str  # a digest of its figures
    basis: str  # a digest of the earlier dates that it was judged against
    attempt: str  # the failed one, whose log has the details
    problem: StoredMessage
    sent: list[str]  # digests of the last notice with each of those who have had it
    told_moves: list[str]  # digests of its jumps and drifts, once everyone has had a notice of them
    failure_sent: list[str]  # the same for a failure, until the date succeeds
    replaced: list[str]  # the runs that re-runs of this date have replaced


class _Index(TypedDict):
    name: str
    choices: list[str]  # the parameters that set it apart. Their values may name someone, and stay in the runs
    languages: list[str]
    is_complete: bool  # the runs from before the series have been taken in
    days: dict[str, Day]
    attempted: NotRequired[str]  # the date of the last attempt


def is_future(date: str) -> bool:
    """Tomorrow does not count, since it has begun in another time zone."""
    return date > str(datetime.date.today() + datetime.timedelta(days=1))


@dataclass
class Series:
    root: Path  # the output folder
    key: str
    umask: int = 0

    @classmethod
    def all_in(cls, root: Path) -> list["Series"]:
        found = (cls(root, path.parent.name) for path in sorted((root / FOLDER).glob(f"*/{INDEX}")))
        return sorted((series for series in found if series.days), key=lambda series: series.index["name"])

    @property
    def folder(self) -> Path:
        return self.root / FOLDER / self.key

    @cached_property
    def index(self) -> _Index:
        """The stored index, or an empty one that is then built again from the runs that are left."""
        with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
            index: _Index = json.loads((self.folder / INDEX).read_bytes())
            is_sound = all(_DATE.fullmatch(date) and "status" in day for date, day in index["days"].items())
            if is_sound and index.keys() >= _Index.__required_keys__:
                return index
        return _Index(name="", choices=[], languages=[], is_complete=False, days={})

    @property
    def days(self) -> dict[str, Day]:
        return self.index["days"]

    @property
    def last_umask(self) -> int:
        """The mode bits that its last run withheld."""
        with suppress(OSError):
            mode = (self.folder / INDEX).stat().st_mode
            return (0 if mode & stat.S_IRGRP else stat.S_IRWXG) | (0 if mode & stat.S_IROTH else stat.S_IRWXO)
        return 0

    def run_of(self, date: str) -> Path | None:
        name = self.days.get(date, {}).get("run", "")
        return path if RUN_ID.fullmatch(name) and (path := self.root / "runs" / name).is_dir() else None

    def dates(self) -> list[str]:
        """Newest first. A future date may be mistyped, so it counts only until a date that has come is run."""
        dates = sorted(self.days, reverse=True)
        return dates if is_future(self.index.get("attempted", "")) else list(dropwhile(is_future, dates))

    def runs(self, before: str = "~") -> Iterator[tuple[str, Path]]:
        """The dates that still have a report of their own, newest first."""
        for date in self.dates():
            if date < before and "sources" in self.days[date] and (run := self.run_of(date)):
                yield date, run

    def told_moves(self, before: str) -> list[str]:
        """The jumps and drifts that were notified on the last earlier date with results of its own."""
        earlier = (self.days[date] for date in self.dates() if date < before)
        return next((day.get("told_moves", []) for day in earlier if "sources" in day), [])

    def run_dates(self) -> dict[str, str]:
        """The date of every run that the series has made, by its id."""
        own = {date: day for date, day in self.days.items() if "sources" in day}
        return {run: date for date, day in own.items() for run in (*day.get("replaced", []), day["run"])}

    def window(self, before: str) -> list[str]:
        names = os.listdir(self.folder) if os.path.isdir(self.folder) else []
        dates = sorted(name.removesuffix(".json") for name in names)
        return [date for date in dates if date < before and _DATE.fullmatch(date)][-WINDOW:]

    def points(self, before: str) -> list[Point]:
        """The window's points, oldest first. A damaged one is left out."""
        points = []
        for date in self.window(before):
            with suppress(OSError, ValueError, TypeError, AttributeError):
                _, options, parts = json.loads((self.folder / f"{date}.json").read_bytes())
                read = {name: Part(columns, list(map(_figure, rows))) for name, (columns, rows) in parts.items()}
                points.append(Point(date, options, read))
        return points

    def put(self, date: str, point: Point | None) -> None:
        """Stores a date's point, or removes it: data that only repeat would make the figures look steadier."""
        if point:
            self._write(f"{date}.json", point)
        else:
            (self.folder / f"{date}.json").unlink(missing_ok=True)

    def save(self) -> None:
        self._write(INDEX, self.index)

    def _write(self, name: str, value: object) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        disk.replace(self.folder / name, json.dumps(value, ensure_ascii=False, separators=(",", ":")), self.umask)


def _figure(row: tuple[str, str, str, str, float, float, float]) -> Figure:
    stage, kind, name, basis, value, spread, size = row
    return Figure(stage, kind, name, basis, float(value), float(spread), float(size))
