"""The applicants, gathered into memory: ranking is the one step that needs every row at once."""

import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.errors import StageError
from mvreport.core.message import Message, Person
from mvreport.core.names import closest, fold
from mvreport.sources import cells
from mvreport.stages.scan import Scan

MOST_APPLICANTS = 250_000


def gather(subjects: list[str], performance: str | None, labels: list[str], scan: Scan) -> dict[str, Any]:
    rows = scan.rows
    text = {"id": rows.ids, "who": rows.who(np.arange(len(rows)))}
    text |= {"name": rows.field("name")} if "name" in rows.rest.column_names else {}
    return {
        "numbers": [np.array(rows.numbers([*subjects, *filter(None, [performance])]))],
        "withdrawn": [rows.withdrawn],
        "text": {key: [values] for key, values in text.items()},
        "labels": {name: [rows.labels(name)] for name in labels},
    }


@dataclass
class Cohort:
    subjects: list[str]
    marks: np.ndarray  # one subject to a row, NaN where there is no mark
    direction: np.ndarray  # −1 for a subject in which lower is better
    performance: np.ndarray | None
    withdrawn: np.ndarray
    text: dict[str, pa.Array]  # id, who, and perhaps name
    labels: dict[str, pa.Array]

    @classmethod
    def of(cls, gathered: dict[str, Any], subjects: list[str], lower_is_better: list[str]) -> "Cohort":
        numbers = np.hstack(gathered["numbers"])
        text, labels = (
            {key: pa.concat_arrays(parts) for key, parts in gathered[k].items()} for k in ("text", "labels")
        )
        performance = numbers[-1] if len(numbers) > len(subjects) else None
        direction = np.where(np.isin(subjects, lower_is_better), -1.0, 1.0)
        return cls(
            subjects,
            numbers[: len(subjects)],
            direction,
            performance,
            np.concatenate(gathered["withdrawn"]),
            text,
            labels,
        )

    def __len__(self) -> int:
        return self.marks.shape[1]

    @cached_property
    def who(self) -> np.ndarray:
        return self.text["who"].to_numpy(zero_copy_only=False)

    def named(self, people: int | list[int] | np.ndarray) -> Person | list[Person]:
        names = self.who[people]
        return Person(names) if isinstance(names, str) else list(map(Person, names))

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

    @cached_property
    def complete(self) -> np.ndarray:
        return ~np.isnan(self.marks).any(axis=0)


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
                raise StageError(Message("screening.near_role", count=count, name=name, match=match))
            else:
                others[name] += int(count)
    return applied[:, index], others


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
