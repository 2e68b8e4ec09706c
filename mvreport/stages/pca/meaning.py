"""What a component means: its kind, its members and its name."""

from dataclasses import dataclass, replace
from itertools import permutations
from typing import Literal

import numpy as np

from mvreport.core.message import Message
from mvreport.stages.components import SALIENT
from mvreport.stages.naming import Vocabulary
from mvreport.stats.eigen import congruence

OVERALL_SHARE = 0.8  # an overall level has more than this share salient, and the rest at least half-way there
ABILITY_SHARE = 0.6  # where the better end of the columns is known, this share on that side is enough
THEME_FIT, THEME_LEAD = 0.8, 0.02  # a theme's congruence with the loadings, and its lead over any other reading
MOST_OVERLAP, LEAST_COVERED = 1.25, 0.75  # of clean groups: memberships for each member, and members for each column
_SIDE_OF_A_NAME = 16  # characters

Kind = Literal["single", "overall", "group", "contrast", "diffuse"]


@dataclass(frozen=True)
class Meaning:
    kind: Kind
    positive: list[str]  # salient variables, strongest first
    negative: list[str]
    name: Message
    against: list[str]  # those that run against most of the others, once it is allowed for which way is better

    @property
    def members(self) -> list[str]:
        return self.positive + self.negative


def meaning(loadings: np.ndarray, words: Vocabulary, own: np.ndarray | None = None) -> Meaning:
    """`own` marks the variables that belong to no other component more, which alone then give the name."""
    members = _salient(loadings)
    merit = loadings * words.direction
    better, worse = _sides(members, merit)
    positive, negative = map(words.columns, _sides(members, loadings))
    if not members:
        return Meaning("diffuse", [], [], Message("name.diffuse"), [])

    kind: Kind = "contrast" if better and worse else "single" if len(members) == 1 else "group"
    if _is_overall(merit, better, worse, words):
        kind = "overall"
    named = [index for index in members if own is None or own[index]] or members
    name = _theme_name(merit, words)
    if kind == "overall" and words.is_one_kind and not name:
        name = Message("name.ability" if words.is_ability else "name.overall")
    if kind == "contrast" and (family := words.scale_name(named, merit)):
        kind, name = "group", name or family
    fewer = min((worse, better), key=lambda side: (len(side), members[0] in side))
    if own is not None:  # a rotated component is a group, and what runs against it is no part of its name
        named = [index for index in named if index not in fewer] or named
    return Meaning(kind, positive, negative, name or _name(named, loadings, words), words.columns(fewer))


def rotated_meanings(loadings: np.ndarray, words: Vocabulary) -> list[Meaning]:
    return [meaning(column, words, own) for column, own in zip(loadings.T, _own(loadings).T, strict=True)]


def clean_groups(loadings: np.ndarray, words: Vocabulary) -> list[Meaning]:
    """Each variable in the one group that it belongs to most, if rotated loadings really sort them into groups."""
    salient = np.abs(loadings) >= SALIENT - 1e-12
    own, placed = salient & _own(loadings), salient.any(axis=1).sum()
    cores = salient[salient.sum(axis=1) == 1].sum(axis=0)  # the members that a group shares with no other
    if cores.min() < 2 or salient.sum() > MOST_OVERLAP * placed or placed < LEAST_COVERED * len(loadings):
        return []
    named = zip(rotated_meanings(loadings, words), (loadings * own).T, strict=True)
    return [replace(meaning(column, words), name=component.name) for component, column in named]


def relative_meaning(vector: np.ndarray, words: Vocabulary) -> Meaning:
    """For a component too small to have salient loadings: the variables with at least half of its largest weight."""
    relative = vector / np.abs(vector).max()
    members = _salient(relative * (np.abs(relative) >= 0.5))
    positive, negative = map(words.columns, _sides(members, relative))
    kind: Kind = "contrast" if positive and negative else "single" if len(members) == 1 else "group"
    name = _theme_name(relative * words.direction, words) or _name(members, relative, words)
    return Meaning(kind, positive, negative, name, [])


def _own(loadings: np.ndarray) -> np.ndarray:
    return np.argmax(np.round(np.abs(loadings), 9), axis=1)[:, None] == np.arange(loadings.shape[1])


def _salient(loadings: np.ndarray) -> list[int]:
    found = np.flatnonzero(np.abs(loadings) >= SALIENT - 1e-12)
    return found[np.argsort(-np.round(np.abs(loadings[found]), 9), kind="stable")].tolist()


def _sides(members: list[int], signs: np.ndarray) -> tuple[list[int], list[int]]:
    return [index for index in members if signs[index] > 0], [index for index in members if signs[index] < 0]


def _is_overall(merit: np.ndarray, better: list[int], worse: list[int], words: Vocabulary) -> bool:
    if words.is_rated and len(better) >= max(3, ABILITY_SHARE * len(merit), 5 * len(worse)):
        return True
    if (worse and (better or words.is_rated)) or len(better or worse) <= OVERALL_SHARE * len(merit):
        return False
    return bool(np.quantile(merit * (1 if better else -1), 0.02, method="lower") >= SALIENT / 2)


def _name(members: list[int], loadings: np.ndarray, words: Vocabulary) -> Message:
    positive, negative = _sides(members, loadings)
    if not (positive and negative):
        return Message("name.plain" if positive else "name.reversed", what=words.name(members))
    better, worse = _sides(members, loadings * words.direction)
    if not (better and worse):
        return words.name(members)
    room = _SIDE_OF_A_NAME if min(len(better), len(worse)) == 1 else 0  # four labels are too many to repeat
    return Message("name.contrast", positive=words.name(better, room), negative=words.name(worse, room))


def _theme_name(merit: np.ndarray, words: Vocabulary) -> Message | None:
    """The theme, or contrast of two, whose pattern of ones and zeros clearly fits the loadings best."""
    marks = {theme: np.zeros(len(merit)) for theme in words.themes}
    readings: list[tuple[Message | None, np.ndarray]] = []
    for theme, mark in marks.items():
        mark[words.themes[theme]] = words.keys(words.themes[theme])
        # With reversed items, or lower being better, nothing says which end the theme's name stands for.
        has_ends = mark.min() >= 0 and words.direction[words.themes[theme]].min() > 0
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
