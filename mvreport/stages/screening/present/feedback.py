"""A page for each applicant: their marks, where those stand, and their strengths. It shows no one else."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from mvreport.core.names import fold, folder_names, is_protected
from mvreport.core.numbers import number
from mvreport.document.blocks import Bar, Block, Card, Cards, Paragraph, Part
from mvreport.document.sections import Handout
from mvreport.document.tables import Cell, Column, Table, Tag
from mvreport.stages.screening.error import SAT_BY
from mvreport.stages.screening.present.checks import adjustments
from mvreport.stages.screening.present.role import NEAR_MISSES, Record, ShownRole, mark_spec, roles_of
from mvreport.stages.screening.records import PROPOSED, Stored

# The least share of the others that a mark beats, for each standing. The lowest is wide on purpose: nobody needs to
# read that they came last.
STANDINGS = {"top_tenth": 0.9, "top_quarter": 0.75, "above": 0.6, "middle": 0.4, "below": 0.0}
FEWEST_TO_COMPARE = 10  # among fewer, a standing says too much about the others
MOST_STRENGTHS = 3  # a longer list singles nothing out
STRONG = 55  # the least 偏差値 of a strength, whose bar is then plainly past the average


@dataclass(frozen=True)
class _Subject:
    name: str
    marks: np.ndarray
    hensachi: np.ndarray
    beats: np.ndarray  # the share of those who sat it that each person is ahead of
    near: np.ndarray  # the same, with half of those who have an equal mark
    is_compared: bool
    is_total: bool
    spec: str  # the format of everyone's mark

    def standing(self, person: int) -> str | None:
        if not self.is_compared or np.isnan(self.hensachi[person]):
            return None
        # "In the top tenth" must hold for all who share the mark. The looser words go by the middle of them.
        return next(
            key for key, least in STANDINGS.items() if (self.beats if "top" in key else self.near)[person] >= least
        )

    def is_strong(self, person: int) -> bool:
        return self.standing(person) not in (None, "middle", "below") and self.hensachi[person] >= STRONG


def sheets(stored: Stored) -> Iterator[Handout]:
    people = pq.read_table(stored.row_tables["applicants"])
    ids = [str(own) for own in people[0].to_pylist()]
    names = people["name"].to_pylist() if "name" in people.column_names[1:] else [None] * len(ids)
    roles = list(roles_of(stored))
    rankings, selecting = [role for role in roles if role.is_ranking], [role for role in roles if not role.is_ranking]
    subjects = [_subject(stored, name, people, rankings) for name in stored.view["subjects"] if not is_protected(name)]
    decisions = _decisions(selecting) if stored.options["feedback"] == "with_decision" else {}
    results, withdrawn = _results(stored, rankings), {own for role in roles for own in role.withdrawn}
    common = [own for own in subjects if not own.is_total and np.mean(~np.isnan(own.marks)) >= SAT_BY]  # no electives
    t, files, adjusted = stored.words, _file_names(ids), adjustments(stored)
    names_round = stored.options.get("title") or not stored.is_alone
    title = t("feedback.title_of", round=stored.title) if names_round else t("feedback.title")
    for person, (own, name) in enumerate(zip(ids, names, strict=True)):
        sat = [subject for subject in subjects if not np.isnan(subject.marks[person])]
        opening = "thanks" if sat else "no_marks_withdrawn" if own in withdrawn else "no_marks"
        blocks: list[Block] = [Paragraph(t(f"feedback.{opening}"))]
        if told := [Paragraph(t(f"feedback.{key}", role=role)) for key, role in decisions.get(own, {}).items()]:
            blocks.append(Part(t("feedback.outcome"), told))
        if own in results:
            blocks.append(Part(t("feedback.overall"), list(map(Paragraph, results[own]))))
        blocks += [_marks(stored, sat, person, adjusted), *_strengths(stored, sat, person)] if sat else []
        missed = [subject.name for subject in common if np.isnan(subject.marks[person])]
        if sat and missed and own not in withdrawn:
            blocks.append(Paragraph(t("feedback.no_mark_in", subjects=missed), aside=True))
        addressed = t("feedback.to_name", name=name, id=own) if name else t("feedback.to_id", id=own)
        yield Handout(f"feedback/{files[person]}", title, addressed, blocks)


def _file_names(ids: list[str]) -> list[str]:
    """Each person's id, made safe. Where a file could pass for another person's, both also get their row's number."""
    safe = [folder_names([own])[own] for own in ids]
    alike = Counter(spelling for names in zip(ids, safe, strict=True) for spelling in set(map(_spelling, names)))
    return [name if alike[_spelling(name)] == 1 else f"{name}({row})" for row, name in enumerate(safe, 1)]


def _spelling(name: str) -> str:
    """What is left of a name on a file system that ignores Unicode forms and, as Windows does, compares capitals."""
    return fold(name.upper())


def _subject(stored: Stored, name: str, people: pa.Table, rankings: list[ShownRole]) -> _Subject:
    """The page gives the totals of the plain `rankings`, so its marks must add up to those."""
    marks, hensachi = (people[f"{kind}_{name}"].to_numpy() for kind in ("mark", "hensachi"))
    spec = mark_spec(marks, max((role.decimals_for(name) for role in rankings), default=1))
    ordered = np.sort(hensachi[~np.isnan(hensachi)])  # it rises with merit, also where a lower mark is better
    behind, not_ahead = (np.searchsorted(ordered, hensachi, side) / max(len(ordered), 1) for side in ("left", "right"))
    is_compared, is_total = len(ordered) >= FEWEST_TO_COMPARE, name in stored.view["totals"]
    return _Subject(name, marks, hensachi, behind, (behind + not_ahead) / 2, is_compared, is_total, spec)


def _marks(stored: Stored, subjects: list[_Subject], person: int, adjusted: dict[str, list[str]]) -> Part:
    t, bars, rows = stored.words, list[Bar](), list[list[Cell]]()
    for subject in subjects:
        about, name = stored.about.get(subject.name, {}), t.name(subject.name)
        mark = number(float(subject.marks[person]), subject.spec)
        if "out_of" in about:
            mark += f" / {number(about['out_of'], 'long')}"
        elif unit := t.own(about.get("unit")):
            mark += f" {unit}"
        if standing := subject.standing(person):
            length = min(max(0.5 + float(subject.hensachi[person] - 50) / 60, 0.1), 1)
            bars.append(Bar(name, length, mark, t(f"feedback.{standing}")))
        else:
            rows.append([name, mark])
    blocks: list[Block] = []
    if bars:
        compared = t("feedback.compared_later" if stored.options.get("from") else "feedback.compared")
        blocks += [Cards([Card("", Tag("", ""), "", bars)]), Paragraph(compared, aside=True)]
    if rows:
        columns = [Column(t("feedback.subject"), "text"), Column(t("feedback.mark"))]
        blocks.append(Table("", columns, rows, t("feedback.not_compared"), titled=False))
    if moved := [subject.name for subject in subjects if subject.name in adjusted]:
        causes = list(dict.fromkeys(cause for name in moved for cause in adjusted[name]))
        blocks.append(Paragraph(t("feedback.adjusted", subjects=moved, causes=causes), aside=True))
    return Part(t("feedback.marks"), blocks)


def _strengths(stored: Stored, subjects: list[_Subject], person: int) -> Iterator[Part]:
    """Names the subjects well above the middle, or else the best of the person's own, if one stands out."""
    t = stored.words
    own = [subject for subject in subjects if not subject.is_total and subject.standing(person)]
    own.sort(key=lambda subject: -subject.near[person])
    if strong := [subject.name for subject in own if subject.is_strong(person)]:
        in_all = len(strong) > 1 and all(subject.is_strong(person) for subject in subjects)
        told = t(
            "feedback.strong_in_all" if in_all else "feedback.strong", subjects=strong[:MOST_STRENGTHS], best=strong[0]
        )
    elif len(own) > 1 and own[0].near[person] > own[-1].near[person]:
        told = t("feedback.best", best=own[0].name)
    else:
        return
    yield Part(t("feedback.strengths"), [Paragraph(told), Paragraph(t("feedback.one_day"))])


def _rows(ranking: pa.Table) -> list[Record]:
    return ranking.rename_columns(["id", *ranking.column_names[1:]]).to_pylist()


def _results(stored: Stored, rankings: list[ShownRole]) -> dict[str, list[str]]:
    """For each person, their score in each plain ranking. Their rank is the outcome, so it is told only on request."""
    t, people = stored.words, defaultdict[str, list[str]](list)
    for role in (role for role in rankings if role.ranking):
        for row in (row for row in _rows(role.ranking) if row["rank"]):
            keys = [f"result_{role.score}"]
            if stored.options["feedback"] == "with_decision":
                keys += ["rank", "rank_within"] if row.get("rank_within") else ["rank"]
            total = role.score_column.text(row["score"])
            people[row["id"]].append(t.format([t(f"feedback.{key}", total=total, **row) for key in keys], "sentences"))
    return people


def _decisions(roles: list[ShownRole]) -> dict[str, dict[str, list[str]]]:
    """For each person, the roles of each outcome. Someone who has a seat hears nothing of the other roles' seats."""
    people = defaultdict[str, dict[str, list[str]]](dict)
    for role in (role for role in roles if role.ranking):
        for row in (row for row in _rows(role.ranking) if not row["proposed_for"]):
            people[row["id"]].setdefault(_outcome(row, bool(role.stored.options.get("from"))), []).append(row["role"])
    return {own: dict(sorted(told.items(), key=lambda item: item[0] != PROPOSED)) for own, told in people.items()}


def _outcome(row: Record, is_later: bool) -> str:
    """Nobody is turned down whose marks the report asks to check: a near miss, or a blank in a later round."""
    if row["why"] == "withdrawn":
        return "withdrawn"
    if row.get("remark") in NEAR_MISSES or (is_later and row["status"] == "absent"):
        return "unsettled"
    return row["proposal"] or "not_proposed"
