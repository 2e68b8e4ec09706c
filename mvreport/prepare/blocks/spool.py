"""The tasks of preparing: each takes one block through a pass's steps, and parks it or writes it to the spool."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import pairwise
from operator import add
from pathlib import Path

import numpy as np
import pyarrow as pa

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.prepare.blocks import ids
from mvreport.prepare.blocks.packing import write_slab
from mvreport.prepare.steps.frame import Frame, PassSummary, Step
from mvreport.prepare.steps.reading import Reader
from mvreport.prepare.table import Piece, Profile, Schema, withdrawal_flag
from mvreport.sources import cells
from mvreport.sources.source import Part, Place

MOST_GROUPS = 500
_CACHED_CELLS = 1 << 16


@dataclass(frozen=True)
class Spool:
    """Writes a prepared block, with the rows of each group of `split_by` together."""

    schema: Schema
    name: str | None  # the column that is shown beside the id
    unique: list[str]
    split_by: str | None
    secret: bytes | None

    def __call__(self, frame: Frame, stem: str) -> PassSummary:
        shown_ids = self._shown_ids(frame)
        keys, group = self._groups(frame)
        if self.split_by:
            order = np.flatnonzero(group >= 0)
            order = order[np.argsort(group[order], kind="stable")]
            frame.keep(order)
            group, shown_ids = group[order], None if shown_ids is None else arrow.take(shown_ids, order)

        seen = frame.close()
        seen.spools = [(stem, frame.size)]
        seen.whole = [Piece(stem, 0, len(frame), frame.file)] if len(frame) else []
        seen.ascents = {name: ids.Ascent.of(frame.labels(name)) for name in self.unique}
        seen.missing = Counter({name: frame.labels(name).null_count for name in self.schema.text})
        seen.withdrawn = Counter({name: int(flags.sum()) for name, flags in frame.withdrawn.items()})
        edges = pairwise(np.searchsorted(group, np.arange(len(keys) + 1)).tolist())
        ranges = {key: (start, stop) for key, (start, stop) in zip(keys, edges, strict=True) if stop > start}
        seen.pieces = {key: [Piece(stem, start, stop, frame.file)] for key, (start, stop) in ranges.items()}

        seen.profiles = self._write_numbers(frame, ranges, f"{stem}.numbers") if ranges else {}
        self._write_rest(frame, shown_ids, f"{stem}.arrow")
        return seen

    def _write_numbers(self, frame: Frame, ranges: dict[str, tuple[int, int]], path: str) -> dict[str, Profile]:
        """Returns the profile of each range of rows."""
        profiles: list[list[Profile]] = []
        with Path(path).open("wb") as file:
            for slab in _slabs(frame, list(self.schema.numeric), len(ranges)):
                own = [Profile.of(slab[:, start:stop]) for start, stop in ranges.values()]
                whole = reduce(add, own)
                scale = write_slab(file, slab, np.fmax(whole.high, -whole.low), whole.count.min() < len(frame))
                profiles.append([replace(profile, scale=scale) for profile in own])
        return {key: Profile.stacked([own[group] for own in profiles]) for group, key in enumerate(ranges)}

    def _shown_ids(self, frame: Frame) -> pa.Array | None:
        real = frame.text[frame.id_name] if frame.id_name else None
        if not self.secret:
            return real
        if real is None:
            return ids.pseudonyms([f"{frame.file}:{line}" for line in frame.lines], self.secret)
        return ids.pseudonyms(real.fill_null(arrow.constant("")).to_pylist(), self.secret)

    def _groups(self, frame: Frame) -> tuple[list[str], np.ndarray]:
        """The keys of the block's groups, and each row's position among them, or -1."""
        if not self.split_by:
            return [""], np.zeros(len(frame), int)
        labels = frame.labels(self.split_by)
        frame.seen.groups = cells.spellings(labels)
        keys = list(cells.levels(frame.seen.groups))
        check_groups(len(keys), self.split_by)
        frame.seen.counts["ungrouped", ""] += labels.null_count
        return keys, cells.level_codes(labels, keys)

    def _write_rest(self, frame: Frame, shown_ids: pa.Array | None, path: str) -> None:
        rest = {"line": frame.lines, "row": frame.rows}
        rest |= {withdrawal_flag(name): flags for name, flags in frame.withdrawn.items()}
        if shown_ids is not None:
            rest["id"] = shown_ids
        if self.secret and frame.id_name:
            rest["secret id"] = frame.text[frame.id_name]
        if self.name:
            rest["secret name" if self.secret else "name"] = frame.text[self.name]
        rest |= {field: frame.labels(name) for name, field in (self.schema.text | self.schema.written).items()}
        table = arrow.table(rest)
        with pa.ipc.new_file(path, table.schema) as file:
            file.write_table(table)


@dataclass(frozen=True)
class Job:
    """One part of one file."""

    stem: Path
    file: int
    place: Place
    part: Part
    names: dict[str, str]  # each file of a glob may spell the columns its own way
    decimals: dict[str, cells.Decimal]


@dataclass(frozen=True)
class Task:
    steps: list[Step]
    spool: Spool | None  # None while a further pass follows

    def read(self, reader: Reader, profiled: list[str] | None, job: Job) -> PassSummary:
        """`profiled` are the columns whose figures are wanted as they were before any row went."""
        seen = PassSummary()
        for index, batch in enumerate(job.part.read({job.names[n]: own.is_typed for n, own in reader.columns.items()})):
            seen += PassSummary(evidence={job.file: batch.evidence})
            if len(batch.lines):
                frame = reader.frame(batch, job.file, job.place, job.names, job.decimals)
                frame.seen.as_read = None if profiled is None else _profile(frame, profiled)
                seen += self._run(frame, f"{job.stem}-{index}")
        return seen

    def resume(self, stem: str) -> PassSummary:
        return self._run(Frame.resume(stem), f"{stem}+")

    def _run(self, frame: Frame, stem: str) -> PassSummary:
        for step in self.steps:
            step(frame)
        return self.spool(frame, stem) if self.spool else frame.park(stem)


def _slabs(frame: Frame, columns: list[str], groups: int = 1) -> Iterator[np.ndarray]:
    """As many columns at a time as stay in the processor's cache, for each group's rows."""
    step = max(1, groups * _CACHED_CELLS // len(frame))
    for start in range(0, len(columns), step):
        own = [frame.numbers[name] for name in columns[start : start + step]]
        yield np.array(own, float) if len(own) > 1 else np.asarray(own[0], float)[None]


def _profile(frame: Frame, columns: list[str]) -> Profile:
    return Profile.stacked(list(map(Profile.of, _slabs(frame, columns))))


def check_groups(count: int, column: str) -> None:
    if count > MOST_GROUPS:
        raise DataError(Message("cells.too_many_groups", column=column, most=MOST_GROUPS))
