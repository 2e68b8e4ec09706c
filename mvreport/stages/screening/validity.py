"""Whether the scores predicted later performance."""

import numpy as np

from mvreport.core.message import Finding
from mvreport.stages.screening.roles import Ranked
from mvreport.stats import selection
from mvreport.store.tables import Sheet

LEAST_PEOPLE = 10  # with fewer, the interval of r spans nearly everything


def validity(roles: list[Ranked], column: str) -> tuple[Sheet, list[Finding]]:
    records, found = [], []
    for ranked in roles:
        performance, scored = ranked.cohort.column(column), ranked.applied & ~np.isnan(ranked.score)
        both = scored & ~np.isnan(performance)
        scores, outcomes = ranked.score[both], performance[both]
        row = {"role": ranked.name, "n": len(scores)}
        if len(scores) < LEAST_PEOPLE or not np.ptp(scores) or not np.ptp(outcomes):
            found.append(Finding("screening.validity_unknown", "note", column=column, least=LEAST_PEOPLE, **row))
            continue
        figures = selection.validity(scores, outcomes, float(ranked.score[scored].std(ddof=1)))
        records.append(row := {**row, **figures})
        if figures["ci_high"] < 0:
            found.append(Finding("screening.invalid", "warning", lead=True, column=column, **row))
        else:
            key = "screening.valid" if figures["ci_low"] > 0 else "screening.validity_unclear"
            found.append(Finding(key, lead=len(roles) == 1, column=column, **row))
    return Sheet.from_records(records), found
