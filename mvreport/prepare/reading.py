"""A batch of a file's cells → a `Frame` of numbers and labels."""

import datetime
from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.prepare.frame import Frame
from mvreport.prepare.labels import MOST_SPELLINGS, Spellings
from mvreport.prepare.table import WITHDRAWN
from mvreport.sources import cells
from mvreport.sources.numeric import Style, to_numbers
from mvreport.sources.source import MOST_CELL_LENGTH, Batch, Place

_FIRST_SERIAL_DAY = datetime.date(1899, 12, 30)


@dataclass(frozen=True)
class How:
    """How one column of the file is read. It may be wanted as numbers, as labels, as both, or only for 辞退."""

    numbers: bool = False
    labels: bool = False
    withdrawals: bool = False
    may_be_status: bool = False  # 辞退 in it is asked about, unless it counts
    style: Style = field(default_factory=Style)
    is_compared: bool = False  # so a float32 0.2 must be the 0.2 that a pipeline writes
    is_name: bool = False  # nothing but a blank is missing: a person may be called NA
    is_date: bool = False
    kept: frozenset[str] = frozenset()  # folded markers that are real values here
    renamed: Mapping[str, str | None] | None = None  # a category's `values`, by `value_key`

    @property
    def is_typed(self) -> bool:
        """Whether the format may turn the cells into numbers by itself."""
        return self.numbers and not self.labels and self.style.values is None


@dataclass(frozen=True)
class Reader:
    columns: dict[str, How]
    missing: frozenset[str]  # the pipeline's own markers, folded
    id_name: str | None

    @cached_property
    def _markers(self) -> frozenset[str]:
        return cells.MARKERS | self.missing

    def frame(
        self, batch: Batch, file: int, place: Place, spelt: dict[str, str], decimals: dict[str, cells.Decimal]
    ) -> Frame:
        size = len(batch.lines)
        rows, withdrawn = np.arange(1, size + 1, dtype=np.int32), np.zeros(size, bool)
        frame = Frame(file, place, self.id_name, size, batch.lines, rows, withdrawn, spelt)
        for name, how in self.columns.items():
            raw = batch.columns[spelt[name]]
            if name == WITHDRAWN:
                frame.withdrawn |= raw.to_numpy(zero_copy_only=False).astype(bool)
                continue
            if how.numbers:
                self._numbers(frame, name, raw, how, decimals[name])
            elif how.withdrawals and not cells.is_numeric(raw.type):
                frame.withdrawn |= cells.withdrawals(raw.cast(pa.string()))
            elif how.may_be_status:
                says_so = cells.withdrawals(text := cells.to_text(raw))
                frame.flag("status", name, says_so, text, partial(Message, "cells.status"))
            if how.labels:
                self._labels(frame, name, _short_text(raw, frame, name), how)
        return frame

    def _numbers(self, frame: Frame, name: str, raw: pa.Array, how: How, decimal: cells.Decimal) -> None:
        if how.is_compared and pa.types.is_float32(raw.type):
            raw = raw.cast(pa.string()).cast(pa.float64())  # by way of its shortest decimal
        numbers = to_numbers(raw, decimal, self._markers, how.style)
        frame.numbers[name], frame.seen.units[name] = numbers.values, numbers.units
        if numbers.withdrawn is not None and how.withdrawals:
            frame.withdrawn |= numbers.withdrawn
        if len(numbers.strays):
            is_stray = np.zeros(len(frame), bool)
            is_stray[numbers.strays] = True
            if how.style.values is None:
                frame.flag("stray", name, is_stray, raw, partial(Message, "cells.no_number"))
            else:
                frame.flag("unmapped", name, is_stray, raw, partial(Message, "cells.unmapped"))

    def _labels(self, frame: Frame, name: str, text: pa.Array, how: How) -> None:
        if how.is_name:
            frame.text[name] = text
            return
        texts, index = cells.distinct(text)
        written = texts.to_pylist()
        counts = Counter(dict(zip(written, np.bincount(index).tolist(), strict=True)))
        del counts[""]
        frame.seen.spellings[name] = Spellings(counts if len(counts) <= MOST_SPELLINGS else None)

        markers = (cells.NO_LABEL - how.kept) | self.missing | {""}
        labels = [None if fold(cell) in markers else cell for cell in written]
        if how.renamed is not None:
            keys = [cells.value_key(cell, ".", how.style.cased) for cell in written]
            unmapped = np.array(
                [bool(label) and key not in how.renamed for label, key in zip(labels, keys, strict=True)]
            )
            frame.flag("unmapped", name, unmapped[index], text, partial(Message, "cells.unmapped"))
            labels = [how.renamed.get(key) for key in keys]
        labels = _each(_as_date, labels) if how.is_date else labels
        frame.text[name] = pa.array(labels, cells.CASED if how.style.cased else pa.string()).take(index)


def _each(change: Callable[[str], str], labels: list[str | None]) -> list[str | None]:
    return [label and change(label) for label in labels]


def _short_text(raw: pa.Array, frame: Frame, name: str) -> pa.Array:
    text = cells.to_text(raw)
    if (pc.max(pc.binary_length(text)).as_py() or 0) > MOST_CELL_LENGTH:
        long = pc.index(pc.greater(pc.utf8_length(text), MOST_CELL_LENGTH), True).as_py()
        if long >= 0:
            place = frame.place.at(int(frame.lines[long]), name)
            raise DataError(Message("cells.too_long", place=place, most=MOST_CELL_LENGTH))
    return text


def _as_date(text: str) -> str:
    """20260401, or a spreadsheet's serial number, as the date that it stands for."""
    if len(text) == 8 and text.isdecimal():
        return f"{text[:4]}-{text[4:6]}-{text[6:]}"
    number = cells.read_number(text, ".")
    if not number or number[1] or not 3000 < number[0] < 100_000:  # smaller ones may be years
        return text
    midnight = datetime.datetime.combine(_FIRST_SERIAL_DAY, datetime.time())
    return str(midnight + datetime.timedelta(seconds=round(number[0] * 86_400))).removesuffix(" 00:00:00")
