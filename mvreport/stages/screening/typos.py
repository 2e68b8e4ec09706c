"""Asks about slips of the hand that would decide a seat: a mark far from all others, and a person entered twice."""

from collections import defaultdict
from functools import partial
from graphlib import TopologicalSorter

import numpy as np

from mvreport.core import arrow
from mvreport.core.engine import First
from mvreport.core.message import Message, Person
from mvreport.core.question import Answer, Question, Unanswered
from mvreport.prepare import far_marks
from mvreport.prepare.about import lineage
from mvreport.prepare.blocks.ids import bare
from mvreport.prepare.table import Schema, Table
from mvreport.stages.base import Steps
from mvreport.stages.scan import Scan
from mvreport.stages.screening.cohort import Cohort


def refuse_far_marks(cohort: Cohort, table: Table) -> Steps[None]:
    checked = _checked_elsewhere(table.schema, cohort.subjects)
    limits = {
        subject: found
        for subject, marks, direction in zip(cohort.subjects, cohort.marks, cohort.direction, strict=True)
        if subject not in checked and (found := far_marks.sound_range(marks, higher_is_better=direction > 0))
    }
    if limits:
        cells = yield partial(_far_cells, limits)
        raise far_marks.stop(cells, {subject: cohort.column(subject) for subject in limits})


def refuse_double_entries(cohort: Cohort, table: Table) -> None:
    """Rows with the same marks, whose ids differ only as spreadsheets make them differ. The cohort is in file order."""
    if not (columns := table.schema.loose_id):
        return
    rows = table.head(table.rows)
    ids = arrow.to_numpy(bare(rows.real_ids, is_compound=len(columns) > 1).dictionary_encode().indices)
    alike = defaultdict(list)
    for row in np.flatnonzero(np.bincount(ids)[ids] > 1).tolist():
        alike[ids[row], *map(str, cohort.marks[:, row])].append(row)  # as text, so that two blanks are equal
    if twice := [row for own in alike.values() if len(own) > 1 for row in own]:
        cells = [Message("join.id_at", place=rows.place(row), id=Person(rows.real_ids[row].as_py())) for row in twice]
        exact = Answer(Message("screening.two_people"), {"columns": {name: {"case": "exact"} for name in columns}})
        answers = [Answer(Message("screening.one_person"), {}), exact]
        raise Unanswered(Question(Message("screening.entered_twice"), answers, cells))


def _checked_elsewhere(schema: Schema, subjects: list[str]) -> set[str]:
    """A declared range was checked as the marks were read. A slip in a made column is best shown in its part."""
    parts = {name: schema.about.get(name, {}).get("parts", []) for name in lineage(schema.about, subjects)}
    checked = set(schema.ranges)
    for name in TopologicalSorter(parts).static_order():
        if parts[name] and all(part in checked or part in subjects for part in parts[name]):
            checked.add(name)
    return checked


def _far_cells(limits: dict[str, tuple[float, float]], scan: Scan) -> First:
    return First(
        far_marks.cell(scan.rows.place(row, subject), marks[row], sound)
        for (subject, sound), marks in zip(limits.items(), scan.rows.numbers(list(limits)), strict=True)
        for row in np.flatnonzero((marks < sound[0]) | (marks > sound[1])).tolist()
    )
