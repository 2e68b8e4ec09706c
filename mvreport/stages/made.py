"""A table with columns that earlier stages make. They are computed for each block as it is read."""

from dataclasses import dataclass, field, fields, replace
from functools import cached_property

import numpy as np
import pyarrow as pa

from mvreport.prepare.table import Piece, Profile, Rows, Schema, Table
from mvreport.stages.base import Maker
from mvreport.stages.scan import Scan


@dataclass(frozen=True, kw_only=True)
class _Extended(Schema):
    base: Schema
    made_numbers: dict[str, Maker] = field(default_factory=dict)
    made_labels: dict[str, Maker] = field(default_factory=dict)

    def rows(self, pieces: tuple[Piece, ...]) -> Rows:
        return _ExtendedRows(self, pieces)


class _ExtendedRows(Rows):
    schema: _Extended

    @cached_property
    def _base(self) -> Rows:
        return self.schema.base.rows(self.pieces)

    @cached_property
    def matrix(self) -> np.ndarray:
        return np.vstack([self._base.matrix, *(make(self._base) for make in self.schema.made_numbers.values())])

    def labels(self, column: str) -> pa.Array:
        make = self.schema.made_labels.get(column)
        return make(self._base) if make else super().labels(column)


def extended(table: Table, numbers: dict[str, Maker], labels: dict[str, Maker]) -> Table:
    """Its profile lacks the new columns until `profile_of` has been mapped over it."""
    base = table.schema
    own = {spec.name: getattr(base, spec.name) for spec in fields(Schema)}
    own["numeric"] = base.numeric | {name: index for index, name in enumerate(numbers, len(base.numeric))}
    own["text"] = base.text | dict.fromkeys(labels, "")
    return replace(table, schema=_Extended(**own, base=base, made_numbers=numbers, made_labels=labels))


def profile_of(scan: Scan) -> Profile:
    return Profile.of(scan.rows.matrix)
