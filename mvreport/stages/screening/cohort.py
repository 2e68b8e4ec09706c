"""The applicants, gathered into memory: ranking is the one step that needs every row at once."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core import arrow
from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Message, Person
from mvreport.stages.scan import Scan
from mvreport.stages.screening.columns import Columns
from mvreport.stages.screening.records import MOST_NAMED


@dataclass
class Gathered(Tally):
    """The blocks' columns, in order."""

    marks: list[np.ndarray]
    beside: list[np.ndarray]
    withdrawn: list[np.ndarray]
    text: dict[str, list[pa.Array]]
    labels: dict[str, list[pa.Array]]


def gather(columns: Columns, scan: Scan) -> Gathered:
    rows = scan.rows
    text = {"id": rows.ids, "who": rows.who(np.arange(len(rows)))}
    text |= {"name": rows.field("name")} if "name" in rows.rest.column_names else {}
    return Gathered(
        [np.array(rows.numbers(columns.subjects))],
        [np.array(rows.numbers(columns.beside))],
        [rows.withdrew_in(columns.subjects)],
        {key: [values] for key, values in text.items()},
        {name: [rows.labels(name)] for name in columns.labels},
    )


@dataclass
class Cohort:
    columns: Columns
    marks: np.ndarray  # one subject to a row, NaN where there is no mark
    beside: dict[str, np.ndarray]
    withdrawn: np.ndarray
    text: dict[str, pa.Array]  # id, who, and perhaps name
    labels: dict[str, pa.Array]

    @classmethod
    def of(cls, gathered: Gathered, columns: Columns) -> Self:
        text, labels = (
            {key: pa.concat_arrays(parts) for key, parts in own.items()} for own in (gathered.text, gathered.labels)
        )
        beside = dict(zip(columns.beside, np.hstack(gathered.beside), strict=True))
        return cls(columns, np.hstack(gathered.marks), beside, np.concatenate(gathered.withdrawn), text, labels)

    def __len__(self) -> int:
        return self.marks.shape[1]

    def only(self, people: np.ndarray) -> "Cohort":
        return self._take(np.flatnonzero(people))

    def by_id(self) -> "Cohort":
        return self._take(np.argsort(self.id_order))

    def _take(self, people: np.ndarray) -> "Cohort":
        text, labels = (
            {key: arrow.take(own, people) for key, own in part.items()} for part in (self.text, self.labels)
        )
        beside = {name: values[people] for name, values in self.beside.items()}
        return Cohort(self.columns, self.marks[:, people], beside, self.withdrawn[people], text, labels)

    def unadjusted(self) -> "Cohort":
        """As it would be if the raters' marks were plainly averaged."""
        plain = self.columns.unadjusted
        marks = np.array([self.column(plain.get(name, name)) for name in self.subjects])
        return replace(self, marks=marks, beside={name: self.column(plain.get(name, name)) for name in self.beside})

    @property
    def subjects(self) -> list[str]:
        return self.columns.subjects

    def column(self, name: str) -> np.ndarray:
        return self.beside[name] if name in self.beside else self.marks[self.subjects.index(name)]

    @cached_property
    def direction(self) -> np.ndarray:
        """−1 for a subject in which lower is better."""
        return np.array([self.columns.direction(name) for name in self.subjects])

    def who(self, people: Sequence[int] | np.ndarray) -> list[Person]:
        return list(map(Person, arrow.take(self.text["who"], np.asarray(people, int)).to_pylist()))

    def named(self, people: np.ndarray) -> list[Person] | Message:
        """For a sentence: the first few, and how many more."""
        if len(people) <= MOST_NAMED + 1:
            return self.who(people)
        return Message("screening.more_people", who=self.who(people[:MOST_NAMED]), count=len(people) - MOST_NAMED)

    @cached_property
    def id_order(self) -> np.ndarray:
        """Each person's place when sorted by id. It orders equals in lists, and decides nothing."""
        return np.argsort(arrow.to_numpy(pc.sort_indices(self.text["id"])))

    @cached_property
    def sat(self) -> np.ndarray:
        return np.sum(~np.isnan(self.marks), axis=1)

    @cached_property
    def sd(self) -> np.ndarray:
        """Among those who sat the subject; NaN where all have the same mark."""
        if few := [name for name, count in zip(self.subjects, self.sat, strict=True) if count < 2]:
            raise StageError(Message("screening.few_marks", subject=few[0]), too_small=True)
        varies = np.nanmax(self.marks, axis=1) > np.nanmin(self.marks, axis=1)
        return np.where(varies, np.nanstd(self.marks, axis=1, ddof=1), np.nan)

    @cached_property
    def standard(self) -> np.ndarray:
        """z-scores, with better always higher."""
        scale = np.nan_to_num(self.direction / self.sd)
        return (self.marks - np.nanmean(self.marks, axis=1, keepdims=True)) * scale[:, None]

    @cached_property
    def hensachi(self) -> np.ndarray:
        """偏差値, which by convention divides by n and not by n − 1."""
        return 50 + 10 * self.standard * np.sqrt(self.sat / (self.sat - 1))[:, None]
