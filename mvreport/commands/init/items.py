"""The scales of a questionnaire: items that are answered alike and move together, and those that run the other way.

Which way an item is meant is its author's to say, so all that is found here is written as a comment.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from mvreport.commands.init import clues
from mvreport.commands.init.columns import Column, Study
from mvreport.core.message import Message
from mvreport.sources.labels import grid_question
from mvreport.stats.eigen import varimax
from mvreport.stats.reliability import cronbach_alpha

_FEWEST_ITEMS, _MOST_ITEMS, _FEWEST_ROWS = 3, 150, 30
_HIGHEST_ANSWER = 10
_LEAST_LOADING, _LEAST_ALPHA = 0.4, 0.6
_NUMBERED = re.compile(r"(.{1,12}?)[ _.-]?\d+(?:\W.*)?")  # A1, Q3_2, "B4. I enjoy my work"
_TOPIC = re.compile("(.{2,12}?)(?:について|に関し)")


@dataclass(frozen=True)
class ItemScale:
    name: Message
    items: list[Column]
    against: list[Column]  # those that move against most of the others
    alpha: float  # with those reversed

    @property
    def ends(self) -> list[float]:
        """The lowest and the highest answer, chosen or not."""
        return [0.0 if any(0 in item.levels for item in self.items) else 1.0, _top(self.items[0])]

    @property
    def formula(self) -> str:
        names = (item.name if item.name.isidentifier() else f"`{item.name}`" for item in self.items)
        return f"mean({', '.join(names)})"


def find_scales(study: Study) -> list[ItemScale]:
    scales: list[ItemScale] = []
    for stem, battery in _batteries(study):
        groups = list(_moving_together(battery))
        for items, against, alpha in groups:
            name = _name(stem if len(groups) == 1 else "", len(scales) + 1, [scale.name for scale in scales])
            scales.append(ItemScale(name, items, against, alpha))
    return scales


def _top(item: Column) -> float:
    return float(np.nanmax(list(item.values.values())) if item.values else item.levels[-1])


def _is_item(column: Column, study: Study) -> bool:
    if column is study.y or len(column.levels) < 3 or "`" in column.name or clues.is_lower_better(column.name):
        return False
    return column.is_whole and 0 <= column.levels[0] <= 2 and column.levels[-1] <= _HIGHEST_ANSWER


def _batteries(study: Study) -> Iterator[tuple[str, list[Column]]]:
    """Items with one highest answer and one stem to their names. Those with no stem in common make one more."""
    by_stem: dict[tuple[float, str], list[Column]] = {}
    for item in (column for column in study.having("scale", "measure") if _is_item(column, study)):
        numbered = _NUMBERED.fullmatch(item.name)
        stem = grid_question(study.questions.get(item.name, item.name)) or (numbered[1] if numbered else "")
        by_stem.setdefault((_top(item), stem), []).append(item)
    batteries: dict[tuple[float, str], list[Column]] = {}
    for (top, stem), items in by_stem.items():
        batteries.setdefault((top, stem if len(items) >= _FEWEST_ITEMS else ""), []).extend(items)
    for (_, stem), items in batteries.items():
        if _FEWEST_ITEMS <= len(items) <= _MOST_ITEMS:
            yield stem, items


def _moving_together(battery: list[Column]) -> Iterator[tuple[list[Column], list[Column], float]]:
    """For each rotated component that stands above noise: its items, those of them that run against it, and α."""
    answers = np.array([item.numbers for item in battery], float)
    answers = answers[:, ~np.isnan(answers).any(axis=0)]
    count, rows = answers.shape
    if rows < max(_FEWEST_ROWS, 2 * count) or not answers.std(axis=1).all():
        return
    values, vectors = np.linalg.eigh(np.corrcoef(answers))
    is_real = values > (1 + np.sqrt(count / rows)) ** 2  # the most that unrelated items reach
    if not is_real.any():
        return
    loadings = varimax(vectors[:, is_real] * np.sqrt(values[is_real]))
    home = np.abs(loadings).argmax(axis=1)
    for component in dict.fromkeys(home.tolist()):
        members = np.flatnonzero((home == component) & (np.abs(loadings[:, component]) >= _LEAST_LOADING))
        if len(members) < _FEWEST_ITEMS:
            continue
        signs = np.sign(loadings[members, component])
        signs *= np.sign(signs.sum()) or signs[0]  # most items run forwards, or else the first
        alpha = cronbach_alpha(np.cov(answers[members] * signs[:, None]))
        if alpha >= _LEAST_ALPHA:
            yield [battery[index] for index in members], [battery[index] for index in members[signs < 0]], alpha


def _name(stem: str, number: int, taken: list[Message]) -> Message:
    topic = match[1] if (match := _TOPIC.match(stem)) else stem
    named = Message("starter.scale_of", topic=topic)
    return named if 0 < len(topic) <= 12 and named not in taken else Message("starter.scale_number", number=number)
