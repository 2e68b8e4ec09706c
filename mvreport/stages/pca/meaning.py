"""What a component means: its kind, its members and its name."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal

import numpy as np

from mvreport.core.message import Message
from mvreport.stages.components import SALIENT, WEAK, largest_first
from mvreport.stages.naming import NEARLY_ALL, SIDE_OF_A_NAME, Namer
from mvreport.stats.eigen import congruence

ABILITY_SHARE = 0.6  # where the better end of the columns is known, this share on that side makes an overall ability
OVERALL_LEAD = 2  # times the second component's variance
ONE_SIDED = 0.8  # of the members' squared loadings. A side with more gives the name alone
THEME_FIT, THEME_LEAD = 0.8, 0.02  # a theme's congruence with the loadings, and its lead over any other reading
MOST_OVERLAP, LEAST_COVERED = 1.25, 0.75  # of clean groups: memberships for each member, and members for each column
LEAST_BOND = 0.15  # the mean correlation that a clean group's loadings imply among its members

Kind = Literal["single", "overall", "group", "contrast", "balance", "diffuse"]
# How two sets of variables stand to each other: a contrast, a balance, or None where neither may be said.
Relation = Callable[[list[int], list[int]], Kind | None]


@dataclass(frozen=True)
class Meaning:
    kind: Kind
    positive: list[str]  # salient variables, strongest first
    negative: list[str]
    name: Message
    against: list[str]  # members that run against the others, allowing for columns in which lower is better

    @property
    def members(self) -> list[str]:
        return self.positive + self.negative


def meaning(
    loadings: np.ndarray, namer: Namer, relation: Relation = lambda *sides: None, own: np.ndarray | None = None
) -> Meaning:
    """After a rotation, `own` marks the variables that belong to no other component more. They alone give the name."""
    if not (members := _salient(loadings)):
        return Meaning("diffuse", [], [], Message("name.diffuse"), [])
    merit = loadings * namer.direction
    naming = [index for index in members if own is None or own[index]] or members
    kind, name = _reading(naming, loadings, namer, relation)
    better, worse = _sides(members, merit)
    positive, negative = map(namer.columns, _sides(members, loadings))
    return Meaning(
        "single" if len(members) == 1 else kind, positive, negative, _theme_name(merit, namer, relation) or name,
        against=namer.columns(worse) if better else [],
    )  # fmt: skip


def _reading(members: list[int], loadings: np.ndarray, namer: Namer, relation: Relation) -> tuple[Kind, Message]:
    """The first that fits: an overall level, one scale with reversed items, two sides, or the stronger side alone."""
    merit = loadings * namer.direction
    better, worse = _sides(members, merit)
    is_ability = namer.is_rated and len(better) >= max(3, ABILITY_SHARE * len(merit), 5 * len(worse))
    # Unrelated groups of one size mix at random, and may then all lean one way. So weak loadings need a clear lead.
    is_far_ahead = np.sum(loadings**2) >= OVERALL_LEAD * namer.model.eigenvalues[1:2].sum()
    is_overall = is_ability or np.mean(np.round(merit, 12) >= (WEAK if is_far_ahead else SALIENT)) > NEARLY_ALL
    if is_overall and namer.can_be_overall and (is_ability or not worse):
        return "overall", namer.overall
    if better and worse and (scale := namer.scale_name(members, merit)):
        return "group", scale
    in_favour = np.sum(merit[better] ** 2) / np.sum(merit[members] ** 2)
    if 1 - ONE_SIDED <= in_favour <= ONE_SIDED and (kind := relation(better, worse)):
        room = SIDE_OF_A_NAME if min(len(better), len(worse)) == 1 else 0  # four labels are too many to repeat
        return kind, Message(f"name.{kind}", positive=namer.name(better, room), negative=namer.name(worse, room))
    side = better if round(in_favour, 9) >= 0.5 else worse
    name = namer.overall if is_overall and namer.can_be_overall else namer.name(side)
    if loadings[side].max() < 0:
        name = Message("name.reversed", what=name)
    return "overall" if is_overall and not worse else "group", name


def rotated_meanings(loadings: np.ndarray, namer: Namer) -> list[Meaning]:
    return [meaning(column, namer, own=own) for column, own in zip(loadings.T, _own(loadings).T, strict=True)]


def clean_groups(loadings: np.ndarray, namer: Namer) -> list[Meaning]:
    """Each variable in the one group that it belongs to most, if rotated loadings really sort them into groups."""
    salient = _is_salient(loadings)
    memberships = salient.sum(axis=1)  # of each variable
    placed, unshared = np.count_nonzero(memberships), salient[memberships == 1].sum(axis=0)
    if unshared.min() < 2 or memberships.sum() > MOST_OVERLAP * placed or placed < LEAST_COVERED * len(loadings):
        return []
    own = loadings * (salient & _own(loadings))
    # Two hardly related columns also have high loadings on a component of their own.
    bonds = (np.sum(own**2, axis=0) - 1) / (np.count_nonzero(own, axis=0) - 1)
    if bonds.min() < LEAST_BOND:
        return []
    named = zip(rotated_meanings(loadings, namer), own.T, strict=True)
    return [replace(meaning(column, namer), name=component.name) for component, column in named]


def _own(loadings: np.ndarray) -> np.ndarray:
    return np.argmax(np.round(np.abs(loadings), 9), axis=1)[:, None] == np.arange(loadings.shape[1])


def _is_salient(loadings: np.ndarray) -> np.ndarray:
    return np.abs(loadings) >= SALIENT - 1e-12


def _salient(loadings: np.ndarray) -> list[int]:
    """The strongest first."""
    found = np.flatnonzero(_is_salient(loadings))
    return found[largest_first(np.abs(loadings[found]))].tolist()


def _sides(members: list[int], signs: np.ndarray) -> tuple[list[int], list[int]]:
    """The members with a positive sign, and those with a negative one."""
    index = np.array(members, int)
    return index[signs[index] > 0].tolist(), index[signs[index] < 0].tolist()


def _theme_name(merit: np.ndarray, namer: Namer, relation: Relation) -> Message | None:
    """The theme, or contrast of two, whose pattern of ones and zeros clearly fits the loadings best."""
    marks = {theme: np.zeros(len(merit)) for theme in namer.themes}
    readings: list[tuple[Message | None, np.ndarray]] = []
    for theme, mark in marks.items():
        mark[namer.themes[theme]] = namer.item_signs(namer.themes[theme])
        # With reversed items, or lower being better, nothing says which end the theme's name stands for.
        has_ends = mark.min() >= 0 and namer.direction[namer.themes[theme]].min() > 0
        opposite = Message("name.reversed" if has_ends else "name.plain", what=theme)
        readings += [(Message("name.plain", what=theme), mark), (opposite, -mark)]
    for a, b in permutations(marks, 2):
        if kind := relation(namer.themes[a], namer.themes[b]):
            readings.append((Message(f"name.{kind}", positive=a, negative=b), marks[a] - marks[b]))
    if not readings:
        return None
    if not any(mark.all() for mark in marks.values()):
        readings.append((None, np.ones(len(merit))))  # an overall level belongs to no one theme
    fits = congruence(np.column_stack([pattern for _, pattern in readings]), merit[:, None])[:, 0]
    second, best = np.argsort(fits)[-2:]
    return readings[best][0] if fits[best] >= THEME_FIT and fits[best] - fits[second] >= THEME_LEAD else None
