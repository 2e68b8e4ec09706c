"""Finds marks so far from everyone else's that they are likelier slips of the hand, such as 500 for 50."""

from functools import partial

import numpy as np

from mvreport.core.engine import First
from mvreport.core.errors import DataError
from mvreport.core.message import Message, listed
from mvreport.prepare.table import Schema, Table
from mvreport.stages.base import Steps
from mvreport.stages.scan import Scan
from mvreport.stages.screening.cohort import Cohort

MOST_STRAYS = 0.1  # of the marks; more than this are a second kind of applicant
RATIO = 2  # to the nearest sound mark, since a slip adds or drops a digit


def refuse_far_marks(cohort: Cohort, table: Table) -> Steps[None]:
    """One such mark would decide the ranking. A subject with a declared range was checked as it was read."""
    limits = {
        subject: found
        for subject, marks, direction in zip(cohort.subjects, cohort.marks, cohort.direction, strict=True)
        if not _is_checked(subject, table.schema, cohort.subjects)
        and (found := sound_range(marks, zero_is_sound=direction > 0))
    }
    if limits:
        cells = yield partial(_far_cells, limits)
        raise DataError(Message("screening.far_marks", cells=listed(cells), subject=next(iter(limits))))


def _is_checked(column: str, schema: Schema, subjects: list[str]) -> bool:
    """A slip in a made column is in one of its parts, and is best shown there."""
    parts = schema.about.get(column, {}).get("parts", [])
    are_checked = (part in subjects or _is_checked(part, schema, subjects) for part in parts)
    return column in schema.ranges or (bool(parts) and all(are_checked))


def sound_range(marks: np.ndarray, zero_is_sound: bool) -> tuple[float, float] | None:
    """The range of the others, where a few marks lie beyond it by more than it is wide. Few rows need a wider gap."""
    marks = np.sort(marks[~np.isnan(marks)])
    most, factor = max(1, int(MOST_STRAYS * len(marks))), 1 + 10 / max(len(marks), 1)
    if len(np.unique(marks)) < 3:
        return None
    # Each end is judged against a range that the other end's strays cannot stretch.
    floor, ceiling = (marks[most], marks[-1 - most]) if len(marks) >= 10 else (marks[0], marks[-1])
    floor, ceiling = marks[marks >= floor - (ceiling - floor)][0], marks[marks <= ceiling + (ceiling - floor)][-1]
    below, above = marks[-most - 1 : -1], marks[-most:]
    full_marks = 10 ** np.ceil(np.log10(np.maximum(np.abs(below), 1)))  # what the others are likely out of, at most
    is_implausible = np.abs(above) > np.minimum(RATIO * np.abs(below), full_marks)
    too_high = (above - below > factor * (below - floor)) & is_implausible & (below > floor)
    below, above = marks[:most], marks[1 : most + 1]
    is_plausible = (below * RATIO > above) | ((below == 0) & zero_is_sound)
    too_low = (
        (above - below > np.where(below < 0, 1, 2) * factor * (ceiling - above)) & ~is_plausible & (ceiling > above)
    )
    if not too_high.any() and not too_low.any():
        return None
    low = marks[np.flatnonzero(too_low)[-1] + 1] if too_low.any() else marks[0]
    return float(low), float(marks[-most - 1 + np.argmax(too_high)] if too_high.any() else marks[-1])


def _far_cells(limits: dict[str, tuple[float, float]], scan: Scan) -> First:
    return First(
        Message("screening.far_mark", place=scan.rows.place(row, subject), mark=marks[row], low=low, high=high)
        for (subject, (low, high)), marks in zip(limits.items(), scan.rows.numbers(list(limits)), strict=True)
        for row in np.flatnonzero((marks < low) | (marks > high)).tolist()
    )
