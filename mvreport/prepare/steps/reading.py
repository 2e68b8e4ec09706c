"""A batch of a file's cells → a `Frame` of numbers and labels."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property, partial, reduce

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.errors import DataError
from mvreport.core.message import Message
from mvreport.core.names import fold
from mvreport.prepare.columns.column import Column
from mvreport.prepare.columns.labels import MOST_SPELLINGS, Spellings
from mvreport.prepare.options import ID_JOINER
from mvreport.prepare.steps.frame import Frame
from mvreport.prepare.table import ANY_MARK, WITHDRAWN, Withdrawals, is_withdrawal_flag
from mvreport.sources import cells, dates
from mvreport.sources.numeric import to_numbers
from mvreport.sources.source import MOST_CELL_LENGTH, Batch, Place

_MOST_REMARK_LENGTH = 200
_SHORTEST_PAPER = 5  # items. Anyone may skip all of fewer


@dataclass(frozen=True)
class Reader:
    columns: dict[str, Column]
    missing: frozenset[str]  # the pipeline's own markers, folded
    id_columns: list[str]
    withdrawals: Withdrawals

    @cached_property
    def _markers(self) -> frozenset[str]:
        return cells.MARKERS | self.missing

    @cached_property
    def _papers(self) -> list[list[str]]:
        """Items in which a blank counts as a wrong answer does. Whoever left all of them blank was absent."""
        alike = defaultdict(list)
        for name, column in self.columns.items():
            values = column.style.values or {}
            if column.as_numbers and not column.is_remark and list(values.values()).count(values.get("", np.inf)) > 1:
                alike[str(values)].append(name)
        return [items for items in alike.values() if len(items) >= _SHORTEST_PAPER]

    def frame(
        self, batch: Batch, file: int, place: Place, spelt: dict[str, str], decimals: dict[str, cells.Decimal]
    ) -> Frame:
        size = len(batch.lines)
        frame = Frame(
            file,
            place,
            ID_JOINER.join(self.id_columns) or None,
            size,
            batch.lines,
            np.arange(1, size + 1, dtype=np.int32),
            spelt,
        )
        for name, column in self.columns.items():
            raw = batch.columns[spelt[name]]
            if is_withdrawal_flag(name) and pa.types.is_boolean(raw.type):
                frame.withdrawn[name.removesuffix(WITHDRAWN).strip()] = arrow.to_numpy(raw)
            elif column.is_remark:
                frame.text[name] = pc.utf8_slice_codeunits(cells.to_text(raw), 0, _MOST_REMARK_LENGTH)
            else:
                if column.as_numbers:
                    self._numbers(frame, name, raw, column, decimals[name])
                if column.as_labels:
                    self._labels(frame, name, _short_text(raw, frame, name), column)
        for items in self._papers:
            blanks = (cells.to_text(batch.columns[spelt[name]]).is_null() for name in items)
            is_absent = arrow.to_numpy(reduce(pc.and_, blanks))
            frame.numbers |= {name: np.where(is_absent, np.nan, frame.numbers[name]) for name in items}
        if self.withdrawals == "anywhere":
            self._withdraw_anywhere(frame)
        if len(self.id_columns) > 1:
            parts = (cells.to_text(batch.columns[spelt[name]]) for name in self.id_columns)
            frame.text[str(frame.id_name)] = pc.binary_join_element_wise(*parts, arrow.constant(ID_JOINER))
        return frame

    def _withdraw_anywhere(self, frame: Frame) -> None:
        for name in (name for name, column in self.columns.items() if column.is_remark):
            texts, index = cells.distinct(frame.text[name])
            frame.withdrawn[name] = np.array(list(map(cells.is_withdrawal, texts.to_pylist())), bool)[index]
        frame.inherit_withdrawals(ANY_MARK, list(frame.withdrawn))

    def _numbers(self, frame: Frame, name: str, raw: pa.Array, column: Column, decimal: cells.Decimal) -> None:
        if column.is_compared and pa.types.is_float32(raw.type):
            raw = raw.cast(pa.string()).cast(pa.float64())  # by way of its shortest decimal
        numbers = to_numbers(raw, decimal, self._markers | column.filtered_words, column.style)
        frame.numbers[name], frame.seen.units[name] = numbers.values, numbers.units
        if self.withdrawals != "ignored" and numbers.withdrawn is not None and numbers.withdrawn.any():
            frame.withdrawn[name] = numbers.withdrawn
        if len(numbers.strays):
            is_stray = np.zeros(len(frame), bool)
            is_stray[numbers.strays] = True
            if column.style.values is None:
                frame.flag("stray", name, is_stray, raw, partial(Message, "cells.no_number"))
            else:
                frame.flag("unmapped", name, is_stray, raw, partial(Message, "cells.unmapped"))

    def _labels(self, frame: Frame, name: str, text: pa.Array, column: Column) -> None:
        if column.is_verbatim:
            frame.text[name] = text
            return
        texts, index = cells.distinct(text)
        written = texts.to_pylist()
        counts = Counter(dict(zip(written, np.bincount(index).tolist(), strict=True)))
        del counts[""]
        frame.seen.spellings[name] = Spellings(counts if len(counts) <= MOST_SPELLINGS else None)

        markers = (cells.NO_LABEL - column.kept) | self.missing | {""}
        labels = [None if fold(cell) in markers else cell for cell in written]
        if column.renamed is not None:
            keys = [cells.value_key(cell, ".", column.style.cased) for cell in written]
            unmapped = np.array(
                [bool(label) and key not in column.renamed for label, key in zip(labels, keys, strict=True)]
            )
            frame.flag("unmapped", name, unmapped[index], text, partial(Message, "cells.unmapped"))
            labels = [column.renamed.get(key) for key in keys]
        if column.is_date:
            frame.seen.dates[name] = dates.DateEvidence.of(filter(None, labels))
            labels = [label and dates.year_first(label, column.style.order) for label in labels]
        frame.text[name] = arrow.take(arrow.texts(labels, cells.CASED if column.style.cased else None), index)


def _short_text(raw: pa.Array, frame: Frame, name: str) -> pa.Array:
    text = cells.to_text(raw)
    if (pc.max(pc.binary_length(text)).as_py() or 0) > MOST_CELL_LENGTH:
        long = pc.index(pc.greater(pc.utf8_length(text), MOST_CELL_LENGTH), True).as_py()
        if long >= 0:
            place = frame.place.at(int(frame.lines[long]), name)
            raise DataError(Message("cells.too_long", place=place, most=MOST_CELL_LENGTH))
    return text
