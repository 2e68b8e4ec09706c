"""Items that the file itself groups: the questions of a paper, and the scales of a questionnaire.

Which way an item is meant is its author's to say, so a scale is only written as a comment.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress, groupby

import numpy as np

from mvreport.commands.init.plan import SHORTEST_RUN, Plan
from mvreport.commands.init.scales import is_answer
from mvreport.commands.init.study import Sampled, Study
from mvreport.core.message import Message
from mvreport.core.names import fold, is_among
from mvreport.core.options import RUN
from mvreport.core.words import Words
from mvreport.sources.labels import grid_question
from mvreport.stages.describe.items import item_keying
from mvreport.stats.moments import Moments
from mvreport.stats.reliability import cronbach_alpha

_FEWEST_ITEMS, _FEWEST_ROWS, _HIGHEST_ANSWER = 3, 30, 10
_LEAST_ALPHA = 0.6  # the customary least for a scale that is being tried out
_LEAST_LINK = 0.15  # an item's median correlation with the others. With less, they are about several things
_NUMBERED = re.compile(r"(.{1,12}?)[ _.-]?\d+(?:\W.*)?")  # A1, Q3_2, "B4. I enjoy my work"
_TOPIC = re.compile("(.{1,12}?)(?:$|について|に関し)")


@dataclass(frozen=True)
class ItemScale:
    name: Message
    items: list[str]
    backward: list[str]  # the items that run against the others
    ends: list[float]  # the lowest and the highest answer, chosen or not
    alpha: float  # with those reversed

    @property
    def formula(self) -> str:
        return f"mean({', '.join(name if name.isidentifier() else f'`{name}`' for name in self.items)})"


def find_scales(study: Study) -> Iterator[ItemScale]:
    for number, (stem, items) in enumerate(_batteries(study).items(), 1):
        answers = np.array([item.numbers for item in items], float)
        answers, names = answers[:, ~np.isnan(answers).any(axis=0)], [item.name for item in items]
        if answers.shape[1] < _FEWEST_ROWS:
            continue
        moments = Moments.of(answers)
        turn = item_keying(moments.correlation, moments.n)
        alpha = cronbach_alpha(moments.covariance * np.outer(turn, turn))
        if alpha >= _LEAST_ALPHA and np.median(np.abs(moments.correlation), axis=1).min() > _LEAST_LINK:
            topic = _TOPIC.match(stem)
            name = Message("starter.scale_of", topic=topic[1]) if topic else Message("starter.scale_number", n=number)
            top = max(answers.max(), *(np.nanmax([*(item.points or {"": 0}).values()]) for item in items))
            yield ItemScale(name, names, list(compress(names, turn < 0)), [min(1.0, answers.min()), top], alpha)


def mark_papers(plan: Plan, study: Study, language: str, y: str | None) -> None:
    """Neighbouring columns of right and wrong answers become one mark. Each stem of their names is a paper."""

    def paper_of(column: Sampled) -> str | None:
        # Any other word, such as 欠席, is left to the run, which takes it as missing or asks.
        is_marked = 2 * sum(count for text, count in column.counts.items() if _is_mark(text)) > column.filled
        numbered = _NUMBERED.fullmatch(column.name)
        is_question = is_marked and column.distinct and fold(column.name) != fold(y or "") and "`" not in column.name
        return (numbered[1] if numbered else "") if is_question else None

    runs = [list(run) for stem, run in groupby(study.columns.values(), paper_of) if stem is not None]
    runs = [run for run in runs if len(run) >= SHORTEST_RUN and any(own.distinct > 1 for own in run)]
    for run in runs:
        first, last, name = run[0].name, run[-1].name, Words(language)("init.mark")
        if len(runs) > 1 or is_among(name, study.columns):
            name = f"{name} ({first})"
        points = {text: float(is_answer(text, "right")) for own in run for text in own.counts if _is_mark(text)}
        points[""] = 0.0  # a skipped question is a wrong answer
        is_absent = np.all([[not cell.strip() for cell in own.cells] for own in run], axis=0)
        quoted = f"{first}{RUN}{last}" if (first + last).isidentifier() else f"`{first}{RUN}{last}`"
        plan.set(["columns", f"{first}{RUN}{last}", "values"], points)
        plan.set(["columns", name, "formula"], f"sum({quoted})")
        plan.guesses.append(Message("guess.paper", column=name, first=first, last=last))
        if is_absent.any():
            plan.guesses.append(Message("guess.blank_papers", column=name, count=int(is_absent.sum())))
        marks = np.array([own.counted_as(points).numbers for own in run]).sum(axis=0)
        study.columns[name] = Sampled(name, list(map(str, marks)), marks, "measure")
        study.consumed |= {own.name for own in run}


def _is_mark(text: str) -> bool:
    return is_answer(text, "right") or is_answer(text, "wrong")


def _batteries(study: Study) -> dict[str, list[Sampled]]:
    by_stem: dict[str, list[Sampled]] = {}
    for item in study.having("measure"):
        is_rating = item.is_whole and item.distinct > 2 and 0 <= item.levels[0] < item.levels[-1] <= _HIGHEST_ANSWER
        numbered = _NUMBERED.fullmatch(item.name)
        stem = grid_question(study.wording(item)) or (numbered and numbered[1])
        if stem and is_rating and item is not study.y and "`" not in item.name:
            by_stem.setdefault(stem, []).append(item)
    return {stem: items for stem, items in by_stem.items() if len(items) >= _FEWEST_ITEMS}
