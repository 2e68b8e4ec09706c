"""Adds another dataset's columns by id. That dataset is gathered once and then mapped from disk by every worker."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.prepare import ids
from mvreport.prepare.conditions import Values
from mvreport.prepare.table import Rows, Table


@dataclass(frozen=True)
class Lookup:
    path: Path
    numeric: tuple[str, ...]
    text: tuple[str, ...]

    @classmethod
    def build(cls, table: Table, borrowed: dict[str, str], path: Path) -> "Lookup":
        """`borrowed` maps names in the joining dataset to names in `table`."""
        numeric = {here: there for here, there in borrowed.items() if there in table.schema.numeric}
        text = {here: there for here, there in borrowed.items() if there in table.schema.text}
        parts = []
        for block in table.blocks:
            rows = Rows(table.schema, block)
            columns = [ids.hashes(rows.ids), ids.comparable(rows.ids), *rows.numbers(list(numeric.values()))]
            columns += map(rows.labels, text.values())
            parts.append(pa.table(columns, names=list(map(str, range(len(columns))))))
        gathered = pa.concat_tables(parts).sort_by("0").combine_chunks()
        with pa.ipc.new_file(str(path), gathered.schema) as file:
            file.write_table(gathered)
        return cls(path, tuple(numeric), tuple(text))

    def columns(self, wanted: pa.Array) -> tuple[dict[str, Values], np.ndarray]:
        """The joined columns for these ids, and which ids have a match."""
        with pa.memory_map(str(self.path)) as file:
            hashes, known, *columns = pa.ipc.open_file(file).get_batch(0).columns
        position = np.minimum(hashes.to_numpy().searchsorted(ids.hashes(wanted)), len(hashes) - 1)
        matched = pc.equal(known.take(position), ids.comparable(wanted)).to_numpy(zero_copy_only=False)
        index = pa.array(position, mask=~matched)
        taken = dict(zip((*self.numeric, *self.text), (column.take(index) for column in columns), strict=True))
        return taken | {name: taken[name].to_numpy(zero_copy_only=False) for name in self.numeric}, matched
