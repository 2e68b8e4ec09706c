"""What a component means: its kind, its members and its name."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal

import numpy as np

from mvreport.core.message import Message
from mvreport.stages.components import SALIENT, largest_first
from mvreport.stages.naming import SIDE_OF_A_NAME, Namer
from mvreport.stats.eigen import congruence

OVERALL_SHARE = 0.8  # an overall level has more than this share salient, and the rest at least half-way there
NEARLY_ALL = 0.9  # a group with this share of the columns is named like an overall level
ABILITY_SHARE = 0.6  # where the better end of the columns is known, this share on that side is enough
ONE_SIDED, ONE_SIDED_ROTATED = 0.8, 0.5  # of the members' squared loadings. A side with more gives the name alone
THEME_FIT, THEME_LEAD = 0.8, 0.02  # a theme's congruence with the loadings, and its lead over any other reading
MOST_OVERLAP, LEAST_COVERED = 1.25, 0.75  # of clean groups: memberships for each member, and members for each column
LEAST_BOND = 0.15  # the mean correlation that a clean group's loadings imply among its members

Kind = Literal["single", "overall", "group", "contrast", "diffuse"]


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


def meaning(loadings: np.ndarray, namer: Namer, own: np.ndarray | None = None) -> Meaning:
    """After a rotation, `own` marks the variables that belong to no other component more. They alone give the name."""
    if not (members := _salient(loadings)):
        return Meaning("diffuse", [], [], Message("name.diffuse"), [])
    merit = loadings * namer.direction
    better, worse = _sides(members, merit)
    naming = [index for index in members if own is None or own[index]] or members
    name = _theme_name(merit, namer)

    kind: Kind
    if _is_overall(merit, better, worse, namer):
        kind = "overall"
        if namer.is_one_kind:
            name = name or _overall_name(namer)
    elif not (better and worse):
        kind = "single" if len(members) == 1 else "group"
        if len(better) >= NEARLY_ALL * len(merit) and namer.is_one_kind:  # two of so many would be a poor name
            name = name or namer.shared_name(naming) or _overall_name(namer)
    elif scale := namer.scale_name(naming, merit):
        kind, name = "group", name or scale
    elif _share_in_favour(merit[naming]) > (ONE_SIDED if own is None else ONE_SIDED_ROTATED):
        kind, naming = "group", _sides(naming, merit)[0]
    else:
        kind = "contrast"
    positive, negative = map(namer.columns, _sides(members, loadings))
    against = namer.columns(worse) if better else []
    return Meaning(kind, positive, negative, name or _name(naming, loadings, namer), against)


def rotated_meanings(loadings: np.ndarray, namer: Namer) -> list[Meaning]:
    return [meaning(column, namer, own) for column, own in zip(loadings.T, _own(loadings).T, strict=True)]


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


def relative_meaning(vector: np.ndarray, namer: Namer) -> Meaning:
    """For a component too small to have salient loadings: the variables with at least half of its largest weight."""
    relative = vector / np.abs(vector).max()
    members = _salient(relative * (np.abs(relative) >= 0.5))
    positive, negative = map(namer.columns, _sides(members, relative))
    kind: Kind = "contrast" if positive and negative else "single" if len(members) == 1 else "group"
    name = _theme_name(relative * namer.direction, namer) or _name(members, relative, namer)
    return Meaning(kind, positive, negative, name, [])


def _overall_name(namer: Namer) -> Message:
    return Message("name.ability" if namer.is_ability else "name.overall")


def _own(loadings: np.ndarray) -> np.ndarray:
    return np.argmax(np.round(np.abs(loadings), 9), axis=1)[:, None] == np.arange(loadings.shape[1])


def _is_salient(loadings: np.ndarray) -> np.ndarray:
    return np.abs(loadings) >= SALIENT - 1e-12


def _salient(loadings: np.ndarray) -> list[int]:
    """The strongest first."""
    found = np.flatnonzero(_is_salient(loadings))
    return found[largest_first(np.abs(loadings[found]))].tolist()


def _sides(members: list[int], signs: np.ndarray) -> tuple[list[int], list[int]]:
    """Those with a positive sign, and those with a negative one."""
    index = np.array(members, int)
    return index[signs[index] > 0].tolist(), index[signs[index] < 0].tolist()


def _share_in_favour(merit: np.ndarray) -> float:
    return float(np.sum(merit[merit > 0] ** 2) / np.sum(merit**2))


def _is_overall(merit: np.ndarray, better: list[int], worse: list[int], namer: Namer) -> bool:
    if namer.is_rated and len(better) >= max(3, ABILITY_SHARE * len(merit), 5 * len(worse)):
        return True
    if (worse and (better or namer.is_rated)) or len(better or worse) <= OVERALL_SHARE * len(merit):
        return False
    return bool(np.quantile(merit * (1 if better else -1), 0.02, method="lower") >= SALIENT / 2)


def _name(members: list[int], loadings: np.ndarray, namer: Namer) -> Message:
    positive, negative = _sides(members, loadings)
    if not (positive and negative):
        return Message("name.plain" if positive else "name.reversed", what=namer.name(members))
    better, worse = _sides(members, loadings * namer.direction)
    if not (better and worse):
        return namer.name(members)
    room = SIDE_OF_A_NAME if min(len(better), len(worse)) == 1 else 0  # four labels are too many to repeat
    return Message("name.contrast", positive=namer.name(better, room), negative=namer.name(worse, room))


def _theme_name(merit: np.ndarray, namer: Namer) -> Message | None:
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
        readings.append((Message("name.contrast", positive=a, negative=b), marks[a] - marks[b]))
    if not readings:
        return None
    if not any(mark.all() for mark in marks.values()):
        readings.append((None, np.ones(len(merit))))  # an overall level belongs to no one theme
    fits = congruence(np.column_stack([pattern for _, pattern in readings]), merit[:, None])[:, 0]
    second, best = np.argsort(fits)[-2:]
    return readings[best][0] if fits[best] >= THEME_FIT and fits[best] - fits[second] >= THEME_LEAD else None
