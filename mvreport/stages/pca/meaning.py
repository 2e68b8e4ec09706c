"""What a component means: its kind, its members and its name."""

import re
from dataclasses import dataclass
from itertools import permutations

import numpy as np

from mvreport.core.message import Message
from mvreport.stages.components import SALIENT
from mvreport.stats.eigen import congruence

OVERALL_SHARE = 0.8  # an overall level has more than this share salient, and the rest at least half-way there
_LONG_NAME = 30
_SUBJECT = re.compile(
    "(?i)[国英言]語|[算数]学|算数|数理|理科|社会|教養|専門|面接|論文|筆記|適性|math|english|science|essay|interview|read|writ"
)
THEME_FIT, THEME_LEAD = 0.8, 0.02  # a theme's congruence with the loadings, and its lead over any other reading


@dataclass(frozen=True)
class Meaning:
    kind: str  # single, overall, group, contrast or diffuse
    positive: list[str]  # salient variables, strongest first
    negative: list[str]
    name: Message


def meaning(loadings: np.ndarray, columns: list[str], themes: dict[str, list[str]]) -> Meaning:
    order = np.argsort(-np.round(np.abs(loadings), 9), kind="stable").tolist()
    positive = [columns[index] for index in order if loadings[index] >= SALIENT - 1e-12]
    negative = [columns[index] for index in order if loadings[index] <= -SALIENT + 1e-12]
    members = positive or negative
    if positive and negative:
        kind, name = "contrast", Message("name.contrast", positive=_short(positive), negative=_short(negative))
    elif not members:
        kind, name = "diffuse", Message("name.diffuse")
    elif (
        len(members) > OVERALL_SHARE * len(columns)
        and np.quantile(loadings * (1 if positive else -1), 0.02, method="lower") >= SALIENT / 2
    ):
        is_exam = 2 * sum(_SUBJECT.search(column) is not None for column in columns) >= len(columns)
        kind, name = "overall", Message("name.ability" if is_exam else "name.overall")
    else:
        kind = "single" if len(members) == 1 else "group"
        name = Message("name.plain" if positive else "name.reversed", what=_short(members))
    return Meaning(kind, positive, negative, (members and _theme_name(loadings, columns, themes)) or name)


def _short(members: list[str]) -> Message:
    shown = members if len(members) <= 3 else members[:2]
    shown = shown if sum(map(len, shown)) <= _LONG_NAME else shown[:1]
    return Message("name.members" if shown == members else "name.many_members", members=shown)


def _theme_name(loadings: np.ndarray, columns: list[str], themes: dict[str, list[str]]) -> Message | None:
    """The theme, or contrast of two, whose pattern of ones and zeros clearly fits the loadings best."""
    marks = {theme: np.isin(columns, members).astype(float) for theme, members in themes.items()}
    readings: list[tuple[Message | None, np.ndarray]] = []
    for theme, mark in marks.items():
        readings += [(Message("name.plain", what=theme), mark), (Message("name.reversed", what=theme), -mark)]
    for a, b in permutations(marks, 2):
        readings.append((Message("name.contrast", positive=a, negative=b), marks[a] - marks[b]))
    if not readings:
        return None
    if not any(mark.all() for mark in marks.values()):
        readings.append((None, np.ones(len(columns))))  # an overall level belongs to no one theme
    fits = congruence(np.column_stack([pattern for _, pattern in readings]), loadings[:, None])[:, 0]
    second, best = np.argsort(fits)[-2:]
    return readings[best][0] if fits[best] >= THEME_FIT and fits[best] - fits[second] >= THEME_LEAD else None
