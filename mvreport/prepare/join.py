"""Adds another dataset's columns by id. That dataset is gathered once and then mapped from disk by every worker."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.prepare import ids
from mvreport.prepare.about import About
from mvreport.prepare.frame import Frame
from mvreport.prepare.steps import unadjusted
from mvreport.prepare.table import Loaded


@dataclass(frozen=True)
class Joined:
    dataset: str
    loaded: Loaded
    borrowed: dict[str, str]  # each of its columns: the name in the joining dataset → its own

    @property
    def numeric(self) -> dict[str, str]:
        schema = self.loaded.table.schema
        named = {here: there for here, there in self.borrowed.items() if there in schema.numeric}
        plain = {unadjusted(here): unadjusted(there) for here, there in named.items()}
        return named | {here: there for here, there in plain.items() if there in schema.numeric}

    @property
    def labelled(self) -> dict[str, str]:
        schema = self.loaded.table.schema
        return {here: there for here, there in self.borrowed.items() if there in schema.text or there in schema.written}

    def about(self) -> dict[str, About]:
        here = {there: name for name, there in (self.numeric | self.labelled).items()}
        known = {here[name]: about.copy() for name, about in self.loaded.table.schema.about.items() if name in here}
        for name, about in known.items():
            if "parts" in about:
                about["parts"] = [here[part] for part in about["parts"] if part in here]
            if "unadjusted" in about:
                about["unadjusted"] = unadjusted(name)
        return known


@dataclass(frozen=True)
class Lookup:
    """The step that joins."""

    dataset: str
    path: Path
    numeric: tuple[str, ...]
    text: tuple[str, ...]

    @classmethod
    def build(cls, joined: Joined, path: Path) -> "Lookup":
        table, numeric, text = joined.loaded.table, joined.numeric, joined.labelled
        parts = []
        for rows in map(table.schema.rows, table.blocks):
            columns = [ids.hashes(rows.real_ids), ids.comparable(rows.real_ids), rows.withdrawn]
            columns += [*rows.numbers(list(numeric.values())), *map(rows.labels, text.values())]
            parts.append(pa.table(columns, names=list(map(str, range(len(columns))))))
        gathered = pa.concat_tables(parts).sort_by("0").combine_chunks()
        with pa.ipc.new_file(str(path), gathered.schema) as file:
            file.write_table(gathered)
        return cls(joined.dataset, path, tuple(numeric), tuple(text))

    def __call__(self, frame: Frame) -> None:
        wanted = frame.text[str(frame.id_name)]
        with pa.memory_map(str(self.path)) as file:
            hashes, known, withdrawn, *columns = pa.ipc.open_file(file).get_batch(0).columns
        position = np.minimum(hashes.to_numpy().searchsorted(ids.hashes(wanted)), len(hashes) - 1)
        matched = pc.equal(known.take(position), ids.comparable(wanted)).to_numpy(zero_copy_only=False)
        taken = (column.take(pa.array(position, mask=~matched)) for column in columns)
        frame.numbers |= {name: next(taken).to_numpy(zero_copy_only=False) for name in self.numeric}
        frame.text |= {name: next(taken) for name in self.text}
        frame.withdrawn = frame.withdrawn | (matched & withdrawn.take(position).to_numpy(zero_copy_only=False))
        frame.counted["matched", self.dataset] = matched
