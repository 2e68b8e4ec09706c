"""Whether the choice of an elective, more than the mark in it, moves people in the ranking."""

from collections.abc import Iterator

import numpy as np

from mvreport.core.message import Finding
from mvreport.prepare.table import Table

LEAST_GAP = 0.3  # standard deviations, which is 3 points of 偏差値 as for a gap between fairness groups
LEAST_T = 2.5  # stricter than 5%, since the two ends of several electives are picked
LEAST_SITTERS = 5


def uneven_electives(subjects: list[str], table: Table) -> Iterator[Finding]:
    """Compares the marks as they are scored, so electives that `adjust` has evened out draw no caution."""
    about = table.schema.about
    for subject in (name for name in subjects if about.get(name, {}).get("made") == "one_of"):
        parts = about[subject]["parts"]
        marks, *sat = table.head(table.rows).numbers([subject, *parts])
        groups = {part: marks[~np.isnan(own + marks)] for part, own in zip(parts, sat, strict=True)}
        ranked = sorted((own.mean(), part) for part, own in groups.items() if len(own) >= LEAST_SITTERS)
        if len(ranked) < 2:
            continue
        (low, harder), (high, easier) = ranked[0], ranked[-1]
        error = np.sqrt(sum(groups[part].var(ddof=1) / len(groups[part]) for part in (harder, easier)))
        if high - low > max(LEAST_GAP * np.nanstd(marks), LEAST_T * error):
            values = {"column": subject, "harder": harder, "easier": easier, "low": low, "high": high}
            yield Finding("screening.electives", "warning", lead=True, gap=LEAST_GAP, t=LEAST_T, **values)
