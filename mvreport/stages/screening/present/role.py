"""One role, as stored: its counts, its sentences, and the people whom the report lists."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from mvreport.core import arrow
from mvreport.core.message import Finding, Person
from mvreport.document.tables import Column
from mvreport.prepare.table import who
from mvreport.stages.screening.present.reasons import Wording, alike, rankings, standing, total_spec
from mvreport.stages.screening.records import PROPOSED, RolePeople, RoleView, Stored

MOST_ROWS, REPORTED_ROWS = 200, 600  # of one role, and of all together. The files have everyone
MOST_DECIMALS = 6  # of a mark
SHORT_LIST = 12  # so few are all listed
BELOW_CUT, MOST_BELOW_CUT = 5, 20  # places; the second is as many borderline as a panel can go through again
NEAR_MISSES = ("near_blank", "near_minimum")  # the remarks of those whose marks are to be checked
Record = dict[str, Any]  # a row of ranking.parquet


@dataclass
class ShownRole:
    stored: Stored
    position: int
    ranking: pa.Table | None  # in order of rank. A bundle without data has none
    applicants: pa.Table

    @property
    def view(self) -> RoleView:
        return self.stored.view["roles"][self.position]

    @property
    def name(self) -> str:
        return self.view["name"]

    @property
    def anchor(self) -> str:
        return f"{self.stored.folder.name}-role-{self.position + 1}"

    @property
    def people(self) -> RolePeople:
        nobody = RolePeople(cut=None, band=None, what_if=[])
        return self.stored.people["roles"][self.position] if self.stored.people else nobody

    @cached_property
    def counts(self) -> Record:
        return self.stored.sheet("roles").records[self.position]

    @property
    def is_ranking(self) -> bool:
        return not self.counts["seats"] and self.counts.get("pass_mark") is None

    @property
    def score(self) -> str:
        """The column that the report gives as the score."""
        return "hensachi" if self.view["decimals"] is None else "score"

    @property
    def score_column(self) -> Column:
        decimals = self.view["decimals"]
        return self.stored.column("hensachi") if decimals is None else self.stored.column("total", total_spec(decimals))

    @property
    def weights(self) -> dict[str, float]:
        """Of the subjects that it scores, in the formula's own order."""
        found = {row[0]: weight for row in self.stored.sheet("weights").rows if (weight := row[self.position + 1])}
        options = self.stored.options["roles"][self.name]
        written = options.get("points") or options.get("weights") or {}
        return {name: found[name] for name in (*written, *found) if name in found}

    def findings(self, *kinds: str) -> list[Finding]:
        """Those whose key starts with one of these words."""
        own = (found for found in self.stored.findings if found.values.get("role") == self.name)
        return [found for found in own if found.key.removeprefix("screening.").startswith(kinds or "")]

    def decimals_for(self, subject: str) -> int:
        """Those that a mark needs if, times its points, it is to give the total's last digit."""
        if (decimals := self.view["decimals"]) is None or subject not in self.weights:
            return 1
        return min(max(decimals + math.ceil(math.log10(abs(self.weights[subject]))), 1), MOST_DECIMALS)

    @property
    def withdrawn(self) -> list[str]:
        """Their ids."""
        return self.ranking[0].take(arrow.array(self._where("why", "withdrawn"))).to_pylist() if self.ranking else []

    @cached_property
    def standings(self) -> Counter[str]:
        """Of everyone, listed or not."""
        found = Counter[str]()
        for case, rows in alike(self.ranking.select(["proposal", "status", "why"])) if self.ranking else []:
            found[standing(self.view, case)] += len(rows)
        return found

    @cached_property
    def rows(self) -> list[Record]:
        """From the top to just below the cut, and then the near misses. A long list loses its middle."""
        if not self.ranking:
            return []
        most = min(MOST_ROWS, max(REPORTED_ROWS // len(self.stored.view["roles"]), 2 * MOST_BELOW_CUT))
        if self.is_ranking or len(self.ranking) <= SHORT_LIST:
            return self.records(self.ranking[:most])
        ranked = np.flatnonzero(arrow.to_numpy(pc.is_valid(self.ranking["rank"])))
        cut = self._last("proposal", PROPOSED, "tied")
        in_doubt = min(self._last("status", "borderline"), cut + MOST_BELOW_CUT) if self.view["shows_statuses"] else 0
        listed = ranked[: max(cut + BELOW_CUT, in_doubt, self._last("proposal", "reserve"))]
        if len(listed) > most:
            first_out = self._last("proposal", PROPOSED)
            near = listed[max(first_out - MOST_BELOW_CUT // 2, 0) :][: most // 2]
            listed = np.union1d(listed[: most - len(near)], near)
        near_misses = self._where("remark", *NEAR_MISSES)[:MOST_BELOW_CUT]
        return self.records(self.ranking.take(arrow.array(np.append(listed, near_misses))))

    def records(self, table: pa.Table) -> list[Record]:
        """With each person's marks, what they are called, their standing, and what else is to be said of them."""
        ids = table[0].combine_chunks()
        names = table["name"].combine_chunks() if "name" in table.column_names[1:] else None
        called = who(ids, names, table.column_names[0]).to_pylist()
        marks = self.applicants.take(pc.index_in(ids, self.applicants[0].combine_chunks())).to_pylist()
        notes = Wording(self.stored, self.position, is_brief=True).sentences(table).to_pylist()
        return [
            own | row | {"applicant": Person(name), "standing": standing(self.view, row), "note": note or None}
            for row, own, name, note in zip(table.to_pylist(), marks, called, notes, strict=True)
        ]

    def _where(self, column: str, *words: str) -> np.ndarray:
        if not self.ranking or column not in self.ranking.column_names:
            return np.empty(0, int)
        return np.flatnonzero(arrow.to_numpy(pc.is_in(self.ranking[column], arrow.texts(words))))

    def _last(self, column: str, *words: str) -> int:
        """The place, from 1, of the last person with one of these words."""
        return int(self._where(column, *words).max(initial=-1)) + 1


def mark_spec(marks: np.ndarray, needed: int) -> str:
    """The format of a subject's marks: the decimals that they were given with, or those `needed` of computed ones."""
    exact = (n for n in range(max(needed, 4)) if np.allclose(marks.round(n), marks, rtol=0, equal_nan=True))
    return total_spec(next(exact, needed))


def roles_of(stored: Stored) -> Iterator[ShownRole]:
    """One at a time, since each holds a row for everyone."""
    if "ranking" not in stored.row_tables:
        return (ShownRole(stored, position, None, pa.table({})) for position in range(len(stored.view["roles"])))
    applicants = pq.ParquetFile(stored.row_tables["applicants"]).read()
    return (ShownRole(stored, position, table, applicants) for position, table in enumerate(rankings(stored)))
