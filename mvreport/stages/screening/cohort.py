"""The applicants, gathered into memory: ranking is the one step that needs every row at once."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.engine import Tally
from mvreport.core.errors import StageError
from mvreport.core.message import Message, Person
from mvreport.core.names import closest, fold
from mvreport.sources import cells
from mvreport.stages.scan import Scan
from mvreport.stages.screening.columns import Columns
from mvreport.stages.screening.records import PROPOSED, TIED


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
        [rows.withdrawn],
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
        text, labels = ({key: own.filter(people) for key, own in part.items()} for part in (self.text, self.labels))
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
        return list(map(Person, self.text["who"].take(np.asarray(people, int)).to_pylist()))

    @cached_property
    def id_order(self) -> np.ndarray:
        """Each person's place when sorted by id. It orders equals in lists, and decides nothing."""
        return np.argsort(pc.sort_indices(self.text["id"]).to_numpy())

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


def applications(column: pa.Array, roles: list[str]) -> tuple[np.ndarray, Counter[str]]:
    """Who applied for each role, and the other roles that people named. A blank cell applies for all."""
    texts, index = cells.distinct(column)
    known = {fold(role): position for position, role in enumerate(roles)}
    applied, others = np.zeros((len(roles), len(texts)), bool), Counter[str]()
    for position, (text, count) in enumerate(zip(texts.to_pylist(), np.bincount(index), strict=True)):
        applied[:, position] = not text or fold(text) in cells.WITHDRAWN
        for name in [] if applied[0, position] else _named_roles(text, known):
            if fold(name) in known:
                applied[known[fold(name)], position] = True
            elif match := closest(name, roles, 0.8):
                raise StageError(Message("screening.near_role", count=count, name=Person(name), match=match))
            else:
                others[name] += int(count)
    return applied[:, index], others


def survivors(ids: pa.Array, shortlist: pa.Table, roles: list[str], earlier_roles: list[str]) -> np.ndarray:
    """For each role, who came through an earlier round: in the role of that name if it had one, or else in any."""
    passed = shortlist.filter(pc.is_in(shortlist["proposal"], pa.array([PROPOSED, TIED])))
    earlier = {fold(name): name for name in earlier_roles}
    lists = (passed.filter(pc.field("role") == earlier[key]) if key in earlier else passed for key in map(fold, roles))
    return np.array([pc.is_in(ids, own[0].combine_chunks()).to_numpy(zero_copy_only=False) for own in lists])


def _named_roles(text: str, known: dict[str, int]) -> list[str]:
    """Split at ever weaker separators, but never inside a role's own name."""
    names = [unicodedata.normalize("NFKC", text)]
    for separators in ("[,、;|]", "[/・&+]", r"\s"):
        split = [[name] if fold(name) in known else re.split(separators, name) for name in names]
        # Words apart from a known role are one unknown name, such as "Field Sales".
        if separators == r"\s":
            split = [
                parts if all(fold(p) in known for p in parts if p) else [name]
                for name, parts in zip(names, split, strict=True)
            ]
        names = [part.strip() for parts in split for part in parts if part.strip()]
    return names
