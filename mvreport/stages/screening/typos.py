"""Stops at a mark that is likelier a slip of the hand, since one such mark would decide the ranking."""

from functools import partial
from graphlib import TopologicalSorter

import numpy as np

from mvreport.core.engine import First
from mvreport.prepare import far_marks
from mvreport.prepare.about import lineage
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
