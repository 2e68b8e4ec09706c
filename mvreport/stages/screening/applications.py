"""Who takes part in which role: those who came through an earlier round, and asked for the role."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from mvreport.core.errors import StageError
from mvreport.core.message import Message, Person
from mvreport.core.names import closest, fold
from mvreport.core.question import Answer, Question
from mvreport.sources import cells
from mvreport.stages.asking import StageQuestion
from mvreport.stages.base import AnyResult
from mvreport.stages.screening.cohort import Cohort
from mvreport.stages.screening.options import ScreeningOptions
from mvreport.stages.screening.records import PROPOSED, TIED

MISSPELT = 0.8  # how like a role's name an unknown one must be to stop the run


class Applications(NamedTuple):
    cohort: Cohort  # of this round
    applied: np.ndarray  # for each role and person
    other_roles: Counter[str]  # that people named, and that are not screened
    were_tied: int  # people who came through the earlier round by a tie, and were not proposed


def applications(cohort: Cohort, options: ScreeningOptions, earlier: AnyResult | None) -> Applications:
    roles, other_roles, were_tied = list(options.roles), Counter[str](), 0
    applied = np.ones((len(roles), len(cohort)), bool)
    if earlier:
        applied = _survivors(cohort.text["id"], earlier, roles)
        through = applied.sum(axis=0) > 0
        if (count := int(through.sum())) < 2:
            raise StageError(Message("screening.few_survivors", name=options.earlier, count=count), too_small=True)
        cohort, applied = cohort.only(through), applied[:, through]
        proposed = earlier.rows["shortlist"].filter(pc.field("proposal") == PROPOSED)
        were_tied = int(np.sum(~_is_listed(cohort.text["id"], proposed)))
    if options.applied_for:
        column = cohort.labels[options.applied_for]
        wishes, other_roles = _wishes(column, roles)
        applied &= wishes
        cohort = replace(cohort, withdrawn=cohort.withdrawn | (cells.level_codes(column, cells.WITHDRAWN) >= 0))
    return Applications(cohort, applied, other_roles, were_tied)


def _survivors(ids: pa.Array, earlier: AnyResult, roles: list[str]) -> np.ndarray:
    """For each role, who came through: in the earlier role of that name if there was one, or else in any."""
    passed = earlier.rows["shortlist"].filter(pc.field("proposal").isin([PROPOSED, TIED]))
    by_role = {fold(role["name"]): passed.filter(pc.field("role") == role["name"]) for role in earlier.view["roles"]}
    return np.array([_is_listed(ids, by_role.get(fold(role), passed)) for role in roles])


def _is_listed(ids: pa.Array, shortlist: pa.Table) -> np.ndarray:
    return pc.is_in(ids, shortlist[0].combine_chunks()).to_numpy(zero_copy_only=False)


def _wishes(column: pa.Array, roles: list[str]) -> tuple[np.ndarray, Counter[str]]:
    """Who asked for each role, and the other roles that people named. A blank cell asks for all."""
    texts, index = cells.distinct(column)
    known = {fold(role): position for position, role in enumerate(roles)}
    asks, others = np.zeros((len(roles), len(texts)), bool), Counter[str]()
    for position, (text, count) in enumerate(zip(texts.to_pylist(), np.bincount(index), strict=True)):
        if not text or fold(text) in cells.WITHDRAWN:
            asks[:, position] = True
            continue
        for name in _named_roles(text, known):
            if fold(name) in known:
                asks[known[fold(name)], position] = True
            elif match := closest(name, roles, MISSPELT):
                doubt = Message("screening.near_role", count=count, name=Person(name), match=match)
                remedies = (Message("screening.misspelt", match=match), Message("screening.another_role"))
                raise StageQuestion(Question(doubt, [Answer(remedy, {}) for remedy in remedies]))
            else:
                others[name] += int(count)
    return asks[:, index], others


def other_text(cell: str, roles: list[str]) -> set[str]:
    """The parts of an `applied_for` cell that are neither a role nor a slip for one."""
    known = {fold(role): position for position, role in enumerate(roles)}
    names = _named_roles(cell, known)
    return {name for name in names if fold(name) not in known and not closest(name, roles, MISSPELT)}


def _named_roles(text: str, known: dict[str, int]) -> list[str]:
    """Split at ever weaker separators, but never inside a role's own name."""

    def split(name: str, separators: str) -> list[str]:
        parts = [name] if fold(name) in known else re.split(separators, name)
        return [part.strip() for part in parts if part.strip()]

    names = []
    for listed in split(unicodedata.normalize("NFKC", text), "[,、;|]"):
        for name in split(listed, "[/・&+]"):
            # Words that are not all roles are one unknown name, such as "Field Sales".
            words = split(name, r"\s")
            names += words if all(fold(word) in known for word in words) else [name]
    return names
